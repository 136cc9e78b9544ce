//! Serialises a record as JSON.

use std::collections::HashMap;
use std::ops::Range;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::VERSION;
use super::wire::{Whole, WireGroup};
use crate::banting::Side;
use crate::casino::Count;
use crate::game::{GameKind, RuleItem};
use crate::record::{
    Amount, EntryRef, Expectation, Face, Header, Keyword, Mention, Parts, Record, Remark, Round,
    Statement, Written, labelled_groups,
};
use crate::rules::{Kind, Value};
use crate::sorting::OrderBy;

/// What `convert --annotate` adds, as JSON that is ready to write.
#[derive(Default)]
pub(crate) struct Annotations {
    /// The state after each event, keyed by the indexes of the round and the event.
    pub states: HashMap<(usize, usize), Box<RawValue>>,
    pub scores: HashMap<usize, Box<RawValue>>,
    pub result: Option<Box<RawValue>>,
}

/// An object keyed by player, in seat order.
pub(crate) struct BySeat<'a, T>(pub &'a [String], pub &'a [T]);

impl<T: Serialize> Serialize for BySeat<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(self.1))
    }
}

/// Settings by name, in the order given.
pub(crate) struct RulesJson(pub Vec<RuleItem>);

impl Serialize for RulesJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |&item: &RuleItem| match item {
            RuleItem::Preset(name) => ("preset", serde_json::Value::from(name)),
            RuleItem::Setting(setting, value) => {
                let json = match (value, setting.about().kind) {
                    (Value::Number(number), _) => number.into(),
                    (Value::Word("none"), Kind::Number { .. }) => serde_json::Value::Null,
                    _ => value.to_string().into(),
                };
                (setting.name(), json)
            }
        };
        serializer.collect_map(self.0.iter().map(entry))
    }
}

impl RulesJson {
    /// The record's rules. A preset is kept by name only if it comes first. A later one is expanded
    /// into its settings, since it overrides what came before.
    fn of(record: &Record, game: GameKind) -> RulesJson {
        let mut items: Vec<RuleItem> = Vec::new();
        for item in record.rule_items() {
            match item {
                RuleItem::Preset(_) if items.is_empty() => items.push(item),
                _ => {
                    for (setting, value) in game.expand(item) {
                        items.retain(|it| it.name() != setting.name());
                        items.push(RuleItem::Setting(setting, value));
                    }
                }
            }
        }
        RulesJson(items)
    }
}

/// Serialises whatever an iterator gives, without collecting it.
struct Seq<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Seq<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

struct FaceJson(Face);

impl Serialize for FaceJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Face::Card(card) => serializer.serialize_str(card.name()),
            Face::Rank(rank) => serializer.collect_str(&format_args!("{rank}?")),
            face => serializer.collect_str(&face),
        }
    }
}

struct AmountsJson<'a>(&'a [String], &'a [Amount]);

impl Serialize for AmountsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let of_seat = |(seat, name)| {
            Some((
                name,
                self.1.iter().find(|amount| amount.seat == seat)?.points,
            ))
        };
        serializer.collect_map(self.0.iter().enumerate().filter_map(of_seat))
    }
}

/// Writes a count's fields, omitting those that a `counts` line would omit.
fn count_fields<M: SerializeMap>(count: &Count, map: &mut M) -> Result<(), M::Error> {
    let some = |number: u8| (number > 0).then_some(number);
    for (field, number) in [
        ("card_count", count.cards),
        ("spade_count", count.spades),
        ("aces", some(count.aces)),
        ("sweeps", some(count.sweeps)),
    ] {
        if let Some(number) = number {
            map.serialize_entry(field, &number)?;
        }
    }
    for (field, is_said) in [
        ("most_cards", count.most_cards),
        ("most_spades", count.most_spades),
        ("last_take", count.last_take),
    ] {
        if is_said {
            map.serialize_entry(field, &true)?;
        }
    }
    Ok(())
}

