//! Finds the highest-scoring arrangement of a player's cards. `placements.rs` lists the options for
//! each card, `rank_walk.rs` picks among them by dynamic programming, and `tracking.rs` keeps the
//! number of states small.

use smallvec::SmallVec;

use super::placements::{Demand, IMPOSSIBLE, Placements, SUPPOSED, Worth, melded};
use super::quick_check::QuickCheck;
use super::rank_walk::{Chosen, RankWalk, Rest};
use super::tracking::Tracking;
use crate::banting::settings::{Base, Extend};
use crate::banting::{Arrangement, Holding, Meld, Melder};
use crate::cards::CardSet;

/// The result of one run of [`RankWalk`].
enum Found {
    Melds(SmallVec<[Meld; 4]>),
    /// The best result relies on an unchecked assumption about these cards. They must be tracked
    /// exactly, and the walk repeated.
    RestsOn(CardSet),
}

impl Melder {
    /// The best arrangement that meets `demand`. Returns `None` if there is none, or if the player
    /// has all four cards of the joker's rank although one was turned up.
    pub(crate) fn arrange(&self, holding: &Holding, demand: Demand) -> Option<Arrangement> {
        let all = holding.cards();
        if self.rules.cards_turned_up() > 0 && all.covers(self.jokers) {
            return None;
        }
        let cards = if demand.all_melded {
            all
        } else {
            all - QuickCheck::new(self, holding).stranded(all).hopeless()
        };
        if demand.base && !self.holds_base(cards) {
            return None;
        }
        if demand.base {
            return self.arrange_cards(holding, cards, demand);
        }
        // A laid meld that nothing can extend stays as it is, and is left out of the search.
        let in_hand = cards & holding.hand.known;
        let mut searched = Holding {
            laid: SmallVec::new(),
            ..*holding
        };
        let mut melds = SmallVec::new();
        for &meld in &holding.laid {
            if self.may_extend(meld, in_hand) {
                searched.laid.push(meld);
            } else {
                melds.push(self.read(meld)?);
            }
        }
        if in_hand.is_empty() {
            return Some(Arrangement {
                melds,
                loose: all - cards,
                ..Arrangement::default()
            });
        }
        melds.extend(
            self.arrange_cards(&searched, in_hand | searched.laid_cards(), demand)?
                .melds,
        );
        Some(Arrangement::of(all, melds))
    }

    /// A quick check that returns `false` only if none of `cards` can extend this laid meld.
    fn may_extend(&self, meld: CardSet, cards: CardSet) -> bool {
        let naturals = meld - self.jokers;
        if cards.is_empty() || cards.meets(self.jokers) || naturals.has_at_most(1) {
            return !cards.is_empty();
        }
        cards.meets(if naturals.ranks().is_power_of_two() {
            CardSet::in_ranks(naturals.ranks())
        } else {
            self.near(naturals, 1 + (meld & self.jokers).small_len())
        })
    }

    /// The best arrangement of these `cards` of the player's. The others stay loose.
    fn arrange_cards(
        &self,
        holding: &Holding,
        cards: CardSet,
        demand: Demand,
    ) -> Option<Arrangement> {
        // Requiring a pure run doubles the states of the walk, so first try without. The best
        // arrangement often has one anyway.
        if demand.base
            && self.rules.base == Base::PureRun
            && let best = self.arrange(
                holding,
                Demand {
                    base: false,
                    ..demand
                },
            )?
            && best.melds.iter().any(|meld| self.is_base(meld))
        {
            return Some(best);
        }
        let mut tracking = Tracking::new(self, &holding.laid, cards, demand.base);
        loop {
            match self.walk(holding, cards, demand, &tracking)? {
                Found::Melds(melds) => return Some(Arrangement::of(holding.cards(), melds)),
                Found::RestsOn(cards) => tracking.tracked |= cards,
            }
        }
    }

    fn walk(
        &self,
        holding: &Holding,
        cards: CardSet,
        demand: Demand,
        tracking: &Tracking,
    ) -> Option<Found> {
        let placements = Placements::new(self, holding, cards, demand, tracking);
        let mut walk = RankWalk::new(&placements, self);
        let mut best: Option<(Worth, usize, Rest, CardSet)> = None;
        let mut offer =
            |worth_of_others: Worth, used: usize, needs_base: bool, rests_on: CardSet| {
                let rest = Rest { cards, needs_base };
                let worth = walk.worths(rest)[used] + worth_of_others;
                if best.is_none_or(|it| worth >= it.0) {
                    best = Some((worth, used, rest, rests_on));
                }
            };
        for used in 0..=(cards & self.jokers).len() {
            let others = self.jokers_left(holding, used);
            let set = self.set_among(holding, others);
            let loose = set.map_or(others, |set| others - set.cards);
            if loose.is_empty() || !demand.all_melded {
                let worth = set.map_or(0, |set| melded(set.value)) + self.loose_worth(loose);
                let has_base = set.is_some_and(|set| self.is_base(&set));
                offer(worth, used, demand.base && !has_base, CardSet::EMPTY);
            }
            if let Some((value, rests_on)) = tracking.supposed_meld_of(others) {
                offer(melded(value) - SUPPOSED, used, demand.base, rests_on);
            }
        }
        let has_given_up = self.effort.is_past_the_limit();
        let (_, used, rest, mut rests_on) =
            best.filter(|it| it.0 > IMPOSSIBLE / 2 && !has_given_up)?;
        let chosen = walk.trace(rest, used);
        let mut claimed = CardSet::EMPTY;
        for Chosen { placement, .. } in &chosen {
            rests_on |= placement.rests_on | (claimed & placement.claims);
            claimed |= placement.claims;
        }
        Some(match rests_on.is_empty() {
            true => Found::Melds(self.hand_out(holding, &chosen)),
            false => Found::RestsOn(rests_on),
        })
    }

    /// The jokers left once `used` of them have joined plain cards. The walk only counts jokers, so
    /// this assumes that those in the hand go first.
    fn jokers_left(&self, holding: &Holding, used: usize) -> CardSet {
        let [in_hand, laid] = [holding.hand.known, holding.laid_cards()].map(|it| it & self.jokers);
        in_hand.iter().chain(laid).skip(used).collect()
    }

    /// The set that some jokers make with no plain card.
    fn set_among(&self, holding: &Holding, jokers: CardSet) -> Option<Meld> {
        let laid = holding.laid.iter().find(|&&meld| jokers.covers(meld));
        match laid {
            Some(&laid) if self.rules.extend == Extend::Never => self.read(laid),
            _ => self.read(jokers),
        }
    }

    /// Turns the chosen placements into melds, by giving each as many actual jokers as it counted
    /// on. Adds the set that the leftover jokers make, if any.
    fn hand_out(&self, holding: &Holding, chosen: &[Chosen]) -> SmallVec<[Meld; 4]> {
        let jokers = holding.cards() & self.jokers;
        let named = |it: &Chosen| it.placement.cards | it.placement.claims;
        let mut free = chosen.iter().fold(jokers, |free, it| free - named(it));
        let mut melds = SmallVec::new();
        for chosen in chosen {
            let cards = named(chosen);
            let stand_ins: CardSet = free
                .iter()
                .take(chosen.jokers - (cards & jokers).len())
                .collect();
            free -= stand_ins;
            melds.extend(match chosen.placement.is_base {
                true => self.read_as_base(cards | stand_ins),
                false => self.read(cards | stand_ins),
            });
        }
        melds.extend(self.set_among(holding, free));
        melds
    }
}
