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
    /// How many bytes have been read, or tasks done.
    pub read: Arc<AtomicU64>,
    /// No bar is shown before so many.
    shown_from: u64,
    template: &'static str,
    /// `None` if standard error is not a terminal.
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn of_bytes(size: Option<u64>) -> Progress {
        let template = match size {
            Some(_) => "{wide_bar} {bytes}/{total_bytes} {eta}",
            None => "{spinner} {bytes}",
        };
        Progress::new(size, PROGRESS_FROM_BYTES, template)
    }

    pub fn of_tasks(tasks: u64) -> Progress {
        Progress::new(Some(tasks), 0, "{wide_bar} {pos}/{len} {eta}")
    }

    fn new(size: Option<u64>, shown_from: u64, template: &'static str) -> Progress {
        Progress {
            size,
            read: Arc::default(),
            shown_from,
            template,
            started: io::stderr().is_terminal().then(Instant::now),
            bar: None,
        }
    }

    /// Counts one task as done.
    pub fn one_more<T>(&mut self, prints: bool, write: impl FnOnce() -> T) -> T {
        self.read.fetch_add(1, Ordering::Relaxed);
        self.around(prints, write)
    }

    pub fn around<T>(&mut self, prints: bool, write: impl FnOnce() -> T) -> T {
        let read = self.read.load(Ordering::Relaxed);
        let is_long = self
            .started
            .is_some_and(|started| started.elapsed() > PROGRESS_AFTER);
        if self.bar.is_none() && read >= self.shown_from && is_long {
            let bar = self
                .size
                .map_or_else(ProgressBar::no_length, ProgressBar::new);
            self.bar = ProgressStyle::with_template(self.template)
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
