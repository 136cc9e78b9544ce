//! What editors differ in.

use serde_json::{Value, json};

use super::editor::{Editor, URI, position, range};
use super::{CASINO, each};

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
