//! Runs the examples of the README and the manual.
//!
//! A `kartu` block is a record that passes `wasit test`; with a file name after the word, it is
//! saved for the page's later blocks instead. In a `console` block each `$ wasit …` is run, and the
//! text under it is its standard output and then its standard error, where a line `…` stands for
//! any lines.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{files, read, root, wasit_in};

fn pages() -> Vec<PathBuf> {
    files("docs", "md")
        .into_iter()
        .chain([root().join("README.md")])
        .collect()
}

/// Each fenced block's opening words and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, String)> {
    page.split("\n```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap_or((block, "")))
        .map(|(info, text)| (info, format!("{text}\n")))
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected.split_first() {
        None => actual.is_empty(),
        Some((&"…", rest)) => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        Some((line, rest)) => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

/// Runs a command as a shell would, as far as quotes and `|` go.
fn run(folder: &Path, command: &str) -> String {
    let (mut piped, mut errors) = (String::new(), String::new());
    for stage in command.split(" | ") {
        let words = stage.split(['"', '\'']).enumerate().flat_map(|(at, part)| {
            if at % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        });
        let words: Vec<&str> = words.collect();
        assert_eq!(words[0], "wasit", "{command}");
        let ran = wasit_in(folder, &words[1..], &piped);
        (piped, errors) = (ran.out, errors + &ran.error);
    }
    piped + &errors
}

fn run_page(page: &Path) {
    let folder = tempfile::tempdir().unwrap();
    for fixture in [files("fixtures", "kartu"), files("fixtures/kept", "txt")].concat() {
        let copy = folder.path().join(fixture.strip_prefix(root()).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(&fixture, copy).unwrap();
    }
    for (info, text) in blocks(&read(page)) {
        match info.split_once(' ').unwrap_or((info, "")) {
            ("kartu", "") => {
                let ran = wasit_in(folder.path(), &["test"], &text);
                assert_eq!(ran.status, 0, "{}:\n{text}{}", page.display(), ran.out);
            }
            ("kartu" | "json", name) if !name.is_empty() => {
                let file = folder.path().join(name);
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, text).unwrap();
            }
            ("console", _) => {
                for example in format!("\n{text}").split("\n$ ").skip(1) {
                    let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                    let actual = run(folder.path(), command);
                    let [expected_lines, actual_lines] = [expected, &actual].map(|text| {
                        text.trim_end()
                            .lines()
                            .map(str::trim_end)
                            .collect::<Vec<_>>()
                    });
                    assert!(
                        matches(&expected_lines, &actual_lines),
                        "{}: `{command}` prints:\n{actual}",
                        page.display()
                    );
                }
            }
            ("rust", source) if !source.is_empty() => {
                assert!(
                    read(source).contains(&text),
                    "{}: the block is not part of {source}",
                    page.display()
                )
            }
            _ => {}
        }
    }
}

#[test]
fn every_example_runs_and_prints_what_its_page_shows() {
    pages().iter().for_each(|page| run_page(page));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in read(&page)
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                link.starts_with("http") || page.parent().unwrap().join(link).exists(),
                "{}: {link}",
                page.display()
            );
        }
    }
}
