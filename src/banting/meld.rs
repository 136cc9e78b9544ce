//! B3 and B4: what a meld is, and what each joker in it stands for.

use std::ops::Range;

use super::Rules;
use super::settings::{Aces, Gaps, Jokers};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::rules::Effort;

/// A card's *place* in a run is its rank number. An ace has place 1, or this one above the king.
pub(super) const HIGH_ACE: u8 = 14;
pub(super) const SHORTEST: usize = 3;
const KING_TO_ACE: u8 = 12;
/// A bit mask of the places from which a run may always continue upward: 2 to 9, jack and queen.
const ALWAYS_STEPS: u16 = 0x1bfc;

pub(super) const ACES: CardSet = CardSet::of_rank(Rank::ACE);

const KINGS: CardSet = CardSet::of_rank(Rank::KING);

/// The index of a rank in the `values` and `closing` settings: 0 for 2 to 10, 1 for J Q K, and 2
/// for an ace.
pub(super) fn class_of(rank: Rank) -> usize {
    if rank == Rank::ACE {
        2
    } else {
        usize::from(rank >= Rank::JACK)
    }
}

fn rank_at(place: u8) -> Rank {
    Rank::new(place).unwrap_or(Rank::ACE)
}

/// The places of the cards of one suit, as a bit mask. An ace sets both bit 1 and bit 14.
#[inline]
pub(super) fn places_of(cards: CardSet, suit: Suit) -> u16 {
    cards.ranks_in(suit) | (cards & ACES).ranks_in(suit) << (HIGH_ACE - 1)
}

#[inline]
pub(super) fn cards_at(suit: Suit, places: u16) -> CardSet {
    CardSet::in_suit(suit, places | places >> (HIGH_ACE - 1))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Set(Rank),
    /// A run whose lowest place is `low`.
    Run {
        suit: Suit,
        low: u8,
    },
}

/// One way to read some cards as a meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Meld {
    pub cards: CardSet,
    pub shape: Shape,
    /// The jokers that stand for other cards.
    pub stand_ins: CardSet,
    pub value: i64,
}

impl Meld {
    pub fn is_run(&self) -> bool {
        matches!(self.shape, Shape::Run { .. })
    }

    /// Its cards in order, each stand-in with the rank that it stands for.
    pub fn spelled_out(&self) -> Vec<(Card, Option<Rank>)> {
        let naturals = self.cards - self.stand_ins;
        let mut stand_ins = self.stand_ins.iter();
        match self.shape {
            Shape::Set(rank) => naturals
                .iter()
                .map(|card| (card, None))
                .chain(stand_ins.map(|joker| (joker, Some(rank))))
                .collect(),
            Shape::Run { suit, low } => (low..)
                .take(self.cards.len())
                .map(|place| Card::new(rank_at(place), suit))
                .filter_map(|card| match naturals.contains(card) {
                    true => Some((card, None)),
                    false => Some((stand_ins.next()?, Some(card.rank()))),
                })
                .collect(),
        }
    }
}

/// The settings with the round's jokers: all that it takes to judge a meld.
#[derive(Clone, Debug)]
pub(crate) struct Melder {
    pub rules: Rules,
    /// Counts the search steps taken with this melder.
    pub effort: Effort,

    /// All four cards of the joker's rank, even one that is turned up. Empty under `jokers=none`.
    pub jokers: CardSet,
    /// The places from which a run may go on to the next one, as bits.
    pub(super) steps: u16,
    /// The cards of all suits whose places are in `steps`.
    stepping: CardSet,
}

impl Melder {
    pub fn new(rules: Rules, joker: Rank) -> Melder {
        let step_if = |allowed: bool, from: u8| u16::from(allowed) << from;
        let steps = ALWAYS_STEPS
            | step_if(
                matches!(rules.aces, Aces::Low | Aces::Either),
                Rank::ACE.number(),
            )
            | step_if(rules.runs_through, 10)
            | step_if(
                matches!(rules.aces, Aces::High | Aces::Either),
                Rank::KING.number(),
            );
        Melder {
            jokers: match rules.jokers {
                Jokers::Turned | Jokers::Rank => CardSet::of_rank(joker),
                Jokers::None => CardSet::EMPTY,
            },
            rules,
            effort: Effort::default(),
            steps,
            stepping: CardSet::in_ranks(steps),
        }
    }

