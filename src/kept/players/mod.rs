//! Finds who played: from a list of players if there is one, and otherwise from the names that
//! recur beside numbers or cards, or the senders who report their own scores.

mod columns;
mod found;
mod lists;
mod marking;
mod name_rows;
mod names;
mod newcomers;
mod recurring;
mod takeovers;

pub(super) use found::Players;
pub(super) use marking::mark_names;
pub(super) use name_rows::labelled_list;
pub(super) use names::{Name, is_name_like};
pub(super) use takeovers::take_out_takeovers;

use super::page::Line;
use crate::banting::USUAL_SEATS;
use crate::game::GameKind;

/// Finds the players. `earlier` are those of the file's previous game, who may be playing on.
pub(super) fn find_players(
    text: &str,
    lines: &[Line],
    game: Option<GameKind>,
    earlier: &[Name],
) -> Players {
    if let Some(names) = columns::names_in_a_sheet(text, lines) {
        return Players {
            names,
            ..Players::default()
        };
    }
    let sightings = recurring::sightings(text, lines);
    let recurring = recurring::find(&sightings, game);
    let has_them_all = |names: &[Name]| {
        let is_there = |it: &Name| names.iter().any(|name| name.may_be_called(it));
        recurring.names.iter().all(is_there)
    };
    let is_as_many =
        |names: &[Name]| recurring.names.len() < 2 || recurring.names.len() == names.len();
    let is_a_full_table = |list: &lists::List| {
        list.is_strong && game == Some(GameKind::Banting) && list.names.len() == USUAL_SEATS
    };
    let fits = |list: &lists::List| match list.is_labelled {
        true => list.is_sure || has_them_all(&list.names),
        false => has_them_all(&list.names) && (is_a_full_table(list) || is_as_many(&list.names)),
    };
    let best = lists::lists_in(text, lines, game).into_iter().find(fits);
    let goes_on = !earlier.is_empty() && has_them_all(earlier) && is_as_many(earlier);
    let mut players = match best {
        Some(list) if list.is_strong || !goes_on => Players {
            listed_on: list.is_labelled.then_some(list.line),
            names: list.names,
            are_doubtful: !list.is_strong && recurring.are_doubtful,
            ..recurring
        },
        _ if goes_on => Players {
            names: earlier.to_vec(),
            are_doubtful: false,
            ..recurring
        },
        _ => recurring,
    };
    let regulars = players.names.len();
    if regulars > 1 && !players.are_doubtful {
        newcomers::add_newcomers(text, &sightings, lines, &mut players.names);
    }
    players.has_newcomers = players.names.len() > regulars;
    players
}
