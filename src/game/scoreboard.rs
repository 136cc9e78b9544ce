//! C15, B13 and B14: the totals from round to round, the knock-outs, and the game's end.

use smallvec::SmallVec;

use super::seating::{ForEach, Player, Reseating};
use super::{GameRules, Seating};
use crate::banting::Knockout;
use crate::casino::{Standing, Ties};
use crate::rules::{Seat, sole_best};

/// A number for each seat or player, or `None` where it is not known.
pub(crate) type Numbers = ForEach<Option<i64>>;

pub(crate) fn all_known(numbers: &[Option<i64>]) -> Option<ForEach<i64>> {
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
    /// The players ended it, and not the rules.
    pub is_declared: bool,
}

/// How a game stands between its rounds. A round is booked in two steps, [`Scoreboard::add_points`]
/// and [`Scoreboard::end_round`], because a record may tell its totals in between. Its lists are in
/// the order of its current [`Seating`].
#[derive(Clone, Debug)]
pub(crate) struct Scoreboard {
    rules: GameRules,
    seating: Seating,
    pub totals: Numbers,
    /// Who can win. Someone who has not played yet cannot, nor can one who has been replaced.
    /// Otherwise their 0 would lead a table of negative totals.
    pub contends: ForEach<bool>,
    /// Casino's ties, for the rules that carry them over.
    ties: Standing,
    end: Option<GameEnd>,
}

