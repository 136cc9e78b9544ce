//! The words of a `counts` line, in English and Indonesian.

use crate::cards::Card;
use crate::casino::{Count, Counted};
use crate::record::Language;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CountWord {
    /// It goes with a number.
    Noun(Counted),
    Most(Counted),
    Card(Card),
    LastTake,
}

/// Each meaning with its spellings. The clean form uses the first in English, and the second in
/// Indonesian. Any other name of the suit is also accepted for spades.
#[rustfmt::skip]
const WORDS: [(CountWord, &[&str]); 9] = [
    (CountWord::Noun(Counted::Cards), &["cards", "kartu", "card", "jumlah kartu"]),
    (CountWord::Noun(Counted::Spades), &["spades", "sekop", "kartu sekop"]),
    (CountWord::Noun(Counted::Aces), &["aces", "as", "ace", "a", "kartu as"]),
    (CountWord::Noun(Counted::Sweeps), &["sweeps", "sapuan", "sweep", "swept", "sapu"]),
    (CountWord::Most(Counted::Cards), &["most cards", "kartu terbanyak", "kartu paling banyak"]),
    (CountWord::Most(Counted::Spades), &["most spades", "sekop terbanyak", "sekop paling banyak"]),
    (CountWord::Card(Card::BIG_CASINO), &["big casino", "casino besar", "kasino besar"]),
    (CountWord::Card(Card::LITTLE_CASINO), &["little casino", "casino kecil", "kasino kecil"]),
    (CountWord::LastTake,
        &["last take", "ambil terakhir", "last", "last trick", "terakhir", "pengambilan terakhir"]),
];

/// Numbers in words. From two on, a number's word is that of its rank.
pub(crate) const NONE: &[&str] = &["no", "nol", "tanpa"];
pub(crate) const ONE: &[&str] = &["one", "a", "an", "satu"];

pub(crate) fn count_words() -> impl Iterator<Item = (&'static str, CountWord)> {
    WORDS
        .into_iter()
        .flat_map(|(meaning, words)| words.iter().map(move |&word| (word, meaning)))
}

impl CountWord {
    fn spelling(self, language: Language) -> &'static str {
        let mut own = count_words().filter(|it| it.1 == self);
        let word = own.nth(usize::from(language == Language::Indonesian));
        word.map_or("", |it| it.0)
    }
}

impl Counted {
    /// `1 ace`, `3 aces`, `3 as`.
    pub fn spelling(self, number: i32, language: Language) -> String {
        let noun = CountWord::Noun(self).spelling(language);
        match (self, number, language) {
            (_, 1, Language::English) => format!("1 {}", noun.trim_end_matches('s')),
            // `2 sekop` would also be the card.
            (Counted::Spades, 2, Language::Indonesian) => format!("2 kartu {noun}"),
            _ => format!("{number} {noun}"),
        }
    }
}

/// A count in the clean form. `cards` are those that it names, already spelt.
pub(crate) fn spelt_count(count: &Count, cards: String, language: Language) -> String {
    let number = |what: Counted, number: Option<u8>| Some(what.spelling(number?.into(), language));
    let some = |number: u8| (number > 0).then_some(number);
    let flag = |word: CountWord, is_said: bool| is_said.then(|| word.spelling(language).to_owned());
    let parts = [
        number(Counted::Cards, count.cards),
        flag(CountWord::Most(Counted::Cards), count.most_cards),
        number(Counted::Spades, count.spades),
        flag(CountWord::Most(Counted::Spades), count.most_spades),
        number(Counted::Aces, some(count.aces)),
        (!cards.is_empty()).then_some(cards),
        number(Counted::Sweeps, some(count.sweeps)),
        flag(CountWord::LastTake, count.last_take),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
