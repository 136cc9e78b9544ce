//! Telling Kartu from chatter in a chat. Many keywords are everyday words, so a keyword counts only
//! with the kind of thing that it takes: `skor 5 75` starts as Kartu, and `skor berapa?` does not.

use super::boundary::{is_game_line, misspelt_game};
use super::decoration::bare_words;
use super::grammar::{Draft, Grammar, Head, Stage, Tokens, keyword_line, short_opener_of};
use super::joined_ranks::JoinedRanks;
use super::lexer::{Line, Token};
use super::lexicon::TokenKind;
use super::names::Roster;
use super::nearest::{is_plain_slip, near};
use super::typography::Ironed;
use super::vocabulary::{CORRECTIONS, GAMES, LAST, SmallWord, game_named, keywords, phrase_named};
use crate::record::{Entry, GameKind, Keyword, Limit};

fn bare_line(typed: &str, game: GameKind) -> Line<'static> {
    let typed = &typed[..typed.floor_char_boundary(Limit::LINE_BYTES)];
    Line::of(
        Ironed::new(bare_words(typed).as_deref().unwrap_or(typed), 0),
        game,
    )
}

/// The game of a `game` line that names one, perhaps with a slip. "game apa nih?" is chatter.
pub(crate) fn starts_a_game(typed: &str) -> Option<GameKind> {
    if !is_game_line(typed.as_bytes()) {
        let may_be_a_slip = typed.starts_with(['g', 'G', 'p', 'P']);
        return Some(misspelt_game(Some(typed).filter(|_| may_be_a_slip)?, 0)?.1);
    }
    let line = bare_line(typed, GameKind::Casino);
    let name = keyword_line(&line)?.1.text();
    let slip_for = || GAMES.iter().find(|game| is_plain_slip(name, game.0));
    game_named(name).or_else(|| Some(slip_for()?.1))
}

/// "ralat: Sari 5", or just "eh salah".
pub(crate) fn may_be_a_correction(typed: &str) -> bool {
    let words = || {
        typed
            .split(|it: char| !it.is_alphanumeric())
            .filter(|word| !word.is_empty())
    };
    words().any(|word| CORRECTIONS.iter().any(|it| it.eq_ignore_ascii_case(word)))
        && (typed.contains(|it: char| it.is_ascii_digit()) || words().count() < 3)
}

/// Sorts the lines of one game's messages, in their order.
pub(crate) struct Sieve {
    game: GameKind,
    roster: Roster,
    stage: Stage,
    /// The header's lines of free text so far.
    free_texts: Vec<Keyword>,
}

impl Sieve {
    /// `players` is the game's `players` line.
    pub fn new(game: GameKind, players: Option<&str>) -> Sieve {
        let roster = players.and_then(|typed| {
            let line = bare_line(typed, game);
            let (keyword, names) = keyword_line(&line)?;
            let mut roster = Roster::read(&line.ironed, names.text(), typed, |_| false).ok()?;
            roster.language = keyword.language;
            Some(roster)
        });
        Sieve {
            game,
            roster: roster.unwrap_or_default(),
            stage: Stage::Header,
            free_texts: Vec::new(),
        }
    }

    pub fn is_in_a_round(&self) -> bool {
        self.stage != Stage::Header
    }

    /// Whether a line starts with any keyword at all.
    pub fn has_a_keyword(&self, typed: &str) -> bool {
        keyword_line(&bare_line(typed, self.game)).is_some()
    }

    /// Whether a line starts as Kartu, however it goes on. `game` and `players` lines are for the
    /// caller to pick.
    pub fn starts_as_kartu(&mut self, typed: &str) -> bool {
        let line = bare_line(typed, self.game);
        let (mut draft, mut mentions) = (Draft::default(), Vec::new());
        let mut grammar = Grammar {
            record: typed,
            game: self.game,
            roster: &self.roster,
            mentions: &mut mentions,
            draft: &mut draft,
        };
        let head = grammar.head(&line).ok();
        let is_read = grammar.line(&line).is_ok();
        let casual = if is_read {
            None
        } else {
            grammar.casual_line(&line, self.stage)
        };
        let whole = Tokens::unnumbered(&line);
        let is_kartu = match head {
            _ if short_opener_of(&line).is_some() => !is_a_question(whole),
            _ if casual.is_some() => true,
            Some(Head::Blank) => false,
            Some(Head::Keyword(keyword, operands)) => {
                self.is_meant(keyword.says, operands, is_read)
            }
            Some(Head::Player(_, _, clauses)) => self.is_a_players_line(clauses, is_read),
            None => is_misspelt(whole),
        };
        let is_kartu = is_kartu || self.is_about_points(whole);
        if is_kartu {
            self.go_past(&draft);
        }
        is_kartu
    }

