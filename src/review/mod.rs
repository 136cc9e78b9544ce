//! A game's review: what each move cost, and what was luck.

mod json;
mod plan;
mod result;
pub(crate) mod text;
pub(crate) mod words;

pub(crate) use json::ReviewJson;
pub(crate) use plan::{Outcome, Plan, sight_after};
pub use result::{Decision, PlayerReview, Review, ReviewOptions};
