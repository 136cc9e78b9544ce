//! Partitions cards into groups that each add up to one value. For 7, the cards `6 4 3 A` split
//! into 6+A and 4+3. For 9, `6 6 6` do not split, although their total divides by 9.
//!
//! The search backtracks over how many cards of each value are left, and starts each group with the
//! largest. It memoizes the states that fail, so even a table of 30 cards is fast.

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::values::{MAX_VALUE, Unit, Values};

/// Failed states are memoized only after this many failures. A small search is quicker without the
/// hash set.
const FORGIVEN_FAILURES: usize = 16;

/// Every sum that uses all of the units. An ace and a 3 give 4 and 17.
pub(super) fn totals(units: impl Iterator<Item = Unit>) -> Values {
    units.fold(Values::ZERO, Values::plus)
}

/// Whether the units split into one or more groups that each add up to `value`.
pub(super) fn splits(units: impl Iterator<Item = Unit>, value: u8) -> bool {
    GroupSearch::new(value).run(units)
}

/// Finds groups that each add up to `value`, as indices into `units`. Returns `None` if the units
/// do not split that way.
pub(super) fn split(units: impl Iterator<Item = Unit>, value: u8) -> Option<Vec<Vec<usize>>> {
    let mut search = GroupSearch::new(value);
    if !search.run(units) {
        return None;
    }
    let mut unused: Vec<usize> = (0..search.chosen.len()).collect();
    let mut groups = vec![Vec::new()];
    let mut sum = 0;
    for &next in &search.order {
        if sum == value {
            groups.push(Vec::new());
            sum = 0;
        }
        let at = unused
            .iter()
            .position(|&unit| search.chosen[unit] == next)?;
        groups.last_mut()?.push(unused.remove(at));
        sum += next;
    }
    Some(groups)
}

type Counts = [u8; MAX_VALUE as usize + 1];

struct GroupSearch {
    value: u8,
    /// The value that each unit counts for.
    chosen: ArrayVec<u8, 52>,
    counts: Counts,
    /// The values placed so far, group after group.
    order: ArrayVec<u8, 52>,
    failures: usize,
    dead_ends: HashSet<Counts>,
}

impl GroupSearch {
    fn new(value: u8) -> GroupSearch {
        GroupSearch {
            value,
            chosen: ArrayVec::new(),
            counts: Counts::default(),
            order: ArrayVec::new(),
            failures: 0,
            dead_ends: HashSet::default(),
        }
    }

    fn run(&mut self, units: impl Iterator<Item = Unit>) -> bool {
        let mut listed = ArrayVec::<Unit, 52>::new();
        units.for_each(|unit| listed.push(unit));
        !listed.is_empty() && self.value <= MAX_VALUE && self.choose_values(&listed, 0)
    }

    fn choose_values(&mut self, units: &[Unit], total: u32) -> bool {
        let Some((unit, rest)) = units.split_first() else {
            return total.is_multiple_of(self.value.into()) && self.next_group();
        };
        for value in unit.values().iter() {
            if value > self.value {
                break;
            }
            self.chosen.push(value);
            self.counts[usize::from(value)] += 1;
            if self.choose_values(rest, total + u32::from(value)) {
                return true;
            }
            self.counts[usize::from(value)] -= 1;
            self.chosen.pop();
        }
        false
    }

    fn next_group(&mut self) -> bool {
        let Some(largest) = (1..=self.value)
            .rev()
            .find(|&value| self.counts[usize::from(value)] > 0)
        else {
            return true;
        };
        if self.dead_ends.contains(&self.counts) {
            return false;
        }
        let found = self.place(largest, self.value);
        if !found {
            self.failures += 1;
            if self.failures > FORGIVEN_FAILURES {
                self.dead_ends.insert(self.counts);
            }
        }
        found
    }

    /// Adds a card worth `value` to the current group, which is `missing` short of its sum, and
    /// continues the search. Undoes the step if that fails.
    fn place(&mut self, value: u8, missing: u8) -> bool {
        self.counts[usize::from(value)] -= 1;
        self.order.push(value);
        let found = self.complete(missing - value, value);
        if !found {
            self.order.pop();
            self.counts[usize::from(value)] += 1;
        }
        found
    }

    fn complete(&mut self, missing: u8, largest: u8) -> bool {
        if missing == 0 {
            return self.next_group();
        }
        // A card that fits exactly is always safe to use, so nothing else is tried. If the group
        // lacks 3, a split that gives it 2+A could swap those two with the 3.
        if self.counts[usize::from(missing)] > 0 {
            return self.place(missing, missing);
        }
        (1..=largest.min(missing))
            .rev()
            .any(|value| self.counts[usize::from(value)] > 0 && self.place(value, missing))
    }
}
