//! Whether play could have left the hands of a showdown.

use super::Replay;
use super::gap::WrittenTurns;
use crate::referee::BadPosition;
use crate::referee::replay::outcome::Shown;
use crate::rules::Seat;

impl Replay<'_> {
    /// Returns why play could not have left this hand, if so. For example, a hand grows only by a
    /// take, which needs a meld, so nine cards with no meld among them are impossible.
    pub(super) fn impossible_hand(&self, seat: Seat, told: &WrittenTurns) -> Option<BadPosition> {
        if self.pass.round.is_position() {
            return None;
        }
        let holding = self.position.holding(seat);
        let count = self.card_count(seat);
        let is_closer = self.position.close.is_some_and(|close| close.seat == seat);
        let dealt = self.melder.rules.hand_size();
        let has_no_meld = || holding.hand.hidden == 0 && !self.melder.has_a_meld(&holding);
        let taken = (holding.cards() & told.seen_elsewhere(seat)).first();
        if count < told.fewest_cards(seat) {
            Some(BadPosition::TooFewCards(count, told.fewest_cards(seat)))
        } else if holding.hand.is_empty() && !is_closer {
            Some(BadPosition::NoCardInHand)
        } else if self.sure_count(seat, told) > dealt && self.melder.rules.reach == Some(1) {
            Some(BadPosition::GrownHand(count))
        } else if count > dealt && has_no_meld() {
            Some(BadPosition::NoMeldAfterTake(count))
        } else if let Some(card) = taken
            && has_no_meld()
        {
            Some(BadPosition::TakenWithoutMeld(card))
        } else {
            None
        }
    }

    /// The largest hand, if the pack has too few cards for them all.
    pub(super) fn too_large_hand(
        &self,
        hands: &[Shown],
        told: &WrittenTurns,
    ) -> Option<(Seat, BadPosition)> {
        let count = |seat: Seat| match hands[seat] {
            Shown::Nothing if self.pass.round.is_position() => 0,
            Shown::Nothing => told.fewest_cards(seat),
            Shown::Exactly | Shown::AtMost => self.sure_count(seat, told),
        };
        let seats = 0..self.pass.seats;
        let shown = seats.clone().filter(|&seat| hands[seat] != Shown::Nothing);
        let largest = shown.max_by_key(|&seat| count(seat))?;
        let others: usize = seats.filter(|&seat| seat != largest).map(count).sum();
        // A dealt round ends with two cards or more in the stock, in the row or face down.
        let elsewhere = if self.pass.round.is_position() { 0 } else { 2 };
        let room = self.melder.rules.cards_in_play() - elsewhere;
        let most = room.saturating_sub(others);
        (count(largest) > most).then(|| (largest, BadPosition::TooLargeHand(count(largest), most)))
    }

    fn card_count(&self, seat: Seat) -> usize {
        let holding = self.position.holding(seat);
        holding.cards().len() + holding.hand.hidden
    }

    /// The fewest cards that the player surely has. Hidden cards are not counted where they may be
    /// the melds already laid in a turn.
    pub(super) fn sure_count(&self, seat: Seat, told: &WrittenTurns) -> usize {
        let laid = told.laid_by(seat).len();
        self.card_count(seat) - laid.min(self.position.holding(seat).hand.hidden)
    }
}
