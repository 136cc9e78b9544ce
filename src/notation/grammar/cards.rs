//! Cards in all the ways that people write them.

use nom::combinator::opt;
use nom::sequence::preceded;
use nom::{Input, Parser};
use smallvec::SmallVec;

use super::basics::{keyword, small, token, touching, unexpected, up_to_a_space, word};
use super::context::Grammar;
use super::input::{Failed, MISMATCH, Parsed, Tokens, cut};
use crate::cards::{Card, Rank, Suit};
use crate::notation::lexer::ACE_OF_SPADES;
use crate::notation::lexicon::TokenKind;
use crate::notation::vocabulary::SmallWord;
use crate::record::{CardList, Expected, Face, Flaw, FlawKind, GameKind, Keyword, Link, Mention};

/// A card as the grammar first meets it.
#[derive(Clone, Copy)]
enum Met {
    Whole(Face),
    /// A rank that a later card's suit may reach back to.
    BareRank(Rank),
}

/// suit = ["of"] (symbol / suit-word)
#[inline]
fn suit(input: Tokens<'_>) -> Parsed<'_, Suit> {
    let named = token(|token| {
        if let TokenKind::Suit(suit) = token.kind {
            Some(suit)
        } else {
            None
        }
    });
    preceded(opt(small(SmallWord::Of)), named).parse(input)
}

/// link = *("+" / "," / ";" / "-" / "&" / "and")
#[inline]
fn link(mut input: Tokens<'_>) -> (Tokens<'_>, Link) {
    let one = token(|token| match token.kind {
        TokenKind::Mark(b'+') => Some(Some(Link::Plus)),
        TokenKind::Mark(b',' | b';') => Some(Some(Link::Comma)),
        TokenKind::Mark(b'-' | b'&') | TokenKind::Small(SmallWord::And) => Some(None),
        _ => None,
    });
    let mut link = Link::Space;
    while let Ok((rest, next)) = one(input) {
        (input, link) = (rest, next.unwrap_or(link));
    }
    (input, link)
}

/// Whether a verb or a small word stands here, which ends a list of cards.
#[inline]
fn is_at_other_word(input: Tokens<'_>) -> bool {
    match input.first_kind() {
        Some(TokenKind::Small(word)) => !matches!(word, SmallWord::And | SmallWord::Of),
        _ => keyword(input).is_ok_and(|(_, (keyword, _))| keyword.is_verb()),
    }
}

impl Grammar<'_> {
    /// card = rank [suit / "?"] / hidden / pile / joker
    #[inline]
    fn card<'a>(&self, input: Tokens<'a>) -> Parsed<'a, Met> {
        let (rest, kind) = token(|token| Some(token.kind))(input)?;
        let rank = match kind {
            TokenKind::Card(card) => return Ok((rest, Met::Whole(Face::Card(card)))),
            TokenKind::Rank(rank) => rank,
            TokenKind::As => Rank::ACE,
            TokenKind::Mark(b'?') => return Ok((rest, Met::Whole(Face::Hidden))),
            TokenKind::Mark(_) | TokenKind::Symbol => return Err(MISMATCH),
            TokenKind::Keyword(Keyword::Joker, _) if self.game == GameKind::Banting => {
                return Ok((rest, Met::Whole(Face::Joker)));
            }
            _ if is_at_other_word(input) => return Err(MISMATCH),
            _ => return self.odd_card(input),
        };
        Ok(if let Ok((rest, suit)) = suit(rest) {
            (rest, Met::Whole(Face::Card(Card::new(rank, suit))))
        } else if let Ok((rest, ())) = touching(b"?")(rest) {
            (rest, Met::Whole(Face::Rank(rank)))
        } else if kind == TokenKind::As && input.line.as_is_spades {
            (rest, Met::Whole(Face::Card(ACE_OF_SPADES)))
        } else {
            (rest, Met::BareRank(rank))
        })
    }

    /// pile = 1*2DIGIT, or else a word that is short or has a digit, which is taken for a card that cannot be read.
    fn odd_card<'a>(&self, input: Tokens<'a>) -> Parsed<'a, Met> {
        let (rest, word) = word(input)?;
        let text = word.text();
        match text.parse() {
            Ok(value @ 1..=16) if self.game == GameKind::Casino => {
                Ok((rest, Met::Whole(Face::Pile(value))))
            }
            _ if text.chars().count() <= 2 || text.contains(|it: char| it.is_ascii_digit()) => {
                Ok((opt(suit).parse(rest)?.0, Met::Whole(Face::Unreadable)))
            }
            _ => Err(MISMATCH),
        }
    }

    /// cards = *(link card)
    #[inline]
    pub(super) fn cards<'a>(&mut self, mut input: Tokens<'a>) -> Parsed<'a, CardList> {
        let first = self.mentions.len();
        let mut bare_from = first;
        loop {
            let (start, link) = link(input);
            let Ok((rest, met)) = self.card(start) else {
                refuse_stray_text(start)?;
                return Ok((input, CardList::new(first..self.mentions.len())));
            };
            let mention = |face| Mention {
                link,
                ..Mention::new(face, start.until(rest).span())
            };
            match met {
                Met::BareRank(rank) => self.mentions.push(mention(Face::Rank(rank))),
                Met::Whole(face) => {
                    self.mentions.push(mention(face));
                    if bare_from + 1 < self.mentions.len() {
                        spread_suit(&mut self.mentions[bare_from..]);
                    }
                    bare_from = self.mentions.len();
                }
            }
            input = rest;
        }
    }

    /// some-cards = 1*(link card)
    #[inline]
    pub(super) fn some_cards<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, CardList> {
        let (rest, cards) = self.cards(input)?;
        if cards.is_empty() {
            Err(unexpected(Expected::Card, input))
        } else {
            Ok((rest, cards))
        }
    }
}

/// What ends a list of cards must be able to start something else.
#[inline]
fn refuse_stray_text(input: Tokens<'_>) -> Result<(), Failed> {
    let stray = match input.first() {
        None => return Ok(()),
        Some(next) if next.is_one_of(b"=") || is_at_other_word(input) => return Ok(()),
        Some(next) if next.is_word() => input.take(1),
        Some(_) => up_to_a_space(input),
    };
    Err(cut(Flaw::new(FlawKind::BadCard, stray.span())))
}

/// `4 5 6 sekop`: gives the last card's suit to the bare ranks before it. It stops at a rank that
/// repeats, which no one suit could hold, and at a comma, unless commas part every rank.
fn spread_suit(cards: &mut [Mention]) {
    let Some(last) = cards.last().and_then(|last| last.face.card()) else {
        return;
    };
    let ranks: SmallVec<[Option<Rank>; 8]> =
        cards.iter().map(|mention| mention.face.rank()).collect();
    let all_commas = cards[1..].iter().all(|card| card.link == Link::Comma);
    for at in (0..cards.len() - 1).rev() {
        let is_repeated = ranks
            .iter()
            .filter(|&&rank| rank == ranks[at])
            .nth(1)
            .is_some();
        match ranks[at] {
            Some(rank) if !is_repeated && (all_commas || cards[at + 1].link != Link::Comma) => {
                cards[at].face = Face::Card(Card::new(rank, last.suit()));
                cards[at].borrows_suit = true;
            }
            _ => return,
        }
    }
}
