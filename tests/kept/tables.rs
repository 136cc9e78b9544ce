//! Score tables.

use super::{assert_says, by_seat, clean, run, said};
use crate::common::{Ran, command_in, read, root, simulated, soak};

const GAME: &str = "--game remi";
const NAMES: &str = "Ronde;Sari;Tono;Umi;Wawan\n";

/// Each round's points, and then the totals.
fn numbers(flags: &str, table: &str) -> Vec<Vec<Option<i64>>> {
    let score = &run(&format!("score --format jsonl {flags}"), table).objects()[0];
    let rounds = score["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| &round["points"]);
    rounds
        .chain([&score["totals"]])
        .map(|it| by_seat(score, it))
        .collect()
}

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let table = read("fixtures/kept/table.csv");
    let expected = [
        [17, 2, -29, 0],
        [-3, 75, 3, -2],
        [6, -4, 100, 1],
        [0, 0, 74, -1],
    ]
    .map(|row| row.map(Some).to_vec());
    let each_line = |change: &dyn Fn(&str) -> String| {
        table
            .lines()
            .map(|line| change(line) + "\n")
            .collect::<String>()
    };
    for saved in [
        table.clone(),
        table.replace(';', ","),
        table.replace(';', "\t").replace('\n', "\r\n"),
        format!("\u{feff}sep=;\n{table}4;;;;\n5;;;;\n\nDitulis oleh Sari\n"),
        table.replace("Ronde", "").replace("Total", "JUMLAH"),
        table
            .replace("Ronde;", "")
            .replace("\n1;", "\nR1;")
            .replace("\n2;", "\nRonde 2;"),
        table
            .replace("Ronde", "No.")
            .replace("-29", "(29)")
            .replace("-3", "−3")
            .replace(";75", ";+75,00"),
        table
            .replace("Wawan", "Wawan;Catatan")
            .replace(";-2\n", ";-2;\"hujan; mati lampu\"\n"),
        each_line(&|line| {
            format!(
                "{line};{}",
                if line.starts_with("Ronde") {
                    "Saksi"
                } else {
                    "ok"
                }
            )
        }),
        table
            .replace(";17;", ";１７;")
            .replace("Wawan\n", "Wawan\n;-;-;-;-\n"),
        each_line(&|line| format!(";;{line};")),
        each_line(&|line| format!("\"{}\"", line.replace(';', "\",\""))),
        each_line(&|line| format!("| {} |", line.replace(';', " | "))),
        each_line(&|line| line.replace(';', "   ")),
        "Sari,Tono,Umi,Wawan\n17,2,-29,0\n\n-3,75,3,-2\n6,-4,100,1\n".to_owned(),
    ] {
        assert_eq!(numbers(GAME, &saved), expected, "{saved}");
        assert_says(GAME, &saved, &[]);
    }
}

#[test]
fn the_rows_above_the_names_and_below_the_rounds_are_kept() {
    let table = "Kasino sore\nTanggal,3/4/2027\naturan target=11\nRonde,Ani,Budi\nAwal,5,2\n1,7,4\nTotal,12,6\nPemenang,Ani\n";
    assert_eq!(
        clean("", table),
        "game casino\nrules target=11\ntitle Kasino sore\ndate 2027-04-03\nplayers Ani, Budi\nstart Ani 5, Budi 2\n\n\
         round 1\nscore Ani 7, Budi 4\ntotal Ani 12, Budi 6\nwinner Ani\n"
    );
}

#[test]
fn each_fault_is_named_at_its_cell() {
    for (rows, starts) in [
        (
            "1;17;2;-29;0\n2;-3;75;3;-2\nTotal;14;77;-26;-2",
            &["4:7: error[record::total_mismatch]: Sari's total is 0, not 14"][..],
        ),
        (
            "1;17;2;-29;0\n2;-3;7S;3;-2",
            &["3:6: error[syntax::expected]: expected a whole number, found `7S`"],
        ),
        (
            "1;17;2;-29;0\n2;-3;1.050;3;-2",
            &["3:6: error[syntax::expected]"],
        ),
        (
            "1;17;2;-29;0\n2;-3;-;3;-2",
            &["3:6: error[syntax::expected]"],
        ),
        (
            "1;17;;-29;0",
            &["2:1: warning[syntax::ambiguous]: Tono's cell in this row is empty"],
        ),
        (
            "1;17;2;-29;0;5",
            &["2:14: error[syntax::expected]: expected a player's name above this column"],
        ),
        (
            "1;17;2;-29;0\nRata-rata;17;2;-29;0",
            &["3:1: error[syntax::expected]: expected a round's number"],
        ),
        (
            "1;17;2;-29;0\n2,-3,5,3,-2",
            &["3:1: error[syntax::expected]: expected a round's number"],
        ),
        (
            "1;17;2;-29;0\n3;-3;5;3;-2",
            &["3:1: warning[record::round_number]"],
        ),
    ] {
        assert_says(GAME, &format!("{NAMES}{rows}\n"), starts);
    }
}

