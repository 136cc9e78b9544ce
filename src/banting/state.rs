//! B1, B2 and B11: a round in progress, and how a clause moves it on.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::take::Take;
use super::{JokerDiscard, Melder, Rules};
use crate::cards::{Card, CardSet, Hand, Rank};
use crate::rules::{Answer, MAX_SEATS, Seat};

pub(crate) const HAND_SIZE: usize = 7;
/// How many may play under `seats=any`.
pub(crate) const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;

impl Rules {
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        if self.needs_four { 4..=4 } else { SEATS }
    }
}

/// One step of a turn. The call is apart: see [`State::end_turn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    /// From the stock; the card may be hidden.
    Draw(Option<Card>),
    Take(Card),
    /// A new meld, or a laid one whole with more cards.
    Meld(CardSet),
    Discard(Card),
    Close(Card),
}

/// All of one player's cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding {
    pub hand: Hand,
    pub laid: ArrayVec<CardSet, 18>,
    /// Cards that are no meld were laid, so nothing can be said of an arrangement.
    pub is_spoiled: bool,
}

impl Holding {
    pub fn laid_cards(&self) -> CardSet {
        self.laid.iter().copied().collect()
    }

    /// Whether an arrangement can be worked out.
    pub fn is_known(&self) -> bool {
        self.hand.hidden == 0 && !self.is_spoiled
    }

    /// Every known card, laid or not.
    pub fn cards(&self) -> CardSet {
        self.hand.known | self.laid_cards()
    }

    /// Which laid meld `cards` extend, if any; or the one that they break up or join to another.
    pub fn extended_by(&self, cards: CardSet) -> Result<Option<usize>, CardSet> {
        let mut touched = self.laid.iter().enumerate().filter(|(_, meld)| meld.meets(cards));
        match (touched.next(), touched.next()) {
            (None, _) => Ok(None),
            (Some((_, &meld)), _) if !cards.covers(meld) => Err(meld),
            (Some((at, _)), None) => Ok(Some(at)),
            (_, Some((_, &second))) => Err(second),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub holding: Holding,
    /// As of the end of their last turn.
    pub ready: Answer,
    /// The hand and the laid cards for which `ready` was worked out.
    pub ready_for: Option<(Hand, CardSet)>,
    pub call_stands: bool,
    /// Whether a turn has ended at which they could have called.
    pub could_have_called: bool,
    pub jokers_thrown: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Top,
    Bottom,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Close {
    pub seat: Seat,
    pub side: Side,
    pub face_down: Card,
    /// The card taken from the row; a showdown does not say.
    pub taken: Option<Card>,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub melder: Melder,
    pub players: ArrayVec<Player, MAX_SEATS>,
    /// Oldest first.
    pub row: ArrayVec<Card, 52>,
    pub stock: usize,
    /// Whether someone has drawn or taken, and not yet discarded.
    pub in_turn: bool,
    pub take: Option<Take>,
    pub last_discarder: Option<Seat>,
    pub close: Option<Close>,
    pub fed_ceki: Option<Seat>,
    pub is_over: bool,
    /// The cards that a hidden card could be.
    pub unseen: CardSet,
}

impl State {
    /// Nobody holds anything yet.
    pub fn new(rules: Rules, seats: usize, joker: Rank) -> State {
        State {
            melder: Melder::new(rules, joker),
            players: (0..seats).map(|_| Player::default()).collect(),
            row: ArrayVec::new(),
            stock: CardSet::PACK.len() - 1,
            in_turn: false,
            take: None,
            last_discarder: None,
            close: None,
            fed_ceki: None,
            is_over: false,
            unseen: CardSet::PACK,
        }
    }

    /// Gives everyone seven cards, face down until they are revealed.
    pub fn deal(&mut self) {
        for player in &mut self.players {
            player.holding.hand = Hand::face_down(HAND_SIZE);
            self.stock -= HAND_SIZE;
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.melder.rules
    }

    pub fn holding(&self, seat: Seat) -> &Holding {
        &self.players[seat].holding
    }

    pub fn hand_mut(&mut self, seat: Seat) -> &mut Hand {
        &mut self.players[seat].holding.hand
    }

    /// The first seat from `seat` on that holds a card.
    pub fn holder_from(&self, seat: Seat) -> Option<Seat> {
        (seat..self.players.len()).chain(0..seat).find(|&seat| !self.holding(seat).hand.is_empty())
    }

    pub fn seat_before(&self, seat: Seat) -> Seat {
        seat.checked_sub(1).unwrap_or(self.players.len() - 1)
    }

    /// Carries out a judged clause whose cards are where it says.
    pub fn apply(&mut self, seat: Seat, clause: Clause) {
        match clause {
            Clause::Draw(card) => {
                let hand = self.hand_mut(seat);
                match card {
                    Some(card) => hand.known |= card,
                    None => hand.hidden += 1,
                }
                self.stock -= 1;
                self.in_turn = true;
            }
            Clause::Take(card) => {
                let from = self.row.iter().position(|&lying| lying == card).unwrap_or(self.row.len());
                let take = Take::new(card, &self.row[from..], self.holding(seat));
                self.row.truncate(from);
                self.hand_mut(seat).known |= take.cards;
                self.take = Some(take);
                self.in_turn = true;
            }
            Clause::Meld(cards) => self.lay(seat, cards),
            Clause::Discard(card) => self.discard(seat, card),
            Clause::Close(card) => self.close(seat, card),
        }
    }

    fn lay(&mut self, seat: Seat, cards: CardSet) {
        let holding = &mut self.players[seat].holding;
        holding.hand.known -= cards;
        match holding.extended_by(cards) {
            Ok(Some(at)) => holding.laid[at] = cards,
            // Only groups of fewer than three cards, which are no melds, can overflow the list.
            _ => drop(holding.laid.try_push(cards)),
        }
        if let Some(take) = &mut self.take {
            take.is_melded |= cards.contains(take.card);
        }
    }

    fn discard(&mut self, seat: Seat, card: Card) {
        let is_joker = self.melder.jokers.contains(card);
        self.hand_mut(seat).known -= card;
        self.players[seat].jokers_thrown += usize::from(is_joker);
        self.row.push(card);
        self.last_discarder = Some(seat);
        (self.in_turn, self.take) = (false, None);
        self.is_over = self.stock == 0 || (is_joker && self.rules().joker_discard == JokerDiscard::EndsRound);
    }

    fn close(&mut self, seat: Seat, face_down: Card) {
        let take = self.take.take();
        self.hand_mut(seat).known -= face_down;
        if self.players[seat].call_stands && take.as_ref().is_some_and(|take| take.cards.single().is_some()) {
            self.fed_ceki = self.last_discarder.filter(|&other| other != seat).or(Some(self.seat_before(seat)));
        }
        let side = if take.is_some() { Side::Bottom } else { Side::Top };
        self.close = Some(Close { seat, side, face_down, taken: take.map(|take| take.card) });
        (self.in_turn, self.is_over) = (false, true);
    }
}
