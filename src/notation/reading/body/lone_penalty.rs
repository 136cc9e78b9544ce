//! `buang joker` on a line of its own, which reads only in the light of its round.

use super::Body;
use crate::record::{
    BantingFact, Entry, Face, Flaw, FlawKind, Keyword, Language, Statement, Written, WrittenClause,
};

/// These tell what kind of round it is, so a long one is not searched for each of its lines.
const LATEST_EVENTS: usize = 32;

impl Body<'_, '_> {
    /// `Tono: buang joker` by itself is the penalty too, once the round is known to be a showdown.
    /// Said again, as in a chat, it may be the same joker.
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
