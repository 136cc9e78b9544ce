//! The few lines that one diagnostic shows, made safe and short for miette.

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::text::safe;
use crate::record::{Source, Span};
use crate::sorting::OrderBy;

/// The longest line, in bytes, that is shown whole. A longer one is shown only around its labels.
const WHOLE_LINE: usize = 160;
const AROUND_LABEL: usize = 36;

#[derive(Clone, Debug)]
struct ShownLine {
    /// The line's number in the file, from 0.
    number: usize,
    start: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Excerpt {
    name: String,
    text: String,
    lines: Vec<ShownLine>,
    /// The column of the first label, from 0, in characters of the line as it was typed.
    column: usize,
}

impl Excerpt {
    /// The excerpt, and where each span lies in it. The first span is the diagnostic's own.
    pub fn new(source: &Source, spans: &[Span]) -> (Excerpt, Vec<SourceSpan>) {
        let mut lines: Vec<Span> = Vec::new();
        for line in spans.iter().map(|&span| source.line_around(span)) {
            let before = line
                .start
                .checked_sub(1)
                .map(|start| source.line_around(Span { start, ..line }));
            let after = Some(source.line_around(Span {
                start: line.end,
                ..line
            }))
            .filter(|after| after.start < after.end && after.start == line.end);
            lines.extend([before, Some(line), after].into_iter().flatten());
        }
        lines.sort();
        lines.dedup();
        let column = source.location(spans[0].start).column as usize - 1;
        let mut excerpt = Excerpt {
            name: safe(&source.origin.file).into_owned(),
            text: String::new(),
            lines: Vec::new(),
            column,
        };
        let mut placed = vec![(0, 0); spans.len()];
        for line in lines {
            excerpt.lines.push(ShownLine {
                number: source.line(line) as usize - 1,
                start: excerpt.text.len(),
            });
            excerpt.push_line(source, line, spans, &mut placed);
        }
        (
            excerpt,
            placed
                .into_iter()
                .map(|(start, end)| (start..end.max(start)).into())
                .collect(),
        )
    }

    fn push_line(
        &mut self,
        source: &Source,
        line: Span,
        spans: &[Span],
        placed: &mut [(usize, usize)],
    ) {
        let typed = source.slice(line).trim_end_matches(['\n', '\r']);
        let start = line.start as usize;
        let is_here = |span: &Span| source.line_around(*span) == line;
        let on_line = |span: &Span| {
            (span.start as usize - start).min(typed.len())
                ..(span.end as usize).saturating_sub(start).min(typed.len())
        };
        let labels: Vec<_> = spans
            .iter()
            .enumerate()
            .filter(|(_, span)| is_here(span))
            .map(|(at, span)| (at, on_line(span)))
            .collect();
        let around = |label: &std::ops::Range<usize>| {
            label.start.saturating_sub(AROUND_LABEL)
                ..label.end.min(label.start + WHOLE_LINE) + AROUND_LABEL
        };
        let mut windows: Vec<_> = labels.iter().map(|(_, label)| around(label)).collect();
        if typed.len() <= WHOLE_LINE || windows.is_empty() {
            windows.push(0..WHOLE_LINE);
        }
        windows.order_by(|window| window.start);
        let mut done = 0;
        for window in windows {
            let from = typed.floor_char_boundary(window.start).max(done);
            let to = typed.ceil_char_boundary(window.end).max(done);
            self.text.push_str(if from > done { "…" } else { "" });
            for (at, character) in typed[from..to]
                .char_indices()
                .map(|(at, it)| (from + at, Some(it)))
                .chain([(to, None)])
            {
                for (label, range) in &labels {
                    if at == range.start {
                        placed[*label].0 = self.text.len();
                    }
                    if (range.start..=range.end).contains(&at) {
                        placed[*label].1 = self.text.len();
                    }
                }
                match character {
                    Some('\t') => self.text.push(' '),
                    Some(character) => self
                        .text
                        .push_str(&safe(character.encode_utf8(&mut [0; 4]))),
                    None => {}
                }
            }
            done = to;
        }
        self.text
            .push_str(if done < typed.len() { "…\n" } else { "\n" });
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let line_of = |offset: usize| {
            self.lines
                .partition_point(|line| line.start <= offset)
                .saturating_sub(1)
        };
        let first = line_of(span.offset()).saturating_sub(before);
        let last = (line_of(span.offset() + span.len()) + after).min(self.lines.len() - 1);
        let follows = |at: usize| self.lines[at].number + 1 == self.lines[at + 1].number;
        // The excerpt skips lines, so drop the last context line if it does not follow in the file.
        let last = if last > first && !follows(last - 1) {
            last - 1
        } else {
            last
        };
        let range = self.lines[first].start
            ..self
                .lines
                .get(last + 1)
                .map_or(self.text.len(), |next| next.start);
        let data = &self.text.as_bytes()[range.clone()];
        let column = if before == 0 { self.column } else { 0 };
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            data,
            range.into(),
            self.lines[first].number,
            column,
            last + 1 - first,
        )))
    }
}
