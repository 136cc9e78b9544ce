//! An editor that crashes cannot say `exit`, so the server watches its process.

/// Ends this process once that one has ended, with the status of an exit without `shutdown`.
#[cfg(unix)]
pub(crate) fn exit_with(process: i32) {
    use std::time::Duration;

    use rustix::io::Errno;
    use rustix::process::{Pid, test_kill_process};

    let is_alive = |process: &Pid| test_kill_process(*process) != Err(Errno::SRCH);
    // An editor outside the server's container names a process that was never to be seen here.
    let Some(process) = Pid::from_raw(process.max(0)).filter(is_alive) else {
        return;
    };
    std::thread::spawn(move || {
        while is_alive(&process) {
            std::thread::sleep(Duration::from_secs(1));
        }
        std::process::exit(1);
    });
}

/// Here the server goes by the end of its input alone.
#[cfg(not(unix))]
pub(crate) fn exit_with(_process: i32) {}
