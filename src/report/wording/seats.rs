//! Mistakes in who plays.

use super::{Wording, Words, words};
use crate::record::{Keyword, Language};
use crate::report::text::{count, say};

impl Wording<'_> {
    /// The rules do not allow `seated` players at the table.
    pub(super) fn player_count(self, seated: usize) -> Words {
        let l = self.language;
        let record = &self.report.record;
        let seats = self
            .report
            .judgement
            .rules
            .as_ref()
            .map_or(0..=0, |it| it.seats());
        let (fewest, most) = seats.into_inner();
        let allowed = if fewest == most {
            most.to_string()
        } else {
            say!(l, "{fewest} to {most}", "{fewest} sampai {most}")
        };
        let players = count(l, seated, "player", "pemain");
        if record
            .lineups()
            .any(|it| it.line == Some(self.finding.span))
        {
            return words!(l,
                "this game is for {allowed} players, and this line seats {seated}"
                "permainan ini untuk {allowed} pemain, tetapi di baris ini yang main {seated}",
                "{players}" "{players}",
                "it must have everyone who plays from here on, and nobody else"
                "baris ini harus memuat semua yang main mulai di sini, dan hanya mereka");
        }
        let help = if seated > most {
            let word = Keyword::Seated.spelling(l);
            let names = record.players[..most].join(", ");
            say!(
                l,
                "if they take turns, say who plays the first round, as in `{word} {names}`; names of several words need commas between them",
                "jika mereka bergantian, tulis siapa yang main di ronde pertama, misalnya `{word} {names}`; nama yang lebih dari satu kata perlu dipisah koma"
            )
        } else {
            say!(
                l,
                "name every player, with commas between them",
                "tulis semua pemain, dipisah koma"
            )
        };
        Words {
            help,
            ..words!(l,
                "this game is for {allowed} players, and the record has {players}"
                "permainan ini untuk {allowed} pemain, tetapi catatan ini berisi {players}",
                "{players}" "{players}",
                "" "")
        }
    }
}

pub(super) fn not_seated(name: &str, l: Language) -> Words {
    words!(l,
        "{name} is not at the table here" "{name} sedang tidak ikut main di sini",
        "not seated" "tidak duduk",
        "say who plays at the round's start, with `seated` and their names, or with `NAME: replaces NAME`"
        "tulis siapa yang main di awal ronde, dengan `duduk` dan nama-namanya, atau dengan `NAMA: ganti NAMA`")
}

pub(super) fn already_seated(name: &str, l: Language) -> Words {
    words!(l,
        "{name} has a seat already, and cannot take over another"
        "{name} sudah duduk, jadi tidak bisa menggantikan orang lain",
        "already playing" "sudah ikut main",
        "the newcomer's name comes first; to change the order of play, use `seated`"
        "nama yang baru datang ditulis lebih dulu; untuk mengubah urutan main, pakai `duduk`")
}

pub(super) fn seats_in_mid_round(l: Language) -> Words {
    words!(l,
        "the seats change in the middle of a round" "pemain berganti di tengah ronde",
        "the round has begun" "rondenya sudah berjalan",
        "move this line to a round's start; a round that two people share is written under the name of one of them"
        "pindahkan baris ini ke awal ronde; ronde yang dimainkan bergantian ditulis atas nama salah satunya")
}
