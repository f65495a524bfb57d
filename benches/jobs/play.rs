//! Generating and making moves, in every game.

use std::hint::black_box;
use std::sync::LazyLock;

use arrayvec::ArrayString;
use boardrules::{
    Checkers, Chess, Event, Line3d, Line3dLarge, LockHimUp, PongHauKi, Record, Recordable,
    SpaceChess, Tapatan, TicTacToe,
};

use super::engine::{Engine, make_every_move, own_loop, playouts, shuffled, varied};
use super::{Jobs, US, each};

/// The six usual perft positions, with a depth that gives some millions of leaves.
const STANDARD: [(&str, u32); 6] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4),
];
const SAMPLES: usize = 50_000;
/// Enough playouts that even the quickest games take milliseconds.
pub const GAMES: u64 = 10_000;

/// FEN and SAN, from random games, or from the games in the file that `PGN` names.
static CHESS_SAMPLES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let Ok(path) = std::env::var("PGN") else {
        return as_text::<Chess>(varied(SAMPLES));
    };
    let mut samples = Vec::new();
    for record in Record::<Chess>::read_all(&std::fs::read(path).unwrap()) {
        for (position, event) in record.unwrap().game().history() {
            if let Event::Move(m) = event {
                samples.push((position.clone(), m));
            }
        }
    }
    as_text(shuffled(samples, SAMPLES))
});

/// Positions of the games that `PGN` names, or else the six usual ones.
pub fn search_roots<E: Engine>() -> Vec<E> {
    match std::env::var_os("PGN") {
        Some(_) => CHESS_SAMPLES.iter().take(24).map(|(fen, _)| E::read(fen)).collect(),
        None => STANDARD.iter().map(|(fen, _)| E::read(fen)).collect(),
    }
}

fn as_text<P: Recordable>(samples: Vec<(P, P::Move)>) -> Vec<(String, String)> {
    samples.into_iter().map(|(position, m)| (position.to_string(), position.notation(m))).collect()
}

pub fn add(jobs: &mut Jobs) {
    chess::<Chess>(jobs);
    let positions = || CHESS_SAMPLES.iter().map(|(fen, _)| Chess::read(fen)).collect::<Vec<_>>();
    jobs.add("chess count_legal_moves", US, positions, |all| {
        Chess::count_legal_moves(all).len() as u64
    });

    for (i, (fen, _)) in STANDARD.into_iter().enumerate() {
        let depth = if i == 2 { 5 } else { 4 };
        jobs.add(
            format!("space-chess perft/{i}"),
            US,
            || SpaceChess::read(fen),
            move |root| root.perft(depth),
        );
    }
    jobs.add(
        "space-chess perft, varied",
        US,
        || varied::<SpaceChess>(300),
        |roots| roots.iter().map(|(root, _)| root.perft(3)).sum(),
    );
    game::<SpaceChess>(jobs, None, 3);
    game::<Checkers>(jobs, Some(9), 9);
    game::<Line3d>(jobs, Some(4), 4);
    game::<Line3dLarge>(jobs, Some(4), 3);
    game::<TicTacToe>(jobs, Some(9), 8);
    game::<Tapatan>(jobs, Some(9), 8);
    game::<PongHauKi>(jobs, Some(50), 50);
    game::<LockHimUp>(jobs, Some(24), 24);
    jobs.add("line3d whole playouts", US, Line3d::default, |start| {
        black_box(playouts(start, GAMES));
        GAMES
    });
    jobs.add(
        "line3d playouts, four players",
        US,
        || Line3d::leaflet(4).unwrap(),
        |start| playouts(start, GAMES),
    );

    let queens = || Checkers::read("W:WKa1,Kc1,Ke1,Kg1:BKb8,Kd8,Kf8,Kh6");
    jobs.add("checkers perft, eight queens", US, queens, |root| root.perft(6));
    jobs.add("checkers playouts, eight queens", US, queens, |start| playouts(start, GAMES));
}

pub fn chess<E: Engine>(jobs: &mut Jobs) {
    for (i, (fen, depth)) in STANDARD.into_iter().enumerate() {
        let root = || E::read(fen);
        jobs.add(format!("chess perft/{i}"), E::NAME, root, move |root| root.perft(depth));
        jobs.add(format!("chess own loop/{i}"), E::NAME, root, move |root| own_loop(root, depth));
        jobs.add(format!("chess make every move/{i}"), E::NAME, root, move |root| {
            make_every_move(root, depth - 1)
        });
    }
    let roots = || CHESS_SAMPLES.iter().take(300).map(|(fen, _)| E::read(fen)).collect::<Vec<_>>();
    jobs.add("chess perft, varied", E::NAME, roots, |roots| {
        roots.iter().map(|root| root.perft(3)).sum()
    });
    jobs.add("chess playouts", E::NAME, || E::read(STANDARD[0].0), |start| playouts(start, GAMES));
    single_calls::<E>(jobs, "chess", || CHESS_SAMPLES.clone());
}

fn game<P: Recordable + 'static>(jobs: &mut Jobs, perft_depth: Option<u32>, walk_depth: u32) {
    let name = <P as Recordable>::NAME;
    if let Some(depth) = perft_depth {
        jobs.add(format!("{name} perft"), US, P::default, move |root| root.perft(depth));
    }
    jobs.add(format!("{name} make every move"), US, P::default, move |root| {
        make_every_move(root, walk_depth)
    });
    jobs.add(format!("{name} playouts"), US, P::default, |start| playouts(start, GAMES));
    single_calls::<P>(jobs, name, || as_text::<P>(varied(SAMPLES / 5)));
}

/// A position, a legal move in it, and a move from another position, which is seldom legal.
struct Sample<E: Engine> {
    position: E,
    m: E::Move,
    stray: E::Move,
}

fn single_calls<E: Engine>(jobs: &mut Jobs, game: &str, texts: fn() -> Vec<(String, String)>) {
    let samples = move || {
        let mut previous = None;
        let read = |(position, m): &(String, String)| {
            let position = E::read(position);
            let m = position.read_move(m);
            Sample { position, m, stray: previous.replace(m).unwrap_or(m) }
        };
        texts().iter().map(read).collect::<Vec<_>>()
    };
    macro_rules! time {
        ($work:literal, $call:expr) => {
            jobs.add_calls::<Sample<E>, _>(format!("{game} {}", $work), E::NAME, samples, $call)
        };
    }
    time!("count moves", |sample| sample.position.count_moves());
    time!("visit every move", |sample| sample.position.for_each_move(|m| _ = black_box(m)));
    time!("is_legal", |sample| sample.position.allows(sample.m));
    time!("is_legal, stray moves", |sample| sample.position.allows(sample.stray));
    time!("outcome", |sample| sample.position.is_over());
    time!("write position", |sample| sample.position.write());
    time!("write move", |sample| sample.position.write_move(sample.m));
    time!("checked apply", |sample| {
        let mut next = sample.position.clone();
        (next.play_checked(sample.m), next)
    });
    // Shuffled, these long texts would be fetched from all over the heap.
    jobs.add(format!("{game} read position"), E::NAME, texts, |all| {
        each(all, &|(text, _)| E::read(text))
    });
    let with_text = move || {
        let read = |(position, m): (String, String)| {
            (E::read(&position), ArrayString::<44>::from(&m).unwrap())
        };
        texts().into_iter().map(read).collect()
    };
    jobs.add_calls(format!("{game} read move"), E::NAME, with_text, |(position, m)| {
        position.read_move(m)
    });
}
