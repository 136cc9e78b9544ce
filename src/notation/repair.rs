//! Reading on after a misspelt word, from the nearest word that makes the line read.

use super::line::Line;
use super::nearest::{is_plain_slip, near, nearest};
use super::statement::{Context, Draft, Statement};
use super::vocabulary::words;
use crate::record::{Detail, Expectation, Fix, Flaw, FlawKind, Game};
use crate::rules::Kind;

/// The settings, presets or values that could stand where the flaw is.
fn setting_words(flaw: &Flaw, games: &[Game]) -> Vec<&'static str> {
    match &flaw.kind {
        FlawKind::UnknownSetting => {
            games.iter().flat_map(|game| game.settings().into_iter().map(|it| it.name).chain(game.presets())).collect()
        }
        FlawKind::BadValue(setting) => match setting.kind {
            Kind::Words(words) => words.to_vec(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

pub(super) fn with_setting_hint(flaw: Flaw, text: &str, games: &[Game]) -> Flaw {
    let hint = nearest(&text[flaw.span.range()], setting_words(&flaw, games).into_iter());
    Flaw { fix: hint.map(|word| Fix { span: flaw.span, replacement: word.to_owned(), is_certain: false }), ..flaw }
}

/// Some keywords take any words after them, so it proves nothing that such a line reads.
fn reads_whatever_it_says(statement: &Statement) -> bool {
    let expects_prose = |draft: &Draft| matches!(draft.event.detail.as_deref(), Some(Detail::Expect(Expectation::Code(code))) if code.contains(' '));
    statement.is_free_text || statement.warning.is_some() || statement.drafts.iter().any(expects_prose)
}

impl Context<'_> {
    /// The flaw with the word that was probably meant, and the line as it reads with that word.
    pub fn repair(&self, line: &Line, flaw: Flaw) -> (Flaw, Option<Statement>) {
        let typed = &self.record[flaw.span.range()];
        let names = || self.roster.names.iter().map(String::as_str);
        let mut candidates = match flaw.kind {
            FlawKind::UnknownKeyword | FlawKind::BadCard | FlawKind::UnknownPlayer => {
                near(typed, names().chain(words().collect::<Vec<&str>>()))
            }
            _ => near(typed, setting_words(&flaw, &[self.game]).into_iter()),
        };
        if flaw.kind == FlawKind::UnknownPlayer {
            // `Budi` for `Pak Budi`.
            let has_word = |name: &&str| name.split(' ').any(|word| word.to_lowercase() == typed.to_lowercase());
            candidates.extend(names().filter(has_word).map(|name| (3, name)));
        }
        let read = |&(distance, word): &(usize, _)| {
            Some((distance, word, self.statement(&line.replacing(flaw.span, word)).ok()?))
        };
        let mut readings = candidates.iter().filter(|&&(distance, _)| distance > 0).filter_map(read);
        let Some((distance, word, statement)) = readings.next() else {
            return (self.with_hint(flaw, &candidates), None);
        };
        let says_the_same = |other: &Statement| {
            let gist = |draft: &Draft| {
                (draft.event.keyword, draft.event.player, draft.event.detail.clone(), draft.cards.clone())
            };
            other.drafts.iter().map(gist).eq(statement.drafts.iter().map(gist))
        };
        // A setting decides every verdict, and a value one letter away may mean the opposite.
        let is_setting = matches!(flaw.kind, FlawKind::UnknownSetting | FlawKind::BadValue(_));
        let is_certain = is_plain_slip(typed, word)
            && !is_setting
            && !reads_whatever_it_says(&statement)
            && self.roster.exactly(word).is_none_or(|seat| self.confirms_name(seat))
            && readings.all(|other| other.0 > distance || says_the_same(&other.2));
        let kind = match flaw.kind {
            FlawKind::UnknownKeyword | FlawKind::UnknownPlayer if names().any(|name| name == word) => {
                FlawKind::UnknownPlayer
            }
            FlawKind::BadCard
                if statement
                    .drafts
                    .iter()
                    .any(|draft| draft.cards.iter().any(|card| card.span.contains(flaw.span))) =>
            {
                FlawKind::BadCard
            }
            FlawKind::BadCard | FlawKind::UnknownPlayer => FlawKind::UnknownKeyword,
            kind => kind,
        };
        (
            Flaw { kind, fix: Some(Fix { span: flaw.span, replacement: word.to_owned(), is_certain }), ..flaw },
            Some(statement),
        )
    }

    /// A near word is worth offering even if the line has another fault too.
    fn with_hint(&self, flaw: Flaw, candidates: &[(usize, &str)]) -> Flaw {
        let is_name = |word: &str| self.roster.names.iter().any(|name| name == word);
        let fits = |&&(distance, word): &&(usize, &str)| {
            distance > 0 && is_name(word) == (flaw.kind == FlawKind::UnknownPlayer)
        };
        let hint = candidates.iter().find(fits).filter(|_| flaw.kind != FlawKind::BadCard);
        Flaw {
            fix: hint.map(|&(_, word)| Fix { span: flaw.span, replacement: word.to_owned(), is_certain: false }),
            ..flaw
        }
    }
}
