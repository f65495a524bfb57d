//! Reading PGN, in bytes a second.

use std::hint::black_box;

use boardrules::{Chess, Record};

use super::features::games;
use super::{Jobs, US};

pub fn add(jobs: &mut Jobs) {
    with_reader(jobs, US, read);
    jobs.add("chess read PGN, 100 MB", US, || repeated(&file(false), 100), |file| read(file));
}

fn read(file: &[u8]) -> u64 {
    Record::<Chess>::read_from(file).for_each(|record| drop(black_box(record.unwrap())));
    file.len() as u64
}

/// Times a reader on made-up files, and on each of those that `RECORDS` lists.
pub fn with_reader(jobs: &mut Jobs, contender: &'static str, read: fn(&[u8]) -> u64) {
    for (name, clocks) in [("plain", false), ("clock comments", true)] {
        let input = move || repeated(&file(clocks), 1);
        jobs.add(format!("chess read PGN, {name}"), contender, input, move |file| read(file));
    }
    for path in std::env::var_os("RECORDS").iter().flat_map(std::env::split_paths) {
        let work = format!("chess read PGN, {}", path.file_name().unwrap().display());
        let input = move || repeated(&std::fs::read(&path).unwrap(), 1);
        jobs.add(work, contender, input, move |file| read(file));
    }
}

fn repeated(file: &[u8], megabytes: usize) -> Vec<u8> {
    [file, b"\n"].concat().repeat((megabytes * 1_000_000).div_ceil(file.len()))
}

/// Random games with the tags of a tournament, and perhaps a clock reading after each move.
fn file(clocks: bool) -> Vec<u8> {
    let write = |(number, game): (usize, _)| {
        let mut record = Record::<Chess>::new(game);
        for name in
            ["Event", "Site", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO", "Opening"]
        {
            record.set_tag(name, format!("{name} {}", number * number)).unwrap();
        }
        let plies = if clocks { record.game().history().len() } else { 0 };
        for ply in 1..=plies {
            record
                .add_comment(ply, format!(" [%clk 0:{:02}:{:02}] ", 59 - ply / 2, ply % 60))
                .unwrap();
        }
        record.to_bytes()
    };
    games().into_iter().enumerate().flat_map(write).collect()
}
