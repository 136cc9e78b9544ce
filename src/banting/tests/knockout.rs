use crate::banting::{Knockout, Rules};
use crate::rules::dice::Dice;

fn knockouts(rules: &Rules, before: &[i64], after: &[i64]) -> Vec<Knockout> {
    let overtakers = |seat: usize| {
        (0..before.len()).filter(move |&by| before[seat] > before[by] && after[seat] < after[by])
    };
    let all = (0..before.len()).map(|seat| Knockout {
        seat,
        by: overtakers(seat).collect(),
        lost: after[seat],
    });
    all.filter(|it| rules.knockout && !it.by.is_empty() && it.lost >= rules.knockout_from)
        .collect()
}

#[test]
fn b13_the_overtaken_drop_and_no_total_is_guessed() {
    for mut dice in Dice::cases(1000) {
        let rules: Rules = dice.rules();
        let [before, after] = [(); 2].map(|()| [(); 4].map(|()| dice.below(7) as i64 - 2));
        let expected = knockouts(&rules, &before, &after);

        let known_before = before.map(|total| (!dice.one_in(12)).then_some(total));
        let added = [0, 1, 2, 3]
            .map(|seat| (known_before[seat].is_some() && !dice.one_in(12)).then_some(after[seat]));
        let mut totals = added;
        let found = rules.knock_out(&known_before, &mut totals);

        for seat in 0..4 {
            let may_be_behind =
                |other: usize| known_before[other].is_none_or(|theirs| theirs < before[seat]);
            let is_open = rules.knockout
                && (0..4).any(|other| added[other].is_none() && may_be_behind(other));
            let total = if expected.iter().any(|it| it.seat == seat) {
                0
            } else {
                after[seat]
            };
            assert_eq!(
                totals[seat],
                (added[seat].is_some() && !is_open).then_some(total),
                "{known_before:?} {added:?}"
            );
        }
        assert!(
            found
                .iter()
                .eq(expected.iter().filter(|it| totals[it.seat].is_some())),
            "{known_before:?} {added:?}"
        );
    }
}
