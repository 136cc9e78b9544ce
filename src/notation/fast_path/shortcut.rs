//! The fast path for large archives. Nearly all their lines have a few simple shapes, which are
//! parsed here straight from the bytes, in either language and with suits as letters, symbols or
//! words.
//!
//! It reports no errors: any other line falls back to the grammar. A test checks that both give the
//! same record.
//!
//! Each parser takes the offset at which it starts, and returns the one at which it ends.

use super::bytes::number;
use super::short_words::{Offset, ShortNames, ShortWord, ShortWords, bytes_at};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::game::GameKind;
use crate::notation::lexing::lexer::ACE_OF_SPADES;
use crate::record::{
    Aim, Amount, Amounts, Builder, CardList, Entry, Face, Form, Header, Keyword, Limit, LineForm,
    Link, Mention, OneCard, Opener, Span, Statement, VerbForm, Written, WrittenClause,
};
use crate::rules::Seat;

pub(crate) struct Shortcut<'a> {
    game: GameKind,
    words: &'static ShortWords,
    names: ShortNames<'a>,
    text: &'a [u8],
    builder: &'a mut Builder,
    /// Some card besides `AS` has a letter for its suit, so `AS` is the ace of spades.
    pub has_suit_letters: bool,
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
        }
    }

    /// Reads lines for as long as they are plain, and says where the first other line starts.
    #[inline(never)]
    pub fn read(&mut self, from: usize) -> usize {
        if from > self.text.len() {
            return from;
        }
        let mut start = from as Offset;
        while !self.builder.is_in_round()
            && let Some(next) = self.header_line(start)
        {
            start = next;
        }
        // Pass the game as a constant, so that the compiler can specialize the loop for each game.
        match self.game {
            // Where scores stand without `round` lines, only the builder knows which opens a round.
            _ if self.builder.is_between_rows() => start as usize,
            GameKind::Casino => self.read_lines(GameKind::Casino, start),
            GameKind::Banting => self.read_lines(GameKind::Banting, start),
        }
    }

    #[inline(always)]
    fn read_lines(&mut self, game: GameKind, mut start: Offset) -> usize {
        loop {
            let events = self.builder.events.len();
            let mentions = self.builder.mentions.len();
            let Some(next) = self.line(game, start) else {
                self.builder.events.truncate(events);
                self.builder.mentions.truncate(mentions);
                return start as usize;
            };
            start = next;
        }
    }

    #[inline(always)]
    fn literal<const LENGTH: usize>(&self, at: Offset, wanted: &[u8; LENGTH]) -> Option<Offset> {
        (bytes_at(self.text, at)? == wanted).then_some(at + LENGTH as Offset)
    }

    #[inline(always)]
    fn line_end(&self, at: Offset) -> Option<Offset> {
        self.literal(at, b"\n")
            .or_else(|| self.literal(at, b"\r\n"))
    }

    /// header-line = ["round" / ("players" / "title") SP plain-text] LF
    ///
    /// The reader has looked ahead for the players' names, so they are not read again.
    fn header_line(&mut self, start: Offset) -> Option<Offset> {
        if let Some(next) = self.line_end(start) {
            return Some(next);
        }
        let (at, ShortWord::Keyword(keyword, language)) = self.words.first_in(self.text, start)?
        else {
            return None;
        };
        if keyword == Keyword::Round {
            let end = self.keyword_line(start)?;
            return self.line_end(end);
        }
        let at = self.literal(at, b" ")?;
        let text = plain_text(&self.text[at as usize..])?;
        let end = at + text.len() as Offset;
        let header = match keyword {
            Keyword::Players => Header::Players,
            Keyword::Title => Header::Title(text.to_owned()),
            _ => return None,
        };
        let next = self.line_end(end)?;
        let line = Written::new(header.into(), span(start, end));
        self.builder.push(Written { language, ..line });
        Some(next)
    }

    /// line = [name ": " clauses / keyword-line] LF
    #[inline(always)]
    fn line(&mut self, game: GameKind, start: Offset) -> Option<Offset> {
        let first_card = self.builder.mentions.len();
        let end = match self.names.first_in(self.text, start, b": ") {
            Some((end, seat)) => self.clauses(game, seat, span(start, end), end + 2)?,
            None if self.line_end(start).is_some() => start,
            None => self.keyword_line(start)?,
        };
        let next = self.line_end(end)?;
        if next - start > Limit::LINE_BYTES as Offset {
            return None;
        }
        if !self.has_suit_letters {
            let lettered = self.lettered_cards(first_card);
            if lettered == ACE_OF_SPADES.into() {
                return None;
            }
            self.has_suit_letters = !lettered.is_empty();
        }
        Some(next)
    }

    /// The cards from `first` on whose suits are written as letters.
    fn lettered_cards(&self, first: usize) -> CardSet {
        let mentions = self.builder.mentions.get(first..).unwrap_or_default();
        let as_typed = |it: &Mention| Card::from_prefix(&self.text[it.span.range()]);
        mentions
            .iter()
            .filter_map(as_typed)
            .map(|(card, _)| card)
            .collect()
    }

    /// clauses = clause *(", " clause), and in Casino only one
    #[inline(always)]
    fn clauses(
        &mut self,
        game: GameKind,
        seat: Seat,
        subject: Span,
        mut start: Offset,
    ) -> Option<Offset> {
        let mut is_joined = false;
        loop {
            let end = self.clause(game, seat, subject, is_joined, start)?;
            match self.literal(end, b", ") {
                Some(next) if game == GameKind::Banting => (start, is_joined) = (next, true),
                _ => return Some(end),
            }
        }
    }

    /// clause = [card SP] verb operands
    #[inline(always)]
    fn clause(
        &mut self,
        game: GameKind,
        seat: Seat,
        subject: Span,
        is_joined: bool,
        start: Offset,
    ) -> Option<Offset> {
        use {GameKind::*, Keyword::*};

        let first_card = self.builder.mentions.len();
        let (verb, has_played) = if game == Casino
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
        let played = has_played.then_some(OneCard::at(first_card));
        // Every arm does the same. Naming the commonest verbs lets the compiler look up their forms
        // at compile time.
        let (end, says) = match (game, keyword) {
            (Casino, Trails) => self.operands(Trails.form(Casino), seat, played, at),
            (Casino, Takes) => self.operands(Takes.form(Casino), seat, played, at),
            (Casino, Holds) => self.operands(Holds.form(Casino), seat, played, at),
            (Banting, Draws) => self.operands(Draws.form(Banting), seat, played, at),
            (Banting, Discards) => self.operands(Discards.form(Banting), seat, played, at),
            _ => self.operands(keyword.form(game), seat, played, at),
        }?;
        self.builder.events.push(Written {
            says,
            span: span(start, end),
            subject,
            is_joined,
            language,
        });
        Some(end)
    }

    /// operands = [cards [" = " number]]
    ///
    /// `played` is the Casino card that stands before the verb.
    #[inline(always)]
    fn operands(
        &mut self,
        form: Form,
        seat: Seat,
        played: Option<OneCard>,
        at: Offset,
    ) -> Option<(Offset, Statement)> {
        let Form::Verb(form) = form else {
            return None;
        };
        let next_card = OneCard::at(self.builder.mentions.len());
        Some(match (form, played) {
            (VerbForm::Played(make), Some(card)) => (at, make(seat, card)),
            (VerbForm::Aimed(make), Some(card)) => {
                let (end, targets) = self.cards(at)?;
                let (end, value) = match self.literal(end, b" = ") {
                    Some(at) => self.number(at).map(|(end, value)| (end, Some(value)))?,
                    None => (end, None),
                };
                (end, make(seat, Aim::new(card, targets.len(), value)))
            }
            (VerbForm::Bare(make), None) => (at, make(seat)),
            (VerbForm::CardOrHidden(make), None) => match self.one_card(at) {
                Some(end) => (end, make(seat, next_card)),
                None => (self.hidden_card(at)?, make(seat, next_card)),
            },
            (VerbForm::Card(make), None) => (self.one_card(at)?, make(seat, next_card)),
            (VerbForm::Close, None) => {
                let close = WrittenClause::Closes(next_card, None);
                (self.one_card(at)?, Statement::Clause(seat, close))
            }
            (VerbForm::Cards(make) | VerbForm::SomeCards(make), None) => {
                let (end, cards) = self.cards(at)?;
                (end, make(seat, cards))
            }
            _ => return None,
        })
    }

    /// keyword-line = "round" / keyword (cards / SP name / amounts)
    #[inline(never)]
    fn keyword_line(&mut self, start: Offset) -> Option<Offset> {
        let (at, ShortWord::Keyword(keyword, language)) = self.words.first_in(self.text, start)?
        else {
            return None;
        };
        let first = OneCard::at(self.builder.mentions.len());
        let (end, statement) = match keyword.form(self.game) {
            Form::Opener(kind) if self.line_end(at).is_some() && self.builder.may_open_round() => {
                let opener = Entry::Opener(Opener { kind, number: None });
                let opener = Written::new(opener, span(start, at));
                self.builder.push(Written { language, ..opener });
                return Some(at);
            }
            Form::Line(LineForm::Card(make)) => (self.one_card(at)?, make(first)),
            Form::Line(LineForm::Cards(make)) => {
                let (end, cards) = self.cards(at)?;
                (end, make(cards))
            }
            Form::Line(LineForm::Name(make)) => {
                let (end, seat) = self
                    .names
                    .first_in(self.text, self.literal(at, b" ")?, b"\n")?;
                (end, make(seat))
            }
            Form::Line(LineForm::Amounts(make)) => {
                let (end, amounts) = self.amounts(self.literal(at, b" ")?)?;
                (end, make(amounts))
            }
            _ => return None,
        };
        let event = Written::new(statement, span(start, end));
        self.builder.events.push(Written { language, ..event });
        Some(end)
    }

    #[inline(always)]
    fn card(&mut self, start: Offset, link: Link) -> Option<Offset> {
        // `10H` is the longest such card. A fixed-size array needs only one bounds check.
        let bytes = bytes_at::<3>(self.text, start)?;
        let (end, card) = match Card::from_prefix(bytes) {
            Some((card, length)) => (start + length as Offset, card),
            None => {
                let (rank, length) = Rank::from_prefix(bytes)?;
                self.named_suit(start + length as Offset)
                    .map(|(end, suit)| (end, Card::new(rank, suit)))?
            }
        };
        let mention = Mention::new(Face::Card(card), span(start, end));
        self.builder.mentions.push(Mention { link, ..mention });
        Some(end)
    }

    /// named-suit = symbol [emoji-selector] / SP suit-word
    #[inline(never)]
    fn named_suit(&self, at: Offset) -> Option<(Offset, Suit)> {
        const EMOJI_SELECTOR: &[u8; 3] = b"\xef\xb8\x8f";
        if let Some(suit) = Suit::from_symbol(&self.text[at as usize..]) {
            let end = at + '♠'.len_utf8() as Offset;
            return Some((self.literal(end, EMOJI_SELECTOR).unwrap_or(end), suit));
        }
        match self.words.first_in(self.text, self.literal(at, b" ")?)? {
            (end, ShortWord::Suit(suit)) => Some((end, suit)),
            (_, ShortWord::Keyword(..)) => None,
        }
    }

    /// one-card = SP card
    #[inline(always)]
    fn one_card(&mut self, at: Offset) -> Option<Offset> {
        self.card(self.literal(at, b" ")?, Link::Space)
    }

    /// hidden-card = SP "?"
    fn hidden_card(&mut self, at: Offset) -> Option<Offset> {
        let end = self.literal(at, b" ?")?;
        let mention = Mention::new(Face::Hidden, span(at + 1, end));
        self.builder.mentions.push(mention);
        Some(end)
    }

    /// cards = SP card *((SP / "+" / ", ") card)
    #[inline(always)]
    fn cards(&mut self, at: Offset) -> Option<(Offset, CardList)> {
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
    fn link(&self, at: Offset) -> Option<(Offset, Link)> {
        match bytes_at::<2>(self.text, at)? {
            [b' ', _] => Some((at + 1, Link::Space)),
            [b'+', _] => Some((at + 1, Link::Plus)),
            b", " => Some((at + 2, Link::Comma)),
            _ => None,
        }
    }

    #[inline]
    fn number(&self, at: Offset) -> Option<(Offset, i32)> {
        let (rest, number) = number(&self.text[at as usize..]).ok()?;
        Some(((self.text.len() - rest.len()) as Offset, number))
    }

    /// amounts = name SP number *(", " name SP number), in seat order
    fn amounts(&self, mut start: Offset) -> Option<(Offset, Box<Amounts>)> {
        let mut amounts = Box::<Amounts>::default();
        loop {
            let (at, seat) = self.names.first_in(self.text, start, b" ")?;
            let (end, points) = self.number(at + 1)?;
            if amounts.last().is_some_and(|last| last.seat >= seat) {
                return None;
            }
            amounts.push(Amount {
                seat,
                points: points.into(),
                span: span(start, end),
            });
            match self.literal(end, b", ") {
                Some(next) => start = next,
                None => return Some((end, amounts)),
            }
        }
    }
}

fn span(start: Offset, end: Offset) -> Span {
    Span { start, end }
}

/// The rest of a line, if it is short ASCII words with nothing that the grammar gives a meaning to.
fn plain_text(rest: &[u8]) -> Option<&str> {
    const LONGEST: usize = 200;
    let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b',' | b'-');
    let text = &rest[..rest.iter().take(LONGEST).take_while(is_plain).count()];
    let has_clean_ends =
        text.first()?.is_ascii_alphabetic() && text.last()?.is_ascii_alphanumeric();
    has_clean_ends.then(|| str::from_utf8(text).ok())?
}
