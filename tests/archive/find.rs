//! The filters, and what `find` prints.

use super::MAY;
use crate::common::{SCORES, wasit};

/// The line of each hit.
fn lines(flags: &[&str], text: &str) -> Vec<u64> {
    let ran = wasit(&[&["find"], flags].concat(), text);
    assert_eq!(ran.status, i32::from(ran.out.is_empty()), "{ran:?}");
    let line = |hit: &str| hit.split(':').nth(1).unwrap().parse().unwrap();
    ran.out.lines().map(line).collect()
}

#[test]
fn each_filter_lets_the_right_games_through_in_both_commands() {
    let cases: [(&[&str], &[u64]); 19] = [
        (&[], &[3, 12, 20]),
        (&["--player", "ANI"], &[3, 12, 20]),
        (&["--player", "Ani", "--player", "Eko"], &[12]),
        (&["--player", "Dewi", "--player", "Eko"], &[]),
        (&["--player", "Budi"], &[3, 20]),
        (
            &["--player", "Budi", "--alias", "Pak Budi=Budi"],
            &[3, 12, 20],
        ),
        (&["--winner", "budi"], &[3, 20]),
        (&["--since", "2026-05-16"], &[12, 20]),
        (&["--until", "16 Mei 2026"], &[3, 12]),
        (&["--since", "2026-05-16", "--until", "2026-05-16"], &[12]),
        (&["--since", "2026-05-17", "--until", "May 2026"], &[20]),
        (&["--since", "2026", "--until", "2026"], &[3, 12, 20]),
        (&["--since", "2026-6"], &[]),
        (&["--tag", "venue"], &[3, 20]),
        (&["--tag", "Venue=CAFE"], &[3]),
        (&["--tag", "venue home", "--tag", "venue"], &[20]),
        (&["--verdict", "legal,unverified"], &[3, 12, 20]),
        (&["--verdict", "legal"], &[]),
        (&["--game", "casino"], &[]),
    ];
    for (flags, expected) in cases {
        assert_eq!(lines(flags, MAY), expected, "{flags:?}");
        let ending = wasit(&[&["standings"], flags].concat(), MAY).error;
        let counted = ending.lines().last().unwrap().split(' ').next();
        assert_eq!(counted, Some(&*expected.len().to_string()), "{flags:?}");
    }
}

#[test]
fn points_are_found_by_reason_player_and_card_together() {
    let cases: [(&[&str], &[u64]); 9] = [
        (&["--reason", "closing_card"], &[26, 33]),
        (
            &[
                "--reason",
                "closing_card",
                "--card",
                "joker",
                "--by",
                "Budi",
            ],
            &[33],
        ),
        (
            &["--reason", "closing_card", "--card", "joker", "--by", "Ani"],
            &[],
        ),
        (&["--reason", "closing_card", "--card", "7♠"], &[33]),
        (&["--reason", "closing_card", "--card", "ratu"], &[26]),
        (&["--reason", "meld", "--card", "joker"], &[27]),
        (&["--reason", "fed_ceki,top_close"], &[29]),
        (&["--card", "10 sekop"], &[26, 35]),
        (&["--by", "Eko"], &[16, 18]),
    ];
    for (flags, expected) in cases {
        assert_eq!(lines(flags, MAY), expected, "{flags:?}");
    }
    // The record leaves that queen's suit out.
    for queen in ["QC", "QD", "QH", "QS"] {
        assert!(lines(&["--reason", "closing_card", "--card", queen], MAY).is_empty());
    }
}

#[test]
fn every_item_of_the_fixtures_is_found_at_the_line_that_score_gives() {
    let mut expected = Vec::new();
    for record in SCORES.iter() {
        let rounds = record["rounds"].as_array().unwrap().iter();
        let items = rounds.flat_map(|round| round["items"].as_array().unwrap());
        expected.extend(
            items.map(|item| format!("{}:{}", record["file"].as_str().unwrap(), item["line"])),
        );
    }
    let reasons = "most_cards,most_spades,big_casino,little_casino,ace,sweep,last_take,top_close,meld,\
        closing_card,loose,burnt_joker,joker_discard,fed_ceki,claimed,each_spade,jack_of_spades";
    let out = wasit(&["find", "--reason", reasons, "fixtures"], "").out;
    let mut found: Vec<&str> = out
        .lines()
        .map(|hit| hit.split(": ").next().unwrap())
        .collect();
    found.sort_unstable();
    expected.sort_unstable();
    assert!(expected.len() > 1000);
    assert_eq!(found, expected);
}

