//! 4×4×4, in lanes for as long as cubes are placed.

use crate::line3d::layers::Layers;
use crate::line3d::lines::{DIRECTIONS, offset, row_starts};
use crate::line3d::small::line_from;
use crate::line3d::{Cell, Line3d, Placing, Small};
use crate::playouts::{Playouts, below};
use crate::vector::{BATCH, Batch, Cpu, Row, Vector, dispatch, first_lanes};
use crate::{Player, Position};

/// A game's stream of random numbers, and then each player's cubes from the mover's on.
type Games = Batch<5>;

/// A ply takes so little that fewer games are quicker one by one.
const FEWEST_GAMES: u32 = 12;

/// Plays all the games and returns true, unless lanes would not help.
#[inline]
pub(in crate::line3d) fn play(start: &Line3d, run: &mut Playouts) -> bool {
    let helps = run.games >= FEWEST_GAMES && start.is_placing() && !start.won;
    helps && dispatch!(|cpu| in_lanes(cpu, start, run))
}

#[inline(always)]
fn in_lanes<C: Cpu>(cpu: C, start: &Line3d, run: &mut Playouts) -> bool {
    if const { C::Vector::LANES == 1 } {
        return false;
    }
    let (mut games, players) = (Games::EMPTY, start.players());
    let mut scratch = [[0; _]; 3];
    for first in (0..run.games).step_by(BATCH) {
        let seat = |place: usize| {
            if place < players {
                start.cubes[(start.turn().index() + place) % players].0
            } else {
                0
            }
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(seat);
        games.len = 0;
        for game in (first..run.games).take(BATCH) {
            games.append([run.stream(game), a, b, c, d], 1, 5);
        }
        let (mut shared, mut plies) = (start.clone(), 0);
        while games.len > 0 && shared.is_placing() && plies < run.max_plies {
            let len = games.len;
            match players {
                2 => place::<C, 2>(cpu, &mut games, &shared, &mut scratch),
                3 => place::<C, 3>(cpu, &mut games, &shared, &mut scratch),
                _ => place::<C, 4>(cpu, &mut games, &shared, &mut scratch),
            }
            plies += 1;
            run.tally.add((len - games.len) as u32, plies, Some(Some(Player::new(shared.turn))));
            shared.count_ply();
        }
        for game in 0..games.len {
            let ([stream, cubes @ ..], mut position) = (games.load(0, game, 5), shared.clone());
            for (place, cubes) in cubes.into_iter().enumerate().take(players) {
                position.cubes[(shared.turn().index() + place) % players] = Small(cubes);
            }
            run.finish::<Line3d, true>(position, stream, plies);
        }
    }
    true
}

/// Places a cube in each game, and drops the games that it wins.
#[inline(always)]
fn place<C: Cpu, const PLAYERS: usize>(
    cpu: C,
    games: &mut Games,
    shared: &Line3d,
    scratch: &mut [Row; 3],
) {
    let (none, len, lanes) = (cpu.zero(), core::mem::take(&mut games.len), C::Vector::LANES);
    // Each step is a loop of its own, since vectors and plain registers meet quickest in memory.
    let [streams, targets, chosen] = scratch;
    for start in (0..len.min(BATCH)).step_by(lanes) {
        let [mut stream, a, b, c, d] = games.load(none, start, 1 + PLAYERS);
        let occupied = a | b | c | d;
        let (free, count) = match shared.rules.placing {
            Placing::Free => (!occupied, none.splat(shared.empty_cells.into())),
            Placing::Stack => {
                let free = occupied.supported().without(occupied);
                (free, free.bit_counts())
            }
        };
        chosen[start..][..lanes]
            .copy_from_slice((none.splat(1) << below(&mut stream, count)).lanes());
        targets[start..][..lanes].copy_from_slice(free.lanes());
        streams[start..][..lanes].copy_from_slice(stream.lanes());
    }
    for (chosen, &targets) in chosen.iter_mut().zip(&*targets).take(len) {
        *chosen = cpu.deposit(*chosen, targets);
    }
    for start in (0..len.min(BATCH)).step_by(lanes) {
        let [_, mover, b, c, d] = games.load(none, start, 1 + PLAYERS);
        let (stream, mover) = (none.load(&streams[start..]), mover | none.load(&chosen[start..]));
        let lines =
            if shared.rules.line == 4 { lines::<_, 4>(mover) } else { lines::<_, 3>(mover) };
        let mut next = [stream, b, c, d, none];
        next[PLAYERS] = mover;
        games.append(next, lines.if_zero(first_lanes(none, len - start), none), 1 + PLAYERS);
    }
}

/// The lowest cells of the cubes' lines.
#[inline(always)]
fn lines<W: Vector, const LENGTH: u8>(cubes: W) -> W {
    macro_rules! in_directions {
        ($($direction:literal)*) => {
            cubes.splat(0) $(| {
                let (stride, fitting) = const { rows($direction, LENGTH) };
                row_starts(cubes, stride, LENGTH) & fitting
            })*
        };
    }
    const { assert!(DIRECTIONS == 13) };
    in_directions!(0 1 2 3 4 5 6 7 8 9 10 11 12)
}

/// The stride of a direction's lines, and their lowest cells.
const fn rows(direction: usize, length: u8) -> (u32, u64) {
    let ([files, ranks, levels], mut lowest, mut cell) = (offset(direction), 0, 0);
    while cell < 64 {
        lowest |= line_from(Cell(cell), direction, length as i8).isolate_lowest_one();
        cell += 1;
    }
    ((files + 4 * ranks + 16 * levels).unsigned_abs() as u32, lowest)
}
