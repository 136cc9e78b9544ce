//! Sums over many games. They are integers, so the result does not depend on the order of the
//! games.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::game_result::{Counts, GameResult, PlayerResult, Uncounted};
use super::names::Name;
use super::omissions::Omissions;
use super::rating::Meetings;
use super::warnings::Warnings;
use crate::game::GameKind;
use crate::record::Language;
use crate::referee::Verdict;
use crate::report::say;
use crate::report::text::count;

/// A player's index, in the order of first appearance.
pub(super) type Player = usize;

/// All the games of one kind.
#[derive(Default)]
pub(super) struct League {
    pub games: u64,
    pub counts: HashMap<Player, Counts>,
    /// The results of each pair who have played in one game, keyed with the lower index first.
    pub meetings: HashMap<(Player, Player), Meetings>,
    /// Each game with its players, in the order of the input. Empty unless the season keeps them.
    pub history: Vec<(Vec<Player>, GameResult)>,
}

#[derive(Default)]
pub(crate) struct Season {
    pub(super) players: BTreeMap<Name, Player>,
    /// For each player, every spelling of their name in the records.
    pub(super) spellings: Vec<BTreeSet<String>>,
    pub(super) leagues: HashMap<GameKind, League>,
    pub(super) keeps_history: bool,
    pub omissions: Omissions,
    /// This field and the counts below cover only the games that are counted.
    pub warnings: Warnings,
    pub unverified: usize,
    pub unfinished: usize,
    with_errors: usize,
    unknown_rounds: usize,
}

impl Season {
    pub(super) fn add(&mut self, players: &[Player], result: GameResult) {
        self.with_errors += usize::from(result.verdict < Verdict::Unverified);
        self.unverified += usize::from(result.verdict == Verdict::Unverified);
        self.unfinished += usize::from(!result.is_finished);
        self.unknown_rounds += result.unknown_rounds as usize;
        let league = self.leagues.entry(result.game).or_default();
        league.add(players, &result.players);
        if self.keeps_history {
            league.history.push((players.to_vec(), result));
        }
    }

    /// The player of this name, who is added if they are new.
    pub(super) fn player(&mut self, name: Name, spelling: String) -> Player {
        let player = *self.players.entry(name).or_insert(self.spellings.len());
        if player == self.spellings.len() {
            self.spellings.push(BTreeSet::new());
        }
        self.spellings[player].insert(spelling);
        player
    }

    pub fn games(&self) -> usize {
        self.leagues.values().map(|it| it.games as usize).sum()
    }

    /// Whether a game that counts has an error, or a record could not be read.
    pub fn has_errors(&self) -> bool {
        self.with_errors > 0 || self.omissions.has(Uncounted::Malformed)
    }

    pub(super) fn have_met(&self, one: &Name, other: &Name) -> bool {
        let one = self.players[one];
        let other = self.players[other];
        let pair = (one.min(other), one.max(other));
        self.leagues
            .values()
            .any(|it| it.meetings.contains_key(&pair))
    }

    /// Notes for the user on the games that have errors, are unfinished or have unknown points.
    pub fn caveats(&self, l: Language) -> Vec<String> {
        let mut lines = Vec::new();
        if self.with_errors > 0 {
            let games = count(l, self.with_errors, "game", "permainan");
            lines.push(say!(
                l,
                "{games} with errors: counted as the referee scores them; `--verdict legal,unverified` leaves them out",
                "{games} dengan kesalahan: dihitung menurut wasit; `--verdict legal,unverified` mengeluarkannya"
            ));
        }
        if self.unfinished > 0 {
            let games = count(
                l,
                self.unfinished,
                "unfinished game",
                "permainan belum selesai",
            );
            lines.push(say!(
                l,
                "{games}: counted, but without a winner or a rating",
                "{games}: dihitung, tetapi tanpa pemenang dan rating"
            ));
        }
        if self.unknown_rounds > 0 {
            let rounds = count(l, self.unknown_rounds, "round", "ronde");
            lines.push(say!(
                l,
                "{rounds} with unknown points: these add nothing, and an unknown total is not rated",
                "{rounds} dengan poin yang tidak diketahui: poin itu tidak dijumlahkan, dan jumlah yang tidak diketahui tidak masuk rating"
            ));
        }
        lines
    }
}

impl League {
    fn add(&mut self, players: &[Player], results: &[PlayerResult]) {
        self.games += 1;
        let seated = || players.iter().copied().zip(results);
        let rated = || results.iter().filter(|it| it.finish.is_some());
        let sides = rated().map(|it| it.side).collect::<BTreeSet<_>>().len();
        let weight = Meetings::weight(rated().count(), sides);
        for (player, own) in seated() {
            *self.counts.entry(player).or_default() += own.counts;
            for (other, theirs) in seated().filter(|&(other, _)| player < other) {
                let meetings = self.meetings.entry((player, other)).or_default();
                if let (Some(finish), Some(their_finish)) = (own.finish, theirs.finish)
                    && own.side != theirs.side
                {
                    meetings.add(finish.cmp(&their_finish), weight);
                }
            }
        }
    }
}
