//! B2, B8 and B11: how a clause moves the round on.

use super::holding::{Take, extended_by};
use super::{Clause, Close, Melder, Position, State};
use crate::cards::{Card, CardSet};
use crate::rules::{AnyPosition, Phase, Seat};

impl Position {
    /// Carries out a clause whose cards are where it says, legal or not. After a discard the player
    /// may still call, as a record says that in a clause of its own.
    #[inline(always)]
    pub fn apply(&mut self, melder: &Melder, seat: Seat, clause: Clause) {
        match clause {
            Clause::Draw(card) => {
                let hand = &mut self.players[seat].hand;
                match card {
                    Some(card) => hand.known |= card,
                    None => hand.hidden += 1,
                }
                self.stock -= 1;
                self.begin_turn(seat);
            }
            Clause::Take(card) => self.take_from_row(seat, card),
            Clause::Meld(cards) => self.lay(seat, cards),
            Clause::Discard(card) => self.discard(melder, seat, card),
            Clause::Close(card) => self.close(seat, card),
            Clause::Call => drop(self.settle_call(melder, seat, true)),
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.to_move = Some(seat);
        self.phase = Some(Phase::UnderWay);
        self.may_call = None;
    }

    fn end_round(&mut self) {
        self.to_move = None;
        self.phase = None;
    }

    fn take_from_row(&mut self, seat: Seat, card: Card) {
        let place = self.row.iter().rposition(|&lying| lying == card);
        let from = place.unwrap_or(self.row.len());
        let take = Take::new(card, &self.row[from..], self.laid_cards(seat));
        self.row.truncate(from);
        self.players[seat].hand.known |= take.cards;
        self.players[seat].has_taken = true;
        self.take = Some(take);
        self.begin_turn(seat);
    }

    fn lay(&mut self, seat: Seat, cards: CardSet) {
        self.players[seat].hand.known -= cards;
        match extended_by(self.melds(seat), cards) {
            Ok(Some(index)) => self.extend_meld(seat, index, cards),
            _ => self.add_meld(seat, cards),
        }
        if let Some(take) = &mut self.take {
            take.is_melded |= cards.contains(take.card);
        }
    }

    #[inline(always)]
    fn discard(&mut self, melder: &Melder, seat: Seat, card: Card) {
        let player = &mut self.players[seat];
        player.hand.known -= card;
        player.jokers_thrown += usize::from(melder.jokers.contains(card));
        self.row.push(card);
        self.last_discarder = Some(seat);
        self.take = None;
        self.may_call = Some(seat);
        if self.under(melder).is_last_discard(card) {
            self.end_round();
        } else {
            self.to_move = self.holder_from(seat + 1);
            self.phase = Some(Phase::Start);
        }
    }

    fn close(&mut self, seat: Seat, face_down: Card) {
        let side = self.closing_side();
        let take = self.take.take();
        self.players[seat].hand.known -= face_down;
        let took_only_the_last_discard = take.is_some_and(|take| take.cards.single().is_some());
        if self.players[seat].call_stands && took_only_the_last_discard {
            let discarder = self.last_discarder.filter(|&other| other != seat);
            self.fed_ceki = Some(discarder.unwrap_or(self.seat_before(seat)));
        }
        self.close = Some(Close {
            seat,
            side,
            face_down: Some(face_down),
            taken: take.map(|take| take.card),
        });
        self.end_round();
    }
}

impl State<'_> {
    /// The position that a clause would lead to.
    pub fn after(&self, seat: Seat, clause: Clause) -> Position {
        let mut after = *self.position;
        after.apply(self.melder, seat, clause);
        after
    }
}
