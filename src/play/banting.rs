//! A round of Joker Banting with its stock.

use super::Move;
use super::scribe::Scribe;
use crate::banting::{Clause, State};
use crate::cards::{Card, CardSet, Hand};
use crate::record::{BantingFact, Face, Fact, OneCard, Statement};
use crate::referee::{Code, Problem, WrittenMove};
use crate::rules::{Position, Seat};

#[derive(Clone, Debug)]
pub(super) struct BantingRound {
    pub state: State,
    stock: Vec<Card>,
}

impl BantingRound {
    /// `joker` is what the `joker` line says, and `stock` the cards that are in play.
    pub fn new(
        mut state: State,
        joker: Option<Face>,
        mut stock: Vec<Card>,
        scribe: &mut Scribe,
    ) -> BantingRound {
        if let Some(face) = joker {
            scribe.faces([face], |_| {
                Statement::BantingFact(BantingFact::Joker(OneCard::at(0)))
            });
        }
        let size = state.rules().hand_size();
        state.deal();
        for seat in 0..state.seats() {
            *state.hand_mut(seat) = Hand::open(stock.drain(..size).collect());
        }
        let round = BantingRound { state, stock };
        round.write_hands(scribe);
        round
    }

    fn write_hands(&self, scribe: &mut Scribe) {
        for seat in (0..self.state.seats()).filter(|&seat| !self.state.hand(seat).is_empty()) {
            scribe.cards(self.state.hand(seat).known.by_rank(), |cards| {
                Statement::Fact(Fact::Holds(seat, cards))
            });
        }
    }

    pub fn apply(&mut self, seat: Seat, made: Move, scribe: &mut Scribe) -> Result<(), Code> {
        let clause = made.in_banting(self.stock.last().copied())?;
        self.check(seat, clause)?;
        self.carry_out(seat, clause, scribe);
        // A missing or false call is only a warning, which the record will show.
        match made {
            Move::DiscardAndCall(_) => self.carry_out(seat, Clause::Call, scribe),
            Move::Discard(_) => drop(self.state.end_turn(seat, false)),
            _ => {}
        }
        self.stock.truncate(self.state.stock);
        if self.state.is_over() {
            self.write_hands(scribe);
        }
        Ok(())
    }

    fn carry_out(&mut self, seat: Seat, clause: Clause, scribe: &mut Scribe) {
        scribe.made(
            &WrittenMove::of_clause(&self.state, seat, clause),
            State::phase_of(clause),
        );
        self.state.play(seat, self.state.rule_on(seat, clause));
    }

    /// A take or meld that leaves no legal way to end the turn is refused, since there is no taking
    /// back.
    fn check(&self, seat: Seat, clause: Clause) -> Result<(), Code> {
        let (state, holding) = (&self.state, self.state.holding(seat));
        state
            .check_turn(seat, State::phase_of(clause))
            .map_err(|_| Code::Expected)?;
        let used = match clause {
            Clause::Draw(_) | Clause::Take(_) | Clause::Call => CardSet::EMPTY,
            Clause::Meld(cards) => cards,
            Clause::Discard(card) | Clause::Close(card) => card.into(),
        };
        if !holding.cards().covers(used) || holding.laid.contains(&used) {
            return Err(Code::NotInHand);
        }
        match (state.rule_on(seat, clause).verdict, clause) {
            (Err(fault), _) if !fault.is_tolerated() => Err(Problem::Banting(fault).code()),
            (_, Clause::Take(_) | Clause::Meld(_)) if !state.leads_on(seat, clause) => {
                let uses_any_take = state.is_in_turn()
                    && state
                        .unmelded_take()
                        .is_none_or(|take| used.contains(take.card));
                Err(if uses_any_take {
                    Code::EmptyHand
                } else {
                    Code::TakenUnused
                })
            }
            _ => Ok(()),
        }
    }
}
