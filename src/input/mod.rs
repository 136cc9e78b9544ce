//! Bytes to records: encodings, limits, and cutting a stream into blocks that can be read apart.

mod block;
mod cutter;
mod encoding;
#[cfg(feature = "cli")]
mod files;
mod json_cut;
mod kartu_cut;

pub(crate) use block::Block;
pub(crate) use cutter::Cutter;
#[cfg(feature = "cli")]
pub(crate) use encoding::decode_whole;
#[cfg(feature = "cli")]
pub(crate) use files::{Input, find_inputs};

use crate::record::Record;

/// Every record in some bytes that are already in memory.
pub(crate) fn records_in(bytes: &[u8], file: &str) -> Vec<Record> {
    let mut records = Vec::new();
    // Reading from a slice cannot fail.
    for block in Cutter::new(bytes, file).flatten() {
        block.each_record(&mut |record| records.push(record));
    }
    records
}
