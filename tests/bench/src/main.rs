//! wasit beside a chess checker and `wc -l`, on inputs that it makes itself.

mod archive;
mod chat;
mod measure;
mod playouts;
mod spellings;
mod spoil;
mod worst;

use std::path::{Path, PathBuf};
use std::process::Command;

use measure::{Run, best_times};

const TURNS: usize = 5;
const START_UPS: usize = 200;
/// Each is about 10 MB.
const GAMES: [(&str, usize); 2] = [("casino", 2400), ("banting", 2400)];
const CHESS_GAMES: usize = 18_000;
const COPIES: usize = 6;

struct Bench {
    folder: PathBuf,
    peer: PathBuf,
}

/// Some made-up games, and the file that holds several copies of them.
struct Sample {
    name: &'static str,
    text: String,
    file: PathBuf,
    moves: usize,
}

impl Sample {
    fn megabytes(&self) -> f64 {
        (self.text.len() * COPIES) as f64 / 1e6
    }

    /// At least so many bytes of its games. Each copy has titles of its own, and so repeats no record.
    fn copies(&self, bytes: usize) -> impl Iterator<Item = String> {
        let copy = |number| self.text.replace("\ntitle ", &format!("\ntitle {number} "));
        (0..bytes.div_ceil(self.text.len())).map(copy)
    }
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn wasit(arguments: &str) -> Run {
    Run::new(&root().join("target/release/wasit"), arguments)
}

fn build(manifest: &str, target: &Path) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--manifest-path"])
        .arg(root().join(manifest))
        .arg("--target-dir")
        .arg(target);
    assert!(cargo.status().unwrap().success(), "{manifest} builds");
}

impl Bench {
    fn new() -> Bench {
        let folder = root().join("target/tmp/bench");
        build("Cargo.toml", &root().join("target"));
        build("tests/bench/peer/Cargo.toml", &folder);
        build("tests/bench/playouts/Cargo.toml", &folder);
        Bench {
            peer: folder.join("release/chess-peer"),
            folder,
        }
    }

    fn save(&self, name: &str, text: &str) -> PathBuf {
        let file = self.folder.join(name);
        std::fs::write(&file, text).unwrap();
        file
    }

    fn sample(
        &self,
        name: &'static str,
        text: String,
        count_moves: impl Fn(&str) -> usize,
    ) -> Sample {
        Sample {
            name,
            file: self.save(name, &text.repeat(COPIES)),
            moves: count_moves(&text) * COPIES,
            text,
        }
    }

    fn throughput(&self, [casino, banting]: &[Sample; 2]) {
        let (peer, one_core, wc) = (
            Run::new(&self.peer, "check"),
            wasit("check --jobs 1"),
            Run::new(Path::new("wc"), "-l"),
        );
        let pgn = Run::new(&self.peer, &format!("make-up {CHESS_GAMES}")).output();
        let chess = self.sample("chess", pgn, |pgn| {
            peer.on(&self.save("once.pgn", pgn))
                .output()
                .trim()
                .parse()
                .unwrap()
        });
        let rows = [
            ("shakmaty + pgn-reader", &peer, &chess),
            ("wasit", &one_core, casino),
            ("wasit", &one_core, banting),
            ("wc -l", &wc, casino),
        ];
        let times = best_times(
            TURNS,
            rows.map(|(_, run, sample)| (run.on(&sample.file), 0)),
        );
        println!(
            "| One core | Input | MB/s | Against the peer | Million moves/s | Peak MB |\n|---|---|--:|--:|--:|--:|"
        );
        for ((program, run, sample), time) in rows.into_iter().zip(times) {
            let (speed, memory) = (
                sample.megabytes() / time,
                run.peak_memory(std::iter::repeat_n(&sample.text, COPIES)),
            );
            let (ratio, moves) = (
                speed / (chess.megabytes() / times[0]),
                sample.moves as f64 / time / 1e6,
            );
            println!(
                "| {program} | {} | {speed:.0} | {ratio:.2}× | {moves:.1} | {memory:.1} |",
                sample.name
            );
        }
        println!(
            "\nThe games differ: a move is a chess ply, a Casino play or a whole Banting turn.\n"
        );
    }

