//! C15, B13 and B14: the totals from round to round, the knock-outs, and the game's end.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::seating::Player;
use super::{GameRules, Seating};
use crate::banting::Knockout;
use crate::casino::{Standing, Ties};
use crate::rules::{MAX_SEATS, Seat, sole_best};

/// A number for each seat or player, or `None` where it is not known.
pub(crate) type Numbers = ArrayVec<Option<i64>, MAX_SEATS>;

pub(crate) fn all_known(numbers: &[Option<i64>]) -> Option<ArrayVec<i64, MAX_SEATS>> {
    numbers.iter().copied().collect()
}

pub(crate) fn sums(totals: &[Option<i64>], points: &[Option<i64>]) -> Numbers {
    let sum = |(total, points): (&Option<i64>, &Option<i64>)| Some((*total)? + (*points)?);
    totals.iter().zip(points).map(sum).collect()
}

/// A game that is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GameEnd {
    /// The winning player. In a game of pairs, either partner. `None` if the lead is tied, or if
    /// cards that are not known decide.
    pub winner: Option<Player>,
}

/// How a game stands between its rounds. A round is booked in two steps, [`Scoreboard::add_points`]
/// and [`Scoreboard::end_round`], because a record may tell its totals in between.
#[derive(Clone, Debug)]
pub(crate) struct Scoreboard {
    rules: GameRules,
    /// By player.
    pub totals: Numbers,
    /// Casino's ties, for the rules that carry them over.
    ties: Standing,
    end: Option<GameEnd>,
}

impl Scoreboard {
    pub fn new(rules: GameRules, totals: Numbers) -> Scoreboard {
        Scoreboard {
            rules,
            totals,
            ties: Standing::START,
            end: None,
        }
    }

    pub fn end(&self) -> Option<GameEnd> {
        self.end
    }

    /// Who has won, or who wins if the players stop here.
    pub fn winner(&self) -> Option<Player> {
        match self.end {
            Some(end) => end.winner,
            None => self.rules.winner_on_stopping(&all_known(&self.totals)?),
        }
    }

    /// What a round of Casino with this seating begins with.
    pub fn standing(&self, seating: &Seating) -> Standing {
        let mut standing = self.ties;
        standing.set_totals(seating.by_seat(&self.totals).into_iter());
        standing
    }

    /// Adds each seat's points to its player's total, and knocks out whoever is overtaken.
    pub fn add_points(&mut self, seating: &Seating, points: &Numbers) -> Vec<Knockout> {
        let mut totals = seating.by_seat(&self.totals);
        let mut knockouts = self.rules.add_round(&mut totals, points);
        seating.give_to_players(&totals, &mut self.totals);
        for knockout in &mut knockouts {
            for seat in knockout.by.iter_mut().chain([&mut knockout.seat]) {
                *seat = seating.player_at(*seat);
            }
        }
        knockouts
    }

    /// Ends the game if the totals say so. Where several sides have reached the target, `decide`
    /// picks the winning seat among them by the round's cards.
    pub fn end_round(
        &mut self,
        seating: &Seating,
        ties: Option<Ties>,
        decide: impl FnOnce(&[Seat]) -> Option<Seat>,
    ) {
        self.ties.add_round(ties);
        let Some(totals) = all_known(&seating.by_seat(&self.totals)) else {
            return;
        };
        let winner = match self.rules.contenders(&totals)[..] {
            [] => None,
            [only] => Some(only),
            ref several => decide(several),
        };
        if winner.is_some() || self.rules.ends_at(&totals) {
            let winner = winner.map(|seat| seating.player_at(seat));
            self.end = Some(GameEnd { winner });
        }
    }

    /// In a game of pairs, names the winner by the other partner.
    pub fn name_winner(&mut self, partner: Player) {
        self.end = Some(GameEnd {
            winner: Some(partner),
        });
    }
}

/// Scoring and end-of-game rules on bare totals, so that callers can try out totals without a
/// [`Scoreboard`]. All numbers are by seat.
impl GameRules {
    /// Adds a round's points to the totals, then knocks out whoever was overtaken.
    pub fn add_round(&self, totals: &mut Numbers, points: &Numbers) -> Vec<Knockout> {
        let before = std::mem::replace(totals, sums(totals, points));
        match self {
            GameRules::Casino(_) => Vec::new(),
            GameRules::Banting(rules) => rules.knock_out(&before, totals),
        }
    }

    /// The sides that can have won at these totals.
    pub fn contenders(&self, totals: &[i64]) -> SmallVec<[Seat; 4]> {
        match self {
            GameRules::Casino(rules) => rules.contenders(totals),
            GameRules::Banting(rules) if rules.ends_at(totals) => {
                sole_best(totals.iter()).into_iter().collect()
            }
            GameRules::Banting(_) => SmallVec::new(),
        }
    }

    /// Whether the totals alone show that the game is over, whoever has won.
    pub fn ends_at(&self, totals: &[i64]) -> bool {
        match self {
            GameRules::Casino(rules) => rules.ends_at(totals),
            GameRules::Banting(rules) => rules.ends_at(totals),
        }
    }

    /// Who wins if the players choose to stop at these totals, as they may without a target.
    pub fn winner_on_stopping(&self, totals: &[i64]) -> Option<Seat> {
        match self.target() {
            Some(_) => None,
            None => sole_best(totals.iter()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameKind;

    fn known(numbers: &[i64]) -> Numbers {
        numbers.iter().copied().map(Some).collect()
    }

    fn standard(game: GameKind, totals: &[i64]) -> Scoreboard {
        Scoreboard::new(GameRules::new(game, std::iter::empty()), known(totals))
    }

    #[test]
    fn points_and_knockouts_follow_the_players_and_pass_over_whoever_is_away() {
        let mut board = standard(GameKind::Banting, &[10, 20, 0, 5, 0]);
        // Player 4 sits first and gets 30, passing players 0 and 3. Player 1 is away with 20.
        let knockouts = board.add_points(&Seating::of([4, 0, 2, 3]), &known(&[30, 1, -2, -5]));
        assert_eq!(board.totals, known(&[0, 20, -2, 0, 30]));
        assert_eq!(
            knockouts,
            [Knockout {
                seat: 0,
                by: vec![4],
                lost: 11
            }]
        );
    }

    #[test]
    fn the_winner_is_a_player_and_not_a_seat() {
        let mut board = standard(GameKind::Casino, &[3, 0, 15]);
        let seating = Seating::of([2, 0]);
        assert_eq!(board.standing(&seating).totals, Some([15, 3, 0, 0]));
        board.add_points(&seating, &known(&[6, 3]));
        board.end_round(&seating, None, |_| None);
        assert_eq!(board.winner(), Some(2));
    }
}
