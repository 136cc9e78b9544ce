use clap::Args;
use serde::Serialize;

use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::session::Session;
use crate::cli::writing::output::{Format, Output};
use crate::json::EventJson;
use crate::referee::{Code, NextMoves, Steps, next_moves, round_at};
use crate::report::human::write_diagnostic;
use crate::report::text::safe;
use crate::report::{Diagnosis, DiagnosticJson, Heading, Report, say};

#[derive(Args)]
pub(crate) struct Moves {
    #[command(flatten)]
    paths: Paths,
    /// The moves after this line, in the record that holds it
    #[arg(long, value_name = "LINE", value_parser = clap::value_parser!(u64).range(1..))]
    at: Option<u64>,
    /// List no more than so many, those with the fewest cards first
    #[arg(long, value_name = "N", default_value_t = 1000)]
    limit: usize,
    /// Lines that can be pasted into the record, or JSON events
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Serialize)]
struct MovesJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    player: Option<&'a str>,
    moves: Vec<EventJson<'a>>,
    truncated: bool,
    hidden_cards: bool,
    diagnostics: Vec<DiagnosticJson>,
}

impl Moves {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let Moves {
            at, limit, format, ..
        } = self;
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            let source = &report.record.source;
            let lines = source.origin.location.line
                ..=source
                    .location(source.text.len().saturating_sub(1) as u32)
                    .line;
            if at.is_some_and(|line| !lines.contains(&line)) {
                return;
            }
            results.tally.served += 1;
            results.tally.failed += usize::from(
                report
                    .judgement
                    .findings
                    .iter()
                    .any(|finding| finding.is_error()),
            );
            // An unfinished round is this command's normal input, so do not report it.
            let findings = report
                .judgement
                .findings
                .iter()
                .filter(|finding| finding.code() != Code::Unfinished);
            for finding in findings.clone() {
                write_diagnostic(
                    report,
                    &Diagnosis::new(report, finding, session.language),
                    session.error_style,
                    &mut results.remarks,
                );
            }
            let next = next_moves(&report.record, &report.judgement, at, limit);
            let round = round_at(&report.record, at);
            let names = report.record.names_in(round);
            let player = next.to_move.map(|seat| names[seat].as_str());
            let moves = next.moves.iter().map(|made| made.entry());
            if format == Format::Human {
                let printer = report.printer(round, session.language);
                let lines: String = moves
                    .map(|made| format!("{}\n", safe(&printer.line(&made))))
                    .collect();
                if !lines.is_empty() {
                    format.frame().push_text(&lines, &mut results.out);
                }
                results.remarks.extend(
                    report
                        .record
                        .game
                        .and_then(|_| remark(report, &next, player, limit, session)),
                );
            } else {
                let moves = moves.map(|made| EventJson::new(names, made)).collect();

                let json = MovesJson {
                    heading: report.heading(),
                    player,
                    moves,
                    truncated: next.is_cut_short,
                    hidden_cards: next.has_hidden_cards,
                    diagnostics: findings
                        .map(|finding| DiagnosticJson::new(report, finding))
                        .collect(),
                };
                format.frame().push_json(&json, &mut results.out);
            }
        };
        let mut output = Output::standard(format.frame());
        let job = Job::new(session, Steps::All, each).answering_lines(format == Format::Jsonl);
        let tally = job.run(self.paths.files(session)?, &mut output)?;
        output.finish()?;
        match at {
            Some(line) if tally.served == 0 && tally.unreadable_files == 0 => {
                Err(Failure::Call(say!(
                    session.language,
                    "--at: there is no line {line}",
                    "--at: baris {line} tidak ada"
                )))
            }
            Some(_) => Ok(tally.status_if(tally.failed > 0)),
            None => Ok(tally.status(session)),
        }
    }
}

/// A note for standard error if the list of moves is incomplete or empty.
fn remark(
    report: &Report,
    next: &NextMoves,
    player: Option<&str>,
    limit: usize,
    session: &Session,
) -> Option<String> {
    let l = session.language;
    let remark = match player {
        _ if next.is_cut_short => say!(
            l,
            "stopped at --limit {limit}; there are more moves",
            "berhenti di --limit {limit}; masih ada langkah lain"
        ),
        Some(name) if next.has_hidden_cards => say!(
            l,
            "moves with {name}'s hidden cards are not listed",
            "langkah dengan kartu tertutup milik {name} tidak ditampilkan"
        ),
        Some(name) if next.moves.is_empty() => {
            say!(
                l,
                "{name} has no legal way to end this turn",
                "{name} tidak bisa mengakhiri giliran ini secara sah"
            )
        }
        Some(_) => return None,
        None => say!(
            l,
            "no move: no round is in play here",
            "tidak ada langkah: tidak ada ronde yang sedang berjalan di sini"
        ),
    };
    Some(format!(
        "{}\n",
        safe(&format!(
            "{}:{}: {remark}",
            report.record.source.origin.file,
            report.line()
        ))
    ))
}
