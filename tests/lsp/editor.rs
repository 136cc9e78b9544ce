//! The editor's side of the protocol, for one document.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

pub const URI: &str = "file:///games/friday.kartu";

fn modern_capabilities() -> Value {
    json!({ "textDocument": {
        "publishDiagnostics": { "relatedInformation": true },
        "codeAction": {
            "codeActionLiteralSupport": { "codeActionKind": { "valueSet": ["quickfix"] } },
            "isPreferredSupport": true,
        },
        "documentSymbol": {
            "hierarchicalDocumentSymbolSupport": true,
            "symbolKind": { "valueSet": (1..=26).collect::<Vec<_>>() },
        },
    }})
}

pub struct Editor {
    pub server: Child,
    pub input: ChildStdin,
    messages: Receiver<Value>,
    /// The last number used, as a request's id or a document's version.
    count: i32,
}

impl Editor {
    pub fn spawn(language: &str) -> Editor {
        Editor::spawn_with(&["--lang", language])
    }

    pub fn spawn_with(arguments: &[&str]) -> Editor {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wasit"));
        command
            .arg("lsp")
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = command.spawn().unwrap();
        let (input, mut output) = (
            server.stdin.take().unwrap(),
            BufReader::new(server.stdout.take().unwrap()),
        );
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_frame(&mut output)).try_for_each(|it| sender.send(it))
        });
        Editor {
            server,
            input,
            messages,
            count: 0,
        }
    }

    pub fn start(language: &str) -> Editor {
        let mut editor = Editor::spawn(language);
        editor.request(
            "initialize",
            json!({ "capabilities": modern_capabilities() }),
        );
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn with(text: &str) -> Editor {
        let mut editor = Editor::start("en");
        editor.open(text);
        editor
    }

    pub fn frame(&mut self, body: &[u8]) {
        write!(self.input, "Content-Length: {}\r\n\r\n", body.len()).unwrap();
        self.input.write_all(body).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.frame(
            json!({ "jsonrpc": "2.0", "method": method, "params": params })
                .to_string()
                .as_bytes(),
        );
    }

    pub fn wait_for(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let next = || {
            self.messages
                .recv_timeout(Duration::from_secs(60))
                .expect("the server is silent")
        };
        std::iter::repeat_with(next).find(is_wanted).unwrap()
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        let request =
            json!({ "jsonrpc": "2.0", "id": self.count, "method": method, "params": params });
        self.frame(request.to_string().as_bytes());
        self.wait_for(|message| message["id"] == self.count)
    }

    /// The result of a request about the open document.
    pub fn ask(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": URI });
        let response = self.request(&format!("textDocument/{method}"), params);
        response
            .get("result")
            .unwrap_or_else(|| panic!("{response}"))
            .clone()
    }

    fn diagnostics(&self) -> Value {
        self.wait_for(|message| message["params"]["version"] == self.count)["params"]["diagnostics"]
            .clone()
    }

    pub fn open(&mut self, text: &str) -> Value {
        self.count += 1;
        let document =
            json!({ "uri": URI, "languageId": "kartu", "version": self.count, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.diagnostics()
    }

    pub fn change(&mut self, change: Value) -> Value {
        self.count += 1;
        let document = json!({ "uri": URI, "version": self.count });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [change] }),
        );
        self.diagnostics()
    }

    pub fn format(&mut self) -> Value {
        self.ask(
            "formatting",
            json!({ "options": { "tabSize": 4, "insertSpaces": true } }),
        )
    }

    pub fn fixes(&mut self, range: Value) -> Value {
        self.ask(
            "codeAction",
            json!({ "range": range, "context": { "diagnostics": [] } }),
        )
    }

    /// What the line with the cursor, `|`, becomes with each completion of one kind.
    fn completions(&mut self, marked: &str, kind: u64) -> Vec<String> {
        self.open(&marked.replace('|', ""));
        let (before, _) = marked.split_once('|').unwrap();
        let typed: Vec<u16> = before.rsplit('\n').next().unwrap().encode_utf16().collect();
        let cursor = position(before.matches('\n').count(), typed.len());
        let list = self.ask("completion", json!({ "position": cursor }));
        let completed = |item: &Value| {
            let edit = &item["textEdit"];
            assert_eq!(edit["range"]["end"], cursor);
            let kept = &typed[..edit["range"]["start"]["character"].as_u64().unwrap() as usize];
            String::from_utf16(kept).unwrap() + edit["newText"].as_str().unwrap()
        };
        list["items"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|item| item["kind"] == kind)
            .map(completed)
            .collect()
    }

    pub fn moves(&mut self, marked: &str) -> Vec<String> {
        self.completions(marked, 12)
    }

    pub fn names(&mut self, marked: &str) -> Vec<String> {
        self.completions(marked, 6)
    }

    pub fn keywords(&mut self, marked: &str) -> Vec<String> {
        self.completions(marked, 14)
    }

    pub fn close_input(self) -> Option<i32> {
        let Editor {
            mut server, input, ..
        } = self;
        drop(input);
        server.wait().unwrap().code()
    }
}

fn read_frame(output: &mut impl std::io::BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        output
            .read_line(&mut header)
            .ok()
            .filter(|&read| read > 0)?;
    }
    let mut body = vec![
        0;
        header
            .strip_prefix("Content-Length: ")
            .unwrap()
            .trim()
            .parse()
            .unwrap()
    ];
    output.read_exact(&mut body).unwrap();
    Some(serde_json::from_slice(&body).unwrap())
}

pub fn position(line: usize, character: usize) -> Value {
    json!({ "line": line, "character": character })
}

pub fn range(start: (usize, usize), end: (usize, usize)) -> Value {
    json!({ "start": position(start.0, start.1), "end": position(end.0, end.1) })
}
