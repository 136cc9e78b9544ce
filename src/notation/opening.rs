//! The start of a record: what stands above it, its `game` line and its players.

use super::boundary::{is_game_line, lines, lines_of_record, misspelt_game, respelling};
use super::cursor::{Cursor, Typed};
use super::decoration::undecorated;
use super::grammar::{Tokens, keyword_line};
use super::heading::{Heading, heading_entries, is_of_a_round};
use super::lexer::Line;
use super::names::Roster;
use super::nearest::{is_plain_slip, nearest};
use super::repair::read_rules;
use super::typography::{Ironed, key};
use super::vocabulary::{AND, GAMES, game_in_title, game_named};
use crate::record::{
    Entry, Expected, Fix, Flaw, FlawKind, GameKind, Header, Keyword, Limit, Span, Written,
};

/// These lines hold no word that depends on the game.
const ANY_GAME: GameKind = GameKind::Casino;

struct GameLine {
    entry: Written<Entry>,
    /// None if it cannot be told.
    game: Option<GameKind>,
    /// It has more words than the game's name.
    is_a_title: bool,
}

impl GameLine {
    fn naming(entry: Written<Entry>, game: Option<GameKind>) -> GameLine {
        GameLine {
            entry,
            game,
            is_a_title: false,
        }
    }
}

