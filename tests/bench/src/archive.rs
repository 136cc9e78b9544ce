//! `find` and `standings` beside `check`, and the page of an archive.

use crate::measure::best_times;
use crate::{Bench, COPIES, Sample, TURNS, wasit};

impl Bench {
    pub(crate) fn archive(&self, sample: &Sample) -> Vec<(String, String)> {
        let games: String = sample.copies(COPIES * sample.text.len()).collect();
        let file = self.save("archive.kartu", &games);
        let by_points = "find --reason sweep,closing_card";
        let calls = ["check", "find --winner Budi", by_points, "standings"];
        let runs = calls.map(|call| (wasit(&format!("{call} --jobs 1")).on(&file), 0));
        let times = best_times(TURNS, runs);
        let mut rows = Vec::new();
        for (call, time) in calls.into_iter().zip(times).skip(1) {
            let name = format!("`{call}`: time against `check`");
            rows.push((name, format!("{:.2}×", time / times[0])));
        }
        for call in [by_points, "standings"] {
            let [small, large] = [100_000_000, 1_000_000_000]
                .map(|bytes| wasit(call).peak_memory(sample.copies(bytes)));
            let command = call.split(' ').next().unwrap();
            let name = format!("`{command}`: peak memory for 100 MB, and for 1 GB");
            rows.push((name, format!("{small:.1} MB, {large:.1} MB")));
        }
        rows.extend(self.page(sample.name));
        rows.extend(self.chat(sample.name));
        rows
    }

    fn page(&self, game: &str) -> [(String, String); 2] {
        let games = wasit(&format!("simulate {game} --games 200")).output();
        let file = self.save("page.kartu", &games);
        let page = wasit("view").on(&file).output();
        let memory = wasit("view").peak_memory(std::iter::repeat_n(&games, 10));
        let megabytes = |text: &str| text.len() as f64 / 1e6;
        [
            (
                "`view` of 200 games: the page, and its input".to_owned(),
                format!("{:.1} MB, {:.1} MB", megabytes(&page), megabytes(&games)),
            ),
            (
                "`view` of 2,000 games: peak memory".to_owned(),
                format!("{memory:.1} MB"),
            ),
        ]
    }
}
