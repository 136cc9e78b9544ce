//! Checks the sequence of rounds: each must end before the next starts, and be numbered in order.

use crate::record::{Fix, Record, Span};
use crate::referee::{Finding, Problem};

/// The finding for a round that has not ended, if it needs one. `own` are the round's findings.
pub(crate) fn left_open(record: &Record, index: usize, own: &[Finding]) -> Option<Finding> {
    let round = &record.rounds[index];
    if let Some(next) = record.rounds.get(index + 1) {
        return Some(Finding {
            other: Some(round.opener.span),
            ..Finding::new(Problem::CutShort, next.opener.span)
        });
    }
    // If the last line has an error, that explains why the record stops, so add no warning.
    let last_line = round
        .events
        .iter()
        .rfind(|event| !event.is_joined && !event.says.is_remark());
    let stops_at_error = own
        .iter()
        .any(|it| it.is_error() && last_line.is_some_and(|line| line.whole().start <= it.span.end));
    (!stops_at_error).then(|| Finding::new(Problem::Unfinished, round.opener.span))
}

#[derive(Clone, Default)]
pub(crate) struct Numbering {
    /// How far the written numbers are ahead of the count. After 1, 3, 4 only the 3 is a mistake.
    offset: i64,
}

impl Numbering {
    pub fn check(&mut self, record: &Record, index: usize) -> Option<Finding> {
        let opener = &record.rounds[index].opener;
        let count = index as i64 + 1;
        let number = i64::from(opener.says.number?);
        if number == count || number == count + self.offset {
            return None;
        }
        self.offset = number - count;
        let mut finding = Finding::new(Problem::RoundNumber(index + 1), opener.span);
        let digits = number.to_string();
        if !record.source.is_json()
            && let Some(at) = record.source.slice(opener.span).rfind(&digits)
        {
            let start = opener.span.start as usize + at;
            finding.fix = Some(Fix {
                span: Span::new(start, start + digits.len()),
                replacement: count.to_string(),
                is_certain: false,
            });
        }
        Some(finding)
    }
}