#[derive(Clone)]
pub(crate) struct EventJson<'a> {
    players: &'a [String],
    entry: Written<EntryRef<'a>>,
    state: Option<&'a RawValue>,
    /// The header line that a note follows.
    after: Option<Keyword>,
}

impl<'a> EventJson<'a> {
    pub fn new(players: &'a [String], entry: Written<EntryRef<'a>>) -> EventJson<'a> {
        EventJson {
            players,
            entry,
            state: None,
            after: None,
        }
    }

    /// The event's type, and the people whom it names.
    fn people<M: SerializeMap>(&self, parts: Parts<'_>, map: &mut M) -> Result<(), M::Error> {
        map.serialize_entry("type", parts.keyword.english())?;
        if let Some(seat) = parts.player {
            map.serialize_entry("player", &self.players[seat])?;
        }
        let mut others = parts.others.iter().map(|&seat| &self.players[seat]);
        match parts.keyword {
            Keyword::Seated => map.serialize_entry("players", &Seq(others)),
            Keyword::Replaces => map.serialize_entry("replaced", &others.next()),
            _ => Ok(()),
        }
    }

    fn statement<M: SerializeMap>(
        &self,
        statement: &Statement,
        mentions: &[Mention],
        map: &mut M,
    ) -> Result<(), M::Error> {
        let parts = statement.parts();
        self.people(parts, map)?;
        if let Some(card) = parts.card {
            map.serialize_entry("card", &FaceJson(mentions[card.place()].face))?;
        }
        if let Some(cards) = parts.cards.map(|cards| &mentions[cards.places()]) {
            map.serialize_entry(
                "cards",
                &Seq(cards.iter().map(|card| FaceJson(card.as_typed()))),
            )?;
            if parts.keyword == Keyword::Shows
                && let groups = labelled_groups(cards)
                && !groups.is_empty()
            {
                let wire = |(label, places): &(_, Range<usize>)| WireGroup {
                    label: *label,
                    from: Whole(places.start as i64),
                    count: Whole(places.len() as i64),
                };
                map.serialize_entry("groups", &Seq(groups.iter().map(wire)))?;
            }
            if cards.iter().any(|card| card.borrows_suit) {
                map.serialize_entry(
                    "shared_suit",
                    &Seq((0..cards.len()).filter(|&at| cards[at].borrows_suit)),
                )?;
            }
        }
        if let Some(count) = statement.count() {
            count_fields(count, map)?;
        }
        if let Some(value) = parts.value {
            map.serialize_entry("value", &value)?;
        }
        if let Some(count) = parts.count {
            map.serialize_entry("count", &count)?;
        }
        if let Some(side) = parts.side {
            map.serialize_entry("from", if side == Side::Top { "top" } else { "bottom" })?;
        }
        parts.amounts.map_or(Ok(()), |amounts| {
            map.serialize_entry("points", &AmountsJson(self.players, amounts))
        })
    }

    fn comment<M: SerializeMap>(&self, text: &str, map: &mut M) -> Result<(), M::Error> {
        map.serialize_entry("type", Keyword::Comment.english())?;
        // Drop the space after `#`, unless the text starts with `#`: `# #x` must not become `##x`.
        map.serialize_entry(
            "text",
            text.strip_prefix(' ')
                .filter(|rest| !rest.starts_with('#'))
                .unwrap_or(text),
        )?;
        if self.entry.is_joined {
            map.serialize_entry("inline", &true)
        } else {
            Ok(())
        }
    }

    fn expectation<M: SerializeMap>(
        &self,
        expectation: &Expectation,
        map: &mut M,
    ) -> Result<(), M::Error> {
        map.serialize_entry("type", Keyword::Expect.english())?;
        match expectation {
            Expectation::Code(code) => map.serialize_entry("code", code),
            Expectation::Points {
                seat,
                reason,
                points,
            } => {
                map.serialize_entry("player", &self.players[*seat])?;
                map.serialize_entry("reason", reason)?;
                map.serialize_entry("value", points)
            }
        }
    }
}

