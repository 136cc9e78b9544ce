//! Heuristics that find where one game ends and the next begins. They run before the players are
//! known.

use super::page::{Cell, Line, Time};
use super::phrases::{is_cards, is_surely_cards, list_number, without_list_number};
use super::players::labelled_list;
use super::tokens::{Kind, Token, count_unknown, has_word, is_a_question};
use super::words::{Word, is_a_weekday};
use crate::notation::starts_a_record;

/// How many of a round's first numbers and cards are compared to recognise a repost of it.
const TELLING_VALUES: usize = 8;
/// How many lines are searched for those numbers and cards.
const TELLING_LINES: usize = 12;

fn values_on(line: &Line) -> impl Iterator<Item = &Token> {
    let tokens = without_list_number(&line.tokens);
    tokens
        .iter()
        .filter(|it| it.number().is_some() || is_cards(it) && !it.is(Word::Joker))
}

/// Whether a line may hold points or cards. A title with one number in it does not count.
fn has_data(line: &Line) -> bool {
    match values_on(line).count() {
        0 => false,
        1 => count_unknown(&line.tokens) <= 2 && !names_a_game(line),
        _ => true,
    }
}

/// Whether a line announces a new game: a word such as `rematch`, or a weekday alone as a heading.
fn announces_a_game(line: &Line) -> bool {
    let mut words = line
        .tokens
        .iter()
        .filter(|it| !it.is_idle() && it.text != "malam");
    let is_a_day = words.next().is_some_and(|it| is_a_weekday(&it.text)) && words.next().is_none();
    let is_denied = has_word(&line.tokens, Word::Not) || is_a_question(&line.tokens);
    (is_a_day && line.message.is_none()) || (has_word(&line.tokens, Word::NewGame) && !is_denied)
}

fn names_a_game(line: &Line) -> bool {
    line.tokens.iter().any(|it| it.names_a_game())
}

/// For each line, the number of the round that it starts, or `None` if it gives none.
fn round_numbers(lines: &[Line]) -> Vec<Option<i32>> {
    let in_words = |line: &Line| {
        let mut heads = line.tokens.iter().take_while(|it| it.number().is_none());
        let rounds = line.tokens.iter().filter(|it| it.is_a_round()).count();
        let number = heads.find_map(Token::round);
        if number.is_some() && rounds == 1 && !has_word(&line.tokens, Word::Correction) {
            number
        } else {
            None
        }
    };
    let has_words = lines.iter().any(|it| in_words(it).is_some());
    let mut column = None;
    let number_of = |line: &Line| {
        let heads_rounds = |it: &&Cell| {
            line.in_cell(it).iter().all(|it| {
                it.is(Word::Round)
                    || it.kind == Kind::Round(None)
                    || it.is(Word::Nth)
                    || it.is_idle()
            })
        };
        if !has_data(line) && line.cells.len() > 1 {
            column = line
                .cells
                .iter()
                .filter(heads_rounds)
                .map(|it| it.column)
                .next_back()
                .or(column);
        }
        let in_a_cell = line.cells.iter().find(|it| Some(it.column) == column);
        let in_a_list = list_number(&line.tokens).filter(|_| {
            !has_words && values_on(line).count() > 1 && !is_surely_cards(&line.tokens)
        });
        in_words(line)
            .or(in_a_cell.and_then(|it| line.number_in(it)?.try_into().ok()))
            .or(in_a_list.map(|it| it.1))
    };
    lines.iter().map(number_of).collect()
}

/// The first numbers and cards from this line on, up to the next round.
fn first_values<'a>(lines: &'a [Line], numbers: &[Option<i32>]) -> Vec<&'a str> {
    let own = lines.iter().zip(numbers).take(TELLING_LINES).enumerate();
    let own = own.take_while(|(at, (_, number))| *at == 0 || number.is_none_or(|it| it == 1));
    let own = own.take_while(|(at, (line, _))| *at == 0 || !announces_a_game(line));
    let values = own.flat_map(|(_, (line, _))| values_on(line));
    values
        .map(|it| it.text.trim_start_matches('+'))
        .take(TELLING_VALUES)
        .collect()
}

/// Whether a later "round 1" differs enough from the first to start another game, rather than be a
/// repost. At most half of the values compared may match.
fn is_another_round(first: &[&str], later: &[&str]) -> bool {
    let length = first.len().min(later.len());
    let mut left = first.to_vec();
    let mut is_in_both = |value: &&&str| {
        left.iter()
            .position(|it| it == *value)
            .map(|at| left.swap_remove(at))
            .is_some()
    };
    let same = later[..length].iter().filter(&mut is_in_both).count();
    length > 1 && 2 * same <= length && 2 * later.len() >= first.len().min(4)
}

/// Whether the date cells of two rows belong to different evenings. `goes_on` says that the next
/// round is numbered above 1.
fn is_another_day(text: &str, [earlier, later]: [&Line; 2], goes_on: bool) -> bool {
    let time = |line: &Line| {
        let cell = line
            .cells
            .iter()
            .find(|it| line.in_cell(it).iter().any(|it| it.kind == Kind::Date))?;
        let typed = &text[cell.span.range()];
        Time::read(typed)
            .map(|it| (it, true))
            .or_else(|| Some((Time::read(&format!("{typed} 0:00"))?, false)))
    };
    match (time(earlier), time(later)) {
        (Some((from, true)), Some((to, true))) => from.distance(to) >= Time::PAUSE,
        // A game may go on past midnight.
        (Some((from, _)), Some((to, _))) => from.distance(to) > if goes_on { 24 * 60 } else { 0 },
        _ => !goes_on && earlier.date().map(|it| &it.text) != later.date().map(|it| &it.text),
    }
}

