//! Cards in all the ways that people write them.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{map_opt, opt, value};
use nom::multi::fold_many0;
use nom::sequence::preceded;
use smallvec::SmallVec;

use super::line::Line;
use super::statement::Context;
use super::tokens::{Read, Token, keyword, mark, skip, word, word_of};
use super::vocabulary::{AND, BOTTOM, MAKING, THEN, TOP, WITH, rank_named, suit_lettered, suit_named};
use crate::cards::{Card, Rank, Suit};
use crate::record::{Face, Flaw, FlawKind, Game, Keyword, Link, Mention};

pub(super) type Mentions = SmallVec<[Mention; 8]>;

/// `7h`, `10w`, `kk`: a rank and the letter of a suit, in one word.
pub(super) fn lettered_card(word: &str) -> Option<Card> {
    let (rank, suit) = word.split_at_checked(word.len().checked_sub(1)?)?;
    Some(Card::new(rank_named(rank).filter(|_| rank == "10" || rank.len() == 1)?, suit_lettered(suit)?))
}

/// `7sekop`: a number and the name of a suit, in one word.
fn glued_card(word: &str) -> Option<Card> {
    let (rank, suit) = word.split_at(word.find(|it: char| !it.is_ascii_digit())?);
    Some(Card::new(rank_named(rank)?, suit_named(suit)?))
}

/// suit = ["of"] (symbol / suit-word)
fn suit(input: &str) -> Token<'_, Suit> {
    preceded(opt(|input| word_of(&["of"], input)), map_opt(word, suit_named)).parse(input)
}

/// separator = *("+" / "," / "-" / "and")
fn separator(input: &str) -> Token<'_, Link> {
    let one = alt((
        value(Link::Plus, |input| mark('+', input)),
        value(Link::Comma, alt((|input| mark(',', input), |input| mark(';', input)))),
        value(Link::Space, alt((|input| mark('-', input), |input| mark('&', input)))),
        value(Link::Space, |input| word_of(AND, input)),
    ));
    fold_many0(one, || Link::Space, |link, next| if next == Link::Space { link } else { next }).parse(input)
}

impl Context<'_> {
    /// One card. The flag says that it is a bare rank, which a later suit may reach back to.
    fn face<'a>(&self, input: &'a str) -> Option<(&'a str, Face, bool)> {
        if let Ok((rest, _)) = mark('?', input) {
            return Some((rest, Face::Hidden, false));
        }
        let (rest, word) = word(input).ok()?;
        if let Some(rank) = rank_named(word) {
            if let Ok((rest, suit)) = suit(rest) {
                self.has_named_suits.set(true);
                return Some((rest, Face::Card(Card::new(rank, suit)), false));
            }
            if let Ok((rest, _)) = char::<_, ()>('?').parse(rest) {
                return Some((rest, Face::Rank(rank), false));
            }
            if word != "as" || !self.writes_suits_as_letters() {
                return Some((rest, Face::Rank(rank), true));
            }
        }
        let face = match (lettered_card(word).or_else(|| glued_card(word)), word.parse(), self.game) {
            (Some(card), ..) => Face::Card(card),
            (_, Ok(value @ 1..=16), Game::Casino) => Face::Pile(value),
            (.., Game::Banting) if word == "joker" => Face::Joker,
            _ if self.is_other_word(input) => return None,
            _ if word.chars().count() <= 2 || word.contains(|it: char| it.is_ascii_digit()) => Face::Unreadable,
            _ => return None,
        };
        let rest = if face == Face::Unreadable { suit(rest).map_or(rest, |(rest, _)| rest) } else { rest };
        Some((rest, face, false))
    }

    fn is_other_word(&self, input: &str) -> bool {
        keyword(input, self.game, Keyword::is_verb).is_ok()
            || [WITH, TOP, BOTTOM, THEN, MAKING].iter().any(|words| word_of(words, input).is_ok())
    }

    /// cards = *(separator card)
    pub fn cards<'a>(&self, line: &Line, mut input: &'a str) -> Read<'a, Mentions> {
        let mut cards = Mentions::new();
        let mut bare_from = 0;
        while let Ok((start, link)) = separator(input) {
            let Some((rest, face, is_bare)) = self.face(start) else {
                self.refuse_stray_mark(line, start)?;
                break;
            };
            cards.push(Mention { link, ..Mention::new(face, line.between(start, rest)) });
            if !is_bare {
                spread_suit(&mut cards[bare_from..]);
                bare_from = cards.len();
            }
            input = rest;
        }
        Ok((input, cards))
    }

    /// What ends a list of cards must be able to start something else.
    fn refuse_stray_mark(&self, line: &Line, input: &str) -> Result<(), Flaw> {
        let next = skip("", input);
        match word(next) {
            Ok((_, word)) if !self.is_other_word(next) => Err(Flaw::new(FlawKind::BadCard, line.span(word))),
            Err(_) if !next.is_empty() && !next.starts_with('=') => {
                Err(Flaw::new(FlawKind::BadCard, line.span(next.split(' ').next().unwrap_or(next))))
            }
            _ => Ok(()),
        }
    }
}

/// `4 5 6 sekop`: gives the last card's suit to the bare ranks before it. It stops at a rank that
/// repeats, which no one suit could hold, and at a comma, unless commas part every rank.
fn spread_suit(cards: &mut [Mention]) {
    let Some(last) = cards.last().and_then(|last| last.face.card()) else {
        return;
    };
    let ranks: SmallVec<[Option<Rank>; 8]> = cards.iter().map(|mention| mention.face.rank()).collect();
    let all_commas = cards[1..].iter().all(|card| card.link == Link::Comma);
    for at in (0..cards.len() - 1).rev() {
        let is_repeated = ranks.iter().filter(|&&rank| rank == ranks[at]).nth(1).is_some();
        match ranks[at] {
            Some(rank) if !is_repeated && (all_commas || cards[at + 1].link != Link::Comma) => {
                cards[at].face = Face::Card(Card::new(rank, last.suit()));
                cards[at].borrows_suit = true;
            }
            _ => return,
        }
    }
}
