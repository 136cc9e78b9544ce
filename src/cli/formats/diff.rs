//! Unified diffs that `patch` and `git apply` take.

use std::path::Path;

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

use crate::input::shown_path;

const CONTEXT_LINES: usize = 3;

/// A unified diff of two texts. Like `patch` and `git apply`, it compares bytes and ends lines only
/// at LF, whatever the encoding.
pub(crate) fn unified(old_name: &str, new_name: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let [old, new] = [old, new].map(|text| {
        text.split_inclusive(|&byte| byte == b'\n')
            .collect::<Vec<_>>()
    });
    let mut out = format!("--- {old_name}\n+++ {new_name}\n").into_bytes();
    for hunk in group_diff_ops(
        capture_diff_slices(Algorithm::Myers, &old, &new),
        CONTEXT_LINES,
    ) {
        out.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
        for change in hunk.iter().flat_map(|step| step.iter_changes(&old, &new)) {
            out.push(match change.tag() {
                ChangeTag::Equal => b' ',
                ChangeTag::Delete => b'-',
                ChangeTag::Insert => b'+',
            });
            out.extend_from_slice(change.value());
            if !change.value().ends_with(b"\n") {
                out.extend_from_slice(b"\n\\ No newline at end of file\n");
            }
        }
    }
    out
}

/// The path relative to the current folder if it is inside it, and otherwise unchanged.
fn from_here(path: &Path) -> &Path {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here)
        .or(path.strip_prefix("."))
        .unwrap_or(path)
}

/// `git apply` drops the first folder of every name, unless it has met a name without one. So if
/// any of a diff's files lies in a folder, all names get `./` for it to drop, which `patch -p0`
/// does not mind.
pub(crate) fn name_prefix<'a>(mut paths: impl Iterator<Item = &'a Path>) -> &'static str {
    if paths.any(|path| from_here(path).components().count() > 1) {
        "./"
    } else {
        ""
    }
}

/// A file's name in the heading of a diff.
pub(crate) fn heading_name(prefix: &str, path: &Path) -> String {
    let path = from_here(path);
    let name = format!(
        "{}{}",
        if path.is_relative() { prefix } else { "" },
        shown_path(path)
    );
    if name.contains(|it| crate::record::is_control(it) || it == '"' || it == '\\')
        || name.trim() != name
    {
        let escaped = |byte: u8| match byte {
            b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        format!("\"{}\"", name.bytes().map(escaped).collect::<String>())
    } else if name.contains(' ') {
        // `patch` ends a name at its first space, unless a tab follows the name.
        format!("{name}\t")
    } else {
        name
    }
}
