//! The protocol's life cycle, the open documents, and which function answers which request.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit, Notification as _, PublishDiagnostics,
};
use lsp_types::request::{
    CodeActionRequest, Completion, DocumentSymbolRequest, Formatting, HoverRequest, Initialize, InlayHintRequest,
    Request as Method, Shutdown,
};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, PublishDiagnosticsParams,
};
use serde_json::{Value, from_value, json};

use super::document::Document;
use super::{completion, diagnostics, fixes, formatting, hints, hover, outline};
use crate::cli::session::{Session, tell};

type Answer = Result<Value, (ErrorCode, String)>;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Serving,
    ShutDown,
}

pub(super) struct Server {
    session: Session,
    stage: Stage,
    has_exited: bool,
    shows_markdown: bool,
    /// By address.
    documents: BTreeMap<String, Document>,
    /// For each address whose diagnostics are out of date, the message to fill them into.
    due: BTreeMap<String, PublishDiagnosticsParams>,
}

impl Server {
    pub fn new(session: Session) -> Server {
        let (documents, due) = Default::default();
        Server { session, stage: Stage::Starting, has_exited: false, shows_markdown: false, documents, due }
    }

    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    pub fn is_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    pub fn handle(&mut self, message: Message) -> Option<Message> {
        match message {
            Message::Request(Request { id, method, params }) => {
                let failure = || Err((ErrorCode::InternalError, format!("{method} met a bug in wasit")));
                return Some(match surviving(|| self.answer(&method, params)).unwrap_or_else(failure) {
                    Ok(result) => Response::new_ok(id, result).into(),
                    Err((code, reason)) => Response::new_err(id, code as i32, reason).into(),
                });
            }
            Message::Notification(Notification { method, .. }) if method == Exit::METHOD => self.has_exited = true,
            Message::Notification(Notification { method, params }) if self.stage == Stage::Serving => {
                // A notification has no answer, but editors keep a log of standard error.
                if let Err(error) = self.note(&method, params) {
                    tell(&format!("wasit: {method} is ignored: {error}\n"));
                }
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
        None
    }

    /// The diagnostics of every document that has changed; none for one that has been closed.
    pub fn due_diagnostics(&mut self) -> Vec<Message> {
        let publish = |(address, mut params): (String, PublishDiagnosticsParams)| {
            let found = self.documents.get(&address).and_then(|open| surviving(|| diagnostics::all(open)));
            params.diagnostics = found.unwrap_or_default();
            Notification::new(PublishDiagnostics::METHOD.to_owned(), params).into()
        };
        std::mem::take(&mut self.due).into_iter().map(publish).collect()
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        match (self.stage, method) {
            (Stage::Starting, Initialize::METHOD) => Ok(self.initialize(&params)),
            (Stage::Starting, _) => Err((ErrorCode::ServerNotInitialized, "initialize comes first".to_owned())),
            (Stage::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has shut down".to_owned())),
            (_, Initialize::METHOD) => Err((ErrorCode::InvalidRequest, "initialize comes once".to_owned())),
            (_, Shutdown::METHOD) => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (_, CodeActionRequest::METHOD) => {
                self.about::<CodeActionRequest>(params, |open, asked| Some(fixes::within(open, asked.range)))
            }
            (_, Completion::METHOD) => self.about::<Completion>(params, |open, asked| {
                Some(completion::at(open, asked.text_document_position.position).into())
            }),
            (_, DocumentSymbolRequest::METHOD) => {
                self.about::<DocumentSymbolRequest>(params, |open, _| Some(outline::symbols(open).into()))
            }
            (_, Formatting::METHOD) => self.about::<Formatting>(params, |open, _| Some(formatting::edits(open))),
            (_, HoverRequest::METHOD) => self.about::<HoverRequest>(params, |open, asked| {
                hover::after_line(open, asked.text_document_position_params.position.line, self.shows_markdown)
            }),
            (_, InlayHintRequest::METHOD) => {
                self.about::<InlayHintRequest>(params, |open, asked| Some(hints::within(open, asked.range)))
            }
            _ => Err((ErrorCode::MethodNotFound, format!("wasit does not serve {method}"))),
        }
    }

    /// Reads only what it needs, so that no capability of a newer editor can fail to parse.
    fn initialize(&mut self, params: &Value) -> Value {
        let formats = params["capabilities"]["textDocument"]["hover"]["contentFormat"].as_array();
        self.shows_markdown = formats.is_some_and(|formats| formats.contains(&json!("markdown")));
        self.stage = Stage::Serving;
        json!({
            "serverInfo": { "name": "wasit", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "textDocumentSync": { "openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL },
                "codeActionProvider": { "codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX] },
                "completionProvider": { "triggerCharacters": [" "] },
                "documentFormattingProvider": true,
                "documentSymbolProvider": true,
                "hoverProvider": true,
                "inlayHintProvider": true,
            },
        })
    }

    /// Answers a request about one document, with null if it is not open.
    fn about<M: Method>(&self, params: Value, answer: impl FnOnce(&Document, M::Params) -> M::Result) -> Answer {
        let document = params["textDocument"]["uri"].as_str().and_then(|address| self.documents.get(address));
        let params = from_value(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        Ok(json!(document.map(|document| answer(document, params))))
    }

    fn note(&mut self, method: &str, params: Value) -> serde_json::Result<()> {
        let (uri, version) = match method {
            DidOpenTextDocument::METHOD => {
                let opened = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                let document = Document::new(opened.uri.clone(), opened.text, self.session.clone());
                self.documents.insert(opened.uri.to_string(), document);
                (opened.uri, Some(opened.version))
            }
            DidChangeTextDocument::METHOD => {
                let DidChangeTextDocumentParams { text_document: changed, content_changes } = from_value(params)?;
                if let Some(document) = self.documents.get_mut(changed.uri.as_str()) {
                    content_changes.into_iter().for_each(|change| document.apply(change));
                }
                (changed.uri, Some(changed.version))
            }
            DidCloseTextDocument::METHOD => {
                let closed = from_value::<DidCloseTextDocumentParams>(params)?.text_document;
                self.documents.remove(closed.uri.as_str());
                (closed.uri, None)
            }
            _ => return Ok(()),
        };
        self.due.insert(uri.to_string(), PublishDiagnosticsParams::new(uri, Vec::new(), version));
        Ok(())
    }
}

/// A bug that one document meets costs one answer, not the session. The panic is still printed.
fn surviving<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
