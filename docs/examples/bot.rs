//! A bot that plays a game of Casino against itself, and writes the record to standard output.

use wasit::play::{Agent, Game, Move, PlayerView};

/// Takes as many cards as it can.
struct Greedy;

impl Agent for Greedy {
    fn choose(&mut self, view: &PlayerView<'_>) -> Move {
        let cards_won = |made: &Move| match made {
            Move::Take(_, cards) => cards.len(),
            Move::Clear(_) => view.table().len(),
            _ => 0,
        };
        let best = view.legal_moves(200).into_iter().max_by_key(cards_won);
        best.expect("the player to move has a move")
    }
}

fn play(seed: u64) -> Result<Game, Box<dyn std::error::Error>> {
    let mut game = Game::casino(&["Ani", "Budi"], "danish", seed)?;
    while game.deal() {
        while let Some(view) = game.view() {
            game.apply(Greedy.choose(&view))?;
        }
    }
    Ok(game)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    print!("{}", play(7)?.record());
    Ok(())
}

#[test]
fn the_record_is_legal_and_has_a_winner() {
    let report = &wasit::check(play(7).unwrap().record())[0];
    assert_eq!(report.verdict(), wasit::Verdict::Legal);
    assert!(report.winner().is_some());
}
