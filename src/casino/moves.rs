//! Listing legal plays, up to a limit, since a large table has millions.
//!
//! A play's targets are put together from groups that each add up to its value. For 7♠ on
//! 7♦ 3♥ 4♣ the groups are 7♦ and 3♥+4♣, so it can take either or both.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::settings::Piles;
use super::table_sums::{Choice, Group, Groups, TableSums};
use super::{Effect, Landing, Play, PlayKind, State, Values};
use crate::cards::{Card, CardSet, SeenSets};
use crate::rules::Seat;
use crate::sorting::OrderBy;

/// A list of plays. Those of a usual table fit without an allocation.
pub(crate) type Plays = SmallVec<[Play; 16]>;

impl State<'_> {
    /// Up to `limit` legal plays of the known cards, those that name the fewest cards first.
    #[inline]
    pub fn legal_plays(&self, seat: Seat, limit: usize) -> Plays {
        self.legal_plays_of(seat, self.hands[seat].known, limit)
    }

    /// Like [`State::legal_plays`], but only for the given `cards` of the hand.
    pub fn legal_plays_of(&self, seat: Seat, cards: CardSet, limit: usize) -> Plays {
        let mut list = PlayList::new(limit);
        self.list_trails_and_clears(seat, cards, &mut list);
        let mut sums = TableSums::empty();
        sums.add_table(self);
        for card in cards.by_rank().filter(|&card| !self.must_clear(card)) {
            let attempt = |binds, value| Attempt {
                state: *self,
                seat,
                card,
                binds,
                value,
            };
            for value in self.rules.in_hand(card).values().and(sums.all).iter() {
                attempt(false, value).list(&sums, &mut list);
            }
            for value in self.values_to_bind_at(seat, card, &sums).iter() {
                attempt(true, value).list(&sums, &mut list);
            }
        }
        list.sort_and_cut();
        list.plays
    }

    #[inline]
    fn list_trails_and_clears(&self, seat: Seat, cards: CardSet, list: &mut PlayList) {
        let mut has_forced_play = None;
        for card in cards.by_rank() {
            let trail = Play::alone(PlayKind::Trail, card);
            if self.may_clear(card) {
                let is_legal = |&play: &Play| self.judge(seat, play).verdict.is_ok();
                let plays = [trail, Play::alone(PlayKind::Clear, card)];
                list.plays.extend(plays.into_iter().filter(is_legal));
                continue;
            }
            let once =
                || *has_forced_play.get_or_insert_with(|| self.has_forced_play(self.hands[seat]));
            if self.check_trail(seat, card, once).is_ok() {
                list.plays.push(trail);
            }
        }
    }

    /// The values that the card could make with the table, and that another known card could take.
    #[inline]
    fn values_to_bind_at(&self, seat: Seat, card: Card, sums: &TableSums) -> Values {
        let rules = self.rules;
        if rules.piles == Piles::None || rules.valueless().contains(card) {
            return Values::NONE;
        }
        let on_the_table = if rules.many_targets {
            sums.all.without_zero()
        } else {
            sums.singles
        };
        let played = rules.in_hand(card);
        let builds = on_the_table.plus(played);
        let pairs = on_the_table.and(played.values());
        builds
            .or(pairs)
            .and(rules.hand_values(self.hands[seat].known - card))
    }
}

/// The plays found so far, of which only the `limit` smallest are kept.
struct PlayList {
    plays: Plays,
    limit: usize,
    /// Once the list is full, a play of this many table cards or more can no longer get in.
    too_many_cards: usize,
}

impl PlayList {
    fn new(limit: usize) -> PlayList {
        PlayList {
            plays: Plays::new(),
            limit,
            too_many_cards: usize::MAX,
        }
    }

    #[inline]
    fn sort_and_cut(&mut self) {
        if self.plays.len() > 1 {
            self.plays.order_by(|play| play.targets.len());
        }
        if self.plays.len() >= self.limit {
            self.plays.truncate(self.limit);
            self.too_many_cards = self.plays.last().map_or(0, |play| play.targets.len());
        }
    }
}

