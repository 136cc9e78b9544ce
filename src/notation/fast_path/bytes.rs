//! Small byte parsers that the fast paths for Kartu and for JSON share.

use nom::IResult;

use crate::cards::Card;
use crate::rules::Seat;

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

pub(crate) const NO: nom::Err<()> = nom::Err::Error(());

/// card = rank suit
#[inline]
pub(crate) fn card(input: &[u8]) -> Parsed<'_, Card> {
    Card::from_prefix(input)
        .map(|(card, length)| (&input[length..], card))
        .ok_or(NO)
}

/// number = ["-"] 1*6DIGIT
#[inline]
pub(crate) fn number(input: &[u8]) -> Parsed<'_, i32> {
    let (sign, digits) = input
        .strip_prefix(b"-")
        .map_or((1, input), |rest| (-1, rest));
    let mut number = 0;
    let mut length = 0;
    for digit in digits.iter().take(6).take_while(|it| it.is_ascii_digit()) {
        number = number * 10 + i32::from(digit - b'0');
        length += 1;
    }
    if length == 0 {
        Err(NO)
    } else {
        Ok((&digits[length..], sign * number))
    }
}

#[inline]
pub(crate) fn literal<'a>(text: &'static str) -> impl Fn(&'a [u8]) -> Parsed<'a, ()> {
    move |input| {
        input
            .strip_prefix(text.as_bytes())
            .map(|rest| (rest, ()))
            .ok_or(NO)
    }
}

/// A whole name, exactly as it was declared, with `then` after it.
#[inline]
pub(crate) fn name<'t>(names: &[String], input: &'t [u8], then: u8) -> Parsed<'t, Seat> {
    let is_here = |name: &[u8]| {
        input.get(name.len()) == Some(&then) && input.iter().zip(name).all(|(a, b)| a == b)
    };
    let seat = names
        .iter()
        .position(|name| is_here(name.as_bytes()))
        .ok_or(NO)?;
    Ok((&input[names[seat].len()..], seat))
}
