//! The judge of `wasit review` is exact where it says so, and fair everywhere.

use wasit::play::{Agent, Bot, Game, Level, Move, Position, Rules};
use wasit::{Card, Decision, Grade, Review, ReviewOptions};

use crate::common::{CASINO_PRESETS, Dice, simulated};

fn quick_review(record: &str) -> Review {
    let mut options = ReviewOptions::default();
    options.effort = 1;
    wasit::check(record)[0].review(&options)
}

/// Plain minimax over every play, with nothing of the judge's: Ani's points less Budi's.
fn brute_force(position: Position, rules: &Rules) -> i64 {
    let Some(seat) = position.to_move() else {
        let points = position.points(rules).unwrap();
        return points[0] - points[1];
    };
    let values = values_of_moves(position, rules).into_iter().map(|it| it.1);
    if seat == 0 {
        values.max()
    } else {
        values.min()
    }
    .unwrap()
}

fn values_of_moves(position: Position, rules: &Rules) -> Vec<(Move, i64)> {
    let mut moves = Vec::new();
    position.legal_moves(rules, usize::MAX, &mut moves);
    let value = |made| {
        let mut next = position;
        next.play(rules, made).unwrap();
        (made, brute_force(next, rules))
    };
    moves.into_iter().map(value).collect()
}

#[test]
fn the_last_deal_of_two_player_casino_equals_a_brute_force() {
    let mut losses = 0;
    for (seed, rules) in (0..).zip([
        "",
        "",
        "",
        "danish",
        "sweeps=cancel",
        "refill=draw",
        "trail=free",
    ]) {
        let mut game = Game::casino(&["Ani", "Budi"], rules, seed).unwrap();
        let mut bot = Bot::new(Level::Random, seed);
        // Free trails make the whole tree too large for a brute force.
        let solved = if matches!(rules, "danish" | "trail=free") {
            5
        } else {
            8
        };
        let mut expected = Vec::new();
        game.deal();
        for plays_left in (1..=48).rev() {
            let view = game.view().unwrap();
            let (made, sign) = (bot.choose(&view), [1, -1][view.seat()]);
            if plays_left <= solved {
                let values = values_of_moves(game.position().unwrap(), game.rules());
                let best = values.iter().map(|it| sign * it.1).max().unwrap();
                let own = values.iter().find(|it| it.0 == made).unwrap().1;
                expected.extend((values.len() > 1).then_some((
                    made,
                    (best - sign * own) as f64,
                    true,
                )));
            }
            game.apply(made).unwrap();
        }
        let decisions = quick_review(game.record()).decisions;
        let last = &decisions[decisions.len() - expected.len()..];
        assert_eq!(
            Vec::from_iter(last.iter().map(|it| (it.played, it.loss, it.is_exact))),
            expected,
            "{rules}"
        );
        assert!(
            last.iter()
                .all(|it| (it.loss == 0.0) == (it.grade == Grade::Best && it.best == it.played))
        );
        assert!(!decisions[0].is_exact);
        losses += last.iter().filter(|it| it.loss > 0.0).count();
    }
    assert!(losses > 3);
}

fn verdicts_of(player: usize, record: &str) -> Vec<(u64, Move, f64, Grade)> {
    let mut options = ReviewOptions::default();
    (options.effort, options.players) = (1, vec![player]);
    let verdict = |it: &Decision| (it.line, it.best, it.loss, it.grade);
    wasit::check(record)[0]
        .review(&options)
        .decisions
        .iter()
        .map(verdict)
        .collect()
}

fn cards_on(line: &str) -> Vec<Card> {
    line.split([' ', ',', '+'])
        .filter_map(|it| it.parse().ok())
        .collect()
}

/// The text with each card that the others hold or draw, and never show, changed to one of the stock.
fn with_other_secrets(lines: &[&str], dice: &mut Dice) -> String {
    let is_secret =
        |line: &str| !line.starts_with("Ani") && (line.contains("holds") || line.contains("draws"));
    let shown_on = |line: &&str| match line.split_once(", ") {
        _ if !is_secret(line) => cards_on(line),
        Some((_, rest)) => cards_on(rest),
        None => Vec::new(),
    };
    let shown: Vec<Card> = lines.iter().flat_map(shown_on).collect();
    let secrets: Vec<Card> = wasit::CardSet::PACK
        .iter()
        .filter(|it| !shown.contains(it))
        .collect();
    let shift = 1 + dice.below(secrets.len() - 1);
    let other = |word: &str| {
        let at = secrets
            .iter()
            .position(|it| word.trim_end_matches(',') == it.to_string());
        at.map_or(word.to_owned(), |at| {
            word.replace(
                &secrets[at].to_string(),
                &secrets[(at + shift) % secrets.len()].to_string(),
            )
        })
    };
    lines
        .iter()
        .map(|line| Vec::from_iter(line.split(' ').map(other)).join(" ") + "\n")
        .collect()
}

#[test]
fn neither_unseen_cards_nor_later_lines_change_a_verdict() {
    let mut dice = Dice::new(25);
    // Under these rules, other secret cards leave the same moves legal.
    let tables = [
        ("casino", 2, "trail=always piles=none", 21),
        ("casino", 4, "trail=always piles=none teams=pairs", 17),
        ("banting", 4, "ceki=optional barred=none base=none", 20),
    ];
    for (game, players, rules, length) in tables {
        let record = simulated(game, 1, players, rules, 25).remove(0);
        let lines: Vec<&str> = record.lines().take(length + 5).collect();
        let verdicts = verdicts_of(0, &(lines[..length].join("\n") + "\n"));
        assert!(verdicts.len() > 1, "{game}");

        let longer = verdicts_of(0, &(lines.join("\n") + "\n"));
        assert!(
            longer.len() > verdicts.len() && longer.starts_with(&verdicts),
            "{game}"
        );
        let changed = with_other_secrets(&lines[..length], &mut dice);
        assert_ne!(changed.trim(), lines[..length].join("\n"));
        assert_eq!(verdicts_of(0, &changed), verdicts, "{changed}");
    }
}

#[test]
fn every_preset_and_size_of_table_is_played_and_reviewed() {
    let banting = ["standard", "rummy", "cekih", "remi_polos", "seats=any"];
    let tables = CASINO_PRESETS
        .into_iter()
        .map(|it| (true, it))
        .chain(banting.map(|it| (false, it)));
    for (at, (is_casino, rules)) in tables.enumerate() {
        let players = match rules {
            "seats=any" => 2,
            _ if is_casino => 2 + at % 3,
            _ => 4,
        };
        let names = &["Ani", "Budi", "Citra", "Dewi"][..players];
        let start = if is_casino {
            Game::casino
        } else {
            Game::banting
        };
        let mut game = start(names, rules, 25).expect(rules);
        let mut bots = [Level::Counter, Level::Random, Level::Greedy, Level::Counter]
            .map(|it| Bot::new(it, 1));
        game.deal();
        let mut start = String::new();
        for moves in 0.. {
            let Some(view) = game.view() else { break };
            game.apply(bots[view.seat()].choose(&view)).expect(rules);
            if moves == 3 {
                start = game.record().to_owned();
            }
        }
        let review = quick_review(&start);
        let luck: f64 = review.players.iter().map(|it| it.luck.expect(rules)).sum();
        assert!(luck.abs() < 0.03, "{rules}: {luck}");
        assert!(
            review
                .decisions
                .iter()
                .all(|it| it.loss >= 0.0
                    && (it.loss > 0.0) == it.reason(Default::default()).is_some())
        );
    }
}
