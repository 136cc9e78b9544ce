//! A fast path for rounds written exactly as `convert` writes them, which is what archives hold. It
//! parses the bytes in place, and leaves any other JSON to serde and the types in `wire`.

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::combinator::opt;
use nom::sequence::{delimited, preceded};

use super::decoder::Decoder;
use crate::notation::fast_path::bytes::{NO, Parsed, card, literal, number};
use crate::record::{
    Aim, Amount, Amounts, CardList, Entry, Face, Form, Keyword, LineForm, Mention, OneCard, Opener,
    Span, Statement, VerbForm, Written, WrittenClause,
};
use crate::rules::Seat;

/// The text between a record's header and its rounds.
pub(super) const ROUNDS: &str = ",\"rounds\":[";

/// Parses a comma-separated list of at least one item: `item *("," item) closer`.
#[inline]
fn list<'t>(
    mut input: &'t [u8],
    closer: &'static str,
    mut item: impl FnMut(&'t [u8]) -> Parsed<'t, ()>,
) -> Parsed<'t, ()> {
    loop {
        let (rest, ()) = item(input)?;
        match literal(",")(rest) {
            Ok((next, ())) => input = next,
            Err(_) => return literal(closer)(rest),
        }
    }
}

/// Reads a record's rounds into the builder that already holds its header.
pub(super) struct CompactRounds<'r, 'a> {
    pub decoder: &'r mut Decoder<'a>,
    /// The length of the whole text. Subtracting the length of the remaining input gives an offset.
    pub length: usize,
}

