//! How the page numbers and quotes a location in a record. Text is quoted by the line, as typed.
//! JSON may be all one line, so its entries are numbered instead, and quoted as Kartu.

use serde::Serialize;

use super::words::{Worded, plain};
use crate::record::{Language, Source, Span};
use crate::report::{Report, replay};

/// The most bytes quoted from a span, and from the context on each side of it.
const QUOTED: usize = 100;

pub(crate) struct Places<'a> {
    source: &'a Source,
    /// For a JSON record, the span and the Kartu text of each entry in its rounds. Otherwise empty.
    entries: Vec<(Span, Worded)>,
}

#[derive(Serialize)]
pub(super) struct Quote {
    /// The line or entry number. `None` for a location in JSON that is outside every entry.
    line: Option<u64>,
    before: String,
    marked: Worded,
    after: String,
    label: Worded,
}

impl Places<'_> {
    pub fn new(report: &Report) -> Places<'_> {
        let source = &report.record.source;
        let mut entries = Vec::new();
        if source.is_json() {
            let [en, id] = Language::ALL.map(|language| replay::lines(report, language));
            let both = en.iter().zip(&id);
            entries.extend(both.map(|(en, id)| (en.span, Worded::new(&en.text, &id.text))));
        }
        Places { source, entries }
    }

    /// The key in `PHRASES` that words a number: "line 3", or "entry 3" for JSON.
    pub fn unit(&self) -> &'static str {
        if self.source.is_json() {
            "entry"
        } else {
            "line"
        }
    }

    pub fn number(&self, span: Span) -> u64 {
        if self.source.is_json() {
            self.entries_begun(span) as u64
        } else {
            self.source.line(span)
        }
    }

    fn entries_begun(&self, span: Span) -> usize {
        self.entries
            .partition_point(|(entry, _)| entry.start <= span.start)
    }

    pub(super) fn quote(&self, span: Span, label: Worded) -> Quote {
        if !self.source.is_json() {
            return self.quote_within(self.source.line_around(span), span, label);
        }
        let last_begun = self.entries[..self.entries_begun(span)].last();
        match last_begun.filter(|(entry, _)| span.start <= entry.end) {
            Some((_, text)) => Quote {
                line: Some(self.number(span)),
                before: String::new(),
                marked: text.clone(),
                after: String::new(),
                label,
            },
            None => Quote {
                line: None,
                ..self.quote_within(span, span, label)
            },
        }
    }

    fn quote_within(&self, line: Span, span: Span, label: Worded) -> Quote {
        let text = self.source.slice(line).trim_end();
        let within =
            |offset: u32| text.floor_char_boundary(offset.saturating_sub(line.start) as usize);
        let start = within(span.start);
        let end = within(span.end).clamp(start, text.floor_char_boundary(start + QUOTED));
        let from = text.ceil_char_boundary(start.saturating_sub(QUOTED));
        let to = text.floor_char_boundary(end + QUOTED);
        let cut = |is_cut| if is_cut { "…" } else { "" };
        Quote {
            line: Some(self.source.line(span)),
            before: format!("{}{}", cut(from > 0), plain(text[from..start].trim_start())),
            marked: Worded::Same(plain(&text[start..end])),
            after: format!("{}{}", plain(&text[end..to]), cut(to < text.len())),
            label,
        }
    }
}
