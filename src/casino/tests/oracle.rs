//! C2 to C11 as they are written, trying every possibility. It calls nothing in the engine.

use crate::cards::{Card, CardSet};
use crate::casino::settings::{Faces, FiveOfSpades, HighValues, Piles, Trail};
use crate::casino::{Landing, OwnedState, Pile, Play, PlayKind, Rules};

/// The landing of a legal play of seat 0, or the name of its fault.
pub type Judgement = Result<Landing, &'static str>;

/// The faults that depend on a pile's value, ordered by how many rules the play passes first.
const BY_PROGRESS: [&str; 5] = [
    "PairedRaised",
    "TableRaises",
    "NoTaker",
    "SecondPile",
    "TakerSpent",
];

fn is_a_face(rules: &Rules, card: Card) -> bool {
    rules.faces != Faces::Numbers && card.rank().number() > 10
}

pub fn values(rules: &Rules, card: Card, is_in_hand: bool) -> Vec<u8> {
    let low = card.rank().number();
    let high = match card.name() {
        "AC" | "AD" | "AH" | "AS" => Some(14),
        "2S" if !rules.only_aces_high => Some(15),
        "10D" if !rules.only_aces_high => Some(16),
        _ => None,
    };
    match (rules.high_values, is_in_hand, high) {
        _ if is_a_face(rules, card) => vec![],
        (HighValues::Anywhere, _, Some(high)) | (HighValues::Hand, true, Some(high)) => {
            vec![low, high]
        }
        (HighValues::Forced, true, Some(high)) => vec![high],
        _ => vec![low],
    }
}

/// A card or a pile, with what it may count for.
#[derive(Clone)]
pub struct Part {
    pub values: Vec<u8>,
    pub pile: Option<Pile>,
}

pub fn parts(round: &OwnedState, targets: CardSet) -> Vec<Part> {
    let loose = (targets & round.loose).iter().map(|card| Part {
        values: values(&round.rules, card, false),
        pile: None,
    });
    let piles = round.piles.iter().filter(|pile| targets.covers(pile.cards));
    loose
        .chain(piles.map(|&pile| Part {
            values: vec![pile.value],
            pile: Some(pile),
        }))
        .collect()
}

/// Every way to split the parts into groups of `value`, as each part's group. Part 0 is in group 0.
pub fn groupings(parts: &[Part], value: u8) -> Vec<Vec<usize>> {
    let mut partial: Vec<(Vec<usize>, Vec<u8>)> = vec![Default::default()];
    for part in parts {
        let mut next = Vec::new();
        for (groups, sums) in &partial {
            for group in 0..=sums.len() {
                for own in part
                    .values
                    .iter()
                    .filter(|&own| sums.get(group).unwrap_or(&0) + own <= value)
                {
                    let mut sums = sums.clone();
                    sums.resize(sums.len().max(group + 1), 0);
                    sums[group] += own;
                    next.push(([groups.as_slice(), &[group]].concat(), sums));
                }
            }
        }
        partial = next;
    }
    partial.retain(|(_, sums)| !sums.is_empty() && sums.iter().all(|&sum| sum == value));
    partial.into_iter().map(|(groups, _)| groups).collect()
}

fn is_one_group(grouping: &[usize]) -> bool {
    grouping.iter().all(|&group| group == 0)
}

/// The piles that share their group, each with that group.
fn summed_piles(parts: &[Part], grouping: &[usize]) -> Vec<(Pile, usize)> {
    let is_shared = |group: usize| grouping.iter().filter(|&&other| other == group).count() > 1;
    parts
        .iter()
        .zip(grouping)
        .filter_map(|(part, &group)| Some((part.pile?, group)))
        .filter(|it| is_shared(it.1))
        .collect()
}

