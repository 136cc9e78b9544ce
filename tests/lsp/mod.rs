//! `wasit lsp` over its real standard input and output. The games are made up.

mod broken_input;
mod completion;
mod editor;
mod editors;
mod features;

use editor::{Editor, URI, position, range};
use serde_json::{Value, json};

const CASINO: &str = "game casino\nplayers Ani, Budi\n\nposition\ntable 3H 4C 9D\nAni: holds 7S KD\nBudi: holds 9S 2C\n";
const BANTING: &str = "game banting\nplayers Ani, Budi, Citra, Dewi\n\nposition\njoker 7H\nrow 2C\n\
                       Ani: holds 2S 3S KH QD\nBudi: holds 9C 9D 5H\n";

fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

#[test]
fn a_session_runs_from_initialize_to_exit() {
    let mut editor = Editor::spawn("en");
    assert_eq!(
        editor.request("textDocument/hover", json!({}))["error"]["code"],
        -32002
    );
    let answer = editor.request("initialize", json!({ "capabilities": {} }));
    assert_eq!(answer["result"]["serverInfo"]["name"], "wasit");
    assert_eq!(answer["result"]["capabilities"]["inlayHintProvider"], true);
    assert_eq!(
        editor.request("shutdown", Value::Null).get("result"),
        Some(&Value::Null)
    );
    assert_eq!(
        editor.request("textDocument/hover", json!({}))["error"]["code"],
        -32600
    );
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));
}

#[test]
fn an_end_without_shutdown_is_status_1() {
    let mut editor = Editor::start("en");
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(1));
    assert_eq!(Editor::start("en").close_input(), Some(1));
}

#[test]
fn diagnostics_follow_the_typing() {
    let mut editor = Editor::start("en");
    assert_eq!(editor.open(CASINO), json!([]));
    let found = editor.change(json!({ "text": format!("{CASINO}Ani: KD trails\n") }));
    assert_eq!(each(&found, "code"), json!(["casino::must_play"]));
    assert_eq!(
        (&found[0]["severity"], &found[0]["source"]),
        (&json!(1), &json!("wasit"))
    );
    assert_eq!(found[0]["range"]["start"], position(7, 5));
    assert!(
        found[0]["message"]
            .as_str()
            .unwrap()
            .contains("`KD takes 4C+9D`"),
        "{found}"
    );
    assert_eq!(
        editor.change(json!({ "range": range((7, 5), (7, 14)), "text": "7S takes 3H 4C" })),
        json!([])
    );
}

#[test]
fn closing_a_file_clears_its_diagnostics() {
    let mut editor = Editor::with("game casino\n");
    editor.notify(
        "textDocument/didClose",
        json!({ "textDocument": { "uri": URI } }),
    );
    assert_eq!(
        editor.wait_for(|_| true)["params"],
        json!({ "uri": URI, "diagnostics": [] })
    );
    assert_eq!(editor.ask("documentSymbol", json!({})), Value::Null);
}

#[test]
fn a_diagnostic_points_to_the_other_place() {
    let found = Editor::start("en").open(&CASINO.replace("9S 2C", "9S 3H"));
    assert_eq!(each(&found, "code"), json!(["record::duplicate_card"]));
    assert_eq!(found[0]["range"], range((6, 15), (6, 17)));
    assert_eq!(
        found[0]["relatedInformation"][0]["location"],
        json!({ "uri": URI, "range": range((4, 6), (4, 8)) })
    );
}

#[test]
fn messages_are_in_the_language_asked_for() {
    let message = |language| {
        Editor::start(language).open(&format!("{CASINO}Ani: KD trails\n"))[0]["message"].clone()
    };
    assert_ne!(message("id"), message("en"));
}

#[test]
fn positions_count_utf16_units_with_any_line_break() {
    // The name is 7 units and 6 characters; the suit and its selector are one unit each.
    let text = "game casino\nplayers Zoë 🂡!, Budi\nposition\ntable 7D\nZoë 🂡!: holds 7♠️ 7X\n";
    let mut editor = Editor::start("en");
    for line_break in ["\n", "\r\n", "\r"] {
        let found = editor.open(&format!("{CASINO}\n{text}").replace('\n', line_break));
        assert_eq!(
            each(&found, "range"),
            json!([range((12, 19), (12, 21))]),
            "{line_break:?}"
        );
    }
    assert_eq!(
        editor.change(json!({ "range": range((12, 19), (12, 21)), "text": "7C" })),
        json!([])
    );
    assert_eq!(
        editor.open("\u{feff}game chess\n")[0]["range"],
        range((0, 6), (0, 11))
    );
}
