//! Runs the TextMate grammar over the fixtures, with as much of a TextMate engine as it needs.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use fancy_regex::Regex;
use serde_json::Value;

const PLAYER: &str = "entity.name.type.player";
const VERB: &str = "entity.name.function.verb";
const CARD: &str = "constant.numeric.card";
const NUMBER: &str = "constant.numeric";
const KEYWORD: &str = "keyword.other";
const CONTROL: &str = "keyword.control";
const OPERATOR: &str = "keyword.operator";
const TEXT: &str = "string.unquoted";
const COMMENT: &str = "comment.line.number-sign";

/// A `match` rule, or a `begin` rule with its `end` and the rules between them.
struct Rule {
    start: Regex,
    /// The scope of each group that has one; group 0 is the whole match.
    scopes: Vec<(usize, String)>,
    inside: Option<(Regex, Vec<Rule>)>,
}

type Token<'a> = (Range<usize>, &'a str);

fn grammar() -> Vec<Rule> {
    let grammar: Value =
        serde_json::from_str(include_str!("../../grammar/kartu.tmLanguage.json")).unwrap();
    assert_eq!(grammar["scopeName"], "source.kartu");
    compile_all(&grammar, &grammar["repository"])
}

fn compile_all(parent: &Value, repository: &Value) -> Vec<Rule> {
    parent["patterns"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|rule| compile(rule, repository))
        .collect()
}

fn compile(rule: &Value, repository: &Value) -> Vec<Rule> {
    if let Some(name) = rule["include"].as_str() {
        return compile(&repository[name.strip_prefix('#').unwrap()], repository);
    }
    let regex = |key: &str| {
        rule[key]
            .as_str()
            .map(|pattern| Regex::new(pattern).unwrap())
    };
    let Some(start) = regex("match").or_else(|| regex("begin")) else {
        return compile_all(rule, repository);
    };
    let scope = |named: &Value| {
        Some(
            named["name"]
                .as_str()?
                .strip_suffix(".kartu")
                .unwrap()
                .to_owned(),
        )
    };
    let groups = ["captures", "beginCaptures"]
        .into_iter()
        .filter_map(|key| rule[key].as_object())
        .flatten();
    let groups = groups.map(|(group, named)| (group.parse().unwrap(), scope(named).unwrap()));
    let scopes = scope(rule)
        .map(|scope| (0, scope))
        .into_iter()
        .chain(groups)
        .collect();
    vec![Rule {
        start,
        scopes,
        inside: regex("end").map(|end| (end, compile_all(rule, repository))),
    }]
}

/// Applies the rule that matches earliest, the first of several, until `end` matches no later than
/// it.
fn scan<'a>(
    rules: &'a [Rule],
    end: Option<&Regex>,
    line: &str,
    mut at: usize,
    tokens: &mut Vec<Token<'a>>,
) -> usize {
    loop {
        let end = end.map(|end| {
            end.find_from_pos(line, at)
                .unwrap()
                .expect("no rule goes on past its line")
                .range()
        });
        let matches = rules.iter().filter_map(|rule| {
            let groups = rule.start.captures_from_pos(line, at).unwrap()?;
            Some((groups.get(0)?.range(), rule, groups))
        });
        let matches =
            matches.filter(|(whole, ..)| end.as_ref().is_none_or(|end| whole.start < end.start));
        let Some((whole, rule, groups)) = matches.min_by_key(|(whole, ..)| whole.start) else {
            return end.map_or(line.len(), |end| end.end);
        };
        assert!(whole.end > at, "{} matches nothing in {line:?}", rule.start);
        tokens.extend(
            rule.scopes
                .iter()
                .filter_map(|(group, scope)| Some((groups.get(*group)?.range(), &**scope))),
        );
        at = whole.end;
        if let Some((end, rules)) = &rule.inside {
            at = scan(rules, Some(end), line, at, tokens);
        }
    }
}

fn tokens<'a>(grammar: &'a [Rule], line: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    scan(grammar, None, line, 0, &mut tokens);
    tokens
}

fn scoped<'a>(grammar: &'a [Rule], line: &'a str) -> Vec<(&'a str, &'a str)> {
    tokens(grammar, line)
        .into_iter()
        .map(|(range, scope)| (&line[range], scope))
        .collect()
}

fn records_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| {
        if path.is_dir() {
            records_under(&path)
        } else {
            vec![path]
        }
    });
    paths
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "kartu")
        })
        .collect()
}

/// Each line once, except those that a fixture says cannot be read.
fn readable_lines_of_fixtures() -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for path in records_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")) {
        let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        let typed: Vec<&str> = text.lines().chain([""]).collect();
        let readable = typed
            .windows(2)
            .filter(|pair| !pair[1].starts_with("expect syntax::"));
        lines.extend(readable.map(|pair| pair[0].to_owned()));
    }
    lines
}

