//! `-o` never replaces records with something else, with nothing, or with less than was read.

use std::fs::{self, File};

use super::support::{CLEAN, Folder, JSON, gzip, piped, untidy};
use crate::common::Ran;

const OTHER: &str = "game casino\nplayers Citra, Dewi\n";

fn assert_refused(folder: &Folder, call: &str, name: &str) {
    let (before, names) = (folder.bytes(name), folder.names());
    let run = folder.run(call);
    assert_eq!(
        (run.status, folder.bytes(name), folder.names()),
        (2, before, names),
        "{call}"
    );
    assert!(
        run.error.contains(name) || run.error.contains("would replace"),
        "{call}: {}",
        run.error
    );
}

#[test]
fn a_forgotten_name_before_a_pattern_costs_no_record() {
    for first in [
        CLEAN.to_owned(),
        untidy(CLEAN),
        "only notes so far".to_owned(),
    ] {
        let folder = Folder::with("g1.kartu", first)
            .and("g2.kartu", OTHER)
            .and("g3.kartu", OTHER);
        for command in [
            "view -o g1.kartu",
            "convert -o g1.kartu",
            "convert -o g1.kartu --to json",
        ] {
            assert_refused(&folder, &format!("{command} g2.kartu g3.kartu"), "g1.kartu");
        }
    }
    let folder = Folder::with("g1.json", JSON).and("g2.json", piped("convert", OTHER).out);
    assert_refused(&folder, "convert -o g1.json g2.json", "g1.json");
}

#[test]
fn records_are_known_by_what_they_are_under_any_name() {
    let spaced = JSON.replace(':', ": ");
    for (name, bytes) in [
        ("a.txt", untidy(CLEAN).into()),
        ("a.gz", gzip(untidy(CLEAN))),
        ("a.html", spaced.into()),
    ] {
        let folder = Folder::with(name, bytes).and("b.kartu", OTHER);
        for command in ["view b.kartu", "convert b.kartu", "simulate casino"] {
            assert_refused(&folder, &format!("{command} -o {name}"), name);
        }
        assert_eq!(
            folder
                .run(&format!("convert b.kartu --force -o {name}"))
                .status,
            0
        );
        assert!(folder.run(&format!("convert {name}")).out.contains("Citra"));
    }
}

#[test]
fn records_are_not_replaced_with_nothing() {
    let folder = Folder::with("keep.kartu", CLEAN)
        .and("empty/notes.md", "")
        .and("bad.kartu", "game casino\n");
    for input in [
        "empty",
        "bad.kartu",
        "missing.kartu",
        "keep.kartu bad.kartu",
        "-",
    ] {
        assert_refused(
            &folder,
            &format!("convert {input} -o keep.kartu"),
            "keep.kartu",
        );
    }
    assert_eq!(folder.run("simulate casino -o made.kartu").status, 0);
    assert_refused(
        &folder,
        "simulate casino --games 0 -o made.kartu",
        "made.kartu",
    );
}

#[test]
fn notes_and_records_that_do_not_read_yet_are_kept_too() {
    let noted = piped("simulate casino", "").out + "# my note\n";
    for text in [
        noted,
        JSON.replace("game", "gmae"),
        CLEAN.replace("game casino\n", ""),
    ] {
        assert_refused(
            &Folder::with("a.txt", text),
            "simulate casino -o a.txt",
            "a.txt",
        );
    }
}

#[test]
fn converting_in_place_never_drops_a_malformed_record() {
    let text = format!("{CLEAN}\ngame casino\n");
    let folder = Folder::with("a.kartu", &text);
    fs::hard_link(folder.path("a.kartu"), folder.path("twin.kartu")).unwrap();
    assert_refused(&folder, "convert a.kartu -o a.kartu", "a.kartu");
    assert_refused(&folder, "convert twin.kartu -o a.kartu", "a.kartu");
    for call in ["convert -o a.kartu", "view -o a.kartu"] {
        let ran = folder
            .command(call)
            .stdin(File::open(folder.path("a.kartu")).unwrap())
            .output()
            .unwrap();
        assert_eq!((Ran::from(ran).status, &folder.text("a.kartu")), (2, &text));
    }
}

