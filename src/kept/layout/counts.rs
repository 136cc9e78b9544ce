//! Assigns a Casino count (the cards, spades, aces and sweeps of a pile) to a player and a round.

use super::reader::{Reader, Statement};
use super::rounds::{Round, Share};
use super::statements::{by_name, leading_name};
use crate::casino::Counted;
use crate::kept::phrases::{CountPart, Counts, Role, counts_in, values_in};
use crate::kept::tokens::{
    Kind, Token, count_unknown, has_a_name, has_a_number, has_word, is_a_question,
};
use crate::kept::words::Word;
use crate::record::{Doubt, Span, Unread};
use crate::rules::Seat;

type Part = (Seat, CountPart, Span);

/// Whether the words after a name start with points. `Ani 5 (casino besar)` does, but `Ani 5 sekop`
/// (5 spades) is a count.
fn starts_with_points(tokens: &[Token]) -> bool {
    let first = tokens
        .iter()
        .find(|it| !it.is_idle() && !it.is(Word::Points));
    first.is_some_and(|first| {
        values_in(tokens)
            .list
            .first()
            .is_some_and(|it| it.span == first.span)
    })
}

/// A round that already has two of these counts has no room for them, unless they are an exact
/// repost.
fn has_room(round: &Round, parts: &[Part]) -> bool {
    let is_the_same =
        |&(seat, part, _): &Part| round.shares[seat].pile.iter().any(|it| it.0 == part);
    !has_counted(round, parts) || parts.iter().all(is_the_same)
}

fn has_counted(round: &Round, parts: &[Part]) -> bool {
    let is_taken = |&&(seat, part, _): &&Part| match part {
        CountPart::Number(what, _) => round.shares[seat].number_of(what).is_some(),
        _ => false,
    };
    parts.iter().filter(is_taken).count() > 1
}

