//! Checks the labels in a shown hand, such as `meld 3 4 5, loose 6 8 K K`.

use super::Replay;
use crate::banting::{Clause, Fault, Group, Part, Want};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::record::{CardList, Face, Keyword, Label, Link, Mention, Span, labelled_groups};
use crate::referee::Problem;
use crate::referee::ledger::claims::Claims;
use crate::referee::replay::outcome::Meaning;
use crate::rules::Seat;
use crate::sorting::OrderBy;

const SHORTEST_MELD: usize = 3;
/// The largest group in which `culprits` looks for the cards to blame. It is too slow beyond that.
const LARGEST_TO_NARROW: usize = 16;

/// The rank of a card written without a suit, such as `7` or `joker`. Returns `None` for any other.
pub(super) fn bare_rank(face: Face, joker: Option<Rank>) -> Option<Rank> {
    match face {
        Face::Rank(rank) => Some(rank),
        Face::Joker => joker,
        _ => None,
    }
}

fn group_of(part: Part, cards: &[Mention], joker: Option<Rank>) -> Group {
    let faces = || cards.iter().map(|mention| mention.face);
    let has_hidden = faces().any(|face| face == Face::Hidden);
    Group {
        part: if has_hidden && part != Part::Laid {
            Part::Any
        } else {
            part
        },
        named: faces().filter_map(Face::card).collect(),
        ranks: faces().filter_map(|face| bare_rank(face, joker)).collect(),
    }
}

/// Splits a list of cards into groups at its labels, and returns each group with its mentions. The
/// cards without a label come last, as one group of the kind `unlabelled`.
///
/// In `8 8 8, sisa 2 3 5 K` (`sisa` means "loose"), the eights are set apart from the loose cards,
/// which implies that they meld. If only jokers are set apart, that is because they are burnt.
pub(in crate::referee) fn groups_of(
    cards: &[Mention],
    mut unlabelled: Part,
    joker: Option<Rank>,
) -> Vec<(Group, Vec<Mention>)> {
    let labelled = match unlabelled {
        Part::Any => labelled_groups(cards),
        _ => Vec::new(),
    };
    let has_no_label = |at: &usize| labelled.iter().all(|(_, places)| !places.contains(at));
    let rest = (0..cards.len()).filter(has_no_label).map(|at| cards[at]);
    let rest: Vec<Mention> = rest.collect();
    let is_a_joker = |it: &Mention| it.face == Face::Joker || it.face.rank() == joker;
    if labelled.iter().any(|it| it.0 == Label::Loose) && !rest.iter().all(is_a_joker) {
        unlabelled = Part::SetApart;
    }
    let parts = labelled.into_iter().map(|(label, places)| match label {
        Label::Meld => (Part::Melded, cards[places].to_vec()),
        Label::Loose => (Part::Loose, cards[places].to_vec()),
    });
    parts
        .chain([(unlabelled, rest)])
        .filter(|(_, cards)| !cards.is_empty())
        .map(|(part, cards)| (group_of(part, &cards, joker), cards))
        .collect()
}

/// A player's cards, in the groups that their lines make.
#[derive(Default)]
pub(super) struct Said {
    pub groups: Vec<Group>,
    /// A group was labelled as a meld but is not one. It stays in `groups`, as if it had no label.
    pub has_false_meld: bool,
    /// The event index and the span of the cards that are labelled loose.
    loose: Option<(usize, Span)>,
}

