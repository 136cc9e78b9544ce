//! Writes the cells of one row of a sheet into the book.

use super::grid_keys::{Key, What};
use super::reader::Reader;
use super::rounds::{Extra, Round, Told};
use super::tally::{Tally, figure};
use crate::kept::page::{Cell, Line};
use crate::kept::phrases::{CountPart, Role, Value, values_in};
use crate::kept::tokens::{Kind, Token};
use crate::kept::words::Word;
use crate::record::{Expected, Flaw, Span};

/// One row that is being written into the book.
pub(super) struct Row<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub line: &'r Line,
    pub label: Key,
    /// The index of the round that the row's previous number went into.
    pub at: Option<usize>,
}

impl Row<'_, '_> {
    fn round_of(&mut self, key: Key, has_room: impl Fn(&Round) -> bool) -> usize {
        let book = &mut self.reader.book;
        let at = match (key.round, self.at) {
            (Some(round), _) => {
                self.reader.number_the_round(Some(round));
                self.reader.book.round_for(round.1, |_| true)
            }
            (None, Some(at)) => at,
            (None, None) => {
                book.revisited = book.revisited.filter(|&at| has_room(&book.rounds[at]));
                let count = book.rounds.len();
                let at = book.round_for(self.line.span, has_room);
                if book.rounds.len() > count {
                    book.rounds[at].doubt = self.label.doubt;
                    book.rounds[at].is_under_a_rule = self.reader.is_under_a_rule;
                }
                at
            }
        };
        self.at = Some(at);
        at
    }

    fn refuse(&mut self, what: Expected, key: Key, span: Span) {
        let at = self.round_of(key, |it| !it.is_complete());
        self.reader.book.flaws.push(Flaw::expected(what, span));
        self.reader.book.rounds[at].extras.push(Extra::Unread(span));
    }

    pub(super) fn cell(&mut self, cell: &Cell, heading: Key, is_a_label: bool, headings: &[Key]) {
        let tokens = self.line.in_cell(cell);
        let key = heading.and(self.label);
        if is_a_label {
            return;
        }
        if !heading.holds_values() {
            if heading.what.is_none() && self.line.number_in(cell).is_some() {
                self.refuse(Expected::ColumnName, key, cell.span);
            }
            return self.note(tokens, heading, key);
        }
        if let Some(What::Count(part)) = key.what {
            return self.count(cell, key, part);
        }
        let Some(seat) = key.seat else {
            // A number with no player is an error, unless it is a sum over all the players.
            let is_a_sum = key.what == Some(What::Total) || self.line.number_in(cell).is_none();
            return if is_a_sum {
            } else {
                self.refuse(Expected::Name, key, cell.span)
            };
        };
        let is_struck_out = tokens.iter().all(|it| it.is_any_mark() || it.text == "x");
        if is_struck_out && self.reader.do_players_take_turns() {
            return;
        }
        let mut values = values_in(tokens);
        let has_its_total = |column: usize| {
            headings
                .get(column)
                .is_some_and(|it| it.what == Some(What::Total) && it.seat == heading.seat)
                && self.line.cells.iter().any(|it| it.column == column)
        };
        let is_beside_a_total = heading.what != Some(What::Total)
            && (0..headings.len()).any(has_its_total)
            && heading.seat.is_some();
        // Spreadsheets may show 0 as a dash. Read it as 0 only if the row also has the player's
        // total.
        if matches!(tokens, [dash] if dash.is_mark(b"-")) && is_beside_a_total {
            values.list.push(Value {
                number: 0,
                span: cell.span,
                role: Role::Points,
                is_signed: false,
            });
        }
        let has_a_fraction = tokens
            .get(1)
            .is_some_and(|it| it.is_mark(b".,") && !it.is_spaced)
            && values.count(Role::Points) > 1;
        if values.stray.is_some() || has_a_fraction {
            return self.refuse(Expected::Number, key, cell.span);
        }
        let Some(first) = values.list.first().copied() else {
            return self.refuse(Expected::Number, key, cell.span);
        };
        match key.what {
            Some(What::Start) => self.reader.book.put_start(seat, figure(&first, false)),
            Some(What::Total) if is_beside_a_total => {}
            Some(What::Total) => {
                let last = if key.round.is_none() {
                    self.reader.book.last_written()
                } else {
                    None
                };
                let has_rounds_across = headings.iter().any(|it| it.round.is_some());
                let own = if key.round.is_none() && !has_rounds_across {
                    self.at
                } else {
                    None
                };
                let at = own.or(last).unwrap_or_else(|| self.round_of(key, |_| true));
                self.reader.book.put_total(at, seat, figure(&first, false));
            }
            _ => {
                let at = self.round_of(key, |it| {
                    it.shares[seat].points.is_none()
                        && (heading.seat.is_none()
                            || it.shares.iter().all(|it| it.points.is_none()))
                });
                values.is_weak = false;
                values.list[0].role = Role::Points;
                self.reader.enter_in_round(
                    at,
                    &Tally {
                        seat,
                        values,
                        tokens,
                    },
                );
                self.reader.tell(at, tokens, Some(seat), false);
            }
        }
    }

    /// Reads a cell of a Casino count: a number, a tick, or the name of the player who holds a
    /// card.
    pub(super) fn count(&mut self, cell: &Cell, key: Key, part: CountPart) {
        let tokens = self.line.in_cell(cell);
        let number = tokens.iter().find_map(|it| match it.kind {
            Kind::Times(times) => Some(times.into()),
            _ => it.number(),
        });
        let says_no = number == Some(0)
            || tokens.iter().all(|it| {
                it.is_mark(b"-")
                    || it.is(Word::Not)
                    || it.is(Word::Filler) && it.text != "ada"
                    || it.text == "no"
            });
        let Some(seat) = tokens.iter().find_map(Token::seat).or(key.seat) else {
            return;
        };
        let has_several = tokens.iter().filter(|it| it.number().is_some()).count() > 1;
        let part = match (part, number.map(u8::try_from)) {
            (CountPart::Number(..), _) if has_several => {
                return self.refuse(Expected::Number, key, cell.span);
            }
            (CountPart::Number(what, _), Some(Ok(number))) => CountPart::Number(what, number),
            (CountPart::Number(what, _), None) if says_no => CountPart::Number(what, 0),
            (CountPart::Number(..), _) => return self.refuse(Expected::Number, key, cell.span),
            _ if says_no => return,
            _ => part,
        };
        let is_new = |round: &Round| match part {
            CountPart::Number(what, _) => round.shares[seat].number_of(what).is_none(),
            _ => true,
        };
        let at = self.round_of(key, is_new);
        self.reader.book.rounds[at].shares[seat]
            .pile
            .push((part, cell.span));
    }

    /// Reads a cell of remarks, such as `Budi nutup atas` (Budi closed from the top), or
    /// `Budi (atas)` under the heading `Yang nutup` (who closed).
    pub(super) fn note(&mut self, tokens: &[Token], heading: Key, key: Key) {
        let mentioned = tokens.iter().find_map(|it| match it.kind {
            Kind::Round(number) => self.reader.book.numbered(number?),
            _ => None,
        });
        let Some(at) = mentioned.or(self.at) else {
            return;
        };
        if let Some(What::Who(event)) = heading.what {
            let named = tokens.iter().filter_map(|it| Some((it.seat()?, it.span)));
            for (seat, span) in named {
                self.reader.book.rounds[at].shares[seat].told.push(Told {
                    event,
                    span,
                    is_weak: true,
                });
            }
        }
        self.reader.tell(at, tokens, key.seat, true);
    }
}
