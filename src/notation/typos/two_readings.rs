//! Words that are read one way, and that their writer may well have meant in another. Each gets a
//! flaw with both readings, between which the referee then chooses.

use crate::cards::{Card, Rank, Suit};
use crate::game::GameKind;
use crate::notation::words::names::{Roster, name_before_number};
use crate::record::{
    Amount, Entry, Face, Flaw, FlawKind, Header, Keyword, Link, Mention, OtherReading, SeatChange,
    Span, Statement, Written,
};
use crate::rules::Seat;

const DASHES: [&str; 3] = ["-", "–", "—"];

/// One line that has been read, in its round.
pub(crate) struct ReadLine<'a> {
    pub record: &'a str,
    pub game: GameKind,
    pub roster: &'a Roster,
    pub entries: &'a [Written<Entry>],
    /// The round's cards, up to the line's last.
    pub mentions: &'a [Mention],
    /// Finds the rank of the round's jokers.
    pub joker: &'a dyn Fn() -> Option<Rank>,
}

/// A flaw saying that the consecutive cards `read` may have been meant as `other`.
fn or_cards(read: &[Mention], other: Vec<Face>) -> Flaw {
    let in_words = |faces: Vec<Face>| faces.into_iter().map(spelt).collect::<Vec<_>>().join(" ");
    let kind = FlawKind::TwoReadings {
        read: in_words(read.iter().map(|it| it.face).collect()).into(),
        other: in_words(other.clone()).into(),
        meaning: OtherReading::Cards(other),
    };
    Flaw::new(kind, read[0].span.to(read[read.len() - 1].span))
}

/// Writes a card with its suit symbol, which cannot be misread.
fn spelt(face: Face) -> String {
    face.card()
        .map_or_else(|| face.to_string(), Card::with_symbol)
}

impl ReadLine<'_> {
    #[inline]
    pub fn warnings(&self) -> Vec<Flaw> {
        let mut warnings = Vec::new();
        for entry in self.entries {
            match &entry.says {
                Entry::Statement(Statement::Seating(SeatChange::Replaces { by, .. })) => {
                    warnings.extend(self.short_name(entry.subject, *by).map(as_an_error));
                }
                Entry::Statement(statement) => {
                    let parts = statement.parts();
                    if !entry.is_joined
                        && let Some(seat) = parts.player
                    {
                        warnings.extend(self.short_name(self.name_in(entry), seat));
                    }
                    let list = parts
                        .cards
                        .map_or(&[][..], |it| &self.mentions[it.places()]);
                    self.check_list(list, &mut warnings);
                    if parts.keyword == Keyword::Shows {
                        warnings.extend(self.suits_across_groups(list));
                    }
                    if parts.keyword != Keyword::Joker
                        && let Some(card) = parts.card
                    {
                        warnings.extend(self.two_letters(self.mentions[card.place()], false));
                    }
                    if let Some(amounts) = parts.amounts {
                        warnings.extend(self.short_names(amounts));
                    }
                }
                Entry::Header(header) if let Header::Start(amounts) = &**header => {
                    warnings.extend(self.short_names(amounts).map(as_an_error));
                }
                Entry::Header(_) | Entry::Opener(_) => {}
            }
        }
        warnings
    }

    fn typed(&self, span: Span) -> &str {
        &self.record[span.range()]
    }

    fn between(&self, one: Span, next: Span) -> &str {
        self.record
            .get(one.end as usize..next.start as usize)
            .unwrap_or_default()
    }

    fn check_list(&self, list: &[Mention], warnings: &mut Vec<Flaw>) {
        warnings.extend(list.iter().filter_map(|&card| self.two_letters(card, true)));
        if self.game == GameKind::Casino {
            return;
        }
        let has_dash = |at: usize| {
            let pair = list.get(at..at + 2);
            pair.is_some_and(|it| DASHES.contains(&self.between(it[0].span, it[1].span).trim()))
        };
        for (at, pair) in list.windows(2).enumerate() {
            // In `2-5-9` the dashes can only part the cards.
            if has_dash(at) && !has_dash(at + 1) && !at.checked_sub(1).is_some_and(has_dash) {
                warnings.extend(range(pair[0], pair[1]));
            }
            warnings.extend(self.named_joker(pair[0], pair[1]));
        }
    }

    /// `JK` is the jack of *keriting*, but among suit words or bare ranks it looks like a joker,
    /// and `KK` like two kings.
    fn two_letters(&self, mention: Mention, is_in_a_list: bool) -> Option<Flaw> {
        let card = mention
            .face
            .card()
            .filter(|card| card.suit() == Suit::Clubs)?;
        let [rank, b'k' | b'K'] = *self.typed(mention.span).as_bytes() else {
            return None;
        };
        let other = match rank.to_ascii_uppercase() {
            b'J' if self.game == GameKind::Banting => vec![Face::Joker],
            b'J' | b'Q' | b'K' | b'A' if is_in_a_list => {
                vec![Face::Rank(card.rank()), Face::Rank(Rank::KING)]
            }
            _ => return None,
        };
        let has_suit_word =
            |it: &Mention| it.face.card().is_some() && self.typed(it.span).len() > "10S".len();
        let is_bare = |it: &Mention| {
            is_in_a_list && self.game == GameKind::Banting && matches!(it.face, Face::Rank(_))
        };
        let is_among_words = self
            .mentions
            .iter()
            .any(|it| has_suit_word(it) || is_bare(it));
        is_among_words.then(|| or_cards(&[mention], other))
    }

    /// `joker 6 wajik`, with sixes as jokers, may say which joker it is.
    fn named_joker(&self, one: Mention, next: Mention) -> Option<Flaw> {
        let card = match (one.face, next.face) {
            (Face::Joker, card) | (card, Face::Joker) => card,
            _ => return None,
        };
        (next.link == Link::Space && Some(card.rank()?) == (self.joker)())
            .then(|| or_cards(&[one, next], vec![card]))
    }

    /// In `K, 2 3 4 hati` or `10 J + 2 3 4 hati` the mark may part two groups, and leave the first
    /// without a suit. A hand in which marks part all the cards has no groups to go by.
    fn suits_across_groups(&self, list: &[Mention]) -> Vec<Flaw> {
        let is_marked = |at: usize| {
            let gap = self.between(list[at - 1].span, list[at].span);
            !gap.trim().is_empty() && !DASHES.contains(&gap)
        };
        if !list.iter().any(|it| it.borrows_suit) || (1..list.len()).all(is_marked) {
            return Vec::new();
        }
        let mut flaws = Vec::new();
        let mut end = 0;
        for sharing in list.split_inclusive(|it| !it.borrows_suit) {
            let start = end;
            end += sharing.len();
            // The marks of `3,4,5 hati` are inside a run, and an ordinary way to write it.
            let is_a_marked_run = |&from: &usize| {
                (from == start || is_marked(from))
                    && (from + 1..end).all(is_marked)
                    && is_a_row(&list[from..end])
            };
            let run = (start..end).find(is_a_marked_run).unwrap_or(end - 1);
            if let Some(group) = (start + 1..=run).rev().find(|&at| is_marked(at)) {
                let before = &list[start..group];
                flaws.push(or_cards(
                    before,
                    before.iter().map(Mention::as_typed).collect(),
                ));
            }
        }
        flaws
    }

    /// Warns of shortened names that also fit another player, unless that player has their own
    /// number on the line.
    fn short_names(&self, amounts: &[Amount]) -> impl Iterator<Item = Flaw> {
        amounts.iter().filter_map(|amount| {
            let name = name_before_number(self.typed(amount.span));
            let other = self.roster.also_called(name, amount.seat)?;
            if amounts.iter().any(|it| it.seat == other) {
                return None;
            }
            let start = amount.span.start as usize;
            self.short_name(Span::new(start, start + name.len()), amount.seat)
        })
    }

    /// Where the player's name is written: before the verb, or else after the keyword.
    fn name_in(&self, entry: &Written<Entry>) -> Span {
        if entry.subject != entry.span {
            return entry.subject;
        }
        let name = self
            .typed(entry.span)
            .trim_start_matches(char::is_alphabetic);
        let end = entry.span.end as usize;
        Span::new(end - name.trim_start_matches([':', ' ']).len(), end)
    }

    fn short_name(&self, span: Span, seat: Seat) -> Option<Flaw> {
        let other = self.roster.also_called(self.typed(span), seat)?;
        let kind = FlawKind::TwoReadings {
            read: self.roster.names[seat].as_str().into(),
            other: self.roster.names[other].as_str().into(),
            meaning: OtherReading::Player(other),
        };
        Some(Flaw::new(kind, span))
    }
}

