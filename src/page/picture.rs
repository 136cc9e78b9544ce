//! A state of either game, laid out for drawing: the table, hands, melds and piles.

use std::collections::BTreeMap;

use serde::Serialize;

use super::words::Worded;
use crate::banting::{self, Meld, Side};
use crate::cards::{Card, CardSet, Rank};
use crate::casino;
use crate::game::{LaidMeld, Middle, Player, SeatView, State, TableView};
use crate::record::{BantingFact, Face, Round, Statement, WrittenClause};
use crate::referee::{Ending, RoundResult};
use crate::report::text::parted;
use crate::rules::{Reason, Seat};

type Name = &'static str;
/// A card, and the rank that it stands for if it is a joker in a meld.
type Melded = (Name, Option<Name>);

/// The table as the script draws it. A field that is `None` is not drawn, and an empty `table` or
/// `row` is drawn as an empty area.
#[derive(Default, Serialize)]
pub(crate) struct Picture {
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Vec<Name>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    piles: Vec<Pile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<Vec<Name>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joker: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    jokers: Vec<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to_move: Option<Seat>,
    /// The values of loose cards on Casino's table, where they differ from the printed rank.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    worths: BTreeMap<Name, String>,
    seats: Vec<SeatPicture>,
}

#[derive(Serialize)]
struct Pile {
    cards: Vec<Name>,
    value: u8,
    paired: bool,
    owner: Option<Player>,
}

#[derive(Default, Serialize)]
struct SeatPicture {
    /// Who sits here.
    player: Player,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hand: Vec<Name>,
    /// `hand` holds only the loose cards that remain after the referee has arranged the melds.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_loose: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    melds: Vec<Vec<Melded>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    won: Vec<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    face_down: Option<Name>,
    /// What the score sheet gives for each loose card of a Banting hand, or for its face-down card.
    /// Two players may both have a `Q?`, so each has a list of their own.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    worths: BTreeMap<Name, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    badges: Vec<Worded>,
    total: Option<i64>,
    /// The round's points: `None` until the round ends, and `Some(None)` if they are unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Option<i64>>,
}

impl Picture {
    /// The picture of a round in progress.
    pub fn during(state: State<'_>, round: &Round, result: &RoundResult) -> Picture {
        let mut drawn = Picture::of(state, &state.view(), round);
        drawn.name_the_seats(round, &result.totals_before);
        drawn
    }

    fn name_the_seats(&mut self, round: &Round, totals: &[Option<i64>]) {
        self.seats
            .resize_with(round.seating().seats(), SeatPicture::default);
        for (seat, drawn) in self.seats.iter_mut().enumerate() {
            drawn.player = round.seating().player_at(seat);
            drawn.total = totals[seat];
        }
    }

    fn of(state: State<'_>, view: &TableView<'_>, round: &Round) -> Picture {
        let mut drawn = Picture {
            to_move: view.to_move,
            stock: Some(view.stock),
            seats: view.seats.iter().map(SeatPicture::of).collect(),
            ..Picture::default()
        };
        match view.middle {
            Middle::Casino { loose, piles } => {
                drawn.table = Some(names(loose));
                drawn.piles = piles.iter().map(|it| Pile::of(it, round)).collect();
            }
            Middle::Banting {
                row,
                jokers,
                is_known,
            } => {
                drawn.row = is_known.then(|| row.iter().map(|card| card.name()).collect());
                drawn.stock = is_known.then_some(view.stock);
                drawn.joker = match round.joker() {
                    Some(Face::Card(card)) => Some(card.to_string()),
                    Some(Face::Rank(rank)) => Some(format!("{rank}?")),
                    _ => None,
                };
                if drawn.joker.is_some() {
                    drawn.jokers = names(jokers);
                }
            }
        }
        if let State::Casino(state) = state {
            drawn.worths = table_worths(state);
        }
        drawn
    }

    /// The picture of a finished round, with its points and new totals. The cards of `last` are
    /// drawn only if the round really ended in that state.
    pub fn at_end(last: Option<State<'_>>, round: &Round, result: &RoundResult) -> Picture {
        let last = last.filter(|state| match state {
            State::Casino(state) => state.is_over() && result.ending == Ending::Played,
            State::Banting(state) => state.is_over() && result.ending != Ending::Abandoned,
        });
        let drawn = last.map(|state| Picture::of(state, &state.view_at_the_end(), round));
        let mut drawn = drawn.unwrap_or_default();
        drawn.to_move = None;
        drawn.name_the_seats(round, &result.totals);
        for (seat, player) in drawn.seats.iter_mut().enumerate() {
            player.points = result.points.get(seat).copied();

            if let Some(Some(arrangement)) = result.arrangements.get(seat) {
                player.is_loose = true;
                if let Some(State::Banting(state)) = last {
                    player.worths = scored_cards(state, result, seat);
                }
                player.melds = arrangement
                    .melds
                    .iter()
                    .map(|meld| spelled_out(meld, arrangement.unsuited))
                    .collect();
                player.hand = arrangement
                    .loose
                    .by_rank()
                    .map(|card| name(card, arrangement.unsuited))
                    .collect();
            }
        }
        drawn.show_closing_rank(round);
        for knockout in &result.knockouts {
            drawn.seats[knockout.seat]
                .badges
                .push(Worded::new("knocked out", "gugur"));
        }
        drawn
    }