impl Cursor<'_> {
    /// Reads up to and including the `game` line. At the start of a file, a title or else the
    /// `assumed` game may stand in for that.
    pub fn opening(
        &mut self,
        starts_the_file: bool,
        assumed: Option<GameKind>,
    ) -> Option<GameKind> {
        if starts_the_file && let Some(heading) = Heading::of(self.text) {
            let game = game_in_title(&self.text[..heading.players.start as usize]).or(assumed);
            // Above a `game` line, text that names no game is only stray.
            if game.is_some() || heading.is_all {
                return self.heading(heading, game);
            }
        }
        let mut stray: Option<Span> = None;
        while let Some(typed) = self.peek_line() {
            if !self.is_within_limits(typed.start, typed.text) {
                return None;
            }
            self.offset = typed.next;
            let line = Line::new(typed.text, typed.start, ANY_GAME);
            if let Some(GameLine {
                entry,
                game,
                is_a_title,
            }) = self.game_line(&line, typed, starts_the_file, assumed)
            {
                self.builder
                    .flaws
                    .extend(stray.map(|span| Flaw::new(FlawKind::StrayText, span)));
                self.builder.game = game;
                self.builder.push(entry.clone());
                if is_a_title {
                    let title = heading_entries([(typed.text, entry.span)], entry.language);
                    title.into_iter().for_each(|it| self.builder.push(it));
                } else {
                    self.keep_comment(&line, typed, true);
                }
                return game;
            }
            let is_comment = line.ironed.text.starts_with('#');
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
        let is_a_round = |line: &&Written<Header>| matches!(&line.says, Header::Stray(text) if is_of_a_round(text));
        let flaw = match self.builder.header.iter().find(is_a_round) {
            Some(round) => Flaw::new(FlawKind::NoPlayers, round.span),
            None => Flaw::new(FlawKind::NoRecord, stray.unwrap_or_default()),
        };
        self.builder.flaws.push(flaw);
        None
    }

    fn heading(&mut self, heading: Heading<'_>, game: Option<GameKind>) -> Option<GameKind> {
        let Heading {
            free_lines,
            end,
            players,
            language,
            ..
        } = heading;
        if !free_lines
            .iter()
            .all(|&(start, typed)| self.is_within_limits(start, typed))
        {
            return None;
        }
        self.builder.game = game;
        if game.is_none() {
            self.builder
                .flaws
                .push(Flaw::new(FlawKind::NoGame, players));
            return None;
        }
        let lines = free_lines
            .iter()
            .map(|&(start, typed)| (typed, Span::new(start, start + typed.len())));
        let entries = heading_entries(lines, language);
        let start = entries.first().map_or(players, |first| first.span);
        let game = Written {
            language,
            ..Written::new(Header::Game.into(), start)
        };
        std::iter::once(game)
            .chain(entries)
            .for_each(|entry| self.builder.push(entry));
        self.offset = end;
        self.builder.game
    }

    fn game_line(
        &mut self,
        line: &Line<'_>,
        typed: Typed<'_>,
        starts_the_file: bool,
        assumed: Option<GameKind>,
    ) -> Option<GameLine> {
        if let Some((keyword, operand)) = keyword_line(line)
            && keyword.says == Keyword::Game
            && let Some(game) = game_named(operand.text())
            && is_game_line(typed.text.as_bytes())
        {
            return Some(GameLine::naming(
                keyword.saying(Header::Game.into()),
                Some(game),
            ));
        }
        if let Some((flaw, game)) = misspelt_game(typed.text, typed.start) {
            self.builder.flaws.push(flaw);
            let entry = Written::new(Header::Game.into(), Tokens::statement(line).span());
            return Some(GameLine::naming(entry, Some(game)));
        }
        if !is_game_line(typed.text.as_bytes()) {
            return None;
        }
        let bare = undecorated(typed.text);
        let bare = bare.as_deref().unwrap_or(typed.text);
        let is_spaced = typed.text.contains('\u{200b}') && keyword_line(line).is_none();
        let iron = if is_spaced {
            Ironed::with_zero_width_spaces
        } else {
            Ironed::new
        };
        let line = Line::of(iron(bare, typed.start), ANY_GAME);
        let (keyword, operand) = keyword_line(&line)?;
        let (entry, name) = (
            keyword.saying(Header::Game.into()),
            operand.text().to_ascii_lowercase(),
        );
        if let Some(game) = game_named(&name) {
            return Some(GameLine::naming(entry, Some(game)));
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
        // "Permainan remi malam jumat" is a title, but `game casino danish` has lost its `rules`.
        let has_a_rule = || {
            name.contains('=')
                || name
                    .split(' ')
                    .any(|word| read_rules(word, &GameKind::ALL).is_ok())
        };
        let in_title = game_in_title(&name).or(assumed.filter(|_| name.contains(' ')));
        if starts_the_file && hint.is_none() && in_title.is_some() && !has_a_rule() {
            return Some(GameLine {
                is_a_title: true,
                ..GameLine::naming(entry, in_title)
            });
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
        Some(GameLine::naming(entry, hint.and_then(game_named)))
    }

    /// Looks ahead for the `players` line, since lines above it may name players too.
    pub fn roster(&mut self) -> Option<Roster> {
        let (text, from) = (self.text, self.offset);
        let ahead =
            || lines_of_record(text, from).filter(|(_, typed)| typed.len() <= Limit::LINE_BYTES);
        let ironed_by = |iron: fn(&str, usize) -> Ironed<'static>| {
            ahead().map(move |(start, typed)| Line::of(iron(typed, start), ANY_GAME))
        };
        let is_players = |line: &Line<'_>| {
            keyword_line(line).is_some_and(|(keyword, _)| keyword.says == Keyword::Players)
        };
        let respelt = |line: Line<'static>| {
            let fix = respelling(&line, &["players", "pemain"])?;
            Some(Line::of(
                line.ironed.replacing(fix.span, &fix.replacement),
                ANY_GAME,
            ))
        };
        let line = ironed_by(Ironed::new).find(is_players);
        let line = line.or_else(|| ironed_by(Ironed::with_zero_width_spaces).find(is_players));
        let line = line.or_else(|| ironed_by(without_decoration).find(is_players));
        let Some(line) = line.or_else(|| ironed_by(Ironed::new).find_map(respelt)) else {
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
        let roster = Roster::read(&line.ironed, names, text, speaks);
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

fn without_decoration(typed: &str, offset: usize) -> Ironed<'static> {
    Ironed::new(undecorated(typed).as_deref().unwrap_or(typed), offset)
}
