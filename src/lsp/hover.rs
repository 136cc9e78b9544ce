//! Hover text: the table and the hands as they are after a line.

use crate::referee::round_at;
use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position, Range};

use super::document::Document;
use crate::report::replay::describe;

pub(super) fn after_line(document: &Document, line: u32) -> Option<Hover> {
    let record = document.record_at(line)?;
    let judgement = document.replay(record);
    let number = u64::from(line) + 1;
    let round = round_at(record, Some(number))?;
    let mut steps = judgement.rounds.get(round)?.steps.iter();
    let step = steps.rfind(|step| record.source.line(step.span) == number)?;
    let value = describe(
        step.scene.state(),
        record.rounds[round].seated(),
        document.setup.language,
    )
    .join("\n");
    let contents = match document.client.shows_markdown {
        true => MarkupContent {
            kind: MarkupKind::Markdown,
            value: fenced(&value),
        },
        false => MarkupContent {
            kind: MarkupKind::PlainText,
            value,
        },
    };
    let range = Range::new(Position::new(line, 0), document.text.line_end(line));
    Some(Hover {
        contents: HoverContents::Markup(contents),
        range: Some(range),
    })
}

/// Wraps text in a Markdown code fence that is longer than any run of backticks in it.
fn fenced(text: &str) -> String {
    let longest = text
        .split(|character| character != '`')
        .map(str::len)
        .max()
        .unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
