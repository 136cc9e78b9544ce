//! The records of a text that is not JSON.

use super::Hints;
use super::chat::each_chat_record;
use super::rows::interpret_rows;
use super::table::read_table;
use crate::notation::KartuRecords;
use crate::record::{Origin, Record};

/// Kartu, or else a file that is one score table.
pub(crate) fn read_text(text: &str, origin: Origin, hints: Hints, each: &mut dyn FnMut(Record)) {
    let starts_the_file = origin.location.line == 1;
    let table = starts_the_file.then(|| read_table(text, &origin, hints.game));
    let mut each = |record| each(interpret_rows(record, hints.scores));
    match table.flatten() {
        Some(record) => each(record),
        None => KartuRecords::new(text, origin, hints.game).for_each(each),
    }
}

pub(crate) fn read_chat(text: &str, origin: Origin, hints: Hints, each: &mut dyn FnMut(Record)) {
    each_chat_record(text, origin, hints.game, &mut |record| {
        each(interpret_rows(record, hints.scores))
    });
}
