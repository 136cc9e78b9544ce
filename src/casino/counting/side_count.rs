//! What is known of one side's pile: from its count, and from the plays that were seen.

use std::ops::{Index, IndexMut};

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::casino::scoring::score::SPADES;
use crate::casino::{Count, Counted, Miscount, Prize, State};
use crate::rules::Seat;

pub(crate) const ACES: CardSet = CardSet::of_rank(Rank::ACE);
/// The scoring cards that a count must name: a side that leaves one out does not have it. J♠ scores
/// only under `each_spade=yes`.
pub(crate) const SPECIAL_CARDS: [Card; 3] =
    [Card::BIG_CASINO, Card::LITTLE_CASINO, Card::JACK_OF_SPADES];
/// A take wins the played card and at least one more.
const CARDS_IN_A_TAKE: i32 = 2;

/// The least and the most that a number can be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    fn exactly(number: i32) -> Bounds {
        Bounds {
            least: number,
            most: number,
        }
    }

    /// The bounds of a number that is not written: anything that the pack allows, or 0 for sweeps.
    fn unknown(what: Counted) -> Bounds {
        Bounds {
            least: 0,
            most: what.in_the_pack().unwrap_or(0),
        }
    }

    pub fn known(self) -> Option<i32> {
        (self.least == self.most).then_some(self.least)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SideCount {
    numbers: [Bounds; 4],
    /// The cards that it is known to have.
    pub named: CardSet,
    /// For cards and for spades, whether it says that it has the most.
    pub says_most: [bool; 2],
    pub took_last: bool,
    /// A player of this side has no `counts` line, so the side may have anything that the others do
    /// not claim.
    pub is_open: bool,
}

impl Index<Counted> for SideCount {
    type Output = Bounds;

    fn index(&self, what: Counted) -> &Bounds {
        &self.numbers[what as usize]
    }
}

impl IndexMut<Counted> for SideCount {
    fn index_mut(&mut self, what: Counted) -> &mut Bounds {
        &mut self.numbers[what as usize]
    }
}

/// How many of `cards` are of the counted kind, such as spades.
pub(crate) fn number_in(cards: CardSet, what: Counted) -> i32 {
    let counted = match what {
        Counted::Cards => cards,
        Counted::Spades => cards & SPADES,
        Counted::Aces => cards & ACES,
        Counted::Sweeps => CardSet::EMPTY,
    };
    counted.len() as i32
}

impl Count {
    /// Whether `named` lists the player's whole pile. We assume so if the line gives no number of
    /// cards, spades or aces, and names a card that is neither an ace nor a special card.
    pub(crate) fn is_a_list_of(&self, named: CardSet) -> bool {
        let plain = named - ACES - SPECIAL_CARDS.into_iter().collect::<CardSet>();
        self.cards.is_none() && self.spades.is_none() && self.aces == 0 && !plain.is_empty()
    }
}

impl SideCount {
    /// Adds one player's line.
    pub fn add(&mut self, count: &Count, named: CardSet) {
        for what in Counted::ALL {
            let written = match what {
                Counted::Cards => count.cards,
                Counted::Spades => count.spades,
                Counted::Aces => Some(count.aces).filter(|&aces| aces > 0),
                Counted::Sweeps => Some(count.sweeps),
            };
            let bounds = match written {
                Some(number) => Bounds::exactly(number.into()),
                None if what == Counted::Aces || count.is_a_list_of(named) => {
                    Bounds::exactly(number_in(named, what))
                }
                None => Bounds::unknown(what),
            };
            self.add_bounds(what, bounds);
        }
        self.named |= named;
        self.says_most[0] |= count.most_cards;
        self.says_most[1] |= count.most_spades;
        self.took_last |= count.last_take;
    }

    /// Adds a player who has no line.
    pub fn add_uncounted(&mut self) {
        self.is_open = true;
        for what in Counted::ALL {
            self.add_bounds(what, Bounds::unknown(what));
        }
    }

    fn add_bounds(&mut self, what: Counted, more: Bounds) {
        self[what].least += more.least;
        self[what].most += more.most;
    }

    pub fn says(&self, prize: Prize) -> bool {
        match prize {
            Prize::Card(card) => self.named.contains(card),
            Prize::LastTake => self.took_last,
            Prize::Most(what) => self.says_most[what as usize],
        }
    }

    /// Raises each lower bound to what the rest of the count implies. For example, a pile with 8
    /// spades and 10♦ has at least 9 cards.
    pub fn raise_to_its_needs(&mut self, side: Seat) -> Result<(), Miscount> {
        let ace_of_spades = Card::new(Rank::ACE, Suit::Spades);
        self.raise(side, Counted::Aces, number_in(self.named, Counted::Aces))?;
        let aces = self[Counted::Aces].least;
        let sure = if aces == 4 {
            self.named | ACES
        } else {
            self.named
        };
        // The pack has only 39 cards that are no spades.
        let beyond_the_rest = self[Counted::Cards].least - (CardSet::PACK - SPADES).len() as i32;
        let spades = number_in(sure, Counted::Spades).max(beyond_the_rest);
        self.raise(side, Counted::Spades, spades)?;

        let unnamed_aces = aces - number_in(sure, Counted::Aces);
        let one_may_be_a_spade = unnamed_aces > 0
            && !sure.contains(ace_of_spades)
            && self[Counted::Spades].least > number_in(sure, Counted::Spades);
        let others = (sure - SPADES).len() as i32 + unnamed_aces - i32::from(one_may_be_a_spade);
        let for_the_last_take = CARDS_IN_A_TAKE * i32::from(self.took_last);
        let cards = (self[Counted::Spades].least + others).max(for_the_last_take);
        self.raise(side, Counted::Cards, cards)?;

        let sweeps = self[Counted::Sweeps].least;
        let cards = self[Counted::Cards].most;
        self.raise(side, Counted::Cards, CARDS_IN_A_TAKE * sweeps)
            .map_err(|_| Miscount::TooManySweeps {
                side,
                sweeps,
                cards,
            })
    }

    fn raise(&mut self, side: Seat, what: Counted, needed: i32) -> Result<(), Miscount> {
        let said = self[what].most;
        if needed > said {
            return Err(Miscount::TooFew {
                side,
                what,
                said,
                needed,
            });
        }
        self[what].least = self[what].least.max(needed);
        Ok(())
    }

    /// Lists where the count disagrees with the plays that led to `state`. A count may omit
    /// anything that scores nothing under these rules.
    pub fn against_the_plays(&self, side: Seat, state: &State, is_final: bool) -> Vec<Miscount> {
        let rules = state.rules;
        let won = state.cards_seen(side, is_final);
        let mut miscounts = Vec::new();
        for what in Counted::ALL {
            let Bounds { least, most } = self[what];
            let seen = state.number_seen(side, what, is_final);
            let may_be_unsaid = what == Counted::Sweeps
                && (self.is_open || (least == 0 && !state.can_sweeps_score()));
            if (seen > most && !may_be_unsaid) || (is_final && seen < least) {
                miscounts.push(Miscount::OtherNumber {
                    side,
                    what,
                    said: seen.clamp(least, most),
                    seen,
                    is_final,
                });
            }
        }

        let mut differs = |prize, has_it| {
            miscounts.push(Miscount::OtherHolder {
                side,
                prize,
                has_it,
            })
        };
        let of_anyone: CardSet = state.won.iter().map(|it| it.cards).collect();
        let not_theirs = if is_final { CardSet::PACK } else { of_anyone } - won;
        if let Some(card) = (self.named & not_theirs).first() {
            differs(Prize::Card(card), false);
        }
        for card in rules.special_cards() {
            if !self.is_open && won.contains(card) && !self.named.contains(card) {
                differs(Prize::Card(card), true);
            }
        }
        if is_final && !state.has_ended_early() {
            let took_last = state.side_took_last(side);
            let may_be_unsaid = self.is_open || rules.last_points == 0;
            if took_last != self.took_last && !(took_last && may_be_unsaid) {
                differs(Prize::LastTake, took_last);
            }
            for (what, winner) in Counted::MAJORITIES.into_iter().zip(state.majorities()) {
                if self.says(Prize::Most(what)) && winner != Some(side) {
                    differs(Prize::Most(what), false);
                }
            }
        }
        miscounts
    }

    /// Adds what the side was seen to win in a round that is not played out.
    pub fn add_what_was_seen(&mut self, side: Seat, state: &State) {
        self.named |= state.cards_seen(side, false);
        let sweeps = state.number_seen(side, Counted::Sweeps, false);
        self[Counted::Sweeps] = Bounds::exactly(sweeps.max(self[Counted::Sweeps].least));
    }
}

impl State<'_> {
    fn cards_seen(&self, side: Seat, is_final: bool) -> CardSet {
        if is_final {
            self.final_cards(side)
        } else {
            self.won_by_side(side).cards
        }
    }

    fn number_seen(&self, side: Seat, what: Counted, is_final: bool) -> i32 {
        match what {
            Counted::Sweeps => self.sweeps_of(side).try_into().unwrap_or(i32::MAX / 4),
            _ => number_in(self.cards_seen(side, is_final), what),
        }
    }
}
