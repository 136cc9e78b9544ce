//! What a review finds.

use crate::game::Move;
use crate::record::{Language, Span};
use crate::referee::WrittenMove;
use crate::strategy::{Drawback, Grade, Judge};

/// How to review a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The work is in proportion to it. The default is 10.
    pub effort: u32,
    /// Another seed gives other samples, which shows how much a verdict rests on them.
    pub seed: u64,
    /// Whose moves to review, by their places in the list of players. If it is empty, everyone's.
    pub players: Vec<usize>,
}

impl Default for ReviewOptions {
    fn default() -> ReviewOptions {
        let Judge { effort, seed } = Judge::default();
        ReviewOptions {
            effort,
            seed,
            players: Vec::new(),
        }
    }
}

/// The moves of one game, judged. Losses and luck are in points of a round: those of the player's
/// side, less the mean of the other sides'.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// In the order of the record's list.
    pub players: Vec<PlayerReview>,
    /// One for each move that was not forced, in the order of play.
    pub decisions: Vec<Decision>,
    /// How many rounds show every hand, and so count towards luck.
    pub rounds_with_luck: usize,
    /// The rounds, from 1, whose review stops at a mistake or at a move that nobody noted.
    pub rounds_broken_off: Vec<usize>,
}

/// One player's sums.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayerReview {
    /// Their place in the record's list of players.
    pub player: usize,
    /// The points that they gave away; `None` if none of their moves could be reviewed.
    pub loss: Option<f64>,
    /// What the deals and draws gave them; `None` if no round of theirs shows every hand.
    pub luck: Option<f64>,
    /// Their moves that are not reviewed, because the record does not show their hand.
    pub hidden_moves: usize,
}

/// A move that was not forced.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// Its line in the file, from 1.
    pub line: u64,
    /// From 1.
    pub round: usize,
    /// Their place in the record's list of players.
    pub player: usize,
    /// The move that was made.
    pub played: Move,
    /// The same as `played`, unless another move is clearly better.
    pub best: Move,
    /// The expected fall in points, to two decimals. It is 0 if it is within the noise.
    pub loss: f64,
    /// How bad the loss is.
    pub grade: Grade,
    /// The loss was solved for, and is no estimate.
    pub is_exact: bool,
    /// There were too many moves to search them fully, so the loss is rough.
    pub is_cut_short: bool,
    pub(crate) span: Span,
    pub(crate) written: Vec<WrittenMove>,
    pub(crate) written_best: Vec<WrittenMove>,
    pub(crate) drawback: Option<Drawback>,
}

impl Decision {
    /// What is wrong with the move, such as "leaves a table that any 9 sweeps". A best move has no reason.
    pub fn reason(&self, language: Language) -> Option<String> {
        Some(super::words::drawback(language, self.drawback?))
    }

    pub(crate) fn is_flagged(&self) -> bool {
        self.grade >= Grade::Inaccuracy
    }
}
