//! Settings that would make a mistake none. Only a record with an error is ever searched.

use super::judgement::{Trial, try_under};
use super::{BadPosition, Code, Finding, Judgement, Moment, Problem, Verdict};
use crate::banting;
use crate::casino;
use crate::record::{
    Claim, GameKind, GameRules, GameSetting, Keyword, Record, RuleItem, Statement,
};
use crate::rules::{Bearing, Budget, Rulebook, Setting, Value};

type Change = (GameSetting, Value);

/// The `rules` line that would clear every error of a record.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HouseRule(pub Vec<RuleItem>);

/// Each change of a setting that bears on a move, with the rules that it gives. A setting's mildest
/// value comes first.
fn move_changes<R: Rulebook>(rules: R) -> impl Iterator<Item = (&'static Setting<R>, Value, R)> {
    R::SETTINGS
        .iter()
        .filter(|setting| setting.about.bearing == Bearing::Move)
        .flat_map(move |&setting| {
            setting
                .about
                .values_to_try()
                .filter(move |&value| value != (setting.get)(&rules))
                .map(move |value| {
                    let mut changed = rules;
                    (setting.set)(&mut changed, value);
                    (setting, value, changed)
                })
        })
}

/// The one change of a setting under which the finding's move would be legal.
pub(crate) fn lifting_setting(finding: &Finding, record: &Record) -> Option<Change> {
    match (finding.moment.as_deref(), &finding.problem) {
        (_, Problem::PlayerCount(..)) => {
            let could_play = record.game == Some(GameKind::Banting)
                && banting::SEATS.contains(&record.players.len());
            could_play.then_some((
                GameSetting::Banting(banting::settings::SEATS),
                Value::Word("any"),
            ))
        }
        (_, Problem::Banting(fault) | Problem::DeadEnd(fault))
            if let Some((setting, value)) = fault.waived_by() =>
        {
            Some((GameSetting::Banting(setting), value))
        }
        (Some(&Moment::Casino(ref state, seat, play)), _) => {
            // A trail may also be allowed by a setting that takes the open play away, which is
            // beside the point.
            let trail = GameSetting::Casino(casino::settings::TRAIL);
            let is_apt =
                |setting| finding.code() != Code::MustPlay || GameSetting::Casino(setting) == trail;
            let allows = |rules: casino::Rules| {
                casino::State {
                    rules: rules.into(),
                    ..(**state).clone()
                }
                .judge(seat, play)
                .verdict
                .is_ok()
            };
            let (setting, value, _) = move_changes(*state.rules)
                .find(|&(setting, _, rules)| is_apt(setting) && allows(rules))?;
            Some((GameSetting::Casino(setting), value))
        }
        // It costs points, and is legal as it is.
        (_, Problem::Banting(fault)) if fault.is_tolerated() => None,
        (Some(&Moment::Banting(ref state, seat, clause)), problem) => {
            let allows = |rules: banting::Rules| {
                let state = banting::State {
                    melder: state.melder.under(rules),
                    ..(**state).clone()
                };
                match (problem, clause) {
                    (Problem::BadPosition(_), banting::Clause::Meld(cards)) => {
                        state.melder.read(cards).is_some()
                    }
                    (Problem::DeadEnd(_), _) => state.dead_end_after(seat, clause).is_none(),
                    _ => state.allows(seat, clause),
                }
            };
            let (setting, value, _) =
                move_changes(*state.rules()).find(|&(_, _, rules)| allows(rules))?;
            Some((GameSetting::Banting(setting), value))
        }
        (None, _) => None,
    }
}

/// Whether any setting bears on an error at all.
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
        Problem::PlayerCount(..) | Problem::GameOver(_) | Problem::CutShort => true,
        _ => finding.code().verdict() == Verdict::Misscored,
    }
}

/// Each single change worth trying. The game's end is left alone unless the record says something
/// about it.
fn changes(record: &Record, judgement: &Judgement, rules: &GameRules) -> Vec<Change> {
    let is_about_the_end = |finding: &Finding| {
        finding.is_error() && matches!(finding.code(), Code::GameOver | Code::WinnerMismatch)
    };
    let tells_its_end = judgement.findings.iter().any(is_about_the_end)
        || record.rounds.iter().any(|round| round.has(Keyword::Winner));
    let mut changes = Vec::new();
    for (setting, current) in rules.values() {
        let values = setting.about().values_to_try();
        match setting.about().bearing {
            Bearing::Move | Bearing::Points | Bearing::Round => changes.extend(
                values
                    .filter(|&value| value != current)
                    .map(|value| (setting, value)),
            ),
            Bearing::End if tells_its_end => changes.extend(
                values
                    .chain(highest_total(record))
                    .map(|value| (setting, value)),
            ),
            Bearing::End | Bearing::Deal => {}
        }
    }
    changes
}

/// Of the last `total` line: the table may have played to just that.
fn highest_total(record: &Record) -> Option<Value> {
    let last = record
        .rounds
        .iter()
        .flat_map(|round| &round.events)
        .rev()
        .find_map(|event| match &event.says {
            Statement::Claim(Claim::Total(amounts)) => Some(amounts),
            _ => None,
        });
    last?
        .iter()
        .map(|amount| amount.points)
        .max()
        .filter(|&highest| highest > 0)
        .map(Value::Number)
}

/// One or two changes of settings that clear all the record's errors.
pub(crate) fn find_house_rule(record: &Record, judgement: &Judgement) -> Option<HouseRule> {
    search_house_rule(record, judgement, &mut house_rule_budget(record))
}

/// Enough steps to try every pair of changes on a real record, and every single change on a huge
/// one.
pub(crate) fn house_rule_budget(record: &Record) -> Budget {
    let events: u64 = record
        .rounds
        .iter()
        .map(|round| round.events.len() as u64)
        .sum();
    Budget::of(50_000 + (1_000 * events).min(2_000_000) + 100 * events)
}

pub(crate) fn search_house_rule(
    record: &Record,
    judgement: &Judgement,
    budget: &mut Budget,
) -> Option<HouseRule> {
    let errors = || {
        judgement
            .findings
            .iter()
            .filter(|finding| finding.is_error())
    };
    let (first_error, rules) = (errors().next()?, judgement.rules.as_ref()?);
    if !errors().all(may_be_house_rule) {
        return None;
    }
    // An illegal first move must be lifted by one of the two changes, which spares most pairs.
    let lifts_first = lifting_setting(first_error, record).map(|change| change.0);
    let mut changes = changes(record, judgement, rules);
    changes.sort_by_key(|change| Some(change.0) != lifts_first);
    let house_rule = |set: &[Change]| {
        HouseRule(
            set.iter()
                .map(|&(setting, value)| RuleItem::Setting(setting, value))
                .collect(),
        )
    };
    // None once the budget is spent.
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
    // No change of the points mends a rule that the other change leaves broken.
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
