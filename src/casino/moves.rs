//! Listing legal plays. Only someone who asks pays for it, and only up to their limit: targets are
//! put together group by group, smallest first, so cards that do not add up are never tried.

use std::ops::ControlFlow;

use foldhash::HashSet;

use super::settings::Piles;
use super::values::Unit;
use super::{Effect, Landing, Play, PlayKind, State, Values};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

impl State {
    /// Up to `limit` legal plays of the known cards, those that name the fewest cards first.
    pub fn legal_plays(&self, seat: Seat, limit: usize) -> Vec<Play> {
        self.legal_plays_of(seat, self.hands[seat].known, limit)
    }

    /// The same, for some cards of the hand.
    pub fn legal_plays_of(&self, seat: Seat, cards: CardSet, limit: usize) -> Vec<Play> {
        let mut plays = Vec::new();
        let _ = self.each_candidate(seat, cards, &mut |play| {
            if plays.len() == limit {
                return ControlFlow::Break(());
            }
            if self.judge(seat, play).verdict.is_ok() {
                plays.push(play);
            }
            ControlFlow::Continue(())
        });
        plays
    }

    fn each_candidate(
        &self,
        seat: Seat,
        cards: CardSet,
        visit: &mut impl FnMut(Play) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut aims = Vec::new();
        for card in cards.by_rank() {
            visit(Play::alone(PlayKind::Trail, card))?;
            if self.may_clear(card) {
                visit(Play::alone(PlayKind::Clear, card))?;
            }
            if self.must_clear(card) {
                continue;
            }
            let may_bind =
                self.rules.piles != Piles::None && !self.rules.valueless().contains(card);
            let takes = self
                .rules
                .in_hand(card)
                .values()
                .iter()
                .map(|value| (false, value));
            let binds = self
                .rules
                .hand_values(self.hands[seat].known - card)
                .iter()
                .filter(|_| may_bind)
                .map(|value| (true, value));
            aims.extend(takes.chain(binds).map(|(binds, value)| Attempt {
                state: self,
                seat,
                card,
                binds,
                value,
            }));
        }
        let mut listings: Vec<Listing> = aims.into_iter().filter_map(Listing::new).collect();
        (1..=self.table().len())
            .try_for_each(|size| listings.iter_mut().try_for_each(|it| it.grow(size, visit)))
    }
}

/// One card, played one way at one value.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    state: &'a State,
    seat: Seat,
    card: Card,
    binds: bool,
    value: u8,
}

impl Attempt<'_> {
    /// Whether C8 to C10 could allow it with these cards gone from the table.
    fn keeps_duties(&self, targets: CardSet) -> bool {
        let landing = if self.binds {
            Landing::Bound {
                value: self.value,
                paired: true,
            }
        } else {
            Landing::Taken
        };
        self.state
            .judge_duties(
                self.seat,
                Effect {
                    card: self.card,
                    targets,
                    landing,
                },
            )
            .is_ok()
    }

    /// The loose cards that every such take must have.
    fn matches_due(&self) -> CardSet {
        let Attempt { state, card, .. } = *self;
        let may_be_excused =
            state.piles_of(self.seat).next().is_some() && self.value != card.rank().number();
        if self.binds || may_be_excused || state.takes_one_group(card) {
            CardSet::EMPTY
        } else {
            state.due_to(card)
        }
    }

    fn may_name_several(&self) -> bool {
        !self.binds || self.state.rules.many_targets
    }

    /// Every choice from `cards` that brings one of `sums` to the value, by number of cards.
    fn groups(&self, sums: Values, cards: CardSet) -> Vec<Vec<CardSet>> {
        let parts: Vec<_> = self
            .state
            .parts(cards)
            .filter(|(_, unit)| unit.low <= self.value)
            .collect();
        let mut groups = vec![Vec::new(); self.state.table().len() + 1];
        self.add_groups(CardSet::EMPTY, sums, &parts, &mut groups);
        groups
    }

    fn add_groups(
        &self,
        chosen: CardSet,
        sums: Values,
        parts: &[(CardSet, Unit)],
        groups: &mut [Vec<CardSet>],
    ) {
        if sums.contains(self.value) {
            groups[chosen.len()].push(chosen);
        }
        if sums.has_below(self.value) && (chosen.is_empty() || self.may_name_several()) {
            for (at, &(cards, unit)) in parts.iter().enumerate() {
                self.add_groups(chosen | cards, sums.plus(unit), &parts[at + 1..], groups);
            }
        }
    }

    /// The play in words, unless another aim lists it.
    fn play(&self, targets: CardSet) -> Option<Play> {
        let play = |kind, value| Play {
            kind,
            card: self.card,
            targets,
            value,
        };
        if !self.binds {
            let is_a_clear = self.state.may_clear(self.card) && targets == self.state.table();
            // A take that works at both of the card's values is listed at the lower.
            return Some(play(PlayKind::Take, None))
                .filter(|&take| !is_a_clear && self.state.take_value(take) == Ok(self.value));
        }
        let pair = play(PlayKind::Pair, Some(self.value));
        let pairs = self
            .state
            .rules
            .in_hand(self.card)
            .values()
            .contains(self.value)
            && matches!(
                self.state.bind_at(pair, self.value),
                Ok(Landing::Bound { paired: true, .. })
            );
        Some(if pairs {
            pair
        } else {
            play(PlayKind::Build, pair.value)
        })
    }
}

