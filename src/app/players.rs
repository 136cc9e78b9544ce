//! Changes to who plays: a corrected name, or someone who leaves, comes or takes over a seat.

use serde::Deserialize;

use super::table::open;
use crate::banting;
use crate::game::{GameRules, GameSetting, MAX_PLAYERS, Player, RuleItem};
use crate::notation::{Roster, check_names, print_record, tidy};
use crate::play::Live;
use crate::record::{Header, Keyword, Language, Record, SeatChange, Span, Written};
use crate::referee::Verdict;
use crate::report::say;
use crate::rules::Value;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PlayerChange {
    Rename {
        player: Player,
        name: String,
    },
    /// From the next round on. Whoever `comes` gets the seat of the one who `leaves`, or else a new
    /// seat after the last.
    Reseat {
        leaves: Option<Player>,
        comes: Option<String>,
        takes_total: bool,
    },
}

pub(super) fn bad_names(l: Language) -> String {
    say!(
        l,
        "Each player needs a name of their own, without : , or #.",
        "Tiap pemain perlu nama yang berbeda, tanpa tanda : , atau #."
    )
}

pub(super) fn are_good_names(names: &[String]) -> bool {
    let placed = names.iter().map(|it| (it.clone(), Span::default()));
    check_names(&placed.collect::<Vec<_>>()).is_ok()
}

/// Adds a `seated` line for the first round, unless the record has one. Without it, who plays that
/// round depends on the list of players and on later lines, and an edit of either would change it.
pub(super) fn state_the_first_seats(record: &mut Record) {
    let first = record.lineup(0);
    if first.line.is_none() && first.seating.takeovers.is_empty() {
        let change = SeatChange::Seated(first.seating.seated().into());
        add_to_the_header(record, Header::Seating(change));
    }
}

pub(super) fn printed(record: &Record) -> String {
    let mut text = String::new();
    print_record(record, None, &mut text);
    text
}

impl PlayerChange {
    /// The record's new text, or why it cannot be changed so.
    pub fn applied_to(&self, game: &Live, l: Language) -> Result<String, String> {
        let mut record = game.report().record.clone();
        let mut names = record.players.clone();
        let mut line = String::new();
        match self {
            PlayerChange::Rename { player, name } => {
                *names.get_mut(*player).ok_or_else(|| bad_names(l))? = tidy(name);
            }
            PlayerChange::Reseat {
                leaves,
                comes,
                takes_total,
            } => {
                let comes = comes.as_deref().map(|name| player_called(name, &mut names));
                if names.len() > MAX_PLAYERS {
                    return Err(say!(
                        l,
                        "A game can have {MAX_PLAYERS} players at most.",
                        "Satu permainan memuat paling banyak {MAX_PLAYERS} pemain."
                    ));
                }
                let seated = record.next_lineup.seating.seated();
                if comes.is_some_and(|it| seated.contains(&it)) {
                    return Err(bad_names(l));
                }
                line = match (*leaves, comes) {
                    (Some(from), Some(by)) if *takes_total && from < names.len() => {
                        format!(
                            "{}: {} {}\n",
                            names[by],
                            Keyword::Replaces.spelling(l),
                            names[from]
                        )
                    }
                    _ => {
                        let stay = seated
                            .iter()
                            .filter_map(|&it| if Some(it) == *leaves { comes } else { Some(it) });
                        let last = if leaves.is_none() { comes } else { None };
                        let seated: Vec<&str> =
                            stay.chain(last).map(|it| names[it].as_str()).collect();
                        format!("{} {}\n", Keyword::Seated.spelling(l), seated.join(", "))
                    }
                };
                let count =
                    seated.len() + usize::from(comes.is_some()) - usize::from(leaves.is_some());
                state_the_first_seats(&mut record);
                allow_so_many(&mut record, count);
            }
        }
        if !are_good_names(&names) {
            return Err(bad_names(l));
        }
        record.rename_players(&names);
        let changed = open(&(printed(&record) + &line)).ok();
        let is_sound = |it: &Live| {
            it.report().players() == names && it.report().verdict() != Verdict::Malformed
        };
        Ok(changed
            .filter(is_sound)
            .ok_or_else(|| bad_names(l))?
            .record()
            .to_owned())
    }
}

/// A table that goes on with three or five has chosen `seats=any`, so the record says so.
fn allow_so_many(record: &mut Record, count: usize) {
    if let Some(rules @ GameRules::Banting(_)) = record.rules(std::iter::empty())
        && !rules.seats().contains(&count)
    {
        let any = RuleItem::Setting(
            GameSetting::Banting(banting::settings::SEATS),
            Value::Word("any"),
        );
        add_to_the_header(record, Header::Rules(vec![any]));
    }
}

fn add_to_the_header(record: &mut Record, line: Header) {
    let language = record.header_line(Keyword::Players).map(|it| it.language);
    record.header.push(Written {
        language: language.unwrap_or_default(),
        ..Written::new(line, Span::default())
    });
}

/// The player of this name in any letter case, who is added to `names` if they are new.
fn player_called(name: &str, names: &mut Vec<String>) -> Player {
    Roster::new(names.clone())
        .exactly(&tidy(name))
        .unwrap_or_else(|| {
            names.push(tidy(name));
            names.len() - 1
        })
}
