//! The clauses of a turn: their order, their cards, and the call that may follow.

use super::Replay;
use crate::banting::{Clause, Fault, Side, State, Verdict};
use crate::cards::{Card, CardSet};
use crate::record::{Face, Keyword};
use crate::referee::pass::{Blocked, Reading};
use crate::referee::shorthand::Pool;
use crate::referee::{Open, Problem, Whereabouts};
use crate::rules::Seat;

impl Replay<'_, '_> {
    pub(super) fn clause(&mut self) -> Result<(), Blocked> {
        let event = self.pass.event();
        let seat = event.seat();
        self.end_set_up()?;
        self.need_joker()?;
        let may_call = self.may_call.take();
        if event.keyword == Keyword::Ceki && may_call == Some(seat) {
            return self.end_turn(seat, true);
        }
        self.check_order(seat)?;
        self.is_fresh[seat] = false;
        match event.keyword {
            Keyword::Draws => {
                let card = self.pass.card(&Pool::of(self.state.unseen, Whereabouts::Pack))?;
                self.pass.enter(card.into_iter().collect(), &mut self.state.unseen)?;
                self.state.apply(seat, Clause::Draw(card));
            }
            Keyword::Takes => {
                let card = self.named_card(|state| state.row.iter().copied().collect(), Whereabouts::Row)?;
                self.carry_out(seat, Clause::Take(card))?;
            }
            Keyword::Melds => self.melds(seat)?,
            Keyword::Discards => self.discard(seat)?,
            _ => self.close(seat)?,
        }
        self.check_turned_up_card()
    }

    fn check_order(&mut self, seat: Seat) -> Result<(), Blocked> {
        let event = self.pass.event();
        let in_turn = self.state.in_turn;
        let starts_turn = matches!(event.keyword, Keyword::Draws | Keyword::Takes);
        if event.is_joined && (starts_turn || !in_turn) {
            return Err(self.pass.refuse(Problem::ClauseOrder(event.keyword)));
        }
        if !in_turn {
            self.to_move = self.state.holder_from(self.to_move.unwrap_or(seat));
        }
        if self.state.is_over || self.to_move.is_none() {
            return Err(self.pass.refuse(Problem::RoundOver));
        }
        self.pass.check_turn(self.to_move, in_turn)?;
        if event.keyword == Keyword::Ceki || (starts_turn && in_turn) {
            return Err(self.pass.refuse(Problem::ClauseOrder(event.keyword)));
        }
        if !starts_turn && !in_turn {
            if !self.allows_unsaid_draws() {
                return Err(self.pass.refuse(Problem::MissingDraw));
            }
            self.pass.outcome.readings.push(Reading::AfterDraw(self.pass.at));
            self.state.apply(seat, Clause::Draw(None));
        }
        Ok(())
    }

    /// If every other draw of the round is named, this one was forgotten, not hidden.
    fn allows_unsaid_draws(&mut self) -> bool {
        let round = self.pass.round;
        *self.allows_unsaid_draws.get_or_insert_with(|| {
            let (mut named, mut unnamed, mut in_turn) = (0, 0, false);
            for event in round.events.iter().filter(|event| event.keyword.is_move() && event.keyword != Keyword::Ceki) {
                match event.keyword {
                    Keyword::Draws if round.cards(event)[0].face == Face::Hidden => unnamed += 1,
                    Keyword::Draws => named += 1,
                    Keyword::Takes => {}
                    _ => unnamed += usize::from(!in_turn),
                }
                in_turn = !matches!(event.keyword, Keyword::Discards | Keyword::Closes);
            }
            named == 0 || unnamed > 1
        })
    }

    #[inline]
    fn named_card(&mut self, pool: impl Fn(&State) -> CardSet, whereabouts: Whereabouts) -> Result<Card, Blocked> {
        match self.pass.mentions()[0].face {
            Face::Card(card) => Ok(card),
            _ => self.pass.card(&Pool::of(pool(&self.state), whereabouts))?.ok_or(Blocked),
        }
    }

    /// The event's card, which the player must have.
    fn own_card(&mut self, seat: Seat) -> Result<Card, Blocked> {
        let card = self.named_card(|state| could_hold(state, seat), Whereabouts::Hand)?;
        self.use_cards(seat, card.into()).map(|()| card)
    }

