//! Rounds that are only a row of numbers. Some tables write each round's points there, and others
//! their running totals.

use super::hints::Scores;
use crate::notation::Printer;
use crate::record::{
    Amount, Amounts, Claim, Event, Flaw, FlawKind, GameKind, Keyword, Layout, Record, Round,
    Statement,
};

/// With fewer rows, any numbers can look like totals.
const FEWEST_TO_TELL_BY: usize = 3;
/// Rows of points seldom save so many by chance.
const FEWEST_DIGITS_SAVED: i64 = 4;

/// The record with its rows read as `scores` says. If that is not said, they are points, with a
/// warning if they look like totals. A record in the clean form is left as it is.
pub(super) fn interpret_rows(mut record: Record, scores: Option<Scores>) -> Record {
    match scores {
        Some(Scores::Running) if has_clean_scores(&record) => {}
        Some(Scores::Running) => read_as_totals(&mut record),
        Some(Scores::Rounds) => {}
        None => record.flaws.extend(doubt(&record)),
    }
    record
}

/// Whether its game, players, rounds and scores are written as `fmt` writes them. Such a `score`
/// line always gives a round's points. Other lines have no say, so that a record stays the same
/// when somebody adds a comment or a move to it by hand.
fn has_clean_scores(record: &Record) -> bool {
    let source = &record.source;
    if matches!(source.layout, Layout::Chat | Layout::Table)
        || record.header_line(Keyword::Game).is_none()
    {
        return false;
    }
    let printer = Printer::of(record, None);
    record.entries().all(|entry| match entry.says.keyword() {
        Keyword::Game | Keyword::Players | Keyword::Round | Keyword::Score => {
            let line = source.slice(source.line_around(entry.span));
            line.trim_start().starts_with(&printer.line(&entry))
        }
        _ => true,
    })
}

fn amounts_in(round: &Round, is_total: bool) -> Amounts {
    let of_event = |event: &Event| match &event.says {
        Statement::Claim(Claim::Score(amounts)) if !is_total => amounts.to_vec(),
        Statement::Claim(Claim::Total(amounts)) if is_total => amounts.to_vec(),
        _ => Vec::new(),
    };
    round.events.iter().flat_map(of_event).collect()
}

/// The numbers of a round that has nothing but claims.
fn row_of(round: &Round) -> Option<Amounts> {
    let is_a_claim =
        |event: &Event| matches!(event.says, Statement::Claim(_) | Statement::Remark(_));
    let row = round
        .events
        .iter()
        .all(is_a_claim)
        .then(|| amounts_in(round, false))?;
    Some(row).filter(|row| !row.is_empty())
}

fn numbers(amounts: &Amounts) -> Vec<(usize, i64)> {
    amounts.iter().map(|it| (it.seat, it.points)).collect()
}

/// Each row becomes a `total`, under a `score` of the steps from the row above.
fn read_as_totals(record: &mut Record) {
    let mut before: Vec<Option<i64>> = record.starting_totals(None).collect();
    let has_knockouts = record.game == Some(GameKind::Banting);
    for round in &mut record.rounds {
        let Some(totals) = row_of(round) else {
            before.fill(None);
            continue;
        };
        let step = |total: &Amount| {
            let had = before[total.seat]?;
            // A drop to 0 hides the round's points. Only someone who was ahead can be overtaken.
            let was_ahead = before
                .iter()
                .any(|other| other.is_none_or(|other| other < had));
            let may_have_dropped = has_knockouts && total.points == 0 && was_ahead;
            (!may_have_dropped).then_some(Amount {
                points: total.points - had,
                ..*total
            })
        };
        let steps: Amounts = totals.iter().filter_map(step).collect();
        before.fill(None);
        totals
            .iter()
            .for_each(|total| before[total.seat] = Some(total.points));
        rewrite(round, steps, totals);
    }
}

fn rewrite(round: &mut Round, steps: Amounts, totals: Amounts) {
    let is_the_row = |event: &Event| match &event.says {
        Statement::Claim(Claim::Score(_)) => true,
        Statement::Claim(Claim::Total(again)) => numbers(again) == numbers(&totals),
        _ => false,
    };
    let Some(first) = round.events.iter().position(is_the_row) else {
        return;
    };
    let place = round.events[first].saying(());
    round.events.retain(|event| !is_the_row(event));
    let score = (!steps.is_empty()).then(|| Claim::Score(Box::new(steps)));
    let claims = score.into_iter().chain([Claim::Total(Box::new(totals))]);
    round.events.splice(
        first..first,
        claims.map(|claim| place.saying(Statement::Claim(claim))),
    );
}

/// A `score` under a `round` line of its own says what it is, so only rows that open their round
/// are doubted.
fn doubt(record: &Record) -> Option<Flaw> {
    let rows: Vec<Amounts> = record.rounds.iter().map(row_of).collect::<Option<_>>()?;
    let (last, source) = (record.rounds.last()?, &record.source);
    if source.line(last.opener.span) != source.line(rows.last()?[0].span) {
        return None;
    }
    let stated = numbers(&amounts_in(last, true));
    let looks_like_totals = match stated.is_empty() {
        true => rows.len() >= FEWEST_TO_TELL_BY && follow_on(&rows),
        false => rows.len() > 1 && stated == numbers(rows.last()?),
    };
    let place = rows
        .get(1)?
        .iter()
        .map(|it| it.span)
        .reduce(|one, other| one.to(other))?;
    looks_like_totals.then(|| Flaw::new(FlawKind::LooksLikeTotals, place))
}

/// Whether each row follows on from the one above it, as totals do.
fn follow_on(rows: &[Amounts]) -> bool {
    let steps = rows.windows(2).flat_map(|pair| {
        let above = |now: &Amount| pair[0].iter().find(|it| it.seat == now.seat);
        pair[1]
            .iter()
            .filter_map(move |now| Some((above(now)?.points, now.points)))
    });
    // A drop to 0 may be a knock-out, and a step from 0 tells nothing.
    let steps: Vec<(i64, i64)> = steps.filter(|&(was, now)| was != 0 && now != 0).collect();
    let count = |fits: fn(i64, i64) -> bool| steps.iter().filter(|it| fits(it.0, it.1)).count();
    if count(|was, now| was < 0 || now < 0) == 0 {
        // Where no points are ever lost, totals only grow.
        return count(|was, now| now < was) == 0 && count(|was, now| now > was) > FEWEST_TO_TELL_BY;
    }
    // From total to total, the steps are smaller numbers than the totals are. Binary digits measure
    // that without letting one big close decide.
    let digits = |number: i64| i64::from(i64::BITS - number.abs().leading_zeros());
    let saved: i64 = steps
        .iter()
        .map(|&(was, now)| digits(now) - digits(now - was))
        .sum();
    saved >= FEWEST_DIGITS_SAVED
}
