//! What follows a player's name: a Casino play, the clauses of a Banting turn, or a fact about the
//! player.

use nom::branch::alt;
use nom::combinator::{opt, value};
use nom::sequence::preceded;
use nom::{Input, Parser};

use super::basics::{
    expect, flaw_of, keyword, line_end, mark, number, one_word_keyword, skip, small, touching,
    unexpected, unknown_or_unexpected,
};
use super::context::Grammar;
use super::input::{Failed, MISMATCH, Parsed, Tokens, cut};
use crate::banting::Side;
use crate::game::GameKind;
use crate::notation::lexing::lexer::Token;
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::vocabulary::SmallWord;
use crate::record::{
    Aim, BantingFact, CardList, CasinoFact, Entry, Expected, Face, Flaw, FlawKind, Form, Keyword,
    Language, Mention, OneCard, Span, Statement, VerbForm, Written, WrittenClause,
};
use crate::rules::Seat;

/// value = ("=" / "jadi") number
#[inline]
fn stated_value(input: Tokens<'_>) -> Parsed<'_, i32> {
    preceded(alt((mark(b'='), small(SmallWord::Making))), number).parse(input)
}

/// side = [","] (top / bottom)
fn side(input: Tokens<'_>) -> Parsed<'_, Side> {
    alt((
        value(Side::Top, small(SmallWord::Top)),
        value(Side::Bottom, small(SmallWord::Bottom)),
    ))
    .parse(skip(b",", input))
}

/// `buang joker` is the penalty only on a line that shows a hand. Elsewhere it discards a joker.
#[inline]
fn verb<'a>(
    input: Tokens<'a>,
    clauses: Tokens<'a>,
    so_far: &[Written<Entry>],
) -> Parsed<'a, (Keyword, Language)> {
    let has_shows = || {
        let is_shows = |token: &Token| matches!(token.kind, TokenKind::Keyword(Keyword::Shows, _));
        clauses.list.iter().any(is_shows) || so_far.iter().any(is_a_shown_hand)
    };
    match keyword(input)? {
        (_, (Keyword::ThrewJoker, Language::Indonesian)) if !has_shows() => one_word_keyword(input),
        found @ (_, (keyword, _)) if keyword.is_verb() => Ok(found),
        _ => Err(MISMATCH),
    }
}

fn is_at_a_draw(input: Tokens<'_>) -> bool {
    let verb = preceded(opt(small(SmallWord::Then)), keyword).parse(input);
    matches!(verb, Ok((_, (Keyword::Draws, _))))
}

fn is_a_shown_hand(entry: &Written<Entry>) -> bool {
    matches!(&entry.says, Entry::Statement(it) if it.keyword() == Keyword::Shows)
}

fn is_a_close_with_its_side(entry: &Written<Entry>) -> bool {
    matches!(&entry.says, Entry::Statement(it) if it.parts().side.is_some())
}

/// unnoted = 1*"?", with nothing else among the line's `clauses`
#[inline]
fn unnoted<'a>(input: Tokens<'a>, clauses: Tokens<'a>) -> Result<Tokens<'a>, Failed> {
    let (rest, ()) = mark(b'?')(input)?;
    if skip(b"?,;", clauses).is_empty() {
        Ok(skip(b"?", rest))
    } else {
        Err(MISMATCH)
    }
}

