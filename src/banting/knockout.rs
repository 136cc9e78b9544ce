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
    /// What a total that is written down was before any knock-out. A 0 may hide a higher total, but
    /// whoever knocked that one out has also passed everyone whom it had passed.
    pub fn before_knockout(&self, written: i64) -> Option<i64> {
        (written != 0 || self.knockout_from > 0).then_some(written)
    }

    /// Drops every overtaken player in `after`, the totals with the round's points added.
    /// A total becomes unknown if it depends on one that is not known whether its player drops.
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
            if has < self.knockout_from {
                continue;
            }
            let may_have_passed = (0..before.len()).filter(|&other| {
                before[other].is_none_or(|theirs| theirs < had)
                    && added[other].is_none_or(|theirs| theirs > has)
            });
            let is_sure = |&other: &Seat| before[other].is_some() && added[other].is_some();
            let by: Vec<Seat> = may_have_passed.clone().filter(is_sure).collect();
            if !by.is_empty() {
                *total = Some(0);
                knockouts.push(Knockout {
                    seat,
                    by,
                    lost: has,
                });
            } else if has != 0 && may_have_passed.count() > 0 {
                *total = None;
            }
        }
        knockouts
    }
}
