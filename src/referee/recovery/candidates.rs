//! Generates the candidate edits for a round that has errors, likeliest first.

use std::ops::Range;

use super::cards::{Twins, card_edits};
use super::edit::Edit;
use super::lines::{is_double, line_of, swaps};
use super::{banting, casino};
use crate::cards::CardSet;
use crate::game::{Scene, State};
use crate::record::{Face, FlawKind, Keyword, Record, Round, Statement};
use crate::referee::replay::outcome::{RoundOutcome, Stopped};
use crate::referee::replay::replayer::Replayer;
use crate::referee::{BadDraw, FaultyMove, Finding, Problem, Steps, suggested_move};
use crate::rules::{Budget, Seat};
use crate::sorting::OrderBy;

/// How many errors are traced back to a cause. A slip shows among the first few, and many more
/// suggest a house rule.
const ERRORS_TRACED: usize = 4;

pub(super) struct Candidates<'a> {
    record: &'a Record,
    round: &'a Round,
    pub edits: Vec<Edit>,
    /// False if an unnoted move could have been one that is not among the edits.
    pub are_all: bool,
}

/// A line at which the replay found an error, and the state before it if that was kept.
struct Trouble<'a> {
    event: usize,
    finding: &'a Finding,
    scene: Option<Scene>,
    /// The cards that it names where they cannot be.
    wrong: CardSet,
}

impl<'a> Candidates<'a> {
    pub fn of(
        record: &'a Record,
        round: &'a Round,
        replayed: &RoundOutcome,
        replayer: Replayer<'_>,
        budget: &mut Budget,
    ) -> Candidates<'a> {
        let mut candidates = Candidates {
            record,
            round,
            edits: Vec::new(),
            are_all: true,
        };
        let stopped = replayed
            .stopped
            .as_deref()
            .filter(|it| it.stop.event < round.events.len());
        if let Some(stopped) = stopped
            && candidates.needs_one_kind_of_edit(stopped)
        {
            return candidates;
        }
        let troubles = troubles(round, replayed);
        // A line that is wrong in itself can be repaired only by editing that line.
        let (plain, others): (Vec<_>, Vec<_>) = troubles
            .iter()
            .partition(|it| it.finding.problem.is_wrong_on_its_face());
        plain
            .into_iter()
            .for_each(|trouble| candidates.rewrite(trouble, CardSet::EMPTY));
        stopped
            .into_iter()
            .for_each(|stopped| candidates.get_past(stopped));
        for &trouble in &others {
            let is_stop = stopped.is_some_and(|it| it.stop.event == trouble.event);
            let named_later = round.named_by(&round.events[trouble.event + 1..]);
            candidates.rewrite(trouble, if is_stop { CardSet::EMPTY } else { named_later });
        }
        candidates.look_back(&others, replayer, budget);
        candidates.edits.order_by(|edit| edit.oddness(round));
        candidates
    }

    /// If the replay stopped at a repeated line or an unnoted move, adds the edits for that and
    /// returns `true`: no other kind of edit is needed.
    fn needs_one_kind_of_edit(&mut self, stopped: &Stopped) -> bool {
        let events = line_of(self.round, stopped.stop.event);
        match (
            &self.round.events[stopped.stop.event].says,
            &stopped.stop.finding,
        ) {
            (&Statement::Unnoted(seat), None) => self.insert_turns(events, stopped, seat),
            _ if is_double(self.round, &events) => self.edits.push(Edit::Drop {
                events,
                is_double: true,
            }),
            _ => return false,
        }
        true
    }

    /// Adds edits that could get the replay past the line at which it stopped.
    fn get_past(&mut self, stopped: &Stopped) {
        let round = self.round;
        let stop = &stopped.stop;
        let line = line_of(round, stop.event);
        let problem = stop.finding.as_ref().map(|finding| &finding.problem);
        let is_duplicate = matches!(problem, Some(Problem::Duplicate(_)));
        let mut edits = card_edits(self.record, round, stop, is_duplicate);
        if let State::Banting(state) = stopped.scene.state() {
            edits.retain(|edit| !banting::leaves_no_meld(round, stop, state, edit));
        }
        self.edits.extend(edits);
        for twins in Twins::all(round).into_iter().take(2) {
            if !stop.hints.wrong.contains(twins.card) {
                self.edits
                    .extend(twins.edits(round, stopped.scene.state().not_played()));
            }
        }
        let is_unreadable = round.events[stop.event].says == Statement::Unreadable;
        let is_in_the_way = matches!(
            problem,
            Some(
                Problem::DealSize { .. }
                    | Problem::Misplaced(_)
                    | Problem::RoundOver
                    | Problem::BadDraw(BadDraw::StockOut)
            )
        );
        if is_unreadable || is_in_the_way {
            self.edits.push(Edit::Drop {
                events: line.clone(),
                is_double: false,
            });
        }
        // The first move decides who leads, so it is never reported as out of turn even if it is
        // misplaced. Always try swapping it.
        let is_first_move = !round.events[..line.start]
            .iter()
            .any(|it| it.says.is_move());
        if is_first_move || problem.is_some_and(is_about_order) {
            self.edits.extend(swaps(round, line.clone()));
        }
        // If the first move is unreadable, assume that it was by the player before the next mover.
        let leader = || {
            if !is_unreadable {
                return None;
            }
            let mut later = round.events[line.end..].iter();
            let next = later.find_map(|it| it.says.mover())?;
            Some(next.checked_sub(1).unwrap_or(round.seating().seats() - 1))
        };
        match stop.hints.to_move.or_else(leader) {
            Some(seat) if is_unreadable => self.insert_turns(line, stopped, seat),
            Some(seat) => {
                self.edits.push(Edit::Player {
                    events: line.clone(),
                    meant: seat,
                });
                self.insert_turns(line.start..line.start, stopped, seat);
            }
            None => {}
        }
    }

    fn insert_turns(&mut self, events: Range<usize>, stopped: &Stopped, seat: Seat) {
        let turns;
        (turns, self.are_all) = match stopped.scene.state() {
            State::Casino(state) => casino::missing_plays(self.round, events.end, state, seat),
            State::Banting(state) => (
                banting::missing_turns(self.round, events.end, state, seat),
                false,
            ),
        };
        let insert = |turn| Edit::Insert {
            events: events.clone(),
            turn,
        };
        self.edits.extend(turns.into_iter().map(insert));
    }

    /// Adds edits that replace a faulty move by another. No Casino replacement takes a card of
    /// `kept`.
    fn rewrite(&mut self, trouble: &Trouble<'_>, kept: CardSet) {
        let round = self.round;
        let event = trouble.event;
        if matches!(trouble.finding.problem, Problem::HandMismatch { .. }) {
            self.edits.extend(swaps(round, line_of(round, event)));
        }
        // With no later move or `score` line to confirm a guess, any legal move would fit. The
        // diagnostic's help already suggests one.
        let can_bear_it_out = |says: &Statement| says.is_move() || says.keyword() == Keyword::Score;
        let line_end = line_of(round, event).end;
        if is_about_order(&trouble.finding.problem)
            || !round.events[line_end..]
                .iter()
                .any(|it| can_bear_it_out(&it.says))
        {
            return;
        }
        match trouble.scene.as_ref().map(Scene::state) {
            Some(State::Casino(state)) => {
                self.edits
                    .extend(casino::other_plays(round, event, state, kept, |_| true));
            }
            Some(State::Banting(state)) => {
                self.edits
                    .extend(banting::other_clauses(round, event, state, |_| true));
                self.edits.extend(banting::other_cards(round, event, state));
            }
            None => {}
        }
        if trouble.finding.problem.is_wrong_on_its_face() || !trouble.wrong.is_empty() {
            let meant = suggested_move(trouble.finding);
            self.edits
                .extend((!meant.is_empty()).then_some(Edit::Move { event, meant }));
        }
    }

    /// Edits of earlier lines, which are legal as they stand but may have led to these troubles.
    fn look_back(
        &mut self,
        troubles: &[&Trouble<'_>],
        replayer: Replayer<'_>,
        budget: &mut Budget,
    ) {
        let round = self.round;
        let suspects: CardSet = troubles.iter().map(|it| suspects(round, it)).collect();
        if suspects.is_empty() {
            return;
        }
        let Some(last) = troubles.last() else {
            return;
        };
        let with_steps = Replayer {
            steps: Steps::All,
            ..replayer
        };
        let steps = with_steps.replay(round, budget).steps;
        self.edits
            .extend(casino::earlier_plays(round, last.event, suspects, &steps));
        self.edits.extend(banting::earlier_clauses(
            round, last.event, suspects, &steps,
        ));
    }
}

