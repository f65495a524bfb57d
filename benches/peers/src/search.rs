//! What the search asks of each peer, through its fastest calls.

use cozy_chess::{BitBoard, Color, Piece, Rank, Square};
use shakmaty::zobrist::Zobrist64;
use shakmaty::{EnPassantMode, Position as _};

use crate::jobs::engine::Engine;
use crate::jobs::search::Searchable;
use crate::peers::{Cozy, Gigachess, Shakmaty};

impl Searchable for Cozy {
    #[inline(always)]
    fn table_key(&self) -> u64 {
        self.0.hash()
    }
    #[inline(always)]
    fn in_check(&self) -> bool {
        !self.0.checkers().is_empty()
    }
    fn white_moves(&self) -> bool {
        self.0.side_to_move() == Color::White
    }
    #[inline(always)]
    fn squares(&self, white: bool, role: usize) -> u64 {
        self.0.colored_pieces(if white { Color::White } else { Color::Black }, Piece::ALL[role]).0
    }
    #[inline(always)]
    fn visit(&self, only_loud: bool, mut visit: impl FnMut(Self::Move, usize, Option<usize>)) {
        let (board, turn) = (&self.0, self.0.side_to_move());
        let theirs = board.colors(!turn);
        let en_passant =
            board.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(turn)));
        let en_passant = en_passant.map_or(BitBoard::EMPTY, Square::bitboard);
        board.generate_moves(|mut moves| {
            let is_pawn = moves.piece == Piece::Pawn;
            let victims = if is_pawn { theirs | en_passant } else { theirs };
            if only_loud {
                moves.to &= if is_pawn {
                    victims | Rank::Eighth.relative_to(turn).bitboard()
                } else {
                    victims
                };
            }
            for m in moves {
                let victim = victims
                    .has(m.to)
                    .then(|| board.piece_on(m.to).map_or(0, |piece| piece as usize));
                visit(m, moves.piece as usize, victim);
            }
            false
        });
    }
    fn code(m: Self::Move) -> u16 {
        m.from as u16 | (m.to as u16) << 6 | m.promotion.map_or(0, |piece| piece as u16) << 12
    }
}

impl Searchable for Shakmaty {
    #[inline(always)]
    fn table_key(&self) -> u64 {
        self.0.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0
    }
    #[inline(always)]
    fn in_check(&self) -> bool {
        self.0.is_check()
    }
    fn white_moves(&self) -> bool {
        self.0.turn().is_white()
    }
    #[inline(always)]
    fn squares(&self, white: bool, role: usize) -> u64 {
        self.0.board().by_piece(shakmaty::Role::ALL[role].of(shakmaty::Color::from_white(white))).0
    }
    #[inline(always)]
    fn visit(&self, only_loud: bool, mut visit: impl FnMut(Self::Move, usize, Option<usize>)) {
        for m in self
            .0
            .legal_moves()
            .into_iter()
            .filter(|m| !only_loud || m.is_capture() || m.is_promotion())
        {
            visit(m, m.role() as usize - 1, m.capture().map(|role| role as usize - 1));
        }
    }
    fn code(m: Self::Move) -> u16 {
        m.from().map_or(0, |from| from as u16)
            | (m.to() as u16) << 6
            | m.promotion().map_or(0, |role| role as u16 - 1) << 12
    }
}

impl Searchable for Gigachess {
    #[inline(always)]
    fn table_key(&self) -> u64 {
        self.0.zobrist()
    }
    #[inline(always)]
    fn in_check(&self) -> bool {
        self.0.in_check()
    }
    fn white_moves(&self) -> bool {
        self.0.turn() == gigachess::Color::White
    }
    #[inline(always)]
    fn squares(&self, white: bool, role: usize) -> u64 {
        use gigachess::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let color = if white { gigachess::Color::White } else { gigachess::Color::Black };
        self.0.piece_bb(color, [Pawn, Knight, Bishop, Rook, Queen, King][role])
    }
    #[inline(always)]
    fn visit(&self, only_loud: bool, mut visit: impl FnMut(Self::Move, usize, Option<usize>)) {
        let (board, role) =
            (&self.0, |square| self.0.piece_at(square).map_or(0, |piece| piece.role as usize));
        let theirs = board.occupied() ^ board.occ_color(board.turn());
        self.for_each_move(|m| {
            let captures = theirs >> m.to().0 & 1 == 1
                || (board.en_passant() == Some(m.to()) && role(m.from()) == 0);
            if captures || !only_loud || m.promotion().is_some() {
                visit(m, role(m.from()), captures.then(|| role(m.to())));
            }
        });
    }
    fn code(m: Self::Move) -> u16 {
        m.word()
    }
    fn make(&mut self, m: Self::Move) {
        self.0.make_move_unchecked(m);
    }
}
