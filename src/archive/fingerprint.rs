//! Numbers that stand for what a record says, to tell that it is there twice.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::NonZeroU32;

use foldhash::quality::FixedState;

use super::names::Name;
use crate::record::{Event, Face, Keyword, Round};
use crate::referee::Verdict;
use crate::report::Report;

/// The same in Kartu and JSON, in either language, and with any comments or shorthand. Two
/// records with another title, place, date or tag are two games, though their scores be the same.
pub(super) fn fingerprint(report: &Report, players: &[Name]) -> u64 {
    let (record, mut hasher) = (report.resolved(), FixedState::default().build_hasher());
    let about = [Keyword::Title, Keyword::Place, Keyword::Date].map(|it| record.text_of(it));
    let mut tags: Vec<_> = record.tags().collect();
    tags.sort_unstable();
    (record.game, players, about, tags).hash(&mut hasher);
    // Other rules or starting totals make another game of the same moves.
    for (round, result) in record.rounds.iter().zip(&report.judgement.rounds) {
        (&result.points, &result.totals).hash(&mut hasher);
        for event in &round.events {
            if let Some(number) = as_number(event, round) {
                hasher.write_u64(number);
            }
        }
    }
    hasher.finish()
}

/// Fewer numbers than this are the same in two games too often.
const TELLING_POINTS: usize = 10;

/// The players and their points, and the day if it is given. Notes and a chat of one evening have
/// these in common and little else. None for a game that is played out, or is too short to tell.
pub(super) fn likeness(report: &Report, players: &[Name]) -> Option<(u64, Option<NonZeroU32>)> {
    let rounds = || report.finished_rounds().map(|(_, result)| &result.points);
    let known = rounds().flatten().flatten().count();
    if report.verdict() == Verdict::Legal || known < TELLING_POINTS {
        return None;
    }
    // A table may have its columns in another order.
    let column = |(seat, name): (usize, &Name)| {
        let points: Vec<_> = rounds().map(|points| points[seat]).collect();
        FixedState::default().hash_one((name, points))
    };
    let columns = players.iter().enumerate().map(column);
    let date = report.record.text_of(Keyword::Date);
    let day = date.and_then(|it| NonZeroU32::new(FixedState::default().hash_one(it) as u32));
    Some((columns.fold(0, u64::wrapping_add), day))
}

/// Its player and its cards, in any order. None for a line without cards, since what such a line
/// changes shows in the points.
#[inline]
fn as_number(event: &Event, round: &Round) -> Option<u64> {
    let cards = round.cards(event).iter().map(|mention| match mention.face {
        Face::Card(card) => 1 << card.bit(),
        // No card has these bits.
        Face::Rank(rank) => u64::from(rank.number()) << 14,
        _ => 1 << 30,
    });
    let seat = event.says.player().map_or(0, |seat| seat as u64 + 1);
    Some(cards.reduce(u64::wrapping_add)?.wrapping_add(seat << 46))
}
