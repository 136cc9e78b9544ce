//! Candidate repairs for one card written in place of another, such as `6H` for `9H`.

use super::edit::Edit;
use crate::cards::{Card, CardSet};
use crate::record::{
    BantingFact, CasinoFact, Event, Face, Fact, Keyword, Record, Round, Statement, WrittenClause,
};
use crate::referee::replay::outcome::{RepairHints, Stop};
use crate::referee::{Code, Finding, Problem};
use crate::sorting::OrderBy;

const CARD_EDITS: usize = 160;
/// The `unlikeness` of two cards that share neither rank nor suit.
const UNLIKE: usize = 4;

/// Ranks that are easily read or typed for one another, besides those that are neighbours.
const LOOK_ALIKES: [(u8, u8); 8] = [
    (6, 8),
    (6, 9),
    (3, 8),
    (1, 4),
    (1, 7),
    (5, 8),
    (9, 12),
    (1, 10),
];

/// Lower for cards that are more easily written for one another.
fn unlikeness(written: Card, meant: Card) -> usize {
    let ranks = (
        written.rank().number().min(meant.rank().number()),
        written.rank().number().max(meant.rank().number()),
    );
    match (ranks.1 - ranks.0, written.suit() == meant.suit()) {
        (0, _) => 0,
        (apart, true) => usize::from(apart > 1 && !LOOK_ALIKES.contains(&ranks)),
        (_, false) => UNLIKE,
    }
}

/// Whether the two cards share neither rank nor suit.
pub(super) fn is_unlike(written: Card, meant: Card) -> bool {
    unlikeness(written, meant) == UNLIKE
}

/// Edits for a card that is named where it cannot be. Either it is a typo for a card that was
/// available there, or an earlier line has the typo: it names an available card, and meant this
/// one.
pub(super) fn card_edits(
    record: &Record,
    round: &Round,
    stop: &Stop,
    is_duplicate: bool,
) -> Vec<Edit> {
    let (
        own,
        RepairHints {
            wrong,
            instead: available,
            ..
        },
    ) = (round.events[stop.event].says.cards().places(), stop.hints);
    let (instead, needed_later) = if is_duplicate {
        let later = later_cards(round, stop.event);
        (available - later.brought_in, later.used)
    } else {
        (available, CardSet::PACK)
    };
    let mut edits = Vec::new();
    for (mention, written) in round.mentions.iter().enumerate().take(own.end).rev() {
        let is_own = own.contains(&mention);
        match written.face {
            Face::Card(card) if wrong.contains(card) => {
                let cost = |meant| {
                    unlikeness(card, meant) + 2 * usize::from(!needed_later.contains(meant))
                };
                edits.extend(instead.iter().map(|meant| (cost(meant), mention, meant)));
            }
            Face::Card(card) if !is_duplicate && !is_own && available.contains(card) => {
                edits.extend(
                    wrong
                        .iter()
                        .map(|meant| (unlikeness(card, meant), mention, meant)),
                );
            }
            Face::Unreadable if is_own => {
                let typed = record
                    .source
                    .slice(written.span)
                    .trim_matches('"')
                    .to_uppercase();
                edits.extend(
                    instead
                        .iter()
                        .map(|meant| (strsim::osa_distance(&typed, meant.name()), mention, meant)),
                );
            }
            _ => {}
        }
    }
    likeliest(edits)
}

/// Edits that replace a mention by each card of `among` that shares its rank or its suit.
pub(super) fn look_alikes(round: &Round, mention: usize, among: CardSet) -> Vec<Edit> {
    let Some(written) = round.mentions.get(mention).and_then(|it| it.face.card()) else {
        return Vec::new();
    };
    let edits = (among - written)
        .iter()
        .map(|meant| (unlikeness(written, meant), mention, meant));
    likeliest(edits.filter(|edit| edit.0 < UNLIKE).collect())
}

/// Sorts `(cost, mention, card meant)` triples by cost, and turns the cheapest into edits.
fn likeliest(mut edits: Vec<(usize, usize, Card)>) -> Vec<Edit> {
    edits.order_by(|edit| edit.0);
    edits
        .into_iter()
        .take(CARD_EDITS)
        .map(|(_, mention, meant)| Edit::Card { mention, meant })
        .collect()
}

/// The cards named after an event, split by what their first mention there does with them.
#[derive(Default)]
pub(super) struct LaterCards {
    /// Cards that a later line brings into play, so the event cannot have meant them.
    pub brought_in: CardSet,
    /// Cards that a later line uses. They must come from somewhere, perhaps from this event.
    pub used: CardSet,
}

