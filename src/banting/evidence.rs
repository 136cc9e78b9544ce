//! The facts behind a fault. They are worked out only when a report asks.

use super::meld::{ACES, SHORTEST};
use super::settings::{Aces, RunToScore};
use super::{Clause, Fault, Melder, Rules, State};
use crate::cards::{Card, CardSet, Rank};
use crate::rules::Seat;

pub(crate) struct Evidence {
    /// The row of discards, oldest first.
    pub row: Vec<Card>,
    pub rules: Rules,
    pub thrown_cost: i64,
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
    /// The run would continue from the ten to the jack, which needs `runs=through`.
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
                ..self.rules
            };
            self.under(rules).read(cards).is_some()
        };
        if cards.len() < SHORTEST {
            NoMeld::TooFew
        } else if (plain.len() as i64) < self.rules.naturals {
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

impl State<'_> {
    pub fn evidence(&self, seat: Seat, clause: Clause, fault: Fault) -> Evidence {
        let unmelded = match (fault, clause) {
            (Fault::CannotClose, Clause::Close(face_down)) => {
                let rules = Rules {
                    run_to_score: RunToScore::Nobody,
                    ..*self.rules()
                };
                let rest = self.holding(seat).without(face_down);
                self.melder.under(rules).best_arrangement(&rest).loose
            }
            _ => CardSet::EMPTY,
        };
        Evidence {
            row: self.row.to_vec(),
            rules: *self.rules(),
            thrown_cost: self.melder.thrown_cost(),
            unmelded,
        }
    }
}
