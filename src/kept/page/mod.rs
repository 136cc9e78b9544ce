//! Turns notes, a chat or a sheet into lines of tokens. Each line keeps its span, and its cells or
//! its message if it has them.

mod chat;
mod line;
mod sheet;
mod stamps;

pub(crate) use chat::{ChatCut, is_chat};
pub(super) use line::{Cell, Line};
pub(super) use stamps::Time;

use crate::record::Layout;
use line::placed_lines;

fn lines_of_notes(text: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut follows_a_gap = true;
    for (start, typed) in placed_lines(text) {
        let is_blank = typed.trim().is_empty();
        if !is_blank {
            lines.push(Line {
                starts_a_paragraph: follows_a_gap,
                ..Line::new(text, start..start + typed.len())
            });
        }
        follows_a_gap = is_blank;
    }
    lines
}

/// Returns the non-blank lines and the actual layout, since `Notes` may turn out to be a sheet.
pub(super) fn lines_of(text: &str, layout: Layout) -> (Vec<Line>, Layout) {
    match layout {
        Layout::Chat => (chat::lines_of_chat(text), layout),
        Layout::Notes | Layout::Table => match sheet::delimiter_of(text) {
            Some(delimiter) => (sheet::rows_of(text, delimiter), Layout::Table),
            None => (lines_of_notes(text), layout),
        },
        Layout::Kartu | Layout::Json => (lines_of_notes(text), layout),
    }
}
