//! The peers, each through the fastest calls that it offers for the work.

use arrayvec::ArrayVec;
use board_game::board::Board as _;
use board_game::games::ttt::TTTBoard;
use board_game::util::coord::Coord3;
use shakmaty::Position as _;

use crate::jobs::engine::Engine;
use crate::jobs::{Jobs, Random, play, records, search};

pub fn add(jobs: &mut Jobs) {
    play::chess::<Gigachess>(jobs);
    play::chess::<Cozy>(jobs);
    play::chess::<Shakmaty>(jobs);
    jobs.add(
        "tic-tac-toe playouts",
        "board-game",
        || play::GAMES,
        |&games| tic_tac_toe_playouts(games),
    );
    search::add::<Gigachess>(jobs, "chess", 5);
    search::add::<Cozy>(jobs, "chess", 5);
    search::add::<Shakmaty>(jobs, "chess", 5);
    records::with_reader(jobs, "pgn-reader", crate::pgn::read::<false>, crate::pgn::read::<true>);
}

#[derive(Clone)]
pub struct Gigachess(pub gigachess::Board);

impl Gigachess {
    #[inline(always)]
    fn with_moves<R>(&self, work: impl FnOnce(&[gigachess::Move]) -> R) -> R {
        let mut list = gigachess::movegen::MoveList::new();
        self.0.generate_moves_into(&mut list);
        work(list.as_slice())
    }
}

impl Engine for Gigachess {
    const NAME: &'static str = "gigachess";
    type Move = gigachess::Move;

    fn read(text: &str) -> Self {
        Self(gigachess::fen::parse_fen(text).unwrap())
    }
    fn write(&self) -> String {
        self.0.to_fen()
    }
    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.0.count_legal_moves() as usize
    }
    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Self::Move)) {
        self.with_moves(|moves| moves.iter().copied().for_each(visit));
    }
    #[inline(always)]
    fn random_move(&self, random: &mut Random) -> Option<Self::Move> {
        self.with_moves(|moves| moves.get(random.below(moves.len())).copied())
    }
    /// This keeps neither the hash nor the move counters, which favours the peer.
    #[inline(always)]
    fn play_unchecked(&mut self, m: Self::Move) {
        self.0.make_move_perft(m);
    }
    fn play_checked(&mut self, m: Self::Move) -> bool {
        self.0.play_fast(m).is_ok()
    }
    fn allows(&self, m: Self::Move) -> bool {
        self.0.is_legal(m)
    }
    /// It has no test for dead material.
    fn is_over(&self) -> bool {
        self.0.count_legal_moves() == 0 || self.0.halfmove_clock() >= 150
    }
    fn read_move(&self, text: &str) -> Self::Move {
        gigachess::san::san_to_move(&self.0, text).unwrap()
    }
    fn write_move(&self, m: Self::Move) -> String {
        gigachess::san::move_to_san(&self.0, m).unwrap().as_str().into()
    }
    fn perft(&self, depth: u32) -> u64 {
        self.0.perft(depth)
    }
}

#[derive(Clone)]
pub struct Cozy(pub cozy_chess::Board);

impl Cozy {
    #[inline(always)]
    fn for_each_piece(&self, mut visit: impl FnMut(cozy_chess::PieceMoves)) {
        self.0.generate_moves(|moves| {
            visit(moves);
            false
        });
    }
}

impl Engine for Cozy {
    const NAME: &'static str = "cozy-chess";
    type Move = cozy_chess::Move;

