//! The lines of a record after its `game` line. A flaw ends a line, and the reading goes on.

mod lone_penalty;
mod mending;
mod state;

pub(super) use state::{Body, WholeRecord};

use super::boundary::{is_game_line, misspelt_game};
use super::cursor::{Cursor, Typed, passed_limit};
use crate::game::GameKind;
use crate::notation::fast_path::shortcut::Shortcut;
use crate::notation::grammar::Draft;
use crate::notation::lexing::lexer::Line;
use crate::notation::lexing::typography::Normalized;
use crate::notation::typos::two_readings::ReadLine;
use crate::notation::words::aces::AceSpelling;
use crate::notation::words::names::Roster;
use crate::record::{Entry, Face, Flaw, turned_up};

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
        self.cursor.offset = offset;
        self.whole = whole;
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
            // A line with a zero byte always gets normalized, so other lines can skip that check.
            let is_suspect = is_too_long || !line.normalized.is_as_typed();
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
    fn parse(&mut self, line: &mut Line<'_>, typed: Typed<'_>) -> Result<(), Flaw> {
        if line.has_as {
            let known = self.whole.aces;
            let start = self.start;
            let aces = known.unwrap_or_else(|| AceSpelling::of(&mut self.grammar(), start));
            self.whole.aces = Some(aces);
            line.as_is_spades = aces.is_spades(line, typed.start);
        }
        self.grammar().line(line)
    }

    /// Reads one line into the record. Returns `false` if the line starts the next record instead.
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
        let has_entries = !self.draft.entries.is_empty();
        let flaws = self.cursor.builder.flaws.len();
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
                Normalized::with_zero_width_spaces(typed.text, typed.start),
                game,
            )
        };
        typed.text.contains('\u{200b}') && self.parse(&mut spaced(), typed).is_ok()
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
