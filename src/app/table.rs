//! Changes to the game in play.

use super::cuts::outlasts_its_round;
use super::stage::{NextEntry, Stage};
use serde::Serialize;

use super::entry::Entry;
use super::view::View;
use super::wire::{CardName, named};
use crate::game::{GameRules, State};
use crate::input::records_in_text;
use crate::kept::Hints;
use crate::page::note::Note;
use crate::play::{Live, Refusal};
use crate::record::{Face, Keyword, Language};
use crate::referee::{Code, Finding, Options, Severity, Steps, Verdict};
use crate::report::Report;
use crate::rules::Seat;

pub(super) fn open(text: &str) -> Result<Live, String> {
    match <[_; 1]>::try_from(records_in_text(text, "", Hints::default())) {
        Ok([record]) => Live::new(&crate::Record(record)).map_err(|error| error.to_string()),
        Err(_) => Err("the text is not one record".to_owned()),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entered<'a> {
    Written {
        view: Box<View<'a>>,
        warnings: Vec<Note>,
    },
    /// The entry was refused, and the record is unchanged.
    Refused {
        notes: Vec<Note>,
        /// The entry breaks the rules but is well formed, so the user may record it anyway.
        may_keep: bool,
        /// The entry itself is sound, but its cards show that an earlier move was not.
        blames_earlier: bool,
        /// A setting under which the entry would be legal.
        allowed_by: Option<String>,
        /// The record without the turn under way, if the fault lies with that turn's take.
        without_the_take: Option<String>,
    },
}

pub(super) fn enter<'a>(
    game: &'a mut Live,
    entry: &Entry,
    anyway: bool,
    l: Language,
) -> Entered<'a> {
    let text = entry.added_to(game, l);
    let start = game.record().len();
    if let Err(refusal) = game.grow_to(&text, anyway) {
        return refused(&refusal, game);
    }
    let report = game.report();
    // Skip `Unfinished`, which is expected while a round is in play.
    let is_new = |it: &&Finding| {
        it.severity == Severity::Warning
            && it.code() != Code::Unfinished
            && it.span.start as usize >= start
    };
    let warnings = report.judgement.findings.iter().filter(is_new);
    Entered::Written {
        warnings: warnings.map(|it| Note::new(report, it)).collect(),
        view: Box::new(View::new(game)),
    }
}

fn refused(refusal: &Refusal, game: &Live) -> Entered<'static> {
    let start = game.record().len();
    let Some((report, faults)) = refusal.faults() else {
        return Entered::Refused {
            notes: Vec::new(),
            may_keep: false,
            blames_earlier: false,
            allowed_by: None,
            without_the_take: None,
        };
    };
    let allowed_by = faults.first().and_then(|it| report.allowed_by(it));
    Entered::Refused {
        notes: faults.iter().map(|it| Note::new(report, it)).collect(),
        may_keep: report.verdict() != Verdict::Malformed,
        blames_earlier: faults.iter().all(|it| (it.span.end as usize) < start),
        allowed_by: allowed_by.map(|item| item.to_string()),
        without_the_take: without_the_take(game, &faults),
    }
}

/// With a hidden hand, a take from the row proves illegal only as its turn goes on.
fn without_the_take(game: &Live, faults: &[&Finding]) -> Option<String> {
    let record = &game.report().record;
    let events = &record.rounds.last()?.events;
    let take = events
        .iter()
        .rfind(|it| matches!(it.says.keyword(), Keyword::Takes | Keyword::Draws))?;
    let is_about_the_take = |it: &&Finding| {
        matches!(it.code().clause(), Some("B5" | "B6")) || it.statement.contains(take.span)
    };
    let is_at_fault = Stage::of(game).next == NextEntry::RestOfTurn
        && take.says.keyword() == Keyword::Takes
        && faults.iter().any(is_about_the_take);
    let start = record.source.line_around(take.span).start;
    is_at_fault.then(|| game.record()[..start as usize].to_owned())
}

