//! How a file was saved, so that a rewrite can save it in the same way.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::encoding::{Decoded, Encoding};
use crate::record::{Limit, Source};

/// A file's encoding and line ending. The first line decides the ending.
#[derive(Clone, Copy)]
pub(crate) struct Saving {
    encoding: Encoding,
    line_end: &'static str,
}

impl Saving {
    pub const PLAIN: Saving = Saving {
        encoding: Encoding {
            charset: UTF_8,
            mark: 0,
        },
        line_end: "\n",
    };

    pub fn of(reader: impl Read) -> io::Result<Saving> {
        let first_line = Limit::LINE_BYTES + "\r\n".len();
        Saving::with_text(reader, first_line as u64).map(|(saving, _)| saving)
    }

    /// Detects how a file was saved, and returns up to `limit` bytes of its text, without the byte
    /// order mark and with UTF-16 converted to UTF-8.
    pub fn with_text(reader: impl Read, limit: u64) -> io::Result<(Saving, Vec<u8>)> {
        let decoded = Decoded::new(reader)?;
        let mut text = Vec::new();
        let encoding = decoded.encoding;
        decoded.take(limit).read_to_end(&mut text)?;
        let line_end = match memchr::memchr2(b'\r', b'\n', &text).map(|at| &text[at..]) {
            Some([b'\r', b'\n', ..]) => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        };
        Ok((Saving { encoding, line_end }, text))
    }

    /// The byte order mark as UTF-8, if the file starts with one.
    pub fn mark(self) -> &'static str {
        if self.encoding.mark > 0 {
            "\u{feff}"
        } else {
            ""
        }
    }

    /// `text`, whose lines end in LF, with the file's own line ends.
    pub fn with_line_ends(self, text: &str) -> String {
        text.replace('\n', self.line_end)
    }

    /// Converts UTF-8, which must be whole characters, back to UTF-16 if the file used that. This
    /// is done by hand because `encoding_rs` cannot encode UTF-16.
    pub fn encode(self, text: &[u8]) -> Cow<'_, [u8]> {
        let bytes_of = match self.encoding.charset {
            charset if charset == UTF_16LE => u16::to_le_bytes,
            charset if charset == UTF_16BE => u16::to_be_bytes,
            _ => return text.into(),
        };
        String::from_utf8_lossy(text)
            .encode_utf16()
            .flat_map(bytes_of)
            .collect()
    }
}

/// Encodes `text` in the code page that a record was read from, so that it can be written back.
pub(crate) fn in_code_page_of<'a>(source: &Source, text: &'a str) -> Cow<'a, [u8]> {
    source.code_page.unwrap_or(UTF_8).encode(text).0
}
