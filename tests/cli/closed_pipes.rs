//! As under `| head -1`: nobody reads the output, and the status still says what was found.

use super::support::{CLEAN, Folder, illegal, mistyped, untidy};
use crate::common::Ran;

fn unread(folder: &Folder, call: &str) -> Ran {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    folder.command(call).stdout(writer).output().unwrap().into()
}

#[test]
fn a_failure_stays_a_failure() {
    let folder = Folder::with("bad.kartu", illegal())
        .and("untidy.kartu", untidy(CLEAN))
        .and("slip.kartu", mistyped(CLEAN));
    for call in [
        "check bad.kartu",
        "check --format json bad.kartu",
        "check --diff slip.kartu",
        "test bad.kartu",
        "test --snapshots none untidy.kartu",
        "fmt --check untidy.kartu",
        "score bad.kartu",
        "replay bad.kartu",
        "convert bad.kartu",
        "moves --format jsonl bad.kartu",
        "view bad.kartu",
    ] {
        let run = unread(&folder, call);
        assert!(
            run.status == 1 && !run.error.contains("wasit:"),
            "{call}: {run:?}"
        );
    }
}

#[test]
fn a_failure_after_the_pipe_has_closed_is_still_found() {
    let folder = Folder::with("a.kartu", CLEAN.repeat(500)).and("z.kartu", illegal());
    for call in ["check --format jsonl .", "test --format jsonl ."] {
        assert_eq!(unread(&folder, call).status, 1, "{call}");
    }
    let folder = folder.and("both", CLEAN.repeat(500) + &illegal());
    let (closed, redirected) = (
        std::io::pipe().unwrap().1,
        std::fs::File::open(folder.path("both")).unwrap(),
    );
    let ran = folder
        .command("check --format jsonl")
        .stdin(redirected)
        .stdout(closed)
        .output()
        .unwrap();
    assert_eq!(ran.status.code(), Some(1));
    assert_eq!(
        unread(&folder, "check --format jsonl a.kartu missing.kartu").status,
        2
    );
}

#[test]
fn endless_work_stops() {
    assert_eq!(
        unread(
            &Folder::new(),
            "simulate casino --rules target=1 --games 4000000000"
        )
        .status,
        0
    );
}
