//! The numbers of `start`, `score` and `total`.

use super::basics::{mark, number, number_in_word, skip, touching, unexpected, word};
use super::input::{Failed, MISMATCH, Parsed, Tokens, cut};
use crate::notation::names::Roster;
use crate::notation::vocabulary::MINUS;
use crate::record::{Amount, Amounts, Expected, Flaw, FlawKind};
use crate::rules::Seat;

/// amounts = name number *([","] name number) / number *([","] number)
pub(super) fn amounts(input: Tokens<'_>, roster: &Roster) -> Result<Amounts, Failed> {
    if skip(b",;", input).is_empty() {
        return Err(unexpected(Expected::Name, input));
    }
    let unsigned = minus_word(input).map_or(skip(b"+-", input), |(rest, ())| rest);
    if !unsigned.text().starts_with(|it: char| it.is_ascii_digit()) {
        return by_name(input, roster);
    }
    match roster.all_leading(input.text()).next() {
        None => in_seat_order(input, roster),
        // The players' names are numbers.
        Some(_) => by_name(input, roster).or_else(|_| in_seat_order(input, roster)),
    }
}

fn in_seat_order(whole: Tokens<'_>, roster: &Roster) -> Result<Amounts, Failed> {
    let (mut amounts, mut input) = (Amounts::new(), skip(b",;", whole));
    while !input.is_empty() {
        let (rest, points) = points(input)?;
        amounts.push(Amount {
            seat: amounts.len(),
            points,
            span: input.until(rest).span(),
        });
        // Without spaces, slashes make a date.
        let has_slash = rest.first().is_some_and(|it| it.is_spaced);
        input = skip(if has_slash { b",;/|" } else { b",;" }, rest);
    }
    let seats = roster.names.len();
    if amounts.len() == seats {
        Ok(amounts)
    } else {
        Err(cut(Flaw::expected(Expected::Numbers(seats), whole.span())))
    }
}

fn by_name(mut input: Tokens<'_>, roster: &Roster) -> Result<Amounts, Failed> {
    let mut amounts = Amounts::new();
    while !skip(b",;", input).is_empty() {
        input = skip(b",", input);
        // A name may start with a semicolon.
        if mark(b';')(input).is_ok() && roster.all_leading(input.text()).next().is_none() {
            input = skip(b",;", input);
        }
        let (rest, (seat, points)) = amount(input, roster)?;
        let span = input.until(rest).span();
        if let Some((after, group)) = thousands_group(rest, roster) {
            let name = &roster.names[seat];
            let readings = FlawKind::Ambiguous(
                format!("{name} {points}"),
                format!("{name} {points}{group:03}"),
            );
            return Err(cut(Flaw::new(readings, input.until(after).span())));
        }
        if let Some(earlier) = amounts.iter().find(|earlier| earlier.seat == seat) {
            return Err(cut(Flaw {
                other: Some(earlier.span),
                ..Flaw::new(FlawKind::RepeatedName, span)
            }));
        }
        amounts.push(Amount { seat, points, span });
        input = rest;
    }
    Ok(amounts)
}

/// The `,050` of `Ani 1,050`, unless it starts a name.
fn thousands_group<'a>(input: Tokens<'a>, roster: &Roster) -> Option<(Tokens<'a>, i32)> {
    let (digits, _) = touching(b",")(input).ok()?;
    let (rest, group) = number(digits).ok()?;
    let is_a_group = !digits.first()?.is_spaced
        && digits.until(rest).text().len() == 3
        && roster.all_leading(digits.text()).next().is_none();
    is_a_group.then_some((rest, group))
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
    let (text, ironed) = (input.text(), &input.line.ironed);
    let end = text
        .find(|it: char| it.is_ascii_digit() || ":=,+-".contains(it))
        .unwrap_or(text.len());
    let name = text[..end].trim_end();
    let without_minus = name
        .rsplit_once(' ')
        .filter(|it| MINUS.contains(&&*it.1.to_lowercase()));
    let name = without_minus.map_or(name, |it| it.0);
    let seat = roster.find(name, ironed.span(name)).map_err(cut)?;
    let rest = input.after_text(name);
    let letters_in_next_word = rest.first().map_or(0, |next| {
        ironed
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
        let before = &input.line.ironed.text[..input.line.ironed.range_of(input.text()).start];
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

/// `1.000` and `7.5` must not pass as two numbers.
fn whole<'a>((rest, number): (Tokens<'a>, i32), input: Tokens<'a>) -> Parsed<'a, i64> {
    if touching(b".")(rest).is_ok() {
        Err(unexpected(Expected::Number, input))
    } else {
        Ok((rest, number.into()))
    }
}
