//! Picks out the lines of an evening that are written in Kartu, such as moves and `rules`, and
//! keeps them for the Kartu reader.

use super::reader::{Evening, Reader, Use};
use super::rounds::Extra;
use super::statements::leading_name;
use crate::kept::decoration::bare_words;
use crate::kept::page::Line;
use crate::kept::phrases::winner_named;
use crate::kept::tokens::{Kind, Token, count_unknown, has_word};
use crate::kept::words::Word;
use crate::notation::{Roster, first_keyword, keywords_on};
use crate::record::{Keyword, Layout, Span};

pub(super) struct KartuLines<'a> {
    evening: &'a Evening<'a>,
    roster: Roster,
    /// Whether every line is tried as Kartu before it is read as free text.
    comes_first: bool,
    has_moves: bool,
}

fn is_a_move(keyword: &Keyword) -> bool {
    use Keyword::*;
    matches!(
        keyword,
        Holds | Takes | Pairs | Builds | Trails | Clears | Draws | Discards
    )
}

fn whole(line: &Line) -> Span {
    line.comment.map_or(line.span, |it| {
        if line.tokens.is_empty() {
            it
        } else {
            line.span.to(it)
        }
    })
}

fn has_a_colon(line: &Line) -> bool {
    line.tokens.iter().any(|it| it.is_mark(b":"))
}

fn names_a_card(line: &Line) -> bool {
    line.tokens
        .iter()
        .any(|it| matches!(it.kind, Kind::Card(_) | Kind::Suit(_)))
}

