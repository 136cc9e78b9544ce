//! Scores the candidate rows of names, to find the one that lists the players.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::name_rows::{labelled_list, list_below, parts_names, rows_of_names};
use super::names::{Name, is_capitalised};
use crate::banting::USUAL_SEATS;
use crate::game::GameKind;
use crate::kept::page::Line;
use crate::kept::phrases::{Role, values_in, without_list_number};
use crate::kept::tokens::{Token, count_unknown, has_word, is_a_question};
use crate::kept::words::Word;
use crate::sorting::OrderBy;

pub(super) struct List {
    pub names: Vec<Name>,
    pub line: usize,
    /// A label such as `pemain` (players) precedes the list.
    pub is_labelled: bool,
    /// The list is explicit, as in `Pemain: Ani, Budi`, so it is accepted whatever the names are.
    pub is_sure: bool,
    /// The list is convincing by itself, even with no round below it.
    pub is_strong: bool,
    likelihood: usize,
}

/// The search stops once this many candidate lists have been found.
const MOST_LISTS: usize = 64;

/// The score that a list needs. It needs `VERY_LIKELY` if the rows of numbers have another width.
const LIKELY: usize = 5;

const VERY_LIKELY: usize = 8;

/// How many numbers a line has, if it is a row of them with no names.
fn row_width(line: &Line) -> Option<usize> {
    let tokens = without_list_number(&line.tokens);
    let end = tokens
        .iter()
        .position(Token::is_unknown)
        .unwrap_or(tokens.len());
    let numbers = tokens[..end]
        .iter()
        .filter(|it| it.number().is_some())
        .count();
    let width = values_in(&tokens[..end]).count(Role::Points);
    let is_a_title = tokens[..end].iter().any(|it| it.names_a_game());
    (numbers > 1 && !is_a_title).then_some(if width > 1 { width } else { numbers })
}

/// What the whole evening says for or against a list.
struct Evidence<'a> {
    text: &'a str,
    game: Option<GameKind>,
    /// The line of the first row of bare numbers, and how many it has.
    first_row: Option<(usize, usize)>,
    /// How often each unknown word is used.
    uses: HashMap<&'a str, usize>,
    senders: HashSet<String>,
}

impl<'a> Evidence<'a> {
    pub(super) fn of(text: &'a str, lines: &'a [Line], game: Option<GameKind>) -> Evidence<'a> {
        let mut uses: HashMap<&str, usize> = HashMap::default();
        let tokens = lines.iter().flat_map(|it| &it.tokens);
        for token in tokens.filter(|it| it.is_unknown()) {
            *uses.entry(&token.text).or_default() += 1;
        }
        let sender = |it: &Line| Some(text[it.message?.sender.range()].to_lowercase());
        let mut numbered = lines.iter().enumerate();
        Evidence {
            text,
            game,
            first_row: numbered.find_map(|(at, line)| Some((at, row_width(line)?))),
            uses,
            senders: lines.iter().filter_map(sender).collect(),
        }
    }

    fn comes_back(&self, name: &Name) -> bool {
        let is_used = |word: &String| {
            self.uses.get(&**word) > Some(&1) || self.senders.iter().any(|it| it.starts_with(word))
        };
        name.own_words().iter().any(is_used)
    }

    /// Scores a row of words on line `at` as a list of players. Returns `None` if it is unlikely.
    fn weigh(&self, tokens: &[Token], row: &[Range<usize>], at: usize) -> Option<List> {
        let start = row[0].start;
        let end = row[row.len() - 1].end;
        let before = &tokens[..start];
        let own = &tokens[start..end];
        let names: Vec<Name> = row
            .iter()
            .map(|it| Name::of(self.text, &tokens[it.clone()]))
            .collect();
        let (row_line, width) = self.first_row.unzip();

        let label = before.iter().rev().find(|it| !it.is_idle());
        let is_labelled =
            label.is_some_and(|it| it.is(Word::Players) || it.text.starts_with("urut"));
        let is_against = own.iter().any(|it| it.is(Word::Against) || it.text == "v");
        let come_back = 2 * names.iter().filter(|it| self.comes_back(it)).count() > names.len();
        let heads_the_rows = row_line.is_some_and(|it| at < it && it - at <= 2);
        let is_usual = self.game == Some(GameKind::Banting) && names.len() == USUAL_SEATS;
        let are_capitalised = row
            .iter()
            .all(|it| is_capitalised(self.text, &tokens[it.start]));
        let is_the_whole_line = count_unknown(tokens) == count_unknown(own);
        let has_marks = own.iter().any(parts_names);
        let signs = [
            (is_labelled, 6),
            (is_against, 4),
            (come_back, 3),
            (heads_the_rows, 3),
            (is_usual, 3),
            (are_capitalised, 2),
            (width == Some(names.len()), 1),
            (is_the_whole_line, 1),
            (has_marks, 1),
        ];
        let likelihood = signs.iter().filter(|it| it.0).map(|it| it.1).sum();

        // A row may also have its round's number, or each player's total.
        let fits_the_rows = width.is_some_and(|it| [it, it - 1, it / 2].contains(&names.len()));
        let is_contradicted = width.is_some() && !fits_the_rows && !is_labelled;
        let is_too_late = row_line.is_some_and(|it| at > it) && !is_labelled;
        let is_a_result = has_word(before, Word::Winner) || has_word(before, Word::KnockedOut);
        let needed = if is_contradicted { VERY_LIKELY } else { LIKELY };
        if likelihood < needed || is_too_late || is_a_result || is_a_question(tokens) {
            return None;
        }
        let is_strong = is_against
            || (is_labelled && (are_capitalised || has_marks || is_usual || fits_the_rows))
            || (is_usual && are_capitalised && is_the_whole_line);
        Some(List {
            names,
            line: at,
            is_labelled: is_labelled && is_strong,
            is_sure: false,
            is_strong,
            likelihood,
        })
    }
}

/// Returns the candidate lists of players, the likeliest first.
pub(super) fn lists_in(text: &str, lines: &[Line], game: Option<GameKind>) -> Vec<List> {
    let evidence = Evidence::of(text, lines, game);
    let mut lists = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if let Some(names) = labelled_list(text, line).or_else(|| list_below(text, &lines[at..])) {
            lists.push(List {
                names,
                line: at,
                is_labelled: true,
                is_sure: true,
                is_strong: true,
                likelihood: usize::MAX,
            });
            continue;
        }
        let rows = rows_of_names(text, &line.tokens);
        lists.extend(
            rows.iter()
                .filter_map(|row| evidence.weigh(&line.tokens, row, at)),
        );
        if lists.len() >= MOST_LISTS {
            break;
        }
    }
    // Break ties: the first of the sure lists wins, and otherwise the later, nearer to the rounds.
    let place = |it: &List| {
        if it.is_sure {
            it.line
        } else {
            usize::MAX - it.line
        }
    };
    lists.order_by(|it| (Reverse(it.likelihood), place(it)));
    lists
}