    /// The same round under other settings.
    pub fn under(&self, rules: Rules) -> Melder {
        Melder::new(rules, self.jokers.first().map_or(Rank::ACE, Card::rank))
    }

    /// The sum of the cards' own values.
    pub fn value_of(&self, cards: CardSet) -> i64 {
        cards
            .iter()
            .map(|card| self.rules.values[class_of(card.rank())])
            .sum()
    }

    /// Reads the cards as the meld that is worth most. On a tie it prefers one in which no joker
    /// stands in. Returns `None` if they are not a meld.
    pub fn read(&self, cards: CardSet) -> Option<Meld> {
        if cards.has_at_most(SHORTEST - 1) {
            return None;
        }
        // Cards without a joker or an ace can be read in one way only.
        if !cards.meets(self.jokers | ACES) {
            return self.readings(cards).next();
        }
        self.readings(cards)
            .max_by_key(|meld| (meld.value, meld.stand_ins.is_empty()))
    }

    pub fn is_meld(&self, cards: CardSet) -> bool {
        self.readings(cards).next().is_some()
    }

    #[inline]
    pub(super) fn readings(&self, cards: CardSet) -> impl Iterator<Item = Meld> {
        let length = cards.len();
        self.as_set(cards, length).into_iter().chain(self.as_runs(
            cards,
            length,
            self.rules.joker_fills_gaps(),
        ))
    }

    /// Whether cards that are no meld would be a run if a joker could fill a gap.
    pub fn is_patched(&self, cards: CardSet) -> bool {
        self.as_runs(cards, cards.len(), true).next().is_some()
    }

    /// Finds three of these cards that are not a meld under these rules, but would be a run under
    /// more lenient ones.
    pub fn near_miss(&self, cards: CardSet) -> Option<CardSet> {
        let lenient = self.under(Rules {
            runs_through: true,
            aces: Aces::Either,
            gaps: Gaps::Both,
            ..self.rules
        });
        let pairs = cards
            .iter()
            .flat_map(|a| cards.iter().map(move |b| CardSet::from(a) | b));
        let mut threes = pairs.flat_map(|pair| cards.iter().map(move |third| pair | third));
        threes.find(|&it| it.len() == SHORTEST && lenient.is_meld(it) && !self.is_meld(it))
    }

    #[inline]
    fn as_set(&self, cards: CardSet, length: usize) -> Option<Meld> {
        let rank = (cards - self.jokers).first().or(cards.first())?.rank();
        let naturals = cards & CardSet::of_rank(rank);
        let stand_ins = cards - naturals;
        let is_set = self.jokers.covers(stand_ins)
            && (naturals.single().is_none() || self.rules.naturals == 1)
            && (SHORTEST..=4).contains(&length);
        is_set.then(|| Meld {
            cards,
            shape: Shape::Set(rank),
            stand_ins,
            value: length as i64 * self.rules.values[class_of(rank)],
        })
    }

    #[inline]
    fn as_runs(
        &self,
        cards: CardSet,
        length: usize,
        allow_gaps: bool,
    ) -> impl Iterator<Item = Meld> {
        let plain = cards - self.jokers;
        let suit = plain
            .first()
            .map(Card::suit)
            .filter(|&suit| CardSet::of_suit(suit).covers(plain));
        let mut starts = match suit {
            Some(_) if (SHORTEST..usize::from(HIGH_ACE)).contains(&length) => {
                starts_around(plain, length as u8)
            }
            _ => Range::default(),
        };
        std::iter::from_fn(move || {
            starts.find_map(|low| self.as_run(cards, suit?, low..low + length as u8, allow_gaps))
        })
    }

