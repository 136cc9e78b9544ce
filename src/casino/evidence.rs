//! The facts behind a fault. They are worked out only when a report asks.

use super::settings::HighValues;
use super::{Fault, Play, Rules, State, Values};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

pub(crate) struct Evidence {
    pub rules: Rules,
    pub card: Card,
    pub targets: CardSet,
    pub table: CardSet,
    /// What the targets add up to.
    pub sums: Values,
    /// The value that the play states, if any.
    pub stated_value: Option<u8>,
    pub card_values: Values,
    /// The values at which the cards would make a pile.
    pub pile_values: Values,
    /// The played card could have taken the pile that it leaves without a taker.
    pub is_the_taker: bool,
    /// Some card of the pack has the value of the pile that is made.
    pub has_taker_in_pack: bool,
    /// The play would be legal if aces, 2♠ and 10♦ had both their values everywhere.
    pub lacks_a_high_value: bool,
}

impl State<'_> {
    pub fn evidence(&self, seat: Seat, play: Play, fault: Fault) -> Evidence {
        let pile_values = match fault {
            Fault::BuildMismatch => self.fitting_values(Play {
                value: None,
                ..play
            }),
            _ => Values::NONE,
        };
        let rules = Rules {
            high_values: HighValues::Anywhere,
            only_aces_high: false,
            ..*self.rules
        };
        let with_high_values = self.position.under(&rules);
        Evidence {
            rules: *self.rules,
            has_taker_in_pack: !matches!(fault, Fault::NoTaker(value) if self.rules.takers_of(value).is_empty()),
            lacks_a_high_value: with_high_values.judge(seat, play).verdict.is_ok(),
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
