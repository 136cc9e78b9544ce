//! A diagnostic as the library hands it out, and as miette draws it.

use std::fmt::{self, Display};
use std::ops::Range;

use miette::{LabeledSpan, SourceCode};

use super::Diagnosis;
use super::excerpt::Excerpt;
use super::text::{parted, safe};
use crate::record::{Location, Source, Span};
use crate::referee::{Code, Severity};

/// The most related places that are drawn, since more would bury the main one. JSON lists them all.
const RELATED_PLACES_DRAWN: usize = 4;

/// One error, warning or piece of advice.
///
/// It is a [`miette::Diagnostic`] that holds the lines which it points at, so miette can draw it by
/// itself.
///
/// ```
/// use wasit::Language;
///
/// let report = &wasit::check("game casino\nplayers Ani, Budi\nposition\nAni: hodls 7S\n")[0];
/// let error = &report.diagnostics(Language::English)[0];
/// assert_eq!((error.span().start.column, error.span().end.column), (6, 11));
/// assert_eq!(error.fix().map(|fix| fix.replacement.as_str()), Some("holds"));
/// ```
#[derive(Clone, Debug)]
pub struct Diagnostic {
    diagnosis: Diagnosis,
    span: Range<Location>,
    related: Vec<Related>,
    fix: Option<Suggestion>,
    /// The message as it is drawn.
    heading: String,
    labels: Vec<LabeledSpan>,
    excerpt: Excerpt,
}

/// Another place that bears on a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Related {
    /// Where it is.
    pub span: Range<Location>,
    /// Why it matters.
    pub message: String,
}

/// An edit that would mend a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The text to replace.
    pub span: Range<Location>,
    /// What to write there. In a JSON record it has its quotes.
    pub replacement: String,
    /// Nothing else could have been meant.
    pub is_certain: bool,
}

impl Diagnostic {
    pub(crate) fn new(diagnosis: Diagnosis, source: &Source) -> Diagnostic {
        let drawn = if diagnosis.code == Code::Unverified {
            0
        } else {
            RELATED_PLACES_DRAWN
        };
        let related = diagnosis
            .related
            .iter()
            .take(drawn)
            .map(|(span, label)| (*span, label));
        let (places, texts): (Vec<Span>, Vec<&String>) =
            std::iter::once((diagnosis.span, &diagnosis.label))
                .chain(related)
                .unzip();
        let (excerpt, spans) = Excerpt::new(source, &places);
        let label = |(at, (span, text)): (usize, (_, &String))| {
            let text = Some(safe(text).into_owned()).filter(|text| !text.is_empty());
            if at == 0 {
                LabeledSpan::new_primary_with_span(text, span)
            } else {
                LabeledSpan::new_with_span(text, span)
            }
        };
        let span = source.extent(diagnosis.span);
        let (heading, labels) = if source.text.trim().is_empty() {
            let Location { line, column } = span.start;
            (
                format!(
                    "{}:{line}:{column}: {}",
                    source.origin.file, diagnosis.message
                ),
                Vec::new(),
            )
        } else {
            (
                diagnosis.message.clone(),
                spans
                    .into_iter()
                    .zip(texts)
                    .enumerate()
                    .map(label)
                    .collect(),
            )
        };
        let related = |(span, message): &(Span, String)| Related {
            span: source.extent(*span),
            message: message.clone(),
        };
        Diagnostic {
            span,
            related: diagnosis.related.iter().map(related).collect(),
            fix: diagnosis.suggestion(source),
            heading: safe(&heading).into_owned(),
            labels,
            excerpt,
            diagnosis,
        }
    }

    /// Such as `casino::taker_spent`.
    pub fn code(&self) -> &'static str {
        self.diagnosis.code.name()
    }

    /// Whether it is an error, a warning or advice.
    pub fn severity(&self) -> Severity {
        self.diagnosis.severity
    }

    /// What is wrong, in one sentence.
    pub fn message(&self) -> &str {
        &self.diagnosis.message
    }

    /// The rule in plain words, and how to fix the mistake.
    pub fn help(&self) -> &str {
        &self.diagnosis.help
    }

    /// The clause of the rules that it is about, such as `C10`.
    pub fn rule(&self) -> Option<&'static str> {
        self.diagnosis.code.clause()
    }

    /// The line of its place, from 1.
    pub fn line(&self) -> u64 {
        self.span.start.line
    }

    /// The column of its place, from 1, in characters.
    pub fn column(&self) -> u64 {
        self.span.start.column
    }

    /// Its place in the file.
    pub fn span(&self) -> Range<Location> {
        self.span.clone()
    }

    /// The other places that bear on it.
    pub fn related(&self) -> &[Related] {
        &self.related
    }

    /// An edit that would mend it.
    pub fn fix(&self) -> Option<&Suggestion> {
        self.fix.as_ref()
    }
}

impl Diagnosis {
    pub(crate) fn suggestion(&self, source: &Source) -> Option<Suggestion> {
        let fix = self.fix.as_ref()?;
        let is_a_json_string = source.is_json() && source.slice(fix.span).starts_with('"');
        let replacement = if is_a_json_string {
            crate::json::to_string(&fix.replacement)
        } else {
            fix.replacement.clone()
        };
        Some(Suggestion {
            span: source.extent(fix.span),
            replacement,
            is_certain: fix.is_certain,
        })
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading)
    }
}

impl std::error::Error for Diagnostic {}

impl miette::Diagnostic for Diagnostic {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.diagnosis.code.name()))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(for_miette(self.diagnosis.severity))
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(parted(
            self.diagnosis.help.lines().map(safe),
            "\n",
        )))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        (!self.labels.is_empty()).then_some(&self.excerpt)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.labels.iter().cloned()))
    }
}

pub(super) fn for_miette(severity: Severity) -> miette::Severity {
    match severity {
        Severity::Error => miette::Severity::Error,
        Severity::Warning => miette::Severity::Warning,
        Severity::Advice => miette::Severity::Advice,
    }
}
