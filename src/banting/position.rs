//! B1 and B2: where the cards are in a round of Joker Banting, and whose turn it is.

use std::ops::{Range, RangeInclusive};

use tinyvec::ArrayVec;

use super::holding::Take;
use super::settings::Jokers;
use super::{Holding, Rules};
use crate::cards::{Card, CardSet, Hand};
use crate::rules::{Answer, AnyPosition, MAX_SEATS, Phase, Seat, Turn};

/// How many may play under `seats=any`.
pub(crate) const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;
/// The number of players in the source rules (B1).
pub(crate) const USUAL_SEATS: usize = 4;

/// The pack makes 17 melds at most. The rest is room for cards that are laid by mistake.
const MOST_MELDS: usize = 20;

impl Rules {
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        if self.needs_four {
            USUAL_SEATS..=USUAL_SEATS
        } else {
            SEATS
        }
    }

    pub fn hand_size(&self) -> usize {
        self.hand as usize
    }

    /// How many cards leave play to name the joker.
    pub fn cards_turned_up(&self) -> usize {
        usize::from(self.jokers == Jokers::Turned)
    }

    pub fn cards_in_play(&self) -> usize {
        CardSet::PACK.len() - self.cards_turned_up()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Player {
    pub hand: Hand,
    /// Where their melds end in the position's list.
    melds_end: u8,
    /// They have laid cards that are no meld, so their cards cannot be arranged.
    pub is_spoiled: bool,
    /// Whether one draw could close their hand, as of the end of their last turn.
    pub ready: Answer,
    /// The cache key of `ready`: the hand and the laid cards that it was computed for. `None` if
    /// any card was hidden.
    pub ready_for: Option<[CardSet; 2]>,
    pub call_stands: bool,
    /// Whether a turn has ended at which they could have called.
    pub could_have_called: bool,
    pub jokers_thrown: usize,
    /// Whether they have taken from the row in this round.
    pub has_taken: bool,
}

/// Where the card came from that let a Joker Banting player close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The stock: *nutup atas*.
    Top,
    /// The row: *nutup bawah*.
    Bottom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Close {
    pub seat: Seat,
    pub side: Side,
    /// A showdown may leave it out.
    pub face_down: Option<Card>,
    /// The card taken from the row; a showdown does not say.
    pub taken: Option<Card>,
}

/// A round in progress, without its rules. Any number of its cards may be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub players: ArrayVec<[Player; MAX_SEATS]>,
    /// The laid melds of all players, seat by seat. One list keeps the position small.
    melds: ArrayVec<[CardSet; MOST_MELDS]>,
    /// The discards, oldest first.
    pub row: ArrayVec<[Card; 52]>,
    pub stock: usize,
    /// False in a showdown, which tells nothing of the stock or the row, and until a position is
    /// set up.
    pub is_stock_known: bool,
    /// `None` after the last clause, and before the first if no dealer was named.
    pub to_move: Option<Seat>,
    /// None once the round is over.
    pub phase: Option<Phase>,
    /// Who has just discarded, and may still call.
    pub may_call: Option<Seat>,
    pub take: Option<Take>,
    pub last_discarder: Option<Seat>,
    pub close: Option<Close>,
    pub fed_ceki: Option<Seat>,
    /// The cards that a hidden card could be.
    pub unseen: CardSet,
}

impl Position {
    /// A round in which nobody holds anything yet.
    pub fn new(rules: &Rules, seats: usize) -> Position {
        Position {
            players: ArrayVec::from_array_len(Default::default(), seats),
            melds: ArrayVec::new(),
            row: ArrayVec::new(),
            stock: rules.cards_in_play(),
            is_stock_known: false,
            to_move: None,
            phase: Some(Phase::Start),
            may_call: None,
            take: None,
            last_discarder: None,
            close: None,
            fed_ceki: None,
            unseen: CardSet::PACK,
        }
    }

    /// The position for a showdown, where the record gives only the final hands. The round is over,
    /// and no card is known yet.
    pub fn at_showdown(rules: &Rules, seats: usize) -> Position {
        Position {
            phase: None,
            ..Position::new(rules, seats)
        }
    }

    /// Gives everyone their cards, face down until they are revealed.
    pub fn deal(&mut self, rules: &Rules) {
        for player in &mut self.players {
            player.hand = Hand::face_down(rules.hand_size());
            self.stock -= rules.hand_size();
        }
        self.is_stock_known = true;
    }

