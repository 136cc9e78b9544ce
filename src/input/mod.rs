//! Bytes to records: encodings, limits, and cutting a stream into blocks that can be read apart.

mod block;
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

pub(crate) use block::Block;
pub(crate) use cutter::Cutter;
#[cfg(feature = "cli")]
pub(crate) use files::{Input, shown_path};
pub(crate) use json_cut::Framing;
pub(crate) use saving::{Saving, in_code_page_of};
#[cfg(feature = "cli")]
pub(crate) use search::Inputs;
pub(crate) use supply::Pausing;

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
