//! The arrangement of a player's cards that is worth most.

use smallvec::SmallVec;

use super::placements::{Demand, IMPOSSIBLE, Placements, Worth, melded};
use super::rank_walk::{Chosen, RankWalk, Rest};
use super::settings::Extend;
use super::stranded::QuickCheck;
use super::{Arrangement, Holding, Meld, Melder};
use crate::cards::CardSet;

impl Melder {
    /// None if no arrangement meets the demand, or the player has the turned-up card as a fourth
    /// joker.
    pub(super) fn arrange(&self, holding: &Holding, demand: Demand) -> Option<Arrangement> {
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
        if cards == holding.laid_cards() && !demand.base {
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
        let (placements, jokers) = (
            Placements::new(self, holding, cards, demand),
            cards & self.jokers,
        );
        let mut walk = RankWalk::new(&placements, self, jokers.len());
        let mut best: Option<(Worth, usize, Rest)> = None;
        for used in 0..=jokers.len() {
            let others = self.jokers_left(holding, used);
            let set = self.set_among(holding, others);
            let loose = set.map_or(others, |set| others - set.cards);
            let has_base = set.is_some_and(|set| self.is_base(&set));
            let rest = Rest::new(cards, demand.base && !has_base);
            let worth = walk.worths(rest)[used]
                + set.map_or(0, |set| melded(set.value))
                + self.loose_worth(loose);
            if (loose.is_empty() || !demand.all_melded) && best.is_none_or(|it| worth >= it.0) {
                best = Some((worth, used, rest));
            }
        }
        let (_, used, rest) = best.filter(|it| it.0 > IMPOSSIBLE / 2)?;
        Some(Arrangement::of(
            all,
            self.hand_out(holding, &walk.trace(rest, used)),
        ))
    }

    /// Jokers that are like those left after so many have gone to plain cards.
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

    /// The chosen melds, each with as many of the jokers as it counts on, and the set that the
    /// others may make.
    fn hand_out(&self, holding: &Holding, chosen: &[Chosen]) -> SmallVec<[Meld; 4]> {
        let jokers = holding.cards() & self.jokers;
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
            melds.extend(match chosen.is_base {
                true => self.read_as_base(chosen.cards | stand_ins),
                false => self.read(chosen.cards | stand_ins),
            });
        }
        melds.extend(self.set_among(holding, free));
        melds
    }
}
