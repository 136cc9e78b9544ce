//! Plays rounds at random: it lists the moves, picks one and plays it. It prints how many turns
//! that made. The peer does the same for chess.

use std::error::Error;
use std::hint::black_box;

use wasit::GameKind;
use wasit::play::{Move, Position, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (rules, rounds) = match &arguments[..] {
        [game, rounds] if game == "casino" => (Rules::new(GameKind::Casino, 2, "")?, rounds),
        [game, rounds] if game == "banting" => (Rules::new(GameKind::Banting, 4, "")?, rounds),
        _ => return Err("usage: playouts casino|banting ROUNDS".into()),
    };
    let mut moves = Vec::new();
    let mut chance: u64 = 1;
    let mut turns: u64 = 0;
    for seed in 0..rounds.parse()? {
        let mut position = Position::deal(&rules, seed);
        while position.to_move().is_some() {
            position.legal_moves(&rules, usize::MAX, &mut moves);
            chance = chance
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            let chosen = moves[(chance >> 33) as usize % moves.len()];
            position.play_unchecked(&rules, chosen);
            let turn_goes_on = matches!(chosen, Move::Draw | Move::TakeFromRow(_) | Move::Meld(_));
            turns += u64::from(!turn_goes_on);
        }
        black_box(position.points(&rules));
    }
    println!("{turns}");
    Ok(())
}