impl Scoreboard {
    /// `totals` are by player, and `seating` is that of the first round.
    pub fn new(rules: GameRules, totals: Numbers, seating: &Seating) -> Scoreboard {
        let mut board = Scoreboard {
            rules,
            seating: Seating::everyone(totals.len()),
            contends: totals.iter().map(|&it| it != Some(0)).collect(),
            totals,
            ties: Standing::START,
            end: None,
        };
        board.reseat(seating);
        board.contends[..seating.seats()].fill(true);
        board
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// Seats the next round, and returns where the totals went. Once the game is over, nobody takes
    /// over a total.
    pub fn reseat(&mut self, seating: &Seating) -> Reseating {
        let before = std::mem::replace(&mut self.seating, seating.clone());
        if self.end.is_some() {
            self.seating.takeovers.clear();
        }
        let reseating = self.seating.after(&before);
        reseating.carry(&mut self.totals, Some(0));
        reseating.carry(&mut self.contends, false);
        reseating
    }

    pub fn end(&self) -> Option<GameEnd> {
        self.end
    }

    /// Who has won, or who wins if the players stop here, as they may without a target.
    pub fn winner(&self) -> Option<Player> {
        match self.end {
            Some(end) => end.winner,
            None => Some(
                self.seating
                    .player_at(self.winner_on_stopping(&self.totals)?),
            ),
        }
    }

    /// Who wins if the players stop at these totals without saying so. With a target, nobody does.
    pub fn winner_on_stopping(&self, totals: &Numbers) -> Option<Seat> {
        match self.rules.target() {
            Some(_) => None,
            None => self.sole_leader(totals),
        }
    }

    /// Who has the highest of these totals, at the table or away. Partners may share the lead.
    pub fn sole_leader(&self, totals: &Numbers) -> Option<Seat> {
        let contenders = (0..totals.len()).filter(|&it| self.contends[it]);
        let known = contenders.map(|seat| Some((totals[seat]?, seat)));
        let known: ForEach<(i64, Seat)> = known.collect::<Option<_>>()?;
        let highest = known.iter().map(|it| it.0).max()?;
        let mut leaders = known.iter().filter(|it| it.0 == highest).map(|it| it.1);
        let first = leaders.next()?;
        let is_alone = leaders.all(|it| self.rules.are_one_side(first, it));
        is_alone.then_some(first)
    }

    /// The totals that count towards the target, for each seat. Partners' totals differ if they
    /// have not always played together, and then the higher is their side's.
    pub fn side_totals(&self, totals: &Numbers) -> Option<ForEach<i64>> {
        let own = all_known(&totals[..self.seating.seats()])?;
        let of_side = |seat: Seat| {
            let partner = self.rules.partner_of(seat).unwrap_or(seat);
            own[seat].max(own[partner])
        };
        Some((0..own.len()).map(of_side).collect())
    }

    /// What a round of Casino begins with.
    pub fn standing(&self) -> Standing {
        let mut standing = self.ties;
        standing.set_totals(self.side_totals(&self.totals).as_deref());
        standing
    }

    /// Adds each seat's points to its total, and knocks out whoever is overtaken.
    pub fn add_points(&mut self, points: &Numbers) -> Vec<Knockout> {
        self.contends[..points.len()].fill(true);
        self.rules.add_round(&mut self.totals, points)
    }

    /// Ends the game if the totals say so. Where several sides have reached the target, `decide`
    /// picks the winning seat among them by the round's cards.
    pub fn end_round(&mut self, ties: Option<Ties>, decide: impl FnOnce(&[Seat]) -> Option<Seat>) {
        self.ties.add_round(ties);
        let Some(totals) = self.side_totals(&self.totals) else {
            return;
        };
        let winner = match self.rules.contenders(&totals)[..] {
            [] => None,
            [only] => Some(only),
            ref several => decide(several),
        };
        if winner.is_some() || self.rules.ends_at(&totals) {
            self.finish(winner, false);
        }
    }

    /// The players stop here, and a sole leader wins even short of the target.
    pub fn declare_the_end(&mut self) {
        if self.end.is_none() {
            self.finish(self.sole_leader(&self.totals), true);
        }
    }

    fn finish(&mut self, winner: Option<Seat>, is_declared: bool) {
        self.end = Some(GameEnd {
            winner: winner.map(|seat| self.seating.player_at(seat)),
            is_declared,
        });
    }

    /// In a game of pairs, names the winner by the other partner.
    pub fn name_winner(&mut self, partner: Seat) {
        if let Some(end) = &mut self.end {
            end.winner = Some(self.seating.player_at(partner));
        }
    }
}

/// Scoring and end-of-game rules on bare totals, so that callers can try out totals without a
/// [`Scoreboard`]. All numbers are by seat.
impl GameRules {
    /// Adds a round's points to the totals of its seats, then knocks out whoever was overtaken. Any
    /// further totals are of those who are away, and take no part.
    pub fn add_round(&self, totals: &mut Numbers, points: &Numbers) -> Vec<Knockout> {
        let seated = &mut totals[..points.len()];
        let before = Numbers::from_slice(seated);
        seated.copy_from_slice(&sums(&before, points));
        match self {
            GameRules::Casino(_) => Vec::new(),
            GameRules::Banting(rules) => rules.knock_out(&before, seated),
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameKind;

    fn known(numbers: &[i64]) -> Numbers {
        numbers.iter().copied().map(Some).collect()
    }

    fn standard(game: GameKind, totals: &[i64], seated: &[Player]) -> Scoreboard {
        let rules = GameRules::new(game, std::iter::empty());
        Scoreboard::new(rules, known(totals), &Seating::new(seated, totals.len()))
    }

    #[test]
    fn points_and_knockouts_follow_the_players_and_pass_over_whoever_is_away() {
        let mut board = standard(GameKind::Banting, &[10, 20, 0, 5, 0], &[4, 0, 2, 3]);
        // Player 4 sits first and gets 30, passing players 0 and 3. Player 1 is away with 20.
        let knockouts = board.add_points(&known(&[30, 1, -2, -5]));
        let totals = board.seating().by_player(&board.totals);
        assert_eq!(totals, known(&[0, 20, -2, 0, 30]));
        assert_eq!(
            knockouts,
            [Knockout {
                seat: 1,
                by: vec![0],
                lost: 11
            }]
        );
    }

    #[test]
    fn the_winner_is_a_player_and_not_a_seat() {
        let mut board = standard(GameKind::Casino, &[3, 0, 15], &[2, 0]);
        assert_eq!(board.standing().totals, Some([15, 3, 0, 0]));
        board.add_points(&known(&[6, 3]));
        board.end_round(None, |_| None);
        assert_eq!(board.winner(), Some(2));
    }
}
