//! Collects the records of a season. Which of them count is decided only once all are in, because a
//! later record may be a longer copy of an earlier one.

use std::cmp::Reverse;

use super::filter::{Filter, Miss};
use super::fingerprint::{Fingerprint, hash};
use super::game_result::{GameResult, Uncounted, takes_part};
use super::names::Name;
use super::omissions::Place;
use super::same_game::GameIndex;
use super::season::{Player, Season};
use super::warnings::Warnings;
use crate::record::Language;
use crate::referee::Verdict;
use crate::report::Report;

/// How many warnings keep their text. Later ones are only counted, since only the first few are
/// shown.
const WARNINGS_KEPT: usize = 1000;

/// What a worker thread has made of one record.
enum Read {
    LeftOut(Uncounted, Place),
    /// A game, with each player's normalised name and the record's spelling of it.
    Game(GameCopy, Vec<(Name, String)>),
}

pub(crate) struct Entry(Read);

/// One record of a game. An archive may hold several, such as a save in mid-game and the final one.
struct GameCopy {
    place: Place,
    fingerprint: Fingerprint,
    /// A tie-break between copies of equal length, so that the choice does not depend on input
    /// order.
    outcome: u64,
    /// `None` if the game's result fails a filter. The copy is still kept, so that an earlier save
    /// of the same game is not counted in its place.
    result: Option<GameResult>,
    warnings: Warnings,
}

impl Entry {
    /// Returns `None` for a record that the filter rules out and that need not be mentioned. With
    /// `versus`, only those two players are kept.
    pub fn new(
        report: &Report,
        filter: &Filter,
        versus: Option<&[Name; 2]>,
        l: Language,
    ) -> Option<Entry> {
        let everyone = filter.players_of(report);
        let is_kept = |&player: &usize| {
            versus.is_none_or(|two| two.contains(&everyone[player])) && takes_part(report, player)
        };
        let kept: Vec<usize> = (0..everyone.len()).filter(is_kept).collect();
        let left_out = |reason| Some(Entry(Read::LeftOut(reason, Place::of(report))));
        let result = match filter.check(report) {
            Err(Miss::Other) => return None,
            Err(Miss::Result) if report.verdict() == Verdict::Malformed => return None,
            Err(Miss::Result) => None,
            Err(Miss::Undated) => return left_out(Uncounted::Undated),
            Ok(()) => match GameResult::new(report, &everyone, &kept) {
                Ok(result) => Some(result),
                Err(reason) => return left_out(reason),
            },
        };
        let mut fingerprint = Fingerprint::with_players(report, &everyone);
        fingerprint.shrink();
        let player = |it: usize| (everyone[it].clone(), report.players()[it].clone());
        let (players, warnings) = match result {
            Some(_) => (
                kept.into_iter().map(player).collect(),
                Warnings::of(report, l),
            ),
            None => Default::default(),
        };
        let copy = GameCopy {
            place: Place::of(report),
            fingerprint,
            outcome: outcome(report, &everyone),
            result,
            warnings,
        };
        Some(Entry(Read::Game(copy, players)))
    }
}

/// The tie-break key for copies of a game. The verdict is in the high bits, so a better one wins. A
/// hash of the totals is in the low bits, which is arbitrary but deterministic.
fn outcome(report: &Report, everyone: &[Name]) -> u64 {
    let totals = everyone.iter().zip(report.totals()).map(hash);
    let totals = totals.fold(hash(report.judgement.is_finished), u64::wrapping_add);
    (report.verdict() as u64) << 32 | totals >> 32
}

#[derive(Default)]
pub(crate) struct Entries {
    /// Holds the players seen so far. The games are added by `into_season`.
    season: Season,
    copies: Vec<GameCopy>,
    /// The players of every copy's result, concatenated in the order of `copies`.
    players: Vec<Player>,
    warnings: usize,
}

impl Entries {
    /// Entries whose season also remembers each game, for a chart.
    #[cfg(feature = "cli")]
    pub fn with_history() -> Entries {
        let mut entries = Entries::default();
        entries.season.keeps_history = true;
        entries
    }
    pub fn add(&mut self, entry: Entry) {
        let (mut copy, players) = match entry.0 {
            Read::Game(copy, players) => (copy, players),
            Read::LeftOut(reason, place) => return self.season.omissions.add(reason, place),
        };
        // Spellings are taken from duplicate copies too, or they would depend on input order.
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
                self.season.add(own, result);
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
