//! C2: what a card counts for.

use super::settings::{Faces, HighValues, Rules};
use crate::cards::{Card, CardSet, Rank};

/// The highest value of any card, and so of any pile that can be taken.
pub(super) const MAX_VALUE: u8 = 16;

/// The cards with two values, each with its high one.
const HIGH: [(CardSet, u8); 3] = [
    (CardSet::of_rank(Rank::ACE), 14),
    (CardSet::of(Card::LITTLE_CASINO), 15),
    (CardSet::of(Card::BIG_CASINO), 16),
];

const ALL_HIGH: CardSet =
    CardSet::from_bits(HIGH[0].0.bits() | HIGH[1].0.bits() | HIGH[2].0.bits());

const FACES: CardSet = CardSet::in_ranks(0b111 << Rank::JACK.number());

/// A set of values from 0 to 63, as a bit mask. Larger sums are dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Values(u64);

impl Values {
    pub const NONE: Values = Values(0);
    /// The sum of no cards.
    pub const ZERO: Values = Values(1);

    pub fn of(value: u8) -> Values {
        Values(1u64.checked_shl(value.into()).unwrap_or(0))
    }

    pub fn contains(self, value: u8) -> bool {
        self.meets(Values::of(value))
    }

    pub fn meets(self, other: Values) -> bool {
        self.0 & other.0 != 0
    }

    pub fn or(self, other: Values) -> Values {
        Values(self.0 | other.0)
    }

    pub fn and(self, other: Values) -> Values {
        Values(self.0 & other.0)
    }

    /// Subtracts each value of `unit` from each of these values, and drops negative results.
    pub(super) fn minus(self, unit: Unit) -> Values {
        let shifted = |by: u8| self.0.checked_shr(by.into()).unwrap_or(0);
        Values(shifted(unit.low) | shifted(unit.high))
    }

    pub(super) fn without_zero(self) -> Values {
        Values(self.0 & !Values::ZERO.0)
    }

    /// Adds each value of `unit` to each of these values, by shifting the mask. {0, 3} plus an ace
    /// (1 or 14) is {1, 4, 14, 17}.
    pub(super) fn plus(self, unit: Unit) -> Values {
        let shifted = |by: u8| self.0.checked_shl(by.into()).unwrap_or(0);
        Values(shifted(unit.low) | shifted(unit.high))
    }

    /// From the lowest up.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            (left != 0).then(|| {
                let value = left.trailing_zeros() as u8;
                left &= left - 1;
                value
            })
        })
    }
}

impl FromIterator<u8> for Values {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Values {
        values
            .into_iter()
            .map(Values::of)
            .fold(Values::NONE, Values::or)
    }
}

/// What one card or pile counts for in a sum. Most have `low == high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Unit {
    pub low: u8,
    pub high: u8,
}

impl Unit {
    pub fn fixed(value: u8) -> Unit {
        Unit {
            low: value,
            high: value,
        }
    }

    pub fn values(self) -> Values {
        Values::ZERO.plus(self)
    }

    pub fn raised_by(self, value: u8) -> Unit {
        Unit {
            low: self.low.saturating_add(value),
            high: self.high.saturating_add(value),
        }
    }
}

impl Rules {
    /// The cards that have a high value at this table.
    #[inline]
    fn high_cards(&self) -> CardSet {
        match self.high_values {
            HighValues::Never => CardSet::EMPTY,
            _ if self.only_aces_high => CardSet::of_rank(Rank::ACE),
            _ => ALL_HIGH,
        }
    }

    /// A card's low and high value, whether it is in the hand or on the table.
    #[inline(always)]
    pub(super) fn anywhere(&self, card: Card) -> Unit {
        let low = card.rank().number();
        if !ALL_HIGH.contains(card) || !self.high_cards().contains(card) {
            return Unit::fixed(low);
        }
        let high = HIGH.iter().find(|it| it.0.contains(card));
        Unit {
            low,
            high: high.map_or(low, |it| it.1),
        }
    }

    #[inline(always)]
    pub(super) fn in_hand(&self, card: Card) -> Unit {
        match self.high_values {
            HighValues::Forced => Unit::fixed(self.anywhere(card).high),
            _ => self.anywhere(card),
        }
    }

    #[inline(always)]
    pub(super) fn on_table(&self, card: Card) -> Unit {
        match self.high_values {
            HighValues::Anywhere => self.anywhere(card),
            _ => Unit::fixed(card.rank().number()),
        }
    }

    /// What a loose card may count for.
    pub fn table_values(&self, card: Card) -> Values {
        if self.valueless().contains(card) {
            return Values::NONE;
        }
        self.on_table(card).values()
    }

    /// Calls `visit` with the values of each of these table cards. Cards that can only have one
    /// value go first, since they need no look at the rules.
    #[inline(always)]
    pub(super) fn each_on_table(&self, cards: CardSet, mut visit: impl FnMut(Unit)) {
        let high = cards & ALL_HIGH;
        for card in cards - high {
            visit(Unit::fixed(card.rank().number()));
        }
        high.iter().for_each(|card| visit(self.on_table(card)));
    }

    /// The cards that have no value, and can only take their own rank. Their rank numbers are used
    /// for that match alone.
    pub fn valueless(&self) -> CardSet {
        match self.faces {
            Faces::Numbers => CardSet::EMPTY,
            Faces::MatchOne | Faces::MatchAll => FACES,
        }
    }

    /// The cards that can be played at the number of their rank.
    #[inline]
    fn played_low(&self) -> CardSet {
        let only_high = match self.high_values {
            HighValues::Forced => self.high_cards(),
            _ => CardSet::EMPTY,
        };
        CardSet::PACK - self.valueless() - only_high
    }

    /// The values that these cards can be played at.
    #[inline(always)]
    pub fn hand_values(&self, cards: CardSet) -> Values {
        let low = Values((cards & self.played_low()).ranks().into());
        low.or(self.high_values_of(cards))
    }

    /// What any one of these loose cards may count for, if none of them is valueless.
    #[inline(always)]
    pub(super) fn table_values_of(&self, cards: CardSet) -> Values {
        let low = Values(cards.ranks().into());
        match self.high_values {
            HighValues::Anywhere => low.or(self.high_values_of(cards)),
            _ => low,
        }
    }

    #[inline(always)]
    fn high_values_of(&self, cards: CardSet) -> Values {
        if !cards.meets(ALL_HIGH) {
            return Values::NONE;
        }
        let cards = cards & self.high_cards();
        let value_if_held = |(high, value): (CardSet, u8)| u64::from(cards.meets(high)) << value;
        Values(HIGH.into_iter().map(value_if_held).sum())
    }

    /// The cards that can take a pile of this value.
    pub fn takers_of(&self, value: u8) -> CardSet {
        match Rank::new(value) {
            Some(rank) => CardSet::of_rank(rank) & self.played_low(),
            None => {
                let high = HIGH.iter().filter(|it| it.1 == value);
                high.map(|it| it.0).collect::<CardSet>() & self.high_cards()
            }
        }
    }
}
