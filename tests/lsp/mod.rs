//! `wasit lsp` over its real standard input and output. The games are made up.

mod editor;

use std::io::Write;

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

#[test]
fn completion_offers_the_legal_plays_of_casino() {
    let mut editor = Editor::start("en");
    assert_eq!(
        editor.moves(&format!("{CASINO}Ani: 7s t|")),
        ["Ani: 7S takes 3H+4C"]
    );
    assert_eq!(
        editor.moves(&format!("{CASINO}  1. b: 9S t|")),
        ["  1. b: 9S takes 9D"],
        "anyone may lead"
    );
    let played = format!("{CASINO}Ani: 7S takes 3H+4C\n");
    assert_eq!(
        editor.moves(&format!("{played}|\n{BANTING}")),
        ["Budi: 9S takes 9D"]
    );
    assert_eq!(
        editor.moves(&format!("{played}Ani: |")),
        [""; 0],
        "it is not her turn"
    );
    assert_eq!(
        editor.moves(&format!("{played}🂡: |").replace("Budi", "🂡")),
        ["🂡: 9S takes 9D"]
    );
    assert_eq!(
        editor.moves(&format!("{played}|").replace("takes", "ambil")),
        ["Budi: 9S ambil 9D"]
    );
}

#[test]
fn completion_learns_a_hand_from_later_lines() {
    let text = "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KC\nAni: 7S t|akes 3H+4C\nBudi: 9S takes 9D\n";
    assert_eq!(Editor::start("en").moves(text), ["Ani: 7S takes 3H+4C"]);
}

#[test]
fn completion_offers_the_next_clause_of_a_banting_turn() {
    let mut editor = Editor::start("en");
    assert_eq!(editor.moves(&format!("{BANTING}Ani: |")), ["Ani: draws ?"]);
    assert_eq!(
        editor.moves(&format!("{BANTING}Ani: draws 4S, m|")),
        ["Ani: draws 4S, melds 2S 3S 4S"]
    );
    let turn = "Ani: draws 4S, melds 2S 3S 4S, ";
    let discards = ["QD", "KH"].map(|card| format!("{turn}discards {card}"));
    assert_eq!(editor.moves(&format!("{BANTING}{turn}|")), discards);
}

#[test]
fn completion_offers_names_and_keywords_where_they_fit() {
    let mut editor = Editor::start("en");
    assert_eq!(editor.names(&format!("{CASINO}b|")), ["Budi: "]);
    assert_eq!(
        editor.names(&format!("{CASINO}score Ani 7, |")),
        ["score Ani 7, Ani", "score Ani 7, Budi"]
    );
    assert_eq!(
        editor.names(&format!("{CASINO}Pemenang: a|")),
        ["Pemenang: Ani"]
    );
    assert_eq!(editor.keywords("|"), ["game", "permainan"]);
    assert_eq!(editor.keywords("game |"), ["game casino", "game banting"]);
    assert_eq!(editor.keywords(&format!("{CASINO}ro|")), ["round", "ronde"]);
    assert_eq!(
        editor.keywords(&format!("{BANTING}ro|")),
        ["round", "row", "ronde"]
    );
    assert_eq!(
        editor.keywords(&format!("{CASINO}Ani: 7S t|")),
        ["Ani: 7S takes", "Ani: 7S trails"]
    );
    assert_eq!(
        editor.keywords(&format!("{CASINO}Ani: 7S takes |")),
        [""; 0]
    );
    assert_eq!(editor.keywords(&format!("{CASINO}Ani: # t|")), [""; 0]);
}

