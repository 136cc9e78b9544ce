//! Finding the objects in a stream of JSON: an array of them, one a line, or one after another.

use super::block::Piece;
use crate::record::{Expected, FlawKind, Limit};

/// A line that starts so is a new record, whatever the line before it left open.
const RECORD_STARTS: [&[u8]; 2] = [b"{\"version\"", b"{\"game\""];

#[derive(Clone, Copy, Default, PartialEq)]
enum Outside {
    #[default]
    Top,
    ArrayStart,
    AfterValue,
    AfterComma,
}

/// Progress through one value.
#[derive(Default)]
struct Inside {
    start: usize,
    /// 0 for text that is no object, which ends with its line.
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
}

impl JsonCut {
    /// The pieces that are complete, and how many bytes the caller must cut off with them.
    pub fn pieces(&mut self, bytes: &[u8], is_last: bool) -> (Vec<Piece>, usize) {
        let mut pieces = Vec::new();
        while self.at < bytes.len() {
            let Some(mut inside) = self.inside.take() else {
                self.step_outside(bytes, &mut pieces);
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
            pieces.extend((!inside.is_oversized).then_some(Piece::Value(inside.start..self.at)));
        }
        self.has_seen_any |= !pieces.is_empty();
        if is_last {
            pieces.extend(match self.inside.take() {
                Some(inside) => (!inside.is_oversized).then_some(Piece::Value(inside.start..bytes.len())),
                None if self.outside != Outside::Top => {
                    Some(Piece::Fault(bytes.len(), FlawKind::Expected(Expected::ArrayEnd)))
                }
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
            None => self.at,
        };
        self.at -= cut;
        (pieces, cut)
    }

    fn step_outside(&mut self, bytes: &[u8], pieces: &mut Vec<Piece>) {
        let (start, byte) = (self.at, bytes[self.at]);
        self.at += 1;
        match (self.outside, byte) {
            (_, b' ' | b'\t' | b'\r' | b'\n') => {}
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
                self.outside = if outside == Outside::Top { outside } else { Outside::AfterValue };
                self.inside = Some(Inside { start, depth: usize::from(byte == b'{'), ..Inside::default() });
            }
        }
    }
}

/// The end of a line of JSON Lines, found without looking inside it.
fn whole_line(bytes: &[u8], start: usize) -> Option<usize> {
    let rest = &bytes[start..];
    // Only the start of a line is worth a search, or many objects on one line would each search it all.
    let length = (start == 0 || bytes[start - 1] == b'\n').then(|| memchr::memchr(b'\n', rest))??;
    (length <= Limit::RECORD_BYTES && starts_record(&rest[length + 1..])).then_some(start + length)
}

fn starts_record(line: &[u8]) -> bool {
    RECORD_STARTS.iter().any(|start| line.starts_with(start))
}

impl Inside {
    /// Moves `at` on, and says whether the value ended there.
    fn scan(&mut self, bytes: &[u8], at: &mut usize, is_last: bool) -> bool {
        while let Some(&byte) = bytes.get(*at) {
            if byte == b'\n' {
                let next = &bytes[*at + 1..];
                if self.depth == 0 || starts_record(next) {
                    return true;
                }
                if !is_last && RECORD_STARTS.iter().any(|start| start.starts_with(next)) {
                    return false;
                }
                self.in_string = false;
            }
            *at += 1;
            match (self.in_string, byte) {
                _ if self.depth == 0 => {}
                _ if self.is_escaped => self.is_escaped = false,
                (true, b'\\') => self.is_escaped = true,
                (_, b'"') => self.in_string = !self.in_string,
                (false, b'{') => self.depth += 1,
                (false, b'}') if self.depth == 1 => return true,
                (false, b'}') => self.depth -= 1,
                _ => {}
            }
        }
        false
    }
}
