//! The changes of settings that a search tries.

use crate::game::{GameRules, GameSetting};
use crate::record::{Claim, Record, Statement};
use crate::rules::Value;

pub(crate) type Change = (GameSetting, Value);

/// Every other value that tables are known to give each setting. `target` also gets `own_target`.
pub(super) fn single_changes(rules: &GameRules, own_target: Option<i64>) -> Vec<Change> {
    let mut changes = Vec::new();
    for (setting, current) in rules.values() {
        let own = own_target.filter(|_| setting.name() == "target");
        let values = setting
            .about()
            .values_to_try()
            .chain(own.map(Value::Number));
        changes.extend(values.filter(|&it| it != current).map(|it| (setting, it)));
    }
    changes
}

/// Of the last `total` line: the table may have played to just that.
pub(super) fn highest_total(record: &Record) -> Option<i64> {
    let events = record.rounds.iter().flat_map(|round| &round.events);
    let last = events.rev().find_map(|event| match &event.says {
        Statement::Claim(Claim::Total(amounts)) => Some(amounts),
        _ => None,
    });
    let highest = last?.iter().map(|amount| amount.points).max();
    highest.filter(|&highest| highest > 0)
}
