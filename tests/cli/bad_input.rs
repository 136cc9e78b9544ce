//! What cannot be read is named, with its place and the right exit status.

use super::support::{CLEAN, Folder, findings, illegal, piped};

#[test]
fn a_file_with_no_game_line_has_no_record() {
    for text in ["", "\n \n", "\u{feff}", "# nothing yet\n", "[]"] {
        let run = piped("check --format short", text);
        assert_eq!(
            run.out, "<stdin>:1:1: error[syntax::no_record]: there is no record here\n",
            "{text:?}"
        );
        assert_eq!(run.status, 1);
    }
    assert_eq!(
        findings(include_bytes!("../../fixtures/input/no_record.txt")),
        ["malformed 2:1 syntax::no_record"]
    );
}

#[test]
fn a_file_that_is_not_text_gets_one_error() {
    let run = piped(
        "check --format short",
        include_bytes!("../../fixtures/input/not_text.bin"),
    );
    assert_eq!(
        (run.status, &*run.out),
        (
            1,
            "<stdin>:1:1: error[syntax::encoding]: this is not a text file, or is UTF-16 without its byte order mark\n"
        )
    );
}

#[test]
fn damaged_bytes_are_pointed_at_and_spoil_only_their_record() {
    let bytes = [
        include_bytes!("../../fixtures/input/damaged.txt"),
        CLEAN.as_bytes(),
    ]
    .concat();
    assert_eq!(
        findings(bytes),
        [
            "malformed 5:9 syntax::bad_card 5:10 syntax::encoding",
            "legal"
        ]
    );
}

#[test]
fn a_cut_off_line_says_what_is_missing() {
    let run = piped(
        "check --format short",
        CLEAN.split_once(" 3H+4C").unwrap().0,
    );
    assert_eq!(
        (run.status, &*run.out),
        (
            1,
            "<stdin>:10:16: error[syntax::expected]: expected a card\n"
        )
    );
}

#[test]
fn a_record_cut_off_at_any_byte_is_reported() {
    let folder = (0..CLEAN.len()).fold(Folder::new(), |it, at| {
        it.and(&format!("{at}.kartu"), &CLEAN.as_bytes()[..at])
    });
    let run = folder.run("check --format jsonl .");
    assert_eq!((run.status, run.objects().len()), (1, CLEAN.len()));
}

#[test]
fn an_unknown_word_card_or_player_is_one_error() {
    assert_eq!(
        findings(CLEAN.replace("7S takes", "7S tkaes")),
        ["malformed 10:11 syntax::unknown_keyword"]
    );
    assert_eq!(
        findings(CLEAN.replace("3H+4C", "3H+4X")),
        ["malformed 10:20 syntax::bad_card"]
    );
    assert_eq!(
        findings(CLEAN.replace("Budi: 4S", "Bodi: 4S")),
        ["malformed 11:1 record::unknown_player"]
    );
}

#[test]
fn every_reading_command_has_the_same_exit_statuses() {
    let folder = Folder::with("legal.kartu", CLEAN)
        .and("illegal.kartu", illegal())
        .and("empty.kartu", "");
    for command in ["check", "score", "convert", "replay", "test", "fmt --check"] {
        let status = |files| folder.run(&format!("{command} {files}")).status;
        let files = [
            "legal.kartu",
            "illegal.kartu",
            "empty.kartu",
            "missing.kartu",
            "illegal.kartu missing.kartu",
        ];
        assert_eq!(files.map(status), [0, 1, 1, 2, 2], "{command}");
    }
}

#[test]
fn a_missing_file_does_not_stop_the_rest() {
    let run = Folder::with("a.kartu", CLEAN).run("check missing.kartu a.kartu");
    let said = "wasit: cannot read missing.kartu: no such file or folder\n1 record: 1 legal; 1 unreadable file\n";
    assert_eq!((run.status, &*run.error), (2, said));
}

#[test]
fn a_folder_with_no_records_does_not_pass() {
    let run = Folder::with("notes.txt", "beli gula 2 kg")
        .and("package.json", "{}")
        .run("check .");
    assert_eq!(
        (run.status, &*run.error),
        (
            1,
            "no record was found; 2 files passed over (no game found: notes.txt, package.json)\n"
        )
    );
}

#[test]
fn a_wrong_call_is_status_2_and_names_the_wrong_word() {
    for (call, word) in [
        ("chekc", "chekc"),
        ("check --format xml", "xml"),
        ("check --jobs 0", "0"),
        ("check --rules trial=free", "trial"),
    ] {
        let run = piped(call, "");
        assert_eq!((run.status, &*run.out), (2, ""), "{call}");
        assert!(run.error.contains(word), "{}", run.error);
    }
}

#[test]
fn a_record_does_not_borrow_the_players_of_a_misspelt_one() {
    let found = findings("game casino\ngmae casino\nplayers Ani, Budi\n");
    assert_eq!(
        found,
        [
            "malformed 1:1 record::missing_line",
            "malformed 2:1 syntax::unknown_keyword"
        ]
    );
}

#[test]
fn a_zero_byte_late_in_a_file_spoils_only_its_record() {
    let found = findings(format!(
        "{}game casino\nplayers Ani, Budi\n# \0\n{CLEAN}",
        CLEAN.repeat(20)
    ));
    assert_eq!(
        found[19..],
        ["legal", "malformed 323:3 syntax::encoding", "legal"]
    );
}

#[test]
fn a_heading_that_starts_with_game_is_only_a_warning() {
    assert_eq!(
        findings("Game night\ngame casino\nplayers Ani, Budi\n"),
        ["legal 1:1 syntax::stray_text"]
    );
}

#[test]
fn deciding_what_as_means_survives_any_other_line() {
    let record = |line: &str| {
        format!(
            "# {}\ngame casino\nplayers Ani, Budi\nposition\n{line}\ntable as 3H\n",
            "é".repeat(9)
        )
    };
    assert_eq!(
        findings(record("xyz xyz")),
        ["malformed 5:1 syntax::unknown_keyword"]
    );
    assert_eq!(findings(record("Ani as trails")).len(), 1);
}
