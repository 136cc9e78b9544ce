//! The main loop: goes through an evening's lines in order, and hands each to the right parser.

use super::book::{Book, Heading};
use super::grid::Grid;
use super::kartu::KartuLines;
use super::reader::{Evening, Reader, Statement, Use};
use super::rounds::Extra;
use super::statements::{leading_name, statements_in};
use crate::game::GameKind;
use crate::kept::page::Line;
use crate::kept::phrases::{is_cards, joker_named, list_number, winner_named};
use crate::kept::tokens::{
    Kind, Token, count_unknown, count_words, has_word, is_a_question, span_of,
};
use crate::kept::words::Word;
use crate::record::{Flaw, FlawKind, Layout, Limit, Span};
use crate::rules::Seat;

pub(in crate::kept) fn read_rounds(evening: &Evening<'_>) -> Book {
    let mut reader = Reader::new(evening);
    let mut grid = Grid::default();
    let kartu = KartuLines::new(evening);
    for (at, line) in evening.lines.iter().enumerate() {
        if reader.book.is_full() {
            break;
        }
        reader.start_line(line);
        if line.is_too_long() && evening.layout != Layout::Chat {
            let start = line.span.start as usize;
            reader.book.flaws.push(Flaw::new(
                FlawKind::Limit(Limit::Line),
                Span::new(start, start),
            ));
            break;
        }
        if evening.players.listed_on == Some(at) || kartu.takes(&mut reader, line) {
            continue;
        }
        let flaws = reader.book.flaws.len();
        let used = match grid.read(&mut reader, line) {
            Some(used) => used,
            None => reader.line(line, evening.senders[at]),
        };
        if !kartu.takes_what_is_left(&mut reader, line, used, flaws) {
            reader.end_line(line, used);
        }
    }
    reader.settle()
}

