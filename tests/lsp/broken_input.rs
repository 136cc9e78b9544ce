use std::io::Write;

use serde_json::{Value, json};

use super::editor::{Editor, URI, position, range};
use super::{BANTING, CASINO};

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
