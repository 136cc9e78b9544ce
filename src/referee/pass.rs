//! One pass through a round: what the replays of both games share.

use std::borrow::Cow;

use super::replayed::{Footing, Leads, OrStop, Replayed, Scores, Stop, Stopped};
use super::{BadPosition, Finding, Open, OpenCheck, Problem, Scene, Step, Whereabouts};
use crate::cards::{Card, CardSet, Hand};
use crate::record::{
    CardList, Event, Face, Fact, FlawKind, Keyword, Mention, Round, Span, Statement,
};
use crate::rules::{NotHeld, Phase, Position, Seat, Turn};

pub(super) struct Pass<'a> {
    pub round: &'a Round,
    pub seats: usize,
    pub keeps_steps: bool,
    /// The event being replayed.
    pub at: usize,
    pub so_far: Replayed,
}

impl<'a> Pass<'a> {
    pub fn new(round: &'a Round, seats: usize, keeps_steps: bool) -> Pass<'a> {
        Pass {
            round,
            seats,
            keeps_steps,
            at: 0,
            so_far: Replayed::new(),
        }
    }

    /// Ends the pass in this state.
    pub fn finish(mut self, result: OrStop, state: impl Into<Scene>) -> Replayed {
        self.so_far.stopped = result.err().map(|stop| {
            Box::new(Stopped {
                stop: *stop,
                scene: state.into(),
            })
        });
        self.so_far
    }

    /// The event being replayed. In a round that has none, the opening line stands in.
    fn event(&self) -> Cow<'a, Event> {
        let opener = || Cow::Owned(self.round.opener.saying(Statement::Unreadable));
        self.round
            .events
            .get(self.at)
            .map_or_else(opener, Cow::Borrowed)
    }

    /// That of the event being replayed.
    pub fn span(&self) -> Span {
        self.event().span
    }

