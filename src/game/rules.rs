//! The presets and settings that a record asks for, and the rules that they come to.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::{GameKind, Player, Seating};
use crate::rules::{About, Preset, Rulebook, Seat, Setting, Value};
use crate::{banting, casino};

/// The preset of all the defaults.
pub(crate) const STANDARD: &str = "standard";

/// A row of either game's table of settings.
#[derive(Clone, Copy)]
pub(crate) enum GameSetting {
    Casino(&'static Setting<casino::Rules>),
    Banting(&'static Setting<banting::Rules>),
}

impl GameSetting {
    pub fn about(self) -> &'static About {
        match self {
            GameSetting::Casino(setting) => &setting.about,
            GameSetting::Banting(setting) => &setting.about,
        }
    }

    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub fn default(self) -> Value {
        match self {
            GameSetting::Casino(setting) => (setting.get)(&Default::default()),
            GameSetting::Banting(setting) => (setting.get)(&Default::default()),
        }
    }
}

impl PartialEq for GameSetting {
    fn eq(&self, other: &GameSetting) -> bool {
        self.about().clause == other.about().clause && self.name() == other.name()
    }
}

impl fmt::Debug for GameSetting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// One word of a `rules` line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RuleItem {
    Preset(&'static str),
    Setting(GameSetting, Value),
}

impl RuleItem {
    pub fn name(self) -> &'static str {
        match self {
            RuleItem::Preset(name) => name,
            RuleItem::Setting(setting, _) => setting.name(),
        }
    }
}

impl fmt::Display for RuleItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RuleItem::Preset(name) => f.write_str(name),
            RuleItem::Setting(setting, value) => write!(f, "{}={value}", setting.name()),
        }
    }
}

type Changes = Vec<(GameSetting, Value)>;

impl GameKind {
    pub(crate) fn settings(self) -> Vec<GameSetting> {
        match self {
            GameKind::Casino => casino::Rules::SETTINGS
                .iter()
                .copied()
                .map(GameSetting::Casino)
                .collect(),
            GameKind::Banting => banting::Rules::SETTINGS
                .iter()
                .copied()
                .map(GameSetting::Banting)
                .collect(),
        }
    }

    pub(crate) fn setting(self, name: &str) -> Option<GameSetting> {
        self.settings()
            .into_iter()
            .find(|setting| setting.name().eq_ignore_ascii_case(name))
    }

    /// Each preset with the settings that it changes. `standard` changes them all, to their
    /// defaults.
    fn preset_table(self) -> &'static [(&'static str, Changes)] {
        type Table = LazyLock<Vec<(&'static str, Changes)>>;
        static CASINO: Table =
            LazyLock::new(|| GameKind::Casino.read_presets(casino::Rules::PRESETS));
        static BANTING: Table =
            LazyLock::new(|| GameKind::Banting.read_presets(banting::Rules::PRESETS));
        match self {
            GameKind::Casino => &CASINO,
            GameKind::Banting => &BANTING,
        }
    }

    fn read_presets(self, presets: &[Preset]) -> Vec<(&'static str, Changes)> {
        let change = |word: &str| {
            let (name, value) = word.split_once('=')?;
            let setting = self.setting(name)?;
            Some((setting, setting.about().kind.parse(value)?))
        };
        let read = |preset: &Preset| {
            let words = preset.lines.iter().flat_map(|line| line.split_whitespace());
            (preset.name, words.filter_map(change).collect())
        };
        let defaults = self.settings().into_iter().map(|it| (it, it.default()));
        std::iter::once((STANDARD, defaults.collect()))
            .chain(presets.iter().map(read))
            .collect()
    }

    pub(crate) fn presets(self) -> impl Iterator<Item = &'static str> {
        self.preset_table().iter().map(|&(name, _)| name)
    }

    /// The settings that an item changes.
    pub(crate) fn expand(self, item: RuleItem) -> Changes {
        match item {
            RuleItem::Setting(setting, value) => vec![(setting, value)],
            RuleItem::Preset(name) => {
                let preset = self.preset_table().iter().find(|it| it.0 == name);
                preset.map(|it| it.1.clone()).unwrap_or_default()
            }
        }
    }
}

