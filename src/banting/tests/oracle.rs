//! Melds and arrangements as B3, B4 and B12 describe them. It calls nothing in the engine.

use crate::banting::settings::{Aces, Base, Extend, RunToScore, ThreeAces};
use crate::banting::{Holding, Melder};
use crate::cards::{Card, CardSet, Rank, Suit};

#[derive(Clone, Debug)]
pub struct MeldReading {
    pub cards: CardSet,
    /// A run's natural cards in order; none for a set.
    pub row: Option<Vec<Card>>,
    pub has_stand_in: bool,
    pub is_of_aces: bool,
    pub value: i64,
}

pub fn value(melder: &Melder, place: u8) -> i64 {
    match place {
        2..=10 => melder.rules.values[0],
        11..=13 => melder.rules.values[1],
        _ => melder.rules.values[2],
    }
}

/// Whether it is what a rule asks for where it asks for a run.
pub fn is_base(melder: &Melder, meld: &MeldReading) -> bool {
    let rules = &melder.rules;
    (meld.row.is_some() || (meld.is_of_aces && rules.three_aces == ThreeAces::Base))
        && !(meld.has_stand_in && rules.base == Base::PureRun)
}

/// Every way to meld all of `cards` as a close needs.
pub fn closes<'a>(
    melder: &Melder,
    melds: &'a [MeldReading],
    cards: CardSet,
) -> Vec<Vec<&'a MeldReading>> {
    let mut all = arrangements(melds, cards, cards);
    if melder.rules.run_to_score == RunToScore::Everyone {
        all.retain(|melds| melds.iter().any(|meld| is_base(melder, meld)));
    }
    all
}

/// Every way to read `cards` as a meld. With `allow_gaps` a joker may fill one at any table.
pub fn readings(melder: &Melder, cards: CardSet, allow_gaps: bool) -> Vec<MeldReading> {
    let allow_gaps = allow_gaps || melder.rules.joker_fills_gaps();
    let rules = &melder.rules;
    let size = cards.len() as u8;
    let mut all = Vec::new();
    let plain = cards - melder.jokers;
    let (Some(first), 3..) = (plain.first().or(cards.first()), size) else {
        return all;
    };
    let of_rank = cards & CardSet::of_rank(first.rank());
    if size <= 4 && of_rank.covers(plain) && of_rank.len() as i64 >= rules.naturals {
        let value = i64::from(size) * value(melder, first.rank().number());
        all.push(MeldReading {
            cards,
            row: None,
            has_stand_in: of_rank != cards,
            is_of_aces: first.rank() == Rank::ACE,
            value,
        });
    }
    if plain.is_empty() || !CardSet::of_suit(first.suit()).covers(plain) {
        return all;
    }
    let at = |place| Card::new(Rank::new(place).unwrap_or(Rank::ACE), first.suit());
    for (low, high) in (1..).zip(size..=14) {
        let is_allowed = (rules.runs_through || high <= 10 || low >= 11)
            && (low > 1 || matches!(rules.aces, Aces::Low | Aces::Either))
            && (high < 14 || matches!(rules.aces, Aces::High | Aces::Either))
            && size < 14;
        let is_inside = |card: Card| card.rank().number() >= low && card.rank().number() <= high;
        if !is_allowed || !plain.iter().all(|card| is_inside(card) || card == at(high)) {
            continue;
        }
        let in_place = (low..=high).map(at).collect::<CardSet>() & cards;
        let naturals = [in_place, plain].into_iter().find(|naturals| {
            let places: Vec<u8> = (low..=high)
                .filter(|&place| naturals.contains(at(place)))
                .collect();
            places.len() as i64 >= rules.naturals
                && (allow_gaps || places.windows(2).all(|pair| pair[0] + 1 == pair[1]))
        });
        all.extend(naturals.map(|naturals| {
            MeldReading {
                cards,
                row: Some(
                    (low..=high)
                        .map(at)
                        .filter(|&card| naturals.contains(card))
                        .collect(),
                ),
                has_stand_in: naturals != cards,
                is_of_aces: false,
                value: (low..=high).map(|place| value(melder, place)).sum(),
            }
        }));
    }
    all
}

/// Every reading of every subset of the player's cards that neither breaks nor joins laid melds.
pub fn melds(melder: &Melder, holding: &Holding) -> Vec<MeldReading> {
    let keeps_laid = |cards: &CardSet| {
        let touched = || holding.laid.iter().filter(|meld| meld.meets(*cards));
        let may_grow = melder.rules.extend != Extend::Never;
        touched().count() < 2
            && touched().all(|&meld| meld == *cards || (may_grow && cards.covers(meld)))
    };
    let all = holding.cards();
    let plain = all - melder.jokers;
    let jokers = all & melder.jokers;
    let of_a_suit = Suit::ALL
        .into_iter()
        .flat_map(|suit| (plain & CardSet::of_suit(suit)).subsets().skip(1));
    let of_a_rank = (1..=13)
        .filter_map(Rank::new)
        .flat_map(|rank| (plain & CardSet::of_rank(rank)).subsets());
    let kin = of_a_suit
        .chain(of_a_rank.filter(|cards| cards.len() > 1))
        .chain([CardSet::EMPTY]);
    let groups = kin.flat_map(|kin| jokers.subsets().map(move |jokers| kin | jokers));
    groups
        .filter(|cards| cards.len() > 2)
        .filter(keeps_laid)
        .flat_map(|cards| readings(melder, cards, false))
        .collect()
}

/// Every choice of `melds` within `cards`, no card in two, that holds all of `required`.
pub fn arrangements(
    melds: &[MeldReading],
    cards: CardSet,
    required: CardSet,
) -> Vec<Vec<&MeldReading>> {
    let Some(card) = required.first().or(cards.first()) else {
        return vec![Vec::new()];
    };
    let mut all = if required.is_empty() {
        arrangements(melds, cards - card, required)
    } else {
        Vec::new()
    };
    for meld in melds
        .iter()
        .filter(|meld| meld.cards.contains(card) && cards.covers(meld.cards))
    {
        for mut rest in arrangements(melds, cards - meld.cards, required - meld.cards) {
            rest.push(meld);
            all.push(rest);
        }
    }
    all
}

pub fn is_ready(melder: &Melder, holding: &Holding) -> bool {
    // Any card that meets nothing in the hand is as good a draw as any other.
    let is_near = |draw: &Card| {
        let is_beside = |card: Card| {
            card.suit() == draw.suit()
                && matches!(card.rank().number().abs_diff(draw.rank().number()), 1 | 12)
        };
        melder.jokers.contains(*draw)
            || melder.rules.jokers_reach_far()
            || holding
                .cards()
                .iter()
                .any(|card| card.rank() == draw.rank() || is_beside(card))
    };
    let (near, far): (Vec<Card>, Vec<Card>) =
        (CardSet::PACK - holding.cards()).iter().partition(is_near);
    near.iter().chain(far.first()).any(|&draw| {
        let mut drawn = holding.clone();
        drawn.hand.known |= draw;
        let melds = melds(melder, &drawn);
        drawn
            .hand
            .known
            .iter()
            .any(|down| !closes(melder, &melds, drawn.cards() - down).is_empty())
    })
}
