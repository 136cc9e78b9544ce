//! Players that are programs.

use crate::cards::{Card, CardSet, Rank};
use crate::game::{DealtRound, GameRules, Move, State};
use crate::strategy::Sight;

/// A program that chooses moves. It sees only what its player sees.
///
/// ```
/// use wasit::play::{Agent, Game, Move, PlayerView};
///
/// struct Hasty;
///
/// impl Agent for Hasty {
///     fn choose(&mut self, view: &PlayerView<'_>) -> Move {
///         view.legal_moves(1)[0]
///     }
/// }
///
/// let mut game = Game::casino(&["Ani", "Budi"], "", 7)?;
/// game.deal();
/// while let Some(view) = game.view() {
///     game.apply(Hasty.choose(&view))?;
/// }
/// assert!(game.score().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Agent {
    /// One of the view's legal moves.
    fn choose(&mut self, view: &PlayerView<'_>) -> Move;
}

/// A round as the player to move sees it. It does not hold the other hands or the stock's cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerView<'a> {
    rules: &'a GameRules,
    totals: &'a [i64],
    seat: usize,
    round: DealtRound,
}

impl<'a> PlayerView<'a> {
    /// Returns `None` once the round is over.
    pub(super) fn new(
        rules: &'a GameRules,
        totals: &'a [i64],
        round: &DealtRound,
    ) -> Option<PlayerView<'a>> {
        let seat = round.to_move()?;
        Some(PlayerView {
            rules,
            totals,
            seat,
            round: round.seen_by(seat),
        })
    }

    pub(super) fn sight(&self) -> Option<Sight> {
        self.ask(|state| Sight::new(state, self.seat, &self.round.memory))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn rules(&self) -> &GameRules {
        self.rules
    }

    pub(crate) fn ask<T>(&self, question: impl FnOnce(State<'_>) -> T) -> T {
        self.round.ask(self.rules, question)
    }

    /// The player's seat.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The player's own hand.
    pub fn hand(&self) -> CardSet {
        self.round.hand(self.seat)
    }

    /// How many cards each seat holds.
    pub fn hand_sizes(&self) -> Vec<usize> {
        self.ask(|state| {
            (0..state.seats())
                .map(|seat| state.hand(seat).len())
                .collect()
        })
    }

    /// The cards that are in the other hands or the stock, without telling which is where.
    pub fn unseen(&self) -> CardSet {
        self.ask(|state| {
            let held: CardSet = (0..state.seats())
                .map(|seat| state.hand(seat).known)
                .collect();
            state.unseen() | (held - self.hand())
        })
    }

    /// The cards that lie open: Casino's table, piles included, or Banting's row, oldest first.
    pub fn table(&self) -> Vec<Card> {
        self.ask(|state| state.open_cards())
    }

    /// Casino's piles, each with its value.
    pub fn piles(&self) -> Vec<(CardSet, u8)> {
        self.round
            .piles()
            .iter()
            .map(|pile| (pile.cards, pile.value))
            .collect()
    }

    /// The rank of this Banting round's jokers.
    pub fn joker(&self) -> Option<Rank> {
        self.round.joker(self.rules)
    }

    /// The melds that a Banting player has laid.
    pub fn melds(&self, seat: usize) -> &[CardSet] {
        self.round.melds(seat)
    }

    /// Each player's total before this round.
    pub fn totals(&self) -> &[i64] {
        self.totals
    }

    /// Up to `limit` legal moves, those that name the fewest cards first. There is at least one.
    pub fn legal_moves(&self, limit: usize) -> Vec<Move> {
        self.ask(|state| state.legal_moves(limit))
    }
}
