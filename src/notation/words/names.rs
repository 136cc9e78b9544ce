//! Players' names, as declared and as later lines shorten them.

use super::vocabulary::{ADDRESSES, AGAINST, AND, TITLES};
use crate::game::MAX_PLAYERS;
use crate::notation::lexing::typography::{Normalized, key, tidy};
use crate::notation::reading::boundary::is_game_line;
use crate::record::{Expected, Flaw, FlawKind, Language, Span};
use crate::rules::{MAX_SEATS, Seat};

/// Whether these names can stand on a `players` line.
pub(crate) fn check_names(names: &[(String, Span)]) -> Result<(), Flaw> {
    if let Some((_, span)) = names.get(MAX_PLAYERS) {
        return Err(Flaw::new(
            FlawKind::PlayerCount(names.len()),
            names[0].1.to(*span),
        ));
    }
    let keys: Vec<String> = names.iter().map(|(name, _)| key(name)).collect();
    for (at, (key, &(_, span))) in keys.iter().zip(names).enumerate() {
        if key.is_empty()
            || key.contains([':', ',', '#'])
            || is_game_line([key, ":"].concat().as_bytes())
        {
            return Err(Flaw::new(FlawKind::BadName, span));
        }
        if let Some(earlier) = keys[..at].iter().position(|earlier| earlier == key) {
            return Err(Flaw {
                other: Some(names[earlier].1),
                ..Flaw::new(FlawKind::RepeatedName, span)
            });
        }
    }
    Ok(())
}

/// Splits the last part of `Ani, Budi dan Citra` into two names. A name may itself contain `dan`,
/// so it splits only if a later line starts with `Citra:`, and none with `Budi dan Citra:`.
fn part_the_last_two(parts: &mut Vec<&str>, speaks: impl Fn(&str) -> bool) {
    let Some(whole) = parts.last().copied().filter(|whole| whole.contains(' ')) else {
        return;
    };
    let halves = AND
        .iter()
        .find_map(|word| match whole.strip_prefix(&format!("{word} ")) {
            Some(last) => Some(("", last)),
            None => whole.rsplit_once(&format!(" {word} ")),
        });
    let is_new = |name: &str| parts.iter().all(|part| key(part) != key(name));
    // `speaks` reads the whole record, so it is asked last.
    if let Some((first, last)) =
        halves.filter(|(_, last)| is_new(last) && speaks(&key(last)) && !speaks(&key(whole)))
    {
        parts.pop();
        parts.extend(
            [first.trim(), last.trim()]
                .into_iter()
                .filter(|name| !name.is_empty()),
        );
    }
}

/// Splits `Ani vs Pak Budi` at `vs`, unless a later line belongs to a player called `vs`.
fn part_opponents(names: &str, speaks: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut sides = Vec::new();
    let mut start = 0;
    let mut at = 0;
    for word in names.split(' ') {
        let is_inside = at > start && at + word.len() < names.len();
        // A capital `V` is an initial.
        let is_against =
            word != "V" && word != "V." && AGAINST.iter().any(|it| it.eq_ignore_ascii_case(word));
        if is_inside && is_against && !speaks(&key(word)) {
            sides.push(names[start..at].trim());
            start = at + word.len() + 1;
        }
        at += word.len() + 1;
    }
    sides.push(&names[start..]);
    sides
}

/// Whether the dot that ends a `players` line belongs to the last name, as in `Budi S., Budi A.`,
/// or is a full stop.
fn owns_its_dot(last: &str, other_names: &str, speaks: impl Fn(&str) -> bool) -> bool {
    let bare = last.trim_end_matches('.');
    let ends_in_an_initial = bare
        .rsplit_once([' ', '.'])
        .is_some_and(|(_, end)| end.chars().count() == 1 && end.starts_with(char::is_alphabetic));
    let others_have_one = other_names
        .split(',')
        .any(|name| name.trim_end().ends_with('.'));
    speaks(&key(last))
        || (!bare.is_empty() && (ends_in_an_initial || others_have_one) && !speaks(&key(bare)))
}

