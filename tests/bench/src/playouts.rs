//! Random playouts: list the moves, pick one, play it.

use crate::measure::{Run, best_times};
use crate::{Bench, TURNS};

impl Bench {
    pub fn playouts(&self) {
        let ours = self.folder.join("release/playouts");
        let rows = [
            (
                "shakmaty: chess plies",
                Run::new(&self.peer, "playouts 100000"),
            ),
            (
                "Casino plays, two players",
                Run::new(&ours, "casino 100000"),
            ),
            (
                "Banting turns, four players",
                Run::new(&ours, "banting 20000"),
            ),
        ];
        let times = best_times(TURNS, rows.each_ref().map(|(_, run)| (run.clone(), 0)));
        let per_second = |row: usize| {
            let moves: f64 = rows[row].1.output().trim().parse().unwrap();
            moves / times[row]
        };
        let peers = per_second(0);
        println!("| Random playouts | Million a second | Against the peer |\n|---|--:|--:|");
        for (row, (name, _)) in rows.iter().enumerate() {
            let speed = per_second(row);
            println!("| {name} | {:.2} | {:.3}× |", speed / 1e6, speed / peers);
        }
        println!();
    }
}
