//! One pass through a round: what the replays of both games share.

use arrayvec::ArrayVec;

use super::{BadPosition, Finding, Open, Problem, Scene, Step, Whereabouts};
use crate::banting::Arrangement;
use crate::cards::{CardSet, Hand};
use crate::record::{Event, Face, Keyword, Mention, Round, Span};
use crate::rules::{Item, MAX_SEATS, Seat};

/// How far a round was written down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    Open,
    Played,
    Showdown,
    /// It has a `...` line.
    Gap,
    /// The replay met a line that it could not get past.
    Abandoned,
}

/// What shorthand turned out to mean. Events and mentions are named by their index in the round.
#[derive(Clone, Debug)]
pub(crate) enum Reading {
    Mention(usize, CardSet),
    Value(usize, u8),
    /// `clears` by another card than 5♠.
    TakesAll(usize, CardSet),
    Melds(usize, Vec<CardSet>),
    /// The event starts a turn that drew a hidden card.
    AfterDraw(usize),
}

/// A pair or build whose value is open, and which of its values the pass took.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub event: usize,
    pub deal: usize,
    pub pick: usize,
    pub options: usize,
}

/// The line that a pass could not get past, with leads for a repair.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub event: usize,
    /// Cards that are named where they cannot be.
    pub wrong: CardSet,
    /// Cards that could have been named there.
    pub instead: CardSet,
    /// The reader has reported it, so the pass has not.
    pub is_reported: bool,
    pub to_move: Option<Seat>,
}

/// Ends a pass. The outcome holds the [`Block`].
pub(super) struct Blocked;

#[derive(Default)]
pub(super) struct Outcome {
    pub findings: Vec<Finding>,
    pub block: Option<Block>,
    pub ending: Ending,
    /// The replay went on from something other than what is written, so its scores mean nothing.
    pub is_guessed: bool,
    pub open_checks: Vec<(Span, Seat, Open)>,
    pub readings: Vec<Reading>,
    pub choices: Vec<Choice>,
    /// The statement that ends each Casino deal but the last.
    pub deal_ends: ArrayVec<Span, 8>,
    pub items: Vec<Item>,
    pub is_scored: [bool; MAX_SEATS],
    pub arrangements: Vec<Option<Arrangement>>,
    /// Players of a showdown who laid nothing, and so may have been bound by melds that it does not show.
    pub may_claim_less: [bool; MAX_SEATS],
    pub steps: Vec<Step>,
    /// The scene at the block, for a repair to start from.
    pub blocked_scene: Option<Scene>,
}

impl Outcome {
    pub fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.is_error())
    }
}

pub(super) struct Pass<'a> {
    pub round: &'a Round,
    pub seats: usize,
    pub keeps_steps: bool,
    /// Values to take in place of the lowest.
    pub picks: &'a [Choice],
    /// The event being replayed.
    pub at: usize,
    pub outcome: Outcome,
}

