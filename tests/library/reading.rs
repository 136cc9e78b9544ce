use std::io::{self, Read};

use wasit::{Action, Face, GameKind, Reader, Side, Verdict};

use super::{card, record};
use crate::common::files;

fn face(text: &str) -> Face {
    Face::Card(card(text))
}

#[test]
fn the_header_is_read_in_any_spelling() {
    let record = record(
        "permainan remi\npemain Ani, Budi, Citra, Dewi\ntanggal 14 Maret 2026\nplace Solo\n\
         tag table 2\nrules target=500\nstart Budi 30\n",
    );
    assert_eq!(record.game(), Some(GameKind::Banting));
    assert_eq!(
        (record.date(), record.place()),
        (Some("2026-03-14"), Some("Solo"))
    );
    assert_eq!(record.tags().collect::<Vec<_>>(), [("table", "2")]);
    assert_eq!(record.rules(), "target=500");
    assert_eq!(
        record.starting_totals(),
        [Some(0), Some(30), Some(0), Some(0)]
    );
}

#[test]
fn each_clause_of_a_turn_is_an_event_with_its_player_and_line() {
    let rounds = record(
        "game banting\nplayers Ani, Budi, Citra, Dewi\nround 1\njoker 7H\n\
         Budi: draws ?, melds 2S 3S 4S, closes KD top\nscore Budi 50\n",
    )
    .rounds();
    assert_eq!((rounds[0].is_position, rounds[0].number), (false, Some(1)));
    let events = rounds[0].events.iter();
    assert_eq!(
        events
            .map(|it| (it.span.start.line, it.player, it.action.clone()))
            .collect::<Vec<_>>(),
        [
            (4, None, Action::Joker(face("7H"))),
            (5, Some(1), Action::Draws(Face::Hidden)),
            (
                5,
                Some(1),
                Action::Melds(["2S", "3S", "4S"].map(face).to_vec())
            ),
            (5, Some(1), Action::Closes(face("KD"), Some(Side::Top))),
            (6, None, Action::Score(vec![(1, 50)])),
        ]
    );
}

#[test]
fn json_gives_the_events_that_its_kartu_gives() {
    let actions = |record: &wasit::Record| -> Vec<_> {
        let events = record.rounds().into_iter().flat_map(|round| round.events);
        events.map(|it| (it.player, it.action)).collect()
    };
    for file in files("fixtures/games", "kartu") {
        let report = wasit::check(std::fs::read(&file).unwrap()).remove(0);
        let kartu = actions(&record(&report.record_kartu().unwrap()));
        assert!(kartu.len() > 20);
        assert_eq!(
            actions(&record(&report.record_json().unwrap())),
            kartu,
            "{}",
            file.display()
        );
    }
}

/// Gives a few bytes at a time, as a socket may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(7);
        self.0.read(&mut buffer[..count])
    }
}

#[test]
fn a_stream_gives_what_its_bytes_give_in_memory() {
    for file in files("fixtures/input", "kartu") {
        let bytes = std::fs::read(&file).unwrap();
        let streamed = Reader::new("a", Trickle(&bytes)).unwrap();
        let streamed: Vec<_> = streamed.map(|it| it.unwrap().check().to_string()).collect();
        let whole = wasit::read("a", &bytes);
        let whole: Vec<_> = whole.iter().map(|it| it.check().to_string()).collect();
        assert_eq!(streamed, whole, "{}", file.display());
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

#[test]
fn records_come_before_the_stream_ends_and_its_error_comes_last() {
    let archive = "game casino\nplayers Ani, Budi\n\n".repeat(20_000);
    let mut reader = Reader::new("a", archive.as_bytes().chain(Broken)).unwrap();
    assert_eq!(
        reader.next().unwrap().unwrap().check().verdict(),
        Verdict::Legal
    );
    assert_eq!(
        reader.find_map(Result::err).unwrap().to_string(),
        "unplugged"
    );
    assert!(reader.next().is_none());
}
