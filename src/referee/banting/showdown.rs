//! A round told only by how it ended.

use super::{Replay, Stage, is_turn};
use crate::banting::{Close, HAND_SIZE, Side};
use crate::cards::CardSet;
use crate::record::{
    BantingFact, CardList, Event, Expected, Fact, FlawKind, Keyword, OneCard, Statement,
    WrittenClause,
};
use crate::referee::replayed::{Ending, OrStop, Shown, Stop};
use crate::referee::{BadPosition, Problem, Whereabouts};
use crate::rules::{MAX_SEATS, Seat};

/// Whether the event at `at` is judged as a part of the showdown. After a `...`, lines about play
/// are passed over.
fn is_part(events: &[Event], at: usize, ending: Ending) -> bool {
    match events[at].says {
        Statement::Clause(..) => !is_turn(events, at),
        Statement::Fact(Fact::Holds(..) | Fact::Stock(_))
        | Statement::BantingFact(BantingFact::Row(_) | BantingFact::Called(_)) => {
            ending == Ending::Showdown
        }
        Statement::Fact(Fact::Dealer(_) | Fact::Gap)
        | Statement::Claim(_)
        | Statement::Remark(_) => false,
        Statement::BantingFact(_)
        | Statement::Play(..)
        | Statement::CasinoFact(_)
        | Statement::Unreadable => true,
    }
}

impl Replay<'_> {
    /// Reads the events from `from` on. After a `...` only the joker carries over.
    pub(super) fn showdown(&mut self, from: usize, ending: Ending) -> OrStop {
        let events = &self.pass.round.events;
        let parts = || (from..events.len()).filter(|&at| is_part(events, at, ending));
        (self.state, self.stage, self.pass.so_far.ending) =
            (self.state.at_showdown(), Stage::Play, ending);
        self.state.unseen -= self.pass.named_by(
            events[..from]
                .iter()
                .filter(|event| event.says.keyword() == Keyword::Joker),
        );

        let named = self.pass.named_by(parts().map(|at| &events[at]));
        let mut hands = [Shown::Nothing; MAX_SEATS];
        for at in parts() {
            self.pass.at = at;
            self.showdown_line(&events[at].says, self.state.unseen - named, &mut hands)?;
            self.pass.step(events[at].span, &self.state);
        }
        if let Some(fed) = self.state.fed_ceki {
            let is_fed = |close: Close| {
                close.side == Side::Bottom && self.state.seat_before(close.seat) == fed
            };
            if !self.state.close.is_some_and(is_fed) {
                return Err(self.refuse_line(Keyword::FedCeki, fed, BadPosition::NobodyFed));
            }
        }
        for (seat, shown) in hands
            .iter_mut()
            .enumerate()
            .filter(|(_, shown)| **shown != Shown::Nothing)
        {
            self.check_shown(seat)?;
            if self.state.holding(seat).laid.is_empty() {
                *shown = Shown::AtMost;
            }
        }
        self.score(hands)
    }

    /// `pool` is what shorthand may stand for: the cards that no line of the showdown names.
    fn showdown_line(
        &mut self,
        statement: &Statement,
        pool: CardSet,
        hands: &mut [Shown],
    ) -> OrStop {
        let misplaced = || Problem::Misplaced(statement.keyword());
        match *statement {
            Statement::BantingFact(fact) => match fact {
                BantingFact::Joker(card) => return self.joker(card),
                BantingFact::Laid(seat, cards) => return self.laid(seat, cards, pool),
                BantingFact::Shows(seat, cards) => {
                    self.shows(seat, cards, pool, &mut hands[seat])?
                }
                BantingFact::ThrewJoker(seat) => self.state.players[seat].jokers_thrown += 1,
                BantingFact::FedCeki(_) if self.state.fed_ceki.is_some() => {
                    return Err(self
                        .pass
                        .refuse(Problem::BadPosition(BadPosition::NobodyFed)));
                }
                BantingFact::FedCeki(seat) => self.state.fed_ceki = Some(seat),
                BantingFact::Row(_) | BantingFact::Called(_) => {
                    return Err(self.pass.refuse(misplaced()));
                }
            },
            Statement::Clause(seat, WrittenClause::Closes(card, side)) => {
                self.closes(seat, card, side, pool)?
            }
            Statement::Unreadable => return Err(self.pass.give_up(CardSet::EMPTY, None)),
            Statement::Clause(..)
            | Statement::Fact(_)
            | Statement::Play(..)
            | Statement::CasinoFact(_)
            | Statement::Claim(_)
            | Statement::Remark(_) => return Err(self.pass.refuse(misplaced())),
        }
        self.check_turned_up_card()
    }

    fn shows(&mut self, seat: Seat, cards: CardList, pool: CardSet, shown: &mut Shown) -> OrStop {
        if std::mem::replace(shown, Shown::Exactly) != Shown::Nothing {
            return Err(self
                .pass
                .refuse(Problem::Flaw(FlawKind::RepeatedLine(Keyword::Shows))));
        }
        self.need_joker()?;
        let hand = self.pass.cards(cards, pool, Whereabouts::Pack)?;
        self.pass.enter(hand.known, &mut self.state.unseen)?;
        *self.state.hand_mut(seat) = hand;
        Ok(())
    }

    fn closes(&mut self, seat: Seat, card: OneCard, side: Option<Side>, pool: CardSet) -> OrStop {
        let side = side.ok_or_else(|| {
            self.pass
                .refuse(Problem::Flaw(FlawKind::Expected(Expected::Side)))
        })?;
        if self.state.close.is_some() {
            return Err(self
                .pass
                .refuse(Problem::BadPosition(BadPosition::SecondCloser)));
        }
        let face_down = self.pass.named_card(card, Whereabouts::Pack, |_| pool)?;
        self.pass.enter(face_down.into(), &mut self.state.unseen)?;
        self.state.close = Some(Close {
            seat,
            side,
            face_down,
            taken: None,
        });
        Ok(())
    }

    /// Whether play could have left this hand. A player starts with seven cards, and every turn
    /// picks up at least as many as it gives away, so there are never fewer. More come only from a
    /// take, which needs a meld: nine cards with no three that meld cannot be.
    fn check_shown(&mut self, seat: Seat) -> OrStop {
        let holding = self.state.holding(seat);
        let count = holding.cards().len() + holding.hand.hidden;
        let is_closer = self.state.close.is_some_and(|close| close.seat == seat);
        let fault = if self.pass.round.is_position() {
            return Ok(());
        } else if count < HAND_SIZE {
            BadPosition::TooFewCards(count)
        } else if holding.hand.is_empty() && !is_closer {
            BadPosition::NoCardInHand
        } else if count > HAND_SIZE
            && holding.hand.hidden == 0
            && self.state.melder.possible_melds(holding).is_empty()
        {
            BadPosition::NoMeldAfterTake(count)
        } else {
            return Ok(());
        };
        Err(self.refuse_line(Keyword::Shows, seat, fault))
    }

    fn refuse_line(&mut self, keyword: Keyword, seat: Seat, fault: BadPosition) -> Box<Stop> {
        let is_it =
            |event: &Event| event.says.keyword() == keyword && event.says.player() == Some(seat);
        self.pass.at = self
            .pass
            .round
            .events
            .iter()
            .rposition(is_it)
            .unwrap_or(self.pass.at);
        self.pass.refuse(Problem::BadPosition(fault))
    }
}
