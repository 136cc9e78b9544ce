//! B10: the call.

use super::{Check, Doubt, Fault, State};
use crate::rules::{Answer, Seat};

impl State {
    /// Whether the player is ready with the cards that they have now.
    pub fn readiness(&self, seat: Seat) -> Answer {
        self.melder.is_ready(self.holding(seat), self.unseen)
    }

    /// Starts a player part-way through a round, as if a turn of theirs had just ended.
    pub fn resume(&mut self, seat: Seat, has_called: bool) -> Check {
        match self.settle_call(seat, has_called) {
            (_, Answer::No) if has_called => Err(Fault::CekiFalse),
            _ => Ok(None),
        }
    }

    /// After a discard: judges the call, or the lack of one, and notes whether a call stands.
    pub fn end_turn(&mut self, seat: Seat, calls: bool) -> Check {
        let is_required = self.rules().call_required;
        if calls {
            self.may_call = None;
        }
        let matters = calls || (!self.is_over() && (is_required || self.players[seat].call_stands));
        if !matters {
            return Ok(None);
        }
        let (was_ready, is_ready) = self.settle_call(seat, calls);
        match (calls, is_ready, was_ready) {
            _ if !is_required => Ok(None),
            (true, Answer::No, _) => Err(Fault::CekiFalse),
            (true, Answer::Yes, _) | (false, Answer::No, _) | (false, _, Answer::Yes) => Ok(None),
            (false, Answer::Yes, Answer::No) => Err(Fault::CekiMissing),
            _ => Ok(Some(Doubt::Call)),
        }
    }

    /// Whether the player was ready before this turn, and is now.
    fn settle_call(&mut self, seat: Seat, calls: bool) -> (Answer, Answer) {
        let holding = self.holding(seat);
        let cards = Some((holding.hand, holding.laid_cards()));
        let was_ready = self.players[seat].ready;
        // Most turns discard the card that they drew, and change nothing.
        let is_unchanged = holding.hand.hidden == 0 && self.players[seat].ready_for == cards;
        let is_ready = if is_unchanged {
            was_ready
        } else {
            self.readiness(seat)
        };
        let player = &mut self.players[seat];
        (player.ready, player.ready_for) = (is_ready, cards);
        player.call_stands = (calls || player.call_stands) && is_ready != Answer::No;
        player.could_have_called = true;
        (was_ready, is_ready)
    }

    /// Whether a close now would break the duty to call. `is_proven` says that every card melds.
    pub(super) fn closes_uncalled(&self, seat: Seat, is_proven: bool) -> Answer {
        let player = &self.players[seat];
        if !self.rules().call_required || player.call_stands || !player.could_have_called {
            return Answer::No;
        }
        match (player.ready, &self.take) {
            (Answer::CannotTell, Some(take)) => self
                .melder
                .is_ready(&take.before(&player.holding), self.unseen),
            // One drawn card let them close, which is what it means to have been ready.
            (Answer::CannotTell, None) if is_proven => Answer::Yes,
            (ready, _) => ready,
        }
    }
}
