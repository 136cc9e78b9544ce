//! Finding the objects in a stream of JSON: an array of them, one a line, or one after another.

use super::block::Piece;
use super::json_lines::{JsonLines, NextLine, starts_record};
use super::supply::Supply;
use crate::notation::{is_code_fence, is_game_line};
use crate::record::{Expected, FlawKind, Limit};

/// How one JSON record is delimited from the next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Framing {
    /// By matching brackets only.
    Free,
    /// By line ends too. A line that is not part of a longer value gets exactly one response, even
    /// if it is not valid JSON.
    Lines,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Outside {
    #[default]
    Top,
    ArrayStart,
    AfterValue,
    AfterComma,
}

/// The scanner's state inside one value.
#[derive(Default)]
struct Inside {
    start: usize,
    is_element: bool,
    /// The depth of braces. It is 0 for text that is not an object, which ends with its line or its
    /// array element.
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    is_oversized: bool,
}

#[derive(Default)]
pub(super) struct JsonCut {
    at: usize,
    outside: Outside,
    inside: Option<Inside>,
    has_seen_any: bool,
    /// None unless the framing is by lines.
    lines: Option<JsonLines>,
    /// Something other than spaces stands before `at` on its line.
    is_mid_line: bool,
}

impl JsonCut {
    pub fn new(framing: Framing) -> JsonCut {
        JsonCut {
            lines: (framing == Framing::Lines).then(JsonLines::default),
            ..JsonCut::default()
        }
    }

    /// Returns the complete pieces, and how many bytes the caller must remove from its buffer.
    pub fn pieces(&mut self, bytes: &[u8], supply: Supply) -> (Vec<Piece>, usize) {
        let mut pieces = Vec::new();
        let is_last = supply == Supply::Ended;
        while self.at < bytes.len() {
            let Some(mut inside) = self.inside.take() else {
                // Leave an unfinished line for the next read, so that `whole_line` can skip
                // scanning it.
                let is_unfinished =
                    || !bytes.ends_with(b"}") && memchr::memchr(b'\n', &bytes[self.at..]).is_none();
                if !is_last
                    && !pieces.is_empty()
                    && bytes[..self.at].ends_with(b"\n")
                    && is_unfinished()
                {
                    break;
                }
                match self.next_line(&bytes[self.at..], supply) {
                    NextLine::Undecided => break,
                    NextLine::Bracketed => self.step_outside(bytes, &mut pieces),
                    NextLine::Fence(length) => self.at += length,
                    NextLine::Alone(length) => {
                        pieces.push(Piece::Line(self.at..self.at + length));
                        self.at += length;
                    }
                }
                continue;
            };
            let has_ended = inside.scan(bytes, &mut self.at, is_last);
            if !inside.is_oversized && self.at - inside.start > Limit::RECORD_BYTES {
                inside.is_oversized = true;
                pieces.push(Piece::Fault(inside.start, FlawKind::Limit(Limit::Record)));
            }
            if !has_ended {
                self.inside = Some(inside);
                break;
            }
            pieces.extend(inside.piece(&bytes[..self.at]));
        }
        self.has_seen_any |= !pieces.is_empty();
        if is_last {
            pieces.extend(match self.inside.take() {
                Some(inside) => inside.piece(bytes),
                None if self.outside != Outside::Top => Some(Piece::Fault(
                    bytes.len(),
                    FlawKind::Expected(Expected::ArrayEnd),
                )),
                None => (!self.has_seen_any).then_some(Piece::Fault(0, FlawKind::NoRecord)),
            });
            return (pieces, bytes.len());
        }
        let cut = match &mut self.inside {
            Some(inside) if !inside.is_oversized => std::mem::take(&mut inside.start),
            Some(inside) => {
                inside.start = 0;
                self.at
            }
            // Keep leading whitespace, so that a "no record" error points at the start however the
            // input was chunked.
            None if !self.has_seen_any && self.at < Limit::LINE_BYTES => 0,
            None => self.at,
        };
        self.at -= cut;
        (pieces, cut)
    }

    fn next_line(&mut self, rest: &[u8], supply: Supply) -> NextLine {
        let starts_line = self.outside == Outside::Top && !self.is_mid_line && !is_filler(rest[0]);
        match &mut self.lines {
            Some(lines) if starts_line => lines.next_line(rest, supply),
            _ => NextLine::Bracketed,
        }
    }

