use clap::Args;
use serde::Serialize;
use serde_json::Value;

use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::reviewing::Sampling;
use crate::cli::session::Session;
use crate::cli::writing::output::{Format, Output};
use crate::game::Move;
use crate::json::EventJson;
use crate::record::Language;
use crate::referee::{Code, NextMoves, Steps, WrittenMove, next_moves, round_at};
use crate::report::human::write_diagnostic;
use crate::report::text::safe;
use crate::report::{Diagnosis, DiagnosticJson, Heading, Report, say};
use crate::review::sight_after;
use crate::review::words::signed_points;
use crate::strategy::{Judge, Precision, Sight};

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
    /// List the best move first, each with its value: the points that the player can expect to be ahead in this round
    #[arg(long)]
    best: bool,
    #[command(flatten)]
    sampling: Sampling,
    /// Lines that can be pasted into the record, or JSON events
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Serialize)]
struct MovesJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    player: Option<&'a str>,
    moves: Vec<MoveJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    truncated: bool,
    hidden_cards: bool,
    diagnostics: Vec<DiagnosticJson>,
}

/// With `--best`, `value` is the move's own. That of its pile is then `pile_value`.
#[derive(Serialize)]
#[serde(untagged)]
enum MoveJson<'a> {
    Plain(EventJson<'a>),
    Valued(Value),
}

impl<'a> MoveJson<'a> {
    fn new(event: EventJson<'a>, value: Option<f64>) -> MoveJson<'a> {
        let Some(value) = value else {
            return MoveJson::Plain(event);
        };
        let mut json = serde_json::to_value(event).unwrap_or_default();
        if let Some(fields) = json.as_object_mut()
            && let Some(of_the_pile) = fields.insert("value".to_owned(), value.into())
        {
            fields.insert("pile_value".to_owned(), of_the_pile);
        }
        MoveJson::Valued(json)
    }
}

/// Puts the moves in the judge's order, and returns their values. Returns `None` if the player's hand is
/// not shown.
fn rank(
    next: &mut NextMoves,
    sight: Option<Sight>,
    judge: Judge,
    limit: usize,
) -> Option<(Vec<f64>, Precision)> {
    let sight = sight?;
    let mut ranking = judge.rank(&sight);
    next.is_cut_short = ranking.moves.len() > limit;
    ranking.moves.truncate(limit);
    let write =
        |made: Move| WrittenMove::of(sight.state(), sight.seat, made.without_its_call(), None);
    next.moves = ranking.moves.iter().flat_map(|it| write(it.0)).collect();
    Some((
        ranking.moves.iter().map(|it| it.1).collect(),
        ranking.precision,
    ))
}

impl Moves {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let Moves {
            at,
            limit,
            format,
            best,
            sampling,
            ..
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
            let mut next = next_moves(&report.record, &report.judgement, at, limit);
            let ranked = best
                .then(|| rank(&mut next, sight_after(report, at), sampling.judge(), limit))
                .flatten();
            let precision = ranked.as_ref().map(|it| it.1);
            let value_at = |at: usize| ranked.as_ref().map(|it| it.0[at]);
            if best && next.to_move.is_some() {
                results
                    .remarks
                    .extend(remark_on_values(precision, session.language));
            }
            let round = round_at(&report.record, at);
            let names = report.record.names_in(round);
            let player = next.to_move.map(|seat| names[seat].as_str());
            let moves = next
                .moves
                .iter()
                .enumerate()
                .map(|(at, made)| (made.entry(), value_at(at)));
            if format == Format::Human {
                let printer = report.printer(round, session.language);
                let lines: String = moves
                    .map(|(made, value)| {
                        let comment =
                            value.map(|it| format!(" # {}", signed_points(session.language, it)));
                        format!(
                            "{}{}\n",
                            safe(&printer.line(&made)),
                            comment.unwrap_or_default()
                        )
                    })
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
                let moves = moves
                    .map(|(made, value)| MoveJson::new(EventJson::new(names, made), value))
                    .collect();

                let json = MovesJson {
                    heading: report.heading(),
                    player,
                    moves,
                    exact: precision.map(|it| it == Precision::Exact),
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

fn remark_on_values(precision: Option<Precision>, l: Language) -> Option<String> {
    match precision {
        None => Some(say!(
            l,
            "--best: the moves have no values, since the record does not show the whole hand\n",
            "--best: langkahnya tidak diberi nilai, karena kartu di tangan tidak tercatat semua\n"
        )),
        Some(Precision::CutShort) => Some(say!(
            l,
            "--best: the search was cut short, so the values are rough, and moves may be missing\n",
            "--best: pencarian terhenti, jadi nilainya hanya kira-kira, dan mungkin ada langkah yang tidak tampil\n"
        )),
        Some(Precision::Exact | Precision::Sampled) => None,
    }
}
