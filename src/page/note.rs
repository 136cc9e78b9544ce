//! A diagnostic in both languages, with the lines that it points at as they were typed.

use serde::Serialize;

use super::words::{Worded, plain};
use crate::record::{Language, Source, Span};
use crate::referee::{Finding, Severity};
use crate::report::{Diagnosis, Report};

/// Bytes quoted of a place and on each side of it. A JSON record may be all one line.
const QUOTED: usize = 100;

#[derive(Serialize)]
pub(crate) struct Note {
    code: &'static str,
    severity: Severity,
    message: Worded,
    help: Vec<Worded>,
    /// Its own place, then the others that bear on it.
    quotes: Vec<Quote>,
}

#[derive(Serialize)]
struct Quote {
    line: u64,
    before: String,
    marked: String,
    after: String,
    label: Worded,
}

impl Note {
    pub fn new(report: &Report, finding: &Finding) -> Note {
        let source = &report.record.source;
        let [en, id] =
            [Language::English, Language::Indonesian].map(|it| Diagnosis::new(report, finding, it));
        let own = Quote::new(source, en.span, Worded::new(&en.label, &id.label));
        let related = en.related.iter().zip(&id.related);
        let related =
            related.map(|((span, en), (_, id))| Quote::new(source, *span, Worded::new(en, id)));
        Note {
            code: en.code.name(),
            severity: en.severity,
            message: Worded::new(&en.message, &id.message),
            help: en
                .help
                .lines()
                .zip(id.help.lines())
                .map(|(en, id)| Worded::new(en, id))
                .collect(),
            quotes: std::iter::once(own).chain(related).collect(),
        }
    }
}

impl Quote {
    fn new(source: &Source, span: Span, label: Worded) -> Quote {
        let line = source.line_around(span);
        let text = source.slice(line).trim_end();
        let within =
            |offset: u32| text.floor_char_boundary(offset.saturating_sub(line.start) as usize);
        let start = within(span.start);
        let end = within(span.end).clamp(start, text.floor_char_boundary(start + QUOTED));
        let (from, to) = (
            text.ceil_char_boundary(start.saturating_sub(QUOTED)),
            text.floor_char_boundary(end + QUOTED),
        );
        let cut = |is_cut| if is_cut { "…" } else { "" };
        Quote {
            line: source.line(span),
            before: format!("{}{}", cut(from > 0), plain(text[from..start].trim_start())),
            marked: plain(&text[start..end]),
            after: format!("{}{}", plain(&text[end..to]), cut(to < text.len())),
            label,
        }
    }
}
