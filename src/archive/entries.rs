//! The records of a season as they come in. Only when all are in is it known which of them count,
//! since a later one may be a longer copy of an earlier.

use std::cmp::Reverse;

use super::filter::{Filter, Miss};
use super::fingerprint::{Fingerprint, hash};
use super::game_result::{GameResult, Uncounted};
use super::names::Name;
use super::omissions::Place;
use super::same_game::GameIndex;
use super::season::{Player, Season};
use super::warnings::Warnings;
use crate::record::Language;
use crate::referee::Verdict;
use crate::report::Report;

/// The words of so many warnings are kept, which is enough to show the first of those that count.
const WARNINGS_KEPT: usize = 1000;

/// One record, as a worker has read it.
enum Read {
    LeftOut(Uncounted, Place),
    /// With each player's name, and the record's spelling of it.
    Game(GameCopy, Vec<(Name, String)>),
}

pub(crate) struct Entry(Read);

/// One of the records that a game may have.
struct GameCopy {
    place: Place,
    fingerprint: Fingerprint,
    /// It decides between copies of one length, so that the order of the records does not.
    outcome: u64,
    /// None if its result fails a filter. It still keeps an earlier save of its game from counting.
    result: Option<GameResult>,
    warnings: Warnings,
}

impl Entry {
    /// None for a record that is none of the season's business. With `versus`, only those two
    /// players are kept.
    pub fn new(
        report: &Report,
        filter: &Filter,
        versus: Option<&[Name; 2]>,
        l: Language,
    ) -> Option<Entry> {
        let seated = filter.seated(report);
        let is_kept = |seat: &usize| versus.is_none_or(|two| two.contains(&seated[*seat]));
        let seats: Vec<usize> = (0..seated.len()).filter(is_kept).collect();
        let left_out = |reason| Some(Entry(Read::LeftOut(reason, Place::of(report))));
        let result = match filter.check(report) {
            Err(Miss::Other) => return None,
            Err(Miss::Result) if report.verdict() == Verdict::Malformed => return None,
            Err(Miss::Result) => None,
            Err(Miss::Undated) => return left_out(Uncounted::Undated),
            Ok(()) => match GameResult::new(report, &seated, &seats) {
                Ok(result) => Some(result),
                Err(reason) => return left_out(reason),
            },
        };
        let mut fingerprint = Fingerprint::with_players(report, &seated);
        fingerprint.shrink();
        let player = |seat: usize| (seated[seat].clone(), report.record.name(seat).to_owned());
        let (players, warnings) = match result {
            Some(_) => (
                seats.into_iter().map(player).collect(),
                Warnings::of(report, l),
            ),
            None => Default::default(),
        };
        let copy = GameCopy {
            place: Place::of(report),
            fingerprint,
            outcome: outcome(report, &seated),
            result,
            warnings,
        };
        Some(Entry(Read::Game(copy, players)))
    }
}

/// A copy with a better verdict is preferred. Among the rest any will do, if it is always the same.
fn outcome(report: &Report, seated: &[Name]) -> u64 {
    let totals = seated.iter().zip(report.totals()).map(hash);
    let totals = totals.fold(hash(report.judgement.is_finished), u64::wrapping_add);
    (report.verdict() as u64) << 32 | totals >> 32
}

#[derive(Default)]
pub(crate) struct Entries {
    /// It has the players so far, and no game yet.
    season: Season,
    copies: Vec<GameCopy>,
    /// The players of each copy's result, one copy after the other.
    players: Vec<Player>,
    warnings: usize,
}

impl Entries {
    pub fn add(&mut self, entry: Entry) {
        let (mut copy, players) = match entry.0 {
            Read::Game(copy, players) => (copy, players),
            Read::LeftOut(reason, place) => return self.season.omissions.add(reason, place),
        };
        // A second copy's spellings count too, or they would depend on which came first.
        for (name, spelling) in players {
            self.players.push(self.season.player(name, spelling));
        }
        if self.warnings > WARNINGS_KEPT {
            copy.warnings.forget_lines();
        }
        self.warnings += copy.warnings.count();
        self.copies.push(copy);
    }

    /// Counts the longest copy of each game.
    pub fn into_season(mut self) -> Season {
        let is_longest = longest_copies(&self.copies);
        let mut players = &self.players[..];
        for (copy, is_longest) in self.copies.into_iter().zip(is_longest) {
            let Some(result) = copy.result else {
                continue;
            };
            let own;
            (own, players) = players.split_at(result.players.len());
            if is_longest {
                self.season.add(own, &result);
                self.season.warnings.add(copy.warnings);
            } else {
                self.season.omissions.add(Uncounted::Repeated, copy.place);
            }
        }
        self.season
    }
}

/// For each copy, whether it is the one of its game that goes furthest.
fn longest_copies(copies: &[GameCopy]) -> Vec<bool> {
    let mut order: Vec<usize> = (0..copies.len()).collect();
    order.sort_by_cached_key(|&at| {
        let copy = &copies[at];
        Reverse((copy.fingerprint.length(), copy.outcome))
    });
    let mut longer = GameIndex::to_seek(copies.iter().map(|copy| &copy.fingerprint));
    let mut is_longest = vec![false; copies.len()];
    for at in order {
        let game = &copies[at].fingerprint;
        if !longer.candidates(game).any(|it| it.is_same_game(game)) {
            is_longest[at] = true;
            longer.add(game);
        }
    }
    is_longest
}
