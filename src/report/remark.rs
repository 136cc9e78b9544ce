//! A remark on a line that is no fault of the record, drawn as a diagnostic is.

use miette::{LabeledSpan, MietteDiagnostic};

use super::excerpt::Excerpt;
use super::human::{Style, draw};
use super::text::{parted, safe};
use crate::record::{Source, Span};
use crate::referee::Severity;

pub(crate) struct Remark {
    /// It stands where a diagnostic has its code.
    pub title: String,
    pub severity: Severity,
    pub message: String,
    pub span: Span,
    pub label: Option<String>,
    pub help: Vec<String>,
}

impl Remark {
    pub fn write(&self, source: &Source, style: Style, out: &mut String) {
        let (excerpt, spans) = Excerpt::new(source, &[self.span]);
        let mut drawn = MietteDiagnostic::new(safe(&self.message))
            .with_code(&self.title)
            .with_severity(super::diagnostic::for_miette(self.severity))
            .with_label(LabeledSpan::new_primary_with_span(
                self.label.clone(),
                spans[0],
            ));
        if !self.help.is_empty() {
            drawn = drawn.with_help(parted(self.help.iter().map(|it| safe(it)), "\n"));
        }
        draw(
            miette::Report::new(drawn)
                .with_source_code(excerpt)
                .as_ref(),
            style,
            out,
        );
    }
}
