//! C12 and C14: what earlier rounds change in a round's points.

use crate::casino::Rules;

/// Whether the most cards, and the most spades, were tied.
pub(crate) type Ties = [bool; 2];

/// Whether to compute a lower or an upper bound, where the record leaves something unknown.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Estimate {
    Least,
    Most,
}

/// How the game stands as a round begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Standing {
    /// The totals by seat, with 0 for an empty seat. `None` if any total is unknown.
    pub totals: Option<[i64; 4]>,
    /// For most cards and for most spades, the lower and upper bound on how many rounds in a row
    /// have just been tied.
    tied_rounds: [(u16, u16); 2],
}

impl Standing {
    pub const START: Standing = Standing {
        totals: Some([0; 4]),
        tied_rounds: [(0, 0); 2],
    };

    pub fn set_totals(&mut self, totals: Option<&[i64]>) {
        self.totals =
            totals.map(|totals| std::array::from_fn(|seat| *totals.get(seat).unwrap_or(&0)));
    }

    /// Notes a round's ties, if its cards are known.
    pub fn add_round(&mut self, ties: Option<Ties>) {
        for (majority, (fewest, most)) in self.tied_rounds.iter_mut().enumerate() {
            (*fewest, *most) = match ties.map(|ties| ties[majority]) {
                Some(true) => (*fewest + 1, *most + 1),
                Some(false) => (0, 0),
                None => (0, *most + 1),
            };
        }
    }

    /// How many rounds' worth of points each majority carries: 1, plus the ties carried over under
    /// `ties=carry`.
    pub(crate) fn rounds_at_stake(&self, rules: &Rules, estimate: Estimate) -> [i64; 2] {
        self.tied_rounds.map(|(fewest, most)| match estimate {
            _ if !rules.ties_carry => 1,
            Estimate::Least => 1 + i64::from(fewest),
            Estimate::Most => 1 + i64::from(most),
        })
    }

    pub(crate) fn do_sweeps_count(&self, rules: &Rules, estimate: Estimate) -> bool {
        match (rules.sweeps_until, self.totals) {
            (None, _) => true,
            (Some(limit), Some(totals)) => totals.iter().all(|&it| it < limit),
            (Some(_), None) => estimate == Estimate::Most,
        }
    }

    /// Whether the points that earlier rounds decide are all known.
    pub fn are_stakes_known(&self, rules: &Rules) -> bool {
        let stakes = |estimate| {
            (
                self.rounds_at_stake(rules, estimate),
                self.do_sweeps_count(rules, estimate),
            )
        };
        stakes(Estimate::Least) == stakes(Estimate::Most)
    }
}
