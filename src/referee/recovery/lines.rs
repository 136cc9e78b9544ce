//! Slips of whole lines: one written twice, for the wrong player, or in the wrong place.

use std::ops::Range;

use super::edit::Edit;
use crate::record::{Event, Fact, Round, Statement};

/// The range of events on the same line as `event`, without a trailing comment.
pub(super) fn line_of(round: &Round, event: usize) -> Range<usize> {
    let start = round.events[..=event]
        .iter()
        .rposition(|event| !event.is_joined)
        .unwrap_or(0);
    start
        ..event
            + 1
            + round.events[event + 1..]
                .iter()
                .take_while(|event| event.is_joined && !event.says.is_remark())
                .count()
}

pub(super) fn is_double(round: &Round, line: &Range<usize>) -> bool {
    let Some(previous) = line_before(round, line) else {
        return false;
    };
    let faces = |event| round.cards(event).iter().map(|mention| mention.face);
    let gist = |event: &Event| {
        let parts = event.says.parts();
        (parts.keyword, parts.player, parts.value, parts.count)
    };
    let is_same = |(one, other): (_, _)| {
        let [one, other]: [&Event; 2] = [&round.events[one], &round.events[other]];
        gist(one) == gist(other) && faces(one).eq(faces(other))
    };
    round.events[line.start].says != Statement::Unreadable
        && previous.len() == line.len()
        && previous.zip(line.clone()).all(is_same)
}

pub(super) fn line_before(round: &Round, line: &Range<usize>) -> Option<Range<usize>> {
    let last = round.events[..line.start]
        .iter()
        .rposition(|it| !it.says.is_remark())?;
    Some(line_of(round, last))
}

fn line_after(round: &Round, line: &Range<usize>) -> Option<Range<usize>> {
    let skipped = round.events[line.end..]
        .iter()
        .position(|it| !it.says.is_remark())?;
    Some(line_of(round, line.end + skipped))
}

/// Edits that swap `line` with the next line or the previous one, or swap the two lines before it.
/// The last case is for a round's first two moves: they decide who leads, so the error may show
/// only at the third.
pub(super) fn swaps(round: &Round, line: Range<usize>) -> Vec<Edit> {
    let before = line_before(round, &line);
    let two_before = before.as_ref().and_then(|line| line_before(round, line));
    let pairs = [
        Some(line.clone()).zip(line_after(round, &line)),
        before.clone().zip(Some(line)),
        two_before.zip(before),
    ];
    // Never move a claim, whose place does not matter, or a `...`, which would excuse any line that
    // ends up below it.
    let can_move = |line: &Range<usize>| {
        let says = &round.events[line.start].says;
        !matches!(
            says,
            Statement::Claim(_) | Statement::Seating(_) | Statement::Fact(Fact::Gap)
        )
    };
    pairs
        .into_iter()
        .flatten()
        .filter(|(first, second)| can_move(first) && can_move(second))
        .map(|(first, second)| Edit::Swap { first, second })
        .collect()
}
