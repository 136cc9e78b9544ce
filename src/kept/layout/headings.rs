//! Lines that say how to read the next ones: a round's heading, its joker, or a label such as
//! `Total`.

use super::book::Heading;
use super::reader::{Block, Reader, Use};
use super::statements::leading_name;
use crate::game::GameKind;
use crate::kept::phrases::legend;
use crate::kept::tokens::{Kind, Token, count_unknown, has_a_number, has_word, is_a_question};
use crate::kept::words::Word;
use crate::record::Mention;
use crate::rules::Seat;

impl Reader<'_> {
    /// Reads a line of column headings: the players, the rounds, or the parts of a count. Returns
    /// `true` if nothing else on the line needs reading.
    pub(super) fn read_headings(&mut self, tokens: &[Token]) -> bool {
        if has_a_number(tokens) {
            return false;
        }
        let rounds = tokens.iter().filter_map(Token::round);
        let (rounds, seats): (Vec<i32>, Vec<Seat>) = (
            rounds.collect(),
            tokens.iter().filter_map(Token::seat).collect(),
        );
        let tells_something = |it: &Token| {
            use Word::*;
            matches!(
                it.kind,
                Kind::Word(KnockedOut | Winner | Close | Fed | Ceki | Card(_) | Sweeps | Most)
                    | Kind::Card(_)
                    | Kind::Times(_)
            )
        };
        let are_all =
            seats.len() == self.seats() && (0..self.seats()).all(|it| seats.contains(&it));
        let nouns = legend(tokens);
        if rounds.len() > 1 && seats.is_empty() && count_unknown(tokens) < 2 {
            self.rounds_across = Some((rounds, has_word(tokens, Word::Total)));
        } else if are_all
            && !tokens.iter().any(tells_something)
            && (count_unknown(tokens) == 0 || self.book.rounds.is_empty())
        {
            self.order = seats;
            return rounds.is_empty() && !has_word(tokens, Word::Total);
        } else if self.evening.game == GameKind::Casino
            && nouns.len() > 1
            && seats.is_empty()
            && !has_word(tokens, Word::Most)
        {
            self.legend = nouns;
            return rounds.is_empty();
        } else {
            return false;
        }
        true
    }

    /// Decides whether to keep a round's heading that has no data on its line. Chatter mentions
    /// rounds too, so in a chat a numbered heading among other words is kept only if it is the
    /// next.
    pub(super) fn heading_alone(
        &mut self,
        tokens: &[Token],
        earlier: Option<Heading>,
        used: Use,
    ) -> Use {
        let Some(mut heading) = self.book.heading else {
            return used;
        };
        let is_bare = tokens.iter().all(|it| {
            it.is_idle() && !it.is_mark(b"?")
                || matches!(
                    it.kind,
                    Kind::Round(_)
                        | Kind::Date
                        | Kind::Aside
                        | Kind::Word(Word::Points | Word::Last | Word::Game(_))
                )
        });
        let is_open = self
            .book
            .rounds
            .last()
            .is_some_and(|it| match it.has_kartu() {
                true => it.shares.iter().all(|it| it.points.is_none()),
                false => it.has_a_heading && !it.is_complete(),
            });
        let is_next = heading.number == Some(self.book.next_number());
        let is_old = heading
            .number
            .is_some_and(|it| self.book.numbered(it).is_some());
        let is_the_keyword = tokens.len() == 1 && !tokens[0].text.contains(' ');
        let stands = match heading.number {
            _ if is_the_keyword => true,
            _ if has_word(tokens, Word::Until) && !is_bare && self.book.rounds.is_empty() => false,
            Some(_) if self.is_a_chat() => is_bare || (is_next && !is_open),
            Some(_) => is_bare || !is_old,
            None => !self.is_a_chat() || !is_open,
        };
        heading.is_weak =
            self.is_a_chat() && !is_the_keyword && (!is_bare || heading.number.is_none());
        self.book.heading = if stands && !(heading.is_weak && earlier.is_some()) {
            Some(heading)
        } else {
            earlier
        };
        if stands {
            self.subject = None;
        }
        if stands && !heading.is_weak {
            Use::Some
        } else {
            used
        }
    }

    pub(super) fn may_name_the_joker(&self, tokens: &[Token], rest: &[Token]) -> bool {
        let before = &tokens[..tokens.len() - rest.len()];
        let has_a_heading = before.iter().any(|it| it.is_a_round());
        let is_of_a_hand = leading_name(tokens).is_some()
            || rest
                .iter()
                .any(|it| it.is(Word::Loose) || it.is(Word::Burnt));
        let is_chatter = self.is_a_chat() && (count_unknown(tokens) > 3 || is_a_question(tokens));
        self.evening.game == GameKind::Banting
            && (has_a_heading
                || (!is_of_a_hand && !is_chatter && self.evening.has_hands
                    || count_unknown(tokens) == 0 && rest.is_empty() && !is_of_a_hand))
    }

    /// Sets the round's joker. A different joker after a round's hands starts the next round.
    pub(super) fn name_the_joker(&mut self, joker: Mention, is_a_correction: bool) {
        let book = &mut self.book;
        let current = book.current().map(|at| &mut book.rounds[at]);
        match (&mut book.heading, current) {
            (Some(heading), _) => (heading.joker, heading.is_weak) = (Some(joker), false),
            (None, Some(round))
                if is_a_correction || (round.joker.is_none() && round.has_hands()) =>
            {
                round.joker = Some(joker)
            }
            (None, Some(round))
                if !round.is_complete()
                    && round
                        .joker
                        .is_none_or(|it| it.face.rank() == joker.face.rank()) =>
            {
                round.joker = round.joker.or(Some(joker))
            }
            (heading, _) => {
                *heading = Some(Heading {
                    number: None,
                    span: joker.span,
                    is_weak: false,
                    joker: Some(joker),
                })
            }
        }
        self.subject = None;
    }

    /// Reads a label for the lines below, such as `Total:`, or `akumulasi` (cumulative) above all
    /// the rows. Returns `true` if the label starts a `Block`.
    pub(super) fn label(&mut self, tokens: &[Token]) -> bool {
        let has = |word| has_word(tokens, word);
        let is_short = count_unknown(tokens) < 3
            && !tokens
                .iter()
                .any(|it| it.is_mark(b"?") || it.seat().is_some() || it.number().is_some());
        let has_rounds = self.book.last_written().is_some();
        self.book.has_running_totals |= has(Word::Running)
            && !has_rounds
            && !has(Word::Not)
            && !tokens.iter().any(|it| it.is_mark(b"(>"));
        let block = match () {
            _ if !is_short => None,
            _ if has(Word::Start) && !has_rounds && (has(Word::Points) || has(Word::Total)) => {
                Some(Block::Start)
            }
            _ if (has(Word::Total)
                || tokens
                    .iter()
                    .any(|it| matches!(&*it.text, "peringkat" | "posisi" | "ranking")))
                && has_rounds =>
            {
                Some(Block::Totals)
            }
            _ if has(Word::NoPoints) && has_rounds => Some(Block::NoPoints),
            _ => None,
        };
        self.block = block.or(self.block);
        block.is_some()
    }
}
