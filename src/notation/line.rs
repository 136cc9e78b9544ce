//! One line with its typography ironed out, and the way back to the bytes that were typed.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use crate::record::Span;

/// Marks that take no room and mean nothing: zero-width spaces, direction marks, a stray BOM.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The line that opens or closes a block of code in a chat or in Markdown.
pub(crate) fn is_code_fence(line: &[u8]) -> bool {
    line.trim_ascii().strip_prefix(b"```").is_some_and(|language| language.iter().all(u8::is_ascii_alphabetic))
}

/// What a character is read as; nothing for one that is passed over.
fn plain(character: char) -> Option<char> {
    Some(match character {
        '\u{fe0e}' | '\u{fe0f}' | '\u{200c}' | '\u{200d}' => return None,
        _ if is_invisible(character) => return None,
        _ if character.is_whitespace() => ' ',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0)?,
        '−' | '‐'..='—' => '-',
        '♤' => '♠',
        '♡' | '❤' => '♥',
        '♢' => '♦',
        '♧' => '♣',
        _ => character,
    })
}

/// A name or free text as it is kept: composed, trimmed, with ordinary spaces.
pub(crate) fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.trim().to_owned();
    }
    // A selector or a joiner at either end has nothing to belong to.
    let line = Line::new(text, 0);
    let text = &text[line.span(line.text.trim_end()).range()];
    let spaced = text.chars().filter(|&it| !is_invisible(it)).map(|it| if it.is_whitespace() { ' ' } else { it });
    spaced.nfc().collect::<String>().trim().to_owned()
}

/// The same for the text of `date` and `expect`, where `#` starts a comment and a full stop ends the line.
pub(crate) fn tidy_operand(text: &str) -> String {
    let line = Line::new(text, 0);
    tidy(&text[line.span(line.statement_text().trim_end_matches(['.', ' '])).range()])
}

/// Whether it could be the reason of an item of a score, such as `most_cards`.
pub(crate) fn is_reason(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

#[derive(Clone)]
pub(super) struct Line {
    /// In small ASCII letters, with single plain spaces and none at the start.
    pub text: String,
    /// For each byte of `text`, the character of the record that it came from.
    origins: Vec<Span>,
    end: u32,
}

impl Line {
    /// `typed` starts at `offset` in its record.
    pub fn new(typed: &str, offset: usize) -> Line {
        Line::read(typed, offset, plain)
    }

    /// The same, for a line whose zero-width spaces are all that parts its words.
    pub fn with_zero_width_spaces(typed: &str, offset: usize) -> Line {
        Line::read(typed, offset, |character| if character == '\u{200b}' { Some(' ') } else { plain(character) })
    }

    fn read(typed: &str, offset: usize, plain: impl Fn(char) -> Option<char>) -> Line {
        let (text, origins) = (String::with_capacity(typed.len()), Vec::with_capacity(typed.len()));
        let mut line = Line { text, origins, end: offset as u32 };
        if is_code_fence(typed.as_bytes()) {
            return line;
        }
        for (at, typed) in typed.char_indices() {
            let span = Span::new(offset + at, offset + at + typed.len_utf8());
            match if typed.is_ascii_graphic() { Some(typed) } else { plain(typed) } {
                Some(' ') if line.text.is_empty() || line.text.ends_with(' ') => {}
                Some('…') => line.text.push_str("..."),
                Some(character) => line.text.push(character.to_ascii_lowercase()),
                // An emoji selector belongs to the suit before it.
                None => line.origins.last_mut().into_iter().for_each(|last| last.end = span.end),
            }
            line.origins.resize(line.text.len(), span);
        }
        line
    }

    /// Where a slice of `text` is in it.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()).min(self.text.len());
        start..(start + part.len()).min(self.text.len())
    }

    /// The bytes that a slice of `text` was typed as.
    pub fn span(&self, part: &str) -> Span {
        let range = self.range_of(part);
        let end = range.end.checked_sub(1).map_or(self.end, |last| self.origins[last].end);
        Span { start: if range.is_empty() { end } else { self.origins[range.start].start }, end }
    }

    /// From the start of `from` up to the start of `rest`, without the spaces at either end.
    pub fn between(&self, from: &str, rest: &str) -> Span {
        self.span(self.text[self.range_of(from).start..self.range_of(rest).start].trim())
    }

    /// The line as if `word` had been typed at `span`.
    pub fn replacing(&self, span: Span, word: &str) -> Line {
        let word = Line::new(word, 0).text;
        let start = self.origins.partition_point(|origin| origin.start < span.start);
        let end = self.origins.partition_point(|origin| origin.start < span.end);
        let mut line = self.clone();
        line.text.replace_range(start..end, &word);
        line.origins.splice(start..end, std::iter::repeat_n(span, word.len()));
        line
    }
}
