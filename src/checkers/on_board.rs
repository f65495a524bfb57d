//! Checkers in the terms that all games share.

use alloc::string::String;
use alloc::vec::Vec;

use super::capture::Landing;
use super::checkers_move::Route;
use super::diagonals::square_of;
use super::{Checkers, Move, Piece};
use crate::bitboard::DARK_SQUARES;
use crate::{Bitboard, BoardSize, OnBoard, Place, PlacedPiece, Player, Position};

/// No position has more captures with the same start and end. The test below proves it.
const MOST_TWINS: usize = 10;

impl OnBoard for Checkers {
    fn board_size(&self) -> BoardSize {
        BoardSize { files: 8, ranks: 8, levels: 1 }
    }

    fn places(&self) -> Vec<Place> {
        Bitboard(DARK_SQUARES).into_iter().map(Place::from).collect()
    }

    fn placed_pieces(&self) -> Vec<PlacedPiece> {
        let placed = |(square, Piece { color, role })| PlacedPiece {
            place: Place::from(square),
            owner: color.into(),
            kind: ["man", "queen"][role as usize],
        };
        self.to_setup().pieces.into_iter().map(placed).collect()
    }

    fn player_name(&self, player: Player) -> String {
        player.color_name()
    }

    fn path(&self, legal: Move) -> Vec<Place> {
        self.find_route(legal).as_ref().map_or_default(places)
    }

    fn other_paths(&self, legal: Move) -> Vec<Vec<Place>> {
        let mut paths = Vec::new();
        if legal.is_capture() && self.queens & legal.from != 0 {
            let shown = self.find_route(legal);
            self.walk_captures(legal.from, |route, m, landing| {
                if m == legal && landing == Landing::Final && Some(route) != shown.as_ref() {
                    paths.push(places(route));
                }
            });
        }
        paths
    }

    #[inline]
    fn move_index(&self, legal: Move) -> usize {
        let ends = 32 * (legal.from().index() / 2) + legal.to().index() / 2;
        if legal.is_capture() { ends + 1024 * self.earlier_twins(legal) } else { ends }
    }

    #[inline]
    fn move_index_count(&self) -> usize {
        1024 * MOST_TWINS
    }
}

fn places(route: &Route) -> Vec<Place> {
    route.iter().map(|&stop| square_of(stop).into()).collect()
}

impl Checkers {
    fn earlier_twins(&self, capture: Move) -> usize {
        let twins =
            self.legal_moves().into_iter().filter(|m| (m.from, m.to) == (capture.from, capture.to));
        twins.filter(|twin| twin.victims().0 < capture.victims().0).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Color;
    use crate::checkers::diagonals::{each_bit, pack};

    /// Victims never stand on the edge, and any other piece only takes routes away. So this tries a
    /// queen against every set of inner enemies, and counts unfinished captures too.
    #[test]
    fn the_bound_on_twins_holds() {
        const INNER: u32 = pack(0x007e_7e7e_7e7e_7e00);
        let subsets =
            core::iter::successors(Some(INNER), |&set| (set != 0).then(|| (set - 1) & INNER));
        let (mut most, mut captures) = (0, Vec::new());
        for theirs in subsets.filter(|theirs| theirs.count_ones() <= 12) {
            for queen in each_bit(!theirs) {
                captures.clear();
                let position = Checkers { ours: queen, theirs, queens: queen, turn: Color::White };
                position.walk_captures(queen, |_, m, _| captures.push((m.to, m.victims)));
                captures.sort_unstable();
                captures.dedup();
                most = captures
                    .chunk_by(|a, b| a.0 == b.0)
                    .fold(most, |most, twins| most.max(twins.len()));
            }
        }
        assert_eq!(most, MOST_TWINS);
    }
}
