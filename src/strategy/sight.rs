//! A round as the player to move knows it. Nothing else reaches the judge, so it cannot use hindsight.

use super::banting::policy::Policy;
use super::casino::policy::{counter, greedy};
use super::casino::search::{Search, Searchers};
use super::drawback::Drawback;
use super::worlds::{Dealer, MOST_MOVES, fingerprint};
use super::{banting, casino};
use crate::game::{Dice, Memory, Move, Scene, State};
use crate::rules::{Budget, Seat};

/// A quick way to choose a move, without sampling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    Greedy,
    Counter,
}

/// A move to try. After a meld that was not needed, the turn goes on with `then`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Trial {
    pub made: Move,
    pub then: Option<Move>,
}

#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub seat: Seat,
    scene: Scene,
}

impl Sight {
    /// Returns `None` if some of the player's own cards are hidden.
    pub fn new(state: State<'_>, seat: Seat, memory: &Memory) -> Option<Sight> {
        let scene = match state {
            _ if state.hand(seat).hidden > 0 => return None,
            State::Casino(state) => {
                let mut position = *state.position;
                position.to_move = Some(seat);
                memory.hide_casino(&mut position, seat);
                position.under(state.rules).into()
            }
            State::Banting(state) => {
                let mut position = *state.position;
                position.to_move = Some(seat);
                memory.hide_banting(&mut position, seat);
                position.under(state.melder).into()
            }
        };
        Some(Sight { seat, scene })
    }

    pub fn state(&self) -> State<'_> {
        self.scene.state()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.state().legal_moves(MOST_MOVES)
    }

    pub fn quick_choice(&self, skill: Skill) -> Option<Move> {
        let seat = self.seat;
        match self.state() {
            State::Casino(state) => {
                let plays = state.legal_plays(seat, MOST_MOVES);
                let play = match skill {
                    Skill::Greedy => greedy(state, &plays),
                    Skill::Counter => counter(state, seat, &plays),
                };
                play.map(Move::of_play)
            }
            State::Banting(state) => {
                let clause = Policy::new(state, seat, skill == Skill::Counter).clause()?;
                Move::of_clause(clause, state.discards_that_need_a_call(seat))
            }
        }
    }

    /// What is wrong with `played`, beside `best`.
    pub fn drawback(&self, played: Move, best: Move) -> Option<Drawback> {
        Some(match self.state() {
            State::Casino(state) => {
                casino::drawbacks::drawback(state, self.seat, played.as_play()?, best.as_play()?)
            }
            State::Banting(state) => banting::drawbacks::drawback(
                state,
                self.seat,
                played.as_clause(None)?,
                best.as_clause(None)?,
            ),
        })
    }

    /// A number that depends only on the cards in sight, to seed the samples with.
    pub(super) fn fingerprint(&self) -> u64 {
        fingerprint(&[self.state().hand(self.seat).known, self.state().unseen()])
    }

    /// Whether counting the cards gives the other hand: in the last deal of two-player Casino.
    pub(super) fn is_all_known(&self) -> bool {
        matches!(self.state(), State::Casino(state)
            if state.seats == 2 && state.stock == 0 && state.unseen.len() == state.hands[1 - self.seat].hidden)
    }

    /// The exact value of each move, if [`Sight::is_all_known`] and the steps suffice.
    pub(super) fn solve(&self, moves: &[Move], steps: u64) -> Option<Vec<f64>> {
        let State::Casino(state) = self.state() else {
            return None;
        };
        let world = casino::world::World::sample(state, &mut Dealer::new(Dice::new(0, 0)));
        let mut search = Search::new(
            state.rules,
            &world,
            self.seat,
            Searchers::BothExactly(steps),
        );
        let value = |made: &Move| {
            let margins = search.margins(made.as_play());
            (!search.is_cut_short).then_some(margins[self.seat])
        };
        moves.iter().map(value).collect()
    }

    /// Deals one world, and gives the value of each trial in it.
    pub(super) fn try_in_a_world(
        &self,
        trials: &[Trial],
        dealer: &mut Dealer,
        budget: &mut Budget,
    ) -> Vec<f64> {
        match self.state() {
            State::Casino(state) => {
                let world = casino::world::World::sample(state, dealer);
                let value = |trial: &Trial| {
                    let mut search =
                        Search::new(state.rules, &world, self.seat, Searchers::ThePlayer);
                    let margins = search.margins(trial.made.as_play());
                    budget.spend(search.budget.spent);
                    margins[self.seat]
                };
                trials.iter().map(value).collect()
            }
            State::Banting(state) => {
                let world = banting::world::World::sample(state, &mut dealer.dice, budget);
                let value = |trial: &Trial| {
                    let moves = std::iter::once(trial.made).chain(trial.then);
                    let clauses: Vec<_> = moves.filter_map(|it| it.as_clause(None)).collect();
                    world.play_out(state.melder, &clauses, budget)[self.seat]
                };
                trials.iter().map(value).collect()
            }
        }
    }
}
