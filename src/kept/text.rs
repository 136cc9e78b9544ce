//! The entry point for text that is not JSON: reads it as Kartu where it can, else as free text.

use super::Hints;
use super::decoration::bare_words;
use super::games::{Earlier, games_in, stray_lines};
use super::running_totals::interpret_rows;
use crate::notation::{
    KartuRecords, first_record, game_in_title, is_clean_game_line, starts_a_record,
};
use crate::record::{Flaw, FlawKind, Keyword, Layout, Origin, Record, Source, Span};

fn errors(record: &Record) -> usize {
    record
        .flaws
        .iter()
        .filter(|it| !it.kind.is_warning())
        .count()
}

/// Reads Kartu, notes or a sheet, and passes each record to `each`.
pub(crate) fn read_text(
    text: &str,
    mut origin: Origin,
    hints: Hints,
    each: &mut dyn FnMut(Record),
) {
    let start = first_record(text).unwrap_or(text.len());
    let mut kartu = text;
    if start > 0 {
        let mut evenings = games_in(
            &text[..start],
            origin.clone(),
            Layout::Notes,
            hints,
            &mut Earlier::default(),
        );
        // Text above the first record is a game only if it has a round. Otherwise it is stray text.
        if start < text.len() && evenings.iter().all(|it| it.rounds.is_empty()) {
            evenings.clear();
        }
        if !evenings.is_empty() {
            evenings.into_iter().for_each(&mut *each);
            origin.advance(&text.as_bytes()[..start]);
            kartu = &text[start..];
            if kartu.is_empty() {
                return;
            }
        }
    }
    for mut record in KartuRecords::new(kartu, origin) {
        match as_an_evening(&record, hints) {
            Some(evenings) => evenings.into_iter().for_each(&mut *each),
            None => {
                interpret_rows(&mut record, hints.scores);
                each(record)
            }
        }
    }
}

/// The games of a workbook, from each sheet's name and text. A sheet without a game is passed over,
/// unless no sheet has one.
#[cfg(feature = "cli")]
pub(crate) fn read_sheets<'a>(
    sheets: impl Iterator<Item = (&'a str, &'a str)>,
    file: &Origin,
    hints: Hints,
) -> Vec<Record> {
    let mut earlier = Earlier::default();
    let mut records = Vec::new();
    for (name, text) in sheets {
        let origin = Origin {
            sheet: Some(name.into()),
            ..file.clone()
        };
        let hints = Hints {
            game: game_in_title(name).or(hints.game),
            ..hints
        };
        earlier.forget_players();
        records.extend(games_in(text, origin, Layout::Table, hints, &mut earlier));
    }
    if records.iter().any(|it| it.game.is_some()) {
        records.retain(|record| record.flaws.iter().all(|it| it.kind != FlawKind::NoPlayers));
    } else if records.is_empty() {
        let source = Source::new(file.clone(), "", Layout::Table);
        records.push(Record::of_flaw(
            source,
            Flaw::new(FlawKind::NoRecord, Span::default()),
        ));
    }
    records
}

