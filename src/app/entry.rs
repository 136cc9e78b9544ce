//! Entries that the user makes by tapping, and their translation into lines of Kartu.

use serde::{Deserialize, Serialize};

use super::counts::CountedPile;
use super::stage::Stage;
use super::wire::{CardName, spaced};
use crate::game::State;
use crate::play::Live;
use crate::record::{Keyword, Language, Statement};
use crate::report::say;
use crate::report::text::parted;
use crate::rules::{Phase, Seat};

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    /// Opens a round that is written move by move: with Casino's table, or the card turned up.
    Round { cards: Vec<CardName>, leader: Seat },
    /// A Casino play, or a clause of a Banting turn, by whoever is to move.
    Move(Tapped),
    /// A Casino play that nobody saw, by whoever is to move.
    Missed {},
    /// A whole Banting round, by how it ended.
    Showdown {
        joker: Option<CardName>,
        hands: Vec<ShownHand>,
    },
    /// The hands that are left after a round's last turn.
    Hands(Vec<ShownHand>),
    /// A Casino round by its counts, or the end of one that has been begun.
    Counts(Vec<CountedPile>),
    /// A round by its points, or the end of one that has been begun.
    Points(Vec<i32>),
    /// The winner, when it depends on cards of the last round that were not recorded.
    Winner(Seat),
    /// The players stop here.
    End {},
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Takes,
    Pairs,
    Builds,
    Trails,
    Clears,
    Draws,
    Melds,
    Discards,
    DiscardsAndCalls,
    Closes,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Tapped {
    pub action: Action,
    /// The card of a Casino play.
    pub played: Option<CardName>,
    pub cards: Vec<CardName>,
    pub value: Option<u8>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Close {
    Top,
    Bottom,
}

#[derive(Default, Deserialize, Serialize)]
pub(super) struct ShownHand {
    pub cards: Vec<CardName>,
    pub close: Option<Close>,
    pub face_down: Option<CardName>,
    pub fed_ceki: bool,
    pub jokers_thrown: u8,
}

impl Action {
    pub fn keyword(self) -> Keyword {
        match self {
            Action::Takes => Keyword::Takes,
            Action::Pairs => Keyword::Pairs,
            Action::Builds => Keyword::Builds,
            Action::Trails => Keyword::Trails,
            Action::Clears => Keyword::Clears,
            Action::Draws => Keyword::Draws,
            Action::Melds => Keyword::Melds,
            Action::Discards | Action::DiscardsAndCalls => Keyword::Discards,
            Action::Closes => Keyword::Closes,
        }
    }
}

/// Whether the record's last line is a Banting turn that is under way, with no comment after it.
fn ends_in_a_turn(game: &Live) -> bool {
    let last_round = game.report().record.rounds.last();
    let last = last_round.and_then(|round| round.entries().next_back());
    let last = last.and_then(|entry| entry.says.statement());
    matches!(game.state(), Some(State::Banting(state)) if state.phase == Some(Phase::UnderWay))
        && matches!(last, Some(&Statement::Clause(seat, _)) if Some(seat) == game.seat_to_move())
}

impl Entry {
    /// The record's text with this entry appended. The clauses of one turn share a line.
    pub fn added_to(&self, game: &Live, l: Language) -> String {
        match self {
            Entry::Move(tapped) if ends_in_a_turn(game) => {
                format!("{}, {}\n", game.record().trim_end(), tapped.clause(l))
            }
            _ => format!("{}{}\n", game.record(), self.lines(game, l)),
        }
    }

    /// The entry as lines of Kartu, to follow those of the game so far.
    pub fn lines(&self, game: &Live, l: Language) -> String {
        let report = game.report();
        let word = |keyword: Keyword| keyword.spelling(l);
        let stage = Stage::of(game);
        let names = stage.lineup().seated();
        let mover = &names[stage.to_move().unwrap_or(0)];
        let opener = format!("\n{}", word(Keyword::Round));
        let line = |keyword, rest: &str| format!("{} {rest}", word(keyword));
        let score = |points: &[i32]| {
            let amounts = names
                .iter()
                .zip(points)
                .map(|(name, it)| format!("{name} {it}"));
            line(Keyword::Score, &parted(amounts, ", "))
        };
        let shown = |hands: &[ShownHand]| -> Vec<String> {
            let hands = names
                .iter()
                .zip(hands)
                .filter(|(_, hand)| !hand.cards.is_empty());
            hands
                .map(|(name, hand)| format!("{name}: {}", hand.clauses(l)))
                .collect()
        };
        // A round that is under way ends with a gap for the moves that were missed.
        let before_the_end = || match (stage.round(), report.judgement.rounds.last()) {
            (Some(_), Some(last)) => {
                (!last.is_finished || stage.sketch.is_some()).then(|| word(Keyword::Gap).to_owned())
            }
            _ => Some(opener.clone()),
        };
        let lines = match self {
            Entry::Round { cards, leader } => {
                let dealer = &names[(leader % names.len() + names.len() - 1) % names.len()];
                let keyword = match report.record.game {
                    Some(crate::GameKind::Casino) => Keyword::Table,
                    _ => Keyword::Joker,
                };
                let mut lines = vec![opener, line(Keyword::Dealer, dealer)];
                lines.extend((!cards.is_empty()).then(|| line(keyword, &spaced(cards))));
                lines
            }
            Entry::Move(tapped) => vec![format!("{mover}: {}", tapped.clause(l))],
            Entry::Missed {} => vec![format!("{mover}: {}", word(Keyword::Unnoted))],
            Entry::End {} => vec![word(Keyword::End).to_owned()],
            Entry::Showdown { joker, hands } => {
                let joker = joker.map(|card| line(Keyword::Joker, card.0.name()));
                [opener]
                    .into_iter()
                    .chain(joker)
                    .chain(shown(hands))
                    .collect()
            }
            Entry::Hands(hands) => shown(hands),
            Entry::Winner(seat) => vec![line(Keyword::Winner, &names[seat % names.len()])],
            Entry::Counts(piles) => {
                let lines = piles.iter().map(|pile| pile.line(names, l));
                before_the_end().into_iter().chain(lines).collect()
            }
            Entry::Points(points) => before_the_end()
                .into_iter()
                .chain([score(points)])
                .collect(),
        };
        lines.join("\n")
    }
}

impl Tapped {
    fn clause(&self, l: Language) -> String {
        let mut words = Vec::from_iter(self.played.map(String::from));
        words.push(self.action.keyword().spelling(l).to_owned());
        words.extend(self.cards.iter().copied().map(String::from));
        words.extend(self.value.map(|value| format!("= {value}")));
        match self.action {
            // Write a draw's `?` as `fmt` would, so that the record need not be judged again.
            Action::Draws => words.join(" ") + " ?",
            Action::DiscardsAndCalls => words.join(" ") + ", " + Keyword::Ceki.spelling(l),
            _ => words.join(" "),
        }
    }
}

impl ShownHand {
    fn clauses(&self, l: Language) -> String {
        let word = |keyword: Keyword| keyword.spelling(l).to_owned();
        let mut clauses = vec![format!("{} {}", word(Keyword::Shows), spaced(&self.cards))];
        if let Some(close) = self.close {
            let side = match close {
                Close::Top => say!(l, "top", "atas"),
                Close::Bottom => say!(l, "bottom", "bawah"),
            };
            let words = [
                Some(word(Keyword::Closes)),
                self.face_down.map(String::from),
                Some(side),
            ];
            clauses.push(parted(words.into_iter().flatten(), " "));
        }
        clauses.extend((0..self.jokers_thrown).map(|_| word(Keyword::ThrewJoker)));
        clauses.extend(self.fed_ceki.then(|| word(Keyword::FedCeki)));
        clauses.join(", ")
    }
}
