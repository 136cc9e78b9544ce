//! The clauses of a turn: their order, their cards, and the call that may follow.

use super::Replay;
use crate::banting::{Clause, Side};
use crate::cards::{Card, CardSet};
use crate::game::Move;
use crate::record::{Face, OneCard, Round, Statement, WrittenClause};
use crate::referee::replay::outcome::{Meaning, OrStop};
use crate::referee::{Open, Problem, Whereabouts};
use crate::rules::{AnyPosition, Phase, Seat, TurnFault};

impl Replay<'_> {
    pub(super) fn clause(&mut self, seat: Seat, written: WrittenClause, is_joined: bool) -> OrStop {
        self.end_set_up()?;
        self.need_joker()?;
        self.check_order(seat, written, is_joined)?;
        self.awaits_hand[seat] = false;
        match written {
            WrittenClause::Draws(card) => {
                let card = self
                    .pass
                    .card(card, Whereabouts::Pack, |_| self.position.unseen)?;
                self.pass
                    .enter(card.into_iter().collect(), &mut self.position.unseen)?;
                self.carry_out(seat, Clause::Draw(card))?;
            }
            WrittenClause::Takes(card) => {
                let card = self.pass.named_card(card, Whereabouts::Row, |_| {
                    self.position.row.iter().copied().collect()
                })?;
                self.carry_out(seat, Clause::Take(card))?;
            }
            WrittenClause::Melds(cards) => self.melds(seat, cards)?,
            WrittenClause::Discards(card) => self.discard(seat, card)?,
            WrittenClause::Closes(card, side) => self.close(seat, card, side)?,
            WrittenClause::Ceki => return self.end_turn(seat, true),
        }
        self.check_turned_up_card()
    }

    /// Handles `Budi: ?` by stopping the replay, so that the repair search fills in the turn or its
    /// rest.
    pub(super) fn unnoted(&mut self, seat: Seat) -> OrStop {
        self.end_set_up()?;
        self.need_joker()?;
        match self.position.turn(seat) {
            Some(turn) if turn.seat == seat => Err(self.pass.give_up(CardSet::EMPTY, Some(seat))),
            turn => Err(self.pass.not_to_move(seat, turn)),
        }
    }

    /// Checks that the clause comes in turn. Besides the engine's rules of order, a line may hold
    /// only one turn, and a draw may be left unwritten.
    #[inline]
    fn check_order(&mut self, seat: Seat, written: WrittenClause, is_joined: bool) -> OrStop {
        let phase = written.phase();
        let misplaced = || Problem::ClauseOrder(Statement::Clause(seat, written).keyword());
        let order = self.position.check_turn(seat, phase);
        let goes_on = match phase {
            Phase::Start => false,
            Phase::UnderWay => self.position.is_in_turn(),
            Phase::Ended => self.position.is_in_turn() || order.is_ok(),
        };
        let problem = match order {
            _ if is_joined && !goes_on => misplaced(),
            Ok(()) => return Ok(()),
            Err(TurnFault::OutOfTurn(turn)) => return Err(self.pass.not_to_move(seat, Some(turn))),
            Err(TurnFault::RoundOver) => return Err(self.pass.not_to_move(seat, None)),
            Err(TurnFault::WrongPhase) if phase != Phase::UnderWay => misplaced(),
            Err(TurnFault::WrongPhase)
                if *self
                    .allows_unsaid_draws
                    .get_or_init(|| allows_unsaid_draws(self.pass.round)) =>
            {
                self.pass
                    .so_far
                    .meanings
                    .push(Meaning::AfterDraw(self.pass.at));
                return self.carry_out(seat, Clause::Draw(None));
            }
            Err(TurnFault::WrongPhase) => Problem::MissingDraw,
        };
        Err(self.pass.refuse(problem))
    }

    /// Resolves a card, and checks that the player has it.
    #[inline(always)]
    fn own_card(&mut self, seat: Seat, card: OneCard) -> OrStop<Card> {
        let card = self
            .pass
            .named_card(card, Whereabouts::Hand, |_| self.position.could_hold(seat))?;
        self.use_cards(seat, card.into()).map(|()| card)
    }

    #[inline]
    fn discard(&mut self, seat: Seat, card: OneCard) -> OrStop {
        let card = self.own_card(seat, card)?;
        if self.melder.jokers.contains(card)
            && let Some(doubt) = self.state().joker_discard_doubt(seat)
        {
            self.pass.doubt(seat, Open::Banting(doubt));
        }
        self.carry_out(seat, Clause::Discard(card))?;
        match self.pass.ahead().next().map(|next| &next.says) {
            Some(&Statement::Clause(caller, WrittenClause::Ceki)) if caller == seat => Ok(()),
            _ => self.end_turn(seat, false),
        }
    }

    fn close(&mut self, seat: Seat, card: OneCard, stated: Option<Side>) -> OrStop {
        // `bottom` is also accepted after a draw, if the rules score that close as one from the
        // bottom.
        let side = self.position.closing_side();
        let is_wrong = |stated| match stated {
            Side::Top => side != Side::Top,
            Side::Bottom => self.state().scores_from_the_top(seat, side),
        };
        if stated.is_some_and(is_wrong) {
            return Err(self.pass.refuse(Problem::WrongSide));
        }
        if self.pass.round.face(card) == Face::Hidden {
            return Err(self.pass.refuse(Problem::UnnamedClose));
        }
        let card = self.own_card(seat, card)?;
        self.carry_out(seat, Clause::Close(card))
    }

    /// Judges the ceki call, or the lack of one. A finding is attached to the discard, for its
    /// help.
    #[inline]
    fn end_turn(&mut self, seat: Seat, calls: bool) -> OrStop {
        if calls
            && let Some(choice) = self.pass.so_far.choices.last_mut()
            && let Move::Discard(card) = choice.made
        {
            choice.made = Move::DiscardAndCall(card);
        }
        match (
            self.position.settle_call(self.melder, seat, calls),
            self.position.row.last(),
        ) {
            (Ok(None), _) | (_, None) => Ok(()),
            (verdict, Some(&discard)) => self.note(seat, verdict, Clause::Discard(discard)),
        }
    }
}

/// Whether a turn without a `draws` is taken to have drawn a hidden card. If it is the only such
/// turn and all other draws are named, the draw was forgotten, which is an error.
fn allows_unsaid_draws(round: &Round) -> bool {
    let mut named = 0;
    let mut unnamed = 0;
    let mut in_turn = false;
    for event in &round.events {
        let Statement::Clause(_, clause) = event.says else {
            continue;
        };
        match clause {
            WrittenClause::Draws(card) if round.face(card) == Face::Hidden => unnamed += 1,
            WrittenClause::Draws(_) => named += 1,
            WrittenClause::Takes(_) => {}
            WrittenClause::Melds(_) | WrittenClause::Discards(_) | WrittenClause::Closes(..) => {
                unnamed += usize::from(!in_turn)
            }
            WrittenClause::Ceki => continue,
        }
        in_turn = !matches!(
            clause,
            WrittenClause::Discards(_) | WrittenClause::Closes(..)
        );
    }
    named == 0 || unnamed > 1
}
