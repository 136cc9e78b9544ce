//! Which records a search asks for, and what in them answers it.

use arrayvec::ArrayVec;

use super::names::{Name, Names};
use super::period::Period;
use crate::cards::CardSet;
use crate::game::GameKind;
use crate::notation::name_key;
use crate::record::{Face, Round};
use crate::referee::{Code, Finding, Steps, Verdict};
use crate::report::Report;
use crate::rules::{Answer, Item, MAX_SEATS, Reason, Seat};

/// A `tag` line's key, and perhaps its text.
#[derive(Clone)]
pub(crate) struct Tag {
    key: String,
    value: Option<String>,
}

impl Tag {
    /// `KEY`, `KEY=TEXT`, or `KEY TEXT` as a record has it.
    pub fn read(typed: &str) -> Tag {
        let (key, value) = match typed.trim().split_once(['=', ' ']) {
            Some((key, value)) => (key, Some(value.trim_start_matches(['=', ' ']))),
            None => (typed, None),
        };
        Tag {
            key: name_key(key),
            value: value.map(name_key),
        }
    }

    /// In any letter case. People also write `tag season: 1` and `tag season=1`.
    pub(super) fn fits(&self, (key, value): (&str, &str)) -> bool {
        let own = Tag::read(&format!("{} {value}", key.trim_end_matches(':')));
        let has_the_value = |wanted| own.value.as_ref().unwrap_or(&String::new()) == wanted;
        own.key == self.key && self.value.as_ref().is_none_or(has_the_value)
    }
}

/// A record must pass every part. An empty list asks for nothing.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub names: Names,
    pub game: Option<GameKind>,
    /// All of them.
    pub players: Vec<Name>,
    pub winner: Option<Name>,
    pub period: Period,
    /// All of them.
    pub tags: Vec<Tag>,
    /// Any of them, and likewise for codes and reasons.
    pub verdicts: Vec<Verdict>,
    pub codes: Vec<Code>,
    pub reasons: Vec<Reason>,
    /// Whose points, or else whose mistake.
    pub by: Option<Name>,
    pub card: Option<Face>,
}

/// Why a record does not pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Miss {
    /// Its game, players, tags or date are not those that are asked for.
    Other,
    /// What came of it is not: its winner, verdict, mistakes or points.
    Result,
    /// It passes all but the period, for want of a date.
    Undated,
}

/// The players of one record.
type Seated = ArrayVec<Name, MAX_SEATS>;

impl Filter {
    /// What a replay must keep to give the line of each item that is asked for.
    pub fn steps_to_place_items(&self) -> Steps {
        match self.asks_for_items() {
            true => Steps::Scoring,
            false => Steps::None,
        }
    }

    pub(super) fn asks_for_items(&self) -> bool {
        !self.reasons.is_empty()
            || self.card.is_some()
            || (self.by.is_some() && self.codes.is_empty())
    }

    /// Everyone whom it names.
    pub fn named(&self) -> impl Iterator<Item = &Name> {
        self.players.iter().chain(&self.winner).chain(&self.by)
    }

    pub(super) fn seated(&self, report: &Report) -> Seated {
        let players = report.players().iter().take(MAX_SEATS);
        players.map(|name| self.names.player(name)).collect()
    }

    pub fn check(&self, report: &Report) -> Result<(), Miss> {
        let record = &report.record;
        let seated = self.seated(report);
        let has_won = |name: &Name| report.winners().any(|seat| seated[seat] == *name);
        let has_item = || {
            let mut rounds = report.judgement.rounds.iter().zip(&record.rounds);
            rounds.any(|(result, round)| {
                let mut items = result.items.iter();
                items.any(|item| self.wants_item(item, round, &seated))
            })
        };
        let mut findings = report.judgement.findings.iter();
        let is_of_the_kind = self.game.is_none_or(|game| record.game == Some(game))
            && self.players.iter().all(|name| seated.contains(name))
            && self
                .tags
                .iter()
                .all(|tag| record.tags().any(|it| tag.fits(it)));
        let period = self.period.has(record);
        if !is_of_the_kind || period == Answer::No {
            return Err(Miss::Other);
        }
        let has_the_result = self.winner.as_ref().is_none_or(has_won)
            && (self.verdicts.is_empty() || self.verdicts.contains(&report.verdict()))
            && (self.codes.is_empty() || findings.any(|it| self.wants_finding(it, &seated)))
            && (!self.asks_for_items() || has_item());
        match period {
            _ if !has_the_result => Err(Miss::Result),
            Answer::Yes => Ok(()),
            _ => Err(Miss::Undated),
        }
    }

    fn is_by(&self, seat: Option<Seat>, seated: &Seated) -> bool {
        self.by.is_none() || self.by.as_ref() == seat.and_then(|seat| seated.get(seat))
    }

    pub(super) fn wants_finding(&self, finding: &Finding, seated: &Seated) -> bool {
        self.codes.contains(&finding.code())
            && (self.asks_for_items() || self.is_by(finding.seat, seated))
    }

    pub(super) fn wants_item(&self, item: &Item, round: &Round, seated: &Seated) -> bool {
        (self.reasons.is_empty() || self.reasons.contains(&item.reason))
            && self.is_by(Some(item.seat), seated)
            && self.card.is_none_or(|face| has_card(item, face, round))
    }
}

/// A card whose suit the record leaves out is found by its rank alone.
fn has_card(item: &Item, wanted: Face, round: &Round) -> bool {
    let has_rank = |rank| item.cards.meets(CardSet::of_rank(rank));
    match wanted {
        Face::Card(card) => (item.cards - item.unsuited).contains(card),
        Face::Rank(rank) => has_rank(rank),
        // A showdown says that a joker was thrown, and not which.
        Face::Joker if item.reason == Reason::JokerDiscard => true,
        Face::Joker => round.joker().and_then(Face::rank).is_some_and(has_rank),
        Face::Hidden | Face::Pile(_) | Face::Unreadable => false,
    }
}
