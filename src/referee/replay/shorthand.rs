//! Resolves shorthand, such as `9 9 9`, `joker` or a pile named by its value, to actual cards. A
//! *reading* is one way to assign cards to all the shorthand in a list.

use super::outcome::{Meaning, OrStop, RepairHints};
use super::pass::Pass;
use crate::cards::{Card, CardSet, Hand, Rank};
use crate::casino::Pile;
use crate::record::{CardList, Face, FlawKind, Mention, OneCard, Span};
use crate::referee::{Problem, Whereabouts};

/// Shorthand with this many readings is treated as ambiguous, without testing which are legal.
const READINGS_TRIED: usize = 512;

/// What shorthand may stand for at one place.
pub(crate) struct Pool<'a> {
    pub cards: CardSet,
    pub piles: &'a [Pile],
    pub whereabouts: Whereabouts,
    /// Tests whether a reading makes a legal move. An illegal reading is used only if none is
    /// legal.
    pub is_legal: Option<&'a dyn Fn(CardSet) -> bool>,
    /// If set, ambiguous shorthand counts as hidden cards instead of being an error.
    pub may_stay_open: bool,
}

impl Pool<'_> {
    pub fn of(cards: CardSet, whereabouts: Whereabouts) -> Pool<'static> {
        Pool {
            cards,
            piles: &[],
            whereabouts,
            is_legal: None,
            may_stay_open: false,
        }
    }
}

/// A mention that is not a plain card, and the cards or piles that it could be.
struct Gap {
    index: usize,
    mention: Mention,
    options: Vec<CardSet>,
}

