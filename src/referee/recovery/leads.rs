//! The edits worth trying after a block, the likeliest first.

use std::ops::Range;

use super::edit::Edit;
use crate::banting::Clause;
use crate::cards::{Card, CardSet};
use crate::casino::{Play, PlayKind};
use crate::record::{Event, Face, Keyword, Mention, Record, Round};
use crate::referee::pass::{Block, Outcome};
use crate::referee::{Move, Problem, Table};
use crate::rules::Seat;

const CARD_EDITS: usize = 160;
/// Neither the rank nor the suit is the same.
const UNLIKE: usize = 4;
const MADE_UP_PLAYS: usize = 60;

/// Ranks that are easily read or typed for one another, besides those that are neighbours.
const LOOK_ALIKES: [(u8, u8); 8] = [(6, 8), (6, 9), (3, 8), (1, 4), (1, 7), (5, 8), (9, 12), (1, 10)];

pub(super) fn edits(record: &Record, round: &Round, outcome: &Outcome, block: Block) -> Vec<Edit> {
    let Some(event) = round.events.get(block.event) else {
        return Vec::new();
    };
    let line = line_of(round, block.event);
    let problem = outcome.findings.last().filter(|_| !block.is_reported).map(|finding| &finding.problem);
    if is_double(round, &line) {
        return vec![Edit::Drop { events: line, is_double: true }];
    }
    let mut edits = card_edits(record, round, block, matches!(problem, Some(Problem::Duplicate(_))));
    let is_unreadable = event.keyword == Keyword::Unreadable;
    let drop = Edit::Drop { events: line.clone(), is_double: false };
    if is_unreadable || matches!(problem, Some(Problem::DealSize { .. } | Problem::Misplaced(_) | Problem::RoundOver)) {
        edits.push(drop);
    }
    if let Some(seat) = block.to_move {
        if !is_unreadable {
            edits.push(Edit::Player { events: line.clone(), meant: seat });
        }
        let events = if is_unreadable { line } else { line.start..line.start };
        edits.extend(
            missing_turns(round, outcome, block, seat)
                .into_iter()
                .map(|turn| Edit::Insert { events: events.clone(), turn }),
        );
    }
    edits
}

/// The events on the same line as one, without its comment.
fn line_of(round: &Round, event: usize) -> Range<usize> {
    let start = round.events[..=event].iter().rposition(|event| !event.is_joined).unwrap_or(0);
    start
        ..event
            + 1
            + round.events[event + 1..].iter().take_while(|event| event.is_joined && !event.keyword.is_remark()).count()
}

fn is_double(round: &Round, line: &Range<usize>) -> bool {
    let Some(previous) = round.events[..line.start].iter().rposition(|event| !event.keyword.is_remark()) else {
        return false;
    };
    let faces = |event| round.cards(event).iter().map(|mention: &Mention| mention.face);
    let is_same = |(one, other): (_, _)| {
        let [one, other]: [&Event; 2] = [&round.events[one], &round.events[other]];
        (one.keyword, one.player, one.number) == (other.keyword, other.player, other.number)
            && faces(one).eq(faces(other))
    };
    let previous = line_of(round, previous);
    round.events[line.start].keyword != Keyword::Unreadable
        && previous.len() == line.len()
        && previous.zip(line.clone()).all(is_same)
}

/// Lower for cards that are more easily written for one another.
fn unlikeness(written: Card, meant: Card) -> usize {
    let ranks =
        (written.rank().number().min(meant.rank().number()), written.rank().number().max(meant.rank().number()));
    match (ranks.1 - ranks.0, written.suit() == meant.suit()) {
        (0, _) => 0,
        (apart, true) => usize::from(apart > 1 && !LOOK_ALIKES.contains(&ranks)),
        (_, false) => UNLIKE,
    }
}

pub(super) fn is_far_fetched(edit: &Edit, round: &Round) -> bool {
    matches!(*edit, Edit::Card { mention, meant } if round.mentions[mention].face.card().is_some_and(|written| unlikeness(written, meant) == UNLIKE))
}

