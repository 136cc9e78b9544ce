//! The edits worth trying after a stop, the likeliest first.

use std::ops::Range;

use super::edit::Edit;
use crate::banting::Clause;
use crate::cards::{Card, CardSet};
use crate::casino::{Play, PlayKind};
use crate::record::{
    BantingFact, Event, Face, Fact, Keyword, Record, Round, Statement, WrittenClause,
};
use crate::referee::replayed::{Leads, Stop, Stopped};
use crate::referee::{Problem, Scene, WrittenMove};
use crate::rules::{Position, Seat};

const CARD_EDITS: usize = 160;
/// Neither the rank nor the suit is the same.
const UNLIKE: usize = 4;
const MADE_UP_PLAYS: usize = 60;

/// Ranks that are easily read or typed for one another, besides those that are neighbours.
const LOOK_ALIKES: [(u8, u8); 8] = [
    (6, 8),
    (6, 9),
    (3, 8),
    (1, 4),
    (1, 7),
    (5, 8),
    (9, 12),
    (1, 10),
];

pub(super) fn edits(record: &Record, round: &Round, stopped: &Stopped) -> Vec<Edit> {
    let stop = &stopped.stop;
    let Some(event) = round.events.get(stop.event) else {
        return Vec::new();
    };
    let line = line_of(round, stop.event);
    let problem = stop.finding.as_ref().map(|finding| &finding.problem);
    if is_double(round, &line) {
        return vec![Edit::Drop {
            events: line,
            is_double: true,
        }];
    }
    let mut edits = card_edits(
        record,
        round,
        stop,
        matches!(problem, Some(Problem::Duplicate(_))),
    );
    let is_unreadable = event.says == Statement::Unreadable;
    let drop = Edit::Drop {
        events: line.clone(),
        is_double: false,
    };
    if is_unreadable
        || matches!(
            problem,
            Some(Problem::DealSize { .. } | Problem::Misplaced(_) | Problem::RoundOver)
        )
    {
        edits.push(drop);
    }
    if let Some(seat) = stop.leads.to_move {
        if !is_unreadable {
            edits.push(Edit::Player {
                events: line.clone(),
                meant: seat,
            });
        }
        let events = if is_unreadable {
            line
        } else {
            line.start..line.start
        };
        edits.extend(
            missing_turns(round, stopped, seat)
                .into_iter()
                .map(|turn| Edit::Insert {
                    events: events.clone(),
                    turn,
                }),
        );
    }
    edits
}

