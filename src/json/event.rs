//! One JSON event to an event of the record.

use super::read::Reading;
use super::wire::{Entries, Text, Whole, WireEvent, has_amounts};
use crate::banting::Side;
use crate::cards::{Card, Rank};
use crate::notation::{is_reason, keywords, tidy_operand};
use crate::record::{
    Amount, Detail, Event, Expectation, Expected, Face, Flaw, FlawKind, Game, Keyword, Language, Mention, Operands,
    Span,
};

/// `"10D"`, `"?"`, or shorthand that the replay could not resolve: `"7?"`, `"joker"`, `"12"`.
fn face(text: &str, game: Game) -> Face {
    let whole_card = |text: &str| {
        Card::from_prefix(text.as_bytes()).filter(|&(_, length)| length == text.len()).map(|(card, _)| card)
    };
    let rank = || (1..=13).filter_map(Rank::new).find(|rank| text.strip_suffix('?') == Some(rank.name()));
    let pile = || (1..=16).find(|value: &u8| game == Game::Casino && value.to_string() == text);
    match text {
        "?" => Face::Hidden,
        "joker" if game == Game::Banting => Face::Joker,
        _ => whole_card(text)
            .map(Face::Card)
            .or_else(|| rank().map(Face::Rank))
            .or_else(|| pile().map(Face::Pile))
            .unwrap_or(Face::Unreadable),
    }
}

/// Gives each of these ranks the suit of the card after it. None if it is no rank, or no card follows.
fn share_suits(cards: &mut [Mention], mut indexes: Vec<usize>) -> Option<()> {
    indexes.sort_unstable();
    for at in indexes.into_iter().rev() {
        let Face::Rank(rank) = cards.get(at)?.face else { return None };
        cards[at].face = Face::Card(Card::new(rank, cards.get(at + 1)?.face.card()?.suit()));
        cards[at].borrows_suit = true;
    }
    Some(())
}

