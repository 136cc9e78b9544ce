//! B2: whose turn it is, and which clause belongs where in it.

use super::{Clause, Doubt, Fault, State};
use crate::cards::{CardSet, Hand};
use crate::rules::{Answer, Item, Phase, Position, Ruling, Seat, Turn};

impl Position for State {
    type Move = Clause;
    type Effect = Clause;
    type Doubt = Doubt;
    type Fault = Fault;

    fn seats(&self) -> usize {
        self.players.len()
    }

    fn hand(&self, seat: Seat) -> Hand {
        self.holding(seat).hand
    }

    fn unseen(&self) -> CardSet {
        self.unseen
    }

    fn hand_and_unseen(&mut self, seat: Seat) -> (&mut Hand, &mut CardSet) {
        (&mut self.players[seat].holding.hand, &mut self.unseen)
    }

    fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    fn phase(&self) -> Option<Phase> {
        self.phase
    }

    fn ended_turn(&self) -> Option<Turn> {
        self.may_call.map(|seat| Turn {
            seat,
            phase: Phase::Ended,
        })
    }

    fn phase_of(clause: Clause) -> Phase {
        match clause {
            Clause::Draw(_) | Clause::Take(_) => Phase::Start,
            Clause::Meld(_) | Clause::Discard(_) | Clause::Close(_) => Phase::UnderWay,
            Clause::Call => Phase::Ended,
        }
    }

    fn legal_moves(&self, turn: Turn, limit: usize) -> Vec<Clause> {
        match turn.phase {
            Phase::Start | Phase::UnderWay => self.legal_clauses(turn.seat, limit),
            Phase::Ended
                if self.is_over() || limit == 0 || self.readiness(turn.seat) == Answer::No =>
            {
                Vec::new()
            }
            Phase::Ended => vec![Clause::Call],
        }
    }

    #[inline(always)]
    fn rule_on(&self, seat: Seat, clause: Clause) -> Ruling<State> {
        Ruling {
            effect: clause,
            verdict: self.judge(seat, clause),
        }
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, ruling: Ruling<State>) {
        self.apply(seat, ruling.effect);
    }

    fn add_points(&self, seat: Seat, items: &mut Vec<Item>) -> bool {
        self.score(seat, items).is_some()
    }
}
