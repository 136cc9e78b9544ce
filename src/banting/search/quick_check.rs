//! Bit-mask checks that rule out most closes before any search.
//!
//! A card is *stranded* if it is in no meld without a joker, and *lonely* if it also has no
//! neighbour and no second card of its rank. In `4H 5H 9C 9D 9S KD`, the hearts and K♦ are
//! stranded, and K♦ is lonely. One joker can rescue the hearts, but not K♦.

use crate::banting::{Holding, Melder};
use crate::cards::{Card, CardSet};

/// What a player's laid melds offer to the cards in the hand.
#[derive(Clone, Copy)]
pub(crate) struct QuickCheck<'a> {
    melder: &'a Melder,
    /// Laid plain cards from which a run might go on.
    in_runs: CardSet,
    /// Laid plain cards that a set might grow from.
    in_sets: CardSet,
    /// Laid cards that no new meld can have. Jokers laid by themselves may still join any card.
    bound: CardSet,
    /// Whether some laid run has a joker.
    has_joker_in_a_run: bool,
    jokers_reach_far: bool,
}

/// The plain cards of a hand that make no meld without a joker standing in.
#[derive(Clone, Copy)]
pub(crate) struct Stranded {
    pub cards: CardSet,
    /// The stranded cards that have no partner with which a joker could complete a meld.
    lonely: CardSet,
    /// How many jokers can help them.
    jokers: u8,
    /// How many of them one joker can bring into melds.
    rescues_per_joker: u8,
    /// How many lonely cards the jokers can meld: one for every two jokers under `naturals=1`, and
    /// otherwise none.
    lonely_rescues: u8,
}

impl Stranded {
    pub fn has_jokers(self) -> bool {
        self.jokers > 0
    }

    /// The cards that are sure to stay out of every meld.
    pub fn hopeless(self) -> CardSet {
        match (self.has_jokers(), self.lonely_rescues) {
            (false, _) => self.cards,
            (true, 0) => self.lonely,
            (true, _) => CardSet::EMPTY,
        }
    }

    /// False if more than `spare` cards must stay out of every meld.
    #[inline(always)]
    pub fn may_close(self, spare: usize) -> bool {
        self.are_within(spare, spare)
    }

    /// Returns `false` if no `unknown` extra cards could allow a close. Each extra card rescues at
    /// most two lonely cards (5♥ in `4H 6H`) or two pairs (5♥ in `3H 4H 6H 7H`), and one card goes
    /// face down.
    #[inline(always)]
    pub fn may_close_with(self, unknown: usize) -> bool {
        self.are_within(1 + 2 * unknown, 1 + 4 * unknown)
    }

    /// Whether one draw might let all but `spare` cards meld. Each other stranded card needs a meld
    /// with a joker or the drawn card in it, and a meld has one rank or one suit. So `2C 2S 10H JD`
    /// need two melds, even with one of them spare.
    #[inline(always)]
    pub fn may_close_after_a_draw(self, spare: usize) -> bool {
        self.are_within(spare + 2, spare + 4)
            && fit_in(self.cards, usize::from(self.jokers) + 1, spare)
    }

    /// Returns `false` if drawing this plain card cannot allow a close. Its meld can only rescue
    /// cards of its own rank or suit.
    #[inline(always)]
    pub fn may_close_after(self, draw: Card) -> bool {
        fit_beside(draw, self.cards, self.jokers.into(), 1)
    }

    /// Whether, after the jokers have rescued all they can, at most `lonely` lonely cards and
    /// `in_all` stranded cards could remain.
    #[inline(always)]
    fn are_within(self, lonely: usize, in_all: usize) -> bool {
        let lonely_are_few = match self.lonely_rescues {
            0 => self.lonely.has_at_most(lonely),
            rescues => self.lonely.len() <= lonely + usize::from(rescues),
        };
        lonely_are_few
            && self.cards.len() <= in_all + usize::from(self.rescues_per_joker * self.jokers)
    }
}

/// Whether `melds` melds (at least one) could hold all but `spare` of the cards. It only checks
/// that each meld has a single rank or a single suit.
fn fit_in(cards: CardSet, melds: usize, spare: usize) -> bool {
    let Some(card) = cards.first() else {
        return true;
    };
    fit_beside(card, cards, melds - 1, spare)
        || (spare > 0 && fit_in(cards - card, melds, spare - 1))
}

/// Like [`fit_in`], with one extra meld that has the rank or the suit of `card`.
#[inline(always)]
fn fit_beside(card: Card, cards: CardSet, melds: usize, spare: usize) -> bool {
    let kinds = [CardSet::of_rank(card.rank()), CardSet::of_suit(card.suit())];
    kinds.into_iter().any(|kind| match melds {
        0 => (cards - kind).has_at_most(spare),
        _ => fit_in(cards - kind, melds, spare),
    })
}

