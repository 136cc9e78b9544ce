//! The legal moves at a point of a record.

use crate::game::State;
use crate::record::{Event, Fact, Keyword, Record, Span, Statement};
use crate::referee::{Judgement, WrittenMove};
use crate::rules::{AnyPosition, Seat, Turn};

#[derive(Default)]
pub(crate) struct NextMoves {
    pub moves: Vec<WrittenMove>,
    pub to_move: Option<Seat>,
    pub is_cut_short: bool,
    /// The player may have more moves, with cards that the record does not show.
    pub has_hidden_cards: bool,
}

/// The index of the round that line number `line` is in, or else of the last round.
pub(crate) fn round_at(record: &Record, line: Option<u64>) -> Option<usize> {
    let mut openers = record.rounds.iter().map(|it| it.opener.span);
    openers.rposition(|it| line.is_none_or(|line| record.source.line(it) <= line))
}

/// The state after line number `after`, or at the end of the record. Returns `None` if no round is
/// set up there, or its state is unknown, or it has been scored or ended. The judgement must have kept its
/// steps.
pub(crate) fn current_state<'a>(
    record: &Record,
    judgement: &'a Judgement,
    after: Option<u64>,
) -> Option<State<'a>> {
    let is_reached = |span: Span| after.is_none_or(|line| record.source.line(span) <= line);
    let index = round_at(record, after)?;
    let round = &record.rounds[index];
    let result = judgement.rounds.get(index)?;
    let step = result.steps.iter().rfind(|step| is_reached(step.span))?;
    let reached = || round.events.iter().filter(|event| is_reached(event.span));
    // After a `...`, or a line that was not replayed, nobody knows the table.
    let is_unknown = |event: &Event| {
        matches!(event.says, Statement::Fact(Fact::Gap))
            || (matches!(event.says, Statement::Unnoted(_)) && result.supposed.is_none())
            || (event.says.is_move() && event.span.start > step.span.start)
    };
    let has = |keyword| reached().any(|event| event.says.keyword() == keyword);
    let is_set_up = match step.scene.state() {
        State::Casino(_) => round.is_position() || has(Keyword::Table),
        State::Banting(state) => has(Keyword::Joker) || state.melder.jokers.is_empty(),
    };
    (is_set_up && !has(Keyword::Score) && !has(Keyword::End) && !reached().any(is_unknown))
        .then(|| step.scene.state())
}

/// Up to `limit` legal moves in the state that [`current_state`] gives. If the round has not said
/// who leads, the first player who holds a card does.
pub(crate) fn next_moves(
    record: &Record,
    judgement: &Judgement,
    after: Option<u64>,
    limit: usize,
) -> NextMoves {
    let next = current_state(record, judgement, after).map(|state| NextMoves::of(state, 0, limit));
    next.unwrap_or_default()
}

impl NextMoves {
    /// Up to `limit` legal moves in `state`. `leader` moves if the round has not said who does.
    pub fn of(state: State<'_>, leader: Seat, limit: usize) -> NextMoves {
        let one_more = limit.saturating_add(1);
        let mut moves = Vec::new();
        let turn = match state {
            State::Casino(state) => {
                let turn = state.turn(leader);
                if let Some(Turn { seat, .. }) = turn {
                    let plays = state.legal_plays(seat, one_more).into_iter();
                    moves.extend(plays.map(|it| WrittenMove::of_play(state, seat, it)));
                }
                turn
            }
            State::Banting(state) => {
                for turn in state.ended_turn().into_iter().chain(state.turn(leader)) {
                    let clauses = state.legal_clauses_in(turn, one_more).into_iter();
                    moves.extend(clauses.map(|it| WrittenMove::of_clause(state, turn.seat, it)));
                }
                state.turn(leader)
            }
        };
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
}
