//! How far some records are from fitting a set of rules.

use crate::game::GameRules;
use crate::record::Record;
use crate::referee::judge::survey;
use crate::referee::{Judgement, Problem, Verdict};
use crate::rules::Budget;

/// The cost that the search for rules minimises, compared field by field. The later fields guide
/// the search while no change clears another whole record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Misfit {
    pub wrong_records: usize,
    /// Lines that the replay did not reach.
    skipped: usize,
    broken_rules: usize,
    /// The sum of what each claimed number is off by.
    distance: u64,
    pub errors: usize,
}

impl Misfit {
    pub fn of(records: &[&Record], rules: &GameRules, budget: &mut Budget) -> Misfit {
        let mut misfit = Misfit::default();
        for record in records {
            misfit.add(record, &survey(record, rules, budget));
        }
        misfit
    }

    /// The misfit of these records. Returns `None` as soon as it reaches `bound` or the budget runs
    /// out.
    pub fn below(
        bound: Misfit,
        records: &[&Record],
        rules: &GameRules,
        budget: &mut Budget,
    ) -> Option<Misfit> {
        let mut misfit = Misfit::default();
        for record in records {
            if budget.is_spent() {
                return None;
            }
            misfit.add(record, &survey(record, rules, budget));
            if misfit >= bound {
                return None;
            }
        }
        Some(misfit)
    }

    fn add(&mut self, record: &Record, judgement: &Judgement) {
        let errors_before = self.errors;
        let unplayed = &record.rounds[judgement.rounds.len()..];
        self.skipped += unplayed.iter().map(|it| it.events.len()).sum::<usize>();
        for finding in &judgement.findings {
            match &finding.problem {
                Problem::Skipped(lines) => self.skipped += lines,
                _ if !finding.is_error() => continue,
                Problem::ScoreMismatch(amounts) | Problem::TotalMismatch(amounts) => {
                    let off = amounts
                        .iter()
                        .filter_map(|it| Some(it.actual?.abs_diff(it.claimed.points)));
                    self.distance += off.sum::<u64>();
                }
                _ if finding.code().verdict() == Verdict::Misscored => {}
                _ => self.broken_rules += 1,
            }
            self.errors += usize::from(finding.is_error());
        }
        self.wrong_records += usize::from(self.errors > errors_before);
    }
}

/// Whether a record has no error under these rules, whatever its own `rules` lines say.
pub(crate) fn fits(record: &Record, rules: &GameRules) -> bool {
    Misfit::of(&[record], rules, &mut Budget::unlimited()).errors == 0
}
