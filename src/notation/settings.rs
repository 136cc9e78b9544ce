//! The presets and settings of a `rules` line.

use nom::Parser;
use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::opt;
use nom::sequence::preceded;

use super::line::Line;
use super::tokens::{Token, mark, skip, spaces};
use crate::record::{Expected, Flaw, FlawKind, Game, Limit, RuleItem};
use crate::rules::MAX_NUMBER;

/// rule = name ["=" value]
fn rule(input: &str) -> Token<'_, (&str, Option<&str>)> {
    let value = preceded((|input| mark('=', input), spaces), take_while(|it| !" ,;".contains(it)));
    (take_while1(|it| !" ,;=".contains(it)), opt(value)).parse(input)
}

/// One preset, or one setting with its value.
pub(crate) fn read_rule(game: Game, name: &str, value: Option<&str>) -> Result<RuleItem, FlawKind> {
    let preset = game.presets().find(|preset| preset.eq_ignore_ascii_case(name));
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
        .kind
        .parse(value)
        .map(|value| RuleItem::Setting(setting.name, value))
        .ok_or_else(|| FlawKind::BadValue(Box::new(setting)))
}

/// The items that any of `games` has, presets first. A flaw is that of the game which knows the name.
pub(super) fn rules(line: &Line, mut input: &str, games: &[Game]) -> Result<Vec<(Game, RuleItem)>, Flaw> {
    let mut items = Vec::new();
    loop {
        input = skip(",;", input);
        if input.is_empty() && !items.is_empty() {
            items.sort_by_key(|(_, item)| matches!(item, RuleItem::Setting(..)));
            return Ok(items);
        }
        let (rest, (name, value)) = rule(input).map_err(|_| line.unexpected(Expected::Setting, input))?;
        let mut flaw = Flaw::new(FlawKind::UnknownSetting, line.span(name));
        let count = items.len();
        for &game in games {
            match read_rule(game, name, value) {
                Ok(item) => items.push((game, item)),
                Err(FlawKind::UnknownSetting) => {}
                Err(kind) => flaw = Flaw::new(kind, line.span(value.filter(|value| !value.is_empty()).unwrap_or(name))),
            }
        }
        if items.len() == count {
            return Err(flaw);
        }
        input = rest;
    }
}

/// Reads what would follow `rules`, for whichever of `games` each item belongs to.
pub(crate) fn read_rules(text: &str, games: &[Game]) -> Result<Vec<(Game, RuleItem)>, Flaw> {
    let line = Line::new(text, 0);
    if line.text.is_empty() {
        return Ok(Vec::new());
    }
    rules(&line, &line.text, games).map_err(|flaw| super::repair::with_setting_hint(flaw, text, games))
}
