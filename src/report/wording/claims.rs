//! Scores, totals and winners, and what could not be checked.

use super::{Wording, Words, terms, words};
use crate::record::{Amount, Keyword};
use crate::referee::{Open, Problem, Trust, WrongAmount};
use crate::report::text::{count, listed, parted, say};
use crate::rules::Seat;
use crate::{banting, casino};

impl Wording<'_> {
    /// None for a problem of another kind.
    pub(super) fn claim(self, problem: &Problem) -> Option<Words> {
        let (l, name) = (self.language, self.name());
        Some(match problem {
            Problem::ScoreMismatch(wrong) => self.mismatch(Keyword::Score, wrong),
            Problem::TotalMismatch(wrong) => self.mismatch(Keyword::Total, wrong),
            Problem::WinnerMismatch {
                winner,
                round_best,
                totals,
            } => {
                let totals = parted(
                    totals
                        .iter()
                        .enumerate()
                        .map(|(seat, total)| format!("{} {total}", self.name_of(seat))),
                    ", ",
                );
                let message = match (
                    winner.map(|seat| self.name_of(seat)),
                    round_best.map(|seat| self.name_of(seat)),
                ) {
                    (Some(winner), _) => {
                        say!(
                            l,
                            "the winner is {winner}, not {name}",
                            "pemenangnya {winner}, bukan {name}"
                        )
                    }
                    (None, Some(best)) => say!(
                        l,
                        "{name} has not won the game, and the round's best score is {best}'s",
                        "{name} belum menang, dan skor tertinggi ronde ini milik {best}"
                    ),
                    (None, None) => {
                        say!(
                            l,
                            "{name} has not won: nobody has",
                            "{name} belum menang: belum ada pemenang"
                        )
                    }
                };
                Words {
                    message,
                    ..words!(l,
                        "" "",
                        "not the winner" "bukan pemenang",
                        "the totals are {totals}" "jumlahnya {totals}")
                }
            }
            Problem::GameOver(winner) => {
                let winner = self.name_of(*winner);
                words!(l,
                    "a round is played after {winner} has won"
                    "ada ronde lagi sesudah {winner} menang",
                    "after the game's end" "sesudah permainan selesai",
                    "start a new record with `game`, or raise the setting `target`"
                    "mulai catatan baru dengan `permainan`, atau naikkan aturan `target`")
            }
            Problem::BetterArrangement {
                claimed,
                best,
                arrangement,
            } => {
                let loose = Some(arrangement.loose)
                    .filter(|loose| !loose.is_empty())
                    .map(|loose| say!(l, "{loose} loose", "{loose} lepas"));
                let arranged = parted(arrangement.melds.iter().map(terms::meld).chain(loose), ", ");
                words!(l,
                    "{name} claims {claimed}, and the same cards could score {best}"
                    "{name} dicatat {claimed}, padahal kartunya bisa bernilai {best}",
                    "stands as claimed" "tetap dipakai",
                    "melds laid earlier may have bound {name}; the best is {arranged}"
                    "mungkin {name} terikat kartu yang sudah turun; susunan terbaiknya {arranged}")
            }
            Problem::Unverified {
                checks,
                hidden_hands,
                trust,
                rounds,
            } => {
                let trust = trust.map(|trust| match (trust, rounds) {
                    (Trust::Showdown | Trust::ScoreSheet, 2..) => say!(
                        l,
                        "{rounds} rounds are written without their moves",
                        "{rounds} ronde ditulis tanpa langkahnya"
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
                        "nothing is wrong with what is written",
                        "yang tertulis tidak ada yang salah"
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
            _ => return None,
        })
    }

    fn mismatch(self, keyword: Keyword, wrong: &[WrongAmount]) -> Words {
        let l = self.language;
        let each = wrong.iter().map(
            |&WrongAmount {
                 claimed: Amount { seat, points, .. },
                 actual: right,
             }| match (keyword, self.name_of(seat)) {
                (Keyword::Score, name) => {
                    say!(
                        l,
                        "{name} scores {right}, not {points}",
                        "skor {name} {right}, bukan {points}"
                    )
                }
                (_, name) => say!(
                    l,
                    "{name}'s total is {right}, not {points}",
                    "jumlah {name} {right}, bukan {points}"
                ),
            },
        );
        let result = self
            .finding
            .round
            .and_then(|round| self.report.judgement.rounds.get(round));
        let numbers = result.map_or(&[][..], |result| {
            if keyword == Keyword::Score {
                &result.points
            } else {
                &result.totals
            }
        });
        let line = parted(
            numbers.iter().enumerate().filter_map(|(seat, number)| {
                Some(format!("{} {}", self.name_of(seat), (*number)?))
            }),
            ", ",
        );
        let (word, right) = (
            keyword.spelling(l),
            wrong.first().map_or(0, |first| first.actual),
        );
        Words {
            message: parted(each, "; "),
            ..words!(l,
                "" "",
                "should be {right}" "seharusnya {right}",
                "by the rules it is `{word} {line}`; `wasit score` shows every point"
                "menurut aturan: `{word} {line}`; `wasit score` merinci tiap poin")
        }
    }

    pub(super) fn open_check(self, seat: Seat, open: Open) -> String {
        let (l, name) = (self.language, self.name_of(seat));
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
