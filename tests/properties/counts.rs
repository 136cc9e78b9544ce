//! The counts of a round's piles score it as its plays do.

use serde_json::Value;
use wasit::{Report, Severity, Verdict};

use super::settings::every_game;
use super::{check_one, raised, without_claims};
use crate::common::{CASINO_PRESETS, Dice, json, simulated, soak, wasit};

/// What one player finds at a round's end.
struct Pile {
    player: String,
    cards: Vec<String>,
    sweeps: usize,
    took_last: bool,
}

fn names(cards: &Value) -> impl Iterator<Item = String> {
    let cards = cards.as_array().unwrap().iter();
    cards.map(|card| card.as_str().unwrap().to_owned())
}

fn on_the_table(state: &Value) -> Vec<String> {
    let piles = state["piles"].as_array().unwrap().iter();
    let bound = piles.flat_map(|pile| names(&pile["cards"]));
    names(&state["table"]).chain(bound).collect()
}

fn is_played_out(state: &Value) -> bool {
    let mut hands = state["hands"].as_object().unwrap().values();
    state["stock"] == 0 && hands.all(|hand| names(hand).next().is_none())
}

/// The piles of an annotated round, from its states and not from its points.
fn piles(round: &Value, players: &Value, rules: &Value) -> Vec<Pile> {
    let events = round["events"].as_array().unwrap().iter();
    let events: Vec<&Value> = events.filter(|it| it["state"].is_object()).collect();
    let is_a_take = |event: &Value| event["type"] == "takes" || event["type"] == "clears";
    let is_a_sweep = |pair: &&[&Value]| {
        let is_too_late = match rules["final_sweep"].as_str().unwrap() {
            "no" => is_played_out(&pair[1]["state"]),
            "not_last_deal" => pair[0]["state"]["stock"] == 0,
            _ => false,
        };
        is_a_take(pair[1]) && on_the_table(&pair[1]["state"]).is_empty() && !is_too_late
    };
    let end = &events.last().unwrap()["state"];
    let last_take = events.iter().rfind(|it| is_a_take(it)).unwrap();
    let pile = |player: String| {
        let took_last = is_played_out(end) && last_take["player"] == player;
        let mut cards: Vec<String> = names(&end["won"][&player]).collect();
        if took_last {
            cards.extend(on_the_table(end));
            cards.sort();
            cards.dedup();
        }
        let sweeps = events.windows(2).filter(is_a_sweep);
        Pile {
            sweeps: sweeps.filter(|pair| pair[1]["player"] == player).count(),
            player,
            cards,
            took_last,
        }
    };
    names(players).map(pile).collect()
}

/// By its numbers, or else as a list of its cards.
fn count_line(pile: &Pile, is_a_list: bool) -> String {
    let number = |is_it: fn(&&String) -> bool| pile.cards.iter().filter(is_it).count();
    let is_special = |card: &&String| ["10D", "2S", "JS"].contains(&card.as_str());
    let mut parts = vec![format!("{} sweeps", pile.sweeps)];
    if is_a_list && pile.cards.len() > 7 {
        parts.push(pile.cards.join(" "));
    } else {
        parts.push(format!("{} cards", pile.cards.len()));
        parts.push(format!("{} spades", number(|card| card.ends_with('S'))));
        parts.push(format!("{} aces", number(|card| card.starts_with('A'))));
        parts.extend(pile.cards.iter().filter(is_special).cloned());
    }
    parts.extend(pile.took_last.then(|| "last take".to_owned()));
    format!("{}: counts {}\n", pile.player, parts.join(", "))
}

/// Each round's piles.
fn piles_of(game: &str) -> Vec<Vec<Pile>> {
    let full = json(&wasit(&["convert", "--annotate"], game).out)[0].take();
    let rules = json(&check_one(game).score_json())["rules"].take();
    let rounds = full["rounds"].as_array().unwrap().iter();
    rounds
        .map(|it| piles(it, &full["players"], &rules))
        .collect()
}

/// Each round's points and totals, and each item by its player, reason and points.
fn scores(report: &Report) -> Vec<impl PartialEq + std::fmt::Debug + use<>> {
    let of_round = |round: wasit::RoundScore| {
        let items = round.items.iter().map(|it| (it.seat, it.reason, it.points));
        (round.points, round.totals, Vec::from_iter(items))
    };
    report.rounds().into_iter().map(of_round).collect()
}

fn casino_games() -> Vec<String> {
    let mut games: Vec<String> = every_game().cloned().collect();
    games.retain(|game| game.starts_with("game casino"));
    for (at, preset) in CASINO_PRESETS.into_iter().enumerate() {
        for players in [2, 3 + at % 2] {
            games.extend(simulated("casino", 2 * soak(), players, preset, 21));
        }
    }
    games
}

#[test]
fn under_every_preset_the_counts_alone_give_the_points_totals_and_winner_of_the_plays() {
    let mut dice = Dice::new(21);
    let games = casino_games();
    let mut asked = 0;
    for game in &games {
        let played = check_one(game);
        let mut text = game.split("\nround\n").next().unwrap().to_owned();
        for piles in piles_of(game) {
            text += "\nround\n";
            text.extend(piles.iter().map(|it| count_line(it, dice.below(4) == 0)));
        }
        let counted = check_one(&text);
        assert_eq!(counted.verdict(), Verdict::Unverified, "{counted}\n{text}");
        assert_eq!(scores(&counted), scores(&played), "{text}");
        // Of partners, either may be named.
        let seat = |report: &Report| {
            report
                .players()
                .iter()
                .position(|it| Some(&**it) == report.winner())
        };
        let sides = if game.contains("teams=pairs") { 2 } else { 4 };
        let has_won = |report: &Report| {
            seat(report).map(|it| it % sides) == seat(&played).map(|it| it % sides)
        };
        if raised(&counted, Severity::Warning).is_empty() {
            assert!(has_won(&counted), "{counted}\n{text}");
            continue;
        }
        // Who reached the target first can go by the order of the takes, which no count shows.
        asked += 1;
        assert_eq!(counted.winner(), None, "{counted}\n{text}");
        let told = check_one(&format!("{text}winner {}\n", played.winner().unwrap()));
        assert!(
            has_won(&told) && raised(&told, Severity::Warning).is_empty(),
            "{told}"
        );
    }
    println!(
        "the winner was asked for in {asked} of {} games",
        games.len()
    );
    assert!(asked * 10 < games.len());
}

#[test]
fn after_the_plays_the_true_counts_stand_and_a_changed_one_does_not() {
    let mut dice = Dice::new(22);
    for game in casino_games().iter().step_by(3) {
        let piles = piles_of(game).pop().unwrap();
        let with = |piles: &[Pile]| {
            let lines: String = piles.iter().map(|it| count_line(it, false)).collect();
            check_one(&(without_claims(game) + &lines))
        };
        assert_eq!(
            with(&piles).verdict(),
            check_one(game).verdict(),
            "{}",
            with(&piles)
        );
        let mut changed = piles;
        let seat = dice.below(changed.len());
        changed[seat].cards.push("7H".to_owned());
        let report = with(&changed);
        assert_eq!(raised(&report, Severity::Error)[0].1, "casino::bad_count");
        assert_eq!(scores(&report), scores(&check_one(game)));
    }
}
