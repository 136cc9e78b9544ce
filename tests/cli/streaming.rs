//! Long input and slow input, on one core and on several.

use std::io::Write;

use super::support::{CLEAN, Folder, JSON, illegal, piped};
use crate::common::PATIENCE;

#[test]
fn several_cores_write_what_one_does() {
    let games = ["casino", "banting"]
        .map(|game| piped(&format!("simulate {game} --rules target=30"), "").out)
        .concat();
    // Long comments fill the blocks, and cost little to judge.
    let filler = format!("# {}\n", "x".repeat(3000)).repeat(4);
    let text = format!(
        "{games}\n{filler}{}\n{}\n",
        illegal(),
        CLEAN.replace("trails", "trials")
    )
    .repeat(10);
    assert!(text.len() > 128 << 10, "it must fill several blocks");
    let folder =
        Folder::with("a.kartu", &text).and("b.jsonl", piped("convert --to jsonl", &text).out);
    for command in [
        "check",
        "check --format json",
        "score --format csv",
        "convert --to kartu",
    ] {
        let [one, four] = [1, 4]
            .map(|jobs| folder.run(&format!("{command} --jobs {jobs} a.kartu missing b.jsonl")));
        assert!(
            one == four && one.status == 2 && !one.out.is_empty(),
            "{command}"
        );
    }
    assert!(
        folder
            .run("check --jobs 4 a.kartu")
            .error
            .starts_with("40 records: 20 legal, 10 illegal, 10 malformed")
    );
}

#[test]
fn lines_are_counted_across_blocks() {
    let run = piped(
        "check --format jsonl",
        CLEAN.repeat(1000).replace('\n', "\r\n"),
    );
    let lines: Vec<u64> = run
        .objects()
        .iter()
        .map(|it| it["line"].as_u64().unwrap())
        .collect();
    assert_eq!(lines, (0..1000).map(|at| at * 16 + 2).collect::<Vec<_>>());
}

#[test]
fn a_result_is_written_while_the_input_pauses() {
    // Only the next `game` line shows that a record in Kartu has ended.
    for start in [
        format!("{CLEAN}game casino\n"),
        format!("{JSON}\n"),
        format!("[{JSON},"),
    ] {
        for jobs in [1, 4] {
            let folder = Folder::new();
            let (mut child, lines) = folder.start(&format!("check --format jsonl --jobs {jobs}"));
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(start.as_bytes())
                .unwrap();

            let first = lines.recv_timeout(PATIENCE);
            child.wait().unwrap();
            assert!(first.unwrap().contains("\"verdict\":\"legal\""));
        }
    }
}
