//! A backtracking search for a way to meld every card.
//!
//! It places the most constrained card first, so that a flaw in one corner of a large hand is not
//! found again for each way to meld the rest. In `4H 5H 6H 7H 9C 9D KS` with one joker, K♠ fits no
//! meld, so it must be the face-down card whatever the hearts do. A long search also memoizes its
//! failures, and restarts with the cards that have failed most often.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::candidates::Candidates;
use super::quick_check::{QuickCheck, Stranded};
use super::sieve::Sieve;
use crate::banting::meld::SHORTEST;
use crate::banting::settings::RunToScore;
use crate::banting::{Arrangement, Holding, Meld, Melder};
use crate::cards::{Card, CardSet};

/// Bit flags for what an arrangement can be required to have, or not to have.
pub(crate) type Features = u8;
pub(crate) const RUN: Features = 1;
pub(crate) const STAND_IN: Features = 2;
/// One card left out, to go face down.
pub(crate) const SPARE: Features = 4;
/// Jokers stand in only where a meld needs them, and the others may be left over.
const FEWEST_STAND_INS: Features = 8;
pub(crate) const BASE: Features = 16;
/// A hand with fewer cards than this is searched directly, without the relaxed first pass.
const MANY_CARDS: usize = 14;
/// Failed states are memoized only after this many failures. A small search is quicker without the
/// hash set.
const FORGIVEN_FAILURES: u32 = 64;
/// The search first restarts after this many failures, to place the cards that it has found hard
/// before the others. Each restart allows more failures than the last.
const FIRST_PATIENCE: u32 = 40;

/// How many of the sieve's melds are searched again, so that leftover jokers have melds to join.
const LEFT_FOR_JOKERS: usize = 2;

/// `Break` means that every card is placed, or that it is time to restart. `Continue` means that
/// this branch failed.
type Attempt = ControlFlow<()>;

impl Melder {
    #[inline]
    pub(crate) fn features_of(&self, meld: &Meld) -> Features {
        let feature_if = |has_it: bool, feature: Features| if has_it { feature } else { 0 };
        feature_if(meld.is_run(), RUN)
            | feature_if(!meld.stand_ins.is_empty(), STAND_IN)
            | feature_if(self.is_base(meld), BASE)
    }

    /// What the melds of every close must have.
    #[inline]
    pub(crate) fn needed_to_close(&self) -> Features {
        match self.rules.run_to_score {
            RunToScore::Everyone => BASE,
            RunToScore::Nobody | RunToScore::AllButTheCloser => 0,
        }
    }
}

pub(crate) struct CloseSearch<'a> {
    candidates: Candidates<'a>,
    quick_check: QuickCheck<'a>,
    /// The cards that the player has, without any hypothetical draw.
    own: CardSet,
    may_be_spare: CardSet,
    /// The plain cards that are placed before others.
    early: CardSet,
    forbidden: Features,
    failures: u32,
    start_over_at: u32,
    /// How often each card has been a dead end, where every choice failed at once.
    blame: [u32; 64],
    failed: Option<HashSet<(CardSet, Features, CardSet)>>,
    /// Present during the relaxed first pass, if jokers may fill gaps.
    sieve: Option<Box<Sieve<'a>>>,
    /// The melds of the attempt that succeeded, but for laid ones that it did not need to touch.
    melds: SmallVec<[Meld; 4]>,
}

