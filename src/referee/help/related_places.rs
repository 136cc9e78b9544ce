//! Finds the other lines that help to explain a finding, such as where a card was last seen.

use crate::banting;
use crate::cards::{Card, CardSet};
use crate::casino::{self, Pile};
use crate::record::{Event, Face, Keyword, Record, Round, Span};
use crate::referee::{BadPosition, Finding, Guess, Open, Problem};
use crate::rules::Seat;

/// Why a place bears on a finding.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    /// The place in the finding's `other` field, such as the first copy of a duplicate card.
    Other,
    Pile(Pile),
    /// The last line before the finding that names the card, with its keyword and player.
    LastSeen(Card, Keyword, Option<Seat>),
    Hand(Seat),
    Typo(Card),
    /// The earlier move that a guess rewrites.
    Slip,
    /// The later line at which an earlier mistake causes trouble.
    ShowsHere,
    PreviousMove(Seat),
    Dealer,
    LastMove,
    Laid,
    Taken(Card),
    BecameReady,
    /// Another wrong number on the line, by its index among the wrong ones.
    WrongToo(usize),
    Open(Seat, Open),
    Count(Seat),
}

pub(crate) fn related_places(record: &Record, finding: &Finding) -> Vec<(Span, Role)> {
    let mut places: Vec<(Span, Role)> = finding
        .other
        .map(|span| (span, Role::Other))
        .into_iter()
        .collect();
    if let Some(Guess::Card { span, meant }) = finding.guess
        && !finding.span.contains(span)
    {
        places.push((span, Role::Typo(meant)));
    }
    if let Some(Guess::Move { span, .. }) = finding.guess
        && !finding.statement.contains(span)
        && !span.contains(finding.span)
    {
        places.push((span, Role::Slip));
    }
    places.extend(finding.shows_at.map(|span| (span, Role::ShowsHere)));
    if let Some(round) = finding.round.map(|round| &record.rounds[round]) {
        if matches!(finding.problem, Problem::BadCount(it) if it.side().is_none()) {
            let counts = round.events.iter().filter(|it| it.says.count().is_some());
            let others = counts.filter(|it| it.span != finding.span);
            places.extend(others.filter_map(|it| Some((it.span, Role::Count(it.says.player()?)))));
        }
        let earlier = &round.events[..round
            .events
            .partition_point(|event| event.span.end <= finding.statement.start)];
        for place in (Lookup {
            round,
            earlier,
            finding,
        })
        .places()
        {
            if !finding.span.contains(place.0) && places.iter().all(|known| known.0 != place.0) {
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
        let seat = self.finding.seat;
        let own = |keyword| {
            self.last(|event| event.says.keyword() == keyword && event.says.player() == seat)
        };
        let one = |event: Option<&Event>, role| {
            event.map(|event| (event.span, role)).into_iter().collect()
        };
        let hand = || seat.map_or_else(Vec::new, |seat| one(own(Keyword::Holds), Role::Hand(seat)));
        let last_move = || self.last(|event| event.says.is_move());
        match &self.finding.problem {
            Problem::Duplicate(card) if self.finding.other.is_none() => {
                let first = self
                    .round
                    .mentions
                    .iter()
                    .find(|it| it.face == Face::Card(*card) && it.span != self.finding.span);
                first
                    .map(|first| (first.span, Role::Other))
                    .into_iter()
                    .collect()
            }
            Problem::NotInHand { cards, .. } => [self.last_seen(*cards), hand()].concat(),
            Problem::OutOfReach(cards) => self.last_seen(*cards),
            Problem::BadPosition(BadPosition::TakenWithoutMeld(card)) => {
                self.last_seen((*card).into())
            }
            Problem::HandMismatch { stated, actual } => {
                self.last_seen((stated.known - actual.known) | (actual.known - stated.known))
            }
            Problem::TableMismatch { stated, actual } => {
                let actual: CardSet = actual.iter().copied().collect();
                self.last_seen((*stated - actual) | (actual - *stated))
            }
            Problem::OutOfTurn { .. } => {
                match last_move().and_then(|event| Some((event.span, event.says.mover()?))) {
                    Some((span, mover)) => vec![(span, Role::PreviousMove(mover))],
                    None => one(
                        self.round
                            .events
                            .iter()
                            .find(|event| event.says.keyword() == Keyword::Dealer),
                        Role::Dealer,
                    ),
                }
            }
            Problem::RoundOver => one(last_move(), Role::LastMove),
            Problem::ScoreMismatch(wrong) | Problem::TotalMismatch(wrong) => wrong
                .iter()
                .enumerate()
                .skip(1)
                .map(|(at, wrong)| (wrong.claimed.span, Role::WrongToo(at)))
                .collect(),
            Problem::Unverified { checks, .. } => checks
                .iter()
                .map(|check| (check.span, Role::Open(check.seat, check.open)))
                .collect(),
            Problem::Casino(fault) => match *fault {
                casino::Fault::NotOnTable(cards) => self.last_seen(cards),
                casino::Fault::NoTaker(_) | casino::Fault::MustPlay => hand(),
                casino::Fault::PileSplit(pile)
                | casino::Fault::PileInSum(pile)
                | casino::Fault::PairedRaised(pile)
                | casino::Fault::SecondPile(pile)
                | casino::Fault::TakerSpent(pile)
                | casino::Fault::OwnerTrails(pile) => one(
                    self.last(|event| {
                        event.says.keyword() != Keyword::Table && self.names(event, pile.cards)
                    }),
                    Role::Pile(pile),
                ),
                _ => Vec::new(),
            },
            Problem::Banting(fault) => match *fault {
                banting::Fault::NotInRow(card) => self.last_seen(card.into()),
                banting::Fault::MeldBroken(meld) => one(
                    self.last(|event| {
                        matches!(event.says.keyword(), Keyword::Melds | Keyword::Laid)
                            && self.names(event, meld)
                    }),
                    Role::Laid,
                ),
                banting::Fault::TakenUnused(card)
                | banting::Fault::TakenUnsupported(card)
                | banting::Fault::TakePatches(card)
                | banting::Fault::SetNeedsRun(card) => one(own(Keyword::Takes), Role::Taken(card)),
                banting::Fault::CloseUncalled => one(
                    own(Keyword::Discards).or(own(Keyword::Holds)),
                    Role::BecameReady,
                ),
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn last(&self, is_wanted: impl Fn(&Event) -> bool) -> Option<&Event> {
        self.earlier.iter().rfind(|event| is_wanted(event))
    }

    fn names(&self, event: &Event, cards: CardSet) -> bool {
        self.round
            .cards(event)
            .iter()
            .filter_map(|mention| mention.face.card())
            .any(|card| cards.contains(card))
    }

    fn last_seen(&self, cards: CardSet) -> Vec<(Span, Role)> {
        let place = |card: Card| {
            let event = self.last(|event| self.names(event, card.into()))?;
            let mention = self
                .round
                .cards(event)
                .iter()
                .find(|mention| mention.face == Face::Card(card))?;
            Some((
                mention.span,
                Role::LastSeen(card, event.says.keyword(), event.says.player()),
            ))
        };
        cards.iter().take(4).filter_map(place).collect()
    }
}
