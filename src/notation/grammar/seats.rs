//! The names on a `seated` or `replaces` line. No replay can tell whom a short name means here, so
//! one that fits two players is an error.

use super::context::Grammar;
use super::input::{Failed, Tokens, cut};
use crate::notation::words::vocabulary::AND;
use crate::record::{Expected, Flaw, FlawKind, Span};
use crate::rules::Seat;

/// The most words of one name, where no commas set the names apart.
const LONGEST_NAME: usize = 6;

impl Grammar<'_> {
    /// names = name *([","] ["and"] name)
    pub(super) fn names(&self, input: Tokens<'_>) -> Result<Box<[Seat]>, Failed> {
        let mut found: Vec<(Seat, Span)> = Vec::new();
        for part in input.with_full_stop().text().split(',') {
            let mut rest = part.trim();
            while !matches!(rest, "" | ".") {
                let first = rest.split(' ').next().unwrap_or(rest);
                let is_and = AND.iter().any(|it| it.eq_ignore_ascii_case(first));
                let (name, seat) = match self.leading_name(rest, input) {
                    Ok((name, _))
                        if name == first && is_and && self.roster.exactly(name).is_none() =>
                    {
                        (first, None)
                    }
                    Err(_) if is_and => (first, None),
                    read => read.map(|(name, seat)| (name, Some(seat))).map_err(cut)?,
                };
                let span = input.line.normalized.span(name);
                if let Some(earlier) = found.iter().find(|it| Some(it.0) == seat) {
                    return Err(cut(Flaw {
                        other: Some(earlier.1),
                        ..Flaw::new(FlawKind::RepeatedName, span)
                    }));
                }
                found.extend(seat.map(|seat| (seat, span)));
                rest = rest[name.len()..].trim_start();
            }
        }
        if found.is_empty() {
            return Err(cut(Flaw::expected(Expected::Name, input.span())));
        }
        Ok(found.into_iter().map(|it| it.0).collect())
    }

    /// A name to the end of the line.
    pub(super) fn last_name(&self, input: Tokens<'_>) -> Result<Seat, Failed> {
        if input.is_empty() {
            return Err(cut(Flaw::expected(Expected::Name, input.span())));
        }
        self.sure_name(input.with_full_stop().text(), input)
            .map_err(cut)
    }

    /// The longest run of words at the start of `text` that is one name.
    fn leading_name<'t>(&self, text: &'t str, line: Tokens<'_>) -> Result<(&'t str, Seat), Flaw> {
        let mut read = self.sure_name(text, line).map(|seat| (text, seat));
        let ends: Vec<usize> = text
            .match_indices(' ')
            .map(|it| it.0)
            .take(LONGEST_NAME)
            .collect();
        for name in ends.into_iter().rev().map(|end| &text[..end]) {
            read = read.or_else(|_| self.sure_name(name, line).map(|seat| (name, seat)));
        }
        read
    }

    /// The player whom `text` names, with or without a full stop after it.
    fn sure_name(&self, text: &str, line: Tokens<'_>) -> Result<Seat, Flaw> {
        if let Some(seat) = self.roster.exactly(text) {
            return Ok(seat);
        }
        let name = text.strip_suffix('.').unwrap_or(text).trim_end();
        let span = line.line.normalized.span(name);
        let seat = self.roster.find(name, span)?;
        match self.roster.also_called(name, seat) {
            Some(other) => {
                let [one, other] = [seat, other].map(|it| self.roster.names[it].clone());
                Err(Flaw::new(FlawKind::Ambiguous(one, other), span))
            }
            None => Ok(seat),
        }
    }
}
