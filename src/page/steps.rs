//! A record cut into the steps that the page goes through, each with its scene and its diagnostics.

use serde::Serialize;

use super::lines::{PageLine, lines};
use super::note::Note;
use super::picture::Picture;
use super::places::Places;
use super::scores::knockouts;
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

#[derive(Default, Serialize)]
struct PageStep<'a> {
    kind: StepKind,
    lines: Vec<PageLine<'a>>,
    scene: Option<Picture>,
    /// The scene comes from the referee's repair of this line or an earlier one.
    is_repaired: bool,
    knockouts: Vec<Worded>,
    notes: Vec<Note>,
}

/// The script has a caption for each kind except `Line`, which shows the line's own text.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum StepKind {
    #[default]
    NoRounds,
    Deal,
    Line,
    /// Hands or a table, stated after play or with no play.
    Stated,
    End,
}

/// Cuts a record into one part per round.
pub(super) fn parts<'a>(report: &'a Report, places: &Places<'_>) -> Vec<Part<'a>> {
    let mut lines = lines(report, places).into_iter().peekable();
    let mut parts = Vec::new();

    for (index, (round, result)) in report
        .record
        .rounds
        .iter()
        .zip(&report.judgement.rounds)
        .enumerate()
    {
        let own = std::iter::from_fn(|| lines.next_if(|line| line.round == index)).collect();
        let title = Worded::by(|language| say!(language, "Round {}", "Ronde {}", index + 1));
        let mut steps = steps(own, round, result);
        if let Some(end) = steps.last_mut() {
            end.knockouts = knockouts(report, index);
        }
        if let Some(repair) = first_repair(report, index) {
            mark_repaired(&mut steps, repair);
        }
        parts.push(Part { title, steps });
    }
    if parts.is_empty() {
        parts.push(Part {
            title: Worded::new("Record", "Catatan"),
            steps: vec![PageStep::default()],
        });
    }
    place_notes(report, places, &mut parts);
    parts
}

fn steps<'a>(
    mut lines: Vec<PageLine<'a>>,
    round: &Round,
    result: &RoundResult,
) -> Vec<PageStep<'a>> {
    let follows_play = |line: &&PageLine<'_>| {
        line.is_claim || matches!(line.keyword, Keyword::Seated | Keyword::Replaces)
    };
    let claims = lines.iter().rev().take_while(follows_play).count();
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
            ..PageStep::default()
        }
    });
    let mut steps: Vec<PageStep<'a>> = Vec::new();
    let mut scene = None;
    for lines in grouped(lines) {
        for line in &lines {
            let changes_nothing = line.is_claim
                || matches!(
                    line.keyword,
                    Keyword::Dealer | Keyword::Seated | Keyword::Replaces
                );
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
        let mut scene = scene.map(|scene| Picture::during(scene, round, result));
        if let Some(scene) = &mut scene
            && lines.iter().any(|line| line.keyword == Keyword::Shows)
        {
            scene.show_ranks(round);
        }
        steps.push(PageStep {
            kind,
            lines,
            scene,
            ..PageStep::default()
        });
    }
    steps.extend(end);
    steps
}

/// The offset at which a round's replay first departs from the text, or `None` if it never does.
fn first_repair(report: &Report, round: usize) -> Option<u32> {
    if !report.judgement.rounds[round].is_guessed {
        return None;
    }
    let findings = &report.judgement.findings;
    let start = report.record.rounds[round].opener.span.start;
    let from_here = &findings[findings.partition_point(|it| it.span.start < start)..];
    let own = from_here
        .iter()
        .take_while(|it| it.round.is_none_or(|it| it <= round));
    own.filter_map(|finding| match &finding.guess {
        Some(guess) => Some(guess.span().start),
        None => finding.is_error().then_some(finding.span.start),
    })
    .min()
}

fn mark_repaired(steps: &mut [PageStep<'_>], repair: u32) {
    for step in steps.iter_mut().filter(|step| step.scene.is_some()) {
        step.is_repaired = step.lines.last().is_none_or(|line| repair <= line.end);
    }
}

/// Groups lines into steps: each move by itself, and the lines between two moves together.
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
fn place_notes(report: &Report, places: &Places<'_>, parts: &mut [Part<'_>]) {
    let steps = parts.iter_mut().flat_map(|part| &mut part.steps);
    let mut steps: Vec<_> = steps
        .filter(|step| step.kind == StepKind::NoRounds || !step.lines.is_empty())
        .collect();
    for (finding, note) in report
        .judgement
        .findings
        .iter()
        .zip(Note::all(report, places))
    {
        let has_begun = |step: &&mut PageStep<'_>| {
            step.lines
                .first()
                .is_none_or(|line| line.start <= finding.span.start)
        };
        let at = steps.partition_point(has_begun).saturating_sub(1);
        steps[at].notes.push(note);
    }
}
