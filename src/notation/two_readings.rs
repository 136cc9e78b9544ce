//! Words that are read one way, and that their writer may well have meant in another. Each gets a
//! warning that names both.

use super::names::Roster;
use crate::cards::{Card, Rank, Suit};
use crate::record::{
    Amount, Entry, Face, Flaw, FlawKind, GameKind, Header, Keyword, Link, Mention, Span, Written,
};
use crate::rules::Seat;

/// One line that has been read, in its round.
pub(super) struct ReadLine<'a> {
    pub record: &'a str,
    pub game: GameKind,
    pub roster: &'a Roster,
    pub entries: &'a [Written<Entry>],
    /// The round's cards, up to the line's last.
    pub mentions: &'a [Mention],
    /// Finds the rank of the round's jokers.
    pub joker: &'a dyn Fn() -> Option<Rank>,
}

fn warning(span: Span, read: String, other: String) -> Flaw {
    Flaw::new(FlawKind::TwoReadings { read, other }, span)
}

/// Symbols, since these can be read in only one way.
fn spelt(face: Face) -> String {
    face.card()
        .map_or_else(|| face.to_string(), Card::with_symbol)
}

impl ReadLine<'_> {
    #[inline]
    pub fn warnings(&self) -> Vec<Flaw> {
        let mut warnings = Vec::new();
        for entry in self.entries {
            let amounts = match &entry.says {
                Entry::Statement(statement) => {
                    let parts = statement.parts();
                    let name = parts.player.filter(|_| !entry.is_joined);
                    warnings
                        .extend(name.and_then(|seat| self.short_name(self.name_in(entry), seat)));
                    let list = parts
                        .cards
                        .map_or(&[][..], |it| &self.mentions[it.places()]);
                    self.check_list(list, &mut warnings);
                    if parts.keyword == Keyword::Shows {
                        warnings.extend(suit_across_a_comma(list));
                    }
                    let one = parts.card.filter(|_| parts.keyword != Keyword::Joker);
                    warnings.extend(
                        one.and_then(|it| self.two_letters(self.mentions[it.place()], false)),
                    );
                    parts.amounts
                }
                Entry::Header(header) => match &**header {
                    Header::Start(amounts) => Some(amounts),
                    _ => None,
                },
                Entry::Opener(_) => None,
            };
            amounts
                .into_iter()
                .for_each(|it| self.check_amounts(it, &mut warnings));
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
            pair.is_some_and(|it| {
                matches!(self.between(it[0].span, it[1].span).trim(), "-" | "–" | "—")
            })
        };
        for (at, pair) in list.windows(2).enumerate() {
            // In `2-5-9` the dashes can only part the cards.
            if has_dash(at) && !has_dash(at + 1) && !at.checked_sub(1).is_some_and(has_dash) {
                warnings.extend(range(pair[0], pair[1]));
            }
            warnings.extend(self.named_joker(pair[0], pair[1]));
        }
    }

    /// `JK` is the jack of *keriting*, but among suit words or bare ranks it looks like a joker, and `KK` like two
    /// kings.
    fn two_letters(&self, mention: Mention, is_in_a_list: bool) -> Option<Flaw> {
        let card = mention
            .face
            .card()
            .filter(|card| card.suit() == Suit::Clubs)?;
        let [rank, b'k' | b'K'] = *self.typed(mention.span).as_bytes() else {
            return None;
        };
        let other = match rank.to_ascii_uppercase() {
            b'J' if self.game == GameKind::Banting => "joker".to_owned(),
            b'J' | b'Q' | b'K' | b'A' if is_in_a_list => format!("{} K", card.rank()),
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
        is_among_words.then(|| warning(mention.span, card.with_symbol(), other))
    }

    /// `joker 6 wajik`, with sixes as jokers, may say which joker it is.
    fn named_joker(&self, one: Mention, next: Mention) -> Option<Flaw> {
        let card = match (one.face, next.face) {
            (Face::Joker, card) | (card, Face::Joker) => card,
            _ => return None,
        };
        let read = || format!("{}, {}", spelt(one.face), spelt(next.face));
        (next.link == Link::Space && Some(card.rank()?) == (self.joker)())
            .then(|| warning(one.span.to(next.span), read(), spelt(card)))
    }

    fn check_amounts(&self, amounts: &[Amount], warnings: &mut Vec<Flaw>) {
        for amount in amounts {
            let typed = self.typed(amount.span);
            // A name may itself end in a digit.
            let name = typed
                .trim_end_matches(|it: char| it.is_ascii_digit() || matches!(it, '.' | ','))
                .trim_end_matches(|it: char| !it.is_alphanumeric());
            let start = amount.span.start as usize;
            warnings.extend(self.short_name(Span::new(start, start + name.len()), amount.seat));
        }
        let gaps = || {
            amounts
                .windows(2)
                .map(|it| self.between(it[0].span, it[1].span))
        };
        // In `10,100,5,20` the commas can only part the numbers.
        let are_all_commas = gaps().all(|gap| gap == ",");
        for (pair, gap) in amounts.windows(2).zip(gaps()) {
            let (thousands, rest) = (pair[0].points, self.typed(pair[1].span));
            let is_a_group = rest.len() == 3 && rest.bytes().all(|it| it.is_ascii_digit());
            let is_joined = match gap {
                "," => !are_all_commas || rest.starts_with('0'),
                gap => gap == " " && rest.starts_with('0'),
            };
            if is_a_group && is_joined && (1..1000).contains(&thousands.abs()) {
                let read = format!("{thousands}, {}", pair[1].points);
                warnings.push(warning(
                    pair[0].span.to(pair[1].span),
                    read,
                    format!("{thousands}{rest}"),
                ));
            }
        }
    }

    /// Before the verb, or else after the keyword.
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
        let [read, other] = [seat, other].map(|seat| self.roster.names[seat].clone());
        Some(warning(span, read, other))
    }
}

/// In `4 5 6 hati, K, 2 sekop` the commas part groups, so the king may have been left without a
/// suit.
fn suit_across_a_comma(list: &[Mention]) -> Option<Flaw> {
    let has_groups = list.iter().skip(1).any(|card| card.link == Link::Space);
    let mut pairs = list.windows(2);
    let card = pairs.find(|pair| pair[0].borrows_suit && pair[1].link == Link::Comma)?[0];
    has_groups.then(|| warning(card.span, spelt(card.face), format!("{}?", card.as_typed())))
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
    let run: Vec<String> = ranks.map(face).map(spelt).collect();
    let read = format!("{} {}", spelt(from.face), spelt(to.face));
    (from_suit == suit && run.len() > 2)
        .then(|| warning(from.span.to(to.span), read, run.join(" ")))
}
