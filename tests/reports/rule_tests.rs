//! `wasit test`.

use crate::common::{wasit, wasit_in};

const TRAIL: &str =
    "game casino\nplayers Ani, Budi\nposition\ntable 7D\nAni: holds 7S\nAni: 7S trails\n";

#[test]
fn the_rule_fixtures_and_the_games_pass() {
    let ran = wasit(&["test", "fixtures/rules", "fixtures/games"], "");
    assert_eq!((ran.status, ran.out.as_str()), (0, ""));
    assert!(ran.error.ends_with(" passed, 0 failed\n"), "{}", ran.error);
}

#[test]
fn each_way_to_fail_exits_with_1_and_says_why() {
    let take = TRAIL.replace("trails", "takes 7D");
    for (record, why) in [
        (
            format!("{TRAIL}expect casino::no_taker\n"),
            "7: failed: expected casino::no_taker, but the line raises casino::must_play",
        ),
        (
            format!("{TRAIL}expect ok\n"),
            "7: failed: expected ok, but the line raises casino::must_play",
        ),
        (
            TRAIL.to_owned(),
            "6: failed: no line expects casino::must_play",
        ),
        (
            format!("{take}expect Ani sweep 2\n"),
            "7: failed: expected Ani's sweep to be 2, but it is 1",
        ),
        (
            format!("{take}score Ani 9\n"),
            "7: failed: no line expects record::score_mismatch",
        ),
        (
            format!("{take}expect casino::must_pay\n"),
            "did you mean `casino::must_play`?",
        ),
        (String::new(), "no line expects syntax::no_record"),
    ] {
        let ran = wasit(&["test"], &record);
        assert!(
            ran.status == 1 && ran.out.contains(why),
            "{why}: {}",
            ran.out
        );
    }
}

#[test]
fn expectations_hold_in_json_too() {
    let converted = wasit(&["convert"], &format!("{TRAIL}expect casino::must_play\n")).out;
    assert_eq!(wasit(&["test"], &converted).status, 0);
    assert_eq!(
        wasit(&["test", "--rules", "trail=free"], &converted).status,
        1
    );
}

#[test]
fn a_run_that_finds_no_record_fails() {
    let folder = tempfile::tempdir().unwrap();
    let ran = wasit_in(folder.path(), &["test", "."], "");
    assert_eq!(
        (ran.status, ran.error.as_str()),
        (1, "no record was found\n")
    );
}
