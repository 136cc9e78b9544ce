//! Follows a record's `seated` and `replaces` lines, gives each round its lineup, and renumbers the
//! round's statements from players to seats.

use std::sync::Arc;

use super::{
    Claim, Event, Flaw, FlawKind, Header, Keyword, Lineup, OtherReading, Record, Round, SeatChange,
    Span, Statement, Written,
};
use crate::game::{Player, Seating, Takeover};

impl SeatChange {
    /// Changes a list of those who are seated. A replacement for someone who is away changes nothing.
    pub(super) fn apply_to(&self, seated: &mut Vec<Player>) {
        match *self {
            SeatChange::Seated(ref players) => *seated = players.to_vec(),
            SeatChange::Replaces { by, from } if by != from && seated.contains(&from) => {
                seated.retain(|&it| it != by);
                for player in seated.iter_mut().filter(|it| **it == from) {
                    *player = by;
                }
            }
            SeatChange::Replaces { .. } => {}
        }
    }
}

/// Whether the statement is part of a round's play or of its result, so that it is too late to
/// change who plays that round.
fn is_after_the_start(statement: &Statement) -> bool {
    needs_its_seating(statement) || matches!(statement, Statement::Claim(_))
}

/// Whether the statement cannot stand below a change of seats that is meant for the next round.
fn needs_its_seating(statement: &Statement) -> bool {
    use Keyword::{Counts, Gap, Score, Shows};
    statement.is_move() || matches!(statement.keyword(), Shows | Counts | Score | Gap)
}

fn changes_in(events: &[Event]) -> impl Iterator<Item = Written<&SeatChange>> {
    events.iter().filter_map(|event| match &event.says {
        Statement::Seating(change) => Some(event.saying(change)),
        _ => None,
    })
}

fn changes_above(header: &[Written<Header>]) -> impl Iterator<Item = Written<&SeatChange>> {
    header.iter().filter_map(|line| match &line.says {
        Header::Seating(change) => Some(line.saying(change)),
        _ => None,
    })
}

/// Who plays until a `seated` line says so: everyone, except those who come in later to replace
/// another.
fn first_seated(record: &Record) -> Vec<Player> {
    let in_rounds = record.rounds.iter().flat_map(|it| changes_in(&it.events));
    let mut seated: Vec<Player> = (0..record.players.len()).collect();
    let mut has_left = vec![false; seated.len()];
    for change in changes_above(&record.header).chain(in_rounds) {
        let &SeatChange::Replaces { by, from } = change.says else {
            break;
        };
        has_left[from] = true;
        seated.retain(|&it| it != by || has_left[by]);
    }
    seated
}

/// The table as the changes so far leave it.
struct Table<'a> {
    players: &'a [String],
    seated: Vec<Player>,
    /// Who played the last round.
    earlier: Vec<Player>,
    takeovers: Vec<Takeover>,
    line: Option<Span>,
    flaws: &'a mut Vec<Flaw>,
}

