//! Lines that correct an earlier number: `ralat: Tono 20` (correction), `gw -3 bukan -5` (me -3,
//! not -5), `*17 5 -4 -25` (a star marks a correction in a chat).

use super::reader::{Block, Reader, Statement, Use};
use super::rounds::Round;
use super::tally::{Tally, figure};
use crate::kept::page::Line;
use crate::kept::phrases::{Role, Value, Values};
use crate::kept::tokens::{Token, count_unknown, has_a_number, has_word};
use crate::kept::words::Word;
use crate::record::{Flaw, FlawKind, Span, Unread};
use crate::rules::Seat;

impl Reader<'_> {
    pub(super) fn is_a_correction(&self, line: &Line) -> bool {
        let tokens = &line.tokens;
        let stars = tokens.iter().filter(|it| it.is_mark(b"*")).count();
        // In a chat, a `*` that touches the next word or ends the line marks a correction.
        // `* Ani 5` is only a bullet.
        let has_a_star = match &tokens[..] {
            [star, next, ..] if star.is_mark(b"*") && !next.is_spaced => true,
            [.., star] => star.is_mark(b"*"),
            _ => false,
        };
        // Ignore brackets: in `Ani -26 (salah buang)` (wrong discard), `salah` corrects nothing.
        let before_a_remark = tokens
            .split(|it| it.is_mark(b"("))
            .next()
            .unwrap_or_default();
        let is_a_slip_in_play = tokens
            .windows(2)
            .any(|it| it[0].is(Word::Correction) && it[1].is(Word::Move));
        let has_rounds = !self.book.rounds.is_empty();
        has_rounds
            && (has_word(before_a_remark, Word::Correction) && !is_a_slip_in_play
                || self.is_a_chat() && stars == 1 && has_a_star && line.starts_a_paragraph
                || self.awaited_correction.is_some() && !line.starts_a_paragraph)
    }

    /// Handles a correction line that changed nothing. `eh salah` (oops, wrong) alone announces
    /// that a correction follows. A line with a number that could not be placed is an error.
    pub(super) fn unapplied_correction(&mut self, line: &Line, used: Use) -> Use {
        let tokens = &line.tokens;
        let has_a_number = has_a_number(tokens);
        if has_a_number && count_unknown(tokens) < 2 && used == Use::None {
            self.refuse(Unread::Correction, line.span, tokens);
            return Use::Data;
        }
        if count_unknown(tokens) == 0
            && !has_a_number
            && tokens.iter().all(|it| !it.is(Word::Close))
            && has_word(tokens, Word::Correction)
        {
            self.awaited_correction = Some(line.span);
            let round = tokens.iter().find_map(Token::round);
            self.book.revisited = round.and_then(|it| self.book.numbered(it));
        }
        used
    }

    /// Applies a correction that names nobody, such as `*-3 bukan -5` (-3, not -5). Returns `false`
    /// unless exactly one player has the wrong number in the last round.
    pub(super) fn correct_whoever_had(&mut self, values: &Values) -> bool {
        let (Some(at), [first, second]) = (self.book.last_written(), &values.list[..]) else {
            return false;
        };
        let (wrong, right) = if second.role == Role::Wrong {
            (second, first)
        } else {
            (first, second)
        };
        let points = self.book.rounds[at].points();
        let mut seats = (0..self.seats()).filter(|&it| points[it] == Some(wrong.number));
        let (Some(seat), None) = (seats.next(), seats.next()) else {
            return false;
        };
        self.replace_points(at, seat, right);
        true
    }

    pub(super) fn correct(
        &mut self,
        statement: &Statement<'_>,
        tallies: &[Tally<'_>],
        block: Option<Block>,
        is_named: bool,
    ) -> bool {
        // `harusnya gw dapet 50 kalo ...` (I should have got 50 if ...) is regret, not a
        // correction.
        let is_regret = statement
            .tokens
            .iter()
            .any(|it| matches!(&*it.text, "kalo" | "kalau" | "if" | "bisa"));
        if is_regret {
            return false;
        }
        if let ([only], false) = (tallies, is_named) {
            if self.correct_whoever_had(&only.values) {
                return true;
            }
            // If one person keeps everyone's score, a nameless correction need not be the sender's.
            if !self.evening.players.report_themselves {
                return false;
            }
        }
        let named = statement
            .mentions
            .and_then(|it| self.book.numbered(it))
            .or(self.book.revisited);
        let mut has_corrected = false;
        for tally in tallies {
            let seat = tally.seat;
            let values = &tally.values.list;
            let has_wrong = |it: &&Value| it.role == Role::Wrong;
            let last = self
                .book
                .rounds
                .iter()
                .rposition(|it| it.shares[seat].points.is_some());
            let had = |at: Option<usize>, value: &Value| {
                at.is_some_and(|at| self.book.rounds[at].points()[seat] == Some(value.number))
            };
            // The wrong number is marked by `bukan` (not), or is the first of two and matches the
            // book, as in `Ani -5 harusnya -3` (should be -3) or `Ani -5 → -3`.
            let wrong = values
                .iter()
                .find(has_wrong)
                .or(values.first().filter(|it| {
                    values.len() == 2
                        && had(named.or(last), it)
                        && !tally.tokens.iter().any(|it| it.is_mark(b"("))
                }));
            let is_right = |it: &&Value| {
                wrong.is_none_or(|wrong| wrong.span != it.span)
                    && !matches!(it.role, Role::Penalty { .. })
            };
            let Some(right) = values.iter().find(is_right) else {
                continue;
            };
            let has_it = |it: &Round| {
                wrong.is_some_and(|wrong| {
                    it.shares[seat]
                        .points
                        .is_some_and(|it| it.number == wrong.number)
                })
            };
            let has_the_total = |it: &Round| {
                wrong.is_some_and(|wrong| {
                    it.shares[seat]
                        .totals
                        .iter()
                        .any(|it| it.number == wrong.number)
                })
            };
            let by_its_points = self.book.rounds.iter().rposition(has_it);
            let is_a_total = block == Some(Block::Totals)
                || (right.role == Role::Total && wrong.is_none())
                || (by_its_points.is_none() && self.book.rounds.iter().any(has_the_total))
                || (self.last_role == Role::Total
                    && named.is_none()
                    && wrong.is_none()
                    && self.is_the_sum(seat, right));
            let target = match wrong {
                Some(_) if !is_a_total => named.or(by_its_points),
                _ => named.or(last),
            };
            let Some(at) = target else {
                continue;
            };
            has_corrected = true;
            if is_a_total {
                let old = std::mem::take(&mut self.book.rounds[at].shares[seat].totals);
                self.book.put_total(at, seat, figure(right, false));
                self.show_correction(seat, old.last().map(|it| (it.number, it.span)), right);
            } else {
                self.replace_points(at, seat, right);
                let total = values
                    .iter()
                    .rfind(|it| it.role == Role::Total && it.span != right.span);
                total
                    .into_iter()
                    .for_each(|it| self.book.put_total(at, seat, figure(it, false)));
            }
        }
        if has_corrected && tallies.len() >= self.seats() {
            self.awaited_correction = None;
        }
        has_corrected
    }

    fn is_the_sum(&self, seat: Seat, value: &Value) -> bool {
        let sums = self.book.sums_before(self.book.rounds.len());
        sums.both().iter().any(|it| it[seat] == Some(value.number))
    }

    pub(super) fn replace_points(&mut self, at: usize, seat: Seat, right: &Value) {
        let old = self.book.rounds[at].shares[seat].points.take();
        self.book.put_points(at, seat, figure(right, false));
        if old.is_some_and(|it| it.number != right.number) {
            // Drop the totals written since then, because they include the wrong number.
            for round in &mut self.book.rounds[at..] {
                round.shares[seat].totals.clear();
            }
        }
        self.show_correction(seat, old.map(|it| (it.number, it.span)), right);
    }

    fn show_correction(&mut self, seat: Seat, old: Option<(i64, Span)>, right: &Value) {
        if let Some((number, span)) = old.filter(|it| it.0 != right.number) {
            self.note_correction(seat, Some((number, right.number)), span, right.span);
        }
    }

    pub(super) fn note_correction(
        &mut self,
        seat: Seat,
        numbers: Option<(i64, i64)>,
        old: Span,
        new: Span,
    ) {
        self.book.corrections += 1;
        self.book.flaws.push(Flaw {
            other: Some(old),
            ..Flaw::new(FlawKind::Corrected(self.name(seat), numbers), new)
        });
    }
}
