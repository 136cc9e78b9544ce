//! Setting up a new game: the rules to choose from, and the record's header.

use super::players::{are_good_names, bad_names};
use serde::{Deserialize, Serialize};

use super::table::open;
use super::wire::{GameName, LanguageName};
use crate::SetupError;
use crate::game::{GameKind, GameRules, GameSetting, RuleItem, STANDARD};
use crate::notation::tidy;
use crate::page::words::Worded;
use crate::record::{Keyword, Language};
use crate::report::explain::text_of;
use crate::report::text::parted;
use crate::report::{Report, say};
use crate::rules::{Kind, Value};

/// Lines of the form `KEY | English | Indonesian`.
const PLAIN_WORDS: &str = include_str!("plain_words.txt");

fn plain_words(key: &str) -> Option<Worded> {
    let words = PLAIN_WORDS
        .lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(" | "))?;
    words.split_once(" | ").map(|(en, id)| Worded::new(en, id))
}

#[derive(Serialize)]
pub(super) struct Rulebook {
    presets: Vec<Choice>,
    settings: Vec<Setting>,
    /// The fewest players and the most, under the rules that were given.
    seats: [usize; 2],
    has_jokers: bool,
}

#[derive(Serialize)]
struct Choice {
    name: String,
    label: Worded,
}

#[derive(Serialize)]
struct Setting {
    name: &'static str,
    label: Worded,
    explanation: Worded,
    /// The setting's current value under the given rules.
    value: String,
    /// The values that are words.
    choices: Vec<Choice>,
    takes_numbers: bool,
}

pub(super) fn read_rules(
    game: GameKind,
    text: &str,
    l: Language,
) -> Result<Vec<(GameKind, RuleItem)>, String> {
    SetupError::read_rules(text, &[game], l).map_err(|error| error.to_string())
}

pub(super) fn rulebook(game: GameKind, rules: &str) -> Result<Rulebook, String> {
    let items = read_rules(game, rules, Language::English)?;
    let rules = GameRules::new(game, items.iter().map(|item| item.1));
    let choice = |key: String, name: String| Choice {
        label: plain_words(&key).unwrap_or_else(|| Worded::new(&name, &name)),
        name,
    };
    let setting = |(setting, value): (GameSetting, Value)| {
        let about = setting.about();
        let key = format!("{}-{}", game.name(), setting.name());
        let values = about.kind.words().iter().map(|it| it.to_string());
        Setting {
            name: about.name,
            label: choice(key.clone(), about.name.to_owned()).label,
            explanation: Worded::by(|l| text_of(&key, l).unwrap_or_default().to_owned()),
            value: value.to_string(),
            choices: values
                .map(|value| choice(format!("{key}={value}"), value))
                .collect(),
            takes_numbers: !matches!(about.kind, Kind::Words(_)),
        }
    };
    let preset = |name: &str| choice(format!("{}-{name}", game.name()), name.to_owned());
    Ok(Rulebook {
        presets: game.presets().map(preset).collect(),
        settings: rules.values().into_iter().map(setting).collect(),
        seats: [*rules.seats().start(), *rules.seats().end()],
        has_jokers: rules.has_jokers(),
    })
}

/// A game's preset, and then each setting that differs from it, in plain words.
pub(super) fn rules_in_words(report: &Report) -> Vec<Worded> {
    let Some(game) = report.record.game else {
        return Vec::new();
    };
    let mut items = report.rule_items_by_preset();
    if !matches!(items.first(), Some(RuleItem::Preset(_))) {
        items.insert(0, RuleItem::Preset(STANDARD));
    }
    let in_words = |item: RuleItem| {
        let key = format!("{}-{}", game.name(), item.name());
        let label = plain_words(&key)?;
        let RuleItem::Setting(_, value) = item else {
            return Some(label);
        };
        let value =
            plain_words(&format!("{key}={value}")).unwrap_or(Worded::Same(value.to_string()));
        Some(Worded::by(|l| {
            format!("{}: {}", label.get(l), value.get(l))
        }))
    };
    items.into_iter().filter_map(in_words).collect()
}

#[derive(Deserialize)]
pub(super) struct NewGame {
    game: GameName,
    players: Vec<String>,
    rules: String,
    date: String,
    language: LanguageName,
}

impl NewGame {
    /// The record before its first round.
    pub fn header(&self) -> Result<String, String> {
        let game = self.game.0;
        let l = self.language.into();
        let names: Vec<String> = self.players.iter().map(|name| tidy(name)).collect();
        let items = read_rules(game, &self.rules, l)?;
        let seats = GameRules::new(game, items.iter().map(|item| item.1)).seats();
        if !seats.contains(&names.len()) {
            let fewest = seats.start();
            let most = seats.end();
            return Err(match fewest == most {
                true => say!(
                    l,
                    "These rules need {most} players.",
                    "Aturan ini perlu {most} pemain."
                ),
                false => say!(
                    l,
                    "These rules need {fewest} to {most} players.",
                    "Aturan ini perlu {fewest} sampai {most} pemain."
                ),
            });
        }
        if !are_good_names(&names) {
            return Err(bad_names(l));
        }
        let line = |keyword: Keyword, rest: String| format!("{} {rest}\n", keyword.spelling(l));
        // A trailing comma keeps a full stop in the last name from being read as ending the line.
        let mut header = line(Keyword::Game, game.name().to_owned())
            + &line(Keyword::Players, names.join(", ") + ",")
            + &line(Keyword::Date, tidy(&self.date));
        if !items.is_empty() {
            header += &line(Keyword::Rules, parted(items.iter().map(|item| item.1), " "));
        }
        let game = open(&header)
            .ok()
            .filter(|game| game.report().players() == names);
        game.map(|game| game.record().to_owned())
            .ok_or_else(|| bad_names(l))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_setting_and_word_has_plain_words_and_nothing_else_does() {
        let mut keys = Vec::new();
        for game in GameKind::ALL {
            keys.extend(game.presets().map(|it| format!("{}-{it}", game.name())));
            for setting in game.settings() {
                let key = format!("{}-{}", game.name(), setting.name());
                keys.extend(
                    setting
                        .about()
                        .kind
                        .words()
                        .iter()
                        .map(|it| format!("{key}={it}")),
                );
                keys.push(key);
            }
        }
        for key in &keys {
            assert!(plain_words(key).is_some(), "{key}");
        }
        assert_eq!(
            PLAIN_WORDS.lines().filter(|it| !it.is_empty()).count(),
            keys.len()
        );
    }
}
