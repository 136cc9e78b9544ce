//! `wasit moves`, and the positions that are large enough to trouble a search.

use wasit::CardSet;

use crate::common::{json, wasit};

fn large_table() -> String {
    let table: CardSet = CardSet::PACK
        .iter()
        .filter(|card| card.rank().number() <= 8)
        .skip(2)
        .collect();
    format!(
        "game casino\nplayers Ani, Budi\nposition\ntable {table}\nAni: holds KS\nBudi: holds KH\n"
    )
}

#[test]
fn past_the_limit_it_stops_and_says_so() {
    let ran = wasit(&["moves", "--limit", "5"], &large_table());
    assert_eq!(
        (ran.out.lines().count(), ran.error.as_str()),
        (5, "<stdin>:1: stopped at --limit 5; there are more moves\n")
    );
    let listed = json(&wasit(&["moves", "--format", "json"], &large_table()).out)[0].take();
    assert_eq!(
        (
            listed["moves"].as_array().unwrap().len(),
            &listed["truncated"]
        ),
        (1000, &true.into())
    );
    assert_eq!(
        listed["moves"][0]["cards"].as_array().unwrap().len(),
        2,
        "no single card is a 13"
    );
}

#[test]
fn a_take_of_most_of_30_loose_cards_is_judged() {
    let take = "Ani: KS takes 8S+5S, 8H+5H, 8D+5D, 8C+5C, 7S+6S, 7H+6H, 7D+6D, 7C+6C, 4S+4H+3S+2S, 4D+4C+3H+2H\n";
    assert_eq!(wasit(&["check"], &(large_table() + take)).status, 0);
    assert!(
        wasit(
            &["check"],
            &(large_table() + &take.replace("+2H", "+2H+3C"))
        )
        .out
        .contains("casino::sum_mismatch")
    );
}

#[test]
fn a_hand_of_25_cards_with_three_jokers_is_scored() {
    // 18 number cards in two runs make 18. Two pairs of pictures, each with a joker, make 6 and 6,
    // and the third joker adds 2 to one of them.
    let hand = "2S 3S 4S 5S 6S 7S 8S 9S 10S 2H 3H 4H 5H 6H 7H 8H 9H 10H JS JH KS KH QS QH QD";
    let text = format!(
        "game banting\nplayers Ani, Budi\nrules seats=any\nposition\njoker QC\nstock 1\nAni: holds {hand}\nAni: draws 2C, discards 2C\n"
    );
    assert_eq!(wasit::check(text)[0].totals(), [Some(32), Some(0)]);
}

#[test]
fn a_round_that_is_not_set_up_or_is_already_scored_has_no_move() {
    let banting = "game banting\nplayers A, B, C, D\nround\n";
    assert_eq!(
        wasit(&["moves"], &format!("{banting}joker 7H\n")).out,
        "A: draws ?\n"
    );
    for text in [
        banting,
        &format!("{banting}joker 7H\nscore 1 2 3 4\n"),
        "game casino\nplayers A, B\nround\nA: holds 2C 3C 4C 5C\n",
    ] {
        assert_eq!(wasit(&["moves"], text).out, "", "{text}");
    }
}