pub fn judge(round: &OwnedState, play: Play) -> Judgement {
    let table = round
        .piles
        .iter()
        .fold(round.loose, |table, pile| table | pile.cards);
    let targets = if play.kind == PlayKind::Clear {
        table
    } else {
        play.targets
    };
    let play = Play { targets, ..play };
    let takes = matches!(play.kind, PlayKind::Take | PlayKind::Clear);
    let five = |setting| round.rules.five_of_spades == setting && play.card.name() == "5S";
    let is_five = five(FiveOfSpades::Clears);
    let may_clear = five(FiveOfSpades::Optional);
    if !table.covers(targets) {
        Err("NotOnTable")
    } else if round
        .piles
        .iter()
        .any(|pile| pile.cards.meets(targets) && !targets.covers(pile.cards))
    {
        Err("PileSplit")
    } else if is_five && !table.is_empty() {
        if takes && targets == table {
            Ok(Landing::Taken)
        } else {
            Err("MustClear")
        }
    } else if (is_five || may_clear) && takes && table.is_empty() {
        Err("NothingToClear")
    } else if may_clear && takes && targets == table {
        Ok(Landing::Taken)
    } else if takes {
        take(round, play)?;
        matches(round, play)?;
        duties(round, play, Landing::Taken)
    } else if play.kind == PlayKind::Trail {
        matches(round, play)?;
        trail(round, play)
    } else if round.rules.piles == Piles::None {
        Err("NoPiles")
    } else {
        let is_one_sum = |value: u8| {
            let mut parts = parts(round, targets);
            parts.push(Part {
                values: values(&round.rules, play.card, true),
                pile: None,
            });
            groupings(&parts, value).iter().any(|way| is_one_group(way))
        };
        // No card takes more than 16, so a higher value is supposed only if the cards add up to it.
        let stated = |&value: &u8| match play.value {
            Some(stated) => stated == value,
            None => value <= 16 || is_one_sum(value),
        };
        let at = |value| bind(round, play, value).and_then(|landing| duties(round, play, landing));
        let most = parts(round, targets)
            .iter()
            .flat_map(|part| part.values.last())
            .sum::<u8>()
            + 16;
        let all: Vec<Judgement> = (1..=most).filter(stated).map(at).collect();
        let progress = |it: &&Judgement| BY_PROGRESS.iter().position(|&fault| **it == Err(fault));
        let best = all
            .iter()
            .find(|it| it.is_ok())
            .or(all.iter().max_by_key(progress));
        best.copied().unwrap_or_else(|| at(play.value.unwrap_or(0)))
    }
}

/// C5 under `must_match=yes`.
fn matches(round: &OwnedState, play: Play) -> Result<(), &'static str> {
    let takes = |targets: CardSet| {
        let kind = PlayKind::Take;
        take(
            round,
            Play {
                kind,
                targets,
                value: None,
                ..play
            },
        )
        .is_ok()
    };
    let is_due = |card: &Card| card.rank() == play.card.rank() && takes((*card).into());
    let due: CardSet = round.loose.iter().filter(is_due).collect();
    let rules = &round.rules;
    let takes_one =
        !rules.many_groups || (is_a_face(rules, play.card) && rules.faces == Faces::MatchOne);
    let is_own = |pile: &Pile| pile.owner() == Some(0) && play.targets.covers(pile.cards);
    let is_met = !rules.must_match
        || play.targets.covers(due)
        || (takes_one && play.targets.meets(due))
        || (round.piles.iter().any(is_own) && !takes(play.targets | due));
    if is_met { Ok(()) } else { Err("MatchLeft") }
}

/// A take with a card that has no value, played or taken.
fn take_with_a_face(round: &OwnedState, play: Play) -> Judgement {
    let is_its_like = |card: Card| card.rank() == play.card.rank() && round.loose.contains(card);
    if !is_a_face(&round.rules, play.card) || !play.targets.iter().all(is_its_like) {
        Err("FaceInSum")
    } else if play.targets.len() > 1 && round.rules.faces == Faces::MatchOne {
        Err("OneFace")
    } else if play.targets.is_empty() && play.kind == PlayKind::Clear {
        Err("NotFiveOfSpades")
    } else if play.targets.is_empty()
        || play.value.is_some_and(|it| it != play.card.rank().number())
    {
        Err("SumMismatch")
    } else if play.targets.len() > 1 && !round.rules.many_groups {
        Err("OneGroup")
    } else {
        Ok(Landing::Taken)
    }
}

fn has_a_face(round: &OwnedState, play: Play) -> bool {
    (play.targets | play.card)
        .iter()
        .any(|card| is_a_face(&round.rules, card))
}

fn take(round: &OwnedState, play: Play) -> Judgement {
    if has_a_face(round, play) {
        return take_with_a_face(round, play);
    }
    let rules = &round.rules;
    let parts = parts(round, play.targets);
    let stated = |value: &u8| play.value.is_none_or(|stated| stated == *value);
    let ways: Vec<Vec<usize>> = values(rules, play.card, true)
        .into_iter()
        .filter(stated)
        .flat_map(|value| groupings(&parts, value))
        .collect();
    let mut allowed = ways
        .iter()
        .filter(|way| rules.many_groups || is_one_group(way))
        .peekable();
    if ways.is_empty() {
        Err(if play.kind == PlayKind::Clear {
            "NotFiveOfSpades"
        } else {
            "SumMismatch"
        })
    } else if allowed.peek().is_none() {
        Err("OneGroup")
    } else if allowed.any(|way| {
        summed_piles(&parts, way)
            .iter()
            .all(|(pile, _)| rules.sum_builds && !pile.paired)
    }) {
        Ok(Landing::Taken)
    } else {
        Err("PileInSum")
    }
}

