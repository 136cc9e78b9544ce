//! Prints the tables of docs/review.md. An argument scales the numbers of games, as in `0.1`.

mod games;
mod sample;

use std::time::Instant;

use games::{Played, Table, on_all_cores};
use sample::Sample;
use wasit::play::Level::{self, Best, Counter, Greedy};
use wasit::{GameKind, Grade, Review, ReviewOptions};

const CASINO: [Table; 3] = [
    Table::of(GameKind::Casino, 2),
    Table::of(GameKind::Casino, 3),
    Table::of(GameKind::Casino, 4),
];
const BANTING: Table = Table::of(GameKind::Banting, 4);

fn main() {
    let scale: f64 = std::env::args()
        .nth(1)
        .map_or(1.0, |it| it.parse().expect("a number"));
    let scaled = |count: u64| ((count as f64 * scale) as u64).max(2);
    println!(
        "| Table | `best` among | Games | Wins | Points a round ahead |\n|---|---|--:|--:|--:|"
    );
    for (table, others, deals) in [
        (CASINO[0], Greedy, 1000),
        (CASINO[0], Counter, 1000),
        (CASINO[1], Greedy, 80),
        (CASINO[2], Greedy, 60),
        (BANTING, Greedy, 40),
    ] {
        strength(table, others, scaled(deals));
    }
    println!(
        "\n| Table | Seconds a game | Flags that come again | `best` loses a round | Mean luck a round | Variance that luck explains |\n|---|--:|--:|--:|--:|--:|"
    );
    for (table, flagged, own) in [(CASINO[0], 100, 300), (CASINO[2], 12, 8), (BANTING, 24, 8)] {
        reviews(table, scaled(flagged), scaled(own));
    }
}

/// Each seed's deals are played with `best` in every seat in turn.
fn strength(table: Table, others: Level, deals: u64) {
    let results = on_all_cores(deals, |seed| {
        let games = (0..table.seats).map(|seat| {
            let played = table.play(seed, |it| if it == seat { Best } else { others });
            let ahead = Sample::from_iter(played.rounds.iter().map(|it| margin(it, seat)));
            [f64::from(played.winner == Some(seat)), ahead.mean()]
        });
        let games: Vec<[f64; 2]> = games.collect();
        [0, 1].map(|at| Sample::from_iter(games.iter().map(|it| it[at])).mean())
    });
    let [wins, ahead] = [0, 1].map(|at| Sample::from_iter(results.iter().map(|it| it[at])));
    println!(
        "| {table} | `{}` | {} | {:.1}% ± {:.1} | {:.2} ± {:.2} |",
        others.name(),
        deals * table.seats as u64,
        100.0 * wins.mean(),
        100.0 * wins.error(),
        ahead.mean(),
        ahead.error(),
    );
}

fn margin(points: &[i64], seat: usize) -> f64 {
    let others = points.iter().sum::<i64>() - points[seat];
    points[seat] as f64 - others as f64 / (points.len() - 1) as f64
}

fn review(record: &str, seed: u64) -> Review {
    let mut options = ReviewOptions::default();
    options.seed = seed;
    wasit::check(record)[0].review(&options)
}

/// The time and the flags are of games among `greedy` players, and the rest of games among `best` ones.
fn reviews(table: Table, flagged_games: u64, own_games: u64) {
    let twice = on_all_cores(flagged_games, |seed| {
        let record = table.play(seed, |_| Greedy).record;
        let start = Instant::now();
        let first = review(&record, 0);
        (start.elapsed().as_secs_f64(), first, review(&record, 1))
    });
    let seconds = Sample::from_iter(twice.iter().map(|it| it.0));
    let pairs = twice
        .iter()
        .flat_map(|(_, first, second)| first.decisions.iter().zip(&second.decisions));
    let flags = pairs.filter(|it| it.0.grade >= Grade::Inaccuracy);
    let again = Sample::from_iter(flags.map(|it| f64::from(it.1.grade >= Grade::Inaccuracy)));

    // With the seed that `best` played by, a review would agree with it by construction.
    let rounds = on_all_cores(own_games, |seed| {
        let Played { record, rounds, .. } = table.play(seed, |_| Best);
        let mut parts = record.split("\nround\n");
        let header = parts.next().unwrap_or_default();
        let alone = |round: &str| {
            let moves = round
                .lines()
                .filter(|it| !it.starts_with("total") && !it.starts_with("winner"));
            format!("{header}\nround\n{}\n", Vec::from_iter(moves).join("\n"))
        };
        Vec::from_iter(
            parts
                .zip(rounds)
                .map(|(round, points)| (review(&alone(round), 1), margin(&points, 0))),
        )
    })
    .concat();
    let losses = Sample::from_iter(
        rounds
            .iter()
            .flat_map(|it| it.0.players.iter().filter_map(|it| it.loss)),
    );
    let luck_of = |review: &Review| review.players[0].luck.expect("every hand is shown");
    let luck = Sample::from_iter(rounds.iter().map(|it| luck_of(&it.0)));
    let margins = Sample::from_iter(rounds.iter().map(|it| it.1));
    let without_luck = Sample::from_iter(rounds.iter().map(|it| it.1 - luck_of(&it.0)));
    println!(
        "| {table} | {:.2} | {:.1}% of {} | {:.3} | {:.2} ± {:.2} | {:.0}% in {} rounds |",
        seconds.mean(),
        100.0 * again.mean(),
        again.len(),
        losses.mean(),
        luck.mean(),
        luck.error(),
        100.0 * (1.0 - without_luck.variance() / margins.variance()),
        rounds.len(),
    );
}
