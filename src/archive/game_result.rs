//! What one record adds to the standings.

use std::ops::AddAssign;

use super::names::Name;
use crate::game::{GameKind, GameRules, Player};
use crate::notation::read_date;
use crate::record::{Keyword, Language, Round, Statement, WrittenClause};
use crate::referee::{RoundResult, Verdict};
use crate::report::Report;
use crate::rules::{Item, Reason, Seat};

/// Why a record is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Uncounted {
    Malformed,
    NoRounds,
    /// An alias makes two of the game's players the same person.
    SelfPlay,
    /// The two players of a head-to-head comparison are partners, or one of them did not play.
    Partners,
    Undated,
    Repeated,
}

/// One player's sums.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub games: u64,
    pub wins: u64,
    pub rounds: u64,
    pub points: i64,
    pub knockouts: u64,
    pub knocked_out: u64,
    pub closes: u64,
    pub sweeps: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Counts) {
        self.games += more.games;
        self.wins += more.wins;
        self.rounds += more.rounds;
        self.points = self.points.saturating_add(more.points);
        self.knockouts += more.knockouts;
        self.knocked_out += more.knocked_out;
        self.closes += more.closes;
        self.sweeps += more.sweeps;
    }
}

/// A player's final standing, ordered so that the winner is ahead of all and the rest rank by
/// total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Finish {
    has_won: bool,
    total: i64,
}

pub(super) struct PlayerResult {
    pub counts: Counts,
    /// Identifies the player's team in the last round, by the first of its two players.
    pub side: Player,
    /// None if the game has not ended, or the total is not known or was handed over.
    pub finish: Option<Finish>,
}

pub(super) struct GameResult {
    pub game: GameKind,
    pub players: Box<[PlayerResult]>,
    /// As the number `YYYYMMDD`, if the record has a clear one.
    pub date: Option<u32>,
    pub is_finished: bool,
    pub verdict: Verdict,
    /// The number of rounds in which someone's points are not known.
    pub unknown_rounds: u32,
}

/// Whether the game counts for this player: they have played a round of it, or have won it.
pub(super) fn takes_part(report: &Report, player: Player) -> bool {
    let mut rounds = report.finished_rounds();
    rounds.any(|(index, _)| {
        report.record.rounds[index]
            .seating()
            .seat_of(player)
            .is_some()
    }) || report.winners().any(|it| it == player)
}

impl GameResult {
    /// The result for the players in `kept`. `names` has every player's name.
    pub fn new(report: &Report, names: &[Name], kept: &[Player]) -> Result<GameResult, Uncounted> {
        let record = &report.record;
        let judgement = &report.judgement;
        let (Some(game), Some(rules), false) = (
            record.game,
            &judgement.rules,
            report.verdict() == Verdict::Malformed,
        ) else {
            return Err(Uncounted::Malformed);
        };
        if report.finished_rounds().next().is_none() {
            return Err(Uncounted::NoRounds);
        }
        if (1..names.len()).any(|seat| names[..seat].contains(&names[seat])) {
            return Err(Uncounted::SelfPlay);
        }
        let player = |&player: &Player| PlayerResult::new(report, rules, player);
        let players: Box<[PlayerResult]> = kept.iter().map(player).collect();
        if players.iter().all(|it| it.side == players[0].side) {
            return Err(Uncounted::Partners);
        }
        let rounds = report.finished_rounds();
        let date = record
            .text_of(Keyword::Date)
            .and_then(|it| read_date(it, Language::English).ok());
        Ok(GameResult {
            game,
            players,
            date: date.and_then(|it| it.replace('-', "").parse().ok()),
            is_finished: judgement.is_finished,
            verdict: report.verdict(),
            unknown_rounds: rounds.filter(|(_, it)| it.points.contains(&None)).count() as u32,
        })
    }
}

impl PlayerResult {
    fn new(report: &Report, rules: &GameRules, player: Player) -> PlayerResult {
        let has_won = report.winners().any(|winner| winner == player);
        let mut counts = Counts {
            games: 1,
            wins: has_won.into(),
            ..Counts::default()
        };
        let mut partner = None;
        for (index, result) in report.finished_rounds() {
            let round = &report.record.rounds[index];
            partner = rules.partner_in(round.seating(), player);
            if let Some(seat) = round.seating().seat_of(player) {
                counts += round_counts(round, result, rules, seat);
            }
        }
        let is_rated = report.judgement.is_finished && report.judgement.contends[player];
        let total = if is_rated {
            report.totals()[player]
        } else {
            None
        };
        PlayerResult {
            counts,
            side: partner.map_or(player, |other| other.min(player)),
            finish: total.map(|total| Finish { has_won, total }),
        }
    }
}

fn round_counts(round: &Round, result: &RoundResult, rules: &GameRules, seat: Seat) -> Counts {
    let knockouts = || result.knockouts.iter();
    let mut counts = Counts {
        rounds: 1,
        points: result.points[seat].unwrap_or(0),
        knockouts: knockouts().filter(|it| it.by.contains(&seat)).count() as u64,
        knocked_out: knockouts().filter(|it| it.seat == seat).count() as u64,
        ..Counts::default()
    };
    match rules {
        GameRules::Casino(rules) => {
            let is_theirs = |item: &&Item| item.seat == seat && item.reason == Reason::Sweep;
            // An item may stand for several sweeps (those made before a position), so divide by the
            // points for one. Cancelled sweeps are a negative item, and are skipped.
            let sweeps = |item: &Item| item.points.checked_div(rules.sweep_points);
            let sweeps = result.items.iter().filter(is_theirs).filter_map(sweeps);
            counts.sweeps = sweeps.filter_map(|it| u64::try_from(it).ok()).sum();
        }
        GameRules::Banting(_) => counts.closes = (closer(round) == Some(seat)).into(),
    }
    counts
}

fn closer(round: &Round) -> Option<Seat> {
    round
        .events
        .iter()
        .rev()
        .find_map(|event| match event.says {
            Statement::Clause(seat, WrittenClause::Closes(..)) => Some(seat),
            _ => None,
        })
}
