//! A whole line, and those that start with a keyword.

use nom::Input;

use super::amounts::amounts;
use super::basics::{flaw_of, line_end, number, number_in_word, skip, unexpected};
use super::context::Grammar;
use super::head::Head;
use super::input::{Failed, Parsed, Tokens, cut};
use super::settings::rules;
use crate::notation::date::read_date;
use crate::notation::lexer::Line;
use crate::notation::typography::{tidy, tidy_operand};
use crate::notation::vocabulary::game_named;
use crate::record::{
    Entry, Expectation, Expected, Flaw, FlawKind, Form, Header, HeaderForm, Keyword, LineForm,
    Opener, Remark, RoundKind, Span, Statement, Written,
};
use crate::rules::{MAX_NUMBER, Seat};

/// Whether it could be the reason of an item of a score, such as `most_cards`.
pub(crate) fn is_reason(word: &str) -> bool {
    !word.is_empty()
        && word
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

/// opener = (round / position) [["ke" ["-"]] number [":"]]
fn opener(kind: RoundKind, input: Tokens<'_>) -> Result<Opener, Failed> {
    if input.is_empty() {
        return Ok(Opener { kind, number: None });
    }
    let first = input.take(1).text();
    let (rest, number) = match first.get(.."ke".len()) {
        _ if first.eq_ignore_ascii_case("ke") => number(skip(b"-", input.take_from(1)))?,
        Some(start) if start.eq_ignore_ascii_case("ke") => number_in_word(input, start.len())?,
        _ => number(input)?,
    };
    line_end(skip(b":", rest))?;
    Ok(Opener {
        kind,
        number: Some(number),
    })
}

impl Grammar<'_> {
    /// Reads a line into the draft. If it cannot, the draft and the cards are as they were.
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
            Form::Header(form) => self.header_line(form, input)?.into(),
            Form::Opener(kind) => Entry::Opener(opener(kind, input)?),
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

    /// common-line, and the lines of either game that are no player's.
    fn round_line<'a>(&mut self, form: LineForm, input: Tokens<'a>) -> Parsed<'a, Statement> {
        let end = input.take_from(input.input_len());
        match form {
            LineForm::Bare(make) => Ok((input, make())),
            LineForm::Card(make) => self.one_card(input).map(|(rest, card)| (rest, make(card))),
            LineForm::Cards(make) => self.cards(input).map(|(rest, cards)| (rest, make(cards))),
            LineForm::Count(make) => number(input).map(|(rest, count)| (rest, make(count))),
            LineForm::Name(make) => Ok((end, make(self.name(input)?))),
            LineForm::Amounts(make) => Ok((end, make(Box::new(amounts(input, self.roster)?)))),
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
        match self.roster.exactly_ironed(input.with_full_stop().text()) {
            Some(seat) => Ok(seat),
            None => self.roster.find(input.text(), input.span()).map_err(cut),
        }
    }

    /// header-line = dated / ruled / started / free-text
    fn header_line(&mut self, form: HeaderForm, input: Tokens<'_>) -> Result<Header, Failed> {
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
            HeaderForm::Date => Header::Date(read_date(input.text()).unwrap_or_else(|kind| {
                self.draft.warning = Some(Flaw::new(kind, input.span()));
                self.as_typed(input)
            })),
            HeaderForm::Rules => Header::Rules(
                rules(input, &[self.game])?
                    .into_iter()
                    .map(|(_, item)| item)
                    .collect(),
            ),
            HeaderForm::Start => Header::Start(amounts(input, self.roster)?),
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
