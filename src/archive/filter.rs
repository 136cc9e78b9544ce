//! The filters of a search: which records pass, and which of their findings and points match.

use super::names::{Name, Names};
use super::period::Period;
use crate::cards::CardSet;
use crate::game::{ForEach, GameKind, Player};
use crate::notation::name_key;
use crate::record::{Face, Record, Round};
use crate::referee::{Code, Finding, Steps, Verdict};
use crate::report::Report;
use crate::rules::{Answer, Item, Reason};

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

    /// Whether a record's `tag` line matches, ignoring letter case. `tag season: 1` and
    /// `tag season=1` both count as `tag season 1`.
    pub(super) fn fits(&self, (key, value): (&str, &str)) -> bool {
        let own = Tag::read(&format!("{} {value}", key.trim_end_matches(':')));
        let has_the_value = |wanted| own.value.as_ref().unwrap_or(&String::new()) == wanted;
        own.key == self.key && self.value.as_ref().is_none_or(has_the_value)
    }
}

/// The conditions of a search. A record must meet all of them; an empty list sets no condition.
#[derive(Clone, Default)]
pub(crate) struct Filter {
    pub names: Names,
    pub game: Option<GameKind>,
    /// Every one of these must play in the game.
    pub players: Vec<Name>,
    pub winner: Option<Name>,
    pub period: Period,
    /// The record must have every one of these tags.
    pub tags: Vec<Tag>,
    /// The record must have one of these verdicts. `codes` and `reasons` also need only one match.
    pub verdicts: Vec<Verdict>,
    pub codes: Vec<Code>,
    pub reasons: Vec<Reason>,
    /// The player who earned the points. If only `codes` are asked for, the one who made the
    /// mistake.
    pub by: Option<Name>,
    pub card: Option<Face>,
}

/// Why a record does not pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Miss {
    /// Its game, players, tags or date are not those that are asked for.
    Other,
    /// Its winner, verdict, mistakes or points are not those that are asked for.
    Result,
    /// It passes every other filter, but has no clear date to compare with the period.
    Undated,
}

/// The players of one record.
type Players = ForEach<Name>;

impl Filter {
    /// Which steps the replay must keep, so that each matching score item can be given its line.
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

    /// Every player whom the filter names.
    pub fn named(&self) -> impl Iterator<Item = &Name> {
        self.players.iter().chain(&self.winner).chain(&self.by)
    }

    pub(super) fn players_of(&self, report: &Report) -> Players {
        let players = report.players().iter();
        players.map(|name| self.names.player(name)).collect()
    }

    pub fn check(&self, report: &Report) -> Result<(), Miss> {
        let record = &report.record;
        let everyone = self.players_of(report);
        let has_won = |name: &Name| report.winners().any(|it| everyone[it] == *name);
        let has_item = || {
            let mut rounds = report.judgement.rounds.iter().zip(&record.rounds);
            rounds.any(|(result, round)| {
                let mut items = result.items.iter();
                items.any(|item| self.wants_item(item, round, &everyone))
            })
        };
        let mut findings = report.judgement.findings.iter();
        let is_of_the_kind = self.game.is_none_or(|game| record.game == Some(game))
            && self.players.iter().all(|name| everyone.contains(name))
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
            && (self.codes.is_empty()
                || findings.any(|it| self.wants_finding(it, record, &everyone)))
            && (!self.asks_for_items() || has_item());
        match period {
            _ if !has_the_result => Err(Miss::Result),
            Answer::Yes => Ok(()),
            _ => Err(Miss::Undated),
        }
    }

    fn is_by(&self, player: Option<Player>, everyone: &Players) -> bool {
        self.by.is_none() || self.by.as_ref() == player.and_then(|it| everyone.get(it))
    }

    pub(super) fn wants_finding(
        &self,
        finding: &Finding,
        record: &Record,
        everyone: &Players,
    ) -> bool {
        let player = |seat| {
            finding
                .round
                .map_or(seat, |it| record.lineup(it).seating.player_at(seat))
        };
        self.codes.contains(&finding.code())
            && (self.asks_for_items() || self.is_by(finding.seat.map(player), everyone))
    }

    pub(super) fn wants_item(&self, item: &Item, round: &Round, everyone: &Players) -> bool {
        (self.reasons.is_empty() || self.reasons.contains(&item.reason))
            && self.is_by(Some(round.seating().player_at(item.seat)), everyone)
            && self.card.is_none_or(|face| has_card(item, face, round))
    }
}

/// Whether a score item includes the wanted card. A card that the record gives without a suit
/// matches a search for `7`, but not one for `7H`.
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
