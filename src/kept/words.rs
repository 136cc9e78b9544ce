//! The vocabulary of free text, in Indonesian and English. Ranks and suits come from `notation`.

use std::sync::LazyLock;

use foldhash::HashMap;

use crate::banting::Side;
use crate::cards::Card;
use crate::game::GameKind;
use crate::notation::is_form_of_address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Game(GameKind),
    /// A label above or before the players' names.
    Players,
    /// Whoever is writing.
    Me,
    And,
    Against,
    Round,
    /// Makes the next number an ordinal, as in `ke-2` (2nd).
    Nth,
    Next,
    Last,

    Points,
    Total,
    /// Says that all the rows are running totals.
    Running,
    Start,
    Winner,
    Loser,
    Minus,
    Plus,
    /// Labels numbers that are not points, such as a ranking or a debt.
    NoPoints,
    Date,
    Correction,
    /// Cancels, swaps or repeats a round, without giving the new numbers.
    Amendment,
    NewGame,
    Not,

    Joker,
    /// Refers to the card that is turned up to choose the jokers.
    TurnedUp,
    Meld,
    /// This many cards of the rank that follows: `tris 9` is three nines.
    OfAKind(u8),
    Loose,
    NoMeld,
    Close,
    Side(Side),
    With,
    /// Introduces the card that a joker stands for.
    StandsFor,
    From,
    FaceDown,
    /// A close without a joker.
    Clean,
    Fed,
    Ceki,
    Called,
    ThrewJoker,
    Burnt,
    /// A penalty is already in the points.
    Included,
    KnockedOut,
    /// A draw, a take or a discard. The card after it is not in the hand.
    Move,
    Until,

    Cards,
    Aces,
    Sweeps,
    Most,
    Card(Card),
    Each,
    All,
    Yes,

    /// A unit, such as `menit` (minutes). The number before it is not part of the game.
    Unit,
    /// A label, such as `jam` (o'clock). The number after it is not part of the game.
    Label,
    /// A word that has no bearing on the score.
    Filler,
}

