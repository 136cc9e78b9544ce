//! Error recovery. After a mistake, each small edit that might have been meant is replayed, and the
//! fewest edits that explain the round become the guess. One mistake thus gives one error, and not
//! a cascade.

mod banting;
mod blame;
mod candidates;
mod cards;
mod casino;
mod edit;
mod likelihood;
mod lines;
mod search;
mod unnoted;

use blame::{Repair, demote_if_it_follows, is_placed};
use cards::Twins;
use search::{EditedRound, RepairSearch, Shortfall};

use super::replay::casino::judge_counts;
use super::replay::outcome::{Basis, Ending, RoundOutcome};
use super::replay::replayer::Replayer;
use super::{Code, Finding, Guess, Problem, Supposed};
use crate::casino::Position;
use crate::game::GameRules;
use crate::record::{Keyword, Record, Round};
use crate::rules::Budget;

/// The search's budget of steps for one round, so that a huge round or hand costs no more than a
/// few real ones.
const EFFORT: u64 = 100_000;

/// What the replay does at an error.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AtAnError {
    Recover,
    /// Repair nothing, and go on with the next round.
    GoOn,
    Stop,
}

/// Whether a repair might explain the round better than its errors do. A `position` whose lines can
/// all be carried out is never repaired.
fn is_worth_a_search(round: &Round, replayed: &RoundOutcome) -> bool {
    if replayed.stopped.is_some() {
        return true;
    }
    if round.is_position() {
        return false;
    }
    let Some(error) = replayed.errors().next() else {
        return false;
    };
    Shortfall::of(round, replayed).mistakes() > 1
        || (error.problem.is_wrong_on_its_face() && replayed.ending == Ending::Played)
}

impl Replayer<'_> {
    /// Replays a round, with error recovery if `at_an_error` asks for it, ready for the ledger.
    pub fn replay_to_the_end(
        &self,
        record: &Record,
        round: &Round,
        at_an_error: AtAnError,
        flaws: &mut [Finding],
        budget: &mut Budget,
    ) -> RoundOutcome {
        let mut replayed = self.replay(round, budget);
        // An unnoted move is no error, and the lines below it must be judged too.
        let searches = || at_an_error == AtAnError::Recover || round.has(Keyword::Unnoted);
        if replayed.has_trouble() && searches() {
            replayed = self.recover(record, round, replayed, flaws, budget);
        } else if at_an_error == AtAnError::GoOn {
            abandon(round, &mut replayed);
        }
        replayed.accept_stop();
        if round.is_guessed {
            replayed.basis = Basis::Guessed;
        }
        if let GameRules::Casino(rules) = self.rules {
            judge_counts(round, &mut replayed, rules, || {
                Position::new(self.seats, self.standing)
            });
        }
        for open in round.undecided.iter().flat_map(|it| &it.scores) {
            replayed.forget_points(open);
        }
        replayed
    }

    /// Searches for repairs, and returns the round's outcome with them. Guesses at unreadable lines
    /// are added to `flaws`. The search has its own budget, and what it spends is charged to
    /// `whole`.
    fn recover(
        &self,
        record: &Record,
        round: &Round,
        mut as_written: RoundOutcome,
        flaws: &mut [Finding],
        whole: &mut Budget,
    ) -> RoundOutcome {
        if !is_worth_a_search(round, &as_written) {
            return as_written;
        }
        let search = RepairSearch::run(record, *self, round, &as_written, Budget::of(EFFORT));
        whole.spend(search.budget.spent);
        if let Some(cut) = unnoted::cut_if_unsettled(round, &search, self.rules) {
            return self.recover(record, &cut, self.replay(&cut, whole), flaws, whole);
        }
        let (unedited, repaired): (Vec<&EditedRound>, Vec<&EditedRound>) =
            search.best.iter().partition(|it| it.edits.is_empty());
        let is_sole = matches!(repaired[..], [only] if only.shortfall.is_legal())
            && !search.budget.is_spent();
        if !unedited.is_empty() {
            if is_sole {
                let (repairs, replayed) = self.repair(record, round, &as_written, &repaired, whole);
                offer(&repairs, &replayed, &mut as_written, self.seats);
            }
            if as_written.stopped.is_some() {
                abandon(round, &mut as_written);
            }
            return as_written;
        }

        let (repairs, mut replayed) = self.repair(record, round, &as_written, &repaired, whole);
        replayed.meanings = as_written.meanings;
        replayed.supposed = is_sole.then(|| supposed(&repairs, &replayed, self.seats));
        abandon(&repaired[0].round, &mut replayed);
        tell_flaws(record, &repairs, is_sole, flaws);
        let (filled, mended): (Vec<Repair>, Vec<Repair>) =
            repairs.into_iter().partition(|it| it.fills_an_unnoted_line);
        if !mended.is_empty() {
            replayed.basis = Basis::Guessed;
            report(round, &mended, &mut replayed);
        }
        if !filled.is_empty() {
            unnoted::settle(round, &search, &filled, self.rules, &mut replayed);
        }
        replayed
    }

    /// Applies the edits of the first of `readings`, which are equally good. Returns a repair for
    /// each edit, and the final replay.
    fn repair(
        &self,
        record: &Record,
        round: &Round,
        as_written: &RoundOutcome,
        readings: &[&EditedRound],
        whole: &mut Budget,
    ) -> (Vec<Repair>, RoundOutcome) {
        let mut work = round.clone();
        let mut repairs = Vec::new();
        let mut last = None;
        for edit in &readings[0].edits {
            let edited = edit.applied_to(&work);
            let after = self.replay(&edited, whole);
            let before = last.as_ref().unwrap_or(as_written);
            let is_placed = is_placed(&work, edit, before, readings);
            repairs.push(Repair::new(
                record,
                &work,
                edit,
                [before, &after],
                is_placed,
            ));
            work = edited;
            last = Some(after);
        }
        let mut replayed = last.unwrap_or_else(RoundOutcome::new);
        // Drop findings about moves that a repair has invented, since nobody wrote them.
        let is_made_up = |finding: &Finding| {
            repairs.iter().any(|it| {
                matches!(it.guess, Guess::Move { span, .. } | Guess::Missing { span, .. } if span == finding.span)
            })
        };
        replayed.findings.retain(|finding| !is_made_up(finding));
        // Steps must stay in text order, so of two swapped lines only the lower one keeps a step.
        replayed.steps.dedup_by(|later, earlier| {
            later.span.start < earlier.span.start && {
                earlier.scene = later.scene.clone();
                true
            }
        });
        (repairs, replayed)
    }
}