/// A wrong card may stand for one that was available, or an available card may have been written for it.
fn card_edits(record: &Record, round: &Round, block: Block, is_duplicate: bool) -> Vec<Edit> {
    let own = round.events[block.event].cards.clone();
    let (instead, needed_later) = if is_duplicate { never_dealt(round, block) } else { (block.instead, CardSet::PACK) };
    let mut edits = Vec::new();
    for (mention, written) in round.mentions.iter().enumerate().take(own.end as usize).rev() {
        let is_own = own.contains(&(mention as u32));
        match written.face {
            Face::Card(card) if block.wrong.contains(card) => {
                let cost = |meant| unlikeness(card, meant) + 2 * usize::from(!needed_later.contains(meant));
                edits.extend(instead.iter().map(|meant| (cost(meant), mention, meant)));
            }
            Face::Card(card) if !is_duplicate && !is_own && block.instead.contains(card) => {
                edits.extend(block.wrong.iter().map(|meant| (unlikeness(card, meant), mention, meant)));
            }
            Face::Unreadable if is_own => {
                let typed = record.source.slice(written.span).trim_matches('"').to_uppercase();
                edits.extend(instead.iter().map(|meant| (strsim::osa_distance(&typed, meant.name()), mention, meant)));
            }
            _ => {}
        }
    }
    edits.sort_by_key(|edit| edit.0);
    edits.into_iter().take(CARD_EDITS).map(|(_, mention, meant)| Edit::Card { mention, meant }).collect()
}

/// The cards that a doubled one may stand for, and those of them that a later line uses.
fn never_dealt(round: &Round, block: Block) -> (CardSet, CardSet) {
    let has_holds = round.has(Keyword::Holds);
    let (mut dealt_later, mut used_later) = (CardSet::EMPTY, CardSet::EMPTY);
    let is_casino = round.has(Keyword::Table);
    for event in &round.events[block.event + 1..] {
        for (index, card) in
            round.cards(event).iter().enumerate().filter_map(|(index, it)| Some((index, it.face.card()?)))
        {
            let is_dealt = match event.keyword {
                Keyword::Draws | Keyword::Shows | Keyword::Laid => true,
                Keyword::Holds => is_casino,
                keyword => keyword.is_move() && is_casino && !has_holds && index == 0,
            };
            if !(dealt_later | used_later).contains(card) {
                *(if is_dealt { &mut dealt_later } else { &mut used_later }) |= card;
            }
        }
    }
    (block.instead - dealt_later, used_later)
}

/// Turns that the player whose turn it is might have made.
fn missing_turns(round: &Round, outcome: &Outcome, block: Block, seat: Seat) -> Vec<Vec<Move>> {
    let later = || round.events[block.event..].iter().filter(|event| event.keyword.is_move());
    match outcome.blocked_scene.as_ref().map(|scene| &scene.table) {
        Some(Table::Casino(state)) => {
            let mut state = state.clone();
            let first_card = |event: &Event| round.cards(event)[0].face.card();
            let never_played = (state.hands[seat].known
                | if state.hands[seat].hidden > 0 { state.unseen } else { CardSet::EMPTY })
                - later().filter_map(first_card).collect::<CardSet>();
            let cards: CardSet = never_played.iter().take(4).collect();
            let own_later = later()
                .filter(|event| event.seat() == seat)
                .filter_map(first_card)
                .take(state.hands[seat].hidden.saturating_sub(1));
            state.hands[seat].known |= cards | own_later.collect::<CardSet>();
            let trails = cards.iter().map(|card| Play::alone(PlayKind::Trail, card));
            let others = state
                .legal_plays_of(seat, cards, MADE_UP_PLAYS)
                .into_iter()
                .filter(|play| play.kind != PlayKind::Trail);
            trails.chain(others).map(|play| vec![Move::of_play(&state, seat, play)]).collect()
        }
        Some(Table::Banting(state)) => {
            let drawn_later = later()
                .filter(|event| event.keyword == Keyword::Draws)
                .filter_map(|event| round.cards(event)[0].face.card());
            let discards = state.holding(seat).hand.known | (state.unseen - drawn_later.collect::<CardSet>());
            let draw = (!state.in_turn).then_some(Clause::Draw(None));
            let turn = |card| {
                draw.into_iter()
                    .chain([Clause::Discard(card)])
                    .map(|clause| Move::of_clause(state, seat, clause))
                    .collect()
            };
            discards.iter().map(turn).collect()
        }
        None => Vec::new(),
    }
}
