//! C1 and C3: whose play it is, and when the next cards are dealt.

use super::{Doubt, Effect, Fault, Play, State};
use crate::cards::{CardSet, Hand};
use crate::rules::{Item, Phase, Position, Ruling, Seat, Turn};

impl Position for State {
    type Move = Play;
    type Effect = Effect;
    type Doubt = Doubt;
    type Fault = Fault;

    fn seats(&self) -> usize {
        self.seats
    }

    fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat]
    }

    fn unseen(&self) -> CardSet {
        self.unseen
    }

    fn hand_and_unseen(&mut self, seat: Seat) -> (&mut Hand, &mut CardSet) {
        (&mut self.hands[seat], &mut self.unseen)
    }

    fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    fn phase(&self) -> Option<Phase> {
        (!self.is_over()).then_some(Phase::Start)
    }

    fn phase_of(_: Play) -> Phase {
        Phase::Start
    }

    fn legal_moves(&self, turn: Turn, limit: usize) -> Vec<Play> {
        self.legal_plays(turn.seat, limit)
    }

    fn rule_on(&self, seat: Seat, play: Play) -> Ruling<State> {
        self.judge(seat, play)
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, ruling: Ruling<State>) {
        self.apply(seat, ruling.effect);
        if ruling.verdict.is_err() {
            self.release_unanswered(seat);
        }
        if self.won_at_once.is_some() {
            self.to_move = None;
            return;
        }
        self.refill(seat);
        self.to_move = self.holder_from(seat + 1);
    }

    fn add_points(&self, seat: Seat, items: &mut Vec<Item>) -> bool {
        items.extend(self.score().into_iter().filter(|item| item.seat == seat));
        true
    }
}
