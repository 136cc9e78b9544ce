//! Parses remarks on how a Banting round ended: `nutup atas` (closed from the top),
//! `Budi kena ceki` (Budi fed a ceki), `gugur` (knocked out).

use super::basics::{Input, is_a_stop, skip};
use crate::banting::{Side, TopClose};
use crate::kept::tokens::{Kind, Token, count_unknown, has_word, is_a_question};
use crate::kept::words::Word;
use crate::record::Span;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::kept) enum Event {
    Closed(Option<Side>),
    Fed,
    /// An uncertain ceki: the bare word, which may be the call or the penalty, or a penalty that
    /// may be negated.
    Ceki,
    ThrewJoker,
    KnockedOut,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::kept) struct Remark {
    pub event: Event,
    /// `None` if the remark names nobody, in which case it is about the line's own player.
    pub seat: Option<Seat>,
    pub span: Span,
    /// The words may mean something else, as `top` alone may.
    pub is_weak: bool,
}

fn ends_a_clause(token: &Token) -> bool {
    is_a_stop(token) || token.is_mark(b"/")
}

#[derive(PartialEq)]
enum Denial {
    None,
    Plain,
    /// Unknown words come between the negation and the remark, so it may apply to those instead.
    Distant,
}

/// Detects a negated remark: `ga ada yg kena ceki` (nobody fed a ceki), `kena ceki: -`,
/// `hampir nutup` (almost closed).
fn denial(before: Input<'_>, after: Input<'_>) -> Denial {
    let is_in_the_clause = |it: &&Token| !ends_a_clause(it) && it.number().is_none();
    let length = before
        .iter()
        .rev()
        .take_while(is_in_the_clause)
        .take(5)
        .count();
    let clause = &before[before.len() - length..];
    let answer = match after {
        [colon, answer @ ..] if colon.is_mark(b":=?") => answer,
        [not, ..]
            if not.is(Word::Not)
                && after.iter().all(|it| {
                    !it.is(Word::With) && !it.is(Word::Joker) && !it.is(Word::Included)
                }) =>
        {
            after
        }
        _ => &[],
    };
    let says_no = |it: &Token| {
        it.is(Word::Not)
            || it.is(Word::NoMeld)
            || it.is(Word::Start)
            || it.is(Word::Amendment)
            || it.text == "mau"
    };
    let is_answered =
        answer.first().is_some_and(says_no) || matches!(answer, [dash] if dash.is_mark(b"-"));
    match clause
        .iter()
        .rposition(|it| says_no(it) && !it.is(Word::NoMeld))
    {
        _ if is_answered => Denial::Plain,
        Some(at) if count_unknown(&clause[at + 1..]) > 0 => Denial::Distant,
        Some(_) => Denial::Plain,
        // An unknown word before `ada` may be a regional form of the negation in `ga ada` (there is
        // no).
        None if clause
            .windows(2)
            .any(|it| it[0].is_unknown() && it[1].text == "ada") =>
        {
            Denial::Distant
        }
        None => Denial::None,
    }
}

/// Finds whom a remark is about: the name right before it, or else the name after it, as in
/// `gugur: Ani`. `has_an_owner` says that the line already belongs to a player.
fn who(before: Input<'_>, after: Input<'_>, has_an_owner: bool) -> Option<Seat> {
    let is_between = |it: &&Token| {
        matches!(
            it.kind,
            Kind::Word(Word::Filler | Word::Points | Word::Included) | Kind::Number { .. }
        ) || it.is_mark(b":=-*>(")
    };
    let earlier = before
        .iter()
        .rev()
        .find(|it| !is_between(it))
        .and_then(Token::seat);
    let starts_the_clause = before
        .iter()
        .rev()
        .find(|it| !it.is(Word::Filler))
        .is_none_or(ends_a_clause);
    let has_a_colon = skip(after, |it| matches!(it.kind, Kind::Word(Word::Side(_))))
        .first()
        .is_some_and(|it| it.is_mark(b":="));
    let is_a_question = before
        .last()
        .is_some_and(|it| matches!(&*it.text, "yg" | "yang"));
    let is_passed = |it: &Token| {
        it.is_mark(b":=-*")
            || matches!(
                it.kind,
                Kind::Word(Word::Filler | Word::From | Word::Side(_) | Word::Ceki)
            )
    };
    let later = skip(after, is_passed).first().and_then(Token::seat);
    if starts_the_clause && (has_a_colon || is_a_question || !has_an_owner) {
        earlier.or(later)
    } else {
        earlier
    }
}

