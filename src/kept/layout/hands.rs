//! Assigns a line of Banting cards to a player and a round.

use super::reader::{Reader, Statement};
use super::rounds::{Figure, Round};
use super::statements::{cut_at_names, leading_name};
use crate::kept::phrases::{Hand, count_cards, is_cards, is_surely_cards, read_hand};
use crate::kept::tokens::{Kind, Token, count_unknown, first_word, has_a_name, has_word, span_of};
use crate::kept::words::Word;
use crate::record::{Doubt, Unread};
use crate::rules::Seat;

/// With fewer cards, a line is only a part of a hand.
const SMALLEST_HAND: usize = 5;

fn is_a_label(token: &Token) -> bool {
    use Word::*;
    matches!(
        token.kind,
        Kind::Word(Meld | Loose | NoMeld | OfAKind(_) | Close | FaceDown | Burnt)
    )
}

/// Whether the name at `at` starts that player's hand. It does not in
/// `nutup dari buangan Ani, pakai 7` (closed on Ani's discard, with a 7).
fn starts_a_hand(tokens: &[Token], at: usize) -> bool {
    let follows_a_stop = tokens[..at]
        .iter()
        .all(|it| !is_cards(it) && !is_a_label(it) && !it.is(Word::Move))
        || tokens[at - 1].is_mark(b",;.|/");
    let rest = &tokens[at + 1..];
    let own = &rest[..rest
        .iter()
        .position(|it| it.seat().is_some())
        .unwrap_or(rest.len())];
    let first = own.iter().find(|it| !it.is_idle() || it.is_mark(b","));
    follows_a_stop
        && (leading_name(&tokens[..=at]).is_some() && !has_a_name(&tokens[..at])
            || count_cards(own) > 2 && first.is_some_and(|it| !it.is_mark(b",")))
}

