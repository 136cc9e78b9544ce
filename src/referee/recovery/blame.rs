//! From the edits that explain a round to one error for each, on the line that holds it.

use super::cards::Twins;
use super::edit::Edit;
use super::search::{EditedRound, is_at_unnoted};
use crate::cards::CardSet;
use crate::game::GameKind;
use crate::record::{Event, Fix, Record, Round, Span, Statement};
use crate::referee::replay::outcome::RoundOutcome;
use crate::referee::{Finding, Guess, Premise, Problem};

/// An edit that was taken.
pub(super) struct Repair {
    pub guess: Guess,
    pub fix: Option<Fix>,
    /// None if the line is unnoted, or the reader has reported it.
    pub error: Option<Finding>,
    pub fills_an_unnoted_line: bool,
    pub cards: CardSet,
    /// It leaves a move out, so anything after it may be its doing.
    drops_a_move: bool,
    /// It puts a plain Banting turn in the place of one that cannot be read, and that may have
    /// done much more.
    pub is_a_blind_guess: bool,
}

impl Repair {
    /// With [`is_placed`], its line is to blame even if it is legal as it stands.
    pub fn new(
        record: &Record,
        round: &Round,
        edit: &Edit,
        [before, after]: [&RoundOutcome; 2],
        is_placed: bool,
    ) -> Repair {
        let guess = edit.guess(round);
        let fix = edit.fix(record, round);
        let is_reported = before.stop().is_some_and(|stop| {
            stop.finding.is_none() && round.events[stop.event].whole().contains(guess.span())
        });
        let error = if is_reported {
            None
        } else {
            error_for(round, edit, [before, after], is_placed)
        };
        let is_move = |event: usize| {
            let says = &round.events[event].says;
            says.is_move() || *says == Statement::Unreadable
        };
        Repair {
            error: error.map(|error| Finding {
                guess: Some(guess.clone()),
                fix: fix.clone(),
                ..error
            }),
            fills_an_unnoted_line: is_reported && is_at_unnoted(round, before),
            is_a_blind_guess: is_reported
                && !is_at_unnoted(round, before)
                && matches!(edit, Edit::Insert { .. })
                && record.game == Some(GameKind::Banting),
            guess,
            fix,
            cards: edit.cards(round),
            drops_a_move: matches!(edit, Edit::Drop { events, is_double: false } if is_move(events.start)),
        }
    }
}

/// Whether the likeliest readings put the blame on an edit's line: they all mend that line, or it
/// has a wrong card and none of them mends the line at which the replay stops.
pub(super) fn is_placed(
    round: &Round,
    edit: &Edit,
    before: &RoundOutcome,
    readings: &[&EditedRound],
) -> bool {
    let likeliest = || {
        let is_as_likely = |it: &&&EditedRound| it.unlikelihood() == readings[0].unlikelihood();
        readings.iter().filter(is_as_likely)
    };
    let mends = |reading: &EditedRound, line: Span| {
        reading.guesses.iter().any(|it| line.contains(it.span()))
    };
    let stop = before.stop().and_then(|it| round.events.get(it.event));
    let clears_the_stop = |stop: &Event| !likeliest().any(|it| mends(it, stop.whole()));
    likeliest().all(|it| it.shortfall.is_legal())
        && (likeliest().all(|it| mends(it, edit.statement(round)))
            || (matches!(edit, Edit::Card { .. }) && stop.is_some_and(clears_the_stop)))
}

/// Of the errors that an edit clears, the one that names the mistake best.
fn error_for(
    round: &Round,
    edit: &Edit,
    [before, after]: [&RoundOutcome; 2],
    is_placed: bool,
) -> Option<Finding> {
    let place = edit.place(round);
    let cleared = || {
        before
            .errors()
            .filter(|old| after.errors().all(|new| !old.is_the_same_as(new)))
    };
    let stop = before.stop().and_then(|stop| stop.finding.as_ref());
    let on_the_line =
        cleared().find(|old| old.statement.contains(place) || place.contains(old.span));
    let is_duplicate = |finding: &&Finding| matches!(finding.problem, Problem::Duplicate(_));
    if let Some(own) = stop
        .filter(is_duplicate)
        .filter(|it| it.statement.contains(place))
    {
        return Some(own.clone());
    }
    if let Edit::Card { mention, .. } = *edit
        && let Some(twins) = Twins::all(round).into_iter().find(|it| it.first == mention)
    {
        return Some(twins.finding(round, mention));
    }
    if let Some(duplicate) = stop
        .filter(is_duplicate)
        .filter(|_| matches!(edit, Edit::Card { .. }))
    {
        return Some(Finding {
            other: Some(duplicate.span),
            span: place,
            statement: place,
            ..duplicate.clone()
        });
    }
    if let Some(own) = on_the_line {
        return Some(own.clone());
    }
    let is_cleared = |stop: &&Finding| cleared().any(|it| it.is_the_same_as(stop));
    let shown = stop
        .filter(is_cleared)
        .or(cleared().next())
        .or(stop)?
        .clone();
    let blamed = match edit {
        Edit::Move { .. } | Edit::Card { .. } => place,
        Edit::Swap { first, .. } => round.events[first.start].whole(),
        Edit::Player { .. } | Edit::Drop { .. } | Edit::Insert { .. } => return Some(shown),
    };
    // A position is set up to try the line at which it goes wrong.
    if !is_placed || round.is_position() || shown.problem.is_wrong_on_its_face() {
        return Some(shown);
    }
    Some(Finding {
        shows_at: Some(shown.span),
        span: blamed,
        ..shown
    })
}

/// Makes a finding advice if it may only follow from one of these repairs.
pub(super) fn demote_if_it_follows(round: &Round, finding: &mut Finding, repairs: &[Repair]) {
    if finding.problem.is_wrong_on_its_face() || Twins::bear_out(round, finding) {
        return;
    }
    let statement = finding.statement;
    let named = round.named_by(round.events.iter().filter(|it| statement.contains(it.span)));
    let is_earlier = |span: Span| span.start <= statement.end;
    let may_cause = |it: &Repair| it.drops_a_move || it.is_a_blind_guess || it.cards.meets(named);
    let cause = repairs
        .iter()
        .find(|it| is_earlier(it.guess.span()) && may_cause(it));
    if let Some(repair) = cause {
        finding.demote(Premise::Guess(repair.guess.clone()));
    }
}
