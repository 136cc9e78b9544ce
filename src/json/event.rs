//! Converts one JSON event into an event of the record.

use super::decoder::Decoder;
use super::wire::{Entries, Text, Whole, WireEvent, WireGroup, has_amounts};
use crate::banting::Side;
use crate::cards::{Card, Rank};
use crate::casino::Count;
use crate::game::GameKind;
use crate::notation::{is_reason, keywords, tidy_operand};
use crate::record::{
    Aim, Amount, Amounts, CardList, CasinoFact, Entry, Expectation, Expected, Face, Flaw, FlawKind,
    Form, Keyword, Language, LineForm, Link, Mention, OneCard, Remark, Span, Statement, VerbForm,
    Written, WrittenClause, labelled_groups,
};
use crate::rules::Seat;

/// Parses a card: `"10D"`, `"?"`, or shorthand that the replay could not resolve (`"7?"`,
/// `"joker"`, `"12"`).
fn face(text: &str, game: GameKind) -> Face {
    let whole_card = |text: &str| {
        Card::from_prefix(text.as_bytes())
            .filter(|&(_, length)| length == text.len())
            .map(|(card, _)| card)
    };
    let rank = || {
        (1..=13)
            .filter_map(Rank::new)
            .find(|rank| text.strip_suffix('?') == Some(rank.name()))
    };
    let pile = || (1..=16).find(|value: &u8| game == GameKind::Casino && value.to_string() == text);
    match text {
        "?" => Face::Hidden,
        "joker" if game == GameKind::Banting => Face::Joker,
        _ => whole_card(text)
            .map(Face::Card)
            .or_else(|| rank().map(Face::Rank))
            .or_else(|| pile().map(Face::Pile))
            .unwrap_or(Face::Unreadable),
    }
}

/// Applies `shared_suit`: each indexed rank takes the suit of the card after it, so `7? 8? 9H` with
/// indexes 0 and 1 becomes `7H 8H 9H`. Returns `None` if an index is not a bare rank, or no card
/// with a suit follows it.
fn share_suits(cards: &mut [Mention], indexes: Vec<Whole>) -> Option<()> {
    let mut indexes: Vec<usize> = indexes
        .into_iter()
        .map(Whole::index)
        .collect::<Option<_>>()?;
    indexes.sort_unstable();
    for at in indexes.into_iter().rev() {
        let Face::Rank(rank) = cards.get(at)?.face else {
            return None;
        };
        cards[at].face = Face::Card(Card::new(rank, cards.get(at + 1)?.face.card()?.suit()));
        cards[at].borrows_suit = true;
    }
    Some(())
}

/// Applies `groups` as labels on the cards. Returns `None` if Kartu's labels cannot express exactly
/// these groups.
fn label(cards: &mut [Mention], groups: &[WireGroup]) -> Option<()> {
    let mut stated = Vec::new();
    for group in groups {
        let start = group.from.index()?;
        let end = start.checked_add(group.count.index()?)?;
        cards.get_mut(start)?.link = Link::Label(group.label);
        if let Some(next) = cards.get_mut(end) {
            next.link = Link::Comma;
        }
        stated.push((group.label, start..end));
    }
    (labelled_groups(cards) == stated).then_some(())
}

impl Decoder<'_> {
    pub fn event(&mut self, wire: &mut WireEvent<'_>) -> Result<Written<Entry>, Flaw> {
        let place = self.span(&wire.keyword);
        let game = self.game;
        self.last = place;
        let is_event =
            |keyword: &Keyword| matches!(keyword.form(game), Form::Line(_) | Form::Verb(_));
        let keyword = Keyword::from_english(wire.keyword.value.as_bytes())
            .filter(is_event)
            .ok_or_else(|| {
                let english = keywords().filter(|it| it.2 == Language::English && is_event(&it.1));
                self.with_hint(
                    FlawKind::UnknownKeyword,
                    &wire.keyword,
                    english.map(|it| it.0),
                )
            })?;
        if !keyword.belongs_to(game) {
            return Err(Flaw::new(FlawKind::OtherGame(keyword), place));
        }
        let is_inline = keyword == Keyword::Comment && wire.inline.take() == Some(true);
        let mut fields = Fields {
            decoder: self,
            wire,
            keyword,
            span: place,
            subject: place,
        };
        let statement = match keyword.form(game) {
            Form::Verb(form) => fields.after_verb(form)?,
            Form::Line(form) => fields.line(form)?,
            Form::Header(_) | Form::Opener(_) | Form::Unwritten => Statement::Unreadable,
        };
        let Fields { span, subject, .. } = fields;
        if let Some(field) = wire.leftover() {
            return Err(Flaw::new(FlawKind::StrayField(field), place));
        }
        let is_joined = is_inline || self.continues_line(&statement);
        Ok(Written {
            subject,
            is_joined,
            ..Written::new(Entry::Statement(statement), span.to(subject))
        })
    }

    /// Whether a statement would share a line with the previous one in Kartu. JSON has no lines, so
    /// consecutive clauses of one Banting turn are joined.
    #[inline]
    pub fn continues_line(&self, statement: &Statement) -> bool {
        let continues = |previous: &Statement| {
            statement.keyword().continues(previous.keyword())
                && previous.player() == statement.player()
        };
        self.game == GameKind::Banting
            && self
                .builder
                .events
                .last()
                .is_some_and(|previous| continues(&previous.says))
    }

    fn seat(&self, name: &Text<'_>) -> Result<Seat, Flaw> {
        let names = || self.roster.names.iter().map(String::as_str);
        self.roster
            .exactly(&name.value)
            .ok_or_else(|| self.with_hint(FlawKind::UnknownPlayer, name, names()))
    }

    pub fn amounts(&self, entries: &Entries<'_, Option<Whole>>) -> Result<(Amounts, Span), Flaw> {
        let mut amounts = Amounts::new();
        for (name, points) in &entries.0 {
            let seat = self.seat(name)?;
            let span = self.span(name);
            let Some(points) = points else { continue };
            if let Some(earlier) = amounts.iter().find(|earlier| earlier.seat == seat) {
                return Err(Flaw {
                    other: Some(earlier.span),
                    ..Flaw::new(FlawKind::RepeatedName, span)
                });
            }
            amounts.push(Amount {
                seat,
                points: self.number(*points, span)?.into(),
                span,
            });
        }
        let span = amounts
            .iter()
            .map(|amount| amount.span)
            .reduce(Span::to)
            .unwrap_or(self.last);
        Ok((amounts, span))
    }
}

