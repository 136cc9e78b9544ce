//! Shown hands that leave suits out. Such a hand is scored if every reading gives the same points.

use super::Replay;
use super::gap::Told;
use crate::banting::{Clause, Close, Fault, Group, Part, Readings, Want};
use crate::cards::{CardSet, Hand, Rank};
use crate::record::{CardList, Event, Face, Keyword, Label, Link, Mention, Span, labelled_groups};
use crate::referee::replayed::{Leads, Meaning, OrStop, Shown};
use crate::referee::{Problem, Whereabouts};
use crate::rules::{MAX_SEATS, Seat};

/// What the bare ranks of a showdown come to.
#[derive(Default)]
pub(super) struct OpenSuits {
    pub readings: [Option<Readings>; MAX_SEATS],
    /// A close's card, in a suit that the record does not give.
    pub face_down: CardSet,
}

/// The rank that a face leaves without a suit.
fn bare_rank(face: Face, joker: Option<Rank>) -> Option<Rank> {
    match face {
        Face::Rank(rank) => Some(rank),
        Face::Joker => joker,
        _ => None,
    }
}

/// A list of cards as its labels part it, each group with its place. The cards without a label are
/// one group of the kind `unlabelled`.
pub(in crate::referee) fn groups_of(
    cards: &[Mention],
    unlabelled: Part,
    joker: Option<Rank>,
) -> Vec<(Group, Span)> {
    let group = |part, cards: Vec<&Mention>| {
        let faces = || cards.iter().map(|mention| mention.face);
        let group = Group {
            part,
            named: faces().filter_map(Face::card).collect(),
            ranks: faces().filter_map(|face| bare_rank(face, joker)).collect(),
        };
        Some((group, cards.iter().map(|it| it.span).reduce(Span::to)?))
    };
    let labelled = if unlabelled == Part::Any {
        labelled_groups(cards)
    } else {
        Vec::new()
    };
    let has_no_label = |at: &usize| labelled.iter().all(|(_, places)| !places.contains(at));
    let rest = (0..cards.len()).filter(has_no_label).map(|at| &cards[at]);
    let groups = labelled.iter().filter_map(|(label, places)| {
        let cards = &cards[places.clone()];
        let part = match label {
            _ if cards.iter().any(|it| it.face == Face::Hidden) => Part::Any,
            Label::Meld => Part::Melded,
            Label::Loose => Part::Loose,
        };
        group(part, cards.iter().collect())
    });
    groups.chain(group(unlabelled, rest.collect())).collect()
}

impl<'a> Replay<'a> {
    /// Adds the cards of the present line. Any hidden ones beyond its `?` are suits left open.
    pub(super) fn add_to_hand(&mut self, seat: Seat, written: CardList, cards: Hand) {
        let hand = self.state.hand_mut(seat);
        (hand.known, hand.hidden) = (hand.known | cards.known, hand.hidden + cards.hidden);
        let unknown = self
            .pass
            .mentions(written)
            .iter()
            .filter(|it| it.face == Face::Hidden);
        if cards.hidden > unknown.count() {
            self.open_lines.push(self.pass.at);
        }
    }

    fn open_events(&self) -> impl Iterator<Item = (usize, &'a Event)> {
        let events = &self.pass.round.events;
        self.open_lines.iter().map(move |&at| (at, &events[at]))
    }

