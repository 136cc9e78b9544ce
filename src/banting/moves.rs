//! Listing the clauses that may come next. A clause is listed only if its turn can still end
//! legally.

use super::{Clause, State};
use crate::rules::Seat;
use crate::sorting::OrderBy;

impl State {
    /// Up to `limit` clauses of the known cards, those that name the fewest cards first.
    pub fn legal_clauses(&self, seat: Seat, limit: usize) -> Vec<Clause> {
        if self.is_over() {
            return Vec::new();
        }
        if !self.is_in_turn() {
            let takes = self.row.iter().rev().map(|&card| Clause::Take(card));
            let takes = takes.filter(|&take| self.leads_on(seat, take));
            return std::iter::once(Clause::Draw(None))
                .chain(takes)
                .take(limit)
                .collect();
        }
        let holding = self.holding(seat);
        let mut melds = self.melder.possible_melds(holding);
        melds.retain(|meld| meld.meets(holding.hand.known));
        melds.order_by(|meld| meld.len());
        let melds = melds
            .into_iter()
            .map(Clause::Meld)
            .filter(|&meld| self.leads_on(seat, meld));
        self.endings(seat).chain(melds).take(limit).collect()
    }

    /// The legal discards and closes.
    pub fn endings(&self, seat: Seat) -> impl Iterator<Item = Clause> {
        let cards = move || self.holding(seat).hand.known.by_rank();
        cards()
            .map(Clause::Discard)
            .chain(cards().map(Clause::Close))
            .filter(move |&clause| self.allows(seat, clause))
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
        let holding = self.holding(seat);
        let has_ending = || self.endings(seat).next().is_some();
        let Some(take) = self.unmelded_take() else {
            return holding.hand.hidden > 0 || has_ending();
        };
        // A close that can be checked has a meld for the taken card, which could be laid first.
        self.melder
            .melds_with(holding, take.card)
            .into_iter()
            .any(|meld| self.leads_on(seat, Clause::Meld(meld)))
            || (!holding.is_known() && has_ending())
    }
}
