//! Random games in step. All make a ply together, and those that go on close ranks in their batch.

use super::count::promoting_moves;
use super::targets::Targets;
use crate::chess::board::{Board, HALFMOVE_LIMIT, Levels, MoveMasks, material};
use crate::chess::move_set::origins::Origins;
use crate::chess::move_set::promotions::Promotions;
use crate::playouts::{Playouts, below};
use crate::vector::{BATCH, Batch, Cpu, Row, Vector, first_lanes, locate};
use crate::{Bitboard, Color, Square};

/// A game's stream of random numbers, its quiet plies, and then its board.
type Games = Batch<9>;

#[inline(always)]
fn to_array<W: Vector>(stream: W, halfmoves: W, board: Board<W>) -> [W; 9] {
    let [a, b, c, d, e, f, g] = board.to_array();
    [stream, halfmoves, a, b, c, d, e, f, g]
}

#[inline(always)]
fn load<V: Levels, W: Vector>(games: &Games, zero: W, start: usize) -> (W, W, Board<W>) {
    let [stream, halfmoves, a, b, c, d, e, f, g] = games.load(zero, start, 2 + V::BITBOARDS);
    (stream, halfmoves, Board::from_array([a, b, c, d, e, f, g]))
}

/// Plays all the games from a board that has had this many quiet plies, unless there is only one lane.
#[inline(always)]
pub(crate) fn play<V: Levels, C: Cpu>(
    cpu: C,
    start: &Board<u64>,
    turn: Color,
    halfmoves: u16,
    run: &mut Playouts,
) -> bool {
    if const { C::Vector::LANES == 1 } {
        return false;
    }
    let (mut games, mut choice) = (Games::EMPTY, Choice::<V, _>::new(cpu.zero()));
    let mut picked = Picked { moves: [0; _], streams: [0; _] };
    for first in (0..run.games).step_by(BATCH) {
        games.len = 0;
        for game in (first..run.games).take(BATCH) {
            games.append(to_array(run.stream(game), halfmoves.into(), *start), 1, 2 + V::BITBOARDS);
        }
        let mut waiting = !turn;
        for ply in 0..=run.max_plies {
            let len = core::mem::take(&mut games.len);
            let mated = play_ply(cpu, &mut games, len, &mut choice, &mut picked);
            run.tally.add(mated, ply, Some(Some(waiting.into())));
            run.tally.add((len - games.len) as u32 - mated, ply, Some(None));
            waiting = !waiting;
            if games.len == 0 {
                break;
            }
        }
        run.tally.add(games.len as u32, run.max_plies, None);
    }
    true
}

/// Makes a move in each of `len` games, unless it is over and so is dropped. Returns how many are mates.
#[inline(always)]
fn play_ply<V: Levels, C: Cpu>(
    cpu: C,
    games: &mut Games,
    len: usize,
    choice: &mut Choice<V, C::Vector>,
    picked: &mut Picked,
) -> u32 {
    let (none, lanes, mut mated) = (cpu.zero(), C::Vector::LANES, 0);
    for start in (0..len.min(BATCH)).step_by(lanes) {
        let (mut stream, halfmoves, boards) = load::<V, _>(games, none, start);
        let in_use = first_lanes(none, len - start);
        let count = choice.count(cpu, &boards);
        mated += count.if_zero(choice.targets.checkers & in_use, none).nonzero_lanes().count_ones();

        let is_alive = material::mating_material(&boards).if_zero(none, count & in_use);
        let goes_on = none.splat(HALFMOVE_LIMIT.into()).if_greater(halfmoves, is_alive, none);
        choice.pick(
            cpu,
            &boards,
            below(&mut stream, count),
            goes_on,
            &mut picked.moves[start..][..lanes],
        );
        picked.streams[start..][..lanes].copy_from_slice(goes_on.if_zero(none, stream).lanes());
    }
    // The moves were stored lane by lane. Loaded as a vector at once, they would stall the CPU.
    for start in (0..len.min(BATCH)).step_by(lanes) {
        let (_, halfmoves, boards) = load::<V, _>(games, none, start);
        let (m, stream) =
            (MoveMasks::of(none.load(&picked.moves[start..])), none.load(&picked.streams[start..]));
        let (next, progress) = boards.after::<V>(m);
        let halfmoves = progress.if_zero(halfmoves + none.splat(1), none);
        games.append(to_array(stream, halfmoves, next), stream, 2 + V::BITBOARDS);
    }
    mated
}

