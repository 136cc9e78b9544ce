//! The top of an evening that has no `game` line: a title, a date, and then the players.

use super::boundary::lines_of_record;
use super::date::read_date;
use super::decoration::undecorated;
use super::grammar::{keyword_line, short_opener_of};
use super::lexer::Line;
use super::typography::{Ironed, is_code_fence, tidy};
use super::vocabulary::game_in_title;
use crate::record::{Entry, GameKind, Header, Keyword, Language, Limit, Remark, Span, Written};

/// Without its decoration. None for a line past the limit.
fn bare_line(typed: &str) -> Option<Line<'static>> {
    let bare = Some(typed)
        .filter(|it| it.len() <= Limit::LINE_BYTES)
        .map(undecorated)?;
    Some(Line::of(
        Ironed::new(bare.as_deref().unwrap_or(typed), 0),
        GameKind::Casino,
    ))
}

/// The keyword that a line starts with, whatever decorates it.
pub(crate) fn first_keyword(typed: &str) -> Option<Written<Keyword>> {
    keyword_line(&bare_line(typed)?).map(|(keyword, _)| keyword)
}

/// The language of a line's keyword, if that is `players`.
pub(crate) fn players_line(typed: &str) -> Option<Language> {
    let keyword = first_keyword(typed).filter(|it| it.says == Keyword::Players)?;
    Some(keyword.language)
}

/// Whether a line opens a round or gives its scores, as far as that shows without the players.
/// "Skor remi RT 05" is a title.
pub(crate) fn is_of_a_round(typed: &str) -> bool {
    let count = |is_part: fn(char) -> bool| {
        typed
            .split(|it| !is_part(it))
            .filter(|part| !part.is_empty())
            .count()
    };
    let (numbers, words) = (count(char::is_numeric), count(char::is_alphabetic));
    if numbers == 0 && words != 1 {
        return false;
    }
    match first_keyword(typed).map(|keyword| keyword.says) {
        _ if numbers > 0 && bare_line(typed).is_some_and(|it| short_opener_of(&it).is_some()) => {
            true
        }
        Some(Keyword::Round | Keyword::Position) => numbers > 0 || words == 1,
        Some(Keyword::Score) => {
            numbers >= words.max(3) - 1 && game_in_title(typed).is_none() && !is_dated(typed)
        }
        Some(_) => false,
        None => numbers > 2 && words < 2 && !is_dated(typed),
    }
}

fn is_dated(typed: &str) -> bool {
    let year = |part: &str| part.len() == 4 && part.starts_with("20");
    typed.split(|it: char| !it.is_numeric()).any(year)
        || read_date(typed, Language::Indonesian).is_ok() && typed.contains(['/', '.'])
}

/// The lines above an evening's `players` line.
pub(super) struct Heading<'a> {
    /// Those before the first line with a keyword of the header, each with where it starts.
    pub free_lines: Vec<(usize, &'a str)>,
    /// Where that line starts.
    pub end: usize,
    pub players: Span,
    /// No `game` line follows.
    pub is_all: bool,
    pub language: Language,
}

impl Heading<'_> {
    /// None unless the text names players before any `game` line. If such a line follows, there
    /// must be a round above it too, or else the text is only stray.
    pub fn of(text: &str) -> Option<Heading<'_>> {
        let lines = || lines_of_record(text, 0).filter(|(_, typed)| !typed.trim().is_empty());
        let (start, typed, language) =
            lines().find_map(|(start, typed)| Some((start, typed, players_line(typed)?)))?;
        let (last_start, last) = lines().last()?;
        let is_all = text[last_start + last.len()..].trim().is_empty();
        if !is_all && !lines().any(|(at, typed)| at > start && is_of_a_round(typed)) {
            return None;
        }
        let is_free = |typed: &str| {
            !is_of_a_round(typed)
                && first_keyword(typed)
                    .is_none_or(|it| !it.says.is_header() && it.says != Keyword::Expect)
        };
        let end = lines().find(|(_, typed)| !is_free(typed))?.0;
        Some(Heading {
            free_lines: lines().take_while(|&(start, _)| start < end).collect(),
            end,
            is_all,
            players: Span::new(start, start + typed.len()),
            language,
        })
    }
}

/// What lines of free text above an evening or a table say: the first date is its date, the first
/// other line its title, and the rest are comments.
pub(crate) fn heading_entries<'t>(
    lines: impl IntoIterator<Item = (&'t str, Span)>,
    language: Language,
) -> Vec<Written<Entry>> {
    let (mut has_date, mut has_title) = (false, false);
    let entry = |(typed, span): (&str, Span)| {
        let text = tidy(typed.trim().replace('*', "").trim_matches('_'));
        let comment = |text: String| {
            Remark::Comment {
                text,
                stands_apart: false,
            }
            .into()
        };
        let undated = match first_keyword(&text) {
            Some(keyword) if keyword.says == Keyword::Date => {
                text.trim_start_matches(char::is_alphabetic)
            }
            _ => &text,
        };
        let says: Entry = match (text.strip_prefix('#'), read_date(undated, language)) {
            _ if text.is_empty() || is_code_fence(text.as_bytes()) => return None,
            (Some(remark), _) => comment(remark.to_owned()),
            (None, Ok(date)) if !std::mem::replace(&mut has_date, true) => {
                Header::Date(date).into()
            }
            (None, _) if !std::mem::replace(&mut has_title, true) => Header::Title(text).into(),
            (None, _) => comment(format!(" {text}")),
        };
        Some(Written {
            language,
            ..Written::new(says, span)
        })
    };
    lines.into_iter().filter_map(entry).collect()
}
