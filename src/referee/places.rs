//! The other lines that bear on a finding or earned a point. They are looked up only for a report.

use super::{Finding, Guess, Open, Problem, RoundResult, Step, Table};
use crate::banting;
use crate::cards::{Card, CardSet};
use crate::casino::{self, Pile};
use crate::record::{Event, Face, Keyword, Record, Round, Span};
use crate::rules::{Item, Reason, Seat};

/// Why a place bears on a finding.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    /// The place that the finding itself names as its other one.
    Other,
    Pile(Pile),
    /// The last line before the finding that names the card, with its keyword and player.
    LastSeen(Card, Keyword, Option<Seat>),
    Hand(Seat),
    Typo(Card),
    PreviousMove(Seat),
    Dealer,
    LastMove,
    Laid,
    Taken(Card),
    BecameReady,
    /// With the right number.
    WrongToo(i64),
    Open(Seat, Open),
}

pub(crate) fn related_places(record: &Record, finding: &Finding) -> Vec<(Span, Role)> {
    let mut places: Vec<(Span, Role)> = finding.other.map(|span| (span, Role::Other)).into_iter().collect();
    if let Some(Guess::Card { span, meant }) =
        finding.guess.filter(|_| finding.fix.as_ref().is_some_and(|fix| !finding.span.contains(fix.span)))
    {
        places.push((span, Role::Typo(meant)));
    }
    if let Some(round) = finding.round.map(|round| &record.rounds[round]) {
        let earlier = &round.events[..round.events.partition_point(|event| event.span.end <= finding.statement.start)];
        for place in (Lookup { round, earlier, finding }).places() {
            if place.0 != finding.span && places.iter().all(|known| known.0 != place.0) {
                places.push(place);
            }
        }
    }
    places
}

struct Lookup<'a> {
    round: &'a Round,
    /// The events before the finding's.
    earlier: &'a [Event],
    finding: &'a Finding,
}