impl<'a> Pass<'a> {
    pub fn event(&self) -> &'a Event {
        self.round.events.get(self.at).unwrap_or(&self.round.opener)
    }

    pub fn mentions(&self) -> &'a [Mention] {
        self.round.cards(self.event())
    }

    /// The later events that the replay does not pass over.
    pub fn ahead(&self) -> impl Iterator<Item = &'a Event> + use<'a> {
        self.round.events.iter().skip(self.at + 1).filter(|event| !event.keyword.is_remark())
    }

    /// Where the event names these cards, or else the whole event.
    pub fn span_of(&self, cards: CardSet) -> Span {
        let named =
            self.mentions().iter().filter(|mention| mention.face.card().is_some_and(|card| cards.contains(card)));
        named.map(|mention| mention.span).reduce(Span::to).unwrap_or(self.event().span)
    }

    pub fn report(&mut self, problem: Problem, span: Span) -> &mut Finding {
        let event = self.event();
        let finding =
            Finding { statement: event.whole(), seat: event.player.map(Seat::from), ..Finding::new(problem, span) };
        self.outcome.findings.push_mut(finding)
    }

    pub fn block(&mut self, problem: Problem, span: Span, wrong: CardSet, instead: CardSet) -> Blocked {
        self.report(problem, span);
        self.outcome.block = Some(Block { event: self.at, wrong, instead, ..Block::default() });
        Blocked
    }

    /// Blocks on the whole event, with no lead but the line itself.
    pub fn refuse(&mut self, problem: Problem) -> Blocked {
        self.block(problem, self.event().span, CardSet::EMPTY, CardSet::EMPTY)
    }

    /// Blocks on the last line so far that `is_at_fault` picks.
    pub fn refuse_set_up(&mut self, is_at_fault: impl Fn(&Event) -> bool, fault: BadPosition) -> Blocked {
        let so_far = &self.round.events[..self.round.events.len().min(self.at + 1)];
        let first_move =
            so_far.iter().position(|event| event.keyword.is_move() && event.side.is_none()).unwrap_or(so_far.len());
        self.at = so_far[..first_move].iter().rposition(is_at_fault).unwrap_or(self.at);
        self.refuse(Problem::BadPosition(fault))
    }

    /// Blocks on something that the reader could not read.
    pub fn give_up(&mut self, instead: CardSet, to_move: Option<Seat>) -> Blocked {
        self.outcome.block = Some(Block { event: self.at, instead, is_reported: true, to_move, ..Block::default() });
        Blocked
    }

    /// Blocks on a line that the round lacks.
    pub fn lacks(&mut self, keyword: Keyword) -> Blocked {
        let blocked = self.refuse(Problem::Flaw(crate::record::FlawKind::MissingLine(keyword)));
        if let Some(finding) = self.outcome.findings.last_mut() {
            (finding.other, finding.span, finding.statement) =
                (Some(finding.statement), self.round.opener.span, self.round.opener.span);
        }
        blocked
    }

    pub fn doubt(&mut self, open: Open) {
        let event = self.event();
        self.outcome.open_checks.push((event.span, event.seat(), open));
    }

    pub fn step(&mut self, span: Span, scene: impl FnOnce() -> Scene) {
        if self.keeps_steps && span.start < span.end {
            self.outcome.steps.push(Step { span, scene: scene() });
        }
    }

    /// Updates the last step with what has been worked out since.
    pub fn amend_step(&mut self, scene: impl FnOnce() -> Scene) {
        if let Some(step) = self.outcome.steps.last_mut() {
            step.scene = scene();
        }
    }

    /// The seat after the dealer's, if the round names one.
    pub fn leader(&self) -> Option<Seat> {
        let dealer = self.round.events.iter().find(|event| event.keyword == Keyword::Dealer)?;
        Some((dealer.seat() + 1) % self.seats)
    }

    pub fn check_turn(&mut self, to_move: Option<Seat>, is_mid_turn: bool) -> Result<(), Blocked> {
        let event = self.event();
        match to_move {
            Some(to_move) if to_move != event.seat() => {
                self.report(Problem::OutOfTurn { to_move, is_mid_turn }, event.subject);
                self.outcome.block = Some(Block { event: self.at, to_move: Some(to_move), ..Block::default() });
                Err(Blocked)
            }
            _ => Ok(()),
        }
    }

    /// Cards that come into the round here, and so must not have been seen.
    pub fn enter(&mut self, cards: CardSet, unseen: &mut CardSet) -> Result<(), Blocked> {
        match (cards - *unseen).first() {
            Some(card) => {
                Err(self.block(Problem::Duplicate(card), self.span_of(card.into()), card.into(), *unseen - cards))
            }
            None => {
                *unseen -= cards;
                Ok(())
            }
        }
    }

    /// All the event's cards, which come into the round here.
    pub fn new_cards(&mut self, unseen: &mut CardSet) -> Result<Hand, Blocked> {
        let cards = self.cards(*unseen, Whereabouts::Pack)?;
        self.enter(cards.known, unseen).map(|()| cards)
    }

    /// Cards that a player uses: each is known to be theirs, or takes the place of a hidden one.
    pub fn use_cards(&mut self, cards: CardSet, hand: &mut Hand, unseen: &mut CardSet) -> Result<(), Blocked> {
        let new = cards - hand.known;
        if new.is_empty() {
            return Ok(());
        }
        if new.len() > hand.hidden {
            // The cards that are known to be elsewhere are the ones at fault, if that accounts for it.
            let cards = Some(new - *unseen).filter(|_| (new & *unseen).len() <= hand.hidden).unwrap_or(new);
            return Err(self.block(Problem::NotInHand { cards, hand: *hand }, self.span_of(cards), cards, hand.known));
        }
        let blocked = self.enter(new, unseen).map(|()| hand.reveal(new));
        if let Some(block) = &mut self.outcome.block {
            block.instead |= hand.known;
        }
        blocked.map(drop)
    }

    /// A `holds` line: what the player was dealt, or else a check that may reveal hidden cards.
    pub fn holds(
        &mut self,
        hand: &mut Hand,
        unseen: &mut CardSet,
        is_dealt: bool,
        laid: CardSet,
    ) -> Result<(), Blocked> {
        let pool = hand.known | laid | if hand.hidden > 0 { *unseen } else { CardSet::EMPTY };
        let mut stated = self.cards(pool, Whereabouts::Hand)?;
        if self.event().keyword == Keyword::Shows {
            stated.known -= laid;
        }
        let new = stated.known - hand.known;
        if is_dealt && stated.len() != hand.len() {
            return Err(self.refuse(Problem::DealSize { dealt: stated.len(), needed: hand.len() }));
        }
        if stated.len() != hand.len() || new.len() > hand.hidden {
            self.outcome.is_guessed = true;
            let wrong = if new.len() > hand.hidden { new } else { CardSet::EMPTY };
            self.report(Problem::HandMismatch { stated, actual: *hand }, self.span_of(wrong));
            return Ok(());
        }
        self.enter(new, unseen)?;
        hand.reveal(new);
        Ok(())
    }

    /// A `table` or `row` line that is a check.
    pub fn table_mismatch(&mut self, stated: CardSet, actual: Vec<crate::cards::Card>) {
        self.outcome.is_guessed = true;
        let wrong = stated - actual.iter().copied().collect::<CardSet>();
        self.report(Problem::TableMismatch { stated, actual }, self.span_of(wrong));
    }

    /// The cards that some events name outright.
    pub fn named_by(&self, events: impl Iterator<Item = &'a Event>) -> CardSet {
        events.flat_map(|event| self.round.cards(event)).filter_map(|mention| Face::card(mention.face)).collect()
    }
}
