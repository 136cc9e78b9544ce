//! grammar/kartu.abnf against the binary: each accepts what the other writes, and both refuse the
//! same faults.

use super::matcher::Grammar;
use super::run::{fixtures, objects, stdout};
use crate::common::{CHECKS, Dice, root};
use serde_json::Value;

const KARTU: &str = include_str!("../../grammar/kartu.abnf");

/// The grammar with `name` bound to the players, as the reader binds it.
fn with_players() -> Grammar {
    Grammar::new(&format!(
        "{KARTU}name = %s\"Ani\" / %s\"Budi\" / %s\"Pak Cik\" / %s\"Dewi\"\n"
    ))
}

/// Where a line is tried.
#[derive(Clone, Copy)]
struct Place {
    rule: &'static str,
    game: &'static str,
    above: &'static str,
}

const HEADER: Place = Place {
    rule: "header-line",
    game: "casino",
    above: "",
};
const CASINO: Place = Place {
    rule: "casino-line",
    game: "casino",
    above: "round\ntable 2H 4D 8C JS\n",
};
const BANTING: Place = Place {
    rule: "banting-line",
    game: "banting",
    above: "round\njoker 6D\n",
};

impl Place {
    fn record(self, line: &str) -> String {
        format!(
            "game {}\nplayers Ani, Budi, Pak Cik, Dewi\n{}{line}\n",
            self.game, self.above
        )
    }

    /// Moves after `...` are read but not judged, so no fault there comes from the state of play.
    fn unjudged(self) -> Place {
        Place {
            above: if self.above.is_empty() {
                ""
            } else {
                "round\n...\n"
            },
            ..self
        }
    }

    fn check(self, lines: &[String]) -> Vec<Value> {
        let records: String = lines.iter().map(|line| self.record(line)).collect();
        let reports = objects(&["check"], &records);
        assert_eq!(reports.len(), lines.len());
        reports
    }

    fn generate(self, grammar: &Grammar, count: u128) -> Vec<String> {
        (0..count)
            .map(|seed| {
                grammar
                    .generate(self.rule, &mut Dice::new(seed))
                    .trim_end()
                    .to_owned()
            })
            .collect()
    }
}

fn syntax_faults(report: &Value) -> impl Iterator<Item = &Value> {
    let diagnostics = report["diagnostics"].as_array().expect("diagnostics");
    diagnostics
        .iter()
        .filter(|it| it["code"].as_str().expect("a code").starts_with("syntax::"))
}

/// Whether shorthand is ambiguous, or a closing card may be left out, does not depend on the line alone.
fn syntax_errors(report: &Value) -> impl Iterator<Item = &Value> {
    syntax_faults(report)
        .filter(|it| it["severity"] == "error" && it["code"] != "syntax::ambiguous")
        .filter(|it| !it["message"].to_string().contains("lays face down"))
}

fn is_well_formed(report: &Value) -> bool {
    report["verdict"] != "malformed" && syntax_faults(report).next().is_none()
}

/// Each record of the fixtures that are plain UTF-8, with its report.
fn fixture_records() -> Vec<(String, &'static Value)> {
    let mut records = Vec::new();
    for path in fixtures() {
        let Ok(text) = std::fs::read_to_string(&path) else {
            continue;
        };
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.lines().collect();
        let mut end = lines.len();
        let name = path.strip_prefix(root()).expect("a path in the repository");
        let is_here = |report: &&Value| name == report["file"].as_str().expect("a file");
        for report in CHECKS.iter().filter(is_here).rev() {
            let start = report["line"].as_u64().expect("a line") as usize - 1;
            records.push((lines[start..end].join("\n") + "\n", report));
            end = start;
        }
    }
    records
}

/// Formats the records as one file, and matches them one by one so that a failure is short.
fn assert_fmt_matches(grammar: &Grammar, records: &[String], keywords: &str) {
    let formatted = stdout(&["fmt", "--keywords", keywords, "-"], &records.concat());
    let mut written: Vec<String> = Vec::new();
    for line in formatted.split_inclusive('\n') {
        match written.last_mut() {
            Some(record) if !line.starts_with("game ") && !line.starts_with("permainan ") => {
                record.push_str(line)
            }
            _ => written.push(line.to_owned()),
        }
    }
    assert_eq!(written.len(), records.len());
    let refused: Vec<&String> = written
        .iter()
        .filter(|record| !grammar.matches("file", record))
        .collect();
    assert!(refused.is_empty(), "the grammar refuses {refused:#?}");
}

#[test]
fn well_formed_fixtures_match_after_fmt_and_unreadable_ones_do_not() {
    let grammar = Grammar::new(KARTU);
    let (good, bad): (Vec<_>, Vec<_>) = fixture_records()
        .into_iter()
        .partition(|(_, report)| is_well_formed(report));
    let good: Vec<String> = good.into_iter().map(|(text, _)| text).collect();
    assert!(good.len() > 500, "only {} records", good.len());
    for keywords in ["en", "id"] {
        assert_fmt_matches(&grammar, &good, keywords);
    }
    let unreadable: Vec<_> = bad
        .iter()
        .filter(|(_, report)| syntax_errors(report).next().is_some())
        .collect();
    assert!(unreadable.len() >= 10, "only {} records", unreadable.len());
    for (text, _) in unreadable {
        assert!(
            !grammar.matches("file", text),
            "the grammar accepts\n{text}"
        );
    }
}

