//! A slip in a move gives one error, on its own line.

mod plant;

use plant::{Planted, Slip, pick, plant};
use wasit::Severity;

use super::{check_one, is_move, raised, without_hands};
use crate::common::{Dice, read, simulated, soak};

/// How many rounds get two slips, for each game and kind.
const PAIRS: usize = 6;
/// The run that docs/recovery.md quotes.
const SOAK_OF_THE_DOCS: usize = 100;

/// The rounds of some made-up games: with every hand, and as an onlooker writes them.
fn rounds(game: &str) -> [Vec<Vec<String>>; 2] {
    let players = if game == "casino" { [2, 3, 4] } else { [4; 3] };
    let games: Vec<String> = (50..)
        .zip(players)
        .flat_map(|(seed, players)| simulated(game, soak(), players, "", seed))
        .collect();
    [
        games.iter().flat_map(|it| each_round(it)).collect(),
        games
            .iter()
            .flat_map(|it| each_round(&as_seen(it)))
            .collect(),
    ]
}

/// Each round as the lines of a record of its own, with its `score` line.
fn each_round(game: &str) -> Vec<Vec<String>> {
    let (header, rounds) = game.split_once("\nround\n").unwrap();
    let is_of_the_round = |it: &&str| !it.starts_with("total") && !it.starts_with("winner");
    let record = |round: &str| {
        let text = format!("{header}\nround\n{round}");
        let lines = text.lines().filter(is_of_the_round);
        lines.map(str::to_owned).collect()
    };
    rounds.split("\nround\n").map(record).collect()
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

/// The line and the code of each.
type Errors = Vec<(u64, &'static str)>;

fn errors_with(round: &[String], slips: &[&Planted]) -> Errors {
    raised(&check_one(&with(round, slips)), Severity::Error)
}

/// Whether there is one error for each slip, on its line, and no other.
fn is_blamed_rightly(errors: &Errors, slips: &[&Planted]) -> bool {
    let is_blamed = |slip: &&Planted| {
        let lines = slip.lines_in_the_file();
        errors.iter().any(|(line, _)| lines.contains(line))
    };
    errors.len() == slips.len() && slips.iter().all(is_blamed)
}

/// Plants a slip that makes some move of the round illegal, on other lines than those of `other`.
fn one_slip(
    slip: Slip,
    round: &[String],
    other: Option<&Planted>,
    dice: &mut Dice,
) -> Option<(Planted, Errors)> {
    let is_free = |at: usize| other.is_none_or(|other| other.at.abs_diff(at) >= other.lines.len());
    let moves: Vec<usize> = (0..round.len())
        .filter(|&at| is_move(&round[at]) && is_free(at))
        .collect();
    (0..50).find_map(|_| {
        let planted = plant(slip, round, pick(&moves, dice)?, dice)?;
        // Two slips about one card may cancel out.
        if other.is_some_and(|other| planted.shares_a_card_with(other, round)) {
            return None;
        }
        let errors = errors_with(round, &[&planted]);
        let is_illegal = errors.iter().any(|it| it.1 != "record::score_mismatch");
        is_illegal.then_some((planted, errors))
    })
}

/// The percentages of slips, and of pairs of them in one round, that are blamed rightly.
fn measure(slip: Slip, rounds: &[Vec<String>]) -> [usize; 2] {
    let mut dice = Dice::new(50 + slip as u128);
    let (mut pairs, mut right_alone, mut right_together) = (0, 0, 0);
    while pairs < PAIRS * soak() {
        let round = &rounds[dice.below(rounds.len())];
        let Some(first) = one_slip(slip, round, None, &mut dice) else {
            continue;
        };
        let Some(second) = one_slip(slip, round, Some(&first.0), &mut dice) else {
            continue;
        };
        for (planted, errors) in [&first, &second] {
            right_alone += usize::from(is_blamed_rightly(errors, &[planted]));
        }
        let both = [&first.0, &second.0];
        let errors = errors_with(round, &both);
        right_together += usize::from(is_blamed_rightly(&errors, &both));
        pairs += 1;
    }
    [50 * right_alone / pairs, 100 * right_together / pairs]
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
    let [casino, seen_casino] = rounds("casino");
    let [banting, seen_banting] = rounds("banting");
    let columns = [&casino, &seen_casino, &banting, &seen_banting];
    let is_the_docs_run = soak() == SOAK_OF_THE_DOCS;
    let cell = |[alone, together]: [usize; 2]| format!("{alone}%, {together}%");
    let mut table = String::new();
    let mut worst = 100;
    for (slip, name) in kinds {
        let row = columns.map(|rounds| measure(slip, rounds));
        table += &format!("| {name} | {} |\n", row.map(cell).join(" | "));
        // When two unseen hands give up one card, nothing tells which line has the wrong one.
        let judged = if slip == Slip::WrongCard { 3 } else { 4 };
        let figures = row[..judged].concat();
        // A quick run has too few trials to judge each figure by itself.
        worst = worst.min(if is_the_docs_run {
            *figures.iter().min().unwrap()
        } else {
            figures.iter().sum::<usize>() / figures.len()
        });
    }
    assert!(worst >= 90, "\n{table}");
    assert!(
        !is_the_docs_run || read("docs/recovery.md").contains(&table),
        "docs/recovery.md should say:\n{table}"
    );
}
