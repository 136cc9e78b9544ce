//! The serde types for reading a record's JSON. Strings borrow from the input, which gives their
//! spans.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::{Error, IgnoredAny, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::record::Label;

/// A string's decoded `value`, and its raw JSON. `written` is a slice of the input, so its address
/// gives the span.
pub(super) struct Text<'a> {
    pub value: Cow<'a, str>,
    pub written: &'a str,
}

impl<'de: 'a, 'a> Deserialize<'de> for Text<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = <&RawValue>::deserialize(deserializer)?.get();
        let value = match written
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
        {
            Some(plain) if !plain.contains('\\') => Cow::Borrowed(plain),
            _ => Cow::Owned(
                serde_json::from_str(written)
                    .map_err(|error| D::Error::custom(cause_of(&error)))?,
            ),
        };
        Ok(Text { value, written })
    }
}

/// serde's error message, without its line and column.
pub(super) fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message
        .rsplit_once(" at line ")
        .map_or(message.as_str(), |(cause, _)| cause)
        .to_owned()
}

/// A whole number. Programs that have only floats write `12.0`, which JSON Schema calls an integer
/// too.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Whole(pub i64);

impl Whole {
    /// The number as an index or a length. Returns `None` if it is negative or too large.
    pub fn index(self) -> Option<usize> {
        self.0.try_into().ok()
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct WholeVisitor;

        impl Visitor<'_> for WholeVisitor {
            type Value = Whole;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number")
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<Whole, E> {
                Ok(Whole(number))
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Whole, E> {
                Ok(Whole(number.try_into().unwrap_or(i64::MAX)))
            }

            fn visit_f64<E: Error>(self, number: f64) -> Result<Whole, E> {
                let whole = (number.fract() == 0.0).then_some(Whole(number as i64));
                whole.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
            }
        }

        deserializer.deserialize_i64(WholeVisitor)
    }
}

/// An object's entries in their order, repeated keys included.
pub(super) struct Entries<'a, T>(pub Vec<(Text<'a>, T)>);

impl<'de: 'a, 'a, T: Deserialize<'de>> Deserialize<'de> for Entries<'a, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct EntryVisitor<'a, T>(PhantomData<Entries<'a, T>>);

        impl<'de: 'a, 'a, T: Deserialize<'de>> Visitor<'de> for EntryVisitor<'a, T> {
            type Value = Entries<'a, T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose())
                    .collect::<Result<_, _>>()
                    .map(Entries)
            }
        }

        deserializer.deserialize_map(EntryVisitor(PhantomData))
    }
}

/// Whether any player has points. A `null` counts as absent.
pub(super) fn has_amounts(amounts: &Entries<'_, Option<Whole>>) -> bool {
    amounts.0.iter().any(|(_, points)| points.is_some())
}

#[derive(Deserialize)]
pub(super) struct Versioned<'a> {
    #[serde(borrow)]
    pub version: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a record",
    bound(deserialize = "'de: 'a")
)]
pub(super) struct WireRecord<'a> {
    pub version: Whole,
    pub game: Text<'a>,
    pub players: Vec<Text<'a>>,
    pub title: Option<Text<'a>>,
    pub place: Option<Text<'a>>,
    pub date: Option<Text<'a>>,
    pub tags: Option<Vec<WireTag<'a>>>,
    pub rules: Option<Entries<'a, &'a RawValue>>,
    pub start: Option<Entries<'a, Option<Whole>>>,
    pub notes: Option<Vec<WireEvent<'a>>>,
    pub rounds: Vec<WireRound<'a>>,
    #[serde(rename = "result")]
    _annotation: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a tag",
    bound(deserialize = "'de: 'a")
)]
pub(super) struct WireTag<'a> {
    pub key: Text<'a>,
    pub value: Text<'a>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a round",
    bound(deserialize = "'de: 'a")
)]
pub(super) struct WireRound<'a> {
    pub kind: Text<'a>,
    pub number: Option<Whole>,
    pub events: Vec<WireEvent<'a>>,
    #[serde(rename = "score")]
    _annotation: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an event",
    bound(deserialize = "'de: 'a")
)]
pub(super) struct WireEvent<'a> {
    #[serde(rename = "type")]
    pub keyword: Text<'a>,
    pub player: Option<Text<'a>>,
    pub players: Option<Vec<Text<'a>>>,
    pub replaced: Option<Box<Text<'a>>>,
    pub card: Option<Text<'a>>,
    pub cards: Option<Vec<Text<'a>>>,
    /// The ranks among `cards`, by index, that were typed with the suit of a later card.
    pub shared_suit: Option<Vec<Whole>>,
    pub groups: Option<Vec<WireGroup>>,
    pub value: Option<Whole>,
    pub count: Option<Whole>,
    pub card_count: Option<Whole>,
    pub spade_count: Option<Whole>,
    pub aces: Option<Whole>,
    pub sweeps: Option<Whole>,
    pub most_cards: Option<bool>,
    pub most_spades: Option<bool>,
    pub last_take: Option<bool>,
    pub from: Option<Box<Text<'a>>>,
    pub points: Option<Box<Entries<'a, Option<Whole>>>>,
    pub text: Option<Box<Text<'a>>>,
    pub inline: Option<bool>,
    pub code: Option<Box<Text<'a>>>,
    pub reason: Option<Box<Text<'a>>>,
    pub after: Option<Box<Text<'a>>>,
    #[serde(rename = "state")]
    _annotation: Option<IgnoredAny>,
}

/// A range of the cards in a `shows` event that the players labelled as a meld or as loose.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a group")]
pub(super) struct WireGroup {
    pub label: Label,
    pub from: Whole,
    pub count: Whole,
}

impl WireEvent<'_> {
    /// The name of a field that has not been taken, and so does not belong to this type of event.
    pub fn leftover(&self) -> Option<&'static str> {
        let fields = [
            ("player", self.player.is_some()),
            ("players", self.players.is_some()),
            ("replaced", self.replaced.is_some()),
            ("card", self.card.is_some()),
            ("cards", self.cards.is_some()),
            ("shared_suit", self.shared_suit.is_some()),
            ("groups", self.groups.is_some()),
            ("value", self.value.is_some()),
            ("count", self.count.is_some()),
            ("card_count", self.card_count.is_some()),
            ("spade_count", self.spade_count.is_some()),
            ("aces", self.aces.is_some()),
            ("sweeps", self.sweeps.is_some()),
            ("most_cards", self.most_cards.is_some()),
            ("most_spades", self.most_spades.is_some()),
            ("last_take", self.last_take.is_some()),
            ("from", self.from.is_some()),
            ("points", self.points.is_some()),
            ("text", self.text.is_some()),
            ("inline", self.inline.is_some()),
            ("code", self.code.is_some()),
            ("reason", self.reason.is_some()),
            ("after", self.after.is_some()),
        ];
        fields.iter().find(|field| field.1).map(|field| field.0)
    }
}
