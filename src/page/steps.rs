//! A record cut into the steps that the page goes through, each with its scene and its diagnostics.

use serde::Serialize;

use super::lines::{PageLine, lines};
use super::note::Note;
use super::picture::Picture;
use super::words::Worded;
use crate::record::{Keyword, Round};
use crate::referee::RoundResult;
use crate::report::{Report, say};

/// A round, or the whole of a record that has none to replay.
#[derive(Serialize)]
pub(super) struct Part<'a> {
    title: Worded,
    steps: Vec<PageStep<'a>>,
}

#[derive(Serialize)]
struct PageStep<'a> {
    kind: StepKind,
    lines: Vec<PageLine<'a>>,
    scene: Option<Picture>,
    notes: Vec<Note>,
}

/// The script has a caption for each, but for `Line`, which is its own.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum StepKind {
    NoRounds,
    Deal,
    Line,
    /// Hands or a table, stated after play or with no play.
    Stated,
    End,
}

/// `start` is the totals before the first round.
pub(super) fn parts<'a>(report: &'a Report, start: &[Option<i64>]) -> Vec<Part<'a>> {
    let mut lines = lines(report).into_iter().peekable();
    let (mut parts, mut totals) = (Vec::new(), start);
    for (index, (round, result)) in report
        .record
        .rounds
        .iter()
        .zip(&report.judgement.rounds)
        .enumerate()
    {
        let own = std::iter::from_fn(|| lines.next_if(|line| line.round == index)).collect();
        let title = Worded::by(|language| say!(language, "Round {}", "Ronde {}", index + 1));
        parts.push(Part {
            title,
            steps: steps(own, round, result, totals),
        });
        totals = &result.totals;
    }
    if parts.is_empty() {
        let step = PageStep {
            kind: StepKind::NoRounds,
            lines: Vec::new(),
            scene: None,
            notes: Vec::new(),
        };
        parts.push(Part {
            title: Worded::new("Record", "Catatan"),
            steps: vec![step],
        });
    }
    place_notes(report, &mut parts);
    parts
}

fn steps<'a>(
    mut lines: Vec<PageLine<'a>>,
    round: &Round,
    result: &RoundResult,
    totals: &[Option<i64>],
) -> Vec<PageStep<'a>> {
    let claims = lines.iter().rev().take_while(|line| line.is_claim).count();
    let end = result.is_finished.then(|| {
        let last = lines.iter().rev().find_map(|line| line.scene);
        // A round that is only a score has nothing before its end.
        let first = Some(lines.len() - claims)
            .filter(|&first| first > 1)
            .unwrap_or(0);
        let scene = Some(Picture::at_end(last, round, result));
        PageStep {
            kind: StepKind::End,
            lines: lines.split_off(first),
            scene,
            notes: Vec::new(),
        }
    });
    let mut steps: Vec<PageStep<'a>> = Vec::new();
    let mut scene = None;
    for lines in grouped(lines) {
        for line in &lines {
            let changes_nothing = line.is_claim || line.keyword == Keyword::Dealer;
            scene = if changes_nothing {
                line.scene.or(scene)
            } else {
                line.scene
            };
        }
        let kind = match lines.len() {
            _ if steps.is_empty() && lines.iter().all(|line| line.keyword != Keyword::Shows) => {
                StepKind::Deal
            }
            1 => StepKind::Line,
            _ => StepKind::Stated,
        };
        let scene = scene.map(|scene| Picture::during(scene, round, totals));
        steps.push(PageStep {
            kind,
            lines,
            scene,
            notes: Vec::new(),
        });
    }
    steps.extend(end);
    steps
}

/// Each move alone, and the lines between two moves together.
fn grouped(lines: Vec<PageLine<'_>>) -> Vec<Vec<PageLine<'_>>> {
    let is_alone = |line: &PageLine<'_>| {
        line.is_move || matches!(line.keyword, Keyword::Gap | Keyword::Unreadable)
    };
    let mut groups: Vec<Vec<PageLine<'_>>> = Vec::new();
    for line in lines {
        match groups.last_mut() {
            Some(group) if !is_alone(&group[0]) && !is_alone(&line) => group.push(line),
            _ => groups.push(vec![line]),
        }
    }
    groups
}

/// Gives each diagnostic to the step of its line, and those of the header to the first step.
fn place_notes(report: &Report, parts: &mut [Part<'_>]) {
    let steps = parts.iter_mut().flat_map(|part| &mut part.steps);
    let mut steps: Vec<_> = steps
        .filter(|step| step.kind == StepKind::NoRounds || !step.lines.is_empty())
        .collect();
    for finding in &report.judgement.findings {
        let has_begun = |step: &&mut PageStep<'_>| {
            step.lines
                .first()
                .is_none_or(|line| line.start <= finding.span.start)
        };
        let at = steps.partition_point(has_begun).saturating_sub(1);
        steps[at].notes.push(Note::new(report, finding));
    }
}
