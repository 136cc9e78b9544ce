//! The legal moves at a line that is still being typed.

use crate::cli::lsp::document::Document;
use crate::input::records_in;
use crate::record::Record;
use crate::referee::{Move, NextMoves, Scene, next_moves};
use crate::rules::Seat;

const LIMIT: usize = 1000;

/// The moves that may follow the clauses `earlier` on `line`: those of `seat`, or of whoever is to move.
pub(super) fn legal_moves(
    document: &Document,
    record: &Record,
    line: u32,
    earlier: &str,
    seat: Option<Seat>,
) -> Vec<Move> {
    // The half-typed move is cut off, since the referee would try to repair it.
    let text = &document.text;
    let first_line = (record.source.origin.position.line - 1) as u32;
    let so_far = [&text.as_str()[text.line_start(first_line)..text.line_start(line)], earlier].concat();
    let mut next = records_in(so_far.as_bytes(), "").last().map(|cut| at_end(document, cut, seat)).unwrap_or_default();
    // Later lines may show the cards.
    if next.has_hidden_cards && earlier.is_empty() {
        let with_hindsight = next_moves(record, &document.replay(record), Some(line.into()), LIMIT);
        if with_hindsight.to_move == next.to_move && with_hindsight.moves.len() > next.moves.len() {
            next = with_hindsight;
        }
    }
    next.moves.retain(|legal| seat.is_none_or(|seat| seat == legal.seat));
    next.moves
}

fn at_end(document: &Document, record: &Record, seat: Option<Seat>) -> NextMoves {
    let judgement = document.replay(record);
    let next = next_moves(record, &judgement, None, LIMIT);
    match judgement.rounds.last().and_then(|round| round.steps.last()) {
        // With no dealer named, anyone may lead.
        Some(step) if step.scene.to_move.is_none() && next.to_move.is_some() => {
            Scene { to_move: seat, ..step.scene.clone() }.next_moves(LIMIT)
        }
        _ => next,
    }
}
