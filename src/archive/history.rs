//! How each player's wins and points grew from game to game.

use foldhash::HashMap;
use serde::Serialize;

use super::season::Season;
use super::standings::Standings;
use crate::sorting::OrderBy;

#[derive(Serialize)]
pub(crate) struct History {
    /// Each game's date as `YYYYMMDD`, in the order of play. If a game has none, the list is empty
    /// and the games keep the order of the input.
    dates: Vec<u32>,
    /// For each row of the standings, the games that its player took part in.
    courses: Vec<Vec<AfterGame>>,
}

/// A player's sums after a game. Games count from 1.
#[derive(Clone, Copy, Default, Serialize)]
struct AfterGame {
    game: usize,
    wins: u64,
    points: i64,
}

impl Season {
    pub fn history(&self, standings: &Standings<'_>) -> History {
        let mut games: Vec<_> = self.leagues[&standings.game].history.iter().collect();
        if games.iter().all(|it| it.1.date.is_some()) {
            games.order_by(|it| it.1.date);
        }
        let mut courses: HashMap<usize, Vec<AfterGame>> = HashMap::default();
        for (game, (players, result)) in (1..).zip(&games) {
            for (&player, own) in players.iter().zip(&result.players) {
                let course = courses.entry(player).or_default();
                let before = course.last().copied().unwrap_or_default();
                course.push(AfterGame {
                    game,
                    wins: before.wins + own.counts.wins,
                    points: before.points.saturating_add(own.counts.points),
                });
            }
        }
        let dates: Option<Vec<u32>> = games.iter().map(|it| it.1.date).collect();
        History {
            dates: dates.unwrap_or_default(),
            courses: standings
                .rows
                .iter()
                .map(|it| courses.remove(&it.id).unwrap_or_default())
                .collect(),
        }
    }
}
