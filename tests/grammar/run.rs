//! The binary and the fixtures, for the tests of the grammar and the schemas.

use std::path::PathBuf;

use serde_json::Value;

use crate::common::{files, json, wasit};

/// What the command prints, whether or not the records are legal.
pub fn stdout(arguments: &[&str], input: &str) -> String {
    let ran = wasit(arguments, input);
    assert!(matches!(ran.status, 0 | 1), "{arguments:?}: {}", ran.error);
    ran.out
}

pub fn objects(arguments: &[&str], input: &str) -> Vec<Value> {
    let lines = stdout(&[arguments, &["--format", "jsonl"]].concat(), input);
    lines.lines().map(json).collect()
}

/// Every `.kartu` file under fixtures/, in name order.
pub fn fixtures() -> Vec<PathBuf> {
    files("fixtures", "kartu")
}
