//! Reads JSON Lines so that each line gets one response, however broken it is. JSON that spans
//! several lines is accepted too, so heuristics first decide whether a line stands alone.

use serde::de::IgnoredAny;

use super::supply::Supply;
use crate::notation::is_code_fence;
use crate::record::Limit;

/// A line that starts with `{` and one of these is a new record, whatever the line before it left
/// open.
const RECORD_KEYS: [&str; 11] = [
    "version", "game", "players", "title", "place", "date", "tags", "rules", "start", "notes",
    "rounds",
];
/// The keys that an object nested in a record may start with.
const INNER_KEYS: [&str; 8] = [
    "kind", "events", "type", "player", "card", "cards", "points", "key",
];
/// How many bytes of a line are enough to classify it.
const LINE_START: usize = 32;

/// What to do with the line that comes next.
pub(super) enum NextLine {
    /// The line stands alone and gets one response. The number is its length.
    Alone(usize),
    /// A Markdown code fence, of this length, which is skipped.
    Fence(usize),
    /// It starts or holds JSON that must be cut by its brackets.
    Bracketed,
    /// More input must come first.
    Undecided,
}

/// What the stream's earlier lines have been.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum JsonLines {
    #[default]
    NotBegun,
    EachAlone,
    /// The stream has had a code fence or a multi-line value, so a pause does not end a value.
    Document,
}

impl JsonLines {
    /// Classifies the next line. `rest` starts at its first byte that is not whitespace.
    pub fn next_line(&mut self, rest: &[u8], supply: Supply) -> NextLine {
        let length = match memchr::memchr(b'\n', rest) {
            Some(length) => length,
            None if supply == Supply::Ended || rest.len() > Limit::RECORD_BYTES => rest.len(),
            None if rest.ends_with(b"}") && !is_unfinished(rest) => return NextLine::Bracketed,
            None if supply == Supply::Paused && opens_array_of_records(rest) => {
                return NextLine::Bracketed;
            }
            None => return NextLine::Undecided,
        };
        let line = rest[..length].trim_ascii_end();
        let after = &rest[length..];
        if length > Limit::RECORD_BYTES || is_array_of_records(line) {
            return NextLine::Bracketed;
        }
        if is_code_fence(line) && *self != JsonLines::EachAlone {
            *self = JsonLines::Document;
            return NextLine::Fence(length);
        }
        match self.goes_on(line, after, supply) {
            None => NextLine::Undecided,
            Some(true) => {
                *self = JsonLines::Document;
                NextLine::Bracketed
            }
            Some(false) => {
                if *self == JsonLines::NotBegun {
                    *self = JsonLines::EachAlone;
                }
                NextLine::Alone(length)
            }
        }
    }

    /// Whether the value that starts on `line` continues in the lines `after` it. Returns `None` if
    /// more input is needed to tell.
    fn goes_on(self, line: &[u8], after: &[u8], supply: Supply) -> Option<bool> {
        if !matches!(line, [b'{' | b'[', ..]) {
            return Some(false);
        }
        let next = after.trim_ascii_start();
        if self == JsonLines::EachAlone && line[0] == b'[' && starts_record(next) == Some(true) {
            let may_open_an_array = line == b"[" || opens_array_of_records(line);
            return if may_open_an_array {
                starts_with_element(next, supply)
            } else {
                Some(false)
            };
        }
        if next.len() >= LINE_START || next.contains(&b'\n') || supply == Supply::Ended {
            let is_indented = matches!(after[..after.len() - next.len()], [.., b' ' | b'\t']);
            return Some(may_continue(line, next, is_indented) && !is_valid(line));
        }
        if !is_unfinished(line) {
            return Some(false);
        }
        let is_document = match self {
            JsonLines::NotBegun => line == b"[" || opens_array_of_records(line),
            JsonLines::EachAlone => false,
            JsonLines::Document => true,
        };
        let is_awaited = supply == Supply::Paused && next.is_empty() && !is_document;
        is_awaited.then_some(false)
    }
}

/// Whether the record on the first line of `text` is an array element, that is, followed by `,` or
/// `]`. Returns `None` if more input is needed to tell.
fn starts_with_element(text: &[u8], supply: Supply) -> Option<bool> {
    let (line, after) = text.split_at(memchr::memchr(b'\n', text).unwrap_or(text.len()));
    match (
        line.trim_ascii_end().last(),
        after.trim_ascii_start().first(),
    ) {
        (_, None) if supply == Supply::Flowing && text.len() <= Limit::RECORD_BYTES => None,
        (Some(b'}'), next) => Some(matches!(next, Some(b',' | b']'))),
        _ => Some(true),
    }
}

fn is_valid(json: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(json).is_ok()
}

fn is_unfinished(json: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(json).is_err_and(|error| error.is_eof())
}

/// Whether a line is an unclosed array of whole records, such as `[{"version":1, …},`.
fn opens_array_of_records(line: &[u8]) -> bool {
    is_array_of_records(&[line.strip_suffix(b",").unwrap_or(line), b"]"].concat())
}

fn is_array_of_records(line: &[u8]) -> bool {
    line.starts_with(b"[") && memchr::memmem::find(line, b"\"game\"").is_some() && is_valid(line)
}

/// Whether `next` looks like more of the value that `line` starts, and not like a line of its own.
fn may_continue(line: &[u8], next: &[u8], is_indented: bool) -> bool {
    match next {
        [b'{', ..] if line.starts_with(b"[") => true,
        [b'{', ..] if starts_record(next) == Some(true) => false,
        [b'{', b'\r' | b'\n', ..] | [b'}' | b']' | b',', ..] => true,
        [b'{', ..] => is_indented || starts_object_with(next, &INNER_KEYS) == Some(true),
        [b'"', key @ ..] => {
            is_indented
                || key
                    .splitn(2, |&it| it == b'"')
                    .nth(1)
                    .is_some_and(starts_with_colon)
        }
        _ => is_indented && !next.is_empty(),
    }
}

fn starts_with_colon(text: &[u8]) -> bool {
    text.trim_ascii_start().starts_with(b":")
}

/// Whether a line starts a record. Returns `None` if too little of it has arrived to tell.
pub(super) fn starts_record(line: &[u8]) -> Option<bool> {
    starts_object_with(line, &RECORD_KEYS)
}

fn starts_object_with(line: &[u8], keys: &[&str]) -> Option<bool> {
    let key = match line {
        [b'{', b'"', key @ ..] | [b'{', b' ', b'"', key @ ..] => key,
        [] | [b'{'] | [b'{', b' '] => return None,
        _ => return Some(false),
    };
    let keys = || keys.iter().map(|known| known.as_bytes());
    let is_known = keys().any(|known| {
        key.strip_prefix(known)
            .is_some_and(|rest| rest.starts_with(b"\""))
    });
    (is_known || !keys().any(|known| known.starts_with(key))).then_some(is_known)
}
