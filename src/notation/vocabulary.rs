//! Every word of Kartu, in English and Indonesian.

use crate::cards::{Rank, Suit};
use crate::record::Keyword::{self, *};
use crate::record::{Game, Language};

/// A keyword, its English spelling, and its Indonesian ones. The clean form uses the first.
const KEYWORDS: &[Row] = &[
    (Keyword::Game, "game", &["permainan"]),
    (Players, "players", &["pemain"]),
    (Title, "title", &["judul"]),
    (Place, "place", &["tempat"]),
    (Date, "date", &["tanggal"]),
    (Tag, "tag", &[]),
    (Rules, "rules", &["aturan"]),
    (Start, "start", &["awal"]),
    (Round, "round", &["ronde", "putaran"]),
    (Position, "position", &["posisi"]),
    (Dealer, "dealer", &["bandar", "pembagi"]),
    (Table, "table", &["meja"]),
    (Deal, "deal", &["bagi"]),
    (LastDeal, "last deal", &["bagi terakhir", "putaran terakhir"]),
    (Joker, "joker", &[]),
    (Row, "row", &["buangan"]),
    (Stock, "stock", &["tumpukan"]),
    (Score, "score", &["skor", "nilai"]),
    (Total, "total", &["jumlah"]),
    (Winner, "winner", &["pemenang", "menang"]),
    (Expect, "expect", &["harap", "harusnya"]),
    (Gap, "...", &[]),
    (Holds, "holds", &["pegang", "punya"]),
    (Takes, "takes", &["ambil", "cocokkan", "kombinasi", "makan", "ambil bawah"]),
    (Pairs, "pairs", &["gabung", "gabungan", "gabungkan"]),
    (Builds, "builds", &["bangun", "bangunan"]),
    (Trails, "trails", &["buang"]),
    (Clears, "clears", &["sapu"]),
    (Owns, "owns", &["milik"]),
    (Won, "won", &["hasil"]),
    (Swept, "swept", &["sapuan"]),
    (Draws, "draws", &["cangkul", "nyangkul", "tarik", "ambil atas"]),
    (Melds, "melds", &["turun"]),
    (Discards, "discards", &["buang"]),
    (Closes, "closes", &["tutup", "nutup"]),
    (Ceki, "ceki", &[]),
    (Laid, "laid", &["sudah turun"]),
    (Called, "called", &["sudah ceki"]),
    (Shows, "shows", &["buka"]),
    (ThrewJoker, "threw joker", &["buang joker"]),
    (FedCeki, "fed ceki", &["kena ceki"]),
    (Comment, "comment", &[]),
];

pub(super) const WITH: &[&str] = &["with", "pakai", "pake", "dengan"];
pub(super) const TOP: &[&str] = &["top", "atas"];
pub(super) const BOTTOM: &[&str] = &["bottom", "bawah"];
/// Words that people put between clauses, and that say nothing.
pub(super) const THEN: &[&str] = &["then", "lalu", "terus"];
/// In the place of `=`.
pub(super) const MAKING: &[&str] = &["jadi"];
pub(super) const AND: &[&str] = &["and", "dan"];

pub(super) const GAMES: &[(&str, Game)] = &[
    ("casino", Game::Casino),
    ("kasino", Game::Casino),
    ("banting", Game::Banting),
    ("remi", Game::Banting),
    ("joker banting", Game::Banting),
    ("remi joker banting", Game::Banting),
];

const SUITS: [(Suit, &[&str]); 4] = [
    (Suit::Clubs, &["♣", "clubs", "club", "keriting", "kriting"]),
    (Suit::Diamonds, &["♦", "diamonds", "diamond", "wajik"]),
    (Suit::Hearts, &["♥", "hearts", "heart", "hati", "love"]),
    (Suit::Spades, &["♠", "spades", "spade", "sekop", "skop", "waru"]),
];

/// From the ace up.
const RANKS: [&[&str]; 13] = [
    &["a", "ace", "as"],
    &["2", "two", "dua"],
    &["3", "three", "tiga"],
    &["4", "four", "empat"],
    &["5", "five", "lima"],
    &["6", "six", "enam"],
    &["7", "seven", "tujuh"],
    &["8", "eight", "delapan"],
    &["9", "nine", "sembilan"],
    &["10", "t", "ten", "sepuluh"],
    &["j", "jack"],
    &["q", "queen", "ratu"],
    &["k", "king", "raja"],
];

