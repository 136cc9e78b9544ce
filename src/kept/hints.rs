//! Hints from the caller about what a file may leave unsaid, such as `--game` and `--scores`.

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
    /// The game to assume if the text names none.
    pub game: Option<GameKind>,
    pub scores: Option<Scores>,
}