/// The targets of one aim. Each list of lists is indexed by number of cards.
struct Listing<'a> {
    aim: Attempt<'a>,
    /// The groups that the table has without the played card.
    groups: Vec<Vec<CardSet>>,
    /// At first only what shares the played card's group, which for a take is nothing.
    targets: Vec<Vec<CardSet>>,
    /// The player's piles, and the matches, that the play must not leave behind.
    required: CardSet,
}

impl<'a> Listing<'a> {
    fn new(aim: Attempt<'a>) -> Option<Listing<'a>> {
        let Attempt { state, value, .. } = aim;
        let builds: CardSet = state
            .piles
            .iter()
            .filter(|pile| !pile.paired)
            .map(|pile| pile.cards)
            .collect();
        let fitting = state.piles.iter().filter(|pile| match aim.binds {
            true => pile.value == value,
            false => state.pile_fits_take(pile, value),
        });
        let loose = state.loose_for(aim.card);
        let groups = aim.groups(
            Values::ZERO,
            loose | fitting.map(|pile| pile.cards).collect::<CardSet>(),
        );
        let played = if aim.binds {
            state.rules.in_hand(aim.card).values()
        } else {
            Values::of(value)
        };
        let mut targets = aim.groups(played, loose | builds);
        if state.rules.only_hand_raises {
            let is_allowed =
                |&cards: &CardSet| !cards.meets(builds) || state.parts(cards).count() == 1;
            targets.iter_mut().for_each(|it| it.retain(is_allowed));
        }

        let usable: CardSet = groups.iter().chain(&targets).flatten().copied().collect();
        let owned = state.piles_of(aim.seat).map(|pile| pile.cards);
        let piles = owned.filter(|&pile| !aim.keeps_duties(usable - pile));
        let required = piles.collect::<CardSet>() | aim.matches_due();
        aim.keeps_duties(usable).then_some(Listing {
            aim,
            groups,
            targets,
            required,
        })
    }

    /// Visits the plays that name `size` cards, once all smaller ones have been visited.
    fn grow(
        &mut self,
        size: usize,
        visit: &mut impl FnMut(Play) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (aim, rules) = (self.aim, &self.aim.state.rules);
        let mut visit = |targets| {
            aim.play(targets)
                .map_or(ControlFlow::Continue(()), &mut *visit)
        };
        let (smaller, larger) = self.targets.split_at_mut(size);
        larger[0].iter().copied().try_for_each(&mut visit)?;

        let several_groups = if aim.binds {
            rules.many_targets
        } else {
            !aim.state.takes_one_group(aim.card)
        };
        let mut seen: HashSet<CardSet> = larger[0].iter().copied().collect();
        for &base in smaller
            .iter()
            .take(if several_groups { size } else { 1 })
            .flatten()
        {
            let wanted = wanted_next(aim, self.required, base);
            for &group in &self.groups[size - base.len()] {
                if !group.meets(base) && group.meets(wanted) && seen.insert(base | group) {
                    larger[0].push(base | group);
                    visit(base | group)?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Cards of which the next group must hold one. Piles that have to go come before all else, or the
/// rest of the table would be tried in every combination without them.
fn wanted_next(aim: Attempt, required: CardSet, base: CardSet) -> CardSet {
    match (required - base).first() {
        Some(card) => card.into(),
        None if aim.keeps_duties(base) => CardSet::PACK,
        None => aim
            .state
            .piles_of(aim.seat)
            .map(|pile| pile.cards)
            .collect(),
    }
}
