use serde_json::Value;
use wasit::{Language, Report, Verdict};

use super::check_one;
use super::settings::{Table, some_games};
use crate::common::{Dice, files, json, read};

/// All that a report says but where: the lines differ between text and JSON.
fn gist(report: &Report) -> (Verdict, Vec<&'static str>, Value) {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(map) => {
                map.remove("line");
                // A guess names its line in words too.
                map.remove("message");
                map.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut score = json(&report.score_json());
    strip(&mut score);
    // Text above the first record becomes a comment, and so does a word with two readings.
    let codes = report
        .diagnostics(Language::English)
        .iter()
        .filter(|it| !it.message().contains("` could be `"))
        .map(|it| it.code())
        .filter(|&code| code != "syntax::stray_text")
        .collect();
    (report.verdict(), codes, score)
}

fn assert_round_trip(report: &Report) {
    let first_json = report
        .record_json()
        .expect("a record that can be read has JSON");
    let from_json = check_one(&first_json);
    let text = from_json.record_kartu().expect(&first_json);
    let from_text = check_one(&text);
    assert_eq!(
        from_text.record_json().as_ref(),
        Some(&first_json),
        "{text}"
    );
    assert_eq!(gist(&from_json), gist(report), "{text}");
    assert_eq!(gist(&from_text), gist(report), "{text}");
}

#[test]
fn text_to_json_to_text_keeps_every_fixture_and_its_report() {
    let mut converted = 0;
    for file in [
        files("fixtures/rules", "kartu"),
        files("fixtures/games", "kartu"),
    ]
    .concat()
    {
        for report in wasit::check(read(file)) {
            // Some fixtures show a mistake of spelling, and those have no other form.
            if report.verdict() != Verdict::Malformed {
                assert_round_trip(&report);
                converted += 1;
            }
        }
    }
    assert!(converted >= 200, "{converted}");
}

#[test]
fn text_to_json_to_text_keeps_games_under_random_settings() {
    let mut dice = Dice::new(4);
    for game in some_games(12, &mut dice) {
        assert_round_trip(&check_one(&game));
    }
}

#[test]
fn a_game_in_indonesian_shorthand_gives_the_json_of_its_clean_english() {
    let words = [
        ("game casino", "Permainan: kasino"),
        ("game banting", "Permainan remi"),
        ("players ", "Pemain : "),
        ("\nround", "\nRonde"),
        ("\ntable ", "\nMeja "),
        ("\nscore ", "\nSkor "),
        ("\ntotal ", "\nJumlah "),
        ("\nwinner ", "\nPemenang "),
        ("\nAni:", "\nA:"),
        ("\nBudi:", "\nbudi"),
        ("\nCitra:", "\n3. Cit:"),
        (" holds ", " pegang "),
        (" takes ", " ambil "),
        (" builds ", " bangun "),
        (" pairs ", " gabung "),
        (" trails", " buang"),
        (" clears", " sapu"),
        (" draws ", " cangkul "),
        (", melds ", " turun "),
        (", discards ", " buang "),
        (", closes ", ", nutup "),
        ("+", "-"),
    ];
    let mut dice = Dice::new(5);
    for clean in some_games(12, &mut dice) {
        let mut typed = words
            .iter()
            .fold(clean.clone(), |text, (english, indonesian)| {
                text.replace(english, indonesian)
            });
        for card in wasit::CardSet::PACK {
            let suits = [
                [" keriting", "♣️"],
                [" wajik", "W"],
                [" hati", "♡"],
                [" sekop", "♠"],
            ][card.suit() as usize];
            typed = typed.replace(
                &card.to_string(),
                &format!("{}{}", card.rank(), dice.pick(&suits)),
            );
        }
        assert_eq!(
            check_one(&typed).record_json(),
            check_one(&clean).record_json(),
            "{typed}"
        );
    }
}

