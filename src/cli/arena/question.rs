//! The line that an outside program gets, and the reading of its answer.

use serde::Serialize;
use serde_json::Value;

use crate::game::{Move, RuleItem};
use crate::json::{BySeat, EventJson, RulesJson, VERSION};
use crate::play::PlayerView;
use crate::referee::WrittenMove;
use crate::report::scene_json::SceneJson;

/// As many as `wasit moves` lists.
const MOST_MOVES: usize = 1000;

#[derive(Serialize)]
struct QuestionJson<'a> {
    version: u32,
    game: &'static str,
    rules: RulesJson,
    players: &'a [String],
    totals: BySeat<'a, i64>,
    player: &'a str,
    state: SceneJson<'a>,
    moves: &'a [EventJson<'a>],
}

pub(super) struct Question {
    pub line: String,
    moves: Vec<(Move, Value)>,
}

impl Question {
    pub fn new(view: &PlayerView<'_>, game: &'static str, players: &[String]) -> Question {
        let moves = view.legal_moves(MOST_MOVES);
        view.ask(|state| {
            // A call is made for the program whenever it is due, so it is not listed.
            let write =
                |&made: &Move| WrittenMove::of(state, view.seat(), made.without_its_call(), None);
            let written: Vec<WrittenMove> = moves.iter().flat_map(write).collect();
            let events: Vec<EventJson<'_>> = written
                .iter()
                .map(|it| EventJson::new(players, it.entry()))
                .collect();
            let settings = view.rules().values().into_iter();
            let line = crate::json::to_string(&QuestionJson {
                version: VERSION,
                game,
                rules: RulesJson(
                    settings
                        .map(|(setting, value)| RuleItem::Setting(setting, value))
                        .collect(),
                ),
                players,
                totals: BySeat(players, view.totals()),
                player: &players[view.seat()],
                state: SceneJson::new(state, players),
                moves: &events,
            });
            let values = events
                .iter()
                .map(|it| comparable(serde_json::to_value(it).unwrap_or_default()));
            Question {
                line,
                moves: moves.iter().copied().zip(values).collect(),
            }
        })
    }

    /// An answer is one of the moves, or its index among them.
    pub fn move_meant_by(&self, answer: &str) -> Option<Move> {
        let answer = comparable(serde_json::from_str(answer).ok()?);
        let chosen = match answer.as_u64() {
            Some(index) => self.moves.get(usize::try_from(index).ok()?),
            None => self.moves.iter().find(|it| it.1 == answer),
        };
        chosen.map(|it| it.0)
    }
}

/// An event without what an answer may leave out, and with its cards in one order.
fn comparable(mut event: Value) -> Value {
    if let Some(fields) = event.as_object_mut() {
        fields.retain(|name, value| name != "player" && value != "?");
        if let Some(Value::Array(cards)) = fields.get_mut("cards") {
            cards.sort_by_key(Value::to_string);
        }
    }
    event
}
