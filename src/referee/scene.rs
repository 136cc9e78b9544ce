//! The state of a round at one point of its replay.

use crate::cards::Hand;
use crate::record::Span;
use crate::rules::{Position, Seat};
use crate::{banting, casino};

/// A position of either game.
#[derive(Clone, Debug)]
pub(crate) enum Scene {
    Casino(Box<casino::State>),
    Banting(Box<banting::State>),
}

impl Scene {
    /// Nobody before the first move of a round with no dealer, or after the last.
    pub fn to_move(&self) -> Option<Seat> {
        match self {
            Scene::Casino(state) => state.to_move(),
            Scene::Banting(state) => state.to_move(),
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
        Scene::Casino(Box::new(state.clone()))
    }
}

impl From<&banting::State> for Scene {
    fn from(state: &banting::State) -> Scene {
        Scene::Banting(Box::new(state.clone()))
    }
}

/// A statement, and the scene that follows it.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub span: Span,
    pub scene: Scene,
}

/// A move, who made it, and the state in which they did.
#[derive(Clone, Debug)]
pub(crate) enum Moment {
    Casino(Box<casino::State>, Seat, casino::Play),
    Banting(Box<banting::State>, Seat, banting::Clause),
}
