//! The public types for a report's scores.

use crate::banting::Knockout;
use crate::cards::CardSet;
use crate::referee::RoundResult;
use crate::report::Report;
use crate::rules::{Item, Reason};

/// The scores of a finished round. Its lists of numbers are in the order of [`Report::players`], with
/// `None` for what is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundScore {
    /// Which of the record's rounds it is, from 1.
    pub round: usize,
    /// Who played it, in their order of play.
    pub seated: Vec<usize>,
    /// Each player's points for it. Whoever sat out has 0.
    pub points: Vec<Option<i64>>,
    /// Each player's total after it, and after any knock-out.
    pub totals: Vec<Option<i64>>,
    /// Every point with its reason. A player's items add up to their points.
    pub items: Vec<ScoreItem>,
    /// Who was overtaken in it.
    pub knockouts: Vec<Knockout>,
}

/// Points that one player got for one reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreItem {
    /// Whose they are, by their place in [`Report::players`].
    pub seat: usize,
    /// What they are for.
    pub reason: Reason,
    /// Below zero for a penalty.
    pub points: i64,
    /// The cards that earned the points, except those that the record only counts or gives no suit.
    pub cards: CardSet,
    /// The line that earned them, from 1.
    pub line: u64,
}

impl Report {
    /// The rounds that have ended.
    ///
    /// ```
    /// use wasit::Reason;
    ///
    /// let text = "game casino\nplayers Ani, Budi\nposition\ntable 10D\nAni: holds 10H\nAni: 10H takes 10D\n";
    /// let round = &wasit::check(text)[0].rounds()[0];
    /// let item = round.items.iter().find(|item| item.reason == Reason::BigCasino).unwrap();
    /// assert_eq!((item.seat, item.points, item.line), (0, 2, 6));
    /// ```
    pub fn rounds(&self) -> Vec<RoundScore> {
        let rounds = self.finished_rounds();
        rounds
            .map(|(index, result)| self.round_score(index, result))
            .collect()
    }

    fn round_score(&self, index: usize, result: &RoundResult) -> RoundScore {
        let seating = self.record.rounds[index].seating();
        let item = |(item, line): (Item, u64)| ScoreItem {
            seat: seating.player_at(item.seat),
            reason: item.reason,
            points: item.points,
            cards: item.cards - item.unsuited,
            line,
        };
        let knockout = |it: &Knockout| Knockout {
            seat: seating.player_at(it.seat),
            by: it.by.iter().map(|&seat| seating.player_at(seat)).collect(),
            lost: it.lost,
        };
        let points = |player| {
            seating
                .seat_of(player)
                .map_or(Some(0), |seat| result.points[seat])
        };
        RoundScore {
            round: index + 1,
            seated: seating.seated().to_vec(),
            points: (0..self.players().len()).map(points).collect(),
            totals: seating.by_player(&result.totals).to_vec(),
            items: self.placed_items(index).into_iter().map(item).collect(),
            knockouts: result.knockouts.iter().map(knockout).collect(),
        }
    }
}
