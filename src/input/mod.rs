//! Bytes to records: encodings, limits, and cutting a stream into blocks that can be read apart.

mod block;
#[cfg(feature = "cli")]
mod containers;
mod cutter;
mod encoding;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod gzip;
mod json_cut;
mod json_lines;
mod kartu_cut;
mod saving;
#[cfg(feature = "cli")]
mod search;
mod supply;
#[cfg(feature = "app")]
mod zipped_chat;

pub(crate) use block::Block;
pub(crate) use cutter::Cutter;
pub(crate) use encoding::Decoded;
#[cfg(feature = "cli")]
pub(crate) use files::{Input, PassedOver, shown_path};
pub(crate) use json_cut::Framing;
pub(crate) use saving::{Saving, in_code_page_of};
#[cfg(feature = "cli")]
pub(crate) use search::Inputs;
#[cfg(feature = "app")]
pub use zipped_chat::chat_in_zip;

use crate::kept::Hints;
use crate::record::Record;

/// Every record in some bytes that are already in memory.
pub(crate) fn records_in(bytes: &[u8], file: &str) -> Vec<Record> {
    let mut records = Vec::new();
    // Reading from a slice cannot fail.
    for block in Cutter::new(bytes, file, Framing::Free, Hints::default())
        .into_iter()
        .flatten()
        .flatten()
    {
        block.each_record(&mut |record| records.push(record));
    }
    records
}

/// Every record in a string. Unlike `records_in` it needs no decoder, which keeps the encoding
/// tables out of the phone app.
pub(crate) fn records_in_text(text: &str, file: &str, hints: Hints) -> Vec<Record> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut records = Vec::new();
    for block in Cutter::of_utf_8(text.as_bytes(), file, Framing::Free, hints).flatten() {
        block.each_record(&mut |record| records.push(record));
    }
    records
}
