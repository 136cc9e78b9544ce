//! A round with a word whose two readings the referee could not choose between.

use super::{
    Event, Face, Fact, Flaw, FlawKind, Keyword, OtherReading, Remark, Round, Source, Statement,
    Written,
};
use crate::sorting::OrderBy;

impl Round {
    /// Removes whatever is true under only one reading, so that the clean form does not present a
    /// guess as fact. The original lines are kept as comments.
    pub fn hide_guesses(&mut self, source: &Source, players: &[String]) {
        let Some(undecided) = self.undecided.take() else {
            return;
        };
        let mut changed: Vec<Event> = Vec::new();
        let mut are_all_hidden = true;
        for word in &undecided.words {
            changed.extend(self.event_at(word.span).cloned());
            are_all_hidden &= self.hide_cards(word);
        }
        // A name or a played card cannot be hidden, so hide the hands whose scores depend on it.
        if !are_all_hidden && !undecided.scores.is_empty() {
            let is_open = |seat| undecided.scores.iter().any(|it| Some(it.seat) == seat);
            let is_their_hand =
                |it: &&Event| it.says.keyword() == Keyword::Shows && is_open(it.says.player());
            for hand in self.events.iter().filter(is_their_hand) {
                changed.push(hand.clone());
                let cards = &mut self.mentions[hand.says.cards().places()];
                cards.iter_mut().for_each(|card| card.face = Face::Hidden);
            }
            if let Some(last) = self.events.iter().rposition(|it| it.says.is_part_of_play()) {
                self.events.insert(last + 1, self.gap());
            }
        }
        // Omitting part of a count would claim that it is zero, so drop a doubtful count entirely.
        let is_left_out = |it: &Event| {
            it.says
                .parts()
                .amounts
                .is_some_and(|amounts| amounts.is_empty())
                || (it.says.count().is_some() && changed.contains(it))
        };
        // Add a gap (`...`) for the dropped line, or the round might look unfinished.
        let is_by_claims = !self.events.iter().any(|it| {
            it.says.is_move() || matches!(it.says.keyword(), Keyword::Shows | Keyword::Gap)
        });
        if is_by_claims && self.events.iter().any(is_left_out) {
            self.events.push(self.gap());
        }
        self.events.retain(|event| !is_left_out(event));
        changed.order_by(|event| event.span);
        changed.dedup_by_key(|event| event.span);
        let name = |event: &Event| Some(&*players[self.seating().player_at(event.says.player()?)]);
        let comments = changed
            .iter()
            .map(|event| as_a_comment(event, name(event), source));
        let comments: Vec<Event> = comments.collect();
        self.events.splice(0..0, comments);
    }

    fn gap(&self) -> Event {
        Written::new(Statement::Fact(Fact::Gap), self.opener.span)
    }

    /// Hides the ambiguous cards of a shown hand, keeping their ranks if both readings agree on
    /// them. Returns `false` if the word is not cards in a shown hand.
    fn hide_cards(&mut self, word: &Flaw) -> bool {
        let FlawKind::TwoReadings {
            meaning: OtherReading::Cards(other),
            ..
        } = &word.kind
        else {
            return false;
        };
        let event = self.event_at(word.span);
        let Some(hand) = event.filter(|it| it.says.keyword() == Keyword::Shows) else {
            return false;
        };
        let places = hand.says.cards().places();
        let cards = self.mentions[places].iter_mut();
        let cards: Vec<_> = cards.filter(|it| word.span.contains(it.span)).collect();
        let ranks = cards.iter().map(|it| it.face.rank());
        let has_the_same_ranks = ranks.eq(other.iter().map(|it| it.rank()));
        for card in cards {
            card.face = match card.face.rank() {
                Some(rank) if has_the_same_ranks => Face::Rank(rank),
                _ => Face::Hidden,
            };
        }
        true
    }
}

/// In notes the name may stand on an earlier line, or be a message's sender. The comment then gets
/// it from `name`, so that it still says whose cards these were.
fn as_a_comment(event: &Event, name: Option<&str>, source: &Source) -> Event {
    let typed = source.slice(event.whole());
    let lacks_its_name = event.says.keyword().is_verb() && event.subject == event.span;
    let comment = Remark::Comment {
        text: match name.filter(|_| lacks_its_name) {
            Some(name) => format!(" {name}: {typed}"),
            None => format!(" {typed}"),
        },
        stands_apart: false,
    };
    Written::new(Statement::Remark(Box::new(comment)), event.span)
}
