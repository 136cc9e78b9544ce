//! `review`, `moves --best`, the advice of `hand`, and the arena.

use serde_json::{Value, json};

use crate::common::wasit;

/// Budi's 10 takes the big casino if Ani leaves it.
const LAST_DEAL: &str = "game casino\nplayers Ani, Budi\nposition\ntable 10D 4C\n\
    Ani: holds 10H 4S\nBudi: holds 10S 9C\n";

/// Ani throws a card of her only run, and keeps a king and a two that fit nothing.
const BROKEN_RUN: &str = "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 8D\n\
    Ani: holds 4H 5H 6H 9S 9C 9D 2C\nAni: draws KS, discards 5H\nBudi: draws ?, discards JC\n";

fn object(arguments: &[&str], input: &str) -> Value {
    let ran = wasit(&[arguments, &["--format", "jsonl"]].concat(), input);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.error))
}

#[test]
fn a_blunder_in_the_last_deal_is_shown_on_its_line_with_its_exact_cost() {
    // After 10H takes 10D, Budi trails, Ani takes 4C, and all is hers: the big casino 2, most cards,
    // most spades and the last take, which is 5 to 0. After 4S takes 4C, Budi sweeps 10D, and the last
    // two cards fall to him: 2, a sweep, most cards and the last take. Spades are tied, so it is 0 to 5.
    let record = format!("{LAST_DEAL}Ani: 4S takes 4C\n");
    let decision = &object(&["review"], &record)["decisions"][0];
    let best = json!({"type": "takes", "player": "Ani", "card": "10H", "cards": ["10D"]});
    assert_eq!(
        (&decision["best"], &decision["line"], &decision["round"]),
        (&best, &json!(7), &json!(1))
    );
    assert_eq!(
        (&decision["loss"], &decision["grade"], &decision["exact"]),
        (&json!(10.0), &json!("blunder"), &json!(true))
    );
    let shown = ["en", "id"].map(|it| wasit(&["review", "--lang", it], &record).out);
    insta::assert_snapshot!(shown.join("\n"));

    let listed = wasit(&["moves", "--best"], LAST_DEAL).out;
    assert_eq!(
        listed,
        "Ani: 10H takes 10D # +5.00\nAni: 4S takes 4C # -5.00\n"
    );
    let moves = object(&["moves", "--best", "--limit", "1"], LAST_DEAL);
    assert_eq!(
        (
            &moves["moves"][0]["value"],
            &moves["truncated"],
            &moves["exact"]
        ),
        (&json!(5.0), &json!(true), &json!(true))
    );
}

#[test]
fn equal_moves_are_all_best() {
    let position =
        "game casino\nplayers Ani, Budi\nposition\ntable 7C\nAni: holds 7H 7D\nBudi: holds KC KH\n";
    for card in ["7H", "7D"] {
        let review = object(&["review"], &format!("{position}Ani: {card} pairs 7C\n"));
        let decision = &review["decisions"][0];
        let other = object(&["review"], &format!("{position}Ani: {card} takes 7C\n"));
        let best = [decision, &other["decisions"][0]]
            .into_iter()
            .find(|it| it["grade"] == "best")
            .unwrap();
        assert_eq!(
            (&best["best"]["card"], &best["loss"]),
            (&json!(card), &json!(0.0))
        );
    }
}

#[test]
fn banting_names_a_broken_run_and_says_who_is_not_reviewed() {
    let review = object(&["review", "--effort", "2"], BROKEN_RUN);
    let decision = &review["decisions"][0];
    assert_eq!(
        (&decision["reason"], &decision["exact"]),
        (&json!("breaks up a run"), &json!(false))
    );
    assert!(decision["loss"].as_f64().unwrap() >= 5.0, "{decision}");
    assert_eq!(
        review["players"][1],
        json!({"player": "Budi", "loss": null, "luck": null, "hidden_moves": 2})
    );
    assert_eq!(
        review["remarks"][0],
        "Budi is not reviewed: the record does not show their cards"
    );
}

#[test]
fn a_discard_that_extends_a_caller_s_run_risks_feeding_the_ceki() {
    let record = "game banting\nplayers Ani, Budi, Citra, Dewi\nposition\njoker KD\nstock 6\n\
        Ani: holds 7H 2C 9S 10S 3D 3S JH\nBudi: laid 4H 5H 6H\nBudi: laid 8C 8D 8S\nBudi: holds QC\nBudi: called\n\
        Citra: holds 2D 5S 9D\nDewi: holds 2H 6S 10D\nAni: draws 5C, discards 7H\n";
    let review = object(&["review", "--effort", "2"], record);
    assert_eq!(
        review["decisions"][0]["reason"],
        "has about a 100% chance of feeding a ceki"
    );
}

#[test]
fn a_missed_close_is_named() {
    let record = "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 6D\n\
        Ani: holds 2C 3C 4C 5C 8S 9S KH\nAni: draws 10S, discards KH, ceki\n";
    assert_eq!(
        object(&["review", "--effort", "1"], record)["decisions"][0]["reason"],
        "plays on, although the hand could close"
    );
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let game = wasit(
        &[
            "simulate", "casino", "--rules", "target=1", "--bots", "random",
        ],
        "",
    )
    .out;
    let [one, three] = ["1", "3"].map(|cores| {
        wasit(
            &["review", "--effort", "1", "--format", "json", "-j", cores],
            &game,
        )
        .out
    });
    assert!(one == three && one.contains("\"luck\":-"), "{one}");
    let arena = |cores| {
        wasit(
            &[
                "simulate",
                "banting",
                "--games",
                "3",
                "--bots",
                "random,counter",
                "-j",
                cores,
            ],
            "",
        )
        .out
    };
    assert_eq!(arena("1"), arena("3"));
}

