//! The numbers of `start`, `score` and `total`.

use super::basics::{mark, number, number_in_word, skip, touching, unexpected, word};
use super::input::{Failed, MISMATCH, Parsed, Tokens, cut};
use crate::notation::words::names::{Roster, name_before_number};
use crate::notation::words::vocabulary::MINUS;
use crate::record::{Amount, Amounts, Expected, Flaw, FlawKind};
use crate::rules::Seat;

/// amounts = name number *([","] name number) / number *([","] number)
///
/// `seated` are those who play, if a line has changed the seats.
pub(super) fn amounts(
    input: Tokens<'_>,
    roster: &Roster,
    seated: Option<&[Seat]>,
) -> Result<Amounts, Failed> {
    if skip(b",;", input).is_empty() {
        return Err(unexpected(Expected::Name, input));
    }
    let unsigned = minus_word(input).map_or(skip(b"+-", input), |(rest, ())| rest);
    if !unsigned.text().starts_with(|it: char| it.is_ascii_digit()) {
        return by_name(input, roster);
    }
    match roster.all_leading(input.text()).next() {
        None => in_seat_order(input, roster, seated),
        // The players' names are numbers.
        Some(_) => by_name(input, roster).or_else(|_| in_seat_order(input, roster, seated)),
    }
}

/// When a comma or a space before three digits is read as a thousands separator.
#[derive(Clone, Copy)]
enum Thousands {
    Never,
    /// `1,050` and `1 050`, since no score is written with a 0 in front.
    BeforeAZero,
    AfterAnyComma,
}

/// There must be a number for each seat, or else for everyone on the `players` line. That tells
/// whether `1,100` is one number or two.
fn in_seat_order(
    whole: Tokens<'_>,
    roster: &Roster,
    seated: Option<&[Seat]>,
) -> Result<Amounts, Failed> {
    let players = roster.names.len();
    for thousands in [
        Thousands::Never,
        Thousands::BeforeAZero,
        Thousands::AfterAnyComma,
    ] {
        let mut amounts = numbers(whole, thousands)?;
        if let Some(seated) = seated.filter(|it| it.len() == amounts.len()) {
            amounts.iter_mut().for_each(|it| it.seat = seated[it.seat]);
            return Ok(amounts);
        }
        if amounts.len() == players {
            return Ok(amounts);
        }
    }
    let seats = seated.map_or(players, <[_]>::len);
    Err(cut(Flaw::expected(Expected::Numbers(seats), whole.span())))
}

fn numbers(whole: Tokens<'_>, thousands: Thousands) -> Result<Amounts, Failed> {
    let mut amounts = Amounts::new();
    let mut input = skip(b",;", whole);
    while !input.is_empty() {
        let (rest, points) = points(input)?;
        let after_comma = after_touching(b",", rest);
        let digits = match thousands {
            Thousands::Never => None,
            Thousands::BeforeAZero => after_comma
                .or(Some(rest))
                .filter(|it| it.text().starts_with('0')),
            Thousands::AfterAnyComma => after_comma,
        };
        let longer = digits.and_then(|digits| with_three_digits(points, digits));
        let (rest, points) = longer.unwrap_or((rest, points));
        amounts.push(Amount {
            seat: amounts.len(),
            points,
            span: input.until(rest).span(),
        });
        // Without spaces, slashes make a date.
        let has_slash = rest.first().is_some_and(|it| it.is_spaced);
        input = skip(if has_slash { b",;/|" } else { b",;" }, rest);
    }
    Ok(amounts)
}

fn by_name(mut input: Tokens<'_>, roster: &Roster) -> Result<Amounts, Failed> {
    let mut amounts = Amounts::new();
    // For each amount, another player whom its name fits.
    let mut others: Vec<Option<Seat>> = Vec::new();
    while !skip(b",;", input).is_empty() {
        input = skip(b",", input);
        // A name may start with a semicolon.
        if mark(b';')(input).is_ok() && roster.all_leading(input.text()).next().is_none() {
            input = skip(b",;", input);
        }
        let (rest, (mut seat, points)) = amount(input, roster)?;
        let mut other = roster.also_called(name_before_number(input.until(rest).text()), seat);
        let digits = after_touching(b",", rest);
        let longer = digits
            .filter(|digits| roster.all_leading(digits.text()).next().is_none())
            .and_then(|digits| with_three_digits(points, digits));
        let (rest, points) = longer.unwrap_or((rest, points));
        let span = input.until(rest).span();
        if let Some(earlier) = amounts.iter().position(|it| it.seat == seat) {
            // In `Bu 5, Budi 3` the short name must be somebody else's.
            let is_free = |it: &Seat| amounts.iter().all(|amount| amount.seat != *it);
            let own = other.take().filter(is_free);
            match (own, others[earlier].take().filter(is_free)) {
                (Some(free), None) => seat = free,
                (None, Some(free)) => amounts[earlier].seat = free,
                _ => {
                    return Err(cut(Flaw {
                        other: Some(amounts[earlier].span),
                        ..Flaw::new(FlawKind::RepeatedName, span)
                    }));
                }
            }
        }
        amounts.push(Amount { seat, points, span });
        others.push(other);
        input = rest;
    }
    Ok(amounts)
}

