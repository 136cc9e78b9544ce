//! The start of a record: what stands above it, its `game` line and its players.

use super::boundary::{is_game_line, lines, lines_of_record};
use super::line::Line;
use super::names::{Roster, key};
use super::nearest::{is_plain_slip, nearest};
use super::reader::Reading;
use super::statement::Context;
use super::tokens::{skip, word};
use super::vocabulary::{GAMES, game_named};
use crate::record::{Detail, Event, Expected, Fix, Flaw, FlawKind, Game, Keyword, Limit, Span};

impl<'a> Reading<'a> {
    /// Reads up to and including the `game` line.
    pub fn opening(&mut self) -> Option<Game> {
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
        let needs_spaces = typed.contains('\u{200b}') && line.leading_keyword(Game::Casino).is_none();
        let spaced = needs_spaces.then(|| Line::with_zero_width_spaces(typed, start));
        let line = spaced.as_ref().unwrap_or(line);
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
        let fix = hint.map(|meant| Fix { span, replacement: meant.to_owned(), is_certain: is_plain_slip(name, meant) });
        self.builder.flaws.push(Flaw { fix, ..Flaw::expected(Expected::GameName, span) });
        Some((event, hint.and_then(game_named)))
    }

    /// Looks ahead for the `players` line, since lines above it may name players too.
    pub fn context(&mut self, game: Game) -> Option<Context<'a>> {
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
                // With no players below it, a line that is nearly a `game` line may be something else.
                let fixes = self.builder.flaws.iter_mut().filter(|flaw| flaw.kind == FlawKind::UnknownKeyword);
                fixes.filter_map(|flaw| flaw.fix.as_mut()).for_each(|fix| fix.is_certain = false);
                self.builder.flaws.push(Flaw::new(FlawKind::MissingLine(Keyword::Players), span));
            }
            return None;
        };
        let speakers = std::cell::LazyCell::new(|| {
            let heads = ahead().filter_map(|(_, typed)| Some(key(typed.split_once([':', '：'])?.0)));
            heads.collect::<foldhash::HashSet<String>>()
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
}

/// The line with its first word put right, if that is a slip for one of `spellings`.
fn respelt(line: &Line, spellings: &[&'static str]) -> Option<(Line, Fix)> {
    let (_, first) = word(&line.text).ok().filter(|(_, first)| !spellings.contains(first))?;
    let (span, meant) = (line.span(first), nearest(first, spellings.iter().copied())?);
    Some((
        line.replacing(span, meant),
        Fix { span, replacement: meant.to_owned(), is_certain: is_plain_slip(first, meant) },
    ))
}

/// `gmae casino`: a game's name after a word that is nearly `game`.
pub(super) fn misspelt_game(typed: &str, start: usize) -> Option<(Flaw, Game)> {
    if typed.len() > 64 || typed.starts_with("game ") || typed.starts_with("players ") {
        return None;
    }
    let line = Line::new(typed, start);
    let game = game_named(skip(":", word(line.statement_text()).ok()?.0))?;
    let (_, fix) = respelt(&line, &["game", "permainan"])?;
    Some((Flaw { span: fix.span, fix: Some(fix), ..Flaw::new(FlawKind::UnknownKeyword, Span::default()) }, game))
}
