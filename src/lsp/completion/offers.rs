//! Which part of a line the cursor is in, and the words that belong there.

use crate::referee::round_at;
use lsp_types::CompletionItemKind as Kind;

use super::moves::legal_moves;
use crate::game::GameKind;
use crate::lsp::document::Document;
use crate::lsp::text::BOM;
use crate::notation::{Printer, Roster, keywords};
use crate::record::{EntryRef, Form, HeaderForm, Keyword, Language, LineForm, Record};
use crate::rules::Seat;

/// A completion: text that replaces the line from the byte `start` up to the cursor.
pub(super) struct Offer {
    pub start: usize,
    pub text: String,
    pub kind: Kind,
}

/// The line that is being written.
struct Typing<'a> {
    document: &'a Document,
    record: &'a Record,
    printer: Printer<'a>,
    line: u32,
    /// The line's text up to the cursor.
    typed: &'a str,
}

/// The completions for a line, best first. The caller filters them by what has been typed.
pub(super) fn offers(document: &Document, line: u32, typed: &str) -> Vec<Offer> {
    let Some(record) = document
        .record_at(line)
        .filter(|record| !record.source.is_json() && !typed.contains('#'))
    else {
        return Vec::new();
    };
    let printer = Printer {
        players: record.names_in(round_at(record, Some(line.into()))),
        ..Printer::of(record, Some(language_of(record, document.setup.language)))
    };
    let typing = Typing {
        document,
        record,
        printer,
        line,
        typed,
    };
    let statement = without_move_number(typed.trim_start_matches(BOM).trim_start());
    let (name, clauses) = statement.split_once(':').unwrap_or_default();
    let roster = Roster::new(printer.players.to_vec());
    match (
        roster.exactly(name),
        leading_keyword(statement),
        seat_starting_with(printer.players, name),
    ) {
        (Some(seat), ..) | (None, None, Some(seat)) => typing.after_name(seat, clauses),
        (None, Some((keyword, rest)), _) => typing
            .after_keyword(keyword, rest)
            .chain(typing.at_start(statement))
            .collect(),
        (None, None, None) => typing.at_start(statement),
    }
}

