//! Listing the clauses that may come next. A clause is listed only if its turn can still end legally.

use super::{Clause, State};
use crate::cards::CardSet;
use crate::rules::Seat;

impl State {
    /// Up to `limit` clauses of the known cards, those that name the fewest cards first.
    pub fn legal_clauses(&self, seat: Seat, limit: usize) -> Vec<Clause> {
        if !self.in_turn {
            let takes = self.row.iter().rev().map(|&card| Clause::Take(card));
            let takes = takes.filter(|&take| self.leads_on(seat, take));
            return std::iter::once(Clause::Draw(None)).chain(takes).take(limit).collect();
        }
        let mut melds = self.fresh_melds(seat);
        melds.sort_by_key(|meld| meld.len());
        let melds = melds.into_iter().map(Clause::Meld).filter(|&meld| self.leads_on(seat, meld));
        self.endings(seat).chain(melds).take(limit).collect()
    }

    /// The legal discards and closes.
    pub fn endings(&self, seat: Seat) -> impl Iterator<Item = Clause> {
        let cards = move || self.holding(seat).hand.known.by_rank();
        cards().map(Clause::Discard).chain(cards().map(Clause::Close)).filter(move |&clause| self.allows(seat, clause))
    }

    /// The melds that would lay at least one more card.
    fn fresh_melds(&self, seat: Seat) -> Vec<CardSet> {
        let holding = self.holding(seat);
        let mut melds = self.melder.possible_melds(holding);
        melds.retain(|meld| meld.meets(holding.hand.known));
        melds
    }

    /// Whether a take or a meld is legal, and leaves a legal way to end the turn.
    pub fn leads_on(&self, seat: Seat, clause: Clause) -> bool {
        self.allows(seat, clause) && {
            let mut after = self.clone();
            after.apply(seat, clause);
            after.can_end_turn(seat)
        }
    }

    fn can_end_turn(&self, seat: Seat) -> bool {
        let by_melding = self.unmelded_take().is_some_and(|take| {
            let mut melds = self.fresh_melds(seat).into_iter();
            melds.any(|meld| meld.contains(take.card) && self.leads_on(seat, Clause::Meld(meld)))
        });
        by_melding
            || self.endings(seat).next().is_some()
            || (self.holding(seat).hand.hidden > 0 && self.unmelded_take().is_none())
    }
}
