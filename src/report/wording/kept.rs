//! Wording for problems in notes, chats and sheets. Their writers need not know Kartu, so each
//! message shows the line in a form that wasit can read.

use super::{Words, words};
use crate::record::{Doubt, FlawKind, Language, Unread};
use crate::report::text::parted;

/// An example row such as `Ani 5, Budi -3`. Players beyond the given numbers get 0.
fn row_like(players: &[String], numbers: &[i64]) -> String {
    let numbers = numbers.iter().copied().chain(std::iter::repeat(0));
    let amounts = players.iter().zip(numbers);
    parted(amounts.map(|(name, it)| format!("{name} {it}")), ", ")
}

fn unread_words(
    what: Unread,
    numbers: &[i64],
    typed: &str,
    players: &[String],
    l: Language,
) -> Words {
    let name = players.first().map_or("Ani", String::as_str);
    let row = row_like(players, numbers);
    match what {
        Unread::Number => words!(l,
            "`{typed}` could be points, but it is not clear whose, or of which round"
            "`{typed}` bisa jadi poin, tetapi tidak jelas milik siapa atau ronde berapa",
            "not understood" "tidak dimengerti",
            "write a round like `Round 2: {row}`, with any remark in brackets; a correction is `correction: {name} 5`"
            "tulis ronde seperti `Ronde 2: {row}`, dengan keterangan dalam kurung; ralat ditulis `ralat: {name} 5`"),
        Unread::Card => words!(l,
            "this line is a hand, but `{typed}` is not clear as its cards"
            "baris ini berisi kartu, tetapi `{typed}` tidak jelas kartu apa",
            "not understood" "tidak dimengerti",
            "write each card, like `{name}: 4 5 6 hearts, K K joker, left 2 9`"
            "tulis tiap kartunya, seperti `{name}: 4 5 6 hati, K K joker, sisa 2 9`"),
        Unread::Cards => words!(l,
            "these are cards, but no player's name goes with them"
            "ini kartu, tetapi tidak disebut milik siapa",
            "whose?" "milik siapa?",
            "put the name first, like `{name}: {typed}`" "tulis namanya di depan, seperti `{name}: {typed}`"),
        Unread::FaceDown => words!(l,
            "this is a close from the bottom, but its face-down card is not named"
            "ini nutup bawah, tetapi kartu nutupnya tidak disebut",
            "with which card?" "dengan kartu apa?",
            "that card scores, so write it like `closed from the bottom with Q`"
            "kartu itu ikut dihitung, jadi tulis seperti `nutup bawah pakai Q`"),
        Unread::Count => words!(l,
            "this line counts a pile, but it is not clear what `{typed}` counts, or whose"
            "baris ini berisi hitungan kartu, tetapi tidak jelas `{typed}` hitungan apa atau milik siapa",
            "not understood" "tidak dimengerti",
            "write it like `{name}: 30 cards, 8 spades, 3 aces, 1 sweep, big casino, last take`"
            "tulis seperti `{name}: 30 kartu, 8 sekop, 3 as, 1 sapuan, casino besar, ambil terakhir`"),
        Unread::Correction => {
            let number = numbers.first().copied().unwrap_or(5);
            words!(l,
                "`{typed}` is a correction, but it is not clear of whose number"
                "`{typed}` adalah ralat, tetapi tidak jelas angka siapa yang diralat",
                "whose?" "milik siapa?",
                "name the player, like `correction round 2: {name} {number}`"
                "sebut pemainnya, seperti `ralat ronde 2: {name} {number}`")
        }
    }
}

