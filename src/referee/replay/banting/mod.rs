//! A round of Joker Banting, line by line.

mod gap;
mod joker_line;
mod judging;
mod labels;
mod melds;
mod position;
mod replay_state;
mod scores;
mod showdown;
mod sizes;
mod suits;
mod turns;

#[cfg(feature = "app")]
pub(in crate::referee) use labels::groups_of;

use std::cell::OnceCell;

use replay_state::{JokerLine, Replay, RoundStage, is_turn};

use super::outcome::{Ending, OrStop, RoundOutcome};
use super::pass::Pass;
use super::shorthand::Pool;
use crate::banting::settings::Jokers;
use crate::banting::{Melder, Position, Rules};
use crate::cards::{CardSet, Rank};
use crate::record::{BantingFact, CardList, Face, Fact, Keyword, Statement};
use crate::referee::{Problem, Whereabouts};
use crate::rules::{AnyPosition, Budget, MAX_SEATS, Seat};

pub(crate) fn replay(pass: Pass<'_>, rules: &Rules, budget: &mut Budget) -> RoundOutcome {
    let joker = pass.round.joker();
    // Without a joker line no card is judged, so any rank will do.
    let melder = Melder::new(*rules, joker.and_then(Face::rank).unwrap_or(Rank::ACE));
    let mut position = Position::new(rules, pass.seats);
    position.to_move = pass.leader();
    let mut replay = Replay {
        melder: &melder,
        position,
        stage: if pass.round.is_position() {
            RoundStage::SetUp { has_row: false }
        } else {
            RoundStage::Play
        },
        joker_line: if joker.is_some() || rules.jokers == Jokers::None {
            JokerLine::Ahead
        } else {
            JokerLine::Missing
        },
        is_joker_a_bare_rank: matches!(joker, Some(Face::Rank(_))) && rules.cards_turned_up() > 0,
        awaits_hand: [true; MAX_SEATS],
        allows_unsaid_draws: OnceCell::new(),
        open_lines: Vec::new(),
        pass,
    };
    let result = replay.run();
    budget.spend(melder.effort.steps());
    replay.pass.finish(result, replay.position.under(&melder))
}

impl Replay<'_> {
    fn run(&mut self) -> OrStop {
        let round = self.pass.round;
        let is_play = |at: usize| {
            is_turn(&round.events, at)
                || matches!(round.events[at].says, Statement::Fact(Fact::Gap))
        };
        if !(0..round.events.len()).any(is_play) && round.has(Keyword::Shows) {
            self.pass
                .step(round.opener.span, self.position.under(self.melder));
            return self.showdown(0, Ending::Showdown);
        }
        if self.stage == RoundStage::Play {
            self.position.deal(&self.melder.rules);
        }
        self.pass
            .step(round.opener.span, self.position.under(self.melder));
        let is_by_its_points = round.is_told_by_its_points();
        for (at, event) in round.events.iter().enumerate() {
            self.pass.at = at;
            match event.says {
                // The ledger checks these against the claimed points.
                Statement::Clause(..)
                | Statement::BantingFact(BantingFact::FedCeki(_) | BantingFact::ThrewJoker(_))
                    if is_by_its_points =>
                {
                    continue;
                }
                Statement::Clause(seat, clause) => self.clause(seat, clause, event.is_joined)?,
                Statement::Unnoted(seat) => return self.unnoted(seat),
                Statement::Fact(Fact::Holds(seat, cards)) => self.hand(seat, cards, false)?,
                // The stock's size is checked when the set-up ends, once every card has been named.
                Statement::Fact(Fact::Stock(_)) => self.need_set_up(Keyword::Stock)?,
                Statement::Fact(Fact::Gap) => {
                    return self
                        .end_set_up()
                        .and_then(|()| self.showdown(at + 1, Ending::Gap));
                }
                Statement::BantingFact(fact) => self.fact(fact)?,
                Statement::Fact(Fact::Dealer(_))
                | Statement::Claim(_)
                | Statement::Seating(_)
                | Statement::Remark(_) => {
                    continue;
                }
                Statement::Unreadable => {
                    return Err(self.pass.give_up(CardSet::EMPTY, self.position.to_move));
                }
                Statement::Play(..) | Statement::CasinoFact(_) => {
                    return Err(self.pass.refuse(Problem::Misplaced(event.says.keyword())));
                }
            }
            self.pass.step(event.span, self.position.under(self.melder));
        }
        self.end_set_up()?;
        if self.position.is_over() {
            self.pass.so_far.ending = Ending::Played;
            self.score_after_play()?;
        }
        Ok(())
    }

    #[inline(never)]
    fn fact(&mut self, fact: BantingFact) -> OrStop {
        match fact {
            BantingFact::Joker(card) => self.joker(card),
            BantingFact::Row(cards) => self.row(cards),
            BantingFact::Shows(seat, cards) => self.hand(seat, cards, true),
            BantingFact::Laid(seat, cards) => self.need_set_up(Keyword::Laid).and_then(|()| {
                self.laid(
                    seat,
                    cards,
                    Pool::of(self.position.unseen, Whereabouts::Pack),
                )
            }),
            BantingFact::Called(_) => self.need_set_up(Keyword::Called),
            BantingFact::ThrewJoker(_) => {
                Err(self.pass.refuse(Problem::Misplaced(Keyword::ThrewJoker)))
            }
            BantingFact::FedCeki(_) => Err(self.pass.refuse(Problem::Misplaced(Keyword::FedCeki))),
        }
    }

    /// A `holds` line, or a `shows` line during play, which may name the laid cards too.
    fn hand(&mut self, seat: Seat, cards: CardList, may_name_laid: bool) -> OrStop {
        let is_dealt = std::mem::take(&mut self.awaits_hand[seat]);
        if is_dealt && self.stage != RoundStage::Play {
            self.position.players[seat].hand =
                self.pass.new_cards(cards, &mut self.position.unseen)?;
        } else {
            let laid = self.position.laid_cards(seat);
            let stated = self.pass.cards(
                cards,
                self.position.could_hold(seat) | laid,
                Whereabouts::Hand,
            )?;
            let stated = if may_name_laid {
                stated.without(laid)
            } else {
                stated
            };
            self.pass
                .check_hand(&mut self.position, seat, stated, is_dealt)?;
        }
        self.check_turned_up_card()
    }

    fn row(&mut self, cards: CardList) -> OrStop {
        if self.stage == (RoundStage::SetUp { has_row: false }) {
            self.stage = RoundStage::SetUp { has_row: true };
            self.pass.new_cards(cards, &mut self.position.unseen)?;
            self.position.row.extend(self.pass.cards_in_order(cards));
            return Ok(());
        }
        let stated = self
            .pass
            .cards(
                cards,
                self.position.row.iter().copied().collect(),
                Whereabouts::Row,
            )?
            .known;
        if self.pass.cards_in_order(cards)[..] != self.position.row[..] {
            self.pass.table_mismatch(stated, self.position.row.to_vec());
        }
        Ok(())
    }
}