    #[inline]
    pub(super) fn use_cards(&mut self, seat: Seat, cards: CardSet) -> Result<(), Blocked> {
        let State { players, unseen, .. } = &mut self.state;
        let holding = &mut players[seat].holding;
        if holding.hand.known.covers(cards) {
            return Ok(());
        }
        self.pass.use_cards(cards - holding.laid_cards(), &mut holding.hand, unseen)
    }

    fn discard(&mut self, seat: Seat) -> Result<(), Blocked> {
        let card = self.own_card(seat)?;
        if let Some(doubt) =
            self.state.melder.jokers.contains(card).then(|| self.state.joker_discard_doubt(seat)).flatten()
        {
            self.pass.doubt(Open::Banting(doubt));
        }
        self.carry_out(seat, Clause::Discard(card))?;
        self.to_move = self.state.holder_from(seat + 1).filter(|_| !self.state.is_over);
        self.may_call = Some(seat);
        let calls = self.pass.ahead().next().is_some_and(|next| next.keyword == Keyword::Ceki && next.seat() == seat);
        if calls { Ok(()) } else { self.end_turn(seat, false) }
    }

    fn close(&mut self, seat: Seat) -> Result<(), Blocked> {
        let side = if self.state.take.is_some() { Side::Bottom } else { Side::Top };
        if self.pass.event().side.is_some_and(|stated| stated != side) {
            return Err(self.pass.refuse(Problem::WrongSide));
        }
        let card = self.own_card(seat)?;
        self.carry_out(seat, Clause::Close(card))?;
        self.to_move = None;
        Ok(())
    }

    #[inline]
    fn end_turn(&mut self, seat: Seat, calls: bool) -> Result<(), Blocked> {
        match (self.state.end_turn(seat, calls), self.state.row.last()) {
            (Ok(None), _) | (_, None) => Ok(()),
            (verdict, Some(&discard)) => self.note(seat, verdict, Clause::Discard(discard)),
        }
    }

    #[inline]
    pub(super) fn carry_out(&mut self, seat: Seat, clause: Clause) -> Result<(), Blocked> {
        let verdict = self.state.judge(seat, clause);
        if verdict != Ok(None) {
            self.note(seat, verdict, clause)?;
        }
        self.state.apply(seat, clause);
        Ok(())
    }

    /// Reports a verdict, and blocks if the clause cannot be carried out as written.
    #[cold]
    fn note(&mut self, seat: Seat, verdict: Verdict, clause: Clause) -> Result<(), Blocked> {
        let fault = match verdict {
            Ok(doubt) => {
                doubt.into_iter().for_each(|doubt| self.pass.doubt(Open::Banting(doubt)));
                return Ok(());
            }
            Err(fault) => fault,
        };
        let (problem, hand) = (Problem::Banting(fault), self.state.holding(seat).hand.known);
        let span = self.pass.event().span;
        let result = match (fault, clause) {
            (Fault::NotInRow(card), _) => Err(self.pass.block(
                problem,
                self.pass.span_of(card.into()),
                card.into(),
                self.state.row.iter().copied().collect(),
            )),
            (Fault::MeldBroken(_), Clause::Discard(card) | Clause::Close(card))
            | (Fault::CannotClose, Clause::Close(card)) => {
                Err(self.pass.block(problem, span, card.into(), hand - card))
            }
            (Fault::MeldBroken(_) | Fault::EmptyHand, Clause::Meld(cards)) => {
                Err(self.pass.block(problem, span, cards, self.state.holding(seat).cards() - cards))
            }
            (Fault::NotAMeld(_) | Fault::JokerPatches(_), _) => {
                self.pass.outcome.is_guessed = true;
                self.pass.report(problem, span);
                self.remember(clause);
                self.state.players[seat].holding.is_spoiled = true;
                return Ok(());
            }
            _ => {
                self.pass.report(problem, span);
                Ok(())
            }
        };
        self.remember(clause);
        result
    }
}

/// The player's known hand, and whatever their hidden cards could be.
pub(super) fn could_hold(state: &State, seat: Seat) -> CardSet {
    let hand = state.holding(seat).hand;
    hand.known | if hand.hidden > 0 { state.unseen } else { CardSet::EMPTY }
}
