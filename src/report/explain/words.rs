//! The words that players use, and the topics that explain them.

use crate::notation::keywords;
use crate::record::Keyword;

/// Players' terms that are not Kartu keywords, each with the topics that explain it.
const TERMS: &[(&[&str], &[&str])] = &[
    (&["gugur", "sistem gugur", "tersalip", "salip"], &["B13"]),
    (&["knockout", "knock-out", "overtaken"], &["B13"]),
    (&["urutan", "urut", "seri", "run", "set", "meld"], &["B4"]),
    (
        &["tambal", "menambal", "menggenapi", "patch"],
        &["B3", "B5"],
    ),
    (&["hangus", "burnt", "penalti", "denda"], &["B12"]),
    (&["nutup atas", "nutup bawah"], &["B9", "B12"]),
    (&["tutup atas", "tutup bawah"], &["B9", "B12"]),
    (&["close", "closing"], &["B9"]),
    (&["call"], &["B10"]),
    (&["kartu habis"], &["B11"]),
    (&["sweep", "sweeps"], &["C12"]),
    (&["count"], &["C14"]),
    (&["take"], &["C5", "B5"]),
    (&["pair"], &["C6"]),
    (&["build"], &["C7"]),
    (&["trail"], &["C11"]),
    (&["draw"], &["B2"]),
    (&["discard"], &["B7", "B8"]),
    (&["poin", "points"], &["C14", "B12"]),
];

fn topics_of(keyword: Keyword) -> &'static [&'static str] {
    use Keyword::*;
    match keyword {
        Dealer | Holds => &["C1", "B1"],
        Deal | LastDeal => &["C1"],
        Table => &["C3"],
        Clears => &["C4"],
        Takes => &["C5", "B5"],
        Pairs => &["C6"],
        Builds => &["C7"],
        Owns => &["C9"],
        Trails => &["C11"],
        Swept => &["C12"],
        Won | Counts => &["C14"],
        Draws => &["B2"],
        Joker => &["B3", "B8"],
        Melds | Laid => &["B4"],
        Row => &["B5"],
        Discards => &["B7", "B8"],
        ThrewJoker => &["B8"],
        Closes => &["B9"],
        Ceki | Called => &["B10"],
        Stock => &["B11"],
        Shows | FedCeki => &["B12"],
        Total => &["B13"],
        Score => &["C14", "B12"],
        Winner | End => &["C15", "B14"],
        Seated | Replaces => &["record::not_seated"],
        // These are about the record, and no rule of a game.
        Game | Players | Title | Place | Date | Tag | Rules | Start | Round | Position | Expect
        | Gap | Unnoted | Comment | Stray | Unreadable => &[],
    }
}

/// Each word, with the name of each topic that explains it.
pub(super) fn players_words() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    let terms = TERMS
        .iter()
        .flat_map(|&(words, topics)| words.iter().map(move |&word| (word, topics)));
    keywords()
        .map(|(word, keyword, _)| (word, topics_of(keyword)))
        .filter(|(_, topics)| !topics.is_empty())
        .chain(terms)
}
