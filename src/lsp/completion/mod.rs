//! What may be typed at the cursor: legal moves, names and keywords.

mod moves;
mod offers;

use lsp_types::{CompletionItem, CompletionList, Position, Range, TextEdit};

use self::offers::{Offer, offers};
use super::document::Document;
use super::text::utf16_length;

pub(super) fn at(document: &Document, cursor: Position) -> CompletionList {
    let typed = document.text.line_before(cursor);
    let mut offers = offers(document, cursor.line, typed);
    offers.retain(|offer| {
        offer
            .text
            .to_lowercase()
            .starts_with(&typed[offer.start..].to_lowercase())
    });
    // Some editors need all items to replace the same range. So an item that starts later is
    // prefixed with the text typed in between.
    let start = offers.iter().map(|offer| offer.start).min().unwrap_or(0);
    let place = |at: usize| Position::new(cursor.line, utf16_length(&typed[..at]));
    let range = Range::new(place(start), place(typed.len()));
    let items = offers.into_iter().enumerate().map(
        |(
            rank,
            Offer {
                start: own_start,
                text,
                kind,
            },
        )| {
            let new_text = format!("{}{text}", &typed[start..own_start]);
            CompletionItem {
                label: text.trim_end().to_owned(),
                kind: Some(kind),
                sort_text: Some(format!("{rank:04}")),
                filter_text: Some(new_text.clone()),
                text_edit: Some(TextEdit { range, new_text }.into()),
                ..CompletionItem::default()
            }
        },
    );
    // What fits changes with each word, so the editor has to ask again.
    CompletionList {
        is_incomplete: true,
        items: items.collect(),
    }
}
