//! Writes a record's header: the game, its title, its date and its players.

use super::writer::Writer;
use crate::kept::layout::{Book, Evening, Extra};
use crate::kept::lexing::tokens_of;
use crate::kept::numbers::settle_numbers;
use crate::kept::page::Line;
use crate::kept::tokens::{Kind, Token};
use crate::kept::words::{ENGLISH, INDONESIAN, Word};
use crate::notation::{first_keyword, read_date, starts_a_record};
use crate::record::{Header, Keyword, Language, Layout, Span};
use crate::sorting::OrderBy;

/// The language of the first word found in `ENGLISH` or `INDONESIAN`, looking at the list of
/// players first. The default is English.
pub(super) fn language_of(evening: &Evening<'_>) -> Language {
    let players = evening.players.listed_on.map(|at| &evening.lines[at]);
    let mut tokens = players
        .into_iter()
        .chain(&evening.lines)
        .flat_map(|it| &it.tokens);
    let tells = |token: &Token| {
        let word = token.text.split(' ').next()?;
        let english = ENGLISH.contains(&word).then_some(Language::English);
        english.or(INDONESIAN.contains(&word).then_some(Language::Indonesian))
    };
    tokens.find_map(tells).unwrap_or(Language::English)
}

/// Finds a date in a file name, such as `remi 2027-01-08.txt` or `remi_20270108.csv`.
fn date_in_name(file: &str) -> Option<String> {
    let name = file.rsplit('/').next()?;
    let mut tokens = tokens_of(&name.replace('_', " "), 0);
    settle_numbers(&mut tokens);
    tokens
        .iter()
        .find_map(|token| match (token.kind, &*token.text) {
            (Kind::Date, text) => read_date(text, Language::Indonesian).ok(),
            (Kind::Number { .. }, text) if text.len() == 8 && text.starts_with("20") => read_date(
                &[&text[..4], &text[4..6], &text[6..]].join("-"),
                Language::Indonesian,
            )
            .ok(),
            _ => None,
        })
}

/// Whether a line has nothing but its date, or that and a weekday.
fn is_only_a_date(line: &Line) -> bool {
    let others = line
        .tokens
        .iter()
        .filter(|it| !it.is_idle() && !it.is(Word::Date) && it.kind != Kind::Date);
    line.date().is_some() && others.count() < 2 && !line.tokens.iter().any(|it| it.names_a_game())
}

enum Item {
    Line(Header),
    Extra(Extra),
}

impl Writer<'_> {
    /// The game's date: one written in the text, else a chat's timestamp, else the file name's.
    fn date(&self, book: &Book, file: &str) -> Option<(String, Span)> {
        let lines = &self.evening.lines;
        let first_round = book.rounds.first().map_or(u32::MAX, |it| it.span.start);
        let is_its_own = |line: &&Line| match line.message {
            Some(_) => {
                line.span.start < first_round
                    && line.tokens[..].first().is_some_and(|it| it.is(Word::Date))
            }
            None => line.span.start <= first_round || !line.cells.is_empty(),
        };
        let written = lines.iter().filter(is_its_own).find_map(|line| {
            let date = line.date()?;
            let is_labelled = line
                .tokens
                .iter()
                .any(|it| matches!(&*it.text, "tanggal" | "tgl"));
            let language = if is_labelled {
                Language::Indonesian
            } else {
                self.language
            };
            Some((read_date(&date.text, language).ok()?, line.span))
        });
        let times = lines.iter().filter_map(|it| it.message?.time);
        let stamped = || {
            let line = lines
                .iter()
                .find(|it| it.span.end >= first_round)
                .or(lines.first())?;
            Some((line.message?.time?.day(times.clone())?, Span::default()))
        };
        let named = || {
            if self.evening.layout == Layout::Kartu {
                return None;
            }
            Some((date_in_name(file)?, Span::default()))
        };
        written.or_else(stamped).or_else(named)
    }

    pub(super) fn header(&mut self, book: &Book, file: &str) {
        let evening = self.evening;
        let typed = |span: Span| &evening.text[span.range()];
        let is_a_game_line = |span: Span| starts_a_record(typed(span).as_bytes());
        let has = |keyword| {
            book.header.iter().any(|it| match *it {
                Extra::Kartu(span) => first_keyword(typed(span)) == Some(keyword),
                _ => false,
            })
        };
        let game_line = evening
            .lines
            .iter()
            .find(|it| is_a_game_line(it.span))
            .or(evening.lines.first());
        let game_span = game_line.map_or(Span::default(), |it| it.span);
        let first = if evening.layout == Layout::Kartu {
            game_span.start
        } else {
            0
        };
        let names = evening.players.names.iter().map(|it| it.span);
        let players = evening
            .players
            .listed_on
            .map(|at| evening.lines[at].span)
            .or(names.min())
            .unwrap_or(game_span);
        let date = if has(Keyword::Date) {
            None
        } else {
            self.date(book, file)
        };
        let mut items = vec![(first, Item::Line(Header::Game), game_span)];
        let mut has_a_title = has(Keyword::Title) || evening.layout == Layout::Kartu;
        for &extra in &book.header {
            let (Extra::Kartu(span) | Extra::Comment(span) | Extra::Unread(span)) = extra;
            let line = evening
                .lines
                .iter()
                .find(|it| it.span == span && !it.tokens.is_empty());
            let item = match (extra, line) {
                (Extra::Comment(_), Some(line))
                    if is_a_game_line(span) || (date.is_some() && is_only_a_date(line)) =>
                {
                    continue;
                }
                (Extra::Comment(_), Some(_)) if !std::mem::replace(&mut has_a_title, true) => {
                    Item::Line(Header::Title(
                        self.words(span)
                            .replace('*', "")
                            .trim_matches(['_', ' '])
                            .to_owned(),
                    ))
                }
                _ => Item::Extra(extra),
            };
            items.push((span.start, item, span));
        }
        let last = players.start.max(first);
        items.extend(date.map(|(date, span)| {
            (
                span.start.clamp(first, last),
                Item::Line(Header::Date(date)),
                if span == Span::default() {
                    game_span
                } else {
                    span
                },
            )
        }));
        items.push((last, Item::Line(Header::Players), players));
        let start = self.amounts(|seat| book.start[seat]);
        items.extend(
            start.map(|(amounts, span)| (u32::MAX, Item::Line(Header::Start(amounts)), span)),
        );
        items.order_by(|it| it.0);
        for (_, item, span) in items {
            match item {
                Item::Line(line) => self.push(line.into(), span),
                Item::Extra(extra) => self.extra(extra),
            }
        }
    }
}
