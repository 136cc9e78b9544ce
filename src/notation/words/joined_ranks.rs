//! Several ranks in one word: `999`, `JQK`, `8910`, `456hati`.

use std::ops::Range;

use super::vocabulary::{SUIT_LETTERS, rank_named, suit_named};
use crate::cards::{Rank, Suit};

pub(crate) struct JoinedRanks {
    /// Each rank, with its byte range in the word.
    pub ranks: Vec<(Rank, Range<usize>)>,
    /// The suit that the word ends in, if any.
    pub suit: Option<Suit>,
}

impl JoinedRanks {
    /// Splits a word into ranks. Returns `None` if it is more likely something else: `aja` is not
    /// ace, jack, ace, and `25` is not a two and a five.
    pub fn read(word: &str) -> Option<JoinedRanks> {
        let word = word.to_ascii_lowercase();
        (2..=word.len()).rev().find_map(|end| {
            let (ranks, suit) = word.split_at_checked(end)?;
            let joined = JoinedRanks {
                ranks: ranks_in(ranks)?,
                suit: if suit.is_empty() {
                    None
                } else {
                    Some(suit_in(suit)?)
                },
            };
            let has_digits = ranks.contains(|it: char| it.is_ascii_digit());
            let is_likely = match joined.ranks.len() {
                0 | 1 => false,
                _ if joined.is_one_rank() => joined.suit.is_none(),
                _ => joined.is_a_row() || (has_digits && joined.ranks.len() > 2),
            };
            is_likely.then_some(joined)
        })
    }

    fn numbers(&self) -> impl Iterator<Item = u8> + Clone {
        self.ranks.iter().map(|(rank, _)| rank.number())
    }

    fn is_one_rank(&self) -> bool {
        self.numbers().min() == self.numbers().max()
    }

    /// Whether the ranks are consecutive, upward or downward. An ace may be next to a king or a
    /// two.
    fn is_a_row(&self) -> bool {
        let steps = || self.numbers().zip(self.numbers().skip(1));
        let follows = |low: u8, high: u8| low % 13 + 1 == high;
        steps().all(|(one, next)| follows(one, next))
            || steps().all(|(one, next)| follows(next, one))
    }

    /// `456K` may be a run of *keriting*, or have a king.
    pub fn may_end_in_a_suit(&self) -> bool {
        self.suit.is_none()
            && self.numbers().last() == Some(Rank::KING.number())
            && !self.is_one_rank()
            && !self.is_a_row()
    }
}

fn ranks_in(text: &str) -> Option<Vec<(Rank, Range<usize>)>> {
    let mut ranks = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = start
            + if text[start..].starts_with("10") {
                2
            } else {
                1
            };
        // `t` for ten would make ranks of too many words.
        let name = text.get(start..end).filter(|&name| name != "t")?;
        ranks.push((rank_named(name)?, start..end));
        start = end;
    }
    Some(ranks)
}

fn suit_in(text: &str) -> Option<Suit> {
    let has_the_letter = |row: &&(Suit, &str)| text.len() == 1 && row.1.contains(text);
    suit_named(text).or_else(|| Some(SUIT_LETTERS.iter().find(has_the_letter)?.0))
}
