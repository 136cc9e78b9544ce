//! One pass through a round: the cursor and the helpers that the replays of both games share.

use crate::game::Move;
use crate::referee::Choice;
use std::borrow::Cow;

use super::outcome::{Basis, OrStop, RoundOutcome, Scores, Stopped};
use crate::cards::CardSet;
use crate::game::Scene;
use crate::record::{CardList, Event, Face, Fact, Mention, Round, Span, Statement};
use crate::referee::help::scoring_lines::may_score;
use crate::referee::{Finding, Open, OpenCheck, Problem, Step, Steps};
use crate::rules::Seat;

pub(crate) struct Pass<'a> {
    pub round: &'a Round,
    pub seats: usize,
    pub steps: Steps,
    /// The event being replayed.
    pub at: usize,
    pub so_far: RoundOutcome,
}

impl<'a> Pass<'a> {
    pub fn new(round: &'a Round, seats: usize, steps: Steps) -> Pass<'a> {
        Pass {
            round,
            seats,
            steps,
            at: 0,
            so_far: RoundOutcome::new(),
        }
    }

    /// Ends the pass in this state.
    pub fn finish(mut self, result: OrStop, state: impl Into<Scene>) -> RoundOutcome {
        self.so_far.stopped = result.err().map(|stop| {
            Box::new(Stopped {
                stop: *stop,
                scene: state.into(),
            })
        });
        self.so_far
    }

    /// The event being replayed. In a round that has none, the opening line stands in.
    pub fn event(&self) -> Cow<'a, Event> {
        let opener = || Cow::Owned(self.round.opener.saying(Statement::Unreadable));
        self.round
            .events
            .get(self.at)
            .map_or_else(opener, Cow::Borrowed)
    }

    /// The span of the event being replayed.
    pub fn span(&self) -> Span {
        self.event().span
    }

    pub fn mentions(&self, cards: CardList) -> &'a [Mention] {
        &self.round.mentions[cards.places()]
    }

    /// The events after the current one, without comments and `expect` lines.
    pub fn ahead(&self) -> impl Iterator<Item = &'a Event> + use<'a> {
        self.round
            .events
            .iter()
            .skip(self.at + 1)
            .filter(|event| !event.says.is_remark())
    }

    /// The cards that a list names with their own suit, and not with one borrowed from a neighbour.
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

    /// Marks the replay as a guess: it goes on from something other than what is written.
    pub fn guess(&mut self) {
        self.so_far.basis = Basis::Guessed;
    }

    pub fn doubt(&mut self, seat: Seat, open: Open) {
        let span = self.span();
        if let Basis::AsWritten(established) = &mut self.so_far.basis {
            established.open_checks.push(OpenCheck { span, seat, open });
        }
    }

    pub fn establish(&mut self, scores: Scores) {
        if let Basis::AsWritten(established) = &mut self.so_far.basis {
            established.scores = scores;
        }
    }

    #[inline(always)]
    pub fn step(&mut self, span: Span, state: impl Into<Scene>) {
        if self.steps != Steps::None {
            self.keep_step(span, state);
        }
    }

    #[inline(never)]
    fn keep_step(&mut self, span: Span, state: impl Into<Scene>) {
        let is_wanted = self.steps == Steps::All || may_score(self.round, &self.event().says);
        // A move that a repair has made up has an empty span.
        if is_wanted && span.start < span.end {
            self.so_far.steps.push(Step {
                span,
                scene: state.into(),
            });
        }
    }

    /// Notes a move that is about to be made in this state. It is for `Steps::All` only.
    #[inline(never)]
    pub fn choose(&mut self, seat: Seat, made: Move, before: impl Into<Scene>) {
        self.so_far.choices.push(Choice {
            span: self.span(),
            seat,
            made,
            before: before.into(),
        });
    }

    /// Replaces the state in the last step, to include what has been worked out since.
    pub fn amend_step(&mut self, state: impl Into<Scene>) {
        if let Some(step) = self.so_far.steps.last_mut() {
            step.scene = state.into();
        }
    }

    /// The seat after the dealer's, if the round names one.
    pub fn leader(&self) -> Option<Seat> {
        self.round.events.iter().find_map(|event| match event.says {
            Statement::Fact(Fact::Dealer(dealer)) => Some((dealer + 1) % self.seats),
            _ => None,
        })
    }

    /// Whether the event may name hidden cards.
    pub fn allows_hidden(&self) -> bool {
        self.event().says.keyword().allows_hidden()
    }
}
