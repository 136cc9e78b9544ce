//! A round of Joker Banting, line by line.

mod gap;
mod labels;
mod melds;
mod position;
mod scores;
mod showdown;
mod sizes;
mod suits;
mod turns;

#[cfg(feature = "app")]
pub(super) use labels::groups_of;

use std::cell::OnceCell;
use std::sync::Arc;

use super::pass::Pass;
use super::replayed::{Ending, OrStop, Replayed};
use super::shorthand::Pool;
use super::{Finding, Moment, Problem, Whereabouts};
use crate::banting::settings::Jokers;
use crate::banting::{Clause, Melder, Position, Rules, State};
use crate::cards::{CardSet, Rank};
use crate::record::{
    BantingFact, CardList, Event, Face, Fact, FlawKind, Keyword, OneCard, Statement, WrittenClause,
};
use crate::rules::{AnyPosition, Budget, MAX_SEATS, Seat};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// A position's lines before its first move.
    SetUp {
        has_row: bool,
    },
    Play,
}

/// Where the round's `joker` line is. Its card counts from the round's start, wherever it stands.
#[derive(Clone, Copy, PartialEq)]
enum JokerLine {
    Missing,
    Ahead,
    Passed,
}

struct Replay<'a> {
    pass: Pass<'a>,
    melder: &'a Melder,
    position: Position,
    stage: Stage,
    joker_line: JokerLine,
    /// `joker 7`, where one seven is out of play, and the line does not say which.
    is_joker_a_bare_rank: bool,
    /// For each player, whether a `holds` line would now say what they were dealt.
    awaits_hand: [bool; MAX_SEATS],
    allows_unsaid_draws: OnceCell<bool>,
    /// The events of a showdown that leave suits open.
    open_lines: Vec<usize>,
}

pub(super) fn replay(pass: Pass<'_>, rules: &Rules, budget: &mut Budget) -> Replayed {
    let joker = pass.round.joker();
    // Without a joker line no card is judged, so any rank will do.
    let melder = Melder::new(*rules, joker.and_then(Face::rank).unwrap_or(Rank::ACE));
    let mut position = Position::new(rules, pass.seats);
    position.to_move = pass.leader();
    let mut replay = Replay {
        melder: &melder,
        position,
        stage: if pass.round.is_position() {
            Stage::SetUp { has_row: false }
        } else {
            Stage::Play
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

/// Whether the event at `at` is a clause of a turn, and not the `closes` of a showdown.
fn is_turn(events: &[Event], at: usize) -> bool {
    match events[at].says {
        Statement::Clause(_, WrittenClause::Closes(..)) if events[at].is_joined => events[..at]
            .last()
            .is_some_and(|previous| previous.says.is_move()),
        Statement::Clause(_, WrittenClause::Closes(_, side)) => side.is_none(),
        ref statement => statement.is_move(),
    }
}

impl Replay<'_> {
    fn state(&self) -> State<'_> {
        self.position.under(self.melder)
    }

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
        if self.stage == Stage::Play {
            self.position.deal(&self.melder.rules);
        }
        self.pass
            .step(round.opener.span, self.position.under(self.melder));
        let is_by_its_points = round.is_told_by_its_points();
        for (at, event) in round.events.iter().enumerate() {
            self.pass.at = at;
            match event.says {
                // The ledger holds these against the points.
                Statement::Clause(..)
                | Statement::BantingFact(BantingFact::FedCeki(_) | BantingFact::ThrewJoker(_))
                    if is_by_its_points =>
                {
                    continue;
                }
                Statement::Clause(seat, clause) => self.clause(seat, clause, event.is_joined)?,
                Statement::Unnoted(seat) => return self.unnoted(seat),
                Statement::Fact(Fact::Holds(seat, cards)) => self.hand(seat, cards, false)?,
                // It is judged once every card is named.
                Statement::Fact(Fact::Stock(_)) => self.need_set_up(Keyword::Stock)?,
                Statement::Fact(Fact::Gap) => {
                    return self
                        .end_set_up()
                        .and_then(|()| self.showdown(at + 1, Ending::Gap));
                }
                Statement::BantingFact(fact) => self.fact(fact)?,
                Statement::Fact(Fact::Dealer(_)) | Statement::Claim(_) | Statement::Remark(_) => {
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

    #[inline]
    fn need_joker(&self) -> OrStop {
        if self.joker_line == JokerLine::Missing {
            Err(self.pass.lacks(Keyword::Joker))
        } else {
            Ok(())
        }
    }

    fn joker(&mut self, card: OneCard) -> OrStop {
        if self.melder.rules.jokers == Jokers::None {
            return Err(self.pass.refuse(Problem::NoJokers));
        }
        if std::mem::replace(&mut self.joker_line, JokerLine::Passed) == JokerLine::Passed {
            return Err(self
                .pass
                .refuse(Problem::Flaw(FlawKind::RepeatedLine(Keyword::Joker))));
        }
        match self.pass.round.face(card) {
            Face::Rank(_) => Ok(()),
            Face::Card(_) if self.melder.rules.jokers == Jokers::Rank => Ok(()),
            _ => self
                .pass
                .new_cards(card.as_list(), &mut self.position.unseen)
                .map(drop),
        }
    }

    /// With `joker 7` any three sevens may be in play, but not the fourth.
    #[inline(always)]
    fn check_turned_up_card(&self) -> OrStop {
        let jokers = self.melder.jokers;
        if self.is_joker_a_bare_rank && !self.position.unseen.meets(jokers) {
            return Err(self.pass.stop(
                self.pass
                    .finding(Problem::FourthJoker, self.pass.span_of(jokers)),
                Default::default(),
            ));
        }
        Ok(())
    }

    /// A `holds` line, or a `shows` line during play, which may name the laid cards too.
    fn hand(&mut self, seat: Seat, cards: CardList, may_name_laid: bool) -> OrStop {
        let is_dealt = std::mem::take(&mut self.awaits_hand[seat]);
        if is_dealt && self.stage != Stage::Play {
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
        if self.stage == (Stage::SetUp { has_row: false }) {
            self.stage = Stage::SetUp { has_row: true };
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

    /// A finding that keeps the clause and the present state, for its help.
    fn with_moment(&self, finding: Finding, seat: Seat, clause: Clause) -> Finding {
        finding.at_moment(Moment::Banting(Arc::new(self.state().into()), seat, clause))
    }
}