    fn step_outside(&mut self, bytes: &[u8], pieces: &mut Vec<Piece>) {
        let start = self.at;
        let byte = bytes[self.at];
        self.at += 1;
        self.is_mid_line = byte != b'\n' && (self.is_mid_line || !is_filler(byte));
        match (self.outside, byte) {
            (_, b' ' | b'\t' | b'\r' | b'\n') => {}
            (Outside::Top, _) if is_filler(byte) => {}
            (Outside::Top, b'[') => self.outside = Outside::ArrayStart,
            (Outside::ArrayStart | Outside::AfterValue, b']') => self.outside = Outside::Top,
            (Outside::AfterValue, b',') => self.outside = Outside::AfterComma,
            (Outside::AfterComma, b']') => {
                pieces.push(Piece::Fault(start, FlawKind::Expected(Expected::Object)));
                self.outside = Outside::Top;
            }
            (Outside::Top, b'{') if let Some(end) = whole_line(bytes, start) => {
                pieces.push(Piece::Value(start..end));
                self.at = end;
            }
            (outside, _) => {
                if outside == Outside::AfterValue && byte == b'{' {
                    pieces.push(Piece::Fault(start, FlawKind::Expected(Expected::ArrayEnd)));
                }
                let is_element = outside != Outside::Top;
                self.outside = if is_element {
                    Outside::AfterValue
                } else {
                    outside
                };
                self.inside = Some(Inside {
                    start,
                    is_element,
                    depth: usize::from(byte == b'{'),
                    ..Inside::default()
                });
            }
        }
    }
}

/// Whether a byte is whitespace or part of a byte order mark, which concatenated files may repeat.
fn is_filler(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | 0xef | 0xbb | 0xbf)
}

/// A fast path for JSON Lines: if the next line starts a record, returns this line's end without
/// scanning its brackets.
fn whole_line(bytes: &[u8], start: usize) -> Option<usize> {
    let rest = &bytes[start..];
    // Search only from the start of a line, or many objects on one line would take quadratic time.
    let length =
        (start == 0 || bytes[start - 1] == b'\n').then(|| memchr::memchr(b'\n', rest))??;
    (length <= Limit::RECORD_BYTES && starts_record(&rest[length + 1..]) == Some(true))
        .then_some(start + length)
}

/// Whether text with this start is JSON, decided by the first line that can only be JSON or only
/// Kartu. Earlier lines may be a heading, a code fence or a damaged record. Returns `None` if there
/// is no such line yet.
pub(super) fn is_json(start: &[u8]) -> Option<bool> {
    let mut is_first = true;
    let mut rest = start.trim_ascii_start();
    while !rest.is_empty() {
        let line = memchr::memchr(b'\n', rest).map(|end| &rest[..end]);
        let mut marks = rest.iter().filter(|byte| !byte.is_ascii_whitespace());
        match (marks.next(), marks.next()) {
            (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'{')) => return Some(true),
            (Some(b'{'), _) | (Some(b'['), Some(b']')) if is_first => return Some(true),
            _ if is_game_line(line?.trim_ascii_end()) => return Some(false),
            _ => (rest, is_first) = (rest[line?.len()..].trim_ascii_start(), false),
        }
    }
    None
}

impl Inside {
    /// The value, which ends where `bytes` ends. Returns `None` if it is a code fence, or was
    /// already reported as oversized.
    fn piece(&self, bytes: &[u8]) -> Option<Piece> {
        (!self.is_oversized && !is_code_fence(&bytes[self.start..]))
            .then_some(Piece::Value(self.start..bytes.len()))
    }

    /// Advances `at`, and returns whether the value has ended.
    fn scan(&mut self, bytes: &[u8], at: &mut usize, is_last: bool) -> bool {
        while let Some(&byte) = bytes.get(*at) {
            if byte == b'\n' {
                match starts_record(&bytes[*at + 1..]) {
                    next if self.depth == 0 || next == Some(true) => return true,
                    None if !is_last => return false,
                    _ => self.in_string = false,
                }
            }
            *at += 1;
            match (self.in_string, byte) {
                _ if self.is_escaped => self.is_escaped = false,
                (true, b'\\') => self.is_escaped = true,
                (_, b'"') => self.in_string = !self.in_string,
                (false, b',' | b']') if self.depth == 0 && self.is_element => {
                    *at -= 1;
                    return true;
                }
                _ if self.depth == 0 => {}
                (false, b'{') => self.depth += 1,
                (false, b'}') if self.depth == 1 => return true,
                (false, b'}') => self.depth -= 1,
                _ => {}
            }
        }
        false
    }
}
