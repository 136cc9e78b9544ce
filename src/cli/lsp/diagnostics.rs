//! The referee's findings, as an editor shows them.

use lsp_types::{DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString};

use super::document::Document;
use crate::referee::{Finding, Severity};
use crate::report::{Diagnostic, Report};

pub(super) fn all(document: &Document) -> Vec<lsp_types::Diagnostic> {
    let reports = document.reports().iter();
    reports.flat_map(|report| report.judgement.findings.iter().map(|finding| one(document, report, finding))).collect()
}

pub(super) fn one(document: &Document, report: &Report, finding: &Finding) -> lsp_types::Diagnostic {
    let found = Diagnostic::new(report, finding, document.session.language);
    let range = |span| document.text.range(&report.record.source, span);
    let related = found.related.iter().map(|(span, role)| DiagnosticRelatedInformation {
        location: Location::new(document.uri.clone(), range(*span)),
        message: role.clone(),
    });
    lsp_types::Diagnostic {
        range: range(found.span),
        severity: Some(match found.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Advice => DiagnosticSeverity::INFORMATION,
        }),
        code: Some(NumberOrString::String(found.code().to_owned())),
        source: Some("wasit".to_owned()),
        message: format!("{}\n{}", found.message, found.help).trim_end().to_owned(),
        related_information: Some(related.collect()),
        ..lsp_types::Diagnostic::default()
    }
}
