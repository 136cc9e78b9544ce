//! How each seat of the arena has done.

use super::seats::Entrant;
use crate::play::{NAMES, Simulated};
use crate::record::Language;
use crate::report::say;
use crate::report::text::safe;
use crate::review::words::points;

#[derive(Default)]
pub(crate) struct Results {
    games: usize,
    rounds: usize,
    wins: [usize; NAMES.len()],
    points: [i64; NAMES.len()],
}

impl Results {
    pub fn add(&mut self, game: &Simulated) {
        self.games += 1;
        self.rounds += game.rounds.len();
        for &winner in &game.winners {
            self.wins[winner] += 1;
        }
        for (seat, points) in game.rounds.iter().flat_map(|it| it.iter().enumerate()) {
            self.points[seat] += points;
        }
    }

    /// A line for each seat.
    pub fn summary(&self, entrants: &[Entrant], l: Language) -> String {
        let line = |(seat, entrant): (usize, &Entrant)| {
            let (name, bot, wins, games) = (
                NAMES[seat],
                safe(entrant.name()),
                self.wins[seat],
                self.games,
            );
            let mean = points(l, self.points[seat] as f64 / self.rounds.max(1) as f64);
            say!(
                l,
                "{name} ({bot}): won {wins} of {games}, {mean} points a round\n",
                "{name} ({bot}): menang {wins} dari {games}, {mean} poin per ronde\n"
            )
        };
        entrants.iter().enumerate().map(line).collect()
    }
}
