//! The JSON of `score`.

use serde::Serialize;

use super::Report;
use super::check_json::Heading;
use crate::cards::{Card, CardSet};
use crate::json::{BySeat, RulesJson};
use crate::rules::Item;

pub(crate) fn card_names(cards: CardSet) -> Vec<&'static str> {
    cards.by_rank().map(Card::name).collect()
}

#[derive(Serialize)]
pub(crate) struct ScoreJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    players: &'a [String],
    rules: RulesJson,
    rounds: Vec<RoundScoreJson<'a>>,
    totals: BySeat<'a, Option<i64>>,
    winner: Option<&'a str>,
}

impl ScoreJson<'_> {
    pub fn new(report: &Report) -> ScoreJson<'_> {
        let settings = report
            .judgement
            .rules
            .iter()
            .flat_map(|rules| rules.values());
        ScoreJson {
            heading: report.heading(),
            players: report.players(),
            rules: RulesJson(
                settings
                    .map(|(setting, value)| (setting.name(), value))
                    .collect(),
            ),
            rounds: report
                .finished_rounds()
                .map(|(round, _)| RoundScoreJson::new(report, round))
                .collect(),
            totals: BySeat(report.players(), report.totals()),
            winner: report.winner(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct RoundScoreJson<'a> {
    round: usize,
    points: BySeat<'a, Option<i64>>,
    totals: BySeat<'a, Option<i64>>,
    knockouts: Vec<KnockoutJson<'a>>,
    items: Vec<ItemJson<'a>>,
}

#[derive(Serialize)]
struct KnockoutJson<'a> {
    player: &'a str,
    by: Vec<&'a str>,
    lost: i64,
}

#[derive(Serialize)]
struct ItemJson<'a> {
    player: &'a str,
    reason: &'static str,
    points: i64,
    cards: Vec<&'static str>,
    line: u64,
    rule: Option<&'static str>,
}

impl RoundScoreJson<'_> {
    pub fn new(report: &Report, round: usize) -> RoundScoreJson<'_> {
        let (result, name) = (&report.judgement.rounds[round], |seat| {
            report.record.name(seat)
        });
        let knockouts = result.knockouts.iter().map(|it| KnockoutJson {
            player: name(it.seat),
            by: it.by.iter().map(|&seat| name(seat)).collect(),
            lost: it.lost,
        });
        let items = report.placed_items(round).into_iter().map(
            |(
                Item {
                    seat,
                    reason,
                    points,
                    cards,
                },
                line,
            )| ItemJson {
                player: name(seat),
                reason: reason.name(),
                points,
                cards: card_names(cards),
                line,
                rule: reason.clause(),
            },
        );
        RoundScoreJson {
            round: round + 1,
            points: BySeat(report.players(), &result.points),
            totals: BySeat(report.players(), &result.totals),
            knockouts: knockouts.collect(),
            items: items.collect(),
        }
    }
}