impl Reading<'_> {
    pub fn event(&mut self, wire: &mut WireEvent<'_>) -> Result<Event, Flaw> {
        let place = self.span(&wire.keyword);
        self.last = place;
        let is_event =
            |keyword: &Keyword| !keyword.is_header() && !matches!(keyword, Keyword::Round | Keyword::Position);
        let keyword = Keyword::from_english(wire.keyword.value.as_bytes()).filter(is_event).ok_or_else(|| {
            let english = keywords().filter(|it| it.2 == Language::English && is_event(&it.1));
            self.with_hint(FlawKind::UnknownKeyword, &wire.keyword, english.map(|it| it.0))
        })?;
        if !keyword.belongs_to(self.game) {
            return Err(Flaw::new(FlawKind::OtherGame(keyword), place));
        }
        let mut event = Event::new(keyword, place);
        let operands = keyword.operands(self.game);
        if keyword.is_verb() || operands == Operands::Name {
            let name = self.required(wire.player.take(), "player")?;
            event.player = Some(self.seat(&name)? as u8);
            event.subject = self.span(&name);
        }
        self.cards(wire, &mut event)?;
        let number = match operands {
            Operands::Play => wire.value.take(),
            Operands::Pile => Some(self.required(wire.value.take(), "value")?),
            Operands::Number => Some(self.required(wire.count.take(), "count")?),
            _ => None,
        };
        event.number = number.map(|number| self.number(number, place)).transpose()?;
        event.is_joined = self.continues_line(&event);
        self.detail(wire, &mut event)?;
        event.span = event.span.to(event.subject);
        wire.leftover().map_or(Ok(event), |field| Err(Flaw::new(FlawKind::StrayField(field), place)))
    }

    /// JSON has no lines, so the clauses of one turn count as one.
    #[inline]
    pub fn continues_line(&self, event: &Event) -> bool {
        let previous = self.builder.events.last().filter(|_| self.game == Game::Banting);
        previous.is_some_and(|previous| previous.player == event.player && event.keyword.continues(previous.keyword))
    }

    fn required<T>(&self, value: Option<T>, field: &'static str) -> Result<T, Flaw> {
        value.ok_or_else(|| Flaw::new(FlawKind::MissingField(field), self.last))
    }

    fn seat(&self, name: &Text<'_>) -> Result<usize, Flaw> {
        let names = || self.roster.names.iter().map(String::as_str);
        self.roster.exactly(&name.value).ok_or_else(|| self.with_hint(FlawKind::UnknownPlayer, name, names()))
    }

    fn cards(&mut self, wire: &mut WireEvent<'_>, event: &mut Event) -> Result<(), Flaw> {
        let operands = event.keyword.operands(self.game);
        let card = match operands {
            Operands::Card if event.keyword == Keyword::Draws => {
                Some(wire.card.take().unwrap_or(Text { value: "?".into(), written: "" }))
            }
            Operands::Card | Operands::Play => Some(self.required(wire.card.take(), "card")?),
            _ => None,
        };
        let cards = match operands {
            Operands::Cards => self.required(wire.cards.take(), "cards")?,
            Operands::SomeCards | Operands::Pile | Operands::Play => {
                self.required(wire.cards.take().filter(|it| !it.is_empty()), "cards")?
            }
            _ => Vec::new(),
        };
        let first = self.builder.mentions.len() as u32;
        for (index, text) in card.iter().chain(&cards).enumerate() {
            let mention = Mention::new(face(&text.value, self.game), self.span(text));
            event.span = event.span.to(mention.span);
            self.builder.mention(mention, event.keyword, index);
        }
        event.cards = first..self.builder.mentions.len() as u32;
        if !cards.is_empty() {
            let listed = self.builder.mentions.len() - cards.len();
            share_suits(&mut self.builder.mentions[listed..], wire.shared_suit.take().unwrap_or_default())
                .ok_or_else(|| Flaw::new(FlawKind::SharedSuit, self.last))?;
        }
        Ok(())
    }

    fn detail(&self, wire: &mut WireEvent<'_>, event: &mut Event) -> Result<(), Flaw> {
        let detail = match event.keyword {
            Keyword::Closes => {
                event.side = wire
                    .from
                    .take()
                    .map(|from| match &*from.value {
                        "top" => Ok(Side::Top),
                        "bottom" => Ok(Side::Bottom),
                        _ => Err(Flaw::expected(Expected::Side, self.span(&from))),
                    })
                    .transpose()?;
                return Ok(());
            }
            Keyword::Score | Keyword::Total => {
                let (detail, span) =
                    self.amounts(&*self.required(wire.points.take().filter(|it| has_amounts(it)), "points")?)?;
                event.span = event.span.to(span);
                detail
            }
            Keyword::Comment => {
                event.is_joined = wire.inline.take().unwrap_or(false);
                let text = self.required(wire.text.take(), "text")?;
                let text = self.one_line(&text)?;
                let space = if text.is_empty() || text.starts_with('#') { "" } else { " " };
                Detail::Comment { text: format!("{space}{text}").trim_end().to_owned(), stands_apart: false }
            }
            Keyword::Expect => Detail::Expect(match wire.code.take() {
                Some(code) => Expectation::Code(tidy_operand(self.one_line(&code)?)),
                None => Expectation::Points {
                    reason: match self.required(wire.reason.take(), "code")? {
                        reason if is_reason(&reason.value) => reason.value.into_owned(),
                        reason => return Err(Flaw::expected(Expected::Word, self.span(&reason))),
                    },
                    seat: self.seat(&self.required(wire.player.take(), "player")?)?,
                    points: self.number(self.required(wire.value.take(), "value")?, event.span)?.into(),
                },
            }),
            _ => return Ok(()),
        };
        event.detail = Some(Box::new(detail));
        Ok(())
    }

    pub fn amounts(&self, entries: &Entries<'_, Option<Whole>>) -> Result<(Detail, Span), Flaw> {
        let mut amounts = smallvec::SmallVec::<[Amount; 4]>::new();
        for (name, points) in &entries.0 {
            let (seat, span) = (self.seat(name)?, self.span(name));
            let Some(points) = points else { continue };
            if let Some(earlier) = amounts.iter().find(|earlier| earlier.seat == seat) {
                return Err(Flaw { other: Some(earlier.span), ..Flaw::new(FlawKind::RepeatedName, span) });
            }
            amounts.push(Amount { seat, points: self.number(*points, span)?.into(), span });
        }
        let span = amounts.iter().map(|amount| amount.span).reduce(Span::to).unwrap_or(self.last);
        Ok((Detail::Amounts(amounts), span))
    }
}
