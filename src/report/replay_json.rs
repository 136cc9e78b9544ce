//! The replay for a program: the JSON of `replay`, and what `convert --annotate` adds.

use serde::Serialize;
use serde_json::value::to_raw_value;

use super::Report;
use super::check_json::Heading;
use super::replay::{ReplayLine, lines, scene_after};
use super::scene_json::SceneJson;
use super::score_json::RoundScoreJson;
use crate::json::{Annotations, BySeat};
use crate::record::{Event, Language};

#[derive(Serialize)]
pub(crate) struct ReplayJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    players: &'a [String],
    steps: Vec<StepJson<'a>>,
}

#[derive(Serialize)]
struct StepJson<'a> {
    round: usize,
    line: u64,
    text: String,
    state: Option<SceneJson<'a>>,
}

impl ReplayJson<'_> {
    pub fn new(report: &Report) -> ReplayJson<'_> {
        let step = |it: ReplayLine<'_>| StepJson {
            round: it.round + 1,
            line: it.line,
            text: it.text,
            state: it
                .scene
                .map(|scene| SceneJson::new(scene, report.record.rounds[it.round].seated())),
        };
        ReplayJson {
            heading: report.heading(),
            players: report.players(),
            steps: lines(report, Language::English)
                .into_iter()
                .map(step)
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct ResultJson<'a> {
    verdict: crate::Verdict,
    totals: BySeat<'a, Option<i64>>,
    winner: Option<&'a str>,
}

/// Each event's state and each round's score, for the events of the resolved record.
pub(crate) fn annotations(report: &Report, resolved: &crate::record::Record) -> Annotations {
    let result = ResultJson {
        verdict: report.verdict(),
        totals: BySeat(report.players(), report.totals()),
        winner: report.winner(),
    };
    let mut annotations = Annotations {
        result: to_raw_value(&result).ok(),
        ..Annotations::default()
    };
    for (index, (round, result)) in resolved
        .rounds
        .iter()
        .zip(&report.judgement.rounds)
        .enumerate()
    {
        // Shorthand may have become several events, and the state follows the last of them.
        let is_last_part = |at: usize, event: &Event| {
            round
                .events
                .get(at + 1)
                .is_none_or(|next| next.span != event.span)
        };
        for (at, event) in round
            .events
            .iter()
            .enumerate()
            .filter(|&(at, event)| is_last_part(at, event))
        {
            let state = scene_after(result, event.span)
                .and_then(|scene| to_raw_value(&SceneJson::new(scene, round.seated())).ok());
            annotations
                .states
                .extend(state.map(|state| ((index, at), state)));
        }
        let score = result
            .is_finished
            .then(|| to_raw_value(&RoundScoreJson::new(report, index)).ok())
            .flatten();
        annotations.scores.extend(score.map(|score| (index, score)));
    }
    annotations
}
