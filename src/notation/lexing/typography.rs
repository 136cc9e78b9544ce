//! Normalizes a line's typography (spaces, dashes, full-width characters, suit symbols), and maps
//! positions back to the bytes that were typed.

use std::borrow::Cow;
use std::ops::Range;

use crate::normal_form::composed;

use crate::record::Span;

/// Marks that take no room and mean nothing: zero-width spaces, direction marks, a stray BOM.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The line that opens or closes a block of code in a chat or in Markdown.
pub(crate) fn is_code_fence(line: &[u8]) -> bool {
    line.trim_ascii()
        .strip_prefix(b"```")
        .is_some_and(|language| language.iter().all(u8::is_ascii_alphabetic))
}

/// The plain character that this one is read as. Returns `None` for one that is ignored.
pub(crate) fn plain(character: char) -> Option<char> {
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

/// Cleans a name or free text for storage: Unicode NFC, trimmed, and with ordinary spaces.
pub(crate) fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.trim().to_owned();
    }
    // Drop any variation selector or joiner that has no character before it to attach to.
    let normalized = Normalized::new(text, 0);
    let text = &text[normalized.span(normalized.text.trim_end()).range()];
    let spaced = text
        .chars()
        .filter(|&it| !is_invisible(it))
        .map(|it| if it.is_whitespace() { ' ' } else { it });
    composed(spaced.collect()).trim().to_owned()
}

/// Like [`tidy`], for the text of `date` and `expect`. It also drops a `#` comment and a final full
/// stop.
pub(crate) fn tidy_operand(text: &str) -> String {
    let normalized = Normalized::new(text, 0);
    let before_comment = normalized.text.split('#').next().unwrap_or_default();
    tidy(
        &text[normalized
            .span(before_comment.trim_end_matches(['.', ' ']))
            .range()],
    )
}

/// The form in which names are compared.
pub(crate) fn key(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return name.to_ascii_lowercase();
    }
    let normalized = Normalized::new(name, 0).text;
    let name = normalized.trim_end();
    if name.is_ascii() {
        name.to_owned()
    } else {
        composed(name.to_lowercase())
    }
}

/// A line in plain characters, with single spaces and none at the start.
#[derive(Clone)]
pub(crate) struct Normalized<'a> {
    pub text: Cow<'a, str>,
    /// For each byte of `text`, the character of the record that it came from. Empty if `text` is
    /// as it was typed.
    origins: Vec<Span>,
    /// Where the line starts in its record.
    offset: u32,
}

impl<'a> Normalized<'a> {
    /// Wraps a line without normalizing it, so it keeps its letter case.
    pub fn as_typed(typed: &'a str, offset: usize) -> Normalized<'a> {
        Normalized {
            text: typed.into(),
            origins: Vec::new(),
            offset: offset as u32,
        }
    }

    /// Normalizes a line, and makes its ASCII letters lower case. `typed` starts at `offset` in its
    /// record.
    pub fn new(typed: &str, offset: usize) -> Normalized<'a> {
        Normalized::read(typed, offset, plain)
    }

    /// Like [`Normalized::new`], but reads zero-width spaces as spaces, for a line that has nothing
    /// else between its words.
    pub fn with_zero_width_spaces(typed: &str, offset: usize) -> Normalized<'a> {
        Normalized::read(typed, offset, |character| {
            if character == '\u{200b}' {
                Some(' ')
            } else {
                plain(character)
            }
        })
    }

    fn read(typed: &str, offset: usize, plain: impl Fn(char) -> Option<char>) -> Normalized<'a> {
        let typed = if is_code_fence(typed.as_bytes()) {
            ""
        } else {
            typed
        };
        let mut text = String::with_capacity(typed.len());
        let mut origins = Vec::<Span>::with_capacity(typed.len());
        for (at, typed) in typed.char_indices() {
            let span = Span::new(offset + at, offset + at + typed.len_utf8());
            if typed.is_ascii_graphic() {
                text.push(typed.to_ascii_lowercase());
                origins.push(span);
                continue;
            }
            match plain(typed) {
                Some(' ') if text.is_empty() || text.ends_with(' ') => {}
                Some('…') => text.push_str("..."),
                Some(character) => text.push(character.to_ascii_lowercase()),
                // An emoji selector belongs to the suit before it.
                None => origins
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.end = span.end),
            }
            origins.resize(text.len(), span);
        }
        Normalized {
            text: text.into(),
            origins,
            offset: offset as u32,
        }
    }

    pub fn is_as_typed(&self) -> bool {
        matches!(self.text, Cow::Borrowed(_))
    }

    /// The byte range of `part`, which must be a slice of `self.text`.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part
            .as_ptr()
            .addr()
            .saturating_sub(self.text.as_ptr().addr())
            .min(self.text.len());
        start..(start + part.len()).min(self.text.len())
    }

    /// Where `part`, a slice of `self.text`, was typed in the record.
    pub fn span(&self, part: &str) -> Span {
        self.span_of(self.range_of(part))
    }

    #[inline]
    pub fn span_of(&self, range: Range<usize>) -> Span {
        if self.origins.is_empty() {
            return Span {
                start: self.offset + range.start as u32,
                end: self.offset + range.end as u32,
            };
        }
        let end = range
            .end
            .checked_sub(1)
            .map_or(self.offset, |last| self.origins[last].end);
        Span {
            start: if range.is_empty() {
                end
            } else {
                self.origins[range.start].start
            },
            end,
        }
    }

    /// The line as if `word` had been typed at `span`.
    pub fn replacing(&self, span: Span, word: &str) -> Normalized<'a> {
        let mut line = if self.is_as_typed() {
            Normalized::new(&self.text, self.offset as usize)
        } else {
            self.clone()
        };
        let word = Normalized::new(word, 0).text;
        let start = line
            .origins
            .partition_point(|origin| origin.start < span.start);
        let end = line
            .origins
            .partition_point(|origin| origin.start < span.end);
        // A word that is left out takes the space before it along.
        let start = start - usize::from(word.is_empty() && line.text[..start].ends_with(' '));
        line.text.to_mut().replace_range(start..end, &word);
        line.origins
            .splice(start..end, std::iter::repeat_n(span, word.len()));
        line
    }
}
