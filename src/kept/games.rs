//! Splits notes, a sheet, or one evening of a chat into games, and reads each into a record.

use std::ops::Range;

use super::Hints;
use super::evenings::later_starts;
use super::hints::Scores;
use super::layout::{Book, Evening, Round, read_rounds};
use super::page::{Line, lines_of};
use super::phrases::{Spelling, is_surely_cards, without_list_number};
use super::players::{Name, Players, find_players, mark_names, take_out_takeovers};
use super::running_totals::interpret_rows;
use super::spelt_numbers::read_spelt_numbers;
use super::tokens::{count_unknown, has_word};
use super::which_game::{game_by_its_words, named_games};
use super::words::Word;
use super::write::record_of;
use crate::game::GameKind;
use crate::notation::{check_names, game_in_title, starts_a_record};
use crate::record::{Flaw, FlawKind, Header, Layout, Limit, Origin, Record, Source, Span, Written};

/// What a game inherits from the previous game in the file, unless it says otherwise.
#[derive(Default)]
pub(super) struct Earlier {
    game: Option<GameKind>,
    names: Vec<Name>,
    /// The previous game's points by round, used to recognise a message that reposts them.
    points: Vec<Vec<Option<i64>>>,
    /// The Kartu reader has already found the game and the players, so they are not guessed.
    are_given: bool,
    /// The Kartu reader has skipped the text before this offset as stray, so it is not read again.
    stray_until: u32,
}

impl Earlier {
    #[cfg(feature = "cli")]
    pub fn forget_players(&mut self) {
        self.names.clear();
    }

    pub fn given_by(record: &Record) -> Earlier {
        let name = |it: &String| Name::exactly(it.clone(), Span::default());
        Earlier {
            game: record.game,
            names: record.players.iter().map(name).collect(),
            points: Vec::new(),
            are_given: !record.players.is_empty(),
            stray_until: stray_lines(record).last().map_or(0, |it| it.span.end),
        }
    }
}

/// All that stands above a record's `game` line, if any of it is stray text.
pub(super) fn stray_lines(record: &Record) -> &[Written<Header>] {
    let above = record
        .header
        .split(|it| it.says == Header::Game)
        .next()
        .unwrap_or_default();
    let has_stray_text = above.iter().any(|it| matches!(it.says, Header::Stray(_)));
    if has_stray_text { above } else { &[] }
}

pub(super) enum Game<'a> {
    Read(Box<(Evening<'a>, Book)>),
    Refused(Flaw),
}

fn game_of(lines: &[Line], earlier: &Earlier, hints: Hints, file: &str) -> Option<GameKind> {
    let named = named_games(lines).next();
    let by_its_words = || game_by_its_words(lines);
    match named {
        _ if earlier.are_given => earlier.game,
        Some(game) if named_games(lines).all(|it| it == game) => named,
        Some(_) => by_its_words().or(named),
        None if earlier.game.is_some() => by_its_words().or(earlier.game),
        None => hints
            .game
            .or_else(by_its_words)
            .or_else(|| game_in_title(file.rsplit('/').next()?)),
    }
}

/// Whether a line looks like a round's row of points, judged without knowing the players.
fn is_of_a_round(line: &Line) -> bool {
    let tokens = without_list_number(&line.tokens);
    let numbers = tokens.iter().filter(|it| it.number().is_some()).count();
    let has_a_heading = tokens
        .iter()
        .any(|it| it.is_a_round() || it.is(Word::Points));
    count_unknown(tokens) == 0
        && (numbers > 2 || (numbers > 1 && (has_a_heading || line.message.is_none())))
}

struct GameReader<'a> {
    text: &'a str,
    layout: Layout,
    hints: Hints,
    file: &'a str,
    earlier: &'a mut Earlier,
}

