//! A bot that plays a game of Casino against itself, and writes the record to standard output.

use wasit::play::{Game, Move};

/// Takes as many cards as it can.
fn greed(made: &Move, game: &Game) -> usize {
    match made {
        Move::Take(_, cards) => cards.len(),
        Move::Clear(_) => game.table().len(),
        _ => 0,
    }
}

fn play(seed: u64) -> Result<Game, Box<dyn std::error::Error>> {
    let mut game = Game::casino(&["Ani", "Budi"], "danish", seed)?;
    while game.deal() {
        while let Some(best) = game
            .legal_moves(200)
            .into_iter()
            .max_by_key(|made| greed(made, &game))
        {
            game.apply(best)?;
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