/// The spellings of each word, separated by `|`. Suffixes such as `-nya` are removed by `stem`.
#[rustfmt::skip]
const WORDS: &[(Word, &str)] = &[
    (Word::Game(GameKind::Banting), "remi|banting|joker banting|jokerbanting|remi joker banting|rummy"),
    (Word::Game(GameKind::Casino), "casino|casinos|kasino|cassino|kartu casino|kartu kasino"),
    (Word::Players, "pemain|players|player|peserta|personil|anggota|nama|name|names|yang main|yg main|order|posisi duduk"),
    (Word::Me, "aku|saya|gw|gue|gua|guwe|aq|sy|ane|me|myself|mine|my|punyaku|punya saya|abdi|kulo"),
    (Word::And, "dan|and|sama|serta|ama|sm"),
    (Word::Against, "vs|versus|lawan|melawan|against"),
    (Word::Round, "ronde|round|rounds|putaran|babak|game|games|permainan|kocokan|partai|sesi|match|\
                   rd|rnd|ptrn|ptr|put|puteran|rondo|gim|bagian|leg"),
    (Word::Nth, "ke|no|nomor|number"),
    (Word::Next, "berikut|berikutnya|selanjutnya|next|lanjutan"),
    (Word::Last, "terakhir|last|ambil terakhir|ambilan terakhir|pengambilan terakhir|ngambil terakhir|terakhir ambil|\
                  terakhir ngambil|last take|last trick|last capture|took last|last taker|makan terakhir|trakhir|terahir"),

    (Word::Points, "poin|point|points|pts|pt|skor|score|scores|nilai|hasil|result|results|scored"),
    (Word::Total, "total|totals|totalan|tot|ttl|jumlah|jml|jmlh|sum|akhir|final|sementara|rekap|klasemen|standings|\
                   so far|overall|subtotal|kedudukan|keseluruhan|tally"),
    (Word::Running, "kumulatif|akumulasi|cumulative|running|running total|running totals|total berjalan|jumlah berjalan"),
    (Word::Start, "awal|start|starting|modal|bawaan|carried"),
    (Word::Winner, "pemenang|menang|winner|wins|won|juara|unggul|leads"),
    (Word::Loser, "kalah|lost|loses|keok"),
    (Word::Minus, "min|minus|mines|negatif|negative"),
    (Word::Plus, "plus|tambah|ditambah"),
    (Word::NoPoints, "peringkat|rank|ranking|rangking|posisi|position|selisih|beda|difference|diff|gap|rata|rerata|average|avg|\
                      mean|durasi|duration|bayar|utang|hutang|iuran|patungan|kas|owes|catatan|keterangan|ket|note|notes|\
                      remarks|remark|comment|comments|komentar|bandar|dealer|kocok|ngocok|tertinggi|terendah|max|cek|check"),
    (Word::Date, "tanggal|tgl|date|timestamp|hari|day|waktu|time"),
    (Word::Correction, "ralat|koreksi|revisi|salah|keliru|harusnya|seharusnya|mestinya|maksudnya|maksud|typo|salah ketik|\
                        salah tulis|salah hitung|salah itung|yg bener|yang bener|yang benar|yg benar|correction|wrong|oops|\
                        should be|i meant|edit"),
    (Word::Not, "tidak|tak|ga|gak|gk|g|nggak|ngga|engga|enggak|kagak|tdk|gada|gaada|belum|blm|belom|bukan|bkn|tanpa|ora|\
                 ndak|nda|ndk|dak|teu|henteu|mboten|kaga|kgk|ngak|gda|\
                 not|none|nobody|never|without|didn|didnt|no one|hampir|nyaris|almost|nearly|jangan|jgn|kalau|kalo|if|gagal"),
    (Word::Amendment, "batal|dibatalkan|dibatalin|cancel|cancelled|canceled|misdeal|void|diulang|dianulir|scratch that|\
                       ga diitung|gak diitung|ga dihitung|gak dihitung|nggak dihitung|tidak dihitung|not counted|\
                       ketuker|tertukar|ketukar|swapped|sda|idem|ditto|same again|sama lagi|kelebihan"),
    (Word::NewGame, "new game|rematch|game baru|permainan baru|mulai dari nol|mulai dari awal|ulang dari nol|ulang dari awal"),

    (Word::Joker, "joker|jokers|jkr|jok|wild|wilds"),
    (Word::TurnedUp, "bantingan|dibanting|kebanting|terbanting|kartu banting|kartu bantingan|kebuka|terbuka|dibuka|turned up|flipped"),
    (Word::Meld, "jadi|jd|kartu jadi|turun|nurunin|turunin|menurunkan|diturunin|diturunkan|turunan|meld|melds|melded|laid|down|urut|urutan|urt|seri|set|sets|\
                  run|runs|straight|kembar|hidup|buka|shows|di meja|meja|table|deret|paralel|susunan"),
    (Word::OfAKind(2), "pair|sepasang"),
    (Word::OfAKind(3), "tris|triple|trips|trio|three of a kind"),
    (Word::OfAKind(4), "kuartet|kwartet|quad|quads|four of a kind"),
    (Word::Loose, "sisa|sisaan|tersisa|nyisa|lepas|loose|left|left over|leftover|leftovers|rest|remaining|mati|kartu mati|\
                   tangan|ditangan|di tangan|in hand|hand|pegang|megang|memegang|menyisakan|pegangan|dipegang|holding|held|stuck|nyangkut|sampah|\
                   deadwood|dead|unmelded|nganggur|ampas|receh|nyampah"),
    (Word::NoMeld, "nihil|zonk|kosong|nothing|nil|acak|berantakan|ambyar|buyar"),
    (Word::Close, "tutup|nutup|menutup|ditutup|ntp|ttp|close|closes|closed|closing|closer|went out|goes out|finished"),
    (Word::Side(Side::Top), "atas|ats|top"),
    (Word::Side(Side::Bottom), "bawah|bwh|bottom"),
    (Word::With, "pakai|pake|pk|pke|pakek|dengan|dgn|with|using"),
    (Word::StandsFor, "sebagai|sbg|pengganti|ganti|gantiin|menggantikan|standing for|standing in for"),
    (Word::From, "dari|dr|from|oleh|by|via"),
    (Word::FaceDown, "telungkup|ditelungkup|ditelungkupkan|ditelungkupin|tengkurap|tengkurep|ditengkurapkan|ditengkurepin|tertutup|\
                      kartu tutup|kartu nutup|penutup|kartu penutup|tutupan|tutupnya|nutupnya|face down|facedown|closing card|\
                      dibalik|terbalik|kebalik|ditangkup|tangkup"),
    (Word::Clean, "bersih|murni|clean|pure|polos|natural"),
    (Word::Fed, "kena ceki|kn ceki|kena cekinya|ngasih ceki|kasih ceki|memberi ceki|umpan ceki|ngumpan ceki|ngumpan|ngumpanin|\
                 mengumpan|pengumpan|pemberi ceki|denda ceki|korban ceki|keceki|diceki|fed|feeder|gave the ceki|nyuapin|\
                 dikasih ceki|diberi ceki|diumpan|ngasi ceki|nyumbang ceki|dicekiin|feeds|feeding"),
    (Word::Ceki, "ceki|cekih"),
    (Word::Called, "bilang ceki|teriak ceki|udah ceki|sudah ceki|lagi ceki|dibilang ceki|ngomong ceki|called ceki|said ceki"),
    (Word::ThrewJoker, "buang joker|buang jkr|buang jk|membuang joker|ngebuang joker|kebuang joker|joker kebuang|joker dibuang|\
                        joker terbuang|jokernya kebuang|jokernya dibuang|threw joker|threw a joker|threw away a joker|\
                        discarded a joker|discarded joker|joker discard"),
    (Word::Burnt, "hangus|angus|gosong|kebakar|terbakar|burnt|burned"),
    (Word::Included, "termasuk|include|included|including|incl|dipotong|potong|dihitung|diitung|already"),
    (Word::KnockedOut, "gugur|knocked out|knockout|knock|knocked back|ko|reset|direset"),
    (Word::Move, "buang|buangan|dibuang|ambil|ngambil|mengambil|diambil|makan|nyerok|cangkul|nyangkul|tarik|narik|\
                  took|take|taking|drew|draw|discard|discarded|picked"),
    (Word::Until, "sampai|sampe|hingga|sd|to|through"),

    (Word::Cards, "kartu|cards|card|jumlah kartu|jml kartu|total kartu|banyak kartu|lembar|lbr|tumpukan|pile"),
    (Word::Aces, "aces|kartu as|jumlah as"),
    (Word::Sweeps, "sapuan|sapu|nyapu|menyapu|sapu bersih|sweep|sweeps|swept|jumlah sapuan"),
    (Word::Most, "terbanyak|paling banyak|most|mayoritas|lebih banyak"),
    (Word::Card(Card::BIG_CASINO), "casino besar|kasino besar|casino gede|kasino gede|big casino|big cassino|besar|big"),
    (Word::Card(Card::LITTLE_CASINO), "casino kecil|kasino kecil|little casino|little cassino|small casino|kecil|little"),
    (Word::Each, "each|masing|masing2|sama2|apiece"),
    (Word::All, "semua|smua|all|keempat"),
    (Word::Yes, "ya|yes|iya|v|y|x|true"),

    (Word::Unit, "ribu|rb|rebu|juta|jt|perak|rupiah|menit|mnt|detik|minutes|mins|hours|gelas|cangkir|porsi|bungkus|piring|mangkok|\
                  botol|orang|org|tahun|thn|bulan|km|persen|pm|wib|wita|people"),
    (Word::Label, "jam|pukul|pkl|rt|rw|rp|target|duluan|first to|blok|lantai|kamar|season|musim"),
    (Word::Filler, "yg|yang|di|ada|nya|nih|ni|ini|itu|tuh|sih|si|deh|dong|aja|saja|doang|cuma|cuman|hanya|tinggal|masih|udah|sudah|udh|dah|\
                    lagi|lg|juga|jg|pun|kok|lah|yah|yaa|eh|oh|oiya|ok|oke|nah|lanjut|terus|trus|lalu|tadi|td|mantap|lol|sori|sorry|maaf|woy|woi|apa2|bro|actually|jangan lupa|jgn lupa|ga lupa|\
                    dapat|dapet|dpt|kena|punya|isi|angka|buat|untuk|utk|pada|setelah|sesudah|abis|habis|tapi|tp|berarti|sekarang|skrg|\
                    biji|buah|ekor|satunya|dua2nya|keduanya|sendiri|hitung|hitungan|itung|counts|main|kartu remi|\
                    the|of|is|are|was|were|has|had|have|got|gets|get|in|on|at|for|it|its|his|her|an|as well|also|too|both|only|\
                    just|again|then|now|after|but|still|went|goes|s|away"),
];

