//! A folder to work in, and what a run in it comes to.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use serde_json::Value;

use crate::common::Ran;

pub const CLEAN: &str = include_str!("../../fixtures/input/clean.kartu");
/// A legal record of one line.
pub const JSON: &str =
    r#"{"version":1,"game":"casino","players":["Ani","Budi"],"rules":{},"rounds":[]}"#;

pub fn illegal() -> String {
    CLEAN
        .replace("7S takes 3H+4C", "7S takes 3H+4C+10H")
        .split_inclusive('\n')
        .take(10)
        .collect()
}

/// [`CLEAN`], or a text like it, as a person types it.
pub fn untidy(text: &str) -> String {
    text.replace("players", "Players:")
        .replace("Budi: ", "  b: ")
        .replace("4S trails", "trails 4♠")
        .replace("\n\n", "\n")
}

pub fn mistyped(text: &str) -> String {
    text.replace("7S takes", "7S tkaes")
        .replace("6D trails", "6D trials")
}

/// Each character as one byte, as Windows-1252 saves the first 256.
pub fn latin(text: &str) -> Vec<u8> {
    text.chars().map(|it| u8::try_from(it).unwrap()).collect()
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, bytes: impl AsRef<[u8]>) -> Folder {
        Folder::new().and(name, bytes)
    }

    pub fn and(self, name: &str, bytes: impl AsRef<[u8]>) -> Folder {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> = entries
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `wasit` with arguments parted by spaces, whatever the locale of whoever runs the tests.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wasit"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        for name in [
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
            "LANGUAGE",
            "NO_COLOR",
            "CLICOLOR",
            "CLICOLOR_FORCE",
            "TERM",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// A run that waits for input, and the lines of its output as they come.
    pub fn start(&self, arguments: &str) -> (Child, mpsc::Receiver<String>) {
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, lines) = mpsc::channel();
        let out = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || out.lines().try_for_each(|line| sender.send(line.unwrap())));
        (child, lines)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.command(arguments), "")
    }

    /// Runs it on a terminal, where both streams are `out`. None without the `script` of
    /// util-linux.
    pub fn on_terminal(&self, arguments: &str, environment: &[(&str, &str)]) -> Option<String> {
        let version = Command::new("script").arg("--version").output().ok()?;
        String::from_utf8_lossy(&version.stdout)
            .contains("util-linux")
            .then_some(())?;
        let mut command = Command::new("script");
        command
            .args([
                "--quiet",
                "--command",
                &format!("\"$WASIT\" {arguments}"),
                "/dev/null",
            ])
            .env_clear();
        command
            .env("WASIT", env!("CARGO_BIN_EXE_wasit"))
            .envs(environment.iter().copied())
            .current_dir(self.0.path());
        Some(Ran::of(command, "").out.replace("\r\n", "\n"))
    }
}

/// Runs it with `input` in a pipe.
pub fn piped(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Ran::of(Folder::new().command(arguments), input)
}

/// For each record its verdict, then `line:column code` for each diagnostic.
pub fn findings(input: impl AsRef<[u8]>) -> Vec<String> {
    let gist = |record: &Value| {
        let place = |it: &Value| {
            format!(
                " {}:{} {}",
                it["line"],
                it["column"],
                it["code"].as_str().unwrap()
            )
        };
        let places: String = record["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .map(place)
            .collect();
        format!("{}{places}", record["verdict"].as_str().unwrap())
    };
    Folder::with("input", input)
        .run("check --format jsonl input")
        .objects()
        .iter()
        .map(gist)
        .collect()
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes.as_ref()).unwrap();
    packed.finish().unwrap()
}

pub fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}
