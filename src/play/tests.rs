//! A record shows more than its players knew. None of that may reach the judge of a review.

use super::{Agent, Bot, Game, Level};
use crate::game::State;
use crate::review::{Plan, ReviewOptions};
use crate::strategy::Sight;

const NAMES: [&str; 4] = ["Ani", "Budi", "Citra", "Dewi"];

fn described(sight: &Sight) -> String {
    match sight.state() {
        State::Casino(state) => format!("{:?}", state.position),
        State::Banting(state) => format!("{:?}", state.position),
    }
}

fn sights_of_ani(record: &str) -> Vec<String> {
    let options = ReviewOptions {
        players: vec![0],
        ..ReviewOptions::default()
    };
    let plan = Plan::new(&crate::check(record)[0], &options);
    plan.sights().map(described).collect()
}

/// The record as Ani would keep it, without the others' hands and draws.
fn kept_by_ani(record: &str) -> String {
    let secret = |line: &str, verb| !line.starts_with("Ani") && line.contains(verb);
    let kept = |line: &str| match (line.split_once(": "), line.split_once(", ")) {
        _ if secret(line, ": holds") || secret(line, ": draws") && !line.contains(", ") => {
            String::new()
        }
        (Some((name, _)), Some((_, rest))) if secret(line, ": draws") => {
            format!("{name}: draws ?, {rest}\n")
        }
        _ => format!("{line}\n"),
    };
    record.lines().map(kept).collect()
}

#[test]
fn a_review_sees_each_move_as_its_player_did() {
    let casino = ["", "danish", "cassino", "finnish", "refill=draw"];
    let banting = ["", "rummy", "cekih", "remi_polos"];
    for seed in 0..4 {
        let seats = 2 + seed as usize % 3;
        let casino = casino.map(|rules| Game::casino(&NAMES[..seats], rules, seed));
        let banting = banting.map(|rules| Game::banting(&NAMES, rules, seed));
        for game in casino.into_iter().chain(banting) {
            let mut game = game.unwrap();
            let mut bots = [Level::Random, Level::Greedy].map(|it| Bot::new(it, seed));
            let mut seen = Vec::new();
            game.deal();
            while let Some(view) = game.view() {
                if view.seat() == 0 {
                    seen.push(described(&view.sight().unwrap()));
                }
                game.apply(bots[view.seat() % 2].choose(&view)).unwrap();
            }
            for record in [game.record().to_owned(), kept_by_ani(game.record())] {
                let reviewed = sights_of_ani(&record);
                assert_eq!(reviewed.len(), seen.len(), "{record}");
                for (reviewed, seen) in reviewed.iter().zip(&seen) {
                    assert_eq!(reviewed, seen, "{record}");
                }
            }
        }
    }
}
