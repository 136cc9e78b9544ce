//! A season's sums and ratings, as a row for each player and game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::names::{Name, Names};
use super::rating::{Meetings, Pair, rate};
use super::season::{League, Player, Season};
use super::similar_names::similar_name_remarks;
use crate::game::GameKind;
use crate::json::VERSION;
use crate::record::Language;
use crate::report::say;
use crate::sorting::OrderBy;

/// One player's row of the standings. The field names are those of the JSON output.
#[derive(Serialize)]
pub(crate) struct Row<'a> {
    version: u32,
    #[serde(skip)]
    pub(super) id: Player,
    pub game: &'static str,
    pub player: &'a str,
    pub games: u64,
    pub wins: u64,
    pub rounds: u64,
    pub points: i64,
    pub knockouts: u64,
    pub knocked_out: u64,
    pub closes: Option<u64>,
    pub sweeps: Option<u64>,
    pub rating: Option<i64>,
    pub rating_error: Option<i64>,
    pub group: Option<usize>,
    /// Head to head: the games that this player finished ahead of the other, and level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ahead: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u64>,
}

/// What the rows are sorted by.
#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(
    feature = "app",
    derive(serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub(crate) enum SortBy {
    #[default]
    Rating,
    Wins,
    Points,
}

/// The standings in one kind of game.
pub(crate) struct Standings<'a> {
    pub game: GameKind,
    pub games: u64,
    /// The best player first. Sorted by rating, each rating group stands apart.
    pub rows: Vec<Row<'a>>,
    pub sorted_by: SortBy,
}

impl Season {
    /// The spelling of an alias, or else the one that looks most like a name: `Budi` before `BUDI`
    /// and `budi`.
    fn spelling<'a>(&'a self, name: &Name, names: &'a Names) -> &'a str {
        let oddness = |spelling: &&String| {
            let words = spelling.split(' ');
            let small_words = words.filter(|word| word.starts_with(char::is_lowercase));
            (
                small_words.count(),
                spelling.matches(char::is_uppercase).count(),
            )
        };
        let likeliest = self.spellings[self.players[name]]
            .iter()
            .min_by_key(oddness);
        names
            .spelling(name)
            .or(likeliest.map(String::as_str))
            .unwrap_or_default()
    }

    pub fn standings<'a>(
        &'a self,
        names: &'a Names,
        is_versus: bool,
        sort: SortBy,
    ) -> Vec<Standings<'a>> {
        let of_game = |game: GameKind| {
            let league = self.leagues.get(&game)?;
            // Order the players by name, so that not even floating-point rounding depends on the
            // order of the games.
            let members = self.players.iter();
            let members: Vec<(&str, Player)> = members
                .filter(|(_, player)| league.counts.contains_key(player))
                .map(|(name, &player)| (self.spelling(name, names), player))
                .collect();
            let mut standings = Standings::new(game, league, &members, is_versus);
            standings.sort(sort);
            Some(standings)
        };
        GameKind::ALL.into_iter().filter_map(of_game).collect()
    }

    /// Remarks on similar names that may be one player, and on aliases that match no player.
    pub fn name_remarks(&self, names: &Names, l: Language) -> Vec<String> {
        let players = self.players.keys();
        let players: BTreeMap<&Name, &str> =
            players.map(|it| (it, self.spelling(it, names))).collect();
        let mut remarks = similar_name_remarks(&players, |one, other| self.have_met(one, other), l);
        for alias in names.aliases() {
            let spellings = self.players.get(&names.player(alias.as_str()));
            let mut spellings = spellings
                .iter()
                .flat_map(|&&player| &self.spellings[player]);
            if !spellings.any(|it| Name::new(it) == *alias) {
                let alias = alias.as_str();
                remarks.push(say!(
                    l,
                    "--alias: no game that is counted has a player called {alias}",
                    "--alias: tidak ada pemain bernama {alias} dalam permainan yang dihitung"
                ));
            }
        }
        remarks
    }
}

/// The pairs who have met, as indices into `members`, in sorted order.
fn pairs(league: &League, members: &[(&str, Player)]) -> Vec<Pair> {
    let places: BTreeMap<Player, usize> = members.iter().map(|it| it.1).zip(0..).collect();
    let in_order = |(&(one, other), &meetings): (&(Player, Player), &Meetings)| match (
        places[&one],
        places[&other],
    ) {
        (one, other) if one < other => (one, other, meetings),
        (one, other) => (other, one, meetings.reversed()),
    };
    let mut pairs: Vec<Pair> = league.meetings.iter().map(in_order).collect();
    pairs.order_by(|&(one, other, _)| (one, other));
    pairs
}

impl<'a> Standings<'a> {
    fn new(
        game: GameKind,
        league: &League,
        members: &[(&'a str, Player)],
        is_versus: bool,
    ) -> Standings<'a> {
        let pairs = pairs(league, members);
        let ratings = rate(members.len(), &pairs);
        let head_to_head = if is_versus {
            pairs.first().map(|pair| [pair.2, pair.2.reversed()])
        } else {
            None
        };
        let row = |(place, &(name, player)): (usize, &(&'a str, Player))| {
            let counts = league.counts[&player];
            let rating = ratings[place];
            let meetings = head_to_head.map(|both| both[place]);
            Row {
                version: VERSION,
                id: player,
                game: game.name(),
                player: name,
                games: counts.games,
                wins: counts.wins,
                rounds: counts.rounds,
                points: counts.points,
                knockouts: counts.knockouts,
                knocked_out: counts.knocked_out,
                closes: (game == GameKind::Banting).then_some(counts.closes),
                sweeps: (game == GameKind::Casino).then_some(counts.sweeps),
                rating: rating.map(|it| it.points),
                rating_error: rating.map(|it| it.error),
                group: rating.map(|it| it.group),
                ahead: meetings.map(|it| it.ahead),
                level: meetings.map(|it| it.level),
            }
        };
        Standings {
            game,
            games: league.games,
            rows: members.iter().enumerate().map(row).collect(),
            sorted_by: SortBy::Rating,
        }
    }

    /// Players who are level in everything are in the order in which they were.
    pub fn sort(&mut self, by: SortBy) {
        self.sorted_by = by;
        self.rows.order_by(|row| {
            let wins = row.wins as i64;
            let rating = row.rating.unwrap_or(i64::MIN);
            match by {
                SortBy::Rating => (
                    row.group.unwrap_or(usize::MAX),
                    Reverse([rating, wins, row.points]),
                ),
                SortBy::Wins => (0, Reverse([wins, row.points, rating])),
                SortBy::Points => (0, Reverse([row.points, wins, rating])),
            }
        });
    }
}
