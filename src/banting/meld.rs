//! B3 and B4: what a meld is, and what each joker in it stands for.

use arrayvec::ArrayVec;

use super::Rules;
use super::settings::Aces;
use crate::cards::{Card, CardSet, Rank, Suit};

/// A place in a run is a rank's number, with the high ace here.
pub(super) const HIGH_ACE: u8 = 14;
const SHORTEST: usize = 3;
const KING_TO_ACE: u8 = 12;
/// From each of 2 to 9, the jack and the queen, a run may always go on.
const ALWAYS_STEPS: u16 = 0x1bfc;

/// The places of the number cards, the pictures and the aces, as bits.
const CLASSES: [u16; 3] = [0x07fc, 0x3800, 0x4002];

/// Which of the three classes of card values a rank is in.
pub(super) fn class_of(rank: Rank) -> usize {
    if rank == Rank::ACE { 2 } else { usize::from(rank >= Rank::JACK) }
}

pub(super) fn card_at(suit: Suit, place: u8) -> Card {
    Card::new(Rank::new(place).unwrap_or(Rank::ACE), suit)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Set(Rank),
    /// From the place `low` up.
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
            Shape::Set(rank) => {
                naturals.iter().map(|card| (card, None)).chain(stand_ins.map(|joker| (joker, Some(rank)))).collect()
            }
            Shape::Run { suit, low } => (low..)
                .take(self.cards.len())
                .map(|place| card_at(suit, place))
                .filter_map(|card| match naturals.contains(card) {
                    true => Some((card, None)),
                    false => Some((stand_ins.next()?, Some(card.rank()))),
                })
                .collect(),
        }
    }
}

/// The settings with the round's jokers: all that it takes to judge a meld.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Melder {
    pub rules: Rules,
    /// All four cards of the joker's rank. The turned-up one is never in play.
    pub jokers: CardSet,
    /// The places from which a run may go on to the next one, as bits.
    steps: u16,
}

/// A run can shift by one place for each joker.
type Readings = ArrayVec<Meld, 5>;

impl Melder {
    pub fn new(rules: Rules, joker: Rank) -> Melder {
        let step_if = |allowed: bool, from: u8| u16::from(allowed) << from;
        let steps = ALWAYS_STEPS
            | step_if(matches!(rules.aces, Aces::Low | Aces::Either), Rank::ACE.number())
            | step_if(rules.runs_through, 10)
            | step_if(matches!(rules.aces, Aces::High | Aces::Either), Rank::KING.number());
        Melder { rules, jokers: CardSet::of_rank(joker), steps }
    }

    /// The sum of the cards' own values.
    pub fn value_of(&self, cards: CardSet) -> i64 {
        cards.iter().map(|card| self.rules.values[class_of(card.rank())]).sum()
    }

    /// The reading worth most, with no stand-in if that is worth as much.
    pub fn read(&self, cards: CardSet) -> Option<Meld> {
        self.readings(cards).into_iter().max_by_key(|meld| (meld.value, meld.stand_ins.is_empty()))
    }

    pub(super) fn readings(&self, cards: CardSet) -> Readings {
        match self.as_set(cards) {
            Some(set) => [set].into_iter().collect(),
            None => self.as_runs(cards, false),
        }
    }

    /// Whether cards that are no meld would be a run if a joker could fill a gap.
    pub fn is_patched(&self, cards: CardSet) -> bool {
        !self.as_runs(cards, true).is_empty()
    }

    fn as_set(&self, cards: CardSet) -> Option<Meld> {
        let rank = (cards - self.jokers).first().or(cards.first())?.rank();
        let naturals = cards & CardSet::of_rank(rank);
        let stand_ins = cards - naturals;
        let is_set =
            self.jokers.covers(stand_ins) && naturals.single().is_none() && (SHORTEST..=4).contains(&cards.len());
        is_set.then(|| Meld {
            cards,
            shape: Shape::Set(rank),
            stand_ins,
            value: cards.len() as i64 * self.rules.values[class_of(rank)],
        })
    }

    fn as_runs(&self, cards: CardSet, allow_gaps: bool) -> Readings {
        let mut runs = Readings::new();
        let plain = cards - self.jokers;
        let Some(suit) = plain.first().map(Card::suit).filter(|&suit| CardSet::of_suit(suit).covers(plain)) else {
            return runs;
        };
        let length = cards.len();
        if !(SHORTEST..usize::from(HIGH_ACE)).contains(&length) {
            return runs;
        }
        let places = |cards: CardSet| cards.ranks_in(suit) | (cards.ranks_in(suit) & 2) << (HIGH_ACE - 1);
        let is_block = |places: u16| ((places >> places.trailing_zeros()) + 1).is_power_of_two();
        for low in self.run_starts(length as u8) {
            let window = ((1 << length) - 1) << low;
            if !CardSet::in_suit(suit, window | window >> (HIGH_ACE - 1) & 2).covers(plain) {
                continue;
            }
            let with_own_joker = places(cards) & window;
            let block = if allow_gaps || is_block(with_own_joker) { with_own_joker } else { places(plain) & window };
            if !block.is_power_of_two() && (allow_gaps || is_block(block)) {
                let naturals = CardSet::in_suit(suit, block | block >> (HIGH_ACE - 1) & 2);
                let value = CLASSES
                    .iter()
                    .zip(self.rules.values)
                    .map(|(class, value)| i64::from((window & class).count_ones()) * value)
                    .sum();
                let _ =
                    runs.try_push(Meld { cards, shape: Shape::Run { suit, low }, stand_ins: cards - naturals, value });
            }
        }
        runs
    }

    /// The places from which a run of this length may start.
    fn run_starts(&self, length: u8) -> impl Iterator<Item = u8> {
        (1..=HIGH_ACE + 1 - length).filter(move |low| {
            let steps = ((1 << (length - 1)) - 1) << low;
            self.steps & steps == steps
        })
    }

    /// The cards that follow any of `cards` in a run.
    pub(super) fn above(&self, cards: CardSet) -> CardSet {
        let from = (cards & CardSet::in_ranks(self.steps)).bits();
        CardSet::from_bits(from << 1 | (from & CardSet::of_rank(Rank::KING).bits()) >> KING_TO_ACE)
    }

    /// The cards that any of `cards` follow in a run.
    pub(super) fn below(&self, cards: CardSet) -> CardSet {
        let aces = (cards & CardSet::of_rank(Rank::ACE)).bits();
        CardSet::from_bits(cards.bits() >> 1 | aces << KING_TO_ACE) & CardSet::in_ranks(self.steps)
    }

    pub fn beside(&self, cards: CardSet) -> CardSet {
        self.above(cards) | self.below(cards)
    }

    /// Whether three cards make a run, with at most `hidden` of them from `unseen`.
    pub(super) fn finds_run(&self, known: CardSet, hidden: usize, unseen: CardSet) -> bool {
        let pool = if hidden == 0 { known } else { known | unseen };
        (pool & self.beside(pool)).iter().any(|first| {
            (pool & self.beside(first.into())).iter().any(|second| {
                let pair = CardSet::of(first) | second;
                let mut trios = ((self.beside(pair) | self.jokers) & (pool - pair)).iter().map(|third| pair | third);
                trios.any(|trio| (trio - known).len() <= hidden && self.read(trio).is_some_and(|meld| meld.is_run()))
            })
        })
    }
}
