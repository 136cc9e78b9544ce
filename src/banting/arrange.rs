//! The arrangement of a player's cards that is worth most.

use smallvec::SmallVec;

use super::choices::{Choices, IMPOSSIBLE, Worth, melded};
use super::stranded::Glance;
use super::sweep::{Chosen, Rest, Sweep};
use super::{Holding, Meld, Melder};
use crate::cards::CardSet;

/// A player's cards as melds and cards in no meld.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub melds: SmallVec<[Meld; 4]>,
    pub loose: CardSet,
}

impl Arrangement {
    /// These melds from the lowest rank up, with the rest of `cards` loose.
    pub(super) fn of(cards: CardSet, mut melds: SmallVec<[Meld; 4]>) -> Arrangement {
        melds.sort_unstable_by_key(|meld| {
            let naturals = meld.cards - meld.stand_ins;
            (naturals.ranks().trailing_zeros(), naturals.bits())
        });
        let loose = melds.iter().fold(cards, |loose, meld| loose - meld.cards);
        Arrangement { melds, loose }
    }
}

/// What an arrangement must have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Nothing,
    Run,
    AllMelded,
}

impl Melder {
    /// None if no arrangement meets the demand, or the player has the turned-up card as a fourth joker.
    pub(super) fn arrange(&self, holding: &Holding, demand: Demand) -> Option<Arrangement> {
        let (all, allows_loose) = (holding.cards(), demand != Demand::AllMelded);
        if all.covers(self.jokers) {
            return None;
        }
        let cards = if allows_loose { all - Glance::new(self, holding).stranded(all).hopeless() } else { all };
        if cards == holding.laid_cards() && demand != Demand::Run {
            let melds = holding.laid.iter().map(|&meld| self.read(meld)).collect::<Option<_>>()?;
            return Some(Arrangement { melds, loose: all - cards });
        }
        let choices = Choices::new(self, holding, cards, allows_loose);
        let (mut sweep, rest) = (Sweep::new(&choices), Rest { cards, needs_run: demand == Demand::Run });
        let (worths, jokers) = (sweep.worths(rest), cards & self.jokers);
        let with_the_others = |used: usize| {
            let others = jokers.iter().skip(used).collect();
            Some((worths[used] + self.worth_alone(others, allows_loose)?, used))
        };
        let (worth, used) = (0..=jokers.len()).filter_map(with_the_others).max()?;
        (worth > IMPOSSIBLE / 2).then(|| Arrangement::of(all, self.hand_out(jokers, &sweep.trace(rest, used))))
    }

    /// What jokers are worth with no plain card: they are a set, or loose.
    fn worth_alone(&self, jokers: CardSet, allows_loose: bool) -> Option<Worth> {
        match self.read(jokers) {
            Some(set) => Some(melded(set.value)),
            None => (allows_loose || jokers.is_empty()).then(|| self.loose_worth(jokers)),
        }
    }

    /// The chosen melds, each with as many of the `jokers` as it counts on, and the set that the others may make.
    fn hand_out(&self, jokers: CardSet, chosen: &[Chosen]) -> SmallVec<[Meld; 4]> {
        let mut free = chosen.iter().fold(jokers, |free, chosen| free - chosen.cards);
        let mut melds = SmallVec::new();
        for chosen in chosen {
            let stand_ins: CardSet = free.iter().take(chosen.jokers - (chosen.cards & jokers).len()).collect();
            free -= stand_ins;
            melds.extend(self.read(chosen.cards | stand_ins));
        }
        melds.extend(self.read(free));
        melds
    }
}
