//! `wasit hand`.

use serde_json::json;

use crate::common::wasit;

fn answer(arguments: &[&str]) -> String {
    let ran = wasit(&[&["hand"], arguments].concat(), "");
    assert_eq!((ran.status, &*ran.error), (0, ""), "{arguments:?}");
    ran.out
}

fn in_json(arguments: &[&str]) -> serde_json::Value {
    crate::common::json(&answer(&[arguments, &["--format", "json"]].concat()))
}

#[test]
fn it_gives_the_points_and_the_cards_that_close() {
    // 10♠ ends the run, and no joker can stand for a ten beyond it.
    let found = in_json(&["8S 9S 10S 4C 4D 4H KH", "--joker", "6D"]);
    assert_eq!(found["points"], 4);
    assert_eq!(found["closes_with"], json!(["4S", "6C", "6H", "6S", "7S"]));
    for (hand, line) in [
        ("456 hati, 9999", "closes with: any card"),
        ("456 hati, 99, J Q wajik", "no one card closes it"),
        (
            "456 hati, 7 9 9 K",
            "with the right suits, closes with: any joker and any 9",
        ),
        (
            "2 3 4 5 6 7 8",
            "name more suits to see what closes it, and what it may take",
        ),
        ("456 hati, 9999, nutup atas", "points: 100"),
    ] {
        assert!(
            answer(&[hand, "--joker", "2"]).lines().any(|it| it == line),
            "{hand}"
        );
    }
}

#[test]
fn it_rules_on_each_card_of_the_row() {
    let rulings = |more: &[&str]| {
        let found = in_json(
            &[
                &[
                    "4H 5H 9S 9D KC 2C 4C",
                    "--joker",
                    "7",
                    "--row",
                    "9C 3H QD 3C",
                ],
                more,
            ]
            .concat(),
        );
        let ruling = |it: &serde_json::Value| it["code"].as_str().unwrap_or("allowed").to_owned();
        found["takes"]
            .as_array()
            .unwrap()
            .iter()
            .map(ruling)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        rulings(&[]),
        [
            "banting::set_needs_run",
            "allowed",
            "banting::taken_unused",
            "banting::take_patches"
        ]
    );
    assert_eq!(
        rulings(&["--rules", "reach=2"])[..2],
        ["banting::too_deep"; 2]
    );
    let said = answer(&["45 hati, 9 9 K K A", "--row", "3 hati", "--lang", "id"]);
    assert!(
        said.ends_with("3♥  boleh diambil, untuk 3♥ 4♥ 5♥\n"),
        "{said}"
    );
}

#[test]
fn it_lists_the_plays_of_casino() {
    assert!(answer(&["7 K", "--table", "3 4 9"]).starts_with("7 takes 3+4\nK takes 4+9\nadvice: "));
    assert_eq!(
        answer(&["5S", "--table", "KH", "--lang", "id"]),
        "5♠ sapu\n"
    );
    assert_eq!(
        answer(&["5", "--table", "KH"]),
        "5 trails\na card without its suit is not taken for 5S\n"
    );
}

#[test]
fn a_laid_run_lets_a_set_be_taken_and_cannot_be_broken_up() {
    let take = |more: &[&str]| {
        let question = ["9S 9D KC 2D", "--joker", "7H", "--row", "9C"];
        in_json(&[&question, more].concat())["takes"][0].clone()
    };
    assert_eq!(take(&[])["code"], "banting::set_needs_run");
    assert_eq!(
        take(&["--laid", "2C 3C 4C"])["meld"],
        json!(["9C", "9D", "9S"])
    );
    // Laid, the run keeps its 6C: it earns 4, and the other two sixes cost 1 each. In the hand, a
    // run of three and a set of three earn 3 each.
    let points = |cards: &[&str]| in_json(&[cards, &["--joker", "KH"]].concat())["points"].clone();
    assert_eq!(points(&["6D 6H", "--laid", "3C 4C 5C 6C"]), 2);
    assert_eq!(points(&["6D 6H 3C 4C 5C 6C"]), 6);
}

#[test]
fn a_card_that_another_player_has_closes_nothing() {
    let question = [
        "4C 4D 4H KH",
        "--laid",
        "8S 9S 10S",
        "--joker",
        "6D",
        "--seen",
        "4S 6C",
    ];
    assert_eq!(in_json(&question)["closes_with"], json!(["6H", "6S", "7S"]));
}

#[test]
fn a_pile_is_taken_whole_and_binds_its_owner() {
    let plays = |pile: &[&str]| answer(&[&["7S 9H", "--table", "KD"], pile].concat());
    // A spade counts towards the most spades, so it is the one to keep.
    assert_eq!(plays(&[]), "7S trails\n9H trails\nadvice: 9H trails\n");
    assert_eq!(plays(&["--own-pile", "3H 4C = 7"]), "7S takes 3H+4C\n");
    // Two fours that are paired are a 4, and built they are an 8.
    assert_eq!(answer(&["8S", "--pile", "4H 4C = 4"]), "8S trails\n");
    assert_eq!(answer(&["8S", "--pile", "4H 4C = 8"]), "8S takes 4C+4H\n");
    // A build may be raised, and a paired pile may not.
    assert!(answer(&["AS 9H", "--pile", "4H 4C = 8"]).contains("AS builds"));
    assert!(!answer(&["AS 9H", "--pile", "8H 8C = 8"]).contains("builds"));
}

#[test]
fn a_question_that_cannot_be_answered_says_why() {
    for (arguments, cause) in [
        (&["4H 4H", "--joker", "2"][..], "4H occurs twice"),
        (&["4H xyz", "--joker", "2"], "`xyz` is not a card"),
        (&["4H ?", "--joker", "2"], "name every card"),
        (&["", "--table", "2"], "name every card"),
        (&["4H\ngame casino", "--joker", "2"], "`game` is not a card"),
        (
            &["4H", "--joker", "2", "--row", "4H"],
            "--row: 4H occurs twice",
        ),
        (
            &["4H", "--joker", "2", "--row", "5"],
            "--row: `5` needs its suit",
        ),
        (&["4H", "--joker", ""], "expected a card"),
        (&["4H"], "--joker"),
        (&["4H", "--laid", "2C 3C 9C"], "meld"),
        (&["4H", "--laid", "2H 3H 4H"], "4H occurs twice"),
        (&["4H", "--seen", "4H"], "--seen: 4H occurs twice"),
        (&["7S", "--pile", "3H 4C"], "needs its value"),
        (&["7S", "--pile", "3H 4C = 8"], "cannot be a pile of 8"),
        (&["7S", "--pile", "3H 4C = 200"], "cannot be a pile of 200"),
        (&["7S", "--pile", "3H 7S = 10"], "7S occurs twice"),
        (&["9S", "--own-pile", "3H 4C = 7"], "a card that takes it"),
        (&["5 K", "--table", "5 5 5 9"], "one `5` must be 5S"),
        (&["9 9 9 9 9 K", "--joker", "3"], "no such `9`"),
    ] {
        let ran = wasit(&[&["hand"], arguments].concat(), "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.error.contains(cause),
            "{arguments:?}: {ran:?}"
        );
    }
}
