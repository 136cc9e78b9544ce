//! Reads a stream in chunks, and yields blocks of whole records as soon as they are complete.

use std::io::{self, Read};

use super::block::{Block, Content, Decoder, Piece};
use super::encoding::{Decoded, in_their_code_page};
use super::json_cut::{Framing, JsonCut, is_json};
use super::kartu_cut::{KartuCut, skip_to_record};
use super::supply::{Supply, is_pause};
use crate::kept::{ChatCut, ChatReader, Hints, is_chat};
use crate::record::{FlawKind, Limit, Location, Origin, Record};

const READ_SIZE: usize = 64 << 10;
/// With this many bytes of one record buffered, the parser is sure to report the size limit.
const OVERSIZED: usize = Limit::RECORD_BYTES + 2 * Limit::LINE_BYTES;

/// The magic bytes of a zip file (such as an `.xlsx` or `.ods`) and of an `.xls`.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

#[derive(Default)]
struct Chat {
    cut: ChatCut,
    reader: ChatReader,
    /// The evening that is being read is over the limit, and the rest of it is dropped.
    is_skipping: bool,
}

enum Cutting {
    Unknown,
    Kartu(KartuCut),
    /// Discarding the rest of a Kartu record that is over the size limit.
    Skipping,
    Json(JsonCut),
    Chat(Box<Chat>),
}

pub(crate) struct Cutter<R> {
    reader: R,
    origin: Origin,
    /// Bytes that have been read but not yet yielded, in UTF-8 or a legacy code page.
    buffer: Vec<u8>,
    /// The scratch buffer for one read.
    chunk: Vec<u8>,
    /// Lone CRs before this offset have been made LFs.
    normalised: usize,
    framing: Framing,
    format: Cutting,
    decoder: Decoder,
    supply: Supply,
    hints: Hints,
}

impl<R: Read> Cutter<Decoded<R>> {
    pub fn new(reader: R, file: &str, framing: Framing, hints: Hints) -> io::Result<Self> {
        let reader = Decoded::new(reader)?;
        Ok(Cutter {
            decoder: (reader.encoding.mark == 0).then_some(in_their_code_page),
            ..Cutter::of_utf_8(reader, file, framing, hints)
        })
    }
}

impl<R: Read> Cutter<R> {
    pub(super) fn of_utf_8(reader: R, file: &str, framing: Framing, hints: Hints) -> Cutter<R> {
        Cutter {
            reader,
            origin: Origin::start_of(file),
            buffer: Vec::new(),
            chunk: vec![0; READ_SIZE],
            normalised: 0,
            framing,
            format: Cutting::Unknown,
            decoder: None,
            supply: Supply::Flowing,
            hints,
        }
    }

