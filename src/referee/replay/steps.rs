//! The states that a replay keeps: one after each line, and one at each mistake.

use std::sync::Arc;

use crate::game::{Move, Scene, State};
use crate::record::Span;
use crate::rules::Seat;
use crate::{banting, casino};

/// Which steps a replay keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Steps {
    #[default]
    None,
    /// Enough to tell which line earned each item of the points.
    Scoring,
    /// Every step and choice, and also the arrangement of each Banting hand.
    All,
}

/// A statement, and the game state after it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub span: Span,
    pub scene: Scene,
}

impl Step {
    /// The state in which the statement at `span` was replayed.
    pub(crate) fn state_before(steps: &[Step], span: Span) -> Option<State<'_>> {
        let own = steps.iter().position(|step| step.span == span)?;
        Some(steps[own.checked_sub(1)?].scene.state())
    }
}

/// A move, and the state in which its player chose it.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub span: Span,
    pub seat: Seat,
    pub made: Move,
    pub before: Scene,
}

/// A faulty move, with the state before it and the player who made it. Help is computed from these.
#[derive(Clone, Debug)]
pub(crate) enum FaultyMove {
    Casino(Arc<casino::OwnedState>, Seat, casino::Play),
    Banting(Arc<banting::OwnedState>, Seat, banting::Clause),
}

impl FaultyMove {
    pub(crate) fn scene(&self) -> Scene {
        match self {
            FaultyMove::Casino(state, ..) => Scene::Casino(Arc::clone(state)),
            FaultyMove::Banting(state, ..) => Scene::Banting(Arc::clone(state)),
        }
    }
}
