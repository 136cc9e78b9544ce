//! Small tools for wording.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use crate::record::{Language, is_control};

/// One text in both languages. Leaving either out does not compile.
macro_rules! say {
    ($language:expr, $english:literal, $indonesian:literal $(, $argument:expr)* $(,)?) => {
        match $language {
            $crate::record::Language::English => std::fmt::format(format_args!($english $(, $argument)*)),
            $crate::record::Language::Indonesian => std::fmt::format(format_args!($indonesian $(, $argument)*)),
        }
    };
}
pub(crate) use say;

/// Escapes control characters, so that a user's text cannot send commands to a terminal.
pub(crate) fn safe(text: &str) -> Cow<'_, str> {
    let is_plain_ascii = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain_ascii || !text.contains(is_control) {
        return text.into();
    }
    text.chars()
        .map(|it| {
            if is_control(it) {
                it.escape_default().to_string()
            } else {
                it.to_string()
            }
        })
        .collect()
}

/// "1 card", "2 cards". Indonesian has one form.
pub(crate) fn count(language: Language, count: usize, english: &str, indonesian: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    say!(
        language,
        "{count} {english}{plural}",
        "{count} {indonesian}"
    )
}

/// "a, b and c".
pub(crate) fn listed(language: Language, items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, &say!(language, "and", "dan"))
}

/// "a, b or c".
pub(crate) fn alternatives(
    language: Language,
    items: impl IntoIterator<Item = impl ToString>,
) -> String {
    joined(items, &say!(language, "or", "atau"))
}

fn joined(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {word} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

pub(crate) fn parted(items: impl IntoIterator<Item = impl ToString>, by: &str) -> String {
    let mut items = items.into_iter();
    let first = items.next().map_or(String::new(), |item| item.to_string());
    items.fold(first, |text, item| text + by + &item.to_string())
}

/// Pads text to a width in terminal columns. `format!` would count characters, and misalign wide
/// ones.
pub(crate) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
