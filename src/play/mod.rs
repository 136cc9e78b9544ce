//! Playing either game move by move, and writing its record on the way.
//!
//! [`Game`] shuffles and deals by itself, and knows every card. [`Live`] follows a game at a real
//! table. [`Position`] is one round as a small value to search with, and an [`Agent`] is a player.
//!
//! ```
//! use wasit::play::Game;
//!
//! let mut game = Game::casino(&["Ani", "Budi"], "target=11", 7)?;
//! while game.deal() {
//!     while game.to_move().is_some() {
//!         let first = game.legal_moves(1)[0];
//!         game.apply(first)?;
//!     }
//! }
//! assert!(game.totals().iter().any(|&total| total >= 11));
//! assert_eq!(wasit::check(game.record())[0].verdict(), wasit::Verdict::Legal);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
mod bot;
#[cfg(feature = "cli")]
mod casual;
mod game;
mod live;
mod position;
#[cfg(feature = "cli")]
mod simulate;
#[cfg(test)]
mod tests;
mod writer;

pub use agent::{Agent, PlayerView};
pub use bot::{Bot, Level};
pub use game::Game;
pub use live::{Live, Refusal};
pub use position::{IllegalMove, Points, Position, Rules};
#[cfg(feature = "cli")]
pub(crate) use simulate::{NAMES, Simulated, Simulation, is_simulated};

pub use crate::game::Move;
