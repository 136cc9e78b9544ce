//! The numbers after a name, or in a row: `5`, `+5 (12)`, `5 → 12`, `-5, buang joker -25`.

use super::basics::{Input, is_a_stop, skip};
use crate::cards::Rank;
use crate::kept::tokens::{Kind, Token};
use crate::kept::words::Word;
use crate::record::Span;

/// Every penalty of the usual rules is a multiple of this.
pub(in crate::kept) const PENALTY: i64 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::kept) enum Role {
    Points,
    /// A running total: a number in brackets, or after an arrow, `=` or a word such as `total`.
    Total,
    /// A penalty, such as the -25 in `kena ceki -25`.
    Penalty {
        is_in_brackets: bool,
    },
    /// A number being corrected, such as the -5 in `bukan -5` (not -5).
    Wrong,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::kept) struct Value {
    pub number: i64,
    pub span: Span,
    pub role: Role,
    pub is_signed: bool,
}

#[derive(Default)]
pub(in crate::kept) struct Values {
    pub list: Vec<Value>,
    /// Unknown words touch the first number, so it may count something else, as in `2 donat`.
    pub is_weak: bool,
    /// A word beside the first number that may make it negative, or not points at all.
    pub qualifier: Option<Span>,
    /// The numbers were copied from the next player, as in `Ani dan Budi sama-sama 8` (both 8).
    pub is_shared: bool,
    /// A number that could be points, but could not be given a role.
    pub stray: Option<Span>,
    /// A dash before the first number was not read as a minus, as in `Ani - 4` or `Ani-4`.
    pub has_a_loose_dash: bool,
}

impl Values {
    pub fn of_role(&self, role: Role) -> impl Iterator<Item = &Value> {
        self.list.iter().filter(move |it| it.role == role)
    }

    pub fn count(&self, role: Role) -> usize {
        self.of_role(role).count()
    }
}

/// Whether a number counts cards or names one, as in `2 as`, `10 wajik` and `nutup pakai 9`.
fn is_about_cards(before: Input<'_>, after: Input<'_>) -> bool {
    let is_a_noun = |it: &Token| {
        matches!(
            it.kind,
            Kind::Suit(_)
                | Kind::Rank(Rank::ACE)
                | Kind::Word(Word::Cards | Word::Aces | Word::Sweeps | Word::Joker)
        )
    };
    let is_a_lead = |it: &Token| {
        is_a_noun(it)
            || matches!(
                it.kind,
                Kind::Word(Word::With | Word::FaceDown | Word::Move | Word::Loose)
            )
    };
    // In `Ani 7 kartu terbanyak` and `Ani 2 joker hangus` the words are a remark.
    let is_a_remark = after
        .get(1)
        .is_some_and(|it| it.is(Word::Most) || it.is(Word::Burnt))
        && before.iter().all(Token::is_idle);
    (after.first().is_some_and(is_a_noun) && !is_a_remark) || before.last().is_some_and(is_a_lead)
}

fn is_added(before: Input<'_>, number: &Token) -> bool {
    number.is_signed()
        || before
            .last()
            .is_some_and(|it| it.is_mark(b"+") || it.is(Word::Plus))
}

/// Finds a word or mark that may make a number negative or change its meaning: `denda 25` (a fine),
/// `needs 8`, `25-`, `25 (minus)`, or `(25)` as accountants write it.
fn qualifier(before: Input<'_>, after: Input<'_>) -> Option<Span> {
    use Word::*;
    let is_a_penalty = |it: &Token| {
        matches!(
            it.kind,
            Kind::Unknown | Kind::Word(Fed | Burnt | ThrewJoker | Included | Loser)
        ) || matches!(&*it.text, "kena" | "down" | "(")
    };
    let trailing = match skip(after, |it| it.is_mark(b"(")) {
        [word, rest @ ..] if word.is(Minus) && rest.first().is_none_or(Token::is_any_mark) => {
            Some(word)
        }
        [dash, rest @ ..]
            if dash.is_mark(b"-") && !dash.is_spaced && rest.first().is_none_or(is_a_stop) =>
        {
            Some(dash)
        }
        _ => None,
    };
    before
        .last()
        .filter(|it| is_a_penalty(it))
        .or(trailing)
        .map(|it| it.span)
}

/// The context built up from the tokens before the next number.
#[derive(Default)]
struct Context {
    depth: usize,
    role: Option<Role>,
    is_about_a_penalty: bool,
    /// The depth of brackets at which unknown words began. Numbers after them belong to the remark.
    remark: Option<usize>,
    unknown_before: usize,
}

