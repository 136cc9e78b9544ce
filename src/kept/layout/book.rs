//! The score book: the rounds so far, and which of them the next number belongs to.

use super::rounds::{Extra, Figure, Round, Sums};
use crate::record::{Doubt, Flaw, FlawKind, Limit, Mention, Span};
use crate::rules::{MAX_NUMBER, Seat};

/// A heading that nothing has been written under yet.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub number: Option<i32>,
    pub span: Span,
    /// The heading was found among chatter, which may only mention a round and not start it.
    pub is_weak: bool,
    pub joker: Option<Mention>,
}

#[derive(Default)]
pub(in crate::kept) struct Book {
    pub seats: usize,
    pub rounds: Vec<Round>,
    pub start: Vec<Option<Figure>>,
    /// The lines above the first round.
    pub header: Vec<Extra>,
    pub flaws: Vec<Flaw>,
    /// Lines of chatter, and lines whose numbers are no part of the game.
    pub passed_over: Vec<Span>,
    pub corrections: usize,
    /// The text says that its rows are running totals, not each round's points.
    pub has_running_totals: bool,
    /// The first `seated` or `replaces` line. From there on, the text says who plays.
    pub(super) first_seat_change: Option<Span>,
    /// The lines that are only `end` or `selesai`.
    pub(super) end_lines: Vec<Span>,
    pub(super) heading: Option<Heading>,
    /// An earlier round that a heading has gone back to.
    pub(super) revisited: Option<usize>,
    /// Signed numbers beside a name in chatter. `check_echoes` compares them with the game's own.
    pub(super) echoes: Vec<(Seat, Figure)>,
}

