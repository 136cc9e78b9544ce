//! A year of a busy group's chat, with a game on each day.

use crate::measure::best_times;
use crate::{Bench, wasit};

const CHATTER: [&str; 5] = [
    "wkwk",
    "<Media omitted>",
    "nanti jam 8 ya bawa kopi 2",
    "siapa yg ikut besok? aku agak telat soalnya ada rapat di kantor sampai sore",
    "jangan lupa bayar iuran 50 ribu ke Budi ya",
];

/// About 130 kB, from eight in the morning to six in the evening.
fn day(number: usize, game: &str) -> String {
    let date = format!(
        "{}/{}/{}",
        number % 28 + 1,
        number / 28 % 12 + 1,
        26 + number / 336
    );
    let message = |at: usize| {
        let text = match (at, game) {
            (1000, _) => format!("{game} yuk"),
            (1010, "casino") => "ronde 1: Ani 7, Budi 4".to_owned(),
            (1010, _) => "ronde 1: Ani 17, Budi 5, Citra -4, Dewi -7".to_owned(),
            _ => CHATTER[at * at % 11 % 5].to_owned(),
        };
        format!("{date} {}.{:02} - Ani: {text}\n", 8 + at / 240, at / 4 % 60)
    };
    (0..2400).map(message).collect()
}

impl Bench {
    pub(crate) fn chat(&self, game: &str) -> [(String, String); 2] {
        let chats = [38, 380].map(|days| (0..days).map(|it| day(it, game)).collect::<String>());
        let files =
            [("month.txt", &chats[0]), ("year.txt", &chats[1])].map(|it| self.save(it.0, it.1));
        let times = best_times(2, files.map(|it| (wasit("check --jobs 1").on(&it), 0)));
        let speed = chats[1].len() as f64 / 1e6 / times[1];
        let [small, large] = chats.map(|it| wasit("check").peak_memory(std::iter::once(it)));
        [
            (
                "a year's chat of 50 MB: MB/s (growth for 10× the size)".to_owned(),
                format!("{speed:.1} ({:.1}×)", times[1] / times[0]),
            ),
            (
                "a chat: peak memory for 5 MB, and for 50 MB".to_owned(),
                format!("{small:.1} MB, {large:.1} MB"),
            ),
        ]
    }
}
