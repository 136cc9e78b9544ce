//! Moves that nobody wrote: the legal ones at a point of a record, and the way to write one down.

use super::{Judgement, Scene, Table};
use crate::banting::{self, Clause};
use crate::cards::{Card, CardSet};
use crate::casino::{self, Play, PlayKind};
use crate::record::{Event, Face, Keyword, Link, Mention, Record, Span};
use crate::rules::{Answer, Seat};

/// A move in the order and grouping in which a person would write it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Move {
    pub seat: Seat,
    pub keyword: Keyword,
    pub cards: Vec<Mention>,
    pub value: Option<u8>,
}

impl Move {
    pub fn new(seat: Seat, keyword: Keyword, cards: impl IntoIterator<Item = Card>) -> Move {
        Move {
            seat,
            keyword,
            cards: cards.into_iter().map(|card| Mention::new(Face::Card(card), Span::default())).collect(),
            value: None,
        }
    }

    pub fn of_play(state: &casino::State, seat: Seat, play: Play) -> Move {
        let keyword = match play.kind {
            PlayKind::Take => Keyword::Takes,
            PlayKind::Pair => Keyword::Pairs,
            PlayKind::Build => Keyword::Builds,
            PlayKind::Trail => Keyword::Trails,
            PlayKind::Clear => Keyword::Clears,
        };
        let mut written =
            Move { value: play.value.filter(|_| play.kind.binds()), ..Move::new(seat, keyword, [play.card]) };
        let groups = if play.kind == PlayKind::Take { state.take_groups(play) } else { None };
        for group in groups.unwrap_or_else(|| vec![play.targets]) {
            written.cards.extend(group.by_rank().enumerate().map(|(at, card)| Mention {
                link: if at == 0 { Link::Comma } else { Link::Plus },
                ..Mention::new(Face::Card(card), Span::default())
            }));
        }
        written
    }

    pub fn of_clause(state: &banting::State, seat: Seat, clause: Clause) -> Move {
        match clause {
            Clause::Draw(None) => {
                Move { cards: vec![Mention::new(Face::Hidden, Span::default())], ..Move::new(seat, Keyword::Draws, []) }
            }
            Clause::Draw(card) => Move::new(seat, Keyword::Draws, card),
            Clause::Take(card) => Move::new(seat, Keyword::Takes, [card]),
            Clause::Meld(cards) => Move::new(seat, Keyword::Melds, meld_order(&state.melder, cards)),
            Clause::Discard(card) => Move::new(seat, Keyword::Discards, [card]),
            Clause::Close(card) => Move::new(seat, Keyword::Closes, [card]),
        }
    }

    /// The event, with its cards added to a round's.
    pub fn append_to(&self, mentions: &mut Vec<Mention>, span: Span) -> Event {
        let first = mentions.len() as u32;
        mentions.extend(self.cards.iter().map(|&mention| Mention { span, ..mention }));
        let player = self.keyword.is_verb().then_some(self.seat as u8);
        Event {
            player,
            cards: first..mentions.len() as u32,
            number: self.value.map(i32::from),
            ..Event::new(self.keyword, span)
        }
    }

    /// The event by itself: its cards are `self.cards`.
    pub fn event(&self) -> Event {
        self.append_to(&mut Vec::new(), Span::default())
    }
}

/// A meld's cards as they lie on the table, each joker in the place that it fills.
pub(crate) fn meld_order(melder: &banting::Melder, cards: CardSet) -> Vec<Card> {
    melder.read(cards).map_or_else(
        || cards.by_rank().collect(),
        |meld| meld.spelled_out().into_iter().map(|(card, _)| card).collect(),
    )
}

#[derive(Default)]
pub(crate) struct NextMoves {
    pub moves: Vec<Move>,
    pub to_move: Option<Seat>,
    pub is_cut_short: bool,
    /// The player may have more moves, with cards that the record does not show.
    pub has_hidden_cards: bool,
}

/// The legal moves after the line `after`, or where the record stops. The judgement must have kept its steps.
pub(crate) fn next_moves(record: &Record, judgement: &Judgement, after: Option<u64>, limit: usize) -> NextMoves {
    let is_reached = |span: Span| after.is_none_or(|line| record.source.line(span) <= line);
    let Some((round, result)) =
        record.rounds.iter().zip(&judgement.rounds).rfind(|(round, _)| is_reached(round.opener.span))
    else {
        return NextMoves::default();
    };
    let Some(step) = result.steps.iter().rfind(|step| is_reached(step.span)) else {
        return NextMoves::default();
    };
    // After a `...`, or a line that was not replayed, nobody knows the table.
    let is_unknown = |event: &Event| {
        event.keyword == Keyword::Gap || (event.keyword.is_move() && event.span.start > step.span.start)
    };
    if round.events.iter().any(|event| is_unknown(event) && is_reached(event.span)) {
        return NextMoves::default();
    }
    let has = |keyword| round.events.iter().any(|event| event.keyword == keyword && is_reached(event.span));
    let is_set_up = match step.scene.table {
        Table::Casino(_) => round.is_position() || has(Keyword::Table),
        Table::Banting(_) => has(Keyword::Joker),
    };
    if is_set_up && !has(Keyword::Score) { step.scene.next_moves(limit) } else { NextMoves::default() }
}

impl Scene {
    /// If the round has not said who leads, the first player who holds a card does.
    pub fn next_moves(&self, limit: usize) -> NextMoves {
        let more_than_limit = limit.saturating_add(1);
        let mut next = NextMoves::default();
        match &self.table {
            Table::Casino(state) => {
                next.to_move = state.holder_from(self.to_move.unwrap_or(0));
                if let Some(seat) = next.to_move {
                    next.moves.extend(
                        state
                            .legal_plays(seat, more_than_limit)
                            .into_iter()
                            .map(|play| Move::of_play(state, seat, play)),
                    );
                    next.has_hidden_cards = state.hands[seat].hidden > 0;
                }
            }
            Table::Banting(state) => {
                let caller = self.may_call.filter(|&seat| !state.is_over && state.readiness(seat) != Answer::No);
                next.moves.extend(caller.map(|seat| Move::new(seat, Keyword::Ceki, [])));
                next.to_move = if state.in_turn { self.to_move } else { state.holder_from(self.to_move.unwrap_or(0)) }
                    .filter(|_| !state.is_over);
                if let Some(seat) = next.to_move {
                    next.moves.extend(
                        state
                            .legal_clauses(seat, more_than_limit)
                            .into_iter()
                            .map(|clause| Move::of_clause(state, seat, clause)),
                    );
                    next.has_hidden_cards = state.holding(seat).hand.hidden > 0;
                }
            }
        }
        next.is_cut_short = next.moves.len() > limit;
        next.moves.truncate(limit);
        next
    }
}
