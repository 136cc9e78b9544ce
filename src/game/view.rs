//! What lies on the table at one moment. The text replay, the JSON and the page all draw from this.

use super::State;
use crate::banting::{self, Close, Meld, Melder};
use crate::cards::{Card, CardSet, Hand};
use crate::casino::{self, Pile};
use crate::rules::{AnyPosition, Seat};

pub(crate) struct TableView<'a> {
    pub to_move: Option<Seat>,
    pub stock: usize,
    pub middle: Middle<'a>,
    pub seats: Vec<SeatView>,
}

/// The cards that are nobody's.
pub(crate) enum Middle<'a> {
    Casino {
        loose: CardSet,
        piles: &'a [Pile],
    },
    Banting {
        /// The discards, oldest first.
        row: &'a [Card],
        jokers: CardSet,
        /// False in a showdown, which tells nothing of the row or the stock.
        is_known: bool,
    },
}

/// One player's cards and marks. What belongs to the other game is empty.
#[derive(Default)]
pub(crate) struct SeatView {
    pub hand: Hand,
    /// Casino: the cards that they have taken.
    pub won: CardSet,
    /// Casino: the same as `won` during play. Once the round is over, all the cards that count for
    /// their side.
    pub counted: CardSet,
    pub sweeps: i64,
    pub melds: Vec<LaidMeld>,
    pub call_stands: bool,
    pub close: Option<Close>,
    pub jokers_thrown: usize,
    pub has_fed_ceki: bool,
}

/// Cards that were laid together, and the meld that they are, if they are one.
pub(crate) struct LaidMeld {
    pub cards: CardSet,
    pub meld: Option<Meld>,
}

impl LaidMeld {
    pub fn new(melder: &Melder, cards: CardSet) -> LaidMeld {
        LaidMeld {
            cards,
            meld: melder.read(cards),
        }
    }

    /// Its cards as they lie on the table, each joker in the place that it fills.
    pub fn in_order(&self) -> Vec<Card> {
        match self.meld {
            Some(meld) => meld
                .spelled_out()
                .into_iter()
                .map(|(card, _)| card)
                .collect(),
            None => self.cards.by_rank().collect(),
        }
    }
}

impl<'a> State<'a> {
    pub fn view(self) -> TableView<'a> {
        match self {
            State::Casino(state) => of_casino(state),
            State::Banting(state) => of_banting(state),
        }
    }

    /// The table of a finished round, once Casino's last taker has picked up what was left.
    pub fn view_at_the_end(self) -> TableView<'a> {
        let mut view = self.view();
        if let State::Casino(state) = self
            && let Some(taker) = state.gets_the_rest()
        {
            view.seats[taker].won |= state.table();
            view.middle = Middle::Casino {
                loose: CardSet::EMPTY,
                piles: &[],
            };
        }
        view
    }

    /// In Casino, the points that a player is sure of. In Banting, what their cards would score
    /// now, if they are known. That takes a search, so it is no part of the view.
    pub fn points_so_far(self, seat: Seat) -> Option<i64> {
        match self {
            State::Casino(state) => Some(state.safe_points(seat)),
            State::Banting(state) => state.points(seat),
        }
    }
}

fn of_casino(state: casino::State<'_>) -> TableView<'_> {
    let seat_view = |seat: Seat| {
        let won = state.won[seat];
        SeatView {
            hand: state.hand(seat),
            won: won.cards,
            counted: if state.is_over() {
                state.final_cards(seat)
            } else {
                won.cards
            },
            sweeps: won.sweeps.len() as i64 + won.earlier_sweeps,
            ..SeatView::default()
        }
    };
    TableView {
        to_move: state.to_move,
        stock: state.stock,
        middle: Middle::Casino {
            loose: state.loose,
            piles: &state.position.piles,
        },
        seats: (0..state.seats()).map(seat_view).collect(),
    }
}

fn of_banting(state: banting::State<'_>) -> TableView<'_> {
    let seat_view = |seat: Seat| {
        let player = &state.players[seat];
        let melds = state.melds(seat).iter();
        SeatView {
            hand: player.hand,
            melds: melds
                .map(|&cards| LaidMeld::new(state.melder, cards))
                .collect(),
            call_stands: player.call_stands,
            close: state.close.filter(|close| close.seat == seat),
            jokers_thrown: player.jokers_thrown,
            has_fed_ceki: state.fed_ceki == Some(seat),
            ..SeatView::default()
        }
    };
    TableView {
        to_move: state.to_move,
        stock: state.stock,
        middle: Middle::Banting {
            row: &state.position.row,
            jokers: state.melder.jokers,
            is_known: state.is_stock_known,
        },
        seats: (0..state.seats()).map(seat_view).collect(),
    }
}
