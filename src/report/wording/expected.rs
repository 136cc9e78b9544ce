//! Wording for `syntax::expected`: what the parser expected at a place.

use super::{Words, words};
use crate::record::{Expected, Language};
use crate::report::text::say;

pub(super) fn expected(what: Expected, typed: &str, l: Language) -> Words {
    // Only the message and the help are used: the first names the thing, the second shows one.
    let Words {
        message: thing,
        help,
        ..
    } = match what {
        Expected::Card => {
            words!(l,
                "a card" "kartu",
                "" "",
                "write it like `7H` or `10D`" "tulis seperti `7 hati` atau `10 wajik`")
        }
        Expected::NamedCard => {
            words!(l,
                "a named card" "kartu yang disebut",
                "" "",
                "`?` is a card only after `holds`, `draws` and `shows`; for a move that nobody noted, write it alone: `Ani: ?`"
                "`?` sebagai kartu hanya boleh sesudah `pegang`, `cangkul` dan `buka`; untuk langkah yang tidak tercatat, tulis `Ani: ?` saja")
        }
        Expected::CountPart => {
            words!(l,
                "a part of a count" "bagian dari hitungan",
                "" "",
                "a count reads like `counts 30 cards, 8 spades, 3 aces, 10D, 1 sweep, last take`, and a card in it has its suit"
                "hitungan ditulis seperti `hitung 30 kartu, 8 sekop, 3 as, 10♦, 1 sapuan, ambil terakhir`, dan tiap kartu disertai jenisnya")
        }
        Expected::Number => {
            words!(l,
                "a whole number" "angka bulat",
                "" "",
                "write it like `12` or `-4`" "tulis seperti `12` atau `-4`")
        }
        Expected::Name => {
            words!(l,
                "a player's name" "nama pemain",
                "" "",
                "write it like `players Ani, Budi` or `score Ani 7, Budi 5`"
                "tulis seperti `pemain Ani, Budi` atau `skor Ani 7, Budi 5`")
        }
        Expected::Subject => {
            words!(l,
                "a keyword or a player's name" "kata kunci atau nama pemain",
                "" "",
                "a move starts with whose it is, like `Ani:`"
                "langkah diawali nama pemainnya, seperti `Ani:`")
        }
        Expected::Play => {
            words!(l,
                "one card, then `takes`, `pairs`, `builds`, `trails` or `clears`"
                "satu kartu, lalu `ambil`, `gabung`, `bangun`, `buang` atau `sapu`",
                "" "",
                "a play reads like `Ani: 7S takes 3H+4C`"
                "langkah ditulis seperti `Ani: 7♠ ambil 3♥+4♣`")
        }
        Expected::Clause => {
            words!(l,
                "`draws`, `takes`, `melds`, `discards`, `closes` or `ceki`"
                "`cangkul`, `ambil`, `turun`, `buang`, `tutup` atau `ceki`",
                "" "",
                "a turn reads like `Ani: draws 7D, discards 9C`"
                "giliran ditulis seperti `Ani: cangkul 7♦, buang 9♣`")
        }
        Expected::PlayedCard => {
            words!(l,
                "`with` and the played card" "`pakai` dan kartu yang dimainkan",
                "" "",
                "write it like `takes 3H 4C with 7S`" "tulis seperti `ambil 3♥ 4♣ pakai 7♠`")
        }
        Expected::Value => {
            words!(l,
                "`=` and the pile's value" "`=` dan nilainya",
                "" "",
                "write it like `owns 2C 10H = 12`" "tulis seperti `milik 2♣ 10♥ = 12`")
        }
        Expected::Side => {
            words!(l,
                "`top` or `bottom` with the closing card" "`atas` atau `bawah` pada kartu nutup",
                "" "",
                "write it like `closes KD top`" "tulis seperti `tutup K♦ atas`")
        }
        Expected::Text => {
            words!(l,
                "some text" "teks",
                "" "",
                "add the text, or leave the line out" "tambahkan teksnya, atau hapus baris ini")
        }
        Expected::Word => {
            words!(l,
                "one word" "satu kata",
                "" "",
                "a tag's key has no spaces" "kunci tag tidak memakai spasi")
        }
        Expected::Setting => {
            words!(l,
                "a preset or a setting" "nama aturan",
                "" "",
                "write it like `rules standard target=16`"
                "tulis seperti `aturan standard target=16`")
        }
        Expected::GameName => {
            words!(l,
                "`casino` or `banting`" "`kasino` atau `remi`",
                "" "",
                "a record starts with `game casino` or `game banting`"
                "catatan diawali `permainan kasino` atau `permainan remi`")
        }
        Expected::Numbers(count) => {
            words!(l,
                "{count} numbers, one for each player" "{count} angka, satu untuk tiap pemain",
                "" "",
                "to leave a player out, name the others: `score Ani 7`"
                "jika tidak semua pemain ditulis, sebut namanya: `skor Ani 7`")
        }
        Expected::LineEnd => {
            words!(l,
                "nothing more here" "tidak ada tambahan di sini",
                "" "",
                "a comment starts with `#`" "komentar diawali `#`")
        }
        Expected::ColumnName => {
            words!(l,
                "a player's name above this column" "nama pemain di atas kolom ini",
                "" "",
                "a table has the names across its top, and a row for each round"
                "tabel memuat nama pemain di baris atas, lalu satu baris untuk tiap ronde")
        }
        Expected::Object => {
            words!(l,
                "a record after the comma" "catatan sesudah koma",
                "" "",
                "JSON has no comma before `]`" "JSON tidak memakai koma sebelum `]`")
        }
        Expected::RecordEnd => {
            words!(l,
                "the end of the line after a record" "akhir baris sesudah catatan",
                "" "",
                "JSON Lines has one record a line, and no commas between them"
                "JSON Lines berisi satu catatan per baris, tanpa koma di antaranya")
        }
        Expected::ArrayEnd => {
            words!(l,
                "`,` or `]` after a record" "`,` atau `]` sesudah catatan",
                "" "",
                "the file may have been cut off" "berkas ini mungkin terpotong")
        }
    };
    let message = match typed {
        "" => say!(l, "expected {thing}", "seharusnya ada {thing}"),
        _ => say!(
            l,
            "expected {thing}, found `{typed}`",
            "seharusnya {thing}, bukan `{typed}`"
        ),
    };
    Words {
        message,
        label: say!(l, "here", "di sini"),
        help,
    }
}
