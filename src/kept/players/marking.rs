//! Replaces each word that refers to a player with a `Kind::Name` token for that seat.

use super::names::Name;
use crate::kept::page::Line;
use crate::kept::tokens::{Kind, Token, merge};
use crate::kept::words::{Word, is_an_address};
use crate::notation::is_plain_slip;
use crate::record::Span;
use crate::rules::Seat;

fn only(names: &[Name], fits: impl Fn(&Name) -> bool) -> Option<Seat> {
    let mut seats = (0..names.len()).filter(|&it| fits(&names[it]));
    let first = seats.next()?;
    seats.next().is_none().then_some(first)
}

/// Matches a chat's sender to a player, such as `Hendra Wijaya` to Hendra. Returns `None` unless
/// the match is unique.
fn seat_of_sender(text: &str, sender: Span, names: &[Name]) -> Option<Seat> {
    let sender = Name::new(&text[sender.range()], sender);
    let starts_alike = |name: &Name| {
        let pairs = name
            .own_words()
            .iter()
            .flat_map(|a| sender.own_words().iter().map(move |b| (a, b)));
        pairs
            .into_iter()
            .any(|(a, b)| a.len().min(b.len()) > 2 && (a.starts_with(b) || b.starts_with(a)))
    };
    only(names, |it| it.words == sender.words)
        .or_else(|| only(names, |it| it.is_the_same_as(&sender)))
        .or_else(|| only(names, starts_alike))
}

/// The longest full name at the start of `tokens`, as its number of tokens and its seat.
fn whole_name(tokens: &[Token], names: &[Name]) -> Option<(usize, Seat)> {
    let length = |name: &Name| {
        // Skip punctuation inside a name, such as the dot of `Budi S.`, which `name.words` omits.
        let mut places = (0..tokens.len()).filter(|&at| at == 0 || !tokens[at].is_mark(b".'-"));
        let mut end = None;
        for word in &name.words {
            end = Some(places.next().filter(|&at| tokens[at].text == *word)? + 1);
        }
        end
    };
    let lengths = names
        .iter()
        .enumerate()
        .filter_map(|(seat, name)| Some((length(name)?, seat)));
    lengths.max_by_key(|it| it.0)
}

/// Matches one word of a player's name. A prefix or a typo also matches, if a colon or a number
/// follows it.
fn short_name(tokens: &[Token], at: usize, names: &[Name], has_hands: bool) -> Option<Seat> {
    let token = &tokens[at];
    let next = tokens.get(at + 1);
    let word = &token.text;
    let starts_a_clause = at == 0
        || tokens[at - 1].is_any_mark()
        || matches!(tokens[at - 1].kind, Kind::Round(_) | Kind::Number { .. });
    let has_a_colon = next.is_some_and(|it| it.is_mark(b":="));
    let has_a_number = next.is_some_and(|it| it.number().is_some());
    let is_an_initial = match token.kind {
        Kind::Unknown => false,
        Kind::Rank(_) if word.len() == 1 && (has_a_colon || (has_a_number && !has_hands)) => true,
        Kind::Word(Word::Not | Word::Yes | Word::Filler)
            if word.len() == 1 && (has_a_colon || has_a_number) =>
        {
            true
        }
        _ => return None,
    };
    let has_the_word = |name: &Name| name.own_words().contains(word) && !is_an_initial;
    let is_its_start = |name: &Name| name.own_words().iter().any(|it| it.starts_with(word));
    let is_a_slip =
        |name: &Name| word.len() > 3 && name.own_words().iter().any(|it| is_plain_slip(word, it));
    // Above columns, a name may be cut short with nothing after it.
    let is_among_names = tokens.len() == names.len()
        && tokens
            .iter()
            .all(|it| it.is_unknown() || it.seat().is_some());
    let is_called = (starts_a_clause && (has_a_colon || has_a_number)) || is_among_names;
    only(names, has_the_word).or_else(|| {
        let seat = only(names, is_its_start).or_else(|| only(names, is_a_slip));
        if is_called { seat } else { None }
    })
}

fn mark_line(line: &mut Line, names: &[Name], sender: Option<Seat>, has_hands: bool) {
    let mut at = 0;
    while at < line.tokens.len() {
        let tokens = &line.tokens;
        let is_an_ace = has_hands
            && matches!(tokens[at].kind, Kind::Rank(_))
            && !tokens.get(at + 1).is_some_and(|it| it.is_mark(b":"));
        let found = whole_name(&tokens[at..], names)
            .filter(|it| it.0 > 1 || !is_an_ace)
            .or_else(|| tokens[at].is(Word::Me).then_some((1, sender?)))
            .or_else(|| Some((1, short_name(tokens, at, names, has_hands)?)));
        if let Some((mut count, seat)) = found {
            if at > 0 && tokens[at - 1].seat().is_none() && is_an_address(&tokens[at - 1].text) {
                at -= 1;
                count += 1;
            }
            merge(&mut line.tokens, at, count, Kind::Name(seat));
            for cell in line.cells.iter_mut().filter(|it| it.tokens.end > at) {
                let moved = |place: usize| {
                    if place > at {
                        place.saturating_sub(count - 1).max(at + 1)
                    } else {
                        place
                    }
                };
                cell.tokens = moved(cell.tokens.start)..moved(cell.tokens.end);
            }
        }
        at += 1;
    }
}

/// Marks the names in every line. Returns, for each line, its sender's seat if that is a player.
pub(in crate::kept) fn mark_names(
    text: &str,
    lines: &mut [Line],
    names: &[Name],
    has_hands: bool,
) -> Vec<Option<Seat>> {
    let mut seats: foldhash::HashMap<&str, Option<Seat>> = Default::default();
    let mark = |line: &mut Line| {
        let sender = line.message.and_then(|it| {
            let seat = seats.entry(&text[it.sender.range()]);
            *seat.or_insert_with(|| seat_of_sender(text, it.sender, names))
        });
        mark_line(line, names, sender, has_hands);
        sender
    };
    lines.iter_mut().map(mark).collect()
}
