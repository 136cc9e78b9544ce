//! What is said of chats, tables and evenings that have no `game` line.

use super::{Words, words};
use crate::record::{FlawKind, Language};
use crate::report::text::{count, parted};

pub(super) fn kept_words(kind: &FlawKind, typed: &str, l: Language) -> Words {
    match kind {
        FlawKind::Chatter(messages, lines) => {
            let more = if *messages > lines.len() { ", …" } else { "" };
            let on = if *messages == 1 { "line" } else { "lines" };
            let (messages, lines) = (count(l, *messages, "message", "pesan"), parted(lines, ", "));
            words!(l,
                "passed over as chatter: {messages}, on {on} {lines}{more}"
                "dilewati sebagai obrolan: {messages}, di baris {lines}{more}",
                "the first" "yang pertama",
                "this is no fault: a message counts only if it starts as Kartu does"
                "ini bukan kesalahan: pesan hanya dihitung jika diawali seperti catatan permainan")
        }
        FlawKind::NoGame => words!(l,
            "nothing says which game this is: give `--game banting` or `--game casino`"
            "tidak disebut ini permainan apa: pakai `--game remi` atau `--game kasino`",
            "the players" "para pemain",
            "or put a title above it that names the game, such as `Remi on Friday`"
            "atau tulis judul di atasnya yang menyebut permainannya, misalnya `Remi malam Jumat`"),
        FlawKind::NoPlayers => words!(l,
            "there are rounds here, but no `players` line" "ada ronde di sini, tetapi baris `pemain` tidak ada",
            "needs players above it" "perlu nama pemain di atasnya",
            "name them in order of play, under a title that names the game: `players Ani, Budi`"
            "tulis menurut giliran, di bawah judul yang menyebut permainannya: `pemain Ani, Budi`"),
        FlawKind::Correction => words!(l,
            "`{typed}` may correct an earlier message, but is passed over"
            "`{typed}` mungkin meralat pesan sebelumnya, tetapi dilewati",
            "changes nothing" "tidak mengubah apa pun",
            "mend that message in this file, and take out any that repeats it"
            "perbaiki pesan itu di berkas ini, dan hapus pesan yang mengulanginya"),
        FlawKind::RepeatedPenalty => words!(l,
            "this could be a second discarded joker, or the same one again"
            "ini bisa joker kedua yang dibuang, atau joker yang sama",
            "again" "sekali lagi",
            "take this line out, or write `buang joker` twice on the line of the hand; until then, the score is unknown"
            "hapus baris ini, atau tulis `buang joker` dua kali di baris kartunya; sebelum itu, skornya tidak diketahui"),
        FlawKind::LooksLikeTotals => words!(l,
            "these rows look like running totals, but are read as each round's points: give `--scores running` if they are totals"
            "baris-baris ini tampak seperti jumlah berjalan, tetapi dibaca sebagai poin tiap ronde: pakai `--scores running` jika memang jumlah",
            "from this row on" "mulai baris ini",
            "`--scores rounds` says that they are each round's points"
            "`--scores rounds` menyatakan bahwa isinya poin tiap ronde"),
        FlawKind::CountsTheRounds => words!(l,
            "the column `{typed}` counts from 1, and is read as the rounds' numbers, not as a player"
            "kolom `{typed}` berurut dari 1, jadi dibaca sebagai nomor ronde, bukan pemain",
            "could be a name" "bisa juga nama",
            "head it `Round`; if it is a player's, put a column `Round` before it"
            "beri judul `Ronde`; jika ini kolom pemain, tambahkan kolom `Ronde` di depannya"),
        FlawKind::BareTotals => words!(l,
            "the last row is what the rounds above come to, so it is read as the totals, not as a round"
            "baris terakhir sama dengan jumlah ronde di atasnya, jadi dibaca sebagai jumlah, bukan ronde",
            "could be a round" "bisa juga satu ronde",
            "start each row with its round's number, or with `Total`"
            "awali tiap baris dengan nomor rondenya, atau dengan `Total`"),
        FlawKind::EmptyCell(name) => words!(l,
            "{name}'s cell in this row is empty, so that score is not known"
            "kotak {name} di baris ini kosong, jadi skornya tidak diketahui",
            "nothing for {name}" "tidak ada angka {name}",
            "write `0` for a round without points" "tulis `0` untuk ronde tanpa poin"),
        FlawKind::Workbook => words!(l,
            "this is a workbook or a zip file: save the sheet as CSV, and give wasit that"
            "ini buku kerja atau berkas zip: simpan lembarnya sebagai CSV, lalu berikan itu ke wasit",
            "" "",
            "a chat that was exported as a zip has to be unpacked"
            "obrolan yang diekspor sebagai zip harus dibongkar dulu"),
        _ => Words::default(),
    }
}
