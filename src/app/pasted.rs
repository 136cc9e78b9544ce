//! Reads text pasted into the app: a record, a chat or a score table.

use super::players::{printed, state_the_first_seats};
use serde::{Deserialize, Serialize};

use super::rounds::move_lines;
use super::view::About;
use super::wire::GameName;
use crate::input::records_in_text;
use crate::kept::{Hints, Scores};
use crate::page::note::Note;
use crate::record::FlawKind;
use crate::referee::{Code, Finding, Options};
use crate::report::Report;

/// The most diagnostics that are marked. The first ones have to be fixed first anyway.
const MOST_MARKS: usize = 100;

#[derive(Deserialize)]
pub(super) struct Pasted {
    text: String,
    /// The game to assume if the text names none.
    game: GameName,
    /// What a table's rows are, if the player has said.
    scores: Option<Scores>,
}

#[derive(Default, Serialize)]
pub(super) struct PastedText {
    games: Vec<ReadGame>,
    marks: Vec<Mark>,
    /// Some rows could be points or running totals, and nothing settles it.
    are_rows_in_doubt: bool,
}

#[derive(Serialize)]
struct ReadGame {
    about: About,
    /// The game as formatted Kartu, or `None` if it is malformed.
    text: Option<String>,
    /// How many of its lines are plays or turns.
    moves: usize,
}

#[derive(Serialize)]
struct Mark {
    line: u64,
    /// The column in characters, from 1. `end_column` is `None` if the span goes past its line.
    column: u64,
    end_column: Option<u64>,
    note: Note,
}

impl Pasted {
    pub fn read(&self) -> PastedText {
        let hints = Hints {
            game: Some(self.game.0),
            scores: self.scores,
        };
        let mut reading = PastedText::default();
        for record in records_in_text(&self.text, "", hints) {
            let report = Report::new(record, Options::default());
            let mut flaws = report.record.flaws.iter();
            reading.are_rows_in_doubt |= flaws.any(|it| it.kind == FlawKind::LooksLikeTotals);
            let findings = report.judgement.findings.iter();
            let shown =
                findings.filter(|it| !matches!(it.code(), Code::Unverified | Code::Unfinished));
            let room = MOST_MARKS - reading.marks.len();
            reading
                .marks
                .extend(shown.take(room).map(|it| Mark::new(&report, it)));
            reading.games.push(ReadGame {
                about: About::new(&report),
                text: clean_text(&report),
                moves: report.record.rounds.iter().flat_map(move_lines).count(),
            });
        }
        reading
    }
}

impl Mark {
    fn new(report: &Report, finding: &Finding) -> Mark {
        let place = report.record.source.extent(finding.span);
        Mark {
            line: place.start.line,
            column: place.start.column,
            end_column: (place.end.line == place.start.line).then_some(place.end.column),
            note: Note::new(report, finding),
        }
    }
}

/// The clean form, with its first seats stated if anyone is away then. The app cuts records short
/// to mend them, and a later `replaces` line may be all that says so.
fn clean_text(report: &Report) -> Option<String> {
    let text = report.record_kartu()?;
    if report.record.lineup(0).seated().len() == report.players().len() {
        return Some(text);
    }
    let mut record = report.resolved().into_owned();
    state_the_first_seats(&mut record);
    Some(printed(&record))
}
