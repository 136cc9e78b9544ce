//! Handles the words among a hand's cards, such as `sisa` (loose cards), `tris` (three of a kind)
//! and `nutup` (closes).

use super::held::{Gap, Lead, SHORTEST_MELD};
use super::state::{Scan, after_fillers, how_many, plural, starts_with};
use crate::kept::phrases::basics::{Input, skip};
use crate::kept::phrases::cards::{is_cards, rank_in};
use crate::kept::tokens::{Kind, Token, span_of};
use crate::kept::words::Word;
use crate::record::Face;

impl Scan {
    pub(super) fn word<'a>(&mut self, word: Word, token: &Token, rest: Input<'a>) -> Input<'a> {
        let next = after_fillers(skip(rest, |it| it.is_mark(b":")));
        match word {
            Word::Meld
                if token.text == "jadi"
                    && self.is_after_a_card
                    && self.last_is_a_joker()
                    && is_one_card(next) =>
            {
                return self.skip_one_card(next);
            }
            // A meld word with no cards after it is not a label, so it changes nothing.
            Word::Meld
                if !starts_with(skip(next, Token::is_idle), |it| {
                    is_cards(it)
                        || it.is_a_suit()
                        || matches!(it.kind, Kind::Word(Word::OfAKind(_)))
                }) => {}
            Word::Meld => self.label(false),
            Word::Loose | Word::NoMeld if self.is_after_a_card && starts_with_no_card(next) => {
                let are_loose = word == Word::Loose || !self.hand.has_loose_cards();
                for card in self.last_group() {
                    card.is_loose |= are_loose;
                }
            }
            Word::Loose
                if starts_with(next, |it| {
                    it.is(Word::Not) || it.is(Word::NoMeld) || it.number() == Some(0)
                }) =>
            {
                return &next[1..];
            }
            Word::Loose | Word::NoMeld => self.label(true),
            // A tick stands before melds, and a cross before loose cards.
            Word::Yes | Word::Not if !token.text.is_ascii() && starts_with(next, is_cards) => {
                self.label(word == Word::Not)
            }
            Word::Burnt => return self.burnt(rest),
            Word::OfAKind(count) => return self.of_a_kind(count.into(), next),
            Word::Not
                if starts_with(next, |it| {
                    it.is(Word::Joker) || it.is(Word::Loose) || it.is(Word::With)
                }) =>
            {
                return skip(&next[1..], |it| it.is(Word::Joker));
            }
            Word::With if self.lead == Lead::None && starts_with(next, |it| it.is(Word::Joker)) => {
                return self.with_a_joker(next);
            }
            Word::With if self.has_a_close && self.lead != Lead::FaceDown => {
                self.lead_with(Lead::CloseWith)
            }
            Word::StandsFor => return self.skip_one_card(rest),
            Word::Close | Word::FaceDown => self.close(word, next),
            Word::Fed | Word::Ceki | Word::Called | Word::ThrewJoker => {
                self.lead_with(Lead::Remark);
                return skip(rest, |it| {
                    it.number().is_some_and(|it| it < 0) || matches!(it.kind, Kind::Times(_))
                });
            }
            Word::Move => {
                self.part(Gap::Break);
                self.is_in_a_move = true;
            }
            Word::Until if self.is_after_a_card => self.gap = Gap::Dash,
            Word::And | Word::Plus => self.part(Gap::Plus),
            Word::Points if starts_with(next, |it| it.number().is_some()) => {
                self.hand.points = next[0].number().zip(Some(next[0].span));
                return &next[1..];
            }
            _ => {}
        }
        rest
    }

    fn close(&mut self, word: Word, next: Input<'_>) {
        // The word may follow its card: `9 wajik ditelungkup` (9 of diamonds, face down).
        let stands_alone = self.is_after_a_card && self.last_group().len() == 1;
        if let Some(last) = self.hand.held.last_mut()
            && stands_alone
            && word == Word::FaceDown
            && !starts_with(next, is_cards)
        {
            last.lead = Lead::FaceDown;
            return self.part(Gap::Break);
        }
        self.has_a_close = true;
        self.hand.is_in_loose = false;
        self.lead_with(if word == Word::FaceDown {
            Lead::FaceDown
        } else {
            Lead::Close
        });
    }

    /// Handles `pakai joker` (with a joker). In `3 4 hati pakai joker` it adds a third card. After
    /// a complete meld it only points out a joker that is already listed.
    fn with_a_joker<'a>(&mut self, joker: Input<'a>) -> Input<'a> {
        if self.gap < Gap::Comma && self.last_group().len() < SHORTEST_MELD {
            return joker;
        }
        if !self.hand.held.iter().any(|it| it.is_a_joker(self.joker)) {
            self.hand.stray = Some(joker[0].span);
        }
        &joker[1..]
    }

    /// Handles `hangus` (burnt), as a label in `hangus: joker` or with a count in
    /// `joker hangus dua`.
    pub(super) fn burnt<'a>(&mut self, rest: Input<'a>) -> Input<'a> {
        match after_fillers(rest) {
            [count, after @ ..]
                if let Some(count) = how_many(count)
                    && !starts_with(after, is_cards) =>
            {
                self.hand.burnt = Some((count, span_of(&rest[..1])));
                after
            }
            [penalty, after @ ..] if penalty.number().is_some_and(|it| it < 0) => after,
            _ => {
                self.label(true);
                rest
            }
        }
    }

    /// Handles `tris 9` (three nines) by adding the cards, unless they follow, as in `tris 9 9 9`.
    fn of_a_kind<'a>(&mut self, count: usize, next: Input<'a>) -> Input<'a> {
        if count >= SHORTEST_MELD {
            self.label(false);
        }
        let Some((first, rest)) = next.split_first() else {
            return next;
        };
        let after = skip(rest, |it| it.is_mark(b"-.") && !it.is_spaced);
        let is_spelt_out = starts_with(after, |it| it.kind == first.kind || it.is_a_suit())
            || starts_with(skip(after, |it| it.is_mark(b",")), |it| {
                it.kind == first.kind
            });
        match rank_in(first).or_else(|| plural(first)) {
            Some(rank) if !is_spelt_out => {
                // `tris 9 + joker` could be three cards or four, so report it.
                let next = skip(rest, |it| it.is_mark(b"+(") || it.is(Word::With));
                if count >= SHORTEST_MELD && starts_with(next, |it| it.is(Word::Joker)) {
                    self.hand.stray = Some(first.span.to(next[0].span));
                }
                (0..count).for_each(|_| self.push(Face::Rank(rank), first.span));
                self.part(Gap::Break);
                rest
            }
            _ => next,
        }
    }
}

fn is_one_card(input: Input<'_>) -> bool {
    let Some((card, rest)) = input.split_first() else {
        return false;
    };
    let next = skip(rest, |it| it.is_a_suit() || it.is_mark(b"-"));
    rank_in(card).is_some() && !starts_with(next, is_cards)
}

/// Whether a label has no cards after it, in which case it describes the cards before it.
fn starts_with_no_card(next: Input<'_>) -> bool {
    skip(next, |it| it.is(Word::All))
        .first()
        .is_none_or(|it| it.is_mark(b",.;/|)!"))
}
