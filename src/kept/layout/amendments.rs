//! Words that put a round in doubt without giving the right numbers: `batal` (cancelled), `kebalik`
//! (swapped), `Dedi minus` (Dedi's points should be negative).

use super::reader::{Reader, Use};
use crate::kept::page::Line;
use crate::kept::tokens::{Kind, Token, count_unknown, has_word, is_a_question};
use crate::kept::words::Word;
use crate::record::{Doubt, FlawKind, Span};

/// A correction within this many bytes (a message or two) is taken to resolve an amendment.
const NEAR: u32 = 160;

impl Reader<'_> {
    /// Records an amendment word if it is on a line with data, or on a short line soon after one.
    pub(super) fn note_amendment(&mut self, line: &Line, used: Use) {
        let tokens = &line.tokens;
        let is_close =
            self.lines_since_data < 2 && count_unknown(tokens) < 4 && !is_a_question(tokens);
        if used != Use::Data && !is_close {
            return;
        }
        let Some(at) = self.book.last_written() else {
            return;
        };
        if let Some(word) = (0..tokens.len()).find(|&it| self.amends(tokens, it, used)) {
            self.amendments.push((at, tokens[word].span));
        }
        let follows_a_correction = self.is_near_a_correction(line.span) && !self.evening.has_hands;
        if let Some(word) = tokens
            .iter()
            .find(|it| it.is(Word::NoMeld) && it.text.ends_with(" jadi"))
            && follows_a_correction
        {
            self.book.doubt(at, Doubt::Amended, word.span, None);
        }
    }

    fn amends(&self, tokens: &[Token], at: usize, used: Use) -> bool {
        let token = &tokens[at];
        let last = tokens[..at].last();
        let is_data = used == Use::Data;
        let has_points = !self.evening.has_hands
            && !self
                .book
                .rounds
                .iter()
                .rev()
                .take(1)
                .any(|it| it.has_counts());
        match token.kind {
            Kind::Word(Word::Amendment) => true,
            // WhatsApp shows `~text~` as struck out.
            Kind::Mark(b'~') => is_data && at == 0,
            _ if !has_points => false,
            Kind::Word(Word::FaceDown) => matches!(&*token.text, "kebalik" | "terbalik"),
            Kind::Times(_) => {
                is_data && at + 1 == tokens.len() && last.and_then(Token::number).is_some()
            }
            Kind::Word(Word::Minus) => {
                !is_data
                    && self.is_a_chat()
                    && last
                        .and_then(Token::seat)
                        .is_some_and(|it| self.has_plus_points(it))
            }
            Kind::Unknown => {
                matches!(&*token.text, "lupa" | "forgot") && has_word(tokens, Word::Sweeps)
            }
            _ => false,
        }
    }

    fn has_plus_points(&self, seat: usize) -> bool {
        let last = self
            .book
            .last_written()
            .and_then(|at| self.book.rounds[at].points()[seat]);
        last > Some(0)
    }

    fn is_near_a_correction(&self, span: Span) -> bool {
        let mut corrections = self
            .book
            .flaws
            .iter()
            .filter(|it| matches!(it.kind, FlawKind::Corrected(..)));
        corrections.any(|it| it.span.start.abs_diff(span.start) < NEAR)
    }

    /// Reports an error for each amendment that has no correction near it.
    pub(super) fn settle_amendments(&mut self) {
        for (at, span) in std::mem::take(&mut self.amendments) {
            if !self.book.is_full() && !self.is_near_a_correction(span) {
                self.book.doubt(at, Doubt::Amended, span, None);
            }
        }
    }
}
