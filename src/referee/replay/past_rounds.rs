//! A cache of round replays. A game in play is judged anew after each move, and this saves
//! replaying its earlier rounds.

use crate::game::Seating;
use std::fmt;

use super::outcome::RoundOutcome;
use crate::record::{Face, Record};

/// The replays of the previously judged record, except for its last round. They are reused up to
/// the first round whose text has changed.
#[derive(Clone, Default)]
pub(crate) struct PastRounds(Vec<PastRound>);

#[derive(Clone)]
struct PastRound {
    /// The round's text, up to the next round. The first round's includes the header.
    text: String,
    /// The cards as parsed. The text alone is not a safe key, because whether `as` means A♠ or any
    /// ace also depends on later lines.
    faces: Vec<Face>,
    /// A later `replaces` line can change who plays the first rounds.
    seating: Seating,
    replayed: RoundOutcome,
}

impl fmt::Debug for PastRounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} past rounds", self.0.len())
    }
}

impl PastRounds {
    /// Returns the cached replay of a round, or else calls `replay`. Rounds must be asked for in
    /// order.
    pub(crate) fn or_replay(
        &mut self,
        record: &Record,
        index: usize,
        replay: impl FnOnce() -> RoundOutcome,
    ) -> RoundOutcome {
        let start_of = |index: usize| Some(record.rounds.get(index)?.opener.span.start as usize);
        // Bypass the cache for the last round, and for a record with flaws: a replay may update a
        // flaw's fix, and a cached one would not.
        let (Some(start), Some(end), []) =
            (start_of(index), start_of(index + 1), &record.flaws[..])
        else {
            return replay();
        };
        let start = if index == 0 { 0 } else { start };
        let text = &record.source.text[start..end];
        let faces = record.rounds[index].mentions.iter().map(|it| it.face);
        if let Some(past) = self.0.get(index)
            && past.text == text
            && past.seating == *record.rounds[index].seating()
            && past.faces.iter().copied().eq(faces.clone())
        {
            return past.replayed.clone();
        }
        let replayed = replay();
        self.0.truncate(index);
        self.0.push(PastRound {
            text: text.to_owned(),
            faces: faces.collect(),
            seating: record.rounds[index].seating().clone(),
            replayed: replayed.clone(),
        });
        replayed
    }
}