#[test]
fn a_table_that_reads_two_ways_says_so() {
    assert_says(
        "",
        &format!("{NAMES}1;17;2;-29;0\n"),
        &["1:1: error[syntax::no_record]: nothing says which game this is: give `--game"],
    );
    assert_says(
        "--game casino",
        "Set,Ani,Budi\n1,7,4\n2,3,8\n",
        &["1:1: warning[syntax::ambiguous]: the column `Set` counts from 1"],
    );
    assert_says(
        "--game casino",
        "7,4\n3,8\n",
        &["1:1: error[syntax::expected]: expected a player's name above"],
    );
    let bare = "Sari,Tono,Umi,Wawan\n17,2,-29,0\n-3,75,3,-2\n0,77,-26,-2\n";
    assert_says(
        GAME,
        bare,
        &["4:1: warning[syntax::ambiguous]: the last row is what the rounds above come to"],
    );
    assert_eq!(numbers(GAME, bare)[2..], [[0, 77, -26, -2].map(Some)]);
    let names_down = said("--game casino", "Nama,R1,R2\nAni,7,3\nBudi,4,8\n");
    assert!(names_down[0].starts_with("2:1: error[syntax::expected]: expected a round's number"));
}

#[test]
fn running_totals_are_noticed_and_read_when_told() {
    let table = format!("{NAMES}1;17;2;-29;-10\n2;0;77;-26;-12\n3;6;73;-24;-11\n");
    // No close gives 77.
    let no_such_points = "3:1: error[record::score_mismatch]";
    assert_says(
        GAME,
        &table,
        &[
            no_such_points,
            "3:3: warning[syntax::ambiguous]: these rows look like running totals",
        ],
    );
    assert_says("--game remi --scores rounds", &table, &[no_such_points]);
    assert_says("--game remi --scores running", &table, &[]);
    let rows = numbers("--game remi --scores running", &table);
    // Sari's knock-out hides what she scored.
    assert_eq!(rows[1], [None, Some(75), Some(3), Some(-2)]);
    assert_eq!(
        rows[2..],
        [[6, -4, 2, 1].map(Some), [6, 73, -24, -11].map(Some)]
    );
    let missed = table.replace("2;0;", "2;14;").replace("3;6;", "3;20;");
    assert_says(
        "--game remi --scores running",
        &missed,
        &["3:3: error[record::total_mismatch]: Sari's total is 0, not 14"],
    );
}

#[test]
fn clean_records_keep_their_points_whatever_scores_says() {
    let header = "game casino\nplayers Ani, Budi\n";
    let notes = format!("{header}R1: 8 3\nR2: 16 6\n");
    let totals = |text: &str| numbers("--scores running", text).pop().unwrap();
    let chat: String = clean("", &notes)
        .lines()
        .map(|line| format!("[20/11/26 20.15.01] Ani: {line}\n"))
        .collect();
    let casual = format!("{header}Ronde 1\nskor 8 3\nRonde 2\nskor 16 6\n");
    for text in [&notes, &casual, &chat] {
        assert_eq!(totals(text), [16, 6].map(Some), "{text}");
    }
    // As points, the rows come to 8 + 16 and 3 + 6.
    for command in [
        "fmt -",
        "fmt --keywords id -",
        "convert --to kartu",
        "convert --to json",
    ] {
        let written = run(command, &notes).out;
        assert_eq!(totals(&written), [24, 9].map(Some), "{written}");
    }
    let edited = clean("", &notes).replace("Budi 3\n", "Budi 3 # close\r\n\n");
    assert_eq!(totals(&edited), [24, 9].map(Some));
    // What has been read as totals once is not read so a second time.
    assert_eq!(
        totals(&clean("--scores running", &notes)),
        [16, 6].map(Some)
    );
}

/// The share of tables, of points and then of totals, that are said to look like totals.
fn doubted(game: &str, players: usize, rules: &str) -> [usize; 2] {
    let games = simulated(game, 4 * soak(), players, rules, 77);
    let names: Vec<String> = (1..=players).map(|seat| format!("P{seat}")).collect();
    let (mut doubted, mut tables) = ([0, 0], 0);
    for rounds in games
        .iter()
        .map(|text| wasit::check(text)[0].rounds())
        .filter(|it| it.len() > 2)
    {
        tables += 1;
        for (is_running, count) in doubted.iter_mut().enumerate() {
            let row = |round: &wasit::RoundScore| {
                let numbers = [&round.points, &round.totals][is_running].iter().flatten();
                numbers.map(i64::to_string).collect::<Vec<_>>().join(",") + "\n"
            };
            let table = format!(
                "{game}\n{}\n{}",
                names.join(","),
                rounds.iter().map(row).collect::<String>()
            );
            *count += usize::from(
                wasit::check(table)[0]
                    .facts()
                    .contains("warning syntax::ambiguous"),
            );
        }
    }
    doubted.map(|count| 100 * count / tables)
}

#[test]
fn most_tables_of_totals_and_few_of_points_are_doubted() {
    let shares = [
        doubted("casino", 2, "standard"),
        doubted("banting", 4, "standard"),
    ];
    println!("{shares:?}");
    assert!(
        shares
            .iter()
            .all(|[points, totals]| *points <= 25 && *totals >= 50),
        "{shares:?}"
    );
}

#[test]
fn a_workbook_gets_one_line() {
    for start in [
        &b"PK\x03\x04\x14\0\0\0"[..],
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0",
    ] {
        let ran = Ran::of(command_in(root(), &["check", "--format", "short"]), start);
        assert!(
            ran.status == 1
                && ran.out.lines().count() == 1
                && ran.out.contains("save the sheet as CSV")
        );
    }
}

#[test]
fn a_table_has_the_limits_of_a_record() {
    for rows in [
        "skor;1;2;3;4\n".repeat(1001),
        "skor;1;2;3;4\n".repeat(5000),
        format!("1;1;2;3;{}\n", "4".repeat(5000)),
    ] {
        let said = said("--game remi --scores rounds", &format!("{NAMES}{rows}"));
        assert!(
            said.len() == 1 && said[0].contains("syntax::limit"),
            "{:?}",
            said.first()
        );
    }
}
