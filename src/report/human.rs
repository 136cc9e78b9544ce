//! Diagnostics for a person to read: drawn by miette, or one a line.

use miette::{GraphicalReportHandler, GraphicalTheme};

use super::text::{count, parted, safe, say};
use super::{Diagnosis, Diagnostic, Report};
use crate::game::RuleItem;
use crate::record::{Keyword, Language};
use crate::referee::{Code, HouseRule, Severity, find_house_rule};

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub language: Language,
    pub is_colored: bool,
    pub width: usize,
    /// Advice that is usually one quiet line is drawn like any other diagnostic.
    pub draws_everything: bool,
}

impl Style {
    /// A fixed style, which gives the same output on every machine.
    pub const PLAIN: Style = Style {
        language: Language::English,
        is_colored: false,
        width: 100,
        draws_everything: false,
    };
}

/// Writes a record's diagnostics. Errors that one house rule explains are shown once, not each
/// time.
pub(crate) fn write_diagnostics(report: &Report, style: Style, out: &mut String) {
    let language = style.language;
    let findings = &report.judgement.findings;
    if let Some(HouseRule(items)) = find_house_rule(&report.record, &report.judgement) {
        let errors = findings.iter().filter(|finding| finding.is_error()).count();
        let first = findings.iter().position(|finding| finding.is_error());
        let is_shown = |&(at, finding): &(usize, &crate::referee::Finding)| {
            Some(at) == first
                || !(finding.is_error()
                    || finding.rests_on.is_some()
                    || finding.code() == Code::Skipped)
        };
        for (at, finding) in findings.iter().enumerate().filter(is_shown) {
            let mut diagnostic = Diagnosis::new(report, finding, language);
            if Some(at) == first {
                diagnostic.note_house_rule(&items, errors - 1, report, language);
            }
            write_diagnostic(report, &diagnostic, style, out);
        }
        return;
    }
    // No house rule clears every error, but errors that the same setting allows are still grouped.
    let diagnostics = findings
        .iter()
        .map(|finding| Diagnosis::new(report, finding, language))
        .collect::<Vec<_>>();
    let allowing = |diagnostic: &Diagnosis| {
        if diagnostic.severity == Severity::Error {
            diagnostic.allowed_by
        } else {
            None
        }
    };
    let mut shown: Vec<RuleItem> = Vec::new();
    for diagnostic in &diagnostics {
        match allowing(diagnostic) {
            Some(item) if shown.contains(&item) => {}
            Some(item) => {
                shown.push(item);
                let mut first = diagnostic.clone();
                let more = diagnostics
                    .iter()
                    .filter(|other| allowing(other) == Some(item))
                    .count()
                    - 1;
                if more > 0 {
                    first.note_house_rule(&[item], more, report, language);
                }
                write_diagnostic(report, &first, style, out);
            }
            None => write_diagnostic(report, diagnostic, style, out),
        }
    }
}

impl Diagnosis {
    pub(crate) fn note_house_rule(
        &mut self,
        items: &[RuleItem],
        more: usize,
        report: &Report,
        language: Language,
    ) {
        let line = format!(
            "{} {}",
            Keyword::Rules.spelling(language),
            parted(items, " ")
        );
        let others = count(language, more, "more error", "kesalahan lain");
        // A later `rules` line wins, so the new one goes below any that the record has.
        let above = match report.record.header_line(Keyword::Rules) {
            Some(_) => Keyword::Rules.spelling(language),
            None => Keyword::Players.spelling(language),
        };
        let note = match more {
            _ if report.record.source.layout.is_an_evening() => say!(
                language,
                "if this is a house rule, give `--rules \"{}\"`",
                "jika ini aturan meja, pakai `--rules \"{}\"`",
                parted(items, " ")
            ),
            0 => say!(
                language,
                "if this is a house rule, add `{line}` under the `{above}` line",
                "jika ini aturan meja, tulis `{line}` di bawah baris `{above}`"
            ),
            _ => say!(
                language,
                "this looks like a house rule: `{line}` under the `{above}` line clears it and {others}",
                "ini tampaknya aturan meja: `{line}` di bawah baris `{above}` menghapus ini dan {others}"
            ),
        };
        let help = match self.help.rsplit_once('\n') {
            Some((before_the_note, _)) if self.allowed_by.is_some() => before_the_note,
            _ => &self.help,
        };
        self.help = format!("{help}\n{note}");
    }
}

pub(crate) fn write_diagnostic(
    report: &Report,
    diagnosis: &Diagnosis,
    style: Style,
    out: &mut String,
) {
    if diagnosis.is_routine && !style.draws_everything {
        let source = &report.record.source;
        let file = safe(&source.origin.file);
        let line = source.line(diagnosis.span);
        return out.push_str(&format!("{file}:{line}: {}\n\n", diagnosis.message));
    }
    draw(
        &Diagnostic::new(diagnosis.clone(), &report.record.source),
        style,
        out,
    );
}

pub(super) fn draw(drawn: &dyn miette::Diagnostic, style: Style, out: &mut String) {
    let theme = if style.is_colored {
        GraphicalTheme::unicode()
    } else {
        GraphicalTheme::unicode_nocolor()
    };
    let handler = GraphicalReportHandler::new_themed(theme)
        .with_width(style.width)
        .with_links(false)
        .with_break_words(false);
    let mut text = String::new();
    let _ = handler
        .with_word_splitter(textwrap::WordSplitter::NoHyphenation)
        .render_report(&mut text, drawn);
    // miette cannot translate its `help:` label, so replace it here.
    let text = match (style.language, text.rfind("  help: ")) {
        (Language::Indonesian, Some(at)) => {
            format!("{} saran: {}", &text[..at], &text[at + "  help: ".len()..])
        }
        _ => text,
    };
    text.lines()
        .for_each(|line| out.extend([line.trim_end(), "\n"]));
    out.push('\n');
}

/// Formats `file:line:column: severity[code]: message`, without the related places or a suggested
/// move.
#[cfg(feature = "app")]
pub(crate) fn short_line(
    report: &Report,
    finding: &crate::referee::Finding,
    language: Language,
) -> String {
    let source = &report.record.source;
    let at = source.location(finding.span.start);
    let message = super::wording::message(report, finding, language);
    format!(
        "{}:{}:{}: {}[{}]: {}",
        safe(&source.origin.file),
        at.line,
        at.column,
        finding.severity,
        finding.code().name(),
        safe(&super::wording::with_its_cell(
            message, report, finding, language
        ))
    )
}

/// A short line for each of a record's diagnostics.
#[cfg(feature = "cli")]
pub(crate) fn write_short(report: &Report, language: Language, out: &mut String) {
    for finding in &report.judgement.findings {
        out.extend([&short_line(report, finding, language), "\n"]);
    }
}
