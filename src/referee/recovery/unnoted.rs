//! Handles unnoted moves (`Budi: ?`) after the repair search has tried to fill them in.

use super::blame::Repair;
use super::cards::Twins;
use super::search::{EditedRound, RepairSearch};
use crate::game::GameRules;
use crate::record::{Event, Fact, Keyword, Round, Span, Statement};
use crate::referee::replay::outcome::{Basis, Ending, RoundOutcome, Scores};
use crate::referee::{Finding, Guess, Problem, WrittenMove};
use crate::sorting::OrderBy;

/// If the search could not settle an unnoted move, returns the round with its first unnoted move
/// replaced by `...`. An incomplete search does not prove that any later line is wrong.
pub(super) fn cut_if_unsettled(
    round: &Round,
    search: &RepairSearch<'_>,
    rules: &GameRules,
) -> Option<Round> {
    let is_unnoted = |event: &Event| matches!(event.says, Statement::Unnoted(_));
    let mut above_a_gap = round
        .events
        .iter()
        .take_while(|it| it.says != Statement::Fact(Fact::Gap));
    let first = above_a_gap.position(is_unnoted)?;
    let reading = &search.best[0];
    let is_casino = matches!(rules, GameRules::Casino(_));
    let has_given_up =
        (search.budget.is_spent() || (is_casino && !search.is_complete)) && !reading.is_faultless();
    (has_given_up || reading.is_at_unnoted).then(|| {
        let mut cut = round.clone();
        cut.events[first].says = Statement::Fact(Fact::Gap);
        // Drop later `shows` lines, which after a `...` would be misread as a showdown.
        let start = cut.events[first].span.start;
        cut.events
            .retain(|it| it.span.start < start || it.says.keyword() != Keyword::Shows);
        cut
    })
}

/// Adds advice on what the unnoted moves could have been, and discards the scores and steps that
/// depend on an uncertain guess.
pub(super) fn settle(
    round: &Round,
    search: &RepairSearch<'_>,
    filled: &[Repair],
    rules: &GameRules,
    replayed: &mut RoundOutcome,
) {
    let is_casino = matches!(rules, GameRules::Casino(_));
    let is_sure = search.has_all_ties() && search.best.len() == 1;
    let is_a_misfit = !is_casino && drop_what_may_follow(round, &mut replayed.findings, filled);
    if is_a_misfit {
        replayed.supposed = None;
    }
    // Keep the scores if no possible play gives the `score` line, so that it is reported as wrong.
    if !(is_sure || (is_casino && search.best[0].shortfall.is_misscored)) {
        forget_scores(round, is_casino, replayed);
    }
    if replayed.supposed.is_none() {
        replayed
            .steps
            .retain(|step| step.span.start < filled[0].guess.span().start);
    }
    let readings = if is_a_misfit { &[] } else { &search.best[..] };
    let advice = filled
        .iter()
        .filter_map(|it| advice(round, it.guess.span(), readings, search.has_all_ties()));
    replayed.findings.extend(advice);
}

fn forget_scores(round: &Round, is_casino: bool, replayed: &mut RoundOutcome) {
    if let Basis::AsWritten(established) = &mut replayed.basis {
        established.scores = Scores::default();
    }
    match replayed.ending {
        Ending::Played => replayed.ending = Ending::Filled,
        // An unnoted Banting turn may have ended the round.
        Ending::Open if !is_casino && round.has(Keyword::Total) => replayed.ending = Ending::Filled,
        Ending::Open if !is_casino && !round.has(Keyword::Score) => replayed.basis = Basis::Guessed,
        _ => {}
    }
}

/// The advice for the unnoted line at `place`, listing the moves that the legal edited rounds put
/// there.
fn advice(round: &Round, place: Span, readings: &[EditedRound], are_all: bool) -> Option<Finding> {
    let event = round.events.iter().find(|event| event.span == place)?;
    let mut fits: Vec<Vec<WrittenMove>> = Vec::new();
    let legal = readings
        .iter()
        .filter(|reading| reading.shortfall.is_legal());
    for guess in legal.flat_map(|reading| &reading.guesses) {
        if let Guess::Move { span, meant } = guess
            && *span == place
            && !fits.contains(meant)
        {
            fits.push(meant.clone());
        }
    }
    Some(Finding {
        seat: event.says.player(),
        ..Finding::new(Problem::Unnoted { fits, are_all }, event.whole())
    })
}

/// Removes the findings that may only result from a wrongly guessed Banting turn, since not every
/// turn can be tried. A later fault stands if it is wrong in itself, or if its player has had no
/// unnoted turn and no take since the first guess. Returns `true` if an error was removed, which
/// means that the guessed turns do not fit.
fn drop_what_may_follow(round: &Round, findings: &mut Vec<Finding>, filled: &[Repair]) -> bool {
    let from = filled[0].guess.span().start;
    findings.order_by(|finding| finding.statement.start);
    let mut has_dropped_an_error = false;
    findings.retain(|finding| {
        // A card that occurs twice may be blamed on the earlier of its lines.
        let end = finding
            .other
            .map_or(0, |it| it.end)
            .max(finding.statement.end);
        let is_certain = end <= from
            || finding.problem.is_wrong_on_its_face()
            || Twins::bear_out(round, finding);
        let since = |event: &&Event| (from..end).contains(&event.span.start);
        let bears_on_it = |event: &Event| {
            event.says.player() == finding.seat
                && matches!(event.says.keyword(), Keyword::Unnoted | Keyword::Takes)
        };
        let is_about_the_round = match finding.problem {
            Problem::Duplicate(_)
            | Problem::RoundOver
            | Problem::FourthJoker
            | Problem::OutOfReach(_) => true,
            _ => finding.seat.is_none(),
        };
        let may_follow = !is_certain
            && (has_dropped_an_error
                || is_about_the_round
                || round.events.iter().filter(since).any(bears_on_it));
        has_dropped_an_error |= may_follow && finding.is_error();
        !may_follow
    });
    has_dropped_an_error
}
