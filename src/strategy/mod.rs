//! How good a move is, judged only by what its player can know.
//!
//! The judge deals the hidden cards at random, plays each move out in that *world*, and averages
//! over many worlds. A move's *value* is the *margin* that it leads to: the points of the player's
//! side in this round, less the mean of the other sides'.

mod banting;
mod casino;
mod drawback;
mod estimate;
mod grade;
mod judge;
mod lone_hand;
mod luck;
mod margins;

mod sight;
mod worlds;

pub(crate) use drawback::Drawback;
pub(crate) use estimate::in_hundredths;
pub use grade::Grade;
pub(crate) use judge::{Judge, Precision};
pub(crate) use luck::Chance;
pub(crate) use margins::Margins;
pub(crate) use sight::{Sight, Skill};