/// Rereads a Kartu record with errors as free text, since people use their own words under a `game`
/// line too. Returns `None` unless that reading is better.
fn as_an_evening(record: &Record, hints: Hints) -> Option<Vec<Record>> {
    let source = &record.source;
    let is_past_reading = |it: &Flaw| matches!(it.kind, FlawKind::Limit(_) | FlawKind::BadBytes);
    if errors(record) == 0 || record.game.is_none() || record.flaws.iter().any(is_past_reading) {
        return None;
    }
    // A `game` line in `fmt`'s form, or any move, shows that the writer meant strict Kartu. Then no
    // line may be skipped as chatter.
    let game_line = source.slice(record.header_line(Keyword::Game)?.span);
    if !starts_a_record(game_line.as_bytes()) {
        return None;
    }
    let mut events = record.rounds.iter().flat_map(|it| &it.events);
    let has_moves = events.any(|it| {
        it.says.is_move() && it.says.parts().side.is_none() && it.says.keyword() != Keyword::Melds
    });
    let is_kartu = has_moves || is_clean_game_line(game_line);
    // Free text takes many times as long to read, so it is not tried where it cannot help.
    let is_past_help = |it: &Flaw| it.kind.is_warning() || is_in_a_plain_move(record, it);
    if has_moves && record.flaws.iter().all(is_past_help) {
        return None;
    }
    let (layout, mut earlier) = match is_kartu {
        true if record.players.is_empty()
            && record
                .flaws
                .iter()
                .any(|it| it.kind != FlawKind::MissingLine(Keyword::Players)) =>
        {
            return None;
        }
        true => (Layout::Kartu, Earlier::given_by(record)),
        false => (Layout::Notes, Earlier::default()),
    };
    let mut evenings = games_in(
        &source.text,
        source.origin.clone(),
        layout,
        hints,
        &mut earlier,
    );
    if is_kartu && let Some(first) = evenings.first_mut() {
        first
            .header
            .splice(..0, stray_lines(record).iter().cloned());
        let warning = record
            .flaws
            .iter()
            .find(|it| it.kind == FlawKind::StrayText);
        first.flaws.extend(warning.cloned());
    }
    let is_better = match is_kartu {
        // Other players start another game. If that does not read well, a change of seats was meant.
        true if names_other_players(record) => {
            evenings.len() > 1 && evenings.iter().all(|it| errors(it) == 0)
        }
        true => {
            evenings.iter().map(errors).sum::<usize>() < errors(record)
                && evenings.iter().all(|it| it.game.is_some())
        }
        false => evenings.iter().any(|it| !it.rounds.is_empty()),
    };
    (is_better && !evenings.is_empty()).then_some(evenings)
}

/// Whether the record has a second `players` line, which differs from the first.
fn names_other_players(record: &Record) -> bool {
    let typed = |span| record.source.slice(span);
    let first = record
        .header_line(Keyword::Players)
        .map(|it| typed(it.span));
    record.flaws.iter().any(|flaw| {
        matches!(
            flaw.kind,
            FlawKind::RepeatedLine(Keyword::Players) | FlawKind::HeaderInRound(Keyword::Players)
        ) && first.is_some_and(|it| !it.eq_ignore_ascii_case(typed(flaw.span)))
    })
}

/// Whether a flaw is in the middle of a round, on a player's line that has no decoration, such as
/// `Ani: 7S tkaes 7H`. Among moves, the reader of free text would hand that line back as it is.
fn is_in_a_plain_move(record: &Record, flaw: &Flaw) -> bool {
    let line = record.source.line_around(flaw.span);
    let typed = record.source.slice(line);
    let rounds_begun = record
        .rounds
        .partition_point(|it| it.opener.span.start < line.start);
    let first_event = record.rounds[..rounds_begun]
        .last()
        .and_then(|round| round.events.first());
    let subject = typed.split_once(':').map(|(name, _)| name);
    first_event.is_some_and(|it| it.span.end <= line.start)
        && subject.is_some_and(|name| record.players.iter().any(|it| it == name))
        && bare_words(typed).is_none()
}

/// Reads a chat one evening at a time, since a later one may leave its game and its players unsaid.
#[derive(Default)]
pub(crate) struct ChatReader {
    earlier: Earlier,
    has_had_a_game: bool,
}

impl ChatReader {
    pub fn read(&mut self, text: &str, origin: Origin, hints: Hints, each: &mut dyn FnMut(Record)) {
        for record in games_in(text, origin, Layout::Chat, hints, &mut self.earlier) {
            self.has_had_a_game = true;
            each(record);
        }
    }

    /// Returns an error record if the whole chat held no game, and `None` otherwise.
    pub fn finish(&self, file: &str) -> Option<Record> {
        let source = Source::new(Origin::start_of(file), "", Layout::Chat);
        let flaw = Flaw::new(FlawKind::NoGameInChat, Span::default());
        (!self.has_had_a_game).then(|| Record::of_flaw(source, flaw))
    }
}
