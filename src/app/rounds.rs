//! The rounds so far, for the screen on which they are reviewed and corrected.

use serde::Serialize;

use super::counts::CountedPile;
use super::cuts::outlasts_its_round;
use super::entry::{Close, Entry, ShownHand};
use super::wire::{CardName, named};

use crate::banting::Side;
use crate::page::note::Note;
use crate::page::places::Places;
use crate::page::scores::{self, ScoredRound};
use crate::page::words::{Worded, plain};
use crate::record::{
    BantingFact, Claim, Event, Keyword, Language, Round, Statement, WrittenClause,
};
use crate::referee::{Code, Finding, Severity};
use crate::report::sheet::Sheet;
use crate::report::{Report, say};

/// These fields match those from which the replay page draws its score sheet.
#[derive(Serialize)]
pub(super) struct Rounds {
    players: Vec<String>,
    parts: Vec<Part>,
    sheet: Vec<ScoredRound>,
    result: Option<Worded>,
}

#[derive(Serialize)]
struct Part {
    title: Worded,
    /// The entry that would recreate the round, if it has no moves.
    entry: Option<Entry>,

    /// For a round with moves: the entries that would recreate its start, and its last hands.
    opening: Option<Entry>,
    last_hands: Option<Entry>,
    /// The line numbers of the round's moves, from 1.
    moves: Vec<u64>,
    notes: Vec<Note>,
}

impl Rounds {
    pub fn new(report: &Report) -> Rounds {
        let sheets = Language::ALL.map(|language| Sheet::new(report, language));
        let results = sheets[0].result.as_ref().zip(sheets[1].result.as_ref());
        Rounds {
            players: report.players().iter().map(|name| plain(name)).collect(),
            parts: (0..report.judgement.rounds.len())
                .map(|it| Part::new(report, it))
                .collect(),
            sheet: scores::rounds(report, &Places::new(report), &sheets),
            result: results.map(|(en, id)| Worded::new(en, id)),
        }
    }
}

/// The first event of each line that is a play or a turn.
pub(super) fn move_lines(round: &Round) -> impl Iterator<Item = &Event> {
    let events = round.events.iter();
    events.filter(|it| !it.is_joined && it.says.is_part_of_play())
}

impl Part {
    fn new(report: &Report, index: usize) -> Part {
        let round = &report.record.rounds[index];
        let source = &report.record.source;
        let is_shown = |it: &&Finding| {
            // A close that was left out is only advice, but it changes the points.
            it.round == Some(index)
                && (it.severity != Severity::Advice || it.code() == Code::CloseMissing)
                && it.code() != Code::Unfinished
        };
        let findings = report.judgement.findings.iter().filter(is_shown);
        Part {
            title: Worded::by(|l| say!(l, "Round {}", "Ronde {}", index + 1)),
            entry: as_entry(round, &round.events),

            opening: opening(round),
            last_hands: last_hands(round),
            moves: move_lines(round).map(|it| source.line(it.span)).collect(),
            notes: findings.map(|it| Note::new(report, it)).collect(),
        }
    }
}

fn opening(round: &Round) -> Option<Entry> {
    if round.is_position() {
        return None;
    }
    let first_move = round.events.iter().position(|it| it.says.is_part_of_play());
    let before = &round.events[..first_move.unwrap_or(round.events.len())];
    let dealer = before
        .iter()
        .find(|it| it.says.keyword() == Keyword::Dealer)
        .and_then(|it| it.says.player());
    let leader = dealer.map(|it| (it + 1) % round.seating().seats());
    let open = before
        .iter()
        .filter(|it| matches!(it.says.keyword(), Keyword::Table | Keyword::Joker));
    let cards = open
        .flat_map(|it| round.cards(it))
        .filter_map(|it| it.face.card());
    let is_by_moves = first_move.is_some()
        || !(round.has(Keyword::Shows) || round.has(Keyword::Counts) || round.has(Keyword::Score));
    is_by_moves.then_some(Entry::Round {
        cards: named(cards),
        leader: leader.or(first_move.and_then(|at| round.events[at].says.mover()))?,
    })
}

fn last_hands(round: &Round) -> Option<Entry> {
    if round.has(Keyword::Holds) || round.has(Keyword::Gap) {
        return None;
    }
    let last_move = round
        .events
        .iter()
        .rposition(|it| it.says.is_part_of_play())?;
    match as_entry(round, &round.events[last_move + 1..])? {
        Entry::Showdown { hands, .. } => Some(Entry::Hands(hands)),
        _ => None,
    }
}

/// These events of a round as an editable entry. Returns `None` if it has something that taps cannot enter, such
/// as a card without its suit.
fn as_entry(round: &Round, events: &[Event]) -> Option<Entry> {
    let seats = round.seating().seats();
    if round.is_position() {
        return None;
    }
    // Ignore totals, which an edit would invalidate, and the lines that `cuts.rs` preserves.
    let is_tapped = |it: &&Event| {
        !matches!(
            it.says,
            Statement::Remark(_) | Statement::Claim(Claim::Total(_))
        ) && !outlasts_its_round(it)
    };
    let events: Vec<&Event> = events.iter().filter(is_tapped).collect();
    if let [event] = events[..]
        && let Statement::Claim(Claim::Score(amounts)) = &event.says
    {
        let points = |seat| i32::try_from(amounts.iter().find(|it| it.seat == seat)?.points).ok();
        return (0..seats)
            .map(points)
            .collect::<Option<_>>()
            .map(Entry::Points);
    }
    if round.has(Keyword::Counts) {
        let is_no_score = |it: &&Event| it.says.keyword() != Keyword::Score;
        let counts = events.into_iter().filter(is_no_score);
        let piles = counts.map(|event| CountedPile::written_in(round, event));
        return piles.collect::<Option<_>>().map(Entry::Counts);
    }
    let mut hands: Vec<ShownHand> = (0..seats).map(|_| ShownHand::default()).collect();
    let mut joker = None;
    for event in events {
        let cards = round
            .cards(event)
            .iter()
            .map(|it| it.face.card().map(CardName));
        let cards: Option<Vec<CardName>> = cards.collect();
        match event.says {
            Statement::BantingFact(BantingFact::Joker(_)) => joker = cards?.pop(),
            Statement::BantingFact(BantingFact::Shows(seat, _)) => hands[seat].cards = cards?,
            Statement::BantingFact(BantingFact::FedCeki(seat)) => hands[seat].fed_ceki = true,
            Statement::BantingFact(BantingFact::ThrewJoker(seat)) => {
                hands[seat].jokers_thrown = hands[seat].jokers_thrown.checked_add(1)?
            }
            Statement::Clause(seat, WrittenClause::Closes(_, Some(side))) => {
                let close = if side == Side::Top {
                    Close::Top
                } else {
                    Close::Bottom
                };
                hands[seat].close = Some(close);
                hands[seat].face_down = cards.and_then(|mut cards| cards.pop());
            }
            Statement::Claim(Claim::Score(_)) => {}
            _ => return None,
        }
    }
    let has_a_hand = hands.iter().any(|hand| !hand.cards.is_empty());
    has_a_hand.then_some(Entry::Showdown { joker, hands })
}
