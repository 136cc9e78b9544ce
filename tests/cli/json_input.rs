//! JSON as other programs write it.

use serde_json::Value;

use super::support::{CLEAN, JSON, findings, piped};

fn clean_json() -> String {
    piped("convert --to jsonl", CLEAN).out
}

fn verdicts(input: String) -> Vec<String> {
    findings(input)
        .iter()
        .map(|found| found.split(' ').next().unwrap().to_owned())
        .collect()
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
        assert_eq!(
            (run.status, run.out),
            (0, format!("{CLEAN}\n{CLEAN}").replace('+', " ")),
            "{form}"
        );
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let line = clean_json().replace("\"rules\":{}", "\"rules\":{\"target\":11}");
    let with_points = [":1,", ":11}", ":12}", ":3,"]
        .iter()
        .fold(line.clone(), |line, number| {
            assert!(line.contains(number), "{number}");
            line.replace(
                number,
                &format!(
                    "{}.0{}",
                    &number[..number.len() - 1],
                    &number[number.len() - 1..]
                ),
            )
        });
    assert_eq!(piped("convert --to jsonl", with_points).out, line);
    assert_eq!(verdicts(line.replace(":12}", ":12.5}")), ["malformed"]);
    assert_eq!(verdicts(line.replace(":11}", ":11.5}")), ["malformed"]);
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    let reordered = r#"{ "players":["Ani","Budi"],"rounds":[],"game":"casino","version":1}"#;
    for good in [JSON, reordered] {
        for bad in [
            &good[..30],
            &good[..good.len() - 2],
            &good[30..],
            "null",
            "{}",
            "Traceback (most recent call last):",
        ] {
            assert_eq!(
                verdicts(format!("{good}\n{bad}\n{good}\n")),
                ["legal", "malformed", "legal"],
                "{bad}"
            );
            assert_eq!(
                verdicts(format!("{bad}\n{good}\n{good}")),
                ["malformed", "legal", "legal"],
                "{bad}"
            );
        }
    }
}

#[test]
fn a_bad_element_does_not_stop_the_rest() {
    assert_eq!(
        verdicts(format!("[{JSON},{{\"version\":2}},{JSON}]")),
        ["legal", "malformed", "legal"]
    );
    assert_eq!(
        verdicts(format!("[{JSON},null,{JSON}]")),
        ["legal", "malformed", "legal"]
    );
    assert_eq!(verdicts(format!("[{JSON},null]")), ["legal", "malformed"]);
}

#[test]
fn an_array_that_is_cut_off_does_not_pass() {
    assert_eq!(
        findings(format!("[\n{JSON},\n")),
        ["legal", "malformed 3:1 syntax::expected"]
    );
}

#[test]
fn a_diagnostic_points_into_the_json() {
    let line = clean_json().replace("\"card\":\"4S\"", "\"card\":\"4X\"");
    let column = line[..line.find("\"4X\"").unwrap()].chars().count() + 1;
    assert_eq!(
        findings(format!("{JSON}\n{line}")),
        ["legal", &format!("malformed 2:{column} syntax::bad_card")]
    );
}

#[test]
fn a_place_after_escapes_is_right() {
    let events = r#"[{"type":"holds","player":"Ren\u00e9","cards":["7S"]},{"type":"trails","player":"Ren\u00e8","card":"7S"}]"#;
    let text = format!(
        r#"{{"version":1,"game":"casino","players":["Ren\u00e9","Budi"],"rounds":[{{"kind":"position","events":{events}}}]}}"#
    );
    let found = piped("check --format jsonl", &text).objects().remove(0)["diagnostics"][0].take();
    let column = |field: &str| found["fix"][field].as_u64().unwrap() as usize - 1;
    assert_eq!(
        &text[column("column")..column("end_column")],
        r#""Ren\u00e8""#
    );
    assert!(
        found["message"].as_str().unwrap().contains("Renè"),
        "{found}"
    );
    assert_eq!(found["fix"]["replacement"], r#""René""#);
}

#[test]
fn null_stands_for_any_optional_field() {
    let mut record: Value = serde_json::from_str(&clean_json()).unwrap();
    for field in [
        "title", "place", "date", "tags", "rules", "start", "notes", "result",
    ] {
        record[field] = Value::Null;
    }
    let round = &mut record["rounds"][0];
    (round["number"], round["score"]) = (Value::Null, Value::Null);
    for event in round["events"].as_array_mut().unwrap() {
        for field in [
            "player",
            "card",
            "cards",
            "value",
            "from",
            "count",
            "points",
            "text",
            "inline",
            "state",
            "shared_suit",
        ] {
            event[field] = event[field].take();
        }
    }
    assert_eq!(findings(record.to_string()), ["legal"]);
}

#[test]
fn a_wrong_number_and_the_right_one_are_fields() {
    let text = CLEAN.replace("André 3, Budi 0", "André 5, Budi 1");
    let claim = |it: &Value| {
        (
            it["player"].clone(),
            it["claimed"].clone(),
            it["actual"].clone(),
        )
    };
    let found = piped("check --format jsonl", &text).objects().remove(0)["diagnostics"][0].take();
    assert_eq!(claim(&found), ("André".into(), 5.into(), 3.into()));
    assert_eq!(
        claim(&found["related"][0]),
        ("Budi".into(), 1.into(), 0.into())
    );
    let failures = piped("test --format jsonl", text + "expect André sweep 2\n")
        .objects()
        .remove(0)["failures"]
        .take();
    assert_eq!(
        [claim(&failures[0]), claim(&failures[1])],
        [("André".into(), 2.into(), 0.into()), claim(&found)]
    );
}
