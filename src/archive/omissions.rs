//! The records that a result leaves out, and why.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::game_result::Uncounted;
use crate::record::Language;
use crate::report::text::count;
use crate::report::{Report, say};

/// How many records are listed for each reason. The rest are only counted, to bound memory.
const MOST_SHOWN: usize = 10;

/// Where a record starts.
pub(crate) struct Place(Arc<str>, u64);

impl Place {
    pub fn of(report: &Report) -> Place {
        Place(Arc::clone(&report.record.source.origin.file), report.line())
    }
}

/// The records that are left out for one reason.
#[derive(Default)]
struct Places {
    count: usize,
    first: Vec<Place>,
}

impl Places {
    pub fn add(&mut self, place: Place) {
        self.count += 1;
        if self.first.len() < MOST_SHOWN {
            self.first.push(place);
        }
    }

    pub fn remarks(&self, what: &str, l: Language) -> Vec<String> {
        let remark = |Place(file, line): &Place| format!("{file}:{line}: {what}");
        let mut lines: Vec<String> = self.first.iter().map(remark).collect();
        if let more @ 1.. = self.count - self.first.len() {
            let more = count(l, more, "more record", "catatan lagi");
            lines.push(say!(
                l,
                "and {more} likewise",
                "dan {more} yang seperti itu"
            ));
        }
        lines
    }
}

#[derive(Default)]
pub(crate) struct Omissions(BTreeMap<Uncounted, Places>);

impl Omissions {
    pub fn add(&mut self, reason: Uncounted, place: Place) {
        self.0.entry(reason).or_default().add(place);
    }

    pub(super) fn has(&self, reason: Uncounted) -> bool {
        self.0.contains_key(&reason)
    }

    pub fn count(&self) -> usize {
        self.0.values().map(|places| places.count).sum()
    }

    pub fn remarks(&self, l: Language) -> Vec<String> {
        let remarks = |(reason, places): (&Uncounted, &Places)| {
            places.remarks(
                &say!(l, "left out: {}", "tidak disertakan: {}", reason.words(l)),
                l,
            )
        };
        self.0.iter().flat_map(remarks).collect()
    }
}

impl Uncounted {
    fn words(self, l: Language) -> String {
        match self {
            Uncounted::Malformed => say!(
                l,
                "it is malformed; `wasit check` shows where",
                "catatannya tidak terbaca; `wasit check` menunjukkan tempatnya"
            ),
            Uncounted::NoRounds => say!(
                l,
                "no round of it has ended",
                "belum ada ronde yang selesai"
            ),
            Uncounted::SelfPlay => say!(
                l,
                "--alias joins two of its players",
                "--alias menggabungkan dua pemainnya"
            ),
            Uncounted::Partners => say!(
                l,
                "the two are partners in it, or one did not play",
                "keduanya berpasangan di situ, atau salah satunya tidak main"
            ),
            Uncounted::Undated => say!(
                l,
                "it has no clear date for --since or --until",
                "tidak ada tanggal yang jelas untuk --since atau --until"
            ),
            Uncounted::Repeated => say!(
                l,
                "it repeats an earlier record, or is an earlier state of another",
                "sama dengan catatan sebelumnya, atau merupakan awal dari catatan lain"
            ),
        }
    }
}
