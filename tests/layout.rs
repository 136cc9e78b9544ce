//! The direction of imports in `src`, as docs/architecture.md states it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::common::{files, read};

const FOLDERS: [&str; 18] = [
    "cards", "rules", "casino", "banting", "record", "notation", "kept", "json", "input",
    "referee", "report", "archive", "api", "play", "page", "app", "lsp", "cli",
];

#[test]
fn each_folder_uses_only_those_above_it() {
    for (at, folder) in FOLDERS.iter().enumerate() {
        assert!(
            read("docs/architecture.md").contains(&format!("`{folder}/`")),
            "{folder}"
        );
        for file in files(&format!("src/{folder}"), "rs") {
            let is_used = |later: &&&str| read(&file).contains(&format!("crate::{later}::"));
            assert_eq!(
                FOLDERS[at + 1..].iter().find(is_used),
                None,
                "{}",
                file.display()
            );
        }
    }
}

/// The names in each statement that starts a line with `start`, such as `use super::`.
fn names_after(start: &str, source: &str) -> Vec<Vec<String>> {
    let (source, start) = (format!("\n{source}"), format!("\n{start}"));
    let statements = source.split(&start).skip(1).map(|rest| {
        let words = rest
            .split(';')
            .next()
            .unwrap()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        words
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    });
    statements.collect()
}

/// For each file of a folder, the others that it imports from, directly or through `mod.rs`.
fn imports_in(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = BTreeMap::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let file = if path.is_dir() {
            path.join("mod.rs")
        } else {
            path.clone()
        };
        if file.exists() && file.extension().is_some_and(|it| it == "rs") {
            sources.insert(
                path.file_stem().unwrap().to_string_lossy().into_owned(),
                read(file),
            );
        }
    }
    let index = sources.get("mod").cloned().unwrap_or_default();
    let index = index
        .replace("pub(crate) use", "pub use")
        .replace("pub(super) use", "pub use");
    let exports = names_after("pub use ", &index);
    let home_of = |name: &String| match exports.iter().find(|names| names.contains(name)) {
        _ if sources.contains_key(name) => name.clone(),
        Some(names) => names[0].clone(),
        None => "mod".to_owned(),
    };
    let own_path = format!(
        "use crate::{}::",
        folder.file_name().unwrap().to_string_lossy()
    );
    let imports_of = |name: &str, source: &str| -> BTreeSet<String> {
        let mut homes = BTreeSet::new();
        if name == "mod" {
            homes.extend(
                names_after("use ", &index)
                    .into_iter()
                    .map(|names| names[0].clone()),
            );
        } else {
            for names in names_after("use super::", &source.replace(&own_path, "use super::")) {
                // In `use super::file::{A, B}` only the first name is the folder's.
                let of_folder = if sources.contains_key(&names[0]) {
                    &names[..1]
                } else {
                    &names
                };
                homes.extend(of_folder.iter().filter(|&it| it != "super").map(home_of));
            }
        }
        homes.retain(|home| home != name && sources.contains_key(home));
        homes
    };
    sources
        .iter()
        .map(|(name, source)| (name.clone(), imports_of(name, source)))
        .collect()
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    let mut circles = Vec::new();
    for index in files("src", "rs")
        .iter()
        .filter(|file| file.ends_with("mod.rs"))
    {
        let mut left = imports_in(index.parent().unwrap());
        // A file that imports none of the rest, or that none of the rest imports, is in no circle.
        while let Some(free) = left.keys().find(|&name| {
            left[name].iter().all(|import| !left.contains_key(import))
                || left.values().all(|imports| !imports.contains(name))
        }) {
            left.remove(&free.clone());
        }
        if !left.is_empty() {
            circles.push(format!("{}: {left:?}", index.display()));
        }
    }
    assert!(circles.is_empty(), "{}", circles.join("\n"));
}