#[test]
fn players_and_grades_can_be_chosen() {
    let record = format!("{LAST_DEAL}Ani: 10H takes 10D\n");
    let count = |arguments: &[&str]| {
        object(&[&["review"], arguments].concat(), &record)["decisions"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(
        [
            count(&[]),
            count(&["--player", "ani"]),
            count(&["--player", "Budi"]),
            count(&["--min", "good"])
        ],
        [1, 1, 0, 0]
    );
    let nobody = wasit(&["review", "--player", "Zul"], &record);
    assert!(nobody.status == 1 && nobody.error.ends_with("no player is called Zul\n"));
}

#[test]
fn a_review_stops_at_a_mistake_and_says_so() {
    let record = format!("{LAST_DEAL}Ani: 4S takes 4C\nBudi: 9C takes 10D\nAni: 10H trails\n");
    let review = object(&["review"], &record);
    assert_eq!(review["decisions"].as_array().unwrap().len(), 1);
    assert_eq!(
        review["remarks"],
        json!(["reviewed only up to a mistake or an unnoted move: R1"])
    );
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let record = "game casino\nplayers Ani, Budi\nrules trail=free\nposition\n\
        table AH AC 2H 2C 2D 3H 3C 3D 4H 4C 4D 5H 5C 6H 6C 7H\nAni: holds KH QH JH\nBudi: holds KC QC JC\nAni: KH trails\n";
    let decision = &object(&["review", "--effort", "1"], record)["decisions"][0];
    assert_eq!(
        (&decision["cut_short"], &decision["exact"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn hand_advises_a_play_or_a_discard() {
    let last_line = |arguments: &[&str]| {
        wasit(&[&["hand"], arguments].concat(), "")
            .out
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        last_line(&["10H 4C", "--table", "10D 4H KC"]),
        "advice: 10H takes 10D"
    );
    // The 4 first is as good unless the other player can take the big casino, which few samples show.
    assert_eq!(
        last_line(&["10H 4S", "--table", "10D 4C"]),
        "advice: 10H takes 10D"
    );
    let discard = last_line(&["4H 5H 6H 9S 9C 9D 3H KS", "--joker", "8D"]);
    assert_eq!(discard, "advice: closes KS");
    let discard = last_line(&["4H 5H 6H 9S 9C JD QD 2S", "--joker", "8D"]);
    assert_eq!(discard, "advice: discards 2S");
}

fn arena(bots: &str, more: &[&str]) -> crate::common::Ran {
    wasit(
        &[
            &["simulate", "casino", "--rules", "target=1", "--bots", bots],
            more,
        ]
        .concat(),
        "",
    )
}

#[test]
fn the_arena_writes_legal_games_with_the_seed_s_deals() {
    let ran = arena("counter,random", &["--games", "4"]);
    assert!(
        wasit::check(&ran.out)
            .iter()
            .all(|it| it.verdict() == wasit::Verdict::Legal)
    );
    assert!(
        ran.error.starts_with("Ani (counter): won ") && ran.error.contains("Budi (random): won ")
    );
    let deal = |text: &str| Vec::from_iter(text.lines().take(9).map(str::to_owned));
    assert_eq!(
        deal(&ran.out),
        deal(&wasit(&["simulate", "casino", "--rules", "target=1"], "").out)
    );
}

#[cfg(unix)]
#[test]
fn an_outside_program_plays_by_a_move_or_its_index() {
    let by_index = arena("greedy,sh -c 'while read -r line; do echo 0; done'", &[]);
    let folder = tempfile::tempdir().unwrap();
    let (script, log) = (folder.path().join("first.sh"), folder.path().join("log"));
    let first_move = r#"while read -r line; do echo "$line" >>"$1"; rest=${line#*\"moves\":\[}; echo "${rest%%\}*}}"; done"#;
    std::fs::write(&script, first_move).unwrap();
    let by_move = arena(
        &format!("greedy,sh {} {}", script.display(), log.display()),
        &[],
    );
    assert_eq!(
        (by_index.status, &by_index.out),
        (0, &by_move.out),
        "{}",
        by_move.error
    );
    let asked = std::fs::read_to_string(log).unwrap();
    let asked: Value = serde_json::from_str(asked.lines().next().unwrap()).unwrap();
    assert_eq!(
        (&asked["player"], &asked["state"]["hands"]["Ani"]),
        (&json!("Budi"), &json!(["?", "?", "?"]))
    );
}

#[cfg(unix)]
#[test]
fn a_wrong_answer_a_silence_and_an_unknown_bot_are_clear_errors() {
    for (bot, fault) in [
        (
            "sh -c 'read -r line; echo 99'",
            "as Ani in game 1, answered `99`, which is not one of the legal `moves`",
        ),
        ("sh -c 'read -r one; read -r two'", "gave no answer in 1 s"),
        ("true", "ended without an answer"),
        ("gredy", "`gredy` cannot be started"),
    ] {
        let ran = arena(bot, &["--timeout", "1"]);
        assert!(
            ran.status == 2 && ran.error.contains(fault),
            "{}",
            ran.error
        );
    }
}
