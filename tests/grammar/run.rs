//! The binary and the fixtures, for the tests of the grammar and the schemas.

use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

use crate::common::files;

/// What the command prints, whether or not the records are legal.
pub fn stdout(arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wasit"));
    command
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(arguments)
        .write_stdin(input);
    let output = command.output().expect("wasit runs");
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{arguments:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).expect("UTF-8")
}

pub fn objects(arguments: &[&str], input: &str) -> Vec<Value> {
    let lines = stdout(&[arguments, &["--format", "jsonl"]].concat(), input);
    lines
        .lines()
        .map(|line| serde_json::from_str(line).expect("JSON"))
        .collect()
}

/// Every `.kartu` file under fixtures/, in name order.
pub fn fixtures() -> Vec<PathBuf> {
    files("fixtures", "kartu")
}
