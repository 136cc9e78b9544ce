//! `wasit test --snapshots`.

use super::support::{CLEAN, Folder, untidy};

const TRAIL: &str = "game casino\nplayers Ani, Budi\nposition\ntable 7D\nAni: holds 7S 2C\nAni: 7S trails\nexpect casino::must_play\n";

fn snapshotted() -> Folder {
    let folder = Folder::with("rules/casino/trail.kartu", TRAIL)
        .and("rules/end.kartu", format!("{TRAIL}\n{CLEAN}"));
    assert_eq!(folder.run("test --snapshots snaps rules").status, 1);
    assert_eq!(
        folder.run("test --snapshots snaps --update rules").status,
        0
    );
    folder
}

#[test]
fn a_snapshot_holds_the_facts_and_notes_for_its_reader() {
    let expected = "wasit snapshot, version 2\n# lines 1-7, 10-24\n\n\
        record casino: illegal\nerror casino::must_play, round 1: Ani: 7S trails\n# Ani trails 7S with a play open\n\n\
        # Friday at the café\nrecord casino: legal\n\
        round 1: André 3 (most_cards 1, most_spades 1, last_take 1), Budi 0\ntotals: André 3, Budi 0\n";
    assert_eq!(snapshotted().text("snaps/end.kartu.snap"), expected);
}

#[test]
fn a_part_of_the_folder_finds_its_snapshots() {
    let folder = snapshotted();
    for part in [
        "rules/casino/trail.kartu",
        "rules/casino",
        "./rules/end.kartu rules/casino/trail.kartu",
        "rules/.",
    ] {
        let run = folder.run(&format!(
            "test --lang id --color always --snapshots snaps {part}"
        ));
        assert!(
            run.status == 0 && run.error.lines().count() == 1,
            "{part}: {run:?}"
        );
    }
    let folder = folder.and("rules/casino/new.kartu", CLEAN);
    assert_eq!(
        folder
            .run("test --snapshots snaps --update rules/casino/new.kartu")
            .status,
        0
    );
    assert_eq!(
        folder.run("test --snapshots snaps rules").error,
        "4 passed, 0 failed\n"
    );
}

#[test]
fn an_orphan_is_mentioned_and_kept() {
    let folder = snapshotted();
    std::fs::remove_file(folder.path("rules/casino/trail.kartu")).unwrap();
    let run = folder.run("test --snapshots snaps --update rules");
    assert!(
        run.status == 0
            && run
                .error
                .starts_with("snaps/casino/trail.kartu.snap: an orphan"),
        "{run:?}"
    );
    assert!(folder.path("snaps/casino/trail.kartu.snap").exists());
}

#[test]
fn other_wording_or_line_numbers_pass_with_a_note() {
    let reworded = snapshotted()
        .text("snaps/end.kartu.snap")
        .replace("with a play open", "too soon");
    let retyped = format!(
        "# One more line.\n{}\n{}",
        TRAIL.replace("Ani: 7S trails", "ani buang 7♠ # x"),
        untidy(CLEAN)
    );
    for (name, text) in [
        ("snaps/end.kartu.snap", reworded),
        ("rules/end.kartu", retyped),
    ] {
        let run = snapshotted()
            .and(name, text)
            .run("test --snapshots snaps rules");
        assert!(
            run.status == 0
                && run
                    .error
                    .contains("end.kartu.snap: note: only wording or line numbers"),
            "{run:?}"
        );
    }
}

#[test]
fn another_fact_fails_its_record_until_it_is_accepted() {
    for (text, new_line, passed) in [
        (
            format!("{}\n{CLEAN}", TRAIL.replace("7S", "7H")),
            "+error casino::must_play, round 1: Ani: 7H trails",
            [false, true],
        ),
        (
            format!(
                "{TRAIL}\n{}",
                CLEAN.replace("title", "start André 5\ntitle")
            ),
            "+totals: André 8, Budi 0",
            [true, false],
        ),
    ] {
        let folder = snapshotted().and("rules/end.kartu", text);
        let run = folder.run("test --snapshots snaps rules");
        assert!(
            run.status == 1 && run.out.lines().any(|line| line == new_line),
            "{run:?}"
        );
        let records = folder
            .run("test --snapshots snaps --format jsonl rules/end.kartu")
            .objects();
        assert_eq!(
            records
                .iter()
                .map(|it| it["passed"] == true)
                .collect::<Vec<_>>(),
            passed
        );
        assert_eq!(
            records
                .iter()
                .map(|it| it["snapshot"] == "matches")
                .collect::<Vec<_>>(),
            passed
        );
        assert_eq!(
            folder.run("test --snapshots snaps --update rules").status,
            0
        );
        assert_eq!(folder.run("test --snapshots snaps rules").status, 0);
    }
}

#[test]
fn a_record_that_is_gone_fails_in_json_too() {
    let run = snapshotted()
        .and("rules/end.kartu", TRAIL)
        .run("test --snapshots snaps --format jsonl rules/end.kartu");
    assert_eq!(
        (run.status, run.objects()[0]["passed"].as_bool()),
        (1, Some(false))
    );
}

#[test]
fn a_snapshot_of_version_1_is_judged_by_its_facts() {
    let records = include_str!("../../fixtures/stored/version-1-snapshots/records/evening.kartu");
    let snapshot = include_str!("../../fixtures/stored/version-1-snapshots/evening.kartu.snap");
    let test = |records: &str, snapshot: &str| {
        let folder =
            Folder::with("evening.kartu", records).and("snaps/evening.kartu.snap", snapshot);
        let run = folder.run("test --snapshots snaps evening.kartu");
        (run.status, run.out.contains("the report has changed"))
    };
    assert_eq!(test(records, snapshot), (0, false));
    assert_eq!(
        test(
            &format!(
                "# A comment.\n{}",
                records.replace("7S trails", "7S trails  # why?")
            ),
            snapshot
        ),
        (0, false)
    );
    assert_eq!(
        test(
            records,
            &snapshot
                .replace("a play open", "a move left")
                .replace("most cards", "cards")
        ),
        (0, false)
    );
    for (fact, other) in [
        (": illegal", ": legal"),
        ("casino::must_play\n\n", "casino::no_taker\n\n"),
        ("│ Ani: 7S trails", "│ Ani: 2C trails"),
        ("  Ani: 3", "  Ani: 4"),
        ("totals: Ani 3", "totals: Ani 4"),
        ("Winner: Dewi", "Winner: Ani"),
    ] {
        assert!(snapshot.contains(fact), "{fact}");
        assert_eq!(
            test(records, &snapshot.replace(fact, other)),
            (1, true),
            "{fact}"
        );
    }
}