    /// Shows the ranks of cards that were written without a suit, which the state holds as hidden.
    pub fn show_ranks(&mut self, round: &Round) {
        for event in &round.events {
            if let Statement::BantingFact(BantingFact::Shows(seat, _)) = event.says
                && self.seats[seat].hand.contains(&"?")
            {
                let written = round
                    .cards(event)
                    .iter()
                    .map(|it| as_written(it.face, round));
                self.seats[seat].hand = written.collect();
                self.seats[seat].melds = Vec::new();
            }
        }
        self.show_closing_rank(round);
    }

    fn show_closing_rank(&mut self, round: &Round) {
        for event in &round.events {
            if let Statement::Clause(seat, WrittenClause::Closes(..)) = event.says
                && let [card] = round.cards(event)
                && self.seats[seat].face_down == Some("?")
            {
                self.seats[seat].face_down = Some(as_written(card.face, round));
            }
        }
    }
}

/// The cards outside the melds for which the sheet has points, each with its share of them.
fn scored_cards(
    state: banting::State<'_>,
    result: &RoundResult,
    seat: Seat,
) -> BTreeMap<Name, String> {
    let mut worths = BTreeMap::new();
    for item in result.items.iter().filter(|it| it.seat == seat) {
        for card in item.cards.by_rank() {
            let points = match item.reason {
                Reason::Loose => -state.melder.loose_cost(card.into()),
                Reason::BurntJoker | Reason::ClosingCard => item.points,
                _ => continue,
            };
            worths.insert(name(card, item.unsuited), format!("{points:+}"));
        }
    }
    worths
}

fn as_written(face: Face, round: &Round) -> Name {
    let rank = match face {
        Face::Card(card) => return card.name(),
        Face::Joker => round.joker().and_then(Face::rank),
        _ => face.rank(),
    };
    rank.map_or("?", without_suit)
}

fn table_worths(state: casino::State<'_>) -> BTreeMap<Name, String> {
    let worths = state.loose.by_rank().filter_map(|card| {
        let values = parted(state.rules.table_values(card).iter(), "/");
        let is_news = !values.is_empty() && values != card.rank().name();
        is_news.then_some((card.name(), values))
    });
    worths.collect()
}

impl Pile {
    fn of(pile: &casino::Pile, round: &Round) -> Pile {
        Pile {
            cards: names(pile.cards),
            value: pile.value,
            paired: pile.paired,
            owner: pile.owner().map(|it| round.seating().player_at(it)),
        }
    }
}

impl SeatPicture {
    fn of(seat: &SeatView) -> SeatPicture {
        let meld = |laid: &LaidMeld| match laid.meld {
            Some(meld) => spelled_out(&meld, CardSet::EMPTY),
            None => unmelded(laid.cards),
        };
        let badges = [
            counted(seat.sweeps, "sweep", "sapuan"),
            (seat.call_stands && seat.close.is_none()).then(|| Worded::new("ceki", "ceki")),
            seat.close.map(|close| match close.side {
                Side::Top => Worded::new("closed from the top", "nutup atas"),
                Side::Bottom => Worded::new("closed from the bottom", "nutup bawah"),
            }),
            counted(seat.jokers_thrown as i64, "threw joker", "buang joker"),
            seat.has_fed_ceki
                .then(|| Worded::new("fed ceki", "kena ceki")),
        ];
        SeatPicture {
            hand: seat.hand.names(),
            won: names(seat.won),
            melds: seat.melds.iter().map(meld).collect(),
            face_down: seat
                .close
                .map(|close| close.face_down.map_or("?", Card::name)),
            badges: badges.into_iter().flatten().collect(),
            ..SeatPicture::default()
        }
    }
}

/// A badge with a count, such as "sweep ×2". Returns `None` if `times` is below 1.
fn counted(times: i64, en: &str, id: &str) -> Option<Worded> {
    match times {
        ..1 => None,
        1 => Some(Worded::new(en, id)),
        _ => Some(Worded::new(
            format!("{en} ×{times}"),
            format!("{id} ×{times}"),
        )),
    }
}

fn names(cards: CardSet) -> Vec<Name> {
    cards.by_rank().map(Card::name).collect()
}

fn unmelded(cards: CardSet) -> Vec<Melded> {
    cards.by_rank().map(|card| (card.name(), None)).collect()
}

fn without_suit(rank: Rank) -> Name {
    const RANKS: [Name; 13] = [
        "A?", "2?", "3?", "4?", "5?", "6?", "7?", "8?", "9?", "10?", "J?", "Q?", "K?",
    ];
    RANKS[usize::from(rank.number()) - 1]
}

/// The card's name, with `?` for its suit (`9?`) if it is in `unsuited`.
fn name(card: Card, unsuited: CardSet) -> Name {
    if unsuited.contains(card) {
        without_suit(card.rank())
    } else {
        card.name()
    }
}

fn spelled_out(meld: &Meld, unsuited: CardSet) -> Vec<Melded> {
    meld.spelled_out()
        .into_iter()
        .map(|(card, rank)| (name(card, unsuited), rank.map(|rank| rank.name())))
        .collect()
}
