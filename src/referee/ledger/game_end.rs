//! Checks what a record says about the game's end: who has won, and that nothing is played after.

use super::totals::{RightAndWritten, Totals};
use crate::game::{GameRules, Numbers, all_known};
use crate::record::{Keyword, Round, Span, Statement, Written};
use crate::referee::{Finding, Premise, Problem};
use crate::rules::{Seat, sole_best};

/// Reports a round that starts after the game has ended at `ended_at`, or play below its own `end`.
pub(crate) fn after_the_end(
    rules: &GameRules,
    totals: &Totals,
    round: &Round,
    ended_at: Span,
) -> Option<Finding> {
    let Some(end) = totals.scoreboard.end() else {
        return play_below_the_end(round);
    };
    let winner = end.winner.map(|it| round.seating().number_of(it));
    let problem = if end.is_declared {
        Problem::AfterTheEnd
    } else {
        Problem::GameOver(winner)
    };
    let mut finding = Finding {
        other: Some(ended_at),
        ..Finding::new(problem, round.opener.span)
    };
    let goes_on = |totals: &[i64]| rules.contenders(totals).is_empty() && !rules.ends_at(totals);
    let by_the_table = totals.scoreboard.side_totals(&totals.tables);
    let is_as_reckoned = totals.tables == totals.scoreboard.totals && by_the_table.is_some();
    if !end.is_declared && !is_as_reckoned && by_the_table.as_deref().is_none_or(goes_on) {
        finding.demote(Premise::RightTotals);
    }
    Some(finding)
}

fn play_below_the_end(round: &Round) -> Option<Finding> {
    let is_the_end =
        |it: &Statement| matches!(it, Statement::Claim(_)) && it.keyword() == Keyword::End;
    let end = round.events.iter().position(|it| is_the_end(&it.says))?;
    let played = round.events[end..]
        .iter()
        .find(|it| it.says.is_part_of_play())?;
    Some(Finding {
        other: Some(round.events[end].span),
        ..Finding::new(Problem::AfterTheEnd, played.whole())
    })
}

/// Checks a `winner` line. Before the game's last round, it may also name the round's best scorer.
pub(crate) fn check_winner(
    rules: &GameRules,
    totals: &Totals,
    claim: &Written<Seat>,
    points: &RightAndWritten,
    is_last_round: bool,
) -> Option<Finding> {
    let board = &totals.scoreboard;
    let contenders = (0..board.totals.len()).filter(|&it| board.contends[it]);
    let known = contenders.map(|seat| Some((seat, board.totals[seat]?)));
    let known: Vec<(Seat, i64)> = known.collect::<Option<_>>()?;
    let is_last = board.end().is_some() || (rules.target().is_none() && is_last_round);
    let winner = board.winner().map(|it| board.seating().number_of(it));

    let is_theirs = |&side: &Seat| rules.are_one_side(side, claim.says);
    let wins_by_the_table = || {
        let stopping = match board.end() {
            Some(end) if end.is_declared => board.sole_leader(&totals.tables),
            _ => board.winner_on_stopping(&totals.tables),
        };
        let at_the_target = board
            .side_totals(&totals.tables)
            .map(|it| rules.contenders(&it));
        at_the_target
            .iter()
            .flatten()
            .chain(&stopping)
            .any(is_theirs)
    };
    let has_best = |points: &Numbers| {
        claim.says < points.len()
            && all_known(points).is_none_or(|all| all.iter().max() == Some(&all[claim.says]))
    };
    if winner.iter().any(is_theirs)
        || (totals.tables != board.totals && wins_by_the_table())
        || (!is_last && (has_best(&points.right) || has_best(&points.tables)))
    {
        return None;
    }
    let round_best = all_known(&points.right).and_then(|points| sole_best(points.iter()));
    let problem = Problem::WinnerMismatch {
        winner: if is_last { winner } else { None },
        round_best: if is_last { None } else { round_best },
        totals: known,
    };
    Some(Finding {
        seat: Some(claim.says),
        ..Finding::new(problem, claim.span)
    })
}
