use std::path::Path;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::session::Session;
use crate::cli::terminal::safe_lines;
use crate::cli::writing::output::{Frame, is_named_gzip};
use crate::cli::writing::overwrite::{Destination, Proof};
use crate::game::RuleItem;
use crate::json::RecordJson;
use crate::notation::print_record;
use crate::record::{Header, Language, Limit, Written};
use crate::referee::{Steps, Verdict};
use crate::report::replay_json::annotations;
use crate::report::text::safe;
use crate::report::{Report, say};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    Json,
    #[value(alias = "ndjson")]
    Jsonl,
    Kartu,
}

impl Format {
    pub fn frame(self) -> Frame {
        [Frame::JSON_ARRAY, Frame::LINES, Frame::PARAGRAPHS][self as usize]
    }

    pub fn of_file(path: Option<&Path>) -> Option<Format> {
        let name = if is_named_gzip(path?) {
            Path::new(path?.file_stem()?)
        } else {
            path?
        };
        Format::from_str(name.extension()?.to_str()?, true).ok()
    }
}

#[derive(Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    paths: Paths,
    /// What to write [default: as the output file's name ends, else json]
    #[arg(long, visible_alias = "to")]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
    /// Add each move's state and the scores to the JSON
    #[arg(long)]
    annotate: bool,
}

impl Convert {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = session.language;
        let annotates = self.annotate;
        let format = self
            .format
            .or(Format::of_file(self.destination.output.as_deref()))
            .unwrap_or(Format::Json);
        if annotates && format == Format::Kartu {
            return Err(Failure::Call(say!(
                l,
                "--annotate is for JSON; `wasit replay` shows the same to a person",
                "--annotate hanya untuk JSON; untuk dibaca, pakai `wasit replay`"
            )));
        }
        let inputs = self.paths.files(session)?;
        let (mut output, old) = self.destination.open(format.frame())?;
        let proof = Arc::new(match &old {
            Some(old) if old.has_more_than_records() => Proof::Impossible,
            Some(old) if !old.is_among(&inputs) => old.proof_needed(&self.paths.paths),
            _ => Proof::None,
        });
        let witness = Arc::clone(&proof);
        let is_for_terminal = output.is_terminal();
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            witness.see(report);
            let start = results.out.len();
            write_record(
                report,
                session,
                format,
                annotates,
                is_for_terminal,
                &mut results.out,
            );
            if format == Format::Kartu && is_past_a_limit(&results.out[start..]) {
                results.out.truncate(start);
                results.remarks += &too_long(report, l).line(l);
                results.tally.failed += 1;
            }
        };
        let job = Job::new(
            session,
            if annotates { Steps::All } else { Steps::None },
            each,
        )
        .answering_lines(format == Format::Jsonl);
        let tally = job.run(inputs, &mut output)?;

        let is_cut_short = tally.unreadable_files + tally.failed > 0;
        let has_malformed = tally.of(Verdict::Malformed) > 0;
        let status = if tally.failed > 0 {
            Status::Trouble
        } else {
            tally.status(session)
        };
        let Some(path) = self.destination.replaced_file(&output) else {
            return output.finish().map(|_| status);
        };
        if is_cut_short || (has_malformed && (old.is_some() || !output.has_results)) {
            let name = path.display();
            let refused = Failure::Call(say!(
                l,
                "{name} was not written, since some input could not be converted",
                "{name} tidak ditulis, karena ada masukan yang tidak bisa dikonversi"
            ))
            .report(l);
            return Ok(if old.is_some() { refused } else { status });
        }
        match old {
            Some(old) if !output.has_results || !proof.is_given() => Err(old.refusal(l)),
            _ => output.finish().map(|_| status),
        }
    }
}

/// Whether Kartu output is too long to be read back, as expanded shorthand or long JSON text can
/// be.
fn is_past_a_limit(kartu: &[u8]) -> bool {
    kartu.len() > Limit::RECORD_BYTES
        || kartu
            .split(|&byte| byte == b'\n')
            .any(|line| line.len() > Limit::LINE_BYTES)
}

fn too_long(report: &Report, l: Language) -> Failure {
    let name = safe(&report.record.source.origin.file);
    let line = report.line();
    Failure::Call(say!(
        l,
        "{name}:{line}: this record or one of its lines would be too long for Kartu; JSON can hold it",
        "{name}:{line}: catatan ini atau salah satu barisnya terlalu panjang untuk Kartu; pakai JSON"
    ))
}

/// Writes one record in `format`, unless it is malformed. Any `--rules` are added to its header, so
/// that it gets the same verdict when it is read back.
pub(crate) fn write_record(
    report: &Report,
    session: &Session,
    format: Format,
    annotates: bool,
    is_for_terminal: bool,
    out: &mut Vec<u8>,
) {
    let Some(game) = report.record.game else {
        return;
    };
    if report.verdict() == Verdict::Malformed {
        return;
    }
    let mut record = report.resolved();
    let laid_over: Vec<RuleItem> = session.options(Steps::None).items_for(game).collect();
    for items in laid_over.chunk_by(|_, next| matches!(next, RuleItem::Setting(..))) {
        let line = Written::new(Header::Rules(items.to_vec()), record.start());
        record.to_mut().header.push(line);
    }
    if format == Format::Kartu {
        let mut text = String::new();
        print_record(&record, Some(Language::English), &mut text);
        format.frame().push_text(
            &if is_for_terminal {
                safe_lines(&text)
            } else {
                text
            },
            out,
        );
    } else {
        let annotations = annotates.then(|| annotations(report, &record));
        format.frame().push_json(
            &RecordJson {
                record: &record,
                annotations: annotations.as_ref(),
            },
            out,
        );
    }
}
