//! Counting what a run has found.

use crate::cli::failure::Status;
use crate::cli::session::{Denied, Session};
use crate::input::PassedOver;
use crate::record::Language;
use crate::referee::{Severity, Verdict};
use crate::report::text::{count, parted, safe};
use crate::report::wording::terms;
use crate::report::{Report, say};

#[derive(Default)]
pub(crate) struct Tally {
    verdicts: [usize; Verdict::ALL.len()],
    errors: usize,
    warnings: usize,
    /// Games that have not reached their end.
    unfinished: usize,
    pub unreadable_files: usize,
    /// The files of a folder that were left out.
    pub passed_over: Vec<(String, PassedOver)>,
    /// Records that a command counts as its own failures: tests that fail, or records that cannot
    /// be written.
    pub failed: usize,
    /// Records that a command has given a result for.
    pub served: usize,
}

impl Tally {
    pub fn count(&mut self, report: &Report) {
        self.verdicts[report.verdict() as usize] += 1;
        self.unfinished += usize::from(!report.judgement.is_finished);
        for finding in &report.judgement.findings {
            self.errors += usize::from(finding.severity == Severity::Error);
            self.warnings += usize::from(finding.severity == Severity::Warning);
        }
    }

    pub fn add(&mut self, other: &Tally) {
        self.verdicts
            .iter_mut()
            .zip(other.verdicts)
            .for_each(|(sum, more)| *sum += more);
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.unfinished += other.unfinished;
        self.unreadable_files += other.unreadable_files;
        self.failed += other.failed;
        self.served += other.served;
    }

    pub fn records(&self) -> usize {
        self.verdicts.iter().sum()
    }

    pub fn of(&self, verdict: Verdict) -> usize {
        self.verdicts[verdict as usize]
    }

    /// Whether `--deny` objects to something that was found.
    pub fn is_denied(&self, session: &Session) -> bool {
        session.denies(self.warnings, self.of(Verdict::Unverified), self.unfinished)
    }

    /// The number of unfinished games if `--deny unfinished` is set, and otherwise 0. No diagnostic
    /// reports them, so the summary has to.
    pub fn denied_unfinished(&self, session: &Session) -> usize {
        if session.denied.contains(&Denied::Unfinished) {
            self.unfinished
        } else {
            0
        }
    }

    pub fn status(&self, session: &Session) -> Status {
        self.status_if(self.errors > 0 || self.is_denied(session))
    }

    pub fn status_if(&self, is_wrong: bool) -> Status {
        match (self.unreadable_files, is_wrong) {
            (1.., _) => Status::Trouble,
            (0, true) => Status::Wrong,
            (0, false) => Status::Fine,
        }
    }

    /// The summary line, such as "3 records: 2 legal, 1 illegal; 1 error".
    pub fn summary(&self, session: &Session) -> String {
        let l = session.language;
        let verdicts = Verdict::ALL
            .into_iter()
            .rev()
            .filter(|&verdict| self.of(verdict) > 0);
        let verdicts = parted(
            verdicts.map(|verdict| format!("{} {}", self.of(verdict), terms::verdict(l, verdict))),
            ", ",
        );
        let counts = [
            (self.errors, "error", "kesalahan"),
            (self.warnings, "warning", "peringatan"),
            (
                self.denied_unfinished(session),
                "unfinished game",
                "permainan belum selesai",
            ),
            (
                self.unreadable_files,
                "unreadable file",
                "berkas tidak terbaca",
            ),
        ];
        let counts = parted(
            counts
                .into_iter()
                .filter(|it| it.0 > 0)
                .map(|(number, english, indonesian)| count(l, number, english, indonesian)),
            ", ",
        );
        let records = count(l, self.records(), "record", "catatan");
        let details = parted(
            [verdicts, counts]
                .into_iter()
                .filter(|part| !part.is_empty()),
            "; ",
        );
        let found = match details.is_empty() {
            true => say!(l, "no record was found", "tidak ada catatan yang ditemukan"),
            false => format!("{records}: {details}"),
        };
        self.ending(found, l)
    }

    /// Completes a summary line by appending the files that were skipped.
    pub fn ending(&self, found: String, l: Language) -> String {
        parted(
            std::iter::once(found).chain(passed_over(&self.passed_over, l)),
            "; ",
        ) + "\n"
    }
}

/// The most skipped files that are named for each reason.
const FILES_NAMED: usize = 3;

/// How many files were left out, and why.
pub(crate) fn passed_over(files: &[(String, PassedOver)], l: Language) -> Option<String> {
    let reasons = [
        (
            PassedOver::GameNotNamed,
            say!(
                l,
                "no game named, so give --game",
                "permainannya tidak disebut, pakai --game"
            ),
        ),
        (
            PassedOver::NoGame,
            say!(l, "no game found", "tidak berisi permainan"),
        ),
        (
            PassedOver::Output,
            say!(l, "wasit's own output", "keluaran wasit sendiri"),
        ),
        (
            PassedOver::OtherKind,
            say!(l, "another kind of file", "jenis berkas lain"),
        ),
    ];
    let with_its_files = |(reason, words): (PassedOver, String)| {
        let names: Vec<_> = files
            .iter()
            .filter(|it| it.1 == reason)
            .map(|it| safe(&it.0))
            .collect();
        let more = if names.len() > FILES_NAMED {
            ", …"
        } else {
            ""
        };
        (!names.is_empty()).then(|| {
            format!(
                "{words}: {}{more}",
                parted(names.iter().take(FILES_NAMED), ", ")
            )
        })
    };
    let why = parted(reasons.into_iter().filter_map(with_its_files), "; ");
    let count = count(l, files.len(), "file", "berkas");
    (!files.is_empty()).then(|| say!(l, "{count} passed over ({why})", "{count} dilewati ({why})"))
}
