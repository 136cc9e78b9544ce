//! The bot behind `wasit simulate` without `--bots`. It plays well enough that its games include closes, calls and
//! knock-outs.
//!
//! A seed must give the same games in every release. So no choice here may change, and neither may
//! the order in which random numbers are drawn.

use super::{Agent, PlayerView};
use crate::banting::settings::RunToScore;
use crate::banting::{self, Clause, Holding, Melder, Rules};
use crate::cards::{Card, CardSet};
use crate::game::{Dice, Move, State};
use crate::rules::Seat;

/// How many Casino plays the bot considers, since a large table has millions.
const WEIGHED: usize = 24;
/// A deeper take leaves too many loose cards to be worth it, unless it closes.
const DEEPEST_TAKE: usize = 4;
/// An upper bound on [`prospects`], so that subtracting from it cannot underflow.
const BEYOND_ALL_PROSPECTS: usize = 2000;

pub(super) struct Casual {
    dice: Dice,
}

impl Casual {
    pub fn new(dice: Dice) -> Casual {
        Casual { dice }
    }
}

impl Agent for Casual {
    fn choose(&mut self, view: &PlayerView<'_>) -> Move {
        let seat = view.seat();
        let choice = view.ask(|state| match state {
            State::Casino(casino) => {
                choose_play(state.legal_moves(WEIGHED), casino.table(), &mut self.dice)
            }
            State::Banting(state) => {
                let clause = choose_clause(state, seat, &mut self.dice)?;
                Move::of_clause(clause, state.discards_that_need_a_call(seat))
            }
        });
        choice.unwrap_or_else(|| view.legal_moves(1)[0])
    }
}

/// Whether nothing scores without a run. Most hands then lose points.
pub(super) fn needs_a_run(rules: &Rules) -> bool {
    rules.run_to_score == RunToScore::Everyone
}

/// Picks the play that takes the most cards, with some random noise.
fn choose_play(moves: Vec<Move>, table: CardSet, dice: &mut Dice) -> Option<Move> {
    let may_trail_freely = moves.iter().any(|made| matches!(made, Move::Take(..)));
    let appeal = |made: &Move| match *made {
        Move::Clear(_) => table.len(),
        Move::Take(_, cards) => 1 + cards.len(),
        Move::Pair(..) | Move::Build(..) => 2,
        _ => 2 * usize::from(may_trail_freely),
    };
    moves
        .into_iter()
        .max_by_key(|made| 2 * appeal(made) + dice.below(5))
}

fn choose_clause(state: banting::State<'_>, seat: Seat, dice: &mut Dice) -> Option<Clause> {
    let is_close = |clause: &Clause| matches!(clause, Clause::Close(_));
    if !state.is_in_turn() {
        let lets_close = |take: &Clause| matches!(*take, Clause::Take(card) if state.take_lets_close(seat, card));
        let takes = || {
            state
                .row
                .iter()
                .rev()
                .map(|&card| Clause::Take(card))
                .filter(|&take| state.allows(seat, take))
        };
        let worthwhile = || {
            let take = takes()
                .take(DEEPEST_TAKE)
                .find(|&take| state.leads_on(seat, take))?;
            (dice.below(4) > 0).then_some(take)
        };
        return takes()
            .take(2 * DEEPEST_TAKE)
            .find(lets_close)
            .or_else(worthwhile)
            .or(Some(Clause::Draw(None)));
    }
    let endings: Vec<Clause> = state.endings(seat).collect();
    if let Some(&close) = endings.iter().find(|ending| is_close(ending)) {
        return Some(close);
    }
    let holding = &state.holding(seat);
    let best = state.melder.best_arrangement(holding);
    let mut melds = best
        .melds
        .iter()
        .filter(|meld| meld.cards.meets(holding.hand.known))
        .map(|meld| meld.cards);
    if let Some(take) = state.unmelded_take() {
        let mut melds = melds
            .chain(state.melder.possible_melds(holding))
            .filter(|meld| meld.contains(take.card))
            .map(Clause::Meld);
        return melds.find(|&meld| state.leads_on(seat, meld));
    }
    if let Some(meld) = melds
        .next()
        .map(Clause::Meld)
        .filter(|&meld| dice.below(3) == 0 && state.leads_on(seat, meld))
    {
        return Some(meld);
    }
    let use_of = |card: Card| {
        let partners = (state.melder.beside(card.into()) | CardSet::of_rank(card.rank()))
            & (best.loose - card);
        partners.len()
            + 4 * usize::from(!best.loose.contains(card))
            + 16 * usize::from(state.melder.jokers.contains(card))
    };
    let rated = endings.into_iter().map(|ending| match ending {
        Clause::Discard(card) if needs_a_run(state.rules()) => {
            let kept = prospects(state.melder, &holding.without(card));
            let is_joker = state.melder.jokers.contains(card);
            (
                BEYOND_ALL_PROSPECTS * (1 + usize::from(is_joker)) - kept,
                ending,
            )
        }
        Clause::Discard(card) => (4 * use_of(card) + dice.below(4), ending),
        _ => (0, ending),
    });
    rated.min_by_key(|rated| rated.0).map(|rated| rated.1)
}

/// How near a hand is to a close, for a player who needs a run before anything else.
fn prospects(melder: &Melder, holding: &Holding) -> usize {
    let best = melder.best_arrangement(holding);
    let melded = holding.cards() - best.loose;
    let plain = best.loose - melder.jokers;
    let beside = plain & melder.beside(plain);
    let near = plain & melder.near(plain, 2);
    let has_a_twin = |card: &Card| (plain & CardSet::of_rank(card.rank())).len() > 1;
    let worth_of_a_twin = if melded.is_empty() { 1 } else { 4 };
    20 * melded.len()
        + 4 * beside.len()
        + 3 * near.len()
        + worth_of_a_twin * plain.iter().filter(has_a_twin).count()
}