fn supposed(repairs: &[Repair], replayed: &RoundOutcome, seats: usize) -> Box<Supposed> {
    Box::new(Supposed {
        guesses: repairs.iter().map(|repair| repair.guess.clone()).collect(),
        points: (0..seats).map(|seat| replayed.points(seat)).collect(),
    })
}

/// Attaches the repairs to the errors as suggestions only. This is for a round whose lines can all
/// be carried out, which is scored as written.
fn offer(repairs: &[Repair], repaired: &RoundOutcome, as_written: &mut RoundOutcome, seats: usize) {
    for error in repairs.iter().filter_map(|repair| repair.error.as_ref()) {
        for finding in as_written
            .findings
            .iter_mut()
            .filter(|it| it.is_the_same_as(error))
        {
            finding.guess = error.guess.clone();
            finding.fix = error.fix.clone();
            as_written.supposed = Some(supposed(repairs, repaired, seats));
        }
    }
}

/// Attaches guesses to the parser's errors. A guess at a whole line is given only if no other
/// repair fits.
fn tell_flaws(record: &Record, repairs: &[Repair], is_sole: bool, flaws: &mut [Finding]) {
    for repair in repairs.iter().filter(|it| it.error.is_none()) {
        let place = match repair.guess {
            Guess::Card { span, .. } => span,
            Guess::Move { span, .. } if is_sole && !record.source.is_json() => span,
            _ => continue,
        };
        let first = flaws.partition_point(|flaw| flaw.span.start < place.start);
        if let Some(flaw) = flaws
            .get_mut(first)
            .filter(|it| it.is_error() && place.contains(it.span))
        {
            flaw.guess = Some(repair.guess.clone());
            flaw.fix = repair.fix.clone().or(flaw.fix.take());
        }
    }
}

/// Adds an error for each repair. Unless the repairs make the whole round legal, an error that may
/// be a side effect of an earlier repair is demoted to advice.
fn report(round: &Round, repairs: &[Repair], replayed: &mut RoundOutcome) {
    let is_legal = replayed.stopped.is_none() && replayed.errors().next().is_none();
    for finding in &mut replayed.findings {
        demote_if_it_follows(round, finding, repairs);
    }
    for (at, repair) in repairs.iter().enumerate() {
        let Some(mut error) = repair.error.clone() else {
            continue;
        };
        if !is_legal || repairs[..at].iter().any(|it| it.is_a_blind_guess) {
            demote_if_it_follows(round, &mut error, &repairs[..at]);
        }
        // Two turns that are missing in a row are one gap.
        if !replayed
            .findings
            .iter()
            .any(|other| other.is_the_same_as(&error))
        {
            replayed.findings.push(error);
        }
    }
}

/// Gives up on a round whose replay has stopped, and reports how many lines are skipped. A
/// duplicate card in those lines is still reported, since finding it needs no replay.
fn abandon(round: &Round, replayed: &mut RoundOutcome) {
    let Some(stop) = replayed.stop().map(|stop| stop.event) else {
        return;
    };
    replayed.accept_stop();
    replayed.basis = Basis::Guessed;
    let rest = round.events.get(stop + 1..).unwrap_or_default();
    let skipped = rest
        .iter()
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
    if skipped == 0 || was_read_through {
        return;
    }
    let place = round.events[stop].span;
    replayed
        .findings
        .push(Finding::new(Problem::Skipped(skipped), place));
    let is_skipped = |twins: &Twins| round.mentions[twins.second].span.start >= place.end;
    if let Some(twins) = Twins::all(round).into_iter().find(is_skipped) {
        replayed.findings.push(twins.finding(round, twins.second));
    }
}
