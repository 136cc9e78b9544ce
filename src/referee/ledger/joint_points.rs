//! Checks that the players' claimed points are possible together. In Casino, `score Ani 1, Budi 1`
//! is not, though each number is possible alone, because a round gives far more than 2 points.

use super::claims::Claims;
use crate::banting::PlayerRemarks;
use crate::casino::Standing;
use crate::game::{GameRules, Numbers};
use crate::record::{BantingFact, Keyword, Round, Statement, WrittenClause};
use crate::referee::{Finding, Problem};
use crate::rules::Seat;

/// Returns a finding if the points cannot all come from one round. `points` are the round's, as far
/// as they are known, and `totals` are those before it.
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
        // Points cannot be derived from Banting totals, because a knock-out resets a total.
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

/// Each seat's close and penalties, in a round that is written only as points. They are left empty
/// for a round that shows cards, since the replay has checked them there.
fn told_in(round: &Round, seats: usize) -> Vec<PlayerRemarks> {
    let mut told = vec![PlayerRemarks::default(); seats];
    if !round.is_told_by_its_points() {
        return told;
    }
    for event in &round.events {
        match event.says {
            Statement::Clause(seat, WrittenClause::Closes(_, side)) => told[seat].close = side,
            Statement::BantingFact(BantingFact::FedCeki(seat)) => told[seat].has_fed_a_ceki = true,
            Statement::BantingFact(BantingFact::ThrewJoker(seat)) => told[seat].jokers_thrown += 1,
            _ => {}
        }
    }
    told
}

/// The points that a Casino `total` line implies. Returns `None` unless the round has exactly one
/// such line, and it changes a total.
fn steps_of_the_totals(claims: &Claims<'_>, points: &Numbers, totals: &Numbers) -> Option<Numbers> {
    // Between two `total` lines, a `round` line may have been left out.
    if claims.totals.len() != 1 {
        return None;
    }
    // The number may be a partner's, whose total before the round may have been another.
    let step = |seat: Seat| {
        let claim = claims.total_of(seat)?;
        Some(claim.points - totals[claim.seat]?)
    };
    let seats = 0..points.len();
    if seats.clone().filter_map(step).all(|step| step == 0) {
        return None;
    }
    Some(seats.map(|seat| points[seat].or(step(seat))).collect())
}
