//! Rounds that are only a row of numbers. Some tables write each round's points there, and others
//! their running totals.

use super::hints::Scores;
use crate::notation::Printer;
use crate::record::{Keyword, Layout, Record, Rows};

/// Treats the rows as points or running totals, as `scores` says. If it is `None`, the referee
/// decides later. A record in `fmt`'s own form is left unchanged.
pub(super) fn interpret_rows(record: &mut Record, scores: Option<Scores>) {
    match scores {
        Some(Scores::Running) if has_clean_scores(record) => {}
        Some(Scores::Running) => record.read_rows_as_totals(),
        Some(Scores::Rounds) => {}
        None if has_rows(record) => record.rows = Rows::InDoubt,
        None => {}
    }
}

/// Whether the record has rows that could be running totals. In Kartu, a `score` line below its own
/// `round` line always gives points, so only a row that also opens its round is in doubt.
fn has_rows(record: &Record) -> bool {
    let (Some(last), source) = (record.rounds.last(), &record.source) else {
        return false;
    };
    let is_on_its_openers_line = || {
        last.row()
            .is_some_and(|it| source.line(last.opener.span) == source.line(it[0].span))
    };
    record.rounds.len() > 1 && (source.layout != Layout::Kartu || is_on_its_openers_line())
}

/// Whether its game, players, rounds and scores are written as `fmt` writes them. Such a `score`
/// line always gives a round's points. Other lines have no say, so that a record stays the same
/// when somebody adds a comment or a move to it by hand.
fn has_clean_scores(record: &Record) -> bool {
    let source = &record.source;
    if source.layout != Layout::Kartu || record.header_line(Keyword::Game).is_none() {
        return false;
    }
    let printer = Printer::of(record, None);
    record.entries().all(|entry| match entry.says.keyword() {
        Keyword::Game | Keyword::Players | Keyword::Round | Keyword::Score => {
            let line = source.slice(source.line_around(entry.span));
            line.trim_start().starts_with(&printer.line(&entry))
        }
        _ => true,
    })
}