impl Reader<'_> {
    fn start_line(&mut self, line: &Line) {
        if line.starts_a_paragraph {
            self.follows_points = false;
            let is_whole = |at: usize| self.book.rounds[at].is_complete();
            self.book.revisited = self.book.revisited.filter(|&at| !is_whole(at));
            // A new message or a paragraph of prose does not continue the last player's hand.
            if self.is_a_chat() || count_unknown(&line.tokens) > 2 {
                self.subject = None;
            }
        }
    }

    /// Updates the context after a line, and keeps the line as a comment if it has words that were
    /// not used. In a chat, only lines with points or cards are kept.
    fn end_line(&mut self, line: &Line, used: Use) {
        let tokens = &line.tokens;
        let is_blank = tokens.iter().all(Token::is_any_mark);
        self.note_amendment(line, used);
        let is_about_the_game = [Word::Points, Word::Total]
            .iter()
            .any(|&it| has_word(tokens, it));
        let asks = used == Use::None
            && is_a_question(tokens)
            && count_unknown(tokens) > 1
            && !is_about_the_game;
        self.question = (asks && self.is_a_chat() && self.seats() == 2).then_some(line.span);
        self.lines_since_data = if used == Use::Data {
            0
        } else {
            self.lines_since_data + 1
        };
        self.follows_points = used == Use::Data || (self.follows_points && is_blank);
        if used == Use::None && !is_blank {
            self.block = None;
        }
        let has_counts = self
            .book
            .rounds
            .last()
            .is_some_and(|it| it.shares.iter().any(|it| !it.pile.is_empty()));
        let says_more = |token: &Token| match token.kind {
            Kind::Unknown => !is_cards(token),
            Kind::Word(Word::Burnt | Word::KnockedOut) => !self.evening.has_hands,
            Kind::Word(Word::Last | Word::Card(_) | Word::Most | Word::Sweeps) => !has_counts,
            _ => false,
        };
        let is_kept = match used {
            Use::None => !self.is_a_chat() && !is_blank,
            Use::Some => !self.is_a_chat() && tokens.iter().any(says_more),
            Use::Data => tokens.iter().any(says_more),
        };
        if is_kept {
            self.book.keep(Extra::Comment(line.span));
        }
        if let Some(comment) = line.comment
            && (!self.is_a_chat() || used == Use::Data)
        {
            self.book.keep(Extra::Comment(comment));
        }
        let has_numbers = tokens
            .iter()
            .any(|it| it.number().is_some() || it.kind == Kind::Aside);
        let is_listed = match line.message {
            Some(_) => line.starts_a_paragraph && !self.names_the_game(line),
            None => has_numbers && !self.book.rounds.is_empty(),
        };
        if used == Use::None && is_listed {
            self.book
                .passed_over
                .push(line.span.to(line.comment.unwrap_or(line.span)));
        }
    }

    fn names_the_game(&self, line: &Line) -> bool {
        self.book.rounds.is_empty() && has_word(&line.tokens, Word::Game(self.evening.game))
    }

    pub(super) fn line(&mut self, line: &Line, sender: Option<Seat>) -> Use {
        if line.is_a_rule() {
            self.is_under_a_rule = true;
            return Use::Some;
        }
        if self.read_headings(&line.tokens) {
            return Use::Some;
        }
        let is_a_correction = self.is_a_correction(line);
        self.outcome = line.tokens.windows(2).find_map(|pair| {
            let is_told = pair[1].is(Word::Winner) || pair[1].is(Word::Loser);
            is_told.then_some((pair[0].seat()?, pair[1].is(Word::Winner)))
        });
        let mut used = Use::None;
        for tokens in statements_in(&line.tokens, self.seats()) {
            let own = self.statement(tokens, sender, is_a_correction);
            used = if own > used { own } else { used };
        }
        if is_a_correction && used != Use::Data {
            used = self.unapplied_correction(line, used);
        }
        if used == Use::Data {
            self.is_under_a_rule = false;
        }
        used
    }

    fn statement(&mut self, all: &[Token], sender: Option<Seat>, is_a_correction: bool) -> Use {
        let numbered = list_number(all);
        let tokens = numbered.map_or(all, |it| it.0);
        let round = tokens.iter().position(|it| it.is_a_round());
        let is_data = |it: &Token| match it.kind {
            Kind::Number { .. } | Kind::Name(_) => true,
            Kind::Word(Word::KnockedOut | Word::Card(_) | Word::Fed) => true,
            // `ambil terakhir` (last take) is data, but `terakhir` (last) alone may precede a
            // heading.
            Kind::Word(Word::Last) => it.text.contains(' '),
            _ => false,
        };
        let heads = round.filter(|&at| !tokens[..at].iter().any(is_data));
        let number = round.and_then(|at| match tokens[at].kind {
            Kind::Round(number) => number,
            _ => None,
        });
        let mut statement = Statement {
            tokens,
            list_number: numbered.map(|(rest, it)| (it, span_of(&all[..all.len() - rest.len()]))),
            mentions: number,
            sender,
            is_a_correction,
            has_a_heading: heads.is_some(),
        };
        let joker = joker_named(tokens).filter(|it| self.may_name_the_joker(tokens, it.1));
        let earlier_heading = self.book.heading;
        if let Some(at) = heads {
            // In `Total ronde 2`, keep the label: the line gives totals and starts no round.
            let has_a_label = tokens[..at]
                .iter()
                .any(|it| it.is(Word::Total) || it.text == "setelah");
            statement.tokens = if has_a_label {
                tokens
            } else {
                &tokens[at + 1..]
            };
            if !has_a_label && !is_a_correction {
                self.block = None;
                self.book.heading = Some(Heading {
                    number,
                    span: tokens[at].span,
                    is_weak: false,
                    joker: None,
                });
            }
        }
        if let Some((joker, rest)) = joker {
            statement.tokens = rest;
            if heads.is_none() {
                self.number_the_round(statement.list_number);
            }
            self.name_the_joker(joker, is_a_correction);
        }
        let used = self.phrases(&statement);
        self.note_talk(&statement, used);
        if heads.is_some() && used != Use::Data && joker.is_none() {
            return self.heading_alone(tokens, earlier_heading, used);
        }
        if joker.is_some() && used == Use::None {
            Use::Some
        } else {
            used
        }
    }

    fn phrases(&mut self, statement: &Statement<'_>) -> Use {
        let tokens = statement.tokens;
        self.note_a_stranger(tokens);
        if let (Some(seat), Some(at), false) = (
            winner_named(tokens),
            self.book.last_written(),
            self.is_a_chat(),
        ) {
            self.book.rounds[at].winner = Some((seat, statement.span()));
            return Use::Some;
        }
        let is_data = match self.evening.game {
            GameKind::Banting => self.hands(statement) || self.points(statement),
            GameKind::Casino => self.counts(statement) || self.points(statement),
        };
        if is_data {
            return Use::Data;
        }
        // A name on a line of its own heads that player's hand or count.
        if let Some(seat) = leading_name(tokens)
            && count_words(tokens) == 1
        {
            self.subject = Some(seat);
            return if self.is_a_chat() {
                Use::None
            } else {
                Use::Some
            };
        }
        let has_remarks = self.lone_remarks(statement);
        if self.label(tokens) || has_remarks {
            Use::Some
        } else {
            Use::None
        }
    }
}
