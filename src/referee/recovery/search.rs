//! A depth-first branch-and-bound search for the cheapest edits that explain a round.

use super::candidates::Candidates;
use super::edit::Edit;
use crate::record::{Event, Record, Round, Statement};
use crate::referee::ledger::claims::Claims;
use crate::referee::replay::outcome::{Basis, Ending, RoundOutcome};
use crate::referee::replay::replayer::Replayer;
use crate::referee::{Finding, Guess, Severity, Steps};
use crate::rules::Budget;
use crate::sorting::OrderBy;

// The cost model. An edit costs the same as an error that remains, so an edit pays off only if it
// explains more than one error, or gets the replay further.
const MISTAKE: usize = 8;
/// The extra cost of replacing a card by one that shares neither its rank nor its suit.
const FAR_FETCHED: usize = 4;
/// The cost of each event that the replay does not reach. A repair pays for itself by getting the
/// replay through three more events.
const SKIPPED: usize = 3;

/// The most repairs in one round. A guess that needs more is not credible.
const MOST_REPAIRS: usize = 6;
/// The branching limit: how many of the best edits that still leave errors are searched further.
const FOLLOWED: usize = 3;
/// How many equally cheap edited rounds the search looks for.
const TIES: usize = 3;

/// How far a replay falls short of a legal, complete round. Compared field by field; lower is
/// better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Shortfall {
    events_left: usize,
    pub errors: usize,
    /// The round's `score` line gives other points.
    pub is_misscored: bool,
    /// The round has a `score` line, but its moves do not reach its end.
    is_unfinished: bool,
    warnings: usize,
}

impl Shortfall {
    pub fn of(round: &Round, replayed: &RoundOutcome) -> Shortfall {
        let claims = Claims::of(round);
        let is_warning = |it: &&Finding| it.severity == Severity::Warning;
        Shortfall {
            events_left: replayed
                .stop()
                .map_or(0, |stop| round.events.len() - stop.event),
            errors: replayed.errors().count(),
            is_misscored: matches!(&replayed.basis, Basis::AsWritten(it) if !claims.fit(&it.scores)),
            is_unfinished: replayed.ending == Ending::Open && !claims.scores.is_empty(),
            warnings: replayed.findings.iter().filter(is_warning).count(),
        }
    }

    /// The round is replayed as far as it is written, and breaks no rule.
    pub fn is_legal(self) -> bool {
        self.events_left == 0 && self.errors == 0
    }

    pub fn mistakes(self) -> usize {
        self.errors + usize::from(self.is_misscored)
    }

    fn cost(self) -> usize {
        MISTAKE * self.mistakes() + SKIPPED * self.events_left + usize::from(self.is_unfinished)
    }
}

/// A node of the search: the round after some edits, each applied to the result of the one before.
#[derive(Clone)]
pub(super) struct EditedRound {
    pub edits: Vec<Edit>,
    /// One for each edit.
    pub guesses: Vec<Guess>,
    pub round: Round,
    pub shortfall: Shortfall,
    /// Its replay gets no further than an unnoted move.
    pub is_at_unnoted: bool,
    /// The cost of the edits, without that of the remaining errors.
    edit_cost: usize,
    oddness: usize,
}

impl EditedRound {
    fn as_written(round: &Round, replayed: &RoundOutcome) -> EditedRound {
        EditedRound {
            edits: Vec::new(),
            guesses: Vec::new(),
            round: round.clone(),
            shortfall: Shortfall::of(round, replayed),
            is_at_unnoted: is_at_unnoted(round, replayed),
            edit_cost: 0,
            oddness: 0,
        }
    }

    /// Whether the round is legal and rightly scored, with only free edits such as filling in
    /// `Budi: ?`.
    pub fn is_faultless(&self) -> bool {
        self.edit_cost == 0 && self.shortfall.is_legal() && !self.shortfall.is_misscored
    }

    /// A tie-break between edited rounds of equal cost. Lower is likelier.
    pub fn unlikelihood(&self) -> (usize, usize, usize) {
        (self.shortfall.errors, self.shortfall.warnings, self.oddness)
    }

    fn cost(&self) -> usize {
        self.edit_cost + self.shortfall.cost()
    }

