//! Going on after a line that cannot be carried out. Each small edit that might have been meant is
//! replayed, and the one that gets furthest is the guess. One mistake thus gives one error.

mod edit;
mod leads;

use edit::Edit;

use super::replayed::{Ending, Footing, Replayed, Stopped};
use super::round::Replayer;
use super::{Code, Finding, Guess, Problem};
use crate::cards::CardSet;
use crate::record::{Keyword, Record, Round, Span};
use crate::rules::Budget;

/// After so many in one round, a guess is worth nothing.
const REPAIRS: usize = 6;
/// Steps that the search may take in all, so that a huge round or hand costs no more than a few
/// real ones.
const EFFORT: u64 = 200_000;

/// A repair that was taken.
struct Repair {
    error: Option<Finding>,
    place: Span,
    cards: CardSet,
    /// The edit made up a move or dropped one, so anything after it may be its doing.
    is_sweeping: bool,
}

/// How well a replay went. Lower is better, field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    events_left: usize,
    errors: usize,
    odd_calls: usize,
}

impl Shortfall {
    fn of(round: &Round, replayed: &Replayed) -> Shortfall {
        Shortfall {
            events_left: replayed
                .stop()
                .map_or(0, |stop| round.events.len() - stop.event),
            errors: replayed.errors().count(),
            odd_calls: replayed
                .all_findings()
                .filter(|it| matches!(it.code(), Code::CekiMissing | Code::CekiFalse))
                .count(),
        }
    }
}

impl Replayer<'_> {
    /// A round that has stopped, replayed after its repairs. `flaws` gets the cards that bad ones
    /// probably were.
    /// The search has a budget of its own, which is charged to `whole`.
    pub fn recover(
        &self,
        record: &Record,
        round: &Round,
        mut replayed: Replayed,
        flaws: &mut [Finding],
        whole: &mut Budget,
    ) -> Replayed {
        let meanings = std::mem::take(&mut replayed.meanings);
        let (mut work, mut repairs, mut budget) =
            (round.clone(), Vec::<Repair>::new(), Budget::of(EFFORT));
        while repairs.len() < REPAIRS
            && let Some(stopped) = &replayed.stopped
            && let Some((edit, better)) =
                self.best_edit(record, &mut work, &replayed, stopped, &mut budget)
        {
            repairs.push(describe(record, &work, &edit, replayed, &better, flaws));
            edit.apply(&mut work);
            replayed = if self.keeps_steps {
                self.replay(&work, whole)
            } else {
                better
            };
        }
        whole.spend(budget.spent);
        replayed.accept_stop();
        // A move that a repair has made up has an empty span, and nothing to point at.
        replayed
            .findings
            .retain(|finding| finding.span.start < finding.span.end || record.source.is_json);
        for finding in &mut replayed.findings {
            if rests_on(round, finding, &repairs) {
                finding.demote();
            }
        }
        while let Some(repair) = repairs.pop() {
            if let Some(mut error) = repair.error {
                if rests_on(round, &error, &repairs) {
                    error.demote();
                }
                replayed.findings.push(error);
            }
        }
        if let Some(event) = replayed.stop().map(|stop| stop.event) {
            abandon(&work, event, &mut replayed);
        }
        Replayed {
            footing: Footing::Guessed,
            meanings,
            ..replayed
        }
    }

    fn best_edit(
        &self,
        record: &Record,
        work: &mut Round,
        replayed: &Replayed,
        stopped: &Stopped,
        budget: &mut Budget,
    ) -> Option<(Edit, Replayed)> {
        let trials = Replayer {
            keeps_steps: false,
            ..*self
        };
        let before = Shortfall::of(work, replayed);
        let mut best: Option<(Shortfall, Edit, Replayed)> = None;
        for edit in leads::edits(record, work, stopped) {
            if budget.is_spent() {
                return None;
            }
            let (mut after, trial) = edit.trying(work, |edited| {
                let trial = trials.replay(edited, budget);
                (Shortfall::of(edited, &trial), trial)
            });
            // A card that looks nothing like the written one must explain more to be believed.
            after.errors += usize::from(leads::is_far_fetched(&edit, work));
            let place = edit.place(work);
            let is_legal_there = trial.errors().all(|error| {
                !error.statement.contains(place)
                    || replayed
                        .errors()
                        .any(|old| is_same(old, error) && old.span != place)
            });
            // A made-up or dropped move proves itself only by a round that then plays to its end.
            let has_progress = if edit.is_sweeping() {
                trial.stopped.is_none()
            } else {
                after.events_left < before.events_left
            };
            if has_progress
                && is_legal_there
                && best.as_ref().is_none_or(|(best, ..)| after < *best)
            {
                let is_perfect = trial.stopped.is_none()
                    && after.errors == 0
                    && after.odd_calls <= before.odd_calls;
                best = Some((after, edit, trial));
                if is_perfect {
                    break;
                }
            }
        }
        best.map(|(_, edit, trial)| (edit, trial))
    }
}

