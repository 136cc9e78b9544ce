//! `wasit rules` and `check --statistics`: what many records say together.

use serde_json::{Value, json};

use crate::common::{CASINO_PRESETS, json, simulated, wasit};

/// Games played under `rules`, written down without their `rules` lines.
fn undeclared(game: &str, games: usize, players: usize, rules: &str) -> Vec<String> {
    let without_rules = |text: String| {
        let lines = text.lines().filter(|line| !line.starts_with("rules "));
        lines.flat_map(|line| [line, "\n"]).collect()
    };
    simulated(game, games, players, rules, 7)
        .into_iter()
        .map(without_rules)
        .collect()
}

fn found(arguments: &[&str], text: &str) -> Value {
    json(&wasit(&[&["rules", "--format", "jsonl"], arguments].concat(), text).out)
}

fn assert_presets_are_found(game: &str, players: usize, presets: &[&str]) {
    for &preset in presets {
        let found = found(&[], &undeclared(game, 20, players, preset).concat());
        assert_eq!(
            (&found["rules"], &found["cleared"]),
            (&json!(preset), &json!(20))
        );
    }
}

#[test]
fn each_casino_preset_is_found_from_twenty_of_its_games() {
    assert_presets_are_found("casino", 2, &CASINO_PRESETS);
}

#[test]
fn each_banting_preset_is_found_from_twenty_of_its_games() {
    assert_presets_are_found("banting", 4, &["standard", "rummy", "cekih", "remi_polos"]);
}

#[test]
fn settings_beside_a_preset_are_found_with_the_records_that_need_them() {
    let text = undeclared("casino", 3, 2, "swedish last_points=2").concat();
    let found = found(&[], &text);
    assert_eq!(found["rules"], "swedish last_points=2");
    assert_eq!(
        found["settings"],
        json!([{"name": "last_points", "value": "2", "needed_by": 3}])
    );
    assert_eq!(
        (&found["cleared"], &found["cleared_as_written"]),
        (&json!(3), &json!(0))
    );
}

/// A made-up position in which Ani sweeps, and is said to score so much. By the standard rules she
/// has the sweep, the last take and the most cards: 3.
fn sweep_scored(points: i64) -> String {
    format!(
        "game casino\nplayers Ani, Budi\nposition\ntable 7D\nAni: holds 7H\nAni: 7H takes 7D\nscore Ani {points}, Budi 0\n"
    )
}

#[test]
fn a_setting_that_explains_one_bug_and_breaks_the_rest_is_not_taken() {
    let text = [3, 3, 5, 3].map(sweep_scored).concat();
    let ran = wasit(&["rules"], &text);
    assert_eq!(ran.status, 1);
    assert_eq!(
        ran.out,
        "rules standard\n\ncasino: it clears 3 of 4 records (3 as written)\n\n\
         still wrong, each with its first error:\n\
         <stdin>:21:7: error[record::score_mismatch]: Ani scores 3, not 5\n"
    );
}

#[test]
fn a_setting_that_is_given_is_kept_and_a_records_own_rules_are_set_aside() {
    let text = sweep_scored(5).replace("position", "rules last_points=9\nposition");
    let found = found(&["--rules", "standard cards_points=2 last_points=1"], &text);
    assert_eq!(found["rules"], "cards_points=2 sweep_points=2");
    assert!(
        wasit(&["rules"], &text)
            .out
            .contains("the `rules` lines of 1 record were set aside")
    );
}

#[test]
fn each_game_gets_a_line_and_no_input_is_a_failure() {
    let both = sweep_scored(3) + "game banting\nplayers A, B\nround\nscore A 5, B 1\n";
    let ran = wasit(&["rules", "--format", "jsonl"], &both);
    let lines: Vec<Value> = ran
        .objects()
        .iter()
        .map(|it| json!([it["game"], it["cleared"]]))
        .collect();
    assert_eq!(
        (ran.status, lines),
        (0, vec![json!(["casino", 1]), json!(["banting", 1])])
    );
    assert_eq!(wasit(&["rules"], "").status, 1);
    assert_eq!(wasit(&["rules", "no-such-file.kartu"], "").status, 2);
}

#[test]
fn statistics_count_diagnostics_and_the_records_that_have_them() {
    let trails = "game casino\nplayers Ani, Budi\nposition\ntable 8H 4C\nAni: holds 8S QD\nBudi: holds 4D KS\n\
                  Ani: QD trails\nBudi: KS trails\nAni: 8S trails\nBudi: 4D takes 4C\n";
    let text = [3, 4, 5].map(sweep_scored).concat() + trails;
    let ran = wasit(&["check", "--statistics", "--format", "json"], &text);
    assert_eq!(ran.status, 1);
    assert_eq!(
        json(&ran.out),
        json!({
            "version": 1,
            "records": 4,
            "verdicts": {"malformed": 0, "illegal": 1, "misscored": 2, "unverified": 0, "legal": 1},
            "codes": [
                {"code": "casino::must_play", "severity": "error", "count": 3, "records": 1},
                {"code": "record::score_mismatch", "severity": "error", "count": 2, "records": 2},
            ],
        })
    );
}
