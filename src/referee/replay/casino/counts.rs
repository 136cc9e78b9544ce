//! Casino's `counts` lines. In a round that is played out they are checked against the plays, and
//! otherwise the round is scored from them.

use crate::cards::CardSet;
use crate::casino::{CountLine, Miscount, Position, Prize, RoundCount, Rules};
use crate::record::{CasinoFact, Event, FlawKind, Keyword, Round, Statement};
use crate::referee::ledger::claims::Claims;
use crate::referee::replay::outcome::{Basis, Ending, RoundEnd, RoundOutcome, Scores, Shown};
use crate::referee::{Finding, Possible, Problem};

fn is_a_count(event: &Event) -> bool {
    event.says.count().is_some()
}

fn finding_at(event: &Event, problem: Problem) -> Finding {
    Finding {
        statement: event.whole(),
        seat: event.says.player(),
        ..Finding::new(problem, event.span)
    }
}

/// Collects the round's `counts` lines. Fails if a player has two, or one names a card twice.
fn count_lines(round: &Round) -> Result<Vec<CountLine>, Box<Finding>> {
    let mut lines: Vec<CountLine> = Vec::new();
    for event in &round.events {
        let Statement::CasinoFact(CasinoFact::Counts(seat, _, count)) = event.says else {
            continue;
        };
        if lines.iter().any(|line| line.0 == seat) {
            let repeated = Problem::Flaw(FlawKind::RepeatedLine(Keyword::Counts));
            return Err(Box::new(finding_at(event, repeated)));
        }
        let mut named = CardSet::EMPTY;
        for card in round.cards(event).iter().filter_map(|it| it.face.card()) {
            if named.contains(card) {
                let twice = Problem::BadCount(Miscount::Twice(Prize::Card(card)));
                return Err(Box::new(finding_at(event, twice)));
            }
            named |= card;
        }
        lines.push((seat, count, named));
    }
    Ok(lines)
}

/// Judges the counts of a round that has been replayed. `start` gives the round before its deal.
pub(in crate::referee) fn judge_counts(
    round: &Round,
    replayed: &mut RoundOutcome,
    rules: &Rules,
    start: impl FnOnce() -> Position,
) {
    // If a move was guessed, the replayed cards are unreliable, so check the counts without them.
    let is_sure =
        matches!(replayed.basis, Basis::AsWritten(_)) && replayed.ending != Ending::Filled;
    let seen = match replayed.before_the_count.take() {
        Some(position) if is_sure => *position,
        _ if !is_sure && round.events.iter().any(is_a_count) => start(),
        _ => return,
    };
    let seen = seen.under(rules);
    let is_played_out = is_sure && replayed.ending == Ending::Played;
    if replayed.ending == Ending::Open {
        let has_moves = round.events.iter().any(|it| it.says.is_move());
        replayed.ending = if has_moves {
            Ending::Gap
        } else {
            Ending::Showdown
        };
    }
    // A line that could not be read may have been a count.
    if round.is_guessed {
        return;
    }
    let lines = match count_lines(round) {
        Ok(lines) => lines,
        Err(finding) => return replayed.findings.push(*finding),
    };
    let miscounts = if is_played_out {
        seen.check_counts(&lines).err()
    } else {
        let count = RoundCount::new(&lines, &seen);
        count.map(|it| score(round, it, seen.seats, replayed)).err()
    };
    for miscount in miscounts.into_iter().flatten() {
        let is_theirs =
            |it: &&Event| it.says.player().map(|it| seen.rules.side_of(it)) == miscount.side();
        let mut counts = round.events.iter().rev().filter(|it| is_a_count(it));
        if let Some(line) = counts.clone().find(is_theirs).or(counts.next()) {
            replayed.findings.push(Finding {
                seat: miscount.side().or(line.says.player()),
                ..finding_at(line, Problem::BadCount(miscount))
            });
        }
    }
}

fn score(round: &Round, count: RoundCount, seats: usize, replayed: &mut RoundOutcome) {
    let mut scores = Scores::default();
    let claims = Claims::of(round);
    let mut is_anyone_unscored = false;
    for seat in 0..seats {
        let points = count.points(seat);
        if points.start() == points.end() {
            scores.items.extend(count.items(seat));
            scores.shown[seat] = Shown::Exactly;
        } else {
            scores.possible[seat] = Possible::Within(points);
            is_anyone_unscored |= claims.score_of(seat).is_none();
        }
    }
    if is_anyone_unscored && let Some(line) = round.events.iter().rfind(|it| is_a_count(it)) {
        let asks = count.lacks().into_iter().map(Problem::CountLacks);
        replayed
            .findings
            .extend(asks.map(|it| finding_at(line, it)));
    }
    scores.unawarded = count.unawarded();
    scores.end = Some(RoundEnd::Counted(Box::new(count)));
    match &mut replayed.basis {
        Basis::AsWritten(established) => established.scores = scores,
        Basis::Guessed => replayed.by_the_count = Some(Box::new(scores)),
    }
}