impl<'a> CloseSearch<'a> {
    #[inline]
    pub fn new(melder: &'a Melder, holding: &'a Holding, forbidden: Features) -> CloseSearch<'a> {
        let laid_with_jokers = holding.laid.iter().filter(|meld| meld.meets(melder.jokers));
        CloseSearch {
            early: laid_with_jokers.copied().collect(),
            candidates: Candidates::new(melder, holding),
            quick_check: QuickCheck::new(melder, holding),
            own: holding.cards(),
            may_be_spare: holding.hand.known | (melder.jokers - holding.laid_cards()),
            forbidden,
            failures: 0,
            start_over_at: 0,
            blame: [0; 64],
            failed: None,
            sieve: None,
            melds: SmallVec::new(),
        }
    }

    /// In a small hand, places the unlaid cards first, since they settle it soonest. A large hand
    /// keeps the default of starting with laid melds that have jokers, where it fails soonest.
    #[inline]
    pub fn small_hand_first(mut self) -> CloseSearch<'a> {
        if self.own.len() < MANY_CARDS {
            self.early = self.own - self.candidates.laid_cards;
        }
        self
    }

    /// Whether `cards` have any arrangement with the `needed` features.
    #[inline]
    pub fn succeeds(&mut self, cards: CardSet, needed: Features) -> bool {
        // Using jokers only where a meld needs them leaves far fewer ways to try, and rules out
        // most large hands.
        if cards.len() < MANY_CARDS || self.forbidden != 0 {
            return self.search(cards, needed);
        }
        let uses_the_sieve = self.candidates.melder.rules.joker_fills_gaps();
        self.sift(cards, needed)
            && ((uses_the_sieve && self.completes_the_sifted(cards, needed))
                || self.search(cards, needed))
    }

    /// Keeps most of the melds without jokers that the sieve has found, and searches only the rest.
    #[cold]
    fn completes_the_sifted(&mut self, cards: CardSet, needed: Features) -> bool {
        let melder = self.candidates.melder;
        let kept: Vec<Meld> = self.melds.drain(..).skip(LEFT_FOR_JOKERS).collect();
        let (left, needed) = kept.iter().fold((cards, needed), |(left, needed), meld| {
            (left - meld.cards, needed & !melder.features_of(meld))
        });
        let succeeds = self.search(left, needed);
        self.melds.extend(kept);
        succeeds
    }

    #[inline(never)]
    fn sift(&mut self, cards: CardSet, needed: Features) -> bool {
        let fills_gaps = self.candidates.melder.rules.joker_fills_gaps();
        self.sieve = fills_gaps.then(|| Box::new(Sieve::new(self.candidates, cards)));
        let passes = self.search(cards, needed & SPARE | FEWEST_STAND_INS);
        self.sieve = None;
        passes
    }

    /// The key under which a failed state is memoized.
    fn key(&self, left: CardSet, needed: Features) -> (CardSet, Features, CardSet) {
        (
            left,
            needed,
            self.sieve
                .as_ref()
                .map_or(CardSet::EMPTY, |it| it.leniency(left)),
        )
    }

    fn search(&mut self, cards: CardSet, needed: Features) -> bool {
        loop {
            self.melds.clear();
            self.start_over_at = self.failures + FIRST_PATIENCE + self.failures / 2;
            let attempt = self.attempt(cards, needed);
            if attempt.is_continue() || self.failures < self.start_over_at {
                return attempt.is_break();
            }
        }
    }

    /// Returns an arrangement of `cards` with the `needed` features, or `None` if there is none.
    pub fn arrangement(mut self, cards: CardSet, needed: Features) -> Option<Arrangement> {
        if !self.succeeds(cards, needed) {
            return None;
        }
        let Candidates { melder, laid, .. } = self.candidates;
        let placed: CardSet = self.melds.iter().map(|meld| meld.cards).collect();
        for &untouched in laid.iter().filter(|meld| !meld.meets(placed)) {
            self.melds.extend(melder.readings(untouched).next());
        }
        Some(Arrangement::of(cards, self.melds))
    }

    fn is_hopeful(&self, left: CardSet, needed: Features, stranded: Stranded) -> bool {
        let melder = self.candidates.melder;
        let spare = usize::from(needed & SPARE != 0);
        stranded.may_close(spare)
            && self
                .sieve
                .as_ref()
                .is_none_or(|it| it.has_jokers_enough(left, spare, &self.quick_check))
            && (needed == 0 || !left.is_empty())
            && (needed & STAND_IN == 0 || left.meets(melder.jokers))
            && (needed & BASE == 0 || melder.holds_base(left))
            && (self.forbidden & STAND_IN == 0 || melder.jokers_may_be_natural(left))
            && self
                .failed
                .as_ref()
                .is_none_or(|failed| !failed.contains(&self.key(left, needed)))
    }

    fn attempt(&mut self, left: CardSet, needed: Features) -> Attempt {
        if needed & FEWEST_STAND_INS != 0 && self.candidates.melder.jokers.covers(left) {
            return ControlFlow::Break(());
        }
        if needed & SPARE != 0 && !left.meets(self.may_be_spare) {
            return ControlFlow::Continue(());
        }
        if needed | self.forbidden == 0 && self.candidates.are_whole_laid_melds(left) {
            return ControlFlow::Break(());
        }
        let stranded = self.quick_check.stranded(
            self.sieve
                .as_ref()
                .map_or(left, |it| it.with_any_joker(left)),
        );
        if !self.is_hopeful(left, needed, stranded) {
            return ControlFlow::Continue(());
        }
        if self.failures >= self.start_over_at {
            return ControlFlow::Break(());
        }
        let Some(card) = self.hardest(left, stranded) else {
            return ControlFlow::Break(());
        };
        self.candidates.melder.effort.add(1);
        let earlier_failures = self.failures;
        if !stranded.hopeless().contains(card) {
            self.meld(card, left, needed)?;
        }
        if needed & SPARE != 0 && self.may_be_spare.contains(card) {
            self.attempt(left - card, needed & !SPARE)?;
        }
        self.blame[usize::from(card.bit())] += u32::from(self.failures == earlier_failures);
        self.failures += 1;
        if self.failures > FORGIVEN_FAILURES {
            let key = self.key(left, needed);
            self.failed.get_or_insert_default().insert(key);
        }
        ControlFlow::Continue(())
    }

    /// Picks the card to place next. A hypothetical drawn card goes early, since the states after
    /// it are shared with other draws and may be memoized. Jokers join plain cards, so they come
    /// last, and laid ones last of all.
    fn hardest(&self, left: CardSet, stranded: Stranded) -> Option<Card> {
        let Candidates {
            melder, laid_cards, ..
        } = self.candidates;
        let plain = left - melder.jokers;
        let choices = [
            stranded.hopeless(),
            plain - self.own,
            plain & self.early,
            stranded.cards,
            plain,
            left - laid_cards,
            left,
        ];
        let cards = choices.into_iter().find(|cards| !cards.is_empty())?;
        let preferred = melder.with_few_melds(left);
        let cards = if cards.meets(preferred) {
            cards & preferred
        } else {
            cards
        };
        if self.failures == 0 {
            return cards.by_rank().next();
        }
        cards
            .iter()
            .min_by_key(|card| (Reverse(self.blame[usize::from(card.bit())]), card.rank()))
    }

    /// Tries every meld that holds `card`.
    fn meld(&mut self, card: Card, left: CardSet, needed: Features) -> Attempt {
        if let Some(sieve) = &self.sieve {
            let mut melds = sieve.melds_with(card, left).into_iter();
            let melder = self.candidates.melder;
            return melds.try_for_each(|cards| {
                self.attempt(left - cards, needed).map_break(|()| {
                    if !cards.meets(melder.jokers) {
                        self.melds.extend(melder.read(cards));
                    }
                })
            });
        }
        let candidates = self
            .candidates
            .with_fewest_jokers(needed & FEWEST_STAND_INS != 0);
        let mut try_group = |cards: CardSet| {
            if cards.has_at_most(SHORTEST - 1) {
                return ControlFlow::Continue(());
            }
            candidates
                .melder
                .readings(cards)
                .try_for_each(|meld| self.lay(meld, left, needed))
        };
        if !candidates.melder.jokers.contains(card) {
            candidates.each_with(card, left, &mut try_group)
        } else if candidates.allows_jokers_alone(left) {
            try_group(left)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn lay(&mut self, meld: Meld, left: CardSet, needed: Features) -> Attempt {
        let features = self.candidates.melder.features_of(&meld);
        if features & self.forbidden != 0 {
            return ControlFlow::Continue(());
        }
        self.attempt(left - meld.cards, needed & !features)
            .map_break(|()| self.melds.push(meld))
    }
}
