//! What the reader of a record keeps from line to line.

use std::cell::OnceCell;

use crate::game::GameKind;
use crate::notation::grammar::{Draft, Grammar};
use crate::notation::reading::cursor::Cursor;
use crate::notation::words::aces::AceSpelling;
use crate::notation::words::names::Roster;
use crate::record::{CardList, Entry, Statement, Written};

pub(in crate::notation) struct Body<'c, 'a> {
    pub(super) cursor: &'c mut Cursor<'a>,
    pub(super) game: GameKind,
    pub(super) roster: &'c Roster,
    /// Where the line after `game` starts.
    pub(super) start: usize,
    pub(super) draft: Draft,
    pub(super) whole: WholeRecord,
}

/// Facts that need a scan of the whole record, so they are computed lazily.
#[derive(Default)]
pub(in crate::notation) struct WholeRecord {
    pub(super) aces: Option<AceSpelling>,
    pub(super) name_uses: OnceCell<Vec<usize>>,
}

impl Body<'_, '_> {
    #[inline]
    pub(super) fn grammar(&mut self) -> Grammar<'_> {
        let record = self.cursor.text;
        let mentions = &mut self.cursor.builder.mentions;
        Grammar {
            record,
            game: self.game,
            roster: self.roster,
            seated: self.cursor.builder.seated.as_deref(),
            mentions,
            draft: &mut self.draft,
        }
    }

    /// Opens the round of a line such as `ronde 2 joker 7H`, and moves the line's cards into it.
    #[inline]
    pub(super) fn open_round(&mut self, first_card: &mut usize) {
        let [
            Written {
                says: Entry::Opener(_),
                ..
            },
            ..,
            last,
        ] = &self.draft.entries[..]
        else {
            return;
        };
        let is_a_row = matches!(
            last.says,
            Entry::Statement(Statement::Claim(_) | Statement::Unreadable)
        );
        let builder = &mut self.cursor.builder;
        let cards = builder.mentions.split_off(*first_card);
        builder.push(self.draft.entries.remove(0));
        if is_a_row {
            builder.allow_rows();
        }
        *first_card = builder.mentions.len();
        builder.mentions.extend(cards);
        let cards = CardList::new(*first_card..builder.mentions.len());
        if let Some(Entry::Statement(last)) = self.draft.entries.last_mut().map(|it| &mut it.says) {
            *last = last.clone().with_cards(cards);
        }
    }
}
