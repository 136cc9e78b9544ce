//! Whether rows of numbers are each round's points or running totals. The referee tries both.

use crate::game::{GameKind, GameRules};
use crate::record::{Amount, Amounts, Flaw, FlawKind, Keyword, Record, Statement};
use crate::referee::judge::survey;
use crate::referee::{Code, Finding};
use crate::rules::Budget;

/// Rows of points seldom have steps that are so much likelier. `docs/kept.md` has the rates.
const A_CLEAR_LIKENESS: i64 = 8;

/// How unusual a number is as a player's points for a round of Banting. In simulated games most are
/// near 0, a close from the top is as common as 12 points, and a penalty evens out 24 to 36.
fn rarity(points: i64) -> i64 {
    match points {
        50 | 75 | 100 => 12,
        _ => points.abs().min(24) + (points.abs() - 36).max(0) / 2,
    }
}

/// How much more usual the steps from row to row are as points than the rows themselves.
fn likeness_to_totals(rows: &[Amounts]) -> i64 {
    let steps = rows.windows(2).flat_map(|pair| {
        let above = |now: &Amount| pair[0].iter().find(|it| it.seat == now.seat);
        pair[1]
            .iter()
            .filter_map(move |now| Some((above(now)?.points, now.points)))
    });
    // A drop to 0 may be a knock-out, and a step from 0 tells nothing.
    let steps = steps.filter(|&(was, now)| was != 0 && now != 0);
    steps
        .map(|(was, now)| rarity(now) - rarity(now - was))
        .sum()
}

fn errors(record: &Record, rules: &GameRules) -> Vec<Code> {
    let findings = survey(record, rules, &mut Budget::unlimited()).findings;
    let of_the_rules = findings
        .iter()
        .filter(|it| it.is_error() && !matches!(it.problem, crate::referee::Problem::Flaw(_)));
    of_the_rules.map(Finding::code).collect()
}

/// The record with its rows as they must be meant, or with an error if both readings stand.
pub(crate) fn choose_rows(mut record: Record, rules: &GameRules) -> Record {
    let rows: Option<Vec<Amounts>> = record.rounds.iter().map(|it| it.row()).collect();
    let Some(rows) = rows.filter(|it| it.len() > 1) else {
        return record;
    };
    let mut as_totals = record.clone();
    as_totals.read_rows_as_totals();
    let are_points = errors(&record, rules).is_empty();
    let of_totals = errors(&as_totals, rules);
    // A table that has no knock-outs, or has missed one, still writes totals.
    let may_be_totals = of_totals.iter().all(|it| *it == Code::TotalMismatch);
    let has_a_total = record.rounds[1..].iter().any(|it| it.has(Keyword::Total));
    let likeness = likeness_to_totals(&rows);
    let look_like_totals = match record.game {
        Some(GameKind::Casino) => of_totals.is_empty(),
        // Three rows of points seldom also have every knock-out that totals would need.
        _ if of_totals.is_empty() && rows.len() > 2 => likeness >= 0,
        _ if rows.len() == 2 => may_be_totals && likeness >= 2 * A_CLEAR_LIKENESS,
        _ => may_be_totals && likeness >= A_CLEAR_LIKENESS,
    };
    match (are_points, of_totals.is_empty()) {
        (false, true) if has_a_total || look_like_totals || likeness > 0 => return as_totals,
        _ if has_a_total || !look_like_totals => {}
        _ => {
            let place = rows[1]
                .iter()
                .map(|it| it.span)
                .reduce(|one, other| one.to(other));
            record
                .flaws
                .extend(place.map(|it| Flaw::new(FlawKind::LooksLikeTotals, it)));
            // The first row is the same in both readings, and no later total is known.
            let later = record.rounds[1..].iter_mut().flat_map(|it| &mut it.events);
            for event in later.filter(|it| it.says.keyword() == Keyword::Score) {
                event.says = Statement::Unreadable;
            }
        }
    }
    record
}
