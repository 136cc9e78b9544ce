//! One `rules` line: a preset, and the settings that differ from it.

use super::changes::Change;
use crate::game::{GameKind, GameRules, GameSetting, RuleItem, STANDARD};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableRules {
    pub game: GameKind,
    pub preset: &'static str,
    /// In the order of the game's table of settings.
    pub settings: Vec<Change>,
}

impl TableRules {
    pub(super) fn of_preset(game: GameKind, preset: &'static str) -> TableRules {
        TableRules {
            game,
            preset,
            settings: Vec::new(),
        }
    }

    /// The items of the `rules` line. `standard` is left out if there are settings to list.
    pub fn items(&self) -> impl Iterator<Item = RuleItem> {
        let is_named = self.preset != STANDARD || self.settings.is_empty();
        let settings = self
            .settings
            .iter()
            .map(|&(setting, value)| RuleItem::Setting(setting, value));
        is_named
            .then_some(RuleItem::Preset(self.preset))
            .into_iter()
            .chain(settings)
    }

    pub fn rules(&self) -> GameRules {
        GameRules::new(self.game, self.items())
    }

    pub(super) fn with(&self, changes: &[Change]) -> TableRules {
        let of_preset = TableRules::of_preset(self.game, self.preset)
            .rules()
            .values();
        let mut settings = changes
            .iter()
            .copied()
            .fold(self.rules(), GameRules::with)
            .values();
        settings.retain(|change| !of_preset.contains(change));
        TableRules { settings, ..*self }
    }

    /// With one setting back at the preset's value.
    pub fn without(&self, setting: GameSetting) -> TableRules {
        let mut rest = self.clone();
        rest.settings.retain(|change| change.0 != setting);
        rest
    }
}
