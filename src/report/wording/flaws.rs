//! Wording for text that could not be read.

use super::expected::expected;
use super::kept::kept_words;
use super::seats::{already_seated, not_seated, seats_in_mid_round};
use super::terms::{self, game_title};
use super::{Words, words};
use crate::game::{GameKind, GameSetting, MAX_PLAYERS};
use crate::record::{FlawKind, Keyword, Language, Limit};
use crate::report::text::{alternatives, listed, parted, say};
use crate::rules::{Kind, MAX_NUMBER};

/// More of a line than this is not quoted in a message.
const QUOTED_BYTES: usize = 60;

pub(crate) fn flaw_words(
    kind: &FlawKind,
    typed: &str,
    game: Option<GameKind>,
    players: &[String],
    l: Language,
) -> Words {
    let typed = &typed[..typed.floor_char_boundary(QUOTED_BYTES)];
    match kind {
        FlawKind::BadCard => {
            words!(l,
                "`{typed}` is not a card" "`{typed}` bukan kartu",
                "not a card" "bukan kartu",
                "a card is a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), such as `7H` or \
                 `10D`"
                "kartu ditulis dengan angkanya (A, 2 sampai 10, J, Q, K) lalu jenisnya, misalnya \
                 `7 hati` atau `10 wajik`")
        }
        FlawKind::UnknownKeyword => {
            words!(l,
                "unknown word `{typed}`" "kata `{typed}` tidak dikenal",
                "not a keyword" "bukan kata kunci",
                "a line holds keywords, names and cards; any remark goes after `#`"
                "baris hanya berisi kata kunci, nama dan kartu; keterangan lain ditulis sesudah \
                 `#`")
        }
        FlawKind::Expected(what) => expected(*what, typed, l),
        FlawKind::AmbiguousCards(one, other) => {
            let [one, other] =
                [one, other].map(|it| parted(it.iter().map(|&it| terms::cards(l, it)), ", "));
            flaw_words(&FlawKind::Ambiguous(one, other), typed, game, players, l)
        }
        FlawKind::Ambiguous(one, other) => words!(l,
            "`{typed}` could be `{one}` or `{other}`"
            "`{typed}` bisa berarti `{one}` atau `{other}`",
            "reads two ways" "bermakna ganda",
            "write out the one that you mean" "tulis lengkap yang dimaksud"),
        FlawKind::TwoReadings { read, other, .. } => words!(l,
            "`{typed}` could be `{read}` or `{other}`"
            "`{typed}` bisa berarti `{read}` atau `{other}`",
            "reads two ways" "bermakna ganda",
            "write out the one that you mean; until then, a score that depends on it is unknown"
            "tulis lengkap yang dimaksud; sebelum itu, skor yang bergantung padanya tidak diketahui"),
        FlawKind::RepeatedPart => words!(l,
            "`{typed}` counts the same thing a second time" "`{typed}` menghitung hal yang sama untuk kedua kalinya",
            "again" "sekali lagi",
            "a count has one number each for cards, spades, aces and sweeps"
            "hitungan memuat satu angka untuk kartu, sekop, As, dan sapuan"),
        FlawKind::AmbiguousDate(one, other) => words!(l,
            "`{typed}` could be {one} or {other}" "`{typed}` bisa berarti {one} atau {other}",
            "kept as text" "disimpan sebagai teks",
            "write `date {one}` or `date {other}`" "tulis `tanggal {one}` atau `tanggal {other}`"),
        FlawKind::UnreadableDate => {
            words!(l,
                "`{typed}` is not a date" "`{typed}` bukan tanggal",
                "kept as text" "disimpan sebagai teks",
                "write it like `date 2026-03-14`" "tulis seperti `tanggal 14 Maret 2026`")
        }
        FlawKind::StrayText => words!(l,
            "the text above the first `game` line is skipped"
            "teks di atas baris `permainan` pertama dilewati",
            "skipped from here" "dilewati mulai di sini",
            "start each of its lines with `#` to make it a comment"
            "awali tiap barisnya dengan `#` agar menjadi komentar"),
        FlawKind::NoRecord => {
            words!(l,
                "there is no record here" "tidak ada catatan permainan di sini",
                "" "",
                "name the game, and write each round like `Round 1: Ani 7, Budi 4`; a record in Kartu starts with `game casino` or `game banting`"
                "sebut permainannya, lalu tulis tiap ronde seperti `Ronde 1: Ani 7, Budi 4`; catatan Kartu diawali `permainan kasino` atau `permainan remi`")
        }
        FlawKind::Chatter(..)
        | FlawKind::NoGame
        | FlawKind::LooksLikeTotals
        | FlawKind::NoGameInChat
        | FlawKind::Corrected(..)
        | FlawKind::Unread(..)
        | FlawKind::TwoWays(_)
        | FlawKind::Correction
        | FlawKind::RepeatedPenalty
        | FlawKind::NoPlayers
        | FlawKind::NothingFor(_)
        | FlawKind::DamagedZip(_)
        | FlawKind::NoChatInZip
        | FlawKind::Workbook => kept_words(kind, typed, players, l),
        FlawKind::NotText => words!(l,
            "this is not a text file, or is UTF-16 without its byte order mark"
            "ini bukan berkas teks, atau UTF-16 tanpa tanda urutan bita (BOM)",
            "" "",
            "save the record as plain text, in UTF-8"
            "simpan catatan sebagai teks biasa, dalam UTF-8"),
        FlawKind::BadBytes => {
            words!(l,
                "the text is damaged: some bytes are no character"
                "teks rusak: ada bita yang bukan huruf",
                "from here" "mulai di sini",
                "type this place again, and save the file as UTF-8"
                "ketik ulang bagian ini, lalu simpan sebagai UTF-8")
        }
        FlawKind::CodePage(name) => words!(l,
            "the text is not UTF-8, and is read as {name}"
            "teks bukan UTF-8, jadi dibaca sebagai {name}",
            "read as `{typed}`" "dibaca `{typed}`",
            "if that is not the right letter, save the file as UTF-8"
            "jika hurufnya keliru, simpan berkas ini sebagai UTF-8"),
        FlawKind::Limit(limit) => Words {
            message: limit_passed(*limit, l),
            ..words!(l,
                "" "",
                "past the limit" "melewati batas",
                "reading goes on at the next record" "pembacaan dilanjutkan di catatan berikutnya")
        },
        FlawKind::BadName => {
            words!(l,
                "`{typed}` cannot be a player's name" "`{typed}` tidak bisa menjadi nama pemain",
                "" "",
                "a name has no `:`, `,` or `#`, and is not `game` or `permainan`"
                "nama tidak memuat `:`, `,` atau `#`, dan bukan `game` atau `permainan`")
        }
        FlawKind::RepeatedName => {
            words!(l,
                "a player is named twice: `{typed}`" "seorang pemain disebut dua kali: `{typed}`",
                "again here" "sekali lagi di sini",
                "each player stands once on a line; letter case does not tell names apart"
                "tiap pemain ditulis sekali dalam satu baris; huruf besar dan kecil dianggap sama")
        }
        FlawKind::UnpartedNames => words!(l,
            "these names need commas, since a later line uses one of several words"
            "nama-nama ini perlu koma, karena baris lain memakai nama yang lebih dari satu kata",
            "" "",
            "write them like `players Ani, Pak Budi`" "tulis seperti `pemain Ani, Pak Budi`"),
        FlawKind::PlayerCount(count) => {
            words!(l,
                "{count} players are too many" "{count} pemain terlalu banyak",
                "" "",
                "a game may list {MAX_PLAYERS}; names of several words need commas between them"
                "satu permainan memuat paling banyak {MAX_PLAYERS}; nama yang lebih dari satu kata perlu dipisah koma")
        }
        FlawKind::RepeatedLine(Keyword::Players) | FlawKind::HeaderInRound(Keyword::Players) => {
            words!(l,
            "the players are named once, above the first round"
            "baris `pemain` ditulis sekali saja, di atas ronde pertama",
            "not here" "bukan di sini",
            "name everyone of the evening there; when someone leaves or sits down, write `seated` and those who play on"
            "tulis semua yang ikut di sana; jika ada yang pergi atau datang, tulis `duduk` dan nama yang main")
        }
        FlawKind::NotSeated(name) => not_seated(name, l),
        FlawKind::AlreadySeated(name) => already_seated(name, l),
        FlawKind::SeatsInMidRound => seats_in_mid_round(l),
        FlawKind::UnknownPlayer => {
            let players = listed(l, players);
            words!(l,
                "`{typed}` is not one of the players" "`{typed}` bukan salah satu pemain",
                "unknown name" "nama tidak dikenal",
                "the players are {players}" "pemainnya adalah {players}")
        }
        FlawKind::UnknownSetting => {
            let games = || {
                GameKind::ALL
                    .into_iter()
                    .filter(|&it| game.is_none_or(|game| game == it))
            };
            let settings = parted(
                games().flat_map(GameKind::settings).map(|it| it.name()),
                ", ",
            );
            let presets = parted(
                games()
                    .flat_map(GameKind::presets)
                    .filter(|&it| it != "standard")
                    .chain(["standard"]),
                ", ",
            );
            words!(l,
                "`{typed}` is not a setting or preset" "`{typed}` bukan nama aturan",
                "unknown" "tidak dikenal",
                "the settings are {settings}; the presets are {presets}"
                "aturan yang ada: {settings}; paket aturan: {presets}")
        }
        FlawKind::BadValue(setting) => {
            let name = setting.name();
            let values = setting_values(*setting, l);
            let default = setting.default();
            words!(l,
                "`{name}` takes {values}" "`{name}` harus diisi {values}",
                "not one of its values" "bukan salah satu isinya",
                "the default is `{name}={default}`" "bawaannya `{name}={default}`")
        }
        FlawKind::MissingLine(keyword) => missing_line(*keyword, l),
        FlawKind::OtherGame(keyword) => {
            let word = keyword.spelling(l);
            let game = game.map_or("", game_title);
            words!(l,
                "`{word}` has no place in {game}" "`{word}` tidak dipakai dalam {game}",
                "a line of the other game" "baris permainan lain",
                "check the line, and the record's `game` line"
                "periksa baris ini, dan baris `permainan` catatan ini")
        }
        FlawKind::HeaderInRound(keyword) => {
            let word = keyword.spelling(l);
            words!(l,
                "`{word}` belongs above the first round"
                "`{word}` harus ditulis sebelum ronde pertama",
                "inside a round" "di dalam ronde",
                "move it up, or start a new record with `game`"
                "pindahkan ke atas, atau mulai catatan baru dengan `permainan`")
        }
        FlawKind::RepeatedLine(keyword) => {
            let word = keyword.spelling(l);
            words!(l,
                "this is a second `{word}` line" "ini baris `{word}` yang kedua",
                "again here" "sekali lagi di sini",
                "keep one of them; a new round needs its own `round` line"
                "pakai salah satu saja; ronde baru perlu baris `ronde` sendiri")
        }
        FlawKind::Json(cause) => json_words(
            say!(
                l,
                "this JSON is not a record: {cause}",
                "JSON ini bukan catatan permainan: {cause}"
            ),
            l,
        ),
        FlawKind::MissingField(field) => json_words(
            say!(
                l,
                "a `{typed}` event needs \"{field}\"",
                "kejadian `{typed}` perlu \"{field}\""
            ),
            l,
        ),
        FlawKind::StrayField(field) => json_words(
            say!(
                l,
                "a `{typed}` event has no \"{field}\"",
                "kejadian `{typed}` tidak memakai \"{field}\""
            ),
            l,
        ),
        FlawKind::SharedSuit => json_words(
            say!(
                l,
                "\"shared_suit\" must count from 0 to ranks such as \"7?\" that stand right before a card",
                "\"shared_suit\" harus menunjuk, mulai dari 0, angka seperti \"7?\" yang tepat diikuti kartu"
            ),
            l,
        ),
        FlawKind::Groups => json_words(
            say!(
                l,
                "\"groups\" must name stretches of the cards of `shows` in their order: a `meld` of three or more, or `loose` cards up to the next group",
                "\"groups\" harus menunjuk deretan kartu `shows` secara berurutan: `meld` tiga kartu atau lebih, atau `loose` sampai kelompok berikutnya"
            ),
            l,
        ),
        FlawKind::LineBreak => json_words(
            say!(
                l,
                "a text in a record must be one line",
                "teks dalam catatan harus satu baris"
            ),
            l,
        ),
        FlawKind::Version => json_words(
            say!(
                l,
                "this wasit reads JSON version 1, not {typed}",
                "wasit ini membaca JSON versi 1, bukan {typed}"
            ),
            l,
        ),
    }
}