#[test]
fn a_pile_of_unsaid_value_gets_one_that_keeps_the_game_legal() {
    let mut dice = Dice::new(6);
    for table in std::iter::repeat_with(|| Table::random(&mut Dice::new(dice.below(9999) as u128)))
        .filter(|it| it.game == "casino")
        .take(10)
    {
        for clean in table.games(4, &mut Dice::new(7)) {
            let unsaid: String = super::without_hands(&clean)
                .lines()
                .flat_map(|line| [line.split(" = ").next().unwrap(), "\n"])
                .collect();
            assert_eq!(check_one(&unsaid).verdict(), Verdict::Legal, "{unsaid}");
        }
    }
}

/// JSON as `convert` writes it is read by a parser of its own too. A space before the end keeps it
/// out.
#[test]
fn compact_json_gives_the_report_of_any_other_json_even_when_damaged() {
    let mut dice = Dice::new(14);
    let damage = [
        ("\"Ani\"", "\"Budi\""),
        ("H\"", "S\""),
        ("\"takes\"", "\"holds\""),
        (":1", ":01"),
        ("\"Budi\":", "\"Ani\":"),
        ("card\"", "cards\""),
        ("", ""),
    ];
    for game in some_games(8, &mut dice) {
        let clean = check_one(&game).record_json().unwrap();
        for (right, wrong) in damage {
            let (start, rest) = clean.split_at(dice.below(clean.len()));
            let compact = start.to_owned() + &rest.replacen(right, wrong, 1);
            let spaced = format!("{} }}", compact.strip_suffix('}').unwrap());
            let reports = |text: &str| {
                wasit::check(text)
                    .iter()
                    .map(|it| (it.check_json(), it.record_json()))
                    .collect::<Vec<_>>()
            };
            assert_eq!(reports(&compact), reports(&spaced), "{compact}");
        }
    }
}

/// Cards as they are dictated: a rank goes without its suit if the next card has the same, or by
/// chance.
fn with_shared_suits(clean: &str, dice: &mut Dice) -> String {
    let mut shorten = |line: &str| {
        let Some((_, cards)) = line.split_once(" takes ").or(line.split_once(" melds ")) else {
            return line.to_owned();
        };
        let mut words: Vec<String> = cards
            .split_inclusive([' ', '+'])
            .map(str::to_owned)
            .collect();
        for at in 1..words.len() {
            let card = |word: &str| {
                word.trim_end_matches([' ', '+', ','])
                    .parse::<wasit::Card>()
                    .ok()
            };
            if card(&words[at]).is_some()
                && card(&words[at - 1]).is_some()
                && !words[at - 1].contains(',')
                && dice.below(2) == 0
            {
                words[at - 1] = words[at - 1].replace(['S', 'H', 'D', 'C'], "");
            }
        }
        format!("{}{}", &line[..line.len() - cards.len()], words.concat())
    };
    clean.lines().map(|line| shorten(line) + "\n").collect()
}

#[test]
fn a_rewrite_changes_no_diagnostic_of_a_record_with_mistakes() {
    let (mut dice, mut with_errors) = (Dice::new(15), 0);
    for _ in 0..6 {
        let table = Table::random(&mut dice);
        let game = table.games(1, &mut dice).remove(0);
        let first_round = game.split_inclusive("\n\n").take(2).collect::<String>();
        for _ in 0..8 {
            let watched = table.game == "casino" && dice.below(2) == 0;
            let typed = with_shared_suits(
                &if watched {
                    super::without_hands(&first_round)
                } else {
                    first_round.clone()
                },
                &mut dice,
            );
            let cards: Vec<wasit::Card> = wasit::CardSet::PACK.into_iter().collect();
            let (start, rest) = typed.split_at(dice.below(typed.len()));
            let [right, wrong] = [(); 2].map(|()| dice.pick(&cards).to_string());
            let report = check_one(&(start.to_owned() + &rest.replacen(&right, &wrong, 1)));
            if let Some(text) = report.record_kartu() {
                assert_eq!(gist(&check_one(&text)), gist(&report), "{text}");
                assert_round_trip(&report);
                with_errors += usize::from(report.verdict() == Verdict::Illegal);
            }
        }
    }
    assert!(with_errors >= 10, "{with_errors}");
}
