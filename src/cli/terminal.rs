//! The standard streams: their colour, their width, and keeping users' text from driving a
//! terminal.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use clap::ValueEnum;

use crate::record::Language;
use crate::report::human::Style;
use crate::report::text::safe;

/// Text is not wrapped to less, however narrow the terminal.
const NARROWEST: usize = 30;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Color {
    Auto,
    #[value(alias = "ansi")]
    Always,
    Never,
}

/// Makes `--color` govern all output. It is looked for ahead of parsing, which may print help or a
/// usage error.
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
    // anstream takes a terminal without `TERM` for a dumb one, where we ask that it says so.
    let is_unnamed_terminal = stream.is_terminal()
        && ColorChoice::global() == ColorChoice::Auto
        && ["TERM", "NO_COLOR", "CLICOLOR"]
            .iter()
            .all(|name| std::env::var_os(name).is_none_or(|it| it.is_empty()));
    AutoStream::choice(stream) != ColorChoice::Never || is_unnamed_terminal
}

/// Colour is decided where text is worded. `always` passes it on, in the way that a Windows console
/// needs.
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

/// The same for lines that may hold users' text.
pub(super) fn tell_lines(lines: impl IntoIterator<Item = String>) {
    let lines = lines.into_iter().map(|line| format!("{}\n", safe(&line)));
    tell(&lines.collect::<String>());
}

pub(super) fn prints_to_terminal() -> bool {
    IsTerminal::is_terminal(&io::stdout())
}

/// Kartu is data, and goes to a file or a pipe as it is. A terminal would obey what is in it, and
/// gets this.
pub(super) fn safe_lines(text: &str) -> String {
    text.lines()
        .map(|line| format!("{}\n", safe(line)))
        .collect()
}
