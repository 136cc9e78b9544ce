//! The state of a round at one point of its replay.

use crate::record::Span;
use crate::rules::Seat;
use crate::{banting, casino};

#[derive(Clone, Debug)]
pub(crate) enum Table {
    Casino(Box<casino::State>),
    Banting(Box<banting::State>),
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub table: Table,
    /// Nobody before the first move of a round with no dealer, or after the last.
    pub to_move: Option<Seat>,
    /// Who has just discarded, and may still call.
    pub may_call: Option<Seat>,
}

/// A statement, and the scene that follows it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub span: Span,
    pub scene: Scene,
}

/// A move, and the state in which it was made.
#[derive(Clone, Debug)]
pub(crate) enum Moment {
    Casino(Box<casino::State>, casino::Play),
    Banting(Box<banting::State>, banting::Clause),
}
