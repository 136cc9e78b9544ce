//! From a round's `counts` lines to what they say together.

use super::round_count::{CountLine, RoundCount, all_right, by_side};
use crate::casino::settings::Finish;
use crate::casino::{Counted, Miscount, State};
use crate::rules::winner_at;

impl RoundCount {
    /// Combines and checks a round's `counts` lines. `seen` is the position after the recorded
    /// plays, of which there may be none.
    pub fn new(lines: &[CountLine], seen: &State) -> Result<RoundCount, Vec<Miscount>> {
        let mut written = RoundCount {
            rules: *seen.rules,
            standing: seen.standing,
            sides: by_side(seen.rules, seen.seats, lines),
            won_at_once: None,
        };
        all_right(written.counted_twice(lines))?;
        seen.check_sides(&written.sides, false)?;
        for (side, count) in written.sides.iter_mut().enumerate() {
            count.add_what_was_seen(side, seen);
        }
        let whole = written.clone().into_whole_pack();
        if whole.is_ok() && written.speaks_of_the_end() {
            return whole;
        }
        written.into_won_at_once().map_or(whole, Ok)
    }

    /// Reads the counts as those of a game won in mid-round under `finish=at_once`, where they need
    /// not add up to a whole pack. Returns `None` if they do not fit that reading.
    fn into_won_at_once(mut self) -> Option<RoundCount> {
        if self.rules.finish != Finish::AtOnce {
            return None;
        }
        self.raise_each_side().ok()?;
        let is_over = |it: &Miscount| matches!(*it, Miscount::Sum { what, sum, .. } if Some(sum) > what.in_the_pack());
        let has_every_card = Some(self.sum(Counted::Cards).0) == Counted::Cards.in_the_pack();
        if has_every_card || self.wrong_sums().iter().any(is_over) {
            return None;
        }
        let mut totals = self.standing.totals?[..self.sides.len()].to_vec();
        for (side, total) in totals.iter_mut().enumerate() {
            *total += self.sure_points_of_cards(side);
        }
        self.won_at_once = Some(winner_at(self.rules.target, &totals)?);
        Some(self)
    }
}
