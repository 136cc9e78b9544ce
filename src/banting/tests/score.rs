use std::collections::BTreeSet;

use super::hands::{pack_under, position, random_pack, random_position, with_cards};
use super::oracle::{self, MeldReading};
use crate::banting::settings::{Fine, FromTheTop, Gaps, Jokers, RunToScore};
use crate::banting::{Clause, Close, Holding, Melder, OwnedState, Rules, Side};
use crate::cards::{CardSet, Hand};
use crate::rules::Reason;
use crate::rules::testing::{Dice, card, cards};

/// Points, then meld points, of a player who did not close.
fn points(melder: &Melder, cards: CardSet, melds: &[&MeldReading]) -> (i64, i64) {
    let rules = &melder.rules;
    let has_base = melds.iter().any(|meld| oracle::is_base(melder, meld));
    let melds = if rules.run_to_score != RunToScore::Nobody && !has_base {
        &[]
    } else {
        melds
    };
    let cost = melds
        .iter()
        .fold(cards, |loose, meld| loose - meld.cards)
        .iter()
        .map(|card| match card {
            _ if melder.jokers.contains(card) => match (rules.burnt, card.rank().number()) {
                (Fine::Common, _) => rules.penalty,
                (Fine::Points(points), _) => points,
                (Fine::Card, 2..=10) => rules.closing[0],
                (Fine::Card, 11..=13) => rules.closing[1],
                (Fine::Card, _) => rules.closing[2],
            },
            _ if rules.loose_counts => oracle::value(melder, card.rank().number()),
            _ => 0,
        });
    let melded: i64 = melds.iter().map(|meld| meld.value).sum();
    (melded - cost.sum::<i64>(), melded)
}

/// All of seat 0's points, and those for one reason. The arrangement must be one that the rules
/// allow.
fn scored(round: &OwnedState, melds: &[MeldReading], reason: Reason) -> Option<(i64, i64)> {
    let mut items = Vec::new();
    let arrangement = round.state().score(0, &mut items)?;
    let parts = || {
        arrangement
            .melds
            .iter()
            .map(|meld| meld.cards)
            .chain([arrangement.loose])
    };
    assert_eq!(parts().collect::<CardSet>(), round.holding(0).cards());
    assert_eq!(
        parts().map(CardSet::len).sum::<usize>(),
        round.holding(0).cards().len()
    );
    assert!(arrangement.melds.iter().all(|meld| {
        melds
            .iter()
            .any(|it| (it.cards, it.value) == (meld.cards, meld.value))
    }));
    let of_reason = items.iter().filter(|item| item.reason == reason);
    Some((
        items.iter().map(|item| item.points).sum(),
        of_reason.map(|item| item.points).sum(),
    ))
}

#[test]
fn b12_every_player_gets_the_best_of_all_arrangements() {
    for mut dice in Dice::cases(500) {
        assert_scores_the_best(random_position(&mut dice, 10), &mut dice);
    }
}

#[test]
fn b12_so_do_players_with_many_jokers_that_may_fill_gaps() {
    for mut dice in Dice::cases(60) {
        let rules = Rules {
            jokers: Jokers::Rank,
            gaps: Gaps::Both,
            ..dice.rules()
        };
        let mut round = pack_under(rules, &mut dice);
        let mut plain = round.unseen - round.melder.jokers;
        let mut jokers = round.melder.jokers;
        let plain_cards = 4 + dice.below(3);
        let some_jokers = 2 + dice.below(3);
        round.unseen = dice.draw(&mut plain, plain_cards) | dice.draw(&mut jokers, some_jokers);
        assert_scores_the_best(with_cards(round, &mut dice, 10), &mut dice);
    }
}

