//! JSON as other programs write it.

use serde_json::Value;

use crate::support::{CLEAN, JSON, findings, piped};

fn clean_json() -> String {
    piped("convert --to jsonl", CLEAN).out
}

fn verdicts(input: String) -> Vec<String> {
    findings(input).iter().map(|found| found.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn an_array_lines_and_indented_objects_read_alike() {
    let line = clean_json();
    let indented = format!("{:#}", serde_json::from_str::<Value>(&line).unwrap());
    let forms = [
        line.repeat(2),
        line.trim().repeat(2),
        line.replace('\n', "\r\n\r\n").repeat(2),
        format!("[{line},{line}]"),
        format!("[{line}]\n[{line}]\n"),
        format!("[\n{indented},\n{indented}\n]"),
        format!("{indented}\n{indented}"),
        format!("\u{feff}{line}").repeat(2),
        format!("```json\n{indented}\n{indented}\n```\n"),
        format!("```\n[{line},{line}]\n```"),
    ];
    for form in forms {
        let run = piped("convert --to kartu", &form);
        assert_eq!((run.status, run.out), (0, format!("{CLEAN}\n{CLEAN}").replace('+', " ")), "{form}");
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let line = clean_json().replace("\"rules\":{}", "\"rules\":{\"target\":11}");
    let with_points = [":1,", ":11}", ":12}", ":3,"].iter().fold(line.clone(), |line, number| {
        assert!(line.contains(number), "{number}");
        line.replace(number, &format!("{}.0{}", &number[..number.len() - 1], &number[number.len() - 1..]))
    });
    assert_eq!(piped("convert --to jsonl", with_points).out, line);
    assert_eq!(verdicts(line.replace(":12}", ":12.5}")), ["malformed"]);
    assert_eq!(verdicts(line.replace(":11}", ":11.5}")), ["malformed"]);
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    let reordered = r#"{ "players":["Ani","Budi"],"rounds":[],"game":"casino","version":1}"#;
    for good in [JSON, reordered] {
        for bad in
            [&good[..30], &good[..good.len() - 2], &good[30..], "null", "{}", "Traceback (most recent call last):"]
        {
            assert_eq!(verdicts(format!("{good}\n{bad}\n{good}\n")), ["legal", "malformed", "legal"], "{bad}");
            assert_eq!(verdicts(format!("{bad}\n{good}\n{good}")), ["malformed", "legal", "legal"], "{bad}");
        }
    }
}

#[test]
fn a_bad_element_does_not_stop_the_rest() {
    assert_eq!(verdicts(format!("[{JSON},{{\"version\":2}},{JSON}]")), ["legal", "malformed", "legal"]);
    assert_eq!(verdicts(format!("[{JSON},null,{JSON}]")), ["legal", "malformed", "legal"]);
    assert_eq!(verdicts(format!("[{JSON},null]")), ["legal", "malformed"]);
}

#[test]
fn an_array_that_is_cut_off_does_not_pass() {
    assert_eq!(findings(format!("[\n{JSON},\n")), ["legal", "malformed 3:1 syntax::expected"]);
}

#[test]
fn a_diagnostic_points_into_the_json() {
    let line = clean_json().replace("\"card\":\"4S\"", "\"card\":\"4X\"");
    let column = line[..line.find("\"4X\"").unwrap()].chars().count() + 1;
    assert_eq!(findings(format!("{JSON}\n{line}")), ["legal", &format!("malformed 2:{column} syntax::bad_card")]);
}
