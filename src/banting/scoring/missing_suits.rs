//! Scores a hand in which some cards are written without a suit. A backtracking search tries the
//! possible suits, and each legal assignment is a *reading*.
//!
//! With no joker in the hand, `5H 6H 7` has two readings that matter: 7♥, which makes a run, and
//! any other seven. Suits that cannot be in a run score alike, so only one of them is tried.

use crate::banting::{Close, Holding, Melder, Position, State};
use crate::cards::{Card, CardSet, Hand, Rank};
use crate::rules::Seat;
use crate::sorting::OrderBy;

/// The step limit of the search, which is enough for any realistic hand. If it runs out, the result
/// is marked as incomplete.
const EFFORT: u64 = 400_000;
/// The lower step limit once two readings score differently. From then on, more readings only help
/// to say which suits matter.
const EFFORT_AFTER_A_DIFFERENCE: u64 = 12_000;
/// What it costs to score a reading, besides its search.
const STEPS_OF_A_SCORE: u64 = 20;

/// What the record says about a group of cards in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Any,
    /// They make one meld or several.
    Melded,
    /// They meld, by themselves or with the hand's other melds.
    SetApart,
    /// They lie on the table as one meld.
    Laid,
    /// They are in no meld of the hand's best arrangement.
    Loose,
}

impl Part {
    pub fn is_in_melds(self) -> bool {
        matches!(self, Part::Melded | Part::SetApart | Part::Laid)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub part: Part,
    pub named: CardSet,
    /// The cards that have no suit.
    pub ranks: Vec<Rank>,
}

#[derive(Clone, Debug)]
pub(crate) struct SuitReading {
    pub holding: Holding,
    /// The cards without those that are said to be loose, for which any suits that fit will do.
    core: CardSet,
    pub points: i64,
}

#[derive(Default)]
pub(crate) struct SuitReadings {
    pub found: Vec<SuitReading>,
    /// The search was complete: any reading that is not in `found` scores like one that is.
    pub are_all: bool,
    /// The cards that every reading has.
    pub fixed: CardSet,
    /// The cards that could be in a run. No other suit matters.
    live: CardSet,
}

impl SuitReadings {
    /// The distinct points of the readings, lowest first.
    pub fn points(&self) -> Vec<i64> {
        let mut points: Vec<i64> = self.found.iter().map(|reading| reading.points).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Returns one reading if the search was complete and all readings score the same.
    pub fn agreed(&self) -> Option<&SuitReading> {
        let first = self.found.first()?;
        (self.are_all && self.found.iter().all(|it| it.points == first.points)).then_some(first)
    }

    /// Those of these ranks whose suits decide the points.
    pub fn deciding(&self, ranks: &[Rank]) -> Vec<Rank> {
        let decides = |&rank: &Rank| {
            let gist = |it: &SuitReading| ((it.core - CardSet::of_rank(rank)).bits(), it.points);
            let mut rest: Vec<(u64, i64)> = self.found.iter().map(gist).collect();
            rest.sort_unstable();
            rest.windows(2)
                .any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1)
        };
        let may_decide = |&rank: &Rank| (self.live - self.fixed).meets(CardSet::of_rank(rank));
        let by =
            |test: &dyn Fn(&Rank) -> bool| ranks.iter().copied().filter(test).collect::<Vec<_>>();
        // The suits in a declared run can only change all together, so no single rank may seem to
        // decide. Then fall back on every rank that could.
        Some(by(&decides))
            .filter(|it| self.are_all && !it.is_empty())
            .unwrap_or_else(|| by(&may_decide))
    }
}

/// Which readings are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Want {
    /// One for each way in which the hand could score.
    Scores,
    /// Also those that differ only in cards which are in no run now.
    Every,
    Any,
}

/// A card that has yet to get its suit.
#[derive(Clone, Copy)]
struct Slot {
    rank: Rank,
    group: usize,
}

impl State<'_> {
    /// The legal readings of a player's cards, with the missing suits from `pool`.
    pub fn readings(
        &self,
        seat: Seat,
        groups: &[Group],
        pool: CardSet,
        want: Want,
    ) -> SuitReadings {
        let readings = SuitSearch::new(*self, seat, groups, pool, want).run();
        if !readings.found.is_empty() || groups.iter().all(|it| it.part != Part::Loose) {
            return readings;
        }
        // The referee finds the best arrangement, even of cards that the table has called loose.
        let unlabel = |group: &Group| Group {
            part: if group.part == Part::Loose {
                Part::Any
            } else {
                group.part
            },
            ..group.clone()
        };
        self.readings(
            seat,
            &groups.iter().map(unlabel).collect::<Vec<_>>(),
            pool,
            want,
        )
    }

    /// Whether some suits from `pool` could make the groups what they are said to be.
    pub fn may_be_as_said(&self, seat: Seat, groups: &[Group], pool: CardSet) -> bool {
        let alone = Position::at_showdown(self.rules(), self.players.len());
        let search = || {
            alone
                .under(self.melder)
                .readings(seat, groups, pool, Want::Any)
        };
        let readings = self.melder.effort.not_counting(search);
        !readings.found.is_empty() || !readings.are_all
    }
}

