//! What follows `counts`: `30 cards, 8 spades, 3 aces, 10D, 1 sweep`, in any order.

use nom::Input;

use super::basics::{is_unknown_word, skip, small, suit, unknown_or_unexpected, word};
use super::context::Grammar;
use super::input::{Failed, Parsed, SyntaxError, Tokens, cut};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::casino::{Count, Counted};
use crate::notation::words::count_words::{CountWord, NONE, ONE, count_words};
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::vocabulary::{SmallWord, suit_named};
use crate::record::{CardList, Expected, Face, Flaw, FlawKind, OtherReading, Span};
use crate::rules::Seat;

/// One part of a count, other than a card that is spelt as cards are everywhere.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Number(Counted, u8),
    /// `2 sekop`, which is a number of spades and also Little Casino.
    TwoSekop,
    Most(Counted),
    Card(Card),
    LastTake,
}

/// How `8 sekop` and `as` are meant on a line.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Numbers,
    /// The line lists the whole pile, so `8 sekop` and `as` are cards rather than numbers.
    List,
}

/// The longest of the count's words and phrases that stands here.
fn count_word(input: Tokens<'_>) -> Option<(Tokens<'_>, CountWord)> {
    let phrase = |length: usize| {
        let text = input.take(length).text();
        let (_, meaning) = count_words().find(|it| it.0.eq_ignore_ascii_case(text))?;
        Some((input.take_from(length), meaning))
    };
    let spades = || match input.first_kind()? {
        TokenKind::Suit(Suit::Spades) => {
            Some((input.take_from(1), CountWord::Noun(Counted::Spades)))
        }
        _ => None,
    };
    let longest = (1..=input.input_len().min(3)).rev().find_map(phrase);
    longest.or_else(spades)
}

/// amount = ["x"] 1*DIGIT ["x"] / number-word
///
/// Nothing is counted below zero, so a minus before it makes it no amount.
fn amount(input: Tokens<'_>) -> Option<(Tokens<'_>, u8)> {
    let (rest, first) = word(input).ok()?;
    let has_a_dash = input
        .before()
        .is_some_and(|it| it.is_one_of(b"-") && it.is_spaced);
    if has_a_dash && !input.first()?.is_spaced {
        return None;
    }
    let text = first.text().to_ascii_lowercase();
    let digits = text.trim_matches('x');
    let number = match first.first_kind()? {
        _ if digits.bytes().all(|it| it.is_ascii_digit()) => digits.parse().ok()?,
        _ if NONE.contains(&digits) => 0,
        _ if ONE.contains(&digits) => 1,
        TokenKind::Rank(rank) if text.len() > 1 && (2..=10).contains(&rank.number()) => {
            rank.number()
        }
        _ => return None,
    };
    Some((rest, number))
}

/// Whether a suit stands here, which makes a card of the rank before it.
fn is_at_a_suit(input: Tokens<'_>) -> bool {
    suit(input).is_ok()
}

