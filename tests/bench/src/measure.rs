//! Timing whole programs, and reading their peak memory.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A program with its arguments.
#[derive(Clone)]
pub struct Run(pub Vec<String>);

impl Run {
    pub fn new(program: &Path, arguments: &str) -> Run {
        Run(std::iter::once(program.display().to_string())
            .chain(arguments.split_whitespace().map(str::to_owned))
            .collect())
    }

    pub fn on(&self, file: &Path) -> Run {
        Run(self
            .0
            .iter()
            .cloned()
            .chain([file.display().to_string()])
            .collect())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command
            .args(&self.0[1..])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    pub fn output(&self) -> String {
        String::from_utf8(
            self.command()
                .stdout(Stdio::piped())
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }

    /// Panics unless it ends with `status`, so that a run that fails early cannot pass as a fast
    /// one.
    pub fn seconds(&self, status: i32) -> f64 {
        let started = Instant::now();
        assert_eq!(
            self.command().status().unwrap().code(),
            Some(status),
            "{:?}",
            self.0
        );
        started.elapsed().as_secs_f64()
    }

    /// Megabytes at the peak, as Linux tells it, with these texts piped in.
    pub fn peak_memory(&self, mut input: impl Iterator<Item = impl AsRef<[u8]>>) -> f64 {
        let mut child = self.command().stdin(Stdio::piped()).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        input
            .try_for_each(|text| pipe.write_all(text.as_ref()))
            .unwrap();
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        drop(pipe);
        assert!(child.wait().unwrap().success());
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .split_whitespace()
                .next()?
                .parse::<f64>()
                .ok()
        });
        kilobytes.map_or(f64::NAN, |kilobytes| kilobytes * 1024.0 / 1e6)
    }
}

/// The best time of each run, with its exit status. They take turns, so that a busy moment hits all
/// alike.
pub fn best_times<const N: usize>(turns: usize, runs: [(Run, i32); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..turns {
        for (best, (run, status)) in best.iter_mut().zip(&runs) {
            *best = best.min(run.seconds(*status));
        }
    }
    best
}