    fn go_past(&mut self, draft: &Draft) {
        for entry in &draft.entries {
            self.stage = match &entry.says {
                Entry::Statement(it) if it.is_part_of_play() => Stage::Moves,
                Entry::Statement(it) if it.is_remark() || self.is_in_a_round() => self.stage,
                Entry::Opener(_) | Entry::Statement(_) => Stage::Round,
                Entry::Header(header) => {
                    self.free_texts.push(header.keyword());
                    self.stage
                }
            };
        }
    }

    fn is_meant(&self, keyword: Keyword, operands: Tokens<'_>, is_read: bool) -> bool {
        let (text, numbers) = (operands.text(), count(operands, is_number));
        let starts_with = |is_it: fn(&Line<'_>, Token) -> bool| {
            let mut words = operands.list.iter().filter(|token| token.is_word());
            words
                .next()
                .is_some_and(|&first| is_it(operands.line, first))
        };
        let may_be_header =
            !self.is_in_a_round() && !self.free_texts.contains(&keyword) && !text.contains('?');
        match keyword {
            Keyword::Game | Keyword::Players => false,
            _ if !keyword.belongs_to(self.game) => false,
            Keyword::Title => may_be_header && is_read,
            // "tempat biasa ya"
            Keyword::Place | Keyword::Tag => {
                may_be_header && operands.line.ironed.text.contains(':')
            }
            Keyword::Date => may_be_header && numbers > 1,
            Keyword::Rules => is_read || text.contains('='),
            Keyword::Expect => text.contains("::"),
            Keyword::Gap => self.stage == Stage::Moves,
            // "ronde terakhir!" only says that the evening is nearly over.
            Keyword::Round if numbers == 0 => is_read && !LAST.contains(&text),
            Keyword::Round => !is_a_question(operands),
            Keyword::Joker | Keyword::Table | Keyword::Row => {
                starts_with(is_card) || count(operands, is_suit) > 0
            }
            Keyword::Score | Keyword::Total | Keyword::Start | Keyword::Stock => {
                let starts_with_a_name = self.roster.all_leading(text).next().is_some();
                // "total 50 ribu"
                let is_all =
                    keyword == Keyword::Score || count(operands, |_, it| it.is_word()) == 1;
                is_read
                    || (starts_with(is_number) && is_all)
                    || numbers > usize::from(!starts_with_a_name)
            }
            _ => is_read,
        }
    }

    /// Whether it has two players each with a number, or one with a penalty, wherever in the line.
    fn is_about_points(&self, input: Tokens<'_>) -> bool {
        let is_player = |token| self.roster.is_called(input.line.text_of(token));
        let after = |at: usize| input.list[at + 1..].iter().filter(|it| it.is_word());
        let names = || (0..input.list.len()).filter(|&at| is_player(input.list[at]));
        let has_number = |&at: &usize| {
            after(at)
                .next()
                .is_some_and(|&it| is_number(input.line, it))
        };
        let has_penalty = |at: usize| {
            let words: Vec<&str> = after(at)
                .take(2)
                .map(|&it| input.line.text_of(it))
                .collect();
            matches!(
                phrase_named(&words.join(" ")),
                Some((Keyword::FedCeki | Keyword::ThrewJoker, _))
            )
        };
        !is_a_question(input)
            && (names().filter(has_number).count() > 1 || names().any(has_penalty))
    }

