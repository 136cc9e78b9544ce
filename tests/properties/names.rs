//! Every name that is accepted survives every round trip.

use serde_json::{Value, json};
use wasit::{Report, Verdict};

use super::check_one;
use crate::common::{Dice, json};

/// Names are put together from these, so that many are the start of another, or look like other
/// parts of a line.
const PARTS: [&str; 36] = [
    "Budi", "Budi", "Budi", "Ani", "S.", "A.", "A", "2", "10", "-3", "+1", "1.", ".", "...", "dan",
    "and", "=", ";", "-", "René", "İ", "李", "🙂", "O'Neil", "\"", "\\", "round", "total", "takes",
    "7S", "joker", "?", "ok", "sweep", "(B)", "```",
];

const ROUNDS: usize = 500;

fn random_name(dice: &mut Dice) -> String {
    let parts: Vec<&str> = (0..1 + dice.below(3)).map(|_| dice.pick(&PARTS)).collect();
    parts.join(dice.pick(&[" ", " ", " ", ""]))
}

/// A record with every kind of statement that holds a name.
fn record_of(names: &[String], dice: &mut Dice) -> Value {
    let mut amounts = || -> Value {
        names
            .iter()
            .map(|name| (name.clone(), json!(dice.pick(&[2, 10, -3, 1, 0]))))
            .collect()
    };
    let (first, last) = (&names[0], &names[names.len() - 1]);
    let events = json!([
        {"type": "dealer", "player": last},
        {"type": "holds", "player": first, "cards": ["7S"]},
        {"type": "trails", "player": first, "card": "7S"},
        {"type": "expect", "player": last, "reason": "sweep", "value": 2},
        {"type": "score", "points": amounts()},
        {"type": "total", "points": amounts()},
        {"type": "winner", "player": last},
    ]);
    let rounds = json!([{"kind": "position", "events": events}]);
    json!({"version": 1, "game": "casino", "players": names, "start": amounts(), "rounds": rounds})
}

fn assert_survives(report: &Report) {
    let text = report.record_kartu().unwrap();
    let read_back = check_one(&text);
    assert_eq!(
        read_back.record_json().as_deref().map(json),
        report.record_json().as_deref().map(json),
        "{text}"
    );
    assert_eq!(
        check_one(&report.record_json().unwrap()).players(),
        report.players()
    );
}

#[test]
fn names_from_json_and_from_a_players_line_read_back() {
    let (mut dice, mut accepted) = (Dice::new(16), 0);
    for _ in 0..ROUNDS {
        let mut names: Vec<String> = (0..2 + dice.below(2))
            .map(|_| random_name(&mut dice))
            .collect();
        if dice.below(2) == 0 {
            names[1] = format!("{} {}", names[0], dice.pick(&PARTS));
            names.rotate_left(dice.below(2));
        }
        let typed = format!("game casino\nplayers {}\n", names.join(", "));
        for report in [record_of(&names, &mut dice).to_string(), typed].map(|text| check_one(&text))
        {
            if report.verdict() != Verdict::Malformed {
                assert_survives(&report);
                accepted += 1;
            }
        }
    }
    assert!(accepted > ROUNDS, "{accepted}");
}

#[test]
fn the_last_dot_of_a_players_line_is_a_full_stop_unless_it_is_the_names() {
    for (line, last) in [
        ("Budi S., Budi A.", "Budi A."),
        ("Ani, Budi A.", "Budi A."),
        ("Budi Sr., Budi Jr.", "Budi Jr."),
        ("Ani, Budi Jr.\nposition\nBudi Jr.: holds 2C", "Budi Jr."),
        ("Ani, Budi.", "Budi"),
        ("A, B.", "B"),
        ("Ani, Budi A.\nposition\nBudi A: holds 2C", "Budi A"),
    ] {
        assert_eq!(
            check_one(&format!("game casino\nplayers {line}\n")).players()[1],
            last
        );
    }
}
