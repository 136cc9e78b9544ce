//! A diagnostic in both languages, with the lines that it points at.

use serde::Serialize;

use super::places::{Places, Quote};
use super::words::{Worded, without_commands};
use crate::record::Language;
use crate::referee::{Finding, HouseRule, Severity, find_house_rule};
use crate::report::{Diagnosis, Report};

#[derive(Serialize)]
pub(crate) struct Note {
    code: &'static str,
    severity: Severity,
    message: Worded,
    help: Vec<Worded>,
    /// The diagnostic's own location, followed by its related locations.
    quotes: Vec<Quote>,
}

impl Note {
    pub fn new(report: &Report, finding: &Finding) -> Note {
        let diagnoses = Language::ALL.map(|it| Diagnosis::new(report, finding, it));
        Note::of(&diagnoses, &Places::new(report))
    }

    /// One note for each finding. If house rules would clear every error, the first error says so.
    pub fn all(report: &Report, places: &Places<'_>) -> Vec<Note> {
        let findings = &report.judgement.findings;
        let errors = findings.iter().filter(|it| it.is_error()).count();
        let mut house_rule = find_house_rule(&report.record, &report.judgement);
        let note = |finding: &Finding| {
            let to_tell = house_rule.take_if(|_| finding.is_error());
            let diagnoses = Language::ALL.map(|language| {
                let mut diagnosis = Diagnosis::new(report, finding, language);
                if let Some(HouseRule(items)) = &to_tell {
                    diagnosis.note_house_rule(items, errors - 1, report, language);
                }
                diagnosis
            });
            Note::of(&diagnoses, places)
        };
        findings.iter().map(note).collect()
    }

    fn of([en, id]: &[Diagnosis; 2], places: &Places<'_>) -> Note {
        let own = places.quote(en.span, Worded::new(&en.label, &id.label));
        let related = en.related.iter().zip(&id.related);
        let related = related.map(|((span, en), (_, id))| places.quote(*span, Worded::new(en, id)));
        Note {
            code: en.code.name(),
            severity: en.severity,
            message: for_a_phone(&en.message, &id.message)
                .unwrap_or_else(|| Worded::new(&en.message, &id.message)),
            help: en
                .help
                .lines()
                .zip(id.help.lines())
                .filter_map(|(en, id)| for_a_phone(en, id))
                .collect(),
            quotes: std::iter::once(own).chain(related).collect(),
        }
    }
}

/// Returns `None` if the text is only about the command line.
fn for_a_phone(en: &str, id: &str) -> Option<Worded> {
    let [en, id] = [en, id].map(without_commands);
    (!en.is_empty()).then(|| Worded::new(en, id))
}
