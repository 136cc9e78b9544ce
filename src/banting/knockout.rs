//! B13 and B14: *sistem gugur*, and the game's end.

use super::Rules;
use super::settings::Drops;
use crate::rules::{Answer, Seat, winner_at};

/// A Joker Banting player is overtaken, and drops to 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Knockout {
    /// Who drops.
    pub seat: usize,
    /// Those who overtook them.
    pub by: Vec<usize>,
    /// The total that they had.
    pub lost: i64,
}

impl Rules {
    pub fn ends_at(&self, totals: &[i64]) -> bool {
        let is_at_the_floor = |floor: i64| totals.iter().any(|&total| total <= -floor);
        self.target
            .is_some_and(|target| winner_at(target, totals).is_some())
            || self.floor.is_some_and(is_at_the_floor)
    }

    /// Whether a player whose total went from `had` to `has` drops to 0 if they are overtaken.
    fn can_drop(&self, seat: Seat, before: &[Option<i64>], had: i64, has: i64) -> Answer {
        let mut others = (0..before.len())
            .filter(|&other| other != seat)
            .map(|it| before[it]);
        match self.knockout {
            Drops::Nobody => Answer::No,
            Drops::Anyone => (has >= self.knockout_from).into(),
            Drops::Leader if had < self.knockout_from => Answer::No,
            Drops::Leader => Answer::from_cards(
                others
                    .clone()
                    .all(|theirs| theirs.is_some_and(|it| it < had)),
                || others.all(|theirs| theirs.is_none_or(|it| it < had)),
            ),
        }
    }

    /// The total before any knock-out, given the total that was written down. Returns `None` for a
    /// 0 that could hide a higher total in a way that matters. Usually it does not matter: whoever
    /// knocked that player out has also passed everyone whom they had passed.
    pub fn before_knockout(&self, written: i64) -> Option<i64> {
        (written != 0 || (self.knockout_from > 0 && self.knockout != Drops::Leader))
            .then_some(written)
    }

    /// Sets the total of every overtaken player to 0 in `after`, which holds the totals with the
    /// round's points added. A total becomes `None` if unknown totals decide whether its player
    /// drops.
    pub fn knock_out(&self, before: &[Option<i64>], after: &mut [Option<i64>]) -> Vec<Knockout> {
        let mut knockouts = Vec::new();
        if self.knockout == Drops::Nobody {
            return knockouts;
        }
        let added: smallvec::SmallVec<[Option<i64>; 5]> = after.iter().copied().collect();
        for (seat, total) in after.iter_mut().enumerate() {
            let (Some(had), Some(has)) = (before[seat], *total) else {
                continue;
            };
            let can_drop = self.can_drop(seat, before, had, has);
            if can_drop == Answer::No {
                continue;
            }
            let may_have_passed = (0..before.len()).filter(|&other| {
                before[other].is_none_or(|theirs| theirs < had)
                    && added[other].is_none_or(|theirs| theirs > has)
            });
            if may_have_passed.clone().next().is_none() {
                continue;
            }
            let is_sure = |&other: &Seat| before[other].is_some() && added[other].is_some();
            let by: Vec<Seat> = may_have_passed.clone().filter(is_sure).collect();
            if !by.is_empty() && can_drop == Answer::Yes {
                *total = Some(0);
                knockouts.push(Knockout {
                    seat,
                    by,
                    lost: has,
                });
            } else if has != 0 {
                *total = None;
            }
        }
        knockouts
    }
}
