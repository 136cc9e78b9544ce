//! Cards, games and languages as the script names them.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet};
use crate::game::GameKind;
use crate::notation::game_named;
use crate::record::Language;
use crate::report::text::parted;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct CardName(pub Card);

impl TryFrom<String> for CardName {
    type Error = crate::ParseCardError;

    fn try_from(name: String) -> Result<CardName, Self::Error> {
        name.parse().map(CardName)
    }
}

impl From<CardName> for String {
    fn from(card: CardName) -> String {
        card.0.to_string()
    }
}

pub(super) fn named(cards: impl IntoIterator<Item = Card>) -> Vec<CardName> {
    cards.into_iter().map(CardName).collect()
}

pub(super) fn as_set(cards: &[CardName]) -> CardSet {
    cards.iter().map(|card| card.0).collect()
}

/// The cards separated by spaces, as Kartu lists them.
pub(super) fn spaced(cards: &[CardName]) -> String {
    parted(cards.iter().map(|card| card.0), " ")
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "String", into = "&str")]
pub(super) struct GameName(pub GameKind);

impl TryFrom<String> for GameName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<GameName, Self::Error> {
        game_named(&name).map(GameName).ok_or("no such game")
    }
}

impl From<GameName> for &str {
    fn from(game: GameName) -> &'static str {
        game.0.name()
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LanguageName {
    En,
    Id,
}

impl From<LanguageName> for Language {
    fn from(name: LanguageName) -> Language {
        match name {
            LanguageName::En => Language::English,
            LanguageName::Id => Language::Indonesian,
        }
    }
}
