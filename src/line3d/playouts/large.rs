//! The large boards. A vector of games is played to its end, since a game is too large to move to another lane.

use crate::Position;
use crate::line3d::layers::Layers;
use crate::line3d::lines::{STEEP_DIRECTIONS, flat_lines, line_ends, may_hold_steep_line};
use crate::line3d::size::CellSet;
use crate::line3d::{Large, Line3dLarge, Placing};
use crate::playouts::{FEWEST_IN_LANES, Playouts, below};
use crate::vector::{Cpu, MOST_LANES, Vector, dispatch, first_lanes, locate};

type Cells<W> = [W; 8];

/// Plays all the games and returns true, unless lanes would not help.
#[inline]
pub(in crate::line3d) fn play(start: &Line3dLarge, run: &mut Playouts) -> bool {
    run.games >= FEWEST_IN_LANES && !start.won && dispatch!(|cpu| in_lanes(cpu, start, run))
}

#[inline(always)]
fn in_lanes<C: Cpu>(cpu: C, start: &Line3dLarge, run: &mut Playouts) -> bool {
    if const { C::Vector::LANES == 1 } {
        return false;
    }
    let none = cpu.zero();
    for first in (0..run.games).step_by(C::Vector::LANES) {
        let streams: [u64; MOST_LANES] =
            core::array::from_fn(|lane| run.stream(first.wrapping_add(lane as u32)));
        let (mut stream, mut going) =
            (none.load(&streams), first_lanes(none, (run.games - first) as usize));
        let (mut cubes, mut occupied) = ([[none; 8]; 4], splat(none, start.occupied()));
        for (cubes, &own) in cubes.iter_mut().zip(&start.cubes) {
            *cubes = splat(none, own);
        }
        let (mut shared, mut plies) = (start.clone(), 0);
        while going.any() && shared.empty_cells > 0 && plies < run.max_plies {
            let mover = &mut cubes[usize::from(shared.turn % 4)];
            let [from, to] = random_move(cpu, &shared, *mover, occupied, &mut stream);
            (*mover, occupied) = (mover.without(from).or(to), occupied.without(from).or(to));
            let won = new_lines(mover, to, shared.rules.line).if_zero(none, going);
            (going, plies) = (going ^ won, plies + 1);
            run.tally.add(won.nonzero_lanes().count_ones(), plies, Some(Some(shared.turn())));
            shared.count_ply();
        }
        let drawn = (shared.empty_cells == 0).then_some(None);
        run.tally.add(going.nonzero_lanes().count_ones(), plies, drawn);
    }
    true
}

/// The cell that a cube leaves and the one that it reaches, as [`Moves::get`](crate::Moves::get) picks them.
#[inline(always)]
fn random_move<C: Cpu>(
    cpu: C,
    shared: &Line3dLarge,
    mover: Cells<C::Vector>,
    occupied: Cells<C::Vector>,
    stream: &mut C::Vector,
) -> [Cells<C::Vector>; 2] {
    let (none, stacks) = (cpu.zero(), shared.rules.placing == Placing::Stack);
    let mut targets = splat(none, Large::board(shared.rules.side)).without(occupied);
    let mut choices = none.splat(shared.empty_cells.into());
    if stacks {
        targets = targets.and(occupied.supported());
        choices = union(targets).bit_counts();
    }
    if shared.is_placing() {
        return [[none; 8], nth(cpu, targets, below(stream, choices))];
    }

    let (mut sources, mut free_len) =
        ([mover, [none; 8]], choices * none.splat(shared.rules.cubes.into()));
    let mut len = free_len;
    if stacks {
        sources = mover.uncovered(occupied, targets);
        free_len = union(sources[0]).bit_counts() * choices;
        len = free_len + union(sources[1]).bit_counts() * choices.less_one();
    }
    let drawn = below(stream, len);
    let by_kind = |free, under_target| free_len.if_greater(drawn, free, under_target);
    let (index, choices) = (by_kind(drawn, drawn - free_len), by_kind(choices, choices.less_one()));
    let source = index
        .lane_by_lane(choices, |index, choices| (index as u32 / (choices as u32).max(1)).into());
    let from = nth(cpu, sources[0].combine(sources[1], by_kind), source);
    if stacks {
        targets = targets.without(from.raised(0));
    }
    // A player with no move passes.
    let moves = [len.if_zero(none, !none); 8];
    [from.and(moves), nth(cpu, targets, index - source * choices).and(moves)]
}

/// The cell with `index` cells before it, if the set has any.
#[inline(always)]
fn nth<C: Cpu>(cpu: C, cells: Cells<C::Vector>, index: C::Vector) -> Cells<C::Vector> {
    let (none, [level, squares, rest]) = (cpu.zero(), locate(&cells, index));
    let square = (none.splat(1) << rest).lane_by_lane(
        squares,
        #[inline(always)]
        |bit, squares| cpu.deposit(bit, squares),
    );
    let mut found = [none; 8];
    for (number, found) in (0..).zip(&mut found) {
        *found = (level ^ none.splat(number)).if_zero(square, none);
    }
    found
}

/// Not zero where the cubes have a line, given that they had none before they reached `to`.
#[inline(always)]
fn new_lines<W: Vector>(cubes: &Cells<W>, to: Cells<W>, length: u8) -> W {
    let on_its_level = to.combine(
        *cubes,
        #[inline(always)]
        |to, cubes| to.if_zero(to, cubes),
    );
    let mut lines = flat_lines(union(on_its_level), length);
    if may_hold_steep_line(cubes, length) {
        for direction in 0..STEEP_DIRECTIONS {
            lines = lines | union(line_ends(*cubes, direction, length));
        }
    }
    lines
}

#[inline(always)]
fn union<W: Vector>([a, b, c, d, e, f, g, h]: Cells<W>) -> W {
    a | b | c | d | e | f | g | h
}

#[inline(always)]
fn splat<W: Vector>(vector: W, cells: Large) -> Cells<W> {
    let mut vectors = [vector; 8];
    for (vector, squares) in vectors.iter_mut().zip(cells.0) {
        *vector = vector.splat(squares);
    }
    vectors
}
