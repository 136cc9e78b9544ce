//! What the lines above a `...` settle for those below it. Any other card may have moved through
//! the row.

use super::{Replay, is_turn};
use crate::banting::{Clause, Fault, HAND_SIZE, State};
use crate::cards::CardSet;
use crate::record::{BantingFact, Fact, Statement, WrittenClause};
use crate::referee::Problem;
use crate::rules::Seat;

/// The round as the moves above the `...` leave it. Above a showdown there are none.
pub(super) struct Above(pub State);

impl Above {
    fn laid(&self) -> CardSet {
        let players = self.0.players.iter();
        players.map(|player| player.holding.laid_cards()).collect()
    }

    /// The cards that were in the row or in another hand.
    pub fn seen_elsewhere(&self, seat: Seat) -> CardSet {
        let own_close = self.0.close.filter(|close| close.seat == seat);
        let face_down: CardSet = own_close.map(|close| close.face_down).into_iter().collect();
        CardSet::PACK - self.0.unseen - self.0.holding(seat).cards() - face_down
    }

    /// The cards that the player cannot have later.
    pub fn out_of_reach(&self, seat: Seat) -> CardSet {
        if self.0.is_over() {
            self.seen_elsewhere(seat)
        } else {
            self.laid() - self.0.holding(seat).laid_cards()
        }
    }

    /// Every turn picks up at least as many cards as it gives away, so a player's cards never get
    /// fewer.
    pub fn fewest_cards(&self, seat: Seat) -> usize {
        let holding = self.0.holding(seat);
        let still_to_discard = self.0.is_in_turn() && self.0.to_move == Some(seat);
        let count = holding.cards().len() + holding.hand.hidden;
        HAND_SIZE.max(count - usize::from(still_to_discard))
    }
}

impl Replay<'_> {
    /// Turns below a `...` cannot be replayed, but they cannot draw a card again or move a laid
    /// one.
    pub(super) fn check_turns_after_gap(&mut self, from: usize, above: &Above) {
        let (events, mut seen) = (&self.pass.round.events, CardSet::PACK - above.0.unseen);
        for (at, event) in events.iter().enumerate().skip(from) {
            let elsewhere = match event.says {
                Statement::Clause(..) if !is_turn(events, at) => continue,
                Statement::Clause(_, WrittenClause::Draws(_)) => seen,
                Statement::Clause(seat, WrittenClause::Melds(_)) => above.out_of_reach(seat),
                Statement::Clause(..)
                | Statement::Fact(Fact::Holds(..))
                | Statement::BantingFact(BantingFact::Row(_)) => above.laid(),
                _ => continue,
            };
            self.pass.at = at;
            let named = self.pass.named_in(event.says.cards());
            self.pass.check_reach(named, elsewhere);
            seen |= named;
        }
    }

    /// Lays again the melds that the player had laid above. The showdown may leave such a meld out
    /// or name all of it.
    pub(super) fn keep_laid_melds(&mut self, seat: Seat, above: &Above) {
        for &meld in &above.0.holding(seat).laid {
            let mut holding = self.state.holding(seat).clone();
            if holding.laid.iter().any(|laid| laid.covers(meld)) {
                continue;
            }
            let unnamed = meld - holding.hand.known;
            let is_whole = self.state.unseen.covers(unnamed)
                && (unnamed == meld || holding.hand.reveal(unnamed));
            if is_whole {
                self.state.unseen -= meld;
                self.state.players[seat].holding = holding;
                self.state.apply(seat, Clause::Meld(meld));
            } else if self.pass.so_far.errors().next().is_none() {
                self.go_to_line_with(seat, meld);
                let broken = Problem::Banting(Fault::MeldBroken(meld));
                let finding = self.pass.finding(broken, self.pass.span_of(meld));
                let finding = self.with_moment(finding, seat, Clause::Meld(meld));
                self.pass.so_far.findings.push(finding);
                self.pass.guess();
            }
        }
    }

    /// The player's last line that names one of these cards.
    fn go_to_line_with(&mut self, seat: Seat, cards: CardSet) {
        let names_one = self.pass.round.events.iter().rposition(|event| {
            event.says.player() == Some(seat) && self.pass.round.named_by([event]).meets(cards)
        });
        self.pass.at = names_one.unwrap_or(self.pass.at);
    }
}
