//! Every word of Kartu, in English and Indonesian.

use std::sync::LazyLock;

use super::count_words::count_words;
use crate::cards::{Rank, Suit};
use crate::game::GameKind;
use crate::record::{Keyword, Label, Language};

type KeywordRow = (Keyword, &'static str, &'static [&'static str]);

/// Makes the table both a list and a `match`, so that a keyword without its words does not compile.
macro_rules! keywords {
    ($($keyword:ident: $english:literal, $indonesian:expr;)+) => {
        const KEYWORDS: &[KeywordRow] = &[$((Keyword::$keyword, $english, &$indonesian)),+];

        fn words_for(keyword: Keyword) -> (&'static str, &'static [&'static str]) {
            match keyword {
                $(Keyword::$keyword => ($english, &$indonesian),)+
                Keyword::Stray | Keyword::Unreadable => ("", &[]),
            }
        }
    };
}

// Each keyword, its English spelling, and its Indonesian ones. The clean form uses the first.
keywords! {
    Game: "game", ["permainan"];
    Players: "players", ["pemain"];
    Title: "title", ["judul"];
    Place: "place", ["tempat"];
    Date: "date", ["tanggal"];
    Tag: "tag", [];
    Rules: "rules", ["aturan"];
    Start: "start", ["awal"];
    Round: "round", ["ronde", "putaran"];
    Position: "position", ["posisi"];
    Seated: "seated", ["duduk"];
    Replaces: "replaces", ["ganti", "gantikan", "menggantikan"];
    End: "end", ["selesai"];
    Dealer: "dealer", ["bandar", "pembagi"];
    Table: "table", ["meja"];
    Deal: "deal", ["bagi"];
    LastDeal: "last deal", ["bagi terakhir", "putaran terakhir"];
    Joker: "joker", [];
    Row: "row", ["buangan"];
    Stock: "stock", ["tumpukan"];
    Score: "score", ["skor", "nilai"];
    Total: "total", ["jumlah"];
    Winner: "winner", ["pemenang", "menang"];
    Expect: "expect", ["harap", "harusnya"];
    Gap: "...", [];
    Holds: "holds", ["pegang", "punya"];
    Unnoted: "?", [];
    Takes: "takes", ["ambil", "cocokkan", "kombinasi", "makan", "ambil bawah"];
    Pairs: "pairs", ["gabung", "gabungan", "gabungkan"];
    Builds: "builds", ["bangun", "bangunan"];
    Trails: "trails", ["buang"];
    Clears: "clears", ["sapu"];
    Owns: "owns", ["milik"];
    Won: "won", ["hasil"];
    Swept: "swept", ["sapuan"];
    Counts: "counts", ["hitung"];
    Draws: "draws", ["cangkul", "nyangkul", "tarik", "ambil atas"];
    Melds: "melds", ["turun"];
    Discards: "discards", ["buang"];
    Closes: "closes", ["tutup", "nutup"];
    Ceki: "ceki", [];
    Laid: "laid", ["sudah turun"];
    Called: "called", ["sudah ceki"];
    Shows: "shows", ["buka"];
    ThrewJoker: "threw joker", ["buang joker"];
    FedCeki: "fed ceki", ["kena ceki"];
    Comment: "comment", [];
}

/// More Indonesian spellings, which are read and never written.
const CASUAL_KEYWORDS: &[(&str, Keyword)] = &[
    ("pemainnya", Keyword::Players),
    ("yang main", Keyword::Players),
    ("yg main", Keyword::Players),
    ("tgl", Keyword::Date),
    ("gantiin", Keyword::Replaces),
    ("hitungan", Keyword::Counts),
    ("bandarnya", Keyword::Dealer),
    ("jokernya", Keyword::Joker),
    ("jkr", Keyword::Joker),
    ("skornya", Keyword::Score),
    ("nilainya", Keyword::Score),
    ("totalnya", Keyword::Total),
    ("pemenangnya", Keyword::Winner),
];

/// In a Banting hand. The clean form uses the first, in Indonesian the second. Some tables say
/// *seri* for a run, so no word tells the kind of meld.
pub(crate) const LABELS: [(Label, &[&str]); 2] = [
    (
        Label::Meld,
        &["meld", "jadi", "run", "set", "urut", "urutan", "seri"],
    ),
    (
        Label::Loose,
        &["loose", "sisa", "rest", "left", "sisanya", "lepas"],
    ),
];

/// Words that make the next number negative.
pub(crate) const MINUS: &[&str] = &["min", "minus"];

/// Words for round 1, after `round`. Higher numbers use the words in `RANKS`.
pub(crate) const FIRST: &[&str] = &["one", "first", "satu", "pertama"];
pub(crate) const LAST: &[&str] = &["last", "final", "terakhir"];

/// The words that stand between keywords and cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SmallWord {
    With,
    Top,
    Bottom,
    /// It stands between clauses, and says nothing.
    Then,
    /// `jadi`, which can replace `=`.
    Making,
    And,
    Of,
    Label(Label),
}

pub(crate) const SMALL_WORDS: [(SmallWord, &[&str]); 7] = [
    (SmallWord::With, WITH),
    (SmallWord::Top, TOP),
    (SmallWord::Bottom, BOTTOM),
    (SmallWord::Then, &["then", "lalu", "terus"]),
    (SmallWord::Making, &["jadi"]),
    (SmallWord::And, AND),
    (SmallWord::Of, &["of"]),
];

const WITH: &[&str] = &["with", "pakai", "pake", "dengan"];
pub(crate) const TOP: &[&str] = &["top", "atas"];
pub(crate) const BOTTOM: &[&str] = &["bottom", "bawah"];
pub(crate) const AND: &[&str] = &["and", "dan", "&"];
/// Words for "versus", which can replace a comma on the `players` line.
pub(crate) const AGAINST: &[&str] = &["vs", "vs.", "v", "v.", "versus", "lawan", "melawan"];

/// Forms of address that a table may put before a name.
pub(crate) const ADDRESSES: &[&str] = &[
    "pak", "bapak", "bu", "ibu", "mas", "mbak", "mba", "bang", "kak", "om", "tante", "dik", "dek",
    "kang", "teh", "si",
];

/// Forms of address, short and in full.
pub(crate) const TITLES: &[(&str, &str)] = &[
    ("bu", "ibu"),
    ("pak", "bapak"),
    ("bang", "abang"),
    ("dik", "adik"),
    ("dek", "adik"),
    ("nek", "nenek"),
    ("kek", "kakek"),
];

pub(crate) const GAMES: &[(&str, GameKind)] = &[
    ("casino", GameKind::Casino),
    ("kasino", GameKind::Casino),
    ("banting", GameKind::Banting),
    ("remi", GameKind::Banting),
    ("joker banting", GameKind::Banting),
    ("remi joker banting", GameKind::Banting),
];

pub(crate) const SUITS: [(Suit, &[&str]); 4] = [
    (
        Suit::Clubs,
        &[
            "♣", "clubs", "club", "keriting", "kriting", "krt", "krtg", "cengkeh",
        ],
    ),
    (
        Suit::Diamonds,
        &["♦", "diamonds", "diamond", "wajik", "wjk"],
    ),
    (
        Suit::Hearts,
        &["♥", "hearts", "heart", "hati", "love", "ht", "hti"],
    ),
    (
        Suit::Spades,
        &["♠", "spades", "spade", "sekop", "skop", "waru", "skp"],
    ),
];

/// The letters that may touch a rank: the English initials, and those of *wajik* and *keriting*.
pub(crate) const SUIT_LETTERS: [(Suit, &str); 4] = [
    (Suit::Clubs, "ck"),
    (Suit::Diamonds, "dw"),
    (Suit::Hearts, "h"),
    (Suit::Spades, "s"),
];

pub(crate) const JOKER_EMOJI: char = '🃏';

/// From the ace up.
pub(crate) const RANKS: [&[&str]; 13] = [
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
    &["j", "jack", "jek"],
    &["q", "queen", "ratu"],
    &["k", "king", "raja"],
];

impl Keyword {
    pub fn spelling(self, language: Language) -> &'static str {
        match (words_for(self), language) {
            ((_, [indonesian, ..]), Language::Indonesian) => indonesian,
            ((english, _), _) => english,
        }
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

impl Label {
    pub fn spelling(self, language: Language) -> &'static str {
        LABELS[self as usize].1[usize::from(language == Language::Indonesian)]
    }
}

/// For each first byte, a bit mask of the rows of `KEYWORDS` whose English spelling starts with it.
const ROWS_BY_INITIAL: [u64; 256] = {
    let mut rows = [0; 256];
    let mut at = 0;
    while at < KEYWORDS.len() {
        let (_, english, _) = KEYWORDS[at];
        rows[english.as_bytes()[0] as usize] |= 1 << at;
        at += 1;
    }
    rows
};

fn rows_starting_like(text: &[u8]) -> impl Iterator<Item = &'static KeywordRow> {
    let mut rows = text
        .first()
        .map_or(0, |initial| ROWS_BY_INITIAL[usize::from(*initial)]);
    std::iter::from_fn(move || {
        let row = KEYWORDS.get(rows.trailing_zeros() as usize)?;
        rows &= rows - 1;
        Some(row)
    })
}

/// Every spelling of every keyword that a line can hold.
pub(crate) fn keywords() -> impl Iterator<Item = (&'static str, Keyword, Language)> {
    let rows = KEYWORDS
        .iter()
        .filter(|row| !matches!(row.0, Keyword::Comment | Keyword::Gap | Keyword::Unnoted));
    let casual = CASUAL_KEYWORDS.iter();
    rows.flat_map(|&(keyword, english, indonesian)| {
        let indonesian = indonesian
            .iter()
            .map(move |&word| (word, keyword, Language::Indonesian));
        std::iter::once((english, keyword, Language::English)).chain(indonesian)
    })
    .chain(casual.map(|&(word, keyword)| (word, keyword, Language::Indonesian)))
}

/// The keyword of two words, such as `last deal`, that this text is in any letter case.
pub(crate) fn phrase_named(text: &str) -> Option<(Keyword, Language)> {
    static PHRASES: LazyLock<Vec<(&str, Keyword, Language)>> =
        LazyLock::new(|| keywords().filter(|found| found.0.contains(' ')).collect());
    let &(_, keyword, language) = PHRASES
        .iter()
        .find(|found| found.0.eq_ignore_ascii_case(text))?;
    Some((keyword, language))
}

/// The single words that a misspelt one might have been.
pub(crate) fn words() -> impl Iterator<Item = &'static str> {
    let small_words = [WITH, TOP, BOTTOM]
        .into_iter()
        .chain(SUITS.map(|suit| suit.1))
        .chain(LABELS.map(|label| label.1))
        .chain(RANKS)
        .flatten()
        .copied();
    keywords()
        .map(|(spelling, ..)| spelling)
        .chain(count_words().map(|(spelling, _)| spelling))
        .flat_map(|spelling| spelling.split(' '))
        .chain(small_words)
        .filter(|word| word.chars().count() > 2)
}

pub(crate) fn game_named(name: &str) -> Option<GameKind> {
    let words = || {
        name.split([' ', '"', '“', '”', '-'])
            .filter(|word| !word.is_empty())
    };
    GAMES
        .iter()
        .find(|game| game.0.split(' ').eq(words()))
        .map(|game| game.1)
}

/// The one game that a title such as "Remi malam jumat" names.
pub(crate) fn game_in_title(title: &str) -> Option<GameKind> {
    let words = title.split(|it: char| !it.is_alphabetic());
    let mut games = words.filter_map(|word| game_named(&word.to_ascii_lowercase()));
    let first = games.next()?;
    games.all(|other| other == first).then_some(first)
}

pub(crate) fn is_form_of_address(word: &str) -> bool {
    ADDRESSES.iter().any(|it| it.eq_ignore_ascii_case(word))
}

pub(crate) fn rank_named(word: &str) -> Option<Rank> {
    Rank::new(1 + RANKS.iter().position(|names| names.contains(&word))? as u8)
}

pub(crate) fn suit_named(word: &str) -> Option<Suit> {
    SUITS
        .iter()
        .find(|suit| suit.1.contains(&word))
        .map(|suit| suit.0)
}
