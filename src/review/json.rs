//! The JSON of `review`.

use serde::Serialize;

use super::result::{Decision, PlayerReview, Review};
use crate::json::EventJson;
use crate::record::Language;
use crate::referee::WrittenMove;
use crate::report::{Heading, Report};
use crate::strategy::Grade;

#[derive(Serialize)]
pub(crate) struct ReviewJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    players: Vec<PlayerJson<'a>>,
    decisions: Vec<DecisionJson<'a>>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    player: &'a str,
    loss: Option<f64>,
    luck: Option<f64>,
    hidden_moves: usize,
}

#[derive(Serialize)]
struct DecisionJson<'a> {
    line: u64,
    round: usize,
    player: &'a str,
    played: Option<EventJson<'a>>,
    best: Option<EventJson<'a>>,
    loss: f64,
    grade: &'static str,
    exact: bool,
    cut_short: bool,
    reason: Option<String>,
}

impl<'a> ReviewJson<'a> {
    /// It has the decisions of at least this grade.
    pub fn new(report: &'a Report, review: &'a Review, least: Grade) -> ReviewJson<'a> {
        let player = |it: &PlayerReview| PlayerJson {
            player: &report.players()[it.player],
            loss: it.loss,
            luck: it.luck,
            hidden_moves: it.hidden_moves,
        };
        let decision = |it: &'a Decision| {
            let names = report.record.names_in(Some(it.round - 1));
            let event =
                |written: &'a [WrittenMove]| Some(EventJson::new(names, written.first()?.entry()));
            DecisionJson {
                line: it.line,
                round: it.round,
                player: &report.players()[it.player],
                played: event(&it.written),
                best: event(&it.written_best),
                loss: it.loss,
                grade: it.grade.name(),
                exact: it.is_exact,
                cut_short: it.is_cut_short,
                reason: it.reason(Language::English),
            }
        };
        ReviewJson {
            heading: report.heading(),
            players: review.players.iter().map(player).collect(),
            decisions: review
                .decisions
                .iter()
                .filter(|it| it.grade >= least)
                .map(decision)
                .collect(),
            remarks: review.remarks(report, Language::English),
        }
    }
}
