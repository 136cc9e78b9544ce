//! What the replay of a Banting round keeps from line to line.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::banting::{Clause, Melder, Position, State};
use crate::record::{Event, Statement, WrittenClause};
use crate::referee::replay::pass::Pass;
use crate::referee::{FaultyMove, Finding};
use crate::rules::{MAX_SEATS, Seat};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoundStage {
    /// A position's lines before its first move.
    SetUp {
        has_row: bool,
    },
    Play,
}

/// Where the round's `joker` line is. Its card counts from the round's start, wherever it stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum JokerLine {
    Missing,
    Ahead,
    Passed,
}

pub(super) struct Replay<'a> {
    pub pass: Pass<'a>,
    pub melder: &'a Melder,
    pub position: Position,
    pub stage: RoundStage,
    pub joker_line: JokerLine,
    /// The line gives only a rank, as in `joker 7`: one seven is out of play, but it is not known
    /// which.
    pub is_joker_a_bare_rank: bool,
    /// For each player, whether a `holds` line would now say what they were dealt.
    pub awaits_hand: [bool; MAX_SEATS],
    pub allows_unsaid_draws: OnceCell<bool>,
    /// The events of a showdown that leave suits open.
    pub open_lines: Vec<usize>,
}

/// Whether the event at `at` is a clause of a turn, and not the `closes` of a showdown.
pub(super) fn is_turn(events: &[Event], at: usize) -> bool {
    match events[at].says {
        Statement::Clause(_, WrittenClause::Closes(..)) if events[at].is_joined => events[..at]
            .last()
            .is_some_and(|previous| previous.says.is_move()),
        Statement::Clause(_, WrittenClause::Closes(_, side)) => side.is_none(),
        ref statement => statement.is_move(),
    }
}

impl Replay<'_> {
    pub(super) fn state(&self) -> State<'_> {
        self.position.under(self.melder)
    }

    /// Attaches the clause and the current state to a finding, so that help can be computed later.
    pub(super) fn with_move(&self, finding: Finding, seat: Seat, clause: Clause) -> Finding {
        finding.at_move(FaultyMove::Banting(
            Arc::new(self.state().into()),
            seat,
            clause,
        ))
    }
}
