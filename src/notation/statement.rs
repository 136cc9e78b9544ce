//! One line as people type it: whose it is, and what it says.

use std::cell::{Cell, OnceCell};

use super::amounts::amounts;
use super::boundary::lines_of_record;
use super::cards::{Mentions, lettered_card};
use super::date::read_date;
use super::line::{Line, is_reason, tidy, tidy_operand};
use super::names::{Roster, key};
use super::settings::rules;
use super::tokens::{keyword, move_number, skip, word};
use super::vocabulary::game_named;
use crate::record::{Detail, Event, Expectation, Expected, Flaw, FlawKind, Game, Keyword, Limit, Operands, Span};
use crate::rules::Seat;

/// An event with its cards, not yet part of a round.
#[derive(Clone, PartialEq)]
pub(super) struct Draft {
    pub event: Event,
    pub cards: Mentions,
}

/// What one line says.
#[derive(Default)]
pub(super) struct Statement {
    pub drafts: Vec<Draft>,
    pub warning: Option<Flaw>,
    /// Free text takes `#` as it takes anything else.
    pub is_free_text: bool,
}

impl From<Event> for Statement {
    fn from(event: Event) -> Statement {
        Statement { drafts: vec![Draft { event, cards: Mentions::new() }], ..Statement::default() }
    }
}

/// What it takes to read a line of one record.
pub(super) struct Context<'a> {
    /// From the record's start; later records may follow.
    pub record: &'a str,
    /// Where the line after `game` starts.
    body: usize,
    pub game: Game,
    pub roster: Roster,
    pub has_named_suits: Cell<bool>,
    writes_letters: Cell<Option<bool>>,
    /// For each player, how many lines have their whole name.
    name_uses: OnceCell<Vec<usize>>,
}

/// What a line starts with.
pub(super) enum Head<'a> {
    Blank,
    Keyword(Event, &'a str),
    Player(Seat, Span, &'a str),
}

impl Line {
    /// The text before any comment, without a full stop at its end.
    pub fn statement_text(&self) -> &str {
        let text = self.text.split('#').next().unwrap_or_default().trim_end();
        if text.ends_with("..") { text } else { text.strip_suffix('.').unwrap_or(text).trim_end() }
    }

    /// The keyword that starts a line which is no player's, and what follows it and its colon.
    pub fn leading_keyword(&self, game: Game) -> Option<(Event, &str)> {
        let text = self.statement_text();
        let text = move_number(text).map_or(text, |(rest, _)| rest);
        if text == "..." {
            return Some((Event::new(Keyword::Gap, self.span(text)), &text[text.len()..]));
        }
        let (rest, (keyword, language)) = keyword(text, game, |keyword| !keyword.is_verb()).ok()?;
        let rest = skip("", rest);
        Some((
            Event { language, ..Event::new(keyword, self.span(text)) },
            skip("", rest.strip_prefix(':').unwrap_or(rest)),
        ))
    }

    /// All that follows the start of `rest`, up to any comment: a full stop included.
    pub fn uncut<'a>(&'a self, rest: &str) -> &'a str {
        self.text[self.range_of(rest).start..].split('#').next().unwrap_or_default().trim_end()
    }
}