impl<'a> GameReader<'a> {
    fn players(&self, lines: &[Line], game: Option<GameKind>) -> Players {
        if !self.earlier.are_given {
            return find_players(self.text, lines, game, &self.earlier.names);
        }
        Players {
            names: self.earlier.names.clone(),
            listed_on: lines.iter().position(|it| {
                it.tokens
                    .iter()
                    .find(|it| !it.is_any_mark())
                    .is_some_and(|it| it.is(Word::Players))
            }),
            ..Players::default()
        }
    }

    /// Reads the lines as one game. Returns `None` if they hold no game.
    pub(super) fn game(&mut self, mut lines: Vec<Line>) -> Option<Game<'a>> {
        let game = game_of(&lines, self.earlier, self.hints, self.file);
        let is_named = named_games(&lines).next().is_some();
        let is_a_chat = self.layout == Layout::Chat;
        let players = self.players(&lines, game);
        self.earlier.are_given = false;
        if is_named {
            self.earlier.game = game;
        }
        if players.names.len() < 2 {
            if is_a_chat && !is_named {
                return None;
            }
            let round = lines.iter().find(|it| is_of_a_round(it))?;
            return Some(Game::Refused(Flaw::new(FlawKind::NoPlayers, round.span)));
        }
        let has_hands = game != Some(GameKind::Casino)
            && lines
                .iter()
                .filter(|it| is_surely_cards(&it.tokens))
                .count()
                > usize::from(!lines.iter().any(|it| has_word(&it.tokens, Word::Joker)));
        let senders = mark_names(self.text, &mut lines, &players.names, has_hands);
        for line in lines
            .iter_mut()
            .filter(|it| !has_hands && it.cells.is_empty())
        {
            read_spelt_numbers(&mut line.tokens);
        }
        let takeovers = match self.layout {
            Layout::Kartu => Vec::new(),
            _ => take_out_takeovers(&mut lines, &senders),
        };
        let evening = Evening {
            takeovers,
            text: self.text,
            layout: self.layout,
            game: game.unwrap_or(GameKind::Banting),
            spelling: Spelling::of(lines.iter().flat_map(|it| &it.tokens)),
            players,
            lines,
            senders,
            has_hands,
        };
        let book = read_rounds(&evening);
        let players = &evening.players;
        if players.listed_on.is_some() {
            self.earlier.names.clone_from(&players.names);
        }
        if !self.is_a_game(&evening, &book, is_named) {
            return None;
        }
        let names: Vec<(String, Span)> = players
            .names
            .iter()
            .map(|it| (it.shown.clone(), it.span))
            .collect();
        let place = players
            .listed_on
            .map_or(names[0].1, |at| evening.lines[at].span);
        if let Err(flaw) = check_names(&names).and(game.ok_or(Flaw::new(FlawKind::NoGame, place))) {
            return Some(Game::Refused(flaw));
        }
        self.earlier.game = game;
        self.earlier.names = players
            .names
            .iter()
            .map(|it| Name {
                span: Span::default(),
                ..it.clone()
            })
            .collect();
        self.earlier.points = book.rounds.iter().map(Round::points).collect();
        Some(Game::Read(Box::new((evening, book))))
    }

    fn is_a_game(&self, evening: &Evening<'_>, book: &Book, is_named: bool) -> bool {
        let players = &evening.players;
        let rounds = &book.rounds;
        let is_a_game_line = |it: &Line| starts_a_record(self.text[it.span.range()].as_bytes());
        let has_a_game_line = evening.lines.iter().any(is_a_game_line);
        let is_a_chat = self.layout == Layout::Chat;
        if rounds.is_empty() {
            let has_only_begun = players.listed_on.is_some() && (!is_a_chat || has_a_game_line);
            return has_only_begun
                || book
                    .flaws
                    .iter()
                    .any(|it| matches!(it.kind, FlawKind::Limit(_)));
        }
        let points: Vec<Vec<Option<i64>>> = rounds.iter().map(Round::points).collect();
        let has_a_minus = points
            .iter()
            .flatten()
            .any(|it| it.is_some_and(|it| it < 0));
        let is_announced = is_named || rounds.iter().any(|it| it.has_a_heading);
        if !is_a_chat {
            return is_announced
                || self.hints.game.is_some()
                || has_a_minus
                || !players.are_doubtful;
        }
        // People post last night's scores again the next morning.
        let is_a_copy = rounds.len() > 1
            && points == self.earlier.points
            && rounds.iter().all(Round::is_only_points);
        let has_a_whole_round = rounds.iter().any(|it| it.is_complete() || it.has_kartu());
        let looks_like_one = has_a_minus
            || (is_announced && rounds.iter().any(Round::has_something))
            || (is_named && !book.flaws.is_empty())
            || (has_a_whole_round && !players.are_doubtful);
        looks_like_one && (has_a_game_line || !is_a_copy)
    }
}

