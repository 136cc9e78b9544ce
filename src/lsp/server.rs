//! The protocol's life cycle, the open documents, and which function answers which request.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit, Notification as _,
    PublishDiagnostics,
};
use lsp_types::request::{
    CodeActionRequest, Completion, DocumentSymbolRequest, Formatting, HoverRequest, Initialize,
    InlayHintRequest, Request as Method, Shutdown,
};
use lsp_types::{CodeActionKind, DidChangeTextDocumentParams, DidOpenTextDocumentParams};
use serde::Serialize;
use serde::de::Error as _;
use serde_json::{Value, from_value, json};

use super::client::Client;
use super::document::Document;
use super::setup::Setup;
use super::{completion, diagnostics, fixes, formatting, hints, hover, outline, parent};
use crate::record::Language;
use crate::report::text::safe;

type Reply = Result<Value, (ErrorCode, String)>;

#[derive(Clone, Copy, PartialEq)]
enum Lifecycle {
    Starting,
    Serving,
    ShutDown,
}

pub(super) struct Server {
    setup: Setup,
    stage: Lifecycle,
    has_exited: bool,
    client: Client,
    /// The open documents, by URI.
    documents: BTreeMap<String, Document>,
    /// The URIs whose diagnostics are out of date, each with its text's version, or `None` if
    /// closed.
    due: BTreeMap<String, Option<i32>>,
}

impl Server {
    pub fn new(setup: Setup) -> Server {
        let (client, documents, due) = Default::default();
        Server {
            setup,
            stage: Lifecycle::Starting,
            has_exited: false,
            client,
            documents,
            due,
        }
    }

    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    pub fn is_shut_down(&self) -> bool {
        self.stage == Lifecycle::ShutDown
    }