#[test]
fn each_part_of_a_line_has_its_scope() {
    let cases: &[(&str, &[(&str, &str)])] = &[
        (
            "game casino # one",
            &[
                ("game", CONTROL),
                ("casino", "constant.language.game"),
                ("# one", COMMENT),
            ],
        ),
        (
            "Pemain: Ani, Pak Budi 🙂",
            &[
                ("Pemain", KEYWORD),
                ("Ani", PLAYER),
                ("Pak Budi 🙂", PLAYER),
            ],
        ),
        (
            "title Ani: takes #1",
            &[("title", KEYWORD), ("Ani: takes #1", TEXT)],
        ),
        (
            "Meja: 8♣️ As hati",
            &[("Meja", KEYWORD), ("8♣️", CARD), ("As hati", CARD)],
        ),
        (
            "Game Master: 8c trails",
            &[("Game Master", PLAYER), ("8c", CARD), ("trails", VERB)],
        ),
        (
            "12. A: buang queen of clubs",
            &[("A", PLAYER), ("buang", VERB), ("queen of clubs", CARD)],
        ),
        (
            "Ani: draws ? # takes 7S",
            &[
                ("Ani", PLAYER),
                ("draws", VERB),
                ("?", CARD),
                ("# takes 7S", COMMENT),
            ],
        ),
        (
            "Ani: closes KD bottom",
            &[
                ("Ani", PLAYER),
                ("closes", VERB),
                ("KD", CARD),
                ("bottom", KEYWORD),
            ],
        ),
        (
            "B: owns 2C = 12",
            &[
                ("B", PLAYER),
                ("owns", VERB),
                ("2C", CARD),
                ("=", OPERATOR),
                ("12", NUMBER),
            ],
        ),
        ("Ani: 7S", &[("Ani", PLAYER), ("7S", CARD)]),
        (
            "Om Hasan 7s sapu",
            &[
                ("Om", PLAYER),
                ("Hasan", PLAYER),
                ("7s", CARD),
                ("sapu", VERB),
            ],
        ),
        ("Ani: 7X trails", &[("Ani", PLAYER), ("trails", VERB)]),
        (
            "score Ani 7, B2 -5",
            &[
                ("score", KEYWORD),
                ("Ani", PLAYER),
                ("7", NUMBER),
                ("B2", PLAYER),
                ("-5", NUMBER),
            ],
        ),
        (
            "rules target=16",
            &[
                ("rules", KEYWORD),
                ("target", "variable.other.setting"),
                ("=", OPERATOR),
                ("16", NUMBER),
            ],
        ),
        ("putaran 2", &[("putaran", CONTROL), ("2", NUMBER)]),
        ("putaran terakhir", &[("putaran terakhir", KEYWORD)]),
        (
            "expect banting::ceki_false",
            &[
                ("expect", KEYWORD),
                ("banting::ceki_false", "constant.language.code"),
            ],
        ),
        ("…", &[("…", CONTROL)]),
    ];
    let grammar = grammar();
    for (line, expected) in cases {
        assert_eq!(scoped(&grammar, line), *expected, "{line}");
    }
}

#[test]
fn every_spelling_that_the_reader_knows_is_one_token() {
    let (_, rest) = include_str!("../../src/notation/words/vocabulary.rs")
        .split_once("\nkeywords! {")
        .unwrap();
    let (table, _) = rest.split_once("\n}").unwrap();
    let spellings: Vec<&str> = table
        .split('"')
        .skip(1)
        .step_by(2)
        // An unnoted move looks like a hidden card.
        .filter(|&word| word != "comment" && word != "?")
        .collect();
    assert!(
        spellings.len() > 80,
        "only {} spellings were found",
        spellings.len()
    );
    let grammar = grammar();
    for spelling in spellings {
        let (word, scope) = scoped(&grammar, spelling)[0];
        assert!(
            word == spelling && [KEYWORD, CONTROL, VERB].contains(&scope),
            "{spelling}: {word} is {scope}"
        );
    }
}

#[test]
fn every_word_of_the_fixtures_has_a_scope_and_every_card_is_one() {
    let grammar = grammar();
    let clean_card = Regex::new(r"\b(?:10|[2-9AJQK])[SHDC]\b").unwrap();
    let mut cards = 0;
    for line in &readable_lines_of_fixtures() {
        let tokens = tokens(&grammar, line);
        let token_at = |at: usize| tokens.iter().find(|(range, _)| range.contains(&at));
        let bare = line
            .char_indices()
            .find(|&(at, character)| character.is_alphabetic() && token_at(at).is_none());
        assert_eq!(bare, None, "{line}");
        for card in clean_card.find_iter(line).map(Result::unwrap) {
            let (range, scope) = token_at(card.start()).unwrap();
            if ![COMMENT, TEXT].contains(scope) {
                assert_eq!((range, *scope), (&card.range(), CARD), "{line}");
                cards += 1;
            }
        }
    }
    assert!(cards > 1000, "only {cards} cards were read");
}
