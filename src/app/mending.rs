//! Joins a part that has been entered again to the rest of its record, and carries the correction
//! through the later lines of its round.

use super::kept_games::report_on;
use crate::cards::Card;
use crate::input::records_in_text;
use crate::kept::Hints;
use crate::record::{Event, Face, Keyword, Record, Round, Span, Statement};
use crate::sorting::OrderBy;

/// Puts a text in the place of a span.
type Edit = (Span, String);

fn read(text: &str) -> Option<Record> {
    records_in_text(text, "", Hints::default()).pop()
}

/// The round in which a record is cut at `offset`, with its events before the cut and after it.
fn round_at(record: &Record, offset: usize) -> Option<(&Round, &[Event], &[Event])> {
    let is_before = |span: Span| (span.start as usize) < offset;
    let round = record.rounds.iter().rfind(|it| is_before(it.opener.span))?;
    let (before, after) = round
        .events
        .split_at(round.events.partition_point(|it| is_before(it.span)));
    Some((round, before, after))
}

/// `entered` and `rest` as one record. `old` is the record that had something else before `rest`.
/// The later lines are changed only if that leaves no more errors than leaving them alone.
pub(super) fn joined(old: &str, entered: &str, rest: &str) -> String {
    let plain = format!("{entered}{rest}");
    let errors = |text: &String| {
        let report = report_on(text);
        report.map_or(usize::MAX, |it| {
            it.judgement
                .findings
                .iter()
                .filter(|it| it.is_error())
                .count()
        })
    };
    if errors(&plain) == 0 {
        return plain;
    }
    let ways = ways_to_follow(old, &plain, rest.len()).unwrap_or_default();
    let followed: Vec<String> = ways
        .into_iter()
        .map(|edits| edited(&plain, edits))
        .collect();
    followed
        .into_iter()
        .chain([plain])
        .min_by_key(errors)
        .unwrap_or_default()
}

/// Both texts end in the same `shared` bytes.
fn ways_to_follow(old: &str, new: &str, shared: usize) -> Option<Vec<Vec<Edit>>> {
    let old_record = read(old)?;
    let new_record = read(new)?;
    let (old_round, was, _) = round_at(&old_record, old.len().checked_sub(shared)?)?;
    let (round, is, later) = round_at(&new_record, new.len() - shared)?;
    let cards_of = |round: &Round, events: &[Event]| -> Vec<Card> {
        let mentions = events.iter().flat_map(|it| round.cards(it));
        let mut cards: Vec<Card> = Vec::new();
        for card in mentions.filter_map(|it| it.face.card()) {
            cards.extend(Some(card).filter(|it| !cards.contains(it)));
        }
        cards
    };
    let before = cards_of(old_round, was);
    let now = cards_of(round, is);
    let gone = before.iter().filter(|it| !now.contains(it));
    let come = now.iter().filter(|it| !before.contains(it));
    let corrected = gone
        .zip(come)
        .flat_map(|(&wrong, &right)| with_card(round, later, wrong, right));
    let corrected: Vec<Edit> = corrected.collect();

    let shift = shift_of_the_lead(round, is, later);
    let moves = shifted(round, later, shift, |it| it.says.is_part_of_play());
    let with_hands = shifted(round, later, shift, |it| {
        it.says.keyword().is_verb() && it.says.count().is_none()
    });
    Some(vec![
        [&corrected[..], &moves].concat(),
        [&corrected[..], &with_hands].concat(),
        corrected,
    ])
}

/// Puts `right` for `wrong`, up to the line that brings the real `wrong` into play.
fn with_card(round: &Round, later: &[Event], wrong: Card, right: Card) -> Vec<Edit> {
    let is_wrong = |face: Face| face.card() == Some(wrong);
    let plays_it = |event: &&Event| match event.says {
        Statement::Play(_, play) => is_wrong(round.face(play.card())),
        _ => false,
    };
    let mentions = later
        .iter()
        .take_while(|it| !plays_it(it))
        .flat_map(|it| round.cards(it));
    mentions
        .filter(|it| is_wrong(it.face))
        .map(|it| (it.span, right.to_string()))
        .collect()
}

/// By how many seats the first move must be passed on, now that the round has this dealer.
fn shift_of_the_lead(round: &Round, opening: &[Event], later: &[Event]) -> usize {
    let seats = round.seating().seats();
    let dealer = opening
        .iter()
        .find(|it| it.says.keyword() == Keyword::Dealer);
    let first_mover = later.iter().find_map(|it| it.says.mover());
    match (dealer.and_then(|it| it.says.player()), first_mover) {
        _ if opening.iter().any(|it| it.says.is_move()) => 0,
        (Some(dealer), Some(mover)) => (dealer + 1 + seats - mover) % seats,
        _ => 0,
    }
}

/// Gives each of these lines to the player `shift` seats on. The app names movers by their turn, so
/// a wrong leader has put every one of them under a wrong name.
fn shifted(
    round: &Round,
    later: &[Event],
    shift: usize,
    is_moved: impl Fn(&Event) -> bool,
) -> Vec<Edit> {
    let seated = round.seated();
    let lines = later.iter().filter(|it| !it.is_joined && is_moved(it));
    let renamed = |event: &Event| {
        Some((
            event.subject,
            seated[(event.says.player()? + shift) % seated.len()].clone(),
        ))
    };
    lines
        .filter(|it| !matches!(it.says.keyword(), Keyword::Replaces))
        .filter_map(renamed)
        .collect()
}

fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    let mut text = text.to_owned();
    edits.order_by(|it| it.0);
    edits.dedup_by_key(|it| it.0);
    for (span, new) in edits.iter().rev() {
        text.replace_range(span.range(), new);
    }
    text
}
