//! The ways to place each plain card of a hand, and what each is worth.

use std::ops::{ControlFlow, Range};

use smallvec::SmallVec;

use super::candidates::Candidates;
use super::meld::ACES;
use super::{Holding, Meld, Melder};
use crate::cards::{Card, CardSet, Rank};

/// Points and then meld points, which settle a tie, as one number that adds and compares.
pub(super) type Worth = i64;
/// A worth for each number of jokers used, from none to three.
pub(super) type Worths = [Worth; 4];

/// A point outweighs the meld points of the whole pack at the highest values allowed.
const POINT: Worth = 64 * crate::rules::MAX_NUMBER;
/// Stays far below every real worth, whatever is added to it.
pub(super) const IMPOSSIBLE: Worth = Worth::MIN / 4;

pub(super) fn melded(value: i64) -> Worth {
    value * (POINT + 1)
}

pub(super) fn without_jokers(worth: Worth) -> Worths {
    [worth, IMPOSSIBLE, IMPOSSIBLE, IMPOSSIBLE]
}

impl Melder {
    pub(super) fn loose_worth(&self, cards: CardSet) -> Worth {
        -self.loose_cost(cards) * POINT
    }
}

/// A card left loose, or a meld.
pub(super) struct Placement {
    /// Without the jokers from the hand that stand in: any of them will do, so they are only
    /// counted.
    pub cards: CardSet,
    pub is_run: bool,
    pub worths: Worths,
}

/// The order in which the plain cards are placed: from the kings down, and the aces last.
#[derive(Clone, Copy)]
struct Order {
    plain: CardSet,
    /// A joker is remembered until both its neighbours are placed, so kings as jokers turn the
    /// order round.
    is_upward: bool,
}

impl Order {
    fn first(self, left: CardSet) -> Option<Card> {
        let cards = left & self.plain;
        let upward = (cards - ACES).ranks();
        let rank = if self.is_upward && upward != 0 {
            upward.trailing_zeros()
        } else {
            cards.ranks().checked_ilog2()?
        };
        (cards & CardSet::in_ranks(1 << rank)).first()
    }
}

/// Each meld is listed once, under the first of its plain cards.
pub(super) struct Placements {
    order: Order,
    all: SmallVec<[Placement; 24]>,
    /// By card, where its placements are in `all`.
    places: [Range<u16>; 64],
    /// By card, the cards that its placements and those of later cards may hold.
    in_reach: [CardSet; 64],
}

impl Placements {
    pub fn new(
        melder: &Melder,
        holding: &Holding,
        cards: CardSet,
        allows_loose: bool,
    ) -> Placements {
        let (candidates, plain) = (Candidates::new(melder, holding), cards - melder.jokers);
        let order = Order {
            plain,
            is_upward: melder.jokers == CardSet::of_rank(Rank::KING),
        };
        let mut placements = Placements {
            order,
            all: SmallVec::new(),
            places: [const { 0..0 }; 64],
            in_reach: [plain; 64],
        };
        let mut left = cards;
        while let Some(card) = order.first(left) {
            let first = placements.all.len();
            let _ = candidates.each_with(card, left, &mut |group| {
                if let Some(meld) = melder.read(group) {
                    placements.add(first, &meld, &candidates);
                }
                ControlFlow::Continue(())
            });
            if allows_loose && !candidates.laid_cards.contains(card) {
                let worths = without_jokers(melder.loose_worth(card.into()));
                placements.all.push(Placement {
                    cards: card.into(),
                    is_run: false,
                    worths,
                });
            }
            placements.places[usize::from(card.bit())] = first as u16..placements.all.len() as u16;
            left -= card;
        }
        (cards - plain)
            .iter()
            .for_each(|joker| placements.bring_in_reach(joker));
        placements
    }

    /// Melds from `first` on that differ only in their stand-ins become one placement.
    fn add(&mut self, first: usize, meld: &Meld, candidates: &Candidates) {
        let cards = meld.cards - (meld.stand_ins - candidates.laid_cards);
        let at = (first..self.all.len())
            .find(|&at| self.all[at].cards == cards)
            .unwrap_or_else(|| {
                self.all.push(Placement {
                    cards,
                    is_run: meld.is_run(),
                    worths: [IMPOSSIBLE; 4],
                });
                self.all.len() - 1
            });
        let worth = &mut self.all[at].worths[(meld.cards & candidates.melder.jokers).len()];
        *worth = melded(meld.value).max(*worth);
    }

    /// Down to the last card with a placement that holds it.
    fn bring_in_reach(&mut self, joker: Card) {
        let last = self
            .all
            .iter()
            .rposition(|placement| placement.cards.contains(joker));
        for at in self.order.plain.iter().map(|card| usize::from(card.bit())) {
            if Some(usize::from(self.places[at].start)) <= last {
                self.in_reach[at] |= joker;
            }
        }
    }

    /// The placements for the first of the cards `left`, and the cards that are still in reach.
    pub fn next(&self, left: CardSet) -> Option<(&[Placement], CardSet)> {
        let at = usize::from(self.order.first(left)?.bit());
        let Range { start, end } = self.places[at];
        Some((&self.all[start.into()..end.into()], self.in_reach[at]))
    }
}
