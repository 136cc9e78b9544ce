//! Defers Ctrl-C and other termination signals while a file is being replaced.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

struct Signals {
    /// While this is true, a signal ends the program as it would without a handler.
    may_end: Arc<AtomicBool>,
    /// The last signal that came, or 0.
    waiting: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals {
        may_end: Arc::new(AtomicBool::new(true)),
        waiting: Arc::default(),
    };
    for &signal in TERM_SIGNALS {
        // If the handler cannot be installed, the signal acts at once, as it does by default.
        let _ = flag::register_conditional_default(signal, Arc::clone(&signals.may_end)).and_then(
            |_| flag::register_usize(signal, Arc::clone(&signals.waiting), signal as usize),
        );
    }
    signals
});

/// Runs `work`, deferring any termination signal until it has finished.
pub(crate) fn without_interruption<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.may_end.store(false, Ordering::SeqCst);
    let result = work();
    SIGNALS.may_end.store(true, Ordering::SeqCst);
    if let signal @ 1.. = SIGNALS.waiting.load(Ordering::SeqCst) {
        let _ = emulate_default_handler(signal as i32);
    }
    result
}