impl Reader<'_> {
    /// Reads a row such as `Made 26/5/2/1` by the legend, an earlier line that says what each
    /// number counts. Returns the parts and the index of the token after the row.
    fn row_under_the_legend(&self, tokens: &[Token]) -> Option<(Vec<Part>, usize)> {
        if self.legend.is_empty() {
            return None;
        }
        let seat = leading_name(tokens)?;
        let start = tokens.iter().position(|it| it.number().is_some())?;
        let is_in_the_row = |it: &&Token| it.number().is_some() || it.is_any_mark();
        let end = start + tokens[start..].iter().take_while(is_in_the_row).count();
        let numbers = tokens[start..end].iter().filter(|it| it.number().is_some());
        // A last number before a suit is a card, as in `10 wajik` (ten of diamonds), not part of
        // the row.
        let is_a_card = tokens.get(end).is_some_and(|it| it.is_a_suit());
        let count = numbers.clone().count() - usize::from(is_a_card);
        let part = |(token, &what): (&Token, &Counted)| {
            Some((
                seat,
                CountPart::Number(what, token.number()?.try_into().ok()?),
                token.span,
            ))
        };
        let parts = numbers.zip(&self.legend).map(part).collect::<Option<_>>()?;
        (count == self.legend.len()).then_some((parts, end - usize::from(is_a_card)))
    }

    /// Reads the statement as a Casino count. Returns `false` if it is not one.
    pub(super) fn counts(&mut self, statement: &Statement<'_>) -> bool {
        let named = leading_name(statement.tokens);
        let (mut parts, end) = self
            .row_under_the_legend(statement.tokens)
            .unwrap_or_default();
        let tokens = &statement.tokens[end..];
        let counts = counts_in(tokens, &self.order);
        let numbers = counts.numbers();
        let is_a_count = !parts.is_empty()
            || (!self.are_points(tokens, &counts) && self.is_meant(tokens, &counts));
        let has_begun = self.book.heading.is_some() || !self.book.rounds.is_empty();
        let could_be_the_first = numbers > 1 || named.or(self.subject).is_some();
        let is_a_title = has_word(by_name(tokens).0, Word::Game(self.evening.game)) && numbers == 0;
        // After everyone's points, words on the piles are a remark, unless they start a count.
        let has_points = |at: usize| self.book.rounds[at].points().iter().all(Option::is_some);
        let is_a_remark =
            self.book.current().is_some_and(has_points) && numbers == 0 && counts.stray.is_some();
        if !is_a_count || is_a_remark || !(has_begun || could_be_the_first) || is_a_title {
            return false;
        }
        let owner = named.or(self.subject).or(statement.sender);
        for &(seat, part, span) in &counts.parts {
            match seat.or(owner) {
                Some(seat) => parts.push((seat, part, span)),
                None if numbers == 0 => return false,
                None => {
                    self.refuse(Unread::Count, statement.span(), &[]);
                    return true;
                }
            }
        }
        let round = self.book.current_round();
        let is_a_second_count = round.is_some_and(|it| has_counted(it, &parts));
        let is_nameless = !has_a_name(statement.tokens);
        if is_a_second_count && is_nameless && self.refuse_cards_of_a_stranger(statement) {
            return true;
        }
        self.subject = owner;
        match counts.stray {
            Some(stray) => self.refuse(Unread::Count, stray, &[]),
            None => self.enter_counts(statement, &parts),
        }
        true
    }

    /// Whether the line gives points, and its words about the piles are only a remark.
    fn are_points(&self, tokens: &[Token], counts: &Counts) -> bool {
        let Some(first) = counts.parts.first() else {
            return true;
        };
        let (head, by_names) = by_name(tokens);
        if counts.stray.is_none() {
            return false;
        }
        if by_names.is_empty() {
            return values_in(head).count(Role::Points) == self.seats();
        }
        let starts_with_a_part = head.iter().any(|word| first.2.contains(word.span));
        !starts_with_a_part && by_names.iter().any(|it| starts_with_points(it.1))
    }

    /// Whether the line reports a pile, and is not chatter that names a card.
    fn is_meant(&self, tokens: &[Token], counts: &Counts) -> bool {
        let unknown = count_unknown(tokens);
        let has_digits =
            has_a_number(tokens) || tokens.iter().any(|it| matches!(it.kind, Kind::Times(_)));
        if counts.numbers() > 1 && has_digits && unknown <= 2 * counts.parts.len() {
            return true;
        }
        let has_holders = counts.parts.iter().all(|it| it.0.is_some());
        let is_all_news =
            counts.stray.is_none() && counts.parts.iter().all(|it| self.is_unclaimed(it.1));
        let is_expected = self.subject.is_some() || self.evening.players.report_themselves;
        match has_holders {
            _ if is_a_question(tokens) => false,
            true => unknown == 0 || is_all_news || (unknown == 1 && !self.is_a_chat()),
            false => unknown == 0 && (has_digits || is_expected),
        }
    }

    /// Whether `part` is a card or the last take that nobody has claimed yet in the current round.
    fn is_unclaimed(&self, part: CountPart) -> bool {
        let round = self.book.current_round();
        let has_it = |share: &Share| share.pile.iter().any(|it| it.0 == part);
        matches!(part, CountPart::Card(_) | CountPart::LastTake)
            && round.is_some_and(|it| it.has_counts() && !it.shares.iter().any(has_it))
    }

    fn enter_counts(&mut self, statement: &Statement<'_>, parts: &[Part]) {
        let span = statement.span();
        let is_a_correction = statement.is_a_correction;
        let mentioned = statement.mentions.and_then(|it| self.book.numbered(it));
        let at = match (mentioned, self.book.last_written()) {
            (Some(at), _) if is_a_correction || !statement.has_a_heading => at,
            (_, Some(at)) if is_a_correction => at,
            _ => self.book.round_for(span, |round| has_room(round, parts)),
        };
        for &part in parts {
            self.enter_part(at, part, is_a_correction);
        }
    }

    fn enter_part(&mut self, at: usize, (seat, part, span): Part, is_a_correction: bool) {
        let share = &mut self.book.rounds[at].shares[seat];
        let CountPart::Number(what, number) = part else {
            return share.pile.push((part, span));
        };
        let has_digits = self.evening.text[span.range()].contains(|it: char| it.is_ascii_digit())
            || is_a_correction;
        match share.number_of(what) {
            None => share.pile.push((part, span)),
            Some((had, _)) if had == number => {}
            // `yg nyapu cuma Ani` (only Ani swept) gives no number, so the earlier count stands.
            Some((1.., _)) if what == Counted::Sweeps && number == 1 && !has_digits => {}
            Some((had, old)) if is_a_correction => {
                share.pile.retain(|it| it.1 != old);
                share.pile.push((part, span));
                self.note_correction(seat, Some((had.into(), number.into())), old, span);
            }
            // The spades are already counted, so `2 sekop` must be the two of spades.
            Some(_) if (what, number) == (Counted::Spades, 2) => {
                share.pile.push((CountPart::TwoSpades, span))
            }
            Some((had, old)) => {
                let doubt = Doubt::OtherPoints(had.into(), number.into());
                self.book.doubt(at, doubt, span, Some(old))
            }
        }
    }
}