impl<'r> Context<'r> {
    pub fn new(record: &'r str, body: usize, game: Game, roster: Roster) -> Context<'r> {
        Context {
            record,
            body,
            game,
            roster,
            has_named_suits: Cell::new(false),
            writes_letters: Cell::new(None),
            name_uses: OnceCell::new(),
        }
    }

    /// Whether a second line spells the name as the `players` line does. If none does, that line may be the slip.
    pub fn confirms_name(&self, seat: Seat) -> bool {
        let count_uses = || {
            let lines = lines_of_record(self.record, self.body).filter(|it| it.1.len() <= Limit::LINE_BYTES);
            let lines: Vec<String> = lines.map(|(_, typed)| key(typed.split('#').next().unwrap_or(typed))).collect();
            let uses = |seat| lines.iter().filter(|line| self.roster.is_named_in(line, seat)).count();
            (0..self.roster.names.len()).map(uses).collect()
        };
        self.name_uses.get_or_init(count_uses)[seat] > 1
    }

    /// Decides whether `as` is A♠. With no other card to go by, it is if written in capitals.
    pub fn writes_suits_as_letters(&self) -> bool {
        if let Some(known) = self.writes_letters.get() {
            return known;
        }
        // The scan reads lines, which may ask this again.
        self.writes_letters.set(Some(true));
        let scan = || {
            let (mut names_a_suit, mut has_capitals) = (false, false);
            for (start, typed) in lines_of_record(self.record, self.body).filter(|it| it.1.len() <= Limit::LINE_BYTES) {
                let line = Line::new(typed, start);
                let cards = match self.head(&line) {
                    Ok(Head::Player(_, _, rest)) => rest,
                    Ok(Head::Keyword(event, rest))
                        if matches!(event.keyword, Keyword::Table | Keyword::Row | Keyword::Joker) =>
                    {
                        rest
                    }
                    _ => continue,
                };
                names_a_suit |= cards.contains(['♠', '♥', '♦', '♣']);
                for word in cards.split(|it: char| !it.is_alphanumeric()) {
                    if word != "as" && lettered_card(word).is_some() {
                        return true;
                    }
                    names_a_suit |= super::vocabulary::suit_named(word).is_some();
                    has_capitals |= word == "as" && &self.record[line.span(word).range()] == "AS";
                }
            }
            has_capitals && !names_a_suit
        };
        let answer = scan();
        self.writes_letters.set(Some(answer));
        answer
    }

    /// A whole name with a colon wins, then a keyword, then a whole name, then the start of one.
    pub fn head<'a>(&self, line: &'a Line) -> Result<Head<'a>, Flaw> {
        let whole = line.statement_text();
        let text = move_number(whole).map_or(whole, |(rest, _)| rest);
        let before_colon = |text: &'a str| text.split_once(':').map(|(name, rest)| (name.trim_end(), rest));
        for (name, rest) in [whole, text].into_iter().filter_map(before_colon) {
            if let Some(seat) = self.roster.exactly(name) {
                return Ok(Head::Player(seat, line.span(name), rest));
            }
        }
        if whole.is_empty() {
            return Ok(Head::Blank);
        }
        if let Some((event, rest)) = line.leading_keyword(self.game) {
            return Ok(Head::Keyword(event, rest));
        }
        if let Some((rest, seat)) =
            self.roster.leading(text).filter(|(rest, _)| self.clauses(line, rest).is_ok() || !text.contains(':'))
        {
            return Ok(Head::Player(seat, line.between(text, rest), rest));
        }
        if let Some((name, rest)) = before_colon(text) {
            return Ok(Head::Player(self.roster.find(name, line.span(name))?, line.span(name), rest));
        }
        if self
            .clauses(line, text)
            .is_ok_and(|_| self.roster.find(text.split(' ').next().unwrap_or(text), Span::default()).is_err())
        {
            return Err(line.unexpected(Expected::Subject, text));
        }
        let (rest, first) = word(text).map_err(|_| line.unexpected(Expected::Subject, text))?;
        match self.roster.find(first, line.span(first)) {
            Ok(seat) => Ok(Head::Player(seat, line.span(first), rest)),
            Err(flaw) if self.clauses(line, rest).is_ok() => Err(flaw),
            Err(_) => Err(Flaw::new(FlawKind::UnknownKeyword, line.span(first))),
        }
    }

    pub fn statement(&self, line: &Line) -> Result<Statement, Flaw> {
        match self.head(line)? {
            Head::Blank => Ok(Statement::default()),
            Head::Keyword(event, rest) => self.keyword_line(line, event, rest),
            Head::Player(seat, subject, rest) => {
                let mut drafts = self.clauses(line, rest)?;
                for draft in &mut drafts {
                    (draft.event.player, draft.event.subject) = (Some(seat as u8), subject);
                }
                Ok(Statement { drafts, ..Statement::default() })
            }
        }
    }

    fn keyword_line(&self, line: &Line, mut event: Event, input: &str) -> Result<Statement, Flaw> {
        if !event.keyword.belongs_to(self.game) {
            return Err(Flaw::new(FlawKind::OtherGame(event.keyword), event.span));
        }
        let mut warning = None;
        let detail = match (event.keyword, event.keyword.operands(self.game)) {
            (Keyword::Title | Keyword::Place | Keyword::Tag, _) => return self.free_text(line, event, input),
            (Keyword::Game, _) if game_named(input).is_none() => {
                return Err(Flaw::expected(Expected::GameName, line.span(input)));
            }
            // The reader has looked ahead for these two.
            (Keyword::Game | Keyword::Players, _) => None,
            (Keyword::Date, _) if skip(".", input).is_empty() => return Err(line.unexpected(Expected::Text, input)),
            (Keyword::Date, _) => Some(Detail::Text(read_date(input).unwrap_or_else(|kind| {
                warning = Some(Flaw::new(kind, line.span(input)));
                self.operand(line, input)
            }))),
            (Keyword::Rules, _) => {
                Some(Detail::Rules(rules(line, input, &[self.game])?.into_iter().map(|(_, item)| item).collect()))
            }
            (Keyword::Expect, _) => Some(Detail::Expect(self.expectation(line, input))),
            (Keyword::Round | Keyword::Position, _) if input.is_empty() => None,
            (Keyword::Round | Keyword::Position, _) => {
                let (rest, number) = line.number(input.strip_prefix("ke").map_or(input, |rest| skip("-", rest)))?;
                event.number = Some(number);
                line.end(skip(":", rest)).map(|()| None)?
            }
            (_, Operands::Amounts) => Some(Detail::Amounts(amounts(line, input, &self.roster)?)),
            (_, Operands::Name) => {
                let with_stop = self.roster.exactly(line.uncut(input));
                event.player = Some(with_stop.map_or_else(|| self.roster.find(input, line.span(input)), Ok)? as u8);
                None
            }
            _ => {
                let (rest, draft) = self.operands(line, input, event)?;
                return line.end(rest).map(|()| Statement { drafts: vec![draft], ..Statement::default() });
            }
        };
        Ok(Statement { warning, ..Event { detail: detail.map(Box::new), ..event }.into() })
    }

    fn operand(&self, line: &Line, part: &str) -> String {
        tidy_operand(&self.record[line.span(part).range()])
    }

    fn free_text(&self, line: &Line, event: Event, input: &str) -> Result<Statement, Flaw> {
        let text = line.text[line.range_of(input).start..].trim();
        if text.is_empty() {
            return Err(line.unexpected(Expected::Text, input));
        }
        let span = event.span.to(line.span(text));
        let text = tidy(&self.record[line.span(text).range()]);
        let detail = match (event.keyword, text.split_once(' ').unwrap_or((&text, ""))) {
            (Keyword::Tag, (key, value)) => Detail::Tag { key: tidy(key), value: tidy(value) },
            _ => Detail::Text(text),
        };
        Ok(Statement {
            is_free_text: true,
            ..Event { detail: Some(Box::new(detail)), span, subject: span, ..event }.into()
        })
    }

    /// Never a flaw: to every command but `test` the line is a comment.
    fn expectation(&self, line: &Line, input: &str) -> Expectation {
        let points = || {
            let (start, number) = input.rsplit_once(' ')?;
            let (name, reason) = start.rsplit_once(' ').filter(|(_, reason)| is_reason(reason))?;
            let seat = self.roster.find(name.trim_end_matches(':'), Span::default()).ok()?;
            let points = line.number(number).ok().filter(|(rest, _)| rest.is_empty())?.1.into();
            Some(Expectation::Points { seat, reason: reason.to_owned(), points })
        };
        points().unwrap_or_else(|| Expectation::Code(self.operand(line, input)))
    }
}
