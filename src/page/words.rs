//! Text in both languages, since the page switches between them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::GameKind;
use crate::record::Language;
use crate::referee::Verdict;
use crate::report::explain::{clauses, text_of};
use crate::report::text::safe;
use crate::report::wording::terms;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(crate) enum Worded {
    Same(String),
    Each { en: String, id: String },
}

impl Worded {
    pub fn new(en: impl AsRef<str>, id: impl AsRef<str>) -> Worded {
        let en = plain(en.as_ref());
        let id = plain(id.as_ref());
        if en == id {
            Worded::Same(en)
        } else {
            Worded::Each { en, id }
        }
    }

    pub fn by(mut word: impl FnMut(Language) -> String) -> Worded {
        Worded::new(word(Language::English), word(Language::Indonesian))
    }

    pub fn get(&self, language: Language) -> &str {
        match (self, language) {
            (Worded::Same(text), _) => text,
            (Worded::Each { en, .. }, Language::English) => en,
            (Worded::Each { id, .. }, Language::Indonesian) => id,
        }
    }
}

/// Makes a record's text safe to show, by escaping control and bidirectional characters.
pub(crate) fn plain(text: &str) -> String {
    safe(&text.replace('\t', " ")).into_owned()
}

/// Leaves out each clause that names a flag or a command, which is of no use on a phone. Messages
/// keep such advice in a clause of its own, after a colon or a semicolon.
pub(crate) fn without_commands(line: &str) -> String {
    let is_a_command = |word: &str| {
        let word = word.trim_start_matches('`');
        word.strip_prefix("--")
            .is_some_and(|it| it.starts_with(char::is_alphabetic))
    };
    let names_one =
        |clause: &&str| clause.contains("`wasit ") || clause.split(' ').any(is_a_command);
    if !names_one(&line) {
        return line.to_owned();
    }
    let clauses = line
        .split_inclusive("; ")
        .flat_map(|it| it.split_inclusive(": "));
    let kept: String = clauses.filter(|it| !names_one(it)).collect();
    kept.trim_end_matches([';', ':', ' ']).to_owned()
}

/// The page's own phrases, by the key under which its script asks for them.
pub(crate) fn phrases() -> BTreeMap<String, Worded> {
    let verdicts = Verdict::ALL.map(|it| {
        (
            it.to_string(),
            Worded::by(|language| terms::verdict(language, it)),
        )
    });
    let rules = GameKind::ALL.into_iter().flat_map(clauses).map(|clause| {
        let text = Worded::by(|language| text_of(&clause, language).unwrap_or_default().to_owned());
        (format!("rule_{clause}"), text)
    });
    PHRASES
        .iter()
        .map(|&(key, en, id)| (key.to_owned(), Worded::new(en, id)))
        .chain(verdicts)
        .chain(rules)
        .collect()
}