/// Whether a finding may only follow from one of these repairs.
fn rests_on(round: &Round, finding: &Finding, repairs: &[Repair]) -> bool {
    let from = round
        .events
        .partition_point(|event| event.span.end <= finding.statement.start);
    let events = round.events[from..]
        .iter()
        .take_while(|event| finding.statement.contains(event.span));
    let named: CardSet = events
        .flat_map(|event| round.cards(event))
        .filter_map(|it| it.face.card())
        .collect();
    let mut earlier = repairs
        .iter()
        .filter(|repair| repair.place.start <= finding.statement.end);
    earlier.any(|repair| repair.is_sweeping || repair.cards.meets(named))
}

fn is_same(one: &Finding, other: &Finding) -> bool {
    one.span == other.span && one.code() == other.code()
}

/// Of the errors that an edit clears, picks the one that names the mistake best.
fn describe(
    record: &Record,
    round: &Round,
    edit: &Edit,
    before: Replayed,
    after: &Replayed,
    flaws: &mut [Finding],
) -> Repair {
    let place = edit.place(round);
    let (guess, fix) = (edit.guess(round), edit.fix(record, round));
    let blocking = before.stopped.and_then(|stopped| stopped.stop.finding);
    let mends_a_bad_card = blocking.is_none() && edit.cards(round).len() == 1;
    let is_cleared =
        |old: &Finding| old.is_error() && after.all_findings().all(|new| !is_same(old, new));
    let on_the_line = before
        .findings
        .into_iter()
        .find(|old| old.statement.contains(place) && is_cleared(old));
    let mut error = blocking.map(|blocking| match (edit.twin(round), &blocking.problem) {
        (Some((card, twin)), _) => Finding {
            other: Some(twin),
            ..Finding::new(Problem::Duplicate(card), place)
        },
        (None, Problem::Duplicate(_))
            if matches!(guess, Guess::Card { .. }) && blocking.span != place =>
        {
            Finding {
                other: Some(blocking.span),
                span: place,
                statement: place,
                ..blocking
            }
        }
        (None, Problem::Duplicate(_)) => blocking,
        _ => on_the_line.unwrap_or(blocking),
    });
    let flaw = match flaws.binary_search_by_key(&place.start, |flaw| flaw.span.start) {
        Ok(at) if mends_a_bad_card => Some(&mut flaws[at]),
        _ => None,
    };
    if let Some(finding) = error.as_mut().or(flaw) {
        (finding.guess, finding.fix) = (Some(guess), fix);
    }
    Repair {
        error,
        place,
        cards: edit.cards(round),
        is_sweeping: edit.is_sweeping() && !is_harmless(round, edit),
    }
}

/// Leaving out a line that is no move changes nothing that later moves depend on.
fn is_harmless(round: &Round, edit: &Edit) -> bool {
    matches!(edit, Edit::Drop { events, .. } if matches!(round.events[events.start].says.keyword(), Keyword::Holds | Keyword::Joker))
}

/// Says how much of the round goes unjudged.
fn abandon(round: &Round, stop: usize, replayed: &mut Replayed) {
    let skipped = round
        .events
        .iter()
        .skip(stop + 1)
        .filter(|event| !event.is_joined && !event.says.is_remark())
        .count();
    let is_showdown = matches!(replayed.ending, Ending::Showdown | Ending::Gap);
    if skipped > 0 || is_showdown {
        replayed.ending = Ending::Abandoned;
    }
    // An impossible showdown is found after all its lines have been read.
    let was_read_through = is_showdown
        && replayed
            .errors()
            .any(|error| error.code() == Code::BadPosition);
    if skipped > 0 && !was_read_through {
        replayed.findings.push(Finding::new(
            Problem::Skipped(skipped),
            round.events[stop].span,
        ));
    }
}
