//! What a file may leave unsaid, and its reader can be told.

use crate::game::GameKind;

/// What the numbers are in rounds that have only a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Scores {
    /// Each round's own points
    Rounds,
    /// The totals after each round
    Running,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    /// For an evening that names none.
    pub game: Option<GameKind>,
    pub scores: Option<Scores>,
}
