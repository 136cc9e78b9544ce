//! The top of an evening that has no `game` line: a title, a date, and then the players.

use super::boundary::lines_of_record;
use super::date::read_date;
use super::decoration::undecorated;
use super::grammar::keyword_line;
use super::lexer::Line;
use super::typography::{Ironed, is_code_fence, tidy};
use crate::record::{Entry, GameKind, Header, Keyword, Language, Limit, Remark, Span, Written};

/// The keyword that a line starts with, whatever decorates it.
pub(crate) fn first_keyword(typed: &str) -> Option<Written<Keyword>> {
    if typed.len() > Limit::LINE_BYTES {
        return None;
    }
    let bare = undecorated(typed);
    let line = Line::of(
        Ironed::new(bare.as_deref().unwrap_or(typed), 0),
        GameKind::Casino,
    );
    keyword_line(&line).map(|(keyword, _)| keyword)
}

/// The language of a line's keyword, if that is `players`.
pub(crate) fn players_line(typed: &str) -> Option<Language> {
    let keyword = first_keyword(typed).filter(|it| it.says == Keyword::Players)?;
    Some(keyword.language)
}

/// The lines above an evening's `players` line.
pub(super) struct Heading<'a> {
    /// Those before the first line with a keyword of the header, each with where it starts.
    pub free_lines: Vec<(usize, &'a str)>,
    /// Where that line starts.
    pub end: usize,
    pub players: Span,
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
        let is_of_a_round = |typed| first_keyword(typed).is_some_and(|it| !it.says.is_header());
        if !is_all && !lines().any(|(at, typed)| at > start && is_of_a_round(typed)) {
            return None;
        }
        let is_free = |typed: &str| {
            first_keyword(typed).is_none_or(|it| !it.says.is_header() && it.says != Keyword::Expect)
        };
        let end = lines().find(|(_, typed)| !is_free(typed))?.0;
        Some(Heading {
            free_lines: lines().take_while(|&(start, _)| start < end).collect(),
            end,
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
        let text = tidy(typed.trim().trim_matches(['*', '_']));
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
