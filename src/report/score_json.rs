//! The JSON of `score`.

use serde::Serialize;

use super::Report;
use super::check_json::Heading;
use crate::cards::{Card, CardSet};
use crate::game::RuleItem;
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
                    .map(|(setting, value)| RuleItem::Setting(setting, value))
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
pub(super) struct ItemJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a str>,
    reason: &'static str,
    points: i64,
    cards: Vec<&'static str>,
    /// The ranks of the cards whose suit the record leaves out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ranks: Vec<&'static str>,
    /// How many cards, where a count gives their number and does not name them.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    rule: Option<&'static str>,
}

impl<'a> ItemJson<'a> {
    pub fn of_round(report: &'a Report, round: usize) -> Vec<ItemJson<'a>> {
        let json = |(item, line): (Item, u64)| ItemJson {
            player: Some(report.record.rounds[round].name(item.seat)),
            reason: item.reason.name(),
            points: item.points,
            cards: card_names(item.cards - item.unsuited),
            ranks: item
                .unsuited
                .by_rank()
                .map(|card| card.rank().name())
                .collect(),
            count: (usize::from(item.count) > item.cards.len()).then_some(item.count),
            line: Some(line),
            rule: item.reason.clause(),
        };
        report.placed_items(round).into_iter().map(json).collect()
    }

    /// Drops the player and the line, for the answer to a question about a single hand.
    #[cfg(feature = "app")]
    pub fn placeless(self) -> ItemJson<'a> {
        ItemJson {
            player: None,
            line: None,
            ..self
        }
    }
}

impl RoundScoreJson<'_> {
    pub fn new(report: &Report, round: usize) -> RoundScoreJson<'_> {
        let result = &report.judgement.rounds[round];
        let written = &report.record.rounds[round];
        let name = |seat| written.name(seat);
        let knockouts = result.knockouts.iter().map(|it| KnockoutJson {
            player: name(it.seat),
            by: it.by.iter().map(|&seat| name(seat)).collect(),
            lost: it.lost,
        });
        let guess = |guess: &Guess| GuessJson {
            line: report.record.source.line(guess.span()),
            message: report.guess_words(Some(round), guess, Language::English),
        };
        let supposed = result.supposed.as_ref().map(|supposed| SupposedJson {
            guesses: supposed.guesses.iter().map(guess).collect(),
            points: BySeat(written.seated(), &supposed.points),
        });
        RoundScoreJson {
            supposed,
            round: round + 1,
            points: BySeat(written.seated(), &result.points),
            totals: BySeat(&written.lineup.names, &result.totals),
            knockouts: knockouts.collect(),
            items: ItemJson::of_round(report, round),
        }
    }
}
