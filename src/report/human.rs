//! Diagnostics for a person to read: drawn by miette, or one a line.

use std::fmt::{self, Display};

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};

use super::excerpt::Excerpt;
use super::text::{count, parted, safe, say};
use super::{Diagnostic, Report};
use crate::record::{Keyword, Language, RuleItem};
use crate::referee::{Code, HouseRule, Severity, find_house_rule};

/// More would bury the one that matters. JSON has them all, and the open checks of an advice too.
const RELATED_PLACES: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub is_colored: bool,
    pub width: usize,
}

impl Style {
    /// The same on every machine.
    pub const PLAIN: Style = Style { language: Language::English, is_colored: false, width: 100 };
}

/// All of a record's diagnostics. A house rule is shown once, however often it was played.
pub(crate) fn write_diagnostics(report: &Report, style: Style, out: &mut String) {
    let (language, findings) = (style.language, &report.judgement.findings);
    if let Some(HouseRule(items)) = find_house_rule(&report.record, &report.judgement) {
        let errors = findings.iter().filter(|finding| finding.is_error()).count();
        let first = findings.iter().position(|finding| finding.is_error());
        let is_shown = |&(at, finding): &(usize, &crate::referee::Finding)| {
            Some(at) == first || !(finding.is_error() || finding.rests_on_guess || finding.code() == Code::Skipped)
        };
        for (at, finding) in findings.iter().enumerate().filter(is_shown) {
            let mut diagnostic = Diagnostic::new(report, finding, language);
            if Some(at) == first {
                diagnostic.note_house_rule(&items, errors - 1, language);
            }
            write_diagnostic(report, &diagnostic, style, out);
        }
        return;
    }
    // Beside a real mistake no setting clears everything, but the errors that one setting allows are still one matter.
    let diagnostics = report.diagnostics(language);
    let allowing = |diagnostic: &Diagnostic| diagnostic.allowed_by.filter(|_| diagnostic.severity == Severity::Error);
    let mut shown: Vec<RuleItem> = Vec::new();
    for diagnostic in &diagnostics {
        match allowing(diagnostic) {
            Some(item) if shown.contains(&item) => {}
            Some(item) => {
                shown.push(item);
                let mut first = diagnostic.clone();
                let more = diagnostics.iter().filter(|other| allowing(other) == Some(item)).count() - 1;
                if more > 0 {
                    first.note_house_rule(&[item], more, language);
                }
                write_diagnostic(report, &first, style, out);
            }
            None => write_diagnostic(report, diagnostic, style, out),
        }
    }
}

impl Diagnostic {
    fn note_house_rule(&mut self, items: &[RuleItem], more: usize, language: Language) {
        let line = format!("{} {}", Keyword::Rules.spelling(language), parted(items, " "));
        let others = count(language, more, "more error", "kesalahan lain");
        let note = match more {
            0 => say!(
                language,
                "if this is a house rule, add `{line}` under the `players` line",
                "jika ini aturan meja, tulis `{line}` di bawah baris `pemain`"
            ),
            _ => say!(
                language,
                "this looks like a house rule: `{line}` under the `players` line clears it and {others}",
                "ini tampaknya aturan meja: `{line}` di bawah baris `pemain` menghapus ini dan {others}"
            ),
        };
        let has_own_note = self.allowed_by.is_some() && self.fix.is_none();
        let help = self.help.rsplit_once('\n').filter(|_| has_own_note).map_or(self.help.as_str(), |(help, _)| help);
        self.help = format!("{help}\n{note}");
    }
}

pub(crate) fn write_diagnostic(report: &Report, diagnostic: &Diagnostic, style: Style, out: &mut String) {
    let source = &report.record.source;
    let shown = if diagnostic.code == Code::Unverified { 0 } else { RELATED_PLACES };
    let places: Vec<_> = std::iter::once((diagnostic.span, &diagnostic.label))
        .chain(diagnostic.related.iter().take(shown).map(|(span, label)| (*span, label)))
        .collect();
    let (excerpt, spans) = Excerpt::new(source, &places.iter().map(|place| place.0).collect::<Vec<_>>());
    let label = |(at, (span, (_, text))): (usize, (_, &(_, &String)))| {
        let text = Some(safe(text).into_owned()).filter(|text| !text.is_empty());
        if at == 0 { LabeledSpan::new_primary_with_span(text, span) } else { LabeledSpan::new_with_span(text, span) }
    };
    let mut message = safe(&diagnostic.message).into_owned();
    let mut labels: Vec<LabeledSpan> = spans.into_iter().zip(&places).enumerate().map(label).collect();
    if source.text.trim().is_empty() {
        message = format!("{}:{}:{}: {message}", safe(&source.origin.file), diagnostic.line(), diagnostic.column());
        labels.clear();
    }
    let drawn = Drawn { diagnostic, message, labels, excerpt };
    let theme = if style.is_colored { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let handler =
        GraphicalReportHandler::new_themed(theme).with_width(style.width).with_links(false).with_break_words(false);
    let mut text = String::new();
    let _ = handler.with_word_splitter(textwrap::WordSplitter::NoHyphenation).render_report(&mut text, &drawn);
    // miette has no setting for its one word.
    let text = match (style.language, text.rfind("  help: ")) {
        (Language::Indonesian, Some(at)) => format!("{} saran: {}", &text[..at], &text[at + "  help: ".len()..]),
        _ => text,
    };
    text.lines().for_each(|line| out.extend([line.trim_end(), "\n"]));
    out.push('\n');
}

/// `file:line:column: severity[code]: message`, without the work that help takes.
#[cfg(feature = "cli")]
pub(crate) fn write_short(report: &Report, language: Language, out: &mut String) {
    use std::fmt::Write;

    let source = &report.record.source;
    for finding in &report.judgement.findings {
        let at = source.position(finding.span.start);
        let message = super::wording::Wording { report, finding, language }.words().message;
        let (file, severity, code) = (safe(&source.origin.file), finding.severity, finding.code().name());
        let _ = writeln!(out, "{file}:{}:{}: {severity}[{code}]: {}", at.line, at.column, safe(&message));
    }
}

struct Drawn<'a> {
    diagnostic: &'a Diagnostic,
    message: String,
    labels: Vec<LabeledSpan>,
    excerpt: Excerpt,
}

impl Display for Drawn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl fmt::Debug for Drawn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

impl std::error::Error for Drawn<'_> {}

impl miette::Diagnostic for Drawn<'_> {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.diagnostic.code()))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
            Severity::Advice => miette::Severity::Advice,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(parted(self.diagnostic.help.lines().map(safe), "\n")))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        (!self.labels.is_empty()).then_some(&self.excerpt)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}
