//! `Position` and `PlayerView`, held to the `Game` whose record the referee checks.

use std::collections::HashSet;

use wasit::play::{Game, Move, Position, Rules};
use wasit::{CardSet, GameKind, Verdict};

use super::check_one;
use super::settings::Table;
use crate::common::{Dice, soak};

const NAMES: [&str; 5] = ["Ani", "Budi", "Citra", "Dewi", "Eko"];
const LISTED: usize = 40;

fn dealt_game(table: &Table, seed: u64) -> Game {
    let start = if table.game == "casino" {
        Game::casino
    } else {
        Game::banting
    };
    let mut game = start(&NAMES[..table.players], &table.rules, seed).unwrap();
    assert!(game.deal());
    game
}

#[test]
fn unchecked_moves_give_the_round_that_the_referee_finds() {
    let mut dice = Dice::new(31);
    for seed in 0..30 * soak() as u64 {
        let table = Table::random(&mut dice);
        let mut game = dealt_game(&table, seed);
        let rules = game.rules().clone();
        let mut position = Position::deal(&rules, seed);
        let mut met = HashSet::new();
        let mut moves = Vec::new();
        while let Some(seat) = position.to_move() {
            assert_eq!(game.position(), Some(position));
            assert_eq!(position.points(&rules), None);
            met.insert(position);
            position.legal_moves(&rules, LISTED, &mut moves);
            let view = game.view().unwrap();
            assert_eq!((view.seat(), view.hand()), (seat, position.hand(seat)));
            assert_eq!(view.legal_moves(LISTED), moves, "{}", game.record());
            let chosen = dice.pick(&moves);
            game.apply(chosen).unwrap();
            position.play_unchecked(&rules, chosen);
            assert!(!met.contains(&position), "{}", game.record());
        }
        assert_eq!(position.points(&rules).as_deref(), game.score());
        let verdict = check_one(game.record()).verdict();
        assert_eq!(verdict, Verdict::Legal, "{}", game.record());
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let rules = Rules::new(GameKind::Casino, 2, "").unwrap();
    let start = Position::deal(&rules, 1);
    let not_held = start.hand(1).iter().next().unwrap();
    let mut position = start;
    let codes =
        [Move::Trail(not_held), Move::Draw].map(|it| position.play(&rules, it).unwrap_err().code());
    assert_eq!(codes, ["record::not_in_hand", "record::misplaced_line"]);
    assert_eq!(position, start);
}

#[test]
fn a_view_has_the_other_hands_only_among_the_unseen_cards() {
    let mut game = Game::casino(&NAMES[..3], "", 5).unwrap();
    game.deal();
    let view = game.view().unwrap();
    let table: CardSet = view.table().into_iter().collect();
    assert_eq!(view.unseen(), CardSet::PACK - table - game.hand(0));
    assert_eq!(view.hand_sizes(), [4, 4, 4]);
}

/// A position has room for 20 groups of laid cards, which no legal round comes near.
#[test]
fn every_card_laid_by_itself_is_only_an_illegal_record() {
    let cards = Vec::from_iter(
        CardSet::PACK
            .iter()
            .filter(|it| it.rank().number() % 2 == 0 || it.rank().number() == 13),
    );
    let hand = CardSet::from_iter(cards.iter().copied());
    let melds: String = cards[1..]
        .iter()
        .map(|it| format!(", melds {it}"))
        .collect();
    let text = format!(
        "game banting\nplayers Ani, Budi, Citra, Dewi\nposition\njoker 7H\nAni: holds {hand}\nAni: draws 9C{melds}\n"
    );
    assert_eq!(check_one(&text).verdict(), Verdict::Illegal);
}
