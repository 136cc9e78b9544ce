//! Builds a record from an evening's rounds, with spans that point into the original text.

mod header;
mod round;
mod seating;
mod writer;

use std::ops::Range;

use super::decoration::bare_words;
use super::layout::{Book, Evening, Extra};
use crate::notation::{KartuLines, Roster, keywords_on};
use crate::record::{FlawKind, Origin, Record, Source, Span};
use writer::Writer;

/// A copy of the record's text in which every byte outside the Kartu lines is a newline, so that
/// the Kartu reader's offsets match the original.
fn kartu_only(evening: &Evening<'_>, book: &Book, own: &Range<usize>, roster: &Roster) -> String {
    let mut copy = vec![b'\n'; own.len()];
    let extras = book
        .header
        .iter()
        .chain(book.rounds.iter().flat_map(|it| &it.extras));
    let lines = extras.filter_map(|it| match it {
        Extra::Kartu(span) => Some(span),
        _ => None,
    });
    for span in lines.chain(book.rounds.iter().flat_map(|it| &it.closing)) {
        let typed = &evening.text[span.range()];
        // Strip decoration only from the part before any comment.
        let (words, comment) = typed.split_at(typed.find('#').unwrap_or(typed.len()));
        let bare = bare_words(words).filter(|_| keywords_on(typed, evening.game, roster).is_none());
        let line = bare.map_or(typed.to_owned(), |it| it + comment);
        if let Some(start) = span.range().start.checked_sub(own.start) {
            copy[start..start + line.len()].copy_from_slice(line.as_bytes());
        }
    }
    String::from_utf8(copy).unwrap_or_default()
}

/// Builds one game's record. `own` is its byte range in the text, and `origin` is where that
/// starts.
pub(super) fn record_of(
    evening: &Evening<'_>,
    book: &Book,
    own: Range<usize>,
    origin: Origin,
) -> Record {
    let seating = seating::seating(evening, book);
    let names = seating
        .iter()
        .map(|&it| evening.players.names[it].shown.clone());
    let mut roster = Roster::new(names.collect());
    roster.language = header::language_of(evening);
    let kartu = kartu_only(evening, book, &own, &roster);
    let source = Source::new(origin, &evening.text[own.clone()], evening.layout);
    let mut writer = Writer {
        evening,
        own,
        language: roster.language,
        lines: KartuLines::new(&kartu, evening.game, roster),
        seating,
        has_inferred_seats: false,
    };
    writer.header(book, &source.origin.file);
    for round in &book.rounds {
        writer.round(round);
    }
    writer.flaws(book, &source);
    let mut record = writer.lines.finish(source);
    excuse_those_away(&mut record);
    record
}

/// Takes back each warning that a round has nothing for a player who sat it out.
fn excuse_those_away(record: &mut Record) {
    let seated: foldhash::HashMap<Span, &[String]> = record
        .rounds
        .iter()
        .map(|it| (it.opener.span, it.seated()))
        .collect();
    record
        .flaws
        .retain(|flaw| match (&flaw.kind, seated.get(&flaw.span)) {
            (FlawKind::NothingFor(name), Some(seated)) => seated.contains(name),
            _ => true,
        });
}