/// Turns a two-readings warning into an error. This is for the header and the seats, where no replay can tell
/// which reading is meant.
fn as_an_error(flaw: Flaw) -> Flaw {
    match flaw.kind {
        FlawKind::TwoReadings { read, other, .. } => {
            Flaw::new(FlawKind::Ambiguous(read.into(), other.into()), flaw.span)
        }
        _ => flaw,
    }
}

/// Whether their ranks, in any order, follow one another. An ace may be low or high.
fn is_a_row(cards: &[Mention]) -> bool {
    let ranks = cards.iter().filter_map(|it| it.face.rank());
    let low: u16 = ranks
        .map(|rank| 1 << rank.number())
        .fold(0, |all, it| all | it);
    let ace = 1 << Rank::ACE.number();
    let high = (low & !ace) | (low & ace) << Rank::KING.number();
    let has_no_gap =
        |bits: u16| bits != 0 && ((bits >> bits.trailing_zeros()) + 1).is_power_of_two();
    has_no_gap(low) || has_no_gap(high)
}

/// `7-10 wajik` is two cards, but looks like a run of four.
fn range(from: Mention, to: Mention) -> Option<Flaw> {
    let [from_suit, suit] = [from, to].map(|it| it.face.card().map(Card::suit));
    let mut ends = [from.face.rank()?.number(), to.face.rank()?.number()];
    ends.sort_unstable();
    // Beside a high card, an ace follows the king.
    let [low, high] = match ends {
        [1, other @ 8..=13] => [other, 14],
        ends => ends,
    };
    let ranks = (low..=high).map(|number| Rank::new(number).unwrap_or(Rank::ACE));
    let face = |rank| suit.map_or(Face::Rank(rank), |suit| Face::Card(Card::new(rank, suit)));
    let run: Vec<Face> = ranks.map(face).collect();
    (from_suit == suit && run.len() > 2).then(|| or_cards(&[from, to], run))
}
