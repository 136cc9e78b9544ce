//! What stands in brackets in a hand: more cards, a word about the card before, or a remark.

use crate::kept::phrases::cards::{count_cards, is_cards};
use crate::kept::tokens::{Kind, Token, has_word};
use crate::kept::words::Word;

#[derive(PartialEq)]
pub(super) enum Bracket {
    /// More cards, which are read as a group of the hand.
    Cards,
    /// Marks the card before it as a joker: `7♥(joker)`.
    SaysJoker,
    /// One card after a joker, which may be the joker itself or what it stands for: `joker (7♥)`.
    OneCard,
    /// The suit of the cards before it: `7 8 9 (hati)`.
    Suit,
    /// How many cards of a rank there are: `seri 6 (3 lembar)` is three sixes.
    Count,
    Remark,
}

/// The tokens inside the bracket that `input` starts with, and those after it.
pub(super) fn bracketed(input: &[Token]) -> (&[Token], &[Token]) {
    match input.iter().position(|it| it.is_mark(b")")) {
        Some(close) => (&input[1..close], &input[close + 1..]),
        None => (&input[1..], &[]),
    }
}

pub(super) fn kind_of(inside: &[Token], follows_a_joker: bool) -> Bracket {
    let has = |word| has_word(inside, word);
    let words: Vec<&Token> = inside.iter().filter(|it| !it.is_idle()).collect();
    let cards = count_cards(inside);
    let is_a_joker = |it: &Token| it.is(Word::Joker) || it.text == "jk";
    let is_about_something = |it: &&Token| {
        let is_of_a_hand = matches!(
            it.kind,
            Kind::Suit(_) | Kind::Word(Word::Meld | Word::OfAKind(_) | Word::With)
        );
        is_a_joker(it) || !(is_cards(it) || is_of_a_hand || it.number().is_some())
    };
    match words[..] {
        [only] if is_a_joker(only) => Bracket::SaysJoker,
        [only] if only.is_a_suit() => Bracket::Suit,
        [label, suit] if label.is(Word::Meld) && suit.is_a_suit() => Bracket::Suit,
        [joker, verb, ..]
            if is_a_joker(joker) && (verb.is(Word::StandsFor) || verb.text == "jadi") =>
        {
            Bracket::Remark
        }
        [verb, ..] if verb.is(Word::StandsFor) => Bracket::Remark,
        [number, unit, ..] if matches!(number.number(), Some(2..=4)) && unit.is(Word::Cards) => {
            Bracket::Count
        }
        _ if has(Word::FaceDown) || (has(Word::Close) && !has(Word::Move)) => Bracket::Cards,
        _ if has(Word::Move) || has(Word::Fed) || has(Word::Ceki) => Bracket::Remark,
        _ if follows_a_joker && cards == 1 && !has(Word::Loose) && !has(Word::Burnt) => {
            Bracket::OneCard
        }
        _ if cards >= 3 || (cards > 0 && has(Word::Loose)) || has(Word::Burnt) => Bracket::Cards,
        _ if words.iter().any(is_about_something) => Bracket::Remark,
        _ if words.iter().any(|it| it.number().is_some() || is_cards(it)) => Bracket::Cards,
        _ => Bracket::Remark,
    }
}
