//! What a writer sets apart from the loose cards, and what they call loose.

use super::{assert_says, clean, points, run};
use crate::common::wasit;

fn round(lines: &str) -> String {
    format!("game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 6D\n{lines}\n")
}

/// The code and the setting of each error.
fn errors(text: &str) -> Vec<String> {
    let check = run("check --format jsonl", text).objects().remove(0);
    let all = check["diagnostics"].as_array().unwrap().iter();
    all.filter(|it| it["severity"] == "error")
        .map(|it| format!("{} {}", it["code"], it["setting"]).replace('"', ""))
        .collect()
}

#[test]
fn cards_that_are_set_apart_must_meld_and_the_setting_that_allows_them_is_named() {
    for (hand, expected) in [
        ("10 J Q sekop, sisa 2 3 5 8", "banting::not_a_meld runs"),
        ("10 J Q, sisa 2 3 5 8", "banting::not_a_meld runs"),
        ("A 2 3 hati, sisa 5 8 9 K", "banting::not_a_meld aces"),
        ("Q K A, sisa 2 3 5 8", "banting::not_a_meld aces"),
        (
            "2 joker 4 hati, sisa 8 9 J K",
            "banting::joker_patches gaps",
        ),
        ("2H 6S 4H, sisa 8 9 J K", "banting::joker_patches gaps"),
        ("888, 9 10 J wajik, sisa 2", "banting::not_a_meld runs"),
        (
            "urut 3 4 5 hati, 7 joker 9, sisa K",
            "banting::joker_patches gaps",
        ),
        ("888, KK, sisa 2 4", "banting::not_a_meld null"),
    ] {
        let text = round(&format!("Budi: {hand}"));
        assert_eq!(errors(&text), [expected], "{hand}");
        if !expected.ends_with("null") {
            let json = run("convert", &text).out;
            assert_eq!(errors(&json), [expected], "{json}");
        }
    }
}

#[test]
fn the_error_points_at_the_cards_and_the_hand_is_still_scored() {
    let text = round("Budi: 888, 10 J Q sekop, sisa 2");
    assert_says(
        "",
        &text,
        &["5:12: error[banting::not_a_meld]: 10S JS QS is neither"],
    );
    // 3 for the eights, less 1 + 2 + 2 + 1.
    assert_eq!(points(&text)[1], Some(-3));
    assert_says("--rules runs=through", &text, &[]);
}

#[test]
fn real_melds_and_burnt_jokers_may_be_set_apart() {
    for (lines, expected) in [
        ("Budi: 2 3 4, sisa 7 10 J A", 3 - 7),
        ("Budi: 888, 2 3 4 hati, sisa K", 6 - 2),
        ("Budi: 7 8 9 sekop, joker, sisa 2 4 K", 4 - 4),
        ("Budi: joker, sisa 2 4 8 10 Q A", -25 - 9),
        ("Budi: laid 2H 3H 4H\nBudi: shows 5H, loose 9 J K", 4 - 5),
    ] {
        assert_says("", &round(lines), &[]);
        assert_eq!(points(&round(lines))[1], Some(expected), "{lines}");
    }
}

#[test]
fn a_hand_shown_after_the_last_turn_is_held_to_its_labels_too() {
    let text = "game banting\nplayers Ani, Budi, Citra, Dewi\nposition\njoker 6D\nstock 1\n\
                Ani: holds 2C 9D\nBudi: holds ? ? ? ?\nAni: draws 4S, discards 2C\n\
                Budi: shows 10S JS QS, loose 3D\n";
    assert_eq!(errors(text), ["banting::not_a_meld runs"]);
}

#[test]
fn wasit_hand_says_why_it_is_no_meld() {
    for (hand, why) in [
        ("10 J Q sekop, sisa 2 3 5 8", "none goes on from 10 to J"),
        ("10S JS QS 2D 3C 5H 8D", "`runs=through` allows it"),
        ("Q K A, sisa 2 3 5 8", "an ace is in no run"),
        ("AH 2H 3H 5C 8D 9S KD", "`aces=low` allows it"),
        ("2 joker 4, sisa 8 9 J K", "never patch a gap"),
        ("2H 6C 4H 8S 10D JC KH", "`gaps=joker` allows it"),
    ] {
        let ran = wasit(&["hand", hand, "--joker", "6"], "");
        assert_eq!(ran.status, 0, "{ran:?}");
        assert!(ran.out.starts_with("points: -"), "{ran:?}");
        assert!(ran.out.contains(why), "{ran:?}");
    }
}

#[test]
fn loose_cards_that_meld_score_by_the_rules_with_a_warning_that_has_both_numbers() {
    for (hand, by_the_rules, as_written) in [
        ("888, sisa 3 5 K joker", 4 - 4, 3 - 4 - 25),
        ("8C 8D 8H, sisa 3C 5D KS 6H", 4 - 4, 3 - 4 - 25),
        ("2H 3H 4H, sisa 5H 9C JD KS", 4 - 5, 3 - 6),
        ("sisa 9 9 9 2 4 J A", 3 - 7, -10),
    ] {
        let text = round(&format!("Budi: {hand}"));
        let said = super::said("", &text).concat();
        let warning = format!(
            "warning[banting::better_arrangement]: Budi scores {by_the_rules} by the rules, and {as_written} as"
        );
        assert!(said.contains(&warning), "{hand}: {said}");
        assert_eq!(points(&clean("", &text))[1], Some(by_the_rules), "{hand}");
        assert_says("", &format!("{text}score Budi {by_the_rules}"), &[]);
    }
}

#[test]
fn a_score_that_goes_by_an_unnamed_card_is_unknown_and_no_fault() {
    let closer = "Budi: shows 2C 3C 4C 5C 9 9 9, closes QH bottom";
    let text = round(&format!("Ani: 888, sisa 2 4 J K, kena ceki\n{closer}"));
    let flags = ["--rules", "closing_card=taken fed=card"];
    let ran = wasit(
        &[&["score", "--format", "jsonl"], &flags[..]].concat(),
        &text,
    );
    assert_eq!(ran.status, 0, "{}", ran.error);
    let points = &ran.objects()[0]["rounds"][0]["points"];
    assert!(points["Ani"].is_null() && points["Budi"].is_null());
    let no_close = text.replace("9 9 9", "9 9 K");
    assert_says(
        "--rules closing_card=taken",
        &no_close,
        &["6:7: error[banting::cannot_close]"],
    );
    assert_says(
        "--rules top_close=off",
        &round("Budi: 2345, 999, nutup atas"),
        &[],
    );
}
