use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::output::{Frame, Output, is_named_gzip, kartu_for};
use super::pipeline::{Job, Paths, Results};
use super::session::{Failure, Session, Status, tell};
use crate::json::RecordJson;
use crate::notation::print_record;
use crate::record::{Detail, Event, Keyword, Language, Limit, RuleItem};
use crate::referee::Verdict;
use crate::report::replay_json::annotations;
use crate::report::text::safe;
use crate::report::{Report, say};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Json,
    Jsonl,
    Kartu,
}

impl Format {
    pub fn frame(self) -> Frame {
        [Frame::JSON_ARRAY, Frame::LINES, Frame::PARAGRAPHS][self as usize]
    }

    pub fn of_file(path: Option<&Path>) -> Option<Format> {
        let name = if is_named_gzip(path?) { Path::new(path?.file_stem()?) } else { path? };
        Format::from_str(name.extension()?.to_str()?, true).ok()
    }
}

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    paths: Paths,
    /// What to write [default: as the output file's name ends, else json]
    #[arg(long, visible_alias = "to")]
    format: Option<Format>,
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Add each move's state and the scores to the JSON
    #[arg(long)]
    annotate: bool,
}

impl Convert {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let (l, annotates) = (session.language, self.annotate);
        let format = self.format.or(Format::of_file(self.output.as_deref())).unwrap_or(Format::Json);
        if annotates && format == Format::Kartu {
            return Err(Failure::Call(say!(
                l,
                "--annotate is for JSON; `wasit replay` shows the same to a person",
                "--annotate hanya untuk JSON; untuk dibaca, pakai `wasit replay`"
            )));
        }
        let inputs = self.paths.inputs(session)?;
        let target = self.output.as_ref().and_then(|path| path.canonicalize().ok());
        let is_an_input = target.is_some()
            && inputs.iter().any(|input| input.path.as_ref().and_then(|path| path.canonicalize().ok()) == target);
        let mut output = Output::new(self.output.as_deref(), format.frame())?;
        let shown = kartu_for(output.is_file());
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            let start = results.out.len();
            write_record(report, session, format, annotates, shown, &mut results.out);
            if format == Format::Kartu && is_past_a_limit(&results.out[start..]) {
                results.out.truncate(start);
                results.remarks += &too_long(report, l).line(l);
                results.tally.failed += 1;
            }
        };
        let tally = Job::new(session, annotates, each).run(inputs, &mut output)?;
        // What could not be read is missing from the output, which must not cost the only copy of it.
        let would_lose = tally.of(Verdict::Malformed) > 0 && (is_an_input || !output.has_results);
        match &self.output {
            Some(path) if output.is_file() && (tally.unreadable_files + tally.failed > 0 || would_lose) => {
                let name = path.display();
                tell(
                    &Failure::Call(say!(
                        l,
                        "{name} was not written, since some input could not be converted",
                        "{name} tidak ditulis, karena ada masukan yang tidak bisa dikonversi"
                    ))
                    .line(l),
                );
            }
            _ => output.finish()?,
        }
        Ok(if tally.failed > 0 { Status::Trouble } else { tally.status(session) })
    }
}

/// Spelling out shorthand, or a long text from JSON, can give Kartu that would not read back.
fn is_past_a_limit(kartu: &[u8]) -> bool {
    kartu.len() > Limit::RECORD_BYTES || kartu.split(|&byte| byte == b'\n').any(|line| line.len() > Limit::LINE_BYTES)
}

fn too_long(report: &Report, l: Language) -> Failure {
    let (name, line) = (safe(&report.record.source.origin.file), report.line());
    Failure::Call(say!(
        l,
        "{name}:{line}: this record or one of its lines would be too long for Kartu; JSON can hold it",
        "{name}:{line}: catatan ini atau salah satu barisnya terlalu panjang untuk Kartu; pakai JSON"
    ))
}

/// A malformed record is not written. `--rules` becomes part of the record, so that it keeps its verdict.
pub(super) fn write_record(
    report: &Report,
    session: &Session,
    format: Format,
    annotates: bool,
    shown: impl Fn(String) -> String,
    out: &mut Vec<u8>,
) {
    let Some(game) = report.record.game.filter(|_| report.verdict() != Verdict::Malformed) else {
        return;
    };
    let mut record = report.resolved();
    let laid_over: Vec<RuleItem> = session.options(false).items_for(game).collect();
    for items in laid_over.chunk_by(|_, next| matches!(next, RuleItem::Setting(..))) {
        let line = Event::with_detail(Keyword::Rules, record.start(), Detail::Rules(items.to_vec()));
        record.to_mut().header.push(line);
    }
    if format == Format::Kartu {
        let mut text = String::new();
        print_record(&record, Some(Language::English), &mut text);
        format.frame().push_text(&shown(text), out);
    } else {
        let annotations = annotates.then(|| annotations(report, &record));
        format.frame().push_json(&RecordJson { record: &record, annotations: annotations.as_ref() }, out);
    }
}
