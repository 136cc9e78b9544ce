//! Replays a showdown: a Banting round of which only the final hands are written.

use super::gap::WrittenTurns;
use super::{Replay, RoundStage, is_turn};
use crate::banting::settings::Jokers;
use crate::banting::{Close, Position, Side};
use crate::cards::CardSet;
use crate::record::{
    BantingFact, CardList, Event, Expected, Face, Fact, FlawKind, Keyword, OneCard, Statement,
    WrittenClause,
};
use crate::referee::replay::outcome::{Ending, OrStop, Shown, Stop};
use crate::referee::replay::shorthand::Pool;
use crate::referee::{BadPosition, Problem, Whereabouts};
use crate::rules::{MAX_SEATS, Seat};

/// Whether the event at `at` is judged as a part of the showdown. After a `...`, lines about play
/// are passed over.
fn is_part(events: &[Event], at: usize, ending: Ending) -> bool {
    match events[at].says {
        Statement::Clause(..) | Statement::Unnoted(_) => !is_turn(events, at),
        Statement::Fact(Fact::Holds(..) | Fact::Stock(_))
        | Statement::BantingFact(BantingFact::Row(_) | BantingFact::Called(_)) => {
            ending == Ending::Showdown
        }
        Statement::Fact(Fact::Dealer(_) | Fact::Gap)
        | Statement::Claim(_)
        | Statement::Seating(_)
        | Statement::Remark(_) => false,
        Statement::BantingFact(_)
        | Statement::Play(..)
        | Statement::CasinoFact(_)
        | Statement::Unreadable => true,
    }
}

