//! Rows of numbers without names, in the order of the players.

use super::reader::{Block, Reader, Statement};
use super::tally::Tally;
use crate::kept::phrases::{Role, Value, Values, values_in};
use crate::kept::tokens::{Kind, Token, has_word, span_of};
use crate::kept::words::Word;
use crate::record::{Expected, FlawKind, Span, Unread};
use crate::rules::Seat;

/// A plain number with the totals or penalties that follow it.
type Column = Vec<Value>;

fn columns(values: &[Value]) -> Vec<Column> {
    let columns = values.chunk_by(|_, next| next.role != Role::Points);
    columns.map(<[Value]>::to_vec).collect()
}

/// Numbers that may be a row.
struct Row<'a> {
    /// The words before the numbers.
    label: &'a [Token],
    tokens: &'a [Token],
    columns: Vec<Column>,
    /// The seat that each column belongs to.
    order: Vec<Seat>,
    block: Option<Block>,
    number: Option<(i32, Span)>,
    /// The numbers may be sorted from highest to lowest instead of by seat.
    may_be_ranked: bool,
}

impl Row<'_> {
    fn has_other_words(&self) -> bool {
        use Word::*;
        let is_other = |it: &Token| {
            matches!(
                it.kind,
                Kind::Unknown | Kind::Aside | Kind::Word(Game(_) | Date | Label | Loose | Move)
            )
        };
        self.label.iter().any(is_other)
    }

    /// Reads the columns in pairs of points and total: `5 5 7 12` becomes `5 (5)` and `7 (12)`.
    fn pair_points_with_totals(&mut self) {
        let pair = |it: &[Column]| {
            vec![
                it[0][0],
                Value {
                    role: Role::Total,
                    ..it[1][0]
                },
            ]
        };
        self.columns = self.columns.chunks(2).map(pair).collect();
    }
}

