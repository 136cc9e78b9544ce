//! What the rules of both games are made of: seats, three-way answers, settings and points.

#[cfg(test)]
pub(crate) mod dice;
mod effort;
mod points;
mod settings;

pub(crate) use effort::{Budget, spend};
pub(crate) use points::{Item, Reason, sole_best, winner_at};
pub(crate) use settings::{Kind, MAX_NUMBER, Rulebook, Setting, Value, setting};

/// A player's place in the order of play, from 0.
pub(crate) type Seat = usize;

/// The most players that either game seats.
pub(crate) const MAX_SEATS: usize = 5;

/// The answer to a question that hidden cards may leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Answer {
    #[default]
    No,
    CannotTell,
    Yes,
}

impl Answer {
    /// `Yes` if the known cards settle it, else `CannotTell` if hidden cards might.
    pub fn from_cards(known: bool, possible: impl FnOnce() -> bool) -> Answer {
        if known {
            Answer::Yes
        } else if possible() {
            Answer::CannotTell
        } else {
            Answer::No
        }
    }
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Answer {
        if yes { Answer::Yes } else { Answer::No }
    }
}