/// What follows a mark that has no space on either side.
fn after_touching<'a>(mark: &'static [u8], input: Tokens<'a>) -> Option<Tokens<'a>> {
    let (rest, ()) = touching(mark)(input).ok()?;
    (!rest.first()?.is_spaced).then_some(rest)
}

/// Joins `thousands` and the three digits that come next into one number: 1 and `050` give 1050.
fn with_three_digits(thousands: i64, input: Tokens<'_>) -> Option<(Tokens<'_>, i64)> {
    let (rest, digits) = word(input).ok()?;
    let digits = digits.text();
    let are_three = digits.len() == 3 && digits.bytes().all(|it| it.is_ascii_digit());
    if !are_three || !(1..1000).contains(&thousands.abs()) {
        return None;
    }
    Some((rest, format!("{thousands}{digits}").parse().ok()?))
}

/// amount = name [":" / "="] number
///
/// With players `Budi` and `Budi 2`, `Budi 2, Ani 5` gives Budi two points, and `Budi 2 7` gives
/// the other seven.
fn amount<'a>(input: Tokens<'a>, roster: &Roster) -> Parsed<'a, (Seat, i64)> {
    let after_name = |(name, seat)| {
        points(skip(b":=", input.after_text(name))).map(|(rest, points)| (rest, (seat, points)))
    };
    let readings = roster.all_leading(input.text()).map(after_name);
    let longest_that_reads = readings.reduce(|shorter, longer| {
        if shorter.is_ok() && longer.is_err() {
            shorter
        } else {
            longer
        }
    });
    longest_that_reads.unwrap_or_else(|| shortened_amount(input, roster))
}

/// The start of a name, which may touch its number: `A 3`, `A3`.
fn shortened_amount<'a>(input: Tokens<'a>, roster: &Roster) -> Parsed<'a, (Seat, i64)> {
    let text = input.text();
    let normalized = &input.line.normalized;
    let end = text
        .find(|it: char| it.is_ascii_digit() || ":=,+-".contains(it))
        .unwrap_or(text.len());
    let name = text[..end].trim_end();
    let without_minus = name
        .rsplit_once(' ')
        .filter(|it| MINUS.contains(&&*it.1.to_lowercase()));
    let name = without_minus.map_or(name, |it| it.0);
    let seat = roster.find(name, normalized.span(name)).map_err(cut)?;
    let rest = input.after_text(name);
    let letters_in_next_word = rest.first().map_or(0, |next| {
        normalized
            .range_of(name)
            .end
            .saturating_sub(next.start as usize)
    });
    let (rest, points) = match letters_in_next_word {
        0 => points(skip(b":=", rest))?,
        letters => whole(number_in_word(rest, letters)?, rest)?,
    };
    Ok((rest, (seat, points)))
}

/// `min 3`
fn minus_word(input: Tokens<'_>) -> Parsed<'_, ()> {
    let (rest, word) = word(input)?;
    let is_minus = MINUS.iter().any(|it| it.eq_ignore_ascii_case(word.text()));
    is_minus.then_some((rest, ())).ok_or(MISMATCH)
}

/// A dash is a minus only if it touches its number, and no name or number touches it.
fn points(input: Tokens<'_>) -> Parsed<'_, i64> {
    if let Ok((after, ())) = minus_word(input) {
        let (rest, size) = whole(number(after)?, after)?;
        return Ok((rest, -size.abs()));
    }
    if let Ok((after, ())) = mark(b'-')(input) {
        let before =
            &input.line.normalized.text[..input.line.normalized.range_of(input.text()).start];
        if after.first().is_some_and(|next| next.is_spaced)
            || !(before.is_empty() || before.ends_with([' ', ',', ':', '=', ';']))
        {
            let (rest, number) = number(after)?;
            let readings = FlawKind::Ambiguous(number.to_string(), format!("-{number}"));
            return Err(cut(Flaw::new(readings, input.until(rest).span())));
        }
    }
    whole(number(input)?, input)
}

/// Finishes reading an integer. A dot may be a thousands separator, as in `1.050`. Any other dot,
/// as in `7.5`, is an error rather than the start of a second number.
fn whole<'a>((rest, number): (Tokens<'a>, i32), input: Tokens<'a>) -> Parsed<'a, i64> {
    let digits = after_touching(b".", rest);
    let longer = digits.and_then(|digits| with_three_digits(number.into(), digits));
    let (rest, number) = longer.unwrap_or((rest, number.into()));
    if touching(b".")(rest).is_ok() {
        Err(unexpected(Expected::Number, input))
    } else {
        Ok((rest, number))
    }
}
