//! The broken rules of Joker Banting.

use super::{Wording, Words, words};
use crate::banting::Fault;
use crate::report::text::{parted, say};

impl Wording<'_> {
    pub(super) fn banting(self, fault: Fault) -> Words {
        let (l, name) = (self.language, self.name());
        let Some(evidence) = self.finding.banting_evidence() else {
            return Words::default();
        };
        match fault {
            Fault::MeldBroken(meld) => {
                words!(l,
                    "{name} does not keep the laid meld {meld} whole and apart"
                    "{name} membongkar atau menyambung {meld} yang sudah turun",
                    "uses laid cards" "memakai kartu yang sudah turun",
                    "a laid meld is only ever extended: name it whole, with the new cards"
                    "kartu yang sudah turun hanya boleh ditambah: tulis lengkap bersama kartu \
                     barunya")
            }
            Fault::EmptyHand => {
                words!(l,
                    "{name} is left with no card in the hand" "kartu di tangan {name} habis",
                    "uses the last card" "memakai kartu terakhir",
                    "a turn keeps a card in the hand, or closes with one face down"
                    "giliran harus menyisakan kartu di tangan, atau nutup dengan satu kartu")
            }
            Fault::JokerPatches(cards) => {
                words!(l,
                    "a joker fills a gap in {cards}" "joker menambal urutan {cards}",
                    "a patched run" "urutan tambalan",
                    "a joker may complete a run at an end, never patch a gap"
                    "joker hanya boleh menggenapi urutan di ujung, tidak boleh menambal")
            }
            Fault::NotAMeld(cards) => {
                words!(l,
                    "{cards} is neither a set nor a run" "{cards} bukan seri dan bukan urutan",
                    "not a meld" "bukan kartu jadi",
                    "a set is three or four of a rank, a run three or more in a row in one suit, \
                     and either has two natural cards; by default a run lies within 2 to 10 or is \
                     J Q K"
                    "seri adalah tiga atau empat kartu seangka, urutan tiga kartu berurut atau \
                     lebih yang sejenis, dengan dua kartu asli; biasanya urutan hanya antara 2 \
                     dan 10, atau J Q K")
            }
            Fault::NotInRow(card) => {
                let row = if evidence.row.is_empty() {
                    say!(l, "empty", "kosong")
                } else {
                    parted(&evidence.row, " ")
                };
                words!(l,
                    "{card} is not in the row" "{card} tidak ada di buangan",
                    "not there" "tidak ada",
                    "the row is {row}" "isi buangan: {row}")
            }
            Fault::TooDeep { depth, reach } => {
                words!(l,
                    "{name} takes a card that lies {depth} deep in the row"
                    "{name} mengambil kartu ke-{depth} dari ujung buangan",
                    "too deep" "terlalu dalam",
                    "under `reach={reach}` only the last {reach} may be taken"
                    "dengan `reach={reach}` hanya {reach} kartu terakhir yang boleh diambil")
            }
            Fault::TakenUnused(card) => {
                words!(l,
                    "{name} takes {card} and does not meld it"
                    "{name} mengambil {card} tetapi tidak menurunkannya",
                    "the turn ends here" "giliran berakhir di sini",
                    "a card taken from the row is melded in the same turn"
                    "kartu dari buangan harus diturunkan pada giliran yang sama")
            }
            Fault::TakenUnsupported(card) => {
                words!(l,
                    "{name} melds {card} with fewer than two cards held before the turn"
                    "{name} menurunkan {card} dengan kurang dari dua kartu miliknya sendiri",
                    "leans on the row" "mengandalkan buangan",
                    "the taken card's meld needs two cards that the player already had"
                    "kartu yang diambil harus didukung dua kartu yang sudah dimiliki")
            }
            Fault::TakePatches(card) => {
                words!(l,
                    "{name} takes {card} to fill a gap in a run"
                    "{name} mengambil {card} untuk menambal urutan",
                    "a patched run" "urutan tambalan",
                    "two cards that the player already had must lie side by side, or one be a \
                     joker"
                    "dua kartu yang sudah dimiliki harus berdampingan, atau salah satunya joker")
            }
            Fault::SetNeedsRun(card) => {
                words!(l,
                    "{name} takes {card} for a set without having a run"
                    "{name} mengambil {card} untuk seri padahal belum punya urutan",
                    "a set" "seri",
                    "taking for a set needs a run from before the turn, or aces in its place"
                    "mengambil untuk seri memerlukan urutan yang sudah dimiliki, atau As sebagai \
                     gantinya")
            }
            Fault::BarredDiscard(card) => {
                words!(l,
                    "{name} discards {card} without having a run"
                    "{name} membuang {card} padahal belum punya urutan",
                    "barred" "belum boleh",
                    "an ace or a queen is kept until the player has a run"
                    "As dan Q tidak boleh dibuang sebelum punya urutan")
            }
            Fault::JokerDiscarded { card, .. } => {
                let penalty = evidence.penalty;
                words!(l,
                    "{name} discards the joker {card}" "{name} membuang joker {card}",
                    "costs {penalty} points" "dikurangi {penalty} poin",
                    "a joker must not be discarded" "joker tidak boleh dibuang")
            }
            Fault::CannotClose => {
                let loose = evidence.unmelded;
                let label = if loose.is_empty() {
                    String::new()
                } else {
                    say!(l, "leaves {loose} in no meld", "{loose} belum jadi")
                };
                Words {
                    label,
                    ..words!(l,
                        "{name} closes with cards that are in no meld"
                        "{name} nutup padahal ada kartu yang belum jadi",
                        "" "",
                        "to close, every card but the face-down one is in a set or a run"
                        "untuk nutup, semua kartu selain kartu nutup harus menjadi seri atau \
                         urutan")
                }
            }
            Fault::CekiMissing => {
                words!(l,
                    "{name} is one card from closing, and does not call ceki"
                    "{name} tinggal kurang satu kartu, tetapi tidak bilang ceki",
                    "ready after this" "siap nutup sesudah ini",
                    "without the call {name} may not close next turn"
                    "tanpa ceki {name} tidak boleh nutup pada giliran berikutnya")
            }
            Fault::CekiFalse => {
                words!(l,
                    "{name} calls ceki, but no one card would let them close"
                    "{name} bilang ceki, padahal masih kurang lebih dari satu kartu",
                    "does not stand" "tidak berlaku",
                    "the call is for a player who is one card from closing"
                    "ceki hanya untuk pemain yang tinggal kurang satu kartu")
            }
            Fault::CloseUncalled => {
                words!(l,
                    "{name} closes without having called ceki"
                    "{name} nutup tanpa bilang ceki sebelumnya",
                    "no call stands" "belum ceki",
                    "whoever is one card from closing calls `ceki` after their discard, a turn \
                     before they close"
                    "yang tinggal kurang satu kartu harus bilang `ceki` sesudah membuang, sebelum \
                     giliran nutup")
            }
        }
    }
}
