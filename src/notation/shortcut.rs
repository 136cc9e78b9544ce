//! The quick way through an archive. Nearly all its lines are of a few plain shapes, which are read
//! here in place, in either language and with suits as letters, symbols or words.
//!
//! It reports nothing: any other line is left to the grammar. A test holds both to the same record.
//!
//! Each reader takes the offset at which it starts, and gives the one at which it ends.

use super::bytes::number;
use super::lexer::ACE_OF_SPADES;
use super::short_words::{ShortNames, ShortWord, ShortWords};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::game::GameKind;
use crate::record::{
    Aim, Amount, Amounts, Builder, CardList, Entry, Event, Face, Form, Keyword, Language, Limit,
    LineForm, Link, Mention, OneCard, Opener, Span, Statement, VerbForm, Written, WrittenClause,
};
use crate::rules::Seat;

pub(super) struct Shortcut<'a> {
    game: GameKind,
    words: &'static ShortWords,
    names: ShortNames<'a>,
    text: &'a [u8],
    builder: &'a mut Builder,
    /// Some card besides `AS` has a letter for its suit, so `AS` is the ace of spades.
    pub has_suit_letters: bool,
    /// The cards of this line whose suits are letters.
    lettered: CardSet,
}

/// A play or a clause, as far as its verb.
#[derive(Clone, Copy)]
struct Lead {
    seat: Seat,
    subject: Span,
    is_joined: bool,
    start: usize,
    /// Where its cards start among the round's.
    first_card: usize,
    /// A Casino card stands before the verb.
    has_played: bool,
    language: Language,
}

