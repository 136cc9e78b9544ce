//! Reports a line that has the points, hand or count of somebody who is not among the players, such
//! as a player whose name is mistyped.

use super::reader::{Reader, Statement};
use crate::kept::phrases::{Role, values_in};
use crate::kept::players::is_name_like;
use crate::kept::tokens::{Kind, Token, count_unknown, count_words, has_a_name};

/// The index of the first word, if it could be a name and is no player's.
fn leading_stranger(tokens: &[Token]) -> Option<usize> {
    let first = tokens.iter().position(|it| !it.is_any_mark())?;
    is_name_like(tokens, first).then_some(first)
}

impl Reader<'_> {
    /// Reports a line such as `Eko -5` among a round's points. Returns `true` if it did.
    pub(super) fn refuse_points_of_a_stranger(&mut self, statement: &Statement<'_>) -> bool {
        let tokens = statement.tokens;
        let Some(name) = leading_stranger(tokens) else {
            return false;
        };
        let values = values_in(&tokens[name..]);
        let Some(first) = values.list.first() else {
            return false;
        };
        let is_plain = count_unknown(tokens) == 1
            && tokens.iter().all(|it| it.kind != Kind::Aside)
            && first.role == Role::Points;
        let is_first = self.book.heading.is_some_and(|it| !it.is_weak) && !self.is_a_chat();
        let has_a_minus =
            first.number < 0 && self.book.last_written().is_some() && !self.is_a_chat();
        let could_be_points = is_plain && (self.follows_points || is_first || has_a_minus);
        if could_be_points {
            self.book.refuse_a_name(tokens[name].span);
        }
        could_be_points
    }

    /// Remembers a word on a line of its own, since it may head a stranger's hand or count.
    pub(super) fn note_a_stranger(&mut self, tokens: &[Token]) {
        if has_a_name(tokens) {
            self.stranger = None;
        } else if let Some(name) = leading_stranger(tokens).filter(|_| count_words(tokens) == 1) {
            self.stranger = Some(tokens[name].span);
        }
    }

    /// A line without a player's name continues the player above it. This is for one that cannot,
    /// since it would give them a second hand or count. If it starts with a word that could be a name,
    /// or stands under one, it is somebody else's. Returns `true` if it was reported as that.
    pub(super) fn refuse_cards_of_a_stranger(&mut self, statement: &Statement<'_>) -> bool {
        let is_a_continuation = self.subject.is_some() && !statement.is_a_correction;
        let own = leading_stranger(statement.tokens).map(|at| statement.tokens[at].span);
        let name = own.or(self.stranger).filter(|_| is_a_continuation);
        if let Some(name) = name {
            self.book.refuse_a_name(name);
        }
        name.is_some()
    }
}
