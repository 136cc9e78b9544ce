//! Text to records, one after another. A flaw ends a line, or at worst its record.

use super::boundary::{is_game_line, lines, lines_of_record, record_start};
use super::clean::CleanLines;
use super::line::{Line, tidy_operand};
use super::names::{Roster, key};
use super::nearest::nearest;
use super::statement::{Context, Statement};
use super::tokens::{skip, word};
use super::vocabulary::{GAMES, game_named};
use crate::record::{
    Builder, Detail, Event, Expectation, Expected, Fix, Flaw, FlawKind, Game, Keyword, Limit, Origin, Record, Source,
    Span,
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
struct Reading<'a> {
    text: &'a str,
    offset: usize,
    is_first: bool,
    builder: Builder,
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

    fn peek_line(&self) -> Option<(usize, &'a str)> {
        lines(&self.text[self.offset..]).next().map(|(_, typed)| (self.offset, typed))
    }

    fn pass_line(&mut self) {
        let rest = &self.text.as_bytes()[self.offset..];
        self.offset += memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
    }

    /// False, with the flaw noted, if the line or the record is too long, or the line is not text.
    fn is_within_limits(&mut self, start: usize, typed: &str) -> bool {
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
    fn keep_expectation(&mut self, typed: &str, start: usize) -> bool {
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

    /// Reads up to and including the `game` line.
    fn opening(&mut self) -> Option<Game> {
        let mut stray: Option<Span> = None;
        while let Some((start, typed)) = self.peek_line() {
            if !self.is_within_limits(start, typed) {
                return None;
            }
            self.pass_line();
            let line = Line::new(typed, start);
            if let Some((event, game)) = self.game_line(&line, typed, start) {
                self.builder.flaws.extend(stray.map(|span| Flaw::new(FlawKind::StrayText, span)));
                self.builder.game = game;
                self.builder.push(event);
                self.comment(&line, typed, start, true);
                return game;
            }
            if line.text.starts_with('#') || self.keep_expectation(typed, start) {
                self.comment(&line, typed, start, !line.text.starts_with('#'));
            } else if !line.text.is_empty() {
                let span = line.span(line.text.trim_end());
                stray.get_or_insert(span);
                self.builder.push(Event::with_detail(Keyword::Stray, span, Detail::Text(typed.trim().to_owned())));
            }
        }
        self.builder.flaws.push(Flaw::new(FlawKind::NoRecord, stray.unwrap_or_default()));
        None
    }

    fn game_line(&mut self, line: &Line, typed: &str, start: usize) -> Option<(Event, Option<Game>)> {
        if let Some((flaw, game)) = misspelt_game(typed, start) {
            self.builder.flaws.push(flaw);
            return Some((Event::new(Keyword::Game, line.span(line.statement_text())), Some(game)));
        }
        let spaced = Line::with_zero_width_spaces(typed, start);
        let line = if line.leading_keyword(Game::Casino).is_some() { line } else { &spaced };
        let (event, name) = line.leading_keyword(Game::Casino).filter(|_| is_game_line(typed.as_bytes()))?;
        if let Some(game) = game_named(name) {
            return Some((event, Some(game)));
        }
        let hint = nearest(name, GAMES.iter().map(|game| game.0));
        // "Game night at Budi's" above the first record is a heading, not a record.
        let next = lines(&self.text[self.offset..]).map(|(_, typed)| typed.trim()).find(|typed| !typed.is_empty());
        if self.is_first && hint.is_none() && !name.is_empty() && next.is_some_and(|next| is_game_line(next.as_bytes()))
        {
            return None;
        }
        let span = line.span(name);
        let fix = hint.map(|name| Fix { span, replacement: name.to_owned(), is_certain: true });
        self.builder.flaws.push(Flaw { fix, ..Flaw::expected(Expected::GameName, span) });
        Some((event, hint.and_then(game_named)))
    }

    /// Looks ahead for the `players` line, since lines above it may name players too.
    fn context(&mut self, game: Game) -> Option<Context<'a>> {
        let (text, from) = (self.text, self.offset);
        let ahead = || lines_of_record(text, from).filter(|(_, typed)| typed.len() <= Limit::LINE_BYTES);
        let is_players =
            |line: &Line| line.leading_keyword(game).is_some_and(|(event, _)| event.keyword == Keyword::Players);
        let exact = || ahead().map(|(start, typed)| Line::new(typed, start)).find(is_players);
        let misspelt = || {
            ahead().find_map(|(start, typed)| respelt(&Line::new(typed, start), &["players", "pemain"]).map(|it| it.0))
        };
        let spaced = || ahead().map(|(start, typed)| Line::with_zero_width_spaces(typed, start)).find(is_players);
        let Some(line) = exact().or_else(spaced).or_else(misspelt) else {
            if lines_of_record(text, from).all(|(start, typed)| self.is_within_limits(start, typed)) {
                let span = self.builder.header.iter().rfind(|event| event.keyword == Keyword::Game)?.span;
                self.builder.flaws.push(Flaw::new(FlawKind::MissingLine(Keyword::Players), span));
            }
            return None;
        };
        let speakers = std::cell::LazyCell::new(|| {
            let heads = ahead().filter_map(|(_, typed)| Some(key(typed.split_once([':', '：'])?.0)));
            heads.collect::<rustc_hash::FxHashSet<String>>()
        });
        let (_, names) = line.leading_keyword(game)?;
        match Roster::read(&line, line.uncut(names), text, |name| speakers.contains(name)) {
            Ok(roster) => Some(Context::new(text, from, game, roster)),
            Err(flaw) => {
                self.builder.flaws.push(flaw);
                None
            }
        }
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
        let has_comment = !statement.is_free_text;
        let is_joined = !statement.drafts.is_empty();
        self.commit(statement);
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
            let text = self.text;
            let is_same = |earlier: &&mut Flaw| {
                earlier.kind == flaw.kind && text[earlier.span.range()] == text[flaw.span.range()]
            };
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

    fn comment(&mut self, line: &Line, typed: &str, start: usize, is_joined: bool) {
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

/// The line with its first word put right, if that is a slip for one of `spellings`.
fn respelt(line: &Line, spellings: &[&'static str]) -> Option<(Line, Fix)> {
    let (_, first) = word(&line.text).ok().filter(|(_, first)| !spellings.contains(first))?;
    let (span, meant) = (line.span(first), nearest(first, spellings.iter().copied())?);
    Some((line.replacing(span, meant), Fix { span, replacement: meant.to_owned(), is_certain: true }))
}

/// `gmae casino`: a game's name after a word that is nearly `game`.
pub(super) fn misspelt_game(typed: &str, start: usize) -> Option<(Flaw, Game)> {
    if typed.len() > 64 || typed.starts_with("game ") {
        return None;
    }
    let line = Line::new(typed, start);
    let game = game_named(skip(":", word(line.statement_text()).ok()?.0))?;
    let (_, fix) = respelt(&line, &["game", "permainan"])?;
    Some((Flaw { span: fix.span, fix: Some(fix), ..Flaw::new(FlawKind::UnknownKeyword, Span::default()) }, game))
}
