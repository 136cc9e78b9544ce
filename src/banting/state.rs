//! B1, B2 and B11: a round in progress, and how a clause moves it on.

use std::ops::RangeInclusive;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::holding::Take;
use super::settings::{FromTheTop, Jokers};
use super::{Holding, JokerDiscard, Melder, Rules};
use crate::cards::{Card, CardSet, Hand, Rank};
use crate::rules::{Answer, MAX_SEATS, Phase, Position, Seat};

/// How many may play under `seats=any`.
pub(crate) const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;
/// B1: the source seats so many.
pub(crate) const USUAL_SEATS: usize = 4;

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

/// One step of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    /// From the stock; the card may be hidden.
    Draw(Option<Card>),
    Take(Card),
    /// A new meld, or a laid one whole with more cards.
    Meld(CardSet),
    Discard(Card),
    Close(Card),
    /// *Ceki*, after a discard.
    Call,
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
    /// From the row, in this round.
    pub has_taken: bool,
}

/// Where the card came from that let a Joker Banting player close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The stock: *nutup atas*.
    Top,
    /// The row: *nutup bawah*.
    Bottom,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Close {
    pub seat: Seat,
    pub side: Side,
    /// A showdown may leave it out.
    pub face_down: Option<Card>,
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
    /// False in a showdown, which tells nothing of the stock or the row, and until a position is
    /// set up.
    pub is_stock_known: bool,
    /// Nobody after the last clause, or before the first if no dealer was named.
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

impl State {
    /// Nobody holds anything yet.
    pub fn new(rules: impl Into<Arc<Rules>>, seats: usize, joker: Rank) -> State {
        State::with_melder(Melder::new(rules, joker), seats)
    }

    /// The same round as it is told by how it ended: it is over, and only its jokers are known so
    /// far.
    pub fn at_showdown(&self) -> State {
        State {
            phase: None,
            ..State::with_melder(self.melder.clone(), self.players.len())
        }
    }

    fn with_melder(melder: Melder, seats: usize) -> State {
        State {
            stock: melder.rules.cards_in_play(),
            melder,
            players: (0..seats).map(|_| Player::default()).collect(),
            row: ArrayVec::new(),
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

    /// Gives everyone their cards, face down until they are revealed.
    pub fn deal(&mut self) {
        let size = self.rules().hand_size();
        for player in &mut self.players {
            player.holding.hand = Hand::face_down(size);
            self.stock -= size;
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

    pub fn rules(&self) -> &Rules {
        &self.melder.rules
    }

    pub fn holding(&self, seat: Seat) -> &Holding {
        &self.players[seat].holding
    }

    pub fn hand_mut(&mut self, seat: Seat) -> &mut Hand {
        &mut self.players[seat].holding.hand
    }

    pub fn seat_before(&self, seat: Seat) -> Seat {
        seat.checked_sub(1).unwrap_or(self.players.len() - 1)
    }

    /// Carries out a judged clause whose cards are where it says.
    #[inline(always)]
    pub fn apply(&mut self, seat: Seat, clause: Clause) {
        match clause {
            Clause::Draw(card) => {
                let hand = self.hand_mut(seat);
                match card {
                    Some(card) => hand.known |= card,
                    None => hand.hidden += 1,
                }
                self.stock -= 1;
                self.begin_turn(seat);
            }
            Clause::Take(card) => self.take_from_row(seat, card),
            Clause::Meld(cards) => self.lay(seat, cards),
            Clause::Discard(card) => self.discard(seat, card),
            Clause::Close(card) => self.close(seat, card),
            Clause::Call => drop(self.end_turn(seat, true)),
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        (self.to_move, self.phase, self.may_call) = (Some(seat), Some(Phase::UnderWay), None);
    }

    fn take_from_row(&mut self, seat: Seat, card: Card) {
        let from = self
            .row
            .iter()
            .position(|&lying| lying == card)
            .unwrap_or(self.row.len());
        let take = Take::new(card, &self.row[from..], self.holding(seat));
        self.row.truncate(from);
        self.hand_mut(seat).known |= take.cards;
        self.players[seat].has_taken = true;
        self.take = Some(take);
        self.begin_turn(seat);
    }

    fn lay(&mut self, seat: Seat, cards: CardSet) {
        let holding = &mut self.players[seat].holding;
        holding.hand.known -= cards;
        match holding.extended_by(cards) {
            Ok(Some(at)) => holding.laid[at] = cards,
            _ => holding.laid.push(cards),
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
        (self.take, self.may_call) = (None, Some(seat));
        if self.stock == 0 || (is_joker && self.rules().joker_discard == JokerDiscard::EndsRound) {
            (self.to_move, self.phase) = (None, None);
        } else {
            self.to_move = self.holder_from(seat + 1);
            self.phase = Some(Phase::Start);
        }
    }

    /// A close after a take from the row is from the bottom.
    pub fn closing_side(&self) -> Side {
        if self.take.is_some() {
            Side::Bottom
        } else {
            Side::Top
        }
    }

    /// Whether a player's close from this side earns the points of one from the top.
    pub fn scores_from_the_top(&self, seat: Seat, side: Side) -> bool {
        side == Side::Top
            && match self.rules().from_the_top {
                FromTheTop::Always => true,
                FromTheTop::WithNoTake => !self.players[seat].has_taken,
                FromTheTop::Never => false,
            }
    }

    fn close(&mut self, seat: Seat, face_down: Card) {
        let (side, take) = (self.closing_side(), self.take.take());
        self.hand_mut(seat).known -= face_down;
        if self.players[seat].call_stands
            && take
                .as_ref()
                .is_some_and(|take| take.cards.single().is_some())
        {
            self.fed_ceki = self
                .last_discarder
                .filter(|&other| other != seat)
                .or(Some(self.seat_before(seat)));
        }
        self.close = Some(Close {
            seat,
            side,
            face_down: Some(face_down),
            taken: take.map(|take| take.card),
        });
        (self.to_move, self.phase) = (None, None);
    }
}
