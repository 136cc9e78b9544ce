//! Cuts a round or a part of one out of a record's text, so that it can be entered again or deleted.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::record::{Event, Keyword, Round, Source, Statement};
use crate::report::Report;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Part {
    Round,
    /// From the `round` line to the first move: the leader, and the cards that lie open.
    Opening,
    /// What follows the last move.
    Hands,
}

#[derive(Serialize)]
pub(super) struct Cut {
    /// The text before the part, followed by those of its own lines that taps cannot enter again.
    text: String,
    rest: String,
}

/// Whether the line is about the game, and so stays when its round is replaced or deleted.
pub(super) fn outlasts_its_round(event: &Event) -> bool {
    matches!(
        event.says.keyword(),
        Keyword::Seated | Keyword::Replaces | Keyword::End
    )
}

fn is_a_remark(event: &Event) -> bool {
    matches!(event.says, Statement::Remark(_))
}

/// The bytes of a part. Comments and changes of seats after a round's last line belong to the next.
fn extent(round: &Round, part: Part, source: &Source) -> Option<Range<usize>> {
    let end_of = |event: Option<&Event>| {
        source
            .line_around(event.map_or(round.opener.span, |it| it.span))
            .end as usize
    };
    let mut own = round
        .events
        .iter()
        .filter(|it| !is_a_remark(it) && !outlasts_its_round(it));
    let start = round.opener.span.start as usize;
    Some(match part {
        Part::Round => start..end_of(own.next_back()),
        Part::Opening => {
            let opens = |it: &&Event| {
                matches!(
                    it.says.keyword(),
                    Keyword::Dealer | Keyword::Table | Keyword::Joker
                )
            };
            start..end_of(own.take_while(|it| !it.says.is_move()).filter(opens).last())
        }
        Part::Hands => {
            let last_move = own.clone().rfind(|it| it.says.is_part_of_play())?;
            end_of(Some(last_move))..end_of(own.next_back())
        }
    })
}

/// Those lines within `bytes` that `is_kept` picks.
fn lines_in(
    round: &Round,
    bytes: &Range<usize>,
    source: &Source,
    is_kept: impl Fn(&Event) -> bool,
) -> String {
    let inside = round
        .events
        .iter()
        .filter(|it| bytes.contains(&(it.span.start as usize)) && is_kept(it));
    inside
        .map(|it| format!("{}\n", source.slice(it.whole())))
        .collect()
}

pub(super) fn around(report: &Report, index: usize, part: Part) -> Option<Cut> {
    let round = report.record.rounds.get(index)?;
    let source = &report.record.source;
    let bytes = extent(round, part, source)?;
    let kept = lines_in(round, &bytes, source, |it| {
        is_a_remark(it) || outlasts_its_round(it)
    });
    // Hands that are stated among the opening lines go below the new ones.
    let hands = lines_in(round, &bytes, source, |it| {
        matches!(part, Part::Opening) && it.says.keyword() == Keyword::Holds
    });
    Some(Cut {
        text: format!("{}\n{kept}", source.text[..bytes.start].trim_end()),
        rest: format!("{hands}{}", &source.text[bytes.end..]),
    })
}

/// The record's text without one round. Later rounds lose their numbers, which would be one too
/// high.
pub(super) fn without_round(report: &Report, index: usize) -> Option<String> {
    let rounds = &report.record.rounds;
    let source = &report.record.source;
    let round = rounds.get(index)?;
    let mut bytes = extent(round, Part::Round, source)?;
    // A game without rounds cannot have ended.
    if let (0, Some(end)) = (
        index,
        round
            .events
            .iter()
            .rfind(|it| it.says.keyword() == Keyword::End),
    ) {
        bytes.end = bytes.end.max(end.span.end as usize);
    }
    let seats = lines_in(round, &bytes, source, |it| {
        matches!(it.says, Statement::Seating(_))
    });
    let mut text = format!("{}{seats}", &source.text[..bytes.start]);
    let mut copied = bytes.end;
    for opener in rounds[index + 1..].iter().map(|round| &round.opener) {
        text += &source.text[copied..opener.span.start as usize];
        text += opener.says.keyword().spelling(opener.language);
        copied = opener.span.end as usize;
    }
    Some(text + &source.text[copied..])
}
