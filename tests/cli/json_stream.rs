//! A program that writes one record a line, and waits for each answer.

use std::io::Write;

use serde_json::Value;

use super::support::{Folder, JSON, illegal, piped};
use crate::common::PATIENCE;

const BROKEN: [&str; 12] = [
    r#"{"version":1,"#,
    "[]",
    "[1,2]",
    "[1,",
    "{\"\0",
    "[",
    "{",
    "{}",
    "null",
    "7",
    "hello",
    r#"{"version":1,"game":"casi"#,
];

/// The verdict of each line's answer. The next line is sent only once that has come.
fn conversation(command: &str, lines: &[&str]) -> Vec<Value> {
    let folder = Folder::new();
    let (mut child, answers) = folder.start(&format!("{command} --format jsonl -"));
    let ask = |line: &&str| {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
        serde_json::from_str::<Value>(&answers.recv_timeout(PATIENCE).expect(line)).unwrap()["verdict"].take()
    };
    let verdicts = lines.iter().map(ask).collect();
    child.wait().unwrap();
    assert_eq!(answers.iter().next(), None, "an answer too many");
    verdicts
}

#[test]
fn each_line_gets_one_answer_at_once() {
    let lines: Vec<&str> = BROKEN
        .iter()
        .flat_map(|broken| [JSON, broken])
        .chain(BROKEN)
        .chain([JSON])
        .collect();
    let expected: Vec<&str> = lines
        .iter()
        .map(|&line| if line == JSON { "legal" } else { "malformed" })
        .collect();
    for command in ["moves", "check"] {
        assert_eq!(conversation(command, &lines), expected, "{command}");
    }
}

#[test]
fn a_broken_first_line_is_answered_too() {
    // A stream that opens with `[` is an array, whose records may be slow in coming.
    for broken in BROKEN.into_iter().filter(|&line| line != "[") {
        assert_eq!(
            conversation("moves", &[broken, JSON]),
            ["malformed", "legal"],
            "{broken}"
        );
    }
}

#[test]
fn lines_that_come_all_at_once_get_the_same_answers() {
    let lines: Vec<&str> = BROKEN
        .iter()
        .flat_map(|broken| [JSON, "", broken])
        .chain([JSON])
        .collect();
    let answered: Vec<u64> = (1..)
        .zip(&lines)
        .filter(|(_, line)| !line.is_empty())
        .map(|(number, _)| number)
        .collect();
    for command in ["moves", "check", "score", "replay", "test"] {
        let answers = piped(&format!("{command} --format jsonl -"), lines.join("\n")).objects();
        assert_eq!(
            answers
                .iter()
                .map(|it| it["line"].as_u64().unwrap())
                .collect::<Vec<_>>(),
            answered,
            "{command}"
        );
    }
}

#[test]
fn a_record_over_several_lines_is_still_one() {
    let record: Value = serde_json::from_str(JSON).unwrap();
    for text in [
        format!("{record:#}"),
        format!("{:#}", serde_json::json!([record])),
        format!("[{JSON}]"),
    ] {
        assert_eq!(
            piped("check --format jsonl -", &text).error,
            "1 record: 1 legal\n",
            "{text}"
        );
    }
    let joined = format!("{JSON}\n[\n{JSON},\n{JSON}\n]\n[\n{JSON}\n]\n{record:#}\n");
    assert_eq!(
        piped("check --format jsonl -", joined).error,
        "5 records: 5 legal\n"
    );
}

#[test]
fn the_answer_to_an_illegal_record_says_why() {
    let record = piped("convert --to jsonl", illegal()).out;
    let [moves, check] = ["moves", "check"].map(|it| {
        piped(&format!("{it} --format jsonl"), &record)
            .objects()
            .remove(0)
    });
    assert_eq!(moves["diagnostics"][0]["severity"], "error");
    assert_eq!(moves["diagnostics"], check["diagnostics"]);
}
