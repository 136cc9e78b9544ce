//! The place that has been reached in a record's text, and what has been read up to it.

use super::boundary::lines;
use crate::game::GameKind;
use crate::notation::grammar::keyword_line;
use crate::notation::lexing::lexer::Line;
use crate::notation::lexing::typography::tidy_operand;
use crate::record::{Builder, Expectation, Flaw, FlawKind, Keyword, Limit, Remark, Span, Written};

/// A line without its break.
#[derive(Clone, Copy)]
pub(crate) struct Typed<'a> {
    pub text: &'a str,
    /// Its offset in the record, and that of the next line.
    pub start: usize,
    pub next: usize,
}

pub(crate) struct Cursor<'a> {
    /// From the record's start; later records may follow.
    pub text: &'a str,
    pub offset: usize,
    pub builder: Builder,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub fn peek_line(&self) -> Option<Typed<'a>> {
        let rest = self
            .text
            .get(self.offset..)
            .filter(|rest| !rest.is_empty())?;
        let (length, next) = memchr::memchr(b'\n', rest.as_bytes())
            .map_or((rest.len(), rest.len()), |end| (end, end + 1));
        Some(Typed {
            text: rest[..length].trim_end_matches('\r'),
            start: self.offset,
            next: self.offset + next,
        })
    }

    /// Returns `false`, and records a flaw, if the line or the record is too long, or the line has
    /// a zero byte.
    pub fn is_within_limits(&mut self, start: usize, typed: &str) -> bool {
        let (kind, span) = if let Some(at) = typed.find('\0') {
            (FlawKind::BadBytes, Span::new(start + at, start + at + 1))
        } else if let Some(limit) = passed_limit(start, typed) {
            (
                FlawKind::Limit(limit),
                Span::new(start, start + typed.floor_char_boundary(16)),
            )
        } else {
            return true;
        };
        self.builder.flaw(Flaw::new(kind, span));
        false
    }

    /// Keeps the line if it is an `expect` of one word, which can be read without knowing the
    /// players. Returns whether it was.
    pub fn keep_expectation(&mut self, typed: Typed<'_>) -> bool {
        let line = Line::new(
            &typed.text[..typed.text.floor_char_boundary(Limit::LINE_BYTES)],
            typed.start,
            GameKind::Casino,
        );
        match keyword_line(&line) {
            Some((keyword, code))
                if keyword.says == Keyword::Expect && !code.text().contains(' ') =>
            {
                let code = Expectation::Code(tidy_operand(&self.text[code.span().range()]));
                self.builder
                    .push(keyword.saying(Remark::Expect(code).into()));
                true
            }
            _ => false,
        }
    }

    /// Keeps the line's comment, if it has one.
    #[inline]
    pub fn keep_comment(&mut self, line: &Line<'_>, typed: Typed<'_>, is_joined: bool) {
        let Some(&hash) = line.tokens.get(line.before_comment) else {
            return;
        };
        let hash = line.normalized.span(line.text_of(hash));
        let end = typed.start + typed.text.len();
        let comment = Remark::Comment {
            text: self.text[hash.end as usize..end].trim_end().to_owned(),
            stands_apart: lines(&self.text[typed.next..])
                .next()
                .is_none_or(|(_, next)| next.trim().is_empty()),
        };
        self.builder.push(Written {
            is_joined,
            ..Written::new(comment.into(), hash.to(Span::new(end, end)))
        });
    }
}

#[inline]
pub(crate) fn passed_limit(start: usize, typed: &str) -> Option<Limit> {
    if typed.len() > Limit::LINE_BYTES {
        return Some(Limit::Line);
    }
    (start + typed.len() > Limit::RECORD_BYTES).then_some(Limit::Record)
}
