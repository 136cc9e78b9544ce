use std::collections::BTreeSet;

use super::hands::{position, random_position};
use super::turn_oracle::Turn;
use crate::banting::settings::JokerDiscard;
use crate::banting::{Clause, Fault, OwnedState};
use crate::cards::CardSet;
use crate::rules::testing::{Dice, card, cards, variant};

fn with_row(dice: &mut Dice, size: usize) -> OwnedState {
    let mut round = random_position(dice, size);
    for _ in 0..3 {
        let card = dice.draw(&mut round.unseen, 1);
        round.row.extend(card);
    }
    round
}

/// The oracle's view of the turn that opens with `first`.
fn turn_after(round: &OwnedState, first: Clause) -> Turn {
    let taken: Vec<_> = round
        .row
        .iter()
        .copied()
        .skip_while(|&card| first != Clause::Take(card))
        .collect();
    let mut now = round.holding(0);
    now.hand.known |= taken.iter().copied().collect::<CardSet>();
    if let Clause::Draw(Some(card)) = first {
        now.hand.known |= card;
    }
    Turn::new(round.melder.clone(), round.holding(0), now, taken)
}

/// The plain cards that are neither seat 0's nor in the row.
fn outside(round: &OwnedState) -> CardSet {
    round.row.iter().fold(
        CardSet::PACK - round.melder.jokers - round.holding(0).cards(),
        |left, &card| left - card,
    )
}

/// A turn under way, which may have laid a meld.
pub fn random_turn(dice: &mut Dice, size: usize) -> (OwnedState, Turn) {
    let mut round = with_row(dice, size);
    let first = match dice.one_in(4) {
        false if !round.row.is_empty() => Clause::Take(dice.pick(&round.row)),
        _ => {
            let mut stock = if round.unseen.is_empty() {
                outside(&round)
            } else {
                round.unseen
            };
            let drawn = dice.draw_one(&mut stock);
            round.unseen -= drawn;
            Clause::Draw(Some(drawn))
        }
    };
    let mut turn = turn_after(&round, first);
    round.apply(0, first);
    let melds = if dice.one_in(3) {
        turn.legal_melds()
    } else {
        Vec::new()
    };
    if !melds.is_empty() {
        let meld = dice.pick(&melds);
        round.apply(0, Clause::Meld(meld));
        turn = turn.after_meld(meld);
    }
    (round, turn)
}

#[test]
fn every_clause_is_judged_as_the_rules_say() {
    let mut faults = BTreeSet::new();
    for mut dice in Dice::cases(400) {
        let (round, turn) = random_turn(&mut dice, 7);
        let all = turn.now.cards();
        assert_eq!(
            (round.holding(0).hand, round.holding(0).cards()),
            (turn.now.hand, all)
        );
        let melds = turn.melds().iter().map(|meld| meld.cards);
        let melds = melds
            .chain([3, 3, 4].map(|size| dice.draw(&mut { all }, size)))
            .map(Clause::Meld);
        for clause in melds.chain(
            all.iter()
                .flat_map(|card| [Clause::Discard(card), Clause::Close(card)]),
        ) {
            let judged = round.state().judge(0, clause).or_else(|fault| {
                if fault.is_tolerated() {
                    Ok(None)
                } else {
                    Err(variant(fault))
                }
            });
            assert_eq!(
                judged,
                turn.judge(clause).map(|()| None).map_err(String::from),
                "{clause:?} in {round:?}"
            );
            faults.extend(judged.err());
        }
    }
    assert_eq!(
        faults.len(),
        14,
        "the cases must reach every error of a turn under way: {faults:?}"
    );
}

fn sorted(clauses: impl IntoIterator<Item = Clause>) -> Vec<String> {
    let mut names: Vec<String> = clauses
        .into_iter()
        .map(|clause| format!("{clause:?}"))
        .collect();
    names.sort();
    names
}

#[test]
fn a_take_is_listed_if_its_turn_can_end() {
    for mut dice in Dice::cases(70) {
        let round = with_row(&mut dice, 5);
        let reach = round
            .melder
            .rules
            .reach
            .map_or(usize::MAX, |reach| reach as usize);
        let locks = round.melder.rules.joker_discard == JokerDiscard::Locks;
        let takes = round
            .row
            .iter()
            .rev()
            .take(reach)
            .take_while(|&&card| !(locks && round.melder.jokers.contains(card)))
            .map(|&card| Clause::Take(card));
        let expected = takes
            .filter(|&take| turn_after(&round, take).can_end())
            .chain([Clause::Draw(None)]);
        assert_eq!(
            sorted(round.state().legal_clauses(0, usize::MAX)),
            sorted(expected),
            "{round:?}"
        );
        assert_eq!(round.state().legal_clauses(0, 1)[..], [Clause::Draw(None)]);
    }
}

