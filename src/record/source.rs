use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A range of byte offsets in a record's own text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Span {
        Span {
            start: start as u32,
            end: end as u32,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn to(self, other: Span) -> Span {
        Span {
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: u64,
    /// The column, from 1, in characters.
    pub column: u64,
}

impl Location {
    pub(crate) const START: Location = Location { line: 1, column: 1 };

    /// The place that follows `text`, which is UTF-8 and starts here.
    pub(crate) fn after(self, text: &[u8]) -> Location {
        let characters =
            |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count() as u64;
        match memchr::memrchr(b'\n', text) {
            Some(last) => Location {
                line: self.line + memchr::memchr_iter(b'\n', text).count() as u64,
                column: 1 + characters(&text[last + 1..]),
            },
            None => Location {
                column: self.column + characters(text),
                ..self
            },
        }
    }
}

/// Where some text starts.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub file: Arc<str>,
    pub location: Location,
    /// The sheet's name, if the text comes from a workbook. Such text has a line for each row, and
    /// tabs between cells.
    pub sheet: Option<Arc<str>>,
}

impl Origin {
    pub fn start_of(file: &str) -> Origin {
        Origin {
            file: file.into(),
            location: Location::START,
            sheet: None,
        }
    }

    pub fn advance(&mut self, text: &[u8]) {
        self.location = self.location.after(text);
    }
}

/// The line and column are cached at intervals of this many bytes, so that finding a location never
/// scans a whole record.
const STRIDE: usize = 1024;

/// How a record is laid out in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Kartu,
    Json,
    /// Informal notes, with no `game` line.
    Notes,
    Chat,
    /// CSV, or a sheet of a workbook.
    Table,
}

impl Layout {
    /// Whether this is informal input (an *evening*), whose wording would be lost by rewriting it
    /// in the clean form.
    pub fn is_an_evening(self) -> bool {
        matches!(self, Layout::Notes | Layout::Chat | Layout::Table)
    }
}

/// The text of one record. Its lines end in LF or CRLF.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub origin: Origin,
    pub text: String,
    pub layout: Layout,
    /// Its bytes were not UTF-8, and were read in this code page.
    pub code_page: Option<&'static encoding_rs::Encoding>,
    strides: OnceLock<Vec<Location>>,
    /// The offset after each line break. It is cached because a JSON record may be one long line
    /// with many diagnostics on it.
    line_ends: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new(origin: Origin, text: &str, layout: Layout) -> Source {
        Source {
            origin,
            text: text.to_owned(),
            layout,
            code_page: None,
            strides: OnceLock::new(),
            line_ends: OnceLock::new(),
        }
    }

    pub fn is_json(&self) -> bool {
        self.layout == Layout::Json
    }

    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    pub fn location(&self, offset: u32) -> Location {
        let bytes = self.text.as_bytes();
        let offset = bytes.len().min(offset as usize);
        let known = match offset / STRIDE {
            0 => self.origin.location,
            stride => self.strides.get_or_init(|| {
                let advance = |at: &mut Location, chunk| {
                    *at = at.after(chunk);
                    Some(*at)
                };
                bytes
                    .chunks(STRIDE)
                    .scan(self.origin.location, advance)
                    .collect()
            })[stride - 1],
        };
        known.after(&bytes[offset / STRIDE * STRIDE..offset])
    }

    pub fn extent(&self, span: Span) -> Range<Location> {
        self.location(span.start)..self.location(span.end)
    }

    pub fn line(&self, span: Span) -> u64 {
        self.location(span.start).line
    }

    /// The sheet and the cell, such as `C3`, in which a span starts. Returns `None` outside a
    /// workbook.
    pub fn cell(&self, span: Span) -> Option<(&str, String)> {
        let sheet = self.origin.sheet.as_deref()?;
        let line = self.line_around(span);
        let before = self.slice(Span {
            end: span.start,
            ..line
        });
        let mut column = before.matches('\t').count() + 1;
        let mut letters = String::new();
        while column > 0 {
            letters.insert(0, char::from(b'A' + ((column - 1) % 26) as u8));
            column = (column - 1) / 26;
        }
        Some((sheet, format!("{letters}{}", self.line(span))))
    }

    /// The whole line in which a span starts, with its line break.
    pub fn line_around(&self, span: Span) -> Span {
        let find_ends = || {
            memchr::memchr_iter(b'\n', self.text.as_bytes())
                .map(|at| at as u32 + 1)
                .collect()
        };
        let ends = self.line_ends.get_or_init(find_ends);
        let line = ends.partition_point(|&end| end <= span.start);
        let start = line.checked_sub(1).map_or(0, |before| ends[before]);
        Span {
            start,
            end: ends.get(line).copied().unwrap_or(self.text.len() as u32),
        }
    }
}

/// Whether a terminal would obey the character, or reorder the text around it, instead of showing
/// it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