    pub fn mentions(&self, cards: CardList) -> &'a [Mention] {
        &self.round.mentions[cards.places()]
    }

    /// The later events that the replay does not pass over.
    pub fn ahead(&self) -> impl Iterator<Item = &'a Event> + use<'a> {
        self.round
            .events
            .iter()
            .skip(self.at + 1)
            .filter(|event| !event.says.is_remark())
    }

    /// The cards that a list names in full, with no suit borrowed.
    pub fn named_in(&self, list: CardList) -> CardSet {
        let typed = self.mentions(list).iter().map(Mention::as_typed);
        typed.filter_map(Face::card).collect()
    }

    /// Where the event names these cards, or else the whole event.
    pub fn span_of(&self, cards: CardSet) -> Span {
        let mentions = self.mentions(self.event().says.cards()).iter();
        let named =
            mentions.filter(|mention| mention.face.card().is_some_and(|card| cards.contains(card)));
        named
            .map(|mention| mention.span)
            .reduce(Span::to)
            .unwrap_or(self.span())
    }

    /// A problem with the event being replayed.
    pub fn finding(&self, problem: Problem, span: Span) -> Finding {
        let event = self.event();
        Finding {
            statement: event.whole(),
            seat: event.says.player(),
            ..Finding::new(problem, span)
        }
    }

    /// Notes a problem that the replay can go on after.
    pub fn report(&mut self, problem: Problem, span: Span) {
        self.so_far.findings.push(self.finding(problem, span));
    }

    /// The replay goes on from something other than what is written.
    pub fn guess(&mut self) {
        self.so_far.footing = Footing::Guessed;
    }

    /// Reports any of these cards that the lines above a `...` have put elsewhere.
    pub fn check_reach(&mut self, cards: CardSet, elsewhere: CardSet) {
        let wrong = cards & elsewhere;
        if !wrong.is_empty() {
            self.report(Problem::OutOfReach(wrong), self.span_of(wrong));
            self.guess();
        }
    }

    pub fn doubt(&mut self, seat: Seat, open: Open) {
        let span = self.span();
        if let Footing::Firm(established) = &mut self.so_far.footing {
            established.open_checks.push(OpenCheck { span, seat, open });
        }
    }

    pub fn establish(&mut self, scores: Scores) {
        if let Footing::Firm(established) = &mut self.so_far.footing {
            established.scores = scores;
        }
    }

    #[cold]
    pub fn stop(&self, finding: Finding, leads: Leads) -> Box<Stop> {
        Box::new(Stop {
            event: self.at,
            finding: Some(finding),
            leads,
        })
    }

    /// Stops at some cards, with those that might have been meant.
    pub fn stop_at_cards(&self, problem: Problem, wrong: CardSet, instead: CardSet) -> Box<Stop> {
        self.stop(
            self.finding(problem, self.span_of(wrong)),
            Leads {
                wrong,
                instead,
                to_move: None,
            },
        )
    }

    /// Stops at the whole event, with no lead but the line itself.
    pub fn refuse(&self, problem: Problem) -> Box<Stop> {
        self.stop(self.finding(problem, self.span()), Leads::default())
    }

    /// Stops at the last line before play that `is_at_fault` picks.
    pub fn refuse_set_up(
        &mut self,
        is_at_fault: impl Fn(&Statement) -> bool,
        fault: BadPosition,
    ) -> Box<Stop> {
        // A close with a side may be part of a showdown.
        let is_play = |event: &Event| event.says.is_move() && event.says.parts().side.is_none();
        let set_up = self
            .round
            .events
            .iter()
            .take(self.at + 1)
            .take_while(|event| !is_play(event));
        self.at = set_up
            .enumerate()
            .filter(|(_, event)| is_at_fault(&event.says))
            .last()
            .map_or(self.at, |(at, _)| at);
        self.refuse(Problem::BadPosition(fault))
    }

    /// Stops at something that the reader could not read.
    pub fn give_up(&self, instead: CardSet, to_move: Option<Seat>) -> Box<Stop> {
        Box::new(Stop {
            event: self.at,
            finding: None,
            leads: Leads {
                instead,
                to_move,
                ..Leads::default()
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
            Leads::default(),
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
            Leads {
                to_move: Some(turn.seat),
                ..Leads::default()
            },
        )
    }

    #[inline]
    pub fn step(&mut self, span: Span, state: impl Into<Scene>) {
        // A move that a repair has made up has an empty span.
        if self.keeps_steps && span.start < span.end {
            self.so_far.steps.push(Step {
                span,
                scene: state.into(),
            });
        }
    }

    /// Shows in the last step what has been worked out since.
    pub fn amend_step(&mut self, state: impl Into<Scene>) {
        if let Some(step) = self.so_far.steps.pop() {
            self.step(step.span, state);
        }
    }

    /// The seat after the dealer's, if the round names one.
    pub fn leader(&self) -> Option<Seat> {
        self.round.events.iter().find_map(|event| match event.says {
            Statement::Fact(Fact::Dealer(dealer)) => Some((dealer + 1) % self.seats),
            _ => None,
        })
    }

    /// Cards that come into the round here, and so must not have been seen.
    #[inline]
    pub fn enter(&self, cards: CardSet, unseen: &mut CardSet) -> OrStop {
        if !unseen.covers(cards) {
            return Err(self.seen_before(cards, *unseen, CardSet::EMPTY));
        }
        *unseen -= cards;
        Ok(())
    }

    #[cold]
    fn seen_before(&self, cards: CardSet, unseen: CardSet, held: CardSet) -> Box<Stop> {
        match (cards - unseen).first() {
            Some(card) => self.stop_at_cards(
                Problem::Duplicate(card),
                card.into(),
                (unseen - cards) | held,
            ),
            None => self.give_up(unseen, None),
        }
    }

    /// A list of cards that all come into the round here.
    pub fn new_cards(&mut self, list: CardList, unseen: &mut CardSet) -> OrStop<Hand> {
        let cards = self.cards(list, *unseen, Whereabouts::Pack)?;
        self.enter(cards.known, unseen).map(|()| cards)
    }

    /// Cards that a player uses, which must be theirs.
    #[inline]
    pub fn use_cards(&self, state: &mut impl Position, seat: Seat, cards: CardSet) -> OrStop {
        let hand = state.hand(seat);
        state
            .reveal(seat, cards)
            .map_err(|not_held| match not_held {
                NotHeld::NotInHand(cards) => {
                    self.stop_at_cards(Problem::NotInHand { cards, hand }, cards, hand.known)
                }
                NotHeld::Seen(cards) => self.seen_before(cards, state.unseen(), hand.known),
            })
    }

    /// A whole hand, as `holds` or `shows` states it: what was dealt, or else a check that may
    /// reveal hidden cards.
    pub fn check_hand(
        &mut self,
        state: &mut impl Position,
        seat: Seat,
        stated: Hand,
        is_dealt: bool,
    ) -> OrStop {
        let (hand, unseen) = state.hand_and_unseen(seat);
        let new = stated.known - hand.known;
        if is_dealt && stated.len() != hand.len() {
            return Err(self.refuse(Problem::DealSize {
                dealt: stated.len(),
                needed: hand.len(),
            }));
        }
        if stated.len() != hand.len() || new.len() > hand.hidden {
            let wrong = if new.len() > hand.hidden {
                new
            } else {
                CardSet::EMPTY
            };
            self.report(
                Problem::HandMismatch {
                    stated,
                    actual: *hand,
                },
                self.span_of(wrong),
            );
            self.guess();
            return Ok(());
        }
        self.enter(new, unseen)?;
        hand.reveal(new);
        Ok(())
    }

    /// A `table` or `row` line that is a check, and fails.
    pub fn table_mismatch(&mut self, stated: CardSet, actual: Vec<Card>) {
        let wrong = stated - actual.iter().copied().collect::<CardSet>();
        self.report(
            Problem::TableMismatch { stated, actual },
            self.span_of(wrong),
        );
        self.guess();
    }

    /// Whether the event may name hidden cards.
    pub fn allows_hidden(&self) -> bool {
        self.event().says.keyword().allows_hidden()
    }
}