    pub fn handle(&mut self, message: Message) -> Option<Message> {
        match message {
            Message::Request(Request { id, method, params }) => {
                let failure = || {
                    Err((
                        ErrorCode::InternalError,
                        format!("{method} met a bug in wasit"),
                    ))
                };
                return Some(
                    match surviving(|| self.answer(&method, params)).unwrap_or_else(failure) {
                        Ok(result) => Response::new_ok(id, result).into(),
                        Err((code, reason)) => Response::new_err(id, code as i32, reason).into(),
                    },
                );
            }
            Message::Notification(Notification { method, .. }) if method == Exit::METHOD => {
                self.has_exited = true
            }
            Message::Notification(Notification { method, params })
                if self.stage == Lifecycle::Serving =>
            {
                // A notification has no answer, but editors keep a log of standard error.
                if let Err(error) = self.note(&method, params) {
                    let _ = writeln!(
                        io::stderr(),
                        "wasit: {}",
                        safe(&format!("{method} is ignored: {error}"))
                    );
                }
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
        None
    }

    /// The notifications that publish diagnostics for each changed document. A closed one gets an
    /// empty list.
    pub fn due_diagnostics(&mut self) -> Vec<Message> {
        let publish = |(address, version): (String, Option<i32>)| {
            let found = self
                .documents
                .get(&address)
                .and_then(|open| surviving(|| diagnostics::all(open)));
            let mut params = json!({ "uri": address, "diagnostics": found.unwrap_or_default() });
            if let Some(version) = version {
                params["version"] = json!(version);
            }
            Notification::new(PublishDiagnostics::METHOD.to_owned(), params).into()
        };
        std::mem::take(&mut self.due)
            .into_iter()
            .map(publish)
            .collect()
    }

    fn answer(&mut self, method: &str, params: Value) -> Reply {
        match (self.stage, method) {
            (Lifecycle::Starting, Initialize::METHOD) => Ok(self.initialize(&params)),
            (Lifecycle::Starting, _) => Err((
                ErrorCode::ServerNotInitialized,
                "initialize comes first".to_owned(),
            )),
            (Lifecycle::ShutDown, _) => Err((
                ErrorCode::InvalidRequest,
                "the server has shut down".to_owned(),
            )),
            (_, Initialize::METHOD) => Err((
                ErrorCode::InvalidRequest,
                "initialize comes once".to_owned(),
            )),
            (_, Shutdown::METHOD) => {
                self.stage = Lifecycle::ShutDown;
                Ok(Value::Null)
            }
            (_, CodeActionRequest::METHOD) => {
                self.about::<CodeActionRequest, _>(params, fixes::within)
            }
            (_, Completion::METHOD) => self.about::<Completion, _>(params, |open, asked| {
                completion::at(open, asked.text_document_position.position)
            }),
            (_, DocumentSymbolRequest::METHOD) => {
                self.about::<DocumentSymbolRequest, _>(params, |open, _| outline::symbols(open))
            }
            (_, Formatting::METHOD) => {
                self.about::<Formatting, _>(params, |open, _| formatting::edits(open))
            }
            (_, HoverRequest::METHOD) => self.about::<HoverRequest, _>(params, |open, asked| {
                hover::after_line(open, asked.text_document_position_params.position.line)
            }),
            (_, InlayHintRequest::METHOD) => self
                .about::<InlayHintRequest, _>(params, |open, asked| {
                    hints::within(open, asked.range)
                }),
            _ => Err((
                ErrorCode::MethodNotFound,
                format!("wasit does not serve {method}"),
            )),
        }
    }

    fn initialize(&mut self, params: &Value) -> Value {
        self.client = Client::new(&params["capabilities"]);
        if let Some(locale) = params["locale"].as_str()
            && !self.setup.is_language_fixed
        {
            self.setup.language = Language::of_locale(locale);
        }
        if let Some(process) = params["processId"]
            .as_i64()
            .and_then(|id| id.try_into().ok())
        {
            parent::exit_with(process);
        }
        self.stage = Lifecycle::Serving;
        let quick_fixes = json!({ "codeActionKinds": [CodeActionKind::QUICKFIX] });
        json!({
            "serverInfo": { "name": "wasit", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL },
                "codeActionProvider": if self.client.takes_code_actions { quick_fixes } else { json!(false) },
                "completionProvider": { "triggerCharacters": [" "] },
                "documentFormattingProvider": true,
                "documentSymbolProvider": true,
                "hoverProvider": true,
                "inlayHintProvider": true,
            },
        })
    }

    /// Answers a request about one document, with null if it is not open.
    fn about<M: Method, R: Serialize>(
        &self,
        mut params: Value,
        answer: impl FnOnce(&Document, M::Params) -> R,
    ) -> Reply {
        let invalid = |error: serde_json::Error| (ErrorCode::InvalidParams, error.to_string());
        let document = self
            .documents
            .get(&take_address(&mut params).map_err(invalid)?);
        // Drop the diagnostics that the editor sends back: they are not needed, and their URIs may
        // not parse.
        if let Some(quoted) = params.pointer_mut("/context/diagnostics") {
            *quoted = json!([]);
        }
        let params = from_value(params).map_err(invalid)?;
        Ok(json!(document.map(|document| answer(document, params))))
    }

    fn note(&mut self, method: &str, mut params: Value) -> serde_json::Result<()> {
        match method {
            DidOpenTextDocument::METHOD => {
                let address = take_address(&mut params)?;
                let opened = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                let document = Document::new(
                    address.clone(),
                    opened.text,
                    self.setup.clone(),
                    self.client,
                );
                self.documents.insert(address.clone(), document);
                self.due.insert(address, Some(opened.version));
            }
            DidChangeTextDocument::METHOD => {
                let address = take_address(&mut params)?;
                let DidChangeTextDocumentParams {
                    text_document: changed,
                    content_changes,
                } = from_value(params)?;
                if let Some(document) = self.documents.get_mut(&address) {
                    content_changes
                        .into_iter()
                        .for_each(|change| document.apply(change));
                }
                self.due.insert(address, Some(changed.version));
            }
            DidCloseTextDocument::METHOD => {
                let address = take_address(&mut params)?;
                self.documents.remove(&address);
                self.due.insert(address, None);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Takes the document's URI out of `params`, and leaves a placeholder that lsp-types can parse.
fn take_address(params: &mut Value) -> serde_json::Result<String> {
    let address = params
        .pointer_mut("/textDocument/uri")
        .ok_or(serde_json::Error::missing_field("textDocument.uri"))?;
    from_value(std::mem::replace(address, json!("untitled:")))
}

/// Catches a panic, so that a bug fails one request and not the whole server. The panic is still
/// printed.
fn surviving<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