impl<'a> QuickCheck<'a> {
    pub fn new(melder: &'a Melder, holding: &Holding) -> QuickCheck<'a> {
        let mut quick_check = QuickCheck {
            melder,
            in_runs: CardSet::EMPTY,
            in_sets: CardSet::EMPTY,
            bound: CardSet::EMPTY,
            has_joker_in_a_run: false,
            jokers_reach_far: melder.rules.jokers_reach_far(),
        };
        for &meld in holding
            .laid
            .iter()
            .filter(|&&meld| !melder.jokers.covers(meld))
        {
            let plain = meld - melder.jokers;
            let is_one_rank = plain.ranks().is_power_of_two();
            quick_check.bound |= meld;
            if is_one_rank {
                quick_check.in_sets |= plain;
            }
            if !is_one_rank || plain.single().is_some() {
                quick_check.in_runs |= plain;
                quick_check.has_joker_in_a_run |= plain != meld;
            }
        }
        quick_check
    }

    /// The draws that are worth trying. Only one lonely card can go face down, so if there are
    /// more, the draw has to be a partner for one of them.
    #[inline]
    pub fn helpful_draws(&self, stranded: Stranded) -> CardSet {
        let lonely = stranded.lonely;
        // A laid joker may move to its own place, and carry a run on to a lonely card.
        let has_other_ways = self.jokers_reach_far || self.has_joker_in_a_run;
        if has_other_ways || lonely.has_at_most(1) {
            return CardSet::PACK;
        }
        self.melder.beside(lonely) | CardSet::in_ranks(lonely.ranks())
    }

    /// Finds the stranded cards among `cards`, which must consist of whole laid melds and cards of
    /// the hand.
    #[inline(always)]
    pub fn stranded(&self, cards: CardSet) -> Stranded {
        let melder = self.melder;
        let hand = cards - self.bound;
        let middles = melder.middles(hand);
        let extensions = match self.in_runs & cards {
            CardSet::EMPTY => CardSet::EMPTY,
            laid => melder.rows_from(laid, hand | (cards & melder.jokers)),
        };
        let sets = ranks_held_thrice(hand) | CardSet::in_ranks((self.in_sets & cards).ranks());
        let stranded = hand - melder.jokers - middles - melder.beside(middles) - extensions - sets;
        let stranded = Stranded {
            cards: stranded,
            lonely: stranded - melder.beside(hand) - ranks_held_twice(hand),
            jokers: (hand & melder.jokers).small_len() as u8,
            rescues_per_joker: 2,
            lonely_rescues: 0,
        };
        match self.jokers_reach_far {
            true => self.with_farther_jokers(stranded, cards),
            false => stranded,
        }
    }

    #[cold]
    fn with_farther_jokers(&self, mut stranded: Stranded, cards: CardSet) -> Stranded {
        let melder = self.melder;
        let jokers = cards & self.melder.jokers;
        if melder.rules.naturals == 1 {
            stranded.lonely_rescues = stranded.jokers / 2;
        }
        // In a gap a joker joins two pairs, and so may one that is laid.
        if melder.rules.joker_fills_gaps() && !jokers.is_empty() {
            stranded.jokers = jokers.len() as u8;
            stranded.rescues_per_joker = 4;
            stranded.lonely -= melder.near(cards, jokers.len() + 1);
        }
        stranded
    }
}

impl Melder {
    /// Whether each joker has its own place in a run, or they make a set.
    pub(crate) fn jokers_may_be_natural(&self, cards: CardSet) -> bool {
        let middles = self.middles(cards);
        (middles | self.beside(middles) | ranks_held_thrice(cards)).covers(cards & self.jokers)
    }

    /// The cards with the fewest possible melds: those in no run, and those that can only end a run
    /// and are in no set.
    pub(crate) fn with_few_melds(&self, cards: CardSet) -> CardSet {
        let middles = self.middles(cards);
        cards - middles - (self.beside(middles) & ranks_held_thrice(cards))
    }

    /// Flood fill along runs: `starts`, and every card of `along` that is connected to one of them
    /// through neighbours. From `5H` along `4H 6H 7H 9H`, it gives `4H 5H 6H 7H`.
    pub(crate) fn rows_from(&self, starts: CardSet, along: CardSet) -> CardSet {
        let mut rows = starts;
        loop {
            let next = (self.beside(rows) & along) - rows;
            if next.is_empty() {
                return rows;
            }
            rows |= next;
        }
    }
}

/// The set rotated by 0, 1, 2 and 3 suits. At any card's bit, the four results show which of the
/// four cards of that rank are held, so bitwise logic can count all ranks at once.
fn in_each_suit(a: CardSet) -> [CardSet; 4] {
    let b = a.in_next_suit();
    let c = b.in_next_suit();
    [a, b, c, c.in_next_suit()]
}

/// All four cards of each rank of which `cards` has two or more: `9C 9D KS` gives the four nines.
pub(crate) fn ranks_held_twice(cards: CardSet) -> CardSet {
    let [a, b, c, d] = in_each_suit(cards);
    (a & b) | (c & d) | ((a | b) & (c | d))
}

pub(crate) fn ranks_held_thrice(cards: CardSet) -> CardSet {
    let [a, b, c, d] = in_each_suit(cards);
    (a & b & (c | d)) | (c & d & (a | b))
}
