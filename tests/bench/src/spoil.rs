//! Planting one mistake in every record of a file.

type Spoiler = fn(&str) -> String;

pub const MISTAKES: [(&str, Spoiler); 4] = [
    ("a wrong score", |record| {
        record
            .replacen("\nscore Ani ", "\nscore Ani 9", 1)
            .replacen("Ani 9-", "Ani -9", 1)
    }),
    ("a misspelt keyword", |record| {
        record.replacen(" holds ", " hlods ", 1)
    }),
    ("a card of the wrong suit", wrong_suit),
    ("a dropped move", |record| {
        let mut lines: Vec<&str> = record.split_inclusive('\n').collect();
        lines.remove(20);
        lines.concat()
    }),
];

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
