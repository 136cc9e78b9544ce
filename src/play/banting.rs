//! A round of Joker Banting with its stock.

use super::scribe::Scribe;
use super::{IllegalMove, Move};
use crate::banting::{Clause, HAND_SIZE, Rules, State};
use crate::cards::{Card, CardSet, Hand};
use crate::record::Keyword;
use crate::referee::{self, Code, Problem};
use crate::rules::{Answer, Seat};

#[derive(Clone, Debug)]
pub(super) struct BantingRound {
    pub state: State,
    stock: Vec<Card>,
    pub to_move: Option<Seat>,
}

impl BantingRound {
    pub fn new(rules: Rules, mut pack: Vec<Card>, leader: Seat, scribe: &mut Scribe) -> BantingRound {
        let joker = pack.remove(0);
        let mut state = State::new(rules, scribe.players.len(), joker.rank());
        scribe.cards(Keyword::Joker, 0, [joker]);
        state.deal();
        for seat in 0..scribe.players.len() {
            *state.hand_mut(seat) = Hand::open(pack.drain(..HAND_SIZE).collect());
        }
        let round = BantingRound { state, stock: pack, to_move: Some(leader) };
        round.write_hands(scribe);
        round
    }

    fn write_hands(&self, scribe: &mut Scribe) {
        for (seat, player) in
            self.state.players.iter().enumerate().filter(|(_, player)| !player.holding.hand.is_empty())
        {
            scribe.cards(Keyword::Holds, seat, player.holding.hand.known.by_rank());
        }
    }

    pub fn legal_moves(&self, seat: Seat, limit: usize) -> Vec<Move> {
        self.state.legal_clauses(seat, limit).into_iter().map(|clause| self.as_move(seat, clause)).collect()
    }

    /// A discard comes with the call if it leaves the player ready, and no call of theirs stands.
    pub fn as_move(&self, seat: Seat, clause: Clause) -> Move {
        match clause {
            Clause::Draw(_) => Move::Draw,
            Clause::Take(card) => Move::TakeFromRow(card),
            Clause::Meld(cards) => Move::Meld(cards),
            Clause::Close(card) => Move::Close(card),
            Clause::Discard(card) => {
                let mut after = self.state.clone();
                after.apply(seat, clause);
                let must_call =
                    !after.is_over && !after.players[seat].call_stands && after.readiness(seat) == Answer::Yes;
                if must_call { Move::DiscardAndCall(card) } else { Move::Discard(card) }
            }
        }
    }

    pub fn apply(&mut self, seat: Seat, made: Move, scribe: &mut Scribe) -> Result<(), IllegalMove> {
        let (clause, used) = match made {
            Move::Draw => (Clause::Draw(self.stock.last().copied()), CardSet::EMPTY),
            Move::TakeFromRow(card) => (Clause::Take(card), CardSet::EMPTY),
            Move::Meld(cards) => (Clause::Meld(cards), cards),
            Move::Discard(card) | Move::DiscardAndCall(card) => (Clause::Discard(card), card.into()),
            Move::Close(card) => (Clause::Close(card), card.into()),
            _ => return Err(IllegalMove(Code::MisplacedLine)),
        };
        self.check(seat, clause, used).map_err(IllegalMove)?;
        scribe.made(&referee::Move::of_clause(&self.state, seat, clause));
        self.state.apply(seat, clause);
        self.stock.truncate(self.state.stock);
        if let Clause::Discard(_) = clause {
            let calls = matches!(made, Move::DiscardAndCall(_));
            // A missing or false call is only a warning, which the record will show.
            let _ = self.state.end_turn(seat, calls);
            if calls {
                scribe.cards(Keyword::Ceki, seat, []);
            }
            self.to_move = self.state.holder_from(seat + 1);
        }
        if self.state.is_over {
            self.to_move = None;
            self.write_hands(scribe);
        }
        Ok(())
    }

    /// A take or meld that leaves no legal way to end the turn is refused, since there is no taking back.
    fn check(&self, seat: Seat, clause: Clause, used: CardSet) -> Result<(), Code> {
        let (state, holding) = (&self.state, self.state.holding(seat));
        if matches!(clause, Clause::Draw(_) | Clause::Take(_)) == state.in_turn {
            return Err(Code::Expected);
        }
        if !holding.cards().covers(used) || holding.laid.contains(&used) {
            return Err(Code::NotInHand);
        }
        match (state.judge(seat, clause), clause) {
            (Err(fault), _) if !fault.is_tolerated() => Err(Problem::Banting(fault).code()),
            (_, Clause::Take(_) | Clause::Meld(_)) if !state.leads_on(seat, clause) => {
                Err(if state.in_turn && state.unmelded_take().is_none_or(|take| used.contains(take.card)) {
                    Code::EmptyHand
                } else {
                    Code::TakenUnused
                })
            }
            _ => Ok(()),
        }
    }
}
