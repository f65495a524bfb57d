//! Plays any game in JSON lines, with no code for any one game: `serve < requests`.
//!
//! Each request gets one line back, with a `result` or an `error`, and with the `view` of the game.
//!
//! ```text
//! {"do": "new", "game": "line3d", "position": "players=3"}
//! {"do": "play", "move": "Aa1"}
//! {"do": "time_out", "player": 1}
//! {"do": "record", "tags": {"White": "Ann"}}
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use boardrules::{AnyGame, Color, Outcome, Player};
use serde::Deserialize;
use serde_json::{Value, json};

/// The most bytes in a request.
const MAX_LINE: u64 = 16 << 20;

/// Serde refuses unknown fields only in a variant with braces.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    New {
        game: String,
        position: Option<String>,
    },
    Open {
        record: String,
    },
    Restore {
        game: Box<AnyGame>,
    },
    Play {
        r#move: String,
    },
    Undo {},
    Redo {},
    Resign {
        player: Player,
    },
    TimeOut {
        player: Player,
    },
    Declare {
        outcome: Outcome,
    },
    Claim {
        r#move: Option<String>,
    },
    Penalty {
        r#move: String,
        removed: String,
    },
    StartClock {
        seconds: f64,
    },
    SetClock {
        color: Color,
        seconds: f64,
    },
    Advance {
        seconds: f64,
    },
    Record {
        #[serde(default)]
        tags: BTreeMap<String, String>,
    },
    Store {},
    View {},
}

fn main() -> io::Result<()> {
    // A client may leave without reading its answer.
    serve().or_else(|error| (error.kind() == io::ErrorKind::BrokenPipe).ok_or(error))
}

fn serve() -> io::Result<()> {
    let (mut game, mut input, mut out) = (None, io::stdin().lock(), io::stdout().lock());
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(MAX_LINE + 1).read_until(b'\n', &mut line)? as u64;
        let answered = match line.last() {
            None => return Ok(()),
            Some(&last) if length > MAX_LINE && last != b'\n' => {
                input.skip_until(b'\n')?;
                Err(format!("a request has at most {MAX_LINE} bytes").into())
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => answer(&mut game, &line),
        };
        let mut reply = match answered {
            Ok(result) => json!({ "result": result }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        reply["view"] = json!(game.as_ref().map(AnyGame::view));
        writeln!(out, "{reply}")?;
    }
}

fn answer(current: &mut Option<AnyGame>, line: &[u8]) -> Result<Value, Box<dyn Error>> {
    let time = Duration::try_from_secs_f64;
    Ok(match (serde_json::from_slice(line)?, &mut *current) {
        (Request::New { game, position }, _) => {
            json!(current.insert(AnyGame::new(&game, position.as_deref())?).name())
        }
        (Request::Open { record }, _) => {
            json!(current.insert(AnyGame::from_record(record)?).name())
        }
        (Request::Restore { game }, _) => json!(current.insert(*game).name()),
        (_, None) => return Err("there is no game yet: send `new`, `open` or `restore`".into()),
        (Request::Play { r#move }, Some(game)) => json!(game.play(&r#move)?),
        (Request::Undo {}, Some(game)) => json!(game.undo()),
        (Request::Redo {}, Some(game)) => json!(game.redo()),
        (Request::Resign { player }, Some(game)) => json!(game.resign(player)?),
        (Request::TimeOut { player }, Some(game)) => json!(game.time_out(player)?),
        (Request::Declare { outcome }, Some(game)) => json!(game.declare(outcome)?),
        (Request::Claim { r#move }, Some(game)) => json!(game.claim_draw(r#move.as_deref())?),
        (Request::Penalty { r#move, removed }, Some(game)) => {
            json!(game.apply_penalty(&r#move, &removed)?)
        }
        (Request::StartClock { seconds }, Some(game)) => json!(game.start_clock(time(seconds)?)?),
        (Request::SetClock { color, seconds }, Some(game)) => {
            json!(game.set_remaining(color, time(seconds)?)?)
        }
        (Request::Advance { seconds }, Some(game)) => json!(game.advance(time(seconds)?)),
        (Request::Record { tags }, Some(game)) => json!(game.to_record_with(tags)?),
        (Request::Store {}, Some(game)) => json!(game),
        (Request::View {}, Some(_)) => Value::Null,
    })
}
