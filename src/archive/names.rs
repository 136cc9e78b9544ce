//! Identifies players across records. Names match in any letter case, and aliases join different
//! ones.

use std::collections::BTreeMap;

use crate::notation::{name_key, tidy};

/// A player, in the form in which names are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(String);

impl Name {
    /// Normalises a name, without applying aliases.
    pub fn new(typed: &str) -> Name {
        Name(name_key(typed))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The aliases. Maps each name in an alias to the spelling of the player whom it means.
#[derive(Clone, Default)]
pub(crate) struct Names(BTreeMap<Name, String>);

impl Names {
    /// Makes `other` an alias of `name`. Any names already joined to either become that player too.
    pub fn join(&mut self, other: &str, name: &str) {
        let kept = self
            .spelling(&Name::new(name))
            .map_or(tidy(name), str::to_owned);
        let joined = self.player(other);
        for meant in self.0.values_mut() {
            if Name::new(meant) == joined {
                meant.clone_from(&kept);
            }
        }
        for typed in [other, name] {
            self.0.insert(Name::new(typed), kept.clone());
        }
    }

    pub fn player(&self, typed: &str) -> Name {
        let name = Name::new(typed);
        self.spelling(&name).map_or(name, Name::new)
    }

    /// How an alias has spelt this player, if one has.
    pub fn spelling(&self, name: &Name) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The names that stand for another.
    pub fn aliases(&self) -> impl Iterator<Item = &Name> {
        let others = self
            .0
            .iter()
            .filter(|(name, meant)| **name != Name::new(meant));
        others.map(|(name, _)| name)
    }
}
