//! The state of a round as JSON, for `replay` and `convert --annotate`.

use serde::Serialize;
use serde::ser::Serializer;

use super::score_json::card_names;
use crate::cards::Card;
use crate::casino::Pile;
use crate::game::{LaidMeld, Middle, State};

/// An object keyed by player, in seat order.
struct Keyed<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Keyed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

fn keyed<'a, T>(players: &'a [String], value: impl Fn(usize) -> T) -> Keyed<'a, T> {
    Keyed(
        players
            .iter()
            .enumerate()
            .map(|(seat, name)| (name.as_str(), value(seat)))
            .collect(),
    )
}

type Names = Vec<&'static str>;

#[derive(Serialize)]
pub(crate) struct SceneJson<'a> {
    to_move: Option<&'a str>,
    stock: usize,
    /// `"?"` for each hidden card.
    hands: Keyed<'a, Names>,
    #[serde(flatten)]
    game: GameJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameJson<'a> {
    Casino {
        table: Names,
        piles: Vec<PileJson<'a>>,
        won: Keyed<'a, Names>,
        points: Keyed<'a, Option<i64>>,
    },
    Banting {
        joker: Option<&'static str>,
        row: Names,
        melds: Keyed<'a, Vec<Names>>,
        called: Vec<&'a str>,
    },
}

#[derive(Serialize)]
struct PileJson<'a> {
    cards: Names,
    value: u8,
    paired: bool,
    owner: Option<&'a str>,
}

impl<'a> SceneJson<'a> {
    pub fn new(state: State<'_>, players: &'a [String]) -> SceneJson<'a> {
        let view = state.view();
        let name = |seat: usize| players[seat].as_str();
        let game = match view.middle {
            Middle::Casino { loose, piles } => {
                let pile = |pile: &Pile| PileJson {
                    cards: card_names(pile.cards),
                    value: pile.value,
                    paired: pile.paired,
                    owner: pile.owner().map(name),
                };
                GameJson::Casino {
                    table: card_names(loose),
                    piles: piles.iter().map(pile).collect(),
                    won: keyed(players, |seat| card_names(view.seats[seat].won)),
                    points: keyed(players, |seat| state.points_so_far(seat)),
                }
            }
            Middle::Banting { row, jokers, .. } => {
                let meld = |meld: &LaidMeld| meld.in_order().into_iter().map(Card::name).collect();
                let callers = (0..players.len()).filter(|&seat| view.seats[seat].call_stands);
                GameJson::Banting {
                    joker: jokers.first().map(|card| card.rank().name()),
                    row: row.iter().map(|card| card.name()).collect(),
                    melds: keyed(players, |seat| {
                        view.seats[seat].melds.iter().map(meld).collect()
                    }),
                    called: callers.map(name).collect(),
                }
            }
        };
        SceneJson {
            to_move: view.to_move.map(name),
            stock: view.stock,
            hands: keyed(players, |seat| view.seats[seat].hand.names()),
            game,
        }
    }
}