impl Table<'_> {
    fn change(&mut self, change: Written<&SeatChange>) {
        match *change.says {
            SeatChange::Seated(_) => self.line = Some(change.span),
            SeatChange::Replaces { by, from } => {
                // A `seated` line above may have made the exchange already.
                let is_made = self.seated.contains(&by)
                    && !self.earlier.contains(&by)
                    && !self.seated.contains(&from)
                    && self.earlier.contains(&from)
                    && self.takeovers.iter().all(|it| it.from != from);
                let name = |player: Player| self.players[player].clone();
                let kind = if is_made {
                    None
                } else if !self.seated.contains(&from) {
                    Some(FlawKind::NotSeated(name(from)))
                } else if self.seated.contains(&by) {
                    Some(FlawKind::AlreadySeated(name(by)))
                } else {
                    None
                };
                if let Some(kind) = kind {
                    return self.flaws.push(Flaw::new(kind, change.whole()));
                }
                self.takeovers.push(Takeover { by, from });
            }
        }
        change.says.apply_to(&mut self.seated);
    }

    /// The lineup of the round that starts now. It is shared with the last one if it is the same.
    fn lineup(&mut self, last: Option<&Arc<Lineup>>) -> Arc<Lineup> {
        let mut seating = Seating::new(&self.seated, self.players.len());
        seating.takeovers = std::mem::take(&mut self.takeovers);
        self.earlier.clone_from(&self.seated);
        match last {
            Some(last) if last.seating == seating => Arc::clone(last),
            _ => Arc::new(Lineup::new(seating, self.players, self.line)),
        }
    }

    fn seat(&mut self, round: &mut Round, last: Option<&Arc<Lineup>>) {
        let start = round
            .events
            .iter()
            .position(|it| is_after_the_start(&it.says));
        let (before, after) = round.events.split_at(start.unwrap_or(round.events.len()));
        changes_in(before).for_each(|it| self.change(it));
        round.lineup = self.lineup(last);
        changes_in(after).for_each(|it| self.change(it));

        let end = after.iter().rposition(|it| needs_its_seating(&it.says));
        let misplaced = changes_in(&after[..end.unwrap_or(0)]).next();
        let misplaced = misplaced.map(|it| Flaw::new(FlawKind::SeatsInMidRound, it.whole()));
        let away = remove_those_away(round);
        // After a change in mid-round, the newcomer's lines are no mistakes of their own.
        let flaws = misplaced.map_or(away, |it| vec![it]);
        round.is_guessed |= !flaws.is_empty();
        self.flaws.extend(flaws);
        for event in &mut round.events {
            event.says.renumber(|it| round.lineup.seating.number_of(it));
        }
    }
}

/// Makes unreadable each statement in which someone who is away takes part, and returns a flaw for
/// the first of each. Such a player may have a total, be the winner, and score 0.
fn remove_those_away(round: &mut Round) -> Vec<Flaw> {
    let lineup = &round.lineup;
    let is_away = |player: Player| lineup.seating.seat_of(player).is_none();
    let mut flaws: Vec<Flaw> = Vec::new();
    round.events.retain_mut(|event| {
        let away = match &mut event.says {
            Statement::Claim(Claim::Score(amounts)) => {
                amounts.retain(|it| it.points != 0 || !is_away(it.seat));
                if amounts.is_empty() {
                    return false;
                }
                let amount = amounts.iter().find(|it| is_away(it.seat));
                amount.map(|it| (it.seat, it.span))
            }
            Statement::Claim(_) | Statement::Seating(_) => None,
            says => says
                .player()
                .filter(|&it| is_away(it))
                .map(|it| (it, event.subject)),
        };
        if let Some((player, span)) = away {
            event.says = Statement::Unreadable;
            let name = &lineup.names[lineup.seating.number_of(player)];
            let kind = FlawKind::NotSeated(name.clone());
            if flaws.iter().all(|it| it.kind != kind) {
                flaws.push(Flaw {
                    other: lineup.line,
                    ..Flaw::new(kind, span)
                });
            }
        }
        true
    });
    flaws
}

impl Record {
    /// Seats every round of a record that has `seated` or `replaces` lines.
    pub(super) fn follow_seat_changes(&mut self) {
        let seated = first_seated(self);
        let mut table = Table {
            players: &self.players,
            earlier: seated.clone(),
            seated,
            takeovers: Vec::new(),
            line: None,
            flaws: &mut self.flaws,
        };
        changes_above(&self.header).for_each(|it| table.change(it));
        let mut last = None;
        for round in &mut self.rounds {
            table.seat(round, last.as_ref());
            last = Some(Arc::clone(&round.lineup));
        }
        self.next_lineup = table.lineup(last.as_ref());
        // A short name cannot mean someone who is away, except where totals and winners are told.
        self.flaws.retain(|flaw| {
            let FlawKind::TwoReadings {
                meaning: OtherReading::Player(other),
                ..
            } = flaw.kind
            else {
                return true;
            };
            let later = self
                .rounds
                .partition_point(|it| it.opener.span.start <= flaw.span.start);
            self.rounds[..later].last().is_none_or(|round| {
                let keyword = round.event_at(flaw.span).map(|it| it.says.keyword());
                round.seating().seat_of(other).is_some()
                    || matches!(keyword, Some(Keyword::Total | Keyword::Winner))
            })
        });
    }
}