impl Replay<'_> {
    /// Replays and scores the events from index `from` on as a showdown.
    #[inline(never)]
    pub(super) fn showdown(&mut self, from: usize, ending: Ending) -> OrStop {
        let events = &self.pass.round.events;
        let parts = || (from..events.len()).filter(|&at| is_part(events, at, ending));
        let end = Position::at_showdown(&self.melder.rules, self.pass.seats);
        let mut told = WrittenTurns::new(
            std::mem::replace(&mut self.position, end),
            &self.melder.rules,
        );
        self.stage = RoundStage::Play;
        self.pass.so_far.ending = ending;
        if self.melder.rules.cards_turned_up() > 0 {
            let is_joker = |event: &&Event| event.says.keyword() == Keyword::Joker;
            self.position.unseen -= self
                .pass
                .round
                .named_by(events[..from].iter().filter(is_joker));
        }
        if ending == Ending::Gap {
            self.read_turns_after_gap(from, &mut told);
        }

        let is_turned_up = self.melder.rules.cards_turned_up() > 0;
        let holds_cards = |event: &&Event| is_turned_up || event.says.keyword() != Keyword::Joker;
        let named = self
            .pass
            .round
            .named_by(parts().map(|at| &events[at]).filter(holds_cards));
        let mut hands = [Shown::Nothing; MAX_SEATS];
        for at in parts() {
            self.pass.at = at;
            let says = &events[at].says;
            let out_of_reach = says
                .player()
                .map_or(CardSet::EMPTY, |it| told.out_of_reach(it));
            // Bare ranks may or may not include a meld from a written turn, so they cannot be left
            // open.
            let has_unnamed_meld = says
                .player()
                .is_some_and(|it| !named.covers(told.laid_by(it)));
            let pool = Pool {
                may_stay_open: !has_unnamed_meld,
                ..Pool::of(
                    self.position.unseen - named - out_of_reach,
                    Whereabouts::Pack,
                )
            };
            self.showdown_line(says, pool, &mut hands)?;
            self.pass
                .check_reach(self.pass.round.named_by([&events[at]]), out_of_reach);
            self.pass
                .step(events[at].span, self.position.under(self.melder));
        }
        self.count_open_ranks()?;
        self.keep_close(&told)?;
        for (seat, earlier) in told.players.iter().enumerate() {
            let has_grown = self.sure_count(seat, &told) > self.melder.rules.hand_size()
                && !self.pass.round.is_position();
            let player = &mut self.position.players[seat];
            player.jokers_thrown = player.jokers_thrown.max(earlier.jokers_thrown);
            player.has_taken = earlier.has_taken || has_grown;
        }
        if let Some(closer) = told.vague_closer
            && self.position.close.is_none()
        {
            hands[closer] = Shown::Nothing;
        } else if let Some(fed) = self.position.fed_ceki {
            let is_fed = |close: Close| {
                close.side == Side::Bottom && self.position.seat_before(close.seat) == fed
            };
            if !self.position.close.is_some_and(is_fed) {
                return Err(self.refuse_line(Keyword::FedCeki, fed, BadPosition::NobodyFed));
            }
        }
        for (seat, shown) in hands.iter_mut().enumerate() {
            if *shown == Shown::Nothing {
                continue;
            }
            if self.position.holding(seat).laid.is_empty() && !self.has_open_meld(seat) {
                *shown = Shown::AtMost;
            }
            self.keep_laid_melds(seat, &told);
            if self
                .pass
                .so_far
                .errors()
                .all(|error| error.span.start < events[from].span.start)
                && let Some(fault) = self.impossible_hand(seat, &told)
            {
                return Err(self.refuse_line(Keyword::Shows, seat, fault));
            }
        }
        if let Some((seat, fault)) = self.too_large_hand(&hands, &told) {
            return Err(self.refuse_line(Keyword::Shows, seat, fault));
        }
        self.pass.amend_step(self.position.under(self.melder));
        let open = self.settle_suits(from, &mut hands, &told);
        if told.vague_closer.is_none() {
            self.advise_missing_close(&hands);
        }
        self.score(hands, &open)
    }

    /// Keeps a close that was written in a turn. The showdown may repeat it, but not contradict it.
    fn keep_close(&mut self, told: &WrittenTurns) -> OrStop {
        let Some(earlier) = told.close else {
            return Ok(());
        };
        let is_the_same = |close: &Close| {
            (close.seat, close.side) == (earlier.seat, earlier.side)
                && close
                    .face_down
                    .is_none_or(|card| earlier.face_down == Some(card))
        };
        if let Some(other) = self.position.close.filter(|it| !is_the_same(it)) {
            return Err(self.refuse_line(Keyword::Closes, other.seat, BadPosition::SecondCloser));
        }
        self.position.close = Some(earlier);
        self.position.fed_ceki = told.fed_ceki().or(self.position.fed_ceki);
        Ok(())
    }

    /// Advises that `closes` may have been forgotten if a whole hand melds, since closing scores
    /// far more.
    fn advise_missing_close(&mut self, hands: &[Shown]) {
        if self.position.close.is_some() {
            return;
        }
        for seat in (0..self.pass.seats).filter(|&seat| hands[seat] != Shown::Nothing) {
            let holding = self.position.holding(seat);
            if holding.is_known()
                && holding.cards().len() >= self.melder.rules.hand_size()
                && self.melder.closes(&holding)
            {
                self.go_to_line(Keyword::Shows, seat);
                self.pass.report(Problem::CloseMissing, self.pass.span());
            }
        }
    }

    /// Replays one line of a showdown. `pool` has the cards that its shorthand may stand for: those
    /// that no line of the showdown names.
    fn showdown_line(
        &mut self,
        statement: &Statement,
        pool: Pool<'_>,
        hands: &mut [Shown],
    ) -> OrStop {
        let misplaced = || Problem::Misplaced(statement.keyword());
        match *statement {
            Statement::BantingFact(fact) => match fact {
                BantingFact::Joker(card) => return self.joker(card),
                BantingFact::Laid(seat, cards) => return self.laid(seat, cards, pool),
                BantingFact::Shows(seat, cards) => {
                    self.shows(seat, cards, &pool, &mut hands[seat])?
                }
                BantingFact::ThrewJoker(_) if self.melder.rules.jokers == Jokers::None => {
                    return Err(self.pass.refuse(Problem::NoJokers));
                }
                BantingFact::ThrewJoker(seat) => self.position.players[seat].jokers_thrown += 1,
                BantingFact::FedCeki(seat)
                    if self.position.fed_ceki.is_some_and(|it| it != seat) =>
                {
                    return Err(self
                        .pass
                        .refuse(Problem::BadPosition(BadPosition::NobodyFed)));
                }
                BantingFact::FedCeki(seat) => self.position.fed_ceki = Some(seat),
                BantingFact::Row(_) | BantingFact::Called(_) => {
                    return Err(self.pass.refuse(misplaced()));
                }
            },
            Statement::Clause(seat, WrittenClause::Closes(card, side)) => {
                self.closes(seat, card, side, &pool)?
            }
            Statement::Unreadable => return Err(self.pass.give_up(CardSet::EMPTY, None)),
            Statement::Clause(..)
            | Statement::Unnoted(_)
            | Statement::Fact(_)
            | Statement::Play(..)
            | Statement::CasinoFact(_)
            | Statement::Claim(_)
            | Statement::Seating(_)
            | Statement::Remark(_) => return Err(self.pass.refuse(misplaced())),
        }
        self.check_turned_up_card()
    }

    fn shows(&mut self, seat: Seat, cards: CardList, pool: &Pool<'_>, shown: &mut Shown) -> OrStop {
        if std::mem::replace(shown, Shown::Exactly) != Shown::Nothing {
            return Err(self
                .pass
                .refuse(Problem::Flaw(FlawKind::RepeatedLine(Keyword::Shows))));
        }
        self.need_joker()?;
        let hand = self.pass.resolve(cards, pool)?;
        self.pass.enter(hand.known, &mut self.position.unseen)?;
        self.add_to_hand(seat, cards, hand);
        Ok(())
    }

    fn closes(&mut self, seat: Seat, card: OneCard, side: Option<Side>, pool: &Pool<'_>) -> OrStop {
        let side = side.ok_or_else(|| {
            self.pass
                .refuse(Problem::Flaw(FlawKind::Expected(Expected::Side)))
        })?;
        if self.position.close.is_some() {
            return Err(self
                .pass
                .refuse(Problem::BadPosition(BadPosition::SecondCloser)));
        }
        let is_hidden = self.pass.round.face(card) == Face::Hidden;
        if is_hidden && side == Side::Bottom {
            return Err(self.pass.refuse(Problem::UnnamedClose));
        }
        let pool = Pool {
            may_stay_open: true,
            ..*pool
        };
        let named = self.pass.resolve(card.as_list(), &pool)?.known;
        self.pass.enter(named, &mut self.position.unseen)?;
        let face_down = named.first();
        if face_down.is_none() && !is_hidden {
            self.open_lines.push(self.pass.at);
        }
        self.position.close = Some(Close {
            seat,
            side,
            face_down,
            taken: None,
        });
        Ok(())
    }

    fn go_to_line(&mut self, keyword: Keyword, seat: Seat) {
        let is_it =
            |event: &Event| event.says.keyword() == keyword && event.says.player() == Some(seat);
        let events = &self.pass.round.events;
        self.pass.at = events.iter().rposition(is_it).unwrap_or(self.pass.at);
    }

    fn refuse_line(&mut self, keyword: Keyword, seat: Seat, fault: BadPosition) -> Box<Stop> {
        self.go_to_line(keyword, seat);
        self.pass.refuse(Problem::BadPosition(fault))
    }
}
