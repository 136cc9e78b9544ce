//! Repairs a misspelt word, by trying the nearest known words until the line parses.

use super::nearest::{is_plain_slip, near, nearest};
use crate::game::{GameKind, RuleItem};
use crate::notation::grammar::{Draft, Grammar, rules_in};
use crate::notation::lexing::lexer::Line;
use crate::notation::words::names::Roster;
use crate::notation::words::vocabulary::words;
use crate::record::{Entry, Expectation, Fix, Flaw, FlawKind, Mention, Remark, Statement};
use crate::rules::Seat;

/// Reads what would follow `rules`, for whichever of `games` each item belongs to.
pub(crate) fn read_rules(
    text: &str,
    games: &[GameKind],
) -> Result<Vec<(GameKind, RuleItem)>, Flaw> {
    rules_in(text, games).map_err(|flaw| {
        let hint = nearest(
            &text[flaw.span.range()],
            setting_words(&flaw, games).into_iter(),
        );
        suggesting(flaw, hint)
    })
}

fn suggesting(flaw: Flaw, word: Option<&str>) -> Flaw {
    Flaw {
        fix: word.map(|word| Fix {
            span: flaw.span,
            replacement: word.to_owned(),
            is_certain: false,
        }),
        ..flaw
    }
}

/// The settings, presets or values that could stand where the flaw is.
fn setting_words(flaw: &Flaw, games: &[GameKind]) -> Vec<&'static str> {
    match &flaw.kind {
        FlawKind::UnknownSetting => games
            .iter()
            .flat_map(|game| {
                game.settings()
                    .into_iter()
                    .map(|it| it.name())
                    .chain(game.presets())
            })
            .collect(),
        FlawKind::BadValue(setting) => setting.about().kind.words().to_vec(),
        _ => Vec::new(),
    }
}

/// The line as it reads with another word in the place of the misspelt one.
struct Respelt<'a, 'w> {
    distance: usize,
    word: &'w str,
    line: Line<'a>,
    draft: Draft,
    cards: Vec<Mention>,
}

impl Respelt<'_, '_> {
    fn says_the_same_as(&self, other: &Respelt<'_, '_>) -> bool {
        let [one, another] =
            [self, other].map(|it| it.draft.entries.iter().map(|entry| &entry.says));
        one.eq(another) && self.cards == other.cards
    }

    /// Whether the line would parse with any words after its keyword, as a title does. Parsing is
    /// then no evidence that the repair is right.
    fn reads_whatever_it_says(&self) -> bool {
        let expects_prose = |entry: &Entry| match entry {
            Entry::Statement(Statement::Remark(remark)) => {
                matches!(&**remark, Remark::Expect(Expectation::Code(code)) if code.contains(' '))
            }
            _ => false,
        };
        let draft = &self.draft;
        draft.is_free_text
            || draft.warning.is_some()
            || draft.entries.iter().any(|entry| expects_prose(&entry.says))
    }
}

/// The flaw with the word that was probably meant, and the line with that word if it then reads.
/// `confirms_name` says whether the spelling of a name on the `players` line can be trusted.
pub(crate) fn repair<'a>(
    grammar: &Grammar<'_>,
    line: &Line<'a>,
    flaw: Flaw,
    confirms_name: impl FnOnce(Seat) -> bool,
) -> (Flaw, Option<Line<'a>>) {
    let Grammar {
        record,
        game,
        roster,
        seated,
        ..
    } = *grammar;
    let typed = &record[flaw.span.range()];
    let candidates = candidates(typed, &flaw, roster, game);
    let read = |&(distance, word): &(usize, _)| {
        let line = Line {
            as_is_spades: line.as_is_spades,
            ..Line::of(line.normalized.replacing(flaw.span, word), game)
        };
        let mut draft = Draft::default();
        let mut cards = Vec::new();
        Grammar {
            record,
            game,
            roster,
            seated,
            mentions: &mut cards,
            draft: &mut draft,
        }
        .line(&line)
        .ok()?;
        Some(Respelt {
            distance,
            word,
            line,
            draft,
            cards,
        })
    };
    let mut readings = candidates
        .iter()
        .filter(|&&(distance, _)| distance > 0)
        .filter_map(read);
    let is_name = |word: &str| roster.names.iter().any(|name| name == word);
    let Some(best) = readings.next() else {
        let may_be_stray = matches!(flaw.kind, FlawKind::BadCard | FlawKind::UnknownKeyword)
            && typed.chars().all(char::is_alphabetic);
        if may_be_stray && let Some(without) = read(&(0, "")).filter(|it| !it.cards.is_empty()) {
            return (suggesting(flaw, Some("")), Some(without.line));
        }
        // A near word is worth offering even if the line has another fault too.
        let fits = |&&(distance, word): &&(usize, &str)| {
            distance > 0
                && flaw.kind != FlawKind::BadCard
                && is_name(word) == (flaw.kind == FlawKind::UnknownPlayer)
        };
        let hint = candidates.iter().find(fits).map(|&(_, word)| word);
        return (suggesting(flaw, hint), None);
    };
    // A setting decides every verdict, and a value one letter away may mean the opposite.
    let is_setting = matches!(flaw.kind, FlawKind::UnknownSetting | FlawKind::BadValue(_));
    let is_certain = is_plain_slip(typed, best.word)
        && !is_setting
        && !best.reads_whatever_it_says()
        && roster.exactly(best.word).is_none_or(confirms_name)
        && readings.all(|other| other.distance > best.distance || other.says_the_same_as(&best));
    let kind = match flaw.kind {
        FlawKind::UnknownKeyword | FlawKind::UnknownPlayer if is_name(best.word) => {
            FlawKind::UnknownPlayer
        }
        FlawKind::BadCard if best.cards.iter().any(|card| card.span.contains(flaw.span)) => {
            FlawKind::BadCard
        }
        FlawKind::BadCard | FlawKind::UnknownPlayer => FlawKind::UnknownKeyword,
        kind => kind,
    };
    let fix = Fix {
        span: flaw.span,
        replacement: best.word.to_owned(),
        is_certain,
    };
    (
        Flaw {
            kind,
            fix: Some(fix),
            ..flaw
        },
        Some(best.line),
    )
}

/// The words that may have been meant, the nearest first, each with its distance.
fn candidates<'r>(
    typed: &str,
    flaw: &Flaw,
    roster: &'r Roster,
    game: GameKind,
) -> Vec<(usize, &'r str)> {
    let names = || roster.names.iter().map(String::as_str);
    let mut candidates = match flaw.kind {
        FlawKind::UnknownKeyword | FlawKind::BadCard | FlawKind::UnknownPlayer => {
            near(typed, names().chain(words().collect::<Vec<&str>>()))
        }
        _ => near(typed, setting_words(flaw, &[game]).into_iter()),
    };
    if flaw.kind == FlawKind::UnknownPlayer {
        // `Budi` for `Pak Budi`.
        let has_word = |name: &&str| {
            name.split(' ')
                .any(|word| word.to_lowercase() == typed.to_lowercase())
        };
        candidates.extend(names().filter(has_word).map(|name| (3, name)));
    }
    candidates
}
