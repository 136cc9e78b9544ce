//! Planting one mistake in every record of a file.

type Spoiler = fn(&str) -> String;

pub const MISTAKES: [(&str, Spoiler); 9] = [
    ("a wrong score", |record| {
        record
            .replacen("\nscore Ani ", "\nscore Ani 9", 1)
            .replacen("Ani 9-", "Ani -9", 1)
    }),
    ("a misspelt keyword", |record| {
        record.replacen(" holds ", " hlods ", 1)
    }),
    ("a stray word", |record| {
        record.replacen(" takes ", " takes whatever ", 1)
    }),
    ("a card of the wrong suit", wrong_suit),
    ("a card too many", card_too_many),
    ("a card too few", card_too_few),
    ("a wrong verb", |record| {
        let verb = if is_casino(record) {
            " builds "
        } else {
            " draws "
        };
        record.replacen(" takes ", verb, 1)
    }),
    ("two lines swapped", |record| {
        let mut lines: Vec<&str> = record.split_inclusive('\n').collect();
        lines.swap(19, 20);
        lines.concat()
    }),
    ("a dropped move", |record| {
        let mut lines: Vec<&str> = record.split_inclusive('\n').collect();
        lines.remove(20);
        lines.concat()
    }),
];

fn is_casino(record: &str) -> bool {
    record.contains("\ntable ")
}

/// The first take or meld also names the card that was last trailed or discarded.
fn card_too_many(record: &str) -> String {
    let (verb, lays_down) = if is_casino(record) {
        (" takes ", " trails")
    } else {
        (" melds ", " discards ")
    };
    let from = record.find(lays_down).unwrap_or(0);
    let Some(at) = record[from..].find(verb).map(|at| from + at + verb.len()) else {
        return record.to_owned();
    };
    let extra = match record[..at].rsplit_once(" trails") {
        Some((before, _)) => before.rsplit(' ').next(),
        None => record[..at]
            .rsplit(" discards ")
            .next()
            .and_then(|it| it.split([',', '\n']).next()),
    };
    format!("{}{} {}", &record[..at], extra.unwrap(), &record[at..])
}

/// The first sum loses its second card, or the first meld its first.
fn card_too_few(record: &str) -> String {
    let before = if is_casino(record) { "+" } else { " melds " };
    let Some(start) = record.find(before).map(|at| at + before.len()) else {
        return record.to_owned();
    };
    let end = start + record[start..].find([' ', ',', '+', '\n']).unwrap();
    format!(
        "{}{}",
        record[..start].trim_end_matches('+'),
        &record[end..]
    )
}

/// In the first card that is taken.
fn wrong_suit(record: &str) -> String {
    let card = record
        .find(" takes ")
        .or_else(|| record.find(" discards "))
        .unwrap();
    let suit = card + record[card..].find(['C', 'D', 'H', 'S']).unwrap();
    format!(
        "{}{}{}",
        &record[..suit],
        if &record[suit..=suit] == "C" {
            "S"
        } else {
            "C"
        },
        &record[suit + 1..]
    )
}

pub fn spoil_every_record(text: &str, spoil: Spoiler) -> String {
    text.split("\n\ngame ")
        .map(spoil)
        .collect::<Vec<_>>()
        .join("\n\ngame ")
}