#[test]
fn simulated_games_match_as_they_are() {
    let grammar = Grammar::new(KARTU);
    for game in ["casino", "banting"] {
        assert!(
            grammar.matches(
                "file",
                &stdout(&["simulate", game, "--games", "3", "--seed", "1"], "")
            ),
            "{game}"
        );
    }
}

#[test]
fn the_reader_accepts_generated_lines() {
    let grammar = with_players();
    for place in [HEADER, CASINO.unjudged(), BANTING.unjudged()] {
        let lines = place.generate(&grammar, 1500);
        for (line, report) in lines.iter().zip(place.check(&lines)) {
            assert!(
                grammar.matches("file", &place.record(line)),
                "the matcher refuses {line:?}"
            );
            assert_eq!(syntax_errors(&report).next(), None, "{line:?}");
        }
    }
}

/// Drops, doubles, swaps or replaces a word, or drops or replaces a character.
fn mutate(line: &str, others: &[String], dice: &mut Dice) -> String {
    let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
    let (at, to) = (dice.below(words.len()), dice.below(words.len()));
    match dice.below(6) {
        0 => drop(words.remove(at)),
        1 => words.insert(at, words[at].clone()),
        2 => words.swap(at, to),
        3 => {
            let other = dice.pick(others);
            words[at] = dice.pick(&other.split(' ').collect::<Vec<_>>()).to_owned();
        }
        kind => {
            let mut characters: Vec<String> = words[at].chars().map(String::from).collect();
            if !characters.is_empty() {
                let at = dice.below(characters.len());
                let slip = dice.pick(&[
                    "0", "1", "X", "s", "K", "?", "=", "+", ",", "-", ":", ".", " ", "♥",
                ]);
                characters[at] = if kind == 4 { "" } else { slip }.to_owned();
            }
            words[at] = characters.concat();
        }
    }
    words.join(" ")
}

#[test]
fn a_mutated_line_is_refused_by_both_or_formats_to_one_that_matches() {
    let grammar = with_players();
    for place in [CASINO, BANTING] {
        let (lines, mut dice) = (place.generate(&grammar, 3000), Dice::new(0));
        let mutants: Vec<String> = lines
            .iter()
            .map(|line| mutate(line, &lines, &mut dice))
            .collect();
        let mut refused = 0;
        for (line, report) in mutants.iter().zip(place.unjudged().check(&mutants)) {
            if syntax_errors(&report).next().is_some() {
                assert!(
                    !grammar.matches(place.rule, line),
                    "the grammar accepts {line:?}"
                );
                refused += 1;
            }
        }
        // The referee checks the order of clauses, and does not get to it past an illegal one.
        let is_read = |report: &Value| {
            is_well_formed(report) && (place.game == "casino" || report["verdict"] != "illegal")
        };
        let read = mutants
            .iter()
            .zip(place.check(&mutants))
            .filter(|(_, report)| is_read(report));
        let read: Vec<String> = read.map(|(line, _)| place.record(line)).collect();
        assert!(
            refused > 1000 && read.len() > 100,
            "{refused} refused, {} read",
            read.len()
        );
        assert_fmt_matches(&grammar, &read, "keep");
    }
}

#[test]
fn both_refuse_these_lines() {
    let grammar = with_players();
    for (place, line, code) in [
        (HEADER, "title", "syntax::expected"),
        (HEADER, "rules", "syntax::expected"),
        (HEADER, "start Ani", "syntax::expected"),
        (HEADER, "start Ani 1000001", "syntax::limit"),
        (CASINO, "Ani: 8H takes", "syntax::expected"),
        (CASINO, "Ani: 8H takes 8X", "syntax::bad_card"),
        (CASINO, "Ani: 8H takes 17", "syntax::bad_card"),
        (CASINO, "Ani: 8H takes ?", "syntax::expected"),
        (CASINO, "Ani: 12 trails", "syntax::bad_card"),
        (CASINO, "Ani: 8H grabs 8C", "syntax::unknown_keyword"),
        (CASINO, "Ani: 2D builds JS =", "syntax::expected"),
        (CASINO, "Ani: owns 2D JS", "syntax::expected"),
        (CASINO, "score Ani - 4", "syntax::ambiguous"),
        (
            Place {
                above: "round\n",
                ..BANTING
            },
            "joker joker",
            "syntax::bad_card",
        ),
        (BANTING, "table 2H", "record::misplaced_line"),
        (BANTING, "Ani: draws 4C 5C", "syntax::expected"),
        (BANTING, "Ani: draws 4C, discards ?", "syntax::expected"),
        (BANTING, "Ani: draws 4C, melds", "syntax::expected"),
        (BANTING, "Ani: draws 4C, draws 5C", "syntax::expected"),
        (BANTING, "Ani: discards 4C, draws 5C", "syntax::expected"),
        (
            BANTING,
            "Ani: draws 4C, ceki, discards 4C",
            "syntax::expected",
        ),
        (
            BANTING,
            "Ani: shows 2C 3C 4C 9H 9D 9S 9C, closes KD",
            "syntax::expected",
        ),
    ] {
        assert!(
            !grammar.matches("file", &place.record(line)),
            "the grammar accepts {line:?}"
        );
        let report = place.check(&[line.to_owned()]).remove(0);
        let diagnostics = report["diagnostics"].as_array().expect("diagnostics");
        let errors: Vec<&Value> = diagnostics
            .iter()
            .filter(|it| it["severity"] == "error")
            .map(|it| &it["code"])
            .collect();
        assert_eq!(errors, [code], "{line:?}");
    }
}