impl Book {
    pub(super) fn new(seats: usize) -> Book {
        Book {
            seats,
            start: vec![None; seats],
            ..Book::default()
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.rounds.len() > 2 * Limit::ROUNDS || self.flaws.len() > Limit::FLAWS
    }

    /// The index of the round being written. Returns `None` if there is none yet, or if a pending
    /// heading starts a new one.
    pub(super) fn current(&self) -> Option<usize> {
        match self.heading {
            Some(heading) => self.numbered(heading.number?),
            None => self.revisited.or(self.rounds.len().checked_sub(1)),
        }
    }

    pub(super) fn current_round(&self) -> Option<&Round> {
        self.current().map(|at| &self.rounds[at])
    }

    /// The last round that has anything in it.
    pub(super) fn last_written(&self) -> Option<usize> {
        self.rounds.iter().rposition(Round::has_something)
    }

    /// The index of the round with this number. If no round is numbered, counts by position.
    pub(super) fn numbered(&self, number: i32) -> Option<usize> {
        let place = usize::try_from(number).ok()?.checked_sub(1);
        let is_unnumbered = |&at: &usize| {
            self.rounds.get(at).is_some_and(Round::is_complete)
                && self.rounds.iter().all(|it| it.number.is_none())
        };
        let found = self.rounds.iter().rposition(|it| it.number == Some(number));
        found.or(place.filter(is_unnumbered))
    }

    pub(super) fn next_number(&self) -> i32 {
        let last = self.rounds.iter().rev().find_map(|it| it.number);
        last.unwrap_or(self.rounds.len() as i32) + 1
    }

    /// Whether the next data falls under a heading: a pending or revisited one, or that of a last
    /// round which still lacks some player.
    pub(super) fn is_under_a_heading(&self) -> bool {
        let is_open = |it: &Round| it.has_a_heading && !it.is_complete() && !it.runs_down;
        self.heading.is_some()
            || self.revisited.is_some()
            || self.rounds.last().is_some_and(is_open)
    }

    pub(super) fn open(&mut self, span: Span) -> usize {
        self.revisited = None;
        self.rounds.push(Round::new(self.seats, span));
        self.rounds.len() - 1
    }

    /// Returns the index of the round that new data belongs to: that of the pending heading, else
    /// the current round if `has_room` accepts it, else a newly opened one.
    pub(super) fn round_for(&mut self, span: Span, has_room: impl Fn(&Round) -> bool) -> usize {
        let Some(heading) = self.heading.take() else {
            let current = self
                .current()
                .filter(|&at| self.revisited.is_some() || has_room(&self.rounds[at]));
            return current.unwrap_or_else(|| self.open(span));
        };
        self.revisited = heading.number.and_then(|it| self.numbered(it));
        let at = self.revisited.unwrap_or_else(|| {
            let at = self.open(heading.span);
            self.rounds[at].number = heading.number;
            self.rounds[at].has_a_heading = !heading.is_weak;
            at
        });
        self.rounds[at].joker = heading.joker.or(self.rounds[at].joker);
        at
    }

    pub(super) fn keep(&mut self, extra: Extra) {
        match self.revisited.or(self.rounds.len().checked_sub(1)) {
            Some(at) => self.rounds[at].extras.push(extra),
            None => self.header.push(extra),
        }
    }

    /// Keeps a line of Kartu that must follow everything in the rounds so far.
    pub(super) fn keep_below(&mut self, span: Span) {
        match self.last_written() {
            Some(at) => self.rounds[at].closing.push(span),
            None => self.header.push(Extra::Kartu(span)),
        }
    }

    /// Reports a line that could hold points or cards, and leaves the round's result unknown.
    pub(super) fn refuse(&mut self, kind: FlawKind, span: Span) {
        self.flaws.push(Flaw::new(kind, span));
        let at = self.round_for(span, |it| !it.is_complete());
        self.rounds[at].extras.push(Extra::Unread(span));
    }

    /// Reports a name that is no player's. Under a heading its line belongs to that round, even if
    /// every known player is there already.
    pub(super) fn refuse_a_name(&mut self, span: Span) {
        if self.flaws.last().is_some_and(|it| it.span == span) {
            return;
        }
        self.flaws.push(Flaw::new(FlawKind::UnknownPlayer, span));
        let at = self.round_for(span, |it| it.has_a_heading || !it.is_complete());
        self.rounds[at].extras.push(Extra::Unread(span));
    }

    pub(super) fn doubt(&mut self, at: usize, doubt: Doubt, span: Span, other: Option<Span>) {
        self.flaws.push(Flaw {
            other,
            ..Flaw::new(FlawKind::TwoWays(doubt), span)
        });
        self.rounds[at].extras.push(Extra::Unread(span));
    }

    /// Reports a number that is past the limit. `at` is its round, if it has one.
    fn is_within_the_limit(&mut self, at: Option<usize>, figure: Figure) -> bool {
        let is_within = figure.number.unsigned_abs() <= MAX_NUMBER.unsigned_abs();
        if !is_within {
            self.flaws
                .push(Flaw::new(FlawKind::Limit(Limit::Number), figure.span));
            let extras = at.map_or(&mut self.header, |at| &mut self.rounds[at].extras);
            extras.push(Extra::Unread(figure.span));
        }
        is_within
    }

    /// Sets the total with which a player begins the game.
    pub(super) fn put_start(&mut self, seat: Seat, figure: Figure) {
        if self.is_within_the_limit(None, figure) {
            self.start[seat] = Some(figure);
        }
    }

    /// Sets a player's points. The same number again is a repost and is ignored, but a different
    /// one is reported as ambiguous. A weak figure never replaces another, and yields to a sure
    /// one.
    pub(super) fn put_points(&mut self, at: usize, seat: Seat, figure: Figure) {
        if !self.is_within_the_limit(Some(at), figure) {
            return;
        }
        match self.rounds[at].shares[seat].points {
            Some(old) if figure.is_weak => self
                .passed_over
                .extend((old.number != figure.number).then_some(figure.span)),
            Some(old) if !old.is_weak && old.number != figure.number => self.doubt(
                at,
                Doubt::OtherPoints(old.number, figure.number),
                figure.span,
                Some(old.span),
            ),
            Some(old) if !old.is_weak => {}
            old => {
                self.passed_over.extend(old.map(|it| it.span));
                self.rounds[at].shares[seat].points = Some(figure)
            }
        }
    }

    pub(super) fn put_total(&mut self, at: usize, seat: Seat, figure: Figure) {
        let is_new = self.rounds[at].shares[seat]
            .totals
            .iter()
            .all(|it| it.number != figure.number);
        if is_new && self.is_within_the_limit(Some(at), figure) {
            self.rounds[at].shares[seat].totals.push(figure);
        }
    }

    pub(super) fn starting_sums(&self) -> Sums {
        Sums::new(
            self.start
                .iter()
                .map(|it| Some(it.map_or(0, |it| it.number)))
                .collect(),
        )
    }

    /// The totals before the round at index `at`.
    pub(super) fn sums_before(&self, at: usize) -> Sums {
        let mut sums = self.starting_sums();
        self.rounds[..at].iter().for_each(|it| sums.add(it));
        sums
    }
}