impl Reader<'_> {
    /// Reads the statement as a row of numbers, and returns `false` if it is not one. `head` is the
    /// tokens before its first name.
    pub(super) fn row(
        &mut self,
        statement: &Statement<'_>,
        head: &[Token],
        named: &[Tally<'_>],
    ) -> bool {
        let Some(mut row) = self.find_row(statement, head, named) else {
            return false;
        };
        if row.number.is_none() && !statement.has_a_heading && row.block.is_none() {
            self.take_its_number(&mut row);
        }
        if row.columns.len() == 2 * self.seats() {
            row.pair_points_with_totals();
        }
        let is_cut_short =
            row.columns.len() == 1 && named.is_empty() && self.expects_a_row(statement, head);
        if (row.columns.len() < 2 && !is_cut_short) || !self.could_be_points(statement, &row) {
            return false;
        }
        if row.columns.len() != self.seats() {
            self.number_the_round(row.number);
            let kind = FlawKind::Expected(Expected::Numbers(self.seats()));
            self.book.refuse(kind, span_of(row.tokens));
            return true;
        }
        if let Some(stray) = values_in(row.tokens).stray {
            self.refuse(Unread::Number, stray, row.tokens);
            return true;
        }
        self.enter_row(statement, row)
    }

    /// Finds the row's numbers, either before any name or among names, as in `Ani 7-4 Budi` and
    /// `Ani menang 26-20` (Ani wins).
    fn find_row<'t>(
        &self,
        statement: &Statement<'_>,
        head: &'t [Token],
        named: &[Tally<'t>],
    ) -> Option<Row<'t>> {
        let start = head.iter().position(|it| it.number().is_some());
        let (label, tokens) = head.split_at(start.unwrap_or(head.len()));
        let mut row = Row {
            label,
            tokens,
            columns: Vec::new(),
            order: self.order.clone(),
            block: self.block_of(label, statement.has_a_heading),
            number: statement.list_number,
            may_be_ranked: named
                .iter()
                .any(|it| has_word(it.tokens, Word::Winner) || has_word(it.tokens, Word::Loser)),
        };
        if start.is_none() {
            let mut with_numbers = named.iter().filter(|it| !it.values.list.is_empty());
            let only = with_numbers.next()?;
            if with_numbers.next().is_some() {
                return None;
            }
            let are_the_totals = self.order_of_totals(&columns(&only.values.list)).is_some();
            row.may_be_ranked |= self.book.rounds.len() > 1 && are_the_totals;
            let names_everyone = named.len() == self.seats();
            if only.values.count(Role::Points) != self.seats()
                || !(names_everyone || row.may_be_ranked)
            {
                return None;
            }
            if names_everyone {
                row.order = named.iter().map(|it| it.seat).collect();
            }
            row.tokens = only.tokens;
            let could_be_a_round = statement.has_a_heading
                || (self.outcome.is_some() && !are_the_totals && self.book.rounds.len() < 2);
            row.block = row
                .block
                .or((row.may_be_ranked && !could_be_a_round).then_some(Block::Totals));
        }
        row.columns = columns(&values_in(row.tokens).list);
        Some(row)
    }

    /// If the row has one number too many and starts with the next round's number, takes that as
    /// the round number.
    fn take_its_number(&self, row: &mut Row<'_>) {
        let next = self.book.next_number();
        let has_one_more = row.columns.len() > 1 && row.columns.len() % self.seats() == 1;
        if has_one_more
            && row.columns[0][0].number == i64::from(next)
            && !row.columns[0][0].is_signed
        {
            row.number = Some((next, row.columns.remove(0)[0].span));
        }
    }

    /// Whether a lone number after a round's heading should be treated as an incomplete row.
    fn expects_a_row(&self, statement: &Statement<'_>, head: &[Token]) -> bool {
        (statement.has_a_heading || statement.list_number.is_some())
            && !self.evening.players.report_themselves
            && self.subject.is_none()
            && head.iter().filter(|it| !it.is_idle()).count() == 1
    }

    fn could_be_points(&self, statement: &Statement<'_>, row: &Row<'_>) -> bool {
        let width = row.columns.len();
        let has_begun = !self.book.rounds.is_empty() || self.book.heading.is_some();
        let is_announced = statement.has_a_heading
            || row.number.is_some()
            || row.block.is_some()
            || has_word(row.label, Word::Points);
        // Before the first round, `9/8` is a date and not two scores.
        let has_a_slash = row
            .tokens
            .get(1)
            .is_some_and(|it| it.is_mark(b"/") && !it.is_spaced);
        let is_a_day = width == 2 && has_a_slash && !has_begun;
        let mut between = row.tokens.iter().skip(1).take(2 * self.seats() - 2);
        let is_in_chatter = row.has_other_words() || between.any(Token::is_unknown);
        match width {
            _ if row.block == Some(Block::NoPoints) => false,
            ..=2 if !is_announced && (is_a_day || is_in_chatter) => false,
            _ if width == self.seats() || (is_announced && !row.has_other_words()) => true,
            ..=2 if self.is_a_chat() => false,
            _ => has_begun || !is_in_chatter,
        }
    }

    fn enter_row(&mut self, statement: &Statement<'_>, row: Row<'_>) -> bool {
        let doubt = (row.has_other_words() && !statement.has_a_heading).then(|| span_of(row.label));
        let may_be_ranked = row.may_be_ranked || row.block == Some(Block::Totals);
        let ranked = may_be_ranked.then(|| self.order_of_totals(&row.columns));
        let order = self
            .order_by_outcome(&row.columns)
            .or(ranked.flatten())
            .unwrap_or(row.order);
        let tally = |(seat, list)| Tally {
            seat,
            values: Values {
                list,
                ..Values::default()
            },
            tokens: &[],
        };
        let tallies: Vec<Tally<'_>> = order.into_iter().zip(row.columns).map(tally).collect();
        if statement.is_a_correction {
            return self.correct(statement, &tallies, row.block, true);
        }
        self.number_the_round(row.number);
        self.enter(statement, &tallies, row.block, doubt);
        true
    }

    /// In a game for two, orders the seats so that the stated winner gets the higher number.
    fn order_by_outcome(&self, columns: &[Column]) -> Option<Vec<Seat>> {
        let ((seat, has_won), [first, second]) = (self.outcome?, columns) else {
            return None;
        };
        let is_first = (first[0].number >= second[0].number) == has_won;
        Some(if is_first {
            vec![seat, 1 - seat]
        } else {
            vec![1 - seat, seat]
        })
    }

    /// Finds the seat of each column by matching it with the totals so far, since
    /// `Ani menang 26-20` puts the higher total first. Returns `None` unless the columns descend
    /// and all match.
    fn order_of_totals(&self, columns: &[Column]) -> Option<Vec<Seat>> {
        let is_ranked = columns.is_sorted_by(|a, b| a[0].number >= b[0].number);
        if !is_ranked || columns.len() != self.seats() {
            return None;
        }
        let sums = self.book.sums_before(self.book.rounds.len());
        let order_by = |totals: &[Option<i64>]| {
            let mut order: Vec<Seat> = Vec::new();
            for column in columns {
                order.push(
                    (0..totals.len())
                        .find(|it| totals[*it] == Some(column[0].number) && !order.contains(it))?,
                );
            }
            Some(order)
        };
        sums.both().into_iter().find_map(order_by)
    }
}
