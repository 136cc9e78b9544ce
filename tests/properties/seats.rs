//! The order of the `players` line means nothing once a `seated` line says who plays.

use crate::common::{Dice, simulated, wasit};

/// The game with its players listed backwards, after one who never plays. No line changes its number.
fn reseated(game: &str) -> [String; 2] {
    let players = game
        .lines()
        .find_map(|it| it.strip_prefix("players "))
        .unwrap();
    let backwards: Vec<&str> = players.rsplit(", ").collect();
    let line = format!("players {players}\n");
    [
        game.replace(&line, &format!("{line}\n")),
        game.replace(
            &line,
            &format!("players Zul, {}\nseated {players}\n", backwards.join(", ")),
        ),
    ]
}

/// The first rounds of a game, with a line left out of some games, and two lines swapped in others.
fn spoiled(game: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<&str> = game.lines().take(130).collect();
    let at = 12 + dice.below(lines.len() - 13);
    match dice.below(3) {
        0 => drop(lines.remove(at)),
        1 => lines.swap(at, at + 1),
        _ => {}
    }
    lines.join("\n") + "\n"
}

#[test]
fn every_command_says_the_same_of_a_reseated_game() {
    let mut dice = Dice::new(24);
    let tables = [
        ("casino", 2, "standard"),
        ("casino", 4, "teams=pairs"),
        ("banting", 4, "standard"),
        ("banting", 3, "seats=any"),
    ];
    let games = tables
        .into_iter()
        .flat_map(|(game, players, rules)| simulated(game, 6, players, rules, 24));
    let pairs: Vec<[String; 2]> = games
        .map(|game| reseated(&spoiled(&game, &mut dice)))
        .collect();
    let [plain, moved] =
        [0, 1].map(|at| pairs.iter().map(|it| it[at].as_str()).collect::<String>());
    // These lines list the players, or name the line that gives their order.
    let rest = |text: &str| -> Vec<String> {
        let lists = ["<stdin>:", "totals: ", "Winner: "];
        let is_a_list = |line: &str| {
            lists.iter().any(|it| line.trim().starts_with(it))
                && !line.contains('[')
                && !line.contains(": round ")
        };
        let lines = text.lines().filter(|line| !is_a_list(line));
        lines
            .map(|it| it.replace("`seated` line", "`players` line"))
            .collect()
    };
    for command in [
        &["check", "--format", "jsonl"][..],
        &["score"],
        &["score", "--format", "csv"],
        &["score", "--items"],
        &["replay"],
        &["replay", "--format", "csv"],
        &["moves", "--format", "jsonl"],
        &["standings", "--format", "csv"],
        &["find", "--reason", "ace", "--by", "Budi"],
    ] {
        let [plain, moved] =
            [&plain, &moved].map(|text| rest(&wasit(&[command, &["-"]].concat(), text).out));
        assert!(plain.len() > 4, "{command:?}");
        assert_eq!(plain.len(), moved.len(), "{command:?}");
        for (plain, moved) in plain.iter().zip(&moved) {
            assert_eq!(plain, moved, "{command:?}");
        }
    }
    let through_json = wasit(&["convert", "--to", "jsonl", "-"], &moved).out;
    let replays =
        [&through_json, &moved].map(|it| wasit(&["standings", "--format", "csv", "-"], it).out);
    assert_eq!(replays[0], replays[1]);
}
