//! Infers the players from the names that recur beside numbers or cards.

use std::ops::Range;

use super::found::Players;
use super::names::{Name, is_capitalised, runs_in, single_names};
use crate::banting::USUAL_SEATS;
use crate::game::GameKind;
use crate::kept::page::Line;
use crate::kept::phrases::{count_cards, is_cards, is_surely_cards, list_number};
use crate::kept::tokens::{Kind, Token, count_unknown, has_word};
use crate::kept::words::Word;
use crate::rules::MAX_SEATS;
use crate::sorting::OrderBy;

/// A name counts only if a different name is seen within this many lines.
const NEAR: usize = 3;
const LONGEST_NAME: usize = 3;
/// The most distinct names that are tracked. Any further ones are ignored.
const MOST_CANDIDATES: usize = 256;

/// One occurrence of a name beside points, cards or a count.
pub(super) struct Sighting {
    pub name: Name,
    pub line: usize,
    /// The strength of the evidence. A whole hand outweighs one number, which chatter may have too.
    weight: usize,
    is_the_sender: bool,
}

fn is_a_value(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Number { .. } | Kind::Word(Word::Card(_) | Word::Most)
    ) || is_cards(token)
}

fn starts_data(token: &Token) -> bool {
    use Word::*;
    is_a_value(token)
        || matches!(
            token.kind,
            Kind::Suit(_)
                | Kind::Word(
                    Minus
                        | Meld
                        | Loose
                        | NoMeld
                        | OfAKind(_)
                        | Close
                        | Cards
                        | Aces
                        | Sweeps
                        | Last
                        | Fed
                )
        )
}

/// How strongly the tokens after a word suggest that it is a player's name. Returns 0 if they are
/// not points, a hand or a count.
fn weight_of(after: &[Token]) -> usize {
    let is_between = |it: &&Token| it.is_idle() && !it.is_mark(b",;?") || it.is(Word::Points);
    let first = after.iter().find(|it| !is_between(it));
    let is_a_price = after.iter().any(|it| it.kind == Kind::Aside) && count_cards(after) < 3;
    let values = after
        .iter()
        .filter(|it| is_a_value(it))
        .count()
        .max(count_cards(after));
    match values {
        _ if !first.is_some_and(starts_data)
            || (is_a_price && first.is_some_and(|it| it.number().is_none())) =>
        {
            0
        }
        0 => 0,
        1 | 2 => 1,
        _ => 3,
    }
}

/// Narrows a run of unknown words to the name in it, dropping a remark before it or a verb after.
fn name_in(text: &str, tokens: &[Token], run: Range<usize>) -> Option<Range<usize>> {
    let words = single_names(tokens, run.clone());
    let follows_a_number = run.start > 0 && tokens[run.start - 1].number().is_some();
    let is_big = |it: &&Range<usize>| is_capitalised(text, &tokens[it.start]);
    let mut big = words.iter().filter(is_big);
    match (big.next(), big.next_back()) {
        _ if follows_a_number && words.len() > 1 && !words.iter().all(|it| is_big(&it)) => {
            words.last().cloned()
        }
        (Some(first), last) => Some(first.start..last.unwrap_or(first).end),
        (None, _) => Some(run),
    }
    .filter(|it| it.len() <= LONGEST_NAME)
}

fn sightings_on(text: &str, lines: &[Line], at: usize, sightings: &mut Vec<Sighting>) {
    let tokens = &lines[at].tokens;
    let runs = runs_in(tokens);
    let mut depth = 0;
    for (index, run) in runs.iter().enumerate() {
        let since = index.checked_sub(1).map_or(0, |it| runs[it].end);
        for token in &tokens[since..run.start] {
            depth = (depth + usize::from(token.is_mark(b"(")))
                .saturating_sub(usize::from(token.is_mark(b")")));
        }
        let mut after = &tokens[run.end..];
        let before = &tokens[..run.start];
        // A name on a line of its own may head a hand or a count.
        let is_alone = after.iter().all(Token::is_any_mark)
            && (before.iter().all(Token::is_any_mark)
                || list_number(before).is_some_and(|it| it.0.is_empty()));
        if is_alone && let Some(next) = lines.get(at + 1).filter(|it| !it.starts_a_paragraph) {
            after = &next.tokens;
        }
        // Among points the next name ends this one's numbers.
        let own = match runs.get(index + 1) {
            Some(next)
                if !is_alone
                    && !is_surely_cards(after)
                    && after[..next.start - run.end].iter().any(is_a_value) =>
            {
                &after[..next.start - run.end]
            }
            _ => after,
        };
        let first_word = own.iter().find(|it| !it.is_any_mark());
        let opens_a_hand = first_word.is_some_and(|it| {
            matches!(it.kind, Kind::Word(Word::Meld | Word::NoMeld | Word::Close))
        });
        // In a sentence about a hand, the name comes first, and any verb stands after it.
        let is_a_sentence = runs[0].start == 0
            && is_capitalised(text, &tokens[0])
            && count_cards(tokens) > 4
            && is_surely_cards(tokens);
        let follows_a_stop = before
            .last()
            .is_some_and(|it| it.is_any_mark() && tokens[run.start].is_spaced || is_a_value(it));
        // In a chat, a line like `nanti bawa kopi 2` (bring 2 coffees later) is rarely a score.
        let is_chatter = lines[at].message.is_some()
            && (run.len() > 1 || index > 0)
            && own.iter().all(|it| !it.is_signed())
            && tokens.iter().filter(|it| is_a_value(it)).count() == 1;
        let weight = match () {
            _ if is_chatter && !is_alone && !is_capitalised(text, &tokens[run.end - 1]) => 0,
            _ if is_alone && opens_a_hand => 3,
            _ if is_a_sentence && index == 0 => weight_of(own).max(2),
            _ if is_a_sentence && !follows_a_stop => 0,
            _ => weight_of(own),
        };
        if weight > 0
            && depth == 0
            && let Some(name) = name_in(text, tokens, run.clone())
        {
            sightings.push(Sighting {
                name: Name::of(text, &tokens[name]),
                line: at,
                weight: if is_alone { 3 } else { weight },
                is_the_sender: false,
            });
        }
    }
}