impl Reader<'_> {
    /// Reads the statement as Banting hands. Returns `false` if it holds none.
    pub(super) fn hands(&mut self, statement: &Statement<'_>) -> bool {
        if !self.evening.has_hands {
            return false;
        }
        let tokens = statement.tokens;
        let (head, parts) = cut_at_names(tokens, |at| starts_a_hand(tokens, at));
        let mut has_read = false;
        if parts.is_empty() || is_surely_cards(head) {
            match self.subject.or(statement.sender) {
                Some(seat) => has_read = self.hand(statement, seat, head, false),
                None if is_surely_cards(head) && count_cards(head) > count_unknown(head) => {
                    self.refuse(Unread::Cards, span_of(head), &[]);
                    return true;
                }
                None => {}
            }
        }
        for (seat, tokens) in parts {
            has_read |= self.hand(statement, seat, tokens, true);
        }
        has_read
    }

    /// Reads one player's cards. `is_named` is false if the line has no name, and so continues the
    /// previous player's hand or belongs to its sender.
    fn hand(
        &mut self,
        statement: &Statement<'_>,
        seat: Seat,
        tokens: &[Token],
        is_named: bool,
    ) -> bool {
        let round = self.book.current_round();
        let joker = self
            .book
            .heading
            .and_then(|it| it.joker)
            .or(round.and_then(|it| it.joker));
        let so_far = if is_named {
            None
        } else {
            round.and_then(|it| it.shares[seat].hand.as_ref())
        };
        let hand = read_hand(
            tokens,
            so_far,
            joker.and_then(|it| it.face.rank()),
            self.evening.spelling,
        );
        if !hand.is_something()
            || are_points(tokens, &hand, is_named)
            || self.is_chatter(tokens, &hand, is_named)
        {
            return false;
        }
        let is_a_second =
            |old| is_another_hand(old, &hand, is_named) || both_have_loose_cards(old, &hand);
        if so_far.is_some_and(is_a_second) && self.refuse_cards_of_a_stranger(statement) {
            return true;
        }
        self.subject = Some(seat);
        if let Some(stray) = hand.stray {
            self.refuse(Unread::Card, stray, &[]);
            return true;
        }
        let is_another = |round: &Round| {
            let old = round.shares[seat].hand.as_ref();
            old.is_some_and(|old| is_another_hand(old, &hand, is_named))
        };
        let mentioned = statement.mentions.and_then(|it| self.book.numbered(it));
        let at = match mentioned.or(self.book.last_written()) {
            Some(at) if statement.is_a_correction => at,
            _ => self.book.round_for(span_of(tokens), |it| !is_another(it)),
        };
        let is_a_second_hand = is_another(&self.book.rounds[at]);
        let points = hand.points;
        self.enter_hand(at, seat, hand, statement.is_a_correction, is_a_second_hand);
        if let Some((number, span)) = points {
            self.book.put_points(
                at,
                seat,
                Figure {
                    number,
                    span,
                    is_weak: false,
                },
            );
        }
        self.remarks_beside(at, statement, [(seat, tokens)].into_iter());
        true
    }

    /// Whether the line is chatter that happens to name cards. The fewer cards it has, the fewer
    /// unknown words are tolerated.
    fn is_chatter(&self, tokens: &[Token], hand: &Hand, is_named: bool) -> bool {
        let unknown = tokens
            .iter()
            .filter(|it| it.is_unknown() && !is_cards(it))
            .count();
        let has_a_card = hand.len() > 0 || hand.face_down.is_some();
        let is_labelled = tokens.iter().any(is_a_label) && !has_word(tokens, Word::Not);
        match hand.len() {
            SMALLEST_HAND.. => unknown >= 2 * hand.len(),
            _ if self.is_a_chat() && self.subject.is_none() => {
                unknown > 0 || !has_a_card || tokens.iter().any(|it| it.is_mark(b"?"))
            }
            0 => unknown > 0 && !has_a_card && !is_named,
            length => unknown > if is_labelled { length + 1 } else { 0 },
        }
    }

    fn enter_hand(
        &mut self,
        at: usize,
        seat: Seat,
        hand: Hand,
        is_a_correction: bool,
        is_a_second_hand: bool,
    ) {
        let is_a_message = self.is_a_chat() && hand.len() > 0;
        let span = hand.span;
        let Some(old) = &mut self.book.rounds[at].shares[seat].hand else {
            self.book.rounds[at].shares[seat].hand = Some(hand);
            return;
        };
        let old_span = old.span;
        let is_telling = hand.len() >= SMALLEST_HAND || (hand.len() > 2 && hand.has_loose_cards());
        let is_a_repost = hand.is_part_of(old) && (is_a_message || is_telling);
        let has_other_loose_cards = both_have_loose_cards(old, &hand);
        match () {
            _ if is_a_correction => {
                old.correct(hand);
                self.note_correction(seat, None, old_span, span);
            }
            _ if is_a_repost => {}
            _ if is_a_second_hand || (is_a_message && has_other_loose_cards) => {
                self.book.doubt(at, Doubt::OtherHand, span, Some(old_span))
            }
            _ => old.extend(hand),
        }
    }
}

/// Whether what parsed as a hand is really points. Numbers from 2 to 10 look like cards, as in
/// `Ani 7 nutup bawah` (7 points, closed from the bottom).
fn are_points(tokens: &[Token], hand: &Hand, is_named: bool) -> bool {
    let has_signs = tokens.iter().filter(|it| it.is_signed()).count() > 1;
    let is_too_short = hand.len() < if is_named { SMALLEST_HAND } else { 3 };
    let has_only_numbers = !tokens.iter().any(is_a_label) && !is_surely_cards(tokens);
    let is_points = |first: &Token| {
        first
            .number()
            .is_some_and(|it| it < 0 || !is_cards(first) || !has_word(tokens, Word::Loose))
    };
    let starts_with_points =
        is_named && hand.len() < 3 && first_word(tokens).is_some_and(is_points);
    has_signs || (is_too_short && has_only_numbers) || starts_with_points
}

/// Whether `new` is a second complete hand for the same player, and so belongs to another round.
fn is_another_hand(old: &Hand, new: &Hand, is_named: bool) -> bool {
    old.len() >= SMALLEST_HAND
        && new.len() >= SMALLEST_HAND + 2
        && (is_named || old.has_loose_cards())
        && !new.is_part_of(old)
}

fn both_have_loose_cards(old: &Hand, new: &Hand) -> bool {
    old.has_loose_cards() && new.has_loose_cards() && new.len() > 1
}