fn doubt_words(doubt: Doubt, typed: &str, l: Language) -> Words {
    let message = match doubt {
        Doubt::OtherPoints(old, new) => words!(l,
            "this round has two numbers for one player: {old} and {new}"
            "ronde ini punya dua angka untuk satu pemain: {old} dan {new}",
            "" "",
            "start this line with `correction` if it replaces the other, or give it the next round's number"
            "awali baris ini dengan `ralat` jika menggantikan yang lama, atau beri nomor ronde berikutnya"),
        Doubt::OtherHand => words!(l,
            "this round has two hands for one player" "ronde ini punya dua daftar kartu untuk satu pemain",
            "" "",
            "start this line with `correction` if it replaces the other, or put the next round's heading above it"
            "awali baris ini dengan `ralat` jika menggantikan yang lama, atau tulis judul ronde berikutnya di atasnya"),
        Doubt::SeveralNumbers => words!(l,
            "`{typed}` could be one round's points, or those of several"
            "`{typed}` bisa poin satu ronde, atau poin beberapa ronde",
            "" "",
            "write one number for the round, with any total after it in brackets, like `5 (12)`"
            "tulis satu angka untuk ronde itu, dengan jumlahnya dalam kurung, seperti `5 (12)`"),
        Doubt::Penalty(included, added) => words!(l,
            "the points could be {included}, with this penalty in them, or {added}"
            "poinnya bisa {included}, sudah termasuk denda ini, atau {added}",
            "" "",
            "write the round's points alone, and the penalty without its number"
            "tulis poin rondenya saja, dan dendanya tanpa angka"),
        Doubt::SameAgain => words!(l,
            "this could be the last round sent again, or a new round"
            "ini bisa ronde tadi yang dikirim ulang, atau ronde baru",
            "" "",
            "start a new round with its number, like `R3:`, and a correction with `correction`"
            "awali ronde baru dengan nomornya, seperti `R3:`, dan ralat dengan `ralat`"),
        Doubt::RoundOrNot => words!(l,
            "the numbers after `{typed}` could be a round, or something else; they are not the totals"
            "angka sesudah `{typed}` bisa satu ronde, atau hal lain; yang jelas bukan jumlahnya",
            "" "",
            "start a round with its number, like `R3:`, and anything else with `#`"
            "awali ronde dengan nomornya, seperti `R3:`, dan hal lain dengan `#`"),
        Doubt::Dash => words!(l,
            "this could be {typed} or -{typed}" "ini bisa {typed} atau -{typed}",
            "" "",
            "write `-{typed}` with a space before it and none after the dash, or leave the dash out"
            "tulis `-{typed}` dengan spasi di depannya dan tanpa spasi sesudah tandanya, atau hapus tandanya"),
        Doubt::Qualified => words!(l,
            "`{typed}` could be plus points, minus points, or no points at all"
            "`{typed}` bisa berarti poin plus, poin minus, atau bukan poin",
            "" "",
            "write the points right after the name, with their sign: `Ani -25` or `Ani +25`"
            "tulis poinnya tepat sesudah nama, dengan tandanya: `Ani -25` atau `Ani +25`"),
        Doubt::Amended => words!(l,
            "`{typed}` could change or strike out a round, or be only a remark"
            "`{typed}` bisa berarti rondenya diubah atau dicoret, atau hanya komentar",
            "" "",
            "write the round as it should be, or delete it; put `#` before a mere remark"
            "tulis rondenya seperti seharusnya, atau hapus; beri `#` di depan kalau hanya komentar"),
        Doubt::Whose => words!(l,
            "`{typed}` would change the score, but it is not clear whose it is"
            "`{typed}` mengubah skor, tetapi tidak jelas milik siapa",
            "" "",
            "write it on that player's own line, after the cards; or put `#` before a mere remark"
            "tulis di baris pemain itu, sesudah kartunya; atau beri `#` di depannya kalau hanya komentar"),
        Doubt::Ceki => words!(l,
            "`{typed}` could be a call, or the penalty for feeding one"
            "`{typed}` bisa berarti bilang ceki, atau kena ceki",
            "" "",
            "write `fed ceki` or `called ceki`" "tulis `kena ceki` atau `bilang ceki`"),
    };
    Words {
        label: crate::report::say!(l, "reads two ways", "bermakna ganda"),
        ..message
    }
}

