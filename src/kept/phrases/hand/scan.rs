//! Scans one line of a hand from left to right.

use super::brackets::{Bracket, bracketed, kind_of};
use super::held::{Gap, Lead};
use super::state::{Scan, how_many, starts_with};
use super::suits::{give_to_the_run, may_stand_for};
use super::whole::Hand;
use crate::cards::{Rank, Suit};
use crate::kept::phrases::basics::{Input, skip};
use crate::kept::phrases::cards::{Spelling, is_cards};
use crate::kept::tokens::{Kind, Token, count_unknown, has_word, span_of};
use crate::kept::words::Word;
use crate::record::Face;

/// Reads one line of a hand. `after` is the same player's hand so far, if the line continues it.
/// `joker` is the round's joker rank, if known.
pub(in crate::kept) fn read_hand(
    tokens: Input<'_>,
    after: Option<&Hand>,
    joker: Option<Rank>,
    spelling: Spelling,
) -> Hand {
    let is_in_loose = after.is_some_and(|it| it.is_in_loose && !it.has_loose_cards());
    Scan::new(is_in_loose, joker, spelling).read(tokens)
}

impl Scan {
    fn read(mut self, tokens: Input<'_>) -> Hand {
        self.all(tokens);
        self.take_out_lone_cards();
        self.spell_out_ranges();
        self.settle_aces(tokens);
        Hand {
            span: span_of(tokens),
            ..self.hand
        }
    }

    pub(super) fn all(&mut self, mut input: Input<'_>) {
        while let Some((first, rest)) = input.split_first() {
            input = match first.kind {
                Kind::Mark(b'(') => self.bracket(input),
                Kind::Mark(mark) => self.mark(mark, rest),
                Kind::Suit(suit) => self.suit(suit, rest),
                Kind::Word(Word::Joker) => self.card(first, rest),
                Kind::Word(word) => self.word(word, first, rest),
                Kind::Name(_) | Kind::Round(_) | Kind::Date | Kind::Aside => rest,
                Kind::Times(_)
                | Kind::Number { .. }
                | Kind::Rank(_)
                | Kind::Card(_)
                | Kind::Unknown => self.card(first, rest),
            };
        }
    }

