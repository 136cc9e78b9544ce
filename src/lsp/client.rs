//! The capabilities that the editor has declared.

use lsp_types::{MarkupKind, SymbolKind};
use serde_json::{Value, json};

/// The editor's capabilities. By default it gets only what the first version of the protocol had.
#[derive(Clone, Copy, Default)]
pub(super) struct Client {
    pub shows_related_places: bool,
    pub takes_code_actions: bool,
    pub takes_preferred_actions: bool,
    pub nests_symbols: bool,
    pub shows_markdown: bool,
    knows_event_symbols: bool,
}

impl Client {
    /// Reads only what it needs, so that no capability of a newer editor can fail to parse.
    pub fn new(capabilities: &Value) -> Client {
        let about = &capabilities["textDocument"];
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let formats = [json!(MarkupKind::Markdown), json!(MarkupKind::PlainText)];
        let first_choice = list(&about["hover"]["contentFormat"])
            .into_iter()
            .find(|it| formats.contains(it));
        Client {
            shows_related_places: about["publishDiagnostics"]["relatedInformation"] == true,
            takes_code_actions: about["codeAction"]["codeActionLiteralSupport"].is_object(),
            takes_preferred_actions: about["codeAction"]["isPreferredSupport"] == true,
            nests_symbols: about["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            shows_markdown: first_choice == Some(json!(MarkupKind::Markdown)),
            knows_event_symbols: about["documentSymbol"]["symbolKind"]["valueSet"].is_array(),
        }
    }

    /// The symbol kind for a round. An editor that lists its symbol kinds must cope with unknown
    /// ones. Other editors know only the first 18, which do not include `EVENT`.
    pub fn round_symbol(&self) -> SymbolKind {
        if self.knows_event_symbols {
            SymbolKind::EVENT
        } else {
            SymbolKind::FUNCTION
        }
    }
}
