//! The presets and settings of a `rules` line.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::basics::{expect, flaw_of, mark, skip, unspaced_until};
use super::input::{Failed, Parsed, Tokens, cut};
use crate::game::{GameKind, RuleItem};
use crate::notation::lexing::lexer::Line;
use crate::record::{Expected, Flaw, FlawKind, Limit};
use crate::rules::MAX_NUMBER;
use crate::sorting::OrderBy;

/// A rule's name and its value: `None` without `=`, and `Some(None)` if nothing follows the `=`.
type Rule<'a> = (Tokens<'a>, Option<Option<Tokens<'a>>>);

/// rule = word ["=" (word / number *("/" number))]
fn rule(input: Tokens<'_>) -> Parsed<'_, Rule<'_>> {
    (
        unspaced_until(b",;="),
        opt(preceded(mark(b'='), opt(unspaced_until(b",;")))),
    )
        .parse(input)
}

/// One preset, or one setting with its value.
pub(crate) fn read_rule(
    game: GameKind,
    name: &str,
    value: Option<&str>,
) -> Result<RuleItem, FlawKind> {
    let preset = game
        .presets()
        .find(|preset| preset.eq_ignore_ascii_case(name));
    if let (Some(preset), None) = (preset, value) {
        return Ok(RuleItem::Preset(preset));
    }
    let setting = game.setting(name).ok_or(FlawKind::UnknownSetting)?;
    let value = value.unwrap_or_default();
    let is_too_large = |part: &str| {
        let digits = part.trim_start_matches(['-', '+']);
        !digits.is_empty()
            && digits.bytes().all(|it| it.is_ascii_digit())
            && !digits.parse().is_ok_and(|it: i64| it <= MAX_NUMBER)
    };
    if value.split('/').any(is_too_large) {
        return Err(FlawKind::Limit(Limit::Number));
    }
    setting
        .about()
        .kind
        .parse(value)
        .map(|value| RuleItem::Setting(setting, value))
        .ok_or(FlawKind::BadValue(setting))
}

/// ruled = rules 1*([","] rule)
///
/// The items that any of `games` has, presets first. A flaw is that of the game which knows the
/// name.
pub(super) fn rules(
    mut input: Tokens<'_>,
    games: &[GameKind],
) -> Result<Vec<(GameKind, RuleItem)>, Failed> {
    let mut items = Vec::new();
    loop {
        input = skip(b",;", input);
        if input.is_empty() && !items.is_empty() {
            items.order_by(|(_, item)| matches!(item, RuleItem::Setting(..)));
            return Ok(items);
        }
        let (rest, (name, value)) = expect(Expected::Setting, rule)(input)?;
        let mut flaw = Flaw::new(FlawKind::UnknownSetting, name.span());
        let count = items.len();
        for &game in games {
            match read_rule(
                game,
                name.text(),
                value.map(|value| value.map_or("", Tokens::text)),
            ) {
                Ok(item) => items.push((game, item)),
                Err(FlawKind::UnknownSetting) => {}
                Err(kind) => flaw = Flaw::new(kind, value.flatten().unwrap_or(name).span()),
            }
        }
        if items.len() == count {
            return Err(cut(flaw));
        }
        input = rest;
    }
}

/// Parses a text that holds only presets and settings, as [`rules`] does. It may be empty.
pub(in crate::notation) fn rules_in(
    text: &str,
    games: &[GameKind],
) -> Result<Vec<(GameKind, RuleItem)>, Flaw> {
    let line = Line::new(text, 0, GameKind::Casino);
    let input = Tokens::all(&line);
    if input.is_empty() {
        Ok(Vec::new())
    } else {
        rules(input, games).map_err(|failed| flaw_of(failed, input))
    }
}