/// The events on the same line as one, without its comment.
fn line_of(round: &Round, event: usize) -> Range<usize> {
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

fn is_double(round: &Round, line: &Range<usize>) -> bool {
    let Some(previous) = round.events[..line.start]
        .iter()
        .rposition(|event| !event.says.is_remark())
    else {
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
    let previous = line_of(round, previous);
    round.events[line.start].says != Statement::Unreadable
        && previous.len() == line.len()
        && previous.zip(line.clone()).all(is_same)
}

/// Lower for cards that are more easily written for one another.
fn unlikeness(written: Card, meant: Card) -> usize {
    let ranks = (
        written.rank().number().min(meant.rank().number()),
        written.rank().number().max(meant.rank().number()),
    );
    match (ranks.1 - ranks.0, written.suit() == meant.suit()) {
        (0, _) => 0,
        (apart, true) => usize::from(apart > 1 && !LOOK_ALIKES.contains(&ranks)),
        (_, false) => UNLIKE,
    }
}

pub(super) fn is_far_fetched(edit: &Edit, round: &Round) -> bool {
    matches!(*edit, Edit::Card { mention, meant } if round.mentions[mention].face.card().is_some_and(|written| unlikeness(written, meant) == UNLIKE))
}

/// A wrong card may stand for one that was available, or an available card may have been written
/// for it.
fn card_edits(record: &Record, round: &Round, stop: &Stop, is_duplicate: bool) -> Vec<Edit> {
    let (
        own,
        Leads {
            wrong,
            instead: available,
            ..
        },
    ) = (round.events[stop.event].says.cards().places(), stop.leads);
    let (instead, needed_later) = if is_duplicate {
        never_dealt(round, stop)
    } else {
        (available, CardSet::PACK)
    };
    let mut edits = Vec::new();
    for (mention, written) in round.mentions.iter().enumerate().take(own.end).rev() {
        let is_own = own.contains(&mention);
        match written.face {
            Face::Card(card) if wrong.contains(card) => {
                let cost = |meant| {
                    unlikeness(card, meant) + 2 * usize::from(!needed_later.contains(meant))
                };
                edits.extend(instead.iter().map(|meant| (cost(meant), mention, meant)));
            }
            Face::Card(card) if !is_duplicate && !is_own && available.contains(card) => {
                edits.extend(
                    wrong
                        .iter()
                        .map(|meant| (unlikeness(card, meant), mention, meant)),
                );
            }
            Face::Unreadable if is_own => {
                let typed = record
                    .source
                    .slice(written.span)
                    .trim_matches('"')
                    .to_uppercase();
                edits.extend(
                    instead
                        .iter()
                        .map(|meant| (strsim::osa_distance(&typed, meant.name()), mention, meant)),
                );
            }
            _ => {}
        }
    }
    edits.sort_by_key(|edit| edit.0);
    edits
        .into_iter()
        .take(CARD_EDITS)
        .map(|(_, mention, meant)| Edit::Card { mention, meant })
        .collect()
}

/// The cards that a doubled one may stand for, and those of them that a later line uses.
fn never_dealt(round: &Round, stop: &Stop) -> (CardSet, CardSet) {
    let (has_holds, has_table) = (round.has(Keyword::Holds), round.has(Keyword::Table));
    let (mut dealt_later, mut used_later) = (CardSet::EMPTY, CardSet::EMPTY);
    for event in &round.events[stop.event + 1..] {
        let cards = round
            .cards(event)
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((index, it.face.card()?)));
        for (index, card) in cards {
            let is_dealt = match event.says {
                Statement::Clause(_, WrittenClause::Draws(_))
                | Statement::BantingFact(BantingFact::Shows(..) | BantingFact::Laid(..)) => true,
                Statement::Fact(Fact::Holds(..)) => has_table,
                Statement::Play(..) => has_table && !has_holds && index == 0,
                _ => false,
            };
            if !(dealt_later | used_later).contains(card) {
                *(if is_dealt {
                    &mut dealt_later
                } else {
                    &mut used_later
                }) |= card;
            }
        }
    }
    (stop.leads.instead - dealt_later, used_later)
}

/// Turns that the player whose turn it is might have made.
fn missing_turns(round: &Round, stopped: &Stopped, seat: Seat) -> Vec<Vec<WrittenMove>> {
    let later = round.events[stopped.stop.event..].iter();
    match &stopped.scene {
        Scene::Casino(state) => {
            let played_later = later.filter_map(|event| match event.says {
                Statement::Play(player, play) => Some((player, round.face(play.card()).card()?)),
                _ => None,
            });
            let never_played = state.could_hold(seat)
                - played_later
                    .clone()
                    .map(|(_, card)| card)
                    .collect::<CardSet>();
            let cards: CardSet = never_played.iter().take(4).collect();
            let own_later = played_later
                .filter(|&(player, _)| player == seat)
                .map(|(_, card)| card);
            let own_later: CardSet = own_later
                .take(state.hand(seat).hidden.saturating_sub(1))
                .collect();
            let mut state = state.clone();
            state.hands[seat].known |= cards | own_later;
            let trails = cards.iter().map(|card| Play::alone(PlayKind::Trail, card));
            let others = state
                .legal_plays_of(seat, cards, MADE_UP_PLAYS)
                .into_iter()
                .filter(|play| play.kind != PlayKind::Trail);
            trails
                .chain(others)
                .map(|play| vec![WrittenMove::of_play(&state, seat, play)])
                .collect()
        }
        Scene::Banting(state) => {
            let drawn_later = later.filter_map(|event| match event.says {
                Statement::Clause(_, WrittenClause::Draws(card)) => round.face(card).card(),
                _ => None,
            });
            let discards =
                state.hand(seat).known | (state.unseen - drawn_later.collect::<CardSet>());
            let draw = (!state.is_in_turn()).then_some(Clause::Draw(None));
            let turn = |card| {
                draw.into_iter()
                    .chain([Clause::Discard(card)])
                    .map(|clause| WrittenMove::of_clause(state, seat, clause))
                    .collect()
            };
            discards.iter().map(turn).collect()
        }
    }
}
