//! The search for the best way to arrange a player's cards. It aims at the most that they could be
//! worth, and lowers its aim only as far as each failure proves that it must. Cards that are hard to
//! place go first, so a flaw in one corner of a large hand is not found anew for each way to meld the rest.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::candidates::Candidates;
use super::ceiling::{Worth, melded};
use super::stranded::{Glance, Stranded};
use super::{Holding, Meld, Melder};
use crate::cards::{Card, CardSet};

/// Things that an arrangement can be required to have, or not to have.
pub(super) type Features = u8;
pub(super) const RUN: Features = 1;
pub(super) const STAND_IN: Features = 2;
/// One card left out, to go face down.
pub(super) const SPARE: Features = 4;

/// Until this many failures, searching again is quicker than remembering.
const FORGIVEN_FAILURES: u32 = 64;
/// After this many, the search starts over with the cards that it has found hard. The number grows with the failures.
const FIRST_PATIENCE: u32 = 40;
/// After this many, the aim drops below the ceiling by `STRIDE` times as far as the ceiling has come down.
const FAILURES_BEFORE_STRIDES: u32 = 200;
const STRIDE: Worth = 8;
/// The aces, and the twos, threes, queens and kings, whose runs decide how many jokers count as aces.
const NEAR_ACES: CardSet = CardSet::in_ranks(0x300e);

/// A player's cards as melds and cards in no meld.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub melds: SmallVec<[Meld; 4]>,
    pub loose: CardSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The most points, with loose cards allowed.
    BestPoints,
    /// The most points with every card melded.
    BestClose,
    /// Any way to meld every card. Nothing is worth anything.
    AnyClose,
}

/// The most that some cards can be worth; none if they cannot be arranged as required.
type Ceiling = Option<Worth>;

/// Breaks once the aim is met, or patience runs out. Otherwise it gives a ceiling, which is below the aim.
type Attempt = ControlFlow<(), Ceiling>;

pub(super) struct Search<'a> {
    candidates: Candidates<'a>,
    glance: Glance<'a>,
    goal: Goal,
    forbidden: Features,
    failures: u32,
    start_over_at: u32,
    restarts: u32,
    /// How often each card has been a dead end, where every choice failed at once.
    blame: [u32; 64],
    ceilings: FxHashMap<(CardSet, Features), Ceiling>,
    /// The melds of the attempt that met its aim.
    melds: SmallVec<[Meld; 4]>,
}

