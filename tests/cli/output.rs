//! Output that cannot be written, and files that are written whole or not at all.

use std::process::Stdio;

use super::support::{CLEAN, Folder, gzip, piped};
use crate::common::Ran;

const WRITERS: [&str; 8] = [
    "check --format json a.kartu",
    "score a.kartu",
    "convert --jobs 4 a.kartu",
    "replay a.kartu",
    "simulate casino",
    "explain trail",
    "schema",
    "completions bash",
];

fn writing_to(target: impl Into<Stdio>, call: &str) -> Ran {
    Folder::with("a.kartu", CLEAN)
        .command(call)
        .stdout(target)
        .output()
        .unwrap()
        .into()
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for call in WRITERS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = writing_to(writer, call);
        // A process that another test is starting may hold the pipe open just long enough for
        // `check` to finish.
        assert_eq!(
            (
                run.status,
                run.error.trim_start_matches("1 record: 1 legal\n")
            ),
            (0, ""),
            "{call}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_status_2() {
    for call in WRITERS {
        let run = writing_to(
            std::fs::File::options()
                .write(true)
                .open("/dev/full")
                .unwrap(),
            call,
        );
        assert_eq!(
            (run.status, &*run.error),
            (
                2,
                "wasit: cannot write <stdout>: no space left on the disk\n"
            ),
            "{call}"
        );
    }
}

#[test]
fn the_name_of_the_output_picks_its_format() {
    let folder = Folder::with("a.kartu", CLEAN).and("b.jsonl", "old");
    assert_eq!(folder.run("convert a.kartu -o b.jsonl").status, 0);
    assert_eq!(folder.run("convert b.jsonl -o c.kartu").status, 0);
    assert_eq!(folder.text("c.kartu"), CLEAN.replace('+', " "));
    assert_eq!(folder.names(), ["a.kartu", "b.jsonl", "c.kartu"]);
}

#[test]
fn input_that_fails_part_way_leaves_the_old_output() {
    let packed = gzip(CLEAN.repeat(500));
    let folder = Folder::with("cut.gz", &packed[..packed.len() - 20]).and("old.json", "old");
    for output in ["old.json", "new.json"] {
        assert_eq!(folder.run(&format!("convert cut.gz -o {output}")).status, 2);
    }
    assert_eq!(folder.text("old.json"), "old");
    assert_eq!(folder.names(), ["cut.gz", "old.json"]);
}

#[test]
fn a_run_that_is_killed_leaves_the_old_output() {
    use std::io::Write;

    let folder = Folder::with("old.json", "old");
    let mut child = folder
        .command("convert --jobs 1 -o old.json")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    // More than a pipe holds, so some of it has been converted.
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(CLEAN.repeat(1000).as_bytes())
        .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(folder.text("old.json"), "old");
    assert_eq!(folder.names(), ["old.json"]);
}

#[test]
fn csv_for_excel_has_a_byte_order_mark_and_crlf() {
    let plain = piped("score --format csv", CLEAN).out;
    assert!(
        plain.starts_with("file,line,") && plain.contains(",André,3,3,"),
        "{plain}"
    );
    assert_eq!(
        piped("score --excel", CLEAN).out,
        format!("\u{feff}{}", plain.replace('\n', "\r\n"))
    );
    assert!(
        piped("score --format csv --delimiter ;", CLEAN)
            .out
            .contains(";André;3;3;")
    );
    assert_eq!(piped("score --excel --format json", CLEAN).status, 2);
}

#[test]
fn a_missing_folder_is_status_2() {
    let run = Folder::with("a.kartu", CLEAN).run("convert a.kartu -o no/a.json");
    assert_eq!(
        (run.status, &*run.error),
        (2, "wasit: cannot write no/a.json: no such file or folder\n")
    );
}