    fn read(text: &str) -> Self {
        Self(cozy_chess::Board::from_fen(text, false).unwrap())
    }
    fn write(&self) -> String {
        self.0.to_string()
    }
    #[inline(always)]
    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_piece(|moves| count += moves.len());
        count
    }
    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Self::Move)) {
        self.for_each_piece(|moves| moves.into_iter().for_each(&mut visit));
    }
    #[inline(always)]
    fn random_move(&self, random: &mut Random) -> Option<Self::Move> {
        let mut pieces = ArrayVec::<_, 18>::new();
        self.for_each_piece(|moves| pieces.push((moves, moves.len())));
        let mut index = random.below(pieces.iter().map(|&(_, len)| len).sum());
        for &(moves, len) in &pieces {
            match index.checked_sub(len) {
                Some(rest) => index = rest,
                None => return moves.into_iter().nth(index),
            }
        }
        None
    }
    #[inline(always)]
    fn play_unchecked(&mut self, m: Self::Move) {
        self.0.play_unchecked(m);
    }
    fn play_checked(&mut self, m: Self::Move) -> bool {
        self.0.try_play(m).is_ok()
    }
    fn allows(&self, m: Self::Move) -> bool {
        self.0.is_legal(m)
    }
    /// It has no test for dead material.
    fn is_over(&self) -> bool {
        self.0.status() != cozy_chess::GameStatus::Ongoing
    }
    fn read_move(&self, text: &str) -> Self::Move {
        cozy_chess::util::parse_san_move(&self.0, text).unwrap()
    }
    fn write_move(&self, m: Self::Move) -> String {
        cozy_chess::util::display_san_move(&self.0, m).to_string()
    }
}

#[derive(Clone)]
pub struct Shakmaty(pub shakmaty::Chess);

impl Engine for Shakmaty {
    const NAME: &'static str = "shakmaty";
    type Move = shakmaty::Move;

    fn read(text: &str) -> Self {
        let fen = shakmaty::fen::Fen::from_ascii(text.as_bytes()).unwrap();
        Self(fen.into_position(shakmaty::CastlingMode::Standard).unwrap())
    }
    fn write(&self) -> String {
        let mut text = String::with_capacity(96);
        shakmaty::fen::Fen::from_position(&self.0, shakmaty::EnPassantMode::Legal)
            .append_to_string(&mut text);
        text
    }
    #[inline(always)]
    fn count_moves(&self) -> usize {
        self.0.legal_moves().len()
    }
    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Self::Move)) {
        self.0.legal_moves().iter().copied().for_each(visit);
    }
    #[inline(always)]
    fn random_move(&self, random: &mut Random) -> Option<Self::Move> {
        let moves = self.0.legal_moves();
        moves.get(random.below(moves.len())).copied()
    }
    #[inline(always)]
    fn play_unchecked(&mut self, m: Self::Move) {
        self.0.play_unchecked(m);
    }
    fn play_checked(&mut self, m: Self::Move) -> bool {
        self.0.is_legal(m) && {
            self.0.play_unchecked(m);
            true
        }
    }
    fn allows(&self, m: Self::Move) -> bool {
        self.0.is_legal(m)
    }
    fn is_over(&self) -> bool {
        self.0.outcome().is_known()
    }
    fn read_move(&self, text: &str) -> Self::Move {
        shakmaty::san::SanPlus::from_ascii(text.as_bytes()).unwrap().san.to_move(&self.0).unwrap()
    }
    fn write_move(&self, m: Self::Move) -> String {
        let mut text = String::with_capacity(8);
        shakmaty::san::SanPlus::from_move(self.0.clone(), m).append_to_string(&mut text);
        text
    }
    fn perft(&self, depth: u32) -> u64 {
        shakmaty::perft(&self.0, depth)
    }
}

/// Random games of board-game's tic-tac-toe. Returns their plies.
fn tic_tac_toe_playouts(games: u64) -> u64 {
    let (mut random, mut plies) = (Random::new(), 0);
    for _ in 0..games {
        let mut board = TTTBoard::default();
        while !board.is_done() {
            let free: ArrayVec<_, 9> =
                Coord3::all().filter(|&point| board.tile(point).is_none()).collect();
            board.play(free[random.below(free.len())]).unwrap();
            plies += 1;
        }
        std::hint::black_box(&board);
    }
    plies
}
