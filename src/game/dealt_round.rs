//! A round dealt from a shuffled pack. Every card is known, so it deals and draws by itself as
//! moves are made.
//!
//! Each function must be given the rules that the round was dealt under.

use tinyvec::ArrayVec;

use super::{Dice, GameRules, Memory, Move, State};
use crate::banting::settings::Jokers;
use crate::banting::{self, Clause, Melder};
use crate::cards::{Card, CardSet, Hand, Rank};
use crate::casino::{self, Standing};
use crate::rules::{AnyPosition, MAX_SEATS, Seat};

/// Each seat's points for a round.
pub(crate) type Points = ArrayVec<[i64; MAX_SEATS]>;

/// The cards that are not dealt yet. The next one is last.
type Stock = ArrayVec<[Card; 52]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Position {
    Casino(casino::Position),
    /// Also holds the card that names the jokers, which is arbitrary if the rules have none.
    Banting(banting::Position, Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DealtRound {
    position: Position,
    stock: Stock,
    pub memory: Memory,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug)]
pub(crate) enum MoveFault {
    RoundOver,
    OtherGame,
    /// It names no table card, or belongs in another part of the turn.
    Malformed,
    NotInHand,
    Casino(casino::Fault),
    Banting(banting::Fault),
}

fn other_game() -> ! {
    panic!("the position is of one game, and the rules are of the other")
}

fn take_from(stock: &mut Stock, count: usize) -> CardSet {
    (0..count).filter_map(|_| stock.pop()).collect()
}

impl DealtRound {
    /// Shuffles and deals. `standing` is what earlier rounds of Casino bring into this one.
    pub fn deal(
        rules: &GameRules,
        seats: usize,
        leader: Seat,
        standing: Standing,
        dice: &mut Dice,
    ) -> DealtRound {
        let mut stock = Stock::from(dice.shuffled_pack());
        stock.reverse();
        let position = match rules {
            GameRules::Casino(_) => {
                let mut position = casino::Position::new(seats, standing);
                position.to_move = Some(leader);
                position.unseen = CardSet::EMPTY;
                position.loose = take_from(&mut stock, casino::TABLE_SIZE);
                position.deal();
                turn_up_new_cards(&mut position, &mut stock);
                Position::Casino(position)
            }
            GameRules::Banting(rules) => {
                let joker = match rules.jokers {
                    Jokers::Turned => stock.pop(),
                    Jokers::Rank => stock.iter().rev().nth(dice.below(stock.len())).copied(),
                    Jokers::None => None,
                };
                let mut position = banting::Position::new(rules, seats);
                position.to_move = Some(leader);
                position.unseen = CardSet::EMPTY;
                position.deal(rules);
                for player in &mut position.players {
                    player.hand = Hand::open(take_from(&mut stock, rules.hand_size()));
                }
                // Banting draws from the other end of the pack. Changing that would change the game
                // that each seed gives.
                stock.reverse();
                Position::Banting(position, joker.unwrap_or_default())
            }
        };
        DealtRound {
            position,
            stock,
            memory: Memory::default(),
        }
    }

    /// Asks a question of the round under its rules.
    #[inline]
    pub fn ask<T>(&self, rules: &GameRules, question: impl FnOnce(State<'_>) -> T) -> T {
        match (&self.position, rules) {
            (Position::Casino(position), GameRules::Casino(rules)) => {
                question(State::Casino(position.under(rules)))
            }
            (Position::Banting(position, joker), GameRules::Banting(rules)) => question(
                State::Banting(position.under(&Melder::new(**rules, joker.rank()))),
            ),
            _ => other_game(),
        }
    }

    /// Returns `None` once the round is over.
    #[inline]
    #[expect(clippy::wrong_self_convention, reason = "it names the player to move")]
    pub fn to_move(&self) -> Option<Seat> {
        match &self.position {
            Position::Casino(position) => position.to_move,
            Position::Banting(position, _) => position.to_move,
        }
    }

    /// The known cards of a hand. A seat that does not exist has none.
    pub fn hand(&self, seat: Seat) -> CardSet {
        let hand = match &self.position {
            Position::Casino(position) => position.hands.get(seat).copied(),
            Position::Banting(position, _) => position.players.get(seat).map(|it| it.hand),
        };
        hand.unwrap_or_default().known
    }

    pub fn piles(&self) -> &[casino::Pile] {
        match &self.position {
            Position::Casino(position) => &position.piles,
            Position::Banting(..) => &[],
        }
    }

    pub fn melds(&self, seat: Seat) -> &[CardSet] {
        match &self.position {
            Position::Banting(position, _) if seat < position.seats() => position.melds(seat),
            _ => &[],
        }
    }

    /// The card that was turned up or cut to name the jokers, if the rules have any.
    pub fn joker_card(&self, rules: &GameRules) -> Option<Card> {
        match self.position {
            Position::Banting(_, joker) if rules.has_jokers() => Some(joker),
            _ => None,
        }
    }

    pub fn joker(&self, rules: &GameRules) -> Option<Rank> {
        self.joker_card(rules).map(Card::rank)
    }

    pub fn stock_size(&self) -> usize {
        self.stock.len()
    }

    /// The card that a draw would get.
    pub fn top_card(&self) -> Option<Card> {
        self.stock.last().copied()
    }

    /// Whether the player to move may make this move.
    pub fn check(&self, rules: &GameRules, made: Move) -> Result<(), MoveFault> {
        let seat = self.to_move().ok_or(MoveFault::RoundOver)?;
        self.ask(rules, |state| match state {
            State::Casino(state) => check_play(state, seat, made),
            State::Banting(state) => {
                let clause = made.as_clause(self.top_card());
                check_clause(state, seat, clause.ok_or(MoveFault::OtherGame)?)
            }
        })
    }

    /// Makes a legal move, and all that follows by itself: new cards, and the next player's turn.
    #[inline]
    pub fn play_unchecked(&mut self, rules: &GameRules, made: Move) {
        let Some(seat) = self.to_move() else {
            return;
        };
        match (&mut self.position, rules) {
            (Position::Casino(position), GameRules::Casino(rules)) => {
                let play = made.as_play().unwrap_or_else(|| other_game());
                position.play_unchecked(rules, seat, position.under(rules).effect_of(play));
                if position.stock < self.stock.len() {
                    turn_up_new_cards(position, &mut self.stock);
                }
            }
            (Position::Banting(position, joker), GameRules::Banting(rules)) => {
                let melder = Melder::new(**rules, joker.rank());
                let clause = made.as_clause(self.stock.last().copied());
                position.apply(&melder, seat, clause.unwrap_or_else(|| other_game()));
                self.stock.truncate(position.stock);
                self.memory.note(seat, made);
                if let Move::Discard(_) | Move::DiscardAndCall(_) = made {
                    // A missing or false call is only a warning, so the move stands.
                    let _ = position.settle_call(
                        &melder,
                        seat,
                        matches!(made, Move::DiscardAndCall(_)),
                    );
                }
            }
            _ => other_game(),
        }
    }

    /// Returns `None` until the round is over.
    pub fn points(&self, rules: &GameRules) -> Option<Points> {
        if self.to_move().is_some() {
            return None;
        }
        self.ask(rules, |state| {
            let points = |seat| state.points_so_far(seat).unwrap_or(0);
            Some((0..state.seats()).map(points).collect())
        })
    }

    /// The round as one player sees it. The stock is face down, and so are the other hands, except
    /// for cards that were taken from the row.
    pub fn seen_by(&self, seat: Seat) -> DealtRound {
        let mut position = self.position;
        let stock = self.stock.iter().copied().collect();
        match &mut position {
            Position::Casino(position) => {
                position.unseen = stock;
                self.memory.hide_casino(position, seat);
            }
            Position::Banting(position, _) => {
                position.unseen = stock;
                self.memory.hide_banting(position, seat);
            }
        }
        DealtRound {
            position,
            stock: Stock::new(),
            memory: self.memory,
        }
    }
}

/// Replaces the hidden cards that the position has just dealt with actual cards from the stock.
fn turn_up_new_cards(position: &mut casino::Position, stock: &mut Stock) {
    for hand in &mut position.hands {
        *hand = Hand::open(hand.known | take_from(stock, hand.hidden));
    }
}

fn check_play(state: casino::State<'_>, seat: Seat, made: Move) -> Result<(), MoveFault> {
    let play = made.as_play().ok_or(MoveFault::OtherGame)?;
    if made.lacks_targets() {
        return Err(MoveFault::Malformed);
    }
    if !state.hand(seat).known.contains(play.card) {
        return Err(MoveFault::NotInHand);
    }
    state
        .judge(seat, play)
        .verdict
        .map(drop)
        .map_err(MoveFault::Casino)
}

/// A take or a meld that leaves no legal way to end the turn is refused, since there is no taking
/// it back.
fn check_clause(state: banting::State<'_>, seat: Seat, clause: Clause) -> Result<(), MoveFault> {
    state
        .check_turn(seat, clause.phase())
        .map_err(|_| MoveFault::Malformed)?;
    let used = match clause {
        Clause::Draw(_) | Clause::Take(_) | Clause::Call => CardSet::EMPTY,
        Clause::Meld(cards) => cards,
        Clause::Discard(card) | Clause::Close(card) => card.into(),
    };
    let holding = state.holding(seat);
    if !holding.cards().covers(used) || holding.laid.contains(&used) {
        return Err(MoveFault::NotInHand);
    }
    let fault = match (state.judge(seat, clause), clause) {
        (Err(fault), _) if !fault.is_tolerated() => fault,
        (_, Clause::Take(card)) if !state.leads_on(seat, clause) => {
            banting::Fault::TakenUnused(card)
        }
        (_, Clause::Meld(cards)) if !state.leads_on(seat, clause) => match state.unmelded_take() {
            Some(take) if !cards.contains(take.card) => banting::Fault::TakenUnused(take.card),
            _ => banting::Fault::EmptyHand,
        },
        _ => return Ok(()),
    };
    Err(MoveFault::Banting(fault))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameKind;
    use crate::rules::Answer;

    #[test]
    fn a_player_cannot_tell_rounds_apart_that_differ_only_in_hidden_cards() {
        for game in GameKind::ALL {
            let rules = GameRules::new(game, std::iter::empty());
            let round = DealtRound::deal(&rules, 4, 0, Standing::START, &mut Dice::new(3, 0));
            let mut other = round;
            other.stock.reverse();
            match &mut other.position {
                Position::Casino(position) => position.hands.swap(1, 2),
                Position::Banting(position, _) => {
                    position.players.swap(1, 2);
                    position.players[3].ready = Answer::Yes;
                }
            }
            assert_eq!(round.seen_by(0), other.seen_by(0));
            assert_ne!(round.seen_by(1), other.seen_by(1));
        }
    }
}