impl CompactRounds<'_, '_> {
    /// Parses from just after [`ROUNDS`] to the end of the record.
    pub fn read<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        // Give up if a name needs JSON escapes, since names are compared byte for byte.
        if self
            .decoder
            .roster
            .names
            .iter()
            .any(|name| name.contains(|it| matches!(it, '"' | '\\' | ..' ')))
        {
            return Err(NO);
        }
        list(input, "]}", |input| self.round(input))
    }

    fn span(&self, from: &[u8], rest: &[u8]) -> Span {
        Span::new(self.length - from.len(), self.length - rest.len())
    }

    fn round<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (start, ()) = literal("{\"kind\":")(input)?;
        let (rest, ()) = literal("\"round\"")(start)?;
        let opener = Written::new(Entry::Opener(Opener::ROUND), self.span(start, rest));
        self.decoder.builder.push(opener);
        if self.decoder.builder.has_stopped() {
            return Err(NO);
        }
        let (rest, ()) = literal(",\"events\":[")(rest)?;
        list(rest, "]}", |input| self.event(input))
    }

    #[inline]
    fn event<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (start, ()) = literal("{\"type\":")(input)?;
        let word = take_while(|it: u8| it.is_ascii_lowercase());
        let (rest, word) = delimited(literal("\""), word, literal("\"")).parse(start)?;
        let game = self.decoder.game;
        let keyword = Keyword::from_english(word)
            .filter(|it| it.belongs_to(game))
            .ok_or(NO)?;
        let place = self.span(start, rest);
        let first = self.decoder.builder.mentions.len();
        let (rest, statement, subject) = match keyword.form(game) {
            Form::Verb(form) => {
                let (rest, (seat, subject)) = self.player(rest)?;
                let (rest, statement) = self.after_verb(form, seat, rest)?;
                (rest, statement, subject)
            }
            Form::Line(LineForm::Name(make)) => {
                let (rest, (seat, subject)) = self.player(rest)?;
                (rest, make(seat), subject)
            }
            Form::Line(form) => self.line(form, rest).map(|(rest, it)| (rest, it, place))?,
            _ => return Err(NO),
        };
        let last = match &self.decoder.builder.mentions[first..] {
            [.., card] => card.span,
            [] => {
                let amount = statement.parts().amounts.and_then(|it| it.last());
                amount.map_or(subject, |amount| amount.span)
            }
        };
        let is_joined = self.decoder.continues_line(&statement);
        let event = Written::new(statement, place.to(last));
        self.decoder.builder.events.push(Written {
            subject,
            is_joined,
            ..event
        });
        literal("}")(rest)
    }

    #[inline]
    fn after_verb<'t>(
        &mut self,
        form: VerbForm,
        seat: Seat,
        input: &'t [u8],
    ) -> Parsed<'t, Statement> {
        let first = OneCard::at(self.decoder.builder.mentions.len());
        Ok(match form {
            VerbForm::Aimed(make) => {
                let (rest, ()) = self.one_card(input)?;
                let (rest, targets) = self.cards(rest)?;
                let (rest, value) =
                    opt(preceded(literal(",\"value\":"), json_number)).parse(rest)?;
                (rest, make(seat, Aim::new(first, targets.len(), value)))
            }
            VerbForm::Played(make) | VerbForm::Card(make) | VerbForm::CardOrHidden(make) => {
                (self.one_card(input)?.0, make(seat, first))
            }
            VerbForm::Close => {
                let close = WrittenClause::Closes(first, None);
                (self.one_card(input)?.0, Statement::Clause(seat, close))
            }
            VerbForm::Cards(make) | VerbForm::SomeCards(make) => {
                let (rest, cards) = self.cards(input)?;
                (rest, make(seat, cards))
            }
            VerbForm::Bare(make) => (input, make(seat)),
            _ => return Err(NO),
        })
    }

    fn line<'t>(&mut self, form: LineForm, input: &'t [u8]) -> Parsed<'t, Statement> {
        let first = OneCard::at(self.decoder.builder.mentions.len());
        match form {
            LineForm::Bare(make) => Ok((input, make())),
            LineForm::Card(make) => Ok((self.one_card(input)?.0, make(first))),
            LineForm::Cards(make) => self.cards(input).map(|(rest, cards)| (rest, make(cards))),
            LineForm::Amounts(make) => self.amounts(input).map(|(rest, it)| (rest, make(it))),
            _ => Err(NO),
        }
    }

    #[inline]
    fn player<'t>(&self, input: &'t [u8]) -> Parsed<'t, (Seat, Span)> {
        let (name, ()) = literal(",\"player\":")(input)?;
        let (rest, seat) = self.name(name)?;
        Ok((rest, (seat, self.span(name, rest))))
    }

    #[inline]
    fn one_card<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        self.card(literal(",\"card\":")(input)?.0)
    }

    #[inline]
    fn cards<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, CardList> {
        let first = self.decoder.builder.mentions.len();
        let (rest, ()) = list(literal(",\"cards\":[")(input)?.0, "]", |it| self.card(it))?;
        Ok((
            rest,
            CardList::new(first..self.decoder.builder.mentions.len()),
        ))
    }

    #[inline]
    fn name<'t>(&self, input: &'t [u8]) -> Parsed<'t, usize> {
        let (input, ()) = literal("\"")(input)?;
        crate::notation::fast_path::bytes::name(&self.decoder.roster.names, input, b'"')
            .map(|(rest, seat)| (&rest[1..], seat))
    }

    #[inline]
    fn card<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (rest, card) = delimited(literal("\""), card, literal("\"")).parse(input)?;
        let mention = Mention::new(Face::Card(card), self.span(input, rest));
        self.decoder.builder.mentions.push(mention);
        Ok((rest, ()))
    }

    /// Parses the players' points. They must be in seat order, which also rules out duplicates.
    fn amounts<'t>(&self, input: &'t [u8]) -> Parsed<'t, Box<Amounts>> {
        let mut amounts = Box::<Amounts>::default();
        let (rest, ()) = list(literal(",\"points\":{")(input)?.0, "}", |name| {
            let (after, seat) = self.name(name)?;
            let (rest, points) = json_number(literal(":")(after)?.0)?;
            let is_in_order = amounts.last().is_none_or(|last| last.seat < seat);
            amounts.push(Amount {
                seat,
                points: points.into(),
                span: self.span(name, after),
            });
            if is_in_order { Ok((rest, ())) } else { Err(NO) }
        })?;
        Ok((rest, amounts))
    }
}

/// Parses an integer, rejecting `-0` and the leading zeros that JSON forbids.
fn json_number(input: &[u8]) -> Parsed<'_, i32> {
    if matches!(input, [b'0', b'0'..=b'9', ..] | [b'-', b'0', ..]) {
        Err(NO)
    } else {
        number(input)
    }
}
