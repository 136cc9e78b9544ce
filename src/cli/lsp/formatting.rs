//! The clean form, as an edit.

use lsp_types::{Position, Range, TextEdit};

use super::document::Document;
use crate::report::format_text;

/// None for a text that is clean already, or that cannot all be read.
pub(super) fn edits(document: &Document) -> Vec<TextEdit> {
    let old = document.text.as_str();
    // The editor chooses the line breaks.
    let clean = format_text(old, None).map(|it| if old.contains("\r\n") { it.replace('\n', "\r\n") } else { it });
    let whole = Range::new(Position::new(0, 0), document.text.end());
    clean.filter(|clean| clean != old).map(|clean| TextEdit::new(whole, clean)).into_iter().collect()
}