/// The most words in any spelling in `WORDS`.
pub(super) const LONGEST_PHRASE: usize = 4;

/// Looks up a phrase, which must be in lower case with single spaces.
pub(super) fn word_named(phrase: &str) -> Option<Word> {
    static TABLE: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
        let spellings =
            |&(word, all): &(Word, &'static str)| all.split('|').map(move |it| (it, word));
        WORDS.iter().flat_map(spellings).collect()
    });
    TABLE.get(phrase).copied()
}

/// Strips a suffix such as `-nya` or `-ku`, or a repeated last letter: `atasss` becomes `atas`.
pub(super) fn stem(word: &str) -> &str {
    let without_ending = ["nya", "ku", "ny"]
        .iter()
        .find_map(|ending| word.strip_suffix(ending))
        .filter(|stem| stem.len() > 2 || *stem == "as");
    without_ending.unwrap_or_else(|| match word.chars().next_back() {
        Some(last) if last.is_ascii_alphabetic() && word.len() > 3 => {
            &word[..word.trim_end_matches(last).len() + 1]
        }
        _ => word,
    })
}

/// These open a round only at the start of a line, since they have other meanings.
pub(super) const OTHER_ROUND_WORDS: [&str; 9] = [
    "set", "hand", "deal", "main", "bagi", "kocok", "r", "g", "p",
];

