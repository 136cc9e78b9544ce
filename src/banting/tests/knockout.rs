use std::collections::BTreeSet;

use crate::banting::settings::Drops;
use crate::banting::{Knockout, Rules};
use crate::rules::testing::{Dice, rules};

fn knockouts(rules: &Rules, before: &[i64], after: &[i64]) -> Vec<Knockout> {
    let overtakers = |seat: usize| {
        (0..before.len()).filter(move |&by| before[seat] > before[by] && after[seat] < after[by])
    };
    let all = (0..before.len()).map(|seat| Knockout {
        seat,
        by: overtakers(seat).collect(),
        lost: after[seat],
    });
    let can_drop = |it: &Knockout| match rules.knockout {
        Drops::Nobody => false,
        Drops::Anyone => it.lost >= rules.knockout_from,
        Drops::Leader => {
            let as_high = before.iter().filter(|&&other| other >= before[it.seat]);
            as_high.count() == 1 && before[it.seat] >= rules.knockout_from
        }
    };
    all.filter(|it| !it.by.is_empty() && can_drop(it)).collect()
}

/// Every way to fill in the numbers that are not known, from those that the test draws.
fn readings(known: [Option<i64>; 4]) -> Vec<Vec<i64>> {
    known.iter().fold(vec![Vec::new()], |starts, &number| {
        let numbers = number.map_or(-3..=5, |number| number..=number);
        let longer = |start: &Vec<i64>| -> Vec<Vec<i64>> {
            let with = |number| [&start[..], &[number]].concat();
            numbers.clone().map(with).collect()
        };
        starts.iter().flat_map(longer).collect()
    })
}

#[test]
fn b13_a_total_is_known_just_when_every_reading_gives_the_same() {
    for mut dice in Dice::cases(600) {
        let rules: Rules = dice.rules();
        let [before, after] = [(); 2].map(|()| [(); 4].map(|()| dice.below(7) as i64 - 2));
        let mut known_before = before.map(Some);
        let mut added = after.map(Some);
        for _ in 0..dice.below(3) {
            let seat = dice.below(4);
            added[seat] = None;
            if dice.one_in(3) {
                known_before[seat] = None;
            }
        }
        let mut totals = added;
        let found = rules.knock_out(&known_before, &mut totals);

        let mut possible = [(); 4].map(|()| BTreeSet::new());
        for before in readings(known_before) {
            for mut after in readings(added) {
                for knockout in knockouts(&rules, &before, &after) {
                    after[knockout.seat] = 0;
                }
                for (seat, total) in after.into_iter().enumerate() {
                    possible[seat].insert(total);
                }
            }
        }
        let sole = possible.map(|totals| {
            if totals.len() == 1 {
                totals.first().copied()
            } else {
                None
            }
        });
        assert_eq!(totals, sole, "{known_before:?} {added:?}");
        if !added.contains(&None) {
            assert_eq!(found, knockouts(&rules, &before, &after));
        }
    }
}

#[test]
fn b14_a_game_ends_at_its_target_or_its_floor() {
    let ends_at = |settings: &str, totals: [i64; 3]| rules::<Rules>(settings).ends_at(&totals);
    assert!(!ends_at("", [5000, 0, -5000]));
    assert!(ends_at("target=500", [500, 499, 0]));
    assert!(!ends_at("target=500", [499, 0, -500]));
    assert!(!ends_at("target=500", [500, 500, 0]));
    assert!(ends_at("floor=300", [0, 0, -300]));
    assert!(!ends_at("floor=300", [300, 0, -299]));
}
