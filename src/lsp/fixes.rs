//! The referee's repairs, as quick fixes.

use lsp_types::{CodeActionKind, CodeActionParams, Range, TextEdit};
use serde_json::{Value, json};

use super::diagnostics;
use super::document::Document;
use crate::record::Language;
use crate::report::say;

/// The quick fixes on the requested lines. Whole lines count, so the cursor need not be on the
/// word.
pub(super) fn within(document: &Document, params: CodeActionParams) -> Vec<Value> {
    let covers_fixes =
        |kind: &CodeActionKind| [CodeActionKind::EMPTY, CodeActionKind::QUICKFIX].contains(kind);
    if !document.client.takes_code_actions
        || params
            .context
            .only
            .is_some_and(|only| !only.iter().any(covers_fixes))
    {
        return Vec::new();
    }
    let asked = params.range;
    let is_asked =
        |range: Range| range.start.line <= asked.end.line && asked.start.line <= range.end.line;
    let mut actions = Vec::new();
    for report in document.reports() {
        let source = &report.record.source;
        for finding in &report.judgement.findings {
            let Some(fix) = &finding.fix else { continue };
            let range = document.text.range(source, fix.span);
            if !is_asked(range) && !is_asked(document.text.range(source, finding.span)) {
                continue;
            }
            let mut action = json!({
                "title": title(source.slice(fix.span).trim(), fix.replacement.trim(), document.setup.language),
                "kind": CodeActionKind::QUICKFIX,
                "diagnostics": [diagnostics::one(document, report, finding)],
                "edit": { "changes": { &document.uri: [TextEdit::new(range, fix.replacement.clone())] } },
            });
            if document.client.takes_preferred_actions {
                action["isPreferred"] = json!(fix.is_certain && finding.rests_on.is_none());
            }
            actions.push(action);
        }
    }
    actions
}

fn title(old: &str, new: &str, l: Language) -> String {
    match (old, new) {
        ("", _) => say!(l, "Insert `{new}`", "Sisipkan `{new}`"),
        (_, "") => say!(l, "Remove `{old}`", "Hapus `{old}`"),
        _ => say!(
            l,
            "Change `{old}` to `{new}`",
            "Ganti `{old}` dengan `{new}`"
        ),
    }
}
