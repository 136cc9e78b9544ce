//! A round of Casino with its stock.

use super::scribe::Scribe;
use super::{IllegalMove, Move};
use crate::cards::{Card, CardSet, Hand};
use crate::casino::{HAND_SIZE, Play, PlayKind, Rules, State, TABLE_SIZE};
use crate::record::Keyword;
use crate::referee::{self, Code, Problem};
use crate::rules::Seat;

#[derive(Clone, Debug)]
pub(super) struct CasinoRound {
    pub state: State,
    stock: Vec<Card>,
    pub to_move: Option<Seat>,
}

impl CasinoRound {
    pub fn new(rules: Rules, mut pack: Vec<Card>, leader: Seat, scribe: &mut Scribe) -> CasinoRound {
        let mut state = State::new(rules, scribe.players.len());
        state.loose = pack.drain(..TABLE_SIZE).collect();
        scribe.cards(Keyword::Table, 0, state.loose.by_rank());
        let mut round = CasinoRound { state, stock: pack, to_move: Some(leader) };
        round.deal(scribe);
        round
    }

    fn deal(&mut self, scribe: &mut Scribe) {
        self.state.deal();
        for seat in 0..self.state.seats {
            let hand: CardSet = self.stock.drain(..HAND_SIZE).collect();
            self.state.hands[seat] = Hand::open(hand);
            scribe.cards(Keyword::Holds, seat, hand.by_rank());
        }
    }

    pub fn legal_moves(&self, seat: Seat, limit: usize) -> Vec<Move> {
        let public = |Play { kind, card, targets, value }| match kind {
            PlayKind::Take => Move::Take(card, targets),
            PlayKind::Pair => Move::Pair(card, targets, value.unwrap_or(0)),
            PlayKind::Build => Move::Build(card, targets, value.unwrap_or(0)),
            PlayKind::Trail => Move::Trail(card),
            PlayKind::Clear => Move::Clear(card),
        };
        self.state.legal_plays(seat, limit).into_iter().map(public).collect()
    }

    pub fn apply(&mut self, seat: Seat, made: Move, scribe: &mut Scribe) -> Result<(), IllegalMove> {
        let play = match made {
            Move::Take(_, targets) | Move::Pair(_, targets, _) | Move::Build(_, targets, _) if targets.is_empty() => {
                return Err(IllegalMove(Code::Expected));
            }
            Move::Take(card, targets) => Play { kind: PlayKind::Take, card, targets, value: None },
            Move::Pair(card, targets, value) => Play { kind: PlayKind::Pair, card, targets, value: Some(value) },
            Move::Build(card, targets, value) => Play { kind: PlayKind::Build, card, targets, value: Some(value) },
            Move::Trail(card) => Play::alone(PlayKind::Trail, card),
            Move::Clear(card) => Play::alone(PlayKind::Clear, card),
            _ => return Err(IllegalMove(Code::MisplacedLine)),
        };
        if !self.state.hands[seat].known.contains(play.card) {
            return Err(IllegalMove(Code::NotInHand));
        }
        let ruling = self.state.judge(seat, play);
        ruling.verdict.map_err(|fault| IllegalMove(Problem::Casino(fault).code()))?;
        scribe.made(&referee::Move::of_play(&self.state, seat, play));
        self.state.apply(seat, ruling.effect);
        if self.state.stock > 0 && self.state.hands_are_empty() {
            self.deal(scribe);
        }
        self.to_move = self.state.holder_from(seat + 1);
        Ok(())
    }
}
