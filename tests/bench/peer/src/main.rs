//! The benchmark's peer: it plays random chess games, and checks PGN by replaying every move.

use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};
use shakmaty::{Chess, Move, Position};

/// About as long as a game between people.
const PLIES: usize = 80;

struct Replay {
    moves: u64,
}

impl Visitor for Replay {
    type Tags = ();
    type Movetext = Chess;
    type Output = bool;

    fn begin_tags(&mut self) -> ControlFlow<bool> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<bool, Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<bool> {
        let Ok(legal) = written.san.to_move(position) else {
            return ControlFlow::Break(false);
        };
        position.play_unchecked(legal);
        self.moves += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) -> bool {
        true
    }
}

fn check(input: impl Read) -> io::Result<()> {
    let (mut reader, mut replay) = (Reader::new(input), Replay { moves: 0 });
    while let Some(is_legal) = reader.read_game(&mut replay)? {
        assert!(is_legal, "the made-up games are legal");
    }
    writeln!(io::stdout(), "{}", replay.moves)
}

fn pick(moves: &[Move], chance: &mut u64) -> Move {
    *chance = chance
        .wrapping_mul(6_364_136_223_846_793_005)
        .wrapping_add(1);
    moves[(*chance >> 33) as usize % moves.len()]
}

/// Lists the moves, picks one and plays it, and prints how many plies that made.
fn play_out(games: u64) -> io::Result<()> {
    let mut chance: u64 = 1;
    let mut plies: u64 = 0;
    for _ in 0..games {
        let mut position = Chess::default();
        for _ in 0..PLIES {
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }
            position.play_unchecked(pick(&moves, &mut chance));
            plies += 1;
        }
    }
    writeln!(io::stdout(), "{plies}")
}

fn make_up(games: u64) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut chance: u64 = 1;
    for game in 1..=games {
        write!(
            out,
            "[Event \"Made-up game {game}\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
        )?;
        write!(out, "[White \"Ani\"]\n[Black \"Budi\"]\n[Result \"*\"]\n\n")?;
        let mut position = Chess::default();
        for ply in 0..PLIES {
            let moves = position.legal_moves();
            if moves.is_empty() {
                break;
            }

            if ply % 2 == 0 {
                write!(out, "{}. ", ply / 2 + 1)?;
            }
            let chosen = pick(&moves, &mut chance);
            write!(
                out,
                "{} ",
                SanPlus::from_move_and_play_unchecked(&mut position, chosen)
            )?;
        }
        write!(out, "*\n\n")?;
    }
    out.flush()
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["make-up", games] => make_up(games.parse().map_err(io::Error::other)?),
        ["playouts", games] => play_out(games.parse().map_err(io::Error::other)?),
        ["check"] => check(io::stdin().lock()),
        ["check", file] => check(std::fs::File::open(file)?),
        _ => Err(io::Error::other(
            "usage: chess-peer make-up GAMES | playouts GAMES | check [FILE]",
        )),
    }
}
