//! The table's `score`, `total` and `winner` lines, beside what the replay has found.

use smallvec::SmallVec;

use super::replayed::{Scores, Shown};
use super::{Finding, Numbers, Problem, WrongAmount};
use crate::cards::CardSet;
use crate::record::{Amounts, Claim, Round, Statement, Written};
use crate::rules::{Item, Reason, Seat};

/// A round's claims, by kind.
#[derive(Default)]
pub(super) struct Claims<'a> {
    pub scores: SmallVec<[Written<&'a Amounts>; 1]>,
    pub totals: SmallVec<[Written<&'a Amounts>; 1]>,
    pub winners: SmallVec<[Written<Seat>; 1]>,
}

impl Claims<'_> {
    pub fn of(round: &Round) -> Claims<'_> {
        let mut claims = Claims::default();
        for event in &round.events {
            match &event.says {
                Statement::Claim(Claim::Score(amounts)) => {
                    claims.scores.push(event.saying(amounts))
                }
                Statement::Claim(Claim::Total(amounts)) => {
                    claims.totals.push(event.saying(amounts))
                }
                Statement::Claim(Claim::Winner(seat)) => claims.winners.push(event.saying(*seat)),
                _ => {}
            }
        }
        claims
    }

    /// Each player's points: worked out, or else taken on trust from a `score` line.
    pub fn points(
        &self,
        seats: usize,
        scores: &mut Scores,
        findings: &mut Vec<Finding>,
    ) -> Numbers {
        let points = |seat: Seat| {
            let earned: i64 = scores
                .items
                .iter()
                .filter(|item| item.seat == seat)
                .map(|item| item.points)
                .sum();
            let claim = self
                .scores
                .iter()
                .flat_map(|claim| claim.says)
                .find(|amount| amount.seat == seat);
            let claim = match (scores.shown[seat], claim) {
                (Shown::Nothing, claim) => claim?,
                (Shown::AtMost, Some(claim)) if claim.points < earned => {
                    let arrangement = scores
                        .arrangements
                        .get(seat)
                        .cloned()
                        .flatten()
                        .unwrap_or_default();
                    let problem = Problem::BetterArrangement {
                        claimed: claim.points,
                        best: earned,
                        arrangement,
                    };
                    findings.push(Finding {
                        seat: Some(seat),
                        ..Finding::new(problem, claim.span)
                    });
                    scores.items.retain(|item| item.seat != seat);
                    claim
                }
                (Shown::Exactly | Shown::AtMost, _) => return Some(earned),
            };
            let at = scores.items.partition_point(|item| item.seat < seat);
            scores.items.insert(
                at,
                Item {
                    seat,
                    reason: Reason::Claimed,
                    points: claim.points,
                    cards: CardSet::EMPTY,
                },
            );
            Some(claim.points)
        };
        (0..seats).map(points).collect()
    }
}

/// One finding for all the wrong numbers of a line. A number that was not known becomes what is
/// claimed.
pub(super) fn check_amounts(
    claim: &Written<&Amounts>,
    right: &mut Numbers,
    tables: &mut Numbers,
    problem: fn(Vec<WrongAmount>) -> Problem,
) -> Option<Finding> {
    let mut wrong = Vec::new();
    for &claimed in claim.says {
        let actual = *right[claimed.seat].get_or_insert(claimed.points);
        if actual != claimed.points && tables[claimed.seat] != Some(claimed.points) {
            wrong.push(WrongAmount { claimed, actual });
        }
        tables[claimed.seat] = Some(claimed.points);
    }
    let first = wrong.first()?.claimed;
    Some(Finding {
        statement: claim.span,
        seat: Some(first.seat),
        ..Finding::new(problem(wrong), first.span)
    })
}