#[test]
fn a_fresh_result_replaces_an_earlier_one() {
    let folder = Folder::with("a.kartu", untidy(CLEAN)).and("b.kartu", OTHER);
    for output in ["out.json", "out.jsonl", "out.json.gz"] {
        for input in ["a.kartu", "b.kartu"] {
            assert_eq!(
                folder.run(&format!("convert {input} -o {output}")).status,
                0,
                "{output}"
            );
        }
        assert_eq!(
            folder.run(&format!("convert {output}")).out,
            folder.run("convert b.kartu").out
        );
    }
    for call in [
        "view a.kartu -o a.html",
        "simulate banting -o made.jsonl",
        "convert -o all.kartu a.kartu b.kartu",
    ] {
        assert_eq!(
            [folder.run(call).status, folder.run(call).status],
            [0, 0],
            "{call}"
        );
    }
    let folder = folder.and("a.kartu", CLEAN.replace("# seven", "# tujuh"));
    assert_eq!(folder.run("convert -o all.kartu a.kartu b.kartu").status, 0);
    assert!(folder.text("all.kartu").contains("# tujuh"));
}

#[test]
fn kartu_is_replaced_only_by_the_same_or_a_later_state_of_each_of_its_games() {
    for game in ["casino", "banting"] {
        let january = piped(&format!("simulate {game} --seed 1"), "").out;
        let february = piped(&format!("simulate {game} --seed 2"), "").out;
        let first_lines = |count| {
            january
                .split_inclusive('\n')
                .take(count)
                .collect::<String>()
        };
        for name in ["jan.kartu", "jan.kartu.gz"] {
            let old = first_lines(30);
            let bytes = match name.ends_with(".gz") {
                true => gzip(&old),
                false => old.into(),
            };
            let folder = Folder::with(name, bytes)
                .and("feb.kartu", &february)
                .and("earlier.kartu", first_lines(29))
                .and("later.kartu", first_lines(31));
            for inputs in ["feb.kartu", "earlier.kartu", "feb.kartu --to json"] {
                assert_refused(&folder, &format!("convert {inputs} -o {name}"), name);
            }
            let refusal = folder.run(&format!("convert feb.kartu -o {name}")).error;
            assert!(refusal.contains("--force"), "{refusal}");
            let both = format!("convert feb.kartu later.kartu -o {name}");
            assert_eq!(folder.run(&both).status, 0);
            assert_refused(&folder, &format!("convert later.kartu -o {name}"), name);
        }
    }
}

#[test]
fn points_alone_are_replaced_only_by_the_same_points_of_the_same_day() {
    let evening = |day, rounds| {
        format!(
            "game casino\nplayers Ani, Budi\ndate 2027-01-0{day}\n\nround\nscore Ani 8, Budi 3\n{rounds}"
        )
    };
    let folder = Folder::with("jan.kartu", evening(1, "\nround\nscore Ani 5, Budi 6\n"))
        .and("other-day.kartu", evening(2, "round\nscore 5 6\n"))
        .and("other-points.kartu", evening(1, "round\nscore 6 5\n"))
        .and(
            "later.kartu",
            evening(1, "round\nscore 5 6\nround\nscore 9 2\n"),
        );
    for input in ["other-day.kartu", "other-points.kartu"] {
        assert_refused(
            &folder,
            &format!("convert {input} -o jan.kartu"),
            "jan.kartu",
        );
    }
    assert_eq!(folder.run("convert later.kartu -o jan.kartu").status, 0);
}

#[test]
fn typed_records_may_be_replaced_by_a_file_that_holds_them_all() {
    let folder = Folder::with("a.kartu", untidy(CLEAN))
        .and("copy.kartu", CLEAN)
        .and("b.kartu", OTHER);
    assert_eq!(
        folder.run("convert copy.kartu b.kartu -o a.kartu").status,
        0
    );
    assert_eq!(folder.text("a.kartu"), format!("{CLEAN}\n{OTHER}"));
}

#[test]
#[cfg(unix)]
fn a_log_that_the_shell_has_opened_is_added_to() {
    let converted = piped("convert --to jsonl", CLEAN).out;
    for target in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let folder = Folder::with("a.kartu", CLEAN).and("log", "earlier\n");
        let log = || {
            File::options()
                .append(true)
                .open(folder.path("log"))
                .unwrap()
        };
        let mut command = folder.command(&format!("convert --to jsonl a.kartu -o {target}"));
        assert!(
            command
                .stdout(log())
                .stderr(log())
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(folder.text("log"), format!("earlier\n{converted}"));
    }
}

#[test]
fn a_command_does_not_read_what_it_is_writing() {
    let folder = Folder::with("a.kartu", CLEAN).and("all.kartu", OTHER);
    let run = |call| -> Ran {
        let all = File::options()
            .append(true)
            .open(folder.path("all.kartu"))
            .unwrap();
        folder.command(call).stdout(all).output().unwrap().into()
    };
    assert_eq!(
        (
            run("convert --to kartu all.kartu").status,
            &*folder.text("all.kartu")
        ),
        (2, OTHER)
    );
    assert_eq!(
        (run("convert --to kartu .").status, folder.text("all.kartu")),
        (0, format!("{OTHER}{CLEAN}"))
    );
}
