//! Scores, totals and winners.

use super::{Wording, Words, terms, words};
use crate::banting::settings::Drops;
use crate::record::{Amount, Claim, Keyword, Statement};
use crate::referee::{Possible, Problem, WrongAmount};
use crate::report::text::{alternatives, listed, parted, say};

impl Wording<'_> {
    /// The words for a problem with a claim. Returns `None` for a problem of another kind.
    pub(super) fn claim(self, problem: &Problem) -> Option<Words> {
        let l = self.language;
        let name = self.name();
        Some(match problem {
            Problem::ScoreMismatch(wrong) if self.repeats_a_score(wrong[0].claimed) => Words {
                help: say!(
                    l,
                    "this round has a `score` line already; a new round needs its own `round` line",
                    "ronde ini sudah punya baris `skor`; ronde baru perlu baris `ronde` sendiri"
                ),
                ..self.mismatch(Keyword::Score, wrong)
            },
            Problem::ScoreMismatch(wrong) => self.mismatch(Keyword::Score, wrong),
            Problem::TotalMismatch(wrong) => self.mismatch(Keyword::Total, wrong),
            Problem::WinnerMismatch {
                winner,
                round_best,
                totals,
            } => {
                let is_by_the_cards = totals.iter().any(|&(seat, total)| {
                    Some(seat) == *winner && totals.iter().any(|it| it.1 > total)
                });
                let totals = parted(
                    totals
                        .iter()
                        .map(|&(seat, total)| format!("{} {total}", self.name_of(seat))),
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
                let first = match is_by_the_cards {
                    true => say!(
                        l,
                        ", but the winner is the first to reach the target",
                        ", tetapi pemenangnya yang lebih dulu mencapai target"
                    ),
                    false => String::new(),
                };
                Words {
                    message,
                    ..words!(l,
                        "" "",
                        "not the winner" "bukan pemenang",
                        "the totals are {totals}{first}" "jumlahnya {totals}{first}")
                }
            }
            Problem::GameOver(None) => words!(l,
                "a round is played after the game has ended"
                "ada ronde lagi sesudah permainan selesai",
                "after the game's end" "sesudah permainan selesai",
                "start a new record with `game`" "mulai catatan baru dengan `permainan`"),
            Problem::AfterTheEnd => words!(l,
                "play goes on after `end`" "permainan dilanjutkan sesudah `selesai`",
                "after the game's end" "sesudah permainan selesai",
                "`end` ends the whole game; take it out, or start a new record with `game`"
                "`selesai` mengakhiri seluruh permainan; hapus baris itu, atau mulai catatan baru dengan `permainan`"),
            Problem::PlayAfterWin(winner) => {
                let winner = self.name_of(*winner);
                words!(l,
                    "the game is over: {winner} has won" "permainan sudah selesai: {winner} menang",
                    "after the game's end" "sesudah permainan selesai",
                    "under `finish=at_once` the game ends with the take that reaches the target"
                    "dengan `finish=at_once` permainan selesai begitu ada pengambilan yang mencapai target")
            }
            Problem::PartnersDiffer => words!(l,
                "{name} starts with another total than their partner"
                "jumlah awal {name} berbeda dengan pasangannya",
                "differs" "berbeda",
                "under `teams=pairs` those who sit opposite each carry their side's total"
                "dengan `teams=pairs` pemain yang berhadapan sama-sama memegang jumlah regunya"),
            Problem::GameOver(Some(winner)) => {
                let winner = self.name_of(*winner);
                let limit = match self.banting_rules() {
                    Some(rules) if rules.target.is_none() => "floor",
                    _ => "target",
                };
                words!(l,
                    "a round is played after {winner} has won"
                    "ada ronde lagi sesudah {winner} menang",
                    "after the game's end" "sesudah permainan selesai",
                    "start a new record with `game`, or raise the setting `{limit}`"
                    "mulai catatan baru dengan `permainan`, atau naikkan aturan `{limit}`")
            }
            Problem::BetterArrangement {
                claimed,
                best,
                arrangement,
            } => {
                let loose = Some(arrangement.loose)
                    .filter(|loose| !loose.is_empty())
                    .map(|loose| {
                        say!(
                            l,
                            "{} loose",
                            "{} lepas",
                            terms::partly_suited(l, loose, arrangement.unsuited)
                        )
                    });
                let arranged = parted(
                    arrangement
                        .melds
                        .iter()
                        .map(|meld| terms::meld(l, meld, arrangement.unsuited))
                        .chain(loose),
                    ", ",
                );
                words!(l,
                    "{name} claims {claimed}, and the same cards could score {best}"
                    "{name} dicatat {claimed}, padahal kartunya bisa bernilai {best}",
                    "stands as claimed" "tetap dipakai",
                    "melds laid earlier may have bound {name}; the best is {arranged}"
                    "mungkin {name} terikat kartu yang sudah turun; susunan terbaiknya {arranged}")
            }
            Problem::CloseMissing => {
                words!(l,
                    "all {name}'s cards are in melds, but nobody closes"
                    "semua kartu {name} sudah jadi, tetapi tidak ada yang nutup",
                    "scored without a close" "dihitung tanpa nutup",
                    "if {name} closed, add the face-down card and the side, as in `closes KD top`"
                    "jika {name} nutup, tambahkan kartu nutup dan arahnya, misalnya `nutup K♦ atas`")
            }
            _ => return None,
        })
    }

    fn mismatch(self, keyword: Keyword, wrong: &[WrongAmount]) -> Words {
        let l = self.language;
        let numbers = self.result().map_or(&[][..], |result| match keyword {
            Keyword::Score => &result.points,
            _ => &result.totals,
        });
        let known = numbers
            .iter()
            .enumerate()
            .filter(|&(seat, _)| {
                self.result().is_some_and(|it| it.contends[seat])
                    || wrong.iter().any(|it| it.claimed.seat == seat)
            })
            .filter_map(|(seat, number)| Some(format!("{} {}", self.name_of(seat), (*number)?)));
        let word = keyword.spelling(l);
        let line = parted(known, ", ");
        let by_the_rules = wrong.iter().any(|it| it.actual.is_some()).then(|| {
            say!(
                l,
                "by the rules it is `{word} {line}`; `wasit score` shows every point",
                "menurut aturan: `{word} {line}`; `wasit score` merinci tiap poin"
            )
        });
        let mut help: Vec<String> = wrong
            .iter()
            .filter_map(|it| self.why_not(keyword, it))
            .collect();
        help.dedup();
        Words {
            message: parted(wrong.iter().map(|it| self.wrong_number(keyword, it)), "; "),
            label: self.wrong_number_label(0),
            help: parted(help.into_iter().chain(by_the_rules), "\n"),
        }
    }

    fn wrong_number(self, keyword: Keyword, wrong: &WrongAmount) -> String {
        let Amount { seat, points, .. } = wrong.claimed;
        let l = self.language;
        let name = self.name_of(seat);
        let right = self.right_number(wrong);
        let (scores, is) = match wrong.actual {
            Some(_) => ("scores", "is"),
            None => ("must score", "must be"),
        };
        if keyword == Keyword::Score {
            return say!(
                l,
                "{name} {scores} {right}, not {points}",
                "skor {name} seharusnya {right} (tertulis {points})"
            );
        }
        let total = say!(
            l,
            "{name}'s total {is} {right}, not {points}",
            "jumlah {name} seharusnya {right} (tertulis {points})"
        );
        let knockout = self
            .result()
            .and_then(|it| it.knockouts.iter().find(|it| it.seat == seat));
        let is_a_knockout_claimed = points == 0
            && self
                .banting_rules()
                .is_some_and(|it| it.knockout != Drops::Nobody);
        match knockout {
            Some(knockout) => {
                let by = listed(l, knockout.by.iter().map(|&seat| self.name_of(seat)));
                say!(
                    l,
                    "{total}: {by} overtook {name}",
                    "{total}: {name} disalip {by}"
                )
            }
            None if is_a_knockout_claimed => say!(
                l,
                "{total}: {name} is not knocked out",
                "{total}: {name} tidak gugur"
            ),
            None => total,
        }
    }

    /// "5", "4 to 31" or "0 or 22".
    fn right_number(self, wrong: &WrongAmount) -> String {
        match (wrong.actual, &wrong.possible) {
            (Some(actual), _) => actual.to_string(),
            (None, Possible::OneOf(numbers)) => alternatives(self.language, numbers),
            (None, possible) => {
                let (least, most) = possible.bounds().unwrap_or_default();
                say!(
                    self.language,
                    "from {least} to {most}",
                    "antara {least} dan {most}"
                )
            }
        }
    }

    /// The label for one of a line's wrong numbers, by its index among them.
    pub(super) fn wrong_number_label(self, at: usize) -> String {
        let (Problem::ScoreMismatch(wrong) | Problem::TotalMismatch(wrong)) = &self.finding.problem
        else {
            return String::new();
        };
        say!(
            self.language,
            "should be {}",
            "seharusnya {}",
            self.right_number(&wrong[at])
        )
    }

    /// Whether an earlier line of the round gives the same player's score.
    fn repeats_a_score(self, claim: Amount) -> bool {
        let is_earlier = |it: &Amount| it.seat == claim.seat && it.span.start < claim.span.start;
        let events = self
            .finding
            .round
            .map_or(&[][..], |it| &self.report.record.rounds[it].events);
        events.iter().any(|event| match &event.says {
            Statement::Claim(Claim::Score(amounts)) => amounts.iter().any(is_earlier),
            _ => false,
        })
    }

    /// Why a number cannot stand, where the rules allow more than one.
    fn why_not(self, keyword: Keyword, wrong: &WrongAmount) -> Option<String> {
        let l = self.language;
        let name = self.name_of(wrong.claimed.seat);
        let claimed = wrong.claimed.points;
        let (least, _) = wrong.possible.bounds()?;
        Some(
            match (self.banting_rules(), keyword, wrong.actual, &wrong.possible) {
                (None, _, None, _) if claimed < least && least == 0 => say!(
                    l,
                    "nobody loses points in Casino",
                    "di Casino tidak ada poin minus"
                ),
                (None, _, None, _) if claimed < least => say!(
                    l,
                    "points that are won are never lost, and {name} already has {least}",
                    "poin yang sudah didapat tidak bisa hilang, dan {name} sudah punya {least}"
                ),
                (None, _, None, _) => say!(
                    l,
                    "{name} could not get that far with every card and sweep still to be won",
                    "dengan semua kartu dan sapuan yang tersisa pun {name} tidak mencapainya"
                ),
                (Some(_), Keyword::Total, None, _) => say!(
                    l,
                    "a total is the last one with the round's points, or 0 for a player who is overtaken",
                    "jumlah adalah jumlah sebelumnya ditambah skor ronde ini, atau 0 jika disalip"
                ),
                (Some(_), Keyword::Score, None, _) => say!(
                    l,
                    "{name} cannot score {claimed}, whatever cards the record leaves out",
                    "apa pun kartu yang tidak tercatat, {name} tidak mungkin mendapat {claimed}"
                ),
                (Some(_), Keyword::Score, Some(best), Possible::OneOf(numbers))
                    if claimed < best && numbers.len() == 1 =>
                {
                    say!(
                        l,
                        "a hand is scored at its best, and no laid meld would make it less",
                        "kartu dihitung menurut susunan terbaik, bagaimanapun diturunkan"
                    )
                }
                (Some(_), Keyword::Score, Some(best), Possible::OneOf(numbers))
                    if claimed < best =>
                {
                    let numbers = alternatives(l, numbers.iter().rev());
                    say!(
                        l,
                        "however {name} laid these cards, they score {numbers}",
                        "bagaimanapun diturunkan, kartu {name} bernilai {numbers}"
                    )
                }
                _ => return None,
            },
        )
    }
}
