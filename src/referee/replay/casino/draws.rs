//! Under `refill=draw`, a play brings a hidden card, which a `draws` line may name.

use super::{DealStage, Replay};
use crate::cards::CardSet;
use crate::record::OneCard;
use crate::referee::replay::outcome::OrStop;
use crate::referee::{BadDraw, Problem, Whereabouts};
use crate::rules::{AnyPosition, Seat};

impl Replay<'_> {
    pub(super) fn draws(&mut self, seat: Seat, card: OneCard) -> OrStop {
        let fault = match self.has_drawn.take() {
            _ if !self.rules.draws => BadDraw::CardsAreDealt,
            Some(player) if player == seat => return self.name_the_draw(seat, card),
            // A table may draw once more from habit, as the game is won.
            None if self.position.has_ended_early() && self.position.stock > 0 => return Ok(()),
            None if self.position.stock == 0 => BadDraw::StockOut,
            _ => BadDraw::NotAfterPlay,
        };
        Err(self.pass.refuse(Problem::BadDraw(fault)))
    }

    fn name_the_draw(&mut self, seat: Seat, card: OneCard) -> OrStop {
        let unseen = self.position.unseen;
        let card = self.pass.card(card, Whereabouts::Pack, |_| unseen)?;
        let card: CardSet = card.into_iter().collect();
        // A `holds` line between the play and this one has named the card already.
        if self.position.hand(seat).hidden == 0 && self.position.hand(seat).known.covers(card) {
            return Ok(());
        }
        self.pass.enter(card, &mut self.position.unseen)?;
        self.position.hands[seat].reveal(card);
        Ok(())
    }

    /// Updates the replay's state after a play has drawn a card.
    pub(super) fn note_draw(&mut self, seat: Seat) {
        self.has_drawn = Some(seat);
        if self.position.stock == 0 {
            self.stage = DealStage::Resumed;
        }
        // `refill=draw` has no separate deals. But once no pile is left, earlier pile values cannot
        // affect later plays, so the search for those values can treat this as the end of a deal.
        let open = &self.pass.so_far.open_values;
        let has_picks = |deal| open.picks.last().is_some_and(|pick| pick.deal == deal);
        if self.position.piles.is_empty() && has_picks(open.deal_ends.len()) {
            self.end_deal();
        }
    }
}
