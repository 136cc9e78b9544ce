//! One mistake gives one error, at the line that holds it.

use wasit::{Card, CardSet, Diagnostic, Language, Severity};

use super::without_hands;
use crate::common::{Dice, read, simulated};

const TRIALS: usize = 300;

#[derive(Clone, Copy, PartialEq)]
enum Typo {
    Card,
    Name,
    Keyword,
    DroppedLine,
    DoubledLine,
}

/// Two rounds of each game: with every hand, and as a spectator of Casino writes it.
fn games() -> Vec<String> {
    let casino = [
        simulated("casino", 4, 2, "", 20),
        simulated("casino", 4, 3, "", 21),
    ]
    .concat();
    [
        casino.iter().map(|game| without_hands(game)).collect(),
        casino,
        simulated("banting", 16, 4, "", 22),
    ]
    .concat()
}

fn first_rounds(game: &str, rounds: usize) -> Vec<String> {
    game.split("\nround\n")
        .take(rounds + 1)
        .collect::<Vec<_>>()
        .join("\nround\n")
        .lines()
        .filter(|line| !line.starts_with("winner"))
        .map(str::to_owned)
        .collect()
}

/// A letter dropped, doubled, swapped with the next or replaced.
fn misspelt(word: &str, dice: &mut Dice) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let at = dice.below(letters.len() - 1);
    match dice.below(4) {
        0 => drop(letters.drain(at..=at)),
        1 => letters.insert(at, letters[at]),
        2 => letters.swap(at, at + 1),
        _ => letters[at] = char::from(b'a' + dice.below(26) as u8),
    }
    letters.into_iter().collect()
}

/// False if the line has nothing of the kind to get wrong.
fn plant(typo: Typo, lines: &mut Vec<String>, at: usize, dice: &mut Dice) -> bool {
    let line = lines[at].clone();
    let is_kind = |word: &&str| match typo {
        Typo::Card => word.parse::<Card>().is_ok(),
        Typo::Name => ["Ani", "Budi", "Citra", "Dewi"].contains(word),
        _ => word.len() > 2 && word.bytes().all(|it| it.is_ascii_lowercase()),
    };
    let words: Vec<&str> = line.split([' ', ',', '+', ':']).filter(is_kind).collect();
    match typo {
        _ if line.is_empty() || line.starts_with("title") => return false,
        Typo::DroppedLine => drop(lines.remove(at)),
        Typo::DoubledLine => lines.insert(at, line),
        _ if words.is_empty() => return false,
        _ => {
            let word = dice.pick(&words);
            let wrong = match (typo, word.parse::<Card>()) {
                (Typo::Card, Ok(card)) => {
                    let alike = CardSet::PACK.iter().filter(|other| {
                        (other.rank() == card.rank()) != (other.suit() == card.suit())
                    });
                    dice.pick(&alike.collect::<Vec<_>>()).to_string()
                }
                (Typo::Name, _) if dice.below(3) == 0 && line.contains(':') => {
                    dice.pick(&["Ani", "Budi"]).to_string()
                }
                _ => misspelt(word, dice),
            };
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            lines[at].replace_range(start..start + word.len(), &wrong);
        }
    }
    true
}

fn errors(lines: &[String]) -> Vec<Diagnostic> {
    let reports = wasit::check(lines.join("\n") + "\n");
    let diagnostics = reports
        .iter()
        .flat_map(|report| report.diagnostics(Language::English));
    diagnostics
        .filter(|it| it.severity() == Severity::Error)
        .collect()
}

/// Of the typos that make a record wrong: how many, how many give one error, and how many are
/// pointed at.
fn measure(typo: Typo, games: &[String]) -> [usize; 3] {
    let mut dice = Dice::new(30 + typo as u128);
    let mut counts = [0; 3];
    while counts[0] < TRIALS {
        let mut lines = first_rounds(&dice.pick(games), 2);
        let at = dice.below(lines.len());
        let errors = if plant(typo, &mut lines, at, &mut dice) {
            errors(&lines)
        } else {
            Vec::new()
        };
        let is_pointed_at = errors.iter().any(|error| {
            let related = error.related().iter().map(|it| it.span.start.line);
            related
                .chain([error.line()])
                .any(|line| line == at as u64 + 1)
        });
        counts = [
            counts[0] + usize::from(!errors.is_empty()),
            counts[1] + usize::from(errors.len() == 1),
            counts[2] + usize::from(is_pointed_at),
        ];
    }
    counts
}

#[test]
fn one_typo_gives_one_error_at_its_line_as_often_as_the_docs_say() {
    let games = games();
    let kinds = [
        (Typo::Card, "a card"),
        (Typo::Name, "a name"),
        (Typo::Keyword, "a keyword"),
        (Typo::DroppedLine, "a dropped line"),
        (Typo::DoubledLine, "a doubled line"),
    ];
    let mut table = String::new();
    let mut worst = TRIALS;
    for (typo, name) in kinds {
        let [wrong, single, pointed_at] = measure(typo, &games);
        let is_placed = matches!(typo, Typo::Card | Typo::Name | Typo::Keyword);
        let share = |count: usize| format!("{:.1}%", 100.0 * count as f64 / wrong as f64);
        table += &format!(
            "| {name} | {} | {} |\n",
            share(single),
            if is_placed {
                share(pointed_at)
            } else {
                "".to_owned()
            }
        );
        worst = worst
            .min(single)
            .min(if is_placed { pointed_at } else { TRIALS });
    }
    assert!(worst * 10 >= TRIALS * 9, "\n{table}");
    assert!(
        read("docs/recovery.md").contains(&table),
        "docs/recovery.md should say:\n{table}"
    );
}

#[test]
fn three_mistakes_in_three_rounds_give_three_errors() {
    let mut dice = Dice::new(40);
    for game in games()
        .iter()
        .filter(|game| game.matches("\nround\n").count() >= 3)
    {
        let mut lines = first_rounds(game, 3);
        let rounds: Vec<usize> = (0..lines.len())
            .filter(|&at| lines[at] == "round")
            .collect();
        for (&round, typo) in rounds
            .iter()
            .zip([Typo::Card, Typo::Keyword, Typo::DoubledLine])
            .rev()
        {
            // Only a typo that is an error by itself counts as a mistake.
            let before = errors(&lines).len();
            lines = std::iter::repeat_with(|| {
                let mut spoilt = lines.clone();
                let at = round + 6 + dice.below(3);
                Some(at)
                    .filter(|&at| {
                        plant(typo, &mut spoilt, at, &mut dice) && errors(&spoilt).len() > before
                    })
                    .map(|_| spoilt)
            })
            .take(200)
            .flatten()
            .next()
            .unwrap_or(lines.clone());
        }
        assert_eq!(errors(&lines).len(), 3, "{}", lines.join("\n"));
    }
}
