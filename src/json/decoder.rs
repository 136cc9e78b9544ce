//! What is known while one JSON record is read, and how its strings and numbers are checked.

use super::wire::{Text, Whole};
use crate::game::GameKind;
use crate::notation::{Roster, nearest};
use crate::record::{Builder, Fix, Flaw, FlawKind, Layout, Limit, Origin, Record, Source, Span};
use crate::rules::MAX_NUMBER;

pub(super) struct Decoder<'a> {
    text: &'a str,
    pub game: GameKind,
    pub roster: Roster,
    /// The span of the latest keyword, where errors with no span of their own are reported.
    pub last: Span,
    pub builder: Builder,
}

impl Decoder<'_> {
    pub fn new(text: &str) -> Decoder<'_> {
        Decoder {
            text,
            game: GameKind::Casino,
            roster: Roster::default(),
            last: Span::default(),
            builder: Builder::default(),
        }
    }

    pub fn finish(mut self, text: &str, origin: &Origin) -> (Record, usize) {
        self.builder.players = self.roster.names;
        (
            self.builder
                .finish(Source::new(origin.clone(), text, Layout::Json)),
            text.len(),
        )
    }

    pub fn span_of(&self, part: &str) -> Option<Span> {
        let start = part
            .as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())?;
        (start + part.len() <= self.text.len()).then(|| Span::new(start, start + part.len()))
    }

    /// The span of a string, including its quotes.
    pub fn span(&self, text: &Text<'_>) -> Span {
        self.span_of(text.written).unwrap_or(self.last)
    }

    /// Returns the string if it could fit on one line of Kartu, and a flaw otherwise.
    pub fn one_line<'t>(&self, text: &'t Text<'_>) -> Result<&'t str, Flaw> {
        if text.value.contains(['\n', '\r']) {
            return Err(Flaw::new(FlawKind::LineBreak, self.span(text)));
        }
        if text.value.contains('\0') {
            return Err(Flaw::new(FlawKind::BadBytes, self.span(text)));
        }
        if text.value.len() > Limit::LINE_BYTES {
            return Err(Flaw::new(FlawKind::Limit(Limit::Line), self.span(text)));
        }
        Ok(&text.value)
    }

    pub fn number(&self, Whole(number): Whole, span: Span) -> Result<i32, Flaw> {
        let is_in_range = (-MAX_NUMBER..=MAX_NUMBER).contains(&number);
        if is_in_range {
            Ok(number as i32)
        } else {
            Err(Flaw::new(FlawKind::Limit(Limit::Number), span))
        }
    }

    pub fn with_hint<'c>(
        &self,
        kind: FlawKind,
        text: &Text<'_>,
        candidates: impl Iterator<Item = &'c str>,
    ) -> Flaw {
        let span = self.span(text);
        let fix = nearest(&text.value, candidates).map(|word| Fix {
            span,
            replacement: word.to_owned(),
            is_certain: false,
        });
        Flaw {
            fix,
            ..Flaw::new(kind, span)
        }
    }
}
