//! Everything around the moves: games, records, serde, keys and the solver.

use std::hint::black_box;

use boardrules::line3d::Options;
use boardrules::solve::solve;
use boardrules::{
    AnyGame, Checkers, Chess, Event, Game, Keyed, Line3d, Line3dLarge, Moves, Position, Record,
    Recordable, SpaceChess, Tapatan,
};

use super::engine::{Engine, varied};
use super::{Jobs, Random, US};

pub fn add(jobs: &mut Jobs) {
    stored::<Chess>(jobs);
    stored::<SpaceChess>(jobs);
    stored::<Checkers>(jobs);
    stored::<Line3d>(jobs);
    stored::<Line3dLarge>(jobs);
    stored::<Tapatan>(jobs);

    jobs.add(
        "chess Game, longest",
        US,
        || vec![long_game(Chess::default())],
        |games| replay(games),
    );
    jobs.add(
        "checkers Game, longest",
        US,
        || vec![long_game(Checkers::default())],
        |games| replay(games),
    );
    let endless = || Line3d::new(Options { cubes: 4, ..Line3d::qubic().options() }).unwrap();
    jobs.add("line3d Game, longest", US, move || vec![long_game(endless())], |games| replay(games));

    let texts = || {
        games::<Chess>().into_iter().map(|game| AnyGame::from(game).history()).collect::<Vec<_>>()
    };
    jobs.add("chess AnyGame", US, texts, |games| {
        let play = |moves: &Vec<String>| {
            let mut game = AnyGame::new("chess", None).unwrap();
            moves.iter().map(|text| game.play(text).unwrap()).count() as u64
        };
        games.iter().map(play).sum()
    });

    jobs.add("tapatan solve, positions", US, Tapatan::default, solved);
    jobs.add(
        "chess solve, positions",
        US,
        || Chess::read("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"),
        solved,
    );
    for (name, text) in [("four queens", "W:WKe3,Kh6:BKh4,Ka5"), ("four men", "W:Wa1,c1:Bf8,h8")] {
        jobs.add(
            format!("checkers theoretical draw, {name}"),
            US,
            || Checkers::read(text),
            |ending| ending.is_theoretical_draw().iter().count() as u64,
        );
    }
}

fn solved<P: Position>(start: &P) -> u64 {
    solve(start, 1_000_000).unwrap().values().len() as u64
}

fn stored<P: Recordable + Keyed + 'static>(jobs: &mut Jobs) {
    let name = <P as Recordable>::NAME;
    jobs.add_calls(
        format!("{name} key"),
        US,
        || varied::<P>(10_000),
        |(position, _)| position.key(),
    );
    jobs.add(format!("{name} Game"), US, games::<P>, |games| replay(games));

    let records = || games::<P>().into_iter().map(Record::new).collect::<Vec<_>>();
    let write = |record: &Record<P>| {
        black_box(record.to_bytes()).first().map_or(0, |_| plies(record.game()))
    };
    jobs.add(format!("{name} write records"), US, records, move |all| all.iter().map(write).sum());
    jobs.add(
        format!("{name} read records"),
        US,
        || pgn(&games::<P>()),
        |text| Record::<P>::read_all(text).map(|record| plies(record.unwrap().game())).sum(),
    );

    #[cfg(feature = "serde")]
    {
        jobs.add(format!("{name} write JSON"), US, games::<P>, |games| {
            black_box(serde_json::to_string(games).unwrap());
            games.iter().map(plies).sum()
        });
        jobs.add(
            format!("{name} read JSON"),
            US,
            || serde_json::to_string(&games::<P>()).unwrap(),
            |json| serde_json::from_str::<Vec<Game<P>>>(json).unwrap().iter().map(plies).sum(),
        );
    }
}

pub fn plies<P: Position>(game: &Game<P>) -> u64 {
    game.history().len() as u64
}

fn pgn<P: Recordable>(games: &[Game<P>]) -> Vec<u8> {
    games.iter().flat_map(|game| Record::new(game.clone()).to_bytes()).collect()
}

/// Random games of up to 80 plies.
pub fn games<P: Recordable + 'static>() -> Vec<Game<P>> {
    let mut random = Random::new();
    let play = |_| {
        let mut game = Game::<P>::default();
        while game.outcome().is_none() && plies(&game) < 80 {
            game.apply(game.position().random_move(&mut random).unwrap()).unwrap();
        }
        game
    };
    (0..400).map(play).collect()
}

/// A game that puts off its end: it makes an irreversible move only when no other plays on.
fn long_game<P: Position>(start: P) -> Game<P> {
    let (mut game, mut random) = (Game::new(start), Random::new());
    loop {
        let mut moves = game.position().legal_moves().to_vec();
        moves.sort_by_cached_key(|&m| (game.position().is_irreversible(m), random.below(1000)));
        let plays_on = |&m: &P::Move| {
            game.apply(m).is_ok() && (game.outcome().is_none() || game.undo().is_none())
        };
        if !moves.iter().any(plays_on) {
            return game;
        }
    }
}

/// Plays each game again through `Game::apply`, and returns the plies.
fn replay<P: Position>(games: &[Game<P>]) -> u64 {
    let again = |game: &Game<P>| {
        let mut copy = Game::new(game.start().clone());
        for (_, event) in game.history() {
            if let Event::Move(m) = event {
                copy.apply(m).unwrap();
            }
        }
        plies(&copy)
    };
    games.iter().map(again).sum()
}
