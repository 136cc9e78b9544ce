//! The JSON of `score`.

use serde::Serialize;

use super::Report;
use super::check_json::Heading;
use crate::cards::{Card, CardSet};
use crate::json::{BySeat, RulesJson};
use crate::record::Language;
use crate::referee::Guess;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    supposed: Option<SupposedJson<'a>>,
}

/// The only guesses that make the round legal, and its points with them.
#[derive(Serialize)]
struct SupposedJson<'a> {
    guesses: Vec<GuessJson>,
    points: BySeat<'a, Option<i64>>,
}

#[derive(Serialize)]
struct GuessJson {
    line: u64,
    message: String,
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
        let guess = |guess: &Guess| GuessJson {
            line: report.record.source.line(guess.span()),
            message: report.guess_words(guess, Language::English),
        };
        let supposed = result.supposed.as_ref().map(|supposed| SupposedJson {
            guesses: supposed.guesses.iter().map(guess).collect(),
            points: BySeat(report.players(), &supposed.points),
        });
        RoundScoreJson {
            supposed,
            round: round + 1,
            points: BySeat(report.players(), &result.points),
            totals: BySeat(report.players(), &result.totals),
            knockouts: knockouts.collect(),
            items: items.collect(),
        }
    }
}
