//! Files that have their text inside something else: a zip, a workbook, or Telegram's JSON.

mod ods_size;
mod telegram;
mod workbook;
mod zipped;

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

pub(super) use workbook::Sheet;

use crate::record::FlawKind;

pub(super) enum Opened {
    Text(Box<dyn Read + Send>),
    Sheets(Vec<Sheet>),
    Refused(FlawKind),
}

/// Detects and opens a container. `file` is the path of a file with exactly these bytes, if there
/// is one, which saves copying a zip in order to seek in it.
pub(super) fn open(bytes: Box<dyn Read + Send>, file: Option<&Path>) -> io::Result<Opened> {
    let mut bytes = BufReader::with_capacity(32 << 10, bytes);
    let start = bytes.fill_buf()?;
    if start.starts_with(b"PK\x03\x04") {
        return Ok(match zipped::open(bytes, file)? {
            Ok(zipped::Unzipped::Chat(text)) => Opened::Text(text),
            Ok(zipped::Unzipped::Sheets(sheets)) => Opened::Sheets(sheets),
            Err(kind) => Opened::Refused(kind),
        });
    }
    Ok(Opened::Text(match telegram::is_an_export(start) {
        true => Box::new(telegram::Messages::new(bytes)),
        false => Box::new(bytes),
    }))
}
