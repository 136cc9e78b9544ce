//! The presets and settings that a record asks for.

use std::fmt;

use super::Game;
use crate::rules::{Kind, Rulebook, Value};
use crate::{banting, casino};

const STANDARD: &str = "standard";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleItem {
    Preset(&'static str),
    Setting(&'static str, Value),
}

impl fmt::Display for RuleItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RuleItem::Preset(name) => f.write_str(name),
            RuleItem::Setting(name, value) => write!(f, "{name}={value}"),
        }
    }
}

/// A setting of either game, apart from the rules that hold it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SettingInfo {
    pub name: &'static str,
    pub clause: &'static str,
    pub kind: Kind,
    pub default: Value,
}

impl PartialEq for SettingInfo {
    fn eq(&self, other: &SettingInfo) -> bool {
        self.clause == other.clause && self.name == other.name
    }
}

fn settings_of<R: Rulebook>() -> Vec<SettingInfo> {
    let defaults = R::default();
    let info = |it: &crate::rules::Setting<R>| SettingInfo {
        name: it.name,
        clause: it.clause,
        kind: it.kind,
        default: (it.get)(&defaults),
    };
    R::SETTINGS.iter().map(info).collect()
}

impl Game {
    pub fn settings(self) -> Vec<SettingInfo> {
        match self {
            Game::Casino => settings_of::<casino::Rules>(),
            Game::Banting => settings_of::<banting::Rules>(),
        }
    }

    pub fn setting(self, name: &str) -> Option<SettingInfo> {
        self.settings().into_iter().find(|setting| setting.name.eq_ignore_ascii_case(name))
    }

    fn preset_table(self) -> &'static [(&'static str, &'static [(&'static str, &'static str)])] {
        match self {
            Game::Casino => casino::Rules::PRESETS,
            Game::Banting => banting::Rules::PRESETS,
        }
    }

    pub fn presets(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(STANDARD).chain(self.preset_table().iter().map(|preset| preset.0))
    }

    /// The settings that an item changes. `standard` changes them all, to their defaults.
    pub fn expand(self, item: RuleItem) -> Vec<(&'static str, Value)> {
        match item {
            RuleItem::Setting(name, value) => vec![(name, value)],
            RuleItem::Preset(STANDARD) => {
                self.settings().iter().map(|setting| (setting.name, setting.default)).collect()
            }
            RuleItem::Preset(name) => {
                let changes = self.preset_table().iter().filter(|preset| preset.0 == name).flat_map(|preset| preset.1);
                changes.filter_map(|&(name, value)| Some((name, self.setting(name)?.kind.parse(value)?))).collect()
            }
        }
    }
}

/// The defaults, with each item laid over them in turn.
pub(crate) fn apply_rules<R: Rulebook>(game: Game, items: impl Iterator<Item = RuleItem>) -> R {
    let mut rules = R::default();
    for (name, value) in items.flat_map(|item| game.expand(item)) {
        rules.set(name, value);
    }
    rules
}
