//! Writes parsed points and totals into the round that they belong to.

use super::book::Book;
use super::reader::{Block, Reader, Statement};
use super::rounds::{Figure, Round};
use super::statements::leading_name;
use super::tally::{Tally, figure};
use crate::kept::phrases::{Role, Value};
use crate::kept::tokens::{Kind, count_unknown, has_word};
use crate::kept::words::Word;
use crate::record::{Doubt, Span};

impl Reader<'_> {
    /// Writes the tallies into the book. `doubt` is the span of any unknown words before them.
    pub(super) fn enter(
        &mut self,
        statement: &Statement<'_>,
        tallies: &[Tally<'_>],
        block: Option<Block>,
        doubt: Option<Span>,
    ) {
        if let Some(block @ (Block::Totals | Block::Start)) = block
            && self.book.heading.is_none_or(|it| {
                it.span.start < statement.span().start && !statement.has_a_heading
                    || block == Block::Totals && statement.list_number.is_none()
            })
        {
            return self.enter_totals(statement, tallies, block);
        }
        self.last_role = Role::Points;
        let is_a_series = |it: &Tally<'_>| {
            it.values
                .list
                .iter()
                .filter(|it| matches!(it.role, Role::Points))
                .count()
                > 1
                || it.values.count(Role::Total) > 1
        };
        // A title such as `Ronde 1 sampai 4` (rounds 1 to 4) is not the heading of round 1.
        let is_long = tallies
            .iter()
            .all(|it| it.values.count(Role::Points) > 2 && it.values.count(Role::Total) == 0);
        if is_long && self.book.rounds.is_empty() && !statement.has_a_heading {
            self.book.heading = None;
        }
        if (self.rounds_across.is_some() || tallies.iter().all(is_a_series))
            && !self.book.is_under_a_heading()
        {
            return tallies.iter().for_each(|it| self.enter_series(it));
        }
        let has_points = |it: &Tally<'_>| it.values.count(Role::Points) > 0;
        if !tallies.iter().any(has_points) {
            return tallies
                .iter()
                .for_each(|it| self.enter_without_points(statement, it));
        }
        let is_weak = tallies.iter().all(|it| it.values.is_weak);
        let has_room = |round: &Round| {
            let is_free = |it: &Tally<'_>| {
                round.shares[it.seat]
                    .points
                    .is_none_or(|it| it.is_weak && !(is_weak && round.is_complete()))
            };
            tallies.iter().all(is_free) && !(round.has_hands() && is_weak)
        };
        let count = self.book.rounds.len();
        let at = self.book.round_for(statement.span(), has_room);
        if self.book.rounds.len() > count {
            self.book.rounds[at].is_under_a_rule = self.is_under_a_rule;
            self.book.rounds[at].follows_a_round = self.is_a_chat()
                && self.lines_since_data == 0
                && leading_name(statement.tokens).is_some()
                && count_unknown(statement.tokens) < 2;
            let has_a_minus = tallies
                .iter()
                .flat_map(|it| &it.values.list)
                .any(|it| it.number < 0);
            let doubt = if has_a_minus {
                doubt
            } else {
                doubt.or(self.question)
            };
            self.book.rounds[at].doubt = if self.book.rounds[at].has_a_heading {
                None
            } else {
                doubt
            };
        }
        for tally in tallies {
            self.enter_in_round(at, tally);
        }
        self.remarks_beside(at, statement, tallies.iter().map(|it| (it.seat, it.tokens)));
    }

    fn enter_totals(&mut self, statement: &Statement<'_>, tallies: &[Tally<'_>], block: Block) {
        self.last_role = Role::Total;
        let of_its_round = statement.mentions.and_then(|it| self.book.numbered(it));
        let at = match (block, of_its_round.or(self.book.last_written())) {
            (Block::Start, _) => None,
            (_, Some(at)) if !statement.has_a_heading || of_its_round.is_some() => Some(at),
            // A round may have only its totals.
            _ => {
                self.number_the_round(statement.mentions.map(|it| (it, statement.span())));
                Some(self.book.round_for(statement.span(), |_| true))
            }
        };
        let has_a_heading = self
            .book
            .heading
            .is_some_and(|it| !it.is_weak && it.joker.is_none());
        let is_only_totals = self
            .book
            .rounds
            .iter()
            .all(|it| it.shares.iter().all(|it| !it.has_something()));
        let at = at.map(|at| {
            if has_a_heading && is_only_totals {
                self.book.round_for(statement.span(), |_| true)
            } else {
                at
            }
        });
        for tally in tallies {
            let values = &tally.values.list;
            let stated = values
                .iter()
                .rfind(|it| {
                    it.role == Role::Total && tally.tokens.iter().any(|it| it.is_mark(b"=>"))
                })
                .or(values.first());
            match (stated, at) {
                (Some(value), Some(at)) => {
                    self.book.put_total(at, tally.seat, figure(value, false))
                }
                (Some(value), None) => self.book.put_start(tally.seat, figure(value, false)),
                (None, _) => {}
            }
        }
    }

    /// Enters a tally with only a total or a penalty, such as `Ani total 12` or
    /// `Budi kena ceki -25`.
    fn enter_without_points(&mut self, statement: &Statement<'_>, tally: &Tally<'_>) {
        let has_none = |round: &Round| round.shares[tally.seat].points.is_none();
        let is_due = self.book.heading.is_some_and(|it| !it.is_weak)
            || self
                .book
                .current()
                .is_none_or(|at| has_none(&self.book.rounds[at]));
        let at = match self.book.last_written() {
            Some(at) if !is_due => at,
            _ => self.book.round_for(statement.span(), has_none),
        };
        for value in &tally.values.list {
            match (value.role, self.book.rounds[at].shares[tally.seat].points) {
                (Role::Total, _) if !tally.values.is_weak => {
                    self.book.put_total(at, tally.seat, figure(value, false))
                }
                (Role::Penalty { .. }, None) => {
                    self.book.put_points(at, tally.seat, figure(value, false))
                }
                (Role::Penalty { .. }, Some(_)) => self.add_penalty(at, tally, value, true),
                _ => {}
            }
        }
        self.remarks_beside(at, statement, [(tally.seat, tally.tokens)].into_iter());
    }

    /// Enters a row that holds one player's numbers for several rounds, such as `Ani 5 7 3`.
    fn enter_series(&mut self, tally: &Tally<'_>) {
        let (numbers, has_a_total) = self.rounds_across.clone().unwrap_or_default();
        let values: Vec<&Value> = tally
            .values
            .list
            .iter()
            .filter(|it| matches!(it.role, Role::Points | Role::Total))
            .collect();
        let is_chain = tally.values.count(Role::Total) > 1 && tally.values.count(Role::Points) == 1;
        let mut at = None;
        for (place, value) in values.iter().enumerate() {
            let is_a_round = value.role == Role::Points || is_chain;
            let index = at.map_or(0, |at| at + usize::from(is_a_round));
            if !numbers.is_empty() && place >= numbers.len() && is_a_round {
                if has_a_total
                    && place == numbers.len()
                    && let Some(at) = at
                {
                    self.book.put_total(at, tally.seat, figure(value, false));
                }
                continue;
            }
            while self.book.rounds.len() <= index {
                let new = self.book.open(value.span);
                self.book.rounds[new].runs_down = true;
                self.book.rounds[new].number = numbers.get(new).copied();
                self.book.rounds[new].has_a_heading =
                    place + 1 < values.len() || !numbers.is_empty();
            }
            match value.role {
                Role::Points if !is_chain => {
                    self.book
                        .put_points(index, tally.seat, figure(value, false))
                }
                _ if is_chain => {
                    self.book.has_running_totals = true;
                    self.book
                        .put_points(index, tally.seat, figure(value, false))
                }
                _ => self.book.put_total(index, tally.seat, figure(value, false)),
            }
            at = Some(index);
        }
    }

    pub(super) fn enter_in_round(&mut self, at: usize, tally: &Tally<'_>) {
        let seat = tally.seat;
        let values = &tally.values;
        let plain: Vec<&Value> = values.of_role(Role::Points).collect();
        let mut total = values.of_role(Role::Total).last();
        let Some(first) = plain.first() else {
            return self.book.rounds[at].shares[seat]
                .totals
                .extend(total.map(|it| figure(it, false)));
        };
        let mut points = figure(first, values.is_weak);
        let sum = plain
            .iter()
            .fold(0i64, |sum, it| sum.saturating_add(it.number));
        let is_fined = tally.tokens.iter().any(|it| {
            matches!(
                it.kind,
                Kind::Word(Word::Fed | Word::Ceki | Word::ThrewJoker | Word::Burnt)
            )
        });
        let had = |book: &Book| {
            book.sums_before(at)
                .both()
                .iter()
                .any(|it| it[seat] == Some(first.number))
        };
        match (&plain[1..], total) {
            ([], _) => {}
            // In `10 + 5 = 15`, if 10 is the player's previous total then the round's points are 5.
            ([second], Some(stated))
                if (stated.number == sum || stated.number == 0) && had(&self.book) =>
            {
                points = figure(second, false)
            }
            (_, Some(stated)) if stated.number == sum => (points.number, total) = (sum, None),
            (more, _) if is_fined && more.iter().all(|it| it.number < 0 && it.number % 25 == 0) => {
                points.number = sum
            }
            ([second], None) => {
                self.bare_totals.push((at, first.span.to(second.span)));
                total = Some(second);
            }
            ([second, ..], _) => {
                return self.book.doubt(
                    at,
                    Doubt::SeveralNumbers,
                    first.span.to(second.span),
                    None,
                );
            }
        }
        self.dashes
            .extend((!values.is_weak).then_some((first.span, values.has_a_loose_dash)));
        self.qualified
            .extend(values.qualifier.map(|word| (first.span, word)));
        self.book.put_points(at, seat, points);
        for penalty in values
            .list
            .iter()
            .filter(|it| matches!(it.role, Role::Penalty { .. }))
        {
            // In `-5, ceki -25 = -30` the last number is the round's points with the penalty, not a
            // total.
            if let Some(stated) = total.filter(|it| {
                it.number == points.number.saturating_add(penalty.number)
                    && self.book.sums_before(at).plain[seat] != Some(penalty.number)
            }) {
                self.book.rounds[at].shares[seat].points = Some(figure(stated, false));
                return;
            }
            self.add_penalty(at, tally, penalty, false);
        }
        if !values.is_weak
            && let Some(total) = total
        {
            self.book.put_total(at, seat, figure(total, false));
        }
    }

    /// Adds a penalty to the points unless they include it already. `-5, buang joker -25` gives
    /// -30, and `-30 (kena ceki -25)` stays -30. If the brackets suggest one reading and the size
    /// of the points the other, the line is reported as ambiguous.
    fn add_penalty(&mut self, at: usize, tally: &Tally<'_>, penalty: &Value, stands_apart: bool) {
        let Some(points) = self.book.rounds[at].shares[tally.seat].points else {
            return;
        };
        let says_included =
            has_word(tally.tokens, Word::Included) && !has_word(tally.tokens, Word::Not);
        let is_set_apart = stands_apart
            || penalty.role
                == Role::Penalty {
                    is_in_brackets: true,
                };
        let looks_included = 2 * points.number < penalty.number;
        let with_it = points.number.saturating_add(penalty.number);
        match (is_set_apart, looks_included) {
            _ if says_included => {}
            (true, true) => {}
            (false, false) => {
                self.book.rounds[at].shares[tally.seat].points = Some(Figure {
                    number: with_it,
                    ..points
                })
            }
            _ => self.book.doubt(
                at,
                Doubt::Penalty(points.number, with_it),
                penalty.span,
                Some(points.span),
            ),
        }
    }
}
