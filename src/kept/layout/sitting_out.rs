//! Finds who sat out each round, where an evening has more names than the game has seats.

use super::reader::Reader;
use super::rounds::Extra;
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

    /// Whether someone must be away in every round, and no line says who.
    pub(super) fn do_players_take_turns(&self) -> bool {
        self.seats() > FEWEST_FULL_SEATS
            && self.evening.layout != Layout::Kartu
            && !self.book.has_seat_changes
            && self.seats() > self.most_seats()
    }

    /// Marks as away each player who has nothing in a round. A Casino count may leave one player
    /// out, and lines of Kartu are not sorted by player, so such rounds tell nothing.
    pub(super) fn find_who_sat_out(&mut self) {
        if !self.do_players_take_turns() {
            return;
        }
        for round in &mut self.book.rounds {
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
