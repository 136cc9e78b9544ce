//! A review as the page and the app show it: the sums, and the flagged moves.

use serde::Serialize;

use super::places::Places;
use super::words::Worded;
use crate::game::Player;
use crate::record::Language;
use crate::report::Report;
use crate::review::{Decision, PlayerReview, Review, words};

#[derive(Serialize)]
pub(crate) struct ShownReview {
    players: Vec<Sums>,
    /// In the order of play.
    moves: Vec<GradedMove>,
    remarks: Vec<Worded>,
}

#[derive(Serialize)]
struct Sums {
    player: Player,
    loss: Worded,
    luck: Worded,
}

#[derive(Serialize)]
struct GradedMove {
    /// The index of its round.
    part: usize,
    line: u64,
    player: Player,
    grade: &'static str,
    grade_name: Worded,
    loss: Worded,
    played: Worded,
    best: Worded,
    reason: Worded,
}

impl ShownReview {
    pub fn new(report: &Report, review: &Review) -> ShownReview {
        let places = Places::new(report);
        let number = |amount: Option<f64>, write: fn(Language, f64) -> String| {
            Worded::by(|l| amount.map_or("?".to_owned(), |it| write(l, it).replace('-', "−")))
        };
        let sums = |it: &PlayerReview| Sums {
            player: it.player,
            loss: number(it.loss, words::points),
            luck: number(it.luck, words::signed_points),
        };
        let graded = |it: &Decision| {
            let [en, id] = Language::ALL.map(|l| it.printed(report, l));
            GradedMove {
                part: it.round - 1,
                line: places.number(it.span),
                player: it.player,
                grade: it.grade.name(),
                grade_name: Worded::by(|l| words::grade(l, it.grade)),
                loss: number(Some(it.loss), words::points),
                played: Worded::new(&en[0], &id[0]),
                best: Worded::new(&en[1], &id[1]),
                reason: Worded::by(|l| it.reason(l).unwrap_or_default()),
            }
        };
        let [en, id] = Language::ALL.map(|l| review.remarks(report, l));
        let is_reviewed = review.players.iter().any(|it| it.loss.is_some());
        ShownReview {
            players: review
                .players
                .iter()
                .filter(|_| is_reviewed)
                .map(sums)
                .collect(),
            moves: review
                .decisions
                .iter()
                .filter(|it| it.is_flagged())
                .map(graded)
                .collect(),
            remarks: en
                .iter()
                .zip(&id)
                .map(|(en, id)| Worded::new(en, id))
                .collect(),
        }
    }
}