/// Reads the fields of one event. Each is taken out as it is read, so any that remain can be
/// reported as stray.
struct Fields<'f, 'd, 'w> {
    decoder: &'f mut Decoder<'d>,
    wire: &'f mut WireEvent<'w>,
    keyword: Keyword,
    /// The span that covers the event's type, cards and amounts.
    span: Span,
    /// The span of the player's name.
    subject: Span,
}

impl<'w> Fields<'_, '_, 'w> {
    fn after_verb(&mut self, form: VerbForm) -> Result<Statement, Flaw> {
        let seat = self.player()?;
        Ok(match form {
            VerbForm::Aimed(make) => {
                let card = self.required("card", |wire| wire.card.take())?;
                let cards = self.listed(Some(card), true)?;
                let value = self
                    .wire
                    .value
                    .take()
                    .map(|it| self.decoder.number(it, self.decoder.last))
                    .transpose()?;
                make(
                    seat,
                    Aim::new(OneCard::at(cards.places().start), cards.len() - 1, value),
                )
            }
            VerbForm::Played(make) | VerbForm::Card(make) => make(seat, self.card()?),
            VerbForm::CardOrHidden(make) => {
                self.wire.card.get_or_insert(Text {
                    value: "?".into(),
                    written: "",
                });
                make(seat, self.card()?)
            }
            VerbForm::Close => {
                Statement::Clause(seat, WrittenClause::Closes(self.card()?, self.side()?))
            }
            VerbForm::Cards(make) => make(seat, self.listed(None, false)?),
            VerbForm::SomeCards(make) => make(seat, self.listed(None, true)?),
            VerbForm::Pile(make) => make(
                seat,
                self.listed(None, true)?,
                self.number("value", |wire| wire.value.take())?,
            ),
            VerbForm::Count(make) => make(seat, self.number("count", |wire| wire.count.take())?),
            VerbForm::Counts => {
                self.wire.cards.get_or_insert_default();
                let cards = self.listed(None, false)?;
                Statement::CasinoFact(CasinoFact::Counts(seat, cards, self.count()?))
            }
            VerbForm::Name(make) => {
                let name = self.required("replaced", |wire| wire.replaced.take())?;
                make(seat, self.decoder.seat(&name)?)
            }
            VerbForm::Bare(make) => make(seat),
        })
    }

    fn line(&mut self, form: LineForm) -> Result<Statement, Flaw> {
        Ok(match form {
            LineForm::Bare(make) => make(),
            LineForm::Card(make) => make(self.card()?),
            LineForm::Cards(make) => make(self.listed(None, false)?),
            LineForm::Count(make) => make(self.number("count", |wire| wire.count.take())?),
            LineForm::Name(make) => make(self.player()?),
            LineForm::Names(make) => make(self.players()?),
            LineForm::Amounts(make) => {
                let points = self.required("points", |wire| {
                    wire.points.take().filter(|it| has_amounts(it))
                })?;
                let (amounts, span) = self.decoder.amounts(&points)?;
                self.span = self.span.to(span);
                make(Box::new(amounts))
            }
            LineForm::Expect => Statement::Remark(Box::new(Remark::Expect(self.expectation()?))),
            LineForm::Comment => {
                let text = self.required("text", |wire| wire.text.take())?;
                let text = self.decoder.one_line(&text)?;
                let space = if text.is_empty() || text.starts_with('#') {
                    ""
                } else {
                    " "
                };
                let text = format!("{space}{text}").trim_end().to_owned();
                Statement::Remark(Box::new(Remark::Comment {
                    text,
                    stands_apart: false,
                }))
            }
        })
    }

