//! The quick way through an archive. Nearly all its lines are of a few plain shapes, which are read
//! here in place, in either language and with suits as letters, symbols or words.
//!
//! It reports nothing: any other line is left to the grammar. A test holds both to the same record.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;

use super::bytes::{NO, Parsed, card, literal, name, number};
use super::lexer::ACE_OF_SPADES;
use super::short_words::{ShortWord, ShortWords};
use crate::cards::{Card, Rank, Suit};
use crate::record::{
    Aim, Amount, Amounts, Builder, CardList, Face, Form, GameKind, Language, Limit, LineForm, Link,
    Mention, OneCard, Span, Statement, VerbForm, Written, WrittenClause,
};
use crate::rules::Seat;

pub(super) struct Shortcut<'a> {
    game: GameKind,
    words: &'static ShortWords,
    names: &'a [String],
    builder: &'a mut Builder,
    /// The length of the text, from which any remainder of it gives an offset.
    length: usize,
    /// Some card besides `AS` has a letter for its suit, so `AS` is the ace of spades.
    pub has_suit_letters: bool,
    line_has_as: bool,
}

impl<'a> Shortcut<'a> {
    pub fn new(game: GameKind, names: &'a [String], builder: &'a mut Builder) -> Shortcut<'a> {
        Shortcut {
            game,
            words: ShortWords::of(game),
            names,
            builder,
            length: 0,
            has_suit_letters: false,
            line_has_as: false,
        }
    }

    /// Reads lines of the open round from `offset` for as long as they are plain, and says where
    /// the first other line starts.
    pub fn read(&mut self, text: &str, offset: usize) -> usize {
        self.length = text.len();
        let mut input = &text.as_bytes()[offset..];
        loop {
            let (events, mentions) = (self.builder.events.len(), self.builder.mentions.len());
            let had_suit_letters = self.has_suit_letters;
            let Ok((rest, ())) = self.whole_line(input) else {
                self.builder.events.truncate(events);
                self.builder.mentions.truncate(mentions);
                self.has_suit_letters = had_suit_letters;
                return self.offset(input);
            };
            input = rest;
        }
    }

    fn offset(&self, rest: &[u8]) -> usize {
        self.length - rest.len()
    }

    fn span(&self, from: &[u8], rest: &[u8]) -> Span {
        Span::new(self.offset(from), self.offset(rest))
    }

    /// line = [name ": " clauses / keyword-line] LF
    #[inline]
    fn whole_line<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        self.line_has_as = false;
        let (rest, ()) = match name(self.names, input, b':') {
            Ok((rest, seat)) => {
                self.clauses(seat, self.span(input, rest), literal(": ")(rest)?.0)?
            }
            Err(_) if matches!(input, [b'\n' | b'\r', ..]) => (input, ()),
            Err(_) => self.keyword_line(input)?,
        };
        let (rest, ()) = alt((literal("\n"), literal("\r\n"))).parse(rest)?;
        let is_too_long =
            input.len() - rest.len() > Limit::LINE_BYTES || self.offset(rest) > Limit::RECORD_BYTES;
        if is_too_long || (self.line_has_as && !self.has_suit_letters) {
            return Err(NO);
        }
        Ok((rest, ()))
    }

    /// clauses = clause *(", " clause), and in Casino only one
    #[inline]
    fn clauses<'t>(&mut self, seat: Seat, subject: Span, mut start: &'t [u8]) -> Parsed<'t, ()> {
        let mut is_joined = false;
        loop {
            let first = self.builder.mentions.len();
            let (rest, (form, language, value)) = self.clause(start)?;
            let cards = CardList::new(first..self.builder.mentions.len());
            let (span, card) = (self.span(start, rest), OneCard::at(first));
            // The statement is made in its place: copying a fresh one costs more than reading it.
            self.builder.events.extend(std::iter::once_with(|| Written {
                says: match form {
                    VerbForm::Aimed(make) => make(seat, Aim::new(card, cards.len() - 1, value)),
                    VerbForm::Played(make)
                    | VerbForm::Card(make)
                    | VerbForm::CardOrHidden(make) => make(seat, card),
                    VerbForm::Close => Statement::Clause(seat, WrittenClause::Closes(card, None)),
                    VerbForm::Cards(make) | VerbForm::SomeCards(make) => make(seat, cards),
                    VerbForm::Bare(make) => make(seat),
                    // `clause` leaves these to the grammar.
                    VerbForm::Pile(_) | VerbForm::Count(_) => Statement::Unreadable,
                },
                span,
                subject,
                is_joined,
                language,
            }));
            match literal(", ")(rest) {
                Ok((next, ())) if self.game == GameKind::Banting => {
                    (start, is_joined) = (next, true)
                }
                _ => return Ok((rest, ())),
            }
        }
    }

    /// clause = card SP verb [cards [" = " number]] / verb [cards]
    #[inline]
    fn clause<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, (VerbForm, Language, Option<i32>)> {
        let (input, has_played) = if self.game == GameKind::Casino
            && let Ok((rest, ())) = self.card(input, Link::Space)
        {
            (literal(" ")(rest)?.0, true)
        } else {
            (input, false)
        };
        let Some((input, ShortWord::Keyword(Form::Verb(form), language))) =
            self.words.first_in(input)
        else {
            return Err(NO);
        };
        let (rest, value) = match (form, has_played) {
            (VerbForm::Played(_), true) | (VerbForm::Bare(_), false) => (input, None),
            (VerbForm::Aimed(_), true) => {
                opt(preceded(literal(" = "), number)).parse(self.cards(input)?.0)?
            }
            (VerbForm::Card(_) | VerbForm::CardOrHidden(_) | VerbForm::Close, false) => {
                (self.one_card(input)?.0, None)
            }
            (VerbForm::Cards(_) | VerbForm::SomeCards(_), false) => (self.cards(input)?.0, None),
            _ => return Err(NO),
        };
        Ok((rest, (form, language, value)))
    }

    /// keyword-line = keyword (cards / amounts)
    fn keyword_line<'t>(&mut self, start: &'t [u8]) -> Parsed<'t, ()> {
        let Some((input, ShortWord::Keyword(Form::Line(form), language))) =
            self.words.first_in(start)
        else {
            return Err(NO);
        };
        let first = OneCard::at(self.builder.mentions.len());
        let (rest, statement) = match form {
            LineForm::Card(make) => (self.one_card(input)?.0, make(first)),
            LineForm::Cards(make) => {
                let (rest, ()) = self.cards(input)?;
                (
                    rest,
                    make(CardList::new(first.place()..self.builder.mentions.len())),
                )
            }
            LineForm::Amounts(make) => {
                let (rest, amounts) = self.amounts(literal(" ")(input)?.0)?;
                (rest, make(amounts))
            }
            _ => return Err(NO),
        };
        let event = Written::new(statement, self.span(start, rest));
        self.builder.events.push(Written { language, ..event });
        Ok((rest, ()))
    }

    #[inline(always)]
    fn card<'t>(&mut self, input: &'t [u8], link: Link) -> Parsed<'t, ()> {
        let (rest, card) = match card(input) {
            Ok((rest, card)) => {
                self.line_has_as |= card == ACE_OF_SPADES;
                self.has_suit_letters |= card != ACE_OF_SPADES;
                (rest, card)
            }
            Err(_) => self.card_with_named_suit(input)?,
        };
        let mention = Mention::new(Face::Card(card), self.span(input, rest));
        self.builder.mentions.push(Mention { link, ..mention });
        Ok((rest, ()))
    }

    /// named-card = rank (symbol [emoji-selector] / SP suit-word)
    #[inline(always)]
    fn card_with_named_suit<'t>(&self, input: &'t [u8]) -> Parsed<'t, Card> {
        let (rank, length) = Rank::from_prefix(input).ok_or(NO)?;
        let rest = &input[length..];
        if let Some(suit) = Suit::from_symbol(rest) {
            let (rest, _) = opt(literal("\u{fe0f}")).parse(&rest['♠'.len_utf8()..])?;
            return Ok((rest, Card::new(rank, suit)));
        }
        let (word, ()) = literal(" ")(rest)?;
        match self.words.first_in(word) {
            Some((rest, ShortWord::Suit(suit))) => Ok((rest, Card::new(rank, suit))),
            _ => Err(NO),
        }
    }

    /// one-card = SP card
    #[inline(always)]
    fn one_card<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        self.card(literal(" ")(input)?.0, Link::Space)
    }

    /// cards = SP card *((SP / "+" / ", ") card)
    #[inline]
    fn cards<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (mut input, ()) = self.one_card(input)?;
        let mut link = alt((
            value(Link::Space, literal(" ")),
            value(Link::Plus, literal("+")),
            value(Link::Comma, literal(", ")),
        ));
        while let Ok((rest, link)) = link.parse(input)
            && let Ok((rest, ())) = self.card(rest, link)
        {
            input = rest;
        }
        Ok((input, ()))
    }

    /// amounts = name SP number *(", " name SP number), in seat order
    fn amounts<'t>(&self, mut input: &'t [u8]) -> Parsed<'t, Box<Amounts>> {
        let mut amounts = Box::<Amounts>::default();
        loop {
            let (rest, seat) = name(self.names, input, b' ')?;
            let (rest, points) = preceded(literal(" "), number).parse(rest)?;
            if amounts.last().is_some_and(|last| last.seat >= seat) {
                return Err(NO);
            }
            let span = self.span(input, rest);
            amounts.push(Amount {
                seat,
                points: points.into(),
                span,
            });
            match literal(", ")(rest) {
                Ok((next, ())) => input = next,
                Err(_) => return Ok((rest, amounts)),
            }
        }
    }
}
