//! Decides which settings a diagnostic may suggest. A setting that allows one line but breaks
//! another round cannot be the players' house rule, so it is withheld.

use std::sync::OnceLock;

use super::allowing_setting::allowing_setting;
use super::changes::Change;
use crate::banting::settings::JOKERS;
use crate::game::GameSetting;
use crate::record::Record;
use crate::referee::judge::survey;
use crate::referee::{Finding, Judgement, Verdict};
use crate::rules::{Bearing, Budget};

/// A cache of the settings to withhold for one judgement, computed when a report first asks for a
/// hint.
#[derive(Clone, Debug, Default)]
pub(crate) struct SettingHints {
    withheld: OnceLock<Vec<Change>>,
}

impl SettingHints {
    pub fn of(&self, finding: &Finding, record: &Record, judgement: &Judgement) -> Option<Change> {
        let change = candidate(finding, record, judgement)?;
        let withheld = self.withheld.get_or_init(|| {
            let mut changes: Vec<Change> = Vec::new();
            for finding in &judgement.findings {
                let change = candidate(finding, record, judgement);
                changes.extend(change.filter(|it| !changes.contains(it)));
            }
            changes.retain(|&change| does_harm(change, record, judgement));
            changes
        });
        (!withheld.contains(&change)).then_some(change)
    }
}

fn candidate(finding: &Finding, record: &Record, judgement: &Judgement) -> Option<Change> {
    let change = allowing_setting(finding, record, judgement.rules.as_ref()?)?;
    let has_duplicate = finding
        .round
        .is_some_and(|it| judgement.rounds[it].has_duplicate);
    // A duplicate card is a mistake under any setting but `jokers`, so suggest no other in its
    // round.
    (!has_duplicate || change.0 == GameSetting::Banting(JOKERS)).then_some(change)
}

fn does_harm(change: Change, record: &Record, judgement: &Judgement) -> bool {
    let is_of_the_deal = change.0.about().bearing == Bearing::Deal;
    let Some(rules) = &judgement.rules else {
        return false;
    };
    if judgement.rounds.len() <= 1 && !is_of_the_deal {
        return false;
    }
    // For each round, the kinds of error that it has already.
    let mut codes = vec![Vec::new(); record.rounds.len()];
    for finding in judgement
        .findings
        .iter()
        .filter(|it| it.is_error() || it.rests_on.is_some())
    {
        if let Some(round) = finding.round {
            codes[round].push(finding.code());
        }
    }
    let changed = survey(
        record,
        &rules.clone().with(change),
        &mut Budget::unlimited(),
    );
    let mut errors = changed.findings.iter().filter(|it| it.is_error());
    errors.any(|error| {
        let Some(round) = error.round else {
            return false;
        };
        // A total that could not be checked before is no new mistake.
        let was_checked = judgement.rounds[round].totals.iter().all(Option::is_some)
            || error.code().verdict() != Verdict::Misscored;
        // A setting of the deal must also clear its kind of error everywhere. If hands of both
        // seven and eight cards are dealt, neither size is the house rule.
        (codes[round].is_empty() && was_checked)
            || (is_of_the_deal && codes[round].contains(&error.code()))
    })
}
