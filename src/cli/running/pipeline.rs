//! Streaming records through a command on all cores, with the output in the order of the input.

use std::io::{self, Read};
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::progress::Progress;
use super::tally::Tally;
use super::workers::map_in_order;
use crate::cli::failure::Failure;
use crate::cli::session::Session;
use crate::cli::terminal::tell;
use crate::cli::writing::output::Output;
use crate::input::{Block, Input};
use crate::referee::Steps;
use crate::report::Report;
use crate::report::human::write_diagnostics;

/// Input smaller than this is processed on one thread, since starting more would take longer.
const WORTH_THREADS: u64 = 256 << 10;

/// The results of processing one block of records.
#[derive(Default)]
pub(crate) struct Results<G = ()> {
    pub out: Vec<u8>,
    /// Text for standard error.
    pub remarks: String,
    pub tally: Tally,
    /// For a command whose result comes from all the records together.
    pub gathered: G,
}

impl<G> Results<G> {
    /// Queues a report's diagnostics for standard error. Only `check` and `test` print them as
    /// their main output.
    pub fn remark_on(&mut self, report: &Report, session: &Session) {
        write_diagnostics(report, session.error_style, &mut self.remarks);
    }
}

/// What a command does with each record.
pub(crate) struct Job<F, G = ()> {
    session: Session,
    steps: Steps,
    answers_lines: bool,
    each: F,
    gathers: PhantomData<fn() -> G>,
}

impl<F, G> Job<F, G>
where
    F: Fn(&Session, &Report, &mut Results<G>) + Send + Sync + 'static,
    G: Default + Send + 'static,
{
    pub fn new(session: &Session, steps: Steps, each: F) -> Job<F, G> {
        Job {
            session: session.clone(),
            steps,
            answers_lines: false,
            each,
            gathers: PhantomData,
        }
    }

    /// Makes the job respond to each input line at once. A program that reads JSON Lines from the
    /// other end of a pipe may wait for that response.
    pub fn answering_lines(self, answers_lines: bool) -> Job<F, G> {
        Job {
            answers_lines,
            ..self
        }
    }

    fn work(&self, block: Result<Block, Failure>) -> Results<G> {
        let mut results = Results::default();
        match block {
            Ok(block) => block.each_record(&mut |record| {
                let report = Report::new(record, self.session.options(self.steps));
                results.tally.count(&report);
                (self.each)(&self.session, &report, &mut results);
            }),
            Err(failure) => {
                (results.remarks, results.tally.unreadable_files) =
                    (failure.line(self.session.language), 1)
            }
        }
        results
    }

    /// Runs the job, and stops early if the output is closed (a broken pipe).
    pub fn run(self, inputs: Vec<Input>, output: &mut Output) -> Result<Tally, Failure> {
        self.run_to_verdict(inputs, output, |_| true)
    }

    /// Runs the job for a command whose exit status is its result. If the output is closed, files
    /// are still judged until one fails, so that `| head` cannot turn a failure into a pass. Piped
    /// input may never end, so then it stops at once.
    pub fn run_to_verdict(
        self,
        inputs: Vec<Input>,
        output: &mut Output,
        has_failed: impl Fn(&Tally) -> bool,
    ) -> Result<Tally, Failure> {
        let has_an_end = inputs.iter().all(Input::has_an_end);
        self.run_while(inputs, |results, tally| {
            output.write(&results.out)?;
            Ok(!output.is_closed || (has_an_end && !has_failed(tally)))
        })
    }

    /// Hands each block's output to `write`, in order.
    pub fn run_with(
        self,
        inputs: Vec<Input>,
        mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Tally, Failure> {
        self.run_while(inputs, |results, _| write(&results.out).map(|()| true))
    }

    /// Hands what each block has gathered to `add`, in order.
    pub fn gather(self, inputs: Vec<Input>, mut add: impl FnMut(G)) -> Result<Tally, Failure> {
        self.run_while(inputs, |results, _| {
            add(results.gathered);
            Ok(true)
        })
    }

    /// Passes each block's results to `write` in input order, with the tally so far. It stops when
    /// `write` returns `false`.
    pub fn run_while(
        self,
        inputs: Vec<Input>,
        mut write: impl FnMut(Results<G>, &Tally) -> Result<bool, Failure>,
    ) -> Result<Tally, Failure> {
        let size: Option<u64> = inputs.iter().map(Input::size).sum();
        let mut progress = Progress::of_bytes(size);
        let blocks = blocks(inputs, self.answers_lines, Arc::clone(&progress.read));
        let cores = self
            .session
            .cores(size.is_none_or(|size| size >= WORTH_THREADS));
        let mut tally = Tally::default();
        for results in map_in_order(blocks, cores, move |block| self.work(block)) {
            tally.add(&results.tally);
            let goes_on = progress.around(
                !results.remarks.is_empty() || !results.out.is_empty(),
                || {
                    tell(&results.remarks);
                    write(results, &tally)
                },
            )?;
            if !goes_on {
                break;
            }
        }
        Ok(tally)
    }
}

/// The blocks of all the inputs, in order. An unreadable file yields an error, and the rest go on.
pub(crate) fn blocks(
    inputs: Vec<Input>,
    answers_lines: bool,
    read: Arc<AtomicU64>,
) -> impl Iterator<Item = Result<Block, Failure>> + Send {
    inputs.into_iter().flat_map(move |input| {
        let counted = input.open_raw().map(|raw| Counted(raw, Arc::clone(&read)));
        let blocks = counted.and_then(|raw| input.blocks_of(raw, answers_lines));
        let blocks = blocks.unwrap_or_else(|error| Box::new(std::iter::once(Err(error))));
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
