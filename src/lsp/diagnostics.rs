//! The referee's findings, as an editor shows them.

use lsp_types::DiagnosticSeverity;
use serde_json::{Value, json};

use super::document::Document;
use crate::referee::{Finding, Severity};
use crate::report::{Diagnosis, Report};

pub(super) fn all(document: &Document) -> Vec<Value> {
    let reports = document.reports().iter();
    reports
        .flat_map(|report| {
            report
                .judgement
                .findings
                .iter()
                .map(|finding| one(document, report, finding))
        })
        .collect()
}

pub(super) fn one(document: &Document, report: &Report, finding: &Finding) -> Value {
    let found = Diagnosis::new(report, finding, document.setup.language);
    let range = |span| document.text.range(&report.record.source, span);
    let mut diagnostic = json!({
        "range": range(found.span),
        "severity": match found.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Advice => DiagnosticSeverity::INFORMATION,
        },
        "code": found.code.name(),
        "source": "wasit",
        "message": format!("{}\n{}", found.message, found.help).trim_end(),
    });
    if document.client.shows_related_places {
        let related = found.related.iter();
        diagnostic["relatedInformation"] = related
            .map(|(span, role)| json!({ "location": document.location(range(*span)), "message": role }))
            .collect();
    }
    diagnostic
}
