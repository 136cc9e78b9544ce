//! A document's text, and conversions to LSP positions, which count from 0 in UTF-16 code units.

use lsp_types::{Position, Range};

use crate::record::{self, Source, Span};

pub(super) const BOM: char = '\u{feff}';

pub(super) struct DocumentText {
    content: String,
    line_starts: Vec<usize>,
    /// For each line, how many characters come before it and how many it has without its break.
    line_characters: Vec<(usize, usize)>,
    /// The character indices of the characters that take two UTF-16 units. A position can then be
    /// converted by binary search, without scanning its line.
    wide_characters: Vec<usize>,
}

pub(super) fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

impl DocumentText {
    pub fn new(content: String) -> DocumentText {
        let bytes = content.as_bytes();
        let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes)
            .filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        let line_starts = std::iter::once(0).chain(breaks.map(|at| at + 1)).collect();
        let is_wide = |(_, character): &(usize, char)| character.len_utf16() == 2;
        let wide_characters = content
            .chars()
            .enumerate()
            .filter(is_wide)
            .map(|(at, _)| at)
            .collect();
        let mut text = DocumentText {
            content,
            line_starts,
            line_characters: Vec::new(),
            wide_characters,
        };
        let mut before = 0;
        for line in 0..text.line_starts.len() as u32 {
            let length = text.line(line).chars().count();
            let line_break =
                text.line_start(line + 1) - text.line_start(line) - text.line(line).len();
            text.line_characters.push((before, length));
            before += length + line_break;
        }
        text
    }

    pub fn as_str(&self) -> &str {
        &self.content
    }

    pub fn line_start(&self, line: u32) -> usize {
        self.line_starts
            .get(line as usize)
            .copied()
            .unwrap_or(self.content.len())
    }

    /// A line without its line break. It is empty past the end of the text.
    pub fn line(&self, line: u32) -> &str {
        self.content[self.line_start(line)..self.line_start(line.saturating_add(1))]
            .trim_end_matches(['\n', '\r'])
    }

    pub fn line_end(&self, line: u32) -> Position {
        Position::new(line, utf16_length(self.line(line)))
    }

    pub fn end(&self) -> Position {
        self.line_end(self.line_starts.len() as u32 - 1)
    }

    /// A line's text up to a position. A position inside a character is rounded down, and one past
    /// the end of the line is clamped.
    pub fn line_before(&self, position: Position) -> &str {
        let line = self.line(position.line);
        let mut units = 0;
        let beyond = line.char_indices().find(|(_, character)| {
            units += character.len_utf16() as u32;
            units > position.character
        });
        beyond.map_or(line, |(at, _)| &line[..at])
    }

    pub fn offset(&self, position: Position) -> usize {
        self.line_start(position.line) + self.line_before(position).len()
    }

    pub fn range(&self, source: &Source, span: Span) -> Range {
        Range::new(
            self.position(source.location(span.start)),
            self.position(source.location(span.end)),
        )
    }

    /// Converts a record's location, which counts characters from 1 and skips a byte order mark.
    fn position(&self, place: record::Location) -> Position {
        let line = (place.line - 1) as u32;
        let mark = usize::from(line == 0 && self.content.starts_with(BOM));
        let Some(&(start, length)) = self.line_characters.get(line as usize) else {
            return self.end();
        };
        let characters = length.min(place.column as usize - 1 + mark);
        let wide_before = |character: usize| {
            self.wide_characters
                .partition_point(|&wide| wide < character)
        };
        Position::new(
            line,
            (characters + wide_before(start + characters) - wide_before(start)) as u32,
        )
    }
}
