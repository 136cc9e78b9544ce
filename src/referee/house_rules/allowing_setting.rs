//! The setting under which one line would be legal.

use super::changes::Change;
use crate::game::{GameRules, GameSetting};
use crate::record::{FlawKind, Keyword, Record};
use crate::referee::{BadDraw, BadPosition, Code, FaultyMove, Finding, Problem};
use crate::rules::{Bearing, Rulebook, Setting, Value};
use crate::{banting, casino};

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
pub(super) fn allowing_setting(
    finding: &Finding,
    record: &Record,
    rules: &GameRules,
) -> Option<Change> {
    match (finding.faulty_move.as_deref(), &finding.problem) {
        _ if let Some(change) = allowing_set_up(finding, record, rules) => Some(change),
        (_, Problem::Banting(fault) | Problem::DeadEnd(fault))
            if let Some((setting, value)) = fault.waived_by() =>
        {
            Some((GameSetting::Banting(setting), value))
        }
        (Some(&FaultyMove::Casino(ref state, seat, play)), _) => {
            // Offer only the setting that belongs to the broken rule. Another might allow the play
            // by accident, such as by changing a card's value.
            let is_apt = |setting: &Setting<casino::Rules>, value| match finding.code() {
                Code::MustPlay => setting.about.name == casino::settings::TRAIL.about.name,
                Code::MustMatch => setting.about.name == casino::settings::MUST_MATCH.about.name,
                Code::OneFace => value == Value::Word("match_all"),
                _ => true,
            };
            let allows = |rules: casino::Rules| {
                state
                    .position
                    .under(&rules)
                    .judge(seat, play)
                    .verdict
                    .is_ok()
            };
            let (setting, value, _) = move_changes(state.rules)
                .find(|&(setting, value, rules)| is_apt(setting, value) && allows(rules))?;
            Some((GameSetting::Casino(setting), value))
        }
        // A tolerated fault is only a warning, so it needs no setting to allow it.
        (_, Problem::Banting(fault)) if fault.is_tolerated() => None,
        (Some(&FaultyMove::Banting(ref state, seat, clause)), problem) => {
            let allows = |rules: banting::Rules| {
                let melder = state.melder.under(rules);
                let state = state.position.under(&melder);
                match (problem, clause) {
                    (
                        Problem::BadPosition(_) | Problem::NoSuitsMeld | Problem::NoSuitsPatch,
                        banting::Clause::Meld(cards),
                    ) => state.melder.read(cards).is_some(),
                    (Problem::DeadEnd(_), _) => state.dead_end_after(seat, clause).is_none(),
                    _ => state.allows(seat, clause),
                }
            };
            let (setting, value, _) =
                move_changes(state.melder.rules).find(|&(_, _, rules)| allows(rules))?;
            Some((GameSetting::Banting(setting), value))
        }
        (None, _) => None,
    }
}

/// The change of a setting that allows a fault in the set-up: the players, the deal or the jokers.
fn allowing_set_up(finding: &Finding, record: &Record, rules: &GameRules) -> Option<Change> {
    match rules {
        GameRules::Casino(rules) => {
            use casino::settings::{PILES, REFILL, TEAMS};
            let (setting, word) = match finding.problem {
                Problem::PlayerCount(seats)
                    if casino::Rules::default().seat_range().contains(&seats) =>
                {
                    (TEAMS, "no")
                }
                Problem::PartnersDiffer => (TEAMS, "no"),
                Problem::BadDraw(BadDraw::CardsAreDealt)
                | Problem::BadPosition(BadPosition::StockNotDeals(_)) => (REFILL, "draw"),
                Problem::DealMark(_) if rules.draws => (REFILL, "deal"),
                Problem::BadPosition(BadPosition::SecondPile) => (PILES, "many"),
                _ => return None,
            };
            Some((GameSetting::Casino(setting), Value::Word(word)))
        }
        GameRules::Banting(rules) => {
            use banting::settings::{HAND, JOKERS, SEATS};
            let joker_line = finding.round.and_then(|it| record.rounds[it].joker());
            let is_turned_up = |card| {
                rules.cards_turned_up() > 0 && joker_line.and_then(|it| it.card()) == Some(card)
            };
            let (setting, word) = match finding.problem {
                Problem::PlayerCount(seats) if banting::SEATS.contains(&seats) => (SEATS, "any"),
                Problem::FourthJoker => (JOKERS, "rank"),
                Problem::Duplicate(card) if is_turned_up(card) => (JOKERS, "rank"),
                Problem::Flaw(FlawKind::MissingLine(Keyword::Joker)) => (JOKERS, "none"),
                Problem::NoJokers if joker_line.is_some() => (JOKERS, "turned"),
                Problem::DealSize { dealt, .. } => {
                    let size = HAND.about.kind.parse(&dealt.to_string())?;
                    return Some((GameSetting::Banting(HAND), size));
                }
                _ => return None,
            };
            Some((GameSetting::Banting(setting), Value::Word(word)))
        }
    }
}
