//! How bad a loss is.

use crate::game::State;

/// How good a move was. The grades are ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// No other move is better by more than the noise of the estimate.
    Best,
    /// Another move is a little better.
    Good,
    /// It loses half a point in Casino, or 5 in standard Joker Banting.
    Inaccuracy,
    /// It loses twice as much as an inaccuracy.
    Mistake,
    /// It loses four times as much.
    Blunder,
}

impl Grade {
    /// From the best to the worst.
    pub const ALL: [Grade; 5] = [
        Grade::Best,
        Grade::Good,
        Grade::Inaccuracy,
        Grade::Mistake,
        Grade::Blunder,
    ];

    /// As JSON has it, such as `blunder`.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub(super) fn of(loss: f64, least_inaccuracy: f64) -> Grade {
        match loss / least_inaccuracy {
            4.0.. => Grade::Blunder,
            2.0.. => Grade::Mistake,
            1.0.. => Grade::Inaccuracy,
            _ if loss > 0.0 => Grade::Good,
            _ => Grade::Best,
        }
    }
}

/// The least loss that is flagged. In Banting it is a twentieth of the best close, since the tables'
/// scales differ fivefold.
pub(super) fn least_inaccuracy(state: State<'_>) -> f64 {
    match state {
        State::Casino(_) => 0.5,
        State::Banting(state) => {
            let rules = state.rules();
            let stakes = rules
                .top
                .into_iter()
                .chain(rules.closing)
                .chain(rules.values);
            stakes.fold(20, i64::max) as f64 / 20.0
        }
    }
}