impl Pass<'_> {
    /// A list of cards, where shorthand stands for cards of `pool`.
    #[inline]
    pub fn cards(
        &mut self,
        list: CardList,
        pool: CardSet,
        whereabouts: Whereabouts,
    ) -> OrStop<Hand> {
        match self.plain_cards(list) {
            Some(cards) => Ok(Hand::open(cards)),
            None => self.resolve_shorthand(list, &Pool::of(pool, whereabouts)),
        }
    }

    /// Resolves one card. Returns `None` if it is hidden. `pool` is called only for shorthand.
    #[inline(always)]
    pub fn card(
        &mut self,
        card: OneCard,
        whereabouts: Whereabouts,
        pool: impl FnOnce(&Self) -> CardSet,
    ) -> OrStop<Option<Card>> {
        match self.round.face(card) {
            Face::Card(card) => Ok(Some(card)),
            _ => Ok(self
                .resolve_shorthand(card.as_list(), &Pool::of(pool(self), whereabouts))?
                .known
                .first()),
        }
    }

    /// Resolves one card, in a place where the parser allows no hidden card.
    #[inline(always)]
    pub fn named_card(
        &mut self,
        card: OneCard,
        whereabouts: Whereabouts,
        pool: impl FnOnce(&Self) -> CardSet,
    ) -> OrStop<Card> {
        self.card(card, whereabouts, pool)?
            .ok_or_else(|| self.give_up(CardSet::EMPTY, None))
    }

    #[inline]
    pub fn resolve(&mut self, list: CardList, pool: &Pool<'_>) -> OrStop<Hand> {
        match self.plain_cards(list) {
            Some(cards) => Ok(Hand::open(cards)),
            None => self.resolve_shorthand(list, pool),
        }
    }

    /// Fast path: returns the cards if the list names each in full and only once, and otherwise
    /// `None`.
    #[inline(always)]
    pub fn plain_cards(&self, list: CardList) -> Option<CardSet> {
        let mut cards = CardSet::EMPTY;
        for mention in self.mentions(list) {
            match mention.face {
                Face::Card(card) if !mention.borrows_suit && !cards.contains(card) => cards |= card,
                _ => return None,
            }
        }
        Some(cards)
    }

    /// The cards in the order written, once they have been resolved.
    pub fn cards_in_order(&self, list: CardList) -> Vec<Card> {
        let meant = |index: usize| {
            self.so_far
                .meanings
                .iter()
                .rev()
                .take(list.len())
                .find_map(|meaning| match meaning {
                    Meaning::Mention(mention, cards) if *mention == index => cards.first(),
                    _ => None,
                })
        };
        list.places()
            .filter_map(|index| meant(index).or(self.round.mentions[index].face.card()))
            .collect()
    }

    #[cold]
    fn resolve_shorthand(&mut self, list: CardList, pool: &Pool<'_>) -> OrStop<Hand> {
        let all_there = pool.cards
            | pool
                .piles
                .iter()
                .map(|pile| pile.cards)
                .collect::<CardSet>();
        let mut cards = Hand::default();
        let mut gaps = Vec::new();
        for (index, &mention) in list.places().zip(self.mentions(list)) {
            match (mention.face, self.options(mention, pool)) {
                (Face::Unreadable, _) => return Err(self.give_up(all_there, None)),
                (Face::Hidden, _) => cards.hidden += 1,
                (_, Some(options)) => gaps.push(Gap {
                    index,
                    mention,
                    options,
                }),
                (Face::Card(card), None) if cards.known.contains(card) => {
                    let hints = RepairHints {
                        wrong: card.into(),
                        instead: pool.cards - cards.known,
                        to_move: None,
                    };
                    return Err(
                        self.stop(self.finding(Problem::Duplicate(card), mention.span), hints)
                    );
                }
                (face, None) => {
                    let named: CardSet = face.card().into_iter().collect();
                    if mention.borrows_suit
                        && all_there.covers(named)
                        && pool.whereabouts != Whereabouts::Pack
                    {
                        self.so_far.meanings.push(Meaning::Mention(index, named));
                    }
                    cards.known |= named;
                }
            }
        }
        if gaps.is_empty() {
            Ok(cards)
        } else {
            self.fill_gaps(cards, &gaps, pool)
        }
    }

    /// The cards or piles that a mention could stand for. Returns `None` if there is nothing to
    /// resolve.
    fn options(&self, mention: Mention, pool: &Pool<'_>) -> Option<Vec<CardSet>> {
        let singles = |cards: CardSet| (cards & pool.cards).iter().map(CardSet::of);
        let piles = |value: u8| {
            pool.piles
                .iter()
                .filter(move |pile| pile.value == value)
                .map(|pile| pile.cards)
        };
        // Only a number can be a pile's value: `Q` is a queen.
        let of_rank = |rank: Rank| {
            let is_number = (2..=10).contains(&rank.number());
            let bound = pool
                .piles
                .iter()
                .flat_map(move |pile| pile.cards & CardSet::of_rank(rank))
                .map(CardSet::of);
            singles(CardSet::of_rank(rank))
                .chain(piles(rank.number()).filter(move |_| is_number))
                .chain(bound)
        };
        match mention.face {
            Face::Rank(rank) => Some(of_rank(rank).collect()),
            Face::Pile(value) => Some(piles(value).collect()),
            Face::Joker => {
                Some(singles(self.joker_rank().map(CardSet::of_rank).unwrap_or_default()).collect())
            }
            // A suit borrowed from a neighbouring card is only a default. If that card is not
            // there, any of its rank will do. A pile of that value is an option in either case.
            Face::Card(card) if mention.borrows_suit && pool.whereabouts != Whereabouts::Pack => {
                let options: Vec<CardSet> = of_rank(card.rank()).collect();
                let is_there = options.contains(&card.into());
                let options: Vec<CardSet> = options
                    .into_iter()
                    .filter(|it| !is_there || it.contains(card) || it.len() > 1)
                    .collect();
                Some(options).filter(|options| !options.is_empty() && *options != [card.into()])
            }
            _ => None,
        }
    }

    pub fn joker_rank(&self) -> Option<Rank> {
        self.round.joker()?.rank()
    }

    fn fill_gaps(&mut self, named: Hand, gaps: &[Gap], pool: &Pool<'_>) -> OrStop<Hand> {
        let mut readings = Vec::new();
        // With no test of legality, two readings are enough to show an ambiguity.
        let wanted = if pool.is_legal.is_some() {
            READINGS_TRIED
        } else {
            2
        };
        list_readings(
            gaps,
            named.known,
            &mut Vec::new(),
            (&mut readings, wanted),
            &mut (READINGS_TRIED * 16),
        );
        let union =
            |reading: &[CardSet]| reading.iter().fold(named.known, |all, &cards| all | cards);
        let mut is_arbitrary = false;
        if let Some(is_legal) = pool.is_legal
            && (2..READINGS_TRIED).contains(&readings.len())
        {
            let mut legal = readings.clone();
            legal.retain(|reading| is_legal(union(reading)));
            // With no legal reading the move is wrong whichever was meant, and is judged on the
            // first.
            is_arbitrary = legal.is_empty();
            readings = if is_arbitrary {
                readings.into_iter().take(1).collect()
            } else {
                legal
            };
        }
        let span = gaps
            .iter()
            .map(|gap| gap.mention.span)
            .reduce(Span::to)
            .unwrap_or_default();
        match readings.as_slice() {
            _ if pool.may_stay_open && (is_arbitrary || readings.len() > 1) => Ok(Hand {
                hidden: named.hidden + gaps.len(),
                ..named
            }),
            // Record no meaning for an arbitrary reading, or `fmt` would write cards that nobody
            // named.
            [reading] if is_arbitrary => Ok(Hand {
                known: union(reading),
                ..named
            }),
            [reading] => {
                self.so_far.meanings.extend(
                    gaps.iter()
                        .zip(reading)
                        .map(|(gap, &cards)| Meaning::Mention(gap.index, cards)),
                );
                Ok(Hand {
                    known: union(reading),
                    ..named
                })
            }
            [one, other, ..] => {
                let [one, other] = [one, other].map(|reading| vec![union(reading) - named.known]);
                let problem = Problem::Flaw(FlawKind::AmbiguousCards(one, other));
                if !self.allows_hidden() {
                    return Err(self.stop(self.finding(problem, span), RepairHints::default()));
                }
                self.report(problem, span);
                self.guess();
                Ok(Hand {
                    hidden: named.hidden + gaps.len(),
                    ..named
                })
            }
            [] => {
                let is_one_too_many = |&at: &usize| {
                    let options = &gaps[at].options;
                    let free = options.iter().filter(|cards| !cards.meets(named.known));
                    gaps[..at]
                        .iter()
                        .filter(|it| it.options == *options)
                        .count()
                        >= free.count()
                };
                let gap = &gaps[(0..gaps.len())
                    .find(is_one_too_many)
                    .unwrap_or(gaps.len() - 1)];
                let finding = self.finding(
                    Problem::NoSuchCard(gap.mention.face, pool.whereabouts),
                    gap.mention.span,
                );
                Err(self.stop(finding, RepairHints::default()))
            }
        }
    }
}

