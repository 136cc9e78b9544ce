//! The lines of a round in the clean English form, which is what programs write. This is the
//! quick way through an archive: it reads bytes in place, and leaves any other line to `statement`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::{opt, value};
use nom::sequence::preceded;
use smallvec::SmallVec;

use super::bytes::{NO, Parsed, card, literal, name, number};
use crate::record::{Amount, Builder, Detail, Event, Face, Game, Keyword, Limit, Link, Mention, Span};

pub(super) struct CleanLines<'a> {
    pub game: Game,
    pub names: &'a [String],
    /// The length of the text, from which any remainder of it gives an offset.
    pub length: usize,
    pub builder: &'a mut Builder,
}

impl CleanLines<'_> {
    /// Reads lines of the open round for as long as they are clean, and gives what is left.
    pub fn read<'t>(&mut self, mut input: &'t [u8]) -> &'t [u8] {
        loop {
            let (events, mentions) = (self.builder.events.len(), self.builder.mentions.len());
            let line = self.line(input).and_then(|(rest, ())| alt((literal("\n"), literal("\r\n"))).parse(rest));
            match line {
                Ok((rest, ()))
                    if input.len() - rest.len() <= Limit::LINE_BYTES && self.offset(rest) <= Limit::RECORD_BYTES =>
                {
                    input = rest
                }
                _ => {
                    self.builder.events.truncate(events);
                    self.builder.mentions.truncate(mentions);
                    return input;
                }
            }
        }
    }

    fn offset(&self, rest: &[u8]) -> usize {
        self.length - rest.len()
    }

    fn span(&self, from: &[u8], rest: &[u8]) -> Span {
        Span::new(self.offset(from), self.offset(rest))
    }

    #[inline]
    fn line<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let Ok((after_name, seat)) = name(self.names, input, b':') else {
            return self.keyword_line(input);
        };
        let subject = self.span(input, after_name);
        let (mut start, ()) = literal(": ")(after_name)?;
        let mut is_joined = false;
        loop {
            let first = self.builder.mentions.len() as u32;
            let (rest, (keyword, number)) =
                if self.game == Game::Casino { self.play(start)? } else { self.clause(start)? };
            let cards = first..self.builder.mentions.len() as u32;
            let event = Event::new(keyword, self.span(start, rest));
            self.builder.events.push(Event { player: Some(seat as u8), cards, number, subject, is_joined, ..event });
            match literal(", ")(rest) {
                Ok((next, ())) if self.game == Game::Banting => (start, is_joined) = (next, true),
                _ => return Ok((rest, ())),
            }
        }
    }

    #[inline(always)]
    fn card<'t>(&mut self, input: &'t [u8], link: Link) -> Parsed<'t, ()> {
        let (rest, card) = card(input)?;
        self.builder.mentions.push(Mention { link, ..Mention::new(Face::Card(card), self.span(input, rest)) });
        Ok((rest, ()))
    }

    /// cards = card *((SP / "+" / ", ") card)
    #[inline]
    fn cards<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (mut input, ()) = self.card(input, Link::Space)?;
        let mut link =
            alt((value(Link::Space, literal(" ")), value(Link::Plus, literal("+")), value(Link::Comma, literal(", "))));
        while let Ok((rest, ())) = link.parse(input).and_then(|(rest, link)| self.card(rest, link)) {
            input = rest;
        }
        Ok((input, ()))
    }

    /// play = "holds " cards / card (" trails" / " clears" / (" takes " / " builds " / " pairs ") cards [" = " number])
    #[inline]
    fn play<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, (Keyword, Option<i32>)> {
        let Ok((input, ())) = self.card(input, Link::Space) else {
            let (input, ()) = literal("holds ")(input)?;
            return self.cards(input).map(|(rest, ())| (rest, (Keyword::Holds, None)));
        };
        let (input, keyword) = alt((
            value(Keyword::Trails, literal(" trails")),
            value(Keyword::Takes, literal(" takes ")),
            value(Keyword::Builds, literal(" builds ")),
            value(Keyword::Pairs, literal(" pairs ")),
            value(Keyword::Clears, literal(" clears")),
        ))
        .parse(input)?;
        if matches!(keyword, Keyword::Trails | Keyword::Clears) {
            return Ok((input, (keyword, None)));
        }
        let (input, ()) = self.cards(input)?;
        opt(preceded(literal(" = "), number)).map(|value| (keyword, value)).parse(input)
    }

    /// clause = ("draws " / "discards " / "takes " / "closes ") card / ("melds " / "holds ") cards / "ceki"
    #[inline]
    fn clause<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, (Keyword, Option<i32>)> {
        let (input, keyword) = alt((
            value(Keyword::Discards, literal("discards ")),
            value(Keyword::Draws, literal("draws ")),
            value(Keyword::Melds, literal("melds ")),
            value(Keyword::Takes, literal("takes ")),
            value(Keyword::Holds, literal("holds ")),
            value(Keyword::Closes, literal("closes ")),
            value(Keyword::Ceki, literal("ceki")),
        ))
        .parse(input)?;
        let (rest, ()) = match keyword {
            Keyword::Ceki => (input, ()),
            Keyword::Melds | Keyword::Holds => self.cards(input)?,
            _ => self.card(input, Link::Space)?,
        };
        Ok((rest, (keyword, None)))
    }

    /// keyword-line = "table " cards / "joker " card / ("score " / "total ") amounts
    fn keyword_line<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (start, keyword) = alt((
            value(Keyword::Table, tag("table ")),
            value(Keyword::Joker, tag("joker ")),
            value(Keyword::Score, tag("score ")),
            value(Keyword::Total, tag("total ")),
        ))
        .parse(input)?;
        let first = self.builder.mentions.len() as u32;
        let (rest, detail) = match (keyword, self.game) {
            (Keyword::Table, Game::Casino) => (self.cards(start)?.0, None),
            (Keyword::Joker, Game::Banting) => (self.card(start, Link::Space)?.0, None),
            (Keyword::Score | Keyword::Total, _) => {
                self.amounts(start).map(|(rest, detail)| (rest, Some(Box::new(detail))))?
            }
            _ => return Err(NO),
        };
        let cards = first..self.builder.mentions.len() as u32;
        self.builder.events.push(Event { cards, detail, ..Event::new(keyword, self.span(input, rest)) });
        Ok((rest, ()))
    }

    /// amounts = name SP number *(", " name SP number), in seat order
    fn amounts<'t>(&self, mut input: &'t [u8]) -> Parsed<'t, Detail> {
        let mut amounts: SmallVec<[Amount; 4]> = SmallVec::new();
        loop {
            let (rest, (seat, _, points)) = (|input| name(self.names, input, b' '), char(' '), number).parse(input)?;
            if amounts.last().is_some_and(|last| last.seat >= seat) {
                return Err(NO);
            }
            amounts.push(Amount { seat, points: points.into(), span: self.span(input, rest) });
            match literal(", ")(rest) {
                Ok((next, ())) => input = next,
                Err(_) => return Ok((rest, Detail::Amounts(amounts))),
            }
        }
    }
}
