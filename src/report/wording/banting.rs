//! The broken rules of Joker Banting.

use super::{Wording, Words, terms, words};
use crate::banting::settings::{Aces, Barred, Base, ThreeAces};
use crate::banting::{Fault, JokerDiscard, NoMeld, Rules};
use crate::report::text::say;

impl Wording<'_> {
    pub(super) fn joker_patches(self, cards: &str) -> Words {
        words!(self.language,
            "a joker fills a gap in {cards}" "joker menambal urutan {cards}",
            "a patched run" "urutan tambalan",
            "a joker may complete a run at an end, never patch a gap"
            "joker hanya boleh menggenapi urutan di ujung, tidak boleh menambal")
    }

    pub(super) fn banting(self, fault: Fault) -> Words {
        let l = self.language;
        let name = self.name();
        let Some(evidence) = self.finding.banting_evidence() else {
            return Words::default();
        };
        let run = self.base(&evidence.rules);
        match fault {
            Fault::MeldExtended(meld) => {
                let meld = self.cards(meld);
                words!(l,
                    "{name} adds to the laid meld {meld}" "{name} menambah {meld} yang sudah turun",
                    "extends it" "menambah",
                    "under `extend=never` a laid meld stays as it is"
                    "dengan `extend=never` kartu yang sudah turun tidak boleh ditambah")
            }
            Fault::TakeExtends(card) => {
                let card = self.card(card);
                words!(l,
                    "{name} takes {card} for a meld that is laid already"
                    "{name} mengambil {card} untuk kartu yang sudah turun",
                    "goes on a laid meld" "ditempel ke yang sudah turun",
                    "under `extend=from_hand` a taken card makes a new meld, with two cards from the hand"
                    "dengan `extend=from_hand` kartu yang diambil harus turun bersama dua kartu dari tangan")
            }
            Fault::RowLocked(joker) => {
                let joker = self.card(joker);
                words!(l,
                    "{name}'s take would pick up the discarded joker {joker}"
                    "{name} ikut mengambil joker {joker} yang sudah dibuang",
                    "locked" "terkunci",
                    "under `joker_discard=locks` nobody takes a discarded joker, or anything under it"
                    "dengan `joker_discard=locks` joker yang dibuang dan semua kartu di bawahnya tidak boleh diambil")
            }
            Fault::CloseNeedsRun => {
                words!(l,
                    "{name} closes without {run}" "{name} nutup tanpa {run}",
                    "none among the melds" "tidak ada di antara kartu jadi",
                    "under `run_to_score=all` the melds of a close include {run}"
                    "dengan `run_to_score=all` yang nutup harus punya {run}")
            }
            Fault::MeldBroken(meld) => {
                let meld = self.cards(meld);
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
            Fault::JokerPatches(cards) => self.joker_patches(&self.cards(cards)),
            Fault::NotAMeld(cards) => {
                let cause = self.why_no_meld();
                let cards = self.cards(cards);
                words!(l,
                    "{cards} is neither a set nor a run" "{cards} bukan seri dan bukan urutan",
                    "not a meld" "bukan kartu jadi",
                    "{cause}" "{cause}")
            }
            Fault::NotInRow(card) => {
                let card = self.card(card);
                let row = if evidence.row.is_empty() {
                    say!(l, "empty", "kosong")
                } else {
                    terms::in_order(l, evidence.row)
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
                let card = self.card(card);
                words!(l,
                    "{name} takes {card} and does not meld it"
                    "{name} mengambil {card} tetapi tidak menurunkannya",
                    "the turn ends here" "giliran berakhir di sini",
                    "a card taken from the row is melded in the same turn"
                    "kartu dari buangan harus diturunkan pada giliran yang sama")
            }
            Fault::TakenUnsupported(card) => {
                let card = self.card(card);
                words!(l,
                    "{name} melds {card} with fewer than two cards held before the turn"
                    "{name} menurunkan {card} dengan kurang dari dua kartu miliknya sendiri",
                    "leans on the row" "mengandalkan buangan",
                    "the taken card's meld needs two cards that the player already had"
                    "kartu yang diambil harus didukung dua kartu yang sudah dimiliki")
            }
            Fault::TakePatches(card) => {
                let card = self.card(card);
                words!(l,
                    "{name} takes {card} to fill a gap in a run"
                    "{name} mengambil {card} untuk menambal urutan",
                    "a patched run" "urutan tambalan",
                    "two cards that the player already had must lie side by side, or one be a \
                     joker"
                    "dua kartu yang sudah dimiliki harus berdampingan, atau salah satunya joker")
            }
            Fault::SetNeedsRun(card) => {
                let two_aces = say!(
                    l,
                    ", or two aces to take two that lie side by side",
                    ", atau dua As untuk mengambil dua As yang berderet"
                );
                let aces = match evidence.rules.three_aces {
                    ThreeAces::AnySet => {
                        say!(l, ", or three aces{two_aces}", ", atau tiga As{two_aces}")
                    }
                    ThreeAces::FourthAce => say!(
                        l,
                        ", or three aces to take the fourth{two_aces}",
                        ", atau tiga As untuk mengambil As keempat{two_aces}"
                    ),
                    ThreeAces::Base => {
                        say!(l, ", unless the set is of aces", ", kecuali untuk seri As")
                    }
                    ThreeAces::Never => String::new(),
                };
                let card = self.card(card);
                words!(l,
                    "{name} takes {card} for a set without having {run}"
                    "{name} mengambil {card} untuk seri padahal belum punya {run}",
                    "a set" "seri",
                    "taking for a set needs {run} from before the turn{aces}"
                    "mengambil untuk seri memerlukan {run} yang sudah dimiliki{aces}")
            }
            Fault::BarredDiscard(card) => {
                let card = self.card(card);
                let barred = match evidence.rules.barred {
                    Barred::AcesAndQueens => say!(l, "an ace or a queen", "As dan Q"),
                    Barred::Aces | Barred::None => say!(l, "an ace", "As"),
                };
                words!(l,
                    "{name} discards {card} without having {run}"
                    "{name} membuang {card} padahal belum punya {run}",
                    "barred" "belum boleh",
                    "{barred} is kept until the player has {run}"
                    "{barred} tidak boleh dibuang sebelum punya {run}")
            }
            Fault::JokerDiscarded { card, is_illegal } => {
                let card = self.card(card);
                let penalty = evidence.thrown_cost;
                let help = match evidence.rules.joker_discard {
                    JokerDiscard::Illegal if is_illegal => say!(
                        l,
                        "under `joker_discard=illegal` only a player who holds nothing but jokers may discard one",
                        "dengan `joker_discard=illegal` joker hanya boleh dibuang jika tidak ada kartu lain di tangan"
                    ),
                    JokerDiscard::EndsRound => say!(
                        l,
                        "under `joker_discard=ends_round` a discarded joker ends the round",
                        "dengan `joker_discard=ends_round` ronde selesai begitu joker dibuang"
                    ),
                    JokerDiscard::Locks => say!(
                        l,
                        "under `joker_discard=locks` nobody may now take it, or anything under it",
                        "dengan `joker_discard=locks` joker ini dan semua kartu di bawahnya tidak boleh diambil lagi"
                    ),
                    JokerDiscard::Illegal | JokerDiscard::Penalty => say!(
                        l,
                        "a joker is not to be discarded, but the round goes on",
                        "joker tidak boleh dibuang, tetapi ronde tetap berlanjut"
                    ),
                };
                Words {
                    help,
                    ..words!(l,
                    "{name} discards the joker {card}" "{name} membuang joker {card}",
                    "costs {penalty} points" "dikurangi {penalty} poin",
                    "" "")
                }
            }
            Fault::CannotClose => {
                let loose = evidence.unmelded;
                let label = if loose.is_empty() {
                    String::new()
                } else {
                    say!(
                        l,
                        "leaves {} in no meld",
                        "{} belum jadi",
                        self.cards(loose)
                    )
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

    /// The words for the run that rules such as B6 require, which depend on `base` and
    /// `three_aces`.
    fn base(self, rules: &Rules) -> String {
        let l = self.language;
        let run = match rules.base {
            Base::PureRun => say!(l, "a run with no joker", "urutan tanpa joker"),
            Base::Run | Base::None => say!(l, "a run", "urutan"),
        };
        match rules.three_aces {
            ThreeAces::Base => say!(l, "{run} or a set of aces", "{run} atau seri As"),
            _ => run,
        }
    }

    /// The words for a turn that stops early and cannot end legally, because of `fault`.
    pub(super) fn dead_end(self, fault: Fault) -> Words {
        let l = self.language;
        let name = self.name();
        let words = self.banting(fault);
        let message = match fault {
            Fault::TakeExtends(_) | Fault::TakePatches(_) | Fault::SetNeedsRun(_) => words.message,
            Fault::TakenUnused(card) => say!(
                l,
                "{name} takes {}, which fits no meld",
                "{name} mengambil {}, padahal tidak bisa diturunkan",
                self.card(card)
            ),
            Fault::TakenUnsupported(card) => say!(
                l,
                "{name} takes {}, and has no two cards to meld it with",
                "{name} mengambil {}, padahal tidak punya dua kartu pasangannya",
                self.card(card)
            ),
            Fault::JokerPatches(cards) => say!(
                l,
                "{name}'s take could only be melded as {}, where a joker fills a gap",
                "kartu yang diambil {name} hanya bisa turun sebagai {}, dengan joker menambal",
                self.cards(cards)
            ),
            Fault::CloseUncalled => say!(
                l,
                "after this {name} could only close, and has not called ceki",
                "sesudah ini {name} hanya bisa nutup, padahal belum bilang ceki"
            ),
            _ => say!(
                l,
                "after this {name} has no card to end the turn with",
                "sesudah ini {name} tidak punya kartu untuk mengakhiri giliran"
            ),
        };
        Words {
            message,
            label: say!(
                l,
                "no legal turn goes on from here",
                "giliran ini tidak bisa diselesaikan"
            ),
            help: words.help,
        }
    }

    pub(super) fn why_no_meld(self) -> String {
        let l = self.language;
        let aces = self.banting_rules().map_or(Aces::Never, |rules| rules.aces);
        match (self.finding.why_no_meld().unwrap_or(NoMeld::TooFew), aces) {
            (NoMeld::TooFew, _) => say!(
                l,
                "a meld has three cards or more",
                "urutan atau seri paling sedikit tiga kartu"
            ),
            (NoMeld::OneNatural, _) => say!(
                l,
                "a meld has two cards or more that stand for themselves",
                "urutan atau seri perlu paling sedikit dua kartu asli"
            ),
            (NoMeld::SetOfFive, _) => say!(
                l,
                "a set has four cards at most",
                "seri paling banyak empat kartu"
            ),
            (NoMeld::Mixed, _) => say!(
                l,
                "a set is of one rank, and a run of one suit",
                "seri harus seangka, dan urutan harus sejenis"
            ),
            (NoMeld::Through, _) => say!(
                l,
                "a run lies within 2 to 10, or within the pictures: none goes on from 10 to J",
                "urutan hanya di antara kartu angka atau di antara kartu gambar: 10 tidak bersambung ke J"
            ),
            (NoMeld::Ace, Aces::Never) => {
                say!(l, "an ace is in no run", "As tidak bisa masuk urutan")
            }
            (NoMeld::Ace, Aces::Low) => say!(
                l,
                "under `aces=low` an ace stands only before the 2",
                "dengan `aces=low` As hanya boleh sebelum 2"
            ),
            (NoMeld::Ace, Aces::High) => say!(
                l,
                "under `aces=high` an ace stands only after the king",
                "dengan `aces=high` As hanya boleh sesudah K"
            ),
            (NoMeld::Ace, Aces::Either) => say!(
                l,
                "a run has no gap, and does not go round the ace",
                "urutan tidak boleh bolong, dan tidak berputar melewati As"
            ),
            (NoMeld::Gap, _) => say!(
                l,
                "the cards of a run follow one another with no gap",
                "kartu dalam urutan harus berurut tanpa bolong"
            ),
        }
    }
}
