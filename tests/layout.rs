//! The direction of dependencies in `src`, as docs/architecture.md states it.
//!
//! The sources are read as text. That is enough, since rustfmt starts each item at the margin.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::{files, read};

const FOLDERS: [&str; 21] = [
    "cards", "rules", "casino", "banting", "game", "strategy", "record", "notation", "kept",
    "json", "input", "referee", "report", "review", "archive", "api", "play", "page", "app", "lsp",
    "cli",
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

/// A module or an item, such as `["casino", "state"]`.
type Path = Vec<String>;
/// The text of each file, by its module.
type Sources = BTreeMap<Path, String>;
/// For each file, the files that it depends on.
type Graph = BTreeMap<Path, BTreeSet<Path>>;

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|word| !word.is_empty())
}

/// The whole path of each name that a file imports. `passed_on` adds those of its `pub use` lines.
fn imports(sources: &Sources, module: &Path, passed_on: bool) -> Vec<Path> {
    let mut text = format!("\n{}", sources[module]);
    for public in [
        "pub(crate)",
        "pub(super)",
        "pub(in crate::kept)",
        "pub(in crate::referee)",
        "pub",
    ] {
        if passed_on {
            text = text.replace(&format!("\n{public} use "), "\nuse ");
        }
    }
    let mut paths = Vec::new();
    for rest in text.split("\nuse ").skip(1) {
        let statement = rest.split(';').next().unwrap();
        let (start, names) = statement.split_once('{').unwrap_or(("", statement));
        for name in names.split(',').filter(|it| words(it).next().is_some()) {
            let mut path = module.clone();
            for word in words(start).chain(words(name)) {
                match word {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    _ => path.push(word.to_owned()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// The file that defines an item, through any `use` of a `mod.rs`. Other crates' items have none.
fn home_of(sources: &Sources, item: &Path) -> Option<Path> {
    if sources.contains_key(item) {
        return Some(item.clone());
    }
    let (name, module) = item.split_last()?;
    let module = module.to_vec();
    sources.get(&module)?;
    match imports(sources, &module, true)
        .iter()
        .find(|it| it.last() == Some(name))
    {
        Some(origin) if origin != item => home_of(sources, origin),
        _ => Some(module),
    }
}

/// Each `impl` block of a file that is of no trait: its type's home and name, and its text.
fn impl_blocks<'a>(sources: &'a Sources, module: &Path) -> Vec<((Option<Path>, &'a str), &'a str)> {
    let block = |rest: &'a str| {
        let (head, body) = rest.split_once('{')?;
        let name = words(head)
            .find(|it| it.len() > 1)
            .filter(|_| !head.contains(" for "))?;
        let home = home_of(sources, &[&module[..], &[name.to_owned()]].concat());
        Some(((home, name), body.split("\n}").next()?))
    };
    sources[module]
        .split("\nimpl")
        .skip(1)
        .filter_map(block)
        .collect()
}

/// A file depends on those that it imports from, and on those whose methods it calls on `self`.
fn graph_of(sources: &Sources) -> Graph {
    let blocks: BTreeMap<&Path, _> = sources
        .keys()
        .map(|it| (it, impl_blocks(sources, it)))
        .collect();
    let mut methods = BTreeMap::new();
    for (&module, blocks) in &blocks {
        for (of_type, body) in blocks {
            let names = body.split(" fn ").skip(1).filter_map(|it| words(it).next());
            methods.extend(names.map(|name| ((of_type, name), module)));
        }
    }
    let needs = |module: &Path| {
        let imported = imports(sources, module, false);
        let mut needs: BTreeSet<Path> = imported
            .iter()
            .filter_map(|it| home_of(sources, it))
            .collect();
        for (of_type, body) in &blocks[module] {
            let calls = body
                .split("self")
                .skip(1)
                .filter_map(|it| Some(it.trim_start().strip_prefix('.')?.split_once('(')?.0));
            needs.extend(calls.filter_map(|name| methods.get(&(of_type, name)).copied().cloned()));
        }
        needs.remove(module);
        needs
    };
    sources.keys().map(|it| (it.clone(), needs(it))).collect()
}

/// What is left of a graph once the files that are in no circle are gone.
fn circles(mut graph: Graph) -> Graph {
    let reaches_itself = |start: &Path| {
        let mut seen = BTreeSet::new();
        let mut next = Vec::from_iter(&graph[start]);
        while let Some(module) = next.pop() {
            if seen.insert(module) {
                next.extend(&graph[module]);
            }
        }
        seen.contains(start)
    };
    let caught: BTreeSet<Path> = graph
        .keys()
        .filter(|it| reaches_itself(it))
        .cloned()
        .collect();
    graph.retain(|module, needs| {
        needs.retain(|it| caught.contains(it));
        caught.contains(module)
    });
    graph
}

fn path(text: &str) -> Path {
    words(text)
        .filter(|&it| it != "mod")
        .map(str::to_owned)
        .collect()
}

#[test]
fn no_files_depend_on_each_other_in_a_circle() {
    let mut sources = Sources::new();
    for file in FOLDERS
        .iter()
        .flat_map(|it| files(&format!("src/{it}"), "rs"))
    {
        let name = file.with_extension("").to_string_lossy().into_owned();
        let module = path(name.rsplit_once("src").unwrap().1);
        if !module.iter().any(|it| it == "tests" || it == "wasm") {
            sources.insert(module, read(&file));
        }
    }
    assert!(sources.len() > 300, "{}", sources.len());
    let line = |(module, needs): (Path, BTreeSet<Path>)| {
        let needs = Vec::from_iter(needs.iter().map(|it| it.join("/")));
        format!("{} needs {}\n", module.join("/"), needs.join(", "))
    };
    let found: String = circles(graph_of(&sources)).into_iter().map(line).collect();
    assert!(found.is_empty(), "{found}");
}

#[test]
fn a_circle_through_impl_blocks_is_seen() {
    let sources = [
        (
            "a/mod",
            "mod finish;\nmod state;\npub(crate) use state::State;",
        ),
        (
            "a/state",
            "struct State;\nimpl State {\n    fn play(&self) { self.finish() }\n}",
        ),
        (
            "a/finish",
            "use super::State;\nimpl State {\n    fn finish(&self) {}\n}",
        ),
    ];
    let sources = sources
        .map(|(name, text)| (path(name), text.to_owned()))
        .into();
    let caught = Vec::from_iter(circles(graph_of(&sources)).into_keys());
    assert_eq!(caught, [path("a/finish"), path("a/state")]);
}
