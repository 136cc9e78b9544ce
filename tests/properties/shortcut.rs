//! Plain lines take a shortcut past the grammar. A space at a line's end keeps it out.

use super::settings::some_games;
use crate::common::{Dice, files, read};

fn assert_both_ways_agree(text: &str) {
    let all_that_is_read = |text: &str| -> Vec<_> {
        let records = wasit::read("a", text);
        let reports = records
            .iter()
            .map(|record| (record.rounds(), record.check()));
        reports
            .map(|(rounds, it)| (rounds, it.check_json(), it.record_kartu()))
            .collect()
    };
    let line = |line: &str| {
        if line.contains('#') {
            format!("{line}\n")
        } else {
            format!("{line} \n")
        }
    };
    let spaced: String = text.lines().map(line).collect();
    assert_eq!(all_that_is_read(text), all_that_is_read(&spaced), "{text}");
}

const SUITS: [[&str; 4]; 4] = [
    ["C", "D", "H", "S"],
    ["♣", "♦", "♥", "♠"],
    ["♣\u{fe0f}", "♦\u{fe0f}", "♥\u{fe0f}", "♠\u{fe0f}"],
    [" keriting", " wajik", " Hati", " spades"],
];

const WORDS: [(&str, &str); 12] = [
    ("holds", "pegang"),
    ("takes", "ambil"),
    ("takes", "ambil bawah"),
    ("trails", "buang"),
    ("builds", "Bangun"),
    ("draws", "ambil atas"),
    ("discards", "buang"),
    ("closes", "tutup"),
    ("table", "meja"),
    ("score", "skor"),
    ("Ani", "Budi 2"),
    ("Budi", "total"),
];

fn with_suits(text: &str, mut pick: impl FnMut() -> [&'static str; 4]) -> String {
    let (mut written, mut previous) = (String::new(), ' ');
    for character in text.chars() {
        match "CDHS".find(character) {
            Some(suit) if "A234567890JQK".contains(previous) => written.push_str(pick()[suit]),
            _ => written.push(character),
        }
        previous = character;
    }
    written
}

#[test]
fn the_shortcut_reads_games_as_the_grammar_does_in_any_spelling_and_when_damaged() {
    let mut dice = Dice::new(21);
    for (case, game) in some_games(16, &mut dice).iter().enumerate() {
        let mut text: String = game.split_inclusive('\n').take(70).collect();
        for (word, other) in WORDS {
            if dice.below(2) == 0 {
                text = text.replace(word, other);
            }
        }
        let is_mixed = case % 3 == 0;
        text = with_suits(&text, || {
            if is_mixed {
                dice.pick(&SUITS)
            } else {
                SUITS[case % 4]
            }
        });
        assert_both_ways_agree(&text);
        for slip in [" ", ",", "+", "x", " AS", " 7", " = 9", ", ceki", " joker"] {
            let at = text.floor_char_boundary(text.len() / 4 + dice.below(text.len() / 2));
            assert_both_ways_agree(&format!("{}{slip}{}", &text[..at], &text[at..]));
        }
    }
}

#[test]
fn the_shortcut_reads_hidden_draws_as_the_grammar_does() {
    for turn in [
        "draws ?, discards 5C",
        "cangkul ?",
        "draws ??",
        "draws ?H, discards 5C",
        "draws ? 5C",
    ] {
        assert_both_ways_agree(&format!(
            "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 7H\nAni: {turn}\n"
        ));
    }
}

#[test]
fn each_plain_score_line_without_a_round_line_is_a_round() {
    let text = "game casino\nplayers Ani, Budi\n\
        score Ani 1, Budi 10\nscore Ani 2, Budi 9\nscore Ani 3, Budi 8\n";
    assert_both_ways_agree(text);
    assert_eq!(
        wasit::read("a", text)[0].check().totals(),
        [Some(6), Some(27)]
    );
}

#[test]
fn the_shortcut_tells_long_names_apart() {
    let text = "game casino\nplayers Muhammad Ali, Muhammad Adi\nround\ntable 2C 3C 4C 5C\n\
        Muhammad Adi: KH trails\nMuhammad Ali: QH trails\nMuhammad Abu: JH trails\n";
    assert_both_ways_agree(text);
}

#[test]
fn the_shortcut_reads_the_fixtures_as_the_grammar_does() {
    files("fixtures/rules", "kartu")
        .iter()
        .for_each(|file| assert_both_ways_agree(&read(file)));
}
