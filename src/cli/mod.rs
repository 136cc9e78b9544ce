//! The command line: one file a command. Not part of the library's API.

mod arena;
mod commands;
mod failure;
mod formats;
mod running;
mod session;
mod snapshots;
mod terminal;
mod writing;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    check, completions, convert, explain, find, fmt, hand, lsp, moves, replay, review, rules,
    schema, score, simulate, standings, test, view,
};
use failure::{Failure, Status};
use session::{Globals, Session};
use writing::output;

use crate::report::text::safe;

/// A referee for records of the card games Casino and Remi "Joker Banting".
#[derive(Parser)]
#[command(
    name = "wasit",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  wasit check friday.kartu
  wasit score --lang id friday.kartu

Exit status: 0 if nothing is wrong, 1 if a record has an error, 2 if the call is wrong or a file cannot be read or written."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    /// Replay records and point at their mistakes
    #[command(
        after_help = "Examples:\n  wasit check friday.kartu\n  wasit check --format short --deny warnings games/\n  wasit check --statistics games/\n  wasit check --fix friday.kartu"
    )]
    Check(check::Check),
    /// Show every point with its reason, cards and line
    #[command(
        after_help = "Examples:\n  wasit score friday.kartu\n  wasit score --format summary --game remi sheet.csv\n  wasit score --format csv games/\n  wasit score --items games/"
    )]
    Score(score::Score),
    /// Show what each move cost, and what was luck
    #[command(
        after_help = "Examples:\n  wasit review friday.kartu\n  wasit review --player Ani --min mistake games/"
    )]
    Review(review::Review),
    /// Show who is best over many games: wins, points and a rating
    #[command(
        after_help = "Examples:\n  wasit standings games/\n  wasit standings --since 2026-05 --format summary games/\n  wasit standings --versus Ani,Budi --alias \"Pak Budi=Budi\" games/"
    )]
    Standings(standings::Standings),
    /// Find games by player, date, tag, mistake or points
    #[command(
        after_help = "Examples:\n  wasit find --player Ani --winner Budi games/\n  wasit find --reason closing_card --card joker --by Budi games/\n  wasit find --tag season=2 --format kartu games/ | wasit score\n\nExit status: 0 if a record matches, 1 if none does."
    )]
    Find(find::Find),
    /// Settle a question about one hand: its points, what closes it, what it may take or play
    #[command(
        after_help = "Examples:\n  wasit hand \"8 9 10 sekop, 444, K hati\" --joker 6\n  wasit hand \"4H 5H 9S 9D KC\" --joker 7 --row \"9C 3H\"\n  wasit hand \"7 K\" --table \"3 4 9\""
    )]
    Hand(hand::Hand),
    /// Find the one `rules` line that fits most of a table's records
    #[command(
        after_help = "Examples:\n  wasit rules games/\n  wasit rules --rules cassino --format json games/"
    )]
    Rules(rules::Rules),
    /// Convert between Kartu and JSON
    #[command(
        after_help = "Examples:\n  wasit convert friday.kartu -o friday.json\n  wasit convert --to kartu friday.json"
    )]
    Convert(convert::Convert),
    /// Print the JSON Schema of records, or of a command's output
    #[command(after_help = "Examples:\n  wasit schema\n  wasit schema check")]
    Schema(schema::Schema),
    /// Show every move with the table, hands and points that follow it
    #[command(
        after_help = "Examples:\n  wasit replay friday.kartu\n  wasit replay --format csv games/"
    )]
    Replay(replay::Replay),
    /// Rewrite records in the clean form, keeping their comments
    #[command(
        after_help = "Examples:\n  wasit fmt friday.kartu\n  wasit fmt --check games/\n  wasit fmt --keywords id - < friday.kartu"
    )]
    Fmt(fmt::Fmt),
    /// Explain a code, clause, setting, preset or game, with examples
    #[command(
        after_help = "Examples:\n  wasit explain casino::taker_spent\n  wasit explain B6\n  wasit explain trail"
    )]
    Explain(explain::Explain),
    /// Judge the `expect` lines and claims of records
    #[command(
        after_help = "Examples:\n  wasit test rules/\n  wasit test --snapshots snapshots/ --update rules/"
    )]
    Test(test::Test),
    /// List the legal moves where a record stops
    #[command(
        after_help = "Examples:\n  wasit moves --best position.kartu\n  wasit moves --at 14 --format json friday.kartu"
    )]
    Moves(moves::Moves),
    /// Write made-up legal games
    #[command(
        after_help = "Examples:\n  wasit simulate banting --games 10 --seed 7 --rules rummy\n  wasit simulate casino --games 100 --bots \"python3 bot.py,greedy\" -o arena.kartu"
    )]
    Simulate(simulate::Simulate),
    /// Serve an editor: diagnostics, fixes, completion and more, over the Language Server Protocol
    #[command(
        after_help = "Example, as the command that an editor runs for *.kartu:\n  wasit lsp --lang id"
    )]
    Lsp(lsp::Lsp),
    /// Write one HTML file that replays records card by card
    #[command(after_help = "Example:\n  wasit view friday.kartu -o friday.html")]
    View(view::View),
    /// Print the completion script for a shell
    #[command(
        after_help = "Example:\n  wasit completions bash > ~/.local/share/bash-completion/completions/wasit"
    )]
    Completions(completions::Completions),
    /// Print the manual page
    #[command(after_help = "Example:\n  wasit man > ~/.local/share/man/man1/wasit.1")]
    Man,
}

