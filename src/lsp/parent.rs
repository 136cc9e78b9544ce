//! An editor that crashes cannot say `exit`, so the server watches its process.

/// Watches the editor's process, and exits with status 1 once it has ended.
#[cfg(unix)]
pub(crate) fn exit_with(process: i32) {
    use std::time::Duration;

    use rustix::io::Errno;
    use rustix::process::{Pid, test_kill_process};

    let is_alive = |process: &Pid| test_kill_process(*process) != Err(Errno::SRCH);
    // If the process is not visible now, the editor may be outside our container, so do not watch
    // it.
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

/// Does nothing on this platform, where the server relies on the end of its input.
#[cfg(not(unix))]
pub(crate) fn exit_with(_process: i32) {}
