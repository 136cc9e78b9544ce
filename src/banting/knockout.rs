//! B13: *sistem gugur*.

use super::Rules;
use crate::rules::Seat;

/// A Joker Banting player is overtaken, and drops to 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Knockout {
    /// Who drops.
    pub seat: usize,
    /// The seats of those who overtook them.
    pub by: Vec<usize>,
    /// The total that they had.
    pub lost: i64,
}

impl Rules {
    /// Drops every overtaken player in `after`, the totals with the round's points added.
    /// A total that is not known makes unknown that of everyone who may have been ahead of it.
    pub fn knock_out(&self, before: &[Option<i64>], after: &mut [Option<i64>]) -> Vec<Knockout> {
        let mut knockouts = Vec::new();
        if !self.knockout {
            return knockouts;
        }
        let added: smallvec::SmallVec<[Option<i64>; 5]> = after.iter().copied().collect();
        for (seat, total) in after.iter_mut().enumerate() {
            let (Some(had), Some(has)) = (before[seat], *total) else {
                continue;
            };
            let behind = || {
                (0..before.len()).filter(|&other| before[other].is_none_or(|theirs| theirs < had))
            };
            if behind().any(|other| added[other].is_none()) {
                *total = None;
            } else if has >= self.knockout_from {
                let by: Vec<Seat> = behind().filter(|&other| added[other] > Some(has)).collect();
                if !by.is_empty() {
                    *total = Some(0);
                    knockouts.push(Knockout {
                        seat,
                        by,
                        lost: has,
                    });
                }
            }
        }
        knockouts
    }
}
