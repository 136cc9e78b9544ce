//! Going on after a line that cannot be carried out. Each small edit that might have been meant is
//! replayed, and the one that gets furthest is the guess. One mistake thus gives one error.

mod edit;
mod leads;

use edit::Edit;

use super::pass::{Block, Ending, Outcome};
use super::round::Replayer;
use super::{Code, Finding, Guess, Problem, Severity};
use crate::cards::CardSet;
use crate::record::{Keyword, Record, Round, Span};
use crate::rules::Budget;

/// After so many in one round, a guess is worth nothing.
const REPAIRS: usize = 6;
/// Steps that the search may take in all, so that a huge round or hand costs no more than a few real ones.
const EFFORT: usize = 200_000;

/// A repair that was taken.
struct Repair {
    error: Option<Finding>,
    place: Span,
    cards: CardSet,
    /// The edit made up a move or dropped one, so anything after it may be its doing.
    is_sweeping: bool,
}

/// Lower is better: the furthest block, then the fewest errors, then the fewest odd calls.
fn rank(round: &Round, outcome: &Outcome) -> (usize, usize, usize) {
    let events_left = outcome.block.map_or(0, |block| round.events.len() - block.event);
    let odd_calls =
        outcome.findings.iter().filter(|it| matches!(it.code(), Code::CekiMissing | Code::CekiFalse)).count();
    (events_left, outcome.errors().count(), odd_calls)
}

impl Replayer<'_> {
    /// The outcome of a blocked round after its repairs. `flaws` gets the cards that bad ones probably were.
    pub fn recover(&self, record: &Record, round: &Round, mut outcome: Outcome, flaws: &mut [Finding]) -> Outcome {
        let readings = std::mem::take(&mut outcome.readings);
        let mut work = round.clone();
        let mut repairs: Vec<Repair> = Vec::new();
        let budget = Budget::of(EFFORT);
        while let Some(block) = outcome.block.filter(|_| repairs.len() < REPAIRS) {
            let Some((edit, better)) = self.best_edit(record, &mut work, &outcome, block, budget) else {
                break;
            };
            repairs.push(describe(record, &work, &edit, outcome, &better, flaws));
            edit.apply(&mut work);
            outcome = if self.keeps_steps { self.replay(&work) } else { better };
        }
        let rests_on = |finding: &Finding, earlier: &[Repair]| {
            let from = round.events.partition_point(|event| event.span.end <= finding.statement.start);
            let events = round.events[from..].iter().take_while(|event| finding.statement.contains(event.span));
            let named: CardSet = events.flat_map(|event| round.cards(event)).filter_map(|it| it.face.card()).collect();
            let follows = |repair: &&Repair| repair.place.start <= finding.statement.end;
            earlier.iter().filter(follows).any(|repair| repair.is_sweeping || repair.cards.meets(named))
        };
        outcome.findings.retain(|finding| finding.span.start < finding.span.end || record.source.is_json);
        for finding in &mut outcome.findings {
            if rests_on(finding, &repairs) {
                finding.demote();
            }
        }
        for at in (0..repairs.len()).rev() {
            if let Some(mut error) = repairs[at].error.take() {
                if rests_on(&error, &repairs[..at]) {
                    error.demote();
                }
                outcome.findings.push(error);
            }
        }
        if let Some(block) = outcome.block {
            abandon(&work, block, &mut outcome);
        }
        Outcome { is_guessed: true, readings, ..outcome }
    }

    fn best_edit(
        &self,
        record: &Record,
        work: &mut Round,
        outcome: &Outcome,
        block: Block,
        budget: Budget,
    ) -> Option<(Edit, Outcome)> {
        let trials = Replayer { keeps_steps: false, ..*self };
        let before = rank(work, outcome);
        let mut best: Option<(_, Edit, Outcome)> = None;
        for edit in leads::edits(record, work, outcome, block) {
            if budget.is_spent() {
                return None;
            }
            let (rank, trial) = edit.trying(work, |edited| {
                let trial = trials.replay(edited);
                (rank(edited, &trial), trial)
            });
            // A card that looks nothing like the written one must explain more to be believed.
            let rank = (rank.0, rank.1 + usize::from(leads::is_far_fetched(&edit, work)), rank.2);
            let place = edit.place(work);
            let is_legal_there = trial.errors().all(|error| {
                !error.statement.contains(place) || outcome.errors().any(|old| is_same(old, error) && old.span != place)
            });
            // A made-up or dropped move proves itself only by a round that then plays to its end.
            let has_progress = if edit.is_sweeping() { trial.block.is_none() } else { rank.0 < before.0 };
            if has_progress && is_legal_there && best.as_ref().is_none_or(|best| rank < best.0) {
                let is_perfect = trial.block.is_none() && rank.1 == 0 && rank.2 <= before.2;
                best = Some((rank, edit, trial));
                if is_perfect {
                    break;
                }
            }
        }
        best.map(|(_, edit, trial)| (edit, trial))
    }
}

