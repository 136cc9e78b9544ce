//! The legal moves at a line that is still being typed.

use crate::input::records_in;
use crate::lsp::document::Document;
use crate::record::Record;
use crate::referee::{NextMoves, WrittenMove, current_state, next_moves};
use crate::rules::Seat;

const LIMIT: usize = 1000;

/// The moves that may follow the clauses `earlier` on `line`: those of `seat`, or of whoever is to
/// move.
pub(super) fn legal_moves(
    document: &Document,
    record: &Record,
    line: u32,
    earlier: &str,
    seat: Option<Seat>,
) -> Vec<WrittenMove> {
    // The half-typed move is cut off, since the referee would try to repair it.
    let text = &document.text;
    let first_line = (record.source.origin.location.line - 1) as u32;
    let so_far = [
        &text.as_str()[text.line_start(first_line)..text.line_start(line)],
        earlier,
    ]
    .concat();
    let mut next = records_in(so_far.as_bytes(), "")
        .last()
        .map(|cut| at_end(document, cut, seat))
        .unwrap_or_default();
    // If the hand has hidden cards, the lines below the cursor may reveal them and give more moves.
    if next.has_hidden_cards && earlier.is_empty() {
        let with_hindsight = next_moves(record, &document.replay(record), Some(line.into()), LIMIT);
        if with_hindsight.to_move == next.to_move && with_hindsight.moves.len() > next.moves.len() {
            next = with_hindsight;
        }
    }
    next.moves
        .retain(|legal| seat.is_none_or(|seat| seat == legal.seat));
    next.moves
}

fn at_end(document: &Document, record: &Record, seat: Option<Seat>) -> NextMoves {
    let judgement = document.replay(record);
    // With no dealer named, anyone may lead.
    current_state(record, &judgement, None)
        .filter(|state| seat.is_none_or(|seat| seat < state.seats()))
        .map(|state| NextMoves::of(state, seat.unwrap_or(0), LIMIT))
        .unwrap_or_default()
}
