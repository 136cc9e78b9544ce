//! Turns each chosen edit into one error, and decides which line gets it.

use super::cards::Twins;
use super::edit::Edit;
use super::search::{EditedRound, is_at_unnoted};
use crate::cards::CardSet;
use crate::game::GameKind;
use crate::record::{Event, Fix, Record, Round, Span, Statement};
use crate::referee::replay::outcome::RoundOutcome;
use crate::referee::{Finding, Guess, Premise, Problem};

/// An edit that the search has chosen, with what to report about it.
pub(super) struct Repair {
    pub guess: Guess,
    pub fix: Option<Fix>,
    /// `None` if the line is an unnoted move (`Budi: ?`), or the parser has already reported it.
    pub error: Option<Finding>,
    pub fills_an_unnoted_line: bool,
    pub cards: CardSet,
    /// The edit removes a move, so any later finding may be a side effect of it.
    drops_a_move: bool,
    /// The edit replaces an unreadable Banting turn by a simple one. The real turn may have done
    /// much more, so later findings are unreliable.
    pub is_a_blind_guess: bool,
}

impl Repair {
    /// `before` and `after` are the replays without and with the edit. With `is_placed` (see
    /// [`is_placed`]), the edit's line gets the error even if it is legal in itself.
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

/// Whether the blame surely belongs on the edit's line. The likeliest edited rounds must all be
/// legal. Also, either all of them change that line, or the edit replaces a card and none of them
/// changes the line at which the replay stops.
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

/// Of the errors that an edit clears, returns the one that describes the mistake best.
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
    if let Some(duplicate) = stop.filter(is_duplicate)
        && matches!(edit, Edit::Card { .. })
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
    // A position is written to test one move, so its error stays on the line that fails.
    if !is_placed || round.is_position() || shown.problem.is_wrong_on_its_face() {
        return Some(shown);
    }
    Some(Finding {
        shows_at: Some(shown.span),
        span: blamed,
        ..shown
    })
}

/// Demotes a finding to advice if it may be only a side effect of one of these repairs.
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