    /// Whether an edit rewrites what an earlier one has put right.
    fn would_undo(&self, edit: &Edit) -> bool {
        let place = edit.place(&self.round);
        matches!(edit, Edit::Card { .. } | Edit::Move { .. })
            && self.guesses.iter().any(|it| {
                matches!(it, Guess::Card { .. } | Guess::Move { .. }) && place.contains(it.span())
            })
    }

    /// Whether both rounds have the same moves, which different edits can lead to.
    fn has_the_moves_of(&self, other: &EditedRound) -> bool {
        let gist = |round: &Round, event: &Event| {
            (
                event.says.keyword(),
                event.says.player(),
                round.named_by([event]),
            )
        };
        let own = &self.round;
        let others = &other.round;
        let gists = own.events.iter().map(|event| gist(own, event));
        gists.eq(others.events.iter().map(|event| gist(others, event)))
    }
}

pub(super) struct RepairSearch<'a> {
    record: &'a Record,
    replayer: Replayer<'a>,
    pub budget: Budget,
    /// The cheapest edited rounds so far. When the search ends, they are sorted likeliest first.
    pub best: Vec<EditedRound>,
    /// Whether the search tried every move that an unnoted line (`Budi: ?`) could stand for.
    pub is_complete: bool,
}

impl<'a> RepairSearch<'a> {
    pub fn run(
        record: &'a Record,
        replayer: Replayer<'a>,
        round: &Round,
        replayed: &RoundOutcome,
        budget: Budget,
    ) -> RepairSearch<'a> {
        let start = EditedRound::as_written(round, replayed);
        let mut search = RepairSearch {
            record,
            replayer: Replayer {
                steps: Steps::None,
                ..replayer
            },
            budget,
            best: vec![start.clone()],
            is_complete: true,
        };
        search.edit_further(&start, replayed);
        search.is_complete &= !search.budget.is_spent();
        search.best.order_by(EditedRound::unlikelihood);
        search
    }

    /// Whether `best` is known to hold every edited round of the lowest cost.
    pub fn has_all_ties(&self) -> bool {
        self.is_complete && self.best.len() < TIES
    }

    fn edit_further(&mut self, reading: &EditedRound, replayed: &RoundOutcome) {
        let round = &reading.round;
        let least = reading.edit_cost + next_cost(replayed);
        if self.budget.is_spent() || self.is_outdone(least) || least > MISTAKE * MOST_REPAIRS {
            return;
        }
        let candidates = Candidates::of(
            self.record,
            round,
            replayed,
            self.replayer,
            &mut self.budget,
        );
        self.is_complete &= candidates.are_all || !reading.is_at_unnoted;
        let with_cost = |edit| (least + surcharge(&edit, round, replayed), edit);
        let mut edits: Vec<_> = candidates.edits.into_iter().map(with_cost).collect();
        // Try cheap edits first: once one explains the round, the costlier ones are pruned.
        edits.order_by(|&(cost, _)| cost);
        let mut troubled = Vec::new();
        for (edit_cost, edit) in edits {
            if self.budget.is_spent() || self.is_outdone(edit_cost) || reading.would_undo(&edit) {
                continue;
            }
            let edited = edit.applied_to(round);
            let trial = self.replayer.replay(&edited, &mut self.budget);
            let shortfall = Shortfall::of(&edited, &trial);
            if !is_legal_there(&edit, round, replayed, &trial)
                || !helps(reading, replayed, shortfall, &trial)
            {
                continue;
            }
            let next = EditedRound {
                oddness: reading.oddness + edit.oddness(round),
                guesses: reading
                    .guesses
                    .iter()
                    .cloned()
                    .chain([edit.guess(round)])
                    .collect(),
                edits: reading.edits.iter().cloned().chain([edit]).collect(),
                is_at_unnoted: is_at_unnoted(&edited, &trial),
                round: edited,
                shortfall,
                edit_cost,
            };
            self.consider(&next);
            if !shortfall.is_legal() {
                troubled.push((next, trial));
            }
        }
        troubled.order_by(|(next, _)| (next.shortfall, next.edit_cost, next.oddness));
        // The best-ranked edits may get further only by breaking a rule, so also follow the first
        // few that add no error.
        let mut clean_ones = 0;
        for (rank, (next, trial)) in troubled.iter().enumerate() {
            let is_clean_so_far = next.shortfall.errors <= reading.shortfall.errors;
            clean_ones += usize::from(is_clean_so_far);
            if rank < FOLLOWED
                || (is_clean_so_far && (clean_ones <= FOLLOWED || next.is_at_unnoted))
            {
                self.edit_further(next, trial);
            }
        }
    }

    /// The bound: whether an edited round of this cost can be pruned, because a cheaper one or
    /// enough equally cheap ones are known.
    fn is_outdone(&self, cost: usize) -> bool {
        let least = self.best[0].cost();
        let is_clean = |it: &EditedRound| it.shortfall.errors + it.shortfall.warnings == 0;
        let has_enough = self.best.len() >= TIES && self.best.iter().any(is_clean);
        cost > least || (cost == least && (has_enough || self.best.len() >= 4 * TIES))
    }

    fn consider(&mut self, reading: &EditedRound) {
        if reading.cost() < self.best[0].cost() {
            self.best.clear();
        } else if self.is_outdone(reading.cost())
            || self.best.iter().any(|it| it.has_the_moves_of(reading))
        {
            return;
        }
        self.best.push(reading.clone());
    }
}