const MISTAKES: &str = "game casino\nplayers Ani, Budi\nposition\ntable 3H 5C\nAni: holds 7S\n\
    Ani: 7S takes 3H+5C\n\ngame casino\nplayers Ani, Budi\nrnuod\n";

#[test]
fn a_mistake_is_found_by_its_code_and_its_player() {
    assert_eq!(lines(&["--code", "casino::sum_mismatch"], MISTAKES), [6]);
    assert_eq!(
        lines(&["--code", "sum_mismatch", "--by", "Ani"], MISTAKES),
        [6]
    );
    assert!(lines(&["--code", "sum_mismatch", "--by", "Budi"], MISTAKES).is_empty());
    assert_eq!(lines(&["--verdict", "malformed"], MISTAKES), [8]);
}

#[test]
fn the_records_pipe_into_other_commands() {
    for format in ["kartu", "jsonl", "json"] {
        let found = wasit(&["find", "--winner", "Budi", "--format", format], MAY);
        let scores = wasit(&["score", "--format", "jsonl"], &found.out).objects();
        let totals: Vec<_> = scores.iter().map(|it| &it["totals"]["Budi"]).collect();
        assert_eq!(totals, [50, 27]);
    }
    let verdicts = |text: &str| -> Vec<_> {
        let checks = wasit(&["check", "--format", "jsonl"], text).objects();
        checks.iter().map(|it| it["verdict"].clone()).collect()
    };
    assert_eq!(
        verdicts(&wasit(&["find", "--format", "kartu"], MISTAKES).out),
        ["illegal", "malformed"]
    );
    let json = wasit(&["find", "--format", "jsonl"], MISTAKES);
    assert_eq!(verdicts(&json.out), ["illegal"]);
    assert!(
        json.error
            .starts_with("<stdin>:8: left out: it is malformed")
    );
}

#[test]
fn a_date_that_reads_two_ways_passes_only_if_both_do() {
    let text = MAY
        .replace("2026-05-02", "02/05/2026")
        .replace("date 2026-05-16\n", "\n");
    assert_eq!(lines(&["--since", "2026-02"], &text), [3, 20]);
    let ran = wasit(&["find", "--since", "2026-04"], &text);
    let undated: Vec<_> = ran
        .error
        .lines()
        .map(|it| it.split_once(": left out: it has no clear date"))
        .collect();
    assert_eq!(
        undated.iter().map(|it| it.unwrap().0).collect::<Vec<_>>(),
        ["<stdin>:3", "<stdin>:12"]
    );
}

#[test]
fn a_filter_that_cannot_be_meant_is_refused_with_its_cause() {
    let cases = [
        ("find --since 09/05/2026", "2026-05-09 or 2026-09-05"),
        ("find --until 2026-02-30", "no day, month or year"),
        ("find --until 2026-13", "no day, month or year"),
        ("find --since 2026-06 --until 2026-05-31", "later than"),
        ("find --code taker_spnt", "did you mean `taker_spent`"),
        ("find --reason closing", "closing_card"),
        ("find --card 11H", "not a card"),
        ("find --alias Budi", "OTHER=NAME"),
        ("standings --versus Ani", "not two players"),
        ("standings --versus Ani,ANI", "not two players"),
        ("standings --format json --excel", "--format csv"),
        ("score --format json --items", "--format csv"),
    ];
    for (call, cause) in cases {
        let ran = wasit(&call.split(' ').collect::<Vec<_>>(), MAY);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.error.contains(cause),
            "{call}: {ran:?}"
        );
    }
}
