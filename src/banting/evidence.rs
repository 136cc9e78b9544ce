//! The facts behind a fault. They are worked out only when a report asks.

use super::{Clause, Fault, Holding, State};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

pub(crate) struct Evidence {
    /// Oldest first.
    pub row: Vec<Card>,
    /// What a discarded joker costs.
    pub penalty: i64,
    /// For a close that fails, the cards that the best arrangement leaves out.
    pub unmelded: CardSet,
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
            penalty: self.rules().penalty,
            unmelded,
        }
    }
}
