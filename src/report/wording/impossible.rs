//! Set-ups and showdowns that no play could lead to.

use super::{Wording, Words, words};
use crate::referee::BadPosition;
use crate::report::text::say;

impl Wording<'_> {
    pub(super) fn bad_position(self, fault: BadPosition) -> Words {
        let l = self.language;
        let name = self.name();
        let dealt = self.banting_rules().map_or(0, |rules| rules.hand_size());
        let mut words = match fault {
            BadPosition::StockNotDeals(deal) => {
                words!(l,
                    "the stock is not a whole number of deals" "tumpukan tidak habis dibagi",
                    "" "",
                    "each deal takes {deal} cards" "tiap pembagian memakai {deal} kartu")
            }
            BadPosition::StockSize(most) => {
                let least = usize::from(self.banting_rules().is_some());
                words!(l,
                    "the stock can have from {least} to {most} cards here"
                    "tumpukan di sini hanya bisa berisi {least} sampai {most} kartu",
                    "" "",
                    "it is made of the cards that are not in a hand or on the table"
                    "tumpukan terdiri atas kartu yang tidak ada di tangan atau di meja")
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
                let cause = self.why_no_meld();
                words!(l,
                    "{name}'s laid cards are no meld"
                    "kartu {name} yang sudah turun bukan urutan atau seri",
                    "" "",
                    "{cause}; each `laid` line is one set or one run"
                    "{cause}; tiap baris `sudah turun` berisi satu seri atau satu urutan")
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
            BadPosition::TooFewCards(cards, least) if least > dealt => {
                words!(l,
                    "{name} ends with {cards} cards, but had {least} above the `...`"
                    "kartu {name} hanya {cards}, padahal sebelum `...` sudah {least}",
                    "" "",
                    "a turn picks up at least as many cards as it gives away, and laid melds count"
                    "tiap giliran mengambil paling sedikit sebanyak yang dibuang, dan yang sudah \
                     turun ikut dihitung")
            }
            BadPosition::TooLargeHand(cards, most) => {
                words!(l,
                    "{name} ends with {cards} cards, and can have {most} at most"
                    "kartu {name} ada {cards}, padahal paling banyak {most}",
                    "" "",
                    "the other players' cards, the joker card and the last discard come from the \
                     same 52"
                    "kartu pemain lain, kartu yang dibanting dan buangan terakhir juga berasal \
                     dari 52 kartu yang sama")
            }
            BadPosition::GrownHand(cards) => {
                words!(l,
                    "{name} ends with {cards} cards, not {dealt}"
                    "kartu {name} ada {cards}, seharusnya {dealt}",
                    "" "",
                    "under `reach=1` a turn picks up one card and gives one away"
                    "dengan `reach=1` tiap giliran mengambil satu kartu dan membuang satu")
            }
            BadPosition::TakenWithoutMeld(card) => {
                let card = self.card(card);
                words!(l,
                    "{name} can only have {card} by a take from the row, but has no meld"
                    "{card} hanya bisa didapat {name} dari buangan, padahal tidak ada urutan atau seri",
                    "" "",
                    "the card was elsewhere above the `...`, and a take must be melded"
                    "sebelum `...` kartu itu ada di tempat lain, dan yang mengambil buangan harus \
                     menurunkan kartu")
            }
            BadPosition::TooFewCards(cards, _) => {
                words!(l,
                    "{name} ends with {cards} cards" "kartu {name} hanya {cards}",
                    "" "",
                    "everyone ends with at least {dealt}, laid melds included and the face-down \
                     card not; write `?` for a card that nobody saw"
                    "tiap pemain berakhir dengan paling sedikit {dealt} kartu, termasuk yang sudah \
                     turun, di luar kartu nutup; tulis `?` untuk kartu yang tidak terlihat")
            }
            BadPosition::NoMeldAfterTake(cards) => {
                words!(l,
                    "{name} ends with {cards} cards and no meld"
                    "{name} berakhir dengan {cards} kartu tanpa urutan atau seri",
                    "" "",
                    "a hand grows past {dealt} only by a take from the row, which must be melded"
                    "kartu hanya bisa lebih dari {dealt} dengan mengambil buangan, dan kartu itu \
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