impl Serialize for EventJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match (self.entry.says, self.entry.says.remark()) {
            (_, Some(Remark::Comment { text, .. }))
            | (EntryRef::Header(Header::Stray(text)), _) => self.comment(text, &mut map)?,
            (_, Some(Remark::Expect(expectation))) => self.expectation(expectation, &mut map)?,
            (EntryRef::Statement(statement, mentions), None) => {
                self.statement(statement, mentions, &mut map)?
            }
            (EntryRef::Header(Header::Seating(change)), None) => {
                self.people(change.parts(), &mut map)?
            }
            // Other header lines and openers are written as fields of the record or round, not as events.
            (EntryRef::Header(_) | EntryRef::Opener(_), None) => {}
        }
        if let Some(after) = self.after {
            map.serialize_entry("after", after.english())?;
        }
        if let Some(state) = self.state {
            map.serialize_entry("state", state)?;
        }
        map.end()
    }
}

#[derive(Serialize)]
struct RoundJson<'a, Events> {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<i32>,
    events: Events,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct TagJson<'a> {
    key: &'a str,
    value: &'a str,
}

/// Serialises a whole record, which must not be malformed.
pub(crate) struct RecordJson<'a> {
    pub record: &'a Record,
    pub annotations: Option<&'a Annotations>,
}

impl<'a> RecordJson<'a> {
    fn round(&self, index: usize, round: &'a Round) -> impl Serialize + use<'a> {
        let players = &round.lineup.names;
        let annotations = self.annotations;
        let events = round
            .events
            .iter()
            .enumerate()
            .map(move |(at, event)| EventJson {
                state: annotations
                    .and_then(|it| it.states.get(&(index, at)))
                    .map(Box::as_ref),
                ..EventJson::new(
                    players,
                    event.saying(EntryRef::Statement(&event.says, &round.mentions)),
                )
            });
        let score = annotations
            .and_then(|it| it.scores.get(&index))
            .map(Box::as_ref);
        RoundJson {
            kind: round.opener.says.keyword().english(),
            number: round.opener.says.number,
            events: Seq(events),
            score,
        }
    }
}

impl Serialize for RecordJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = self.record;
        let game = record.game.unwrap_or(GameKind::Casino);
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("version", &VERSION)?;
        map.serialize_entry("game", game.name())?;
        map.serialize_entry("players", &record.players)?;
        for keyword in [Keyword::Title, Keyword::Place, Keyword::Date] {
            record
                .text_of(keyword)
                .map_or(Ok(()), |text| map.serialize_entry(keyword.english(), text))?;
        }
        let mut notes = Vec::new();
        let mut after = None;
        for line in &record.header {
            match line.says {
                Header::Remark(_) | Header::Stray(_) | Header::Seating(_) => {
                    notes.push(EventJson {
                        after,
                        ..EventJson::new(&record.players, line.saying(EntryRef::Header(&line.says)))
                    })
                }
                _ => after = Some(line.says.keyword()),
            }
        }
        let tags: Vec<_> = record
            .tags()
            .map(|(key, value)| TagJson { key, value })
            .collect();
        if !tags.is_empty() {
            map.serialize_entry("tags", &tags)?;
        }
        map.serialize_entry("rules", &RulesJson::of(record, game))?;
        if let Some(Header::Start(start)) =
            record.header_line(Keyword::Start).map(|line| &line.says)
        {
            map.serialize_entry("start", &AmountsJson(&record.players, start))?;
        }
        if !notes.is_empty() {
            // Changes of seats keep their order, wherever they stand among the header's lines.
            let mut latest = None;
            for note in notes
                .iter_mut()
                .filter(|it| it.entry.says.parts().is_some())
            {
                note.after = note.after.max(latest);
                latest = note.after;
            }
            notes.order_by(|note| note.after);
            map.serialize_entry("notes", &notes)?;
        }
        map.serialize_entry(
            "rounds",
            &Seq(record
                .rounds
                .iter()
                .enumerate()
                .map(|(index, round)| self.round(index, round))),
        )?;
        if let Some(result) = self.annotations.and_then(|it| it.result.as_ref()) {
            map.serialize_entry("result", result)?;
        }
        map.end()
    }
}
