//! Decodes bytes to text. `encoding_rs` reads the byte order mark and decodes, and `chardetng`
//! detects legacy code pages.

use std::io::{self, BufReader, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use encoding_rs_rw::{DecodingReader, MalformedError};

use super::supply::is_pause;

/// Replaces malformed UTF-16. It is never valid in UTF-8, so the damage is still detected later.
const BAD_BYTE: u8 = 0xff;
/// The length of the longest byte order mark.
const TELLING_BYTES: usize = 3;

/// The encoding of a whole file. UTF-8 without a mark may also hold records in a code page.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    pub charset: &'static encoding_rs::Encoding,
    /// The length of its byte order mark, or 0.
    pub mark: usize,
}

/// The first bytes, which have been read already, and then the rest.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, R>;

enum Bytes<R> {
    AsSaved(Rejoined<R>),
    FromUtf16(Box<DecodingReader<BufReader<Rejoined<R>>>>),
}

/// A reader that strips the byte order mark and converts UTF-16 to UTF-8.
pub(crate) struct Decoded<R> {
    pub(super) encoding: Encoding,
    bytes: Bytes<R>,
}

impl<R: Read> Decoded<R> {
    pub fn new(mut reader: R) -> io::Result<Decoded<R>> {
        let mut start = Vec::new();
        let mut chunk = [0; 8 << 10];
        // Stop at a newline too, so that a very short first line does not block on more input.
        while start.len() < TELLING_BYTES && !start.ends_with(b"\n") {
            match reader.read(&mut chunk) {
                Ok(0) => break,
                Ok(count) => start.extend_from_slice(&chunk[..count]),
                Err(error) if error.kind() == io::ErrorKind::Interrupted || is_pause(&error) => {}
                Err(error) => return Err(error),
            }
        }
        let (charset, mark) = encoding_rs::Encoding::for_bom(&start).unwrap_or((UTF_8, 0));
        let encoding = Encoding { charset, mark };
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

/// Decodes bytes that are not UTF-8, as Excel and Notepad may save them, by guessing the code page.
pub(super) fn in_their_code_page(bytes: &[u8]) -> (String, &'static encoding_rs::Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let code_page = detector.guess(None, Utf8Detection::Deny);
    (
        code_page.decode_without_bom_handling(bytes).0.into_owned(),
        code_page,
    )
}