    /// "Budi?" and "Budi ceki!" are said at every table, so without a colon or a card only a
    /// penalty counts, or a move among moves.
    fn is_a_players_line(&self, clauses: Tokens<'_>, is_read: bool) -> bool {
        let (cards, verbs) = (count(clauses, is_card), count(clauses, is_verb));
        let has_colon = clauses.line.ironed.text.contains(':');
        let is_a_call = clauses.list.len() == 1 && (verbs == 0 || self.stage != Stage::Moves);
        match is_read {
            true => has_colon || !is_a_call,
            false if has_colon => cards + verbs + count(clauses, is_number) > 0,
            false => names_cards(clauses),
        }
    }
}

/// Whether a line that starts with no keyword or name has most likely lost or misspelt one.
fn is_misspelt(input: Tokens<'_>) -> bool {
    let Some(first) = input.first() else {
        return false;
    };
    let (word, numbers) = (input.line.text_of(first), count(input, is_number));
    let is_near_a_keyword = || {
        let single_words = keywords().map(|it| it.0).filter(|it| it.len() > 3);
        near(word, single_words)
            .iter()
            .any(|it| is_plain_slip(word, it.1))
    };
    let words = count(input, |_, token| token.is_word());
    let operands = count(input, |line, token| {
        is_card(line, token) || is_number(line, token)
    });
    names_cards(input)
        || (numbers > 2 && numbers + 2 >= words && !has_other_numbers(input))
        || (operands > 0 && operands + 1 == words && is_near_a_keyword())
        || (numbers > 1 && is_near_a_keyword())
}

fn is_a_question(input: Tokens<'_>) -> bool {
    input.text().ends_with('?') && !input.text().contains(':')
}

/// Those of a phone, an account, a date or a time.
fn has_other_numbers(input: Tokens<'_>) -> bool {
    let is_no_score = |line: &Line<'_>, token: Token| {
        let text = line.text_of(token);
        (token.is_one_of(b"/.") && !token.is_spaced)
            || (is_number(line, token)
                && (text.len() > 3 || (text.len() > 1 && text.starts_with('0'))))
    };
    count(input, is_no_score) > 0
}

/// Whether it is mostly cards. Verbs and small numbers are everyday words, as in "ambil 2 gelas",
/// so after a verb one card counts only with its suit, or as the last word.
fn names_cards(input: Tokens<'_>) -> bool {
    let (line, words) = (input.line, count(input, |_, token| token.is_word()));
    let (cards, suits) = (count(input, is_card), count(input, is_suit));
    let is_a_move = |pair: &[Token]| is_verb(line, pair[0]) && is_card(line, pair[1]);
    let ends_so = input
        .list
        .last_chunk::<2>()
        .is_some_and(|pair| is_a_move(pair))
        && words < 4;
    let has_move = input.list.windows(2).any(is_a_move);
    let is_a_hand = cards > 2 && 3 * cards >= 2 * words && !has_other_numbers(input);
    is_a_hand || ends_so || (has_move && (suits > 0 || (cards > 2 && 2 * cards >= words)))
}

fn count(input: Tokens<'_>, is_it: impl Fn(&Line<'_>, Token) -> bool) -> usize {
    let tokens = input.list.iter();
    tokens.filter(|&&token| is_it(input.line, token)).count()
}

fn is_number(line: &Line<'_>, token: Token) -> bool {
    line.text_of(token).bytes().all(|it| it.is_ascii_digit())
}

fn is_suit(_: &Line<'_>, token: Token) -> bool {
    matches!(token.kind, TokenKind::Suit(_) | TokenKind::Card(_))
}

fn is_card(line: &Line<'_>, token: Token) -> bool {
    match token.kind {
        TokenKind::Card(_) | TokenKind::Rank(_) | TokenKind::As | TokenKind::Suit(_) => true,
        TokenKind::Word => {
            JoinedRanks::read(line.text_of(token)).is_some_and(|it| it.ranks.len() > 2)
        }
        _ => false,
    }
}

fn is_verb(_: &Line<'_>, token: Token) -> bool {
    match token.kind {
        TokenKind::Keyword(keyword, _) => keyword.is_verb(),
        kind => matches!(kind, TokenKind::Small(SmallWord::Label(_))),
    }
}
