//! The state of a round as JSON, for `replay` and `convert --annotate`.

use serde::Serialize;
use serde::ser::Serializer;

use super::score_json::card_names;
use crate::cards::{Card, Hand};
use crate::referee::Scene;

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
        points: Keyed<'a, i64>,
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
    pub fn new(scene: &Scene, players: &'a [String]) -> SceneJson<'a> {
        let name = |seat: usize| players[seat].as_str();
        let hand = |hand: Hand| {
            card_names(hand.known)
                .into_iter()
                .chain(std::iter::repeat_n("?", hand.hidden))
                .collect()
        };
        let (stock, hands, game) = match scene {
            Scene::Casino(state) => {
                let piles = state.piles.iter().map(|it| PileJson {
                    cards: card_names(it.cards),
                    value: it.value,
                    paired: it.paired,
                    owner: it.owner.map(name),
                });
                let points = state.safe_points();
                let won = keyed(players, |seat| card_names(state.won[seat].cards));
                let game = GameJson::Casino {
                    table: card_names(state.loose),
                    piles: piles.collect(),
                    won,
                    points: keyed(players, |seat| points[seat]),
                };
                (
                    state.stock,
                    keyed(players, |seat| hand(state.hands[seat])),
                    game,
                )
            }
            Scene::Banting(state) => {
                let laid = |seat| {
                    state
                        .holding(seat)
                        .laid
                        .iter()
                        .map(|&meld| {
                            crate::referee::meld_order(&state.melder, meld)
                                .into_iter()
                                .map(Card::name)
                                .collect()
                        })
                        .collect()
                };
                let game = GameJson::Banting {
                    joker: state.melder.jokers.first().map(|card| card.rank().name()),
                    row: state.row.iter().map(|card| card.name()).collect(),
                    melds: keyed(players, laid),
                    called: (0..players.len())
                        .filter(|&seat| state.players[seat].call_stands)
                        .map(name)
                        .collect(),
                };
                (
                    state.stock,
                    keyed(players, |seat| hand(state.holding(seat).hand)),
                    game,
                )
            }
        };
        SceneJson {
            to_move: scene.to_move().map(name),
            stock,
            hands,
            game,
        }
    }
}
