//! What follows a player's name: a Casino play, the clauses of a Banting turn, or a set-up line.

use super::cards::Mentions;
use super::line::Line;
use super::statement::{Context, Draft};
use super::tokens::{Read, keyword, mark, skip, word_of};
use super::vocabulary::{BOTTOM, MAKING, THEN, TOP, WITH};
use crate::banting::Side;
use crate::record::{Event, Expected, Face, Flaw, FlawKind, Game, Keyword, Language, Mention, Operands, Span};

impl Context<'_> {
    /// player-line = clause *([","] clause)
    pub fn clauses(&self, line: &Line, mut input: &str) -> Result<Vec<Draft>, Flaw> {
        let shows =
            input.split([' ', ',', ':']).any(|word| keyword(word, self.game, |it| it == Keyword::Shows).is_ok());
        let mut drafts: Vec<Draft> = Vec::new();
        loop {
            let start = skip(",;", input);
            if start.is_empty() && !drafts.is_empty() {
                return Ok(drafts);
            }
            let start = word_of(THEN, start).map_or(start, |(rest, _)| skip("", rest));
            let (rest, mut draft) = self.clause(line, start, shows)?;
            draft.event.span = line.between(start, rest);
            draft.event.is_joined = !drafts.is_empty();
            drafts.push(draft);
            input = rest;
            if self.game == Game::Casino {
                return line.end(input).map(|()| drafts);
            }
        }
    }

    /// clause = [card] verb operands
    fn clause<'a>(&self, line: &Line, start: &'a str, is_showdown: bool) -> Read<'a, Draft> {
        let wanted = if self.game == Game::Casino { Expected::Play } else { Expected::Clause };
        let (input, played) = match self.game {
            Game::Casino => self.cards(line, start).map_err(|flaw| self.as_unknown_word(flaw))?,
            Game::Banting => (start, Mentions::new()),
        };
        let (rest, (verb, language)) =
            self.verb(input, is_showdown).ok_or_else(|| self.no_verb(line, input, wanted))?;
        if !verb.belongs_to(self.game) {
            return Err(Flaw::new(FlawKind::OtherGame(verb), line.between(input, rest)));
        }
        let event = Event { language, ..Event::new(verb, Span::default()) };
        let rest = rest.strip_prefix(':').unwrap_or(rest);
        match (played.as_slice(), verb.is_move()) {
            ([], _) => self.operands(line, rest, event),
            (&[played], true) if verb.operands(self.game) == Operands::Play => {
                self.play(line, rest, event, Some(played))
            }
            ([_], true) => Ok((rest, Draft { event, cards: played })),
            ([_, second, ..], true) => Err(Flaw::expected(wanted, second.span)),
            _ => Err(line.unexpected(wanted, input)),
        }
    }

    /// `buang joker` is the penalty only in a showdown. Elsewhere it discards a joker.
    fn verb<'a>(&self, input: &'a str, is_showdown: bool) -> Option<(&'a str, (Keyword, Language))> {
        match keyword(input, self.game, Keyword::is_verb).ok()? {
            (_, (Keyword::ThrewJoker, Language::Indonesian)) if !is_showdown => {
                keyword(input, self.game, |it| it.is_verb() && it != Keyword::ThrewJoker).ok()
            }
            found => Some(found),
        }
    }

    fn no_verb(&self, line: &Line, input: &str, wanted: Expected) -> Flaw {
        // A Casino play in a Banting record has its verb second.
        let second = self.cards(line, input).ok().filter(|(_, cards)| cards.len() == 1);
        match second.and_then(|(rest, _)| self.verb(rest, false)) {
            Some((rest, (verb, _))) if !verb.belongs_to(self.game) => {
                Flaw::new(FlawKind::OtherGame(verb), line.between(input, rest))
            }
            _ => line.unknown_or_unexpected(wanted, input),
        }
    }

    /// Before the verb, a word that is no card is more likely meant as the verb.
    fn as_unknown_word(&self, flaw: Flaw) -> Flaw {
        let is_word = self.record[flaw.span.range()].chars().all(char::is_alphabetic);
        if is_word { Flaw { kind: FlawKind::UnknownKeyword, ..flaw } } else { flaw }
    }

    /// Whatever a keyword takes that is made of cards and numbers.
    pub fn operands<'a>(&self, line: &Line, input: &'a str, mut event: Event) -> Read<'a, Draft> {
        let operands = event.keyword.operands(self.game);
        let (rest, cards) = match operands {
            Operands::Play => return self.play(line, input, event, None),
            Operands::Card => return self.one_card(line, input, event),
            Operands::Cards => self.cards(line, input)?,
            Operands::SomeCards | Operands::Pile => self.some_cards(line, input)?,
            _ => (input, Mentions::new()),
        };
        let number = match operands {
            Operands::Number => Some(line.number(rest)?),
            Operands::Pile => Some(value(line, rest)?.ok_or_else(|| line.unexpected(Expected::Value, rest))?),
            _ => None,
        };
        event.number = number.map(|(_, number)| number);
        Ok((number.map_or(rest, |(rest, _)| rest), Draft { event, cards }))
    }

    fn some_cards<'a>(&self, line: &Line, input: &'a str) -> Read<'a, Mentions> {
        let (rest, cards) = self.cards(line, input)?;
        if cards.is_empty() { Err(line.unexpected(Expected::Card, input)) } else { Ok((rest, cards)) }
    }

    /// A bare `draws` draws a hidden card, and `closes` may say from where, before or after its card.
    fn one_card<'a>(&self, line: &Line, input: &'a str, mut event: Event) -> Read<'a, Draft> {
        let mut read_side = |input: &'a str| {
            let mut sides =
                [(TOP, Side::Top), (BOTTOM, Side::Bottom)].into_iter().filter(|_| event.keyword == Keyword::Closes);
            let found = sides.find_map(|(words, side)| Some((word_of(words, skip(",", input)).ok()?.0, side)));
            event.side = event.side.or(found.map(|(_, side)| side));
            found.map_or(input, |(rest, _)| rest)
        };
        let input = read_side(input);
        let input = word_of(WITH, input).map_or(input, |(rest, _)| rest);
        let (rest, mut cards) = self.cards(line, input)?;
        let rest = read_side(rest);
        match (cards.as_slice(), event.keyword) {
            ([], Keyword::Draws) => cards.push(Mention::new(Face::Hidden, line.span(&input[..0]))),
            ([], _) => return Err(line.unexpected(Expected::Card, input)),
            ([_], _) => {}
            ([_, second, ..], _) => return Err(Flaw::expected(Expected::LineEnd, second.span)),
        }
        Ok((rest, Draft { event, cards }))
    }

    /// play = card verb cards [value] / verb cards [value] "with" card [value]
    fn play<'a>(&self, line: &Line, input: &'a str, mut event: Event, played: Option<Mention>) -> Read<'a, Draft> {
        let (mut rest, mut cards) = self.some_cards(line, input)?;
        let mut read_value = |input: &'a str| {
            let found = if event.number.is_none() { value(line, input)? } else { None };
            event.number = event.number.or(found.map(|(_, number)| number));
            Ok::<_, Flaw>(found.map_or(input, |(rest, _)| rest))
        };
        rest = read_value(rest)?;
        let played = match played {
            Some(played) => played,
            None => {
                let (after, _) =
                    word_of(WITH, skip(",", rest)).map_err(|_| line.unexpected(Expected::PlayedCard, rest))?;
                let (after, played) = self.some_cards(line, after)?;
                if let Some(second) = played.get(1) {
                    return Err(Flaw::expected(Expected::LineEnd, second.span));
                }
                rest = read_value(after)?;
                played[0]
            }
        };
        cards.insert(0, played);
        Ok((rest, Draft { event, cards }))
    }
}

/// value = ("=" / "jadi") number
fn value<'a>(line: &Line, input: &'a str) -> Result<Option<(&'a str, i32)>, Flaw> {
    let after_sign = mark('=', input).map(|(rest, _)| rest).or_else(|_| word_of(MAKING, input).map(|(rest, _)| rest));
    after_sign.ok().map(|rest| line.number(rest)).transpose()
}