impl<'a> Shortcut<'a> {
    pub fn new(
        game: GameKind,
        names: &'a [String],
        text: &'a str,
        builder: &'a mut Builder,
    ) -> Shortcut<'a> {
        let text = text.as_bytes();
        Shortcut {
            game,
            words: ShortWords::of(game),
            names: ShortNames::new(names),
            text: &text[..text.len().min(Limit::RECORD_BYTES)],
            builder,
            has_suit_letters: false,
            lettered: CardSet::EMPTY,
        }
    }

    /// Reads lines for as long as they are plain, and says where the first other line starts.
    #[inline(never)]
    pub fn read(&mut self, mut start: usize) -> usize {
        loop {
            let (events, mentions) = (self.builder.events.len(), self.builder.mentions.len());
            let Some(next) = self.line(start) else {
                self.builder.events.truncate(events);
                self.builder.mentions.truncate(mentions);
                return start;
            };
            start = next;
        }
    }

    #[inline(always)]
    fn literal<const LENGTH: usize>(&self, at: usize, wanted: &[u8; LENGTH]) -> Option<usize> {
        (self.text.get(at..at + LENGTH)? == wanted).then_some(at + LENGTH)
    }

    #[inline(always)]
    fn line_end(&self, at: usize) -> Option<usize> {
        self.literal(at, b"\n")
            .or_else(|| self.literal(at, b"\r\n"))
    }

    /// line = [name ": " clauses / keyword-line] LF
    #[inline]
    fn line(&mut self, start: usize) -> Option<usize> {
        self.lettered = CardSet::EMPTY;
        let end = match self.names.first_in(self.text, start, b':') {
            Some((end, seat)) => {
                self.clauses(seat, Span::new(start, end), self.literal(end, b": ")?)?
            }
            None if self.line_end(start).is_some() => start,
            None => self.keyword_line(start)?,
        };
        let next = self.line_end(end)?;
        if next - start > Limit::LINE_BYTES {
            return None;
        }
        if !self.has_suit_letters {
            if self.lettered == ACE_OF_SPADES.into() {
                return None;
            }
            self.has_suit_letters = !self.lettered.is_empty();
        }
        Some(next)
    }

    /// clauses = clause *(", " clause), and in Casino only one
    #[inline]
    fn clauses(&mut self, seat: Seat, subject: Span, mut start: usize) -> Option<usize> {
        let mut is_joined = false;
        loop {
            let end = self.clause(seat, subject, is_joined, start)?;
            match self.literal(end, b", ") {
                Some(next) if self.game == GameKind::Banting => (start, is_joined) = (next, true),
                _ => return Some(end),
            }
        }
    }

    /// clause = [card SP] verb operands
    #[inline]
    fn clause(
        &mut self,
        seat: Seat,
        subject: Span,
        is_joined: bool,
        start: usize,
    ) -> Option<usize> {
        use {GameKind::*, Keyword::*};

        let first_card = self.builder.mentions.len();
        let (verb, has_played) = if self.game == Casino
            && let Some(end) = self.card(start, Link::Space)
        {
            (self.literal(end, b" ")?, true)
        } else {
            (start, false)
        };
        let (at, ShortWord::Keyword(keyword, language)) = self.words.first_in(self.text, verb)?
        else {
            return None;
        };
        let lead = Lead {
            seat,
            subject,
            is_joined,
            start,
            first_card,
            has_played,
            language,
        };
        // Every arm does the same. With the commonest verbs named, the compiler looks their forms up.
        match (self.game, keyword) {
            (Casino, Trails) => self.operands(Trails.form(Casino), lead, at),
            (Casino, Takes) => self.operands(Takes.form(Casino), lead, at),
            (Casino, Holds) => self.operands(Holds.form(Casino), lead, at),
            (Banting, Draws) => self.operands(Draws.form(Banting), lead, at),
            (Banting, Discards) => self.operands(Discards.form(Banting), lead, at),
            (game, _) => self.operands(keyword.form(game), lead, at),
        }
    }

    /// operands = [cards [" = " number]]
    #[inline(always)]
    fn operands(&mut self, form: Form, lead: Lead, at: usize) -> Option<usize> {
        let Form::Verb(form) = form else {
            return None;
        };
        let (seat, card) = (lead.seat, OneCard::at(lead.first_card));
        match (form, lead.has_played) {
            (VerbForm::Played(make), true) => self.keep(lead, at, || make(seat, card)),
            (VerbForm::Aimed(make), true) => {
                let (end, targets) = self.cards(at)?;
                let (end, value) = match self.literal(end, b" = ") {
                    Some(at) => self.number(at).map(|(end, value)| (end, Some(value)))?,
                    None => (end, None),
                };
                self.keep(lead, end, || {
                    make(seat, Aim::new(card, targets.len(), value))
                })
            }
            (VerbForm::Bare(make), false) => self.keep(lead, at, || make(seat)),
            (VerbForm::CardOrHidden(make), false) => {
                let end = self.one_card(at).or_else(|| self.hidden_card(at))?;
                self.keep(lead, end, || make(seat, card))
            }
            (VerbForm::Card(make), false) => {
                let end = self.one_card(at)?;
                self.keep(lead, end, || make(seat, card))
            }
            (VerbForm::Close, false) => {
                let (end, close) = (self.one_card(at)?, WrittenClause::Closes(card, None));
                self.keep(lead, end, || Statement::Clause(seat, close))
            }
            (VerbForm::Cards(make) | VerbForm::SomeCards(make), false) => {
                let (end, cards) = self.cards(at)?;
                self.keep(lead, end, || make(seat, cards))
            }
            _ => None,
        }
    }

    /// The statement is made in its place: copying a fresh one costs more than reading it.
    #[inline(always)]
    fn keep(&mut self, lead: Lead, end: usize, says: impl FnOnce() -> Statement) -> Option<usize> {
        const BLANK: Event = Written::new(Statement::Unreadable, Span { start: 0, end: 0 });
        let event = self.builder.events.push_mut(BLANK);
        event.says = says();
        (event.span, event.subject) = (Span::new(lead.start, end), lead.subject);
        (event.is_joined, event.language) = (lead.is_joined, lead.language);
        Some(end)
    }

    /// keyword-line = "round" / keyword (cards / amounts)
    fn keyword_line(&mut self, start: usize) -> Option<usize> {
        let (at, ShortWord::Keyword(keyword, language)) = self.words.first_in(self.text, start)?
        else {
            return None;
        };
        let first = OneCard::at(self.builder.mentions.len());
        let (end, statement) = match keyword.form(self.game) {
            Form::Opener(kind) if self.line_end(at).is_some() && self.builder.may_open_round() => {
                let opener = Entry::Opener(Opener { kind, number: None });
                let opener = Written::new(opener, Span::new(start, at));
                self.builder.push(Written { language, ..opener });
                return Some(at);
            }
            Form::Line(LineForm::Card(make)) => (self.one_card(at)?, make(first)),
            Form::Line(LineForm::Cards(make)) => {
                let (end, cards) = self.cards(at)?;
                (end, make(cards))
            }
            Form::Line(LineForm::Amounts(make)) => {
                let (end, amounts) = self.amounts(self.literal(at, b" ")?)?;
                (end, make(amounts))
            }
            _ => return None,
        };
        let event = Written::new(statement, Span::new(start, end));
        self.builder.events.push(Written { language, ..event });
        Some(end)
    }

    #[inline(always)]
    fn card(&mut self, start: usize, link: Link) -> Option<usize> {
        // `10H` is the longest. With its length known, no byte of it needs a check of its own.
        let (end, card) = match Card::from_prefix(self.text.get(start..start + 3)?) {
            Some((card, length)) => {
                self.lettered |= card;
                (start + length, card)
            }
            None => self.card_with_named_suit(start)?,
        };
        let mention = Mention::new(Face::Card(card), Span::new(start, end));
        self.builder.mentions.push(Mention { link, ..mention });
        Some(end)
    }

    /// named-card = rank (symbol [emoji-selector] / SP suit-word)
    #[inline(always)]
    fn card_with_named_suit(&self, start: usize) -> Option<(usize, Card)> {
        const EMOJI_SELECTOR: &[u8; 3] = b"\xef\xb8\x8f";
        let (rank, length) = Rank::from_prefix(&self.text[start..])?;
        let at = start + length;
        if let Some(suit) = Suit::from_symbol(&self.text[at..]) {
            let end = at + '♠'.len_utf8();
            let end = self.literal(end, EMOJI_SELECTOR).unwrap_or(end);
            return Some((end, Card::new(rank, suit)));
        }
        match self.words.first_in(self.text, self.literal(at, b" ")?)? {
            (end, ShortWord::Suit(suit)) => Some((end, Card::new(rank, suit))),
            (_, ShortWord::Keyword(..)) => None,
        }
    }

    /// one-card = SP card
    #[inline(always)]
    fn one_card(&mut self, at: usize) -> Option<usize> {
        self.card(self.literal(at, b" ")?, Link::Space)
    }

    /// hidden-card = SP "?"
    fn hidden_card(&mut self, at: usize) -> Option<usize> {
        let end = self.literal(at, b" ?")?;
        let mention = Mention::new(Face::Hidden, Span::new(at + 1, end));
        self.builder.mentions.push(mention);
        Some(end)
    }

    /// cards = SP card *((SP / "+" / ", ") card)
    #[inline(always)]
    fn cards(&mut self, at: usize) -> Option<(usize, CardList)> {
        let first = self.builder.mentions.len();
        let mut end = self.one_card(at)?;
        while let Some((next, link)) = self.link(end)
            && let Some(next_end) = self.card(next, link)
        {
            end = next_end;
        }
        Some((end, CardList::new(first..self.builder.mentions.len())))
    }

    #[inline(always)]
    fn link(&self, at: usize) -> Option<(usize, Link)> {
        match self.text.get(at..at + 2)? {
            [b' ', _] => Some((at + 1, Link::Space)),
            [b'+', _] => Some((at + 1, Link::Plus)),
            b", " => Some((at + 2, Link::Comma)),
            _ => None,
        }
    }

    fn number(&self, at: usize) -> Option<(usize, i32)> {
        let (rest, number) = number(&self.text[at..]).ok()?;
        Some((self.text.len() - rest.len(), number))
    }

    /// amounts = name SP number *(", " name SP number), in seat order
    fn amounts(&self, mut start: usize) -> Option<(usize, Box<Amounts>)> {
        let mut amounts = Box::<Amounts>::default();
        loop {
            let (at, seat) = self.names.first_in(self.text, start, b' ')?;
            let (end, points) = self.number(at + 1)?;
            if amounts.last().is_some_and(|last| last.seat >= seat) {
                return None;
            }
            amounts.push(Amount {
                seat,
                points: points.into(),
                span: Span::new(start, end),
            });
            match self.literal(end, b", ") {
                Some(next) => start = next,
                None => return Some((end, amounts)),
            }
        }
    }
}
