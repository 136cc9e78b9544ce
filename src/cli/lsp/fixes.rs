//! The referee's repairs, as quick fixes.

use lsp_types::{CodeAction, CodeActionKind, CodeActionOrCommand, Range, TextEdit, WorkspaceEdit};

use super::diagnostics;
use super::document::Document;
use crate::record::Language;
use crate::report::say;

/// Those that bear on these lines, so that the cursor need not be on the very word.
pub(super) fn within(document: &Document, asked: Range) -> Vec<CodeActionOrCommand> {
    let is_asked = |range: Range| range.start.line <= asked.end.line && asked.start.line <= range.end.line;
    let mut actions = Vec::new();
    for report in document.reports() {
        let source = &report.record.source;
        for finding in &report.judgement.findings {
            let Some(fix) = &finding.fix else { continue };
            let range = document.text.range(source, fix.span);
            if !is_asked(range) && !is_asked(document.text.range(source, finding.span)) {
                continue;
            }
            let edit = TextEdit::new(range, fix.replacement.clone());
            actions.push(CodeActionOrCommand::CodeAction(CodeAction {
                title: title(source.slice(fix.span).trim(), fix.replacement.trim(), document.session.language),
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostics::one(document, report, finding)]),
                edit: Some(WorkspaceEdit::new([(document.uri.clone(), vec![edit])].into())),
                is_preferred: Some(fix.is_certain),
                ..CodeAction::default()
            }));
        }
    }
    actions
}

fn title(old: &str, new: &str, l: Language) -> String {
    match (old, new) {
        ("", _) => say!(l, "Insert `{new}`", "Sisipkan `{new}`"),
        (_, "") => say!(l, "Remove `{old}`", "Hapus `{old}`"),
        _ => say!(l, "Change `{old}` to `{new}`", "Ganti `{old}` dengan `{new}`"),
    }
}
