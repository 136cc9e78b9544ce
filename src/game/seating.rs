//! Who sits where in one round.
//!
//! A *player* is a person, numbered as the game lists them, and has a total. A *seat* is a place in
//! one round's order of play, and has cards and points. Those who are away get the numbers after
//! the last seat, so that a round can name them too. With players Ani, Budi and Citra, and
//! `seated Citra, Ani`, Citra is 0, Ani is 1 and Budi is 2.

use smallvec::SmallVec;

use crate::rules::{MAX_SEATS, Seat};

/// A person's place in the game's list of players, from 0.
pub(crate) type Player = usize;

/// The most people that one game may list.
pub(crate) const MAX_PLAYERS: usize = 20;

/// One value for each player of a game. It allocates only if some of them must sit out.
pub(crate) type ForEach<T> = SmallVec<[T; MAX_SEATS]>;

/// One player takes over another's seat, with its total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Takeover {
    pub by: Player,
    pub from: Player,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seating {
    /// Every player: first those at the table in their order of play, then those who are away.
    order: ForEach<Player>,
    seats: usize,
    /// The takeovers since the round before, in the order in which they happened.
    pub takeovers: Vec<Takeover>,
}

/// For each number of a new seating, the number in the old one whose total it gets. `None` is a
/// player who has handed their total over.
pub(crate) struct Reseating(ForEach<Option<Seat>>);

impl Seating {
    /// `seated` play in that order, and the rest of the game's `players` are away.
    pub fn new(seated: &[Player], players: usize) -> Seating {
        let away = (0..players).filter(|it| !seated.contains(it));
        Seating {
            order: seated.iter().copied().chain(away).collect(),
            seats: seated.len(),
            takeovers: Vec::new(),
        }
    }

    /// Seats players 0 to `players - 1` in that order.
    pub fn everyone(players: usize) -> Seating {
        Seating {
            order: (0..players).collect(),
            seats: players,
            takeovers: Vec::new(),
        }
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Those at the table, in their order of play.
    pub fn seated(&self) -> &[Player] {
        &self.order[..self.seats]
    }

    pub fn player_at(&self, seat: Seat) -> Player {
        self.order[seat]
    }

    /// A player's number in this round. It is a real seat only if they are not away.
    pub fn number_of(&self, player: Player) -> Seat {
        self.order.iter().take_while(|&&it| it != player).count()
    }

    /// Returns `None` for a player who is away.
    pub fn seat_of(&self, player: Player) -> Option<Seat> {
        self.seated().iter().position(|&it| it == player)
    }

    /// Puts the players' values in this round's order.
    pub fn by_seat<T: Clone>(&self, by_player: &[T]) -> ForEach<T> {
        self.order.iter().map(|&it| by_player[it].clone()).collect()
    }

    /// The inverse of [`Seating::by_seat`].
    pub fn by_player<T: Clone>(&self, by_seat: &[T]) -> ForEach<T> {
        let of_player = |player| by_seat[self.number_of(player)].clone();
        (0..self.order.len()).map(of_player).collect()
    }

    /// Where each total goes when this seating follows `before`.
    pub fn after(&self, before: &Seating) -> Reseating {
        let numbers = (0..self.order.len()).map(|player| Some(before.number_of(player)));
        let mut sources: ForEach<Option<Seat>> = numbers.collect();
        for takeover in &self.takeovers {
            sources[takeover.by] = sources[takeover.from].take();
        }
        Reseating(self.by_seat(&sources))
    }
}

impl Reseating {
    /// Moves each value to its new number. A player who has handed theirs over gets `fresh`.
    pub fn carry<T: Clone>(&self, values: &mut ForEach<T>, fresh: T) {
        let moved = |source: &Option<Seat>| source.map_or(&fresh, |it| &values[it]).clone();
        *values = self.0.iter().map(moved).collect();
    }

    /// Whether each of the first `seats` keeps the total that it had.
    pub fn keeps(&self, seats: usize) -> bool {
        (0..seats).all(|seat| self.0[seat] == Some(seat))
    }
}