/// Splits the lines into games, each with its byte offset. In a sheet, a later game without column
/// headings gets a copy of the first game's.
fn parts_of(text: &str, mut lines: Vec<Line>) -> Vec<(usize, Vec<Line>)> {
    let has_numbers = |line: &Line| line.cells.iter().any(|it| line.number_in(it).is_some());
    let headings: Vec<Line> = lines
        .iter()
        .take_while(|it| !has_numbers(it))
        .filter(|it| it.cells.len() > 1 && it.date().is_none())
        .cloned()
        .collect();
    let mut parts = Vec::new();
    for start in later_starts(text, &lines).into_iter().rev() {
        let own = lines.split_off(start);
        let has_headings = own
            .iter()
            .take_while(|it| !has_numbers(it))
            .any(|it| it.cells.len() > 1);
        let offset = own.first().map_or(text.len(), |it| it.start);
        parts.push((
            offset,
            if has_headings {
                own
            } else {
                [headings.clone(), own].concat()
            },
        ));
    }
    parts.push((0, lines));
    parts.reverse();
    parts
}

/// Reads one record for each game in `text`. Returns an empty list if there is no game. Otherwise
/// the records' sources cover the whole text between them.
pub(super) fn games_in(
    text: &str,
    mut origin: Origin,
    layout: Layout,
    hints: Hints,
    earlier: &mut Earlier,
) -> Vec<Record> {
    if text.len() > Limit::RECORD_BYTES || text.contains('\0') {
        let (kind, at) = match text.find('\0') {
            Some(at) => (FlawKind::BadBytes, at),
            None => (
                FlawKind::Limit(Limit::Record),
                text.floor_char_boundary(Limit::RECORD_BYTES),
            ),
        };
        let flaw = Flaw::new(kind, Span::new(at, text.ceil_char_boundary(at + 1)));
        return vec![Record::of_flaw(Source::new(origin, text, layout), flaw)];
    }
    let (mut lines, layout) = lines_of(text, layout);
    lines.retain(|line| line.span.start >= earlier.stray_until);
    let file = origin.file.clone();
    let mut reading = GameReader {
        text,
        layout,
        hints,
        file: &file,
        earlier,
    };
    let games = parts_of(text, lines)
        .into_iter()
        .filter_map(|(start, lines)| Some((start, reading.game(lines)?)));
    let mut games = games.peekable();
    let mut records = Vec::new();
    let mut start = 0;
    while let Some((_, game)) = games.next() {
        let own: Range<usize> = start..games.peek().map_or(text.len(), |next| next.0);
        records.push(match game {
            Game::Read(read) => {
                let mut record = record_of(&read.0, &read.1, own.clone(), origin.clone());
                let says_so = read.1.has_running_totals.then_some(Scores::Running);
                interpret_rows(&mut record, hints.scores.or(says_so));
                record
            }
            Game::Refused(flaw) => {
                let moved = |at: u32| (at as usize).clamp(own.start, own.end) - own.start;
                let flaw = Flaw::new(
                    flaw.kind,
                    Span::new(moved(flaw.span.start), moved(flaw.span.end)),
                );
                Record::of_flaw(
                    Source::new(origin.clone(), &text[own.clone()], layout),
                    flaw,
                )
            }
        });
        origin.advance(&text.as_bytes()[own.clone()]);
        start = own.end;
    }
    records
}