/// Returns the index of the first line of every game except the first.
pub(super) fn later_starts(text: &str, lines: &[Line]) -> Vec<usize> {
    let numbers = round_numbers(lines);
    let mut next_data = vec![None; lines.len() + 1];
    for at in (0..lines.len()).rev() {
        next_data[at] = (has_data(&lines[at]) || numbers[at].is_some())
            .then_some(at)
            .or(next_data[at + 1]);
    }
    let mut starts = Vec::new();
    let mut game = Game::default();
    for (at, line) in lines.iter().enumerate() {
        let is_a_game_line =
            starts_a_record(text[line.span.range()].replace(['*', '_'], "").as_bytes());
        let next = next_data[at];
        let goes_on = next.is_some_and(|it| numbers[it].is_some_and(|it| it > 1));
        let is_new = |first: &[&str]| {
            next.is_some_and(|it| {
                is_another_round(first, &first_values(&lines[it..], &numbers[it..]))
            })
        };
        let has_players = labelled_list(text, line).is_some();
        let date = line
            .date()
            .filter(|_| line.message.is_none() && (!line.cells.is_empty() || !has_data(line)));
        let starts_a_game = match (&game.first_round, game.dated) {
            _ if is_a_game_line && next.is_some() && game.first_round.is_some() => true,
            _ if is_a_game_line => game.has_a_game_line,
            (None, _) => false,
            (Some(_), Some(earlier)) if date.is_some() && has_data(line) => {
                is_another_day(text, [&lines[earlier], line], goes_on)
            }
            (Some(_), _) if has_players && game.has_players => {
                !goes_on && next.is_some() && !game.is_reposted_at(next, lines, &numbers)
            }
            (Some(first), _)
                if has_players || (date.is_some() || announces_a_game(line)) && !has_data(line) =>
            {
                !goes_on && is_new(first)
            }
            (Some(first), _) => numbers[at] == Some(1) && game.has_gone_on && is_new(first),
        };
        if starts_a_game {
            let start = if is_a_game_line {
                at
            } else {
                with_its_title(lines, game.last_data + 1, at)
            };
            starts.push(start);
            game = Game::default();
        }
        game.has_a_game_line |= is_a_game_line;
        game.has_players |= has_players;
        game.dated = date.map(|_| at).or(game.dated);
        game.has_gone_on |= numbers[at] > Some(1);
        if next == Some(at) {
            game.last_data = at;
            if numbers[at] == Some(1) && !game.is_numbered || game.first_round.is_none() {
                game.first_round = Some(first_values(&lines[at..], &numbers[at..]));
                game.is_numbered = numbers[at].is_some();
            }
        }
    }
    starts.dedup();
    starts
}

/// What has been seen so far in the lines of the current game.
#[derive(Default)]
struct Game<'a> {
    first_round: Option<Vec<&'a str>>,
    is_numbered: bool,
    /// A round numbered above 1 has been seen.
    has_gone_on: bool,
    has_a_game_line: bool,
    has_players: bool,
    /// The index of the last line with a date. `last_data` is that of the last with points or
    /// cards.
    dated: Option<usize>,
    last_data: usize,
}

impl Game<'_> {
    fn is_reposted_at(&self, at: Option<usize>, lines: &[Line], numbers: &[Option<i32>]) -> bool {
        let later = at.map_or(Vec::new(), |it| first_values(&lines[it..], &numbers[it..]));
        let first = self.first_round.as_deref().unwrap_or_default();
        lines[0].message.is_some()
            && first.len() > 1
            && first.iter().zip(&later).all(|(a, b)| a == b)
    }
}

/// Moves a game's start back from line `at`, no further than `from`, to take in its title: earlier
/// lines of the same paragraph, or a line that names the game or the date.
fn with_its_title(lines: &[Line], from: usize, at: usize) -> usize {
    let from = from.min(at);
    let is_a_title = |&it: &usize| {
        names_a_game(&lines[it])
            || lines[it].date().is_some()
            || lines[it].cells.len() > 1
            || has_word(&lines[it].tokens, Word::Players)
    };
    let title = (from..at).find(is_a_title).unwrap_or(at);
    let is_a_list = |it: usize| {
        lines[it].message.is_none()
            && lines[it]
                .tokens
                .iter()
                .all(|it| it.is_unknown() || it.is_any_mark())
    };
    let paragraph = (from..=title)
        .rfind(|&it| lines[it].starts_a_paragraph)
        .unwrap_or(title);
    // The names may stand in a paragraph of their own above the first round.
    match paragraph
        .checked_sub(1)
        .filter(|&it| it >= from && title == at && lines[it].starts_a_paragraph)
    {
        Some(above) if is_a_list(above) => above,
        _ => paragraph,
    }
}