#[test]
fn a_broken_frame_gets_an_error_and_the_next_one_an_answer() {
    let mut editor = Editor::with(CASINO);
    let broken: &[(&[u8], Option<i64>)] = &[
        (b"Content-Length: 5\r\n\r\n{nope", Some(-32700)),
        (b"Content-Length: 0\r\n\r\n", Some(-32700)),
        (b"Content-Length: 2\r\n\r\n\xff\xfe", Some(-32700)),
        (
            b"Content-Length: 3\r\n\r\n{\"id\":1,\"method\":\"cut short\"}",
            Some(-32700),
        ),
        (b"Content-Length: many\r\n\r\n{}", Some(-32700)),
        (b"Content-Length: 99999999999999\r\n\r\n{}", Some(-32700)),
        (b"content-length:2\nContent-Type: text\n\n[]", Some(-32600)),
        (
            b"Content-Length: 22\r\n\r\n{\"id\":[],\"method\":\"x\"}",
            Some(-32600),
        ),
        (b"Content-Type: text\r\n\r\n{}", None),
        (b"\0\xff no header at all\n", None),
    ];
    for &(bytes, code) in broken {
        editor.input.write_all(bytes).unwrap();
        if let Some(code) = code {
            let answer = editor.wait_for(|_| true);
            assert_eq!(
                (answer.get("id"), &answer["error"]["code"]),
                (Some(&Value::Null), &json!(code)),
                "{answer}"
            );
        }
        assert_eq!(
            editor.ask("documentSymbol", json!({}))[0]["name"],
            "casino",
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
fn a_broken_request_gets_an_error_and_changes_nothing() {
    let mut editor = Editor::with(CASINO);
    assert_eq!(
        editor.request("textDocument/rename", json!({}))["error"]["code"],
        -32601
    );
    assert_eq!(
        editor.request("textDocument/hover", json!({ "position": -1 }))["error"]["code"],
        -32602
    );
    assert_eq!(
        editor.request("textDocument/completion", json!("x"))["error"]["code"],
        -32602
    );
    assert_eq!(
        editor.request("initialize", json!({}))["error"]["code"],
        -32600
    );
    editor.notify(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": URI } }),
    );
    editor.notify("$/cancelRequest", json!({ "id": 1 }));
    editor.frame(br#"{"id":"unasked","result":null}"#);
    assert_eq!(editor.ask("documentSymbol", json!({}))[0]["name"], "casino");
}

#[test]
fn half_an_emoji_does_not_lose_the_edit() {
    let mut editor = Editor::with(CASINO);
    let change = json!({ "textDocument": { "uri": URI, "version": 9 }, "contentChanges": [{ "text": "TEXT" }] });
    let body = json!({ "method": "textDocument/didChange", "params": change }).to_string();
    editor.frame(
        body.replace(
            "TEXT",
            r"game casino\nplayers A, B\ntitle \ud83d \ud83d\ude42 \\ud83d",
        )
        .as_bytes(),
    );
    assert_eq!(
        editor.ask("documentSymbol", json!({}))[0]["name"],
        "\u{fffd} 🙂 \\ud83d"
    );
}

#[test]
fn every_request_has_a_result_at_every_keystroke_and_in_broken_documents() {
    let typed = format!("{BANTING}Ani: draws 4♠️, melds 2S 3S 4S, discards KH # 🂡\r\nscore 1 2\n")
        .replace("Budi", "İé🂡");
    let keystrokes = typed.char_indices().map(|(at, _)| typed[..at].to_owned());
    let broken = [
        "\0\0\0\0",
        "g\0a\0m\0",
        "\u{feff}",
        "\r\r\n\r",
        ":,:",
        "{\"game\":",
        "[{},1]",
        "game casino\nround\nA: ",
    ];
    let mut editor = Editor::start("id");
    for text in keystrokes
        .chain(broken.map(String::from))
        .chain(["🂡".repeat(5000)])
    {
        editor.open(&text);
        let far = u32::MAX as usize;
        for cursor in [
            position(0, 1),
            position(text.matches('\n').count(), far),
            position(far, far),
        ] {
            editor.ask("hover", json!({ "position": cursor }));
            assert!(editor.ask("completion", json!({ "position": cursor }))["items"].is_array());
        }
        assert!(editor.fixes(range((0, 0), (far, far))).is_array());
        assert!(editor.format().is_array());
        assert!(editor.ask("documentSymbol", json!({})).is_array());
        assert!(
            editor
                .ask("inlayHint", json!({ "range": range((far, 0), (0, 0)) }))
                .is_array()
        );
        editor.change(json!({ "range": range((far, 3), (0, 1)), "text": "x" }));
    }
}

fn started_with(arguments: &[&str], initialize: Value) -> Editor {
    let mut editor = Editor::spawn_with(arguments);
    editor.request("initialize", initialize);
    editor
}

#[test]
fn an_address_is_taken_as_the_editor_spells_it() {
    let mut editor = Editor::start("en");
    for uri in [
        "file:///games/[2026]/René a.kartu",
        "untitled:Untitled-1",
        "file:///c%3A/100%.kartu",
    ] {
        let text = format!("{CASINO}Ani: 7S tkaes 3H+4C\n");
        editor.notify(
            "textDocument/didOpen",
            json!({ "textDocument": { "uri": uri, "languageId": "kartu", "version": 1, "text": text } }),
        );
        let found =
            editor.wait_for(|message| message["params"]["uri"] == uri)["params"]["diagnostics"]
                .take();
        let quoted = json!([{ "range": range((0, 0), (0, 0)), "message": "", "relatedInformation": [{ "location": { "uri": uri } }] }]);
        let asked = json!({ "textDocument": { "uri": uri }, "range": found[0]["range"], "context": { "diagnostics": quoted } });
        assert_eq!(
            editor.request("textDocument/codeAction", asked)["result"][0]["edit"]["changes"][uri]
                [0]["newText"],
            "takes"
        );
    }
}

#[test]
fn an_editor_gets_only_what_it_has_said_that_it_can_use() {
    let mut editor = started_with(&[], json!({ "capabilities": {} }));
    let found = editor.open(&format!("{CASINO}Ani: 7S trails\nBudi: 9S tkaes 9D\n"));
    assert_eq!(
        (
            found[0]["code"].as_str(),
            found[0].get("relatedInformation")
        ),
        (Some("casino::must_play"), None)
    );
    assert_eq!(editor.fixes(range((8, 0), (8, 0))), json!([]));
    let symbols = editor.ask("documentSymbol", json!({}));
    assert_eq!(
        (each(&symbols, "kind"), each(&symbols, "containerName")),
        (json!([2, 12]), json!([null, "casino"]))
    );
    assert_eq!(symbols[1]["location"]["uri"], URI);

    let hover =
        json!({ "textDocument": { "hover": { "contentFormat": ["plaintext", "markdown"] } } });
    let mut editor = started_with(&[], json!({ "capabilities": hover }));
    editor.open(CASINO);
    assert_eq!(
        editor.ask("hover", json!({ "position": position(6, 0) }))["contents"]["kind"],
        "plaintext"
    );
}

#[test]
fn fixes_are_not_offered_when_other_actions_are_asked_for() {
    let mut editor = Editor::with(&format!("{CASINO}Ani: 7S tkaes 3H+4C\n"));
    let mut count = |only: &str| {
        let asked = json!({ "range": range((7, 0), (7, 0)), "context": { "diagnostics": [], "only": [only] } });
        editor.ask("codeAction", asked).as_array().unwrap().len()
    };
    assert_eq!([count("quickfix"), count("source.organizeImports")], [1, 0]);
}

#[test]
fn the_editors_locale_picks_the_language_unless_the_flag_does() {
    for (arguments, locale, start) in [
        (&[][..], "id-ID", "kata"),
        (&[], "en-GB", "unknown"),
        (&["--lang", "en"], "id", "unknown"),
    ] {
        let mut editor = started_with(arguments, json!({ "capabilities": {}, "locale": locale }));
        let found = editor.open(&format!("{CASINO}Ani: 7S tkaes 3H+4C\n"));
        assert!(
            found[0]["message"].as_str().unwrap().starts_with(start),
            "{found}"
        );
    }
}

#[test]
#[cfg(unix)]
fn the_server_ends_with_the_editors_process() {
    let mut parent = std::process::Command::new("sleep")
        .arg("600")
        .spawn()
        .unwrap();
    let flag = format!("--clientProcessId={}", parent.id());
    let editors = [
        started_with(&["--stdio", &flag], json!({ "capabilities": {} })),
        started_with(&[], json!({ "capabilities": {}, "processId": parent.id() })),
    ];
    parent.kill().and_then(|()| parent.wait()).unwrap();
    assert_eq!(
        editors.map(|mut editor| editor.server.wait().unwrap().code()),
        [Some(1); 2]
    );
}

#[test]
fn formatting_keeps_the_mark_and_the_line_ends_as_fmt_does() {
    for line_end in ["\r\n", "\r"] {
        let clean = format!("\u{feff}{}", CASINO.replace('\n', line_end));
        assert_eq!(Editor::with(&clean).format(), json!([]));
        assert_eq!(
            Editor::with(&clean.replace("table", "Table:")).format()[0]["newText"],
            clean
        );
    }
}
