//! Who closed, fed a ceki, threw a joker or was knocked out, and in which round.

use super::reader::{Reader, Statement};
use super::rounds::Told;
use super::statements::leading_name;
use super::tally::Tally;
use crate::banting::Side;
use crate::game::GameKind;
use crate::kept::phrases::{Event, remarks_in, told_jokers};
use crate::kept::tokens::{Token, count_unknown, has_a_name};
use crate::rules::Seat;

impl Reader<'_> {
    /// Records the remarks in `tokens` in round `at`. A remark without a name goes to `owner`.
    /// Returns `true` if there was any besides a bare `ceki`.
    pub(super) fn tell(
        &mut self,
        at: usize,
        tokens: &[Token],
        owner: Option<Seat>,
        is_weak: bool,
    ) -> bool {
        if self.evening.game != GameKind::Banting {
            return false;
        }
        let mut has_told = false;
        for remark in remarks_in(tokens, owner.is_some() && !is_weak) {
            let Some(seat) = remark.seat.or(owner) else {
                continue;
            };
            let is_weak = is_weak || remark.is_weak || Some(seat) != owner;
            let share = &mut self.book.rounds[at].shares[seat];
            // Skip duplicates. A player can throw several jokers, but a weak mention only repeats
            // one.
            let is_known = |it: &Told| {
                it.event == remark.event
                    && (it.span != remark.span)
                    && (remark.event != Event::ThrewJoker || is_weak || it.is_weak)
            };
            if !share
                .told
                .iter()
                .any(|it| is_known(it) && (is_weak || !it.is_weak))
            {
                share.told.retain(|it| !is_known(it));
                share.told.push(Told {
                    event: remark.event,
                    span: remark.span,
                    is_weak,
                });
            }
            has_told |= remark.event != Event::Ceki;
        }
        has_told
    }

    /// Records the remarks on a line that has points or cards. `parts` has each player's tokens.
    pub(super) fn remarks_beside<'t>(
        &mut self,
        at: usize,
        statement: &Statement<'_>,
        parts: impl Iterator<Item = (Seat, &'t [Token])>,
    ) {
        for (seat, tokens) in parts {
            self.tell(at, tokens, Some(seat), false);
        }
        // Also pick up remarks about players who have no numbers on this line.
        self.tell(at, statement.tokens, None, true);
    }

    /// Reads a line that has only remarks. Returns `true` if the line counts as used.
    pub(super) fn lone_remarks(&mut self, statement: &Statement<'_>) -> bool {
        let tokens = statement.tokens;
        let mentioned = statement.mentions.and_then(|it| self.book.numbered(it));
        let has_remarks = !remarks_in(tokens, false).is_empty();
        if !has_remarks || self.evening.game != GameKind::Banting {
            return false;
        }
        let is_announced = self.book.heading.is_some_and(|it| !it.is_weak) && mentioned.is_none();
        let at = match mentioned
            .or(self.book.current())
            .or(self.book.last_written())
        {
            Some(at) if !is_announced => at,
            _ if is_announced => self.book.round_for(statement.span(), |_| true),
            _ => return false,
        };
        let named = leading_name(tokens);
        let is_plain = count_unknown(tokens) == 0;
        let has_a_name = has_a_name(tokens);
        let owner = if has_a_name {
            named
        } else {
            named.or(self.subject).or(statement.sender)
        };
        if named.is_some() && !self.is_a_chat() {
            self.subject = named;
        }
        // Among one player's own lines, a remark is as reliable as one beside the cards.
        let is_own = is_plain
            && !self.is_a_chat()
            && owner.is_some()
            && (self.evening.has_hands
                || self.book.rounds[at].shares[owner.unwrap_or(0)]
                    .points
                    .is_none());
        self.tell(at, tokens, owner, !is_own) && !self.is_a_chat()
            || self.evening.has_hands && is_plain
    }

    /// Reads a top close given without a number, such as `Kevin nutup atas tanpa joker` (closed
    /// from the top with no joker). The rules supply its points.
    pub(super) fn closes_in_words(
        &mut self,
        statement: &Statement<'_>,
        tallies: &[Tally<'_>],
    ) -> bool {
        if self.evening.has_hands {
            return false;
        }
        let is_a_top_close = |it: &&Tally<'_>| {
            let mut remarks = remarks_in(it.tokens, true).into_iter();
            it.values.list.is_empty()
                && remarks.any(|it| it.event == Event::Closed(Some(Side::Top)) && !it.is_weak)
        };
        let Some(tally) = tallies.iter().find(is_a_top_close) else {
            return false;
        };
        let is_due = self.book.heading.is_some()
            || self
                .book
                .current()
                .is_none_or(|at| !self.book.rounds[at].shares[tally.seat].has_something());
        let is_among_points = tallies.iter().any(|it| !it.values.list.is_empty());
        if !is_due && !is_among_points {
            return false;
        }
        let Some(kind) = told_jokers(tally.tokens) else {
            return false;
        };
        if is_among_points {
            self.number_the_round(statement.list_number);
        }
        let at = self.book.round_for(statement.span(), |it| {
            !it.shares[tally.seat].has_something()
        });
        self.book.rounds[at].shares[tally.seat].top_close = Some(kind);
        self.tell(at, tally.tokens, Some(tally.seat), false);
        true
    }
}