/// The extra cost of an unlikely edit, so that it does not win merely by also explaining away a
/// second mistake.
fn surcharge(edit: &Edit, round: &Round, replayed: &RoundOutcome) -> usize {
    let stop = replayed.stop().and_then(|it| round.events.get(it.event));
    let is_at_the_stop = || stop.is_some_and(|it| it.span.contains(edit.place(round)));
    match edit.is_far_fetched(round) {
        true if is_at_the_stop() => FAR_FETCHED,
        true => MISTAKE + 1,
        false if edit.mends_two_slips(round) => MISTAKE + 1,
        false => 0,
    }
}

/// The base cost of the next edit. Filling in an unnoted or unreadable line is free.
fn next_cost(replayed: &RoundOutcome) -> usize {
    match replayed.stop() {
        Some(stop) if stop.finding.is_none() => 0,
        _ => MISTAKE,
    }
}

pub(super) fn is_at_unnoted(round: &Round, replayed: &RoundOutcome) -> bool {
    let stop = replayed.stop().filter(|stop| stop.finding.is_none());
    let event = stop.and_then(|stop| round.events.get(stop.event));
    event.is_some_and(|event| matches!(event.says, Statement::Unnoted(_)))
}

/// Whether the edited line is legal, since no repair may itself break a rule. An error that was
/// already there, on another card of the line, does not count.
fn is_legal_there(edit: &Edit, round: &Round, before: &RoundOutcome, after: &RoundOutcome) -> bool {
    let place = edit.place(round);
    let is_another_card = |error: &Finding| {
        matches!(edit, Edit::Card { .. })
            && !error.span.contains(place)
            && before.errors().any(|old| old.is_the_same_as(error))
    };
    let is_there = |error: &Finding| match edit {
        Edit::Insert { .. } => error.span == place,
        Edit::Swap { .. } => place.contains(error.span),
        _ => error.statement.contains(place),
    };
    after
        .errors()
        .all(|error| !is_there(error) || is_another_card(error))
}

/// Whether an edit has got the replay further, or cleared enough errors to be worth it.
fn helps(
    reading: &EditedRound,
    replayed: &RoundOutcome,
    after: Shortfall,
    trial: &RoundOutcome,
) -> bool {
    let before = reading.shortfall;
    let plain_errors = |it: &RoundOutcome| {
        it.errors()
            .filter(|it| it.problem.is_wrong_on_its_face())
            .count()
    };
    let waits_for = |it: &RoundOutcome| it.stop().and_then(|stop| stop.hints.to_move);
    if after.events_left != before.events_left {
        return after.events_left < before.events_left;
    }
    match before.mistakes().saturating_sub(after.mistakes()) {
        // Two turns in a row may be missing, so waiting for a different player is progress.
        0 => {
            after.errors == before.errors
                && trial.stop().is_some()
                && waits_for(trial) != waits_for(replayed)
                && waits_for(trial).is_some()
        }
        1 => plain_errors(trial) < plain_errors(replayed) || trial.stop().is_some(),
        _ => true,
    }
}
