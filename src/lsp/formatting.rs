//! Document formatting, with the same result as `wasit fmt`.

use lsp_types::{Position, Range, TextEdit};

use super::document::Document;
use crate::input::Saving;
use crate::record::Layout;
use crate::referee::Steps;
use crate::report::format_record;

/// One edit that replaces the whole text, or no edit if `fmt` would leave the text as it is.
pub(super) fn edits(document: &Document) -> Vec<TextEdit> {
    let whole = Range::new(Position::new(0, 0), document.text.end());
    let clean = clean_form(document).filter(|clean| clean != document.text.as_str());
    clean
        .map(|clean| TextEdit::new(whole, clean))
        .into_iter()
        .collect()
}

fn clean_form(document: &Document) -> Option<String> {
    let saving = Saving::of(document.text.as_str().as_bytes()).ok()?;
    let records = document.reports().iter().map(|report| {
        if report.record.source.layout != Layout::Kartu {
            return None;
        }
        format_record(report, None, document.setup.options(Steps::None))
    });
    let text = records.collect::<Option<Vec<_>>>()?.join("\n");
    Some(format!("{}{}", saving.mark(), saving.with_line_ends(&text)))
}
