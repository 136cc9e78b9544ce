//! Where the game in play stands: what can be entered next, on which table, and by whom.

use serde::Serialize;

use super::sketch::Sketch;
use crate::game::State;
use crate::play::Live;
use crate::record::{Keyword, Lineup, Round};
use crate::referee::Ending;
use crate::report::Report;
use crate::rules::{Phase, Seat};

/// What can be entered next.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum NextEntry {
    NewRound,
    /// A Casino play.
    Play,
    /// The start of a Banting turn.
    DrawOrTake,
    RestOfTurn,
    /// The last turn is over, and the record does not show every hand.
    LastHands,
    /// The referee has lost track of the round, so only its points can end it.
    LostTrack,
    GameOver,
}

pub(super) struct Stage<'a> {
    game: &'a Live,
    pub next: NextEntry,
    /// It stands in for the table where the referee has none.
    pub sketch: Option<Sketch>,
}

impl<'a> Stage<'a> {
    pub fn of(game: &'a Live) -> Stage<'a> {
        let sketch = if game.state().is_none() {
            Sketch::of(game)
        } else {
            None
        };
        let next = if sketch.is_some() {
            NextEntry::Play
        } else {
            next_entry(game)
        };
        Stage { game, next, sketch }
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.next, NextEntry::NewRound | NextEntry::GameOver)
    }

    /// The last round, if it has yet to be scored.
    pub fn round(&self) -> Option<&'a Round> {
        let last = self.game.report().record.rounds.last();
        if self.is_between_rounds() { None } else { last }
    }

    /// Who plays the round that an entry would belong to.
    pub fn lineup(&self) -> &'a Lineup {
        self.round()
            .map_or(&self.game.report().record.next_lineup, |it| &it.lineup)
    }

    pub fn state(&self) -> Option<State<'_>> {
        match &self.sketch {
            Some(sketch) => Some(State::Casino(sketch.state.state())),
            None => self.round().and(self.game.state()),
        }
    }

    pub fn to_move(&self) -> Option<Seat> {
        Some(self.state()?.turn()?.seat)
    }
}

fn next_entry(game: &Live) -> NextEntry {
    let report = game.report();
    let judgement = &report.judgement;
    let Some(last) = judgement.rounds.last() else {
        return NextEntry::NewRound;
    };
    match (game.state(), game.seat_to_move()) {
        _ if report.record.has_an_end_line() => NextEntry::GameOver,
        (Some(State::Casino(_)), Some(_)) if !last.is_finished => NextEntry::Play,
        (Some(State::Banting(state)), Some(_)) if !last.is_finished => match state.phase {
            Some(Phase::UnderWay) => NextEntry::RestOfTurn,
            _ => NextEntry::DrawOrTake,
        },
        _ if !last.is_finished => NextEntry::LostTrack,
        (Some(State::Banting(_)), _)
            if last.ending == Ending::Played && last.points.contains(&None) && !last.is_guessed =>
        {
            NextEntry::LastHands
        }
        _ if last.points.contains(&None) && !has_a_score(report) => NextEntry::LostTrack,
        _ if judgement.is_over => NextEntry::GameOver,
        _ => NextEntry::NewRound,
    }
}

fn has_a_score(report: &Report) -> bool {
    let last = report.record.rounds.last();
    last.is_some_and(|round| round.has(Keyword::Score) || round.has(Keyword::Total))
}