/// The rules in force. Every state of the record's rounds shares them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameRules {
    Casino(Arc<casino::Rules>),
    Banting(Arc<banting::Rules>),
}

impl GameRules {
    pub fn has_jokers(&self) -> bool {
        matches!(self, GameRules::Banting(rules) if rules.jokers != banting::settings::Jokers::None)
    }

    /// The defaults, with each item laid over them in turn.
    pub fn new(game: GameKind, items: impl Iterator<Item = RuleItem>) -> GameRules {
        let defaults = match game {
            GameKind::Casino => GameRules::Casino(Arc::default()),
            GameKind::Banting => GameRules::Banting(Arc::default()),
        };
        items
            .flat_map(|item| game.expand(item))
            .fold(defaults, GameRules::with)
    }

    pub fn with(mut self, (setting, value): (GameSetting, Value)) -> GameRules {
        match (&mut self, setting) {
            (GameRules::Casino(rules), GameSetting::Casino(setting)) => {
                (setting.set)(Arc::make_mut(rules), value)
            }
            (GameRules::Banting(rules), GameSetting::Banting(setting)) => {
                (setting.set)(Arc::make_mut(rules), value)
            }
            // One `--rules` may serve a folder with both games.
            (GameRules::Casino(_), GameSetting::Banting(_))
            | (GameRules::Banting(_), GameSetting::Casino(_)) => {}
        }
        self
    }

    /// Every setting with its value.
    pub fn values(&self) -> Changes {
        fn of<R: Rulebook>(rules: &R, of_game: fn(&'static Setting<R>) -> GameSetting) -> Changes {
            R::SETTINGS
                .iter()
                .map(|&setting| (of_game(setting), (setting.get)(rules)))
                .collect()
        }
        match self {
            GameRules::Casino(rules) => of(&**rules, GameSetting::Casino),
            GameRules::Banting(rules) => of(&**rules, GameSetting::Banting),
        }
    }

    pub fn seats(&self) -> RangeInclusive<usize> {
        match self {
            GameRules::Casino(rules) => rules.seat_range(),
            GameRules::Banting(rules) => rules.seat_range(),
        }
    }

    /// Whether rounds can be replayed with so many players, even if the rules ask for others.
    pub fn can_replay(&self, players: usize) -> bool {
        match self {
            GameRules::Casino(_) => self.seats().contains(&players),
            GameRules::Banting(_) => banting::SEATS.contains(&players),
        }
    }

    /// Whether two seats score as one side. This is also true if they are the same seat. Someone who
    /// is away, and so has a number past the last seat, has no partner.
    pub fn are_one_side(&self, one: Seat, other: Seat) -> bool {
        match self {
            GameRules::Casino(rules) if one.max(other) < *rules.seat_range().end() => {
                rules.side_of(one) == rules.side_of(other)
            }
            _ => one == other,
        }
    }

    pub fn partner_of(&self, seat: Seat) -> Option<Seat> {
        (0..*self.seats().end()).find(|&other| other != seat && self.are_one_side(seat, other))
    }

    /// The player who sits opposite this one, in a game of pairs.
    pub fn partner_in(&self, seating: &Seating, player: Player) -> Option<Player> {
        let seat = self.partner_of(seating.seat_of(player)?)?;
        seating.seated().get(seat).copied()
    }

    pub fn target(&self) -> Option<i64> {
        match self {
            GameRules::Casino(rules) => Some(rules.target),
            GameRules::Banting(rules) => rules.target,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_in_the_tables_is_one_that_its_setting_takes() {
        let presets = [casino::Rules::PRESETS, banting::Rules::PRESETS];
        for (game, presets) in GameKind::ALL.into_iter().zip(presets) {
            for preset in presets {
                assert_eq!(
                    game.expand(RuleItem::Preset(preset.name)).len(),
                    preset.lines.join(" ").split_whitespace().count(),
                    "{}",
                    preset.name
                );
            }
            for setting in game.settings() {
                let about = setting.about();
                let default = setting.default();
                assert_eq!(about.kind.parse(&default.to_string()), Some(default));
                let is_read = |word: &&str| about.kind.parse(word).is_some();
                assert!(about.usual.iter().all(is_read), "{setting:?}");
            }
        }
    }
}
