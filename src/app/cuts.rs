//! Cuts one round out of a record's text, so that it can be entered again or deleted.

use serde::Serialize;

use crate::record::{Event, Round, Source, Statement};
use crate::report::Report;

#[derive(Serialize)]
pub(super) struct Cut {
    /// The text before the round, followed by the round's own comments, which taps cannot re-enter.
    text: String,
    rest: String,
}

fn is_a_remark(event: &Event) -> bool {
    matches!(event.says, Statement::Remark(_))
}

/// The byte offsets of a round's start and end. Comments after its last line belong to the next.
fn extent(round: &Round, source: &Source) -> (usize, usize) {
    let last = round.events.iter().rfind(|it| !is_a_remark(it));
    let last = source.line_around(last.map_or(round.opener.span, |it| it.span));
    (round.opener.span.start as usize, last.end as usize)
}

pub(super) fn around_round(report: &Report, index: usize) -> Option<Cut> {
    let round = report.record.rounds.get(index)?;
    let source = &report.record.source;
    let (start, end) = extent(round, source);
    let own = round
        .events
        .iter()
        .filter(|it| is_a_remark(it) && (it.span.start as usize) < end);
    let comments: String = own
        .map(|it| format!("{}\n", source.slice(it.span)))
        .collect();
    Some(Cut {
        text: format!("{}{comments}", &source.text[..start]),
        rest: source.text[end..].to_owned(),
    })
}

/// The record's text without one round. Later rounds lose their numbers, which would be one too
/// high.
pub(super) fn without_round(report: &Report, index: usize) -> Option<String> {
    let rounds = &report.record.rounds;
    let source = &report.record.source;
    let (start, mut copied) = extent(rounds.get(index)?, source);
    let mut text = source.text[..start].to_owned();
    for opener in rounds[index + 1..].iter().map(|round| &round.opener) {
        text += &source.text[copied..opener.span.start as usize];
        text += opener.says.keyword().spelling(opener.language);
        copied = opener.span.end as usize;
    }
    Some(text + &source.text[copied..])
}
