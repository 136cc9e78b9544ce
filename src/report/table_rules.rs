//! What `wasit rules` says of one game's records: the line, what it clears and what remains.

use std::fmt::Write;

use serde::Serialize;

use super::Report;
use super::text::{count, padded, parted, safe, say};
use super::wording::Wording;
use crate::game::{GameRules, RuleItem, STANDARD};
use crate::json::VERSION;
use crate::record::{Keyword, Language, Record};
use crate::referee::{Options, Steps, TableRules, Verdict, fits};

/// How many of the records that still have errors are listed in the text output.
const REMAINING_SHOWN: usize = 20;

/// A `rules` line, and how the records so far have fared under it.
#[derive(Serialize)]
pub(crate) struct RulesReport {
    version: u32,
    game: &'static str,
    rules: String,
    preset: &'static str,
    settings: Vec<Needed>,
    records: usize,
    cleared: usize,
    cleared_as_written: usize,
    remaining: Vec<Remaining>,
    #[serde(skip)]
    line: TableRules,
    #[serde(skip)]
    in_force: GameRules,
    /// The number of records whose own `rules` lines give different rules, and were overridden.
    #[serde(skip)]
    set_aside: usize,
}

#[derive(Serialize)]
struct Needed {
    name: &'static str,
    value: String,
    /// Cleared records that would be wrong without it.
    needed_by: usize,
    #[serde(skip)]
    rules_without: GameRules,
}

#[derive(Serialize)]
struct Remaining {
    file: String,
    line: u64,
    verdict: Verdict,
    errors: usize,
    first_error: FirstError,
}

#[derive(Serialize)]
struct FirstError {
    code: &'static str,
    message: String,
    line: u64,
    column: u64,
}

impl RulesReport {
    pub fn new(line: TableRules) -> RulesReport {
        let settings = line.settings.iter().map(|&(setting, value)| Needed {
            name: setting.name(),
            value: value.to_string(),
            needed_by: 0,
            rules_without: line.without(setting).rules(),
        });
        RulesReport {
            version: VERSION,
            game: line.game.name(),
            rules: parted(line.items(), " "),
            preset: line.preset,
            settings: settings.collect(),
            records: 0,
            cleared: 0,
            cleared_as_written: 0,
            remaining: Vec::new(),
            in_force: line.rules(),
            set_aside: 0,
            line,
        }
    }

    /// Judges one more record under the line, and hands back its report.
    pub fn add(&mut self, record: Record, language: Language) -> Report {
        let own = GameRules::new(self.line.game, record.rule_items());
        self.records += 1;
        self.cleared_as_written += usize::from(fits(&record, &own));
        self.set_aside += usize::from(record.rule_items().next().is_some() && own != self.in_force);

        let items = [RuleItem::Preset(STANDARD)]
            .into_iter()
            .chain(self.line.items());
        let rules: Vec<_> = items.map(|item| (self.line.game, item)).collect();
        let report = Report::new(
            record,
            Options {
                rules: &rules,
                steps: Steps::None,
            },
        );
        match Remaining::of(&report, language) {
            Some(remaining) => self.remaining.push(remaining),
            None => {
                self.cleared += 1;
                for setting in &mut self.settings {
                    setting.needed_by += usize::from(!fits(&report.record, &setting.rules_without));
                }
            }
        }
        report
    }

    pub fn in_words(&self, l: Language) -> String {
        let records = |number| count(l, number, "record", "catatan");
        let mut text = say!(
            l,
            "{} {}\n\n{}: it clears {} of {} ({} as written)\n",
            "{} {}\n\n{}: {} dari {} cocok ({} dengan aturan yang tertulis)\n",
            Keyword::Rules.spelling(l),
            self.rules,
            self.game,
            self.cleared,
            records(self.records),
            self.cleared_as_written,
        );
        let item = |it: &Needed| format!("{}={}", it.name, it.value);
        let width = self
            .settings
            .iter()
            .map(|it| item(it).len())
            .max()
            .unwrap_or(0);
        for setting in &self.settings {
            let item = padded(&item(setting), width);
            let needing = records(setting.needed_by);
            text += &match setting.needed_by {
                0 => say!(
                    l,
                    "  {item}  clears no record\n",
                    "  {item}  tidak membuat catatan mana pun cocok\n"
                ),
                _ => say!(
                    l,
                    "  {item}  needed by {needing}\n",
                    "  {item}  diperlukan {needing}\n"
                ),
            };
        }
        if self.set_aside > 0 {
            text += &say!(
                l,
                "the `rules` lines of {} were set aside\n",
                "baris `aturan` dari {} tidak dipakai\n",
                records(self.set_aside)
            );
        }
        if !self.remaining.is_empty() {
            text += &say!(
                l,
                "\nstill wrong, each with its first error:\n",
                "\nmasih salah, dengan kesalahan pertamanya:\n"
            );
        }
        for Remaining {
            file,
            first_error: error,
            ..
        } in self.remaining.iter().take(REMAINING_SHOWN)
        {
            let file = safe(file);
            let message = safe(&error.message);
            let _ = writeln!(
                text,
                "{file}:{}:{}: error[{}]: {message}",
                error.line, error.column, error.code
            );
        }
        if let more @ 1.. = self.remaining.len().saturating_sub(REMAINING_SHOWN) {
            text += &say!(
                l,
                "and {more} more, which `--format json` lists\n",
                "dan {more} lagi, lihat dengan `--format json`\n"
            );
        }
        text
    }
}

impl Remaining {
    fn of(report: &Report, language: Language) -> Option<Remaining> {
        let mut errors = report.judgement.findings.iter().filter(|it| it.is_error());
        let finding = errors.next()?;
        let source = &report.record.source;
        let at = source.location(finding.span.start);
        Some(Remaining {
            file: source.origin.file.to_string(),
            line: report.line(),
            verdict: report.verdict(),
            errors: 1 + errors.count(),
            first_error: FirstError {
                code: finding.code().name(),
                message: Wording {
                    report,
                    finding,
                    language,
                }
                .words()
                .message,
                line: at.line,
                column: at.column,
            },
        })
    }
}
