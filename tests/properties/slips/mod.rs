//! A slip in a move gives one error, on its own line.

mod plant;

use plant::{Planted, Slip, is_move, plant};
use wasit::Severity;

use super::{check_one, raised, without_hands};
use crate::common::{Dice, read, simulated, soak};

/// For each figure of the table.
const TRIALS: usize = 10;
/// The run that docs/recovery.md quotes.
const SOAK_OF_THE_DOCS: usize = 30;

/// Each round of some made-up games, as a record of its own with its `score` line.
fn rounds(game: &str, has_hands: bool) -> Vec<Vec<String>> {
    let games = match game {
        "casino" => [2, 3, 4].map(|players| simulated(game, soak(), players, "", 50 + players)),
        _ => [60, 61, 62].map(|seed| simulated(game, soak(), 4, "", seed)),
    };
    let mut rounds = Vec::new();
    for text in games.concat() {
        let text = if has_hands { text } else { as_seen(&text) };
        let (header, rest) = text.split_once("\nround\n").unwrap();
        for round in rest.split("\nround\n") {
            let record = format!("{header}\nround\n{round}");
            let is_of_the_game = |it: &&str| it.starts_with("total") || it.starts_with("winner");
            let lines = record.lines().filter(|line| !is_of_the_game(line));
            rounds.push(lines.map(str::to_owned).collect());
        }
    }
    rounds
}

/// A game as an onlooker writes it: with no hands, and no card that is drawn.
fn as_seen(game: &str) -> String {
    let without_the_draw = |line: &str| match line.split_once("draws ") {
        Some((name, rest)) => format!("{name}draws{}\n", &rest[rest.find(',').unwrap()..]),
        None => format!("{line}\n"),
    };
    without_hands(game).lines().map(without_the_draw).collect()
}

fn with(round: &[String], slips: &[&Planted]) -> String {
    let mut lines = round.to_vec();
    for slip in slips {
        lines[slip.at..slip.at + slip.lines.len()].clone_from_slice(&slip.lines);
    }
    lines.join("\n") + "\n"
}

/// Whether there is one error for each slip, on its line, and no other.
fn is_blamed_rightly(errors: &[(u64, &str)], slips: &[&Planted]) -> bool {
    let is_blamed = |slip: &&Planted| {
        let lines = slip.at + 1..=slip.at + slip.lines.len();
        errors.iter().any(|it| lines.contains(&(it.0 as usize)))
    };
    errors.len() == slips.len() && slips.iter().all(is_blamed)
}

/// Plants a slip that makes some move of the round illegal, away from any `other`. Says too whether
/// it is blamed rightly.
fn one_slip(
    slip: Slip,
    round: &[String],
    other: Option<&Planted>,
    dice: &mut Dice,
) -> Option<(Planted, bool)> {
    let is_free = |at: usize| other.is_none_or(|other| other.at.abs_diff(at) >= other.lines.len());
    let moves: Vec<usize> = (0..round.len())
        .filter(|&at| is_move(&round[at]) && is_free(at))
        .collect();
    (0..50).find_map(|_| {
        let planted = plant(slip, round, dice.pick(&moves), dice)?;
        let errors = raised(&check_one(&with(round, &[&planted])), Severity::Error);
        let is_right = is_blamed_rightly(&errors, &[&planted]);
        let is_illegal = errors.iter().any(|it| it.1 != "record::score_mismatch");
        if is_illegal && !is_right {
            println!(
                "MISS {slip:?} {} {errors:?}\n{}END",
                planted.at + 1,
                with(round, &[&planted])
            );
        }
        is_illegal.then_some((planted, is_right))
    })
}

/// The shares of slips, and of pairs of them in one round, that are blamed rightly.
fn measure(slip: Slip, rounds: &[Vec<String>], dice: &mut Dice) -> [f64; 2] {
    let (mut pairs, mut right_alone, mut right_together) = (0, 0, 0);
    while pairs < TRIALS * soak() {
        let round = &rounds[dice.below(rounds.len())];
        let Some((first, is_first_right)) = one_slip(slip, round, None, dice) else {
            continue;
        };
        let Some((second, is_second_right)) = one_slip(slip, round, Some(&first), dice) else {
            continue;
        };
        let both = [&first, &second];
        let errors = raised(&check_one(&with(round, &both)), Severity::Error);
        pairs += 1;
        right_alone += usize::from(is_first_right) + usize::from(is_second_right);
        right_together += usize::from(is_blamed_rightly(&errors, &both));
        if is_first_right && is_second_right && !is_blamed_rightly(&errors, &both) {
            println!(
                "MISS2 {slip:?} {} {} {errors:?}\n{}END",
                first.at + 1,
                second.at + 1,
                with(round, &both)
            );
        }
    }
    [right_alone as f64 / 2.0, right_together as f64].map(|right| 100.0 * right / pairs as f64)
}

#[test]
fn nine_slips_in_ten_give_one_error_each_on_their_own_lines() {
    let kinds = [
        (Slip::WrongCard, "a wrong card"),
        (Slip::CardTooMany, "a card too many"),
        (Slip::CardTooFew, "a card too few"),
        (Slip::WrongVerb, "a wrong verb"),
        (Slip::SwappedLines, "two lines swapped"),
    ];
    let records = [
        rounds("casino", true),
        rounds("casino", false),
        rounds("banting", true),
        rounds("banting", false),
    ];
    let mut dice = Dice::new(50);
    let (mut table, mut rows) = (String::new(), Vec::new());
    for (slip, name) in kinds {
        let row = records.each_ref().map(|it| measure(slip, it, &mut dice));
        let cells = row.map(|[alone, together]| format!("{alone:.0}%, {together:.0}%"));
        table += &format!("| {name} | {} |\n", cells.join(" | "));
        rows.push(row.concat());
    }
    if soak() == SOAK_OF_THE_DOCS {
        assert!(rows.concat().iter().all(|&it| it >= 90.0), "\n{table}");
        assert!(
            read("docs/recovery.md").contains(&table),
            "docs/recovery.md should say:\n{table}"
        );
    }
    // A quick run has too few trials to judge each figure by itself.
    let mean = |row: &Vec<f64>| row.iter().sum::<f64>() / row.len() as f64;
    assert!(rows.iter().all(|row| mean(row) >= 90.0), "\n{table}");
}
