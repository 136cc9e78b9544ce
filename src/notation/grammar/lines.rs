//! A whole line, and those that start with a keyword.

use nom::combinator::opt;
use nom::{Input, Parser};

use super::amounts::amounts;
use super::basics::{flaw_of, line_end, number, one_word_keyword, skip, unexpected};
use super::context::Grammar;
use super::head::Head;
use super::input::{Failed, Parsed, Tokens, cut};
use super::opener::{aside, round_number};
use super::settings::rules;
use crate::notation::lexing::lexer::Line;
use crate::notation::lexing::typography::{tidy, tidy_operand};
use crate::notation::words::date::read_date;
use crate::notation::words::vocabulary::game_named;
use crate::record::{
    Entry, Expectation, Expected, Flaw, FlawKind, Form, Header, HeaderForm, Keyword, Language,
    LineForm, Opener, Remark, Span, Statement, Written,
};
use crate::rules::{MAX_NUMBER, Seat};

/// Whether it could be the reason of an item of a score, such as `most_cards`.
pub(crate) fn is_reason(word: &str) -> bool {
    !word.is_empty()
        && word
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

impl Grammar<'_> {
    /// Parses a line into the draft. On an error, the line's entries and cards are removed again.
    #[inline]
    pub fn line(&mut self, line: &Line<'_>) -> Result<(), Flaw> {
        let mentions = self.mentions.len();
        let read = self.head(line).and_then(|head| match head {
            Head::Blank => Ok(()),
            Head::Keyword(keyword, operands) => self.after_keyword(keyword, operands),
            Head::Player(seat, subject, clauses) => self.clauses(seat, subject, clauses),
        });
        read.map_err(|failed| {
            self.mentions.truncate(mentions);
            self.draft.entries.clear();
            flaw_of(failed, Tokens::statement(line))
        })
    }

    fn after_keyword(
        &mut self,
        keyword: Written<Keyword>,
        input: Tokens<'_>,
    ) -> Result<(), Failed> {
        if !keyword.says.belongs_to(self.game) {
            return Err(cut(Flaw::new(
                FlawKind::OtherGame(keyword.says),
                keyword.span,
            )));
        }
        let mut written = keyword.saying(match keyword.says.form(self.game) {
            Form::Header(form) => self.header_line(form, keyword.language, input)?.into(),
            Form::Opener(kind) => {
                let (rest, number) = round_number(input)?;
                return self.opener(keyword.saying(Opener { kind, number }), rest);
            }
            Form::Line(form) => {
                let (rest, statement) = self.round_line(form, input)?;
                line_end(rest).map(|()| Entry::Statement(statement))?
            }
            Form::Verb(_) | Form::Unwritten => return Err(unexpected(Expected::Subject, input)),
        });
        if self.draft.is_free_text {
            written.span = written.span.to(input.to_the_line_end().span());
            written.subject = written.span;
        }
        self.draft.entries.push(written);
        Ok(())
    }

    /// opener-end = [aside] [":" / "-" / ","] [amounts / joker-line]
    pub(super) fn opener(
        &mut self,
        mut opener: Written<Opener>,
        input: Tokens<'_>,
    ) -> Result<(), Failed> {
        let (after_aside, aside) = opt(aside).parse(input)?;
        let rest = skip(b":,;=", after_aside);
        let has_colon = after_aside.first().is_some_and(|it| it.is_one_of(b":="));
        let more = match one_word_keyword(rest) {
            Ok((cards, (keyword @ (Keyword::Joker | Keyword::Score), language))) => {
                Some((keyword, language, skip(b":", cards)))
            }
            _ if !rest.is_empty()
                && (has_colon || amounts(rest, self.roster, self.seated).is_ok()) =>
            {
                Some((Keyword::Score, opener.language, rest))
            }
            _ => line_end(rest).map(|()| None)?,
        };
        if more.is_some() || aside.is_some() {
            opener.span.end = input.span_before().end;
            opener.subject = opener.span;
        }
        self.draft
            .entries
            .push(opener.saying(Entry::Opener(opener.says)));
        if let Some(aside) = aside {
            self.remark(aside, true);
        }
        more.map_or(Ok(()), |(keyword, language, operands)| {
            let keyword = Written {
                language,
                ..Written::new(keyword, rest.span())
            };
            self.after_keyword(keyword, operands)
        })
    }

    /// Keeps words that change nothing, as a comment.
    pub(super) fn remark(&mut self, words: Tokens<'_>, is_joined: bool) {
        let comment = Remark::Comment {
            text: format!(" {}", tidy(&self.record[words.span().range()])),
            stands_apart: false,
        };
        self.draft.entries.push(Written {
            is_joined,
            ..Written::new(comment.into(), words.span())
        });
    }

    /// common-line, and the lines of either game that are no player's.
    fn round_line<'a>(&mut self, form: LineForm, input: Tokens<'a>) -> Parsed<'a, Statement> {
        let end = input.take_from(input.input_len());
        match form {
            LineForm::Bare(make) => Ok((input, make())),
            LineForm::Card(make) => self.one_card(input).map(|(rest, card)| (rest, make(card))),
            LineForm::Cards(make) => self.cards(input).map(|(rest, cards)| (rest, make(cards))),
            LineForm::Count(make) => number(input).map(|(rest, count)| (rest, make(count))),
            LineForm::Name(make) => Ok((end, make(self.name(input)?))),
            LineForm::Names(make) => Ok((end, make(self.names(input)?))),
            LineForm::Amounts(make) => Ok((
                end,
                make(Box::new(amounts(input, self.roster, self.seated)?)),
            )),
            LineForm::Expect => Ok((
                end,
                Statement::Remark(Box::new(Remark::Expect(self.expectation(input)))),
            )),
            // In Kartu a comment has `#`, and no keyword.
            LineForm::Comment => Err(unexpected(Expected::LineEnd, input)),
        }
    }

    /// A name to the end of the line, whose last dot may be its own.
    fn name(&self, input: Tokens<'_>) -> Result<Seat, Failed> {
        match self
            .roster
            .exactly_normalized(input.with_full_stop().text())
        {
            Some(seat) => Ok(seat),
            None => self.roster.find(input.text(), input.span()).map_err(cut),
        }
    }

    /// header-line = dated / ruled / started / free-text
    fn header_line(
        &mut self,
        form: HeaderForm,
        language: Language,
        input: Tokens<'_>,
    ) -> Result<Header, Failed> {
        Ok(match form {
            HeaderForm::Game if game_named(&input.text().to_ascii_lowercase()).is_none() => {
                return Err(cut(Flaw::expected(Expected::GameName, input.span())));
            }
            // The reader has looked ahead for these two.
            HeaderForm::Game => Header::Game,
            HeaderForm::Players => Header::Players,
            HeaderForm::Title => Header::Title(self.free_text(input)?),
            HeaderForm::Place => Header::Place(self.free_text(input)?),
            HeaderForm::Tag => {
                let text = self.free_text(input)?;
                let (key, value) = text.split_once(' ').unwrap_or((&text, ""));
                Header::Tag {
                    key: tidy(key),
                    value: tidy(value),
                }
            }
            HeaderForm::Date if skip(b".", input).is_empty() => {
                return Err(unexpected(Expected::Text, input));
            }
            HeaderForm::Date => {
                Header::Date(read_date(input.text(), language).unwrap_or_else(|kind| {
                    self.draft.warning = Some(Flaw::new(kind, input.span()));
                    self.as_typed(input)
                }))
            }
            HeaderForm::Rules => Header::Rules(
                rules(input, &[self.game])?
                    .into_iter()
                    .map(|(_, item)| item)
                    .collect(),
            ),
            HeaderForm::Start => Header::Start(amounts(input, self.roster, self.seated)?),
        })
    }

    fn as_typed(&self, input: Tokens<'_>) -> String {
        tidy_operand(&self.record[input.span().range()])
    }

    /// free-text = 1*character
    fn free_text(&mut self, input: Tokens<'_>) -> Result<String, Failed> {
        let text = input.to_the_line_end();
        if text.is_empty() {
            return Err(unexpected(Expected::Text, input));
        }
        self.draft.is_free_text = true;
        Ok(tidy(&self.record[text.span().range()]))
    }

    /// expectation = expect ("ok" / code / name reason number)
    ///
    /// Never a flaw: to every command but `test` the line is a comment.
    fn expectation(&self, input: Tokens<'_>) -> Expectation {
        let text = input.text().to_ascii_lowercase();
        let points = || {
            let (start, number) = text.rsplit_once(' ')?;
            let (name, reason) = start
                .rsplit_once(' ')
                .filter(|(_, reason)| is_reason(reason))?;
            let seat = self
                .roster
                .find(name.trim_end_matches(':'), Span::default())
                .ok()?;
            let points = number
                .parse()
                .ok()
                .filter(|points| (-MAX_NUMBER..=MAX_NUMBER).contains(points))?;
            Some(Expectation::Points {
                seat,
                reason: reason.to_owned(),
                points,
            })
        };
        points().unwrap_or_else(|| Expectation::Code(self.as_typed(input)))
    }
}
