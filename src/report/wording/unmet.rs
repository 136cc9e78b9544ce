//! Wording for the `expect` lines that a record does not meet.

use crate::notation::nearest;
use crate::record::Language;
use crate::referee::{Code, Unmet};
use crate::report::text::listed;
use crate::report::{Report, say};
use crate::rules::Reason;

/// The line at fault, and the reason.
pub(crate) fn unmet_words(report: &Report, unmet: &Unmet, l: Language) -> (u64, String) {
    let codes = |codes: &[Code]| {
        if codes.is_empty() {
            say!(l, "nothing", "tidak ada")
        } else {
            listed(l, codes.iter().map(|code| code.name()))
        }
    };
    let (span, message) = match unmet {
        Unmet::Unexpected(finding) => {
            let finding = &report.judgement.findings[*finding];
            (
                finding.span,
                say!(
                    l,
                    "no line expects {}",
                    "{} tidak diharapkan",
                    finding.code().name()
                ),
            )
        }
        Unmet::NotRaised {
            line,
            expected,
            raised,
        } => (
            *line,
            say!(
                l,
                "expected {}, but the line raises {}",
                "diharapkan {}, tetapi yang muncul: {}",
                expected.name(),
                codes(raised)
            ),
        ),
        Unmet::NotOk { line, raised } => (
            *line,
            say!(
                l,
                "expected ok, but the line raises {}",
                "diharapkan ok, tetapi yang muncul: {}",
                codes(raised)
            ),
        ),
        Unmet::Points {
            line,
            player,
            reason,
            expected,
            actual,
        } => {
            let name = report.record.player_name(*player);
            let reason = reason.name();
            let actual = actual.map_or_else(
                || {
                    say!(
                        l,
                        "the round has no known score",
                        "skor ronde ini tidak diketahui"
                    )
                },
                |it| say!(l, "it is {it}", "hasilnya {it}"),
            );
            (
                *line,
                say!(
                    l,
                    "expected {name}'s {reason} to be {expected}, but {actual}",
                    "{reason} milik {name} diharapkan {expected}, tetapi {actual}"
                ),
            )
        }
        Unmet::Unknown { line, word } => {
            let hint = nearest(
                word,
                Code::all()
                    .map(Code::name)
                    .chain(Reason::all().map(Reason::name)),
            );
            let hint = hint
                .map(|hint| {
                    say!(
                        l,
                        "; did you mean `{hint}`?",
                        "; apakah maksudnya `{hint}`?"
                    )
                })
                .unwrap_or_default();
            (
                *line,
                say!(
                    l,
                    "`{word}` is not `ok`, a code, or a player's points for a reason{hint}",
                    "`{word}` bukan `ok`, kode, atau poin pemain untuk suatu alasan{hint}"
                ),
            )
        }
    };
    (report.record.source.line(span), message)
}