pub fn bind(round: &OwnedState, play: Play, value: u8) -> Judgement {
    if has_a_face(round, play) {
        return Err("FaceInSum");
    }
    let mut parts = parts(round, play.targets);
    let is_several = parts.len() > 1;
    let is_pair = play.kind == PlayKind::Pair;
    if is_several && !round.rules.many_targets {
        return Err("OneTarget");
    }
    parts.insert(
        0,
        Part {
            values: values(&round.rules, play.card, true),
            pile: None,
        },
    );
    let mut ways = groupings(&parts, value);
    ways.retain(|way| way.len() > 1 && (is_several || is_one_group(way) != is_pair));
    ways.retain(|way| {
        summed_piles(&parts, way)
            .iter()
            .all(|&(_, group)| group == 0)
    });
    if ways.is_empty() {
        return Err(if is_pair {
            "PairMismatch"
        } else {
            "BuildMismatch"
        });
    }
    ways.retain(|way| {
        summed_piles(&parts, way)
            .iter()
            .all(|(pile, _)| !pile.paired)
    });
    if ways.is_empty() {
        return Err("PairedRaised");
    }
    if round.rules.only_hand_raises {
        let with_the_card = |way: &Vec<usize>| way.iter().filter(|&&group| group == 0).count();
        ways.retain(|way| summed_piles(&parts, way).is_empty() || with_the_card(way) == 2);
    }
    if ways.is_empty() {
        return Err("TableRaises");
    }
    Ok(Landing::Bound {
        value,
        paired: !ways.iter().any(|way| is_one_group(way)),
    })
}

pub fn has_takers(rules: &Rules, hand: CardSet, piles: &[u8]) -> bool {
    let Some((value, rest)) = piles.split_first() else {
        return true;
    };
    let rest: Vec<u8> = rest
        .iter()
        .copied()
        .filter(|other| other != value || !rules.many_groups)
        .collect();
    hand.iter().any(|card| {
        values(rules, card, true).contains(value) && has_takers(rules, hand - card, &rest)
    })
}

fn duties(round: &OwnedState, play: Play, landing: Landing) -> Judgement {
    let rules = &round.rules;
    let hand = round.hands[0].known - play.card;
    let kept = || {
        round
            .piles
            .iter()
            .filter(|pile| pile.owner() == Some(0) && !play.targets.covers(pile.cards))
    };
    let mut owed: Vec<u8> = kept().map(|pile| pile.value).collect();
    if let Landing::Bound { value, paired } = landing {
        if !has_takers(rules, hand, &[value]) {
            return Err("NoTaker");
        }
        let counts =
            |paired: bool| rules.piles == Piles::One || (rules.piles == Piles::OneBuild && !paired);
        if counts(paired) && kept().any(|pile| counts(pile.paired)) {
            return Err("SecondPile");
        }
        owed.push(value);
    }
    if has_takers(rules, hand, &owed) {
        Ok(landing)
    } else {
        Err("TakerSpent")
    }
}

fn trail(round: &OwnedState, play: Play) -> Judgement {
    let is_owner = round.piles.iter().any(|pile| pile.owner() == Some(0));
    let is_forced = |play: &Play| {
        let is_legal = judge(round, *play).is_ok();
        match round.rules.five_of_spades {
            FiveOfSpades::Clears if play.card.name() == "5S" => false,
            FiveOfSpades::Optional if play.kind == PlayKind::Take => {
                is_legal && take(round, *play).is_ok()
            }
            _ => is_legal,
        }
    };
    match round.rules.trail {
        Trail::LastResort | Trail::Free if is_owner => Err("OwnerTrails"),
        Trail::LastResort if plays_onto_the_table(round).iter().any(is_forced) => Err("MustPlay"),
        _ => duties(round, play, Landing::Trailed),
    }
}

/// Every take of seat 0 that could be written, and every pair and build at a value in its hand.
pub fn plays_onto_the_table(round: &OwnedState) -> Vec<Play> {
    let hand = round.hands[0].known;
    let firsts = round
        .piles
        .iter()
        .filter_map(|pile| pile.cards.first())
        .fold(round.loose, |all, card| all | card);
    let mut plays = Vec::new();
    for chosen in firsts.subsets().skip(1) {
        let targets = round
            .piles
            .iter()
            .filter(|pile| pile.cards.meets(chosen))
            .fold(chosen, |all, it| all | it.cards);
        for card in hand {
            plays.push(Play {
                kind: PlayKind::Take,
                card,
                targets,
                value: None,
            });
            for value in (hand - card)
                .iter()
                .flat_map(|taker| values(&round.rules, taker, true))
            {
                plays.extend([PlayKind::Pair, PlayKind::Build].map(|kind| Play {
                    kind,
                    card,
                    targets,
                    value: Some(value),
                }));
            }
        }
    }
    plays
}