/// Passes over what may stand between two parts.
fn after_marks(input: Tokens<'_>) -> Tokens<'_> {
    let input = skip(b",;+&/()-", input);
    small(SmallWord::And)(input).map_or(input, |(rest, ())| rest)
}

/// `30 cards`
fn number_first(input: Tokens<'_>) -> Option<(Tokens<'_>, Part)> {
    let (noun, number) = amount(input)?;
    let (rest, CountWord::Noun(what)) = count_word(noun)? else {
        return None;
    };
    // `a` is a number only before a whole word, and `A♠` and `2♠` are cards.
    let noun = noun.until(rest).text();
    let is_a_card = input.first_kind() == Some(TokenKind::Rank(Rank::ACE))
        && what == Counted::Spades
        || (number == 2 && !noun.is_ascii());
    (!is_a_card).then(|| (rest, part_of(what, number, noun)))
}

/// `30kartu`, `3as`
fn glued(input: Tokens<'_>) -> Option<(Tokens<'_>, Part)> {
    let (rest, first) = word(input).ok()?;
    let text = first.text().to_ascii_lowercase();
    let (digits, noun) = text.split_at(text.find(|it: char| !it.is_ascii_digit())?);
    let what = match count_words().find(|it| it.0 == noun) {
        Some((_, CountWord::Noun(what))) => what,
        _ if suit_named(noun) == Some(Suit::Spades) => Counted::Spades,
        _ => return None,
    };
    Some((rest, part_of(what, digits.parse().ok()?, noun)))
}

/// The tokens from an offset in the record on.
fn after_offset(mut input: Tokens<'_>, offset: u32) -> Tokens<'_> {
    while !input.is_empty() && input.span().start < offset {
        input = input.take_from(1);
    }
    input
}

impl Grammar<'_> {
    /// count = *([","] (amount noun / noun [":" / "="] [amount] / most / last-take / card))
    pub(super) fn count<'a>(
        &mut self,
        seat: Seat,
        input: Tokens<'a>,
    ) -> Parsed<'a, (CardList, Count)> {
        let first = self.mentions.len();
        let is_a_list = self.trying(|grammar| {
            let count = grammar.parts_of_a_count(seat, input, Style::List);
            let named = grammar.mentions[first..].iter();
            let named: CardSet = named.filter_map(|it| it.face.card()).collect();
            count.is_ok_and(|it| it.is_a_list_of(named)) && !grammar.is_all_numbers(seat, input)
        });
        let style = if is_a_list {
            Style::List
        } else {
            Style::Numbers
        };
        let count = self.parts_of_a_count(seat, input, style)?;
        let cards = CardList::new(first..self.mentions.len());
        Ok((input.take_from(input.input_len()), (cards, count)))
    }

    /// Whether a line reads with numbers, and then names only cards that score, as `8 sekop, 10D`.
    fn is_all_numbers(&mut self, seat: Seat, input: Tokens<'_>) -> bool {
        let first = self.mentions.len();
        let is_read = self.parts_of_a_count(seat, input, Style::Numbers).is_ok();
        self.draft.warning = None;
        let named = self.mentions[first..].iter();
        let named: CardSet = named.filter_map(|it| it.face.card()).collect();
        is_read && !Count::default().is_a_list_of(named)
    }

    fn parts_of_a_count(
        &mut self,
        seat: Seat,
        whole: Tokens<'_>,
        style: Style,
    ) -> Result<Count, Failed> {
        let mut parts: Vec<(Part, Span)> = Vec::new();
        // The tokens from `cards` up to `input` are in no part, so they must be cards.
        let mut cards = whole;
        let mut input = whole;
        let mut may_lack_its_number = true;
        while !input.is_empty() {
            let Some((rest, part)) = self.part(input, style, may_lack_its_number) else {
                may_lack_its_number = true;
                input = input.take_from(1);
                continue;
            };
            self.cards_of_a_count(cards.until(input))?;
            let span = input.until(rest).span();
            match part {
                Part::Card(card) => self.mention(Face::Card(card), span),
                _ => parts.push((part, span)),
            }
            // In `as 2 sapuan` the number could be either word's.
            may_lack_its_number = count_word(input).is_none() || amount(input).is_some();
            cards = rest;
            input = rest;
        }
        self.cards_of_a_count(cards)?;
        self.count_of(seat, parts)
    }

    fn part<'a>(
        &self,
        input: Tokens<'a>,
        style: Style,
        may_lack_its_number: bool,
    ) -> Option<(Tokens<'a>, Part)> {
        let (rest, part) = glued(input).or_else(|| number_first(input)).or_else(|| {
            let (rest, meaning) = count_word(input)?;
            match meaning {
                CountWord::Noun(what) => self.noun_first(input, rest, what, may_lack_its_number),
                CountWord::Most(what) => Some((rest, Part::Most(what))),
                CountWord::Card(card) => Some((rest, Part::Card(card))),
                CountWord::LastTake => Some((rest, Part::LastTake)),
            }
        })?;
        let could_be_cards = matches!(
            part,
            Part::Number(Counted::Spades | Counted::Aces, _) | Part::TwoSekop
        );
        (style == Style::Numbers || !could_be_cards).then_some((rest, part))
    }

    /// Parses a part that starts with its noun, such as `spades: 8`. `rest` is what follows the
    /// noun.
    fn noun_first<'a>(
        &self,
        input: Tokens<'a>,
        rest: Tokens<'a>,
        what: Counted,
        may_lack_its_number: bool,
    ) -> Option<(Tokens<'a>, Part)> {
        let noun = input.until(rest);
        if what == Counted::Aces && is_at_a_suit(rest) {
            return None;
        }
        // In `as 10 wajik` the ten is a card.
        let is_a_rank = |after: Tokens<'_>| suit(after).is_ok_and(|it| it.1 != Suit::Spades);
        let number = amount(skip(b":=", rest)).filter(|(after, _)| !is_a_rank(*after));
        if let Some((rest, number)) = number
            && self.is_counted_so(noun)
        {
            return Some((rest, part_of(what, number, noun.text())));
        }
        if &self.record[noun.span().range()] == "AS" {
            return Some((rest, Part::Card(Card::new(Rank::ACE, Suit::Spades))));
        }
        let is_one = matches!(what, Counted::Aces | Counted::Sweeps)
            && !["aces", "sweeps"].contains(&&*noun.text().to_ascii_lowercase());
        (is_one && may_lack_its_number).then_some((rest, Part::Number(what, 1)))
    }

    /// Whether `noun` can take the number after it. In `J sekop` the suit belongs to a card, so it
    /// cannot.
    fn is_counted_so(&self, noun: Tokens<'_>) -> bool {
        let before = noun.before().map(|token| token.kind);
        let follows_a_rank = matches!(
            before,
            Some(TokenKind::As | TokenKind::Small(SmallWord::Of))
        ) || matches!(before, Some(TokenKind::Rank(rank)) if !(2..=10).contains(&rank.number()));
        !(is_at_a_suit(noun) && follows_a_rank)
    }

    /// Parses the cards between the parts of a count. Each must have a suit, since a bare rank
    /// would look like a number.
    fn cards_of_a_count(&mut self, mut input: Tokens<'_>) -> Result<(), Failed> {
        loop {
            input = after_marks(input);
            if input.is_empty() {
                return Ok(());
            }
            let first = self.mentions.len();
            let read = self.cards(input);
            let mut end = input.span().start;
            // In `8 spadse` the mistake is the word, and not the number that it leaves alone.
            if let Err(nom::Err::Failure(SyntaxError::Flaw(flaw))) = &read
                && let rest = after_offset(input, flaw.span.start)
                && is_unknown_word(rest)
            {
                return Err(unknown_or_unexpected(Expected::CountPart, rest));
            }
            for mention in &mut self.mentions[first..] {
                if mention.face.card().is_none() {
                    return Err(cut(Flaw::expected(Expected::CountPart, mention.span)));
                }
                mention.borrows_suit = false;
                end = mention.span.end;
            }
            if self.mentions.len() == first {
                return Err(unknown_or_unexpected(Expected::CountPart, input));
            }
            // Continue from whatever ended the list, since it may only separate two lists.
            input = match read {
                Ok((rest, _)) => rest,
                Err(_) => after_offset(input, end),
            };
        }
    }

    fn count_of(&mut self, seat: Seat, mut parts: Vec<(Part, Span)>) -> Result<Count, Failed> {
        // If another part also gives the spades, `2 sekop` must be the card, Little Casino.
        let is_a_two = |part| matches!(part, Part::TwoSekop | Part::Number(Counted::Spades, 2));
        let is_of_spades = |part| match part {
            Part::Number(what, _) | Part::Most(what) => what == Counted::Spades,
            part => part == Part::TwoSekop,
        };
        let mut spades = parts.iter().filter(|it| is_of_spades(it.0));
        let is_alone = spades.nth(1).is_none();
        let two = parts.iter().rposition(|it| is_a_two(it.0));
        if let Some(at) = two.filter(|&at| !is_alone || parts[at].0 == Part::TwoSekop) {
            let (_, span) = parts.remove(at);
            self.mention(Face::Card(Card::LITTLE_CASINO), span);
            if is_alone {
                let kind = FlawKind::TwoReadings {
                    read: Card::LITTLE_CASINO.with_symbol().into(),
                    other: "2 kartu sekop".into(),
                    meaning: OtherReading::TwoSpades(seat),
                };
                self.draft.warning = Some(Flaw::new(kind, span));
            }
        }
        let mut count = Count::default();
        for (at, &(part, span)) in parts.iter().enumerate() {
            let kind = |part| match part {
                Part::Number(what, _) => Part::Number(what, 0),
                Part::TwoSekop => Part::Number(Counted::Spades, 0),
                part => part,
            };
            if let Some(earlier) = parts[..at].iter().find(|it| kind(it.0) == kind(part)) {
                return Err(cut(Flaw {
                    other: Some(earlier.1),
                    ..Flaw::new(FlawKind::RepeatedPart, span)
                }));
            }
            match part {
                Part::Number(Counted::Cards, number) => count.cards = Some(number),
                Part::Number(Counted::Spades, number) => count.spades = Some(number),
                Part::TwoSekop => count.spades = Some(2),
                Part::Number(Counted::Aces, number) => count.aces = number,
                Part::Number(Counted::Sweeps, number) => count.sweeps = number,
                Part::Most(Counted::Cards) => count.most_cards = true,
                Part::Most(_) => count.most_spades = true,
                Part::LastTake => count.last_take = true,
                Part::Card(_) => {}
            }
        }
        Ok(count)
    }
}

/// English says `2 of spades` for the card, and Indonesian `2 kartu sekop` for the number.
fn part_of(what: Counted, number: u8, noun: &str) -> Part {
    let is_surely_a_number = noun.contains(' ') || noun.eq_ignore_ascii_case("spades");
    if (what, number) == (Counted::Spades, 2) && !is_surely_a_number {
        Part::TwoSekop
    } else {
        Part::Number(what, number)
    }
}
