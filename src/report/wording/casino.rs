//! The broken rules of Casino.

use super::{Wording, Words, terms, words};
use crate::casino::settings::{FiveOfSpades, HighValues, Piles};
use crate::casino::{Fault, Values};
use crate::referee::{BadDraw, Mark};
use crate::report::text::{alternatives, count, say};

impl Wording<'_> {
    pub(super) fn casino(self, fault: Fault) -> Words {
        let l = self.language;
        let name = self.name();
        let Some(evidence) = self.finding.casino_evidence() else {
            return Words::default();
        };
        let card = self.card(evidence.card);
        let targets = self.cards(evidence.targets);
        let rules = evidence.rules;
        let values = |values: Values| {
            Some(alternatives(l, values.iter().take(4)))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| say!(l, "far more", "jauh lebih besar"))
        };
        let of = |pile| terms::pile(l, pile);
        let mut words = match fault {
            Fault::FaceInSum(faces) => {
                let faces = self.cards(faces);
                words!(l,
                    "{name} counts {faces} as a number" "{name} menghitung {faces} sebagai angka",
                    "has no value" "tidak punya nilai",
                    "at this table J, Q and K only take their own rank, and are in no sum or pile"
                    "di meja ini J, Q dan K hanya mengambil kartu yang sama, dan tidak bisa \
                     dijumlahkan atau diikat")
            }
            Fault::OneFace => {
                words!(l,
                    "{card} takes more than one card" "{card} mengambil lebih dari satu kartu",
                    "too many" "terlalu banyak",
                    "under `faces=match_one` a J, Q or K takes one card of its rank"
                    "dengan `faces=match_one` J, Q atau K hanya mengambil satu kartu yang sama")
            }
            Fault::MatchLeft(left) => {
                let left = self.cards(left);
                words!(l,
                    "{name} plays {card} and leaves {left} on the table"
                    "{name} memainkan {card} tetapi membiarkan {left} di meja",
                    "does not take its match" "pasangannya tidak diambil",
                    "under `must_match=yes` a card takes the loose cards of its rank, unless it pairs or builds"
                    "dengan `must_match=yes` kartu wajib mengambil kartu lepas yang seangka, kecuali \
                     untuk menggabung atau membangun")
            }
            Fault::TableRaises(pile) => {
                let pile = of(pile);
                words!(l,
                    "{name} raises the {pile} with cards from the table"
                    "{name} menaikkan {pile} dengan kartu dari meja",
                    "raised" "dinaikkan",
                    "under `raise=hand_card` only the played card adds to a build's value"
                    "dengan `raise=hand_card` hanya kartu yang dimainkan yang menambah nilai bangunan")
            }
            Fault::NoPiles => {
                words!(l,
                    "{name} binds {card} with {targets}" "{name} mengikat {card} dengan {targets}",
                    "a pile" "ikatan",
                    "under `piles=none` nobody pairs or builds"
                    "dengan `piles=none` tidak ada gabungan atau bangunan")
            }
            Fault::NotOnTable(cards) => {
                let cards = self.cards(cards);
                let table = self.cards(evidence.table);
                words!(l,
                    "the table does not have {cards}" "{cards} tidak ada di meja",
                    "not on the table" "tidak ada di meja",
                    "the table has {table}" "isi meja: {table}")
            }
            Fault::PileSplit(pile) => {
                let cards = self.cards(pile.cards);
                let pile = of(pile);
                words!(l,
                    "{name} splits the {pile}" "{name} memecah {pile}",
                    "only part of {cards}" "hanya sebagian dari {cards}",
                    "bound cards move together" "kartu yang terikat harus dipakai bersama")
            }
            Fault::NotFiveOfSpades if rules.five_of_spades == FiveOfSpades::Plain => {
                words!(l,
                    "{card} cannot clear this table" "{card} tidak bisa menyapu meja ini",
                    "does not clear" "bukan penyapu",
                    "under `five_spades=plain` no card clears: the whole table is taken only if it adds up"
                    "dengan `five_spades=plain` tidak ada kartu penyapu: seluruh meja hanya bisa diambil jika jumlahnya cocok")
            }
            Fault::NotFiveOfSpades => {
                words!(l,
                    "{card} cannot clear this table" "{card} tidak bisa menyapu meja ini",
                    "does not clear" "bukan penyapu",
                    "only 5S clears; any other card takes the whole table only if it adds up"
                    "hanya 5♠ yang menyapu; kartu lain mengambil seluruh meja hanya jika \
                     jumlahnya cocok")
            }
            Fault::MustClear => {
                words!(l,
                    "{name} plays 5S without clearing the table"
                    "{name} memainkan 5♠ tanpa menyapu meja",
                    "leaves cards on the table" "masih ada kartu di meja",
                    "played onto any cards, 5S takes them all"
                    "jika meja berisi, 5♠ selalu mengambil semuanya")
            }
            Fault::NothingToClear => {
                words!(l,
                    "{name} clears an empty table" "{name} menyapu meja yang kosong",
                    "nothing to take" "tidak ada yang diambil",
                    "on an empty table 5S trails" "di meja kosong 5♠ dibuang")
            }
            Fault::SumMismatch => {
                let sum = values(evidence.sums);
                let groups = match rules.many_groups {
                    true => say!(
                        l,
                        "every group that is taken adds up",
                        "tiap kelompok yang diambil harus berjumlah"
                    ),
                    false => say!(
                        l,
                        "the cards that are taken add up",
                        "kartu yang diambil harus berjumlah"
                    ),
                };
                let value = evidence
                    .stated_value
                    .map_or_else(|| values(evidence.card_values), |value| value.to_string());
                words!(l,
                    "{card} cannot take {targets} at {value}"
                    "{card} tidak bisa mengambil {targets} dengan nilai {value}",
                    "the table cards add up to {sum}" "kartu meja berjumlah {sum}",
                    "{groups} to the played card's value"
                    "{groups} sama dengan nilai kartu yang dimainkan")
            }
            Fault::OneGroup => {
                words!(l,
                    "{name} takes several groups at once"
                    "{name} mengambil beberapa kelompok sekaligus",
                    "more than one group" "lebih dari satu kelompok",
                    "under `groups=one` a play takes one card, sum or pile"
                    "dengan `groups=one` satu langkah hanya mengambil satu kartu, kombinasi atau \
                     bangunan")
            }
            Fault::PileInSum(pile) => {
                let kind = match rules.sum_builds {
                    true => say!(l, "a paired pile", "gabungan"),
                    false => say!(l, "a pile", "kartu terikat"),
                };
                let pile = of(pile);
                words!(l,
                    "{name} counts the {pile} in a sum"
                    "{name} menjumlahkan {pile} dengan kartu lain",
                    "a pile" "kartu terikat",
                    "{kind} is a group by itself, and is taken with a card of its value"
                    "{kind} adalah kelompok tersendiri, dan diambil dengan kartu yang senilai")
            }
            Fault::PairMismatch | Fault::BuildMismatch if rules.many_targets => {
                words!(l,
                    "{card} and {targets} do not make that pile"
                    "{card} dan {targets} tidak membentuk ikatan itu",
                    "does not add up" "jumlahnya tidak cocok",
                    "the cards of a pile, the played one too, split into groups that each add up to its value"
                    "kartu dalam ikatan, termasuk yang dimainkan, harus terbagi menjadi kelompok yang masing-masing berjumlah nilainya")
            }
            Fault::PairMismatch => {
                words!(l,
                    "{card} does not pair with {targets}"
                    "{card} tidak bisa digabung dengan {targets}",
                    "the values differ" "nilainya berbeda",
                    "a pair binds cards of one value" "gabungan mengikat kartu yang nilainya sama")
            }
            Fault::OneTarget => {
                words!(l,
                    "{name} binds {card} with several cards or piles"
                    "{name} mengikat {card} dengan beberapa kartu sekaligus",
                    "more than one" "lebih dari satu",
                    "a pair or build goes on one table card or one pile"
                    "gabungan atau bangunan dibuat di atas satu kartu meja atau satu ikatan")
            }
            Fault::BuildMismatch => {
                let sums = evidence.pile_values;
                let label = if sums == Values::NONE {
                    String::new()
                } else {
                    say!(l, "they add up to {}", "jumlahnya {}", values(sums))
                };
                Words {
                    label,
                    ..words!(l,
                        "{card} and {targets} do not make that build"
                        "{card} dan {targets} tidak membentuk bangunan itu",
                        "" "",
                        "a build's value is the sum of its cards"
                        "nilai bangunan adalah jumlah kartunya")
                }
            }
            Fault::PairedRaised(pile) => {
                let pile = of(pile);
                words!(l,
                    "{name} raises the {pile}" "{name} menaikkan nilai {pile}",
                    "paired" "gabungan",
                    "a paired pile keeps its value" "nilai gabungan tidak bisa diubah")
            }
            Fault::NoTaker(value) if !evidence.has_taker_in_pack => {
                words!(l,
                    "{name} makes a pile of {value}, which no card can take"
                    "{name} membuat ikatan {value}, yang tidak bisa diambil kartu mana pun",
                    "too high" "terlalu besar",
                    "whoever pairs or builds must still hold a card of that value"
                    "yang menggabung atau membangun harus masih memegang kartu senilai itu")
            }
            Fault::NoTaker(value) => {
                words!(l,
                    "{name} makes a pile of {value} and holds no card to take it"
                    "{name} membuat ikatan {value} tanpa kartu untuk mengambilnya",
                    "no {value} is left in the hand" "tidak ada {value} di tangan",
                    "whoever pairs or builds must still hold a card of that value"
                    "yang menggabung atau membangun harus masih memegang kartu senilai itu")
            }
            Fault::SecondPile(pile) => {
                let kind = match rules.piles {
                    Piles::OneBuild => say!(l, "build", "bangunan"),
                    Piles::One | Piles::Many | Piles::None => say!(l, "pile", "ikatan"),
                };
                let pile = of(pile);
                words!(l,
                    "{name} makes another {kind} while owning the {pile}"
                    "{name} membuat {kind} lagi selagi punya {pile}",
                    "a second one" "yang kedua",
                    "a player has one {kind} at a time"
                    "tiap pemain hanya boleh punya satu {kind} dalam satu waktu")
            }
            Fault::TakerSpent(pile) => {
                let value = pile.value;
                let is_spent = evidence.is_the_taker;
                let pile = of(pile);
                let help = say!(
                    l,
                    "an owner keeps a card to take each of their piles",
                    "pemilik harus menyimpan kartu untuk mengambil tiap miliknya"
                );
                match is_spent {
                    true => Words {
                        help,
                        ..words!(l,
                            "{name} plays away the only card that can take the {pile}"
                            "{name} memakai satu-satunya kartu yang bisa mengambil {pile}",
                            "{name}'s last {value}" "{value} terakhir milik {name}",
                            "" "")
                    },
                    false => Words {
                        help,
                        ..words!(l,
                            "{name} would need one card for both the {pile} and the new pile"
                            "{name} mengandalkan satu kartu untuk {pile} sekaligus ikatan barunya",
                            "makes another pile" "membuat ikatan lagi",
                            "" "")
                    },
                }
            }
            Fault::OwnerTrails(pile) => {
                let pile = of(pile);
                words!(l,
                    "{name} trails while owning the {pile}"
                    "{name} membuang kartu selagi punya {pile}",
                    "a trail" "dibuang",
                    "an owner must take, pair or build"
                    "pemilik harus mengambil, menggabung atau membangun")
            }
            Fault::MustPlay => {
                words!(l,
                    "{name} trails {card} with a play open"
                    "{name} membuang {card} padahal masih bisa main",
                    "a trail" "dibuang",
                    "a player trails only when no card in the hand can take, pair or build"
                    "kartu hanya dibuang jika tidak ada yang bisa mengambil, menggabung atau \
                     membangun")
            }
        };
        if evidence.lacks_a_high_value {
            let note = match rules.high_values {
                HighValues::Hand => say!(
                    l,
                    "under `high_values=hand` an ace, 2S and 10D count low on the table",
                    "dengan `high_values=hand` As, 2♠ dan 10♦ di meja hanya bernilai rendah"
                ),
                HighValues::Forced => say!(
                    l,
                    "under `high_values=forced` a card with two values counts high when it is played, and low on the table",
                    "dengan `high_values=forced` kartu bernilai ganda selalu tinggi saat dimainkan, dan rendah di meja"
                ),
                HighValues::Anywhere => say!(
                    l,
                    "under `high_cards=aces` 2S and 10D always count low",
                    "dengan `high_cards=aces` 2♠ dan 10♦ selalu bernilai rendah"
                ),
                HighValues::Never => say!(
                    l,
                    "under `high_values=never` an ace, 2S and 10D always count low",
                    "dengan `high_values=never` As, 2♠ dan 10♦ selalu bernilai rendah"
                ),
            };
            words.help = format!("{}; {note}", words.help);
        }
        words
    }

    pub(super) fn bad_draw(self, fault: BadDraw) -> Words {
        let l = self.language;
        let name = self.name();
        match fault {
            BadDraw::CardsAreDealt => words!(l,
                "{name} draws a card" "{name} mencangkul",
                "a draw" "cangkul",
                "new cards are dealt, four at a time, when every hand is empty"
                "kartu baru dibagikan empat-empat, saat semua tangan kosong"),
            BadDraw::NotAfterPlay => words!(l,
                "{name} draws without having just played" "{name} mencangkul padahal tidak baru saja jalan",
                "no play before it" "tidak didahului langkah",
                "a player draws one card, right after their own play"
                "pemain mencangkul satu kartu, tepat sesudah langkahnya sendiri"),
            BadDraw::StockOut => words!(l,
                "{name} draws after the stock has run out" "{name} mencangkul padahal tumpukan sudah habis",
                "no card is left" "tidak ada kartu lagi",
                "once the stock is gone, the hands are played out"
                "sesudah tumpukan habis, kartu di tangan dimainkan sampai habis"),
        }
    }

    pub(super) fn deal_mark(self, mark: Mark) -> Words {
        let l = self.language;
        let message = match mark {
            Mark::InsideDeal => say!(
                l,
                "a deal is marked while cards are still in hand",
                "ada tanda bagi padahal kartu di tangan belum habis"
            ),
            Mark::NotLast(left) => say!(
                l,
                "this is not the last deal: the stock has {} more",
                "ini bukan putaran terakhir: masih ada {} lagi",
                count(l, left, "deal", "pembagian")
            ),
            Mark::StockOut => {
                say!(
                    l,
                    "a deal is marked after the stock has run out",
                    "ada tanda bagi padahal tumpukan sudah habis"
                )
            }
        };
        Words {
            message,
            ..words!(l,
                "" "",
                "this mark" "tanda ini",
                "the marks are optional, and stand where all hands are empty"
                "tanda ini tidak wajib, dan ditulis saat semua tangan kosong")
        }
    }
}
