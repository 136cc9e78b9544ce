//! CSV with a row for each move, or for each item.

use std::collections::BTreeMap;

use super::MAY;
use crate::common::{simulated, wasit};

type Row = BTreeMap<String, String>;

fn rows(arguments: &[&str], text: &str) -> Vec<Row> {
    let out = wasit(arguments, text).out;
    let rows = csv::Reader::from_reader(out.as_bytes()).into_deserialize();
    rows.map(Result::unwrap).collect()
}

fn cells(row: &Row, columns: &str) -> String {
    let cells: Vec<&str> = columns
        .split(' ')
        .map(|column| row[column].as_str())
        .collect();
    cells.join("|")
}

#[test]
fn a_casino_play_is_a_row_with_its_shorthand_written_out() {
    let text = "permainan kasino\npemain =Ani, Budi\ntanggal 9 Mei 2026\ntag venue \"cafe\", Bogor\ntag final\n\
        posisi\nmeja J♠ 8♣\n=Ani: pegang 2♦ K♣\nBudi: pegang 7♥ 3♠\n=Ani: bangun J pakai 2♦\nBudi: 7♥ ambil 8♣\n";
    let rows = rows(&["replay", "--format", "csv"], text);
    let about = cells(&rows[0], "file record game date tags verdict winner");
    assert_eq!(
        about,
        "<stdin>|1|casino|2026-05-09|venue=\"cafe\", Bogor; final|illegal|"
    );
    let columns = "round turn line player action card cards value hand table code";
    assert_eq!(
        cells(&rows[0], columns),
        "1|1|10|'=Ani|builds|2D|JS|13|KC|2D 8C JS|"
    );
    assert_eq!(
        cells(&rows[1], "turn player action code"),
        "2|Budi|takes|casino::sum_mismatch"
    );
    assert_eq!(rows.len(), 2);
}

#[test]
fn a_banting_turn_has_a_row_for_each_clause() {
    let text = "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 7C\nAni: discards 9S\n\
        Budi: takes 9S, melds 8S 9S 10S, discards 2C\n";
    let rows = rows(&["replay", "--format", "csv"], text);
    let rows: Vec<String> = rows
        .iter()
        .map(|row| cells(row, "turn line action card cards table"))
        .collect();
    let expected = [
        "1|5|draws|?||",
        "1|5|discards|9S||9S",
        "2|6|takes|9S||",
        "2|6|melds||8S 9S 10S|",
        "2|6|discards|2C||2C",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_whole_casino_round_has_48_rows() {
    let text = simulated("casino", 2, 3, "", 1).join("\n");
    let rounds = text.lines().filter(|line| *line == "round").count();
    assert_eq!(
        rows(&["replay", "--format", "csv"], &text).len(),
        48 * rounds
    );
}

#[test]
fn the_items_add_up_to_the_points_of_each_round() {
    let games = [
        simulated("casino", 3, 4, "teams=pairs", 1),
        simulated("banting", 3, 4, "", 1),
    ];
    let text = games.concat().join("\n") + "\n" + MAY;
    let mut sums: BTreeMap<String, i64> = BTreeMap::new();
    let items = rows(&["score", "--items"], &text);
    for item in &items {
        *sums.entry(cells(item, "record round player")).or_default() +=
            item["points"].parse::<i64>().unwrap();
    }
    for row in rows(&["score", "--format", "csv"], &text) {
        let sum = sums.remove(&cells(&row, "line round player")).unwrap_or(0);
        assert_eq!(sum.to_string(), row["points"], "{row:?}");
    }
    assert!(sums.is_empty());
    let closes = items
        .iter()
        .rev()
        .filter(|item| item["reason"] == "closing_card")
        .take(2);
    let closes: Vec<String> = closes
        .map(|it| cells(it, "date tags winner player points cards rule"))
        .collect();
    assert_eq!(
        closes,
        [
            "2026-05-31|venue=home|Budi|Budi|20|7S|B12",
            "2026-05-31|venue=home|Budi|Ani|10|Q|B12"
        ]
    );
}