/// The `Bu` of `Bu: -5`.
pub(crate) fn name_before_number(amount: &str) -> &str {
    amount
        .trim_end_matches(|it: char| it.is_ascii_digit() || matches!(it, '.' | ','))
        .trim_end_matches(|it: char| !it.is_alphanumeric())
}

#[derive(Default)]
pub(crate) struct Roster {
    pub names: Vec<String>,
    keys: Vec<String>,
    /// The language of the `players` line, which is assumed for lines that have no keyword.
    pub language: Language,
}

impl Roster {
    pub fn new(names: Vec<String>) -> Roster {
        Roster {
            keys: names.iter().map(|name| key(name)).collect(),
            names,
            language: Language::English,
        }
    }

    /// Reads the names after `players`, which are `input` in `line`. `speaks` says whether a later
    /// line starts with a name and a colon.
    pub(crate) fn read(
        line: &Normalized<'_>,
        input: &str,
        record: &str,
        speaks: impl Fn(&str) -> bool,
    ) -> Result<Roster, Flaw> {
        let has_commas = input.contains(',');
        let (others, last) = input
            .rsplit_once(if has_commas { ',' } else { ' ' })
            .unwrap_or(("", input));
        let input = match input.strip_suffix('.') {
            Some(without_dot) if !owns_its_dot(last.trim(), others, &speaks) => without_dot,
            _ => input,
        };
        let sides: Vec<&str> = if has_commas {
            Vec::new()
        } else {
            part_opponents(input, &speaks)
        };
        let has_commas = has_commas || sides.len() > 1;
        let parts = input
            .split(if has_commas { ',' } else { ' ' })
            .map(str::trim)
            .filter(|part| !part.is_empty());
        let mut parts: Vec<&str> = if sides.len() > 1 {
            sides
        } else {
            parts.collect()
        };
        if has_commas {
            part_the_last_two(&mut parts, &speaks);
        } else if let [_, .., word, _] = parts[..]
            && AND.contains(&&record[line.span(word).range()])
            && !speaks(word)
        {
            parts.remove(parts.len() - 2);
        }
        if parts.is_empty() {
            return Err(Flaw::expected(
                Expected::Name,
                line.span(input.split(' ').next().unwrap_or(input)),
            ));
        }
        let runs = || {
            (2..parts.len().min(MAX_SEATS * 2))
                .flat_map(|length| parts.windows(length))
                .take(64)
        };
        if !has_commas
            && runs()
                .map(|words| words.join(" "))
                .chain([parts.join(" ")])
                .any(|name| speaks(&key(&name)))
        {
            return Err(Flaw::new(FlawKind::UnpartedNames, line.span(input)));
        }
        let spans = parts.iter().map(|part| line.span(part));
        let names: Vec<(String, Span)> = spans
            .map(|span| (tidy(&record[span.range()]), span))
            .collect();
        check_names(&names)?;
        Ok(Roster::new(
            names.into_iter().map(|(name, _)| name).collect(),
        ))
    }

    /// The player with this whole name, in any letter case.
    pub fn exactly(&self, name: &str) -> Option<Seat> {
        self.names
            .iter()
            .position(|known| known == name)
            .or_else(|| {
                let key = key(name);
                self.keys.iter().position(|known| *known == key)
            })
    }

