//! Whether rows of numbers are each round's points or running totals. The referee tries both.

use crate::game::{GameKind, GameRules};
use crate::record::{Amount, Amounts, Flaw, FlawKind, Keyword, Record, Statement};
use crate::referee::judge::survey;
use crate::referee::{Code, Finding};
use crate::rules::Budget;

/// The `likeness_to_totals` from which rows are suspected of being totals. Rows of points seldom
/// reach it; `docs/kept.md` has the rates.
const A_CLEAR_LIKENESS: i64 = 8;

/// How unusual a number is as a player's points for a round of Banting; higher is rarer. In
/// simulated games most scores are near 0, a close from the top (50, 75 or 100) is about as common
/// as 12, and the 25-point penalty makes sizes from 24 to 36 about equally common.
fn rarity(points: i64) -> i64 {
    match points {
        50 | 75 | 100 => 12,
        _ => points.abs().min(24) + (points.abs() - 36).max(0) / 2,
    }
}

/// Positive if the differences between rows look more like a round's points than the rows do. One
/// player's 20, 23, 21 gives (23 - 3) + (21 - 2) = 39, which suggests running totals.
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

/// Returns the record with its rows read as points or as totals. If they look like totals but that
/// is not certain, it adds the error `LooksLikeTotals`.
pub(crate) fn choose_rows(mut record: Record, rules: &GameRules) -> Record {
    let rows: Option<Vec<Amounts>> = record.rounds.iter().map(|it| it.row()).collect();
    let Some(rows) = rows.filter(|it| it.len() > 1) else {
        return record;
    };
    let mut as_totals = record.clone();
    as_totals.read_rows_as_totals();
    let are_points = errors(&record, rules).is_empty();
    let of_totals = errors(&as_totals, rules);
    // Wrong totals alone do not rule totals out: the players may not use knock-outs, or missed one.
    let may_be_totals = of_totals.iter().all(|it| *it == Code::TotalMismatch);
    let has_a_total = record.rounds[1..].iter().any(|it| it.has(Keyword::Total));
    let mut by_player = rows.clone();
    for (row, round) in by_player.iter_mut().zip(&record.rounds) {
        row.iter_mut()
            .for_each(|it| it.seat = round.seating().player_at(it.seat));
    }
    let likeness = likeness_to_totals(&by_player);
    let look_like_totals = match record.game {
        Some(GameKind::Casino) => of_totals.is_empty(),
        // Three or more rows of points seldom show, by chance, every knock-out that totals need.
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
            // Nothing contradicts a round that cannot be read, so the question waits until it is mended.
            let mut events = record.rounds.iter().flat_map(|it| &it.events);
            if events.all(|it| it.says != Statement::Unreadable) {
                let flaw = place.map(|it| Flaw::new(FlawKind::LooksLikeTotals, it));
                record.flaws.extend(flaw);
            }
            // The first row is the same in both readings, and no later total is known.
            let later = record.rounds[1..].iter_mut().flat_map(|it| &mut it.events);
            for event in later.filter(|it| it.says.keyword() == Keyword::Score) {
                event.says = Statement::Unreadable;
            }
        }
    }
    record
}
