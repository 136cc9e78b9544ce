//! A progress bar for long runs.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PROGRESS_AFTER: Duration = Duration::from_millis(400);
/// No bar is shown for less input than this, which is slow only if somebody is typing it.
const PROGRESS_FROM_BYTES: u64 = 256 << 10;

/// A bar on a terminal, once the work has turned out to be long.
pub(crate) struct Progress {
    size: Option<u64>,
    pub read: Arc<AtomicU64>,
    /// `None` if standard error is not a terminal.
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(size: Option<u64>) -> Progress {
        Progress {
            size,
            read: Arc::default(),
            started: io::stderr().is_terminal().then(Instant::now),
            bar: None,
        }
    }

    pub fn around<T>(&mut self, prints: bool, write: impl FnOnce() -> T) -> T {
        let read = self.read.load(Ordering::Relaxed);
        if self.bar.is_none()
            && read >= PROGRESS_FROM_BYTES
            && self
                .started
                .is_some_and(|started| started.elapsed() > PROGRESS_AFTER)
        {
            let template = if self.size.is_some() {
                "{wide_bar} {bytes}/{total_bytes} {eta}"
            } else {
                "{spinner} {bytes}"
            };
            let bar = self
                .size
                .map_or_else(ProgressBar::no_length, ProgressBar::new);
            self.bar = ProgressStyle::with_template(template)
                .ok()
                .map(|style| bar.with_style(style));
        }
        self.bar.iter().for_each(|bar| bar.set_position(read));
        match &self.bar {
            Some(bar) if prints => bar.suspend(write),
            _ => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
