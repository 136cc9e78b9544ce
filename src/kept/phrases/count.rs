//! Parses a Casino count in everyday words, such as `gw 22 kartu, sekop 8, as ga ada, sapu 2x` (I
//! have 22 cards, 8 spades, no aces, 2 sweeps).

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, value};
use nom::sequence::{preceded, terminated};

use super::basics::{Input, MISMATCH, Parsed, is_a_stop, kind, mark, skip, token, until, word};
use super::cards::rank_in;
use crate::cards::{Card, Rank, Suit};
use crate::casino::Counted;
use crate::game::GameKind;
use crate::kept::tokens::{Kind, Token, span_of};
use crate::kept::words::{Numeral, Word, numeral};
use crate::record::Span;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::kept) enum CountPart {
    Number(Counted, u8),
    /// `2 sekop`, which may mean two spades or the two of spades (Little Casino).
    TwoSpades,
    Most(Counted),
    Card(Card),
    LastTake,
}

/// One parsed element of a line of counts.
#[derive(Clone)]
pub(super) enum Piece {
    Part(CountPart),
    /// One number per player, as in `kartu 27 - 25`. `aces: 2 each` repeats its number.
    Row(Counted, Vec<u8>),
    /// A word whose numbers follow the names, as in `cards: Kiki 34, Farhan 18`.
    Noun(Counted),
    BothCasinos,
    Number(u8),
    Name(Seat),
    /// Unknown words next to a sweep, which may give its number or deny it.
    Unclear,
    /// A negation with no noun after it, such as `ga ada` (none).
    No,
    And,
    Comma,
    FullStop,
    Nothing,
}

fn noun_in(token: &Token) -> Option<Counted> {
    match token.kind {
        Kind::Word(Word::Cards) => Some(Counted::Cards),
        // In a count, `krt` is short for `kartu` (cards), not `keriting` (clubs).
        Kind::Suit(_) if token.text == "krt" => Some(Counted::Cards),
        Kind::Suit(Suit::Spades) => Some(Counted::Spades),
        Kind::Word(Word::Aces) | Kind::Rank(Rank::ACE) => Some(Counted::Aces),
        Kind::Word(Word::Sweeps) => Some(Counted::Sweeps),
        _ => None,
    }
}

