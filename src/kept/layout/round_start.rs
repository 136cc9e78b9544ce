//! Which round, and which kind of block, a line of points belongs to.

use super::book::Heading;
use super::reader::{Block, Reader};
use crate::kept::tokens::{Token, has_word};
use crate::kept::words::Word;
use crate::record::Span;

impl Reader<'_> {
    pub(super) fn number_the_round(&mut self, number: Option<(i32, Span)>) {
        if let Some((number, span)) = number {
            self.block = None;
            self.book.heading = Some(Heading {
                number: Some(number),
                span,
                is_weak: false,
                joker: self.book.heading.and_then(|it| it.joker),
            });
        }
    }

    /// The kind of numbers on a line, from `head` (the words before its first name or number) or
    /// else from an earlier label. Returns `None` for ordinary points.
    pub(super) fn block_of(&self, head: &[Token], has_a_heading: bool) -> Option<Block> {
        let has = |word| has_word(head, word);
        match () {
            _ if has(Word::Start) && self.book.last_written().is_none() => Some(Block::Start),
            _ if has(Word::Total) || has(Word::Running) => Some(Block::Totals),
            _ if head
                .iter()
                .any(|it| matches!(&*it.text, "setelah" | "after" | "posisi")) =>
            {
                Some(Block::Totals)
            }
            _ if has(Word::NoPoints) || has(Word::KnockedOut) => Some(Block::NoPoints),
            _ if has_a_heading || has(Word::Points) => None,
            _ => self.block,
        }
    }
}
