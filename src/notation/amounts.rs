//! The numbers of `start`, `score` and `total`.

use smallvec::SmallVec;

use super::line::Line;
use super::names::Roster;
use super::tokens::{Read, skip};
use crate::record::{Amount, Expected, Flaw, FlawKind};
use crate::rules::Seat;

type Amounts = SmallVec<[Amount; 4]>;

/// amounts = name number *([","] name number) / number *([","] number)
pub(super) fn amounts(line: &Line, input: &str, roster: &Roster) -> Result<Amounts, Flaw> {
    let input = skip("", input);
    if input.is_empty() {
        return Err(line.unexpected(Expected::Name, input));
    }
    let starts_with_number = skip("+-", input).starts_with(|it: char| it.is_ascii_digit());
    match (starts_with_number, roster.leading(input)) {
        (true, None) => in_seat_order(line, input, roster),
        // The players' names are numbers.
        (true, Some(_)) => by_name(line, input, roster).or_else(|_| in_seat_order(line, input, roster)),
        (false, _) => by_name(line, input, roster),
    }
}

fn in_seat_order(line: &Line, whole: &str, roster: &Roster) -> Result<Amounts, Flaw> {
    let mut amounts = Amounts::new();
    let mut input = whole;
    while !skip(",;", input).is_empty() {
        let start = skip(",;", input);
        let (rest, points) = signed(line, start)?;
        amounts.push(Amount { seat: amounts.len(), points, span: line.between(start, rest) });
        input = rest;
    }
    let seats = roster.names.len();
    if amounts.len() == seats { Ok(amounts) } else { Err(Flaw::expected(Expected::Numbers(seats), line.span(whole))) }
}

fn by_name(line: &Line, mut input: &str, roster: &Roster) -> Result<Amounts, Flaw> {
    let mut amounts = Amounts::new();
    while !skip(",;", input).is_empty() {
        // A name may start with a semicolon.
        let start = Some(skip(",", input)).filter(|it| roster.leading(it).is_some()).unwrap_or(skip(",;", input));
        let (rest, seat) = match name_before_number(line, start, roster) {
            Some(found) => found,
            None => {
                let (name, rest) = start.split_at(
                    start.find(|it: char| it.is_ascii_digit() || ":=,+-".contains(it)).unwrap_or(start.len()),
                );
                (rest, roster.find(name.trim(), line.span(name.trim_end()))?)
            }
        };
        let (rest, points) = signed(line, skip(":=", rest))?;
        let span = line.between(start, rest);
        if let Some(earlier) = amounts.iter().find(|earlier| earlier.seat == seat) {
            return Err(Flaw { other: Some(earlier.span), ..Flaw::new(FlawKind::RepeatedName, span) });
        }
        amounts.push(Amount { seat, points, span });
        input = rest;
    }
    Ok(amounts)
}

/// With players `Budi` and `Budi 2`, `Budi 2, Ani 5` gives Budi two points, and `Budi 2 7` gives the other seven.
fn name_before_number<'a>(line: &Line, input: &'a str, roster: &Roster) -> Option<(&'a str, Seat)> {
    let has_number = |(rest, _): &(&str, Seat)| signed(line, skip(":=", rest)).is_ok();
    roster.all_leading(input).filter(has_number).last().or_else(|| roster.leading(input))
}

/// A dash is a minus only if it touches its number, and no name or number touches it.
fn signed<'a>(line: &Line, input: &'a str) -> Read<'a, i64> {
    if let Some(after) = input.strip_prefix('-') {
        let before = &line.text[..line.range_of(input).start];
        if after.starts_with(' ') || !before.ends_with([' ', ',', ':', '=', ';']) {
            let (rest, number) = line.number(after)?;
            return Err(Flaw::new(
                FlawKind::Ambiguous(number.to_string(), format!("-{number}")),
                line.between(input, rest),
            ));
        }
    }
    let (rest, number) = line.number(input)?;
    // `1.000` and `7.5` must not pass as two numbers.
    if rest.starts_with('.') {
        return Err(line.unexpected(Expected::Number, input));
    }
    Ok((rest, number.into()))
}
