//! The start of a record: what stands above it, its `game` line and its players.

use super::boundary::{is_game_line, lines, lines_of_record, misspelt_game, respelling};
use super::cursor::{Cursor, Typed};
use crate::game::GameKind;
use crate::notation::grammar::{Tokens, keyword_line};
use crate::notation::lexing::lexer::Line;
use crate::notation::lexing::typography::{Normalized, key};
use crate::notation::typos::nearest::{is_plain_slip, nearest};
use crate::notation::words::names::Roster;
use crate::notation::words::vocabulary::{AND, GAMES, game_named};
use crate::record::{Entry, Expected, Fix, Flaw, FlawKind, Header, Keyword, Limit, Span, Written};

/// The game used to tokenize the opening lines. Either would do, since none of their words depends
/// on the game.
const ANY_GAME: GameKind = GameKind::Casino;

/// A parsed `game` line, and the game that it names, if that can be told.
type GameLine = (Written<Entry>, Option<GameKind>);

impl Cursor<'_> {
    /// Reads up to and including the `game` line.
    pub fn opening(&mut self, starts_the_file: bool) -> Option<GameKind> {
        let mut stray: Option<Span> = None;
        while let Some(typed) = self.peek_line() {
            if !self.is_within_limits(typed.start, typed.text) {
                return None;
            }
            self.offset = typed.next;
            let line = Line::new(typed.text, typed.start, ANY_GAME);
            if let Some((entry, game)) = self.game_line(&line, typed, starts_the_file) {
                self.builder
                    .flaws
                    .extend(stray.map(|span| Flaw::new(FlawKind::StrayText, span)));
                self.builder.game = game;
                self.builder.push(entry);
                self.keep_comment(&line, typed, true);
                return game;
            }
            let is_comment = line.normalized.text.starts_with('#');
            if is_comment || self.keep_expectation(typed) {
                self.keep_comment(&line, typed, !is_comment);
            } else if !line.tokens.is_empty() {
                let span = Tokens::all(&line).span();
                stray.get_or_insert(span);
                self.builder.push(Written::new(
                    Header::Stray(typed.text.trim().to_owned()).into(),
                    span,
                ));
            }
        }
        let flaw = Flaw::new(FlawKind::NoRecord, stray.unwrap_or_default());
        self.builder.flaws.push(flaw);
        None
    }

    fn game_line(
        &mut self,
        line: &Line<'_>,
        typed: Typed<'_>,
        starts_the_file: bool,
    ) -> Option<GameLine> {
        if let Some((keyword, operand)) = keyword_line(line)
            && keyword.says == Keyword::Game
            && let Some(game) = game_named(operand.text())
            && is_game_line(typed.text.as_bytes())
        {
            return Some((keyword.saying(Header::Game.into()), Some(game)));
        }
        if let Some((flaw, game)) = misspelt_game(typed.text, typed.start) {
            self.builder.flaws.push(flaw);
            let entry = Written::new(Header::Game.into(), Tokens::statement(line).span());
            return Some((entry, Some(game)));
        }
        if !is_game_line(typed.text.as_bytes()) {
            return None;
        }
        let is_spaced = typed.text.contains('\u{200b}') && keyword_line(line).is_none();
        let normalize = if is_spaced {
            Normalized::with_zero_width_spaces
        } else {
            Normalized::new
        };
        let line = Line::of(normalize(typed.text, typed.start), ANY_GAME);
        let (keyword, operand) = keyword_line(&line)?;
        let entry = keyword.saying(Header::Game.into());
        let name = operand.text().to_ascii_lowercase();
        if let Some(game) = game_named(&name) {
            return Some((entry, Some(game)));
        }
        let hint = nearest(&name, GAMES.iter().map(|game| game.0));
        // "Game night at Budi's" above the first record is a heading, not a record.
        let next = lines(&self.text[self.offset..])
            .map(|(_, typed)| typed.trim())
            .find(|typed| !typed.is_empty());
        if starts_the_file
            && hint.is_none()
            && !name.is_empty()
            && next.is_some_and(|next| is_game_line(next.as_bytes()))
        {
            return None;
        }
        let span = operand.span();
        let fix = hint.map(|meant| Fix {
            span,
            replacement: meant.to_owned(),
            is_certain: is_plain_slip(&name, meant),
        });
        self.builder.flaws.push(Flaw {
            fix,
            ..Flaw::expected(Expected::GameName, span)
        });
        Some((entry, hint.and_then(game_named)))
    }

    /// Looks ahead for the `players` line, since lines above it may name players too.
    pub fn roster(&mut self) -> Option<Roster> {
        let text = self.text;
        let from = self.offset;
        let ahead =
            || lines_of_record(text, from).filter(|(_, typed)| typed.len() <= Limit::LINE_BYTES);
        let normalized_by = |normalize: fn(&str, usize) -> Normalized<'static>| {
            ahead().map(move |(start, typed)| Line::of(normalize(typed, start), ANY_GAME))
        };
        let is_players = |line: &Line<'_>| {
            keyword_line(line).is_some_and(|(keyword, _)| keyword.says == Keyword::Players)
        };
        let respelt = |line: Line<'static>| {
            let fix = respelling(&line, &["players", "pemain"])?;
            Some(Line::of(
                line.normalized.replacing(fix.span, &fix.replacement),
                ANY_GAME,
            ))
        };
        let line = normalized_by(Normalized::new).find(is_players);
        let line =
            line.or_else(|| normalized_by(Normalized::with_zero_width_spaces).find(is_players));
        let Some(line) = line.or_else(|| normalized_by(Normalized::new).find_map(respelt)) else {
            self.report_no_players();
            return None;
        };
        let speakers = std::cell::LazyCell::new(|| {
            let heads =
                ahead().filter_map(|(_, typed)| Some(key(typed.split_once([':', '：'])?.0)));
            heads.collect::<foldhash::HashSet<String>>()
        });
        let (keyword, names) = keyword_line(&line)?;
        let names = names.with_full_stop().text();
        // Banting seats four, so the last of `Ani, Budi, Citra dan Dewi` needs no line of her own.
        let lacks_a_fourth = self.builder.game == Some(GameKind::Banting)
            && names.matches(',').count() == 2
            && !ahead().any(|(_, typed)| typed.contains("seats"));
        let is_last = |name: &str| {
            let before = names.to_lowercase().strip_suffix(name).map(str::to_owned);
            before.is_some_and(|it| AND.iter().any(|and| it.ends_with(&format!(" {and} "))))
        };
        let speaks = |name: &str| speakers.contains(name) || (lacks_a_fourth && is_last(name));
        let roster = Roster::read(&line.normalized, names, text, speaks);
        let mut roster = roster.map_err(|flaw| self.builder.flaws.push(flaw)).ok()?;
        roster.language = keyword.language;
        Some(roster)
    }

    fn report_no_players(&mut self) {
        if !lines_of_record(self.text, self.offset)
            .all(|(start, typed)| self.is_within_limits(start, typed))
        {
            return;
        }
        let Some(game_line) = self
            .builder
            .header
            .iter()
            .rfind(|line| line.says == Header::Game)
        else {
            return;
        };
        // With no players below it, a line that is nearly a `game` line may be something else.
        let misspelt = self
            .builder
            .flaws
            .iter_mut()
            .filter(|flaw| flaw.kind == FlawKind::UnknownKeyword);
        misspelt
            .filter_map(|flaw| flaw.fix.as_mut())
            .for_each(|fix| fix.is_certain = false);
        self.builder.flaws.push(Flaw::new(
            FlawKind::MissingLine(Keyword::Players),
            game_line.span,
        ));
    }
}
