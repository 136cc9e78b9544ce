//! The facts behind a fault. They are worked out only when a report asks.

use super::{Fault, Play, State, Values};
use crate::cards::{Card, CardSet};

pub(crate) struct Evidence {
    pub card: Card,
    pub targets: CardSet,
    pub table: CardSet,
    /// What the targets add up to.
    pub sums: Values,
    /// The value that the play states, or else those that its card has.
    pub stated_value: Option<u8>,
    pub card_values: Values,
    /// The values at which the cards would make a pile.
    pub pile_values: Values,
    /// The played card could have taken the pile that is left without a taker.
    pub is_the_taker: bool,
}

impl State {
    pub fn evidence(&self, play: Play, fault: Fault) -> Evidence {
        let pile_values = match fault {
            Fault::BuildMismatch => self.fitting_values(Play {
                value: None,
                ..play
            }),
            _ => Values::NONE,
        };
        Evidence {
            card: play.card,
            targets: play.targets,
            table: self.table(),
            sums: self.sums(play.targets),
            stated_value: play.value,
            card_values: self.rules.hand_values(play.card.into()),
            pile_values,
            is_the_taker: matches!(fault, Fault::TakerSpent(pile) if self.rules.takers_of(pile.value).contains(play.card)),
        }
    }
}
