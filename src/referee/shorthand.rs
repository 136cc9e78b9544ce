//! From cards as written to the cards that they mean: `9 9 9`, `joker`, a pile by its value.

use super::pass::{Blocked, Pass, Reading};
use super::{Problem, Whereabouts};
use crate::cards::{Card, CardSet, Hand, Rank};
use crate::casino::Pile;
use crate::record::{Face, FlawKind, Mention, Span};

/// After so many readings the shorthand is ambiguous, whatever the rest would show.
const READINGS_TRIED: usize = 512;

/// What shorthand may stand for at one place.
pub(super) struct Pool<'a> {
    pub cards: CardSet,
    pub piles: &'a [Pile],
    pub whereabouts: Whereabouts,
    /// Which readings make a legal move. The others count only if none does.
    pub is_legal: &'a dyn Fn(CardSet) -> bool,
}

impl Pool<'_> {
    pub fn of(cards: CardSet, whereabouts: Whereabouts) -> Pool<'static> {
        Pool { cards, piles: &[], whereabouts, is_legal: &|_| true }
    }
}

/// A mention that is not a plain card, and the cards or piles that it could be.
struct Gap {
    index: usize,
    mention: Mention,
    options: Vec<CardSet>,
}

impl Pass<'_> {
    /// All the event's cards.
    #[inline]
    pub fn cards(&mut self, pool: CardSet, whereabouts: Whereabouts) -> Result<Hand, Blocked> {
        self.resolve(0..self.mentions().len(), &Pool::of(pool, whereabouts))
    }

    /// The event's first card; none if it is hidden.
    #[inline]
    pub fn card(&mut self, pool: &Pool<'_>) -> Result<Option<Card>, Blocked> {
        match self.mentions() {
            [Mention { face: Face::Card(card), .. }, ..] => Ok(Some(*card)),
            _ => self.resolve_shorthand(0..1, pool).map(|cards| cards.known.first()),
        }
    }

    /// Some of the event's cards.
    #[inline]
    pub fn resolve(&mut self, part: std::ops::Range<usize>, pool: &Pool<'_>) -> Result<Hand, Blocked> {
        let mut cards = CardSet::EMPTY;
        for mention in &self.mentions()[part.clone()] {
            match mention.face {
                Face::Card(card) if !mention.borrows_suit && !cards.contains(card) => cards |= card,
                _ => return self.resolve_shorthand(part, pool),
            }
        }
        Ok(Hand::open(cards))
    }

    /// The event's cards in the order written, once they have been resolved.
    pub fn cards_in_order(&self) -> Vec<Card> {
        let meant = |index: usize| {
            self.outcome.readings.iter().rev().find_map(|reading| match reading {
                Reading::Mention(mention, cards) if *mention == index => cards.first(),
                _ => None,
            })
        };
        self.event()
            .cards
            .clone()
            .filter_map(|index| meant(index as usize).or(self.round.mentions[index as usize].face.card()))
            .collect()
    }

    #[cold]
    fn resolve_shorthand(&mut self, part: std::ops::Range<usize>, pool: &Pool<'_>) -> Result<Hand, Blocked> {
        let mut cards = Hand::default();
        let mut gaps = Vec::new();
        for (index, &mention) in self.mentions().iter().enumerate().take(part.end).skip(part.start) {
            match (mention.face, self.options(mention, pool)) {
                (Face::Unreadable, _) => {
                    return Err(
                        self.give_up(pool.cards | pool.piles.iter().map(|pile| pile.cards).collect::<CardSet>(), None)
                    );
                }
                (Face::Hidden, _) => cards.hidden += 1,
                (_, Some(options)) => {
                    gaps.push(Gap { index: self.event().cards.start as usize + index, mention, options })
                }
                (Face::Card(card), None) if cards.known.contains(card) => {
                    return Err(self.block(
                        Problem::Duplicate(card),
                        mention.span,
                        card.into(),
                        pool.cards - cards.known,
                    ));
                }
                (face, None) => {
                    let named: CardSet = face.card().into_iter().collect();
                    let is_there = pool.cards.covers(named) || pool.piles.iter().any(|pile| pile.cards.covers(named));
                    if mention.borrows_suit && is_there && pool.whereabouts != Whereabouts::Pack {
                        let index = self.event().cards.start as usize + index;
                        self.outcome.readings.push(Reading::Mention(index, named));
                    }
                    cards.known |= named;
                }
            }
        }
        if gaps.is_empty() { Ok(cards) } else { self.fill_gaps(cards, &gaps, pool) }
    }

    /// None for a mention that can only be what it says.
    fn options(&self, mention: Mention, pool: &Pool<'_>) -> Option<Vec<CardSet>> {
        let singles = |cards: CardSet| (cards & pool.cards).iter().map(CardSet::of);
        let piles = |value: u8| pool.piles.iter().filter(move |pile| pile.value == value).map(|pile| pile.cards);
        // Only a number can be a pile's value: `Q` is a queen.
        let of_rank = |rank: Rank| {
            let is_number = (2..=10).contains(&rank.number());
            let bound = pool.piles.iter().flat_map(move |pile| pile.cards & CardSet::of_rank(rank)).map(CardSet::of);
            singles(CardSet::of_rank(rank)).chain(piles(rank.number()).filter(move |_| is_number)).chain(bound)
        };
        match mention.face {
            Face::Rank(rank) => Some(of_rank(rank).collect()),
            Face::Pile(value) => Some(piles(value).collect()),
            Face::Joker => Some(singles(self.joker_rank().map(CardSet::of_rank).unwrap_or_default()).collect()),
            // A borrowed suit gives way if that card is not there, and shares with a pile of that value.
            Face::Card(card) if mention.borrows_suit && pool.whereabouts != Whereabouts::Pack => {
                let options: Vec<CardSet> = of_rank(card.rank()).collect();
                let is_there = options.contains(&card.into());
                let options: Vec<CardSet> =
                    options.into_iter().filter(|it| !is_there || it.contains(card) || it.len() > 1).collect();
                Some(options).filter(|options| !options.is_empty() && *options != [card.into()])
            }
            _ => None,
        }
    }

    pub fn joker_rank(&self) -> Option<Rank> {
        self.round.joker()?.rank()
    }

    fn fill_gaps(&mut self, named: Hand, gaps: &[Gap], pool: &Pool<'_>) -> Result<Hand, Blocked> {
        let mut readings = Vec::new();
        list_readings(gaps, named.known, &mut Vec::new(), &mut readings, &mut (READINGS_TRIED * 16));
        let union = |reading: &[CardSet]| reading.iter().fold(named.known, |all, &cards| all | cards);
        let mut is_arbitrary = false;
        if readings.len() > 1 && readings.len() < READINGS_TRIED {
            let mut legal = readings.clone();
            legal.retain(|reading| (pool.is_legal)(union(reading)));
            // With no legal reading the move is wrong whichever was meant, and is judged on the first.
            is_arbitrary = legal.is_empty();
            readings = if is_arbitrary { readings.into_iter().take(1).collect() } else { legal };
        }
        let span = gaps.iter().map(|gap| gap.mention.span).reduce(Span::to).unwrap_or_default();
        match readings.as_slice() {
            // `fmt` must not write down cards that nobody named.
            [reading] if is_arbitrary => Ok(Hand { known: union(reading), ..named }),
            [reading] => {
                self.outcome
                    .readings
                    .extend(gaps.iter().zip(reading).map(|(gap, &cards)| Reading::Mention(gap.index, cards)));
                Ok(Hand { known: union(reading), ..named })
            }
            [one, other, ..] => {
                let [one, other] = [one, other].map(|reading| (union(reading) - named.known).to_string());
                let problem = Problem::Flaw(FlawKind::Ambiguous(one, other));
                if !self.event().keyword.allows_hidden() {
                    return Err(self.block(problem, span, CardSet::EMPTY, CardSet::EMPTY));
                }
                self.report(problem, span);
                self.outcome.is_guessed = true;
                Ok(Hand { hidden: named.hidden + gaps.len(), ..named })
            }
            [] => {
                let gap = gaps
                    .iter()
                    .find(|gap| gap.options.iter().all(|cards| cards.meets(named.known)))
                    .unwrap_or(&gaps[gaps.len() - 1]);
                Err(self.block(
                    Problem::NoSuchCard(gap.mention.face, pool.whereabouts),
                    gap.mention.span,
                    CardSet::EMPTY,
                    CardSet::EMPTY,
                ))
            }
        }
    }
}

/// Each way to give every gap cards of its own. Ways that use the same cards are one reading.
fn list_readings(
    gaps: &[Gap],
    used: CardSet,
    chosen: &mut Vec<CardSet>,
    readings: &mut Vec<Vec<CardSet>>,
    effort: &mut usize,
) {
    let Some(gap) = gaps.get(chosen.len()) else {
        let cards = |reading: &[CardSet]| reading.iter().copied().collect::<CardSet>();
        if readings.iter().all(|other| cards(other) != cards(chosen)) {
            readings.push(chosen.clone());
        }
        return;
    };
    // Alike gaps take their options in order, or `9 9 9` would be tried six times over.
    let alike = gaps.iter().zip(chosen.iter()).rfind(|(earlier, _)| earlier.options == gap.options);
    let after =
        alike.and_then(|(_, cards)| gap.options.iter().position(|option| option == cards)).map_or(0, |at| at + 1);
    for &cards in gap.options[after..].iter().filter(|cards| !cards.meets(used)) {
        if readings.len() == READINGS_TRIED || *effort == 0 {
            return;
        }
        *effort -= 1;
        chosen.push(cards);
        list_readings(gaps, used | cards, chosen, readings, effort);
        chosen.pop();
    }
}