impl Grammar<'_> {
    /// casino-line = name ":" (play [[","] ["then"] draw] / casino-fact)
    /// banting-line = name ":" clause *([","] ["then"] clause)
    #[inline]
    pub(super) fn clauses(
        &mut self,
        seat: Seat,
        subject: Span,
        clauses: Tokens<'_>,
    ) -> Result<(), Failed> {
        let mut start = skip(b",;", clauses);
        let mut is_joined = false;
        loop {
            (start, _) = opt(small(SmallWord::Then)).parse(start)?;
            let (rest, (statement, language)) = self.clause(seat, start, clauses)?;
            let span = start.until(rest).span();
            self.draft.entries.push(Written {
                says: Entry::Statement(statement),
                span,
                subject,
                is_joined,
                language,
            });
            start = skip(b",;", rest);
            // A Casino draw may share the line of its play, but is no part of it.
            is_joined = self.game == GameKind::Banting;
            if start.is_empty() || !(is_joined || is_at_a_draw(start)) {
                return line_end(rest);
            }
        }
    }

    fn wanted(&self) -> Expected {
        match self.game {
            GameKind::Casino => Expected::Play,
            GameKind::Banting => Expected::Clause,
        }
    }

    /// clause = [card] verb [":"] operands / hand
    #[inline]
    fn clause<'a>(
        &mut self,
        seat: Seat,
        start: Tokens<'a>,
        clauses: Tokens<'a>,
    ) -> Parsed<'a, (Statement, Language)> {
        if let Ok(rest) = unnoted(start, clauses) {
            return Ok((rest, (Statement::Unnoted(seat), Language::English)));
        }
        if self.game == GameKind::Banting
            && self.draft.entries.iter().all(is_a_close_with_its_side)
            && self.is_at_a_hand(start)
        {
            let (rest, cards) = self.cards(start)?;
            let shows = Statement::BantingFact(BantingFact::Shows(seat, cards));
            return Ok((rest, (shows, self.roster.language)));
        }
        let (input, played) = match self.game {
            GameKind::Casino => self
                .cards(start)
                .map_err(|failed| self.as_unknown_word(failed, start))?,
            GameKind::Banting => (start, CardList::default()),
        };
        let Ok((rest, (verb, language))) = verb(input, clauses, &self.draft.entries) else {
            return Err(self.no_verb(input));
        };
        let form = match verb.form(self.game) {
            Form::Verb(form) if verb.belongs_to(self.game) => form,
            _ => {
                return Err(cut(Flaw::new(
                    FlawKind::OtherGame(verb),
                    input.until(rest).span(),
                )));
            }
        };
        let (rest, _) = opt(touching(b":")).parse(rest)?;
        let (rest, statement) = match (form, played.len()) {
            (_, 0) => self.operands(form, seat, rest)?,
            (VerbForm::Aimed(make), 1) => {
                let (rest, targets) = self.some_cards(rest)?;
                let (rest, value) = opt(stated_value).parse(rest)?;
                (
                    rest,
                    make(
                        seat,
                        Aim::new(OneCard::at(played.places().start), targets.len(), value),
                    ),
                )
            }
            (VerbForm::Played(make), 1) => (rest, make(seat, OneCard::at(played.places().start))),
            (VerbForm::Aimed(_) | VerbForm::Played(_), _) => {
                return Err(self.one_too_many(self.wanted(), played));
            }
            _ => return Err(unexpected(self.wanted(), input)),
        };
        Ok((rest, (statement, language)))
    }

    /// All that a verb takes, when it comes first.
    #[inline]
    fn operands<'a>(
        &mut self,
        form: VerbForm,
        seat: Seat,
        input: Tokens<'a>,
    ) -> Parsed<'a, Statement> {
        match form {
            VerbForm::Aimed(make) => self
                .verb_first_play(input)
                .map(|(rest, aim)| (rest, make(seat, aim))),
            VerbForm::Played(make) | VerbForm::Card(make) => self
                .one_card(input)
                .map(|(rest, card)| (rest, make(seat, card))),
            VerbForm::CardOrHidden(make) => self
                .card_or_hidden(input)
                .map(|(rest, card)| (rest, make(seat, card))),
            VerbForm::Close => {
                let (rest, before) = opt(side).parse(input)?;
                let (rest, card) = match before {
                    // `nutup atas: 456 hati, 9999`
                    Some(Side::Top) if self.is_at_a_hand(skip(b":", rest)) => {
                        let (_, hidden) = self.card_or_hidden(rest.take(0))?;
                        (skip(b":", rest), hidden)
                    }
                    Some(Side::Top) => self.card_or_hidden(rest)?,
                    _ => self.one_card(rest)?,
                };
                let (rest, after) = opt(side).parse(rest)?;
                Ok((
                    rest,
                    Statement::Clause(seat, WrittenClause::Closes(card, before.or(after))),
                ))
            }
            VerbForm::Cards(make) => self
                .cards(input)
                .map(|(rest, cards)| (rest, make(seat, cards))),
            VerbForm::SomeCards(make) => self
                .some_cards(input)
                .map(|(rest, cards)| (rest, make(seat, cards))),
            VerbForm::Pile(make) => {
                let (rest, cards) = self.some_cards(input)?;
                expect(Expected::Value, stated_value)(rest)
                    .map(|(rest, value)| (rest, make(seat, cards, value)))
            }
            VerbForm::Count(make) => number(input).map(|(rest, count)| (rest, make(seat, count))),
            VerbForm::Counts => {
                let (rest, (cards, count)) = self.count(seat, input)?;
                Ok((
                    rest,
                    Statement::CasinoFact(CasinoFact::Counts(seat, cards, count)),
                ))
            }
            VerbForm::Name(make) => Ok((
                input.take_from(input.input_len()),
                make(seat, self.last_name(input)?),
            )),
            VerbForm::Bare(make) => Ok((input, make(seat))),
        }
    }

    /// play = verb some-cards [value] [","] "with" card [value]
    fn verb_first_play<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, Aim> {
        let (rest, targets) = self.some_cards(input)?;
        let (rest, value) = opt(stated_value).parse(rest)?;
        let (rest, ()) = expect(Expected::PlayedCard, |input| {
            small(SmallWord::With)(skip(b",", input))
        })(rest)?;
        let (rest, played) = self.some_cards(rest)?;
        self.only_card(played)?;
        let (rest, value) = if value.is_none() {
            opt(stated_value).parse(rest)?
        } else {
            (rest, value)
        };
        // The played card goes before its targets, as in the clean form.
        let first = targets.places().start;
        self.mentions[first..].rotate_right(1);
        Ok((rest, Aim::new(OneCard::at(first), targets.len(), value)))
    }

    /// one-card = ["with"] card
    #[inline]
    pub(super) fn one_card<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, OneCard> {
        let (input, _) = opt(small(SmallWord::With)).parse(input)?;
        let (rest, cards) = self.some_cards(input)?;
        Ok((rest, self.only_card(cards)?))
    }

    /// A bare `draws` draws a hidden card, and a bare `closes top` lays one down.
    #[inline]
    fn card_or_hidden<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, OneCard> {
        let (input, _) = opt(small(SmallWord::With)).parse(input)?;
        let (rest, cards) = self.cards(input)?;
        if cards.is_empty() {
            self.mentions
                .push(Mention::new(Face::Hidden, input.span_before()));
        }
        Ok((rest, self.only_card(cards)?))
    }

    #[inline]
    fn only_card(&self, cards: CardList) -> Result<OneCard, Failed> {
        if cards.len() > 1 {
            Err(self.one_too_many(Expected::LineEnd, cards))
        } else {
            Ok(OneCard::at(cards.places().start))
        }
    }

    #[cold]
    fn one_too_many(&self, what: Expected, cards: CardList) -> Failed {
        cut(Flaw::expected(
            what,
            self.mentions[cards.places().start + 1].span,
        ))
    }

    #[cold]
    fn no_verb(&mut self, input: Tokens<'_>) -> Failed {
        // A Casino play in a Banting record has its verb second.
        if let Ok((rest, cards)) = self.trying(|grammar| grammar.cards(input))
            && cards.len() == 1
            && let Ok((rest, (verb, _))) = verb(rest, rest.until(rest), &[])
            && !verb.belongs_to(self.game)
        {
            return cut(Flaw::new(
                FlawKind::OtherGame(verb),
                input.until(rest).span(),
            ));
        }
        unknown_or_unexpected(self.wanted(), input)
    }

    /// Before the verb, a word that is no card is more likely meant as the verb.
    #[cold]
    fn as_unknown_word(&self, failed: Failed, input: Tokens<'_>) -> Failed {
        let flaw = flaw_of(failed, input);
        let is_word = self.record[flaw.span.range()]
            .chars()
            .all(char::is_alphabetic);
        cut(if is_word {
            Flaw {
                kind: FlawKind::UnknownKeyword,
                ..flaw
            }
        } else {
            flaw
        })
    }
}
