//! Finds who sat out each round, where an evening has more names than the game has seats.

use super::reader::Reader;
use super::rounds::{Extra, Round};
use crate::game::GameRules;
use crate::notation::{first_keyword, read_rules};
use crate::record::{Keyword, Layout};

impl Reader<'_> {
    /// The most players that the game seats, under the `rules` lines so far.
    fn most_seats(&self) -> usize {
        let game = self.evening.game;
        let items = self.book.header.iter().filter_map(|extra| {
            let &Extra::Kartu(span) = extra else {
                return None;
            };
            let typed = &self.evening.text[span.range()];
            let (_, words) = typed.split_once([' ', ':'])?;
            (first_keyword(typed) == Some(Keyword::Rules))
                .then(|| read_rules(words, &[game]).ok())?
        });
        *GameRules::new(game, items.flatten().map(|it| it.1))
            .seats()
            .end()
    }

    /// Whether someone is away in every round.
    pub(super) fn do_players_take_turns(&self) -> bool {
        let has_too_many = || self.seats() > FEWEST_FULL_SEATS && self.seats() > self.most_seats();
        let is_told = self.evening.players.has_newcomers
            || self.book.first_seat_change.is_some()
            || self.book.rounds.iter().any(|it| !it.takeovers.is_empty());
        self.evening.layout != Layout::Kartu && (is_told || has_too_many())
    }

    /// Gives each takeover to the round in which the one player has taken the other's place. If there is
    /// none, the words were about something else, such as who shuffles.
    fn place_takeovers(&mut self) {
        let rounds = &mut self.book.rounds;
        for &(takeover, span) in &self.evening.takeovers {
            let who_plays = |at: usize| {
                [takeover.by, takeover.from].map(|it| rounds[at].shares[it].has_something())
            };
            let own = rounds
                .partition_point(|it| it.span.start <= span.start)
                .saturating_sub(1);
            let changes =
                |&at: &usize| who_plays(at - 1) == [false, true] && who_plays(at) == [true, false];
            if let Some(at) = (own.max(1)..rounds.len().min(own + 3)).find(changes)
                && rounds[at].takeovers.iter().all(|it| it.0 != takeover)
            {
                rounds[at].takeovers.push((takeover, span));
            }
        }
    }

    /// Marks as away each player who has nothing in a round. A Casino count may leave one player
    /// out, and lines of Kartu are not sorted by player, so such rounds tell nothing.
    pub(super) fn find_who_sat_out(&mut self) {
        self.place_takeovers();
        if !self.do_players_take_turns() {
            return;
        }
        let told_from = self.book.first_seat_change.map_or(u32::MAX, |it| it.start);
        let is_untold = |round: &&mut Round| {
            round
                .shares
                .iter()
                .filter_map(|it| it.points)
                .map(|it| it.span.start)
                .min()
                .unwrap_or(round.span.start)
                < told_from
        };
        for round in self.book.rounds.iter_mut().filter(is_untold) {
            let present = round.shares.iter().filter(|it| it.has_something()).count();
            if present > 1 && !round.has_counts() && !round.has_kartu() && !round.has_an_error() {
                round
                    .shares
                    .iter_mut()
                    .for_each(|it| it.is_away = !it.has_something());
            }
        }
    }
}

/// Either game seats this many, whatever its rules.
const FEWEST_FULL_SEATS: usize = 4;
