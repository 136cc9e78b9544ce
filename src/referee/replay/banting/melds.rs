//! A `melds` clause, which may name one meld, several, or only the cards that extend one.

use foldhash::HashSet;

use super::Replay;
use crate::banting::{Clause, Holding, Melder, extended_by};
use crate::cards::{CardSet, Hand};
use crate::record::{CardList, FlawKind};
use crate::referee::replay::outcome::{Meaning, OrStop};
use crate::referee::replay::shorthand::Pool;
use crate::referee::{Problem, Whereabouts};
use crate::rules::{AnyPosition, Seat};

impl Replay<'_> {
    #[inline(never)]
    pub(super) fn melds(&mut self, seat: Seat, written: CardList) -> OrStop {
        // Fast path: nearly every clause names one legal meld in full, from a known hand.
        let hand = self.position.hand(seat);
        if let Some(cards) = self.pass.plain_cards(written)
            && hand.hidden == 0
            && cards.meets(hand.known)
            && (hand.known | self.position.laid_cards(seat)).covers(cards)
            && self.state().judge(seat, Clause::Meld(cards)) == Ok(None)
        {
            self.apply(seat, Clause::Meld(cards));
            return Ok(());
        }
        let melder = self.melder;
        let holding = &self.position.holding(seat);
        let hidden = holding.hand.hidden;
        let is_legal = |cards: CardSet| {
            let fits_hand =
                (cards - holding.cards()).len() <= hidden && !holding.laid_cards().covers(cards);
            let is_one_meld =
                || extended_by(&holding.laid, cards).is_ok() && melder.read(cards).is_some();
            fits_hand && (is_one_meld() || !ways_to_lay(melder, holding, cards).is_empty())
        };
        let pool = Pool {
            cards: self.position.could_hold(seat) | holding.laid_cards(),
            piles: &[],
            whereabouts: Whereabouts::Hand,
            is_legal: Some(&is_legal),
            may_stay_open: false,
        };
        let cards = self.pass.resolve(written, &pool)?.known;
        self.use_cards(seat, cards)?;
        if hidden > 0 {
            self.reveal_rest_of_line(seat);
        }

        let melder = self.melder;
        let holding = &self.position.holding(seat);
        if holding.laid.contains(&cards) {
            return Err(self.pass.refuse(Problem::NotInHand {
                cards,
                hand: holding.hand,
            }));
        }
        if melder.is_meld(cards) {
            return self.carry_out(seat, Clause::Meld(cards));
        }
        match ways_to_lay(melder, holding, cards).as_slice() {
            [melds] => {
                self.pass
                    .so_far
                    .meanings
                    .push(Meaning::Melds(self.pass.at, melds.clone()));
                melds
                    .iter()
                    .try_for_each(|&meld| self.carry_out(seat, Clause::Meld(meld)))
            }
            [one, other, ..] => {
                let flaw = FlawKind::AmbiguousCards(one.clone(), other.clone());
                Err(self.pass.refuse(Problem::Flaw(flaw)))
            }
            // Extending an invalid meld repeats a mistake that has already been reported.
            [] if matches!(extended_by(&holding.laid, cards), Ok(Some(at)) if melder.read(holding.laid[at]).is_none()) =>
            {
                self.position.apply(self.melder, seat, Clause::Meld(cards));
                Ok(())
            }
            [] => self.carry_out(seat, Clause::Meld(cards)),
        }
    }

    /// Reveals the cards that the line's later clauses name, so that this clause is judged with
    /// them.
    fn reveal_rest_of_line(&mut self, seat: Seat) {
        let later = self
            .pass
            .round
            .named_by(self.pass.ahead().take_while(|event| event.is_joined))
            & self.position.unseen;
        // If the hand has no room for them, the error is reported at their own clauses.
        let _ = self.position.reveal(seat, later);
    }
}

/// Finds up to two ways to split these cards into melds; two are enough to show an ambiguity.
/// Extending a laid meld that is not named, as in `melds 7S` onto `4S 5S 6S`, is tried only if
/// there is no other way.
fn ways_to_lay(melder: &Melder, holding: &Holding, cards: CardSet) -> Vec<Vec<CardSet>> {
    if holding
        .laid
        .iter()
        .any(|&meld| meld.meets(cards) && !cards.covers(meld))
    {
        return Vec::new();
    }
    let hand = Hand::open(cards - holding.laid_cards());
    let mut melds = melder.possible_melds(&Holding {
        hand,
        ..holding.clone()
    });
    melds.retain(|meld| meld.meets(cards));
    let ways = |melds: &[CardSet]| {
        let mut cover = Cover {
            melds,
            chosen: Vec::new(),
            ways: Vec::new(),
            dead_ends: HashSet::default(),
            effort: EFFORT,
        };
        cover.search(cards, CardSet::EMPTY);
        cover.ways
    };
    let named: Vec<CardSet> = melds
        .iter()
        .copied()
        .filter(|&meld| cards.covers(meld))
        .collect();
    let mut ways = Some(ways(&named))
        .filter(|ways| !ways.is_empty())
        .unwrap_or_else(|| ways(&melds));
    ways.iter_mut()
        .for_each(|way| way.retain(|meld| meld.meets(hand.known)));
    ways.retain(|way| !way.is_empty());
    ways
}

/// The step limit of the backtracking exact cover search. No real clause comes near it.
const EFFORT: usize = 2000;

struct Cover<'a> {
    melds: &'a [CardSet],
    chosen: Vec<CardSet>,
    ways: Vec<Vec<CardSet>>,
    dead_ends: HashSet<CardSet>,
    effort: usize,
}

impl Cover<'_> {
    fn search(&mut self, cards: CardSet, used: CardSet) {
        let Some(card) = (cards - used).by_rank().next() else {
            return self.ways.push(self.chosen.clone());
        };
        if self.effort == 0 || self.dead_ends.contains(&used) {
            return;
        }
        self.effort -= 1;
        let found = self.ways.len();
        for &meld in self
            .melds
            .iter()
            .filter(|meld| meld.contains(card) && !meld.meets(used))
        {
            if self.ways.len() < 2 {
                self.chosen.push(meld);
                self.search(cards, used | meld);
                self.chosen.pop();
            }
        }
        if self.ways.len() == found {
            self.dead_ends.insert(used);
        }
    }
}
