//! The records of a text that is not JSON.

use super::Hints;
use super::chat::each_chat_record;
use super::evenings::later_evenings;
use super::rows::interpret_rows;
use super::table::read_table;
use crate::notation::{KartuRecords, is_game_line};
use crate::record::{GameKind, Limit, Origin, Record};

/// Kartu, or else a file that is one score table.
pub(crate) fn read_text(text: &str, origin: Origin, hints: Hints, each: &mut dyn FnMut(Record)) {
    let starts_the_file = origin.location.line == 1;
    let table = starts_the_file.then(|| read_table(text, &origin, hints.game));
    let mut each = |record| each(interpret_rows(record, hints.scores));
    match table.flatten() {
        Some(record) => each(record),
        None if starts_the_file => each_evening(text, origin, hints.game, &mut each),
        None => KartuRecords::new(text, origin, hints.game).for_each(each),
    }
}

/// Notes above any `game` line may hold several evenings. One that names no game is of the last's.
fn each_evening(
    text: &str,
    mut origin: Origin,
    mut game: Option<GameKind>,
    each: &mut dyn FnMut(Record),
) {
    let lines = text
        .split_inclusive('\n')
        .scan((0, true), |(start, follows_a_gap), line| {
            let placed = (*start, line.trim(), *follows_a_gap);
            (*start, *follows_a_gap) = (*start + line.len(), placed.1.is_empty());
            Some(placed)
        });
    // Past the limit the text has been cut short, and the reader has to meet that limit.
    let notes = lines
        .take_while(|line| text.len() <= Limit::RECORD_BYTES && !is_game_line(line.1.as_bytes()));
    let mut start = 0;
    for end in later_evenings(notes).into_iter().chain([text.len()]) {
        for record in KartuRecords::new(&text[start..end], origin.clone(), game).of_an_evening() {
            game = record.game.or(game);
            each(record);
        }
        origin.advance(&text.as_bytes()[start..end]);
        start = end;
    }
}

pub(crate) fn read_chat(text: &str, origin: Origin, hints: Hints, each: &mut dyn FnMut(Record)) {
    each_chat_record(text, origin, hints.game, &mut |record| {
        each(interpret_rows(record, hints.scores))
    });
}