    #[inline(always)]
    fn as_run(
        &self,
        cards: CardSet,
        suit: Suit,
        places: Range<u8>,
        allow_gaps: bool,
    ) -> Option<Meld> {
        let window: u16 = (1 << places.end) - (1 << places.start);
        let steps = window & window >> 1;
        let cards_at = |places: u16| cards_at(suit, places);
        let plain = cards - self.jokers;
        if self.steps & steps != steps || !cards_at(window).covers(plain) {
            return None;
        }
        let places_of = |cards: CardSet| places_of(cards, suit) & window;
        let is_block =
            |places: u16| allow_gaps || ((places >> places.trailing_zeros()) + 1).is_power_of_two();
        // The natural cards must be one unbroken block, unless gaps are allowed. (`is_block` shifts
        // the mask down and adds 1, so 0b0111 gives a power of two and 0b0101 does not.) A joker in
        // its own place counts as natural if the block stays unbroken, as 7♠ does in 6♠ 7♠ 8♠.
        let block = [places_of(cards), places_of(plain)]
            .into_iter()
            .find(|&places| is_block(places))?;
        (!block.is_power_of_two() || self.rules.naturals == 1).then(|| Meld {
            cards,
            shape: Shape::Run {
                suit,
                low: places.start,
            },
            stand_ins: cards - cards_at(block),
            value: self.value_of_run(places),
        })
    }

    fn value_of_run(&self, places: Range<u8>) -> i64 {
        let count = |low: u8, end: u8| places.end.min(end).saturating_sub(places.start.max(low));
        let jack = Rank::JACK.number();
        let aces = count(1, 2) + count(HIGH_ACE, HIGH_ACE + 1);
        let by_class = [count(2, jack), count(jack, HIGH_ACE), aces];
        let values = by_class.into_iter().zip(self.rules.values);
        values.map(|(count, value)| i64::from(count) * value).sum()
    }

    /// The cards that directly follow any of `cards` in a run: `4H 9C` gives `5H 10C`. It is a
    /// shift by one bit, except that an ace follows a king if the rules allow that.
    #[inline(always)]
    pub fn above(&self, cards: CardSet) -> CardSet {
        let from = (cards & self.stepping).bits();
        CardSet::from_bits(from << 1 | (from & KINGS.bits()) >> KING_TO_ACE)
    }

    /// The cards that any of `cards` follow in a run.
    #[inline(always)]
    pub fn below(&self, cards: CardSet) -> CardSet {
        let aces = (cards & ACES).bits();
        self.stepping
            .keeping_bits(cards.bits() >> 1 | aces << KING_TO_ACE)
    }

    pub fn beside(&self, cards: CardSet) -> CardSet {
        self.above(cards) | self.below(cards)
    }

    /// The members of `cards` that have both their neighbours in `cards`: `4H 5H 6H 7H` gives `5H
    /// 6H`. An ace is never one, since runs do not wrap around.
    pub fn middles(&self, cards: CardSet) -> CardSet {
        (cards - ACES) & self.above(cards) & self.below(cards)
    }

    /// The cards from one to `distance` places away from any of `cards` in a run.
    pub fn near(&self, cards: CardSet, distance: usize) -> CardSet {
        let mut up = self.above(cards);
        let mut down = self.below(cards);
        let mut near = CardSet::EMPTY;
        for _ in 0..distance {
            near |= up | down;
            up = self.above(up - ACES);
            down = self.below(down - ACES);
        }
        near
    }
}

/// The lowest places that a run of this length could have and still cover `plain`, ignoring aces.
/// For `5H 6H` and length 3, those are 4 and 5.
fn starts_around(plain: CardSet, length: u8) -> Range<u8> {
    let ranks = (plain - ACES).ranks();
    let past_highest = (u16::BITS - ranks.leading_zeros()) as u8;
    let lowest = ranks.trailing_zeros() as u8;
    past_highest.saturating_sub(length).max(1)..lowest.min(HIGH_ACE + 1 - length) + 1
}
