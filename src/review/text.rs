//! A review for a person to read.

use crate::sorting::OrderBy;
use unicode_width::UnicodeWidthStr;

use super::result::{Decision, Review};
use super::words;
use crate::record::Language;
use crate::referee::{Severity, WrittenMove};
use crate::report::human::Style;
use crate::report::remark::Remark;
use crate::report::text::{count, padded, parted, safe};
use crate::report::{Report, say};
use crate::strategy::Grade;

const FLAGGED: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

impl Review {
    /// What was not reviewed, and why.
    pub(crate) fn remarks(&self, report: &Report, l: Language) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.rounds_broken_off.is_empty()
            && self
                .players
                .iter()
                .all(|it| it.loss.is_none() && it.hidden_moves == 0)
        {
            remarks.push(say!(
                l,
                "the record has no moves to review",
                "catatan ini tidak memuat langkah untuk diulas"
            ));
        }
        for sums in self.players.iter().filter(|it| it.hidden_moves > 0) {
            let name = &report.players()[sums.player];
            let moves = count(l, sums.hidden_moves, "move", "langkah");
            remarks.push(match sums.loss {
                None => say!(
                    l,
                    "{name} is not reviewed: the record does not show their cards",
                    "{name} tidak diulas: kartunya tidak tercatat"
                ),
                Some(_) => say!(
                    l,
                    "not reviewed: {moves} of {name}, whose cards the record does not show there",
                    "tidak diulas: {moves} milik {name}, karena kartunya saat itu tidak tercatat"
                ),
            });
        }
        if !self.rounds_broken_off.is_empty() {
            let rounds = parted(
                self.rounds_broken_off.iter().map(|it| format!("R{it}")),
                ", ",
            );
            remarks.push(say!(
                l,
                "reviewed only up to a mistake or an unnoted move: {rounds}",
                "diulas hanya sampai kesalahan atau langkah yang tidak tercatat: {rounds}"
            ));
        }
        let rounds = report
            .record
            .rounds
            .iter()
            .filter(|it| !it.is_position())
            .count();
        if !self.decisions.is_empty() && self.rounds_with_luck < rounds {
            let counted = self.rounds_with_luck;
            remarks.push(say!(l, "luck is counted in the rounds that show every hand: {counted} of {rounds}", "keberuntungan dihitung pada ronde yang semua kartunya tercatat: {counted} dari {rounds}"));
        }
        let rough = self.decisions.iter().filter(|it| it.is_cut_short).count();
        if rough > 0 {
            let moves = count(l, rough, "move", "langkah");
            remarks.push(say!(
                l,
                "the search was cut short for {moves}, so the loss there is rough",
                "pencarian terhenti pada {moves}, jadi kerugiannya di sana hanya kira-kira"
            ));
        }
        remarks
    }

    /// A row for each player, under a row of headings.
    fn table(&self, report: &Report, l: Language) -> String {
        let headings = say!(
            l,
            "player,choices,given away,luck,inaccuracies,mistakes,blunders",
            "pemain,pilihan,poin hilang,keberuntungan,kurang tepat,keliru,blunder"
        );
        let mut rows: Vec<Vec<String>> = vec![headings.split(',').map(str::to_owned).collect()];
        for sums in &self.players {
            let own = || self.decisions.iter().filter(|it| it.player == sums.player);
            let mut row = vec![
                safe(&report.players()[sums.player]).into_owned(),
                own().count().to_string(),
                sums.loss.map_or("?".to_owned(), |it| words::points(l, it)),
                sums.luck
                    .map_or("?".to_owned(), |it| words::signed_points(l, it)),
            ];
            row.extend(
                FLAGGED.map(|grade| own().filter(|it| it.grade == grade).count().to_string()),
            );
            rows.push(row);
        }
        let width = |column: usize| {
            rows.iter()
                .map(|row| row[column].width())
                .max()
                .unwrap_or(0)
        };
        let line = |row: &Vec<String>| {
            let numbers = row
                .iter()
                .enumerate()
                .skip(1)
                .map(|(at, cell)| format!("  {cell:>0$}", width(at)));
            padded(&row[0], width(0)) + &parted(numbers, "") + "\n"
        };
        rows.iter().map(line).collect()
    }

    /// The sums, and then up to `limit` moves of at least this grade, the costliest first.
    pub(crate) fn write(
        &self,
        report: &Report,
        least: Grade,
        limit: usize,
        style: Style,
        out: &mut String,
    ) {
        let l = style.language;
        for line in report.heading_lines(l) {
            out.extend([&safe(&line), "\n"]);
        }
        if self.players.iter().any(|it| it.loss.is_some()) {
            out.push_str(&self.table(report, l));
        }
        for remark in self.remarks(report, l) {
            out.extend([&safe(&remark), "\n"]);
        }
        let mut shown: Vec<&Decision> = self
            .decisions
            .iter()
            .filter(|it| it.grade >= least)
            .collect();
        shown.order_by(|it| (-100.0 * it.loss).round() as i64);
        for decision in shown.iter().take(limit) {
            out.push('\n');
            decision
                .remark(report, l)
                .write(&report.record.source, style, out);
            out.pop();
        }
        if shown.len() > limit {
            let more = shown.len() - limit;
            out.push_str(&say!(
                l,
                "\n`--min inaccuracy` shows {more} more\n",
                "\n`--min inaccuracy` menampilkan {more} lagi\n"
            ));
        }
    }
}

impl Decision {
    /// The move that was made and the best one, without the player's name.
    pub(crate) fn printed(&self, report: &Report, l: Language) -> [String; 2] {
        let printer = report.quoting_printer(Some(self.round - 1), l);
        // A draw is judged before its card is known.
        [&self.written, &self.written_best]
            .map(|it| WrittenMove::print(it, printer).replace(" ?", ""))
    }

    fn remark(&self, report: &Report, l: Language) -> Remark {
        let name = &report.players()[self.player];
        let loss = words::points(l, self.loss);
        let [_, best] = self.printed(report, l);
        let message = match (self.grade, self.is_exact) {
            (Grade::Best, _) => say!(
                l,
                "{name} has no better move",
                "{name} tidak punya langkah yang lebih baik"
            ),
            (_, true) => say!(
                l,
                "{name} gives away {loss} points",
                "{name} rugi {loss} poin"
            ),
            (_, false) => say!(
                l,
                "{name} gives away about {loss} points",
                "{name} rugi sekitar {loss} poin"
            ),
        };
        let better = (self.grade != Grade::Best)
            .then(|| say!(l, "`{best}` is better", "lebih baik `{best}`"));
        let rough = self.is_cut_short.then(|| {
            say!(
                l,
                "the search was cut short here",
                "pencarian terhenti di sini"
            )
        });
        Remark {
            title: words::grade(l, self.grade),
            severity: if self.grade >= Grade::Mistake {
                Severity::Warning
            } else {
                Severity::Advice
            },
            message,
            span: self.span,
            label: self.reason(l),
            help: better.into_iter().chain(rough).collect(),
        }
    }
}
