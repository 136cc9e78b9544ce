//! The cards that one token may stand for.

use smallvec::{SmallVec, smallvec};

use crate::cards::{Card, Rank};
use crate::kept::tokens::{Kind, Token};
use crate::kept::words::Word;
use crate::notation::{JoinedRanks, read_face};
use crate::record::Face;

/// How an evening spells its cards, where a word alone does not tell.
#[derive(Clone, Copy, Default)]
pub(in crate::kept) struct Spelling {
    /// The evening writes clubs (*keriting*) as in `7k`, so `Jk` is the jack of clubs, not a joker.
    pub has_k_for_clubs: bool,
}

impl Spelling {
    pub fn of<'a>(mut tokens: impl Iterator<Item = &'a Token>) -> Spelling {
        let is_a_club = |it: &Token| {
            matches!(it.kind, Kind::Card(_))
                && it.text.ends_with('k')
                && it.text.len() <= "10k".len()
                && it.text.starts_with(|it: char| it.is_ascii_digit())
        };
        Spelling {
            has_k_for_clubs: tokens.any(is_a_club),
        }
    }
}

pub(super) type Faces = SmallVec<[Face; 4]>;

/// A rank by itself, in digits or in letters.
pub(super) fn rank_in(token: &Token) -> Option<Rank> {
    match token.kind {
        Kind::Rank(rank) => Some(rank),
        Kind::Number {
            value: value @ 2..=10,
            ..
        } => Rank::new(value as u8),
        _ => None,
    }
}

/// The cards that a token spells. Returns `None` if it spells none, or is ambiguous.
pub(super) fn faces_in(token: &Token, spelling: Spelling) -> Option<Faces> {
    let one = |face| Some(smallvec![face]);
    match token.kind {
        Kind::Word(Word::Joker) => one(Face::Joker),
        _ if let Some(rank) = rank_in(token) => one(Face::Rank(rank)),
        Kind::Card(card) if spelling.has_k_for_clubs || !token.text.ends_with('k') => {
            one(Face::Card(card))
        }
        Kind::Card(_) if token.text == "jk" => one(Face::Joker),
        Kind::Card(card) if token.text.len() == 2 => {
            Some(smallvec![Face::Rank(card.rank()), Face::Rank(Rank::KING)])
        }
        Kind::Card(card) => one(Face::Card(card)),
        // A fast path: this runs on most words of a chat, and few start like a card.
        Kind::Unknown
            if !token
                .text
                .starts_with(|it: char| it.is_ascii_digit() || "ajqkt".contains(it)) =>
        {
            None
        }
        Kind::Number { value: 0.., .. } | Kind::Unknown => {
            let text = token.text.trim_start_matches('+');
            joined_ranks(text)
                .or_else(|| joined_cards(text))
                .or_else(|| ranks_and_a_joker(text))
        }
        _ => None,
    }
}

/// Reads ranks written together, with an optional suit: `999`, `JQK`, `456hati`.
fn joined_ranks(text: &str) -> Option<Faces> {
    let joined = JoinedRanks::read(text).filter(|it| !it.may_end_in_a_suit())?;
    let face = |rank| {
        joined
            .suit
            .map_or(Face::Rank(rank), |it| Face::Card(Card::new(rank, it)))
    };
    Some(joined.ranks.iter().map(|it| face(it.0)).collect())
}

/// Reads whole cards written together: `2s3s4s`, `JhQhKh`.
fn joined_cards(mut text: &str) -> Option<Faces> {
    let has_a_digit = text.contains(|it: char| it.is_ascii_digit());
    let mut faces = Faces::new();
    while !text.is_empty() {
        let card;
        (card, text) = text.split_at_checked(if text.starts_with("10") { 3 } else { 2 })?;
        faces.push(read_face(card).filter(|it| it.card().is_some())?);
    }
    // Two cards with no digit could be a name, so require a digit or a third card.
    (has_a_digit || faces.len() > 2).then_some(faces)
}

/// Reads ranks with a joker attached, as in `KKjkr`.
fn ranks_and_a_joker(text: &str) -> Option<Faces> {
    let ranks = ["joker", "jkr"]
        .iter()
        .find_map(|it| text.strip_suffix(it))?;
    let mut faces = joined_ranks(ranks)?;
    faces.push(Face::Joker);
    Some(faces)
}

pub(in crate::kept) fn is_cards(token: &Token) -> bool {
    faces_in(token, Spelling::default()).is_some()
}

pub(in crate::kept) fn count_cards(tokens: &[Token]) -> usize {
    let faces = tokens
        .iter()
        .filter_map(|it| faces_in(it, Spelling::default()));
    faces.map(|it| it.len()).sum()
}

/// Whether the tokens are certainly cards and not points: at least three cards with a suit or a
/// label, or at least five with a letter among them.
pub(in crate::kept) fn is_surely_cards(tokens: &[Token]) -> bool {
    let has = |test: fn(&Token) -> bool| tokens.iter().any(test);
    let has_a_sign = has(|it| {
        matches!(
            it.kind,
            Kind::Suit(_) | Kind::Card(_) | Kind::Word(Word::Loose | Word::OfAKind(_))
        )
    });
    let has_letters = has(|it| it.number().is_none() && is_cards(it));
    let negatives = tokens
        .iter()
        .filter(|it| it.number().is_some_and(|it| it < 0));
    let cards = count_cards(tokens);
    negatives.count() < 2 && ((has_a_sign && cards >= 3) || (has_letters && cards >= 5))
}
