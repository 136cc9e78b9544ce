//! A round of Joker Banting, line by line.

mod melds;
mod position;
mod showdown;
mod turns;

use super::pass::{Blocked, Ending, Pass};
use super::{Problem, Scene, Table, Whereabouts};
use crate::banting::{Fault, Rules, State};
use crate::cards::{CardSet, Rank};
use crate::record::{Event, Face, FlawKind, Keyword};
use crate::rules::{MAX_SEATS, Seat};

struct Replay<'p, 'a> {
    pass: &'p mut Pass<'a>,
    state: State,
    to_move: Option<Seat>,
    may_call: Option<Seat>,
    /// A position's lines before its first move.
    is_setting_up: bool,
    has_row: bool,
    has_joker: bool,
    is_joker_a_bare_rank: bool,
    /// A `holds` line of theirs would now say what they were dealt.
    is_fresh: [bool; MAX_SEATS],
    /// Whether a turn may leave its draw unsaid; worked out when one does.
    allows_unsaid_draws: Option<bool>,
}

pub(super) fn replay(pass: &mut Pass<'_>, rules: Rules) {
    // Without a joker line no card is judged, so any rank will do.
    let state = State::new(rules, pass.seats, pass.joker_rank().unwrap_or(Rank::ACE));
    let mut replay = Replay {
        state,
        to_move: pass.leader(),
        may_call: None,
        is_setting_up: pass.round.is_position(),
        has_row: false,
        has_joker: false,
        is_joker_a_bare_rank: matches!(pass.round.joker(), Some(Face::Rank(_))),
        is_fresh: [true; MAX_SEATS],
        allows_unsaid_draws: None,
        pass,
    };
    if replay.run().is_err() {
        replay.pass.outcome.blocked_scene = Some(replay.scene());
    }
}

/// A clause of a turn, and not the `closes` of a showdown.
fn is_turn(event: &Event, previous: Option<&Event>) -> bool {
    match event.keyword {
        Keyword::Closes if event.is_joined => previous.is_some_and(|previous| previous.keyword.is_move()),
        Keyword::Closes => event.side.is_none(),
        keyword => keyword.is_move(),
    }
}

impl Replay<'_, '_> {
    fn scene(&self) -> Scene {
        Scene { table: Table::Banting(Box::new(self.state.clone())), to_move: self.to_move, may_call: self.may_call }
    }

    #[inline]
    fn step(&mut self, event: &Event) {
        if self.pass.keeps_steps {
            let scene = self.scene();
            self.pass.step(event.span, || scene);
        }
    }

    fn run(&mut self) -> Result<(), Blocked> {
        let round = self.pass.round;
        let previous = |at: usize| at.checked_sub(1).map(|at| &round.events[at]);
        let first_turn = round
            .events
            .iter()
            .enumerate()
            .position(|(at, event)| is_turn(event, previous(at)) || event.keyword == Keyword::Gap);
        if first_turn.is_none() && round.has(Keyword::Shows) {
            self.step(&round.opener);
            return self.showdown(0, Ending::Showdown);
        }
        if !self.is_setting_up {
            self.state.deal();
        }
        self.step(&round.opener);
        for (at, event) in round.events.iter().enumerate() {
            self.pass.at = at;
            match event.keyword {
                keyword if keyword.is_move() => self.clause()?,
                Keyword::Holds | Keyword::Shows => self.holds()?,
                Keyword::Joker => self.joker()?,
                Keyword::Row => self.row()?,
                Keyword::Stock | Keyword::Laid | Keyword::Called => self.set_up()?,
                Keyword::ThrewJoker | Keyword::FedCeki => {
                    return Err(self.pass.refuse(Problem::Misplaced(event.keyword)));
                }
                Keyword::Gap => return self.end_set_up().and_then(|()| self.showdown(at + 1, Ending::Gap)),
                Keyword::Unreadable => return Err(self.pass.give_up(CardSet::EMPTY, self.to_move)),
                _ => continue,
            }
            self.step(event);
        }
        self.end_set_up()?;
        if self.state.is_over {
            self.pass.outcome.ending = Ending::Played;
            self.score([true; MAX_SEATS])?;
        }
        Ok(())
    }

