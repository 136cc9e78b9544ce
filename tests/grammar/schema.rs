//! The JSON Schemas against the binary: they accept what it writes, and refuse what it refuses.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::run::{fixtures, objects, stdout};
use crate::common::{CHECKS, SCORES};
use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

const SCHEMAS: [&str; 11] = [
    "review",
    "record",
    "check",
    "score",
    "replay",
    "moves",
    "test",
    "hand",
    "rules",
    "statistics",
    "standings",
];

fn schema(name: &str) -> Value {
    let path = format!("{}/grammar/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).expect("a schema")).expect("JSON")
}

/// Compiling a schema also checks it against the meta-schema. That is slow, so it is done once.
static COMPILED: LazyLock<(Schemas, HashMap<&str, SchemaIndex>)> = LazyLock::new(|| {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    let indexes = SCHEMAS.map(|name| {
        let url = format!("urn:wasit:{name}");
        compiler.add_resource(&url, schema(name)).expect("a URL");
        match compiler.compile(&url, &mut schemas) {
            Ok(index) => (name, index),
            Err(error) => panic!("{name}: {error:#}"),
        }
    });
    (schemas, HashMap::from(indexes))
});

fn validate(name: &str, object: &Value) -> Result<(), String> {
    let (schemas, indexes) = &*COMPILED;
    schemas
        .validate(object, indexes[name])
        .map_err(|error| format!("{name}: {error:#}"))
}

fn is_valid(name: &str, object: &Value) -> bool {
    validate(name, object).is_ok()
}

fn assert_valid(name: &str, objects: &[Value]) {
    assert!(!objects.is_empty(), "nothing for {name}");
    for object in objects {
        if let Err(error) = validate(name, object) {
            panic!("{error}");
        }
    }
}

/// The command's objects for every fixture.
fn of_fixtures(arguments: &[&str]) -> Vec<Value> {
    let files = fixtures();
    let files: Vec<&str> = files
        .iter()
        .map(|path| path.to_str().expect("a UTF-8 path"))
        .collect();
    objects(&[arguments, &files].concat(), "")
}

#[test]
fn the_binary_prints_each_schema() {
    LazyLock::force(&COMPILED);
    for name in SCHEMAS {
        assert_eq!(
            serde_json::from_str::<Value>(&stdout(&["schema", name], "")).expect("JSON"),
            schema(name)
        );
    }
}

/// Each schema stands alone, so they repeat some definitions.
#[test]
fn a_definition_is_the_same_in_every_schema() {
    let mut seen = serde_json::Map::new();
    for name in SCHEMAS {
        for (key, definition) in schema(name)["$defs"].as_object().expect("definitions") {
            assert_eq!(
                seen.entry(key).or_insert_with(|| definition.clone()),
                definition,
                "{key} in {name}"
            );
        }
    }
}

#[test]
fn every_fixture_converts_to_a_valid_record() {
    assert_valid("record", &of_fixtures(&["convert"]));
    assert_valid("record", &of_fixtures(&["convert", "--annotate"]));
}

#[test]
fn every_report_is_valid() {
    assert_valid("check", &CHECKS);
    assert_valid("score", &SCORES);
    for command in ["replay", "moves", "test"] {
        assert_valid(command, &of_fixtures(&[command]));
    }
    assert_valid(
        "moves",
        &objects(
            &[
                "moves",
                "--best",
                "--effort",
                "1",
                "fixtures/rules/clauses/C7.kartu",
                "fixtures/rules/clauses/B5.kartu",
            ],
            "",
        ),
    );
    assert_valid(
        "review",
        &objects(
            &[
                "review",
                "--effort",
                "1",
                "fixtures/rules/clauses/C7.kartu",
                "fixtures/rules/clauses/B5.kartu",
                "fixtures/rules/record",
            ],
            "",
        ),
    );
    assert_valid("statistics", &of_fixtures(&["check", "--statistics"]));
    assert_valid("standings", &of_fixtures(&["standings"]));
    assert_valid(
        "standings",
        &objects(
            &["standings", "--versus", "Ani,Budi", "fixtures/season"],
            "",
        ),
    );
}

#[test]
fn reports_of_failures_are_valid() {
    let failing = "game casino\nplayers Ani, Budi\nposition\ntable 8C\nAni: holds 8H\nAni: 8H trails\n\
                   expect ok\nexpect casino::no_taker\nexpect Ani sweep 1\nexpect nonsense\n";
    assert_valid(
        "rules",
        &objects(
            &["rules", "--rules", "trail=last_resort piles=one"],
            failing,
        ),
    );
    for command in ["check", "test"] {
        assert_valid(command, &objects(&[command], failing));
        assert_valid(command, &objects(&[command], "no record here"));
    }
}

#[test]
fn claims_and_shared_suits_are_valid() {
    let record = "game casino\nplayers Ani, Budi\nposition\ntable 6H 8D\nAni: holds KS AC\nBudi: holds QH\n\
                  Ani: KS takes 9S\nBudi: QH trails\nAni: AC takes 6+8D\n\
                  round\nscore Ani 1, Budi 2\ntotal Ani 3, Budi 4\ntotal Ani 5, Budi 6\n";
    assert_valid("record", &objects(&["convert"], record));
    for command in ["check", "moves", "test"] {
        assert_valid(command, &objects(&[command], record));
    }
}

#[test]
fn hands_without_suits_are_valid() {
    let record = "game banting\nplayers A, B, C, D\nround\njoker K\n\
                  A: urut 456, 999, sisa 2\nB: 8910 hati, QQQQ, nutup atas\n";
    assert_valid("record", &objects(&["convert", "--annotate"], record));
    assert_valid("score", &objects(&["score"], record));
    for question in [
        &["456 hati, 7 9 9 K", "--joker", "2", "--row", "9S 8H QD"][..],
        &["456 hati, 999, K", "--row", "9S"],
        &["2 3 4 5 6 7 8", "--joker", "K"],
        &["7 KS 3", "--table", "3 4 10"],
    ] {
        let answer = stdout(&[&["hand", "--format", "json"], question].concat(), "");
        assert_valid("hand", &[serde_json::from_str(&answer).expect("JSON")]);
    }
}

#[test]
fn a_report_with_a_field_too_few_or_too_many_is_refused() {
    let record =
        "game casino\nplayers Ani, Budi\nposition\ntable 8C\nAni: holds 8H 2S\nAni: 8H takes 8C\n";
    for command in ["check", "score", "replay", "moves", "test"] {
        let report = objects(&[command], record).remove(0);
        assert!(is_valid(command, &report), "{command}");
        assert!(
            !is_valid(command, &changed(&report, "/extra", Some(json!(1)))),
            "{command}"
        );
        for field in report.as_object().expect("an object").keys() {
            assert!(
                !is_valid(command, &changed(&report, &format!("/{field}"), None)),
                "{command} without {field}"
            );
        }
    }
}

/// The object with one member set, or removed.
fn changed(object: &Value, pointer: &str, value: Option<Value>) -> Value {
    let mut object = object.clone();
    let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
    let parent = object
        .pointer_mut(parent)
        .and_then(Value::as_object_mut)
        .expect("a parent");
    match value {
        Some(value) => parent.insert(key.to_owned(), value),
        None => parent.remove(key),
    };
    object
}

/// The schema's answer and the reader's must both be `is_good`.
fn assert_agree(records: &[Value], is_good: bool) {
    for record in records {
        assert_eq!(
            is_valid("record", record),
            is_good,
            "the schema on {record}"
        );
        let report = objects(&["check"], &record.to_string()).remove(0);
        assert_eq!(
            report["verdict"] != "malformed",
            is_good,
            "the reader on {record}: {report}"
        );
    }
}

fn position(game: &str, events: Value) -> Value {
    let players = ["Ani", "Budi", "Citra", "Dewi"];
    json!({"version": 1, "game": game, "players": players, "rules": {}, "rounds": [{"kind": "position", "events": events}]})
}

fn casino() -> Value {
    let events = json!([
        {"type": "table", "cards": ["JS"]},
        {"type": "holds", "player": "Ani", "cards": ["2D", "KC"]},
        {"type": "builds", "player": "Ani", "card": "2D", "cards": ["JS"], "value": 13},
        {"type": "comment", "text": "a king will take it"},
    ]);
    position("casino", events)
}

fn banting() -> Value {
    let events = json!([
        {"type": "joker", "card": "6D"},
        {"type": "holds", "player": "Ani", "cards": ["2C", "3C", "4C"]},
        {"type": "called", "player": "Ani"},
        {"type": "draws", "player": "Ani", "card": "KD"},
        {"type": "closes", "player": "Ani", "card": "KD", "from": "top"},
        {"type": "score", "points": {"Ani": 100}},
    ]);
    position("banting", events)
}

#[test]
fn schema_and_reader_refuse_the_same_records() {
    assert_agree(&[casino(), banting()], true);
    let casino_faults = [
        ("/version", json!(2)),
        ("/game", json!("poker")),
        ("/extra", json!(1)),
        ("/players", json!(["Ani"])),
        ("/players", json!(["Ani", "Ani"])),
        ("/players", json!(["Ani", "Budi: the elder"])),
        ("/players", json!(["Ani", " "])),
        (
            "/players",
            json!(Vec::from_iter(
                (0..21).map(|it| format!("Ani{}", "i".repeat(it)))
            )),
        ),
        ("/title", json!("")),
        ("/title", json!("two\nlines")),
        ("/tags", json!([{"key": "two words", "value": ""}])),
        ("/start", json!({"Ani": 1_000_001})),
        ("/notes", json!([{"type": "deal"}])),
        (
            "/notes",
            json!([{"type": "comment", "text": "", "after": "round"}]),
        ),
        ("/rules/preset", json!("rummy")),
        ("/rules/trail", json!("sometimes")),
        ("/rules/target", json!(0)),
        ("/rules/ceki", json!("optional")),
        ("/rounds/0/kind", json!("hand")),
        ("/rounds/0/number", json!("1")),
        ("/rounds/0/events/0/player", json!("Ani")),
        ("/rounds/0/events/0/cards", json!(["?"])),
        ("/rounds/0/events/1/cards", json!("2D KC")),
        ("/rounds/0/events/2/type", json!("bangun")),
        ("/rounds/0/events/2/type", json!("melds")),
        ("/rounds/0/events/2/card", json!("2d")),
        ("/rounds/0/events/2/card", json!("12")),
        ("/rounds/0/events/2/card", json!("joker")),
        ("/rounds/0/events/2/cards", json!([])),
        ("/rounds/0/events/2/cards", json!(["17"])),
        ("/rounds/0/events/2/value", json!(12.5)),
        ("/rounds/0/events/3/after", json!("game")),
    ];
    assert_agree(
        &casino_faults.map(|(pointer, value)| changed(&casino(), pointer, Some(value))),
        false,
    );
    let banting_faults = [
        ("/rules/values", json!("1/2")),
        ("/rules/reach", json!(0)),
        ("/rounds/0/events/0/card", json!("joker")),
        ("/rounds/0/events/3/cards", json!(["KD"])),
        ("/rounds/0/events/4/card", json!("12")),
        (
            "/rounds/0/events/1/groups",
            json!([{"label": "meld", "from": 0, "count": 3}]),
        ),
        ("/rounds/0/events/4/from", json!("middle")),
        ("/rounds/0/events/5/points", json!({})),
        ("/rounds/0/events/5/points", json!({"Ani": "100"})),
    ];
    assert_agree(
        &banting_faults.map(|(pointer, value)| changed(&banting(), pointer, Some(value))),
        false,
    );
    let required = [
        "/version",
        "/game",
        "/players",
        "/rounds",
        "/rounds/0/kind",
        "/rounds/0/events",
    ];
    assert_agree(
        &required.map(|pointer| changed(&casino(), pointer, None)),
        false,
    );
    let required = ["2/type", "2/player", "2/card", "2/cards", "3/text"];
    assert_agree(
        &required.map(|field| changed(&casino(), &format!("/rounds/0/events/{field}"), None)),
        false,
    );
}

#[test]
fn schema_and_reader_know_the_same_settings() {
    let schema = schema("record");
    for game in ["casino", "banting"] {
        let record = changed(&position(game, json!([])), "/rounds", Some(json!([])));
        let settings = schema["$defs"][format!("{game}_rules")]["properties"]
            .as_object()
            .expect("settings");
        let in_force = objects(&["score"], &record.to_string()).remove(0)["rules"].take();
        let mut names: Vec<&String> = in_force.as_object().expect("rules").keys().collect();
        names.retain(|name| !settings.contains_key(*name));
        assert!(names.is_empty(), "the schema lacks {names:?}");
        assert_agree(&[changed(&record, "/rules", Some(in_force))], true);
        for (name, setting) in settings {
            let words = setting["enum"].as_array().into_iter().flatten();
            let records =
                words.map(|word| changed(&record, &format!("/rules/{name}"), Some(word.clone())));
            assert_agree(&records.collect::<Vec<_>>(), true);
        }
    }
}
