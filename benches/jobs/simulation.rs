//! `playouts` beside the loop that a user would write in its place, in plies a second.

use std::hint::black_box;

use boardrules::{
    Checkers, Chess, Line3d, Line3dLarge, Moves, Position, SpaceChess, Tapatan, TicTacToe, playouts,
};

use super::{Jobs, OWN_LOOP, Random, US};

const MAX_PLIES: u32 = 200;
const GAMES: u32 = 10_000;

pub fn add(jobs: &mut Jobs) {
    game::<_, true>(jobs, "space-chess", SpaceChess::default);
    game::<_, true>(jobs, "chess", Chess::default);
    game::<_, false>(jobs, "line3d", Line3d::qubic);
    game::<_, false>(jobs, "line3d stacked", Line3d::score_four);
    game::<_, false>(jobs, "line3d-large", Line3dLarge::default);
    game::<_, false>(jobs, "checkers", Checkers::default);
    game::<_, false>(jobs, "tic-tac-toe", TicTacToe::default);
    game::<_, false>(jobs, "tapatan", Tapatan::default);
}

fn game<P: Position + 'static, const DRAWS: bool>(jobs: &mut Jobs, name: &str, start: fn() -> P) {
    for games in [8, 64, GAMES] {
        let work = format!("{name} in step, {games} games");
        // The small calls are repeated, so that each job takes milliseconds.
        let calls = u64::from((GAMES / 4).div_ceil(games));
        jobs.add(&work, US, start, move |start| {
            (0..calls).map(|seed| playouts(start, games, MAX_PLIES, seed).plies()).sum()
        });
        jobs.add(&work, OWN_LOOP, start, move |start| {
            own_loop::<P, DRAWS>(start, calls * u64::from(games))
        });
    }
}

/// It asks for the outcome before each move only in a game that `DRAWS` while moves are left.
fn own_loop<P: Position, const DRAWS: bool>(start: &P, games: u64) -> u64 {
    let (mut random, mut plies) = (Random::new(), 0);
    for _ in 0..games {
        let mut position = start.clone();
        for _ in 0..MAX_PLIES {
            if DRAWS && position.outcome().is_some() {
                break;
            }
            let moves = position.legal_moves();
            let Some(m) = moves.get(random.below(moves.len())) else { break };
            position.apply_unchecked(m);
            plies += 1;
        }
        black_box(position.outcome());
    }
    plies
}
