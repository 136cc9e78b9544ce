//! A round told only by how it ended.

use super::{Replay, is_turn};
use crate::banting::{Close, HAND_SIZE, Side, State};
use crate::cards::{CardSet, Rank};
use crate::record::{Event, Expected, FlawKind, Keyword};
use crate::referee::pass::{Blocked, Ending};
use crate::referee::{BadPosition, Problem, Whereabouts};
use crate::rules::{MAX_SEATS, Seat};

impl Replay<'_, '_> {
    /// Reads the events from `from` on. After a `...` only the joker carries over.
    pub(super) fn showdown(&mut self, from: usize, ending: Ending) -> Result<(), Blocked> {
        let round = self.pass.round;
        let is_part = |&(at, event): &(usize, &Event)| match event.keyword {
            Keyword::Closes => !is_turn(event, at.checked_sub(1).map(|at| &round.events[at])),
            Keyword::Holds | Keyword::Row | Keyword::Stock | Keyword::Called => ending == Ending::Showdown,
            keyword => {
                !keyword.is_move()
                    && !keyword.is_remark()
                    && !keyword.is_claim()
                    && keyword != Keyword::Gap
                    && keyword != Keyword::Dealer
            }
        };
        let parts = || round.events.iter().enumerate().skip(from).filter(is_part);
        self.state = State::new(*self.state.rules(), self.pass.seats, self.pass.joker_rank().unwrap_or(Rank::ACE));
        self.state.unseen -=
            self.pass.named_by(round.events[..from].iter().filter(|event| event.keyword == Keyword::Joker));
        (self.state.is_over, self.to_move, self.may_call, self.is_setting_up) = (true, None, None, false);
        self.pass.outcome.ending = ending;

        let named = self.pass.named_by(parts().map(|(_, event)| event));
        let mut is_shown = [false; MAX_SEATS];
        for (at, event) in parts() {
            self.pass.at = at;
            self.showdown_line(event, self.state.unseen - named, &mut is_shown)?;
            self.step(event);
        }
        if let Some(fed) = self.state.fed_ceki {
            let is_fed = |close: Close| close.side == Side::Bottom && self.state.seat_before(close.seat) == fed;
            if !self.state.close.is_some_and(is_fed) {
                return Err(self.refuse_line(Keyword::FedCeki, fed, BadPosition::NobodyFed));
            }
        }
        for seat in (0..self.pass.seats).filter(|&seat| is_shown[seat]) {
            self.check_shown(seat)?;
            self.pass.outcome.may_claim_less[seat] = self.state.holding(seat).laid.is_empty();
        }
        self.score(is_shown)
    }

    /// `pool` is what shorthand may stand for: the cards that no line of the showdown names.
    fn showdown_line(&mut self, event: &Event, pool: CardSet, is_shown: &mut [bool]) -> Result<(), Blocked> {
        let seat = event.seat();
        match event.keyword {
            Keyword::Joker => return self.joker(),
            Keyword::Laid => return self.laid(pool),
            Keyword::Shows if is_shown[seat] => {
                return Err(self.pass.refuse(Problem::Flaw(FlawKind::RepeatedLine(Keyword::Shows))));
            }
            Keyword::Shows => {
                self.need_joker()?;
                let hand = self.pass.cards(pool, Whereabouts::Pack)?;
                self.pass.enter(hand.known, &mut self.state.unseen)?;
                (*self.state.hand_mut(seat), is_shown[seat]) = (hand, true);
            }
            Keyword::Closes => {
                let side =
                    event.side.ok_or_else(|| self.pass.refuse(Problem::Flaw(FlawKind::Expected(Expected::Side))))?;
                if self.state.close.is_some() {
                    return Err(self.pass.refuse(Problem::BadPosition(BadPosition::SecondCloser)));
                }
                let cards = self.pass.cards(pool, Whereabouts::Pack)?.known;
                self.pass.enter(cards, &mut self.state.unseen)?;
                self.state.close = cards.first().map(|face_down| Close { seat, side, face_down, taken: None });
            }
            Keyword::ThrewJoker => self.state.players[seat].jokers_thrown += 1,
            Keyword::FedCeki if self.state.fed_ceki.is_some() => {
                return Err(self.pass.refuse(Problem::BadPosition(BadPosition::NobodyFed)));
            }
            Keyword::FedCeki => self.state.fed_ceki = Some(seat),
            Keyword::Unreadable => return Err(self.pass.give_up(CardSet::EMPTY, None)),
            keyword => return Err(self.pass.refuse(Problem::Misplaced(keyword))),
        }
        self.check_turned_up_card()
    }

    /// A turn gains at least the card that it gives up, and gains more only by a take that is melded.
    fn check_shown(&mut self, seat: Seat) -> Result<(), Blocked> {
        let holding = self.state.holding(seat);
        let count = holding.cards().len() + holding.hand.hidden;
        let is_closer = self.state.close.is_some_and(|close| close.seat == seat);
        let fault = if self.pass.round.is_position() {
            return Ok(());
        } else if count < HAND_SIZE {
            BadPosition::TooFewCards(count)
        } else if holding.hand.is_empty() && !is_closer {
            BadPosition::NoCardInHand
        } else if count > HAND_SIZE && holding.hand.hidden == 0 && self.state.melder.possible_melds(holding).is_empty()
        {
            BadPosition::NoMeldAfterTake(count)
        } else {
            return Ok(());
        };
        Err(self.refuse_line(Keyword::Shows, seat, fault))
    }

    fn refuse_line(&mut self, keyword: Keyword, seat: Seat, fault: BadPosition) -> Blocked {
        let line = self.pass.round.events.iter().rposition(|event| event.keyword == keyword && event.seat() == seat);
        self.pass.at = line.unwrap_or(self.pass.at);
        self.pass.refuse(Problem::BadPosition(fault))
    }
}