/// Parses the thing counted: cards, spades, aces or sweeps.
///
/// `noun = ["jumlah"] ("kartu" / ["kartu"] "sekop" / "as" / "sapuan")`
fn noun(input: Input<'_>) -> Parsed<'_, Counted> {
    let spades = (word(Word::Cards), kind(Kind::Suit(Suit::Spades)));
    preceded(
        opt(word(Word::Total)),
        alt((value(Counted::Spades, spades), token(noun_in))),
    )
    .parse(input)
}

fn amount(input: Input<'_>) -> Parsed<'_, u8> {
    token(|it| match (it.kind, numeral(&it.text)) {
        (
            Kind::Number {
                value,
                is_signed: false,
            },
            _,
        ) => value.try_into().ok(),
        (Kind::Times(times), _) => Some(times),
        (_, Some((number, Numeral::Cardinal))) => number.try_into().ok(),
        _ => None,
    })(input)
}

fn suit(input: Input<'_>) -> Parsed<'_, Suit> {
    token(|it| match it.kind {
        Kind::Suit(suit) if it.text != "krt" => Some(suit),
        _ => None,
    })(input)
}

fn fillers(input: Input<'_>) -> Parsed<'_, ()> {
    Ok((
        skip(input, |it| it.is(Word::Filler) || it.is_mark(b":=*'")),
        (),
    ))
}

/// Parses one card. `8 sekop` does not match, because it is a number of spades.
///
/// `card = "casino besar" / "10D" / rank ["of"] suit / "wajik 10"`
fn card(input: Input<'_>) -> Parsed<'_, Card> {
    let whole = token(|it| match it.kind {
        Kind::Card(card) | Kind::Word(Word::Card(card)) => Some(card),
        _ => None,
    });
    let rank = || token(rank_in);
    let of = token(|it| (it.text == "of").then_some(()));
    let is_a_symbol = input
        .get(1)
        .is_some_and(|it| !it.is_spaced && !it.text.is_ascii());
    let in_words = (rank(), opt(of), suit).map_opt(|(rank, of, suit)| {
        let is_a_number = (2..=10).contains(&rank.number()) && of.is_none();
        let card = Card::new(rank, suit);
        let counts_spades =
            suit == Suit::Spades && is_a_number && !(card == Card::LITTLE_CASINO && is_a_symbol);
        (!counts_spades).then_some(card)
    });
    let suit_first = (suit, rank())
        .map_opt(|(suit, rank)| Some(Card::new(rank, suit)).filter(|it| *it == Card::BIG_CASINO));
    alt((whole, in_words, suit_first)).parse(input)
}

fn no(input: Input<'_>) -> Parsed<'_, ()> {
    let dash = terminated(mark(b"-"), not(token(|it| (!is_a_stop(it)).then_some(()))));
    value((), alt((word(Word::Not), word(Word::NoMeld), dash))).parse(input)
}

fn number_of(what: Counted, number: u8, words: Input<'_>) -> Piece {
    let is_surely_a_number = words
        .iter()
        .any(|it| it.is(Word::Cards) || it.text == "spades");
    Piece::Part(match (what, number) {
        (Counted::Spades, 2) if !is_surely_a_number => CountPart::TwoSpades,
        _ => CountPart::Number(what, number),
    })
}

/// Parses a number before its noun: `30 kartu`, `2 lembar sekop`, `ga ada sapuan` (no sweeps).
fn number_first(input: Input<'_>) -> Parsed<'_, Piece> {
    let all = value(
        4,
        (
            word(Word::All),
            peek(noun.map_opt(|it| (it == Counted::Aces).then_some(()))),
        ),
    );
    let (rest, number) = alt((amount, value(0, (no, fillers)), all)).parse(input)?;
    let (rest, _) = opt(token(|it| {
        matches!(&*it.text, "biji" | "buah").then_some(())
    }))
    .parse(rest)?;
    // `22 kartu sekop 8` is 22 cards and 8 spades, although `kartu sekop` alone means spades.
    let plain = terminated(
        token(noun_in),
        peek((token(noun_in), fillers, amount, not(noun))),
    );
    let (rest, what) = alt((plain, noun)).parse(rest)?;
    Ok((rest, number_of(what, number, until(input, rest))))
}

/// Parses a noun and what follows it: `sekop 8`, `as ga ada` (no aces), `sapu` (a sweep),
/// `kartu terbanyak` (most cards), `kartu 27 - 25`.
fn noun_first(input: Input<'_>, seats: usize) -> Parsed<'_, Piece> {
    let (after_noun, what) = noun(input)?;
    let (rest, ()) = fillers(after_noun)?;
    let rest = match rest {
        [dash, after @ ..] if dash.is_mark(b"-|") && amount(after).is_ok() => after,
        _ => rest,
    };
    if let Some((rest, row)) = row(rest, seats) {
        return Ok((rest, Piece::Row(what, row)));
    }
    let unit = opt(token(|it| {
        matches!(&*it.text, "lembar" | "lbr").then_some(())
    }));
    if card(rest).is_err()
        && let Ok((rest, number)) = terminated(amount, unit).parse(rest)
    {
        return Ok((rest, number_of(what, number, until(input, rest))));
    }
    // One word may apply to several nouns: `kartu dan sekop terbanyak` (most cards and spades),
    // `as sama sapuan nihil` (no aces or sweeps).
    let after_the_nouns = skip(rest, |it| {
        it.is(Word::And) || it.is_mark(b"&+") || noun_in(it).is_some()
    });
    let all = word(Word::All).map_opt(|_| (what == Counted::Aces).then_some(4));
    match alt((value(0, no), all)).parse(rest) {
        _ if word(Word::Most)(after_the_nouns).is_ok() => {
            Ok((after_noun, Piece::Part(CountPart::Most(what))))
        }
        Ok((rest, number)) => Ok((rest, Piece::Part(CountPart::Number(what, number)))),
        Err(_)
            if ends_in_no(after_the_nouns)
                || (rest.is_empty() && after_noun.iter().any(|it| it.is_mark(b":="))) =>
        {
            Ok((after_noun, Piece::Part(CountPart::Number(what, 0))))
        }
        // An unknown word here may be the number of sweeps, which nothing else could cross-check.
        Err(_) if what == Counted::Sweeps && rest.first().is_some_and(Token::is_unknown) => {
            Ok((&rest[1..], Piece::Unclear))
        }
        Err(_) => Ok((after_noun, Piece::Noun(what))),
    }
}

fn ends_in_no(input: Input<'_>) -> bool {
    (no, fillers)
        .parse(input)
        .is_ok_and(|(rest, _)| rest.first().is_none_or(is_a_stop))
}

/// Parses one number for each seat, or a single number with a word such as `each`.
fn row(input: Input<'_>, seats: usize) -> Option<(Input<'_>, Vec<u8>)> {
    let each = || word(Word::Each);
    let marks = |input| {
        Ok((
            skip(input, |it| it.is_mark(b"-/:|,") || it.is(Word::Against)),
            (),
        ))
    };
    let mut for_all = alt((
        terminated(amount, each()),
        preceded((each(), opt((marks, each()))), amount),
    ));
    if let Ok((rest, number)) = for_all.parse(input) {
        return Some((rest, vec![number; seats]));
    }
    let mut rest = input;
    let mut numbers = Vec::new();
    while let Ok((after, number)) = preceded(marks, amount).parse(rest) {
        rest = after;
        numbers.push(number);
    }
    let counts_the_next = noun(rest).is_ok() && numbers.len() == 2 || suit(rest).is_ok();
    (numbers.len() == seats && !counts_the_next).then_some((rest, numbers))
}

fn piece(input: Input<'_>, seats: usize) -> Parsed<'_, Piece> {
    let prize = || {
        alt((
            card.map(CountPart::Card),
            value(CountPart::LastTake, word(Word::Last)),
        ))
    };
    let denied = alt((
        value((), (no, fillers, prize())),
        value((), (prize(), mark(b":="), no)),
    ));
    let most = preceded(word(Word::Most), noun).map(CountPart::Most);
    let other = token(|it| {
        Some(match it.kind {
            Kind::Name(seat) => Piece::Name(seat),
            Kind::Word(Word::And) | Kind::Mark(b'&') => Piece::And,
            Kind::Mark(b'.' | b'!') => Piece::FullStop,
            Kind::Mark(b',' | b';' | b'|' | b'(') => Piece::Comma,
            _ => Piece::Nothing,
        })
    });
    let both = token(|it| {
        matches!(
            &*it.text,
            "both" | "kedua" | "dua" | "duanya" | "dua2nya" | "2"
        )
        .then_some(())
    });
    let both_casinos = (both, word(Word::Game(GameKind::Casino)));
    alt((
        value(Piece::Nothing, denied),
        value(Piece::BothCasinos, both_casinos),
        prize().map(Piece::Part),
        most.map(Piece::Part),
        number_first,
        |input| noun_first(input, seats),
        token(Token::number).map(|it| Piece::Number(it.try_into().unwrap_or(u8::MAX))),
        value(Piece::No, no),
        other,
    ))
    .parse(input)
    .or(Err(MISMATCH))
}

/// The nouns of a line such as `kartu / sekop / as / sapuan`, which says what the next rows count.
pub(in crate::kept) fn legend(tokens: Input<'_>) -> Vec<Counted> {
    let mut nouns = Vec::new();
    let mut input = tokens;
    while !input.is_empty() {
        input = match noun(input) {
            Ok((rest, _)) if word(Word::Most)(rest).is_ok() => rest,
            Ok((rest, what)) => {
                // In `isi tumpukan: kartu, sekop` (pile: cards, spades) two words mean cards. Keep
                // the last.
                nouns.retain(|it| *it != what);
                nouns.push(what);
                rest
            }
            Err(_) => &input[1..],
        };
    }
    nouns
}

/// Parses a line into pieces, each with its span. `seats` is how many numbers make a row.
pub(super) fn pieces_in(tokens: Input<'_>, seats: usize) -> Vec<(Piece, Span)> {
    // A line that starts with a name is one player's count, so disable rows.
    let first = skip(tokens, Token::is_idle).first();
    let seats = if first.and_then(Token::seat).is_some() {
        usize::MAX
    } else {
        seats
    };
    let mut input = tokens;
    let mut pieces = Vec::new();
    while let Ok((rest, piece)) = piece(input, seats) {
        let span = span_of(until(input, rest));
        match piece {
            Piece::Nothing => {}
            // An unknown word before a sweep may be a negation, which nothing else could
            // cross-check.
            Piece::Noun(Counted::Sweeps) if follows_an_unknown_word(until(tokens, input)) => {
                pieces.push((Piece::Unclear, span))
            }
            Piece::BothCasinos => pieces.extend(
                [Card::BIG_CASINO, Card::LITTLE_CASINO]
                    .map(|it| (Piece::Part(CountPart::Card(it)), span)),
            ),
            piece => pieces.push((piece, span)),
        }
        input = rest;
    }
    pieces
}

fn follows_an_unknown_word(before: Input<'_>) -> bool {
    let last = before.iter().rev().find(|it| !it.is(Word::Filler));
    last.is_some_and(Token::is_unknown)
}
