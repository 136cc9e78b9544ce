//! A round's claimed points, checked together. Each may be possible by itself, as 1 and 1 are in
//! Casino, where a round gives far more.

use super::claims::Claims;
use crate::banting::PlayerRemarks;
use crate::casino::Standing;
use crate::game::{GameRules, Numbers};
use crate::record::{BantingFact, Keyword, Round, Statement, WrittenClause};
use crate::referee::{Finding, Problem};
use crate::rules::Seat;

/// `points` are the round's as far as they are known, and `totals` those before it.
pub(crate) fn check_together(
    rules: &GameRules,
    standing: &Standing,
    round: &Round,
    claims: &Claims<'_>,
    points: &Numbers,
    totals: &Numbers,
) -> Option<Finding> {
    let (keyword, lines, checked) = match rules {
        GameRules::Casino(rules) if !claims.scores.is_empty() => {
            let checked = rules.check_points(standing, points);
            (Keyword::Score, &claims.scores, checked)
        }
        GameRules::Casino(rules) => {
            let steps = steps_of_the_totals(claims, points, totals)?;
            let checked = rules.check_points(standing, &steps);
            (Keyword::Total, &claims.totals, checked)
        }
        // A knock-out hides the points behind a Banting total.
        GameRules::Banting(_) if claims.scores.is_empty() => return None,
        GameRules::Banting(rules) => {
            let as_told = || rules.check_told(&told_in(round, points.len()), points);
            let checked = rules.check_points(points).and_then(|()| as_told());
            (Keyword::Score, &claims.scores, checked)
        }
    };
    let problem = Problem::ImpossiblePoints(keyword, checked.err()?);
    Some(Finding::new(problem, lines.last()?.span))
}

/// By seat. Where a round shows cards, the replay has checked all of this.
fn told_in(round: &Round, seats: usize) -> Vec<PlayerRemarks> {
    let mut told = vec![PlayerRemarks::default(); seats];
    for event in round
        .events
        .iter()
        .filter(|_| round.is_told_by_its_points())
    {
        match event.says {
            Statement::Clause(seat, WrittenClause::Closes(_, side)) => told[seat].close = side,
            Statement::BantingFact(BantingFact::FedCeki(seat)) => told[seat].has_fed_a_ceki = true,
            Statement::BantingFact(BantingFact::ThrewJoker(seat)) => told[seat].jokers_thrown += 1,
            _ => {}
        }
    }
    told
}

/// The points that a Casino `total` line implies. None if it only repeats the totals.
fn steps_of_the_totals(claims: &Claims<'_>, points: &Numbers, totals: &Numbers) -> Option<Numbers> {
    // Between two `total` lines, a `round` line may have been left out.
    if claims.totals.len() != 1 {
        return None;
    }
    let step = |seat: Seat| Some(claims.total_of(seat)?.points - totals[seat]?);
    let seats = 0..points.len();
    if seats.clone().filter_map(step).all(|step| step == 0) {
        return None;
    }
    Some(seats.map(|seat| points[seat].or(step(seat))).collect())
}
