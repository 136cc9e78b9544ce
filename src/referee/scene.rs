//! The state of a round at one point of its replay.

use std::sync::Arc;

use crate::cards::{CardSet, Hand};
use crate::record::Span;
use crate::rules::{Position, Seat};
use crate::{banting, casino};

/// A position of either game. A copy of it shares the state.
#[derive(Clone, Debug)]
pub(crate) enum Scene {
    Casino(Arc<casino::State>),
    Banting(Arc<banting::State>),
}

impl Scene {
    /// Nobody before the first move of a round with no dealer, or after the last.
    pub fn to_move(&self) -> Option<Seat> {
        match self {
            Scene::Casino(state) => state.to_move(),
            Scene::Banting(state) => state.to_move(),
        }
    }

    /// The cards that no play or draw has brought in so far.
    pub(super) fn not_played(&self) -> CardSet {
        match self {
            Scene::Casino(state) => state
                .hands
                .iter()
                .fold(state.unseen, |all, it| all | it.known),
            Scene::Banting(state) => state.unseen,
        }
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        match self {
            Scene::Casino(state) => state.hand(seat),
            Scene::Banting(state) => state.hand(seat),
        }
    }
}

impl From<&casino::State> for Scene {
    fn from(state: &casino::State) -> Scene {
        Scene::Casino(Arc::new(state.clone()))
    }
}

impl From<&banting::State> for Scene {
    fn from(state: &banting::State) -> Scene {
        Scene::Banting(Arc::new(state.clone()))
    }
}

impl From<&Moment> for Scene {
    fn from(moment: &Moment) -> Scene {
        match moment {
            Moment::Casino(state, ..) => Scene::from(&**state),
            Moment::Banting(state, ..) => Scene::from(&**state),
        }
    }
}

/// Which steps a replay keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Steps {
    #[default]
    None,
    /// Enough to tell which line earned each item of the points.
    Scoring,
    /// Also each hand as arranged.
    All,
}

/// A statement, and the scene that follows it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub span: Span,
    pub scene: Scene,
}

impl Step {
    /// The scene in which the statement at `span` was replayed.
    pub(super) fn scene_before(steps: &[Step], span: Span) -> Option<&Scene> {
        let own = steps.iter().position(|step| step.span == span)?;
        Some(&steps[own.checked_sub(1)?].scene)
    }
}

/// A move, who made it, and the state in which they did.
#[derive(Clone, Debug)]
pub(crate) enum Moment {
    Casino(Box<casino::State>, Seat, casino::Play),
    Banting(Box<banting::State>, Seat, banting::Clause),
}
