//! UTF-8, UTF-16 and Windows-1252.

use std::borrow::Cow;

use encoding_rs::{Decoder, DecoderResult, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// No UTF-8 text holds this byte, so a fault in UTF-16 stays a fault after transcoding.
const BAD_BYTE: u8 = 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    /// What a file's first bytes show, and the length of their byte order mark.
    pub(super) fn sniff(start: &[u8]) -> (Encoding, usize) {
        match *start {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
            [9..=126, 0, 9..=126, 0, ..] => (Encoding::Utf16Le, 0),
            [0, 9..=126, 0, 9..=126, ..] => (Encoding::Utf16Be, 0),
            _ => (Encoding::Utf8, 0),
        }
    }

    /// A decoder, for an encoding that cannot be cut into lines as it is.
    pub(super) fn transcoder(self) -> Option<Decoder> {
        match self {
            Encoding::Utf16Le => Some(UTF_16LE.new_decoder_without_bom_handling()),
            Encoding::Utf16Be => Some(UTF_16BE.new_decoder_without_bom_handling()),
            _ => None,
        }
    }

    #[cfg(feature = "cli")]
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.as_bytes().to_vec(),
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Encoding::Windows1252 => WINDOWS_1252.encode(text).0.into_owned(),
        }
    }
}

/// Appends `bytes` to `out` as UTF-8.
pub(super) fn transcode(decoder: &mut Decoder, mut bytes: &[u8], is_last: bool, out: &mut Vec<u8>) {
    let mut chunk = [0; 4096];
    loop {
        let (result, read, written) = decoder.decode_to_utf8_without_replacement(bytes, &mut chunk, is_last);
        out.extend_from_slice(&chunk[..written]);
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => out.push(BAD_BYTE),
        }
    }
}

/// Bytes that are not UTF-8, as Windows-1252. None if some of them are UTF-8 beyond ASCII:
/// that is a damaged file, and reading it so would garble every card and name.
pub(super) fn as_windows_1252(bytes: &[u8]) -> Option<Cow<'_, str>> {
    bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()).then(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// A whole file as text that encodes back to the same bytes, with any byte order mark. None if it is not.
#[cfg(feature = "cli")]
pub(crate) fn decode_whole(bytes: &[u8]) -> Option<(String, Encoding)> {
    let (encoding, mark) = Encoding::sniff(bytes);
    let mut text = Vec::new();
    match encoding.transcoder() {
        Some(mut decoder) => transcode(&mut decoder, bytes, true, &mut text),
        None => text.extend_from_slice(bytes),
    }
    match String::from_utf8(text) {
        Ok(text) => Some((text, encoding)),
        Err(_) if encoding == Encoding::Utf8 && mark == 0 => {
            Some((as_windows_1252(bytes)?.into_owned(), Encoding::Windows1252))
        }
        Err(_) => None,
    }
}
