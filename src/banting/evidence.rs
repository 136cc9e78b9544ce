//! The facts behind a fault. They are worked out only when a report asks.

use super::meld::{ACES, SHORTEST};
use super::settings::Aces;
use super::{Clause, Fault, Holding, Melder, Rules, State};
use crate::cards::{Card, CardSet, Rank};
use crate::rules::Seat;

pub(crate) struct Evidence {
    /// Oldest first.
    pub row: Vec<Card>,
    pub rules: Rules,
    /// For a close that fails, the cards that the best arrangement leaves out.
    pub unmelded: CardSet,
}

/// Why some cards are no meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoMeld {
    TooFew,
    OneNatural,
    SetOfFive,
    Mixed,
    Ace,
    /// It goes on from the ten to the jack.
    Through,
    Gap,
}

impl Melder {
    pub fn why_no_meld(&self, cards: CardSet) -> NoMeld {
        let plain = cards - self.jokers;
        let is_of_one =
            |kind: fn(Card) -> CardSet| plain.first().is_none_or(|it| kind(it).covers(plain));
        let is_run_if = |runs_through, aces| {
            let rules = Rules {
                runs_through,
                aces,
                ..*self.rules
            };
            let joker = self.jokers.first().map(Card::rank);
            joker.is_some_and(|joker| Melder::new(rules, joker).read(cards).is_some())
        };
        if cards.len() < SHORTEST {
            NoMeld::TooFew
        } else if plain.len() < 2 {
            NoMeld::OneNatural
        } else if is_of_one(|card| CardSet::of_rank(card.rank())) {
            NoMeld::SetOfFive
        } else if !is_of_one(|card| CardSet::of_suit(card.suit())) {
            NoMeld::Mixed
        } else if is_run_if(true, self.rules.aces) {
            NoMeld::Through
        } else if plain.meets(ACES)
            && (is_run_if(true, Aces::Either) || plain.meets(CardSet::of_rank(Rank::KING)))
        {
            NoMeld::Ace
        } else {
            NoMeld::Gap
        }
    }
}

impl State {
    pub fn evidence(&self, seat: Seat, clause: Clause, fault: Fault) -> Evidence {
        let unmelded = match (fault, clause) {
            (Fault::CannotClose, Clause::Close(face_down)) => {
                let holding = self.holding(seat);
                let rest = Holding {
                    hand: holding.hand.without(face_down),
                    ..holding.clone()
                };
                self.melder.best_arrangement(&rest).loose
            }
            _ => CardSet::EMPTY,
        };
        Evidence {
            row: self.row.to_vec(),
            rules: *self.rules(),
            unmelded,
        }
    }
}
