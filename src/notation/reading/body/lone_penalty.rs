//! Interprets `buang joker` on a line of its own, which is a discard or a penalty depending on its
//! round.

use super::Body;
use crate::record::{
    BantingFact, Entry, Face, Flaw, FlawKind, Keyword, Language, Statement, Written, WrittenClause,
};

/// How many recent events are checked to tell whether the round is a showdown. The limit avoids
/// scanning a long round for each of its lines.
const LATEST_EVENTS: usize = 32;

impl Body<'_, '_> {
    /// Rewrites a lone `Tono: buang joker` from a discard to the penalty, if the round is a
    /// showdown. Returns a warning if it is repeated, as in a chat, since both may mean the same
    /// joker.
    #[inline]
    pub(super) fn notice_a_lone_penalty(&mut self) -> Option<Flaw> {
        let builder = &mut self.cursor.builder;
        let [
            Written {
                says: Entry::Statement(says),
                language: Language::Indonesian,
                span,
                ..
            },
        ] = &mut self.draft.entries[..]
        else {
            return None;
        };
        let Statement::Clause(seat, WrittenClause::Discards(card)) = *says else {
            return None;
        };
        let latest = || {
            builder
                .events
                .iter()
                .rev()
                .take(LATEST_EVENTS)
                .map(|it| &it.says)
        };
        if builder.mentions[card.place()].face != Face::Joker
            || latest().any(Statement::is_part_of_play)
            || !latest().any(|it| it.keyword() == Keyword::Shows)
        {
            return None;
        }
        *says = Statement::BantingFact(BantingFact::ThrewJoker(seat));
        let is_repeated = latest().any(|it| it == says);
        builder.mentions.pop();
        is_repeated.then(|| Flaw::new(FlawKind::RepeatedPenalty, *span))
    }
}
