use super::oracle::{self, Part};
use super::tables::{play, position};
use crate::cards::CardSet;
use crate::casino::groups::{split, splits, totals};
use crate::casino::{PlayKind, Rules};
use crate::rules::testing::{Dice, cards};

#[test]
fn the_search_finds_groups_exactly_when_there_are_any() {
    for mut dice in Dice::cases(1200) {
        let rules: Rules = dice.rules();
        let ranks = dice.pick(&[0x001e, 0x007e, 0x05fe]);
        let size = dice.below(8);
        let table = dice.draw(&mut CardSet::in_ranks(ranks), size);
        let units: Vec<_> = table.iter().map(|card| rules.on_table(card)).collect();
        let parts: Vec<_> = table
            .iter()
            .map(|card| Part {
                values: oracle::values(&rules, card, false),
                pile: None,
            })
            .collect();
        let total = dice.pick(
            &totals(units.iter().copied())
                .iter()
                .chain([12])
                .collect::<Vec<u8>>(),
        );
        let value = (total / dice.pick(&[1, 2, 3])).clamp(1, 16);

        let expected = !oracle::groupings(&parts, value).is_empty();
        assert_eq!(
            splits(units.iter().copied(), value),
            expected,
            "{table} at {value}"
        );
        let groups = split(units.iter().copied(), value);
        assert_eq!(groups.is_some(), expected, "{table} at {value}");
        if let Some(groups) = groups {
            assert!(
                groups
                    .iter()
                    .all(|group| totals(group.iter().map(|&at| units[at])).contains(value))
            );
            let mut used = groups.concat();
            used.sort_unstable();
            assert!(used.into_iter().eq(0..size), "{table} at {value}");
        }
    }
}

#[test]
fn c5_a_total_that_divides_is_not_enough() {
    for (hand, table) in [("9S", "6C 6D 6H"), ("6S", "AC AD 4C 4D 4H 4S")] {
        let round = position("", hand, table, &[]);
        assert!(
            round
                .state()
                .take_value(play(hand, PlayKind::Take, table))
                .is_err(),
            "{hand} takes {table}"
        );
    }
}

#[test]
fn c5_a_king_takes_every_card_below_it() {
    let table = CardSet::in_ranks(0x1ffe).to_string();
    assert_eq!(
        position("", "KS", &table, &[])
            .state()
            .take_value(play("KS", PlayKind::Take, &table)),
        Ok(13)
    );
}

#[test]
fn c5_a_take_is_shown_group_by_group() {
    let round = position("", "7S", "3H 4C 7D KD", &[("2C 5C", 7, 1)]);
    let mut groups = round
        .state()
        .take_groups(play("7S", PlayKind::Take, "3H 4C 7D 2C 5C"))
        .expect("groups");
    groups.sort_by_key(|group| group.to_string());
    assert_eq!(groups, ["2C 5C", "3H 4C", "7D"].map(cards));
    assert_eq!(
        round.state().take_groups(play("7S", PlayKind::Take, "KD")),
        None
    );
}

#[test]
fn c2_an_ace_on_the_table_makes_two_sums() {
    let round = position("", "", "AH 4C", &[("2C 5C", 7, 1)]);
    assert!(round.state().sums(round.table()).iter().eq([12, 25]));
}

#[test]
fn a_pile_is_a_build_if_it_is_one_group() {
    let paired = |bound, value| Rules::default().pile_is_paired(cards(bound), value);
    assert_eq!(paired("2C 10H", 12), Some(false));
    assert_eq!(paired("2C 10H QS", 12), Some(true));
    assert_eq!(paired("AC AD", 14), Some(true));
    assert_eq!(
        [paired("QS", 12), paired("2C 9H", 12), paired("KS 4H", 17)],
        [None; 3]
    );
}
