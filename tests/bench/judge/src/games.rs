//! Made-up games among bots, under the standard rules.

use std::{fmt, thread};

use wasit::GameKind;
use wasit::play::{Agent, Bot, Game, Level};

/// Banting has no target, so its games have as many rounds as those of `wasit simulate`.
const BANTING_ROUNDS: usize = 4;

#[derive(Clone, Copy)]
pub struct Table {
    game: GameKind,
    pub seats: usize,
}

pub struct Played {
    pub record: String,
    pub winner: Option<usize>,
    /// Each round's points, by seat.
    pub rounds: Vec<Vec<i64>>,
}

impl Table {
    pub const fn of(game: GameKind, seats: usize) -> Table {
        Table { game, seats }
    }

    pub fn play(self, seed: u64, level_in: impl Fn(usize) -> Level) -> Played {
        let names = &["Ani", "Budi", "Citra", "Dewi"][..self.seats];
        let is_casino = self.game == GameKind::Casino;
        let start = if is_casino {
            Game::casino
        } else {
            Game::banting
        };
        let mut game = start(names, "", seed).expect("the standard rules");
        let mut bots = Vec::from_iter((0..self.seats).map(|seat| Bot::new(level_in(seat), 0)));
        let mut rounds = Vec::new();
        while (is_casino || rounds.len() < BANTING_ROUNDS) && game.deal() {
            while let Some(view) = game.view() {
                game.apply(bots[view.seat()].choose(&view))
                    .expect("a legal move");
            }
            rounds.extend(game.score().map(<[i64]>::to_vec));
        }
        Played {
            record: game.record().to_owned(),
            winner: game.winner(),
            rounds,
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = if self.game == GameKind::Casino {
            "Casino"
        } else {
            "Banting"
        };
        write!(f, "{name}, {}", self.seats)
    }
}

/// The results for the seeds below `count`, in no set order.
pub fn on_all_cores<R: Send>(count: u64, work: impl Fn(u64) -> R + Sync) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let work = &work;
        let share =
            |core| scope.spawn(move || Vec::from_iter((core..count).step_by(cores).map(work)));
        let threads: Vec<_> = (0..cores as u64).map(share).collect();
        threads
            .into_iter()
            .flat_map(|it| it.join().expect("no panic"))
            .collect()
    })
}