/// How strongly a line with no name suggests that its sender is a player.
fn weight_for_the_writer(tokens: &[Token]) -> usize {
    let numbers = tokens.iter().filter(|it| it.number().is_some()).count();
    let is_a_count = tokens
        .iter()
        .any(|it| matches!(it.kind, Kind::Word(Word::Cards | Word::Aces | Word::Sweeps)));
    let has_a_round = tokens.iter().any(|it| it.is_a_round());
    let is_of_the_joker = has_word(tokens, Word::Joker) && !has_word(tokens, Word::Burnt);
    match numbers {
        _ if is_surely_cards(tokens) || (is_a_count && numbers > 1) => 3,
        1 if count_unknown(tokens) == 0 && !has_a_round && !is_of_the_joker => 1,
        _ => 0,
    }
}

pub(super) fn sightings(text: &str, lines: &[Line]) -> Vec<Sighting> {
    let mut sightings: Vec<Sighting> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        if has_word(&line.tokens, Word::Correction) {
            continue;
        }
        sightings_on(text, lines, at, &mut sightings);
        let index_of = |line: &Line| line.message.map(|it| it.index);
        let has_a_name = sightings
            .last()
            .is_some_and(|it| index_of(&lines[it.line]) == index_of(line) && !it.is_the_sender);
        let is_followed_by_data =
            |&at: &usize| line.tokens[at].is(Word::Me) && weight_of(&line.tokens[at + 1..]) > 0;
        let me = (0..line.tokens.len()).find(is_followed_by_data);
        let weight = match me {
            Some(me) => weight_of(&line.tokens[me + 1..]).min(
                if has_a_name && line.tokens.len() > 4 && !is_surely_cards(&line.tokens) {
                    1
                } else {
                    3
                },
            ),
            None if line.message.is_none() || has_a_name => 0,
            None => weight_for_the_writer(&line.tokens),
        };
        let span = line
            .message
            .map(|it| it.sender)
            .or(me.map(|it| line.tokens[it].span));
        if weight > 0
            && let Some(span) = span
        {
            sightings.push(Sighting {
                name: Name::new(&text[span.range()], span),
                line: at,
                weight,
                is_the_sender: line.message.is_some() && !has_a_name,
            });
        }
    }
    sightings
}

pub(super) fn find(sightings: &[Sighting], game: Option<GameKind>) -> Players {
    let mut candidates: Vec<(Name, usize)> = Vec::new();
    let mut senders: Vec<usize> = Vec::new();
    for (at, sighting) in sightings.iter().enumerate() {
        let neighbours = [at.wrapping_sub(1), at + 1]
            .into_iter()
            .filter_map(|it| sightings.get(it));
        let reach = if sighting.weight > 1 || sighting.is_the_sender {
            2 * NEAR
        } else {
            NEAR
        };
        let is_in_company = neighbours
            .filter(|it| !it.name.is_the_same_as(&sighting.name))
            .any(|it| it.line.abs_diff(sighting.line) <= reach);
        if !is_in_company || sighting.name.words.is_empty() {
            continue;
        }
        let known = candidates
            .iter()
            .position(|it| it.0.is_the_same_as(&sighting.name));
        let index = known.unwrap_or(candidates.len());
        if known.is_none() && index < MOST_CANDIDATES {
            candidates.push((sighting.name.clone(), 0));
        }
        let Some((name, weight)) = candidates.get_mut(index) else {
            continue;
        };
        *weight += sighting.weight;
        // Keep the shortest form of a name, since extra words may be a remark next to it.
        if sighting.name.own_words().len() < name.own_words().len() {
            *name = sighting.name.clone();
        }
        if sighting.is_the_sender {
            senders.push(index);
        }
    }
    let mut ranked: Vec<usize> = (0..candidates.len()).collect();
    ranked.order_by(|&it| std::cmp::Reverse(candidates[it].1));
    let top = ranked.first().map_or(0, |&it| candidates[it].1);
    let weight = |place: usize| ranked.get(place).map_or(0, |&it| candidates[it].1);
    let regulars = (0..ranked.len())
        .take_while(|&it| 2 * weight(it) > top)
        .count();
    let count = match game {
        Some(GameKind::Banting) if weight(USUAL_SEATS) < weight(USUAL_SEATS - 1) => USUAL_SEATS,
        Some(GameKind::Banting) => regulars.max(USUAL_SEATS),
        _ => regulars.max(2),
    };
    ranked.truncate(count.min(MAX_SEATS + 1));
    ranked.order_by(|it| *it);
    senders.retain(|it| ranked.contains(it));
    Players {
        report_themselves: senders.iter().any(|it| *it != senders[0]),
        are_doubtful: top < 2,
        names: ranked
            .into_iter()
            .map(|it| candidates[it].0.clone())
            .collect(),
        listed_on: None,
        has_newcomers: false,
    }
}
