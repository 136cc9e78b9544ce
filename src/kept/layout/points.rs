//! Reads points beside names, written as one line per player, one line per round, or one row of all
//! rounds per player.

use super::reader::{Block, Reader, Statement};
use super::statements::leading_name;
use super::tally::{Tally, figure, tallies_in};
use crate::kept::phrases::{Role, is_surely_cards, values_in};
use crate::kept::tokens::{
    Token, count_unknown, first_word, has_a_number, has_word, is_a_question, span_of,
};
use crate::kept::words::Word;
use crate::record::Unread;
use crate::rules::Seat;

fn corrects(statement: &Statement<'_>, tallies: &[Tally<'_>]) -> bool {
    statement.is_a_correction || tallies.iter().any(|it| it.values.count(Role::Wrong) > 0)
}

fn has_other_words(statement: &Statement<'_>, head: &[Token]) -> bool {
    count_unknown(head) > 0 && !statement.has_a_heading
}

/// Whether a line only comments on some players' points, as `kasian Budi -30` (poor Budi) does.
fn is_chatter(
    statement: &Statement<'_>,
    head: &[Token],
    tallies: &[Tally<'_>],
    block: Option<Block>,
) -> bool {
    let is_announced = block.is_some() || has_word(head, Word::Points) || statement.has_a_heading;
    let is_in_a_sentence = leading_name(statement.tokens).is_none() && !has_a_number(head);
    has_other_words(statement, head)
        || is_a_question(statement.tokens)
        || (tallies.len() == 1 && is_in_a_sentence && !is_announced)
}

impl Reader<'_> {
    /// Drops zeros that come after every player has a number. Such a 0 describes a knock-out, and
    /// is not the round's points.
    fn drop_afterthoughts(&self, tallies: &mut [Tally<'_>]) {
        let mut missing: Vec<Seat> = (0..self.seats()).collect();
        for tally in tallies {
            if missing.is_empty() {
                tally.values.list.retain(|it| it.number != 0);
            } else if !tally.values.list.is_empty() {
                missing.retain(|it| *it != tally.seat);
            }
        }
    }

    /// Reads the statement as points, totals, or a close that implies points. Returns `false` if it
    /// is none of these.
    pub(super) fn points(&mut self, statement: &Statement<'_>) -> bool {
        let (head, mut tallies) = tallies_in(statement.tokens);
        self.drop_afterthoughts(&mut tallies);
        // `1 Ani 2 Budi 3 Citra` is a ranking, not points.
        let numbers = statement.tokens.iter().filter_map(Token::number);
        if tallies.len() > 2 && has_a_number(head) && numbers.eq(1..=tallies.len() as i64) {
            return false;
        }
        let with_numbers = tallies.iter().filter(|it| it.has_numbers()).count();
        if with_numbers < self.seats() && self.row(statement, head, &tallies) {
            return true;
        }
        let block = self.block_of(head, statement.has_a_heading);
        if with_numbers == 0 {
            return self.points_without_a_name(statement, head, &tallies, block);
        }
        if with_numbers > 1 {
            self.closes_in_words(statement, &tallies);
        }
        let all_have_numbers = with_numbers == tallies.len();
        tallies.retain(Tally::has_numbers);
        if corrects(statement, &tallies) {
            return self.correct(statement, &tallies, block, true);
        }
        let is_whole = (0..self.seats()).all(|seat| tallies.iter().any(|it| it.seat == seat));
        if block == Some(Block::NoPoints)
            || (!is_whole && is_chatter(statement, head, &tallies, block))
        {
            if block.is_none() && !is_a_question(statement.tokens) {
                self.keep_echoes(&tallies);
            }
            return false;
        }
        if self.refuse_strays(statement, &tallies) {
            return true;
        }
        for tally in &mut tallies {
            tally.values.is_weak &= !is_whole;
        }
        if tallies.len() > 1 {
            // `2 Ani 5 Budi 7` starts with its round's number.
            let is_bare = head.len() <= 2 && all_have_numbers && !tallies[0].tokens.is_empty();
            let first = if is_bare { first_word(head) } else { None };
            let bare = first.and_then(|it| Some((it.number()?.try_into().ok()?, it.span)));
            self.number_the_round(statement.list_number.or(bare));
        }
        let doubt = has_other_words(statement, head).then(|| span_of(head));
        self.enter(statement, &tallies, block, doubt);
        true
    }

    /// Reads numbers with no name before them. They belong to the player named on an earlier line,
    /// or else to the message's sender.
    fn points_without_a_name(
        &mut self,
        statement: &Statement<'_>,
        head: &[Token],
        named: &[Tally<'_>],
        block: Option<Block>,
    ) -> bool {
        let values = values_in(head);
        let has_unknown_words = count_unknown(head) > 0;
        let owner = if has_unknown_words {
            statement.sender
        } else {
            self.subject.or(statement.sender)
        };
        let Some(seat) = owner.filter(|_| !values.list.is_empty() && block.is_none()) else {
            return match statement.is_a_correction {
                true => self.correct_whoever_had(&values),
                false => {
                    self.closes_in_words(statement, named)
                        || self.refuse_points_of_a_stranger(statement)
                }
            };
        };
        let could_be_anything = has_unknown_words && !values.list[0].is_signed;
        let mut tally = [Tally {
            seat,
            values,
            tokens: head,
        }];
        if corrects(statement, &tally) {
            return self.correct(statement, &tally, None, false);
        }
        if self.subject.is_none() && (could_be_anything || is_a_question(statement.tokens)) {
            return false;
        }
        if !self.refuse_strays(statement, &tally) {
            let is_expected = self.subject.is_some() || self.evening.players.report_themselves;
            tally[0].values.is_weak |= !is_expected || has_unknown_words;
            self.enter(statement, &tally, None, None);
        }
        true
    }

    fn keep_echoes(&mut self, tallies: &[Tally<'_>]) {
        for tally in tallies {
            let signed = tally.values.of_role(Role::Points).filter(|it| it.is_signed);
            self.book
                .echoes
                .extend(signed.map(|it| (tally.seat, figure(it, true))));
        }
    }

    /// Reports a stray number, or a hand's cards among points. Returns `true` if it reported one.
    fn refuse_strays(&mut self, statement: &Statement<'_>, tallies: &[Tally<'_>]) -> bool {
        let is_a_hand = |it: &&Tally<'_>| {
            it.values.count(Role::Points) > 1
                && is_surely_cards(it.tokens)
                && has_word(it.tokens, Word::Loose)
        };
        match (
            tallies.iter().find(is_a_hand),
            tallies.iter().find_map(|it| it.values.stray),
        ) {
            (Some(hand), _) => self.refuse(Unread::Card, span_of(hand.tokens), &[]),
            (None, Some(stray)) => self.refuse(Unread::Number, stray, statement.tokens),
            (None, None) => return false,
        }
        true
    }
}
