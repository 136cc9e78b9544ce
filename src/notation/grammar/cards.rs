//! Cards in all the ways that people write them.

use nom::combinator::opt;
use nom::{Input, Parser};
use smallvec::SmallVec;

use super::basics::{keyword, skip, suit, token, touching, unexpected, up_to_a_space, word};
use super::context::Grammar;
use super::input::{Failed, MISMATCH, Parsed, Tokens, cut};
use super::several::is_a_break;
use crate::cards::{Card, Rank};
use crate::game::GameKind;
use crate::notation::lexing::lexer::{ACE_OF_SPADES, Line};
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::vocabulary::SmallWord;
use crate::record::{CardList, Expected, Face, Flaw, FlawKind, Keyword, Label, Link, Mention};

/// The fewest cards after a name that are read as a hand without `shows`. Fewer are more likely a
/// move without its verb.
const FEWEST_WITHOUT_SHOWS: usize = 3;

/// A card as the grammar first meets it.
#[derive(Clone, Copy)]
enum Met {
    Whole(Face),
    /// A rank with no suit yet. It may borrow that of a later card, as in `4 5 6 sekop`.
    BareRank(Rank),
}

/// Whether `melds` is a label on this line rather than a move. It is if the line also labels loose
/// cards, and has no `shows`.
fn has_melds_for_a_label(line: &Line<'_>) -> bool {
    let kinds = || line.statement().iter().map(|token| token.kind);
    kinds().any(|kind| kind == TokenKind::Small(SmallWord::Label(Label::Loose)))
        && !kinds().any(|kind| matches!(kind, TokenKind::Keyword(Keyword::Shows, _)))
}

/// link = *("+" / "," / ";" / "-" / "&" / "and" / label [":"])
#[inline]
fn link(mut input: Tokens<'_>) -> (Tokens<'_>, Link) {
    let line = input.line;
    let one = token(|token| match token.kind {
        TokenKind::Small(SmallWord::Label(label)) => Some(Some(Link::Label(label))),
        TokenKind::Keyword(Keyword::Melds, _) if has_melds_for_a_label(line) => {
            Some(Some(Link::Label(Label::Meld)))
        }
        TokenKind::Mark(b'+') => Some(Some(Link::Plus)),
        TokenKind::Mark(b',' | b';') => Some(Some(Link::Comma)),
        TokenKind::Mark(b'-' | b'&') | TokenKind::Small(SmallWord::And) => Some(None),
        _ => None,
    });
    let mut link = Link::Space;
    while let Ok((rest, next)) = one(input) {
        (input, link) = match next {
            Some(label @ Link::Label(_)) => (skip(b":", rest), label),
            _ if matches!(link, Link::Label(_)) => (rest, link),
            _ => (rest, next.unwrap_or(link)),
        };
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

    /// pile = 1*2DIGIT
    ///
    /// Any other word that is short or has a digit is taken for an unreadable card.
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

    /// cards = *(link (card / joined-ranks / suit-first))
    #[inline]
    pub(super) fn cards<'a>(&mut self, mut input: Tokens<'a>) -> Parsed<'a, CardList> {
        let first = self.mentions.len();
        // The ranks from here on wait for a suit.
        let mut bare_from = first;
        let mut are_loose = false;
        loop {
            let (start, link) = link(input);
            let next = self.mentions.len();
            if let Link::Label(label) = link {
                bare_from = next;
                are_loose = label == Label::Loose;
            }
            let (rest, is_bare) = match self.card(start) {
                Ok((rest, Met::BareRank(rank))) => {
                    self.mention(Face::Rank(rank), start.until(rest).span());
                    (rest, true)
                }
                Ok((rest, Met::Whole(face))) if face != Face::Unreadable => {
                    self.mention(face, start.until(rest).span());
                    (rest, false)
                }
                odd => match (self.several_cards(start), odd) {
                    (Err(nom::Err::Error(_)), Ok((rest, _))) => {
                        self.mention(Face::Unreadable, start.until(rest).span());
                        (rest, false)
                    }
                    (Err(nom::Err::Error(_)), Err(_)) => {
                        refuse_stray_text(start)?;
                        return Ok((input, CardList::new(first..next)));
                    }
                    (several, _) => several?,
                },
            };
            self.mentions[next].link = link;
            if !is_bare {
                // Loose cards score the same without a suit, and with a wrong one they might meld.
                if bare_from + 1 < self.mentions.len() && !are_loose && suit(start).is_err() {
                    spread_suit(&mut self.mentions[bare_from..]);
                }
                bare_from = self.mentions.len();
            }
            input = rest;
        }
    }

    /// Whether a Banting hand stands here with no `shows` before it.
    pub(super) fn is_at_a_hand(&mut self, input: Tokens<'_>) -> bool {
        let first = self.mentions.len();
        let starts_with_a_verb = is_at_other_word(link(input).0);
        !starts_with_a_verb
            && self.trying(|grammar| {
                // Ignore errors: with enough cards before it, a mistake is still a mistake in a
                // hand.
                let _ = grammar.cards(input);
                grammar.mentions.len() >= first + FEWEST_WITHOUT_SHOWS
            })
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

/// Reports a bad card unless what follows a list of cards is the line's end, `=`, a verb or a small
/// word.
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
            _ if is_a_break(cards, at + 1) => return,
            Some(rank) if !is_repeated && (all_commas || cards[at + 1].link != Link::Comma) => {
                cards[at].face = Face::Card(Card::new(rank, last.suit()));
                cards[at].borrows_suit = true;
            }
            _ => return,
        }
    }
}
