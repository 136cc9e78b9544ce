//! Inlay hints: each finished round's points, shown after its opening line.

use lsp_types::{InlayHint, InlayHintLabel, InlayHintTooltip, Range};

use super::document::Document;
use crate::record::{Keyword, Round};

pub(super) fn within(document: &Document, range: Range) -> Vec<InlayHint> {
    let mut hints = Vec::new();
    for report in document.reports() {
        let record = &report.record;
        for (round, result) in record.rounds.iter().zip(&report.judgement.rounds) {
            let position = document.text.range(&record.source, round.opener.span).end;
            if !result.is_finished || !(range.start.line..=range.end.line).contains(&position.line)
            {
                continue;
            }
            let totals = by_player(round, &result.totals, |total| total.to_string());
            let totals = format!(
                "{} {totals}",
                Keyword::Total.spelling(document.setup.language)
            );
            hints.push(InlayHint {
                position,
                label: InlayHintLabel::String(by_player(round, &result.points, |points| {
                    format!("{points:+}")
                })),
                tooltip: Some(InlayHintTooltip::String(totals)),
                padding_left: Some(true),
                padding_right: None,
                kind: None,
                text_edits: None,
                data: None,
            });
        }
    }
    hints
}

fn by_player(round: &Round, numbers: &[Option<i64>], write: fn(i64) -> String) -> String {
    let numbers = numbers
        .iter()
        .map(|number| number.map_or_else(|| "?".to_owned(), write));
    round
        .lineup
        .names
        .iter()
        .zip(numbers)
        .map(|(name, number)| format!("{name} {number}"))
        .collect::<Vec<_>>()
        .join(", ")
}
