//! The standard streams: their colour and width, and escaping control characters in users' text.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;

use crate::record::Language;
use crate::report::human::Style;
use crate::report::text::safe;

/// The least width to which text is wrapped, however narrow the terminal.
const NARROWEST: usize = 30;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Color {
    Auto,
    #[value(alias = "ansi")]
    Always,
    Never,
}

/// Applies `--color` to all output. It runs before clap, which may print help or a usage error.
pub(super) fn obey_color_flag(arguments: &[OsString]) {
    let mut words = arguments
        .iter()
        .map(|word| word.to_string_lossy())
        .take_while(|word| word != "--");
    while let Some(word) = words.next() {
        let value = match word.strip_prefix("--color") {
            Some("") => words.next(),
            rest => rest.and_then(|rest| rest.strip_prefix('=')).map(Into::into),
        };
        match value.and_then(|value| Color::from_str(&value, false).ok()) {
            Some(Color::Auto) => ColorChoice::Auto.write_global(),
            Some(Color::Always) => ColorChoice::Always.write_global(),
            Some(Color::Never) => ColorChoice::Never.write_global(),
            None => {}
        }
    }
}

/// How diagnostics look on this stream.
pub(super) fn style_for(stream: &impl RawStream, language: Language) -> Style {
    let size = stream
        .is_terminal()
        .then(terminal_size::terminal_size)
        .flatten();
    let width = size.map_or(Style::PLAIN.width, |(width, _)| {
        usize::from(width.0).max(NARROWEST)
    });
    Style {
        language,
        is_colored: is_colored(stream),
        width,
        draws_everything: false,
    }
}

pub(super) fn is_colored(stream: &impl RawStream) -> bool {
    // anstream treats a terminal without `TERM` as dumb. wasit assumes that it has colour.
    let is_unnamed_terminal = stream.is_terminal()
        && ColorChoice::global() == ColorChoice::Auto
        && ["TERM", "NO_COLOR", "CLICOLOR"]
            .iter()
            .all(|name| std::env::var_os(name).is_none_or(|it| it.is_empty()));
    AutoStream::choice(stream) != ColorChoice::Never || is_unnamed_terminal
}

/// Writes to standard output. The text already has any colour codes, and `always` passes them on,
/// translating them for a Windows console if needed.
pub(super) fn write_out(bytes: &[u8]) -> io::Result<()> {
    let mut out = AutoStream::always(io::stdout().lock());
    out.write_all(bytes).and_then(|()| out.flush())
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub(super) fn tell(text: &str) {
    if !text.is_empty() {
        let _ = AutoStream::always(io::stderr().lock()).write_all(text.as_bytes());
    }
}

/// Writes lines to standard error, escaping control characters since they may hold users' text.
pub(super) fn tell_lines(lines: impl IntoIterator<Item = String>) {
    let lines = lines.into_iter().map(|line| format!("{}\n", safe(&line)));
    tell(&lines.collect::<String>());
}

pub(super) fn prints_to_terminal() -> bool {
    IsTerminal::is_terminal(&io::stdout())
}

/// Escapes the control characters in each line, for Kartu that is printed to a terminal. Files and
/// pipes get it unescaped, since there it is data.
pub(super) fn safe_lines(text: &str) -> String {
    text.lines()
        .map(|line| format!("{}\n", safe(line)))
        .collect()
}
