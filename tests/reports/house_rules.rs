//! A house rule is not twenty mistakes.

use crate::common::{json, simulated, wasit};

/// A game played under `rules`, written down without its `rules` line.
fn undeclared(game: &str, players: usize, rules: &str) -> String {
    simulated(game, 1, players, rules, 5)
        .remove(0)
        .replace(&format!("rules {rules}\n"), "")
}

#[test]
fn the_report_shows_the_first_error_counts_the_rest_and_gives_the_line() {
    let game = undeclared("casino", 2, "trail=free");
    let errors = wasit(&["check", "--format", "short"], &game)
        .out
        .matches("error[casino::must_play]")
        .count();
    let report = wasit(&["check"], &game)
        .out
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    assert!(errors > 3, "{errors}");
    assert_eq!(report.matches("casino::must_play").count(), 1);
    assert!(
        report.contains(&format!(
            "`rules trail=free` under the `players` line clears it and {} more errors",
            errors - 1
        )),
        "{report}"
    );
}

#[test]
fn one_or_two_settings_are_found_for_plays_and_for_scores() {
    for (game, players, rules) in [
        ("casino", 2, "cards_points=3 spades_points=2"),
        ("casino", 3, "trail=free sweep_points=0"),
        ("casino", 2, "target=31"),
        ("casino", 2, "target=43"),
        ("banting", 4, "runs=through aces=either"),
        ("banting", 4, "loose=free"),
        ("banting", 3, "seats=any values=5/10/15"),
    ] {
        let text = undeclared(game, players, rules);
        let found =
            json(&wasit(&["check", "--format", "json"], &text).out)[0]["house_rules"].take();
        let found = found.as_str().expect(rules);
        assert_eq!(
            wasit(&["check", "--rules", found], &text).status,
            0,
            "{found} for {rules}"
        );
    }
}

#[test]
fn a_house_rule_stays_one_complaint_beside_a_real_mistake() {
    let game = undeclared("casino", 2, "trail=free").replacen("\nscore Ani ", "\nscore Ani 9", 1);
    let report = wasit(&["check"], &game).out;
    assert_eq!(
        [
            report.matches("casino::must_play").count(),
            report.matches("record::score_mismatch").count()
        ],
        [1, 1]
    );
}

#[test]
fn a_bad_value_names_the_good_ones() {
    let ran = wasit(&["check", "--rules", "trail=never"], "");
    assert_eq!(
        (ran.status, ran.error.as_str()),
        (
            2,
            "wasit: --rules: `trail` takes `last_resort`, `free` or `always`; the default is `trail=last_resort`\n"
        )
    );
}

#[test]
fn a_forbidden_trail_names_the_setting_that_lifts_its_rule() {
    // `high_values=never` would allow it too, by taking the ace's 14 away.
    let text =
        "game casino\nplayers Ani, Budi\nposition\ntable 6H 8C\nAni: holds AS\nAni: AS trails\n";
    let report = json(&wasit(&["check", "--format", "json"], text).out)[0].take();
    assert_eq!(
        (&report["diagnostics"][0]["setting"], &report["house_rules"]),
        (&"trail".into(), &"trail=free".into())
    );
}

#[test]
fn no_setting_is_offered_merely_because_a_move_is_unnoted() {
    let text = "game casino\nplayers Ani, Budi\nround\ntable 9H AH 4C 6C\n\
                Ani: 10H takes 9H+AH, 4C+6C\nBudi: ?\nscore Ani 999, Budi 8\n";
    let report = wasit::check(text).remove(0);
    assert_eq!(report.verdict(), wasit::Verdict::Misscored);
    assert!(!report.check_json().contains("house_rules"), "{report}");
}

fn hints(text: &str) -> Vec<serde_json::Value> {
    let report = json(&wasit(&["check", "--format", "jsonl"], text).out);
    let diagnostics = report["diagnostics"].as_array().unwrap().iter();
    let errors = diagnostics.filter(|it| it["severity"] == "error");
    errors.map(|it| it["setting"].clone()).collect()
}