    pub fn is_over(&self) -> bool {
        self.phase.is_none()
    }

    /// Whether someone has drawn or taken, and not yet discarded.
    pub fn is_in_turn(&self) -> bool {
        self.phase == Some(Phase::UnderWay)
    }

    pub fn seat_before(&self, seat: Seat) -> Seat {
        seat.checked_sub(1).unwrap_or(self.players.len() - 1)
    }

    /// A close after a take from the row is from the bottom.
    pub fn closing_side(&self) -> Side {
        if self.take.is_some() {
            Side::Bottom
        } else {
            Side::Top
        }
    }

    /// The take of this turn, until a meld holds its card.
    pub fn unmelded_take(&self) -> Option<&Take> {
        self.take.as_ref().filter(|take| !take.is_melded)
    }

    #[inline(always)]
    fn meld_places(&self, seat: Seat) -> Range<usize> {
        let end_of = |seat: Seat| usize::from(self.players[seat].melds_end);
        seat.checked_sub(1).map_or(0, end_of)..end_of(seat)
    }

    /// A player's melds, in the order in which they were laid.
    #[inline(always)]
    pub fn melds(&self, seat: Seat) -> &[CardSet] {
        &self.melds[self.meld_places(seat)]
    }

    #[inline(always)]
    pub fn laid_cards(&self, seat: Seat) -> CardSet {
        self.melds(seat).iter().copied().collect()
    }

    /// All of a player's cards, in the form that the searches take.
    #[inline(always)]
    pub fn holding(&self, seat: Seat) -> Holding {
        let mut holding = Holding {
            hand: self.players[seat].hand,
            laid: Default::default(),
            is_spoiled: self.players[seat].is_spoiled,
        };
        for &meld in self.melds(seat) {
            holding.laid.push(meld);
        }
        holding
    }

    pub fn set_holding(&mut self, seat: Seat, holding: &Holding) {
        while let Some(last) = self.meld_places(seat).last() {
            self.remove_meld(seat, last);
        }
        self.players[seat].hand = holding.hand;
        self.players[seat].is_spoiled = holding.is_spoiled;
        for &meld in &holding.laid {
            self.add_meld(seat, meld);
        }
    }

    /// Puts down a new meld, without taking its cards from the hand.
    pub fn add_meld(&mut self, seat: Seat, cards: CardSet) {
        if self.melds.len() == MOST_MELDS {
            self.make_room_for_a_meld();
        }
        self.melds.insert(self.meld_places(seat).end, cards);
        for player in &mut self.players[seat..] {
            player.melds_end += 1;
        }
    }

    /// Replaces one of a player's melds with the longer meld that it has become.
    pub(super) fn extend_meld(&mut self, seat: Seat, index: usize, cards: CardSet) {
        let place = self.meld_places(seat).start + index;
        self.melds[place] = cards;
    }

    fn remove_meld(&mut self, seat: Seat, place: usize) -> CardSet {
        for player in &mut self.players[seat..] {
            player.melds_end -= 1;
        }
        self.melds.remove(place)
    }

    /// Frees a slot in the full list of melds by merging one player's last two. The list fills up
    /// only if someone lays single cards or pairs again and again. That player has no score, so
    /// nothing is lost.
    #[cold]
    fn make_room_for_a_meld(&mut self) {
        let count = |seat: Seat| self.meld_places(seat).len();
        let fitness = |&seat: &Seat| {
            (
                self.players[seat].is_spoiled && count(seat) > 1,
                count(seat),
            )
        };
        let seat = (0..self.seats()).max_by_key(fitness).unwrap_or(0);
        let last = self.meld_places(seat).end - 1;
        let cards = self.remove_meld(seat, last);
        self.melds[last - 1] |= cards;
    }
}

impl AnyPosition for Position {
    fn seats(&self) -> usize {
        self.players.len()
    }

    fn hand(&self, seat: Seat) -> Hand {
        self.players[seat].hand
    }

    fn unseen(&self) -> CardSet {
        self.unseen
    }

    fn hand_and_unseen(&mut self, seat: Seat) -> (&mut Hand, &mut CardSet) {
        (&mut self.players[seat].hand, &mut self.unseen)
    }

    fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    fn phase(&self) -> Option<Phase> {
        self.phase
    }

    fn ended_turn(&self) -> Option<Turn> {
        self.may_call.map(|seat| Turn {
            seat,
            phase: Phase::Ended,
        })
    }
}