impl<'a> KartuLines<'a> {
    pub fn new(evening: &'a Evening<'a>) -> KartuLines<'a> {
        let names = evening.players.names.iter().map(|it| it.shown.clone());
        let mut lines = KartuLines {
            evening,
            roster: Roster::new(names.collect()),
            comes_first: evening.layout == Layout::Kartu,
            has_moves: false,
        };
        let has_a_move = |line: &&Line| {
            let keywords = || lines.keywords(line).unwrap_or_default();
            // `Holds` proves nothing: `pegang 4 5 hati` (holds) may be loose cards at the showdown.
            names_a_card(line)
                && keywords()
                    .iter()
                    .any(|it| is_a_move(it) && *it != Keyword::Holds || *it == Keyword::Table)
        };
        // One move may be chatter, so two are needed, except under a `game` line.
        lines.has_moves = evening
            .lines
            .iter()
            .filter(has_a_move)
            .nth(usize::from(!lines.comes_first))
            .is_some();
        lines.comes_first |= lines.has_moves;
        lines
    }

    /// Parses the line as Kartu, as typed or without its decoration, and returns its keywords.
    /// Returns `None` if it does not parse.
    fn keywords(&self, line: &Line) -> Option<Vec<Keyword>> {
        let typed = &self.evening.text[whole(line).range()];
        let read = |typed: &str| keywords_on(typed, self.evening.game, &self.roster);
        read(typed).or_else(|| read(&bare_words(typed)?))
    }

    fn keep(&self, reader: &mut Reader<'_>, line: &Line, keyword: Option<Keyword>) -> bool {
        let book = &mut reader.book;
        let span = whole(line);
        book.heading = book.heading.filter(|it| !it.is_weak);
        match keyword {
            Some(Keyword::Position) => {
                let at = book.open(span);
                book.rounds[at].opens_itself = true;
                book.heading = None;
            }
            // Store the winner apart, because it must follow the round's points, which are written
            // last.
            Some(Keyword::Winner)
                if let (Some(seat), Some(round)) =
                    (winner_named(&line.tokens), book.rounds.last_mut()) =>
            {
                round.winner = Some((seat, line.span));
                round.extras.extend(line.comment.map(Extra::Comment));
                return true;
            }
            Some(Keyword::Seated | Keyword::Replaces | Keyword::End) => {
                if keyword != Some(Keyword::End) {
                    book.first_seat_change.get_or_insert(span);
                }
                book.keep_below(span);
                return true;
            }
            Some(Keyword::Rules) if self.evening.layout != Layout::Kartu => {
                book.header.push(Extra::Kartu(span));
                return true;
            }
            _ if book.heading.is_some() => drop(book.round_for(span, |_| true)),
            Some(keyword)
                if !keyword.is_header()
                    && !matches!(keyword, Keyword::Expect | Keyword::Comment)
                    && book.rounds.is_empty()
                    && self.evening.layout != Layout::Kartu =>
            {
                book.open(span);
            }
            _ => {}
        }
        book.keep(Extra::Kartu(span));
        true
    }

    /// Keeps the line for the Kartu reader and returns `true` if it is Kartu. Many keywords are
    /// also everyday words, so without a `game` line each needs further evidence.
    pub fn takes(&self, reader: &mut Reader<'_>, line: &Line) -> bool {
        let typed = &self.evening.text[whole(line).range()];
        let is_a_record = self.evening.layout == Layout::Kartu;
        if line.cells.len() > 1 && first_keyword(typed) != Some(Keyword::Rules) {
            return false;
        }
        if is_a_record
            && line
                .tokens
                .first()
                .is_none_or(|it| it.text.starts_with('#'))
        {
            return self.keep(reader, line, Some(Keyword::Comment));
        }
        let is_in_the_header =
            reader.book.rounds.is_empty() && reader.book.heading.is_none_or(|it| it.is_weak);
        let leading = first_keyword(typed);
        let has_a_verb = leading_name(&line.tokens).is_some()
            && line
                .tokens
                .iter()
                .any(|it| matches!(&*it.text, "buka" | "shows" | "hitung" | "counts"));
        let names = line.tokens.iter().filter(|it| it.seat().is_some()).count();
        let is_a_replacement = || {
            names == 2
                && self
                    .keywords(line)
                    .is_some_and(|it| it == [Keyword::Replaces])
        };
        if leading.is_none() && !self.comes_first && !has_a_verb && !is_a_replacement() {
            return false;
        }
        let Some(keywords) = self.keywords(line) else {
            let is_meant = leading == Some(Keyword::Rules) && typed.contains('=');
            // Among moves, `Ani: 7` is more likely a move without its verb than a score.
            let is_among_moves = self.has_moves
                && reader.book.heading.is_none()
                && leading_name(&line.tokens).is_some();
            let has_a_keyword = leading.is_some_and(|it| {
                !matches!(it, Keyword::Game | Keyword::Players | Keyword::Won)
                    && !line
                        .tokens
                        .iter()
                        .any(|it| it.is_a_round() && line.tokens.len() > 1)
            });
            let is_a_slip = is_a_record
                && (has_a_verb
                    || is_among_moves
                    || (has_a_keyword && !is_about_the_stock(&line.tokens)));
            return (is_meant || is_a_slip) && self.keep(reader, line, leading);
        };
        let Some(&first) = keywords.first() else {
            return false;
        };

        let is_a_question = typed.ends_with('?') && !has_a_colon(line);
        let is_kartu = match first {
            Keyword::Game | Keyword::Players => return is_a_record,
            // Rounds, scores and totals are written in many ways, so the phrase parsers read them.
            Keyword::Round | Keyword::Score | Keyword::Total => false,
            _ if is_a_record => true,
            _ if is_a_question => false,
            Keyword::Rules | Keyword::Replaces => true,
            // `duduk Ani` (sit down, Ani) seats nobody.
            Keyword::Seated => names > 1,
            Keyword::End => {
                reader.book.end_lines.push(line.span);
                false
            }
            Keyword::Title => is_in_the_header,
            Keyword::Place | Keyword::Tag => {
                is_in_the_header
                    && (has_a_colon(line)
                        || !reader.is_a_chat()
                        || self.comes_first && first == Keyword::Tag)
            }
            Keyword::Date | Keyword::Start => false,
            Keyword::Expect => typed.contains("::") || !reader.is_a_chat() && typed.ends_with("ok"),
            Keyword::Gap => {
                self.comes_first
                    && reader.book.rounds.last().is_some_and(|it| {
                        it.has_kartu()
                            && reader.book.heading.is_none()
                            && it.shares.iter().all(|it| it.points.is_none())
                    })
            }
            Keyword::Unnoted | Keyword::Ceki => self.comes_first && has_a_colon(line),
            Keyword::Shows | Keyword::Counts if has_a_verb && !self.comes_first => {
                // Treat the line as strict Kartu, unless the evening also has hands in free text.
                has_a_colon(line)
                    && !has_word(&line.tokens, Word::Loose)
                    && reader.book.is_under_a_heading()
                    && !self.evening.has_hands
            }
            _ => self.comes_first,
        };
        is_kartu && self.keep(reader, line, Some(first))
    }

    /// Gives a line that was not fully understood to the Kartu reader, which reports what is wrong
    /// with it. Under a `game` line no line may be skipped, and among moves a line with a player
    /// and a card is taken for a move. `flaws` is the number of flaws before this line was read.
    pub fn takes_what_is_left(
        &self,
        reader: &mut Reader<'_>,
        line: &Line,
        used: Use,
        flaws: usize,
    ) -> bool {
        let is_a_record = self.evening.layout == Layout::Kartu;
        let tokens = &line.tokens;
        let is_bare = tokens.iter().all(Token::is_any_mark)
            || line.date().is_some()
            || is_about_the_stock(tokens);
        let is_like_a_move = || {
            names_a_card(line) && (leading_name(tokens).is_some() || has_word(tokens, Word::Move))
        };
        let is_left = match used {
            Use::None if is_a_record => !is_bare,
            Use::None => self.comes_first && is_like_a_move(),
            Use::Some if leading_name(tokens).is_some() => is_a_record,
            _ => is_a_record && count_unknown(tokens) > 0 && reader.book.flaws.len() == flaws,
        };
        is_left && self.keep(reader, line, None)
    }
}

/// Whether the line says that the stock ran out: `kartu habis` (no cards left), `nobody closes`.
fn is_about_the_stock(tokens: &[Token]) -> bool {
    let words: Vec<&str> = tokens
        .iter()
        .filter(|it| !it.is_any_mark())
        .map(|it| &*it.text)
        .collect();
    matches!(
        words[..],
        [.., "habis" | "abis"] | ["stock", "out"] | ["out", "of", "cards"]
    ) || (has_word(tokens, Word::Not)
        && has_word(tokens, Word::Close)
        && count_unknown(tokens) == 0)
}
