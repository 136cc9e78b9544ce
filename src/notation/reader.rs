//! Text to records, one after another. A flaw ends a line, or at worst its record.

use super::boundary::{is_game_line, lines, record_start};
use super::clean::CleanLines;
use super::line::{Line, tidy_operand};
use super::names::key;
use super::opening::misspelt_game;
use super::statement::{Context, Statement};
use crate::record::{
    Builder, Detail, Event, Expectation, Flaw, FlawKind, Game, Keyword, Limit, Origin, Record, Source, Span,
};

/// The records of a text whose lines end in LF or CRLF. Text with no record gives one that says so.
pub(crate) struct Reader<'a> {
    text: Option<&'a str>,
    origin: Origin,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, origin: Origin) -> Reader<'a> {
        Reader { text: Some(text), origin }
    }
}

impl Iterator for Reader<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let text = self.text?;
        let mut reading =
            Reading { text, offset: 0, is_first: self.origin.position.line == 1, builder: Builder::default() };
        let (own, rest) = text.split_at(reading.record());
        let record = reading.builder.finish(Source::new(self.origin.clone(), own, false));
        self.origin.advance(own.as_bytes());
        self.text = Some(rest).filter(|rest| !rest.is_empty());
        Some(record)
    }
}

/// One record being read. `text` starts with it.
pub(super) struct Reading<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub is_first: bool,
    pub builder: Builder,
}

impl<'a> Reading<'a> {
    /// Reads the record, and says where the next one starts.
    fn record(&mut self) -> usize {
        let context = self.opening().and_then(|game| self.context(game));
        if let Some(context) = context {
            self.body(&context);
            self.builder.players = context.roster.names;
        }
        // What was not read is passed over, but `wasit test` still needs to know what it expects.
        while let Some((start, typed)) = self.peek_line() {
            let is_oversized = start > Limit::RECORD_BYTES;
            if is_game_line(typed.as_bytes()) || (!is_oversized && misspelt_game(typed, start).is_some()) {
                return record_start(self.text.as_bytes(), start);
            }
            if !is_oversized {
                self.keep_expectation(typed, start);
            }
            self.pass_line();
        }
        self.text.len()
    }

    pub fn peek_line(&self) -> Option<(usize, &'a str)> {
        lines(&self.text[self.offset..]).next().map(|(_, typed)| (self.offset, typed))
    }

    pub fn pass_line(&mut self) {
        let rest = &self.text.as_bytes()[self.offset..];
        self.offset += memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
    }

    /// False, with the flaw noted, if the line or the record is too long, or the line is not text.
    pub fn is_within_limits(&mut self, start: usize, typed: &str) -> bool {
        if let Some(at) = typed.find('\0') {
            self.builder.flaw(Flaw::new(FlawKind::BadBytes, Span::new(start + at, start + at + 1)));
            return false;
        }
        let limit = match (typed.len() > Limit::LINE_BYTES, start + typed.len() > Limit::RECORD_BYTES) {
            (true, _) => Limit::Line,
            (_, true) => Limit::Record,
            _ => return true,
        };
        self.builder.flaw(Flaw::new(FlawKind::Limit(limit), Span::new(start, start + typed.floor_char_boundary(16))));
        false
    }

    /// True if the line was an `expect`.
    pub fn keep_expectation(&mut self, typed: &str, start: usize) -> bool {
        let line = Line::new(&typed[..typed.floor_char_boundary(Limit::LINE_BYTES)], start);
        let expect = line
            .leading_keyword(Game::Casino)
            .filter(|(event, rest)| event.keyword == Keyword::Expect && !rest.contains(' '));
        if let Some((event, code)) = &expect {
            let code = Expectation::Code(tidy_operand(&self.text[line.span(code).range()]));
            self.builder.push(Event { detail: Some(Box::new(Detail::Expect(code))), ..event.clone() });
        }
        expect.is_some()
    }

    fn body(&mut self, context: &Context<'_>) {
        let bytes = self.text.as_bytes();
        while !self.builder.has_stopped() {
            // Once suits have been spelt out, `AS` may be any ace, which takes the whole grammar to tell.
            if self.builder.is_in_round() && !context.has_named_suits.get() {
                let mut clean = CleanLines {
                    game: context.game,
                    names: &context.roster.names,
                    length: bytes.len(),
                    builder: &mut self.builder,
                };
                self.offset = bytes.len() - clean.read(&bytes[self.offset..]).len();
            }
            let Some((start, typed)) = self.peek_line() else {
                return;
            };
            if is_game_line(typed.as_bytes()) || !self.is_within_limits(start, typed) {
                return;
            }
            match typed {
                "" => {}
                "round" => self.builder.push(Event::new(Keyword::Round, Span::new(start, start + typed.len()))),
                _ if self.line(context, typed, start) => {}
                _ => return,
            }
            self.pass_line();
        }
    }

