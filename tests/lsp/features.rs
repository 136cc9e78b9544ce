//! Fixes, formatting, the outline, hovers and hints.

use serde_json::{Value, json};

use super::editor::{Editor, URI, position, range};
use super::{BANTING, CASINO, each};

#[test]
fn a_quick_fix_mends_the_line() {
    let mut editor = Editor::with(&format!(
        "{}🂡: 7S tkaes 3H 4C\n",
        CASINO.replace("Ani", "🂡")
    ));
    assert_eq!(editor.fixes(range((1, 0), (1, 0))), json!([]));
    let fixes = editor.fixes(range((7, 0), (7, 0)));
    assert_eq!(each(&fixes, "kind"), json!(["quickfix"]));
    assert_eq!(
        each(&fixes[0]["diagnostics"], "code"),
        json!(["syntax::unknown_keyword"])
    );
    let edit = &fixes[0]["edit"]["changes"][URI][0];
    assert_eq!(
        *edit,
        json!({ "range": range((7, 7), (7, 12)), "newText": "takes" })
    );
    assert_eq!(
        editor.change(json!({ "range": edit["range"], "text": edit["newText"] })),
        json!([])
    );
}

#[test]
fn formatting_writes_the_clean_form_once() {
    let mut editor = Editor::with("Game kasino\nPlayers: Ani Budi\nposition\ntable 3♥ 4♣  # 🂡");
    let clean = "game casino\nplayers Ani, Budi\n\nposition\ntable 3H 4C  # 🂡\n";
    assert_eq!(
        editor.format(),
        json!([{ "range": range((0, 0), (3, 17)), "newText": clean }])
    );
    for untouched in [
        clean,
        &clean.replace('\n', "\r\n"),
        "game  casino\nplayers Ani, Budi\nround\n@@@\n",
    ] {
        editor.open(untouched);
        assert_eq!(editor.format(), json!([]), "{untouched:?}");
    }
}

#[test]
fn the_outline_has_records_and_their_rounds() {
    let sheet =
        "game casino\ntitle Friday\nplayers Ani, Budi\nround\nscore 6 4\nround\nscore 3 7\n\n";
    let symbols = Editor::with(&format!("{sheet}{BANTING}")).ask("documentSymbol", json!({}));
    assert_eq!(each(&symbols, "name"), json!(["Friday", "banting"]));
    assert_eq!(
        each(&symbols, "detail"),
        json!(["Ani, Budi", "Ani, Budi, Citra, Dewi"])
    );
    assert_eq!(
        each(&symbols, "range"),
        json!([range((0, 0), (6, 9)), range((8, 0), (15, 20))])
    );
    assert_eq!(
        each(&symbols[0]["children"], "name"),
        json!(["round 1", "round 2"])
    );
    assert_eq!(symbols[0]["children"][1]["range"], range((5, 0), (6, 9)));
    assert_eq!(each(&symbols[1]["children"], "name"), json!(["position 1"]));
}

#[test]
fn hover_shows_the_table_and_hands_after_the_line() {
    let mut editor = Editor::with(&format!("{BANTING}\n{CASINO}Ani: 7S takes 3H+4C\n"));
    let mut hover = |line| editor.ask("hover", json!({ "position": position(line, 2) }));
    let after = "table  9D\nAni    KD             (3 cards, 0 points)\nBudi   2C 9S          (0 cards, 0 points)";
    assert_eq!(
        hover(16)["contents"],
        json!({ "kind": "plaintext", "value": after })
    );
    assert!(
        hover(15)["contents"]["value"]
            .as_str()
            .unwrap()
            .starts_with("table  3H 4C 9D\nAni    7S KD")
    );
    assert!(
        hover(7)["contents"]["value"]
            .as_str()
            .unwrap()
            .starts_with("row    2C")
    );
    assert_eq!(hover(10), Value::Null);
    assert_eq!(hover(900), Value::Null);
}

#[test]
fn a_name_cannot_break_out_of_a_markdown_hover() {
    let mut editor = Editor::spawn("en");
    let capabilities = json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } });
    editor.request("initialize", json!({ "capabilities": capabilities }));
    editor.open(&CASINO.replace("Budi", "B```i"));
    let contents = &editor.ask("hover", json!({ "position": position(6, 0) }))["contents"];
    let value = contents["value"].as_str().unwrap();
    assert!(
        contents["kind"] == "markdown"
            && value.starts_with("````text\n")
            && value.ends_with("\n````"),
        "{value}"
    );
}

#[test]
fn hints_give_the_points_of_each_finished_round() {
    let text = "game banting\nplayers A, B, C, D\nround # one\nscore 50 -4 0 9\nround\nscore 1 2 3 4\nround\njoker 7H\n";
    let mut editor = Editor::with(text);
    let hints = editor.ask("inlayHint", json!({ "range": range((0, 0), (99, 0)) }));
    assert_eq!(
        each(&hints, "label"),
        json!(["A +50, B -4, C +0, D +9", "A +1, B +2, C +3, D +4"])
    );
    assert_eq!(
        each(&hints, "position"),
        json!([position(2, 5), position(4, 5)])
    );
    assert_eq!(hints[1]["tooltip"], "total A 51, B -2, C 3, D 13");
    assert_eq!(
        editor.ask("inlayHint", json!({ "range": range((3, 0), (5, 0)) })),
        json!([hints[1]])
    );
}
