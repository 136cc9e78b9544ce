use miette::{GraphicalReportHandler, GraphicalTheme};
use wasit::{Language, Reason};

use super::{cards, record};
use crate::common::{files, json, read};

#[test]
fn a_round_lists_its_points_with_their_cards_and_lines() {
    let text = "game casino\nplayers Ani, Budi\nposition\ntable 10D\nAni: holds 10H\n\
                Ani: 10H takes 10D\n";
    let round = record(text).check().rounds().remove(0);
    let big = round
        .items
        .iter()
        .find(|item| item.reason == Reason::BigCasino)
        .unwrap();
    assert_eq!(
        (big.seat, big.points, big.cards, big.line),
        (0, 2, cards("10D"), 6)
    );
}

#[test]
fn a_round_names_who_was_knocked_out() {
    let text = "game banting\nplayers Ani, Budi, Citra, Dewi\nstart Ani 30\nround\n\
                score Ani 4, Budi 100, Citra -3, Dewi -5\n";
    let round = record(text).check().rounds().remove(0);
    let [out] = &round.knockouts[..] else {
        panic!("{round:?}")
    };
    assert_eq!((out.seat, &out.by[..], out.lost), (0, &[1][..], 34));
    assert_eq!(round.totals, [Some(0), Some(100), Some(-3), Some(-5)]);
}

#[test]
fn every_players_items_add_up_to_their_points() {
    let reports = files("fixtures/games", "kartu")
        .into_iter()
        .flat_map(|it| wasit::check(read(it)));
    let rounds: Vec<_> = reports.flat_map(|report| report.rounds()).collect();
    assert!(rounds.len() >= 3);
    for round in rounds {
        for (seat, points) in round.points.iter().enumerate() {
            let items = round.items.iter().filter(|item| item.seat == seat);
            assert_eq!(Some(items.map(|item| item.points).sum()), *points);
        }
    }
}

#[test]
fn typed_places_are_those_of_the_json() {
    let mut related = 0;
    for report in files("fixtures/rules/casino", "kartu")
        .iter()
        .flat_map(|it| wasit::check(read(it)))
    {
        let written = json(&report.check_json());
        for (at, typed) in report.diagnostics(Language::English).iter().enumerate() {
            let written = &written["diagnostics"][at];
            assert_eq!(written["line"], typed.span().start.line);
            assert_eq!(written["column"], typed.span().start.column);
            for (at, place) in typed.related().iter().enumerate() {
                assert_eq!(written["related"][at]["line"], place.span.start.line);
                related += 1;
            }
        }
    }
    assert!(related > 0);
}

#[test]
fn miette_draws_a_diagnostic_after_its_report_is_gone() {
    let report = record("game casino\nplayers Ani, Budi\nposition\nAni: hodls 7S\n").check();
    let error = report.diagnostics(Language::English).remove(0);
    drop(report);
    let mut drawn = String::new();
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none());
    handler.render_report(&mut drawn, &error).unwrap();
    for part in [
        error.code(),
        "made-up.kartu:4:6",
        "4 | Ani: hodls 7S",
        "`holds`",
    ] {
        assert!(drawn.contains(part), "{part} is not in\n{drawn}");
    }
}
