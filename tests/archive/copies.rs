//! One game in several records counts once, as its longest record has it.

use super::{MAY, row, standings};
use crate::common::{Dice, simulated, soak};

const TABLE: &str = "game banting\nplayers Ani, Budi, Citra, Dewi\n";
/// Ani leads after the first round, and Budi after the second.
const FIRST: &str = "round\nscore 30 5 -3 -4\n";
const SECOND: &str = "round\nscore -2 100 3 -6\n";

fn games(flags: &[&str], records: &[&str]) -> u64 {
    let ran = standings(flags, &records.join("\n"));
    row(&ran, "Ani")["games"].as_u64().unwrap()
}

#[test]
fn a_save_from_any_line_of_a_game_adds_nothing_in_either_order() {
    let mut dice = Dice::new(31);
    for game in ["casino", "banting"] {
        let whole = simulated(game, 6 * soak(), 4, "", 3);
        let save = |text: &String| {
            let lines: Vec<&str> = text.split_inclusive('\n').collect();
            let header = format!("{}title A copy\n", lines[..2].concat());
            let first = lines.iter().position(|it| *it == "round\n").unwrap();
            header + &lines[first..first + dice.below(lines.len() - first)].concat()
        };
        let saves: String = whole.iter().chain(&whole).map(save).collect();
        let whole = whole.concat();
        let alone = standings(&[], &whole).out;
        assert_eq!(standings(&[], &format!("{saves}{whole}")).out, alone);
        assert_eq!(standings(&[], &format!("{whole}{saves}")).out, alone);
    }
}

#[test]
fn an_earlier_save_gives_no_win_even_if_a_filter_drops_the_whole_game() {
    let records = format!("{TABLE}{FIRST}\n{TABLE}title Friday\n{FIRST}{SECOND}");
    let ran = standings(&[], &records);
    assert_eq!(
        [&row(&ran, "Ani")["wins"], &row(&ran, "Budi")["wins"]],
        [0, 1]
    );
    assert!(ran.error.starts_with("<stdin>:1: left out"), "{ran:?}");
    assert_eq!(standings(&["--winner", "Ani"], &records).out, "");
}

#[test]
fn for_points_alone_the_dates_decide_and_nothing_else_in_the_header() {
    let evening = |header| format!("{TABLE}{header}\n{FIRST}{SECOND}");
    let friday = evening("date 2027-01-01");
    for (header, expected) in [
        (
            "date 1 Jan 2027\ntitle Another\nplace Bogor\ntag table 2",
            1,
        ),
        ("date 2027-01-08", 2),
    ] {
        assert_eq!(games(&[], &[&friday, &evening(header)]), expected);
    }
    let other_points = friday.replace("100", "75");
    assert_eq!(games(&[], &[&friday, &other_points]), 2);
    let other_columns =
        "game banting\nplayers Dewi, Citra, Budi, Ani\ndate 2027-01-01\nscore -4 -3 5 30\n";
    assert_eq!(games(&[], &[&friday, other_columns]), 1);
}

#[test]
fn the_cards_decide_whatever_the_dates() {
    let last = &MAY[MAY.rfind("game banting").unwrap()..];
    let other_day = last.replace("2026-05-31", "2026-06-01");
    assert_ne!(other_day, last);
    assert_eq!(games(&[], &[last, &other_day]), 1);
    let other_cards = last.replace("shows 2C 3D", "shows 2C 3C");
    assert_eq!(games(&[], &[last, &other_cards]), 2);
}

#[test]
fn notes_and_a_chat_of_one_evening_count_once() {
    let aliases = ["--alias", "Pak Tono=Tono", "--alias", "Bu Umi=Umi"];
    let files = ["notes.txt", "chat.txt"].map(|it| format!("fixtures/kept/{it}"));
    let files = files.each_ref().map(String::as_str);
    let ran = standings(&[&aliases[..], &files].concat(), "");
    assert_eq!(row(&ran, "Sari")["games"], 1, "{ran:?}");
}