    /// A joker line that cannot be read has been reported, and blocks by itself.
    fn need_joker(&mut self) -> Result<(), Blocked> {
        if self.has_joker || self.pass.round.has(Keyword::Joker) {
            Ok(())
        } else {
            Err(self.pass.lacks(Keyword::Joker))
        }
    }

    fn joker(&mut self) -> Result<(), Blocked> {
        if std::mem::replace(&mut self.has_joker, true) {
            return Err(self.pass.refuse(Problem::Flaw(FlawKind::RepeatedLine(Keyword::Joker))));
        }
        match self.pass.mentions()[0].face {
            Face::Rank(_) => Ok(()),
            _ => self.pass.new_cards(&mut self.state.unseen).map(drop),
        }
    }

    /// With `joker 7` any three sevens may be in play, but not the fourth.
    #[inline]
    fn check_turned_up_card(&mut self) -> Result<(), Blocked> {
        let jokers = self.state.melder.jokers;
        if self.is_joker_a_bare_rank && !self.state.unseen.meets(jokers) {
            return Err(self.pass.block(
                Problem::FourthJoker,
                self.pass.span_of(jokers),
                CardSet::EMPTY,
                CardSet::EMPTY,
            ));
        }
        Ok(())
    }

    fn holds(&mut self) -> Result<(), Blocked> {
        let seat = self.pass.event().seat();
        let is_fresh = std::mem::take(&mut self.is_fresh[seat]);
        let State { players, unseen, .. } = &mut self.state;
        let holding = &mut players[seat].holding;
        if is_fresh && self.is_setting_up {
            holding.hand = self.pass.new_cards(unseen)?;
        } else {
            let laid = holding.laid_cards();
            self.pass.holds(&mut holding.hand, unseen, is_fresh, laid)?;
        }
        self.check_turned_up_card()
    }

    fn row(&mut self) -> Result<(), Blocked> {
        let is_set_up = self.is_setting_up && !std::mem::replace(&mut self.has_row, true);
        let lying: CardSet = self.state.row.iter().copied().collect();
        let stated = if is_set_up {
            self.pass.new_cards(&mut self.state.unseen)?
        } else {
            self.pass.cards(lying, Whereabouts::Row)?
        }
        .known;
        let in_order = self.pass.cards_in_order();
        if is_set_up {
            self.state.row.extend(in_order);
        } else if in_order[..] != self.state.row[..] {
            self.pass.table_mismatch(stated, self.state.row.to_vec());
        }
        Ok(())
    }

    fn score(&mut self, is_shown: [bool; MAX_SEATS]) -> Result<(), Blocked> {
        self.pass.outcome.items.reserve(16);
        for seat in (0..self.pass.seats).filter(|&seat| is_shown[seat]) {
            let outcome = &mut self.pass.outcome;
            let arrangement = self.state.score(seat, &mut outcome.items);
            outcome.is_scored[seat] = arrangement.is_some();
            if arrangement.is_none() {
                self.check_revealed_close(seat)?;
            } else if self.pass.keeps_steps || outcome.may_claim_less[seat] {
                outcome.arrangements.resize(seat, None);
                outcome.arrangements.push(arrangement);
            }
        }
        Ok(())
    }

    /// A closer's hand that is shown only after the close must still meld, or it has no score.
    fn check_revealed_close(&mut self, seat: Seat) -> Result<(), Blocked> {
        let holding = self.state.holding(seat);
        let is_open_closer =
            self.state.close.is_some_and(|close| close.seat == seat) && holding.hand.hidden == 0 && !holding.is_spoiled;
        if !is_open_closer || self.state.melder.melds_all(holding, CardSet::EMPTY) {
            return Ok(());
        }
        let events = &self.pass.round.events;
        self.pass.at = events.iter().rposition(|event| event.keyword == Keyword::Closes).unwrap_or(self.pass.at);
        let blocked = self.pass.refuse(Problem::Banting(Fault::CannotClose));
        if let Some(close) = self.state.close {
            self.remember(crate::banting::Clause::Close(close.face_down));
        }
        Err(blocked)
    }

    /// Keeps the state with the last finding, for its help.
    fn remember(&mut self, clause: crate::banting::Clause) {
        if let Some(finding) = self.pass.outcome.findings.last_mut() {
            finding.moment = Some(Box::new(super::Moment::Banting(Box::new(self.state.clone()), clause)));
        }
    }
}
