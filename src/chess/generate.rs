//! The one move generator, for both games, every CPU and every layout.

use super::board::{Board, KING_HOME, rank};
use super::directions::{
    CASTLING_PATH, DOUBLE_STEP_PATH, PAWN_CAPTURE, PAWN_STEP, each_direction, next_to,
};
use super::piece::{HIGH, LOW, MIDDLE};
use super::sight::Cell;
use super::threats::Threats;
use super::variant::each_level;
use super::{Level, Role, Variant};
use crate::vector::{Layout, Word};

/// How the moves of one set reach their targets, which tells where they start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Path {
    /// Along the level, from the nearest piece on it.
    Flat,
    /// By a knight's leap.
    Leap,
    /// One square up or down a slope.
    Slope,
    /// Two squares up or down a slope.
    LongSlope,
}

/// The sets of targets, each for one path and one level. Orthodox chess has the first two.
pub(super) const SETS: [(Path, Level); SPACE_SETS] = [
    (Path::Flat, Level::Middle),
    (Path::Leap, Level::Middle),
    (Path::Slope, Level::Middle),
    (Path::Flat, Level::Low),
    (Path::Leap, Level::Low),
    (Path::Slope, Level::Low),
    (Path::LongSlope, Level::Low),
    (Path::Flat, Level::High),
    (Path::Leap, Level::High),
    (Path::Slope, Level::High),
    (Path::LongSlope, Level::High),
];
pub(super) const FLAT_SETS: usize = 2;
pub(super) const SPACE_SETS: usize = 11;

/// The place of a set in [`SETS`].
#[inline(always)]
pub(super) const fn set_index(path: Path, level: usize) -> usize {
    [3, 0, 7][level] + path as usize
}

/// Takes the targets as they are found, to keep or only to count them.
pub(super) trait Sink<L: Layout> {
    fn take(&mut self, set: usize, group: usize, targets: L::Word);
}

/// Gives `sink` the legal moves of the pieces on `movers`, but for promotions.
///
/// Returns for each level where pawns promote, as `Directions::pack_last_rank` leaves it.
#[inline(always)]
pub(super) fn generate<V: Variant, L: Layout>(
    layout: L,
    board: &Board<L::Word>,
    movers: L::Word,
    sink: &mut impl Sink<L>,
) -> [L::Word; 3] {
    generate_under::<V, L>(layout, board, &Threats::new::<V>(layout, board), movers, sink)
}

/// [`generate`], heeding only the given threats.
#[inline(always)]
pub(super) fn generate_under<V: Variant, L: Layout>(
    layout: L,
    board: &Board<L::Word>,
    threats: &Threats<L>,
    movers: L::Word,
    sink: &mut impl Sink<L>,
) -> [L::Word; 3] {
    let king = Cell::of_king::<V>(board);
    let capturers = threats.en_passant_capturers & movers;
    let (levels, empty, theirs) = (board.levels(), !board.occupied(), board.theirs());
    let ours = board.ours & movers;
    let (pawns, knights) = (ours & board.role(Role::Pawn), ours & board.role(Role::Knight));
    let second_steps = (empty & threats.allowed[MIDDLE] & rank(4))
        | castling_targets(board, threats.attacked[MIDDLE]);

    let mut promotions = [layout.splat(0); 3];
    each_direction!(L, layout, |d| {
        let free = !threats.pinned;
        let free_on_flat = free | threats.flat_pins[d.group] | d.opposite(&threats.flat_pins);
        let sliders = d.sliders(board, ours);
        let leaps = d.leap(knights & free);
        let beside_king = d.step(king.square & movers);
        let pawns = d.only(&PAWN_STEP, pawns) | d.only(&PAWN_CAPTURE, pawns);

        each_level!(V, |level| {
            let allowed = threats.allowed[level];
            let safe = board.landings()[level] & !threats.attacked[level];
            let pawn_targets =
                d.only(&PAWN_STEP, allowed & empty) | d.only(&PAWN_CAPTURE, allowed & theirs);
            sink.take(set_index(Path::Leap, level), d.group, leaps & allowed);

            let here = if V::HAS_LEVELS { levels[level] } else { empty.splat(!0) };
            let flat_movers = free_on_flat & here;
            let pawn_steps = d.step(pawns & flat_movers);
            let king_moves = beside_king & safe & king.is_on[level];
            let mut flat = (d.slide(sliders & flat_movers, levels[level]) & allowed)
                | (pawn_steps & pawn_targets & !rank(8))
                | king_moves;
            let mut pawn_moves = pawn_steps & pawn_targets;

            let en_passant = if level == MIDDLE { board.skipped() } else { empty.splat(0) };
            let en_passant = d.only(&PAWN_CAPTURE, en_passant);
            if level == MIDDLE {
                let first_steps = (pawn_steps & d.only(&DOUBLE_STEP_PATH, !levels[MIDDLE]))
                    | (king_moves & d.only(&CASTLING_PATH, empty));
                flat = flat
                    | (d.step(first_steps) & second_steps)
                    | (d.step(capturers & here) & en_passant);
            }
            sink.take(set_index(Path::Flat, level), d.group, flat);

            if V::HAS_LEVELS {
                let (near, far) = (next_to(levels, level), HIGH + LOW - level);
                // A slope that pins leads from the king's level to the far one.
                let takes_pinner = threats.slope_pins[d.group] & king.is_on[far];
                let slope_movers = if level == MIDDLE { free } else { free | takes_pinner };
                let slope_movers = slope_movers & near;
                let pawn_steps = d.step(pawns & slope_movers) & pawn_targets;
                let sloped = (d.step(sliders & slope_movers) & allowed)
                    | (pawn_steps & !rank(8))
                    | (beside_king & safe & next_to(king.is_on, level))
                    | (d.step(capturers & near) & en_passant);
                sink.take(set_index(Path::Slope, level), d.group, sloped);
                pawn_moves = pawn_moves | pawn_steps;

                if level != MIDDLE {
                    let halfway = d.step(sliders & free & levels[far]);
                    let targets = d.step(halfway & !levels[MIDDLE]) & allowed;
                    sink.take(set_index(Path::LongSlope, level), d.group, targets);
                }
            }
            promotions[level] = promotions[level] | d.pack_last_rank(pawn_moves);
        });
    });
    let [low, middle, high] = promotions;
    [layout.merge(low), layout.merge(middle), layout.merge(high)]
}

/// Where the king may land by castling, provided that he may step on the square before it.
#[inline(always)]
fn castling_targets<W: Word>(board: &Board<W>, attacked: W) -> W {
    let king = board.rights & KING_HOME & !attacked;
    let kingside = (king << 2) & (board.rights >> 1);
    // The rook also crosses the middle cell of b1.
    let queenside = (king >> 2) & (board.rights << 2) & !(board.levels()[MIDDLE] << 1);
    (kingside | queenside) & !(board.occupied() | attacked)
}
