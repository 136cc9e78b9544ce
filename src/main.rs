//! The `wasit` command.

fn main() -> std::process::ExitCode {
    wasit::cli::main()
}