    fn count(&mut self) -> Result<Count, Flaw> {
        let place = self.decoder.last;
        let number = |field: &mut Option<Whole>| {
            let number = field.take().map(|Whole(number)| number.try_into());
            number
                .transpose()
                .map_err(|_| Flaw::expected(Expected::CountPart, place))
        };
        let wire = &mut *self.wire;
        Ok(Count {
            cards: number(&mut wire.card_count)?,
            spades: number(&mut wire.spade_count)?,
            aces: number(&mut wire.aces)?.unwrap_or(0),
            sweeps: number(&mut wire.sweeps)?.unwrap_or(0),
            most_cards: wire.most_cards.take() == Some(true),
            most_spades: wire.most_spades.take() == Some(true),
            last_take: wire.last_take.take() == Some(true),
        })
    }

    fn required<T>(
        &mut self,
        name: &'static str,
        take: fn(&mut WireEvent<'w>) -> Option<T>,
    ) -> Result<T, Flaw> {
        take(self.wire).ok_or_else(|| Flaw::new(FlawKind::MissingField(name), self.decoder.last))
    }

    fn player(&mut self) -> Result<Seat, Flaw> {
        let name = self.required("player", |wire| wire.player.take())?;
        self.subject = self.decoder.span(&name);
        self.decoder.seat(&name)
    }

    fn players(&mut self) -> Result<Box<[Seat]>, Flaw> {
        let names = self.required("players", |wire| {
            wire.players.take().filter(|it| !it.is_empty())
        })?;
        let mut seats = Vec::new();
        for name in &names {
            let span = self.decoder.span(name);
            let seat = self.decoder.seat(name)?;
            if seats.contains(&seat) {
                return Err(Flaw::new(FlawKind::RepeatedName, span));
            }
            self.span = self.span.to(span);
            seats.push(seat);
        }
        Ok(seats.into())
    }

    fn number(
        &mut self,
        name: &'static str,
        take: fn(&mut WireEvent<'w>) -> Option<Whole>,
    ) -> Result<i32, Flaw> {
        let number = self.required(name, take)?;
        self.decoder.number(number, self.decoder.last)
    }

    fn card(&mut self) -> Result<OneCard, Flaw> {
        let card = self.required("card", |wire| wire.card.take())?;
        Ok(OneCard::at(
            self.mention([&card].into_iter()).places().start,
        ))
    }

    /// Reads the `cards` field, preceded by `played` if there is one. With `needs_one`, an empty
    /// list counts as missing.
    fn listed(&mut self, played: Option<Text<'_>>, needs_one: bool) -> Result<CardList, Flaw> {
        self.wire
            .cards
            .take_if(|cards| needs_one && cards.is_empty());
        let cards = self.required("cards", |wire| wire.cards.take())?;
        let all = self.mention(played.iter().chain(&cards));
        if !cards.is_empty() {
            let listed = &mut self.decoder.builder.mentions[all.places().end - cards.len()..];
            share_suits(listed, self.wire.shared_suit.take().unwrap_or_default())
                .ok_or_else(|| Flaw::new(FlawKind::SharedSuit, self.decoder.last))?;
            if let Some(groups) = self.wire.groups.take_if(|_| self.keyword == Keyword::Shows) {
                label(listed, &groups)
                    .ok_or_else(|| Flaw::new(FlawKind::Groups, self.decoder.last))?;
            }
        }
        Ok(all)
    }

    /// Appends these cards to the round's mentions, and returns their range.
    fn mention<'t>(&mut self, texts: impl Iterator<Item = &'t Text<'t>>) -> CardList {
        let first = self.decoder.builder.mentions.len();
        for text in texts {
            let mention = Mention::new(
                face(&text.value, self.decoder.game),
                self.decoder.span(text),
            );
            self.span = self.span.to(mention.span);
            self.decoder.builder.mentions.push(mention);
        }
        let places = first..self.decoder.builder.mentions.len();
        self.decoder
            .builder
            .check_cards(self.keyword, places.clone());
        CardList::new(places)
    }

    fn side(&mut self) -> Result<Option<Side>, Flaw> {
        let Some(from) = self.wire.from.take() else {
            return Ok(None);
        };
        match &*from.value {
            "top" => Ok(Some(Side::Top)),
            "bottom" => Ok(Some(Side::Bottom)),
            _ => Err(Flaw::expected(Expected::Side, self.decoder.span(&from))),
        }
    }

    fn expectation(&mut self) -> Result<Expectation, Flaw> {
        if let Some(code) = self.wire.code.take() {
            return Ok(Expectation::Code(tidy_operand(
                self.decoder.one_line(&code)?,
            )));
        }
        // If both `code` and `reason` are absent, report `code`, the more common of the two.
        let reason = self.required("code", |wire| wire.reason.take())?;
        if !is_reason(&reason.value) {
            return Err(Flaw::expected(Expected::Word, self.decoder.span(&reason)));
        }
        let name = self.required("player", |wire| wire.player.take())?;
        let seat = self.decoder.seat(&name)?;
        let points = self.number("value", |wire| wire.value.take())?.into();
        Ok(Expectation::Points {
            seat,
            reason: reason.value.into_owned(),
            points,
        })
    }
}
