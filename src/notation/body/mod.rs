//! The lines of a record after its `game` line. A flaw ends a line, and the reading goes on.

mod lone_penalty;
mod mending;

use std::cell::OnceCell;

use super::aces::AceSpelling;
use super::boundary::{is_game_line, misspelt_game};
use super::cursor::{Cursor, Typed, passed_limit};
use super::grammar::{Draft, Grammar};
use super::lexer::Line;
use super::names::Roster;
use super::shortcut::Shortcut;
use super::two_readings::ReadLine;
use super::typography::Ironed;
use crate::game::GameKind;
use crate::record::{CardList, Entry, Face, Flaw, Statement, Written, turned_up};

pub(super) struct Body<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    game: GameKind,
    roster: &'c Roster,
    /// Where the line after `game` starts.
    start: usize,
    draft: Draft,
    whole: WholeRecord,
}

/// These take a look through the whole record, so they are worked out when first needed.
#[derive(Default)]
pub(super) struct WholeRecord {
    aces: Option<AceSpelling>,
    name_uses: OnceCell<Vec<usize>>,
}

impl<'c, 'a> Body<'c, 'a> {
    pub fn new(cursor: &'c mut Cursor<'a>, game: GameKind, roster: &'c Roster) -> Body<'c, 'a> {
        Body {
            start: cursor.offset,
            cursor,
            game,
            roster,
            draft: Draft::default(),
            whole: WholeRecord::default(),
        }
    }

    /// Reads the one line at `offset`. It takes and gives back what is known of the whole record.
    pub fn read_one(&mut self, offset: usize, whole: WholeRecord) -> WholeRecord {
        (self.cursor.offset, self.whole) = (offset, whole);
        if let Some(typed) = self.cursor.peek_line()
            && self.cursor.is_within_limits(typed.start, typed.text)
        {
            self.line(&mut Line::new(typed.text, typed.start, self.game), typed);
        }
        std::mem::take(&mut self.whole)
    }

    /// Reads up to the next record, or a limit.
    pub fn read(&mut self) {
        let mut line = Line::empty();
        self.take_shortcut();
        while let Some(typed) = self.cursor.peek_line() {
            if self.cursor.builder.has_stopped() || is_game_line(typed.text.as_bytes()) {
                return;
            }
            let is_too_long = passed_limit(typed.start, typed.text).is_some();
            if !is_too_long {
                line.read(typed.text, typed.start, self.game);
            }
            // A zero byte is among the things that get a line ironed.
            let is_suspect = is_too_long || !line.ironed.is_as_typed();
            if (is_suspect && !self.cursor.is_within_limits(typed.start, typed.text))
                || !self.line(&mut line, typed)
            {
                return;
            }
            self.cursor.offset = typed.next;
            self.take_shortcut();
        }
    }

    /// Reads any plain lines that come next.
    fn take_shortcut(&mut self) {
        let Cursor {
            text,
            offset,
            builder,
        } = self.cursor;
        if !builder.has_stopped() {
            let mut shortcut = Shortcut::new(self.game, &self.roster.names, text, builder);
            shortcut.has_suit_letters = matches!(self.whole.aces, Some(AceSpelling::Lettered));
            *offset = shortcut.read(*offset);
            if shortcut.has_suit_letters {
                self.whole.aces = Some(AceSpelling::Lettered);
            }
        }
    }

    #[inline]
    fn grammar(&mut self) -> Grammar<'_> {
        let (record, mentions) = (self.cursor.text, &mut self.cursor.builder.mentions);
        Grammar {
            record,
            game: self.game,
            roster: self.roster,
            mentions,
            draft: &mut self.draft,
        }
    }

    #[inline]
    fn parse(&mut self, line: &mut Line<'_>, typed: Typed<'_>) -> Result<(), Flaw> {
        if line.has_as {
            let (known, start) = (self.whole.aces, self.start);
            let aces = known.unwrap_or_else(|| AceSpelling::of(&mut self.grammar(), start));
            (self.whole.aces, line.as_is_spades) = (Some(aces), aces.is_spades(line, typed.start));
        }
        self.grammar().line(line)
    }

    /// False if the line starts the next record.
    #[inline]
    fn line(&mut self, line: &mut Line<'a>, typed: Typed<'a>) -> bool {
        let mut first_card = self.cursor.builder.mentions.len();
        let mut own_flaw = None;
        if let Err(flaw) = self.parse(line, typed)
            && !self.parse_with_zero_width_spaces(typed)
        {
            if misspelt_game(typed.text, typed.start).is_some() {
                return false;
            }
            let flaw = self.mend(line, flaw);
            self.open_round_of_wrong(line, &mut first_card);
            let place = self.cursor.builder.flaws.len();
            self.report_once(flaw);
            own_flaw = (self.cursor.builder.flaws.len() > place).then_some(place);
        }
        self.open_round(&mut first_card);
        let (has_entries, flaws) = (
            !self.draft.entries.is_empty(),
            self.cursor.builder.flaws.len(),
        );
        let mut warnings = Vec::from_iter(self.notice_a_lone_penalty());
        warnings.extend(self.two_readings());
        self.commit(first_card);
        // A respelt word is not certain if its line then cannot stand where it does.
        if let Some(own) = own_flaw
            && self.cursor.builder.flaws.len() > flaws
            && let Some(fix) = &mut self.cursor.builder.flaws[own].fix
        {
            fix.is_certain = false;
        }
        for warning in warnings {
            self.cursor.builder.flaw(warning);
        }
        if !std::mem::take(&mut self.draft.is_free_text) {
            self.cursor.keep_comment(line, typed, has_entries);
        }
        true
    }

    #[inline]
    fn two_readings(&self) -> Vec<Flaw> {
        let builder = &self.cursor.builder;
        let line = ReadLine {
            record: self.cursor.text,
            game: self.game,
            roster: self.roster,
            entries: &self.draft.entries,
            mentions: &builder.mentions,
            joker: &|| turned_up(&builder.events, &builder.mentions)?.rank(),
        };
        line.warnings()
    }

    #[cold]
    fn parse_with_zero_width_spaces(&mut self, typed: Typed<'_>) -> bool {
        let game = self.game;
        let spaced = || {
            Line::of(
                Ironed::with_zero_width_spaces(typed.text, typed.start),
                game,
            )
        };
        typed.text.contains('\u{200b}') && self.parse(&mut spaced(), typed).is_ok()
    }

    /// Opens the round of a line such as `ronde 2 joker 7H`, and moves the line's cards into it.
    #[inline]
    fn open_round(&mut self, first_card: &mut usize) {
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

    /// Hands the draft to the builder. Its cards are those from `first_card` on.
    #[inline]
    fn commit(&mut self, first_card: usize) {
        let builder = &mut self.cursor.builder;
        builder.flaws.extend(self.draft.warning.take());
        let has_odd_cards = builder.mentions[first_card..]
            .iter()
            .any(|card| !matches!(card.face, Face::Card(_)));
        for entry in self.draft.entries.drain(..) {
            let to_check = match &entry.says {
                Entry::Statement(statement) if has_odd_cards => {
                    Some((statement.keyword(), statement.cards()))
                }
                _ => None,
            };
            builder.push(entry);
            if let Some((keyword, cards)) = to_check {
                builder.check_cards(keyword, cards.places());
            }
        }
    }
}
