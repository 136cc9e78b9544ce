//! The changes of settings that a search tries.

use crate::game::{GameRules, GameSetting};
use crate::record::{Claim, Record, Statement};
use crate::rules::Value;

pub(crate) type Change = (GameSetting, Value);

/// Every change of one setting to another known value. For `target`, `own_target` is tried too.
pub(super) fn single_changes(rules: &GameRules, own_target: Option<i64>) -> Vec<Change> {
    let mut changes = Vec::new();
    for (setting, current) in rules.values() {
        let own = if setting.name() == "target" {
            own_target
        } else {
            None
        };
        let values = setting
            .about()
            .values_to_try()
            .chain(own.map(Value::Number));
        changes.extend(values.filter(|&it| it != current).map(|it| (setting, it)));
    }
    changes
}

/// The highest number on the last `total` line, if positive. It is a candidate for `target`.
pub(super) fn highest_total(record: &Record) -> Option<i64> {
    let events = record.rounds.iter().flat_map(|round| &round.events);
    let last = events.rev().find_map(|event| match &event.says {
        Statement::Claim(Claim::Total(amounts)) => Some(amounts),
        _ => None,
    });
    let highest = last?.iter().map(|amount| amount.points).max();
    highest.filter(|&highest| highest > 0)
}
