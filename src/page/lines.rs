//! The lines of a record's rounds in both languages, with their comments.

use serde::Serialize;

use super::places::Places;
use super::words::{Worded, plain};
use crate::game::{Player, State};
use crate::record::{EntryRef, Keyword, Language, Record, Round, Statement, Written};
use crate::report::Report;
use crate::report::replay::{self, ReplayLine};

#[derive(Serialize)]
pub(super) struct PageLine<'a> {
    number: u64,
    player: Option<Player>,
    /// The line's text, without the player's name.
    text: Worded,
    /// Whether the script may look for cards in the text. It may not where a player's name could be
    /// mistaken for one.
    names_cards: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    #[serde(skip)]
    pub round: usize,
    #[serde(skip)]
    pub keyword: Keyword,
    #[serde(skip)]
    pub is_move: bool,
    #[serde(skip)]
    pub is_claim: bool,
    /// Where it starts in the record's text.
    #[serde(skip)]
    pub start: u32,
    #[serde(skip)]
    pub end: u32,
    #[serde(skip)]
    pub scene: Option<State<'a>>,
}

pub(super) fn lines<'a>(report: &'a Report, places: &Places<'_>) -> Vec<PageLine<'a>> {
    let record = report.resolved();
    let [en, id] =
        [Language::English, Language::Indonesian].map(|language| replay::lines(report, language));
    let events = || record.rounds.iter().flat_map(Round::entries);
    let firsts = events().filter(|event| !event.is_joined && event.says.remark().is_none());
    let mut lines: Vec<PageLine<'_>> = firsts
        .zip(en.iter().zip(&id))
        .map(|(event, both)| line(&record, places, &event, both))
        .collect();
    for (text, comment) in
        events().filter_map(|event| Some((event.says.remark()?.comment()?, event)))
    {
        // A comment on its own line belongs to the next line, or to the last if none follows.
        let next = lines.partition_point(|line| line.start <= comment.span.start);
        let at = if comment.is_joined || next == lines.len() {
            next.saturating_sub(1)
        } else {
            next
        };
        if let Some(line) = lines.get_mut(at) {
            line.comments.push(plain(text));
        }
    }
    lines
}

/// Builds one line of the page. `event` is the first event on that line.
fn line<'a>(
    record: &Record,
    places: &Places<'_>,
    event: &Written<EntryRef<'_>>,
    (en, id): (&ReplayLine<'a>, &ReplayLine<'a>),
) -> PageLine<'a> {
    let keyword = event.says.keyword();
    let statement = event.says.statement();
    let seat = if keyword.is_verb() {
        statement.and_then(Statement::player)
    } else {
        None
    };
    let round = &record.rounds[en.round];
    let name = seat.map_or(String::new(), |seat| format!("{}: ", round.name(seat)));
    let [en_text, id_text] =
        [en, id].map(|line| line.text.strip_prefix(&name).unwrap_or(&line.text));
    PageLine {
        number: places.number(en.span),
        player: seat.map(|it| round.seating().player_at(it)),
        text: Worded::new(en_text, id_text),
        names_cards: (seat.is_some() && keyword != Keyword::Replaces)
            || matches!(keyword, Keyword::Table | Keyword::Row | Keyword::Joker),
        comments: Vec::new(),
        round: en.round,
        keyword,
        is_move: en.has_move,
        is_claim: keyword == Keyword::Counts || matches!(statement, Some(Statement::Claim(_))),
        start: if record.source.is_json() {
            en.span.start
        } else {
            record.source.line_around(en.span).start
        },
        end: en.span.end,
        scene: en.scene,
    }
}