impl Context {
    fn pass(&mut self, token: &Token, has_a_number: bool) {
        if is_a_stop(token) && !token.is_mark(b"(") {
            self.is_about_a_penalty = false;
        }
        match token.kind {
            Kind::Mark(b'(' | b'[') => self.depth += 1,
            Kind::Mark(b')' | b']') => {
                self.depth = self.depth.saturating_sub(1);
                self.remark = self.remark.filter(|&depth| depth <= self.depth);
                self.role = None;
            }
            Kind::Mark(b'>' | b'=') if has_a_number => {
                (self.role, self.remark) = (Some(Role::Total), None)
            }
            _ if has_a_number && matches!(&*token.text, "jadi" | "tetap" | "tetep" | "so") => {
                self.role = Some(Role::Total)
            }
            Kind::Word(Word::Total) if self.depth == 0 => {
                (self.role, self.remark) = (Some(Role::Total), None)
            }
            Kind::Word(Word::Total) => self.role = Some(Role::Total),
            Kind::Word(Word::Points) if !has_a_number => {
                self.role = self.role.filter(|it| *it == Role::Total)
            }
            Kind::Word(Word::Not) => self.role = Some(Role::Wrong),
            Kind::Word(Word::Fed | Word::Ceki | Word::ThrewJoker | Word::Burnt) => {
                self.is_about_a_penalty = true
            }
            Kind::Word(Word::NoPoints) => self.remark = self.remark.or(Some(self.depth)),
            Kind::Unknown | Kind::Name(_) if has_a_number || self.depth > 0 => {
                self.remark = self.remark.or(Some(self.depth))
            }
            Kind::Unknown => self.unknown_before += 1,
            _ => {}
        }
    }
}

pub(in crate::kept) fn values_in(tokens: Input<'_>) -> Values {
    let mut values = Values::default();
    let mut context = Context::default();
    for (at, token) in tokens.iter().enumerate() {
        let before = &tokens[..at];
        let after = &tokens[at + 1..];
        let Kind::Number {
            value: number,
            is_signed,
        } = token.kind
        else {
            if token.is_unknown()
                && token.text.starts_with(|it: char| it.is_ascii_digit())
                && values.list.is_empty()
            {
                values.stray = Some(token.span);
            }
            context.pass(token, !values.list.is_empty());
            continue;
        };
        let is_first = values.list.is_empty();
        let is_knocked_out = before.iter().any(|it| {
            it.is(Word::KnockedOut)
                || it.is(Word::Meld)
                || matches!(&*it.text, "balik" | "kembali" | "back")
        });
        let is_in_brackets = context.depth > 0;
        let is_before_a_joker = after.first().is_some_and(|it| it.is(Word::Joker));
        let role = match context.role.take() {
            _ if before.last().is_some_and(|it| it.is_mark(b"~")) => None,
            _ if context.is_about_a_penalty && number < 0 && number % PENALTY == 0 => {
                Some(Role::Penalty { is_in_brackets })
            }
            // In `6 + 1 sapuan` (1 sweep) it is unclear whether the 6 includes the sweep.
            _ if !is_first
                && !is_in_brackets
                && is_added(before, token)
                && is_about_cards(&[], after) =>
            {
                None
            }
            _ if !is_signed
                && is_about_cards(before, after)
                && !(number == 0 && is_before_a_joker) =>
            {
                continue;
            }
            Some(Role::Wrong) if before.last().is_some_and(|it| it.is(Word::Not)) => {
                Some(Role::Wrong)
            }
            _ if context.remark.is_some() && (is_in_brackets || !is_signed) => continue,
            _ if context.remark.is_some() => None,
            // In `Cahya gugur, balik 0` (knocked out, back to 0) the 0 is not the round's points.
            _ if is_first && is_knocked_out && number == 0 => continue,
            Some(Role::Total) => Some(Role::Total),
            _ if is_in_brackets && !is_first => Some(Role::Total),
            _ => Some(Role::Points),
        };
        let Some(role) = role else {
            values.stray = values.stray.or(Some(token.span));
            continue;
        };
        if is_first {
            let is_a_win = before.iter().any(|it| it.is(Word::Winner));
            values.is_weak = context.unknown_before > 0
                || is_a_win
                || after.first().is_some_and(Token::is_unknown);
            values.qualifier = if !is_signed && number != 0 {
                qualifier(before, after)
            } else {
                None
            };
            values.has_a_loose_dash =
                before.last().is_some_and(|it| it.is_mark(b"-")) && !is_signed;
        }
        if !is_first && !is_signed && qualifier(&[], after).is_some() {
            values.stray = values.stray.or(Some(token.span));
        }
        values.list.push(Value {
            number,
            span: token.span,
            role,
            is_signed,
        });
    }
    values
}
