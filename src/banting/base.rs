//! The base: the run that B6, B7 and `run_to_score` ask a player to have.

use super::meld::{ACES, SHORTEST};
use super::settings::{Base, ThreeAces};
use super::{Holding, Meld, Melder, Shape, State};
use crate::cards::{CardSet, Hand, Rank};
use crate::rules::Answer;

impl Melder {
    pub(super) fn is_base(&self, meld: &Meld) -> bool {
        let is_of_aces =
            meld.shape == Shape::Set(Rank::ACE) && self.rules.three_aces == ThreeAces::Base;
        (meld.is_run() || is_of_aces)
            && (meld.stand_ins.is_empty() || self.rules.base != Base::PureRun)
    }

    /// The best reading of some cards as a base.
    pub(super) fn read_as_base(&self, cards: CardSet) -> Option<Meld> {
        let bases = self.readings(cards).filter(|meld| self.is_base(meld));
        bases.max_by_key(|meld| (meld.value, meld.stand_ins.is_empty()))
    }

    /// Whether some of these cards form a base.
    pub(super) fn holds_base(&self, cards: CardSet) -> bool {
        let stand_ins = match self.rules.base {
            Base::PureRun => CardSet::EMPTY,
            Base::Run | Base::None => cards & self.jokers,
        };
        let has_set_of_aces = || {
            let aces = cards & ACES;
            aces.len() as i64 >= self.rules.naturals && (aces | stand_ins).len() >= SHORTEST
        };
        !self.middles(cards).is_empty()
            || (!stand_ins.is_empty() && self.holds_run_with_jokers(cards))
            || (self.rules.three_aces == ThreeAces::Base && has_set_of_aces())
    }

    fn holds_run_with_jokers(&self, cards: CardSet) -> bool {
        let plain = cards - self.jokers;
        let jokers = cards & self.jokers;
        // How far apart two natural cards may lie, with so many jokers to spare.
        let reach = |spare: usize| {
            if self.rules.joker_fills_gaps() {
                spare + 1
            } else {
                1
            }
        };
        if plain.meets(self.above(plain)) {
            return true;
        }
        let count = jokers.len();
        let can_stand_alone =
            || self.rules.naturals == 1 && plain.meets(self.beside(CardSet::PACK));
        // The second natural card may be a joker in its own place.
        plain.meets(self.near(plain, reach(count)))
            || (count > 1
                && (jokers.meets(self.near(plain, reach(count - 1))) || can_stand_alone()))
    }

    /// Whether the `known` cards could contain a base, with up to `hidden` more cards from
    /// `unseen`.
    fn may_hold_base(&self, known: CardSet, hidden: usize, unseen: CardSet) -> bool {
        match hidden {
            0 => self.holds_base(known),
            1..SHORTEST => unseen
                .iter()
                .any(|card| self.may_hold_base(known | card, hidden - 1, unseen - card)),
            _ => self.holds_base(known | unseen),
        }
    }
}

impl State<'_> {
    /// Whether the player has a base, laid or in the hand, that shares no card with `apart_from`.
    #[inline]
    pub(super) fn has_base(&self, holding: &Holding, apart_from: CardSet) -> Answer {
        let melder = self.melder;
        let is_base = |&meld: &CardSet| {
            !meld.meets(apart_from) && melder.readings(meld).any(|it| melder.is_base(&it))
        };
        let Hand { known, hidden } = holding.hand.without(apart_from);
        Answer::from_cards(
            melder.holds_base(known) || holding.laid.iter().any(is_base),
            || holding.is_spoiled || melder.may_hold_base(known, hidden, self.unseen),
        )
    }
}
