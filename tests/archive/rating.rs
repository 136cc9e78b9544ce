//! The rating, on made-up players of known strength.

use std::f64::consts::LN_10;

use super::{one_round, row, standings};
use crate::common::{Dice, Ran};

fn rating(ran: &Ran, player: &str) -> (f64, f64) {
    let row = row(ran, player);
    let number = |field: &str| row[field].as_f64().unwrap();
    (number("rating"), number("rating_error"))
}

/// Each pair is a winner and a loser, so many times.
fn duels(results: &[(&str, &str, usize)]) -> String {
    let each = results
        .iter()
        .flat_map(|&(winner, loser, times)| vec![[(winner, 1), (loser, 0)]; times]);
    each.enumerate()
        .map(|(number, scores)| one_round(number, &scores))
        .collect()
}

/// Games at tables of so many, in which the odds between any two are those of their ratings.
fn season(ratings: &[f64], seats: usize, games: usize, dice: &mut Dice) -> Vec<String> {
    let names: Vec<String> = (0..ratings.len()).map(|it| format!("P{it}x")).collect();
    let game = |number| {
        let mut waiting: Vec<usize> = (0..ratings.len()).collect();
        let score = |_| {
            let player = waiting.swap_remove(dice.below(waiting.len()));
            // Two draws of this kind differ logistically.
            let luck = -(-((1 + dice.below(99_999)) as f64 / 1e5).ln()).ln();
            (
                names[player].as_str(),
                (ratings[player] + luck * 400.0 / LN_10) as i64,
            )
        };
        let mut scores: Vec<(&str, i64)> = (0..seats).map(score).collect();
        // Only their order matters, and a round gives only so many points.
        let drawn: Vec<i64> = scores.iter().map(|it| it.1).collect();
        for (_, points) in &mut scores {
            *points = drawn.iter().filter(|&other| other < points).count() as i64;
        }
        one_round(number, &scores)
    };
    (0..games).map(game).collect()
}

#[test]
fn two_players_get_the_ratings_at_which_their_surplus_wins_balance_the_prior() {
    let chance = |lead: f64| 1.0 / (1.0 + 10f64.powf(-2.0 * lead / 400.0));
    let spread = 200.0 * LN_10 / 400.0;
    for (wins, losses) in [(30, 10), (1, 0), (12, 0), (7, 7)] {
        let games = (wins + losses) as f64;
        let is_too_low = |lead: &f64| {
            wins as f64 - games * chance(*lead) > lead * LN_10 / 400.0 / (spread * spread)
        };
        let lead = (0..)
            .map(|it| f64::from(it) / 10.0)
            .find(|it| !is_too_low(it))
            .unwrap();
        let information = games * chance(lead) * (1.0 - chance(lead));
        let error = 400.0 / LN_10 / (4.0 * information + 2.0 / (spread * spread)).sqrt();

        let ran = standings(
            &[],
            &duels(&[("Ani", "Budi", wins), ("Budi", "Ani", losses)]),
        );
        for (player, expected) in [("Ani", 1500.0 + lead), ("Budi", 1500.0 - lead)] {
            let (rating, rating_error) = rating(&ran, player);
            assert!(
                (rating - expected).abs() < 0.7 && (rating_error - error).abs() < 0.7,
                "{ran:?}"
            );
        }
    }
}

#[test]
fn known_strengths_are_found_at_tables_of_any_size() {
    let ratings = [1750.0, 1650.0, 1550.0, 1450.0, 1350.0, 1250.0];
    for seats in 2..=5 {
        let ran = standings(
            &[],
            &season(&ratings, seats, 900, &mut Dice::new(seats as u128)).concat(),
        );
        for (place, row) in ran.objects().iter().enumerate() {
            assert_eq!(row["player"], format!("P{place}x"));
            let (rating, error) = rating(&ran, &format!("P{place}x"));
            assert!(
                error < 25.0 && (rating - ratings[place]).abs() < 3.5 * error,
                "{seats}: {row}"
            );
        }
    }
}