/// The side that follows a word for closing, before any other close.
fn side_after(after: Input<'_>) -> Option<Side> {
    let own = after
        .iter()
        .take_while(|it| !it.is(Word::Close) && !it.is(Word::Move));
    own.take(8).find_map(|it| match it.kind {
        Kind::Word(Word::Side(side)) => Some(side),
        _ => None,
    })
}

pub(in crate::kept) fn remarks_in(tokens: Input<'_>, has_an_owner: bool) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if is_a_question(tokens) && !has_an_owner {
        return remarks;
    }
    for (at, token) in tokens.iter().enumerate() {
        let before = &tokens[..at];
        let after = &tokens[at + 1..];
        let Kind::Word(word) = token.kind else {
            continue;
        };
        let mut seat = who(before, after, has_an_owner);
        let is_fined = |it: &Token| it.number().is_some_and(|it| it < 0);
        let from = match after {
            [from, name, ..] if from.is(Word::From) => name.seat(),
            _ => None,
        };
        let mut event = match word {
            Word::Close => Event::Closed(side_after(after)),
            Word::FaceDown if !has_word(before, Word::Close) => Event::Closed(side_after(after)),
            Word::Side(side) if !has_word(before, Word::Close) && !has_word(before, Word::Move) => {
                Event::Closed(Some(side))
            }
            // In `nutup bawah, ceki dari Ani` (ceki from Ani), Ani is the one who fed it.
            Word::Ceki | Word::Fed
                if from.is_some() && has_word(tokens, Word::Close) && seat.is_none() =>
            {
                seat = from;
                Event::Fed
            }
            Word::Fed => Event::Fed,
            Word::Ceki if has_word(before, Word::Fed) => continue,
            Word::Ceki if skip(after, Token::is_idle).first().is_some_and(is_fined) => Event::Fed,
            Word::Ceki => Event::Ceki,
            Word::ThrewJoker => Event::ThrewJoker,
            Word::KnockedOut => Event::KnockedOut,
            _ => continue,
        };
        match denial(before, after) {
            Denial::None => {}
            Denial::Distant if event == Event::Fed && seat.is_some() => event = Event::Ceki,
            Denial::Distant | Denial::Plain => continue,
        }
        // `yg lain gugur` (the others are knocked out) is not about the line's own player.
        let clause = before
            .iter()
            .rev()
            .take_while(|it| !ends_a_clause(it) && it.number().is_none());
        let is_about_others =
            seat.is_none() && clause.take(3).any(|it| it.is_unknown() || it.is(Word::All));
        let is_weak = matches!(word, Word::Side(_)) || is_about_others;
        let times = match after.first().map(|it| it.kind) {
            Some(Kind::Times(times @ 1..=4)) if event == Event::ThrewJoker => times,
            _ => 1,
        };
        remarks.extend((0..times).map(|_| Remark {
            event,
            seat,
            span: token.span,
            is_weak,
        }));
    }
    remarks
}

/// The kind of a top close, from what its words say about jokers. Returns `None` if they say too
/// little to fix its points.
pub(in crate::kept) fn told_jokers(tokens: Input<'_>) -> Option<TopClose> {
    let joker = tokens.iter().position(|it| it.is(Word::Joker));
    let has_text = |texts: &[&str]| tokens.iter().any(|it| texts.contains(&&*it.text));
    let is_denied = |at: usize| tokens[..at].iter().rev().take(2).any(|it| it.is(Word::Not));
    match joker {
        None => has_word(tokens, Word::Clean).then_some(TopClose::NoJoker),
        Some(at) if is_denied(at) => Some(TopClose::NoJoker),
        Some(_) if has_text(&["urut", "urutan", "run", "runs", "straight"]) => {
            Some(TopClose::JokerAndRun)
        }
        Some(_) => {
            has_text(&["seri", "set", "sets", "tris", "kembar"]).then_some(TopClose::JokerAndSets)
        }
    }
}
