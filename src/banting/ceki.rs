//! B10: the call. A player is *ready* when one more card could close their hand, and must then say
//! "ceki". With 2♠ 3♠ K♦, a drawn 4♠ makes a run and K♦ goes face down, so that hand is ready.

use super::{Check, Doubt, Fault, Melder, Position, State};
use crate::cards::{Card, CardSet};
use crate::rules::{Answer, Seat};

impl Position {
    /// Starts a player part-way through a round, as if a turn of theirs had just ended.
    pub fn resume(&mut self, melder: &Melder, seat: Seat, has_called: bool) -> Check {
        match self.note_readiness(melder, seat, has_called) {
            Answer::No if has_called => Err(Fault::CekiFalse),
            _ => Ok(None),
        }
    }

    /// After a discard: judges the call, or the lack of one, and notes whether a call stands.
    #[inline(always)]
    pub fn settle_call(&mut self, melder: &Melder, seat: Seat, calls: bool) -> Check {
        let is_required = melder.rules.call_required;
        if calls {
            self.may_call = None;
        }
        let matters = calls || (!self.is_over() && (is_required || self.players[seat].call_stands));
        if !matters {
            return Ok(None);
        }
        let was_ready = self.players[seat].ready;
        let is_ready = self.note_readiness(melder, seat, calls);
        match (calls, is_ready, was_ready) {
            _ if !is_required => Ok(None),
            (true, Answer::No, _) => Err(Fault::CekiFalse),
            (true, Answer::Yes, _) | (false, Answer::No, _) | (false, _, Answer::Yes) => Ok(None),
            (false, Answer::Yes, Answer::No) => Err(Fault::CekiMissing),
            _ => Ok(Some(Doubt::Call)),
        }
    }

    /// Works out whether the player is ready, caches the answer, and updates whether their call
    /// stands.
    #[inline]
    fn note_readiness(&mut self, melder: &Melder, seat: Seat, calls: bool) -> Answer {
        let player = &self.players[seat];
        let cards = (player.hand.hidden == 0).then(|| [player.hand.known, self.laid_cards(seat)]);
        // Many turns discard the card that they drew, and change nothing.
        let is_ready = if cards.is_some() && player.ready_for == cards {
            player.ready
        } else {
            self.under(melder).readiness(seat)
        };
        let player = &mut self.players[seat];
        player.ready = is_ready;
        player.ready_for = cards;
        player.call_stands = (calls || player.call_stands) && is_ready != Answer::No;
        player.could_have_called = true;
        is_ready
    }
}

impl State<'_> {
    /// Whether the player is ready with the cards that they have now.
    #[inline(always)]
    pub fn readiness(&self, seat: Seat) -> Answer {
        self.melder.is_ready(&self.holding(seat), self.unseen)
    }

    /// Those of a player's cards whose discard would leave them ready, with a call still to make.
    pub fn discards_that_need_a_call(&self, seat: Seat) -> CardSet {
        if !self.is_in_turn() || self.players[seat].call_stands {
            return CardSet::EMPTY;
        }
        let holding = self.holding(seat);
        if !self.melder.may_be_ready_after_a_discard(&holding) {
            return CardSet::EMPTY;
        }
        let leaves_ready = |&card: &Card| {
            !self.is_last_discard(card)
                && self.melder.is_ready(&holding.without(card), self.unseen) == Answer::Yes
        };
        holding.hand.known.iter().filter(leaves_ready).collect()
    }

    /// Whether closing now would be a close without the required call. `is_proven` means that the
    /// hand is fully known and all of it melds.
    pub(super) fn closes_uncalled(&self, seat: Seat, is_proven: bool) -> Answer {
        let player = &self.players[seat];
        if !self.rules().call_required || player.call_stands || !player.could_have_called {
            return Answer::No;
        }
        match (player.ready, &self.take) {
            (Answer::CannotTell, Some(take)) => self
                .melder
                .is_ready(&take.before(&self.holding(seat)), self.unseen),
            // One drawn card let them close, which is what it means to have been ready.
            (Answer::CannotTell, None) if is_proven => Answer::Yes,
            (ready, _) => ready,
        }
    }
}
