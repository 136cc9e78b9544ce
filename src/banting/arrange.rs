//! The arrangement of a player's cards that is worth most.

use smallvec::SmallVec;

use super::placements::{IMPOSSIBLE, Placements, Worth, melded};
use super::rank_walk::{Chosen, RankWalk, Rest};
use super::stranded::QuickCheck;
use super::{Arrangement, Holding, Meld, Melder};
use crate::cards::CardSet;

/// What an arrangement must have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Nothing,
    Run,
    AllMelded,
}

impl Melder {
    /// None if no arrangement meets the demand, or the player has the turned-up card as a fourth
    /// joker.
    pub(super) fn arrange(&self, holding: &Holding, demand: Demand) -> Option<Arrangement> {
        let (all, allows_loose) = (holding.cards(), demand != Demand::AllMelded);
        if all.covers(self.jokers) {
            return None;
        }
        let cards = if allows_loose {
            all - QuickCheck::new(self, holding).stranded(all).hopeless()
        } else {
            all
        };
        if cards == holding.laid_cards() && demand != Demand::Run {
            let melds = holding
                .laid
                .iter()
                .map(|&meld| self.read(meld))
                .collect::<Option<_>>()?;
            return Some(Arrangement {
                melds,
                loose: all - cards,
                ..Arrangement::default()
            });
        }
        let placements = Placements::new(self, holding, cards, allows_loose);
        let (mut walk, rest) = (
            RankWalk::new(&placements, &self.effort),
            Rest {
                cards,
                needs_run: demand == Demand::Run,
            },
        );
        let (worths, jokers) = (walk.worths(rest), cards & self.jokers);
        let with_the_others = |used: usize| {
            let others = jokers.iter().skip(used).collect();
            Some((worths[used] + self.worth_alone(others, allows_loose)?, used))
        };
        let (worth, used) = (0..=jokers.len()).filter_map(with_the_others).max()?;
        (worth > IMPOSSIBLE / 2)
            .then(|| Arrangement::of(all, self.hand_out(jokers, &walk.trace(rest, used))))
    }

    /// What jokers are worth with no plain card: they are a set, or loose.
    fn worth_alone(&self, jokers: CardSet, allows_loose: bool) -> Option<Worth> {
        match self.read(jokers) {
            Some(set) => Some(melded(set.value)),
            None => (allows_loose || jokers.is_empty()).then(|| self.loose_worth(jokers)),
        }
    }

    /// The chosen melds, each with as many of the `jokers` as it counts on, and the set that the
    /// others may make.
    fn hand_out(&self, jokers: CardSet, chosen: &[Chosen]) -> SmallVec<[Meld; 4]> {
        let mut free = chosen
            .iter()
            .fold(jokers, |free, chosen| free - chosen.cards);
        let mut melds = SmallVec::new();
        for chosen in chosen {
            let stand_ins: CardSet = free
                .iter()
                .take(chosen.jokers - (chosen.cards & jokers).len())
                .collect();
            free -= stand_ins;
            melds.extend(self.read(chosen.cards | stand_ins));
        }
        melds.extend(self.read(free));
        melds
    }
}
