//! A hand's ranks and numbers, which may be cards, how many cards, or points.

use super::held::{Gap, Lead};
use super::state::{Scan, after_fillers, how_many, plural, starts_with};
use crate::kept::phrases::basics::{Input, skip};
use crate::kept::phrases::cards::{Faces, faces_in, is_cards, rank_in};
use crate::kept::tokens::{Kind, Token, has_word};
use crate::kept::words::{Word, numeral};
use crate::notation::rank_named;
use crate::record::Face;

impl Scan {
    pub(super) fn card<'a>(&mut self, token: &Token, rest: Input<'a>) -> Input<'a> {
        if self.is_in_a_move {
            return rest;
        }
        // `3nya pas joker` (the 3 happens to be the joker) refers to a card already listed.
        let clause = rest.iter().take_while(|it| !it.is_any_mark()).count();
        let is_of_a_rank = token
            .text
            .strip_suffix("nya")
            .and_then(rank_named)
            .is_some_and(|it| Some(it) == self.joker);
        if is_of_a_rank && has_word(&rest[..clause], Word::Joker) {
            return &rest[clause..];
        }
        // `joker 7♥ hangus` (burnt) is one loose card, the 7♥, so the word `joker` adds none.
        if let Some((card, after)) = rest.split_first()
            && token.is(Word::Joker)
            && faces_in(card, self.spelling).is_some_and(|it| it[0].rank() == self.joker)
            && starts_with(skip(after, Token::is_a_suit), |it| it.is(Word::Burnt))
        {
            self.label(true);
            return rest;
        }
        if let Some(rest) = self.several(token, rest) {
            return rest;
        }
        let is_a_count = token.number().is_some() && starts_with(rest, |it| it.is(Word::Cards));
        let goes_on = starts_with(rest, |it| is_cards(it) || it.is_a_suit());
        match faces_in(token, self.spelling) {
            _ if is_a_count => {}
            Some(faces)
                if !token.is_signed() || goes_on || self.gap < Gap::Comma && faces.len() > 1 =>
            {
                return self.faces(token, &faces, rest);
            }
            _ if let Some(points) = token.number()
                && self.lead != Lead::Remark
                && rest.iter().all(|it| it.is_idle() || it.is(Word::Points))
                && (token.is_signed() || self.gap == Gap::Break) =>
            {
                self.hand.points = Some((points, token.span))
            }
            _ if token.is_signed() && self.lead == Lead::Remark => {}
            _ if token
                .text
                .starts_with(|it: char| it.is_ascii_digit() || it == '-' || it == '+') =>
            {
                self.hand.stray = Some(token.span)
            }
            // An unknown word acts as a separator between cards.
            _ => self.part(Gap::Plus),
        }
        rest
    }

    /// Reads a number of like cards: `dua joker` (two jokers), `three kings`, `K x3`.
    fn several<'a>(&mut self, token: &Token, rest: Input<'a>) -> Option<Input<'a>> {
        let next = after_fillers(rest);
        let is_before_a_joker = starts_with(next, |it| it.is(Word::Joker));
        let is_burnt =
            is_before_a_joker && starts_with(after_fillers(&next[1..]), |it| it.is(Word::Burnt));
        // In `sisa 5 8 2 joker hangus` the 2 is a card. In `sisa 5 8, 2 joker hangus` it is the
        // number of burnt jokers.
        let is_in_a_list = self.gap == Gap::Comma && self.last_group().len() == 1;
        let counts_jokers =
            is_burnt && self.gap >= Gap::Plus && !is_in_a_list && !self.hand.held.is_empty();
        // In `6 6 + 2 joker` the 2 is a number of jokers, since a 2 and a joker would be no meld.
        let is_added = self.gap == Gap::Plus
            && is_before_a_joker
            && !starts_with(&next[1..], is_cards)
            && self
                .last_group()
                .iter()
                .skip(1)
                .all(|it| it.gap < Gap::Plus);
        let has_a_unit = starts_with(rest, |it| {
            it.is(Word::Cards) || matches!(&*it.text, "biji" | "buah")
        });
        let counts_the_last = has_a_unit && self.is_after_a_card && self.last_group().len() < 2
            || has_a_unit && self.last_is_a_joker() && !starts_with(rest, |it| it.is(Word::Cards));
        let is_a_count = |it: &i64| {
            *it == 1 || (2..=4).contains(it) && (counts_jokers || is_added || counts_the_last)
        };
        let digit = token.number().filter(is_a_count);
        let count = how_many(token).or(digit.map(|it| it as usize))?;
        let is_a_multiplier = matches!(token.kind, Kind::Times(_)) || has_a_unit;
        match self.hand.held.last().copied() {
            _ if is_burnt => self.hand.burnt = Some((count, token.span.to(next[0].span))),
            Some(last)
                if self.is_after_a_card
                    && self.gap == Gap::Space
                    && (is_a_multiplier
                        || (last.face == Face::Joker && !starts_with(rest, is_cards))) =>
            {
                (1..count).for_each(|_| self.push(last.face, last.span));
                return Some(rest);
            }
            _ if is_before_a_joker => (0..count).for_each(|_| self.push(Face::Joker, next[0].span)),
            _ => {
                let rank = plural(next.first()?).or(rank_in(&next[0]).filter(|_| {
                    is_a_multiplier || how_many(token).is_some() && !is_spelt(&next[0])
                }))?;
                (0..count).for_each(|_| self.push(Face::Rank(rank), next[0].span));
            }
        }
        Some(&next[1..])
    }

    fn faces<'a>(&mut self, token: &Token, faces: &Faces, rest: Input<'a>) -> Input<'a> {
        let is_burnt = starts_with(after_fillers(rest), |it| it.is(Word::Burnt));
        // After a separator, `joker hangus` (burnt joker) may refer to a joker already listed.
        if faces[..] == [Face::Joker] && is_burnt && self.gap >= Gap::Plus {
            self.hand.burnt = self.hand.burnt.or(Some((1, token.span)));
            return rest;
        }
        if token.text.starts_with("joker") && token.text != "joker" && !is_burnt {
            return self.skip_one_card(rest);
        }
        for &face in faces {
            self.push(face, token.span);
        }
        if faces.len() > 1 && faces[0].card().is_none() {
            // Treat a set such as `999` as a group of its own, apart from the cards before it.
            let first = self.hand.held.len() - faces.len();
            if faces.iter().all(|it| *it == faces[0]) && self.hand.held[first].gap < Gap::Plus {
                self.hand.held[first].gap = Gap::Plus;
            }
        }
        rest
    }
}

/// Whether a token is a number in words. `tiga empat lima` is the ranks 3, 4 and 5, but `tiga As`
/// is three aces.
fn is_spelt(token: &Token) -> bool {
    numeral(&token.text).is_some()
}
