//! What one record adds to the standings.

use std::ops::AddAssign;

use super::names::Name;
use crate::game::{GameKind, GameRules};
use crate::record::{Round, Statement, WrittenClause};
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
    /// The two players of a head-to-head comparison are partners in this game.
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
    /// Identifies the player's team: the lower of their own seat and their partner's.
    pub side: Seat,
    /// None if the game has not ended, or the total is not known.
    pub finish: Option<Finish>,
}

pub(super) struct GameResult {
    pub game: GameKind,
    pub players: Box<[PlayerResult]>,
    pub is_finished: bool,
    pub verdict: Verdict,
    /// The number of rounds in which someone's points are not known.
    pub unknown_rounds: u32,
}

impl GameResult {
    /// The result for the players in `seats`. `names` has the name of every seat.
    pub fn new(report: &Report, names: &[Name], seats: &[Seat]) -> Result<GameResult, Uncounted> {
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
        let player = |&seat: &Seat| PlayerResult::new(report, rules, seat);
        let players: Box<[PlayerResult]> = seats.iter().map(player).collect();
        if players.iter().all(|it| it.side == players[0].side) {
            return Err(Uncounted::Partners);
        }
        let rounds = report.finished_rounds();
        Ok(GameResult {
            game,
            players,
            is_finished: judgement.is_finished,
            verdict: report.verdict(),
            unknown_rounds: rounds.filter(|(_, it)| it.points.contains(&None)).count() as u32,
        })
    }
}

impl PlayerResult {
    fn new(report: &Report, rules: &GameRules, seat: Seat) -> PlayerResult {
        let has_won = report.winners().any(|winner| winner == seat);
        let mut counts = Counts {
            games: 1,
            wins: has_won.into(),
            ..Counts::default()
        };
        for (index, result) in report.finished_rounds() {
            counts += round_counts(&report.record.rounds[index], result, rules, seat);
        }
        let total = if report.judgement.is_finished {
            report.totals()[seat]
        } else {
            None
        };
        PlayerResult {
            counts,
            side: rules.partner_of(seat).map_or(seat, |other| other.min(seat)),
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