fn assert_scores_the_best(mut round: OwnedState, dice: &mut Dice) {
    // Few hands could close as they are dealt.
    if dice.one_in(2) {
        let loose = round.melder.best_arrangement(&round.holding(0)).loose;
        round.players[0].hand.known -= loose;
    }
    let melder = round.melder.clone();
    let holding = round.holding(0);
    let melds = oracle::melds(&melder, &holding);
    let cards = holding.cards();
    let all = oracle::arrangements(&melds, cards, holding.laid_cards());
    let best = all.iter().map(|melds| points(&melder, cards, melds)).max();
    assert_eq!(scored(&round, &melds, Reason::Meld), best, "{round:?}");

    let closes = oracle::closes(&melder, &melds, cards);
    let top = closes
        .iter()
        .map(|melds| match melds.iter().any(|meld| meld.has_stand_in) {
            false => melder.rules.top[2],
            true if melds.iter().all(|meld| meld.row.is_none()) => melder.rules.top[1],
            true => melder.rules.top[0],
        });
    let close = Close {
        seat: 0,
        side: Side::Top,
        face_down: Some(card("2C")),
        taken: Some(card("2C")),
    };
    round.close = Some(close);
    round.players[0].has_taken = dice.one_in(2);
    let is_from_the_top = match melder.rules.from_the_top {
        FromTheTop::Always => true,
        FromTheTop::WithNoTake => !round.players[0].has_taken,
        FromTheTop::Never => false,
    };
    if is_from_the_top {
        assert_eq!(
            scored(&round, &melds, Reason::TopClose),
            top.max().map(|top| (top, top)),
            "{round:?}"
        );
        round.close = Some(Close {
            side: Side::Bottom,
            ..close
        });
    }
    let bottom = closes
        .iter()
        .map(|melds| melds.iter().map(|meld| meld.value).sum())
        .max();
    assert_eq!(
        scored(&round, &melds, Reason::Meld).map(|(_, melded)| melded),
        bottom,
        "{round:?}"
    );
    assert_eq!(melder.closes(&holding), bottom.is_some());
}

#[test]
fn b12_a_hand_allows_just_the_points_that_some_laid_melds_leave_as_its_best() {
    let mut with_a_choice = 0;
    for mut dice in Dice::cases(60) {
        let mut round = random_pack(&mut dice);
        let cards = dice.draw(&mut round.unseen, 7);
        round.players[0].hand = Hand::open(cards);
        let melder = &round.melder;
        let best_with = |laid: &Vec<&MeldReading>| {
            let laid_cards: CardSet = laid.iter().map(|meld| meld.cards).collect();
            let holding = Holding {
                hand: Hand::open(cards - laid_cards),
                laid: laid.iter().map(|meld| meld.cards).collect(),
                ..Holding::default()
            };
            let melds = oracle::melds(melder, &holding);
            let all = oracle::arrangements(&melds, cards, laid_cards);
            let best = all.iter().map(|melds| points(melder, cards, melds).0).max();
            // Only a close leaves a player with no card in hand.
            if laid_cards == cards { None } else { best }
        };
        let melds = oracle::melds(melder, &round.holding(0));
        let layings = oracle::arrangements(&melds, cards, CardSet::EMPTY);
        let expected: BTreeSet<i64> = layings.iter().filter_map(best_with).collect();
        with_a_choice += usize::from(expected.len() > 1);
        let expected = Some(Vec::from_iter(expected));
        assert_eq!(round.state().points_by_laying(0), expected, "{round:?}");
    }
    assert!(with_a_choice > 10, "{with_a_choice}");
}

fn sheet(round: &OwnedState, seat: usize) -> Vec<String> {
    let mut items = Vec::new();
    round.state().score(seat, &mut items).expect("a score");
    items
        .iter()
        .map(|item| format!("{} {} {:?}", item.reason.name(), item.points, item.cards))
        .collect()
}

#[test]
fn b12_large_hands_are_arranged_exactly() {
    let holed = "AD 3C 3D 3S 7D 7H 7S 5D 5H 5S 6D 6S 4C 4D 8C 8D 8S 9C 9D 9H 10C 10H JC JD JH QC QD KC KD KH 2H";
    let whole = (CardSet::PACK - card("7C")).to_string();
    for (settings, hand, expected) in [
        ("", whole.as_str(), 77),
        ("runs=through aces=either values=1/0/10", holed, 38),
    ] {
        let round = position(settings, hand, &[], "");
        let mut items = Vec::new();
        round.state().score(0, &mut items);
        assert_eq!(items.iter().map(|item| item.points).sum::<i64>(), expected);
    }
}