/// The first errors of a replay, followed by the error at which it stopped, if any.
fn troubles<'a>(round: &Round, replayed: &'a RoundOutcome) -> Vec<Trouble<'a>> {
    let carried_out = replayed
        .findings
        .iter()
        .filter(|it| it.is_error())
        .filter_map(|finding| {
            Some(Trouble {
                event: round
                    .events
                    .iter()
                    .position(|it| it.span.contains(finding.span))?,
                finding,
                scene: finding.faulty_move.as_deref().map(FaultyMove::scene),
                wrong: CardSet::EMPTY,
            })
        });
    let stop = replayed
        .stopped
        .as_deref()
        .and_then(|Stopped { stop, scene }| {
            Some(Trouble {
                event: Some(stop.event).filter(|&event| event < round.events.len())?,
                finding: stop.finding.as_ref()?,
                scene: Some(scene.clone()),
                wrong: stop.hints.wrong,
            })
        });
    carried_out.take(ERRORS_TRACED).chain(stop).collect()
}

fn is_about_order(problem: &Problem) -> bool {
    matches!(
        problem,
        Problem::OutOfTurn { .. }
            | Problem::ClauseOrder(_)
            | Problem::MissingDraw
            | Problem::RoundOver
            | Problem::Flaw(FlawKind::MissingLine(_))
    )
}

/// The cards that an earlier line may have put in the wrong place.
fn suspects(round: &Round, trouble: &Trouble<'_>) -> CardSet {
    let (earlier, from_here) = round.events.split_at(trouble.event);
    match (
        &trouble.finding.problem,
        trouble.scene.as_ref().map(Scene::state),
    ) {
        (Problem::NoSuchCard(Face::Rank(rank), _), _) => CardSet::of_rank(*rank),
        (Problem::HandMismatch { stated, actual }, _) => {
            (stated.known - actual.known) | (actual.known - stated.known)
        }
        (Problem::TableMismatch { stated, actual }, _) => {
            let actual: CardSet = actual.iter().copied().collect();
            (*stated - actual) | (actual - *stated)
        }
        (Problem::RoundOver | Problem::ClauseOrder(_), Some(State::Banting(_))) => {
            round.named_by(earlier.iter().rfind(|it| it.says.is_move()))
        }
        (problem, _) if is_about_order(problem) => CardSet::EMPTY,
        _ if !trouble.wrong.is_empty() => trouble.wrong,
        // A card that no later line takes may have been gone already.
        (_, Some(State::Casino(state))) => state.table() - round.named_by(from_here),
        _ => round.named_by(from_here.first()),
    }
}