#[test]
fn an_error_is_about_as_large_as_the_misses() {
    // The larger group has its errors by the rougher method.
    for (players, seats, games) in [(80, 2, 1200), (80, 4, 600), (240, 4, 1500)] {
        let mut dice = Dice::new(games as u128);
        let mut ratings: Vec<f64> = (0..players).map(|_| dice.below(600) as f64).collect();
        let average = ratings.iter().sum::<f64>() / players as f64;
        ratings.iter_mut().for_each(|it| *it += 1500.0 - average);
        let rows = standings(&[], &season(&ratings, seats, games, &mut dice).concat()).objects();
        let square = |row: &serde_json::Value| {
            let player: usize = row["player"]
                .as_str()
                .unwrap()
                .trim_matches(['P', 'x'])
                .parse()
                .unwrap();
            let miss = row["rating"].as_f64().unwrap() - ratings[player];
            (miss / row["rating_error"].as_f64().unwrap()).powi(2)
        };
        let typical = (rows.iter().map(square).sum::<f64>() / players as f64).sqrt();
        assert!(
            (0.8..1.2).contains(&typical),
            "{players} at {seats}: {typical}"
        );
    }
}

#[test]
fn the_order_of_the_games_changes_nothing() {
    let mut dice = Dice::new(5);
    let mut games = season(
        &[1700.0, 1500.0, 1500.0, 1450.0, 1400.0, 1300.0],
        4,
        60,
        &mut dice,
    );
    games[7] = games[7].replace("P0x", "P0X").replace("P1x", "p1x");
    games.push(games[3].to_uppercase().replace("SEATS=ANY", "seats=any"));
    let first = standings(&[], &games.concat());
    assert!(
        first.error.ends_with("60 games counted, 1 left out\n"),
        "{first:?}"
    );
    for _ in 0..3 {
        let mut left = games.clone();
        let shuffled: String = games
            .iter()
            .map(|_| left.swap_remove(dice.below(left.len())))
            .collect();
        assert_eq!(standings(&[], &shuffled).out, first.out);
    }
}

#[test]
fn a_tie_is_half_a_win() {
    let ties: String = (10..14)
        .map(|it| one_round(it, &[("Ani", 5), ("Budi", 5)]))
        .collect();
    let with_ties = standings(&[], &(duels(&[("Ani", "Budi", 3)]) + &ties));
    let without = standings(&[], &duels(&[("Ani", "Budi", 5), ("Budi", "Ani", 2)]));
    assert_eq!(rating(&with_ties, "Ani"), rating(&without, "Ani"));
    assert_eq!(row(&with_ties, "Ani")["wins"], 3);
    assert_eq!(rating(&standings(&[], &ties), "Ani").0, 1500.0);
}

#[test]
fn a_long_ladder_of_players_who_never_lose_to_the_next_is_rated_in_order() {
    let names: Vec<String> = (0..12).map(|it| format!("P{it}x")).collect();
    let ladder: Vec<_> = names
        .windows(2)
        .map(|two| (&*two[0], &*two[1], 80))
        .collect();
    let ran = standings(&[], &duels(&ladder));
    let ratings: Vec<f64> = names.iter().map(|name| rating(&ran, name).0).collect();
    assert!(ratings.windows(2).all(|two| two[0] > two[1]), "{ratings:?}");
    assert_eq!(ratings[0] + ratings[11], 3000.0);
}

#[test]
fn groups_that_never_met_are_rated_apart_and_one_game_joins_them_loosely() {
    let own = [("Ani", "Budi", 60), ("Budi", "Ani", 40)];
    let others = [
        ("Sari", "Tono", 50),
        ("Tono", "Umi", 50),
        ("Umi", "Sari", 50),
    ];
    let alone = standings(&[], &duels(&own));
    let apart = standings(&[], &duels(&[&own[..], &others].concat()));
    assert_eq!(rating(&apart, "Ani"), rating(&alone, "Ani"));
    assert_eq!(
        [&row(&apart, "Sari")["group"], &row(&apart, "Ani")["group"]],
        [1, 2]
    );

    let joined = standings(
        &[],
        &duels(&[&own[..], &others, &[("Sari", "Ani", 1)]].concat()),
    );
    assert_eq!(row(&joined, "Ani")["group"], 1);
    assert!(rating(&joined, "Ani").1 > 3.0 * rating(&alone, "Ani").1);
}
