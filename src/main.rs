//! The `wasit` command.

/// It takes about a third of the instructions that the system's allocator does.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    wasit::cli::main()
}