const PHRASES: &[(&str, &str, &str)] = &[
    // The frame.
    (
        "noscript",
        "Open this file in a web browser to replay the game.",
        "Buka berkas ini di peramban untuk memutar ulang.",
    ),
    ("close", "Close", "Tutup"),
    ("rule", "Rule {0}", "Aturan {0}"),
    ("other_language", "Indonesia", "English"),
    ("dark", "Dark colours", "Warna gelap"),
    ("winner", "Winner:", "Pemenang:"),
    // Finding a game.
    ("find_game", "Find a game", "Cari permainan"),
    ("game_of", "{0} of {1}", "{0} dari {1}"),
    (
        "search",
        "Name, game, number, date or place",
        "Nama, permainan, nomor, tanggal, tempat",
    ),
    ("any_winner", "Any winner", "Semua pemenang"),
    ("won_by", "Won by", "Dimenangkan oleh"),
    ("found", "{0} of {1} games", "{0} dari {1} permainan"),
    (
        "first_listed",
        "the first {0} are listed",
        "{0} yang pertama ditampilkan",
    ),
    // The standings.
    ("standings", "Standings", "Klasemen"),
    ("one_game", "1 game", "1 permainan"),
    ("many_games", "{0} games", "{0} permainan"),
    ("column_player", "Player", "Pemain"),
    ("column_games", "Games", "Main"),
    ("column_wins", "Wins", "Menang"),
    ("column_points", "Points", "Poin"),
    ("column_rating", "Rating", "Rating"),
    (
        "course_of_wins",
        "Wins so far, game by game",
        "Jumlah menang, dari permainan ke permainan",
    ),
    (
        "course_of_points",
        "Points so far, game by game",
        "Jumlah poin, dari permainan ke permainan",
    ),
    ("save_picture", "Save as a picture", "Simpan sebagai gambar"),
    (
        "no_picture",
        "This browser cannot make the picture. Take a screenshot instead.",
        "Peramban ini tidak bisa membuat gambarnya. Pakai tangkapan layar saja.",
    ),
    ("to_the_games", "Replay the games", "Putar ulang permainan"),
    // Stepping.
    ("replay", "Replay", "Putar ulang"),
    ("previous", "Previous move", "Langkah sebelumnya"),
    ("next", "Next move", "Langkah berikutnya"),
    ("previous_round", "Previous round", "Ronde sebelumnya"),
    ("next_round", "Next round", "Ronde berikutnya"),
    ("step", "Step", "Langkah"),
    ("step_of", "step {0} of {1}", "langkah {0} dari {1}"),
    ("moves", "Moves", "Langkah"),
    (
        "keys",
        "← → moves · Shift ← → rounds · Home, End",
        "← → langkah · Shift ← → ronde · Home, End",
    ),
    ("line", "line {0}", "baris {0}"),
    ("entry", "entry {0}", "entri {0}"),
    (
        "no_rounds",
        "No round to replay",
        "Tidak ada ronde untuk diputar",
    ),
    ("stated", "The cards as recorded", "Kartu menurut catatan"),
    ("deal", "The cards before play", "Kartu sebelum dimainkan"),
    ("end", "End of the round", "Akhir ronde"),
    (
        "not_replayed",
        "The referee has no table to show here.",
        "Wasit tidak dapat menampilkan meja di sini.",
    ),
    (
        "repaired",
        "This table is the referee's repair, not the record as written.",
        "Meja ini hasil perbaikan wasit, bukan seperti yang tertulis.",
    ),
    // The table.
    ("stock", "Stock", "Tumpukan"),
    ("table", "Table", "Meja"),
    ("row", "Row", "Buangan"),
    ("joker", "Joker", "Joker"),
    ("hand", "Hand", "Tangan"),
    ("loose", "Loose", "Kartu lepas"),
    ("worth", "worth {0}", "bernilai {0}"),
    ("meld", "Meld", "Kartu jadi"),
    ("melds", "Melds", "Kartu jadi"),
    ("face_down", "Face down", "Kartu nutup"),
    ("won", "Won: {0}", "Hasil: {0}"),
    ("build", "Build {0}", "Bangunan {0}"),
    ("pair", "Paired {0}", "Gabungan {0}"),
    ("no_owner", "no owner", "tanpa pemilik"),
    ("to_move", "to move", "giliran"),
    ("total", "total", "jumlah"),
    ("empty", "empty", "kosong"),
    // Cards, as a screen reader says them.
    ("hidden_card", "hidden card", "kartu tersembunyi"),
    ("guessed", "only a guess", "hanya tebakan"),
    ("changed", "just moved", "baru berpindah"),
    ("stands_for", "joker for {0}", "joker pengganti {0}"),
    ("rank_A", "ace", "as"),
    ("rank_J", "jack", "jack"),
    ("rank_Q", "queen", "queen"),
    ("rank_K", "king", "king"),
    ("suit_S", "{0} of spades", "{0} sekop"),
    ("suit_H", "{0} of hearts", "{0} hati"),
    ("suit_D", "{0} of diamonds", "{0} wajik"),
    ("suit_C", "{0} of clubs", "{0} keriting"),
    // Diagnostics.
    ("findings", "What the referee found", "Temuan wasit"),
    ("first_finding", "Show where", "Tunjukkan tempatnya"),
    ("one_error", "1 error", "1 kesalahan"),
    ("many_errors", "{0} errors", "{0} kesalahan"),
    ("error_of", "Error {0} of {1}", "Kesalahan {0} dari {1}"),
    ("previous_error", "Previous error", "Kesalahan sebelumnya"),
    ("next_error", "Next error", "Kesalahan berikutnya"),
    ("error", "error", "kesalahan"),
    ("warning", "warning", "peringatan"),
    ("advice", "advice", "saran"),
    // The review.
    ("review", "Review", "Ulasan"),
    ("column_loss", "Given away", "Poin hilang"),
    ("column_luck", "Luck", "Hoki"),
    (
        "review_hint",
        "In points ahead of the others. These are estimates, from what each player could know.",
        "Dalam selisih poin dengan pemain lain. Ini perkiraan, dari apa yang bisa diketahui tiap pemain.",
    ),
    (
        "none_flagged",
        "No move gave much away.",
        "Tidak ada langkah yang banyak merugikan.",
    ),
    ("gives_away", "gives away {0}", "rugi {0} poin"),
    (
        "show_better",
        "Show the better move",
        "Lihat langkah yang lebih baik",
    ),
    ("better_move", "Better:", "Lebih baik:"),
    (
        "why_worse",
        "The move that was made {0}.",
        "Langkah yang dimainkan {0}.",
    ),
    (
        "previous_graded",
        "Previous graded move",
        "Langkah bertanda sebelumnya",
    ),
    (
        "next_graded",
        "Next graded move",
        "Langkah bertanda berikutnya",
    ),
    // Scores.
    ("totals", "Totals", "Jumlah"),
    (
        "points_and_totals",
        "Points and total after each round",
        "Poin dan jumlah setelah tiap ronde",
    ),
    (
        "chart",
        "Chart of the totals; the table has the same numbers",
        "Grafik jumlah; angkanya ada di tabel",
    ),
    ("round", "Round", "Ronde"),
    ("target", "target {0}", "target {0}"),
    ("away", "sat out", "tidak main"),
    ("knockout", "knocked out", "gugur"),
    ("lost", "knocked out from {0}", "gugur dari {0}"),
    ("sheet", "Score sheet", "Lembar skor"),
];