/// One card, played to take or to make a pile, at one value.
#[derive(Clone, Copy)]
struct Attempt<'a> {
    state: State<'a>,
    seat: Seat,
    card: Card,
    binds: bool,
    value: u8,
}

impl Attempt<'_> {
    /// Adds its legal plays to the list.
    fn list(&self, sums: &TableSums, list: &mut PlayList) {
        let mut own_groups = Groups::new();
        self.list_own_groups(sums, &mut own_groups);
        let mut groups = Groups::new();
        sums.list_groups(
            Values::of(self.value),
            self.choice(self.usable_cards()),
            &mut groups,
        );

        let most_plays = list.plays.len().saturating_add(list.limit);
        let _ = self.each_union(&own_groups, &groups, &mut |targets| {
            if targets.size >= list.too_many_cards || list.plays.len() == most_plays {
                return ControlFlow::Break(());
            }
            if let Some(play) = self.legal_play(targets.cards) {
                list.plays.push(play);
            }
            ControlFlow::Continue(())
        });
        if list.plays.len() >= list.limit {
            list.sort_and_cut();
        }
    }

    fn choice(&self, among: CardSet) -> Choice {
        Choice {
            among,
            allows_several: !self.binds || self.state.rules.many_targets,
        }
    }

    /// The table cards that can be in a group without the played card.
    fn usable_cards(&self) -> CardSet {
        let fitting = self.state.piles.iter().filter(|pile| {
            if self.binds {
                pile.value == self.value
            } else {
                self.state.pile_fits_take(pile, self.value)
            }
        });
        fitting.fold(self.state.loose_for(self.card), |all, pile| {
            all | pile.cards
        })
    }

    /// Lists each set of table cards that adds up to the value together with the played card. For a
    /// take, or a card that has the value by itself, that includes the empty set.
    #[inline]
    fn list_own_groups(&self, sums: &TableSums, groups: &mut Groups) {
        let state = &self.state;
        if !self.binds {
            return groups.push(Group::default());
        }
        let builds = state.piles.iter().filter(|pile| !pile.paired);
        let builds: CardSet = builds.map(|pile| pile.cards).collect();
        let lacking = Values::of(self.value).minus(state.rules.in_hand(self.card));
        sums.list_groups(
            lacking,
            self.choice(state.loose_for(self.card) | builds),
            groups,
        );
        if state.rules.only_hand_raises {
            groups.retain(|it| !it.cards.meets(builds) || state.parts(it.cards).count() == 1);
        }
    }

    /// Visits each of the `own_groups` together with any of the other `groups`, smallest first.
    /// Both lists are sorted by size.
    #[inline]
    fn each_union(
        &self,
        own_groups: &[Group],
        groups: &[Group],
        visit: &mut impl FnMut(Group) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match (own_groups, groups) {
            // Nearly always there is nothing to combine.
            (only, []) | ([Group { size: 0, .. }], only @ [_]) => only
                .iter()
                .filter(|it| it.size > 0)
                .try_for_each(|&it| visit(it)),
            _ => self.combine(own_groups, groups, visit),
        }
    }

    /// Builds the target sets in order of size, each by adding one disjoint group to a smaller set.
    fn combine(
        &self,
        own_groups: &[Group],
        groups: &[Group],
        visit: &mut impl FnMut(Group) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let usable: CardSet = own_groups.iter().chain(groups).map(|it| it.cards).collect();
        if !self.keeps_duties(usable) {
            return ControlFlow::Continue(());
        }
        let required = self.required_cards(usable);
        let allows_several = if self.binds {
            self.state.rules.many_targets
        } else {
            !self.state.takes_one_group(self.card)
        };
        let mut found: SmallVec<[Group; 32]> = of_size(own_groups, 0).into();
        let mut seen = SeenSets::default();
        for size in 1..=usable.len() {
            let bases = if allows_several {
                found.len()
            } else {
                of_size(own_groups, 0).len()
            };
            for &group in of_size(own_groups, size) {
                seen.insert(group.cards);
                found.push(group);
                visit(group)?;
            }
            for at in 0..bases {
                let base = found[at];
                let wanted = self.wanted_next(required, base.cards);
                for &group in of_size(groups, size - base.size) {
                    let union = base.with(group);
                    if !group.cards.meets(base.cards)
                        && group.cards.meets(wanted)
                        && seen.insert(union.cards)
                    {
                        found.push(union);
                        visit(union)?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the play could satisfy C8 to C10 (takers and the pile limit) if it used `targets`.
    fn keeps_duties(&self, targets: CardSet) -> bool {
        let landing = if self.binds {
            Landing::Bound {
                value: self.value,
                paired: true,
            }
        } else {
            Landing::Taken
        };
        let effect = Effect {
            card: self.card,
            targets,
            landing,
        };
        self.state.judge_duties(self.seat, effect).is_ok()
    }

    /// The player's piles that the play must not leave behind, and the loose cards that it must
    /// match.
    fn required_cards(&self, usable: CardSet) -> CardSet {
        let Attempt { state, card, .. } = *self;
        let owned = state.piles_of(self.seat).map(|pile| pile.cards);
        let may_be_excused = owned.clone().next().is_some() && self.value != card.rank().number();
        let piles: CardSet = owned
            .filter(|&pile| !self.keeps_duties(usable - pile))
            .collect();
        if self.binds || may_be_excused || state.takes_one_group(card) {
            piles
        } else {
            piles | state.due_to(card)
        }
    }

    /// Prunes the search: the next group must contain one of the returned cards. Piles that the
    /// play has to use are added first, or every combination of the other cards would be tried in
    /// vain.
    fn wanted_next(&self, required: CardSet, base: CardSet) -> CardSet {
        match (required - base).first() {
            Some(card) => card.into(),
            None if self.keeps_duties(base) => CardSet::PACK,
            None => self
                .state
                .piles_of(self.seat)
                .map(|pile| pile.cards)
                .collect(),
        }
    }

    /// The play on these targets, which add up, if it is legal and no other attempt lists it.
    #[inline]
    fn legal_play(&self, targets: CardSet) -> Option<Play> {
        let (play, landing) = if self.binds {
            self.as_pile(targets)?
        } else {
            (self.as_take(targets)?, Landing::Taken)
        };
        let duties = self
            .state
            .judge_duties(self.seat, Effect::of(play, landing));
        duties.is_ok().then_some(play)
    }

    fn as_take(&self, targets: CardSet) -> Option<Play> {
        let Attempt { state, card, .. } = *self;
        let take = Play {
            targets,
            ..Play::alone(PlayKind::Take, card)
        };
        let is_a_clear = state.may_clear(card) && targets == state.table();
        // A take that works at both of the card's values is listed at the lower.
        let is_lowest =
            self.value == state.rules.in_hand(card).low || state.take_value(take) == Ok(self.value);
        let is_legal =
            state.check_faces(take).is_ok() && state.check_match(self.seat, take).is_ok();
        (is_legal && is_lowest && !is_a_clear).then_some(take)
    }

    /// A pile at the played card's own value is listed as a pair, and any other as a build.
    fn as_pile(&self, targets: CardSet) -> Option<(Play, Landing)> {
        let Attempt {
            state, card, value, ..
        } = *self;
        let play = |kind| Play {
            kind,
            card,
            targets,
            value: Some(value),
        };
        if state.rules.in_hand(card).values().contains(value)
            && let Ok(pile @ Landing::Bound { paired: true, .. }) =
                state.bind_at(play(PlayKind::Pair), value)
        {
            return Some((play(PlayKind::Pair), pile));
        }
        let build = play(PlayKind::Build);
        Some((build, state.bind_at(build, value).ok()?))
    }
}

/// Those of `groups`, which are sorted by size, that have so many cards.
fn of_size(groups: &[Group], size: usize) -> &[Group] {
    let start = groups.partition_point(|it| it.size < size);
    let length = groups[start..].partition_point(|it| it.size == size);
    &groups[start..start + length]
}