    /// Like [`Roster::exactly`], for text that is already normalized. ASCII names are then compared
    /// without allocating.
    #[inline]
    pub(crate) fn exactly_normalized(&self, name: &str) -> Option<Seat> {
        match self
            .keys
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name))
        {
            None if !name.is_ascii() => self.exactly(name),
            seat => seat,
        }
    }

    /// Whether a line, in the form of a [`key`], has this player's whole name as words of their
    /// own.
    pub(crate) fn is_named_in(&self, line: &str, seat: Seat) -> bool {
        line.match_indices(&self.keys[seat]).any(|(at, name)| {
            !line[..at].ends_with(char::is_alphabetic)
                && !line[at + name.len()..].starts_with(char::is_alphabetic)
        })
    }

    /// Each whole player name that the normalized `text` starts with, shortest first. A name must
    /// be followed by a space, a separator or the end.
    pub(crate) fn all_leading<'a>(&self, text: &'a str) -> impl Iterator<Item = (&'a str, Seat)> {
        // Letters beyond ASCII may be typed in more bytes than they are compared in.
        let longest = self
            .keys
            .iter()
            .map(|key| {
                if key.is_ascii() {
                    key.len()
                } else {
                    3 * key.len()
                }
            })
            .max()
            .unwrap_or(0);
        let ends = text
            .bytes()
            .take(longest + 1)
            .enumerate()
            .filter(|(_, byte)| b" :=,-+".contains(byte));
        let ends = ends
            .map(|(at, _)| at)
            .chain((text.len() <= longest).then_some(text.len()));
        let names = ends
            .map(|end| &text[..end])
            .filter(|name| !name.ends_with(' '));
        names.filter_map(|name| Some((name, self.exactly_normalized(name)?)))
    }

    /// Another player whom a shortened name fits by a later word or a form of address, as `Bu` fits
    /// Ibu Dewi as well as Budi.
    pub(crate) fn also_called(&self, typed: &str, seat: Seat) -> Option<Seat> {
        if typed.is_empty() || typed == self.names[seat] {
            return None;
        }
        let short = key(typed);
        let fits = |word: &str| word.starts_with(&short) || TITLES.contains(&(&short, word));
        let is_other = |&other: &Seat| other != seat && self.keys[other].split(' ').any(fits);
        if short == self.keys[seat] {
            return None;
        }
        (0..self.keys.len()).find(is_other)
    }

    /// The players whom a shortened name can mean. It tries the start of their name, then the start
    /// of a later word (`Dewi` for Bu Dewi), and then their name after a form of address.
    fn called(&self, start: &str) -> Vec<Seat> {
        let seats_where = |fits: &dyn Fn(&str) -> bool| {
            let seats = (0..self.keys.len()).filter(|&seat| fits(&self.keys[seat]));
            Some(seats.collect::<Vec<_>>()).filter(|seats| !seats.is_empty())
        };
        let has_the_word = |name: &str, word: &str| {
            let mut places = name.match_indices(word).map(|(at, _)| at);
            places.any(|at| !name[..at].ends_with(char::is_alphanumeric))
        };
        let after_address = || {
            let (address, rest) = start.split_once(' ')?;
            // `Bu Budi` is not Pak Budi.
            let in_full = TITLES.iter().find(|it| it.0 == address);
            let in_full = in_full.map(|it| format!("{} {rest}", it.1));
            seats_where(&|name| {
                (ADDRESSES.contains(&address) && name == rest) || in_full.as_deref() == Some(name)
            })
        };
        seats_where(&|name| name.starts_with(start))
            .or_else(|| seats_where(&|name| has_the_word(name, start)))
            .or_else(after_address)
            .unwrap_or_default()
    }

    /// The player whose name is `text`, or is shortened to it.
    pub(crate) fn find(&self, text: &str, span: Span) -> Result<Seat, Flaw> {
        if text.is_empty() {
            return Err(Flaw::expected(Expected::Name, span));
        }
        let start = key(text);
        let mut seats = self.called(&start).into_iter();
        match (
            self.keys.iter().position(|known| *known == start),
            seats.next(),
            seats.next(),
        ) {
            (Some(seat), ..) | (None, Some(seat), None) => Ok(seat),
            (None, Some(one), Some(other)) => Err(Flaw::new(
                FlawKind::Ambiguous(self.names[one].clone(), self.names[other].clone()),
                span,
            )),
            (None, None, _) => Err(Flaw::new(FlawKind::UnknownPlayer, span)),
        }
    }
}
