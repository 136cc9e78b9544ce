//! Faults that either game can have.

use super::{Wording, Words, terms, words};
use crate::cards::CardSet;
use crate::record::Keyword;
use crate::referee::{BadPosition, Problem, Whereabouts};
use crate::report::text::{count, parted, say};

impl Wording<'_> {
    pub(super) fn record(self, problem: &Problem) -> Words {
        let (l, name) = (self.language, self.name());
        let cards_counted = |number| count(l, number, "card", "kartu");
        match *problem {
            Problem::PlayerCount(fewest, most) => {
                let seated = count(l, self.report.record.players.len(), "player", "pemain");
                let allowed = if fewest == most {
                    most.to_string()
                } else {
                    say!(l, "{fewest} to {most}", "{fewest} sampai {most}")
                };
                words!(l,
                    "this game is for {allowed} players, and the record has {seated}"
                    "permainan ini untuk {allowed} pemain, tetapi catatan ini berisi {seated}",
                    "{seated}" "{seated}",
                    "name every player, with commas between them"
                    "tulis semua pemain, dipisah koma")
            }
            Problem::Misplaced(keyword @ (Keyword::ThrewJoker | Keyword::FedCeki)) => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` belongs in a showdown" "`{word}` hanya dipakai bersama `buka`",
                    "" "",
                    "where the turns are written, the referee finds this penalty in them"
                    "jika gilirannya ditulis, wasit menghitung denda ini sendiri")
            }
            Problem::Misplaced(keyword) => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` has no place here" "`{word}` tidak bisa ditulis di sini",
                    "" "",
                    "it sets up a `position`, before the first move"
                    "baris ini menyiapkan `posisi`, sebelum langkah pertama")
            }
            Problem::ClauseOrder(keyword) => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` cannot come at this point of a turn"
                    "`{word}` tidak bisa ditulis di bagian giliran ini",
                    "out of order" "salah urutan",
                    "a turn is `draws` or `takes`, any `melds`, then `discards` or `closes`; \
                     `ceki` follows a discard"
                    "giliran terdiri atas `cangkul` atau `ambil`, `turun` jika ada, lalu `buang` \
                     atau `tutup`; `ceki` ditulis sesudah `buang`")
            }
            Problem::MissingDraw => {
                words!(l,
                    "expected {name}'s turn to start with `draws` or `takes`"
                    "giliran {name} seharusnya diawali `cangkul` atau `ambil`",
                    "no draw before this" "belum mengambil kartu",
                    "the round's other draws are named; for one that nobody saw, write `draws ?`"
                    "cangkulan lain di ronde ini disebut; jika kartunya tidak terlihat, tulis \
                     `cangkul ?`")
            }
            Problem::WrongSide => {
                words!(l,
                    "{name}'s close is from the other side" "{name} nutup dari arah sebaliknya",
                    "" "",
                    "a close is from the top after a draw, and from the bottom after a take"
                    "nutup atas terjadi sesudah cangkul, nutup bawah sesudah ambil buangan")
            }
            Problem::DealSize { dealt, needed } => {
                let dealt = cards_counted(dealt);
                let whom = if self.finding.seat.is_some() {
                    name.to_owned()
                } else {
                    say!(l, "the table", "meja")
                };
                words!(l,
                    "{whom} is dealt {dealt}, not {needed}"
                    "{whom} mendapat {dealt}, seharusnya {needed}",
                    "{dealt}" "{dealt}",
                    "list exactly {needed}; in a hand, `?` is a card that nobody saw"
                    "tulis tepat {needed} kartu; di tangan, `?` berarti kartu yang tidak terlihat")
            }
            Problem::Duplicate(card) => {
                words!(l,
                    "{card} occurs twice" "{card} muncul dua kali",
                    "here" "di sini",
                    "the pack has one of each card" "tiap kartu hanya ada satu")
            }
            Problem::FourthJoker => {
                words!(l,
                    "all four cards of the joker's rank are in play"
                    "keempat kartu seangka joker ada dalam permainan",
                    "the fourth" "yang keempat",
                    "one of them was turned up, and is out of play"
                    "salah satunya sudah dibanting dan tidak ikut dimainkan")
            }
            Problem::NoSuchCard(face, whereabouts) => {
                let place = match whereabouts {
                    Whereabouts::Hand => say!(l, "in {name}'s hand", "di tangan {name}"),
                    Whereabouts::Table => say!(l, "on the table", "di meja"),
                    Whereabouts::Row => say!(l, "in the row", "di buangan"),
                    Whereabouts::Pack => say!(l, "left in the pack", "yang tersisa"),
                };
                words!(l,
                    "there is no such `{face}` {place}" "tidak ada `{face}` seperti itu {place}",
                    "none fits" "tidak ada yang cocok",
                    "write the card in full, with its suit"
                    "tulis kartunya lengkap dengan jenisnya")
            }
            Problem::OutOfTurn {
                to_move,
                is_mid_turn: true,
            } => {
                let other = self.name_of(to_move);
                words!(l,
                    "{name} moves before {other}'s turn has ended"
                    "{name} jalan sebelum giliran {other} selesai",
                    "too early" "terlalu cepat",
                    "a turn ends with `discards` or `closes`"
                    "giliran diakhiri `buang` atau `tutup`")
            }
            Problem::OutOfTurn { to_move, .. } => {
                let other = self.name_of(to_move);
                words!(l,
                    "{name} moves, but it is {other}'s turn"
                    "{name} jalan, padahal giliran {other}",
                    "{other} is next" "seharusnya {other}",
                    "players move in the order of the `players` line"
                    "giliran mengikuti urutan di baris `pemain`")
            }
            Problem::NotInHand { cards, hand } => {
                let hand = terms::hand(l, hand);
                words!(l,
                    "{name} does not hold {cards}" "{name} tidak memegang {cards}",
                    "not in the hand" "tidak ada di tangan",
                    "{name} holds {hand}" "kartu di tangan {name}: {hand}")
            }
            Problem::RoundOver => {
                words!(l,
                    "{name} moves after the round has ended" "{name} jalan sesudah ronde selesai",
                    "too late" "ronde sudah selesai",
                    "a new round starts with a `round` line" "ronde baru diawali baris `ronde`")
            }
            Problem::HandMismatch { stated, actual } => {
                let (stated, actual, word) = (
                    terms::hand(l, stated),
                    terms::hand(l, actual),
                    Keyword::Holds.spelling(l),
                );
                words!(l,
                    "{name} holds {actual} here, not {stated}"
                    "kartu {name} di sini {actual}, bukan {stated}",
                    "not as the moves leave it" "tidak sesuai dengan langkah-langkahnya",
                    "`{word}` lists the whole hand, without laid melds; mend it, or the move that \
                     is wrong"
                    "`{word}` memuat seluruh kartu di tangan, tanpa yang sudah turun; perbaiki \
                     baris ini, atau langkah yang keliru")
            }
            Problem::TableMismatch { ref actual, .. } => {
                let actual = if actual.is_empty() {
                    terms::cards(l, CardSet::EMPTY)
                } else {
                    parted(actual, " ")
                };
                words!(l,
                    "what lies there now is {actual}" "yang ada di sana sekarang: {actual}",
                    "not as the moves leave it" "tidak sesuai dengan langkah-langkahnya",
                    "the line lists every card, a row oldest first; a new round needs its `round` \
                     line"
                    "baris ini memuat semua kartu, buangan mulai dari yang terlama; ronde baru \
                     perlu baris `ronde`")
            }
            Problem::RoundNumber(number) => {
                words!(l,
                    "this is round {number} of the record" "ini ronde ke-{number} dalam catatan",
                    "numbered otherwise" "nomornya lain",
                    "a round may be missing above" "mungkin ada ronde yang terlewat di atas")
            }
            Problem::Unfinished => {
                words!(l,
                    "the record stops before this round ends"
                    "catatan berhenti sebelum ronde ini selesai",
                    "scores nothing" "belum dihitung",
                    "write the rest, or end it with `...` and a `score` line"
                    "tulis sisanya, atau akhiri dengan `...` dan baris `skor`")
            }
            Problem::CutShort => {
                words!(l,
                    "a new round opens before the last one has ended"
                    "ronde baru dimulai sebelum ronde sebelumnya selesai",
                    "opens here" "dimulai di sini",
                    "end that round with `...` for the moves that nobody wrote down, or give it a \
                     `score` line"
                    "akhiri ronde itu dengan `...` untuk langkah yang tidak tercatat, atau beri \
                     baris `skor`")
            }
            Problem::Skipped(lines) => {
                let lines = count(l, lines, "line", "baris");
                words!(l,
                    "no repair was found, so the rest of the round, {lines}, is skipped"
                    "tidak ada perbaikan yang cocok, jadi sisa ronde ini, {lines}, dilewati",
                    "after this" "sesudah ini",
                    "mend this line, and check again" "perbaiki baris ini, lalu periksa lagi")
            }
            _ => Words::default(),
        }
    }

    pub(super) fn bad_position(self, fault: BadPosition) -> Words {
        let (l, name) = (self.language, self.name());
        let mut words = match fault {
            BadPosition::StockNotDeals(deal) => {
                words!(l,
                    "the stock is not a whole number of deals" "tumpukan tidak habis dibagi",
                    "" "",
                    "each deal takes {deal} cards" "tiap pembagian memakai {deal} kartu")
            }
            BadPosition::StockSize(most) => {
                words!(l,
                    "the stock cannot have so many or so few cards"
                    "jumlah kartu di tumpukan tidak mungkin",
                    "" "",
                    "{most} cards are not named, and a Banting stock has at least 1"
                    "ada {most} kartu yang tidak disebut, dan tumpukan Banting paling sedikit 1")
            }
            BadPosition::TooManyCards => {
                words!(l,
                    "the position needs more cards than the pack has"
                    "posisi ini memakai lebih banyak kartu daripada yang ada",
                    "" "",
                    "hidden cards and the stock count towards the 52"
                    "kartu tertutup dan tumpukan ikut dihitung dalam 52 kartu")
            }
            BadPosition::NegativeCount => {
                words!(l,
                    "a count cannot be negative" "jumlah tidak boleh negatif",
                    "" "",
                    "write 0 or more" "tulis 0 atau lebih")
            }
            BadPosition::NotAPile => {
                words!(l,
                    "these cards cannot be a pile of that value"
                    "kartu-kartu ini tidak bisa terikat dengan nilai itu",
                    "" "",
                    "a pile is two or more cards that add up to its value, or split into groups \
                     that do"
                    "bangunan atau gabungan terdiri atas dua kartu atau lebih, yang seluruhnya \
                     atau tiap kelompoknya berjumlah nilai itu")
            }
            BadPosition::NoTaker => {
                words!(l,
                    "{name} owns a pile and holds no card to take it"
                    "{name} punya bangunan atau gabungan tanpa kartu untuk mengambilnya",
                    "" "",
                    "an owner keeps a card of the value of each of their piles"
                    "pemilik harus memegang kartu senilai tiap miliknya")
            }
            BadPosition::SecondPile => {
                words!(l,
                    "{name} owns more piles than the rules allow"
                    "{name} punya lebih banyak bangunan daripada yang dibolehkan",
                    "" "",
                    "the setting `piles` says how many" "aturan `piles` menentukan jumlahnya")
            }
            BadPosition::NotAMeld => {
                words!(l,
                    "{name}'s laid cards are no meld"
                    "kartu {name} yang sudah turun bukan urutan atau seri",
                    "" "",
                    "each `laid` line is one set or one run"
                    "tiap baris `sudah turun` berisi satu seri atau satu urutan")
            }
            BadPosition::CallNotReady => {
                words!(l,
                    "{name}'s call cannot stand" "ceki {name} tidak mungkin berlaku",
                    "" "",
                    "a call stands only while one card would let the player close"
                    "ceki hanya berlaku selama pemain tinggal kurang satu kartu untuk nutup")
            }
            BadPosition::SecondCloser => {
                words!(l,
                    "a second player closes" "ada pemain kedua yang nutup",
                    "" "",
                    "a close ends the round" "ronde selesai begitu ada yang nutup")
            }
            BadPosition::TooFewCards(cards) => {
                words!(l,
                    "{name} ends with {cards} cards" "kartu {name} hanya {cards}",
                    "" "",
                    "everyone ends with at least seven, laid melds included and the face-down \
                     card not"
                    "tiap pemain berakhir dengan paling sedikit tujuh kartu, termasuk yang sudah \
                     turun, di luar kartu nutup")
            }
            BadPosition::NoMeldAfterTake(cards) => {
                words!(l,
                    "{name} ends with {cards} cards and no meld"
                    "{name} berakhir dengan {cards} kartu tanpa urutan atau seri",
                    "" "",
                    "a hand grows past seven only by a take from the row, which must be melded"
                    "kartu hanya bisa lebih dari tujuh dengan mengambil buangan, dan kartu itu \
                     harus diturunkan")
            }
            BadPosition::NoCardInHand => {
                words!(l,
                    "{name} has no card in the hand, and does not close"
                    "{name} tidak memegang kartu, padahal tidak nutup",
                    "" "",
                    "a turn that does not close leaves a card in the hand"
                    "giliran yang tidak nutup harus menyisakan kartu di tangan")
            }
            BadPosition::NobodyFed => {
                words!(l,
                    "{name} cannot have fed a ceki" "{name} tidak mungkin kena ceki",
                    "" "",
                    "only the player before one who closes from the bottom can"
                    "yang bisa kena ceki hanya pemain sebelum orang yang nutup bawah")
            }
        };
        words.label = say!(l, "no play leads here", "tidak mungkin terjadi");
        words
    }
}