/// Each game's move, and its stream after that. A stream is zero only if its game is over.
struct Picked {
    moves: Row,
    streams: Row,
}

/// The legal moves in each lane, numbered as [`Moves::get`](crate::Moves::get) numbers them.
struct Choice<V: Levels, W: Vector> {
    targets: Targets<V, W>,
    /// For each set, the number of moves before it.
    before_set: V::PerSet<W>,
    /// The number of moves that do not promote.
    plain: W,
}

impl<V: Levels, W: Vector> Choice<V, W> {
    #[inline(always)]
    fn new(none: W) -> Self {
        Self { targets: Targets::new(none), before_set: V::per_set(none), plain: none }
    }

    /// Finds the moves, and returns their number.
    #[inline(always)]
    fn count(&mut self, cpu: impl Cpu<Vector = W>, boards: &Board<W>) -> W {
        self.targets.find(cpu, boards);
        let mut total = cpu.zero();
        for (before, &count) in
            self.before_set.as_mut().iter_mut().zip(self.targets.counts.as_ref())
        {
            (*before, total) = (total, total + count);
        }
        self.plain = total;
        total + promoting_moves::<V, _>(self.targets.promotions)
    }

    /// The kind of the move with this index, all targets of that kind, and the move's place among them.
    #[inline(always)]
    fn locate(&self, index: W) -> [W; 3] {
        let (none, sets) = (index.splat(0), self.targets.by_kind().as_chunks::<8>().0);
        let (mut first_kind, mut targets, mut skipped) = (none, sets[0], none);
        for (set, &before) in self.before_set.as_ref().iter().enumerate().skip(1) {
            first_kind = before.if_greater(index, first_kind, none.splat(8 * set as u64));
            skipped = before.if_greater(index, skipped, before);
            for (found, &later) in targets.iter_mut().zip(&sets[set]) {
                *found = before.if_greater(index, *found, later);
            }
        }
        let [direction, targets, rest] = locate(&targets, index - skipped);
        [first_kind + direction, targets, rest]
    }

    /// Writes the bits of the move with this index, in each lane that is `wanted`.
    #[inline(always)]
    fn pick(
        &self,
        cpu: impl Cpu<Vector = W>,
        boards: &Board<W>,
        index: W,
        wanted: W,
        moves: &mut [u64],
    ) {
        let none = cpu.zero();
        // One instruction picks a bitboard's nth bit, but for only one lane. Lanes get there quickest through memory.
        let stored = (self.locate(index), Origins::new::<V>(boards.levels()));
        let ([kind, targets, rest], origins) = core::hint::black_box(&stored);
        for (lane, m) in moves.iter_mut().enumerate() {
            let to = cpu.nth_set_bit(targets.lanes()[lane], rest.lanes()[lane] as u32 % 64);
            let kind = (kind.lanes()[lane] as usize).min(self.targets.by_kind().len() - 1);
            *m = origins.move_to::<V>(lane, kind, to).0.into();
        }
        let promoting = self.plain.if_greater(index, none, wanted).nonzero_lanes();
        for lane in Bitboard(promoting.into()).into_iter().map(Square::index) {
            let promotions =
                Promotions(self.targets.promotions.map(|packed| packed.lanes()[lane] as u32));
            moves[lane] = promotions
                .get((index.lanes()[lane] - self.plain.lanes()[lane]) as usize)
                .map_or(0, |m| m.0.into());
        }
    }
}
