//! When a game is over, and who has won it.

use smallvec::SmallVec;

use crate::record::GameRules;
use crate::rules::{Seat, sole_best};

/// A game that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GameEnd {
    /// Of partners, either. Nobody if the lead is tied, or if cards that are not known decide.
    pub winner: Option<Seat>,
}

impl GameRules {
    /// The sides that can have won at these totals.
    pub fn contenders(&self, totals: &[i64]) -> SmallVec<[Seat; 4]> {
        match self {
            GameRules::Casino(rules) => rules.contenders(totals),
            GameRules::Banting(rules) if rules.ends_at(totals) => {
                sole_best(totals.iter()).into_iter().collect()
            }
            GameRules::Banting(_) => SmallVec::new(),
        }
    }

    /// None if play goes on after a round that leaves these totals. `decide` picks among several
    /// contenders.
    pub fn game_end(
        &self,
        totals: &[i64],
        decide: impl FnOnce(&[Seat]) -> Option<Seat>,
    ) -> Option<GameEnd> {
        let winner = match self.contenders(totals)[..] {
            [] => None,
            [only] => Some(only),
            ref several => decide(several),
        };
        let ends = match self {
            GameRules::Casino(rules) => rules.ends_at(totals),
            GameRules::Banting(rules) => rules.ends_at(totals),
        };
        (ends || winner.is_some()).then_some(GameEnd { winner })
    }

    /// Who wins if the players choose to stop at these totals, as they may without a target.
    pub fn winner_on_stopping(&self, totals: &[i64]) -> Option<Seat> {
        match self.target() {
            Some(_) => None,
            None => sole_best(totals.iter()),
        }
    }
}
