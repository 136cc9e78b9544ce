//! Streaming records through a command on all cores, with the output in the order of the input.

use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::output::Output;
use super::session::{Failure, Session, tell};
use super::tally::Tally;
use crate::input::{Block, Cutter, Input, find_inputs};
use crate::report::human::write_diagnostics;
use crate::report::{Report, say};

/// Less input than this is done before threads could be started.
const WORTH_THREADS: u64 = 256 << 10;
/// Enough to keep a core busy while results are written, and few enough for memory to stay flat.
const BLOCKS_AHEAD_PER_CORE: usize = 6;
const MOST_CORES: usize = 256;
const PROGRESS_AFTER: Duration = Duration::from_millis(400);

#[derive(Args)]
pub(super) struct Paths {
    /// Files or folders, in Kartu or JSON, plain or gzip; `-` or none for standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

impl Paths {
    pub fn inputs(&self, session: &Session) -> Result<Vec<Input>, Failure> {
        if self.paths.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Call(say!(
                session.language,
                "name a file or folder, or `-` to type a record",
                "sebutkan berkas atau folder, atau `-` untuk mengetik catatan"
            )));
        }
        Ok(find_inputs(&self.paths))
    }
}

/// What some records come to.
#[derive(Default)]
pub(super) struct Results {
    pub out: Vec<u8>,
    /// For standard error.
    pub remarks: String,
    pub tally: Tally,
}

impl Results {
    /// For every command but `check` and `test`, diagnostics are not the result.
    pub fn remark_on(&mut self, report: &Report, session: &Session) {
        write_diagnostics(report, session.error_style, &mut self.remarks);
    }
}

/// What a command does with each record.
pub(super) struct Job<F> {
    pub session: Session,
    pub keeps_steps: bool,
    pub each: F,
}

impl<F: Fn(&Session, &Report, &mut Results) + Send + Sync + 'static> Job<F> {
    pub fn new(session: &Session, keeps_steps: bool, each: F) -> Job<F> {
        Job { session: session.clone(), keeps_steps, each }
    }

    fn work(&self, block: Result<Block, Failure>) -> Results {
        let mut results = Results::default();
        match block {
            Ok(block) => block.each_record(&mut |record| {
                let report = Report::new(record, self.session.options(self.keeps_steps));
                results.tally.count(&report);
                (self.each)(&self.session, &report, &mut results);
            }),
            Err(failure) => {
                (results.remarks, results.tally.unreadable_files) = (failure.line(self.session.language), 1)
            }
        }
        results
    }

    pub fn run(self, inputs: Vec<Input>, output: &mut Output) -> Result<Tally, Failure> {
        self.run_with(inputs, |out| output.write(out))
    }

    /// Hands each block's output to `write`, in order.
    pub fn run_with(
        self,
        inputs: Vec<Input>,
        mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Tally, Failure> {
        let size: Option<u64> = inputs.iter().map(Input::size).sum();
        let mut progress = Progress::new(size);
        let blocks = blocks(inputs, Arc::clone(&progress.read));
        let all_cores =
            || std::thread::available_parallelism().ok().filter(|_| size.is_none_or(|size| size >= WORTH_THREADS));
        let cores = self.session.jobs.or_else(all_cores).map_or(1, |cores| cores.get().min(MOST_CORES));
        let pool = (cores > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(cores).build().ok()).flatten();
        let results: Box<dyn Iterator<Item = Results>> = match pool {
            Some(pool) => Box::new(
                self.in_parallel(blocks, pool)
                    .into_iter()
                    .map(|results| results.recv().expect("a worker sends its results")),
            ),
            None => Box::new(blocks.map(move |block| self.work(block))),
        };
        let mut tally = Tally::default();
        for results in results {
            tally.add(results.tally);
            progress.around(!results.remarks.is_empty() || !results.out.is_empty(), || {
                tell(&results.remarks);
                write(&results.out)
            })?;
        }
        Ok(tally)
    }

    /// The reading thread is never joined: it may be waiting for input when the output has closed.
    fn in_parallel(
        self,
        blocks: impl Iterator<Item = Result<Block, Failure>> + Send + 'static,
        pool: rayon::ThreadPool,
    ) -> Receiver<Receiver<Results>> {
        let (queue, ordered) = sync_channel(BLOCKS_AHEAD_PER_CORE * pool.current_num_threads());
        let job = Arc::new(self);
        std::thread::spawn(move || {
            for block in blocks {
                let (job, (done, results)) = (Arc::clone(&job), sync_channel(1));
                pool.spawn_fifo(move || drop(done.send(job.work(block))));
                if queue.send(results).is_err() {
                    return;
                }
            }
        });
        ordered
    }
}

/// One bad file never stops the rest.
fn blocks(inputs: Vec<Input>, read: Arc<AtomicU64>) -> impl Iterator<Item = Result<Block, Failure>> + Send {
    inputs.into_iter().flat_map(move |input| {
        let opened = input.open_raw().and_then(|raw| Input::unpacked(Counted(raw, Arc::clone(&read))));
        let blocks: Box<dyn Iterator<Item = io::Result<Block>> + Send> = match opened {
            Ok(reader) => Box::new(Cutter::new(reader, &input.name)),
            Err(error) => Box::new(std::iter::once(Err(error))),
        };
        blocks.map(move |block| block.map_err(|error| Failure::Read(input.name.clone(), error)))
    })
}

struct Counted<R>(R, Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| {
            self.1.fetch_add(count as u64, Ordering::Relaxed);
        })
    }
}

/// A bar on a terminal, once the work has turned out to be long.
struct Progress {
    size: Option<u64>,
    read: Arc<AtomicU64>,
    /// None if standard error is no terminal.
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    fn new(size: Option<u64>) -> Progress {
        Progress { size, read: Arc::default(), started: io::stderr().is_terminal().then(Instant::now), bar: None }
    }

    fn around<T>(&mut self, prints: bool, write: impl FnOnce() -> T) -> T {
        let read = self.read.load(Ordering::Relaxed);
        if self.bar.is_none()
            && read >= WORTH_THREADS
            && self.started.is_some_and(|started| started.elapsed() > PROGRESS_AFTER)
        {
            let template =
                if self.size.is_some() { "{wide_bar} {bytes}/{total_bytes} {eta}" } else { "{spinner} {bytes}" };
            let bar = self.size.map_or_else(ProgressBar::no_length, ProgressBar::new);
            self.bar = ProgressStyle::with_template(template).ok().map(|style| bar.with_style(style));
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