#[test]
fn a_setting_is_not_named_if_it_breaks_another_round() {
    let plain = "position\ntable 5D 9H\nAni: holds 5S\nAni: 5S takes 5D\n";
    let clearing = "position\ntable 6D 9H\nAni: holds 5S\nAni: 5S clears\n";
    let header = "game casino\nplayers Ani, Budi\nrules five_spades=plain target=99\n";
    // `clears` would forbid the plain take, and `optional` allows both.
    assert_eq!(hints(&format!("{header}{clearing}")), ["five_spades"]);
    let both = wasit(&["check"], &format!("{header}{plain}{clearing}")).out;
    assert!(
        !both.contains("five_spades=clears") && both.contains("five_spades=optional"),
        "{both}"
    );

    // With a value the jack could take the sum, but then it could not have trailed.
    let header = "game casino\nplayers Ani, Budi\nrules faces=match_one target=99\n";
    let sum = "position\ntable 5D 6H\nAni: holds JS\nAni: JS takes 5D+6H\n";
    let trail = "position\ntable 5D 6H\nAni: holds JS\nAni: JS trails\n";
    assert_eq!(hints(&format!("{header}{sum}")), ["faces"]);
    assert_eq!(
        hints(&format!("{header}{trail}{sum}")),
        [serde_json::Value::Null]
    );
}

#[test]
fn a_deal_of_another_kind_names_its_setting() {
    for (game, players, rules) in [
        ("casino", 2, "refill=draw"),
        ("banting", 4, "hand=6"),
        ("banting", 4, "jokers=none"),
        ("banting", 4, "jokers=rank"),
    ] {
        let text = undeclared(game, players, rules);
        let report = json(&wasit(&["check", "--format", "jsonl"], &text).out);
        assert_eq!(report["house_rules"], rules);
    }
}

#[test]
fn one_hand_of_the_wrong_size_is_no_house_rule() {
    let text = "game banting\nplayers A, B, C, D\nround\njoker 7H\n\
                A: holds 2C 3C 4C 5C 6C 8C\nB: holds 2D 3D 4D 5D 6D 8D 9D\n";
    assert_eq!(hints(text), [serde_json::Value::Null]);
}

#[test]
fn a_game_far_from_the_standard_rules_is_offered_its_preset() {
    for (game, players, preset) in [("casino", 2, "cassino"), ("banting", 4, "cekih")] {
        let text = undeclared(game, players, preset);
        let report = json(&wasit(&["check", "--format", "jsonl"], &text).out);
        assert_eq!(report["house_rules"], preset);
    }
}

#[test]
fn a_hand_with_too_many_arrangements_is_unverified_and_its_claim_stands() {
    let laid: wasit::CardSet = "9D 5C 5D 3S 5S 5H 3C".parse().unwrap();
    let text = format!(
        "game banting\nplayers Ani, Budi\n\
         rules seats=any ceki=optional jokers=rank gaps=both naturals=1 runs=through aces=either\n\
         position\njoker 5\nstock 1\nAni: laid 9D 5C 5D\nAni: laid 3S 5S 5H\nAni: holds {}\n\
         Ani: draws 3C, discards 3C\nscore Ani 70\n",
        wasit::CardSet::PACK - laid
    );
    let report = wasit::check(text).remove(0);
    assert_eq!(
        (report.verdict(), report.totals()[0]),
        (wasit::Verdict::Unverified, Some(70))
    );
    assert!(
        report
            .to_string()
            .contains("Ani's hand has too many arrangements"),
        "{report}"
    );
}

#[test]
fn the_setting_named_is_the_one_that_makes_the_rule() {
    for (rules, lines, hint) in [
        (
            "cassino",
            "table QH QS\nAni: holds QD\nAni: QD takes QH QS",
            "faces=match_all",
        ),
        (
            "must_match=yes high_values=hand",
            "table 10C 4C AH\nAni: holds AD\nAni: AD takes 10C+4C",
            "must_match=no",
        ),
    ] {
        let text = format!("game casino\nplayers Ani, Budi\nrules {rules}\nposition\n{lines}\n");
        let report = json(&wasit(&["check", "--format", "jsonl"], &text).out);
        assert_eq!(report["house_rules"], hint);
    }
}

#[test]
fn a_winner_by_the_count_is_named_though_another_has_more_points() {
    // Budi has the most cards, which are counted first.
    let text = "game casino\nplayers Ani, Budi\nrules finish=count_out\nstart Ani 20, Budi 20\nposition\n\
                Ani: won AS AH AD 10D\nBudi: won 3H 4H 5H 6H 7H\nwinner Ani\n";
    assert!(
        wasit(&["score", "--format", "summary"], text)
            .out
            .contains("Wins: Budi")
    );
    let report = json(&wasit(&["check", "--format", "jsonl"], text).out);
    assert_eq!(report["house_rules"], "finish=highest");
    assert!(
        report["diagnostics"][0]["help"]
            .to_string()
            .contains("first to reach the target")
    );
}

#[test]
fn a_hand_that_closes_with_no_card_named_is_asked_for_it() {
    let ran = wasit(
        &[
            "hand",
            "4H 5H 6H 9C 9D 9S 9H closes top",
            "--rules",
            "remi_polos",
        ],
        "",
    );
    assert!(ran.out.contains("face-down card"), "{ran:?}");
}
