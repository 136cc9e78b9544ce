//! Reads a stream a little at a time, and hands on whole records as soon as it has them.

use std::io::{self, Read};

use encoding_rs::Decoder;

use super::block::{Block, Content, Piece};
use super::encoding::{Encoding, transcode};
use super::json_cut::{JsonCut, is_json};
use super::kartu_cut::{KartuCut, skip_to_record};
use crate::record::{FlawKind, Limit, Origin};

const READ_SIZE: usize = 64 << 10;
/// With this much of one record in hand, its reader is sure to meet the limit.
const OVERSIZED: usize = Limit::RECORD_BYTES + 2 * Limit::LINE_BYTES;
/// Enough of a file's start to tell its encoding.
const SNIFFED: usize = 4;

enum Format {
    Unknown,
    Kartu(KartuCut),
    /// Kartu, after a record that is over the limit.
    Skipping,
    Json(JsonCut),
}

pub(crate) struct Cutter<R> {
    reader: R,
    origin: Origin,
    /// Read and not yet handed on, as UTF-8 or Windows-1252.
    buffer: Vec<u8>,
    /// Lone CRs before this offset have been made LFs.
    normalised: usize,
    /// Known once the first bytes are in: whether the text says it is Unicode.
    is_unicode: Option<bool>,
    transcoder: Option<Decoder>,
    format: Format,
    is_done: bool,
}

impl<R: Read> Cutter<R> {
    pub fn new(reader: R, file: &str) -> Cutter<R> {
        let origin = Origin::start_of(file);
        Cutter {
            reader,
            origin,
            buffer: Vec::new(),
            normalised: 0,
            is_unicode: None,
            transcoder: None,
            format: Format::Unknown,
            is_done: false,
        }
    }

    /// One read, so that a pause in the input never holds back records that are complete.
    fn fill(&mut self) -> io::Result<()> {
        let mut start = self.buffer.len();
        self.buffer.resize(start + READ_SIZE, 0);
        let read = self.reader.read(&mut self.buffer[start..]);
        self.buffer.truncate(start + read.as_ref().map_or(0, |&count| count));
        self.is_done = read? == 0;
        if self.is_unicode.is_none() {
            if self.buffer.len() < SNIFFED && !self.is_done {
                return Ok(());
            }
            let (encoding, mark) = Encoding::sniff(&self.buffer);
            self.buffer.drain(..mark);
            self.transcoder = encoding.transcoder();
            self.is_unicode = Some(mark > 0 || self.transcoder.is_some());
            start = 0;
        }
        if let Some(decoder) = &mut self.transcoder {
            let raw = self.buffer.split_off(start);
            transcode(decoder, &raw, self.is_done, &mut self.buffer);
        }
        while let Some(found) = memchr::memchr(b'\r', &self.buffer[self.normalised..]) {
            let at = self.normalised + found;
            match self.buffer.get(at + 1) {
                None if !self.is_done => {
                    self.normalised = at;
                    return Ok(());
                }
                Some(b'\n') => {}
                _ => self.buffer[at] = b'\n',
            }
            self.normalised = at + 1;
        }
        self.normalised = self.buffer.len();
        Ok(())
    }

    fn take(&mut self, length: usize, content: Content) -> Block {
        let mut rest = Vec::with_capacity(self.buffer.len() - length + READ_SIZE);
        rest.extend_from_slice(&self.buffer[length..]);
        self.buffer.truncate(length);
        self.normalised = self.normalised.saturating_sub(length);
        let bytes = std::mem::replace(&mut self.buffer, rest);
        let origin = self.origin.clone();
        self.origin.advance(&bytes);
        Block { origin, bytes, content, is_unicode: self.is_unicode == Some(true) }
    }

    fn cut(&mut self) -> Option<Block> {
        let length = self.buffer.len();
        match &mut self.format {
            Format::Unknown if self.is_unicode.is_none() => None,
            Format::Unknown if self.buffer[..length.min(Limit::LINE_BYTES)].contains(&0) => {
                self.is_done = true;
                Some(self.take(0, Content::Json(vec![Piece::Fault(0, FlawKind::NotText)])))
            }
            Format::Unknown => {
                self.format = match is_json(&self.buffer[..length.min(READ_SIZE)]) {
                    None if !self.is_done && length < READ_SIZE => return None,
                    Some(true) => Format::Json(JsonCut::default()),
                    _ => Format::Kartu(KartuCut::default()),
                };
                self.cut()
            }
            Format::Kartu(_) if self.is_done => Some(self.take(length, Content::Kartu)),
            Format::Kartu(cut) => match cut.last_start(&self.buffer) {
                Some(start) => Some(self.take(start, Content::Kartu)),
                None if length > OVERSIZED => {
                    self.format = Format::Skipping;
                    let whole_characters =
                        self.buffer[..length - Limit::LINE_BYTES].iter().rposition(|byte| byte & 0xc0 != 0x80);
                    let line_end = memchr::memrchr(b'\n', &self.buffer).filter(|&at| at > Limit::RECORD_BYTES + 2);
                    Some(self.take(line_end.map(|at| at + 1).or(whole_characters).unwrap_or(length), Content::Kartu))
                }
                None => None,
            },
            Format::Skipping => {
                let (dropped, has_started) = skip_to_record(&self.buffer);
                self.take(dropped, Content::Kartu);
                has_started.then(|| self.format = Format::Kartu(KartuCut::default()))?;
                self.cut()
            }
            Format::Json(cut) => {
                let (pieces, length) = cut.pieces(&self.buffer, self.is_done);
                let has_any = !pieces.is_empty();
                (has_any || length > 0).then(|| self.take(length, Content::Json(pieces))).filter(|_| has_any)
            }
        }
    }
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = io::Result<Block>;

    /// After an error the record that it cut short is dropped, since nobody knows how it went on.
    fn next(&mut self) -> Option<io::Result<Block>> {
        while !self.is_done {
            match self.fill() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.is_done = true;
                    return Some(Err(error));
                }
                Ok(()) => {
                    if let Some(block) = self.cut() {
                        return Some(Ok(block));
                    }
                }
            }
        }
        None
    }
}