    fn mark<'a>(&mut self, mark: u8, rest: Input<'a>) -> Input<'a> {
        let is_tight = starts_with(rest, |it| !it.is_spaced);
        match mark {
            b'=' | b'>' if self.is_after_a_card => return self.after_equals(rest),
            b'-' | b'.' if is_tight && self.is_after_a_card => self.part(Gap::Dash),
            // In `- / 2 4 5 9 K` the dash means "no melds", so all the cards are loose.
            b'-' if self.hand.held.is_empty() && starts_with(rest, |it| it.is_mark(b"/|")) => {
                self.hand.is_in_loose = true
            }
            b'-' | b'+' | b'&' => self.part(Gap::Plus),
            b',' => self.part(Gap::Comma),
            b'.' | b'!' if let Some(after) = self.after_a_remark(rest) => return after,
            b'~' => self.hand.stray = rest.first().map(|it| it.span),
            b'*' | b'_' | b'\'' | b'"' | b'@' => {}
            _ => self.part(Gap::Break),
        }
        rest
    }

    /// Skips a sentence that only comments on jokers already listed, such as
    /// `Tiga joker di dia semua` (they had all three jokers). Returns `None` if the next sentence
    /// is not one.
    fn after_a_remark<'a>(&self, input: Input<'a>) -> Option<Input<'a>> {
        let end = input.iter().position(|it| it.is_mark(b".!"));
        let (sentence, rest) = input.split_at(end.unwrap_or(input.len()));
        let is_of_the_hand = |it: &Token| {
            is_cards(it) && !it.is(Word::Joker) && how_many(it).is_none()
                || matches!(it.kind, Kind::Word(Word::Loose | Word::Burnt | Word::Not))
        };
        let has_a_joker = self.hand.held.iter().any(|it| it.is_a_joker(self.joker));
        (has_a_joker && count_unknown(sentence) > 1 && !sentence.iter().any(is_of_the_hand))
            .then_some(rest)
    }

    /// Handles `=`. In `joker = 5` it skips the card that the joker stands for, and `= 17` at the
    /// end of the line gives the points.
    fn after_equals<'a>(&mut self, rest: Input<'a>) -> Input<'a> {
        match rest {
            [number, after @ ..]
                if let Some(points) = number.number()
                    && after.iter().all(|it| it.is_idle() || it.is(Word::Points))
                    && !self.last_is_a_joker() =>
            {
                self.hand.points = Some((points, number.span));
                after
            }
            _ if self.last_is_a_joker() => self.skip_one_card(rest),
            _ => rest,
        }
    }

    fn bracket<'a>(&mut self, input: Input<'a>) -> Input<'a> {
        let (inside, rest) = bracketed(input);
        let follows_a_joker = self
            .hand
            .held
            .last()
            .is_some_and(|it| it.face == Face::Joker);
        match kind_of(inside, follows_a_joker && self.is_after_a_card) {
            Bracket::SaysJoker if self.is_after_a_card => self.is_said_to_be_a_joker(input),
            Bracket::Count => self.all(inside),
            Bracket::Suit => self.all(&inside[inside.len() - 1..]),
            Bracket::OneCard => {
                let named = read_hand(inside, None, self.joker, self.spelling).held;
                let rank = named.first().and_then(|it| it.face.rank());
                let joker = self.joker;
                let has_words = inside.iter().any(|it| !is_cards(it) && !it.is_a_suit());
                match self.last_group() {
                    [.., last] if rank.is_some() && rank == joker => last.face = named[0].face,
                    group if has_words || may_stand_for(group, rank) => {}
                    _ => self.group_in_brackets(inside),
                }
            }
            Bracket::Remark if has_word(inside, Word::Joker) => self.doubt_the_suits_of_jokers(),
            Bracket::Remark => {}
            Bracket::Cards | Bracket::SaysJoker if self.lead == Lead::Remark => {}
            Bracket::Cards | Bracket::SaysJoker => self.group_in_brackets(inside),
        }
        rest
    }

    fn group_in_brackets(&mut self, inside: Input<'_>) {
        self.part(Gap::Break);
        self.all(inside);
        self.part(Gap::Break);
    }

    fn is_said_to_be_a_joker(&mut self, bracket: Input<'_>) {
        let joker = self.joker;
        let is_tight = !bracket[0].is_spaced;
        if self.last_is_a_joker() || joker.is_none() {
            return self.doubt_the_suits_of_jokers();
        }
        let group = self.last_group();
        let has_one = group
            .iter()
            .any(|it| it.face == Face::Joker || it.face.rank() == joker);
        match group.last_mut() {
            Some(last) if is_tight && matches!(last.face, Face::Rank(_)) => last.face = Face::Joker,
            _ if has_one && !is_tight => self.doubt_the_suits_of_jokers(),
            last => self.hand.stray = last.map(|it| it.span.to(bracket[0].span)),
        }
    }

    /// Undoes a suit that a joker got from its run. In `5 6 7 wajik (7 nya joker)` (the 7 is a
    /// joker) the seven need not be a diamond.
    fn doubt_the_suits_of_jokers(&mut self) {
        let joker = self.joker;
        // Only the ends of the run are in doubt, since under the usual rules a joker fills no gap.
        if let [first, .., last] = self.last_group() {
            for card in [first, last] {
                if card.shares_its_suit && card.face.rank() == joker {
                    card.face = Face::Joker;
                }
            }
        }
    }

    pub(super) fn suit<'a>(&mut self, suit: Suit, rest: Input<'a>) -> Input<'a> {
        // Skip a list of a set's suits, as in `8 8 8 hati wajik sekop`. They do not affect the
        // score.
        if starts_with(rest, Token::is_a_suit) {
            return skip(rest, Token::is_a_suit);
        }
        if self.is_in_a_move {
            return rest;
        }
        let is_before_a_rank = starts_with(skip(rest, |it| it.is_mark(b":")), is_cards);
        let is_after_its_run =
            self.is_after_a_card || (self.gap == Gap::Break && !is_before_a_rank);
        if is_after_its_run && self.suit.is_none() {
            give_to_the_run(&mut self.hand.held, suit, self.joker);
            return rest;
        }
        self.suit = Some(suit);
        skip(rest, |it| it.is_mark(b":"))
    }
}
