//! Settings that would make a mistake none. Only a record with an error is ever searched.

use super::judgement::is_clean_under;
use super::{BadPosition, Code, Finding, GameRules, Judgement, Moment, Problem, Verdict};
use crate::banting::{self, Melder};
use crate::record::{Game, Keyword, Record, RuleItem};
use crate::rules::{Budget, Kind, Value};

type Change = (&'static str, Value);

/// Values worth trying for the settings that are numbers, as tables play them.
const COMMON_NUMBERS: &[(&str, &[&str])] = &[
    ("cards_points", &["0", "1", "2", "3"]),
    ("spades_points", &["0", "1", "2"]),
    ("sweep_points", &["0", "1", "2"]),
    ("last_points", &["0", "1", "2"]),
    ("reach", &["all"]),
    ("values", &["1/2/3", "5/10/15", "1/1/1"]),
    ("closing", &["5/10/15/20", "5/10/15/25", "0/0/0/0"]),
    ("top", &["50/75/100", "50/50/100", "50/50/50", "100/100/100"]),
    ("penalty", &["25", "0", "10", "20", "50"]),
    ("knockout_from", &["1", "0", "50", "100"]),
];

const COMMON_TARGETS: [i64; 12] = [11, 15, 16, 21, 25, 31, 50, 100, 200, 250, 500, 1000];

/// Enough steps to try every pair of changes on a real record, and every single change on a huge one.
fn budget(record: &Record) -> Budget {
    let events: usize = record.rounds.iter().map(|round| round.events.len()).sum();
    Budget::of(50_000 + (1_000 * events).min(2_000_000) + 100 * events)
}

/// The `rules` line that would clear every error of a record.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HouseRule(pub Vec<RuleItem>);

/// Each single change, the mildest value of a setting first.
fn changes(game: Game, rules: &GameRules) -> Vec<Change> {
    let current = rules.values();
    let values = |setting: crate::record::SettingInfo| {
        let words = match setting.kind {
            Kind::Words(words) => words,
            _ => COMMON_NUMBERS.iter().find(|common| common.0 == setting.name).map_or(&[][..], |common| common.1),
        };
        words.iter().filter_map(move |word| Some((setting.name, setting.kind.parse(word)?)))
    };
    game.settings().into_iter().flat_map(values).filter(|change| !current.contains(change)).collect()
}

/// The one change of a setting under which the finding's move would be legal.
pub(crate) fn lifting_setting(finding: &Finding, record: &Record) -> Option<Change> {
    let seat = finding.seat.unwrap_or(0);
    match (finding.moment.as_deref(), &finding.problem) {
        (None, Problem::PlayerCount(..))
            if record.game == Some(Game::Banting) && banting::SEATS.contains(&record.players.len()) =>
        {
            Some(("seats", Value::Word("any")))
        }
        (
            _,
            Problem::Banting(banting::Fault::CekiMissing | banting::Fault::CekiFalse | banting::Fault::CloseUncalled),
        ) => Some(("ceki", Value::Word("optional"))),
        (_, Problem::Banting(banting::Fault::JokerDiscarded { is_illegal, .. })) => {
            is_illegal.then_some(("joker_discard", Value::Word("penalty")))
        }
        (Some(Moment::Casino(state, play)), _) => {
            let rules = GameRules::Casino(state.rules);
            // A trail may also be allowed by a setting that takes the open play away, which is beside the point.
            let is_apt = |change: &Change| finding.code() != Code::MustPlay || change.0 == "trail";
            changes(Game::Casino, &rules).into_iter().filter(is_apt).find(|&(name, value)| {
                match rules.with(name, value) {
                    GameRules::Casino(rules) => {
                        crate::casino::State { rules, ..(**state).clone() }.judge(seat, *play).verdict.is_ok()
                    }
                    GameRules::Banting(_) => false,
                }
            })
        }
        (Some(Moment::Banting(state, clause)), problem) => {
            let (rules, joker) = (GameRules::Banting(*state.rules()), state.melder.jokers.first()?.rank());
            let is_about_play = |name: &str| matches!(name, "runs" | "aces" | "reach" | "three_aces");
            changes(Game::Banting, &rules).into_iter().filter(|change| is_about_play(change.0)).find(
                |&(name, value)| {
                    let GameRules::Banting(rules) = rules.with(name, value) else {
                        return false;
                    };
                    let state = banting::State { melder: Melder::new(rules, joker), ..(**state).clone() };
                    match (problem, clause) {
                        (Problem::BadPosition(_), banting::Clause::Meld(cards)) => state.melder.read(*cards).is_some(),
                        _ => state.allows(seat, *clause),
                    }
                },
            )
        }
        _ => None,
    }
}

/// Whether any setting bears on an error at all.
fn may_be_house_rule(finding: &Finding) -> bool {
    match finding.problem {
        Problem::Casino(_) | Problem::Banting(_) => {
            !matches!(finding.code(), Code::NotOnTable | Code::NotInRow | Code::MeldBroken)
        }
        Problem::BadPosition(fault) => !matches!(fault, BadPosition::StockNotDeals(_) | BadPosition::StockSize(_)),
        Problem::PlayerCount(..) | Problem::GameOver(_) | Problem::CutShort => true,
        _ => finding.code().verdict() == Verdict::Misscored,
    }
}

/// One or two changes of settings that clear all the record's errors.
pub(crate) fn find_house_rule(record: &Record, judgement: &Judgement) -> Option<HouseRule> {
    let errors = || judgement.findings.iter().filter(|finding| finding.is_error());
    let (game, rules) = (record.game?, judgement.rules?);
    if errors().next().is_none() || !errors().all(may_be_house_rule) {
        return None;
    }
    let mut changes = changes(game, &rules);
    if errors().any(|error| matches!(error.code(), Code::GameOver | Code::WinnerMismatch))
        || record.rounds.iter().any(|round| round.has(Keyword::Winner))
    {
        let last_totals =
            record.rounds.iter().flat_map(|round| &round.events).rfind(|event| event.keyword == Keyword::Total);
        let highest = last_totals.and_then(|event| event.amounts().iter().map(|amount| amount.points).max());
        let targets = COMMON_TARGETS.into_iter().chain(highest.filter(|&highest| highest > 0));
        changes.extend(targets.map(|target| ("target", Value::Number(target))));
    }
    // An illegal first move must be lifted by one of the two changes, which spares most pairs.
    let first_error = errors().next()?;
    let lifts_first = lifting_setting(first_error, record).map(|change| change.0);
    changes.sort_by_key(|change| Some(change.0) != lifts_first);
    let clears = |set: &[Change]| {
        is_clean_under(record, &set.iter().fold(rules, |rules, &(name, value)| rules.with(name, value)))
    };
    let pairs =
        changes.iter().enumerate().flat_map(|(at, &one)| changes[at + 1..].iter().map(move |&other| vec![one, other]));
    let pairs = pairs.filter(|pair| {
        pair[0].0 != pair[1].0 && lifts_first.is_none_or(|name| pair.iter().any(|change| change.0 == name))
    });
    let (sets, budget) = (changes.iter().map(|&change| vec![change]).chain(pairs), budget(record));
    let found = sets.take_while(|_| !budget.is_spent()).find(|set| clears(set))?;
    Some(HouseRule(found.into_iter().map(|(name, value)| RuleItem::Setting(name, value)).collect()))
}
