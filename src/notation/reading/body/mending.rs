//! Error recovery: how reading continues after a line that cannot be parsed.

use super::Body;
use crate::game::GameKind;
use crate::notation::grammar::{Tokens, keyword_line};
use crate::notation::lexing::lexer::Line;
use crate::notation::lexing::typography::key;
use crate::notation::reading::boundary::lines_of_record;
use crate::notation::typos::repair::repair;
use crate::notation::words::names::Roster;
use crate::record::{
    Entry, Flaw, FlawKind, Form, Header, HeaderForm, Keyword, Limit, Opener, Span, Statement,
    Written,
};

impl<'a> Body<'_, 'a> {
    /// Puts the repaired line in the draft, or a placeholder if no repair works. Returns the flaw,
    /// with any suggested fix.
    #[cold]
    pub(super) fn mend(&mut self, line: &Line<'a>, flaw: Flaw) -> Flaw {
        let record = self.cursor.text;
        let start = self.start;
        let roster = self.roster;
        let name_uses = std::mem::take(&mut self.whole.name_uses);
        // If no other line spells a name as the `players` line does, that line may be the slip.
        let confirms_name = |seat: usize| {
            name_uses.get_or_init(|| count_name_uses(record, start, roster))[seat] > 1
        };
        let (flaw, repaired) = repair(&self.grammar(), line, flaw, confirms_name);
        self.whole.name_uses = name_uses;
        if repaired.is_none_or(|repaired| self.grammar().line(&repaired).is_err()) {
            self.draft.entries.extend(stand_in(line, self.game));
        }
        flaw
    }

    /// Opens the round of a faulty line that starts one, so that the error counts against the new
    /// round and not the previous one.
    pub(super) fn open_round_of_wrong(&mut self, line: &Line<'_>, first_card: &mut usize) {
        let unreadable = || {
            Written::new(
                Entry::Statement(Statement::Unreadable),
                Tokens::statement(line).span(),
            )
        };
        let score = keyword_line(line)
            .map(|it| it.0)
            .filter(|it| it.says == Keyword::Score);
        match (&self.draft.entries[..], score) {
            ([only], _) if matches!(only.says, Entry::Opener(_)) && line.statement().len() > 2 => {
                self.draft.entries.push(unreadable());
            }
            ([only], Some(keyword))
                if *only == unreadable() && self.cursor.builder.is_between_rows() =>
            {
                self.draft
                    .entries
                    .insert(0, keyword.saying(Entry::Opener(Opener::ROUND)));
            }
            _ => {}
        }
        self.open_round(first_card);
    }

    /// Reports a flaw, but only once for a name that is always misspelt the same way. That is one
    /// mistake, perhaps on the `players` line.
    pub(super) fn report_once(&mut self, mut flaw: Flaw) {
        let text = self.cursor.text;
        let builder = &mut self.cursor.builder;
        if flaw.kind == FlawKind::UnknownPlayer {
            let name_at = |span: Span| key(&text[span.range()]);
            let name = name_at(flaw.span);
            let is_same =
                |earlier: &&mut Flaw| earlier.kind == flaw.kind && name_at(earlier.span) == name;
            if let Some(earlier) = builder.flaws.iter_mut().rev().take(64).find(is_same) {
                earlier
                    .fix
                    .iter_mut()
                    .for_each(|fix| fix.is_certain = false);
                return builder.guess();
            }
            flaw.other = builder
                .header
                .iter()
                .find(|line| line.says == Header::Players)
                .map(|line| line.span);
        }
        builder.flaw(flaw);
    }
}

/// The placeholder entry for a line that could not be repaired. A `round` line still opens its
/// round, and most header lines are dropped.
fn stand_in(line: &Line<'_>, game: GameKind) -> Option<Written<Entry>> {
    let keyword = keyword_line(line).map(|(keyword, _)| (keyword.says.form(game), keyword));
    match keyword {
        Some((Form::Opener(kind), keyword)) => {
            Some(keyword.saying(Entry::Opener(Opener { kind, number: None })))
        }
        Some((Form::Header(form), _)) if form != HeaderForm::Rules => None,
        _ => Some(Written::new(
            Entry::Statement(Statement::Unreadable),
            Tokens::statement(line).span(),
        )),
    }
}

/// For each player, how many lines have their whole name.
fn count_name_uses(record: &str, body: usize, roster: &Roster) -> Vec<usize> {
    let lines = lines_of_record(record, body).filter(|(_, typed)| typed.len() <= Limit::LINE_BYTES);
    let lines: Vec<String> = lines
        .map(|(_, typed)| key(typed.split('#').next().unwrap_or(typed)))
        .collect();
    let uses = |seat| {
        lines
            .iter()
            .filter(|line| roster.is_named_in(line, seat))
            .count()
    };
    (0..roster.names.len()).map(uses).collect()
}