const ORDINALS: [&str; 12] = [
    "pertama|first|satu|one|i",
    "kedua|second|dua|two|ii",
    "ketiga|third|tiga|three|iii",
    "keempat|fourth|empat|four|iv",
    "kelima|fifth|lima|five|v",
    "keenam|sixth|enam|six|vi",
    "ketujuh|seventh|tujuh|seven|vii",
    "kedelapan|eighth|delapan|eight|viii",
    "kesembilan|ninth|sembilan|nine|ix",
    "kesepuluh|tenth|sepuluh|ten|x",
    "kesebelas|eleventh|sebelas|eleven|xi",
    "keduabelas|twelfth|duabelas|twelve|xii",
];

/// The ways of writing a number without digits, in the order of `ORDINALS`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Numeral {
    Ordinal,
    Cardinal,
    Roman,
}

pub(super) fn numeral(word: &str) -> Option<(i32, Numeral)> {
    static TABLE: LazyLock<HashMap<&str, (i32, Numeral)>> = LazyLock::new(|| {
        use Numeral::*;
        let spellings = |(all, number): (&&'static str, i32)| {
            let kinds = [Ordinal, Ordinal, Cardinal, Cardinal, Roman];
            all.split('|').zip(kinds.map(|kind| (number, kind)))
        };
        ORDINALS.iter().zip(1..).flat_map(spellings).collect()
    });
    // `empat2nya` and `keempatnya` both mean "all four", so look up `empat`.
    let all_of_them = word
        .strip_suffix("2nya")
        .or_else(|| word.strip_prefix("ke")?.strip_suffix("nya"));
    let word = all_of_them.unwrap_or(word);
    TABLE.get(word).copied()
}

/// Honorifics beyond Kartu's own list. Kartu needs fewer, since it meets them only before the name
/// of a listed player.
const MORE_ADDRESSES: &[&str] = &[
    "koh", "ko", "cik", "ci", "pakde", "bude", "paklik", "bulik", "mbah", "eyang", "neng", "bli",
    "uda", "uni", "aa", "cak", "haji", "mr", "mrs", "uncle", "aunt",
];

pub(super) fn is_an_address(word: &str) -> bool {
    is_form_of_address(word) || MORE_ADDRESSES.contains(&word)
}

pub(super) fn is_laughter(word: &str) -> bool {
    let starts = ["wkw", "kwk", "haha", "hehe", "hihi", "huhu", "xixi"];
    starts.iter().any(|it| word.starts_with(it))
}

/// A few words that only English writers use. They decide how a date is read, and in which language
/// `fmt` writes the lines that had no keyword.
pub(super) const ENGLISH: [&str; 6] = ["players", "round", "the", "score", "points", "cards"];
pub(super) const INDONESIAN: [&str; 9] = [
    "pemain", "ronde", "putaran", "skor", "remi", "kasino", "tanggal", "kartu", "poin",
];

pub(super) fn is_a_weekday(word: &str) -> bool {
    let days = "senin|selasa|rabu|kamis|jumat|sabtu|minggu|monday|tuesday|wednesday|thursday|friday|saturday|sunday";
    days.split('|').any(|it| it == word)
}
