//! The standings with which a page of several games opens.

use serde::Serialize;

use super::words::plain;
use crate::archive::{History, Names, Season, SortBy};
use crate::report::wording::terms;

/// The games of one kind.
#[derive(Serialize)]
pub(super) struct League {
    title: &'static str,
    games: u64,
    rows: Vec<LeagueRow>,
    /// For each way of sorting, the indexes of the rows in that order.
    orders: Orders,
    #[serde(flatten)]
    history: History,
}

#[derive(Serialize)]
struct LeagueRow {
    player: String,
    games: u64,
    wins: u64,
    points: i64,
    rating: Option<i64>,
    rating_error: Option<i64>,
}

#[derive(Serialize)]
struct Orders {
    wins: Vec<usize>,
    points: Vec<usize>,
    rating: Vec<usize>,
}

/// Empty unless at least two games count.
pub(super) fn leagues(season: &Season) -> Vec<League> {
    if season.games() < 2 {
        return Vec::new();
    }
    let names = Names::default();
    let standings = season.standings(&names, false, SortBy::Wins);
    let leagues = standings.into_iter().map(|mut standings| {
        let history = season.history(&standings);
        let rows = standings.rows.iter().map(|it| LeagueRow {
            player: plain(it.player),
            games: it.games,
            wins: it.wins,
            points: it.points,
            rating: it.rating,
            rating_error: it.rating_error,
        });
        let rows = rows.collect();
        let places: foldhash::HashMap<&str, usize> =
            standings.rows.iter().map(|it| it.player).zip(0..).collect();
        let [wins, points, rating] = [SortBy::Wins, SortBy::Points, SortBy::Rating].map(|by| {
            standings.sort(by);
            standings.rows.iter().map(|it| places[it.player]).collect()
        });
        League {
            title: terms::game_title(standings.game),
            games: standings.games,
            rows,
            orders: Orders {
                wins,
                points,
                rating,
            },
            history,
        }
    });
    leagues.collect()
}
