//! What the parsers know of their record, and where they put what they read.

use crate::game::{GameKind, Player};
use crate::notation::words::names::Roster;
use crate::record::{Entry, Face, Flaw, Mention, Span, Written};

/// What one line says.
#[derive(Default, PartialEq)]
pub(in crate::notation) struct Draft {
    pub entries: Vec<Written<Entry>>,
    pub warning: Option<Flaw>,
    /// The line ends in free text, such as a title, in which `#` does not start a comment.
    pub is_free_text: bool,
}

pub(in crate::notation) struct Grammar<'g> {
    /// From the record's start; later records may follow.
    pub record: &'g str,
    pub game: GameKind,
    pub roster: &'g Roster,
    /// Who plays, if a line above has changed the seats.
    pub seated: Option<&'g [Player]>,
    /// The round's cards so far, to which the line's are added.
    pub mentions: &'g mut Vec<Mention>,
    pub draft: &'g mut Draft,
}

impl Grammar<'_> {
    #[inline]
    pub(super) fn mention(&mut self, face: Face, span: Span) {
        self.mentions.push(Mention::new(face, span));
    }

    /// Runs a parser to see what it makes of the line, and takes back whatever it has added.
    pub(super) fn trying<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        let mentions = self.mentions.len();
        let entries = self.draft.entries.len();
        let result = parse(self);
        self.mentions.truncate(mentions);
        self.draft.entries.truncate(entries);
        result
    }
}