impl<'a> Search<'a> {
    pub fn new(melder: &'a Melder, holding: &'a Holding, goal: Goal, forbidden: Features) -> Search<'a> {
        Search {
            candidates: Candidates::new(melder, holding),
            glance: Glance::new(melder, holding),
            goal,
            forbidden,
            failures: 0,
            start_over_at: 0,
            restarts: 0,
            blame: [0; 64],
            ceilings: FxHashMap::default(),
            melds: SmallVec::new(),
        }
    }

    /// Whether `cards` have any arrangement with the `needed` features.
    pub fn succeeds(&mut self, cards: CardSet, needed: Features) -> bool {
        self.ceiling(cards, needed, self.glance.stranded(cards)).is_some()
            && self.reach(cards, needed, Worth::MIN / 2).is_break()
    }

    /// The best such arrangement.
    pub fn best(&mut self, cards: CardSet, needed: Features) -> Option<Arrangement> {
        let stranded = self.glance.stranded(cards);
        let left = if self.goal == Goal::BestPoints { cards - stranded.hopeless() } else { cards };
        let candidates = self.candidates;
        if left == candidates.laid_cards && (needed, self.forbidden) == (0, 0) {
            let melds = candidates.laid.iter().map(|&meld| candidates.melder.read(meld)).collect::<Option<_>>()?;
            return Some(Arrangement { melds, loose: cards - left });
        }
        let mut melds = self.narrow(left, needed)?;
        melds.sort_unstable_by_key(|meld| (meld.cards - meld.stand_ins).ranks().trailing_zeros());
        let loose = melds.iter().fold(cards, |loose, meld| loose - meld.cards);
        Some(Arrangement { melds, loose })
    }

    /// The melds that are worth most. If the ceiling is far too high, stepping down from it would search
    /// much the same cards at each step. So the aim soon drops by strides, and climbs once it has been met.
    fn narrow(&mut self, cards: CardSet, needed: Features) -> Option<SmallVec<[Meld; 4]>> {
        let mut ceiling = self.ceiling(cards, needed, self.glance.stranded(cards))?;
        let (first_ceiling, mut aim) = (ceiling, ceiling);
        let mut best: Option<(Worth, SmallVec<[Meld; 4]>)> = None;
        while best.as_ref().is_none_or(|best| best.0 < ceiling) {
            match self.reach(cards, needed, aim) {
                ControlFlow::Break(()) if aim == ceiling => return Some(std::mem::take(&mut self.melds)),
                ControlFlow::Break(()) => {
                    let loose = self.melds.iter().fold(cards, |loose, meld| loose - meld.cards);
                    let value = melded(self.melds.iter().map(|meld| meld.value).sum());
                    best = Some((value + self.candidates.melder.loose_worth(loose), std::mem::take(&mut self.melds)));
                }
                ControlFlow::Continue(Some(lower)) => ceiling = lower,
                ControlFlow::Continue(None) => break,
            }
            aim = match &best {
                Some((worth, _)) => worth + 1,
                None if self.failures > FAILURES_BEFORE_STRIDES => ceiling - STRIDE * (first_ceiling - ceiling),
                None => ceiling,
            };
        }
        best.map(|(_, melds)| melds)
    }

    /// Breaks if `aim` can be met, and leaves the melds in `self.melds`. Otherwise it gives a lower ceiling.
    fn reach(&mut self, cards: CardSet, needed: Features, aim: Worth) -> Attempt {
        loop {
            self.melds.clear();
            self.start_over_at = self.failures + FIRST_PATIENCE + self.failures / 2;
            let attempt = self.attempt(cards, needed, aim);
            if attempt.is_continue() || self.failures < self.start_over_at {
                return attempt;
            }
            self.restarts += 1;
        }
    }

    fn ceiling(&self, left: CardSet, needed: Features, stranded: Stranded) -> Ceiling {
        let melder = self.candidates.melder;
        let is_possible = (needed == 0 || !left.is_empty())
            && (needed & STAND_IN == 0 || left.meets(melder.jokers))
            && (self.forbidden & STAND_IN == 0 || melder.jokers_may_be_natural(left))
            && (self.goal == Goal::BestPoints || stranded.may_close(usize::from(needed & SPARE != 0)));
        is_possible.then(|| if self.goal == Goal::AnyClose { 0 } else { melder.ceiling(left, stranded) })
    }

    /// Looks for an arrangement of `left` that is worth at least `aim`.
    fn attempt(&mut self, left: CardSet, needed: Features, aim: Worth) -> Attempt {
        let stranded = self.glance.stranded(left);
        let mut ceiling = self.ceiling(left, needed, stranded);
        if ceiling >= Some(aim)
            && let Some(&proven) = self.ceilings.get(&(left, needed))
        {
            ceiling = proven;
        }
        if ceiling < Some(aim) {
            return ControlFlow::Continue(ceiling);
        }
        let Some(card) = self.hardest(left, stranded).filter(|_| self.failures < self.start_over_at) else {
            return ControlFlow::Break(());
        };
        let earlier_failures = self.failures;
        let ceiling = self.meld(card, left, needed, aim)?.max(self.leave_out(card, left, needed, aim)?);
        self.blame[usize::from(card.bit())] += u32::from(self.failures == earlier_failures);
        self.failures += 1;
        if self.failures > FORGIVEN_FAILURES {
            self.ceilings.insert((left, needed), ceiling);
        }
        ControlFlow::Continue(ceiling)
    }

    /// The card to place next. Jokers go with plain cards, so they come last, and laid ones last of all.
    fn hardest(&self, left: CardSet, stranded: Stranded) -> Option<Card> {
        let Candidates { melder, laid, laid_cards, .. } = self.candidates;
        let plain = left - melder.jokers;
        let with_jokers: CardSet =
            laid.iter().filter(|meld| meld.meets(melder.jokers)).map(|&meld| meld & plain).collect();
        let choices = [stranded.hopeless(), with_jokers, stranded.cards, plain, left - laid_cards, left];
        let cards = choices.into_iter().find(|cards| !cards.is_empty())?;
        // Any one preference is slow for some hands, so they take turns.
        let preferred = match self.restarts % 3 {
            1 if left.meets(melder.jokers) => NEAR_ACES,
            2 => cards,
            _ => melder.with_few_melds(left),
        };
        let cards = if cards.meets(preferred) { cards & preferred } else { cards };
        cards.iter().min_by_key(|card| (Reverse(self.blame[usize::from(card.bit())]), card.rank()))
    }

    /// Tries every meld that holds `card`.
    fn meld(&mut self, card: Card, left: CardSet, needed: Features, aim: Worth) -> Attempt {
        let candidates = self.candidates;
        let mut ceiling = None;
        let mut try_group = |cards| {
            for meld in candidates.melder.readings(cards) {
                ceiling = ceiling.max(self.lay(meld, left, needed, aim)?);
            }
            ControlFlow::Continue(())
        };
        if candidates.melder.jokers.contains(card) {
            try_group(left)?;
        } else {
            candidates.each_with(card, left, &mut try_group)?;
        }
        ControlFlow::Continue(ceiling)
    }

    fn lay(&mut self, meld: Meld, left: CardSet, needed: Features, aim: Worth) -> Attempt {
        let features = if meld.is_run() { RUN } else { 0 } | if meld.stand_ins.is_empty() { 0 } else { STAND_IN };
        if features & self.forbidden != 0 {
            return ControlFlow::Continue(None);
        }
        let worth = if self.goal == Goal::AnyClose { 0 } else { melded(meld.value) };
        let attempt = self.go_on(worth, left - meld.cards, needed & !features, aim);
        if attempt.is_break() {
            self.melds.push(meld);
        }
        attempt
    }

    fn leave_out(&mut self, card: Card, left: CardSet, needed: Features, aim: Worth) -> Attempt {
        match self.goal {
            _ if self.candidates.laid_cards.contains(card) => ControlFlow::Continue(None),
            Goal::BestPoints => self.go_on(self.candidates.melder.loose_worth(card.into()), left - card, needed, aim),
            _ if needed & SPARE != 0 => self.attempt(left - card, needed & !SPARE, aim),
            _ => ControlFlow::Continue(None),
        }
    }

    /// Goes on with the cards `left` after a choice of this `worth`.
    fn go_on(&mut self, worth: Worth, left: CardSet, needed: Features, aim: Worth) -> Attempt {
        ControlFlow::Continue(self.attempt(left, needed, aim - worth)?.map(|rest| rest + worth))
    }
}
