//! The player names seen during a search, kept to suggest a spelling when nothing matches.

use std::collections::BTreeSet;

use super::filter::Filter;
use super::names::Name;
use super::similar_names::are_near;
use crate::record::Language;
use crate::report::text::alternatives;
use crate::report::{Report, say};

#[derive(Default)]
pub(crate) struct SeenNames(BTreeSet<String>);

impl SeenNames {
    /// No more similar names are collected once this many names are kept.
    const MOST: usize = 64;

    pub fn see(&mut self, report: &Report, filter: &Filter) {
        if filter.named().next().is_none() {
            return;
        }
        for name in report.players() {
            if !self.0.contains(name) {
                self.0.insert(name.clone());
            }
        }
    }

    /// Merges in `more`, keeping only the names that are in the filter or similar to one that is.
    pub fn add(&mut self, more: SeenNames, filter: &Filter) {
        for name in more.0 {
            let player = filter.names.player(&name);
            let has_room = self.0.len() < SeenNames::MOST;
            let is_of_use =
                |wanted: &Name| player == *wanted || (has_room && are_near(&player, wanted));
            if !self.0.contains(&name) && filter.named().any(is_of_use) {
                self.0.insert(name);
            }
        }
    }

    /// A line for each name of the filter that no record has.
    pub fn remarks(&self, filter: &Filter, l: Language) -> Vec<String> {
        let player = |name: &String| filter.names.player(name);
        let remark = |wanted: &Name| {
            let near = self.0.iter().filter(|it| are_near(&player(it), wanted));
            let wanted = wanted.as_str();
            match alternatives(l, near.take(3)) {
                near if near.is_empty() => {
                    say!(
                        l,
                        "no player is called {wanted}",
                        "tidak ada pemain bernama {wanted}"
                    )
                }
                near => say!(
                    l,
                    "no player is called {wanted}; did you mean {near}?",
                    "tidak ada pemain bernama {wanted}; maksudnya {near}?"
                ),
            }
        };
        let unseen = filter
            .named()
            .filter(|&it| self.0.iter().all(|name| player(name) != *it));
        unseen
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(remark)
            .collect()
    }
}
