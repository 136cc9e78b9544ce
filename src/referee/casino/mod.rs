//! A round of Casino, line by line.

mod hands;
mod plays;
mod position;

use super::pass::{Blocked, Ending, Pass};
use super::{Mark, Problem, Scene, Table, Whereabouts};
use crate::cards::{CardSet, Hand};
use crate::casino::{HAND_SIZE, Rules, State, TABLE_SIZE};
use crate::record::Keyword;
use crate::rules::Seat;

struct Replay<'p, 'a> {
    pass: &'p mut Pass<'a>,
    state: State,
    to_move: Option<Seat>,
    /// A position's lines before its first move.
    is_setting_up: bool,
    has_table: bool,
    /// Nothing has been played since the last deal.
    is_between_deals: bool,
    /// Hidden cards have been filled in from the deal's later lines.
    has_looked_ahead: bool,
    /// A `holds` line of theirs would now say what they were dealt.
    is_fresh: [bool; 4],
}

pub(super) fn replay(pass: &mut Pass<'_>, rules: Rules) {
    let is_position = pass.round.is_position();
    let mut replay = Replay {
        state: State::new(rules, pass.seats),
        to_move: pass.leader(),
        is_setting_up: is_position,
        has_table: false,
        is_between_deals: false,
        has_looked_ahead: false,
        is_fresh: [true; 4],
        pass,
    };
    if is_position {
        replay.state.stock = 0;
    } else {
        replay.deal();
    }
    if replay.run().is_err() {
        replay.pass.outcome.blocked_scene = Some(scene(&replay.state, replay.to_move));
    }
}

fn scene(state: &State, to_move: Option<Seat>) -> Scene {
    Scene { table: Table::Casino(Box::new(state.clone())), to_move, may_call: None }
}

impl Replay<'_, '_> {
    fn run(&mut self) -> Result<(), Blocked> {
        let round = self.pass.round;
        self.pass.step(round.opener.span, || scene(&self.state, self.to_move));
        for (at, event) in round.events.iter().enumerate() {
            self.pass.at = at;
            match event.keyword {
                keyword if keyword.is_move() => self.play()?,
                Keyword::Holds => self.holds()?,
                Keyword::Table => self.table()?,
                Keyword::Deal | Keyword::LastDeal => self.deal_mark()?,
                Keyword::Stock | Keyword::Owns | Keyword::Won | Keyword::Swept => self.set_up()?,
                Keyword::Gap => {
                    self.pass.outcome.ending = Ending::Gap;
                    return self.end_set_up();
                }
                Keyword::Unreadable => return Err(self.pass.give_up(CardSet::EMPTY, self.to_move)),
                _ => continue,
            }
            self.pass.step(event.span, || scene(&self.state, self.to_move));
        }
        self.end_set_up()?;
        if self.state.is_over() {
            let outcome = &mut self.pass.outcome;
            (outcome.ending, outcome.items) = (Ending::Played, self.state.score());
            outcome.is_scored.fill(true);
        }
        Ok(())
    }

    fn deal(&mut self) {
        self.state.deal();
        (self.is_between_deals, self.has_looked_ahead, self.is_fresh) = (true, false, [true; 4]);
    }

    fn holds(&mut self) -> Result<(), Blocked> {
        let seat = self.pass.event().seat();
        // An empty hand as a deal ends is a check of the deal that has ended.
        if self.is_between_deals && self.pass.mentions().is_empty() && self.to_move.is_some() && self.has_table {
            return Ok(());
        }
        let is_fresh = std::mem::take(&mut self.is_fresh[seat]);
        let State { hands, unseen, .. } = &mut self.state;
        if is_fresh && self.is_setting_up {
            hands[seat] = self.pass.new_cards(unseen)?;
            return Ok(());
        }
        self.pass.holds(&mut hands[seat], unseen, is_fresh, CardSet::EMPTY)
    }

    fn table(&mut self) -> Result<(), Blocked> {
        let is_first = !std::mem::replace(&mut self.has_table, true);
        if is_first {
            let Hand { known, .. } = self.pass.new_cards(&mut self.state.unseen)?;
            self.state.loose = known;
            if !self.is_setting_up && known.len() != TABLE_SIZE {
                return Err(self.pass.refuse(Problem::DealSize { dealt: known.len(), needed: TABLE_SIZE }));
            }
            return Ok(());
        }
        let table = self.state.table();
        let stated = self.pass.cards(table, Whereabouts::Table)?.known;
        let is_cleared_away = stated.is_empty() && self.state.is_over() && self.state.last_taker.is_some();
        if stated != table && !is_cleared_away {
            self.pass.table_mismatch(stated, table.by_rank().collect());
        }
        Ok(())
    }

    fn deal_mark(&mut self) -> Result<(), Blocked> {
        self.end_set_up()?;
        let event = self.pass.event();
        let deals_left = self.state.stock / (HAND_SIZE * self.state.seats);
        let mark = match (self.is_between_deals, event.keyword) {
            (true, Keyword::LastDeal) if deals_left > 0 => Mark::NotLast(deals_left),
            (true, _) => return Ok(()),
            (false, _) if self.state.is_over() => Mark::StockOut,
            (false, _) => Mark::InsideDeal,
        };
        self.pass.report(Problem::DealMark(mark), event.span);
        Ok(())
    }
}
