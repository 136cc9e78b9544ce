//! The ways to place each plain card of a hand, and what each is worth.

use std::ops::{ControlFlow, Range};

use smallvec::SmallVec;

use super::candidates::Candidates;
use super::tracking::Tracking;
use crate::banting::meld::ACES;
use crate::banting::settings::Base;
use crate::banting::{Holding, Meld, Melder};
use crate::cards::{Card, CardSet, Rank};

/// A score packed into one integer, so that it can be added and compared: points first, and meld
/// points as the tie-break.
pub(crate) type Worth = i64;
/// The best worth for each number of jokers used, from 0 to 4.
pub(crate) type Worths = [Worth; 5];
pub(crate) const NO_WORTHS: Worths = [IMPOSSIBLE; 5];

/// The penalty on a meld that is only assumed to be possible (see `tracking.rs`), so that it loses
/// ties against real melds.
pub(crate) const SUPPOSED: Worth = 1;
/// The weight of one meld point. It is 4 times `SUPPOSED`, since four jokers allow at most four
/// supposed melds.
const MELD_POINT: Worth = 4 * SUPPOSED;
/// A point outweighs the meld points of the whole pack at the highest values allowed.
const POINT: Worth = 64 * crate::rules::MAX_NUMBER * MELD_POINT;
/// Acts as minus infinity, with room to add other worths without overflow.
pub(crate) const IMPOSSIBLE: Worth = Worth::MIN / 4;

/// What an arrangement must have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Demand {
    pub base: bool,
    pub all_melded: bool,
}

pub(crate) fn melded(value: i64) -> Worth {
    value * (POINT + MELD_POINT)
}

pub(crate) fn without_jokers(worth: Worth) -> Worths {
    let mut worths = NO_WORTHS;
    worths[0] = worth;
    worths
}

impl Melder {
    pub(crate) fn loose_worth(&self, cards: CardSet) -> Worth {
        -self.loose_cost(cards) * POINT
    }
}

/// A card left loose, or a meld.
pub(crate) struct Placement {
    /// Its cards, without stand-in jokers from the hand. Those are interchangeable, so `worths`
    /// only counts them.
    pub cards: CardSet,
    /// It meets the demand for a base.
    pub is_base: bool,
    /// The particular jokers that it needs as natural cards. The walk only counts these too, and
    /// checks afterwards that no two placements claim the same one.
    pub claims: CardSet,
    /// If the meld is only assumed to be possible, the cards to track in order to check that.
    pub rests_on: CardSet,
    pub worths: Worths,
}

impl Placement {
    fn of(cards: CardSet) -> Placement {
        Placement {
            cards,
            is_base: false,
            claims: CardSet::EMPTY,
            rests_on: CardSet::EMPTY,
            worths: NO_WORTHS,
        }
    }

    fn differs_only_in_worth(&self, other: &Placement) -> bool {
        let kind = |it: &Placement| (it.cards, it.is_base, it.claims, it.rests_on);
        kind(self) == kind(other)
    }
}

/// The order in which the plain cards are placed: from the kings down, and the aces last.
#[derive(Clone, Copy)]
struct Order {
    plain: CardSet,
    /// Whether to go up from the twos instead, which is done when kings are jokers. A joker stays
    /// in the memoized state until both its neighbours are placed, and a king's are the queen and
    /// the ace.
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

/// All the placements of a hand. Each meld is listed once, under its first plain card in `order`.
pub(crate) struct Placements {
    order: Order,
    all: SmallVec<[Placement; 24]>,
    /// By card, where its placements are in `all`.
    places: [Range<u32>; 64],
    /// By card, the cards that its placements and those of later cards may hold.
    in_reach: [CardSet; 64],
}

impl Placements {
    pub fn new(
        melder: &Melder,
        holding: &Holding,
        cards: CardSet,
        demand: Demand,
        tracking: &Tracking,
    ) -> Placements {
        let candidates = Candidates::new(melder, holding);
        let plain = cards - melder.jokers;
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
                let best = melder.read(group);
                let base = best.filter(|it| demand.base && !melder.is_base(it));
                let base = base.and_then(|_| melder.read_as_base(group));
                for meld in best
                    .iter()
                    .chain(&base)
                    .filter(|it| tracking.allows(it, left))
                {
                    let is_base = demand.base && melder.is_base(meld);
                    let cards = meld.cards - candidates.only_counted(meld, is_base);
                    let claims = tracking.untracked_jokers(cards);
                    let placement = Placement {
                        is_base,
                        claims,
                        ..Placement::of(cards - claims)
                    };
                    placements.add(first, placement, group & melder.jokers, melded(meld.value));
                }
                if let Some((value, rests_on)) = tracking.supposed_set(group) {
                    let cards = group - (melder.jokers - candidates.laid_cards);
                    let placement = Placement {
                        rests_on,
                        ..Placement::of(cards)
                    };
                    placements.add(
                        first,
                        placement,
                        group & melder.jokers,
                        melded(value) - SUPPOSED,
                    );
                }
                ControlFlow::Continue(())
            });
            if !demand.all_melded && !candidates.laid_cards.contains(card) {
                let worths = without_jokers(melder.loose_worth(card.into()));
                placements.all.push(Placement {
                    worths,
                    ..Placement::of(card.into())
                });
            }
            placements.places[usize::from(card.bit())] = first as u32..placements.all.len() as u32;
            left -= card;
        }
        (cards - plain)
            .iter()
            .for_each(|joker| placements.bring_in_reach(joker));
        placements
    }

    /// Adds a placement, or merges it into one from index `first` on that differs only in its
    /// stand-in jokers.
    fn add(&mut self, first: usize, placement: Placement, jokers: CardSet, worth: Worth) {
        let at = (first..self.all.len())
            .rfind(|&at| self.all[at].differs_only_in_worth(&placement))
            .unwrap_or_else(|| {
                self.all.push(placement);
                self.all.len() - 1
            });
        let best = &mut self.all[at].worths[jokers.len()];
        *best = worth.max(*best);
    }

    /// Marks `joker` as in reach for every card up to the last one with a placement that contains
    /// it. After that it is masked out of the memo key, so more states coincide.
    fn bring_in_reach(&mut self, joker: Card) {
        let last = self
            .all
            .iter()
            .rposition(|placement| placement.cards.contains(joker));
        for at in self.order.plain.iter().map(|card| usize::from(card.bit())) {
            if Some(self.places[at].start as usize) <= last {
                self.in_reach[at] |= joker;
            }
        }
    }

    /// The placements for the first of the cards `left`, and the cards that are still in reach.
    pub fn next(&self, left: CardSet) -> Option<(&[Placement], CardSet)> {
        let at = usize::from(self.order.first(left)?.bit());
        let Range { start, end } = self.places[at];
        Some((&self.all[start as usize..end as usize], self.in_reach[at]))
    }
}

impl Candidates<'_> {
    /// The jokers of a meld that any other joker from the hand could replace.
    fn only_counted(&self, meld: &Meld, is_base: bool) -> CardSet {
        let rules = &self.melder.rules;
        let jokers = self.melder.jokers;
        // Beside three jokers that are laid by themselves, a count cannot tell which are used.
        if self.laid.iter().any(|&laid| jokers.covers(laid)) {
            return CardSet::EMPTY;
        }
        let needs_no_natural_joker = rules.joker_fills_gaps()
            && (meld.cards - jokers).len() as i64 >= rules.naturals
            && !(is_base && rules.base == Base::PureRun);
        match needs_no_natural_joker {
            true => (meld.cards & jokers) - self.laid_cards,
            false => meld.stand_ins - self.laid_cards,
        }
    }
}
