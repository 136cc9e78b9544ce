use super::Seat;
use crate::cards::CardSet;

/// Why points were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Casino: the most cards.
    MostCards,
    /// Casino: the most spades.
    MostSpades,
    /// Casino: 10♦.
    BigCasino,
    /// Casino: 2♠.
    LittleCasino,
    /// Casino: an ace.
    Ace,
    /// Casino: a take that empties the table.
    Sweep,
    /// Casino: the round's last take.
    LastTake,
    /// Banting: a close from the top.
    TopClose,
    /// Banting: a set or a run.
    Meld,
    /// Banting: the card of a close from the bottom.
    ClosingCard,
    /// Banting: cards in no meld.
    Loose,
    /// Banting: a joker in no meld.
    BurntJoker,
    /// Banting: a discarded joker.
    JokerDiscard,
    /// Banting: a discard that was taken to close by a player who had called ceki.
    FedCeki,
    /// Taken on trust from a `score` line.
    Claimed,
    /// Casino: a point for each spade, under `each_spade=yes`.
    EachSpade,
    /// Casino: one more for J♠, under `each_spade=yes`.
    JackOfSpades,
}

impl Reason {
    /// Each reason with its name in JSON and the clause that gives it.
    const TABLE: [(Reason, &str, Option<&str>); 17] = [
        (Reason::MostCards, "most_cards", Some("C14")),
        (Reason::MostSpades, "most_spades", Some("C14")),
        (Reason::BigCasino, "big_casino", Some("C14")),
        (Reason::LittleCasino, "little_casino", Some("C14")),
        (Reason::Ace, "ace", Some("C14")),
        (Reason::Sweep, "sweep", Some("C12")),
        (Reason::LastTake, "last_take", Some("C14")),
        (Reason::TopClose, "top_close", Some("B12")),
        (Reason::Meld, "meld", Some("B12")),
        (Reason::ClosingCard, "closing_card", Some("B12")),
        (Reason::Loose, "loose", Some("B12")),
        (Reason::BurntJoker, "burnt_joker", Some("B12")),
        (Reason::JokerDiscard, "joker_discard", Some("B12")),
        (Reason::FedCeki, "fed_ceki", Some("B12")),
        (Reason::Claimed, "claimed", None),
        (Reason::EachSpade, "each_spade", Some("C14")),
        (Reason::JackOfSpades, "jack_of_spades", Some("C14")),
    ];

    pub(crate) fn all() -> impl Iterator<Item = Reason> {
        Reason::TABLE.iter().map(|row| row.0)
    }

    /// As JSON and `expect` lines write it, such as `most_cards`.
    pub fn name(self) -> &'static str {
        Reason::TABLE[self as usize].1
    }

    /// The clause of the rules that gives it, such as `C14`.
    pub fn clause(self) -> Option<&'static str> {
        Reason::TABLE[self as usize].2
    }
}

/// One line of a score: some points of one player, the reason, and the cards that earned them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub seat: Seat,
    pub reason: Reason,
    pub points: i64,
    pub cards: CardSet,
    /// The members of `cards` whose suit the record does not give. Their suits are placeholders,
    /// and are never shown.
    pub unsuited: CardSet,
    /// How many cards earned the points. A `counts` line can give this number without naming the
    /// cards. It is 0 if unknown.
    pub count: u8,
}

/// Why no round gives the points that are claimed for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    /// The claims add up to too little. Holds their sum, and the least that a round gives.
    TooFew(i64, i64),
    /// The claims add up to too much. Holds their sum, and the most that a round gives.
    TooMany(i64, i64),
    /// One claim is too low. Holds the player, and the least that anyone can score.
    TooLow(Seat, i64),
    Together,
    /// This player's points do not fit the close or the penalty that the record notes for them.
    NotAsTold(Seat),
}

/// Returns the seat with the highest amount, or `None` on a tie.
pub(crate) fn sole_best<T: Ord + Copy>(amounts: impl Iterator<Item = T>) -> Option<Seat> {
    let mut most = None;
    let mut leader = None;
    for (seat, amount) in amounts.enumerate() {
        if Some(amount) > most {
            most = Some(amount);
            leader = Some(seat);
        } else if Some(amount) == most {
            leader = None;
        }
    }
    leader
}

/// C15 and B14: the highest total wins once it reaches the target, and a tie at the top plays on.
pub(crate) fn winner_at(target: i64, totals: &[i64]) -> Option<Seat> {
    sole_best(totals.iter().copied()).filter(|&seat| totals[seat] >= target)
}

impl Item {
    /// A function that adds a player's points to `items`, each with its reason and cards. It adds
    /// nothing for zero points.
    pub fn awarding(seat: Seat, items: &mut impl Extend<Item>) -> impl FnMut(Reason, i64, CardSet) {
        move |reason, points, cards| {
            if points != 0 {
                items.extend([Item {
                    seat,
                    reason,
                    points,
                    cards,
                    unsuited: CardSet::EMPTY,
                    count: cards.len() as u8,
                }]);
            }
        }
    }
}

/// The sum of a player's items.
#[inline]
pub(crate) fn points_of(seat: Seat, items: &[Item]) -> i64 {
    let own = items.iter().filter(|item| item.seat == seat);
    own.map(|item| item.points).sum()
}

/// Takes the place of a list of items for a caller who wants only the sum of their points.
#[derive(Default)]
pub(crate) struct Sum(pub i64);

impl Extend<Item> for Sum {
    fn extend<I: IntoIterator<Item = Item>>(&mut self, items: I) {
        self.0 += items.into_iter().map(|item| item.points).sum::<i64>();
    }
}