impl Replay<'_> {
    /// Whether any event from `from` on has a label.
    pub(super) fn has_labels(&self, from: usize) -> bool {
        let round = self.pass.round;
        let mut mentions = round.events[from..].iter().flat_map(|it| round.cards(it));
        mentions.any(|card| matches!(card.link, Link::Label(_)))
    }

    /// Groups a player's cards from the event `from` on, and reports each claimed meld that is
    /// invalid.
    pub(super) fn check_labels(&mut self, seat: Seat, from: usize) -> Said {
        let joker = self.pass.joker_rank();
        let laid = self.position.melds(seat).iter().map(|&named| Group {
            part: Part::Laid,
            named,
            ranks: Vec::new(),
        });
        let mut said = Said {
            groups: laid.collect(),
            ..Said::default()
        };
        let mut written = Vec::new();
        for (at, event) in self.pass.round.events.iter().enumerate().skip(from) {
            let part = match event.says.keyword() {
                _ if event.says.player() != Some(seat) => continue,
                Keyword::Shows => Part::Any,
                Keyword::Laid if self.open_lines.contains(&at) => Part::Laid,
                _ => continue,
            };
            let groups = groups_of(&self.as_resolved(event.says.cards()), part, joker);
            written.extend(groups.into_iter().map(|(group, cards)| (at, group, cards)));
        }
        // Cards that are set apart may extend another meld, so the others are checked first.
        written.order_by(|(_, group, _)| group.part == Part::SetApart);
        for (at, mut group, cards) in written {
            let mut together = vec![group.clone()];
            if group.part == Part::SetApart {
                let melds = said.groups.iter().filter(|it| it.part.is_in_melds());
                together.extend(melds.cloned());
            }
            if group.part == Part::Loose {
                said.loose = Some((at, span_of(&cards)));
            } else if group.part.is_in_melds() && !self.may_meld(seat, &together) {
                self.pass.at = at;
                self.report_false_meld(seat, self.culprits(seat, &cards));
                said.has_false_meld = true;
                group.part = Part::Any;
            }
            said.groups.push(group);
        }
        said
    }

    fn may_meld(&self, seat: Seat, groups: &[Group]) -> bool {
        self.state()
            .may_be_as_said(seat, groups, self.position.unseen)
    }

    /// The mentions of a list, with the cards that its shorthand has turned out to mean.
    fn as_resolved(&self, list: CardList) -> Vec<Mention> {
        let mut mentions = self.pass.mentions(list).to_vec();
        for meaning in &self.pass.so_far.meanings {
            if let Meaning::Mention(at, meant) = *meaning
                && let (true, Some(card)) = (list.places().contains(&at), meant.first())
            {
                mentions[at - list.places().start].face = Face::Card(card);
            }
        }
        mentions
    }

    /// Narrows a group that does not meld to the cards to blame, by trimming valid melds off both
    /// ends: `8 8 8, 10S JS QS` gives `10S JS QS`. It cuts only at the writer's commas, if there
    /// are any.
    fn culprits<'c>(&self, seat: Seat, mut cards: &'c [Mention]) -> &'c [Mention] {
        if cards.len() > LARGEST_TO_NARROW {
            return cards;
        }
        let melds = |cards: &[Mention]| {
            let group = group_of(Part::Melded, cards, self.pass.joker_rank());
            cards.len() >= SHORTEST_MELD && self.may_meld(seat, &[group])
        };
        let has_commas = cards[1..].iter().any(|it| it.link != Link::Space);
        let may_part = |next: &Mention, left: usize| match has_commas {
            true => next.link != Link::Space,
            false => left >= SHORTEST_MELD,
        };
        let ends_melds =
            |&at: &usize| may_part(&cards[at], cards.len() - at) && melds(&cards[..at]);
        let start = (1..cards.len()).rev().find(ends_melds);
        cards = &cards[start.unwrap_or(0)..];
        let starts_melds = |&at: &usize| may_part(&cards[at], at) && melds(&cards[at..]);
        &cards[..(1..cards.len()).find(starts_melds).unwrap_or(cards.len())]
    }

    fn report_false_meld(&mut self, seat: Seat, written: &[Mention]) {
        let group = group_of(Part::Melded, written, self.pass.joker_rank());
        let melder = self.melder;
        let cards = in_likeliest_suits(&group, melder.jokers);
        let is_patched = !melder.is_meld(cards) && melder.is_patched(cards);
        let problem = match (group.ranks.is_empty(), is_patched) {
            (true, true) => Problem::Banting(Fault::JokerPatches(cards)),
            (true, false) => Problem::Banting(Fault::NotAMeld(cards)),
            (false, true) => Problem::NoSuitsPatch,
            (false, false) => Problem::NoSuitsMeld,
        };
        let mut finding = self.pass.finding(problem, span_of(written));
        // If the cards would meld in these suits, the cause is that other hands hold them. No rule
        // of melds explains that, so attach no move for the help.
        if !melder.is_meld(cards) {
            finding = self.with_move(finding, seat, Clause::Meld(cards));
        }
        self.pass.so_far.findings.push(finding);
    }

    /// Warns if the `best` arrangement melds cards that the writer has called loose, and the record
    /// gives no score of its own to go by.
    pub(super) fn check_loose_cards(&mut self, seat: Seat, said: &Said, best: i64) {
        let Some((at, span)) = said.loose else {
            return;
        };
        let is_closer = self.position.close.is_some_and(|it| it.seat == seat);
        if said.has_false_meld
            || is_closer
            || !self.state().do_cards_score(seat)
            || Claims::of(self.pass.round).score_of(seat).is_some()
        {
            return;
        }
        let groups = said.groups.iter().cloned();
        let (loose, others): (Vec<Group>, _) = groups.partition(|it| it.part == Part::Loose);
        let readings = self
            .state()
            .readings(seat, &others, self.position.unseen, Want::Scores);
        let Some(without_them) = readings.agreed() else {
            return;
        };
        let cost = |rank| self.melder.loose_cost(Card::new(rank, Suit::Clubs).into());
        let named = loose.iter().flat_map(|it| it.named).map(Card::rank);
        let bare = loose.iter().flat_map(|it| it.ranks.iter().copied());
        let as_written = without_them.points - named.chain(bare).map(cost).sum::<i64>();
        if as_written < best {
            self.pass.at = at;
            self.pass
                .report(Problem::LooseCardsMeld { as_written, best }, span);
        }
    }
}

fn span_of(cards: &[Mention]) -> Span {
    let spans = cards.iter().map(|card| card.span);
    spans.reduce(Span::to).unwrap_or_default()
}

/// Picks the suits that bring a group nearest to a meld, to explain why it is not one: a single
/// suit for its natural cards where possible, and other suits for its jokers.
fn in_likeliest_suits(group: &Group, jokers: CardSet) -> CardSet {
    let suit = (group.named - jokers)
        .first()
        .map_or(Suit::Hearts, Card::suit);
    let of_the_suit = CardSet::of_suit(suit);
    let likeliest = (of_the_suit - jokers) | (jokers - of_the_suit);
    let mut cards = group.named;
    for &rank in &group.ranks {
        let left = CardSet::of_rank(rank) - cards;
        if let Some(card) = (left & likeliest).first().or(left.first()) {
            cards |= card;
        }
    }
    cards
}
