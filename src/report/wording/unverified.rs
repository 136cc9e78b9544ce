//! What could not be checked.

use super::{Wording, Words, words};
use crate::referee::{Open, OpenCheck, Trust};
use crate::report::text::{count, listed, parted, say};
use crate::rules::Seat;
use crate::{banting, casino};

impl Wording<'_> {
    pub(super) fn unverified(
        self,
        checks: &[OpenCheck],
        hidden_hands: &[Seat],
        trust: Option<Trust>,
        rounds: usize,
    ) -> Words {
        let l = self.language;
        let trust = trust.map(|trust| match (trust, rounds) {
            (Trust::Showdown | Trust::ScoreSheet, 2..) => say!(
                l,
                "{rounds} rounds are written without their moves",
                "{rounds} ronde ditulis tanpa langkahnya"
            ),
            (Trust::Showdown, _) if self.banting_rules().is_none() => say!(
                l,
                "a count does not show the plays",
                "ronde ini hanya menunjukkan hitungannya"
            ),
            (Trust::Showdown, _) => {
                say!(
                    l,
                    "a showdown does not show the turns",
                    "ronde ini hanya menunjukkan kartu akhir"
                )
            }
            (Trust::ScoreSheet, _) => {
                say!(
                    l,
                    "the score is taken as claimed",
                    "skornya dipakai sesuai catatan"
                )
            }
            (Trust::Gap, _) => say!(
                l,
                "some moves are not written down",
                "ada langkah yang tidak tercatat"
            ),
            (Trust::Stopped, _) => say!(
                l,
                "the moves stop early, and the score is taken as claimed",
                "langkahnya tidak sampai akhir, jadi skornya dipakai sesuai catatan"
            ),
        });
        let mut kinds: Vec<String> = Vec::new();
        for check in checks
            .iter()
            .map(|check| self.open_check(check.seat, check.open))
        {
            if !kinds.contains(&check) {
                kinds.push(check);
            }
        }
        let open = count(l, checks.len(), "check", "pemeriksaan");
        let checks = (!kinds.is_empty()).then(|| {
            say!(
                l,
                "hidden cards leave {open} open",
                "{open} bergantung pada kartu tertutup"
            )
        });
        let hands = listed(l, hidden_hands.iter().map(|&seat| self.name_of(seat)));
        let hands = (!hands.is_empty()).then(|| {
            say!(
                l,
                "the last hand of {hands} is not shown",
                "kartu akhir {hands} tidak ditunjukkan"
            )
        });
        let reasons = parted([trust, checks, hands].into_iter().flatten(), "; ");
        let help = match kinds.is_empty() {
            true => say!(
                l,
                "this is no fault: a record may leave things out",
                "ini bukan kesalahan: catatan boleh tidak lengkap"
            ),
            false => say!(
                l,
                "not checked: {}",
                "tidak diperiksa: {}",
                kinds.join("; ")
            ),
        };
        Words {
            help,
            ..words!(l,
                        "not everything could be checked: {reasons}"
                        "tidak semuanya bisa diperiksa: {reasons}",
                        "this round" "ronde ini",
                        "" "")
        }
    }

    pub(super) fn too_many_arrangements(self, seat: Seat) -> Words {
        let name = self.name_of(seat);
        words!(self.language,
            "{name}'s hand has too many arrangements to be scored"
            "kartu {name} punya terlalu banyak susunan untuk dihitung",
            "this round" "ronde ini",
            "the search has a limit, which only a huge hand reaches; a `score` line is taken as claimed"
            "pencariannya dibatasi, dan hanya kartu yang sangat banyak yang mencapainya; baris `skor` dipakai sesuai catatan")
    }

    pub(super) fn open_check(self, seat: Seat, open: Open) -> String {
        let l = self.language;
        let name = self.name_of(seat);
        match open {
            Open::Casino(casino::Doubt::Taker) => {
                say!(
                    l,
                    "whether {name} holds a taker",
                    "apakah {name} memegang kartu pengambilnya"
                )
            }
            Open::Casino(casino::Doubt::ForcedPlay) => {
                say!(l, "whether {name} had to play", "apakah {name} wajib main")
            }
            Open::Banting(banting::Doubt::RunForSet) => {
                say!(
                    l,
                    "whether {name} had a run to take for a set",
                    "apakah {name} punya urutan untuk mengambil seri"
                )
            }
            Open::Banting(banting::Doubt::RunForDiscard) => say!(
                l,
                "whether {name} had a run to discard an ace or queen",
                "apakah {name} punya urutan untuk membuang As atau Q"
            ),
            Open::Banting(banting::Doubt::JokerDiscard) => {
                say!(
                    l,
                    "whether {name} held only jokers",
                    "apakah {name} hanya memegang joker"
                )
            }
            Open::Banting(banting::Doubt::Close) => {
                say!(l, "whether {name} could close", "apakah {name} boleh nutup")
            }
            Open::Banting(banting::Doubt::Call) => {
                say!(
                    l,
                    "whether {name} was one card from closing",
                    "apakah {name} tinggal kurang satu kartu"
                )
            }
        }
    }
}
