//! Short phrases that stand by themselves: a list's number, a round's joker, the winner.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, peek};
use nom::sequence::{delimited, preceded, terminated};

use super::basics::{Input, MISMATCH, Parsed, end, idle, mark, skip, token, until, word};
use super::cards::{is_cards, rank_in};
use crate::cards::Card;
use crate::kept::tokens::{Kind, Token, span_of};
use crate::kept::words::{Numeral, Word, numeral};
use crate::notation::rank_named;
use crate::record::{Face, Mention};
use crate::rules::Seat;

/// Parses a list number: `2.`, `2)`, `(2)`, `II.`. Only the rest of the line shows whether it
/// numbers a round or a player.
pub(in crate::kept) fn list_number(input: Input<'_>) -> Option<(Input<'_>, i32)> {
    let digits = |it: &Token| {
        if it.is_signed() {
            None
        } else {
            it.number()?.try_into().ok()
        }
    };
    let roman = |it: &Token| {
        numeral(&it.text)
            .filter(|it| it.1 == Numeral::Roman)
            .map(|it| it.0)
    };
    // In `5.6.7` the dots separate cards, so `5.` is not a list number.
    let touching_card = || token(|it| (!it.is_spaced && is_cards(it)).then_some(()));
    let closing = || alt((mark(b"):"), terminated(mark(b"."), not(touching_card()))));
    let before_a_number = token(|it| it.number());
    let mut number = alt((
        delimited(opt(mark(b"(")), token(digits), closing()),
        terminated(token(roman), closing()),
        terminated(token(roman), peek(before_a_number)),
    ));
    number.parse(skip(input, |it| it.is_mark(b"*_|"))).ok()
}

pub(in crate::kept) fn without_list_number(tokens: Input<'_>) -> Input<'_> {
    list_number(tokens).map_or(tokens, |it| it.0)
}

/// Parses the card turned up as the joker: `7`, `7 hati`, `As`, or a plural such as `9s` or
/// `sixes`.
fn turned_up(input: Input<'_>) -> Parsed<'_, Face> {
    let plural = |it: &Token| {
        let endings = ["es", "s"]
            .iter()
            .filter_map(|ending| it.text.strip_suffix(ending));
        endings.filter_map(rank_named).next()
    };
    let card = |it: &Token| match it.kind {
        Kind::Card(card) => Some(Face::Card(card)),
        _ => None,
    };
    let suit = token(|it| match it.kind {
        Kind::Suit(suit) => Some(suit),
        _ => None,
    });
    let in_words = (token(rank_in), opt(preceded(opt(word(Word::Filler)), suit)));
    alt((
        token(|it| {
            if it.text.ends_with('s') {
                rank_in(it).or_else(|| plural(it))
            } else {
                None
            }
        })
        .map(Face::Rank),
        in_words.map(|(rank, suit)| {
            suit.map_or(Face::Rank(rank), |it| Face::Card(Card::new(rank, it)))
        }),
        token(card),
    ))
    .parse(input)
}

/// Parses the naming of a round's joker, as in `jokernya 5` or `sixes are wild`.
///
/// `joker = joker-word *filler card / card *filler joker-word`
fn joker(input: Input<'_>) -> Parsed<'_, Face> {
    let joker_word = || {
        alt((
            word(Word::Joker),
            word(Word::TurnedUp),
            token(|it| matches!(&*it.text, "jk" | "banting").then_some(it)),
        ))
    };
    let between = |input| {
        let is_between = |it: &Token| {
            let says_nothing = matches!(
                it.kind,
                Kind::Word(Word::Filler | Word::Cards | Word::Joker)
            );
            says_nothing || it.is_mark(b":=->'(*") || matches!(&*it.text, "jadi" | "rank")
        };
        Ok((skip(input, is_between), ()))
    };
    let verb = token(|it| matches!(&*it.text, "are" | "is" | "jadi" | "s" | "were").then_some(()));
    let plural =
        token(|it| (it.text.len() > 1 && it.text.ends_with('s') && it.text != "as").then_some(()));
    let says_so = alt((
        peek(plural),
        peek(preceded(turned_up, preceded(opt(mark(b"'")), verb))),
    ));
    let (rest, face) = alt((
        preceded((joker_word(), between), turned_up),
        delimited(says_so, turned_up, (between_words, joker_word())),
    ))
    .parse(input)?;
    // If more cards follow, this is a hand that starts with a joker.
    let next = skip(rest, |it| it.is_mark(b"+-.") && !it.is_spaced).first();
    let goes_on = next.is_some_and(|it| {
        (is_cards(it) && !it.is(Word::Joker))
            || matches!(it.kind, Kind::Word(Word::Burnt) | Kind::Suit(_))
    });
    if goes_on {
        Err(MISMATCH)
    } else {
        Ok((rest, face))
    }
}

fn between_words(input: Input<'_>) -> Parsed<'_, ()> {
    Ok((skip(input, |it| it.is_idle() || it.text == "jadi"), ()))
}

/// The round's joker, if it is named before any name or card, with the tokens after it.
pub(in crate::kept) fn joker_named(tokens: Input<'_>) -> Option<(Mention, Input<'_>)> {
    for (at, first) in tokens.iter().enumerate() {
        if let Ok((rest, face)) = joker(&tokens[at..]) {
            return Some((
                Mention::new(face, span_of(until(&tokens[at..], rest))),
                rest,
            ));
        }
        let starts_a_hand = matches!(
            first.kind,
            Kind::Word(Word::Loose | Word::Burnt | Word::Close)
        );
        let is_a_card =
            first.number().is_some() || matches!(first.kind, Kind::Card(_) | Kind::Rank(_));
        // Stop at the first card, except in a round's heading, where a card may precede the joker.
        let is_a_heading = tokens[..at].iter().any(|it| it.is_a_round())
            && tokens[..at].iter().all(|it| it.seat().is_none());
        if (is_a_card || starts_a_hand) && !is_a_heading {
            break;
        }
    }
    None
}

/// Parses a line that only names the winner.
///
/// `winner = ("pemenang" / "winner" / "menang") name`
pub(in crate::kept) fn winner_named(input: Input<'_>) -> Option<Seat> {
    let keyword = token(|it| {
        ["pemenang", "winner", "menang"]
            .iter()
            .find(|word| it.text.starts_with(**word))
    });
    let (_, seat) = delimited((idle, keyword, idle), token(Token::seat), end)
        .parse(input)
        .ok()?;
    Some(seat)
}
