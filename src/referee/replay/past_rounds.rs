//! A game in play is judged anew after each move. Its earlier rounds are not replayed for that.

use std::fmt;

use super::outcome::RoundOutcome;
use crate::record::{Face, Record};

/// The replays of the last record that was judged with it, but for that of its last round. It
/// serves for as many rounds as the next record starts with the same text.
#[derive(Clone, Default)]
pub(crate) struct PastRounds(Vec<PastRound>);

#[derive(Clone)]
struct PastRound {
    /// Up to the next round. The first has the header too.
    text: String,
    /// What `as` means depends on the lines below it as well.
    faces: Vec<Face>,
    replayed: RoundOutcome,
}

impl fmt::Debug for PastRounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} past rounds", self.0.len())
    }
}

impl PastRounds {
    /// A round's replay. The rounds must be asked for in their order.
    pub(crate) fn or_replay(
        &mut self,
        record: &Record,
        index: usize,
        replay: impl FnOnce() -> RoundOutcome,
    ) -> RoundOutcome {
        let start_of = |index: usize| Some(record.rounds.get(index)?.opener.span.start as usize);
        // A repair may also change the fix for a flaw, which a kept replay would not do.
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
            && past.faces.iter().copied().eq(faces.clone())
        {
            return past.replayed.clone();
        }
        let replayed = replay();
        self.0.truncate(index);
        self.0.push(PastRound {
            text: text.to_owned(),
            faces: faces.collect(),
            replayed: replayed.clone(),
        });
        replayed
    }
}
