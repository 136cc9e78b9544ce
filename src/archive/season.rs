//! The sums over many games. They are whole numbers, so the order of the games changes nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

use foldhash::{HashMap, HashSet};

use super::game_result::{Counts, GameResult, PlayerResult, Uncounted};
use super::names::Name;
use super::omissions::{Omissions, Place, Places};
use super::rating::Meetings;
use crate::record::{GameKind, Language};
use crate::report::say;
use crate::report::text::count;

/// A player's place in the list of all, in the order in which they came up.
pub(super) type Player = usize;

/// All the games of one kind.
#[derive(Default)]
pub(super) struct League {
    pub games: u64,
    pub counts: HashMap<Player, Counts>,
    /// For any two who have sat at one table, with the lower of the two first.
    pub meetings: HashMap<(Player, Player), Meetings>,
}

#[derive(Default)]
pub(crate) struct Season {
    pub(super) players: BTreeMap<Name, Player>,
    /// By player, every way in which a record spells them.
    pub(super) spellings: Vec<BTreeSet<String>>,
    pub(super) leagues: HashMap<GameKind, League>,
    pub omissions: Omissions,
    fingerprints: HashSet<u64>,
    likenesses: HashMap<u64, Option<NonZeroU32>>,
    /// Records that are counted, though an earlier one may be of the same game.
    lookalikes: Places,
    with_errors: usize,
    unfinished: usize,
    unknown_rounds: usize,
}

impl Season {
    pub fn add(&mut self, place: Place, result: Result<GameResult, Uncounted>) {
        let result = match result {
            Ok(result) => result,
            Err(reason) => return self.omissions.add(reason, place),
        };
        // A second copy's spellings count too, or they would depend on which came first.
        let players: Vec<Player> = result.players.iter().map(|it| self.player(it)).collect();
        if !self.fingerprints.insert(result.fingerprint) {
            return self.omissions.add(Uncounted::Repeated, place);
        }
        if let Some((points, day)) = result.likeness
            && let Some(other_day) = self.likenesses.insert(points, day)
            && day.zip(other_day).is_none_or(|(day, other)| day == other)
        {
            self.lookalikes.add(place);
        }
        self.with_errors += usize::from(result.has_errors);
        self.unfinished += usize::from(!result.is_finished);
        self.unknown_rounds += result.unknown_rounds as usize;
        let league = self.leagues.entry(result.game).or_default();
        league.add(&players, &result.players);
    }

    fn player(&mut self, result: &PlayerResult) -> Player {
        let player = self.players.get(&result.name).copied().unwrap_or_else(|| {
            self.players
                .insert(result.name.clone(), self.spellings.len());
            self.spellings.push(BTreeSet::new());
            self.spellings.len() - 1
        });
        if !self.spellings[player].contains(&result.spelling) {
            self.spellings[player].insert(result.spelling.clone());
        }
        player
    }

    pub fn games(&self) -> usize {
        self.fingerprints.len()
    }

    pub(super) fn have_met(&self, one: &Name, other: &Name) -> bool {
        let (one, other) = (self.players[one], self.players[other]);
        let pair = (one.min(other), one.max(other));
        self.leagues
            .values()
            .any(|it| it.meetings.contains_key(&pair))
    }

    /// What is counted only in part, or perhaps twice.
    pub fn caveats(&self, l: Language) -> Vec<String> {
        let doubt = say!(
            l,
            "counted, but an earlier record has the same players and points",
            "dihitung, tetapi ada catatan sebelumnya dengan pemain dan poin yang sama"
        );
        let mut lines = self.lookalikes.remarks(&doubt, l);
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
