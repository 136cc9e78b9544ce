//! Checks a round's claims (its `score`, `total`, `winner` and `end` lines) against the replay.

use smallvec::SmallVec;

use crate::cards::CardSet;
use crate::game::{GameRules, Numbers};
use crate::record::{Amount, Amounts, Claim, Record, Round, Span, Statement, Written};
use crate::referee::replay::outcome::{Scores, Shown};
use crate::referee::{Finding, Possible, Problem, WrongAmount};
use crate::rules::{Item, Reason, Seat};

/// A round's claims, by kind.
#[derive(Default)]
pub(crate) struct Claims<'a> {
    pub scores: SmallVec<[Written<&'a Amounts>; 1]>,
    pub totals: SmallVec<[Written<&'a Amounts>; 1]>,
    pub winners: SmallVec<[Written<Seat>; 1]>,
    /// The first `end` line.
    pub end: Option<Span>,
    /// Scores that no `score` line states, but that a `total` line implies.
    pub implied: Vec<Amount>,
    /// Needed to tell who are partners, since partners share one score.
    pub rules: Option<&'a GameRules>,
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
                Statement::Claim(Claim::End) => claims.end = claims.end.or(Some(event.span)),
                _ => {}
            }
        }
        claims
    }

    /// The first number that a `score` line gives for a player's side, or else the implied one.
    pub fn score_of(&self, seat: Seat) -> Option<Amount> {
        let implied = || self.implied.iter().find(|it| it.seat == seat).copied();
        let partner = self.rules.and_then(|rules| rules.partner_of(seat));
        let mut amounts = self.scores.iter().flat_map(|line| line.says);
        let first = amounts.find(|it| it.seat == seat || Some(it.seat) == partner);
        first.copied().or_else(implied)
    }

    /// Whether every number of the `score` lines can be right.
    pub fn fit(&self, scores: &Scores) -> bool {
        self.scores
            .iter()
            .flat_map(|line| line.says)
            .all(|claim| match scores.shown[claim.seat] {
                Shown::Exactly => claim.points == scores.points(claim.seat),
                Shown::AtMost | Shown::Nothing => scores.possible[claim.seat].allows(claim.points),
            })
    }

    /// Whether the `score` lines of a round that could not be replayed can be taken on trust. A
    /// line with a word that had to be guessed cannot. Nor can two numbers for one player, since a
    /// lost `round` line may have stood between them.
    pub fn are_scores_clear(&self, record: &Record) -> bool {
        let has_a_flaw = |claim: &Written<&Amounts>| {
            let line = record.source.line_around(claim.span);
            let mut errors = record.flaws.iter().filter(|it| !it.kind.is_warning());
            errors.any(|flaw| line.contains(flaw.span))
        };
        let is_the_first = |it: &Amount| first_for(it.seat, &self.scores) == Some(*it);
        let is_clear = |claim| !has_a_flaw(claim) && claim.says.iter().all(is_the_first);
        self.scores.iter().all(is_clear)
    }

    /// The first player whom a `winner` line names from one of these sides.
    pub fn winner_among(&self, sides: &[Seat]) -> Option<Seat> {
        let rules = self.rules?;
        let mut named = self.winners.iter().map(|claim| claim.says);
        named.find(|&seat| sides.iter().any(|&it| rules.are_one_side(it, seat)))
    }

    pub fn total_of(&self, seat: Seat) -> Option<Amount> {
        let of_partner = || first_for(self.rules?.partner_of(seat)?, &self.totals);
        first_for(seat, &self.totals).or_else(of_partner)
    }

    /// Each player's points: worked out, or else taken on trust from a `score` line.
    pub fn points(
        &self,
        seats: usize,
        scores: &mut Scores,
        findings: &mut Vec<Finding>,
    ) -> Numbers {
        let points = |seat: Seat| {
            let earned = scores.points(seat);
            let claim = self
                .score_of(seat)
                .filter(|it| scores.possible[seat].allows(it.points));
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
                    unsuited: CardSet::EMPTY,
                    count: 0,
                },
            );
            Some(claim.points)
        };
        (0..seats).map(points).collect()
    }
}

fn first_for(seat: Seat, lines: &[Written<&Amounts>]) -> Option<Amount> {
    let mut amounts = lines.iter().flat_map(|line| line.says);
    amounts.find(|amount| amount.seat == seat).copied()
}

/// Checks one `score` or `total` line, and returns one finding for all of its wrong numbers. An
/// unknown number in `right` becomes the claimed one, if that is `possible`. `tables`, the numbers
/// as the players wrote them, always takes the claim.
pub(crate) fn check_amounts(
    claim: &Written<&Amounts>,
    right: &mut Numbers,
    tables: &mut Numbers,
    possible: &[Possible],
    problem: fn(Vec<WrongAmount>) -> Problem,
) -> Option<Finding> {
    let mut wrong = Vec::new();
    for &claimed in claim.says {
        let seat = claimed.seat;
        let said = Some(claimed.points);
        let possible = possible.get(seat).cloned().unwrap_or_default();
        if possible.allows(claimed.points) {
            right[seat] = right[seat].or(said);
        }
        if right[seat] != said && tables[seat] != said {
            wrong.push(WrongAmount {
                claimed,
                actual: right[seat],
                possible,
            });
        }
        tables[seat] = said;
    }
    let first = wrong.first()?.claimed;
    Some(Finding {
        statement: claim.span,
        seat: Some(first.seat),
        ..Finding::new(problem(wrong), first.span)
    })
}
