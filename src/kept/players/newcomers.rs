//! Finds those who joined in the course of an evening. They are on no list, and are seen too seldom to
//! be taken for players by their weight alone.

use super::names::Name;
use super::recurring::Sighting;
use super::takeovers::is_about_the_seats;
use crate::banting::USUAL_SEATS;
use crate::game::MAX_PLAYERS;
use crate::kept::page::Line;

/// Adds to `names` whoever has points or cards among the known players', or is said to take a seat.
pub(super) fn add_newcomers(
    text: &str,
    sightings: &[Sighting],
    lines: &[Line],
    names: &mut Vec<Name>,
) {
    let table = names.len().min(USUAL_SEATS);
    let starts_big = |name: &Name| name.shown.starts_with(char::is_uppercase);
    let needs_a_capital = names.iter().all(starts_big);
    let seat_lines: Vec<&Line> = lines
        .iter()
        .filter(|it| is_about_the_seats(&it.tokens))
        .take(MAX_PLAYERS)
        .collect();
    let is_given_a_seat = |name: &Name| {
        let is_on = |line: &&Line| {
            name.own_words()
                .iter()
                .all(|word| line.tokens.iter().any(|it| it.text == *word))
        };
        let has_sent = |line: &&Line| {
            line.message.is_some_and(|it| {
                Name::new(&text[it.sender.range()], it.sender).is_the_same_as(name)
            })
        };
        seat_lines.iter().any(|line| is_on(line) || has_sent(line))
    };
    let mut times_seen: foldhash::HashMap<&[String], usize> = Default::default();
    for sighting in sightings {
        *times_seen.entry(sighting.name.own_words()).or_default() += 1;
    }
    for round in rounds_in(sightings, table) {
        let is_known = |it: &&Sighting| {
            names
                .iter()
                .any(|name| name.may_be_called(&it.name) || name.words.starts_with(&it.name.words))
        };
        let (known, strangers): (Vec<&Sighting>, Vec<&Sighting>) = round.iter().partition(is_known);
        let known = known.len();
        // A line of its own could be about anything, so it counts only in the place of a missing player.
        let is_among_them = match round.iter().all(|it| it.line == round[0].line) {
            true => known > 0 && 2 * known >= table,
            false => {
                known + 1 == table
                    && round.len() == table
                    && table > 2
                    && lines[round[0].line].message.is_none()
            }
        };
        for Sighting { name, .. } in strangers {
            let is_like_a_name =
                name.own_words().len() == 1 && (starts_big(name) || !needs_a_capital);
            // Seen once in a missing player's place, it may be that player's nickname. The round then gets a
            // warning that it has nothing for them.
            let is_another = known >= table || times_seen[name.own_words()] > 1;
            let has_joined =
                (is_among_them && is_like_a_name && is_another) || is_given_a_seat(name);
            if has_joined
                && names.len() < MAX_PLAYERS
                && !names.iter().any(|it| it.is_the_same_as(name))
            {
                names.push(name.clone());
            }
        }
    }
}

/// Groups sightings by round: those of one line, or up to `table` on neighbouring lines of their own.
fn rounds_in(sightings: &[Sighting], table: usize) -> Vec<&[Sighting]> {
    let mut rounds = Vec::new();
    let mut rest = sightings;
    while let Some(first) = rest.first() {
        let is_alone = |at: usize| {
            rest.get(at + 1)
                .is_none_or(|next| next.line != rest[at].line)
        };
        let goes_on = |&at: &usize| match is_alone(0) {
            true => at <= table && rest[at].line == first.line + at && is_alone(at),
            false => rest[at].line == first.line,
        };
        let (round, later) = rest.split_at((0..rest.len()).take_while(goes_on).count());
        rounds.push(round);
        rest = later;
    }
    rounds
}
