//! Several cards that share a word or a suit: `999`, `456hati`, `sekop 5 6 7`.

use nom::combinator::opt;
use nom::{Input, Parser};

use super::basics::{skip, suit, word};
use super::context::Grammar;
use super::input::{MISMATCH, Parsed, Tokens, cut};
use crate::cards::{Rank, Suit};
use crate::game::GameKind;
use crate::notation::words::joined_ranks::JoinedRanks;
use crate::notation::words::lexicon::TokenKind;
use crate::record::{Face, Flaw, FlawKind, Keyword, Mention};

/// Whether a shared suit stops between the card at `at` and the one before it. It does at the edge
/// of a word of several ranks, unless the ranks continue in sequence. In `JQK 345 hati`, only 3 4 5
/// are hearts.
pub(super) fn is_a_break(cards: &[Mention], at: usize) -> bool {
    let touch = |at: usize| {
        cards
            .get(at)
            .is_some_and(|it| cards[at - 1].span.end == it.span.start)
    };
    let number = |at: usize| cards[at].face.rank().map(Rank::number);
    let goes_on = number(at - 1).map(|before| before + 1) == number(at);
    !touch(at) && !goes_on && (touch(at + 1) || (at > 1 && touch(at - 1)))
}

impl Grammar<'_> {
    /// Parses cards that share a word or a suit. Returns `true` if they have no suit yet.
    #[cold]
    pub(super) fn several_cards<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, bool> {
        if suit(input).is_ok() {
            return self.suit_first(input).map(|(rest, ())| (rest, false));
        }
        let (after_ranks, own_suit) = self.joined_ranks(input)?;
        let (rest, suit) = match own_suit {
            Some(_) => (after_ranks, own_suit),
            None => opt(suit).parse(after_ranks)?,
        };
        if let (Some(last), Some(suit)) = (self.mentions.last_mut(), suit) {
            last.span.end = input.until(rest).span().end;
            last.face = last.face.in_suit(suit);
        }
        Ok((rest, suit.is_none()))
    }

    /// joined-ranks = 2*rank [suit], with no space inside. In Casino two digits are a pile's value.
    fn joined_ranks<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, Option<Suit>> {
        let (rest, word) = word(input)?;
        let text = word.text();
        let fewest = if self.game == GameKind::Casino { 3 } else { 2 };
        let joined = JoinedRanks::read(text)
            .filter(|it| it.ranks.len() >= fewest && word.first_kind() == Some(TokenKind::Word))
            .ok_or(MISMATCH)?;
        if joined.may_end_in_a_suit() && suit(rest).is_err() {
            let ranks = text[..text.len() - 1].to_uppercase();
            let readings = FlawKind::Ambiguous(format!("{ranks} K"), format!("{ranks}♣"));
            return Err(cut(Flaw::new(readings, word.span())));
        }
        for (rank, bytes) in joined.ranks {
            self.mention(Face::Rank(rank), input.line.normalized.span(&text[bytes]));
        }
        Ok((rest, joined.suit))
    }

    /// suit-first = suit 1*(["-"] (rank / joined-ranks / joker))
    fn suit_first<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, ()> {
        let (mut rest, suit) = suit(input)?;
        let first = self.mentions.len();
        loop {
            let next = skip(b"-", rest);
            let face = match next.first_kind() {
                Some(TokenKind::Rank(rank)) => Face::Rank(rank),
                Some(TokenKind::As) => Face::Rank(Rank::ACE),
                Some(TokenKind::Keyword(Keyword::Joker, _)) if self.mentions.len() > first => {
                    Face::Joker
                }
                _ => match self.trying(|grammar| grammar.joined_ranks(next)) {
                    Ok((_, None)) => {
                        rest = self.joined_ranks(next)?.0;
                        continue;
                    }
                    _ => break,
                },
            };
            self.mention(face, next.take(1).span());
            rest = next.take_from(1);
        }
        let cards = &mut self.mentions[first..];
        cards.first_mut().ok_or(MISMATCH)?.span.start = input.span().start;
        for at in 0..cards.len() {
            // No one suit holds a rank twice, so `hati 8 9 10 K K K` ends in a set.
            if cards[at + 1..]
                .iter()
                .any(|later| later.face == cards[at].face && later.face != Face::Joker)
                || (at > 0 && is_a_break(cards, at))
            {
                break;
            }
            cards[at].face = cards[at].face.in_suit(suit);
        }
        Ok((rest, ()))
    }
}