impl Keyword {
    pub fn spelling(self, language: Language) -> &'static str {
        let Some(&(_, english, indonesian)) = KEYWORDS.get(self as usize) else {
            return "";
        };
        indonesian.first().filter(|_| language == Language::Indonesian).map_or(english, |word| word)
    }

    pub fn english(self) -> &'static str {
        self.spelling(Language::English)
    }

    /// The keyword that a JSON event's `type` names.
    pub fn from_english(word: &[u8]) -> Option<Keyword> {
        rows_starting_like(word)
            .find(|row| row.1.len() == word.len() && row.1.bytes().eq(word.iter().copied()))
            .map(|row| row.0)
    }
}

type Row = (Keyword, &'static str, &'static [&'static str]);

/// For each first byte, the rows with a spelling that starts so, as bits.
const ROWS_BY_INITIAL: [u64; 256] = {
    let (mut rows, mut at) = ([0; 256], 0);
    while at < KEYWORDS.len() {
        let (_, english, mut indonesian) = KEYWORDS[at];
        rows[english.as_bytes()[0] as usize] |= 1 << at;
        while let [spelling, others @ ..] = indonesian {
            rows[spelling.as_bytes()[0] as usize] |= 1 << at;
            indonesian = others;
        }
        at += 1;
    }
    rows
};

fn rows_starting_like(text: &[u8]) -> impl Iterator<Item = &'static Row> {
    let mut rows = text.first().map_or(0, |&initial| ROWS_BY_INITIAL[usize::from(initial)]);
    std::iter::from_fn(move || {
        let row = KEYWORDS.get(rows.trailing_zeros() as usize)?;
        rows &= rows - 1;
        Some(row)
    })
}

fn spellings(rows: impl Iterator<Item = &'static Row>) -> impl Iterator<Item = (&'static str, Keyword, Language)> {
    rows.filter(|row| !matches!(row.0, Comment | Gap)).flat_map(|&(keyword, english, indonesian)| {
        let indonesian = indonesian.iter().map(move |&word| (word, keyword, Language::Indonesian));
        std::iter::once((english, keyword, Language::English)).chain(indonesian)
    })
}

/// Every spelling of every keyword that a line can hold.
pub(crate) fn keywords() -> impl Iterator<Item = (&'static str, Keyword, Language)> {
    spellings(KEYWORDS.iter())
}

/// Those that `text` starts with, as whole words.
pub(super) fn keywords_starting(text: &str) -> impl Iterator<Item = (&'static str, Keyword, Language)> {
    let is_here = |spelling| text.strip_prefix(spelling).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    spellings(rows_starting_like(text.as_bytes())).filter(move |found| is_here(found.0))
}

/// The single words that a misspelt one might have been.
pub(super) fn words() -> impl Iterator<Item = &'static str> {
    let small_words = [WITH, TOP, BOTTOM].into_iter().chain(SUITS.map(|suit| suit.1)).chain(RANKS).flatten().copied();
    keywords().flat_map(|(spelling, ..)| spelling.split(' ')).chain(small_words).filter(|word| word.chars().count() > 2)
}

pub(crate) fn game_named(name: &str) -> Option<Game> {
    let words = || name.split([' ', '"', '“', '”', '-']).filter(|word| !word.is_empty());
    GAMES.iter().find(|game| game.0.split(' ').eq(words())).map(|game| game.1)
}

pub(super) fn rank_named(word: &str) -> Option<Rank> {
    Rank::new(1 + RANKS.iter().position(|names| names.contains(&word))? as u8)
}

pub(super) fn suit_named(word: &str) -> Option<Suit> {
    SUITS.iter().find(|suit| suit.1.contains(&word)).map(|suit| suit.0)
}

/// The suit of a letter that touches its rank.
pub(super) fn suit_lettered(letter: &str) -> Option<Suit> {
    match letter.as_bytes() {
        b"w" => Some(Suit::Diamonds),
        b"k" => Some(Suit::Clubs),
        [letter] => Suit::from_letter(letter.to_ascii_uppercase()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::KEYWORDS;

    #[test]
    fn the_table_is_in_the_order_of_the_enum() {
        assert!(KEYWORDS.iter().enumerate().all(|(at, row)| row.0 as usize == at));
    }
}
