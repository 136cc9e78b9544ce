//! `wasit moves` against `wasit check`.

use std::collections::BTreeSet;

use wasit::{Card, CardSet};

use super::is_accepted;
use super::settings::{Table, some_games};
use crate::common::{Dice, json, soak, wasit};

fn listed(text: &str) -> Vec<String> {
    wasit(&["moves"], text)
        .out
        .lines()
        .map(str::to_owned)
        .collect()
}

fn deal(pack: &mut Vec<Card>, count: usize, dice: &mut Dice) -> Vec<Card> {
    (0..count)
        .map(|_| pack.swap_remove(dice.below(pack.len())))
        .collect()
}

fn subsets(cards: &[Card]) -> impl Iterator<Item = CardSet> {
    (1..1 << cards.len()).map(|bits| {
        (0..cards.len())
            .filter(|at| bits >> at & 1 == 1)
            .map(|at| cards[at])
            .collect()
    })
}

fn set(cards: &[Card]) -> CardSet {
    cards.iter().copied().collect()
}

#[test]
fn every_listed_move_is_accepted_wherever_a_game_stops() {
    let mut dice = Dice::new(11);
    for game in some_games(30 * soak(), &mut dice) {
        let lines: Vec<&str> = game.lines().collect();
        let is_move = |at: &usize| lines[*at].contains(": ") && !lines[*at].contains(": holds");
        let stop = dice.pick(&(0..lines.len().min(60)).filter(is_move).collect::<Vec<_>>());
        // A Banting turn is stopped after its first clause half of the time.
        let begun = lines[stop]
            .split_once(", ")
            .filter(|_| game.contains("banting") && dice.below(2) == 0)
            .map_or("", |it| it.0);
        let text = format!("{}\n{begun}\n", lines[..stop].join("\n"));
        let moves = listed(&text);
        assert!(!moves.is_empty(), "{text}");
        assert!(
            moves
                .iter()
                .all(|line| is_accepted(&format!("{text}{line}\n"))),
            "{text}{moves:?}"
        );
        if begun.is_empty() {
            assert_eq!(
                wasit(&["moves", "--at", &stop.to_string()], &game)
                    .out
                    .lines()
                    .collect::<Vec<_>>(),
                moves
            );
        }
    }
}

#[test]
fn every_accepted_casino_play_of_a_small_position_is_listed() {
    let mut dice = Dice::new(12);
    let mut accepted = 0;
    while accepted < 80 * soak() {
        let table = Table::random(&mut dice);
        if table.game != "casino" {
            continue;
        }
        let mut pack: Vec<Card> = CardSet::PACK
            .iter()
            .filter(|card| matches!(card.rank().number(), 1..=7 | 11))
            .collect();
        let (hand, loose) = (deal(&mut pack, 3, &mut dice), deal(&mut pack, 3, &mut dice));
        let text = format!(
            "game casino\nplayers A, B\nrules {} teams=no\nposition\ntable {}\nA: holds {}\nB: holds KS\n",
            table.rules,
            set(&loose),
            set(&hand)
        );
        let mut plays: Vec<String> = Vec::new();
        for card in &hand {
            plays.extend([format!("{card} trails"), format!("{card} clears")]);
            for cards in subsets(&loose) {
                plays.push(format!("{card} takes {cards}"));
                plays.extend([1, 2, 3, 4, 5, 6, 7, 11, 14, 15].iter().flat_map(|value| {
                    ["pairs", "builds"].map(|verb| format!("{card} {verb} {cards} = {value}"))
                }));
            }
        }
        // Plays that are written differently may be one move, so they are compared by what they
        // leave.
        let outcomes = |plays: Vec<String>| -> BTreeSet<String> {
            let records: String = plays
                .iter()
                .map(|play| format!("{text}{play}\n"))
                .filter(|record| is_accepted(record))
                .collect();
            let replays = wasit(&["replay", "--format", "jsonl"], &records).out;
            replays
                .lines()
                .map(|line| {
                    json(line)["steps"].as_array().unwrap().last().unwrap()["state"].to_string()
                })
                .collect()
        };
        let (all, moves) = (
            outcomes(plays.iter().map(|play| format!("A: {play}")).collect()),
            listed(&text),
        );
        assert_eq!(all.len(), moves.len(), "{text}");
        assert_eq!(all, outcomes(moves), "{text}");
        accepted += all.len();
    }
}

#[test]
fn every_banting_clause_of_an_accepted_turn_in_a_small_position_is_listed() {
    let mut dice = Dice::new(13);
    let mut melds = 0;
    while melds < 60 * soak() {
        let table = Table::random(&mut dice);
        if table.game != "banting" {
            continue;
        }
        let joker = if table.rules.contains("jokers=none") {
            ""
        } else {
            "joker 4C"
        };
        let mut pack: Vec<Card> = CardSet::PACK
            .iter()
            .filter(|card| card.rank().number() <= 4 && card.to_string() != "4C")
            .collect();
        let cards = deal(&mut pack, 6, &mut dice);
        let text = format!(
            "game banting\nplayers A, B\nrules {}\nposition\n{joker}\nA: holds {}\nB: holds KS\nA: draws {}\n",
            table.rules,
            set(&cards[1..]),
            cards[0]
        );
        let endings: Vec<String> = cards
            .iter()
            .flat_map(|card| [format!("A: discards {card}"), format!("A: closes {card}")])
            .collect();
        let can_end = |meld: &String| {
            is_accepted(&format!("{text}{meld}\n"))
                && endings
                    .iter()
                    .any(|end| is_accepted(&format!("{text}{meld}\n{end}\n")))
        };
        let laid: BTreeSet<String> = subsets(&cards)
            .filter(|meld| meld.len() >= 3)
            .map(|meld| format!("A: melds {meld}"))
            .filter(can_end)
            .collect();
        melds += laid.len();
        let accepted: BTreeSet<String> = endings
            .iter()
            .filter(|end| is_accepted(&format!("{text}{end}\n")))
            .cloned()
            .chain(laid)
            .collect();
        let sorted = |line: String| {
            line.strip_prefix("A: melds ")
                .map_or(line.clone(), |cards| {
                    format!("A: melds {}", cards.parse::<CardSet>().unwrap())
                })
        };
        assert_eq!(
            listed(&text)
                .into_iter()
                .map(sorted)
                .collect::<BTreeSet<_>>(),
            accepted,
            "{text}"
        );
    }
}