pub(super) fn kept_words(kind: &FlawKind, typed: &str, players: &[String], l: Language) -> Words {
    match kind {
        FlawKind::Chatter(lines, first) => {
            let more = if *lines > first.len() { ", …" } else { "" };
            let on = if *lines == 1 { "line" } else { "lines" };
            let first = parted(first, ", ");
            words!(l,
                "passed over as no part of the game: {on} {first}{more}"
                "dilewati karena bukan bagian permainan: baris {first}{more}",
                "the first" "yang pertama",
                "this is no fault; `wasit convert --to kartu` shows all that was read"
                "ini bukan kesalahan; `wasit convert --to kartu` menampilkan semua yang terbaca")
        }
        FlawKind::Corrected(name, numbers) => {
            let (what, apa) = match numbers {
                Some((old, new)) => (
                    format!("{old} is corrected to {new}"),
                    format!("{old} diralat menjadi {new}"),
                ),
                None => (
                    "cards are corrected".to_owned(),
                    "kartunya diralat".to_owned(),
                ),
            };
            words!(l,
                "{name}'s {what}" "{name}: {apa}",
                "this counts" "ini yang dihitung",
                "this is no fault: a correction replaces what it corrects"
                "ini bukan kesalahan: ralat menggantikan yang diralat")
        }
        FlawKind::Unread(what, numbers) => unread_words(*what, numbers, typed, players, l),
        FlawKind::TwoWays(doubt) => doubt_words(*doubt, typed, l),
        FlawKind::NoGameInChat => words!(l,
            "this is a chat, but no game was found in it" "ini obrolan, tetapi tidak ada permainan di dalamnya",
            "" "",
            "a round needs each player's name with points or cards, like `Round 1: Ani 7, Budi 4`"
            "tiap ronde perlu nama pemain beserta poin atau kartunya, seperti `Ronde 1: Ani 7, Budi 4`"),
        FlawKind::NoGame => words!(l,
            "nothing says which game this is: give `--game banting` or `--game casino`"
            "tidak disebut ini permainan apa: pakai `--game remi` atau `--game kasino`",
            "the players" "para pemain",
            "or put a title above it that names the game, such as `Remi on Friday`"
            "atau tulis judul di atasnya yang menyebut permainannya, misalnya `Remi malam Jumat`"),
        FlawKind::NoPlayers => words!(l,
            "there are rounds here, but no names of players" "ada ronde di sini, tetapi nama pemainnya tidak ada",
            "whose are these?" "ini milik siapa?",
            "write the names above the rounds, in the order of the numbers: `Players: Ani, Budi`"
            "tulis namanya di atas ronde, menurut urutan angkanya: `Pemain: Ani, Budi`"),
        FlawKind::Correction => words!(l,
            "`{typed}` says that something is wrong, but no correction follows"
            "`{typed}` menyebut ada yang salah, tetapi ralatnya tidak ada",
            "changes nothing" "tidak mengubah apa pun",
            "write the right number, like `correction: Ani 5`" "tulis angka yang benar, seperti `ralat: Ani 5`"),
        FlawKind::RepeatedPenalty => words!(l,
            "this could be a second discarded joker, or the same one again"
            "ini bisa joker kedua yang dibuang, atau joker yang sama",
            "again" "sekali lagi",
            "take this line out, or write `buang joker` twice on the line of the hand; until then, the score is unknown"
            "hapus baris ini, atau tulis `buang joker` dua kali di baris kartunya; sebelum itu, skornya tidak diketahui"),
        FlawKind::LooksLikeTotals => words!(l,
            "these rows could be each round's points or running totals: give `--scores rounds` or `--scores running`"
            "baris-baris ini bisa poin tiap ronde atau jumlah berjalan: pakai `--scores rounds` atau `--scores running`",
            "from this row on" "mulai baris ini",
            "a last row that starts with `Total` settles it too"
            "baris terakhir yang diawali `Total` juga bisa menentukannya"),
        FlawKind::NothingFor(name) => words!(l,
            "this round has no points and no cards for {name}, so that score is not known"
            "ronde ini tidak memuat poin atau kartu {name}, jadi skornya tidak diketahui",
            "nothing for {name}" "tidak ada untuk {name}",
            "write them in digits after the name, as in `{name} -5`, or `{name} 0` for none" "tulis dengan angka sesudah namanya, misalnya `{name} -5`, atau `{name} 0` kalau nol"),
        FlawKind::Workbook => words!(l,
            "this is a workbook or a zip file that cannot be read here: save the sheet as CSV, or unpack the chat"
            "ini buku kerja atau berkas zip yang tidak bisa dibaca di sini: simpan lembarnya sebagai CSV, atau bongkar obrolannya",
            "" "",
            "the command line reads `.xlsx`, `.ods` and WhatsApp's zip from a file, but no `.xls` and none with a password"
            "perintah `wasit` membaca berkas `.xlsx`, `.ods` dan zip WhatsApp, tetapi bukan `.xls` atau yang bersandi"),
        FlawKind::DamagedZip(cause) => words!(l,
            "this zip file or workbook cannot be opened: {cause}" "berkas zip atau buku kerja ini tidak bisa dibuka: {cause}",
            "" "",
            "export it again, or save the sheet as CSV" "ekspor sekali lagi, atau simpan lembarnya sebagai CSV"),
        FlawKind::NoChatInZip => words!(l,
            "this zip file is no workbook, and does not hold one chat" "berkas zip ini bukan buku kerja, dan tidak berisi satu obrolan",
            "" "",
            "unpack it, and give wasit the folder" "bongkar dulu, lalu berikan foldernya ke wasit"),
        _ => Words::default(),
    }
}