    /// Reads once and turns lone CRs into LFs. It never loops to fill the buffer, so that a pause
    /// in the input cannot hold back complete records.
    fn fill(&mut self) -> io::Result<()> {
        self.supply = match self.reader.read(&mut self.chunk) {
            Ok(0) => Supply::Ended,
            Ok(count) => {
                self.buffer.extend_from_slice(&self.chunk[..count]);
                Supply::Flowing
            }
            Err(error) if is_pause(&error) => Supply::Paused,
            Err(error) => return Err(error),
        };
        while let Some(found) = memchr::memchr(b'\r', &self.buffer[self.normalised..]) {
            let at = self.normalised + found;
            match self.buffer.get(at + 1) {
                None if self.supply != Supply::Ended => {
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
        Block {
            origin,
            bytes,
            content,
            decoder: self.decoder,
            hints: self.hints,
        }
    }

    /// Whether input that is neither JSON nor Kartu so far should be treated as a broken first line
    /// of JSON Lines, whose sender expects a response.
    fn is_broken_line(&self) -> bool {
        let text = self.buffer.trim_ascii();
        match (self.framing, self.supply) {
            (Framing::Free, _) | (_, Supply::Flowing) => false,
            (Framing::Lines, Supply::Ended) => text.starts_with(b"["),
            // A comment, a code fence or several lines are more likely the heading of a document.
            (Framing::Lines, Supply::Paused) => {
                let is_one_line = self.buffer.ends_with(b"\n") && !text.contains(&b'\n');
                text.starts_with(b"[") || (is_one_line && !matches!(text, [] | [b'#' | b'`', ..]))
            }
        }
    }

    /// Switches to reading a chat if the input looks like one. A chat may be pasted under a `game`
    /// line, so this is checked until the first cut.
    fn notice_chat(&mut self) {
        let is_at_the_start = self.origin.location == Location::START
            && matches!(self.format, Cutting::Unknown | Cutting::Kartu(_));
        let start = &self.buffer[..self.buffer.len().min(READ_SIZE)];
        if is_at_the_start && is_chat(start) && is_json(start) != Some(true) {
            self.format = Cutting::Chat(Box::default());
        }
    }

    /// Reads each evening of a chat that has ended in the buffer.
    fn read_evenings(&mut self, mut chat: Box<Chat>) -> Option<Block> {
        let mut ends = vec![0];
        let mut done = 0;
        while let Some(length) = chat.cut.first_end(&self.buffer[done..]) {
            done += length;
            ends.push(done);
        }
        let is_oversized = self.buffer.len() - done > OVERSIZED;
        if self.supply == Supply::Ended || is_oversized {
            chat.cut.start_again();
            done = self.buffer.len();
            ends.push(done);
        }
        let mut records = Vec::new();
        let mut block = (done > 0).then(|| self.take(done, Content::Text));
        if let Some(block) = &mut block {
            let mut origin = block.origin.clone();
            for (at, pair) in ends.windows(2).enumerate() {
                let mut read = |text: &str, each: &mut dyn FnMut(Record)| {
                    chat.reader.read(text, origin.clone(), self.hints, each)
                };
                if at > 0 || !chat.is_skipping {
                    block.decoded(pair[0]..pair[1], &mut read, &mut |it| records.push(it));
                }
                origin.advance(&block.bytes[pair[0]..pair[1]]);
            }
            chat.is_skipping = is_oversized;
        }
        if self.supply == Supply::Ended {
            records.extend(chat.reader.finish(&self.origin.file));
        }
        self.format = Cutting::Chat(chat);
        (!records.is_empty()).then(|| Block {
            content: Content::Read(records),
            ..block.unwrap_or_else(|| self.take(0, Content::Text))
        })
    }

    fn refuse(&mut self, kind: FlawKind) -> Option<Block> {
        self.supply = Supply::Ended;
        Some(self.take(0, Content::Json(vec![Piece::Fault(0, kind)])))
    }

    fn cut(&mut self) -> Option<Block> {
        self.notice_chat();
        match std::mem::replace(&mut self.format, Cutting::Unknown) {
            Cutting::Chat(chat) => return self.read_evenings(chat),
            format => self.format = format,
        }
        let length = self.buffer.len();
        // In JSON Lines, a NUL byte spoils only its own line, and does not make the input binary.
        let is_json_stream = self.framing == Framing::Lines && self.buffer.starts_with(b"{\"");
        let is_binary =
            || !is_json_stream && self.buffer[..length.min(Limit::LINE_BYTES)].contains(&0);
        match &mut self.format {
            Cutting::Unknown if WORKBOOKS.iter().any(|start| self.buffer.starts_with(start)) => {
                self.refuse(FlawKind::Workbook)
            }
            Cutting::Unknown if is_binary() => self.refuse(FlawKind::NotText),
            Cutting::Unknown => {
                self.format = match is_json(&self.buffer[..length.min(READ_SIZE)]) {
                    Some(true) => Cutting::Json(JsonCut::new(self.framing)),
                    None if self.is_broken_line() => Cutting::Json(JsonCut::new(self.framing)),
                    None if self.supply != Supply::Ended && length < READ_SIZE => return None,
                    _ => Cutting::Kartu(KartuCut::default()),
                };
                self.cut()
            }
            Cutting::Kartu(_) if self.supply == Supply::Ended => {
                Some(self.take(length, Content::Text))
            }
            Cutting::Kartu(cut) => match cut.last_start(&self.buffer) {
                Some(start) => Some(self.take(start, Content::Text)),
                None if length > OVERSIZED => {
                    self.format = Cutting::Skipping;
                    let whole_characters = self.buffer[..length - Limit::LINE_BYTES]
                        .iter()
                        .rposition(|byte| byte & 0xc0 != 0x80);
                    let line_end = memchr::memrchr(b'\n', &self.buffer)
                        .filter(|&at| at > Limit::RECORD_BYTES + 2);
                    Some(
                        self.take(
                            line_end
                                .map(|at| at + 1)
                                .or(whole_characters)
                                .unwrap_or(length),
                            Content::Text,
                        ),
                    )
                }
                None => None,
            },
            Cutting::Skipping => {
                let (dropped, has_started) = skip_to_record(&self.buffer);
                self.take(dropped, Content::Text);
                has_started.then(|| self.format = Cutting::Kartu(KartuCut::default()))?;
                self.cut()
            }
            Cutting::Chat(_) => None,
            Cutting::Json(cut) => {
                let (pieces, length) = cut.pieces(&self.buffer, self.supply);
                if !pieces.is_empty() {
                    return Some(self.take(length, Content::Json(pieces)));
                }
                // What lies between records is dropped.
                if length > 0 {
                    self.take(length, Content::Json(pieces));
                }
                None
            }
        }
    }
}

impl<R: Read> Iterator for Cutter<R> {
    type Item = io::Result<Block>;

    /// After an I/O error, the partly read record is dropped and the iterator ends.
    fn next(&mut self) -> Option<io::Result<Block>> {
        while self.supply != Supply::Ended {
            match self.fill() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.supply = Supply::Ended;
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