pub(super) fn later_cards(round: &Round, event: usize) -> LaterCards {
    let has_holds = round.has(Keyword::Holds);
    let has_table = round.has(Keyword::Table);
    // Once a card has left a hand, only a take lets a hand give it up again.
    let giver = match round.events[event].says {
        Statement::Clause(_, WrittenClause::Draws(_)) => None,
        Statement::Clause(seat, _) => Some(seat),
        _ => None,
    };
    let brings_in = |says: &Statement, is_first_card: bool| match *says {
        Statement::Clause(_, WrittenClause::Draws(_))
        | Statement::BantingFact(BantingFact::Shows(..) | BantingFact::Laid(..)) => true,
        Statement::Clause(_, WrittenClause::Discards(_) | WrittenClause::Closes(..)) => {
            giver.is_some()
        }
        Statement::Clause(seat, WrittenClause::Melds(_)) => giver.is_some_and(|it| it != seat),
        Statement::CasinoFact(CasinoFact::Draws(..)) => true,
        Statement::Fact(Fact::Holds(..)) => has_table,
        Statement::Play(..) => has_table && !has_holds && is_first_card,
        _ => false,
    };
    let mut later = LaterCards::default();
    for event in &round.events[event + 1..] {
        for (index, mention) in round.cards(event).iter().enumerate() {
            let named = mention.face.card().map_or(CardSet::EMPTY, CardSet::from);
            let new = named - later.brought_in - later.used;
            if brings_in(&event.says, index == 0) {
                later.brought_in |= new;
            } else {
                later.used |= new;
            }
        }
    }
    later
}

/// A duplicate: two mentions that both bring one card into play, such as `draws 4C` twice.
#[derive(Clone, Copy)]
pub(super) struct Twins {
    pub card: Card,
    pub first: usize,
    pub second: usize,
}

impl Twins {
    /// Finds the cards that are played, drawn or dealt to the table more than once, up to any
    /// `...`.
    pub fn all(round: &Round) -> Vec<Twins> {
        let mut firsts = [None; 64];
        let mut twins = Vec::new();
        for (mention, card) in brought_in(round) {
            match firsts[usize::from(card.bit())] {
                Some(first) => twins.push(Twins {
                    card,
                    first,
                    second: mention,
                }),
                None => firsts[usize::from(card.bit())] = Some(mention),
            }
        }
        twins
    }

    /// The error at one of the two mentions.
    pub fn finding(self, round: &Round, mention: usize) -> Finding {
        let other = if mention == self.first {
            self.second
        } else {
            self.first
        };
        Finding {
            other: Some(round.mentions[other].span),
            ..Finding::new(Problem::Duplicate(self.card), round.mentions[mention].span)
        }
    }

    /// Whether a finding reports such a duplicate. If so, it holds whatever the repairs have
    /// guessed.
    pub fn bear_out(round: &Round, finding: &Finding) -> bool {
        let is_it = |twins: &Twins| finding.problem == Problem::Duplicate(twins.card);
        finding.code() == Code::DuplicateCard && Twins::all(round).iter().any(is_it)
    }

    /// Edits that replace either mention by a card that the round never brings into play.
    pub fn edits(self, round: &Round, unseen: CardSet) -> Vec<Edit> {
        let never = unseen - brought_in(round).map(|(_, card)| card).collect::<CardSet>();
        let for_mention = |mention| {
            never
                .iter()
                .map(move |meant| (unlikeness(self.card, meant), mention, meant))
        };
        likeliest(
            [self.first, self.second]
                .into_iter()
                .flat_map(for_mention)
                .collect(),
        )
    }
}

fn brought_in(round: &Round) -> impl Iterator<Item = (usize, Card)> {
    let mut is_table_dealt = false;
    let places = move |event: &Event| match event.says {
        Statement::Play(_, play) => play.card().as_list().places(),
        Statement::Clause(_, WrittenClause::Draws(card)) => card.as_list().places(),
        Statement::CasinoFact(CasinoFact::Table(cards))
            if !std::mem::replace(&mut is_table_dealt, true) =>
        {
            cards.places()
        }
        _ => 0..0,
    };
    let above_a_gap = round
        .events
        .iter()
        .take_while(|it| it.says != Statement::Fact(Fact::Gap));
    above_a_gap
        .flat_map(places)
        .filter_map(|mention| Some((mention, round.mentions[mention].face.card()?)))
}
