//! Each limit is exact, and reading goes on at the next record.

use super::support::{CLEAN, Folder, JSON, findings, piped};

const HEADER: &str = "game casino\nplayers Ani, Budi\n";

fn followed(text: String) -> Vec<String> {
    findings(format!("{text}\n{CLEAN}"))
}

#[test]
fn a_line_has_4096_bytes() {
    let with_line = |length: usize| followed(format!("{HEADER}#{}\n", "x".repeat(length - 1)));
    assert_eq!(with_line(4096), ["legal", "legal"]);
    assert_eq!(with_line(4097), ["malformed 3:1 syntax::limit", "legal"]);
    assert_eq!(with_line(9 << 20), ["malformed 3:1 syntax::limit", "legal"]);
}

#[test]
fn convert_writes_no_line_that_would_not_read_back() {
    let titled = |length: usize| {
        JSON.replace(
            r#""rules""#,
            &format!(r#""title":"{}","rules""#, "x".repeat(length)),
        )
    };
    assert_eq!(
        findings(piped("convert --to kartu", titled(4090)).out),
        ["legal"]
    );

    let folder =
        Folder::with("in.jsonl", format!("{JSON}\n{}\n", titled(4091))).and("out.kartu", CLEAN);
    let run = folder.run("convert in.jsonl --to kartu");
    assert_eq!(
        (run.status, findings(run.out)),
        (2, vec!["legal".to_owned()])
    );
    assert!(
        run.error
            .contains("in.jsonl:2: this record or one of its lines would be too long"),
        "{}",
        run.error
    );
    assert_eq!(
        (
            folder.run("convert in.jsonl -o out.kartu").status,
            folder.text("out.kartu")
        ),
        (2, CLEAN.to_owned())
    );
}

#[test]
fn a_record_has_8_mib() {
    let line = format!("#{}\n", "x".repeat(4094));
    assert_eq!(
        followed(format!("{HEADER}{}", line.repeat(2047))),
        ["legal", "legal"]
    );
    assert_eq!(
        followed(format!("{HEADER}{}", line.repeat(2200))),
        ["malformed 2050:1 syntax::limit", "legal"]
    );
}

#[test]
fn a_json_record_has_8_mib() {
    let padded = JSON.replace("[]", &format!("[{}]", " ".repeat(8 << 20)));
    assert_eq!(
        findings(format!("{padded}\n{JSON}\n")),
        ["malformed 1:1 syntax::limit", "legal"]
    );
    assert_eq!(
        findings(format!("[{padded},{JSON}]")),
        ["malformed 1:2 syntax::limit", "legal"]
    );
}

#[test]
fn a_record_has_1000_rounds() {
    let with_rounds = |count| followed(format!("{HEADER}{}", "position\n".repeat(count)));
    assert!(!with_rounds(1000)[0].contains("syntax::limit"));
    let over = with_rounds(1001);
    assert!(
        over[0].starts_with("malformed") && over[0].ends_with(" 1003:1 syntax::limit"),
        "{}",
        over[0]
    );
    assert_eq!(over[1..], ["legal"]);
}

#[test]
fn a_number_lies_within_a_million() {
    assert_eq!(
        followed(format!("{HEADER}rules target=1000000\n")),
        ["legal", "legal"]
    );
    for (line, column) in [
        ("rules target=1000001", 14),
        ("start Ani -1000001", 11),
        ("start 99999999999999999999 0", 7),
    ] {
        assert_eq!(
            followed(format!("{HEADER}{line}\n")),
            [&format!("malformed 3:{column} syntax::limit"), "legal"]
        );
    }
}

#[test]
fn a_record_has_10000_unreadable_lines() {
    let found = followed(format!("{HEADER}{}", "@\n".repeat(10_050)));
    assert_eq!(found[0].matches("syntax::expected").count(), 10_000);
    assert!(found[0].ends_with(" 10003:1 syntax::limit"));
    assert_eq!(found[1..], ["legal"]);
}

#[test]
fn deep_json_does_not_overflow_the_stack() {
    let deep = JSON.replace("[]", &format!("[],\"result\":{}", "[".repeat(200_000)));
    let found = findings(format!("{deep}\n{JSON}\n"));
    assert!(found[0].starts_with("malformed 1:"));
    assert_eq!(found[1..], ["legal"]);
}

#[test]
fn misspelt_game_lines_are_not_searched_past() {
    // With every record looking ahead to the end of the file, this takes many minutes.
    let run = piped(
        "check --format short",
        "gmae casino\nplayers Ani Budi\nposition\ntable as\n".repeat(5000),
    );
    assert!(
        run.error.starts_with("5000 records: 5000 malformed"),
        "{}",
        run.error
    );
}

#[test]
fn a_huge_round_still_gets_its_house_rule() {
    let round = format!(
        "position\ntable 7D\nAni: holds 7S\n{}Ani: 7S trails\n",
        "expect ok\n".repeat(20_000)
    );
    let run = piped("check --format jsonl", format!("{HEADER}{round}"));
    assert!(
        run.objects()[0]["house_rules"]
            .as_str()
            .unwrap()
            .starts_with("trail=")
    );
}

/// Sizes at which work that grew with the square would outlast the patience of the tests.
#[test]
fn a_long_row_of_one_statement_is_answered() {
    let expecting = format!(
        "{CLEAN}{}",
        "expect ok\nexpect André last_take 1\n".repeat(15_000)
    );
    assert_eq!(piped("test", expecting).error, "1 passed, 0 failed\n");
    let thrown = "Ani: threw joker\n".repeat(40_000);
    let showdown = format!(
        "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 7H\nAni: shows 2C 5D 9H JS KC 3D 4S\n{thrown}"
    );
    let items =
        piped("score --format jsonl", showdown).objects().remove(0)["rounds"][0]["items"].take();
    let lines = items
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["reason"] == "joker_discard")
        .map(|it| it["line"].as_u64().unwrap());
    assert!(lines.eq(6..40_006));
}

#[test]
fn a_starting_total_in_notes_has_the_limit_of_any_number() {
    let notes = "casino\nplayers Ani, Budi\nstart Ani -1000001\nround 1: Ani 7, Budi 4\n";
    let out = piped("check --format short", notes).out;
    assert!(out.contains("error[syntax::limit]"), "{out}");
}