/// Where the first round starts.
pub(super) fn header_end(game: &Live) -> usize {
    let record = &game.report().record;
    let first = record
        .rounds
        .first()
        .map(|it| record.source.line_around(it.opener.span));
    first.map_or(game.record().len(), |line| line.start as usize)
}

#[derive(Default, Serialize)]
pub(super) struct Preview {
    points: Vec<Option<i64>>,
    jokers: Vec<CardName>,
    /// The card turned up, if it stays out of play.
    out: Vec<CardName>,
    /// A player whose cards all meld, in a showdown that nobody closes.
    likely_closer: Option<Seat>,
}

/// Scores the end of a round as entered so far, without changing the record.
pub(super) fn preview(game: &mut Live, entry: &Entry) -> Option<Preview> {
    if !matches!(entry, Entry::Counts(_)) {
        return preview_of_hands(game, entry);
    }
    // Totals and ties of earlier rounds may bear on Casino's points.
    let report = game.trial(&entry.added_to(game, Language::English))?;
    Some(Preview {
        points: report.judgement.rounds.last()?.points.to_vec(),
        ..Preview::default()
    })
}

/// Previews a Banting round. Earlier rounds cannot affect its points, so they are not replayed.
fn preview_of_hands(game: &Live, entry: &Entry) -> Option<Preview> {
    let record = &game.report().record;
    let text = game.record();
    let own_round = match (entry, record.rounds.last()) {
        (Entry::Hands(_), Some(last)) => &text[last.opener.span.start as usize..],
        _ => "",
    };
    let lines = entry.lines(game, Language::English);
    let seated = Stage::of(game).lineup().seated().join(", ");
    let text = format!(
        "{}seated {seated}\n{own_round}{lines}\n",
        &text[..header_end(game)]
    );
    let record = records_in_text(&text, "", Hints::default()).pop()?;
    let report = Report::new(
        record,
        Options {
            rules: &[],
            steps: Steps::All,
        },
    );
    let result = report.judgement.rounds.last()?;
    let mut preview = Preview {
        points: result.points.to_vec(),
        likely_closer: likely_closer(&report),
        ..Preview::default()
    };
    if let Some(Face::Card(turned_up)) = report.record.rounds.last()?.joker()
        && let Some(GameRules::Banting(rules)) = &report.judgement.rules
        && let Some(State::Banting(state)) = result.steps.last().map(|step| step.scene.state())
    {
        preview.jokers = named(state.melder.jokers.by_rank());
        preview.out = named(vec![turned_up; rules.cards_turned_up()]);
    }
    Some(preview)
}

fn likely_closer(report: &Report) -> Option<Seat> {
    let mut findings = report.judgement.findings.iter();
    let advice = findings.find(|it| it.code() == Code::CloseMissing)?;
    let mut events = report.record.rounds.last()?.events.iter();
    events
        .find(|it| it.span.contains(advice.span))?
        .says
        .player()
}

/// The record with one more `rules` line.
pub(super) fn with_rule(game: &Live, rule: &str, l: Language) -> String {
    let (header, rounds) = game.record().split_at(header_end(game));
    format!(
        "{}\n{} {rule}\n\n{rounds}",
        header.trim_end(),
        Keyword::Rules.spelling(l)
    )
}

/// The record without an `end` or a change of seats that comes last, or else without its last move,
/// or else without its last round. Returns `None` if it has no
/// round.
pub(super) fn without_last_line(game: &Live) -> Option<String> {
    let record = &game.report().record;
    let round = record.rounds.last()?;
    let last_move = round
        .events
        .iter()
        .rposition(|it| it.says.is_part_of_play());
    // Remove what follows the last move first: the remaining hands, or the points.
    let after_it = last_move.and_then(|at| round.events[at + 1..].iter().find(|it| !it.is_joined));
    let closing = round.events.last().filter(|it| outlasts_its_round(it));
    let event = closing
        .or(after_it)
        .or(last_move.map(|at| &round.events[at]));
    let start = record
        .source
        .line_around(event.map_or(round.opener.span, |it| it.span))
        .start;
    Some(format!("{}\n", game.record()[..start as usize].trim_end()))
}
