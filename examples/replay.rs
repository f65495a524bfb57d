//! Replays a PGN or PDN file: `replay GAME FILE`, where `-` is standard input.
//!
//! It prints each game's plies, final position and result, with tabs between them.

mod common;

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::process::ExitCode;

use boardrules::{AnyGame, Game, GameVisitor, Record, Recordable};
use common::Fallible;
use encoding_rs_io::DecodeReaderBytesBuilder;

const USAGE: &str = "replay GAME FILE";

fn main() -> ExitCode {
    common::run(USAGE, &[], |words, _| match words {
        [game, path] => AnyGame::new(game, None)?.visit(Replay { path }),
        _ => Err(common::usage(USAGE)),
    })
}

struct Replay<'a> {
    path: &'a str,
}

impl GameVisitor for Replay<'_> {
    type Output = Fallible;

    fn visit<P: Recordable>(self, _: &mut Game<P>) -> Fallible {
        let input: Box<dyn Read> = match self.path {
            "-" => Box::new(io::stdin()),
            path => Box::new(File::open(path).map_err(|error| format!("{path}: {error}"))?),
        };
        // UTF-16 becomes UTF-8, and all other bytes stay as they are.
        let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
        let mut out = BufWriter::new(io::stdout().lock());
        let mut failures = 0;
        for record in Record::<P>::read_from(BufReader::new(input)) {
            match record {
                Ok(record) => {
                    let game = record.game();
                    writeln!(
                        out,
                        "{}\t{}\t{}",
                        game.history().len(),
                        game.position(),
                        record.result()
                    )?;
                }
                Err(error) => {
                    failures += 1;
                    eprintln!("{}: {error}", self.path);
                }
            }
        }
        out.flush()?;
        if failures > 0 {
            Err(format!("games that could not be read: {failures}").into())
        } else {
            Ok(())
        }
    }
}