    /// Each measure that is taken for both games, by name.
    fn measures(&self, sample: &Sample) -> Vec<(String, String)> {
        let check = wasit("check --jobs 1 --format short");
        let jsonl = self.save(
            "records.jsonl",
            &wasit("convert --format jsonl").on(&sample.file).output(),
        );
        let runs = [
            check.on(&sample.file),
            wasit("check --jobs 2").on(&sample.file),
            wasit("convert --jobs 1 --format jsonl").on(&sample.file),
            check.on(&jsonl),
        ];
        let [one, two, convert, json] = best_times(TURNS, runs.map(|run| (run, 0)));
        let memory = |bytes: usize| wasit("check").peak_memory(sample.copies(bytes));
        let mut rows = vec![
            (
                "two cores against one".to_owned(),
                format!("{:.2}×", one / two),
            ),
            (
                "`convert --format jsonl`, records a second against `check`".to_owned(),
                format!("{:.2}×", one / convert),
            ),
            (
                "`check` of that output, likewise".to_owned(),
                format!("{:.2}×", one / json),
            ),
            (
                "peak memory for 100 MB".to_owned(),
                format!("{:.1} MB", memory(100_000_000)),
            ),
            (
                "peak memory for 1 GB".to_owned(),
                format!("{:.1} MB", memory(1_000_000_000)),
            ),
        ];
        rows.extend(self.archive(sample));
        for (spelling, text) in self.spellings(sample) {
            let file = self.save("respelt", &text.repeat(COPIES));
            let [respelt, clean] =
                best_times(TURNS, [(check.on(&file), 0), (check.on(&sample.file), 0)]);
            rows.push((
                format!("{spelling}: time against clean English"),
                format!("{:.2}×", respelt / clean),
            ));
        }
        for (mistake, spoil) in spoil::MISTAKES {
            let text = spoil::spoil_every_record(&sample.text, spoil);
            let (small, large) = (
                self.save("small", &text),
                self.save("large", &text.repeat(COPIES)),
            );
            let [small, large, clean] = best_times(
                3,
                [
                    (check.on(&small), 1),
                    (check.on(&large), 1),
                    (check.on(&sample.file), 0),
                ],
            );
            let name = format!("every record with {mistake}");
            rows.push((
                name,
                format!("{:.1}× ({:.1}×)", large / clean, large / small),
            ));
        }
        let (game, pgn) = (
            wasit(&format!("simulate {}", sample.name)).output(),
            Run::new(&self.peer, "make-up 1").output(),
        );
        let runs = [
            wasit("check").on(&self.save("one.kartu", &game)),
            Run::new(&self.peer, "check").on(&self.save("one.pgn", &pgn)),
        ];
        let [ours, peers] = best_times(START_UPS, runs.map(|run| (run, 0)));
        rows.push((
            "one game from start to exit, against the peer".to_owned(),
            format!("{:.2}× ({:.2} ms)", ours / peers, ours * 1e3),
        ));
        rows
    }

    fn spellings(&self, sample: &Sample) -> [(&'static str, String); 4] {
        let english = &sample.text;
        let file = self.save("indonesian.kartu", english);
        wasit("fmt --keywords id").on(&file).output();
        let indonesian = std::fs::read_to_string(file).unwrap();
        assert!(indonesian.starts_with("permainan"));
        let in_words = spellings::with_suits(&indonesian, spellings::SUIT_WORDS);
        [
            ("Indonesian keywords", indonesian),
            (
                "suit symbols",
                spellings::with_suits(english, spellings::SUIT_SYMBOLS),
            ),
            ("Indonesian keywords and suits, as in `7 hati`", in_words),
            ("no line in a plain shape", english.replace(": ", " : ")),
        ]
    }

    fn worst_cases(&self) {
        println!("\n| Slowest known round | ms a round | Time for 10× the rounds |\n|---|--:|--:|");
        for worst in worst::worst_rounds() {
            let runs = [10, 100].map(|rounds| {
                wasit("check --format short")
                    .on(&self.save(&format!("worst-{rounds}"), &worst.record(rounds)))
            });
            assert!(
                !runs[0].output().contains("error[record::"),
                "{} is a sound position",
                worst.name
            );
            let status = i32::from(runs[0].output().contains("error["));
            let [few, many] = best_times(2, runs.map(|run| (run, status)));
            println!(
                "| {} | {:.2} | {:.1}× |",
                worst.name,
                many * 10.0,
                many / few
            );
        }
    }
}

fn main() {
    let bench = Bench::new();
    let count_moves = |text: &str| {
        text.lines()
            .filter(|line| line.contains(": ") && !line.contains(": holds"))
            .count()
    };
    let samples = GAMES.map(|(game, games)| {
        bench.sample(
            game,
            wasit(&format!("simulate {game} --games {games}")).output(),
            count_moves,
        )
    });
    bench.throughput(&samples);
    bench.playouts();
    println!("| Measure | Casino | Banting |\n|---|--:|--:|");
    let [casino, banting] = samples.each_ref().map(|sample| bench.measures(sample));
    for ((name, casino), (_, banting)) in casino.into_iter().zip(banting) {
        println!("| {name} | {casino} | {banting} |");
    }
    bench.worst_cases();
}
