//! Score tables.

use super::{assert_says, by_seat, clean, run, said};
use crate::common::{read, simulated, soak};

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
        "game casino\ntitle Kasino sore\ndate 2027-04-03\nrules target=11\nplayers Ani, Budi\nstart Ani 5, Budi 2\n\n\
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
            "1;17;2;-29;0\n2;-3;7,5;3;-2",
            &["3:6: error[syntax::expected]"],
        ),
        (
            "1;17;2;-29;0\n2;-3;-;3;-2",
            &["3:6: error[syntax::expected]"],
        ),
        (
            "1;17;;-29;0",
            &["2:1: warning[syntax::ambiguous]: this round has no points and no cards for Tono"],
        ),
        (
            "1;17;2;-29;0;5",
            &["2:14: error[syntax::expected]: expected a player's name above this column"],
        ),
        (
            "1;17;2;-29;0\nRata-rata;17;2;-29;0",
            &["3:1: advice[syntax::stray_text]"],
        ),
        (
            "1;17;2;-29;0\nBonus;5;5;0;0",
            &["3:1: error[syntax::ambiguous]"],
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
fn a_table_without_its_game_or_its_names_says_so() {
    let no_game = "1:7: error[syntax::no_record]: nothing says which game this is: give `--game";
    assert_says("", "Ronde,Ani,Budi\n1,7,4\n", &[no_game]);
    assert_says(
        "--game casino",
        "7,4\n3,8\n",
        &["1:1: error[syntax::no_record]"],
    );
}

#[test]
fn players_and_rounds_may_each_run_across_or_down() {
    for table in [
        "Set,Ani,Budi\n1,7,4\n2,3,8\n",
        "Ani,Budi,Ronde\n7,4,1\n3,8,2\n10,12,Total\n",
        "Nama,R1,R2,Total\nAni,7,3,10\nBudi,4,8,12\n",
        "Ronde,Nama,Poin\n1,Ani,7\n1,Budi,4\n2,Budi,8\n2,Ani,3\n",
        "Ronde,Ani,,Budi,\n,Poin,Total,Poin,Total\n1,7,7,4,4\n2,3,10,8,12\n",
        "Jam,Ani,Budi,Selisih\n20.10,7,4,3\n20.30,3,8,5\n,10,12,2\n",
    ] {
        let expected = [[7, 4], [3, 8], [10, 12]].map(|row| row.map(Some).to_vec());
        assert_eq!(numbers("--game casino", table), expected, "{table}");
    }
}

#[test]
fn running_totals_are_read_where_the_rules_or_a_total_settle_it() {
    // No close gives 77, so these are totals.
    let table = format!("{NAMES}1;17;2;-29;-10\n2;0;77;-26;-12\n3;6;73;-24;-11\n");
    assert_says(
        "--game remi --scores rounds",
        &table,
        &["3:3: error[record::score_mismatch]"],
    );
    for flags in [GAME, "--game remi --scores running"] {
        assert_says(flags, &table, &[]);
        let rows = numbers(flags, &table);
        // Sari's knock-out hides what she scored.
        assert_eq!(rows[1], [None, Some(75), Some(3), Some(-2)]);
        assert_eq!(
            rows[2..],
            [[6, -4, 2, 1].map(Some), [6, 73, -24, -11].map(Some)]
        );
    }
    let missed = table.replace("2;0;", "2;14;").replace("3;6;", "3;20;");
    assert_says(
        "--game remi --scores running",
        &missed,
        &["3:3: error[record::total_mismatch]: Sari's total is 0, not 14"],
    );
    let unsettled = "Kasino\nRonde,Ani,Budi\n1,8,3\n2,16,6\n";
    let names_the_flag = "4:3: error[syntax::ambiguous]: these rows could be each round's points or running totals: give `--scores";
    assert_says("", unsettled, &[names_the_flag]);
    for totals in [[16, 6], [24, 9]] {
        let table = format!("{unsettled}Total,{},{}\n", totals[0], totals[1]);
        assert_says("", &table, &[]);
        assert_eq!(numbers("--game casino", &table)[2], totals.map(Some));
    }
}

#[test]
fn clean_records_keep_their_points_whatever_scores_says() {
    let header = "game casino\nplayers Ani, Budi\n";
    let notes = format!("{header}R1: 8 3\nR2: 16 6\n");
    let totals = |text: &str| numbers("--scores running", text).pop().unwrap();
    let chat: String = clean("--scores rounds", &notes)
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
        let written = run(&format!("{command} --scores rounds"), &notes).out;
        assert_eq!(totals(&written), [24, 9].map(Some), "{written}");
    }
    let edited = clean("--scores rounds", &notes).replace("Budi 3\n", "Budi 3 # close\r\n\n");
    assert_eq!(totals(&edited), [24, 9].map(Some));
    // What has been read as totals once is not read so a second time.
    assert_eq!(
        totals(&clean("--scores running", &notes)),
        [16, 6].map(Some)
    );
}

/// How tables of three rounds or more are read: rightly, as an error, or wrongly, in percent. The
/// first three figures are for tables of points, and the others for tables of running totals.
fn readings(game: &str, players: usize) -> [[usize; 3]; 2] {
    let games = simulated(game, 4 * soak(), players, "standard", 77);
    let names: Vec<String> = (1..=players).map(|seat| format!("P{seat}")).collect();
    let games = games.iter().map(|text| wasit::check(text)[0].rounds());
    let games: Vec<_> = games.filter(|it| it.len() > 2).collect();
    [false, true].map(|is_running| {
        let mut counts = [0; 3];
        for rounds in &games {
            let row = |round: &wasit::RoundScore| {
                let numbers = if is_running {
                    &round.totals
                } else {
                    &round.points
                };
                let numbers = numbers.iter().flatten().map(i64::to_string);
                numbers.collect::<Vec<_>>().join(",") + "\n"
            };
            let rows: String = rounds.iter().map(row).collect();
            let report = &wasit::check(format!("{game}\n{}\n{rows}", names.join(",")))[0];
            let is_right = report.totals() == rounds[rounds.len() - 1].totals;
            counts[match report.facts().contains("error ") {
                true => 1,
                false if is_right => 0,
                false => 2,
            }] += 1;
        }
        counts.map(|count| (100 * count + games.len() / 2) / games.len())
    })
}

#[test]
fn tables_of_points_are_read_and_tables_of_totals_are_read_or_refused() {
    for (game, players) in [("casino", 2), ("banting", 4)] {
        let [points, totals] = readings(game, players);
        println!("{game}: points {points:?}, totals {totals:?}");
        assert!(points[0] >= 75 && points[2] == 0 && totals[2] <= 5);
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
