//! What the tests share: running the binary, and seeded chance.

mod dice;

pub use dice::{Dice, soak};

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use serde_json::Value;
use wait_timeout::ChildExt;

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

impl Ran {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Ran {
        Ran::from(output(command, input.as_ref()))
    }

    /// The objects of `--format jsonl`.
    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(json).collect()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let [out, error] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let Some(status) = output.status.code() else {
            panic!("ended by a signal: {error}");
        };
        Ran { status, out, error }
    }
}

/// Runs a command to its end, with `input` in a pipe.
pub fn output(mut command: Command, input: &[u8]) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    // Each pipe has a thread, since a full one would stop the command.
    thread::scope(|scope| {
        // A command may end before it has read all its input, so this write may fail.
        scope.spawn(move || stdin.write_all(input));
        let stdout = scope.spawn(|| bytes_of(stdout));
        let stderr = scope.spawn(|| bytes_of(stderr));
        let Some(status) = child.wait_timeout(PATIENCE).unwrap() else {
            child.kill().unwrap();
            child.wait().unwrap();
            panic!("{command:?} hangs");
        };
        Output {
            status,
            stdout: stdout.join().unwrap(),
            stderr: stderr.join().unwrap(),
        }
    })
}

fn bytes_of(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.read_to_end(&mut bytes).unwrap();
    bytes
}

/// `wasit` in a folder, in English whatever the machine's locale.
pub fn command_in(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wasit"));
    command
        .current_dir(folder)
        .env("LC_ALL", "C")
        .args(arguments);
    command
}

/// Runs `wasit` in a folder, in English whatever the machine's locale.
pub fn wasit_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    Ran::of(command_in(folder, arguments), input)
}

pub const CASINO_PRESETS: [&str; 10] = [
    "standard",
    "literal",
    "danish",
    "cassino",
    "royal",
    "spade",
    "swedish",
    "norwegian",
    "finnish",
    "pakkakasino",
];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn wasit(arguments: &[&str], input: &str) -> Ran {
    wasit_in(root(), arguments, input)
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The object of `check` for every record of the fixtures. Several tests share the one slow run.
pub static CHECKS: LazyLock<Vec<Value>> = LazyLock::new(|| over_fixtures("check"));
/// The same for `score`.
pub static SCORES: LazyLock<Vec<Value>> = LazyLock::new(|| over_fixtures("score"));

fn over_fixtures(command: &str) -> Vec<Value> {
    let ran = wasit(&[command, "--format", "json", "fixtures"], "");
    assert!(matches!(ran.status, 0 | 1), "{command}: {}", ran.error);
    serde_json::from_str(&ran.out).unwrap()
}

/// Every file under a folder of the repository with this extension, in name order.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(root().join(folder))
        .sort_by_file_name()
        .into_iter();
    entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(root().join(path))
        .unwrap()
        .replace("\r\n", "\n")
}

/// Made-up legal games, each as its own text.
pub fn simulated(
    game: &str,
    games: usize,
    players: usize,
    rules: &str,
    seed: usize,
) -> Vec<String> {
    let [games, players, seed] = [games, players, seed].map(|number| number.to_string());
    let ran = wasit(
        &[
            "simulate",
            game,
            "--games",
            &games,
            "--players",
            &players,
            "--rules",
            rules,
            "--seed",
            &seed,
        ],
        "",
    );
    assert_eq!(ran.status, 0, "{rules}: {}", ran.error);
    format!("\n{}", ran.out)
        .split("\ngame ")
        .skip(1)
        .map(|record| format!("game {record}"))
        .collect()
}
