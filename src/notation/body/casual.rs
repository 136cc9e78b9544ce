//! Lines that read only in the light of their round, or without their decoration.

use super::Body;
use crate::notation::cursor::Typed;
use crate::notation::decoration::bare_words;
use crate::notation::grammar::Stage;
use crate::notation::lexer::Line;
use crate::notation::typography::Ironed;
use crate::record::{
    BantingFact, Entry, Face, Flaw, FlawKind, Keyword, Language, Statement, Written, WrittenClause,
};

/// These tell what kind of round it is, so a long one is not searched for each of its lines.
const LATEST_EVENTS: usize = 32;

impl<'a> Body<'_, 'a> {
    /// Tries the lines that have no keyword, and all of it again without decoration. If that fails
    /// too, `line` becomes the one to mend.
    #[cold]
    pub(super) fn parse_as_casual(
        &mut self,
        line: &mut Line<'a>,
        typed: Typed<'_>,
        flaw: Flaw,
    ) -> Result<(), Flaw> {
        let stage = self.stage();
        let read = self.grammar().casual_line(line, stage).unwrap_or(Err(flaw));
        // A comment keeps its decoration.
        let words = typed.text.split('#').next().unwrap_or_default();
        let Some(bare) = read.as_ref().err().and_then(|_| bare_words(words)) else {
            return read;
        };
        let text = bare + &typed.text[words.len()..];
        *line = Line::of(Ironed::new(&text, typed.start), self.game);
        self.parse(line, typed)
            .or_else(|flaw| self.grammar().casual_line(line, stage).unwrap_or(Err(flaw)))
    }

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

    fn stage(&self) -> Stage {
        let builder = &self.cursor.builder;
        let mut latest = builder.events.iter().rev().take(LATEST_EVENTS);
        match builder.is_in_round() {
            false => Stage::Header,
            true if latest.any(|it| it.says.is_part_of_play()) => Stage::Moves,
            true => Stage::Round,
        }
    }
}
