//! The standings' sums against ones that are worked out here.

use std::collections::{BTreeMap, BTreeSet};

use super::{MAY, row, standings};
use crate::common::simulated;

#[test]
fn three_evenings_add_up_as_the_rules_say() {
    // Ani scores 30 + 2, 55 - 4 and 17 - 10, and Budi overtakes her in the first game and the last.
    let fields = [
        "games",
        "wins",
        "rounds",
        "points",
        "knockouts",
        "knocked_out",
        "closes",
    ];
    let expected = [
        ("Ani", [3, 1, 6, 90, 0, 2, 1]),
        ("Budi", [3, 2, 6, 75, 2, 0, 1]),
        ("Citra", [3, 0, 6, 10, 0, 0, 0]),
        ("Dewi", [2, 0, 4, -45, 0, 0, 0]),
        ("Eko", [1, 0, 2, 15, 0, 0, 0]),
    ];
    let ran = standings(&["--alias", "pak budi=Budi"], MAY);
    assert_eq!((ran.status, ran.objects().len()), (0, expected.len()));
    for (player, sums) in expected {
        let row = row(&ran, player);
        assert_eq!(fields.map(|it| row[it].as_i64().unwrap()), sums, "{player}");
        assert!(row["sweeps"].is_null());
    }
}

/// By player and field.
type Sums = BTreeMap<(String, &'static str), i64>;

/// Reads a made-up game's text, with no help from wasit.
fn add_game(text: &str, has_partners: bool, sums: &mut Sums) {
    let players = text.lines().find_map(|line| line.strip_prefix("players "));
    let players: Vec<&str> = players.unwrap().split(", ").collect();
    let seat_of = |name: &str| players.iter().position(|it| *it == name).unwrap();
    let side = |seat: usize| {
        [seat]
            .into_iter()
            .chain(has_partners.then_some((seat + 2) % 4))
    };
    let mut add = |seat: usize, field, more| {
        *sums.entry((players[seat].to_owned(), field)).or_default() += more;
    };
    let (is_banting, mut totals) = (text.starts_with("game banting"), vec![0; players.len()]);
    let mut table = BTreeSet::new();
    for line in text.lines() {
        let words: Vec<&str> = line
            .split([' ', ',', '+', ':'])
            .filter(|it| !it.is_empty())
            .collect();
        match words[..] {
            ["score", ref amounts @ ..] => {
                let mut after = totals.clone();
                for amount in amounts.chunks(2) {
                    let (seat, points) = (seat_of(amount[0]), amount[1].parse::<i64>().unwrap());
                    add(seat, "rounds", 1);
                    add(seat, "points", points);
                    after[seat] += points;
                }
                let before = std::mem::replace(&mut totals, after.clone());
                for seat in (0..players.len()).filter(|&it| is_banting && after[it] >= 1) {
                    let has_passed =
                        |&it: &usize| before[it] < before[seat] && after[it] > after[seat];
                    let by: Vec<usize> = (0..players.len()).filter(has_passed).collect();
                    by.iter().for_each(|&other| add(other, "knockouts", 1));
                    if !by.is_empty() {
                        add(seat, "knocked_out", 1);
                        totals[seat] = 0;
                    }
                }
            }
            ["winner", name] => side(seat_of(name)).for_each(|seat| add(seat, "wins", 1)),
            ["table", ref cards @ ..] => table = cards.iter().copied().collect(),
            [name, ..] if words.contains(&"closes") => add(seat_of(name), "closes", 1),
            [_, card, "trails" | "builds" | "pairs", ..] => drop(table.insert(card)),
            [name, _, verb @ ("takes" | "clears"), ref taken @ ..] => {
                table.retain(|card| verb == "takes" && !taken.contains(card));
                let sweeps = i64::from(table.is_empty());
                side(seat_of(name)).for_each(|seat| add(seat, "sweeps", sweeps));
            }
            _ => {}
        }
    }
    (0..players.len()).for_each(|seat| add(seat, "games", 1));
}

#[test]
fn made_up_games_add_up_as_their_text_does() {
    let tables = [
        ("casino", 2, "", "sweeps"),
        ("casino", 3, "sweep_points=2", "sweeps"),
        ("casino", 4, "teams=pairs", "sweeps"),
        ("banting", 4, "", "knockouts"),
    ];
    for (game, players, rules, comes_up) in tables {
        let (games, mut sums) = (simulated(game, 15, players, rules, 3), Sums::new());
        for text in &games {
            add_game(text, rules == "teams=pairs", &mut sums);
        }
        let rows = standings(&[], &games.join("\n")).objects();
        assert_eq!(rows.len(), players);
        assert!(rows.iter().any(|row| row[comes_up].as_i64() > Some(0)));
        let fields = "games wins rounds points knockouts knocked_out closes sweeps";
        for (row, field) in rows
            .iter()
            .flat_map(|row| fields.split(' ').map(move |it| (row, it)))
        {
            let sum = sums.get(&(row["player"].as_str().unwrap().to_owned(), field));
            assert_eq!(
                row[field].as_i64().unwrap_or(0),
                *sum.unwrap_or(&0),
                "{rules}: {field} of {row}"
            );
        }
    }
}