impl Typing<'_> {
    fn at_start(&self, statement: &str) -> Vec<Offer> {
        let moves = legal_moves(self.document, self.record, self.line, "", None);
        let moves = moves.iter().map(|legal| self.printer.line(&legal.entry()));
        let names = self.record.players.iter().map(|name| format!("{name}: "));
        let words = self.words(|keyword| {
            !keyword.is_verb() && (self.record.game.is_some() || keyword == Keyword::Game)
        });
        let offers = self.replacing(statement, Kind::VALUE, moves);
        let offers = offers.chain(self.replacing(statement, Kind::VARIABLE, names));
        offers
            .chain(self.replacing(statement, Kind::KEYWORD, words))
            .collect()
    }

    fn after_name(&self, seat: Seat, clauses: &str) -> Vec<Offer> {
        // In Casino a comma separates groups of cards, not clauses.
        let comma = if self.printer.game == GameKind::Banting {
            clauses.rfind(',')
        } else {
            None
        };
        let clause = &clauses[comma.map_or(0, |at| at + 1)..];
        let earlier = comma.map_or("", |_| &self.typed[..self.typed.len() - clause.len() - 1]);
        let moves = legal_moves(self.document, self.record, self.line, earlier, Some(seat));
        let moves = moves.iter().map(|legal| {
            let mut text = String::new();
            self.printer.clause(&legal.entry(), &mut text);
            text
        });
        let clause = clause.trim_start();
        let has_verb = clause
            .split_inclusive(' ')
            .any(|word| keywords().any(|it| Some(it.0) == word.strip_suffix(' ')));
        let verbs = self.words(|keyword| keyword.is_verb() && !has_verb);
        let word = clause.rsplit(' ').next().unwrap_or(clause);
        let replaced = clause.rsplit_once(' ').filter(|(verb, _)| {
            keywords().any(|it| it.1 == Keyword::Replaces && it.0.eq_ignore_ascii_case(verb))
        });
        let names = replaced
            .into_iter()
            .flat_map(|_| self.record.players.clone());
        self.replacing(clause, Kind::VALUE, moves)
            .chain(self.replacing(word, Kind::VARIABLE, names))
            .chain(self.replacing(word, Kind::KEYWORD, verbs))
            .collect()
    }

    fn after_keyword(&self, keyword: Keyword, rest: &str) -> impl Iterator<Item = Offer> {
        let (kind, choices) = match keyword.form(self.printer.game) {
            Form::Header(HeaderForm::Game) => (
                Kind::KEYWORD,
                GameKind::ALL.map(|game| game.name().to_owned()).to_vec(),
            ),
            Form::Header(HeaderForm::Start)
            | Form::Line(
                LineForm::Expect | LineForm::Name(_) | LineForm::Names(_) | LineForm::Amounts(_),
            ) => (Kind::VARIABLE, self.record.players.clone()),
            _ => (Kind::TEXT, Vec::new()),
        };
        self.replacing(
            rest.rsplit(',').next().unwrap_or(rest).trim_start(),
            kind,
            choices.into_iter(),
        )
    }

    /// The clean spellings of this game's keywords, the record's own language first.
    fn words(&self, fits: impl Fn(Keyword) -> bool) -> impl Iterator<Item = String> {
        let fitting = keywords().filter(|&(word, keyword, language)| {
            fits(keyword)
                && keyword.belongs_to(self.printer.game)
                && word == keyword.spelling(language)
        });
        let mut words: Vec<_> = fitting.collect();
        words.sort_by_key(|&(word, keyword, _)| {
            word != keyword.spelling(self.printer.keywords.unwrap_or_default())
        });
        words.into_iter().map(|(word, ..)| word.to_owned())
    }

    /// Makes offers that replace `tail`, which must be a suffix of the typed text.
    fn replacing(
        &self,
        tail: &str,
        kind: Kind,
        texts: impl Iterator<Item = String>,
    ) -> impl Iterator<Item = Offer> {
        let start = self.typed.len() - tail.len();
        texts.map(move |text| Offer { start, text, kind })
    }
}

/// The language of the record's last keyword that differs between English and Indonesian.
fn language_of(record: &Record, otherwise: Language) -> Language {
    let tells = |keyword: Keyword| keyword.english() != keyword.spelling(Language::Indonesian);
    let mut entries = record
        .entries()
        .filter(|entry| !matches!(entry.says, EntryRef::Opener(_)));
    entries
        .rfind(|entry| tells(entry.says.keyword()))
        .map_or(otherwise, |entry| entry.language)
}

fn without_move_number(statement: &str) -> &str {
    let after_digits = statement.trim_start_matches(|it: char| it.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')']) {
        Some(rest) if after_digits.len() < statement.len() => rest.trim_start(),
        _ => statement,
    }
}

/// Splits a complete keyword off the start of a statement, with the space or colon after it.
fn leading_keyword(statement: &str) -> Option<(Keyword, &str)> {
    keywords().find_map(|(word, keyword, _)| {
        let (start, rest) = statement.split_at_checked(word.len())?;
        let rest = rest.strip_prefix([' ', ':'])?;
        (start.eq_ignore_ascii_case(word) && !keyword.is_verb()).then_some((keyword, rest))
    })
}

fn seat_starting_with(names: &[String], start: &str) -> Option<Seat> {
    let start = start.trim().to_lowercase();
    let mut seats = (0..names.len()).filter(|&seat| names[seat].to_lowercase().starts_with(&start));
    match (seats.next(), seats.next()) {
        (Some(only), None) if !start.is_empty() => Some(only),
        _ => None,
    }
}
