//! A Casino round's end, by the count of each pile.

use super::stage::Stage;
use serde::{Deserialize, Serialize};

use super::wire::{CardName, named, spaced};
use crate::casino::Count;
use crate::game::{GameRules, State};
use crate::notation::spelt_count;
use crate::record::{CasinoFact, Event, Keyword, Language, Round, Statement};
use crate::report::Report;
use crate::rules::Seat;

/// What the players must count under these rules, besides the cards, the spades and the aces.
#[derive(Serialize)]
pub(super) struct ToCount {
    special_cards: Vec<CardName>,
    last_take: bool,
    /// By seat, the sweeps seen in the plays so far. `None` if sweeps score nothing.
    sweeps: Option<Vec<i64>>,
}

impl ToCount {
    /// Returns `None` if the round already has its counts, or if the game is not Casino.
    pub fn new(report: &Report, stage: &Stage<'_>) -> Option<ToCount> {
        let Some(GameRules::Casino(rules)) = &report.judgement.rules else {
            return None;
        };
        if stage
            .round()
            .is_some_and(|round| round.has(Keyword::Counts))
        {
            return None;
        }
        let seen = |seat| match stage.state() {
            Some(State::Casino(state)) => state.sweeps_of(seat),
            _ => 0,
        };
        Some(ToCount {
            special_cards: named(rules.special_cards()),
            last_take: rules.last_points != 0,
            sweeps: (rules.sweep_points != 0)
                .then(|| (0..stage.lineup().seating.seats()).map(seen).collect()),
        })
    }
}

/// One side's pile. Partners pool theirs under the first of their seats.
#[derive(Deserialize, Serialize)]
pub(super) struct CountedPile {
    seat: Seat,
    cards: u8,
    spades: u8,
    aces: u8,
    sweeps: u8,
    special_cards: Vec<CardName>,
    last_take: bool,
}

impl CountedPile {
    pub fn line(&self, names: &[String], l: Language) -> String {
        let count = Count {
            cards: Some(self.cards),
            spades: Some(self.spades),
            aces: self.aces,
            sweeps: self.sweeps,
            last_take: self.last_take,
            ..Count::default()
        };
        let parts = spelt_count(&count, spaced(&self.special_cards), l);
        let name = &names[self.seat % names.len()];
        format!("{name}: {} {parts}", Keyword::Counts.spelling(l))
    }

    /// Returns `None` unless the event is a count with its numbers of cards and spades, and whole
    /// cards.
    pub fn written_in(round: &Round, event: &Event) -> Option<CountedPile> {
        let Statement::CasinoFact(CasinoFact::Counts(seat, _, count)) = event.says else {
            return None;
        };
        let cards = round.cards(event).iter().map(|it| it.face.card());
        Some(CountedPile {
            seat,
            cards: count.cards?,
            spades: count.spades?,
            aces: count.aces,
            sweeps: count.sweeps,
            special_cards: named(cards.collect::<Option<Vec<_>>>()?),
            last_take: count.last_take,
        })
    }
}