#[test]
fn b12_a_long_search_ends_whatever_the_hand_is_worth() {
    let large = (CardSet::PACK - cards("AD AH AS 3D 5D 6D 7C 10H 10S JC QD")).to_string();
    for (values, joker, hand, expected) in [
        (
            "0/0/0",
            "JC",
            "AS 2C 2H 5D 5S 6C 7D 7H 8S 9C 10D 10S JD JH JS KC KD KH KS",
            -75,
        ),
        (
            "1/0/0",
            "4C",
            "AC AD AS 2C 2D 2S 4D 4H 4S 5C 6S 8D 8H 8S 10C 10D 10H JC JD JS QH KC",
            -86,
        ),
        (
            "0/1/0 aces=either",
            "AC",
            "AD AH AS 2D 2H 2S 3H 4C 4H 4S 5C 5S 6D 6S 7H 8C 9C 9H JD QS",
            -2,
        ),
        (
            "200000/300000/1000000 aces=either runs=through",
            "7C",
            &large,
            11_200_000,
        ),
    ] {
        let mut round = position(&format!("run_to_score=yes values={values}"), hand, &[], "");
        let mut items = vec![];
        round.melder = Melder::new(round.melder.rules, card(joker).rank());
        round.state().score(0, &mut items);
        assert_eq!(items.iter().map(|item| item.points).sum::<i64>(), expected);
    }
}

#[test]
fn b12_the_closing_card_scores_by_its_kind() {
    let close_with = |settings, face_down: &str| {
        let mut round = position(settings, &format!("JS QS {face_down}"), &[], "KS");
        round.apply(0, Clause::Take(card("KS")));
        round.apply(0, Clause::Close(card(face_down)));
        sheet(&round, 0).join(", ")
    };
    for (face_down, points) in [("10H", 5), ("JH", 10), ("AH", 15), ("7H", 20)] {
        assert_eq!(
            close_with("", face_down),
            format!("meld 6 [JS QS KS], closing_card {points} [{face_down}]")
        );
    }
    assert_eq!(
        close_with("closing_card=taken", "2H"),
        "meld 6 [JS QS KS], closing_card 10 [KS]"
    );
}

#[test]
fn b12_each_penalty_is_an_item() {
    let mut round = position("", "7D 7H 7S KD 2C", &[], "");
    round.apply(0, Clause::Discard(card("7H")));
    round.apply(0, Clause::Discard(card("7S")));
    assert_eq!(
        sheet(&round, 0),
        [
            "loose -3 [2C KD]",
            "burnt_joker -25 [7D]",
            "joker_discard -25 []",
            "joker_discard -25 []"
        ]
    );
}

#[test]
fn b12_a_ceki_is_fed_by_the_last_discard_alone() {
    let fed = |row, has_called, last_discarder| {
        let mut round = position("", "JS QS 2H", &[], row);
        round.players[0].call_stands = has_called;
        round.last_discarder = last_discarder;
        round.apply(0, Clause::Take(card("KS")));
        round.apply(0, Clause::Close(card("2H")));
        assert!(
            round
                .fed_ceki
                .is_none_or(|seat| sheet(&round, seat) == ["fed_ceki -25 [KS]"])
        );
        round.fed_ceki
    };
    assert_eq!(
        [
            fed("KS", true, Some(1)),
            fed("KS", true, None),
            fed("KS", true, Some(0))
        ],
        [Some(1), Some(2), Some(2)]
    );
    assert_eq!(
        [fed("KS", false, Some(1)), fed("KS 10S", true, Some(1))],
        [None, None]
    );
}

#[test]
fn b12_a_hand_that_is_hidden_or_spoiled_has_no_score() {
    for (hidden, is_spoiled) in [(1, false), (0, true)] {
        let mut round = position("", "KD", &[], "");
        let mut items = Vec::new();
        round.players[0].hand.hidden = hidden;
        round.players[0].is_spoiled = is_spoiled;
        assert_eq!((round.state().score(0, &mut items), items.len()), (None, 0));
    }
    assert_eq!(
        position("", "KD", &[], "")
            .state()
            .score(0, &mut Vec::new())
            .map(|it| it.loose),
        Some(cards("KD"))
    );
}

#[test]
fn b12_a_joker_in_its_own_place_costs_a_top_close_nothing() {
    for (hand, points) in [
        ("7S 8S 9S", 100),
        ("7D 7H 7S", 100),
        ("7H 9C 9S", 75),
        ("7H 8S 9S", 50),
        ("4H 5H 6H 7H JC JD JS", 100),
        ("4H 5H 6H 7H 9C 9D 9S JC JD JS QC QD QH QS", 100),
    ] {
        let mut round = position("", &format!("{hand} KD"), &[], "");
        round.apply(0, Clause::Close(card("KD")));
        assert_eq!(sheet(&round, 0), [format!("top_close {points} [{hand}]")]);
    }
}
