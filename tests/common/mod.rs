//! What the tests share: running the binary, and seeded chance.

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde_json::Value;

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

/// Runs `wasit` in a folder, in English whatever the machine's locale.
pub fn wasit_in(folder: &Path, arguments: &[&str], input: &str) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wasit"));
    let output = command
        .current_dir(folder)
        .env("LC_ALL", "C")
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        error: text(output.stderr),
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn wasit(arguments: &[&str], input: &str) -> Ran {
    wasit_in(root(), arguments, input)
}

pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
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

pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u128) -> Dice {
        Dice(Pcg64Mcg::new(
            seed.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835),
        ))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}
