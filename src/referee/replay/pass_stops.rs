//! The ways in which a pass stops at a line that it cannot carry out.

use super::outcome::{RepairHints, Stop};
use super::pass::Pass;
use crate::cards::CardSet;
use crate::record::{Event, Fact, FlawKind, Keyword, Statement};
use crate::referee::{BadPosition, Finding, Problem};
use crate::rules::{Phase, Seat, Turn};

impl Pass<'_> {
    #[cold]
    pub fn stop(&self, finding: Finding, hints: RepairHints) -> Box<Stop> {
        Box::new(Stop {
            event: self.at,
            finding: Some(finding),
            hints,
        })
    }

    /// Stops at some cards, with those that might have been meant.
    pub fn stop_at_cards(&self, problem: Problem, wrong: CardSet, instead: CardSet) -> Box<Stop> {
        self.stop(
            self.finding(problem, self.span_of(wrong)),
            RepairHints {
                wrong,
                instead,
                to_move: None,
            },
        )
    }

    /// Stops at the whole event, with no repair hints.
    pub fn refuse(&self, problem: Problem) -> Box<Stop> {
        self.stop(self.finding(problem, self.span()), RepairHints::default())
    }

    /// Stops at the last line before play that `is_at_fault` picks.
    pub fn refuse_set_up(
        &mut self,
        is_at_fault: impl Fn(&Statement) -> bool,
        fault: BadPosition,
    ) -> Box<Stop> {
        let set_up = self
            .round
            .events
            .iter()
            .take(self.at + 1)
            .take_while(|event| !event.says.is_part_of_play());
        self.at = set_up
            .enumerate()
            .filter(|(_, event)| is_at_fault(&event.says))
            .last()
            .map_or(self.at, |(at, _)| at);
        self.refuse(Problem::BadPosition(fault))
    }

    /// Stops without a finding, at an unnoted move or at text that the parser has already reported.
    pub fn give_up(&self, instead: CardSet, to_move: Option<Seat>) -> Box<Stop> {
        Box::new(Stop {
            event: self.at,
            finding: None,
            hints: RepairHints {
                instead,
                to_move,
                ..RepairHints::default()
            },
        })
    }

    /// Stops for a line that the round lacks.
    pub fn lacks(&self, keyword: Keyword) -> Box<Stop> {
        let opener = self.round.opener.span;
        let finding = self.finding(Problem::Flaw(FlawKind::MissingLine(keyword)), opener);
        self.stop(
            Finding {
                other: Some(finding.statement),
                statement: opener,
                ..finding
            },
            RepairHints::default(),
        )
    }

    /// Stops at a move that is not the player's to make: it is another's turn, or nobody's.
    pub fn not_to_move(&self, seat: Seat, turn: Option<Turn>) -> Box<Stop> {
        let is_their_hand = |event: &Event| matches!(event.says, Statement::Fact(Fact::Holds(holder, _)) if holder == seat);
        match turn {
            _ if self.round.is_position() && !self.round.events.iter().any(is_their_hand) => self
                .refuse(Problem::NoHand {
                    is_round_over: turn.is_none(),
                }),
            Some(turn) => self.out_of_turn(turn),
            None => self.refuse(Problem::RoundOver),
        }
    }

    fn out_of_turn(&self, turn: Turn) -> Box<Stop> {
        let problem = Problem::OutOfTurn {
            to_move: turn.seat,
            is_mid_turn: turn.phase == Phase::UnderWay,
        };
        self.stop(
            self.finding(problem, self.event().subject),
            RepairHints {
                to_move: Some(turn.seat),
                ..RepairHints::default()
            },
        )
    }
}