struct SuitSearch<'a> {
    melder: &'a Melder,
    /// A copy, in which each reading is scored.
    position: Position,
    seat: Seat,
    groups: &'a [Group],
    pool: CardSet,
    want: Want,
    is_closer: bool,
    /// One reading is enough, because a close with no joker scores the same however its cards meld.
    one_tells_all: bool,
    /// The cards that need a suit: jokers first, then from the aces up.
    slots: Vec<Slot>,
    /// The plain cards that are said to be loose, each as the cards that it could be.
    loose: Vec<CardSet>,
    /// The cards assigned to each group so far, without the `loose` ones.
    cards: Vec<CardSet>,
    readings: SuitReadings,
    /// The search stops when the melder's effort reaches this.
    limit: u64,
}

impl<'a> SuitSearch<'a> {
    fn new(
        state: State<'a>,
        seat: Seat,
        groups: &'a [Group],
        pool: CardSet,
        want: Want,
    ) -> SuitSearch<'a> {
        let melder = state.melder;
        let is_closer = state.close.is_some_and(|it| it.seat == seat);
        let mut slots = Vec::new();
        let mut loose = Vec::new();
        let mut cards = Vec::new();
        let mut possible = CardSet::EMPTY;
        for (group, Group { part, named, ranks }) in groups.iter().enumerate() {
            // A joker joins nearly any meld, so nobody means it by "loose".
            let called_loose = match part {
                Part::Loose if !is_closer => CardSet::PACK - melder.jokers,
                _ => CardSet::EMPTY,
            };
            cards.push(*named - called_loose);
            loose.extend((*named & called_loose).iter().map(CardSet::of));
            possible |= *named;
            for &rank in ranks {
                let options = pool & CardSet::of_rank(rank);
                possible |= options;
                match options.meets(called_loose) && want != Want::Every {
                    true => loose.push(options),
                    false => slots.push(Slot { rank, group }),
                }
            }
        }
        slots.order_by(|it| {
            (
                !melder.jokers.meets(CardSet::of_rank(it.rank)),
                it.rank,
                it.group,
            )
        });
        let middles = melder.middles(possible);
        let live = match want {
            Want::Every => possible,
            _ if possible.meets(melder.jokers) && melder.rules.joker_fills_gaps() => {
                possible & melder.near(possible, melder.jokers.len() + 1)
            }
            _ if possible.meets(melder.jokers) => possible & melder.beside(possible),
            _ => possible & (middles | melder.beside(middles)),
        };
        let mut position = *state.position;
        // Whether a reading is legal does not depend on the closing card, so any will do for that.
        if state.lacks_the_closing_card(seat) {
            position.close = state.close.map(|close| Close {
                face_down: Some(Card::BIG_CASINO),
                taken: Some(Card::BIG_CASINO),
                ..close
            });
        }
        SuitSearch {
            melder,
            position,
            seat,
            groups,
            pool,
            want,
            is_closer,
            one_tells_all: is_closer && want == Want::Scores && !possible.meets(melder.jokers),
            slots,
            loose,
            cards,
            readings: SuitReadings {
                live,
                ..SuitReadings::default()
            },
            limit: melder.effort.steps() + EFFORT,
        }
    }

    fn run(mut self) -> SuitReadings {
        self.fill(0, 0);
        self.readings.are_all = !self.is_spent();
        self.readings.fixed = self.fixed();
        self.readings.are_all |= self.one_tells_all && !self.readings.found.is_empty();

        self.readings
    }

    fn is_spent(&self) -> bool {
        self.melder.effort.steps() >= self.limit
    }

    fn fixed(&self) -> CardSet {
        let ranks = || self.groups.iter().flat_map(|group| &group.ranks);
        let takes_all = |&&rank: &&Rank| {
            ranks().filter(|&&other| other == rank).count()
                == (self.pool & CardSet::of_rank(rank)).len()
        };
        let whole_ranks: CardSet = ranks()
            .filter(takes_all)
            .map(|&rank| self.pool & CardSet::of_rank(rank))
            .collect();
        let in_all = self
            .readings
            .found
            .iter()
            .fold(self.readings.live, |all, it| all & it.core);
        let named: CardSet = self.groups.iter().map(|group| group.named).collect();
        named
            | whole_ranks
            | if self.readings.are_all {
                in_all
            } else {
                CardSet::EMPTY
            }
    }

    fn used(&self) -> CardSet {
        self.cards.iter().copied().collect()
    }

    /// The cards worth trying among `options`: each that could be in a run, and one of the others.
    /// Each comes with its place in that order.
    fn choices(&self, options: CardSet, used: CardSet) -> Vec<(usize, Card)> {
        let live = options & self.readings.live;
        let in_order = live.iter().chain(options - live).enumerate();
        let mut choices: Vec<_> = in_order.filter(|&(_, card)| !used.contains(card)).collect();
        choices.truncate((live - used).len() + 1);
        choices
    }

    /// Assigns a suit to each slot from `at` on, by backtracking. To break symmetry, a slot with
    /// the same rank and group as the previous one starts at choice `after`. Otherwise `9 9 9`
    /// would be tried in all six orders.
    fn fill(&mut self, at: usize, after: usize) {
        self.melder.effort.add(1);
        let Some(&Slot { rank, group }) = self.slots.get(at) else {
            return self.score();
        };
        if self.has_stranded_card(at) {
            return;
        }
        let is_alike = self
            .slots
            .get(at + 1)
            .is_some_and(|next| (next.rank, next.group) == (rank, group));
        for (place, card) in self.choices(self.pool & CardSet::of_rank(rank), self.used()) {
            if place >= after && !self.is_spent() {
                self.cards[group] |= card;
                self.fill(at + 1, if is_alike { place + 1 } else { 0 });
                self.cards[group] -= card;
            }
        }
    }

    /// Prunes the search: whether a card that must be melded has neither a second card of its rank
    /// nor a neighbour, and cannot get one from the slots from `at` on.
    fn has_stranded_card(&self, at: usize) -> bool {
        let melder = self.melder;
        let to_come: CardSet = self.slots[at..]
            .iter()
            .map(|slot| CardSet::of_rank(slot.rank))
            .collect();
        let is_stranded_in = |cards: CardSet| {
            let possible = cards | to_come;
            if melder.rules.jokers_reach_far() && possible.meets(melder.jokers) {
                return false;
            }
            let alone = cards - melder.jokers - melder.beside(possible);
            alone
                .iter()
                .any(|card| (possible & CardSet::of_rank(card.rank())).len() < 2)
        };
        let mut melded = self.groups.iter().zip(&self.cards);
        (self.is_closer && is_stranded_in(self.used()))
            || self.with_those_set_apart().is_some_and(is_stranded_in)
            || melded.any(|(group, &cards)| {
                matches!(group.part, Part::Melded | Part::Laid) && is_stranded_in(cards)
            })
    }

    /// All the cards that are said to be in melds, if some of them are only set apart.
    fn with_those_set_apart(&self) -> Option<CardSet> {
        self.groups.iter().find(|it| it.part == Part::SetApart)?;
        let groups = self.groups.iter().zip(&self.cards);
        let melded = groups.filter(|(group, _)| group.part.is_in_melds());
        Some(melded.map(|(_, &cards)| cards).collect())
    }

    fn score(&mut self) {
        let melder = self.melder;
        let open = |cards| Holding {
            hand: Hand::open(cards),
            ..Holding::default()
        };
        let mut holding = open(self.used());
        for (group, &cards) in self.groups.iter().zip(&self.cards) {
            match group.part {
                Part::Melded if !melder.melds_all(&open(cards)) => return,
                Part::Laid if melder.read(cards).is_none() => return,
                Part::Laid => {
                    holding.hand.known -= cards;
                    holding.laid.push(cards);
                }
                Part::Any | Part::Melded | Part::SetApart | Part::Loose => {}
            }
        }
        if let Some(cards) = self.with_those_set_apart() {
            let hand = Hand::open(cards - holding.laid_cards());
            let melded = Holding {
                hand,
                ..holding.clone()
            };
            if !melder.melds_all(&melded) {
                return;
            }
        }
        let core = holding.cards();
        let Some((holding, points)) = self
            .points_of(&holding)
            .and_then(|points| self.add_loose(0, holding, points))
        else {
            return;
        };
        let steps = self.melder.effort.steps();
        if self.want == Want::Any || self.one_tells_all {
            self.limit = steps;
        } else if self.want == Want::Scores
            && self
                .readings
                .found
                .first()
                .is_some_and(|first| first.points != points)
        {
            self.limit = self.limit.min(steps + EFFORT_AFTER_A_DIFFERENCE);
        }
        self.readings.found.push(SuitReading {
            holding,
            core,
            points,
        });
    }

    /// Scores one reading. Returns `None` if it has no score, as for a closer whose cards do not
    /// all meld.
    fn points_of(&mut self, holding: &Holding) -> Option<i64> {
        self.melder.effort.add(STEPS_OF_A_SCORE);
        self.position.set_holding(self.seat, holding);
        self.position.under(self.melder).points(self.seat)
    }

    /// Adds the loose cards from `at` on to the hand, in any suits that keep them out of melds.
    /// Returns the hand and its points, or `None` if it finds no such suits.
    fn add_loose(&mut self, at: usize, holding: Holding, points: i64) -> Option<(Holding, i64)> {
        let Some(&options) = self.loose.get(at) else {
            return Some((holding, points));
        };
        for (_, card) in self.choices(options, holding.cards()) {
            let mut with = holding.clone();
            with.hand.known |= card;
            let if_loose = points - self.melder.loose_cost(card.into());
            if !self.is_spent()
                && self.points_of(&with) == Some(if_loose)
                && let Some(whole) = self.add_loose(at + 1, with, if_loose)
            {
                return Some(whole);
            }
        }
        None
    }
}
