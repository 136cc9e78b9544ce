//! The answer about a hand, as a phone shows it.

use std::cmp::Reverse;

use serde::Serialize;

use super::wire::CardName;
use crate::game::GameRules;
use crate::page::words::without_commands;
use crate::record::{Keyword, Language};
use crate::referee::WrittenMove;
use crate::report::hand::CasinoAnswer;
use crate::report::say;
use crate::sorting::OrderBy;

/// How many plays are listed for one card. Any more are worth less, and are only counted.
const PLAYS_LISTED: usize = 30;

#[derive(Serialize)]
pub(super) struct HandAnswer {
    /// Casino's plays. The card with the best play comes first.
    by_card: Vec<CardPlays>,
    lines: Vec<String>,
    /// It stands above the plays.
    advice: Option<String>,
}

#[derive(Serialize)]
struct CardPlays {
    card: CardName,
    /// The best first.
    plays: Vec<String>,
    count: usize,
}

impl HandAnswer {
    pub fn of_lines(lines: &[String]) -> HandAnswer {
        let lines = lines.iter().map(|it| without_commands(it));
        HandAnswer {
            by_card: Vec::new(),
            lines: lines.collect(),
            advice: None,
        }
    }

    /// Takes come first, by what they win at once. Then come piles, and the cheapest trail.
    pub fn of_plays(answer: &CasinoAnswer<'_>, l: Language) -> HandAnswer {
        let mut grouped = HandAnswer::of_lines(&answer.remarks(l));
        grouped.advice = answer.advice_line(l);
        let Some(GameRules::Casino(rules)) = &answer.report.judgement.rules else {
            return grouped;
        };
        let sweeps = |play: &WrittenMove| match play.keyword() {
            Keyword::Takes => play.cards().covers(answer.table),
            keyword => keyword == Keyword::Clears,
        };
        let mut plays: Vec<&WrittenMove> = answer.plays.iter().collect();
        plays.order_by(|play| {
            let worth = rules.worth(play.cards());
            Reverse(match play.keyword() {
                _ if sweeps(play) => (
                    2,
                    rules.worth(play.cards() | answer.table) + 100 * rules.sweep_points,
                ),
                Keyword::Takes => (2, worth),
                Keyword::Trails => (0, -worth),
                _ => (1, worth),
            })
        });
        let groups = &mut grouped.by_card;
        for (play, card) in plays.into_iter().filter_map(|it| Some((it, it.played()?))) {
            let at = groups.iter().take_while(|it| it.card.0 != card).count();
            if at == groups.len() {
                groups.push(CardPlays {
                    card: CardName(card),
                    plays: Vec::new(),
                    count: 0,
                });
            }
            groups[at].count += 1;
            if groups[at].count <= PLAYS_LISTED {
                let line = answer.line(play, l);
                groups[at]
                    .plays
                    .push(if sweeps(play) && play.keyword() == Keyword::Takes {
                        say!(l, "{line} (a sweep)", "{line} (sapuan)")
                    } else {
                        line
                    });
            }
        }
        grouped
    }
}
