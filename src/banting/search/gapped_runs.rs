//! Lists the runs in which jokers fill gaps, under `gaps=joker` or `gaps=both`. With one joker, `4H
//! 6H 7H` is such a run.

use std::ops::ControlFlow;

use crate::banting::Melder;
use crate::banting::meld::{HIGH_ACE, SHORTEST, cards_at, places_of};
use crate::cards::{Card, CardSet, Suit};

/// Generates the *rows* of one suit. A row is the plain cards of a run, as a bit mask of places.
pub(crate) struct GappedRows<'a> {
    melder: &'a Melder,
    suit: Suit,
    held: u16,
    laid: u16,
    jokers: u32,
    /// Whether to leave out a row that could as well be two runs.
    skips_long_rows: bool,
}

impl<'a> GappedRows<'a> {
    /// The rows within `left`, of which the `laid` melds are a part.
    pub fn new(
        melder: &'a Melder,
        suit: Suit,
        left: CardSet,
        laid: &[CardSet],
        skips_equals: bool,
    ) -> GappedRows<'a> {
        let can_join = |meld: &CardSet| (CardSet::of_suit(suit) | melder.jokers).covers(*meld);
        let joining: CardSet = laid.iter().copied().filter(can_join).collect();
        let left = left - (laid.iter().copied().collect::<CardSet>() - joining);
        GappedRows {
            melder,
            suit,
            held: places_of(left - melder.jokers, suit),
            laid: places_of(joining - melder.jokers, suit),
            jokers: (left & melder.jokers).len() as u32,
            // A laid joker stays in its meld, so it cannot go to the other half.
            skips_long_rows: skips_equals && !(joining & left).meets(melder.jokers),
        }
    }

    /// Visits each row of two cards or more that holds `card`, with its length from end to end.
    pub fn each_with(
        &self,
        card: Card,
        visit: &mut impl FnMut(CardSet, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let own = places_of(card.into(), self.suit);
        (1..=HIGH_ACE)
            .map(|place| 1 << place)
            .filter(|place| own & place != 0)
            .try_for_each(|row| self.grow(row, true, visit))
    }

    /// Visits `row` and its extensions, recursively. A row grows downward first and then upward, so
    /// each is generated once.
    fn grow(
        &self,
        row: u16,
        may_go_down: bool,
        visit: &mut impl FnMut(CardSet, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let low = row.trailing_zeros();
        let high = row.ilog2();
        let length = high - low + 1;
        if length >= u32::from(HIGH_ACE) || (self.skips_long_rows && self.is_two_runs(row)) {
            return ControlFlow::Continue(());
        }
        if length > 1 {
            visit(cards_at(self.suit, row), length as usize)?;
        }
        let reach = (self.jokers + 1 + row.count_ones() - length) as usize;
        let steps_from = |place: u32| self.melder.steps >> place & 1 == 1;
        let is_held = |&place: &u32| self.held >> place & 1 == 1;
        if may_go_down {
            let below = (1..low).rev().take_while(|&place| steps_from(place));
            for place in below.take(reach).filter(is_held) {
                self.grow(row | 1 << place, true, visit)?;
            }
        }
        let above = (high + 1..).take_while(|&place| steps_from(place - 1));
        for place in above.take(reach).filter(is_held) {
            self.grow(row | 1 << place, false, visit)?;
        }
        ControlFlow::Continue(())
    }

    /// Whether the row splits into two runs that score the same, as `3 4 _ 6 _ 8` does into `3 4 _`
    /// and `6 _ 8`. Its laid cards must all be in one half.
    fn is_two_runs(&self, row: u16) -> bool {
        let shortest = SHORTEST as u32;
        let naturals = self.melder.rules.naturals as u32;
        let mut cuts = row.trailing_zeros() + shortest..=(row.ilog2() + 1).saturating_sub(shortest);
        cuts.any(|cut| {
            let halves = [row & ((1 << cut) - 1), row >> cut << cut];
            halves.iter().all(|half| half.count_ones() >= naturals)
                && halves.iter().any(|half| half & self.laid == 0)
        })
    }
}
