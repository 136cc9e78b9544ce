//! The built-in players.

use super::{Agent, PlayerView};
use crate::game::{Dice, Move};
use crate::strategy::{Judge, Skill};

/// How many of the moves with the fewest cards a random player chooses among.
const RANDOM_AMONG: usize = 1000;

/// How well a [`Bot`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// Casino: the take that is worth most. Banting: whatever leaves the fewest loose cards.
    Greedy,
    /// Like `Greedy`, but it counts the cards that are gone, and minds the next player's reply.
    Counter,
    /// The choice of the judge that reviews games.
    Best,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: [Level; 4] = [Level::Random, Level::Greedy, Level::Counter, Level::Best];

    /// As `--bots` has it, such as `greedy`.
    pub fn name(self) -> &'static str {
        ["random", "greedy", "counter", "best"][self as usize]
    }
}

/// A built-in player of both games.
///
/// ```
/// use wasit::play::{Agent, Bot, Game, Level};
///
/// let mut game = Game::casino(&["Ani", "Budi"], "", 7)?;
/// let mut bots = [Bot::new(Level::Counter, 0), Bot::new(Level::Random, 0)];
/// game.deal();
/// while let Some(view) = game.view() {
///     game.apply(bots[view.seat()].choose(&view))?;
/// }
/// assert!(game.score().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    dice: Dice,
    judge: Judge,
}

impl Bot {
    /// The seed fixes its random moves, or the samples of [`Level::Best`].
    pub fn new(level: Level, seed: u64) -> Bot {
        Bot {
            level,
            // No deal uses this stream.
            dice: Dice::new(seed, u64::MAX >> 1),
            judge: Judge {
                seed,
                ..Judge::default()
            },
        }
    }
}

impl Agent for Bot {
    fn choose(&mut self, view: &PlayerView<'_>) -> Move {
        let choice = view.sight().and_then(|sight| match self.level {
            Level::Random => {
                let moves = view.legal_moves(RANDOM_AMONG);
                moves.get(self.dice.below(moves.len())).copied()
            }
            Level::Greedy => sight.quick_choice(Skill::Greedy),
            Level::Counter => sight.quick_choice(Skill::Counter),
            Level::Best => self.judge.choose(&sight),
        });
        choice.unwrap_or_else(|| view.legal_moves(1)[0])
    }
}