/// Lists, by backtracking, the ways to give each gap its own cards. Ways that use the same cards
/// count as one reading.
fn list_readings(
    gaps: &[Gap],
    used: CardSet,
    chosen: &mut Vec<CardSet>,
    (readings, wanted): (&mut Vec<Vec<CardSet>>, usize),
    effort: &mut usize,
) {
    let Some(gap) = gaps.get(chosen.len()) else {
        let cards = |reading: &[CardSet]| reading.iter().copied().collect::<CardSet>();
        if readings.iter().all(|other| cards(other) != cards(chosen)) {
            readings.push(chosen.clone());
        }
        return;
    };
    // Symmetry breaking: identical gaps take their options in order, or each reading of `9 9 9`
    // would be tried six times.
    let alike = gaps
        .iter()
        .zip(chosen.iter())
        .rfind(|(earlier, _)| earlier.options == gap.options);
    let after = alike
        .and_then(|(_, cards)| gap.options.iter().position(|option| option == cards))
        .map_or(0, |at| at + 1);
    for &cards in gap.options[after..]
        .iter()
        .filter(|cards| !cards.meets(used))
    {
        if readings.len() == wanted || *effort == 0 {
            return;
        }
        *effort -= 1;
        chosen.push(cards);
        list_readings(gaps, used | cards, chosen, (readings, wanted), effort);
        chosen.pop();
    }
}