    /// Each bare card of these lines, with its rank and its event.
    fn open_cards(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<(usize, Mention, Rank)> {
        let (round, joker) = (self.pass.round, self.pass.joker_rank());
        let of_event = |(at, event)| {
            let cards = round.cards(event).iter();
            cards.filter_map(move |&it| Some((at, it, bare_rank(it.face, joker)?)))
        };
        self.open_events()
            .filter(|(_, event)| is_wanted(event))
            .flat_map(of_event)
            .collect()
    }

    pub(super) fn has_open_meld(&self, seat: Seat) -> bool {
        self.open_events()
            .any(|(_, it)| (it.says.keyword(), it.says.player()) == (Keyword::Laid, Some(seat)))
    }

    /// The pack must have a card left for each bare rank, and one to be turned up.
    pub(super) fn count_open_ranks(&mut self) -> OrStop {
        let mut left = self.state.unseen;
        let jokers = left & self.state.melder.jokers;
        left -= jokers
            .first()
            .filter(|_| self.is_joker_a_bare_rank)
            .into_iter()
            .collect::<CardSet>();
        for (at, mention, rank) in self.open_cards(|_| true) {
            if let Some(card) = (left & CardSet::of_rank(rank)).first() {
                left -= card;
                continue;
            }
            self.pass.at = at;
            let problem = match self.is_joker_a_bare_rank && jokers.meets(CardSet::of_rank(rank)) {
                true => Problem::FourthJoker,
                false => Problem::NoSuchCard(mention.face, Whereabouts::Pack),
            };
            return Err(self
                .pass
                .stop(self.pass.finding(problem, mention.span), Leads::default()));
        }
        Ok(())
    }

    /// Puts one reading in the place of each hand whose readings agree, and reports the others. A
    /// hand that no suits make what it is said to be then shows nothing.
    pub(super) fn settle_suits(&mut self, hands: &mut [Shown], told: &Told) -> OpenSuits {
        let mut open = OpenSuits::default();
        let is_labelled = |card: &Mention| matches!(card.link, Link::Label(_));
        if self.open_lines.is_empty() && !self.pass.round.mentions.iter().any(is_labelled) {
            return open;
        }
        let face_down = self
            .open_cards(|it| it.says.keyword() == Keyword::Closes)
            .pop();
        if let (
            Some((_, _, rank)),
            Some(
                close @ &mut Close {
                    face_down: None, ..
                },
            ),
        ) = (face_down, self.state.close.as_mut())
        {
            close.face_down = CardSet::of_rank(rank).first();
            open.face_down = close.face_down.into_iter().collect();
        }
        let groups: Vec<Option<Vec<Group>>> = (0..self.pass.seats)
            .map(|seat| self.checked_groups(seat, &mut hands[seat]))
            .collect();
        // A run that can be of only one suit takes those cards from the others.
        let mut taken = [CardSet::EMPTY; MAX_SEATS];
        for _ in 0..self.pass.seats {
            let before = taken;
            for (seat, groups) in groups.iter().enumerate() {
                let is_settled = open.readings[seat]
                    .as_ref()
                    .is_some_and(|it| it.agreed().is_some());
                let Some(groups) = groups.as_ref().filter(|_| !is_settled) else {
                    continue;
                };
                let of_others = taken.into_iter().collect::<CardSet>() - taken[seat];
                let pool = self.state.unseen - of_others - told.out_of_reach(seat);
                let readings = self.state.readings(seat, groups, pool, Want::Scores);
                if !readings.found.is_empty() {
                    taken[seat] = readings.fixed & pool;
                }
                open.readings[seat] = Some(readings);
            }
            if taken == before {
                break;
            }
        }
        for (seat, readings) in open.readings.iter().enumerate() {
            match readings.as_ref().map(|it| (it, it.agreed())) {
                None => {}
                Some((_, Some(reading))) => {
                    self.state.players[seat].holding = reading.holding.clone()
                }
                Some((readings, None)) => self.report_readings(seat, readings, &mut hands[seat]),
            }
        }
        open
    }

    /// Checks a player's labelled melds. Gives all their cards, if some lack a suit and none is
    /// hidden.
    fn checked_groups(&mut self, seat: Seat, shown: &mut Shown) -> Option<Vec<Group>> {
        let (round, joker) = (self.pass.round, self.pass.joker_rank());
        let mut groups = Vec::new();
        for (at, event) in round
            .events
            .iter()
            .enumerate()
            .filter(|(_, it)| it.says.player() == Some(seat))
        {
            let is_open = self.open_lines.contains(&at);
            let part = match event.says.keyword() {
                Keyword::Shows => Part::Any,
                Keyword::Laid if is_open => Part::Laid,
                _ => continue,
            };
            let cards = self.as_resolved(event.says.cards());
            self.pass.at = at;
            for (mut group, span) in groups_of(&cards, part, joker) {
                if !self.check_group(seat, &group, span) {
                    *shown = if group.ranks.is_empty() {
                        *shown
                    } else {
                        Shown::Nothing
                    };
                    group.part = Part::Any;
                }
                groups.push(group);
            }
        }
        let holding = self.state.holding(seat);
        let bare: usize = groups.iter().map(|group| group.ranks.len()).sum();
        let laid = holding.laid.iter().map(|&named| Group {
            part: Part::Laid,
            named,
            ranks: Vec::new(),
        });
        groups.extend(laid);
        let suits_matter = *shown != Shown::Nothing && self.state.do_cards_score(seat);
        (bare > 0 && bare == holding.hand.hidden && suits_matter).then_some(groups)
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

    /// False, with an error, for cards that are called a meld and cannot be one.
    fn check_group(&mut self, seat: Seat, group: &Group, span: Span) -> bool {
        if matches!(group.part, Part::Any | Part::Loose)
            || self.state.may_be_as_said(seat, group, self.state.unseen)
        {
            return true;
        }
        let cards = group.named;
        let finding = match (group.ranks.is_empty(), self.state.melder.is_patched(cards)) {
            (false, _) => self.pass.finding(Problem::NoSuitsMeld, span),
            (true, is_patched) => {
                let fault = if is_patched {
                    Fault::JokerPatches(cards)
                } else {
                    Fault::NotAMeld(cards)
                };
                self.with_moment(
                    self.pass.finding(Problem::Banting(fault), span),
                    seat,
                    Clause::Meld(cards),
                )
            }
        };
        self.pass.so_far.findings.push(finding);
        false
    }

    /// For a hand that has no reading, or several that disagree.
    fn report_readings(&mut self, seat: Seat, readings: &Readings, shown: &mut Shown) {
        let cards = self.open_cards(|it| {
            it.says.player() == Some(seat) && it.says.keyword() != Keyword::Closes
        });
        let Some(&(line, ..)) = cards.last() else {
            return;
        };
        self.pass.at = line;
        if readings.found.is_empty() && readings.are_all {
            *shown = Shown::Nothing;
            let is_closer = self.state.close.is_some_and(|close| close.seat == seat);
            let problem = if is_closer {
                Problem::NoSuitsClose
            } else {
                Problem::NoSuitsMeld
            };
            return self.pass.report(problem, self.pass.span());
        }
        let ranks = readings.deciding(&cards.iter().map(|card| card.2).collect::<Vec<_>>());
        let deciding = || cards.iter().filter(|card| ranks.contains(&card.2));
        self.pass.at = deciding().next().map_or(line, |card| card.0);
        let on_the_line = deciding().filter(|card| card.0 == self.pass.at);
        let span = on_the_line.map(|card| card.1.span).reduce(Span::to);
        let mut faces: Vec<Face> = deciding().map(|card| card.1.face).collect();
        faces.sort_by_key(|face| face.rank());
        faces.dedup();
        let (points, are_all) = (readings.points(), readings.are_all);
        self.pass.report(
            Problem::SuitDecides {
                faces,
                points,
                are_all,
            },
            span.unwrap_or(self.pass.span()),
        );
    }
}
