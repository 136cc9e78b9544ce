//! Checks for a Casino round that is not written to its end: the lines after a `...`, and the range
//! of scores that can be claimed.

use super::Replay;
use crate::cards::CardSet;
use crate::casino::{HAND_SIZE, TABLE_SIZE};
use crate::record::{CasinoFact, Fact, Keyword, Statement, WrittenPlay};
use crate::referee::replay::outcome::Scores;
use crate::referee::{Possible, Problem};
use crate::rules::Seat;

impl Replay<'_> {
    /// Nobody knows the table after a `...`, but a card still goes only one way: from its hand to
    /// the table, and from there to whoever takes it.
    #[inline(never)]
    pub(super) fn check_lines_after_gap(&mut self) {
        let mut held = self.position.hands.map(|hand| hand.known);
        let mut taken: CardSet = self.position.won.iter().map(|won| won.cards).collect();
        let mut played = taken | self.position.table();
        for (at, event) in self.pass.round.events.iter().enumerate().skip(self.pass.at) {
            self.pass.at = at;
            let named = self.pass.named_in(event.says.cards());
            let not_theirs =
                |seat: Seat| played | (held.iter().copied().collect::<CardSet>() - held[seat]);
            match event.says {
                Statement::Play(seat, play) => {
                    let card = self.pass.named_in(play.card().as_list());
                    self.pass
                        .check_reach(named, (card & not_theirs(seat)) | taken);
                    played |= named;
                    if matches!(play, WrittenPlay::Takes(_)) {
                        self.position.won[seat].cards |= named - taken;
                        taken |= named;
                    }
                }
                Statement::Fact(Fact::Holds(seat, cards)) => {
                    self.pass.check_reach(named, not_theirs(seat));
                    self.check_hand_size(seat, cards.len());
                    held[seat] |= named;
                }
                Statement::CasinoFact(CasinoFact::Draws(seat, _)) => {
                    self.pass.check_reach(named, not_theirs(seat));
                    held[seat] |= named;
                }
                Statement::CasinoFact(CasinoFact::Table(_)) => {
                    self.pass.check_reach(named, taken);
                    played |= named;
                }
                _ => {}
            }
        }
    }

    fn check_hand_size(&mut self, seat: Seat, dealt: usize) {
        let needed = HAND_SIZE.max(self.position.hands[seat].len());
        if dealt > needed {
            self.pass
                .report(Problem::DealSize { dealt, needed }, self.pass.span());
        }
    }

    /// Records the range of points that each player can still end the round with.
    #[inline(never)]
    pub(super) fn bound_claims(&mut self) {
        let round = self.pass.round;
        let state = self.position.under(self.rules);
        // Later totals build on a round with a `...`, even if it claims nothing itself.
        if ![Keyword::Score, Keyword::Total, Keyword::Gap]
            .into_iter()
            .any(|it| round.has(it))
        {
            return;
        }
        // A position need not state its stock, so assume the largest one.
        let to_deal = if round.is_position() {
            CardSet::PACK.len() - TABLE_SIZE
        } else {
            state.stock
        };
        let mut scores = Scores::default();
        for seat in 0..state.seats {
            scores.possible[seat] = if state.is_over() && !round.is_position() {
                match state.points_scored(seat) {
                    points if points.start() == points.end() => {
                        Possible::OneOf(vec![*points.end()])
                    }
                    points => Possible::Within(points),
                }
            } else {
                let side_of = |seat| state.rules.side_of(seat);
                let side = (0..state.seats).filter(|&it| side_of(it) == side_of(seat));
                let plays_left = |it: Seat| state.hands[it].len() + to_deal.div_ceil(state.seats);
                Possible::Within(state.points_in_reach(seat, side.map(plays_left).sum()))
            };
        }
        self.pass.establish(scores);
    }
}
