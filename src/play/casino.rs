//! A round of Casino with its stock.

use super::Move;
use super::scribe::Scribe;
use crate::cards::{Card, CardSet, Hand};
use crate::casino::{HAND_SIZE, State, TABLE_SIZE};
use crate::record::{CasinoFact, Fact, OneCard, Statement};
use crate::referee::{Code, Problem, WrittenMove};
use crate::rules::{Phase, Position, Seat};

#[derive(Clone, Debug)]
pub(super) struct CasinoRound {
    pub state: State,
    stock: Vec<Card>,
}

impl CasinoRound {
    pub fn new(mut state: State, mut pack: Vec<Card>, scribe: &mut Scribe) -> CasinoRound {
        state.loose = pack.drain(..TABLE_SIZE).collect();
        scribe.cards(state.loose.by_rank(), |cards| {
            Statement::CasinoFact(CasinoFact::Table(cards))
        });
        state.deal();
        let mut round = CasinoRound { state, stock: pack };
        round.turn_up_new_hands(scribe);
        round
    }

    /// The position deals face down, and this stock says which cards those are.
    fn turn_up_new_hands(&mut self, scribe: &mut Scribe) {
        for (seat, hand) in self
            .state
            .hands
            .iter_mut()
            .enumerate()
            .filter(|(_, hand)| hand.hidden > 0)
        {
            *hand = Hand::open(self.stock.drain(..HAND_SIZE).collect::<CardSet>());
            scribe.cards(hand.known.by_rank(), |cards| {
                Statement::Fact(Fact::Holds(seat, cards))
            });
        }
    }

    pub fn apply(&mut self, seat: Seat, made: Move, scribe: &mut Scribe) -> Result<(), Code> {
        let play = made.in_casino()?;
        if !self.state.hand(seat).known.contains(play.card) {
            return Err(Code::NotInHand);
        }
        let ruling = self.state.rule_on(seat, play);
        ruling
            .verdict
            .map_err(|fault| Problem::Casino(fault).code())?;
        scribe.made(&WrittenMove::of_play(&self.state, seat, play), Phase::Start);
        self.state.play(seat, ruling);
        if !self.state.rules.draws {
            self.turn_up_new_hands(scribe);
        } else if self.state.hand(seat).hidden > 0 {
            let card = self.stock.remove(0);
            self.state.hands[seat].reveal(card.into());
            scribe.cards([card], |_| {
                Statement::CasinoFact(CasinoFact::Draws(seat, OneCard::at(0)))
            });
        }
        Ok(())
    }
}
