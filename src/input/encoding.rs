//! UTF-8, UTF-16 and Windows-1252. The decoding is that of `encoding_rs`.

use std::borrow::Cow;
use std::io::{self, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_rw::{DecodingReader, MalformedError};

use super::supply::is_pause;

/// No UTF-8 text holds this byte, so damage in UTF-16 is still damage after decoding.
const BAD_BYTE: u8 = 0xff;
/// Enough of a file's start to tell its encoding.
const TELLING_BYTES: usize = 4;

/// The encoding of a whole file. UTF-8 without a mark may also hold records in Windows-1252.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    pub charset: &'static encoding_rs::Encoding,
    /// The length of its byte order mark, or 0.
    pub mark: usize,
}

impl Encoding {
    fn of(start: &[u8]) -> Encoding {
        // Stored records include UTF-16 without a mark, which no decoder tells by itself.
        let unmarked = match start {
            [9..=126, 0, 9..=126, 0, ..] => UTF_16LE,
            [0, 9..=126, 0, 9..=126, ..] => UTF_16BE,
            _ => UTF_8,
        };
        let (charset, mark) = encoding_rs::Encoding::for_bom(start).unwrap_or((unmarked, 0));
        Encoding { charset, mark }
    }

    pub fn is_unicode(self) -> bool {
        self.mark > 0 || self.charset != UTF_8
    }
}

/// The first bytes, which have been read already, and then the rest.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, R>;

enum Bytes<R> {
    AsSaved(Rejoined<R>),
    FromUtf16(Box<DecodingReader<BufReader<Rejoined<R>>>>),
}

/// A text without its byte order mark, and with UTF-16 made UTF-8.
pub(crate) struct Decoded<R> {
    pub(super) encoding: Encoding,
    bytes: Bytes<R>,
}

impl<R: Read> Decoded<R> {
    pub fn new(mut reader: R) -> io::Result<Decoded<R>> {
        let (mut start, mut chunk) = (Vec::new(), [0; 8 << 10]);
        // A whole line is never kept waiting, however short it is.
        while start.len() < TELLING_BYTES && !start.ends_with(b"\n") {
            match reader.read(&mut chunk) {
                Ok(0) => break,
                Ok(count) => start.extend_from_slice(&chunk[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted || is_pause(&error) => {}
                Err(error) => return Err(error),
            }
        }
        let encoding = Encoding::of(&start);
        let text = Cursor::new(start.split_off(encoding.mark)).chain(reader);
        let bytes = if encoding.charset == UTF_8 {
            Bytes::AsSaved(text)
        } else {
            let decoder = encoding.charset.new_decoder_without_bom_handling();
            Bytes::FromUtf16(Box::new(DecodingReader::new(BufReader::new(text), decoder)))
        };
        Ok(Decoded { encoding, bytes })
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.bytes {
            Bytes::AsSaved(reader) => reader.read(buffer),
            Bytes::FromUtf16(reader) => match reader.read(buffer) {
                Err(error) if MalformedError::wrapped_in(&error).is_some() => {
                    [BAD_BYTE].as_slice().read(buffer)
                }
                read => read,
            },
        }
    }
}

/// Bytes that are not UTF-8, as Windows-1252. None if some of them are UTF-8 beyond ASCII:
/// that is a damaged file, and reading it so would garble every card and name.
pub(super) fn as_windows_1252(bytes: &[u8]) -> Option<Cow<'_, str>> {
    bytes
        .utf8_chunks()
        .all(|chunk| chunk.valid().is_ascii())
        .then(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}