fn json_words(message: String, l: Language) -> Words {
    Words {
        message,
        ..words!(l,
            "" "",
            "here" "di sini",
            "`wasit schema` prints the format" "`wasit schema` menampilkan formatnya")
    }
}

pub(crate) fn setting_values(setting: GameSetting, l: Language) -> String {
    let kind = setting.about().kind;
    let words = kind.words().iter().map(|word| format!("`{word}`"));
    match kind {
        Kind::Words(_) => alternatives(l, words),
        Kind::Number { least, most, .. } => {
            let number = match (least, most) {
                (..0, _) => say!(l, "a number", "angka"),
                (_, MAX_NUMBER) => say!(l, "a number from {least}", "angka mulai {least}"),
                _ => say!(
                    l,
                    "a number from {least} to {most}",
                    "angka {least} sampai {most}"
                ),
            };
            alternatives(l, words.chain([number]))
        }
        Kind::Scale(length) => say!(
            l,
            "{length} numbers with `/` between them",
            "{length} angka yang dipisah `/`"
        ),
    }
}

fn limit_passed(limit: Limit, l: Language) -> String {
    match limit {
        Limit::Line => {
            say!(
                l,
                "a line may have {} bytes at most",
                "satu baris paling banyak {} bita",
                Limit::LINE_BYTES
            )
        }
        Limit::Record => {
            say!(
                l,
                "a record may have {} MiB at most",
                "satu catatan paling besar {} MiB",
                Limit::RECORD_BYTES >> 20
            )
        }
        Limit::Rounds => {
            say!(
                l,
                "a record may have {} rounds at most",
                "satu catatan paling banyak {} ronde",
                Limit::ROUNDS
            )
        }
        Limit::Unpacked => say!(
            l,
            "unpacked, a chat may have {} MiB at most, and a workbook {} MiB and a million cells",
            "setelah dibongkar, obrolan paling besar {} MiB, dan buku kerja {} MiB dan sejuta sel",
            Limit::ZIPPED_CHAT_BYTES >> 20,
            Limit::WORKBOOK_BYTES >> 20
        ),
        Limit::Number => say!(
            l,
            "a number must lie within ±{MAX_NUMBER}",
            "angka harus dalam rentang ±{MAX_NUMBER}"
        ),
        Limit::Flaws => say!(
            l,
            "{} places of this record could not be read",
            "{} tempat dalam catatan ini tidak terbaca",
            Limit::FLAWS
        ),
    }
}

fn missing_line(keyword: Keyword, l: Language) -> Words {
    let word = keyword.spelling(l);
    let help = match keyword {
        Keyword::Players => {
            say!(
                l,
                "name them in order of play: `players Ani, Budi`",
                "tulis menurut giliran: `pemain Ani, Budi`"
            )
        }
        Keyword::Table => say!(
            l,
            "name the four face-up cards before the first play: `table 3H 4C 10H 9S`",
            "tulis empat kartu terbuka sebelum langkah pertama: `meja 3♥ 4♣ 10♥ 9♠`"
        ),
        Keyword::Joker => say!(
            l,
            "name the card turned up: `joker 7H`",
            "tulis kartu yang dibanting: `joker 7 hati`"
        ),
        _ => say!(
            l,
            "put `round` or `position` above this line",
            "tulis `ronde` atau `posisi` di atas baris ini"
        ),
    };
    Words {
        help,
        ..words!(l,
            "a `{word}` line is missing" "baris `{word}` tidak ada",
            "needs a `{word}` line" "perlu baris `{word}`",
            "" "")
    }
}
