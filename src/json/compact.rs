//! The rounds of a record exactly as `convert` writes them, which is what an archive holds. This is the
//! quick way through one: it reads bytes in place, and gives any other JSON up to `wire`.

use nom::Parser;
use nom::bytes::complete::take_while;
use nom::sequence::delimited;

use super::read::Reading;
use crate::notation::bytes::{NO, Parsed, card, literal, number};
use crate::record::{Amount, Detail, Event, Face, Keyword, Mention, Operands, Span};

/// What parts a record's header from its rounds.
pub(super) const ROUNDS: &str = ",\"rounds\":[";

/// item *("," item) closer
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

/// Reads a record's rounds into the builder of its header.
pub(super) struct CompactRounds<'r, 'a> {
    pub reading: &'r mut Reading<'a>,
    /// The length of the text, from which any remainder of it gives an offset.
    pub length: usize,
}

impl CompactRounds<'_, '_> {
    /// From after [`ROUNDS`] to the record's end.
    pub fn read<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        // Such a name is written with escapes, and cannot be compared byte for byte.
        if self.reading.roster.names.iter().any(|name| name.contains(|it| matches!(it, '"' | '\\' | ..' '))) {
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
        self.reading.builder.push(Event::new(Keyword::Round, self.span(start, rest)));
        let (rest, ()) =
            literal(",\"events\":[")(rest).ok().filter(|_| !self.reading.builder.has_stopped()).ok_or(NO)?;
        list(rest, "]}", |input| self.event(input))
    }

    #[inline]
    fn event<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (start, ()) = literal("{\"type\":")(input)?;
        let (mut rest, word) =
            delimited(literal("\""), take_while(|it: u8| it.is_ascii_lowercase()), literal("\"")).parse(start)?;
        let game = self.reading.game;
        let keyword = Keyword::from_english(word).filter(|keyword| keyword.belongs_to(game)).ok_or(NO)?;
        let operands = keyword.operands(game);
        let mut event = Event::new(keyword, self.span(start, rest));
        if keyword.is_verb() || operands == Operands::Name {
            let (name, ()) = literal(",\"player\":")(rest)?;
            let (after, seat) = self.name(name)?;
            (event.player, event.subject, rest) = (Some(seat as u8), self.span(name, after), after);
        }
        let first = self.reading.builder.mentions.len();
        if matches!(operands, Operands::Card | Operands::Play) {
            rest = self.card(literal(",\"card\":")(rest)?.0)?.0;
        }
        match operands {
            Operands::Play | Operands::Cards | Operands::SomeCards => {
                rest = list(literal(",\"cards\":[")(rest)?.0, "]", |input| self.card(input))?.0
            }
            Operands::Amounts if keyword.is_claim() => rest = self.amounts(rest, &mut event)?.0,
            Operands::Card | Operands::Name | Operands::Nothing => {}
            _ => return Err(NO),
        }
        if let (Operands::Play, Ok((digits, ()))) = (operands, literal(",\"value\":")(rest)) {
            (rest, event.number) = json_number(digits).map(|(rest, value)| (rest, Some(value)))?;
        }
        let mentions = &self.reading.builder.mentions;
        event.cards = first as u32..mentions.len() as u32;
        event.span = mentions[first..].last().map_or(event.span.to(event.subject), |last| event.span.to(last.span));
        event.is_joined = self.reading.continues_line(&event);
        self.reading.builder.events.push(event);
        literal("}")(rest)
    }

    #[inline]
    fn name<'t>(&self, input: &'t [u8]) -> Parsed<'t, usize> {
        let (input, ()) = literal("\"")(input)?;
        crate::notation::bytes::name(&self.reading.roster.names, input, b'"').map(|(rest, seat)| (&rest[1..], seat))
    }

    #[inline]
    fn card<'t>(&mut self, input: &'t [u8]) -> Parsed<'t, ()> {
        let (rest, card) = delimited(literal("\""), card, literal("\"")).parse(input)?;
        let mention = Mention::new(Face::Card(card), self.span(input, rest));
        self.reading.builder.mentions.push(mention);
        Ok((rest, ()))
    }

    /// In seat order, so that nobody is named twice.
    fn amounts<'t>(&self, input: &'t [u8], event: &mut Event) -> Parsed<'t, ()> {
        let mut amounts = smallvec::SmallVec::<[Amount; 4]>::new();
        let (rest, ()) = list(literal(",\"points\":{")(input)?.0, "}", |name| {
            let (after, seat) = self.name(name)?;
            let (rest, points) = json_number(literal(":")(after)?.0)?;
            let is_in_order = amounts.last().is_none_or(|last| last.seat < seat);
            amounts.push(Amount { seat, points: points.into(), span: self.span(name, after) });
            if is_in_order { Ok((rest, ())) } else { Err(NO) }
        })?;
        event.span = amounts.iter().fold(event.span, |span, amount| span.to(amount.span));
        event.detail = Some(Box::new(Detail::Amounts(amounts)));
        Ok((rest, ()))
    }
}

/// JSON allows no zero before a digit.
fn json_number(input: &[u8]) -> Parsed<'_, i32> {
    if matches!(input, [b'0', b'0'..=b'9', ..] | [b'-', b'0', ..]) { Err(NO) } else { number(input) }
}
