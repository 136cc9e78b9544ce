//! The fuzz targets' properties on seeded mutations of the fixtures, with nothing but `cargo test`.

#[path = "../fuzz/properties.rs"]
mod properties;

use crate::common::{Dice, files, read, soak};

const MUTANTS: usize = 1500;

/// Each record of the fixtures, as it was typed.
fn fixtures() -> Vec<String> {
    let mut records = Vec::new();
    for path in files("fixtures", "kartu") {
        let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
        let each = text
            .split("\ngame ")
            .skip(1)
            .map(|rest| format!("game {rest}"));
        records.extend(each.filter(|it| it.len() < 2000));
    }
    assert!(records.len() > 500);
    records
}

/// The entries of the fuzzer's dictionary, with their escapes undone.
fn words() -> Vec<Vec<u8>> {
    let unescaped = |mut rest: &str| {
        let mut word = Vec::new();
        while !rest.is_empty() {
            let (byte, length) = match *rest.as_bytes() {
                [b'\\', b'x', ..] => (u8::from_str_radix(&rest[2..4], 16).unwrap(), 4),
                [b'\\', byte, ..] => (byte, 2),
                _ => (rest.as_bytes()[0], 1),
            };
            word.push(byte);
            rest = &rest[length..];
        }
        word
    };
    include_str!("../fuzz/words.dict")
        .lines()
        .filter_map(|line| line.strip_prefix('"')?.strip_suffix('"'))
        .map(unescaped)
        .collect()
}

struct Mutator {
    dice: Dice,
    seeds: Vec<String>,
    words: Vec<Vec<u8>>,
}

impl Mutator {
    /// A seed cut into lines or words, which mutate into more records that read than bytes do.
    fn pieces(&mut self, ends: &[u8]) -> Vec<Vec<u8>> {
        let seed = self.dice.below(self.seeds.len());
        self.seeds[seed]
            .as_bytes()
            .split_inclusive(|byte| ends.contains(byte))
            .map(Vec::from)
            .collect()
    }

    fn mutant(&mut self) -> Vec<u8> {
        let ends = [&b"\n}"[..], b"\n ,:"][self.dice.below(2)];
        let (mut pieces, others) = (self.pieces(ends), self.pieces(ends));
        for _ in 0..=self.dice.below(2) {
            let (at, other) = (self.dice.below(pieces.len()), self.dice.below(pieces.len()));
            let word = self.dice.below(self.words.len());
            match self.dice.below(7) {
                0 => pieces[at].clear(),
                1 => pieces.swap(at, other),
                2 => pieces.insert(at, pieces[other].clone()),
                3 => pieces.insert(at, others[self.dice.below(others.len())].clone()),
                4 => pieces.insert(at, self.words[word].clone()),
                5 => pieces.insert(at, vec![self.dice.below(256) as u8]),
                _ => pieces.truncate(at + 1),
            }
        }
        pieces.concat()
    }
}

fn survive(seeds: Vec<String>, mutants: usize) {
    let mut mutator = Mutator {
        dice: Dice::new(1),
        seeds,
        words: words(),
    };
    for _ in 0..mutants * soak() {
        assert_properties(&mutator.mutant());
    }
}

fn assert_properties(input: &[u8]) {
    let outcome = std::panic::catch_unwind(|| {
        properties::is_reported(input);
        properties::reads_back(input);
    });
    assert!(
        outcome.is_ok(),
        "the input was b\"{}\"",
        input.escape_ascii()
    );
}

#[test]
fn mutated_kartu_is_reported_and_reads_back() {
    survive(fixtures(), MUTANTS);
}

#[test]
fn mutated_notes_chats_and_tables_are_reported_and_read_back() {
    let kept = ["notes.txt", "chat.txt", "table.csv"];
    survive(
        kept.map(|name| read(format!("fixtures/kept/{name}")))
            .to_vec(),
        MUTANTS / 10,
    );
}

#[test]
fn mutated_json_is_reported_and_reads_back() {
    survive(
        fixtures()
            .iter()
            .flat_map(wasit::check)
            .filter_map(|report| report.record_json())
            .collect(),
        MUTANTS,
    );
}

#[test]
fn any_text_in_any_field_of_json_is_refused_or_survives_as_kartu() {
    let fields = [
        r#""players":[@,"B"],"start":{@:-1,"B":2}"#,
        r#""players":["B",@]"#,
        r#""players":["A","B"],"title":@"#,
        r#""players":["A","B"],"date":@"#,
        r#""players":["A","B"],"tags":[{"key":@,"value":""}]"#,
        r#""players":["A","B"],"tags":[{"key":"k","value":@}]"#,
        r#""players":["A","B"],"notes":[{"type":"comment","text":@}]"#,
        r#""players":["A","B"],"notes":[{"type":"expect","code":@}]"#,
        r#""players":["A","B"],"notes":[{"type":"expect","player":"A","reason":@,"value":1}]"#,
    ];
    let texts = "|round|game x|1. A|-5|A 2|A.|x . .|.|…|#|a # b|＃|:x|```|\0|\u{c}| x |\u{fe0f}|\u{fe0f}x|a\u{200b}b|sweep";
    for (field, text) in fields
        .iter()
        .flat_map(|field| texts.split('|').map(move |text| (field, text)))
    {
        let field = field.replace('@', &serde_json::to_string(text).unwrap());
        assert_properties(
            format!(r#"{{"version":1,"game":"casino",{field},"rounds":[]}}"#).as_bytes(),
        );
    }
}
