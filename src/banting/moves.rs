//! Listing the clauses that may come next. A clause is listed only if its turn can still end
//! legally.

use smallvec::SmallVec;

use super::search::quick_check::QuickCheck;
use super::{Clause, State};
use crate::cards::CardSet;
use crate::rules::{Answer, AnyPosition, Phase, Seat, Turn};
use crate::sorting::OrderBy;

/// A list of clauses. Those of a usual turn fit without an allocation.
pub(crate) type Clauses = SmallVec<[Clause; 32]>;

impl State<'_> {
    /// Up to `limit` clauses of the known cards, those that name the fewest cards first.
    pub fn legal_clauses(&self, seat: Seat, limit: usize) -> Clauses {
        let mut clauses = Clauses::new();
        if self.is_in_turn() {
            clauses.extend(self.endings(seat).take(limit));
            self.list_melds(seat, limit, &mut clauses);
        } else if !self.is_over() && limit > 0 {
            clauses.push(Clause::Draw(None));
            self.list_takes(seat, limit, &mut clauses);
        }
        clauses
    }

    /// Like [`State::legal_clauses`], but also handles a turn that has ended, where only a call can
    /// follow.
    pub fn legal_clauses_in(&self, turn: Turn, limit: usize) -> Clauses {
        if turn.phase != Phase::Ended {
            return self.legal_clauses(turn.seat, limit);
        }
        let may_call = !self.is_over() && limit > 0 && self.readiness(turn.seat) != Answer::No;
        may_call.then_some(Clause::Call).into_iter().collect()
    }

    fn list_takes(&self, seat: Seat, limit: usize, clauses: &mut Clauses) {
        let holding = self.holding(seat);
        let quick_check = QuickCheck::new(self.melder, &holding);
        let own = holding.cards();
        let mut taken = CardSet::EMPTY;
        for &card in self.row.iter().rev() {
            taken |= card;
            // Most cards of the row fit no meld, which is far quicker to see than to try the take.
            let may_meld =
                !holding.is_known() || !quick_check.stranded(own | taken).hopeless().contains(card);
            if may_meld && clauses.len() < limit && self.leads_on(seat, Clause::Take(card)) {
                clauses.push(Clause::Take(card));
            }
        }
    }

    fn list_melds(&self, seat: Seat, limit: usize, clauses: &mut Clauses) {
        let holding = self.holding(seat);
        let mut melds = self.melder.possible_melds(&holding);
        melds.retain(|meld| meld.meets(holding.hand.known));
        melds.order_by(|meld| meld.len());
        let legal = melds.iter().map(|&cards| Clause::Meld(cards));
        let legal = legal.filter(|&meld| self.leads_on(seat, meld));
        clauses.extend(legal.take(limit - clauses.len()));
    }

    /// The legal discards, and then the legal closes.
    pub fn endings(&self, seat: Seat) -> impl Iterator<Item = Clause> {
        let cards = self.hand(seat).known.by_rank();
        let closes = std::iter::once(cards.clone())
            .filter(move |_| self.melder.may_close(&self.holding(seat)))
            .flatten()
            .map(Clause::Close);
        let endings = cards.map(Clause::Discard).chain(closes);
        endings.filter(move |&clause| self.allows(seat, clause))
    }

    /// Whether a take or a meld is legal, and leaves a legal way to end the turn.
    pub fn leads_on(&self, seat: Seat, clause: Clause) -> bool {
        self.allows(seat, clause)
            && self
                .after(seat, clause)
                .under(self.melder)
                .can_end_turn(seat)
    }

    fn can_end_turn(&self, seat: Seat) -> bool {
        let has_ending = || self.endings(seat).next().is_some();
        let Some(take) = self.unmelded_take() else {
            return self.hand(seat).hidden > 0 || has_ending();
        };
        // With a known hand, closes need no separate test: any close has a meld for the taken card,
        // and that meld could be laid first.
        let holding = self.holding(seat);
        let melds = self.melder.melds_with(&holding, take.card);
        melds
            .iter()
            .any(|&meld| self.leads_on(seat, Clause::Meld(meld)))
            || (!holding.is_known() && has_ending())
    }
}
