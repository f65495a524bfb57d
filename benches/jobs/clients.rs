//! What a server, a GUI or a learner asks of every game, and what an engine asks of chess.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::Duration;

use boardrules::solve::solve;
use boardrules::{
    AnyGame, Checkers, Chess, Game, Keyed, Line3d, Line3dLarge, Moves, OnBoard, Player, Position,
    Record, Recordable, SpaceChess, Tapatan,
};

use super::engine::{Engine, varied};
use super::features::{games, plies};
use super::{Jobs, US, each};

pub fn add(jobs: &mut Jobs) {
    game::<Chess>(jobs);
    game::<SpaceChess>(jobs);
    game::<Checkers>(jobs);
    game::<Line3d>(jobs);
    game::<Line3dLarge>(jobs);
    game::<Tapatan>(jobs);

    let samples = || varied::<Chess>(10_000);
    jobs.add_calls("chess captures_and_promotions", US, samples, |(position, _)| {
        position.captures_and_promotions().len()
    });
    jobs.add_calls("chess pinned", US, samples, |(position, _)| {
        position.pinned(position.side_to_move())
    });
    jobs.add_calls("chess attacks_from", US, samples, |(position, m)| {
        position.attacks_from(m.from(), m.level())
    });
    jobs.add("space-chess Game with a clock", US, games::<SpaceChess>, |games| {
        games.iter().map(with_clock).sum()
    });
    let with_operations = move || {
        let line = |(position, m): (Chess, _)| format!("{position} bm {};", position.notation(m));
        samples().into_iter().map(line).collect::<Vec<_>>()
    };
    jobs.add("chess from_epd", US, with_operations, |lines| {
        each(lines, &|line: &String| Chess::from_epd(line).unwrap().0)
    });
    time_out::<Chess>(jobs);
    time_out::<SpaceChess>(jobs);
    let solved = || (solve(&Tapatan::default(), 100_000).unwrap(), halfway::<Tapatan>());
    jobs.add("tapatan best_move_in_game", US, solved, |(solution, games)| {
        each(games, &|game| solution.best_move_in_game(game))
    });
}

/// A fallen flag, which looks for a way to mate: in usual games, and where all play must be tried.
fn time_out<P: Recordable + 'static>(jobs: &mut Jobs) {
    let name = <P as Recordable>::NAME;
    let flag =
        |games: &Vec<Game<P>>| each(games, &|game| game.clone().time_out(Player::new(0)).unwrap());
    jobs.add(format!("{name} time_out"), US, || halfway::<P>()[..20].to_vec(), flag);
    let locked = || vec![Game::new(P::read("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w"))];
    jobs.add(format!("{name} time_out, locked pawns"), US, locked, flag);
}

fn game<P: Recordable + OnBoard + Keyed + 'static>(jobs: &mut Jobs)
where
    AnyGame: From<Game<P>>,
{
    let (name, samples) = (<P as Recordable>::NAME, || varied::<P>(10_000));
    jobs.add_calls(format!("{name} table_key"), US, samples, |(position, _)| position.table_key());
    jobs.add_calls(format!("{name} move_index"), US, samples, |(position, m)| {
        position.move_index(*m)
    });
    let indexed = move || {
        Vec::from_iter(
            samples().into_iter().map(|(position, m)| (position.move_index(m), position)),
        )
    };
    jobs.add_calls(format!("{name} move_from_index"), US, indexed, |(index, position)| {
        position.move_from_index(*index)
    });
    jobs.add(format!("{name} view, moves"), US, halfway::<P>, |games| {
        games.iter().map(|game| black_box(game.view()).moves.len() as u64).sum()
    });
    let records = || {
        Vec::from_iter(
            games::<P>().into_iter().map(|game| (plies(&game), Record::new(game).to_bytes())),
        )
    };
    jobs.add(format!("{name} from_record"), US, records, |all| {
        all.iter().for_each(|(_, text)| drop(black_box(AnyGame::from_record(text).unwrap())));
        all.iter().map(|(plies, _)| plies).sum()
    });
    let by_name =
        || Vec::from_iter(games::<P>().into_iter().map(|game| (plies(&game), game.into())));
    jobs.add(format!("{name} to_record_with"), US, by_name, |all: &Vec<(_, AnyGame)>| {
        each(all, &|(_, game)| game.to_record_with([("White", "A"), ("Black", "B")]).unwrap());
        all.iter().map(|(plies, _)| plies).sum()
    });
    jobs.add(
        format!("{name} undo and redo"),
        US,
        || RefCell::new(games::<P>()),
        |games| {
            let there_and_back = |game: &mut Game<P>| {
                while game.undo().is_some() {}
                while game.redo().is_some() {}
                plies(game)
            };
            games.borrow_mut().iter_mut().map(there_and_back).sum()
        },
    );
}

fn halfway<P: Recordable + 'static>() -> Vec<Game<P>> {
    let mut games = games::<P>();
    for game in &mut games {
        (0..plies(game) / 2).for_each(|_| _ = game.undo());
    }
    games
}

/// Plays a game again with a second for each move, and returns the plies.
fn with_clock(game: &Game<SpaceChess>) -> u64 {
    let mut timed = Game::<SpaceChess>::default();
    timed.start_clock(Duration::from_secs(10)).unwrap();
    for (_, event) in game.history() {
        if let boardrules::Event::Move(m) = event {
            black_box(timed.advance(Duration::from_secs(1)));
            timed.apply(m).unwrap();
        }
    }
    plies(&timed)
}
