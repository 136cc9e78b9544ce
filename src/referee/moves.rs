//! The legal moves at a point of a record.

use super::{Judgement, Scene, WrittenMove};
use crate::record::{Event, Fact, Keyword, Record, Span, Statement};
use crate::rules::{Position, Seat};

#[derive(Default)]
pub(crate) struct NextMoves {
    pub moves: Vec<WrittenMove>,
    pub to_move: Option<Seat>,
    pub is_cut_short: bool,
    /// The player may have more moves, with cards that the record does not show.
    pub has_hidden_cards: bool,
}

/// The scene after the line `after`, or where the record stops. None unless a round is set up there
/// and can go on.
/// The judgement must have kept its steps.
pub(crate) fn current_scene<'a>(
    record: &Record,
    judgement: &'a Judgement,
    after: Option<u64>,
) -> Option<&'a Scene> {
    let is_reached = |span: Span| after.is_none_or(|line| record.source.line(span) <= line);
    let (round, result) = record
        .rounds
        .iter()
        .zip(&judgement.rounds)
        .rfind(|(round, _)| is_reached(round.opener.span))?;
    let step = result.steps.iter().rfind(|step| is_reached(step.span))?;
    let reached = || round.events.iter().filter(|event| is_reached(event.span));
    // After a `...`, or a line that was not replayed, nobody knows the table.
    let is_unknown = |event: &Event| {
        matches!(event.says, Statement::Fact(Fact::Gap))
            || (matches!(event.says, Statement::Unnoted(_)) && result.supposed.is_none())
            || (event.says.is_move() && event.span.start > step.span.start)
    };
    let has = |keyword| reached().any(|event| event.says.keyword() == keyword);
    let is_set_up = match step.scene {
        Scene::Casino(_) => round.is_position() || has(Keyword::Table),
        Scene::Banting(ref state) => has(Keyword::Joker) || state.melder.jokers.is_empty(),
    };
    (is_set_up && !has(Keyword::Score) && !reached().any(is_unknown)).then_some(&step.scene)
}

/// The legal moves in that scene. If the round has not said who leads, the first player who holds a
/// card does.
pub(crate) fn next_moves(
    record: &Record,
    judgement: &Judgement,
    after: Option<u64>,
    limit: usize,
) -> NextMoves {
    current_scene(record, judgement, after)
        .map(|scene| scene.next_moves(0, limit))
        .unwrap_or_default()
}

impl Scene {
    /// `leader` moves if the round has not said who does.
    pub fn next_moves(&self, leader: Seat, limit: usize) -> NextMoves {
        match self {
            Scene::Casino(state) => moves_in(&**state, leader, limit, WrittenMove::of_play),
            Scene::Banting(state) => moves_in(&**state, leader, limit, WrittenMove::of_clause),
        }
    }
}

fn moves_in<P: Position>(
    state: &P,
    leader: Seat,
    limit: usize,
    write: fn(&P, Seat, P::Move) -> WrittenMove,
) -> NextMoves {
    let turn = state.turn(leader);
    let mut moves = Vec::new();
    for turn in state.ended_turn().into_iter().chain(turn) {
        let legal = state.legal_moves(turn, limit.saturating_add(1));
        moves.extend(legal.into_iter().map(|made| write(state, turn.seat, made)));
    }
    let is_cut_short = moves.len() > limit;
    moves.truncate(limit);
    let to_move = turn.map(|turn| turn.seat);
    NextMoves {
        moves,
        to_move,
        is_cut_short,
        has_hidden_cards: to_move.is_some_and(|seat| state.hand(seat).hidden > 0),
    }
}