    /// False if the line starts the next record.
    fn line(&mut self, context: &Context<'_>, typed: &str, start: usize) -> bool {
        let line = Line::new(typed, start);
        let spaced = |flaw| context.statement(&Line::with_zero_width_spaces(typed, start)).map_err(|_| flaw);
        let statement = match context
            .statement(&line)
            .or_else(|flaw| if typed.contains('\u{200b}') { spaced(flaw) } else { Err(flaw) })
        {
            Ok(statement) => statement,
            Err(_) if misspelt_game(typed, start).is_some() => return false,
            Err(flaw) => {
                let (flaw, repaired) = context.repair(&line, flaw);
                let is_harmless = line
                    .leading_keyword(context.game)
                    .is_some_and(|(event, _)| event.keyword.is_header() && event.keyword != Keyword::Rules);
                let statement = repaired.unwrap_or_else(|| self.unreadable(context, &line, is_harmless));
                self.report_once(flaw);
                statement
            }
        };
        let flaws_before = self.builder.flaws.len();
        let has_comment = !statement.is_free_text;
        let is_joined = !statement.drafts.is_empty();
        self.commit(statement);
        // A respelt word is not certain if its line then cannot stand where it does.
        if self.builder.flaws.len() > flaws_before {
            let own = self.builder.flaws[..flaws_before].last_mut().filter(|flaw| flaw.span.start as usize >= start);
            own.and_then(|flaw| flaw.fix.as_mut()).into_iter().for_each(|fix| fix.is_certain = false);
        }
        if has_comment {
            self.comment(&line, typed, start, is_joined);
        }
        true
    }

    /// Stands in for a line that could not be repaired. A `round` line opens its round regardless.
    fn unreadable(&self, context: &Context<'_>, line: &Line, is_harmless: bool) -> Statement {
        match line.leading_keyword(context.game) {
            Some((event, _)) if matches!(event.keyword, Keyword::Round | Keyword::Position) => event.into(),
            _ if is_harmless => Statement::default(),
            _ => Event::new(Keyword::Unreadable, line.span(line.statement_text())).into(),
        }
    }

    /// A name that is spelt the same wrong way throughout is one mistake, perhaps on the `players` line.
    fn report_once(&mut self, mut flaw: Flaw) {
        if flaw.kind == FlawKind::UnknownPlayer {
            let (text, name) = (self.text, key(&self.text[flaw.span.range()]));
            let is_same = |earlier: &&mut Flaw| earlier.kind == flaw.kind && key(&text[earlier.span.range()]) == name;
            if let Some(earlier) = self.builder.flaws.iter_mut().rev().take(64).find(is_same) {
                earlier.fix.iter_mut().for_each(|fix| fix.is_certain = false);
                return self.builder.guess();
            }
            flaw.other =
                self.builder.header.iter().find(|event| event.keyword == Keyword::Players).map(|event| event.span);
        }
        self.builder.flaw(flaw);
    }

    fn commit(&mut self, statement: Statement) {
        self.builder.flaws.extend(statement.warning);
        for mut draft in statement.drafts {
            let first = self.builder.mentions.len() as u32;
            draft.event.cards = first..first + draft.cards.len() as u32;
            let keyword = draft.event.keyword;
            self.builder.push(draft.event);
            for (index, card) in draft.cards.into_iter().enumerate() {
                self.builder.mention(card, keyword, index);
            }
        }
    }

    pub fn comment(&mut self, line: &Line, typed: &str, start: usize, is_joined: bool) {
        if let Some(at) = line.text.find('#') {
            let hash = line.span(&line.text[at..=at]);
            let end = start + typed.len();
            let next = lines(&self.text[end..]).nth(1);
            let detail = Detail::Comment {
                text: self.text[hash.end as usize..end].trim_end().to_owned(),
                stands_apart: next.is_none_or(|(_, next)| next.trim().is_empty()),
            };
            self.builder.push(Event {
                is_joined,
                ..Event::with_detail(Keyword::Comment, hash.to(Span::new(end, end)), detail)
            });
        }
    }
}
