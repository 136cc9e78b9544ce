//! What a sheet's heading or a row's label says of its numbers.

use crate::cards::Card;
use crate::game::GameKind;
use crate::kept::phrases::{CountPart, Event, counts_in, legend, remarks_in};
use crate::kept::tokens::{Kind, Token, count_unknown, has_word};
use crate::kept::words::{Numeral, Word, numeral};
use crate::record::Span;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum What {
    Points,
    Total,
    Start,
    /// One part of a Casino count. Its number is 0 until a cell gives it.
    Count(CountPart),
    /// The cells name the player to whom this event happened.
    Who(Event),
    /// The cells hold round numbers.
    Rounds,
    Names,
    NoPoints,
}

/// The meaning of a column's heading or a row's label: whose numbers, which round, and what kind.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    pub seat: Option<Seat>,
    pub round: Option<(i32, Span)>,
    pub what: Option<What>,
    /// The first unknown word, if nothing else in the cell was understood.
    pub doubt: Option<Span>,
}

/// The part of a Casino count that a heading names. In a heading, `2 sekop` always means the two of
/// spades and never a number of spades.
fn counted(tokens: &[Token]) -> Option<CountPart> {
    match counts_in(tokens, &[]).parts.first().map(|it| it.1) {
        Some(CountPart::TwoSpades) => Some(CountPart::Card(Card::LITTLE_CASINO)),
        Some(CountPart::Number(..)) | None => {
            legend(tokens).last().map(|&it| CountPart::Number(it, 0))
        }
        prize => prize,
    }
}

fn what_is_named(tokens: &[Token], game: GameKind) -> Option<What> {
    use Word::*;
    let has = |words: &[Word]| words.iter().any(|&it| has_word(tokens, it));
    let part = if game == GameKind::Casino && !has(&[Points]) {
        counted(tokens)
    } else {
        None
    };
    let is_plus_minus = tokens.len() > 1 && tokens.iter().all(|it| it.is_mark(b"+-/"));
    let heads_rounds = |it: &Token| {
        it.kind == Kind::Round(None)
            || it.is_mark(b"#")
            || matches!(&*it.text, "main" | "set" | "hand" | "deal")
    };
    Some(match remarks_in(tokens, true).first() {
        _ if let Some(part) = part => What::Count(part),
        _ if has(&[Start]) => What::Start,
        _ if has(&[NoPoints, Date, Winner, Joker, Label]) => What::NoPoints,
        _ if has(&[Total, Running]) => What::Total,
        Some(remark) => What::Who(remark.event),
        _ if has(&[Points]) || is_plus_minus => What::Points,
        _ if has(&[Round, Nth]) || tokens.iter().any(heads_rounds) => What::Rounds,
        _ if has(&[Players]) => What::Names,
        _ => return None,
    })
}

impl Key {
    pub(super) fn of(tokens: &[Token], game: GameKind) -> Key {
        // Ignore brackets after unknown words: `Kejadian (denda sudah masuk poin)` (events, with
        // penalties already in the points) is not a column of points.
        let bracket = tokens
            .iter()
            .position(|it| it.is_mark(b"("))
            .filter(|&at| at > 0 && count_unknown(&tokens[..at]) > 0);
        let tokens = &tokens[..bracket.unwrap_or(tokens.len())];
        let what = what_is_named(tokens, game);
        let round = tokens.iter().find_map(|it| match it.kind {
            Kind::Round(number) => Some((number?, it.span)),
            _ => numeral(&it.text)
                .filter(|it| it.1 == Numeral::Roman && tokens.len() == 1)
                .map(|number| (number.0, it.span)),
        });
        let seat = tokens.iter().find_map(Token::seat);
        let unknown = if seat.is_none() && round.is_none() && what.is_none() {
            tokens.iter().find(|it| it.is_unknown())
        } else {
            None
        };
        Key {
            seat,
            round,
            what,
            doubt: unknown.map(|it| it.span),
        }
    }

    /// Combines two keys, such as a heading and a label. `self` wins for the seat and the round.
    /// The more specific kind wins, so `Points` with `Total` gives `Total`.
    pub(super) fn and(self, other: Key) -> Key {
        let rank = |what: &What| match what {
            What::Rounds | What::Names => 0,
            What::Points => 1,
            What::NoPoints => 3,
            _ => 2,
        };
        Key {
            seat: self.seat.or(other.seat),
            round: self.round.or(other.round),
            what: self.what.into_iter().chain(other.what).max_by_key(rank),
            doubt: self.doubt.or(other.doubt),
        }
    }

    pub(super) fn holds_values(self) -> bool {
        let is_a_number = matches!(
            self.what,
            Some(What::Points | What::Total | What::Start | What::Count(_))
        );
        (self.seat.is_some() || self.round.is_some() || is_a_number)
            && self.what != Some(What::NoPoints)
    }
}
