//! The settings that would clear one record. Only a record with an error is ever searched.

use super::allowing_setting::allowing_setting;
use super::changes::{Change, highest_total, single_changes};
use crate::game::{GameRules, RuleItem};
use crate::record::{Keyword, Record};
use crate::referee::judge::{Trial, try_under};
use crate::referee::{BadPosition, Code, Finding, Judgement, Problem, Verdict};
use crate::rules::{Bearing, Budget};
use crate::sorting::OrderBy;

/// The `rules` line that would clear every error of a record.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HouseRule(pub Vec<RuleItem>);

/// Whether some setting could affect this kind of error.
fn may_be_house_rule(finding: &Finding) -> bool {
    match finding.problem {
        Problem::Casino(_) | Problem::Banting(_) | Problem::DeadEnd(_) => !matches!(
            finding.code(),
            Code::NotOnTable | Code::NotInRow | Code::MeldBroken
        ),
        Problem::BadPosition(fault) => !matches!(
            fault,
            BadPosition::StockNotDeals(_) | BadPosition::StockSize(_)
        ),
        Problem::PlayerCount(..)
        | Problem::GameOver(_)
        | Problem::PlayAfterWin(_)
        | Problem::CutShort
        | Problem::NoSuitsMeld
        | Problem::NoSuitsPatch
        | Problem::NoSuitsClose => true,
        _ => finding.code().verdict() == Verdict::Misscored,
    }
}

/// The single changes worth trying, likeliest first. Settings for the game's end are tried only if
/// the record has a `winner` line or an error about the end. A setting of the deal is tried only if
/// it is `lifts_first`, the change that allows the first error.
fn changes(
    record: &Record,
    judgement: &Judgement,
    rules: &GameRules,
    lifts_first: Option<Change>,
) -> Vec<Change> {
    let is_about_the_end = |finding: &Finding| {
        finding.is_error() && matches!(finding.code(), Code::GameOver | Code::WinnerMismatch)
    };
    let tells_its_end = judgement.findings.iter().any(is_about_the_end)
        || record.rounds.iter().any(|round| round.has(Keyword::Winner));
    let mut changes = single_changes(rules, highest_total(record));
    changes.retain(|&change| match change.0.about().bearing {
        Bearing::Move | Bearing::Points | Bearing::Round => true,
        Bearing::End => tells_its_end,
        Bearing::Deal => Some(change) == lifts_first,
    });
    let starts_at_the_end = first_error(judgement).is_some_and(is_about_the_end);
    changes.order_by(|change| {
        let is_apt = starts_at_the_end && change.0.about().bearing == Bearing::End;
        // A `target` can be found for almost any game, so it comes after `finish`.
        let is_last_resort = is_apt && change.0.name() == "target";
        (
            Some(*change) != lifts_first,
            Some(change.0) != lifts_first.map(|it| it.0),
            !is_apt,
            is_last_resort,
        )
    });
    changes
}

/// One or two changes of settings, or else a preset, that clear all the record's errors.
pub(crate) fn find_house_rule(record: &Record, judgement: &Judgement) -> Option<HouseRule> {
    search_house_rule(record, judgement, &mut house_rule_budget(record))
        .or_else(|| search_presets(record, judgement, &mut house_rule_budget(record)))
}

fn first_error(judgement: &Judgement) -> Option<&Finding> {
    judgement.findings.iter().find(|finding| finding.is_error())
}

/// Finds a preset that clears the record. Only the first error decides whether to try, because
/// under a very different preset the later errors can be of any kind.
fn search_presets(
    record: &Record,
    judgement: &Judgement,
    budget: &mut Budget,
) -> Option<HouseRule> {
    let game = record.game?;
    let first = first_error(judgement)?;
    let rules = judgement.rules.as_ref()?;
    let is_apt = may_be_house_rule(first) || allowing_setting(first, record, rules).is_some();
    let has_chosen =
        record.rule_items().next().is_some() || *rules != record.rules([].into_iter())?;
    if !is_apt || has_chosen || has_unreadable_lines(record) {
        return None;
    }
    let clears = |&preset: &RuleItem| {
        let rules = GameRules::new(game, [preset].into_iter());
        !budget.is_spent() && try_under(record, &rules, first, budget) == Trial::Clean
    };
    let preset = game.presets().skip(1).map(RuleItem::Preset).find(clears)?;
    Some(HouseRule(vec![preset]))
}

fn has_unreadable_lines(record: &Record) -> bool {
    record
        .flaws
        .iter()
        .any(|flaw| Finding::from(flaw).is_error())
}

/// Enough steps to try every pair of changes on a real record, and every single change on a huge
/// one.
pub(crate) fn house_rule_budget(record: &Record) -> Budget {
    let events = record.event_count() as u64;
    Budget::of(50_000 + (1_000 * events).min(2_000_000) + 100 * events)
}

pub(crate) fn search_house_rule(
    record: &Record,
    judgement: &Judgement,
    budget: &mut Budget,
) -> Option<HouseRule> {
    let first_error = first_error(judgement)?;
    let rules = judgement.rules.as_ref()?;
    // If a setting allows the first error, one of the two changes must be to it. This prunes most
    // pairs.
    let lift = allowing_setting(first_error, record, rules);
    let lifts_first = lift.map(|change| change.0);
    // The wrong kind of deal can cause any error later on.
    let is_of_the_deal = lifts_first.is_some_and(|it| it.about().bearing == Bearing::Deal);
    let mut errors = judgement.findings.iter().filter(|it| it.is_error());
    if !(is_of_the_deal || errors.all(may_be_house_rule)) || has_unreadable_lines(record) {
        return None;
    }
    let changes = changes(record, judgement, rules, lift);
    let house_rule = |set: &[Change]| {
        HouseRule(
            set.iter()
                .map(|&(setting, value)| RuleItem::Setting(setting, value))
                .collect(),
        )
    };
    // Returns `None` once the budget is spent.
    let mut trial = |set: &[Change]| {
        let changed = set.iter().copied().fold(rules.clone(), GameRules::with);
        (!budget.is_spent()).then(|| try_under(record, &changed, first_error, budget))
    };
    let mut singles = Vec::new();
    for change in changes {
        let alone = match change.0.about().bearing {
            Bearing::Points if first_error.problem.is_a_broken_rule() => Trial::BrokenRule,
            _ => trial(&[change])?,
        };
        match alone {
            Trial::Clean => return Some(house_rule(&[change])),
            alone => singles.push((change, alone)),
        }
    }
    // A change of scoring cannot fix a rule that the other change leaves broken.
    let cannot_help = |change: Change, other: Trial| {
        change.0.about().bearing == Bearing::Points && other == Trial::BrokenRule
    };
    for (at, &(one, one_alone)) in singles.iter().enumerate() {
        for &(other, other_alone) in &singles[at + 1..] {
            let may_clear = one.0 != other.0
                && lifts_first.is_none_or(|setting| setting == one.0 || setting == other.0)
                && [one_alone, other_alone] != [Trial::SameClaim; 2]
                && !cannot_help(one, other_alone)
                && !cannot_help(other, one_alone);
            if may_clear && trial(&[one, other])? == Trial::Clean {
                return Some(house_rule(&[one, other]));
            }
        }
    }
    None
}
