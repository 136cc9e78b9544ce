//! Assigns each part of a line of Casino counts to a player.

use super::basics::Input;
use super::count::{CountPart, Piece, pieces_in};
use crate::casino::Counted;
use crate::kept::tokens::has_word;
use crate::kept::words::Word;
use crate::record::Span;
use crate::rules::Seat;

type Placed = (Piece, Span);

/// What a line says of the piles.
#[derive(Default)]
pub(in crate::kept) struct Counts {
    /// A seat of `None` means the player whom the line as a whole belongs to.
    pub parts: Vec<(Option<Seat>, CountPart, Span)>,
    /// The first number that counts nothing, or the first part whose owner is ambiguous.
    pub stray: Option<Span>,
}

impl Counts {
    /// How many of its parts are numbers.
    pub fn numbers(&self) -> usize {
        let numbers = self
            .parts
            .iter()
            .filter(|it| matches!(it.1, CountPart::Number(..)));
        numbers.count()
    }
}

fn name(piece: &Placed) -> Option<Seat> {
    match piece.0 {
        Piece::Name(seat) => Some(seat),
        _ => None,
    }
}

fn is_a_number(piece: &Placed) -> bool {
    matches!(
        piece.0,
        Piece::Part(CountPart::Number(..)) | Piece::Number(_)
    )
}

fn is_a_part(piece: &Placed) -> bool {
    matches!(piece.0, Piece::Part(_) | Piece::Number(_))
}

fn ends_a_sentence(piece: &Placed) -> bool {
    matches!(piece.0, Piece::FullStop)
}

fn ends_a_clause(piece: &Placed) -> bool {
    matches!(piece.0, Piece::Comma | Piece::FullStop)
}

fn up_to(pieces: &[Placed], is_the_end: fn(&Placed) -> bool) -> &[Placed] {
    pieces.split(is_the_end).next().unwrap_or_default()
}

/// Reads the counts on a line. `order` gives the seat of each column in a row of numbers.
pub(in crate::kept) fn counts_in(tokens: Input<'_>, order: &[Seat]) -> Counts {
    let pieces = pieces_in(tokens, order.len());
    let mut counts = Counts::default();
    let mut noun = None;
    for (at, (piece, span)) in pieces.iter().enumerate() {
        let before = &pieces[..at];
        let after = &pieces[at + 1..];
        let earlier = before.iter().rev().find_map(name);
        let mut add = |seat, part| counts.parts.push((seat, part, *span));
        let heads_names = after.first().and_then(name).is_some() && (after.len() > 1 || at == 0);
        match *piece {
            Piece::Part(part @ CountPart::Number(..)) => add(earlier, part),
            Piece::Part(prize) => match holder(before, after) {
                Ok(seat) => add(seat, prize),
                Err(TwoHolders) => counts.stray = counts.stray.or(Some(*span)),
            },
            Piece::Row(what, ref numbers) => {
                for (&seat, &number) in order.iter().zip(numbers) {
                    add(Some(seat), CountPart::Number(what, number));
                }
            }
            Piece::Noun(what) if heads_names => noun = Some(what),
            Piece::Noun(what @ (Counted::Sweeps | Counted::Aces)) => {
                add(earlier, CountPart::Number(what, 1))
            }
            Piece::Number(number)
                if let (Some(what), Some(seat)) = (noun, before.last().and_then(name)) =>
            {
                add(Some(seat), CountPart::Number(what, number))
            }
            Piece::Number(_) | Piece::Unclear => counts.stray = counts.stray.or(Some(*span)),
            _ => {}
        }
    }
    // The other counts must add up to a full pack, but a missed sweep would go unnoticed. So every
    // name on such a line must be accounted for.
    if has_word(tokens, Word::Sweeps) || noun.is_some() {
        account_for_names(&pieces, noun, &mut counts);
    }
    counts
}

/// Handles names with no number of their own, as in `sapu: Ani` (sweep: Ani) and
/// `Ani dan Budi nyapu sekali` (Ani and Budi swept once).
fn account_for_names(pieces: &[Placed], noun: Option<Counted>, counts: &mut Counts) {
    for (at, piece) in pieces.iter().enumerate() {
        let Some(seat) = name(piece) else {
            continue;
        };
        let has_a_part = counts.parts.iter().any(|it| {
            it.0 == Some(seat) && (noun.is_none() || matches!(it.1, CountPart::Number(..)))
        });
        let after = &pieces[at + 1..];
        if has_a_part || matches!(after.first(), Some((Piece::No, _))) {
            continue;
        }
        let is_of_a_list =
            |it: &&Placed| matches!(it.0, Piece::Name(_) | Piece::And | Piece::Comma);
        let (list, rest) = after.split_at(after.iter().take_while(is_of_a_list).count());
        let shared = rest
            .first()
            .and_then(|next| counts.parts.iter().find(|it| it.2 == next.1));
        let is_among_numbers = pieces.iter().any(is_a_number);
        match shared.map(|it| it.1) {
            Some(part @ CountPart::Number(..)) if list.last().and_then(name).is_some() => {
                counts.parts.push((Some(seat), part, piece.1))
            }
            _ if noun == Some(Counted::Sweeps) && !is_among_numbers => {
                counts
                    .parts
                    .push((Some(seat), CountPart::Number(Counted::Sweeps, 1), piece.1))
            }
            _ if counts.parts.is_empty() => {}
            _ => counts.stray = counts.stray.or(Some(piece.1)),
        }
    }
}

struct TwoHolders;

/// Finds who holds a card or the last take: the name before it, as in `Ani 20 kartu, casino besar`,
/// or the name after it, as in `casino besar di Budi` (Budi has Big Casino).
fn holder(before: &[Placed], after: &[Placed]) -> Result<Option<Seat>, TwoHolders> {
    let earlier = before.iter().rev().find_map(name);
    let sentence_start = before
        .iter()
        .rposition(ends_a_sentence)
        .map_or(0, |it| it + 1);
    let first = before[sentence_start..]
        .iter()
        .find(|it| is_a_part(it) || name(it).is_some());
    let starts_with_a_prize = first.is_none_or(|it| is_a_part(it) && !is_a_number(it));
    let rest = up_to(after, ends_a_sentence);
    // A name with parts after it starts another player's count.
    let holder_in = |pieces: &[Placed]| {
        let at = pieces.iter().position(|it| name(it).is_some())?;
        let has_parts = up_to(&pieces[at..], ends_a_clause).iter().any(is_a_part);
        if has_parts { None } else { name(&pieces[at]) }
    };
    if starts_with_a_prize {
        let later = if earlier.is_some() {
            holder_in(rest)
        } else {
            rest.iter().find_map(name)
        };
        let is_before_a_name = after.first().and_then(name).is_some();
        return match later {
            None if is_before_a_name => Err(TwoHolders),
            _ => Ok(later.or(earlier)),
        };
    }
    let in_its_clause = holder_in(up_to(after, ends_a_clause));
    let of_the_next_prize = holder_in(up_to(rest, is_a_number));
    let follows_a_holder = before
        .iter()
        .rev()
        .take_while(|it| !is_a_number(it))
        .any(|it| name(it).is_some());
    match (in_its_clause, of_the_next_prize) {
        (Some(seat), _) => Ok(Some(seat)),
        (None, Some(other)) if Some(other) != earlier && follows_a_holder => Err(TwoHolders),
        _ => Ok(earlier),
    }
}
