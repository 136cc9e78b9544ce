//! C14: the points of a finished round.

use super::State;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::rules::{Item, Reason, Seat, sole_best};

impl State {
    /// The cards of a player's that count towards "most cards" or "most spades".
    pub fn counted_for(&self, majority: Reason, seat: Seat) -> CardSet {
        self.final_cards(seat)
            & if majority == Reason::MostSpades { CardSet::of_suit(Suit::Spades) } else { CardSet::PACK }
    }

    /// Who has the most; nobody on a tie.
    pub fn majority(&self, majority: Reason) -> Option<Seat> {
        sole_best((0..self.seats).map(|seat| self.counted_for(majority, seat).len()))
    }

    /// Every point of the round, seat by seat.
    pub fn score(&self) -> Vec<Item> {
        let rules = &self.rules;
        let majorities = [(Reason::MostCards, rules.cards_points), (Reason::MostSpades, rules.spades_points)]
            .map(|(reason, points)| (reason, points, self.majority(reason)));
        let prizes = [
            (Reason::BigCasino, 2, CardSet::of(Card::BIG_CASINO)),
            (Reason::LittleCasino, 1, CardSet::of(Card::LITTLE_CASINO)),
            (Reason::Ace, 1, CardSet::of_rank(Rank::ACE)),
        ];
        let mut items = Vec::with_capacity(16);
        for seat in 0..self.seats {
            let mut award = |reason, points, cards| {
                if points != 0 {
                    items.push(Item { seat, reason, points, cards });
                }
            };
            for (reason, points, best) in majorities {
                if best == Some(seat) {
                    award(reason, points, self.counted_for(reason, seat));
                }
            }
            for (reason, points, cards) in prizes {
                for card in cards & self.final_cards(seat) {
                    award(reason, points, card.into());
                }
            }
            award(Reason::Sweep, self.won[seat].earlier_sweeps * rules.sweep_points, CardSet::EMPTY);
            for card in self.won[seat].sweeps {
                award(Reason::Sweep, rules.sweep_points, card.into());
            }
            if self.last_taker == Some(seat) {
                award(Reason::LastTake, rules.last_points, self.table());
            }
        }
        items
    }
}