impl Command {
    fn run(self, session: &Session) -> Result<Status, Failure> {
        match self {
            Command::Check(command) => command.run(session),
            Command::Score(command) => command.run(session),
            Command::Review(command) => command.run(session),
            Command::Standings(command) => command.run(session),
            Command::Find(command) => command.run(session),
            Command::Hand(command) => command.run(session),
            Command::Rules(command) => command.run(session),
            Command::Convert(command) => command.run(session),
            Command::Schema(command) => command.run(),
            Command::Replay(command) => command.run(session),
            Command::Fmt(command) => command.run(session),
            Command::Explain(command) => command.run(session),
            Command::Test(command) => command.run(session),
            Command::Moves(command) => command.run(session),
            Command::Simulate(command) => command.run(session),
            Command::Lsp(command) => command.run(session),
            Command::View(command) => command.run(session),
            Command::Completions(command) => command.run(Arguments::command()),
            Command::Man => completions::manual_page(&Arguments::command()),
        }
    }
}

/// Runs the `wasit` command with the process's arguments.
pub fn main() -> ExitCode {
    // A Windows shell leaves `*.kartu` for the program to expand.
    let arguments: Vec<OsString> = wild::args_os().collect();
    terminal::obey_color_flag(&arguments);
    let Arguments { command, globals } = match Arguments::try_parse_from(&arguments) {
        Ok(parsed) => parsed,
        Err(error) => return ExitCode::from(show_usage(error, &arguments) as u8),
    };
    let language = globals.language();
    let status = Session::new(globals)
        .and_then(|session| command.run(&session))
        .unwrap_or_else(|failure| failure.report(language));
    ExitCode::from(status as u8)
}

/// Prints help, the version or a usage error.
fn show_usage(error: clap::Error, arguments: &[OsString]) -> Status {
    // clap echoes what was typed, so parse again with any control characters escaped.
    let spelt_out = arguments
        .iter()
        .map(|word| safe(&word.to_string_lossy()).into_owned());
    let error = Arguments::try_parse_from(spelt_out).err().unwrap_or(error);
    let text = error.render();
    let text = |is_colored| {
        if is_colored {
            text.ansi().to_string()
        } else {
            text.to_string()
        }
    };
    if error.use_stderr() {
        terminal::tell(&text(terminal::is_colored(&io::stderr())));
        return Status::Trouble;
    }
    output::print(text(terminal::is_colored(&io::stdout())))
        .unwrap_or_else(|failure| failure.report(Default::default()))
}
