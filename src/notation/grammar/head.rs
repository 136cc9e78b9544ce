//! The start of a line, which says whose it is.

use nom::combinator::opt;
use nom::{Input, Parser};

use super::basics::{keyword, mark, unexpected, up_to_a_space, word};
use super::context::Grammar;
use super::input::{Failed, Tokens, cut};
use crate::game::GameKind;
use crate::notation::lexing::lexer::Line;
use crate::notation::words::names::Roster;
use crate::record::{Expected, Flaw, FlawKind, Keyword, Limit, Span, Written};
use crate::rules::Seat;

/// What a line starts with, and the tokens that follow that.
pub(in crate::notation) enum Head<'a> {
    Blank,
    /// The keyword's span is that of the whole statement.
    Keyword(Written<Keyword>, Tokens<'a>),
    Player(Seat, Span, Tokens<'a>),
}

/// keyword-line = [move-number] ("..." / keyword [":"] operands)
#[inline]
pub(in crate::notation) fn keyword_line<'a>(
    line: &'a Line<'a>,
) -> Option<(Written<Keyword>, Tokens<'a>)> {
    let input = Tokens::unnumbered(line);
    if input.text() == "..." {
        return Some((
            Written::new(Keyword::Gap, input.span()),
            input.take_from(input.input_len()),
        ));
    }
    let (rest, ((keyword, language), _)) = (keyword, opt(mark(b':'))).parse(input).ok()?;
    (!keyword.is_verb()).then(|| {
        (
            Written {
                language,
                ..Written::new(keyword, input.span())
            },
            rest,
        )
    })
}

/// The text before the first colon, and the tokens after it.
#[inline]
fn before_colon(input: Tokens<'_>) -> Option<(&str, Tokens<'_>)> {
    let colon = input.position(|token| token.is_one_of(b":"))?;
    let name = if colon == 0 {
        &input.text()[..0]
    } else {
        input.take(colon).text()
    };
    Some((name, input.take_from(colon + 1)))
}

/// Whether a line is blank, a comment or an `expect`.
pub(crate) fn is_remark_line(typed: &str, roster: &Roster) -> bool {
    let line = Line::new(
        &typed[..typed.floor_char_boundary(Limit::LINE_BYTES)],
        0,
        GameKind::Casino,
    );
    let is_a_players =
        || before_colon(Tokens::all(&line)).is_some_and(|(name, _)| roster.exactly(name).is_some());
    let is_expect =
        || keyword_line(&line).is_some_and(|(keyword, _)| keyword.says == Keyword::Expect);
    line.statement().is_empty() || (is_expect() && !is_a_players())
}

impl Grammar<'_> {
    /// Parses the start of a line. A name may be any text, so the readings are tried in order: a
    /// whole name with a colon, then a keyword, then any other name.
    #[inline]
    pub fn head<'a>(&mut self, line: &'a Line<'a>) -> Result<Head<'a>, Failed> {
        let whole = Tokens::statement(line);
        if let Some(head) = self
            .name_and_colon(whole)
            .or_else(|| self.name_and_colon(Tokens::unnumbered(line)))
        {
            return Ok(head);
        }
        if whole.is_empty() {
            return Ok(Head::Blank);
        }
        match keyword_line(line) {
            Some((keyword, operands)) => Ok(Head::Keyword(keyword, operands)),
            None => self.loose_name(Tokens::unnumbered(line)),
        }
    }

    /// name ":"
    #[inline]
    fn name_and_colon<'a>(&self, input: Tokens<'a>) -> Option<Head<'a>> {
        let (name, rest) = before_colon(input)?;
        Some(Head::Player(
            self.roster.exactly_normalized(name)?,
            input.line.normalized.span(name),
            rest,
        ))
    }

    /// A whole name without a colon, or the start of a name with or without one.
    fn loose_name<'a>(&mut self, input: Tokens<'a>) -> Result<Head<'a>, Failed> {
        let normalized = &input.line.normalized;
        let roster = self.roster;
        let colon = before_colon(input);
        let mut are_clauses =
            |input| self.trying(|grammar| grammar.clauses(0, Span::default(), input).is_ok());
        if let Some((name, seat)) = roster.all_leading(input.text()).last()
            && (colon.is_none() || are_clauses(input.after_text(name)))
        {
            return Ok(Head::Player(
                seat,
                normalized.span(name),
                input.after_text(name),
            ));
        }
        if let Some((name, rest)) = colon {
            // In `Eko nutup atas: 456 hati` the colon is not the name's.
            if roster.find(name, Span::default()).is_err()
                && let Ok((clauses, first)) = word(input)
                && let Ok(seat) = roster.find(first.text(), first.span())
                && are_clauses(clauses)
            {
                return Ok(Head::Player(seat, first.span(), clauses));
            }
            return Ok(Head::Player(
                roster.find(name, normalized.span(name)).map_err(cut)?,
                normalized.span(name),
                rest,
            ));
        }
        if are_clauses(input)
            && roster
                .find(up_to_a_space(input).text(), Span::default())
                .is_err()
        {
            return Err(unexpected(Expected::Subject, input));
        }
        let (rest, first) = word(input).map_err(|_| unexpected(Expected::Subject, input))?;
        match roster.find(first.text(), first.span()) {
            Ok(seat) => Ok(Head::Player(seat, first.span(), rest)),
            Err(flaw) if are_clauses(rest) => Err(cut(flaw)),
            Err(_) => Err(cut(Flaw::new(FlawKind::UnknownKeyword, first.span()))),
        }
    }
}