fn is_same(one: &Finding, other: &Finding) -> bool {
    one.span == other.span && one.code() == other.code()
}

/// Of the errors that an edit clears, picks the one that names the mistake best.
fn describe(
    record: &Record,
    round: &Round,
    edit: &Edit,
    mut before: Outcome,
    after: &Outcome,
    flaws: &mut [Finding],
) -> Repair {
    let place = edit.place(round);
    let (guess, fix) = (edit.guess(round), edit.fix(record, round));
    let is_reported = before.block.is_some_and(|block| block.is_reported);
    let blocking = if is_reported { None } else { before.findings.pop() };
    let is_cleared = |old: &Finding| old.is_error() && after.findings.iter().all(|new| !is_same(old, new));
    let on_the_line = before.findings.into_iter().find(|old| old.statement.contains(place) && is_cleared(old));
    let mut error = blocking.map(|blocking| match (edit.twin(round), &blocking.problem) {
        (Some((card, twin)), _) => Finding { other: Some(twin), ..Finding::new(Problem::Duplicate(card), place) },
        (None, Problem::Duplicate(_)) if matches!(guess, Guess::Card { .. }) && blocking.span != place => {
            Finding { other: Some(blocking.span), span: place, statement: place, ..blocking }
        }
        (None, Problem::Duplicate(_)) => blocking,
        _ => on_the_line.unwrap_or(blocking),
    });
    let flaw = flaws
        .binary_search_by_key(&place.start, |flaw| flaw.span.start)
        .ok()
        .filter(|_| is_reported && edit.cards(round).len() == 1);
    if let Some(finding) = error.as_mut().or(flaw.map(|at| &mut flaws[at])) {
        (finding.guess, finding.fix) = (Some(guess), fix);
    }
    Repair { error, place, cards: edit.cards(round), is_sweeping: edit.is_sweeping() && !is_harmless(round, edit) }
}

/// Leaving out a line that is no move changes nothing that later moves depend on.
fn is_harmless(round: &Round, edit: &Edit) -> bool {
    matches!(edit, Edit::Drop { events, .. } if matches!(round.events[events.start].keyword, Keyword::Holds | Keyword::Joker))
}

/// Says how much of the round goes unjudged.
fn abandon(round: &Round, block: Block, outcome: &mut Outcome) {
    let later = round.events.iter().skip(block.event + 1);
    let skipped = later.filter(|event| !event.is_joined && !event.keyword.is_remark()).count();
    let is_showdown = matches!(outcome.ending, Ending::Showdown | Ending::Gap);
    if skipped > 0 || is_showdown {
        outcome.ending = Ending::Abandoned;
    }
    let is_set_up = outcome.findings.iter().any(|it| it.code() == Code::BadPosition && it.severity == Severity::Error);
    if let Some(event) = round.events.get(block.event).filter(|_| skipped > 0 && !(is_showdown && is_set_up)) {
        outcome.findings.push(Finding::new(Problem::Skipped(skipped), event.span));
    }
}
