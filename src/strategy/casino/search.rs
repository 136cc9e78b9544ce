//! Plays one world out to the end of the deal, by alpha-beta search.

use crate::game::Dice;
use std::cmp::Reverse;

use super::evaluation::evaluate;
use super::policy::{MOST_PLAYS, after, appeal, greedy};
use super::world::World;
use crate::cards::{CardSet, Hand};
use crate::casino::{HAND_SIZE, Play, Plays, Position, Rules, State};
use crate::rules::{Budget, Seat};
use crate::sorting::OrderBy;
use crate::strategy::margins::Margins;
use crate::strategy::worlds::MOST_MOVES;

/// How many of a player's most appealing plays a search tries, unless it is to be exact.
const WIDTH: usize = 3;

/// Who looks ahead. The others play greedily, by their own cards alone.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::strategy) enum Searchers {
    /// Both of two players, who try every play. They give up after so many steps.
    BothExactly(u64),
    Both,
    /// An opponent who looked ahead would see the player's hand, and punish every risk that they take.
    ThePlayer,
    /// Each play is one of the most appealing, as this seed has it. One fixed line would turn on trifles.
    Nobody(u64),
}

pub(in crate::strategy) struct Search<'a> {
    rules: &'a Rules,
    world: &'a World,
    /// Whose margin is sought.
    seat: Seat,
    searchers: Searchers,
    /// A step is a play that is listed or made.
    pub budget: Budget,
    /// The steps ran out, or a table had too many plays to list.
    pub is_cut_short: bool,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, world: &'a World, seat: Seat, searchers: Searchers) -> Search<'a> {
        let budget = match searchers {
            Searchers::BothExactly(steps) => Budget::of(steps),
            _ => Budget::unlimited(),
        };
        Search {
            rules,
            world,
            seat,
            searchers,
            budget,
            is_cut_short: false,
        }
    }

    /// The margins after the player's first play, or without one from the world as it is.
    pub fn margins(&mut self, first: Option<Play>) -> Margins {
        let start = self.world.position;
        let held: usize = start.hands.iter().map(|hand| hand.len()).sum();
        // The hands of a `position` may have any size, and the tree grows with each card.
        let plays = match self.searchers {
            Searchers::BothExactly(_) => held,
            _ => held.min(HAND_SIZE * start.seats),
        };
        let (position, plays) = match first {
            Some(play) => (self.after(&start, self.seat, play), plays - 1),
            None => (start, plays),
        };
        self.search(&position, plays, f64::NEG_INFINITY, f64::INFINITY)
    }

    /// The plays that are tried, the most appealing first.
    fn plays_to_try(&mut self, state: State<'_>, mover: Seat) -> Plays {
        let (listed, tried) = match self.searchers {
            Searchers::BothExactly(_) => (MOST_MOVES, MOST_MOVES),
            Searchers::Both => (MOST_PLAYS, WIDTH),
            Searchers::ThePlayer if mover == self.seat => (MOST_PLAYS, WIDTH),
            Searchers::ThePlayer => (MOST_PLAYS, 1),
            Searchers::Nobody(_) => (MOST_PLAYS, WIDTH),
        };
        let mut plays = state.legal_plays(mover, listed);
        self.budget.spend(plays.len() as u64);
        self.is_cut_short |= plays.len() == listed;
        if tried == 1 {
            return greedy(state, &plays).into_iter().collect();
        }
        if plays.len() > 1 {
            plays.order_by(|&play| Reverse(appeal(state, play)));
            plays.truncate(tried);
            if let Searchers::Nobody(seed) = self.searchers {
                let mut dice = Dice::new(seed, self.budget.spent);
                let at = if dice.below(2) == 0 {
                    0
                } else {
                    dice.below(plays.len())
                };
                return Plays::from_elem(plays[at], 1);
            }
        }
        plays
    }

    /// Makes a play, and turns up any cards that it brings from the stock.
    fn after(&mut self, position: &Position, seat: Seat, play: Play) -> Position {
        self.budget.spend(1);
        let mut next = after(position.under(self.rules), seat, play);
        if next.stock < position.stock {
            let dealt_before = self.world.position.stock - position.stock;
            let mut cards = self.world.stock.iter().skip(dealt_before).copied();
            for hand in &mut next.hands {
                *hand =
                    Hand::open(hand.known | cards.by_ref().take(hand.hidden).collect::<CardSet>());
            }
        }
        next
    }

    /// The player is sure of `alpha` elsewhere, and the others of holding them to `beta`.
    fn search(
        &mut self,
        position: &Position,
        plays_left: usize,
        mut alpha: f64,
        mut beta: f64,
    ) -> Margins {
        let state = position.under(self.rules);
        let Some(mover) = position.to_move.filter(|_| plays_left > 0) else {
            return evaluate(state);
        };
        let is_own = mover == self.seat;
        let mut best = None;
        for play in self.plays_to_try(state, mover) {
            let next = self.after(position, mover, play);
            let margins = self.search(&next, plays_left - 1, alpha, beta);
            let value = margins[self.seat];
            let improves = |best: Margins| {
                if is_own {
                    value > best[self.seat]
                } else {
                    value < best[self.seat]
                }
            };
            if best.is_none_or(improves) {
                best = Some(margins);
            }
            match is_own {
                true => alpha = alpha.max(value),
                false => beta = beta.min(value),
            }
            if alpha >= beta || self.budget.is_spent() {
                self.is_cut_short |= self.budget.is_spent();
                break;
            }
        }
        best.unwrap_or_else(|| evaluate(state))
    }
}