#[test]
fn a_take_or_a_meld_is_a_dead_end_just_if_its_turn_cannot_end() {
    let mut answers = BTreeSet::new();
    let mut compare = |round: &OwnedState, clause: Clause, after: Turn| {
        let is_dead_end = round.state().dead_end_after(0, clause).is_some();
        assert_eq!(is_dead_end, !after.can_end(), "{clause:?} in {round:?}");
        answers.insert((variant(clause), is_dead_end));
    };
    for mut dice in Dice::cases(60) {
        let round = with_row(&mut dice, 5);
        let takes = round.row.iter().map(|&card| Clause::Take(card));
        for take in takes.filter(|&take| round.state().judge(0, take).is_ok()) {
            compare(&round, take, turn_after(&round, take));
        }
        let (round, turn) = random_turn(&mut dice, 5);
        for meld in turn.legal_melds() {
            compare(&round, Clause::Meld(meld), turn.after_meld(meld));
        }
    }
    assert_eq!(answers.len(), 4, "{answers:?}");
}

#[test]
fn a_later_clause_is_listed_if_its_turn_can_end() {
    for mut dice in Dice::cases(70) {
        let (round, turn) = random_turn(&mut dice, 6);
        let melds = turn
            .legal_melds()
            .into_iter()
            .filter(|&meld| turn.after_meld(meld).can_end());
        let listed = round.state().legal_clauses(0, usize::MAX);
        assert_eq!(
            sorted(listed.clone()),
            sorted(melds.map(Clause::Meld).chain(turn.legal_endings())),
            "{round:?}"
        );
        assert!(
            listed.is_sorted_by_key(|clause| if let Clause::Meld(cards) = clause {
                cards.len()
            } else {
                1
            })
        );
        assert_eq!(
            round.state().legal_clauses(0, listed.len() / 2)[..],
            listed[..listed.len() / 2]
        );
    }
}

#[test]
fn b5_a_take_is_of_a_card_in_the_row_and_within_reach() {
    let round = position("reach=2", "2S", &[], "9C 9D 9H");
    let verdicts =
        ["9S", "9C", "9D"].map(|taken| round.state().judge(0, Clause::Take(card(taken))));
    assert_eq!(
        verdicts,
        [
            Err(Fault::NotInRow(card("9S"))),
            Err(Fault::TooDeep { depth: 3, reach: 2 }),
            Ok(None)
        ]
    );
}

#[test]
fn b5_either_end_of_a_whole_suit_supports_a_take() {
    for (hand, row) in [("AS 2S 3H", "KS"), ("AS KS 3H", "2S")] {
        let row = format!("{row} 3S 4S 5S 6S 7S 8S 9S 10S JS QS");
        let mut round = position("runs=through aces=either", hand, &[], &row);
        round.apply(0, Clause::Take(round.row[0]));
        assert_eq!(
            round
                .state()
                .judge(0, Clause::Meld(round.holding(0).cards() - card("3H"))),
            Ok(None)
        );
    }
}

#[test]
fn b6_aces_serve_in_place_of_a_run() {
    let allows = |settings, hand, row, set| {
        let mut round = position(settings, hand, &[], row);
        round.apply(0, Clause::Take(round.row[0]));
        round.state().allows(0, Clause::Meld(cards(set)))
    };
    assert!(allows("", "AC AD AH 9C 9D", "9H", "9C 9D 9H"));
    assert!(!allows(
        "three_aces=fourth_ace",
        "AC AD AH 9C 9D",
        "9H",
        "9C 9D 9H"
    ));
    assert!(allows(
        "three_aces=fourth_ace",
        "AC AD AH 9C",
        "AS",
        "AC AD AS"
    ));
    assert!(allows("", "AC AD 9C", "AH AS", "AC AD AH"));
    assert!(!allows("", "AC AD 9C", "AH 2C AS", "AC AD AH"));
    assert!(!allows("", "AC AD 9C 9D", "9H AS", "9C 9D 9H"));
}