impl Lookup<'_> {
    fn places(&self) -> Vec<(Span, Role)> {
        let seat = self.finding.seat.unwrap_or(0);
        let own = |keyword| self.last(|event| event.keyword == keyword && event.seat() == seat);
        let one = |event: Option<&Event>, role| event.map(|event| (event.span, role)).into_iter().collect();
        let hand = || one(own(Keyword::Holds), Role::Hand(seat));
        let last_move = self.last(|event| event.keyword.is_move());
        match &self.finding.problem {
            Problem::Duplicate(card) if self.finding.other.is_none() => {
                let first =
                    self.round.mentions.iter().find(|it| it.face == Face::Card(*card) && it.span != self.finding.span);
                first.map(|first| (first.span, Role::Other)).into_iter().collect()
            }
            Problem::NotInHand { cards, .. } => [self.last_seen(*cards), hand()].concat(),
            Problem::HandMismatch { stated, actual } => {
                self.last_seen((stated.known - actual.known) | (actual.known - stated.known))
            }
            Problem::TableMismatch { stated, actual } => {
                let actual: CardSet = actual.iter().copied().collect();
                self.last_seen((*stated - actual) | (actual - *stated))
            }
            Problem::OutOfTurn { .. } => match last_move {
                Some(event) => one(Some(event), Role::PreviousMove(event.seat())),
                None => one(self.round.events.iter().find(|event| event.keyword == Keyword::Dealer), Role::Dealer),
            },
            Problem::RoundOver => one(last_move, Role::LastMove),
            Problem::ScoreMismatch(wrong) | Problem::TotalMismatch(wrong) => {
                wrong.iter().skip(1).map(|&(amount, right)| (amount.span, Role::WrongToo(right))).collect()
            }
            Problem::Unverified { checks, .. } => {
                checks.iter().map(|&(span, seat, open)| (span, Role::Open(seat, open))).collect()
            }
            Problem::Casino(fault) => match *fault {
                casino::Fault::NotOnTable(cards) => self.last_seen(cards),
                casino::Fault::NoTaker(_) | casino::Fault::MustPlay => hand(),
                casino::Fault::PileSplit(pile)
                | casino::Fault::PileInSum(pile)
                | casino::Fault::PairedRaised(pile)
                | casino::Fault::SecondPile(pile)
                | casino::Fault::TakerSpent(pile)
                | casino::Fault::OwnerTrails(pile) => one(
                    self.last(|event| event.keyword != Keyword::Table && self.names(event, pile.cards)),
                    Role::Pile(pile),
                ),
                _ => Vec::new(),
            },
            Problem::Banting(fault) => match *fault {
                banting::Fault::NotInRow(card) => self.last_seen(card.into()),
                banting::Fault::MeldBroken(meld) => one(
                    self.last(|event| {
                        matches!(event.keyword, Keyword::Melds | Keyword::Laid) && self.names(event, meld)
                    }),
                    Role::Laid,
                ),
                banting::Fault::TakenUnused(card)
                | banting::Fault::TakenUnsupported(card)
                | banting::Fault::TakePatches(card)
                | banting::Fault::SetNeedsRun(card) => one(own(Keyword::Takes), Role::Taken(card)),
                banting::Fault::CloseUncalled => one(own(Keyword::Discards).or(own(Keyword::Holds)), Role::BecameReady),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn last(&self, is_wanted: impl Fn(&Event) -> bool) -> Option<&Event> {
        self.earlier.iter().rfind(|event| is_wanted(event))
    }

    fn names(&self, event: &Event, cards: CardSet) -> bool {
        self.round.cards(event).iter().filter_map(|mention| mention.face.card()).any(|card| cards.contains(card))
    }

    fn last_seen(&self, cards: CardSet) -> Vec<(Span, Role)> {
        let place = |card: Card| {
            let event = self.last(|event| self.names(event, card.into()))?;
            let mention = self.round.cards(event).iter().find(|mention| mention.face == Face::Card(card))?;
            Some((mention.span, Role::LastSeen(card, event.keyword, event.player.map(Seat::from))))
        };
        cards.iter().take(4).filter_map(place).collect()
    }
}

/// The statement that earned an item, and the card of a joker's discard. `nth` counts the player's items of its reason.
pub(crate) fn item_place(round: &Round, result: &RoundResult, item: &Item, nth: usize) -> (Span, CardSet) {
    let seat = item.seat;
    let own = |wanted: &dyn Fn(Keyword) -> bool| {
        round.events.iter().rfind(|event| wanted(event.keyword) && event.seat() == seat).map(|event| event.span)
    };
    let first_step =
        |has_earned: &dyn Fn(&Table) -> bool| result.steps.iter().find(|step| has_earned(&step.scene.table));
    let casino = |has_earned: &dyn Fn(&casino::State) -> bool| {
        first_step(&|table| matches!(table, Table::Casino(state) if has_earned(state)))
    };
    let banting = |has_earned: &dyn Fn(&banting::State) -> bool| {
        first_step(&|table| matches!(table, Table::Banting(state) if has_earned(state)))
    };
    let last_take = || own(&|keyword| matches!(keyword, Keyword::Takes | Keyword::Clears | Keyword::Won));
    let mut cards = item.cards;
    let span = match item.reason {
        Reason::BigCasino | Reason::LittleCasino | Reason::Ace => {
            casino(&|state| state.won[seat].cards.covers(cards)).map(|step| step.span).or_else(last_take)
        }
        Reason::Sweep if cards.is_empty() => own(&|keyword| keyword == Keyword::Swept),
        Reason::Sweep => casino(&|state| state.won[seat].sweeps.covers(cards)).map(|step| step.span),
        Reason::LastTake => last_take(),
        Reason::Meld => banting(&|state| state.holding(seat).laid.contains(&cards)).map(|step| step.span),
        Reason::TopClose | Reason::ClosingCard => own(&|keyword| keyword == Keyword::Closes),
        Reason::JokerDiscard => {
            // After `...` the count starts again, with an empty row. From there on it only grows.
            let gap = round.events.iter().find(|event| event.keyword == Keyword::Gap);
            let steps = &result.steps[gap.map_or(0, |gap| result.steps.partition_point(|it| it.span < gap.span))..];
            let is_before = |step: &Step| matches!(&step.scene.table, Table::Banting(state) if state.players[seat].jokers_thrown <= nth);
            let step = steps.get(steps.partition_point(is_before));
            if let Some(Table::Banting(state)) = step.map(|step| &step.scene.table) {
                cards = state.row.last().copied().into_iter().collect();
            }
            step.map(|step| step.span)
        }
        Reason::FedCeki => own(&|keyword| matches!(keyword, Keyword::FedCeki | Keyword::Discards)),
        Reason::Claimed => round
            .events
            .iter()
            .filter(|event| event.keyword == Keyword::Score)
            .flat_map(Event::amounts)
            .find(|it| it.seat == seat)
            .map(|it| it.span),
        _ => None,
    };
    let shown = || own(&|keyword| keyword == Keyword::Shows);
    let last_move = || round.events.iter().rfind(|event| event.keyword.is_move()).map(|event| event.span);
    (span.or_else(shown).or_else(last_move).unwrap_or(round.opener.span), cards)
}
