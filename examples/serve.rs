//! Plays any game in JSON lines, with no code for any one game: `serve < requests`.
//!
//! Each request gets one line back, with a `result` or an `error`, and with the `view` of the game.
//!
//! ```text
//! {"do": "new", "game": "line3d", "position": "players=3"}
//! {"do": "play", "move": "Aa1"}
//! {"do": "record"}
//! ```

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use boardrules::{AnyGame, Color, Outcome, Player};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    New { game: String, position: Option<String> },
    Open { record: String },
    Restore { game: Box<AnyGame> },
    Play { r#move: String },
    Undo,
    Redo,
    Resign { player: Player },
    Declare { outcome: Outcome },
    Claim { r#move: Option<String> },
    Penalty { r#move: String, removed: String },
    StartClock { seconds: f64 },
    SetClock { color: Color, seconds: f64 },
    Advance { seconds: f64 },
    Record,
    Store,
    View,
}

fn main() -> io::Result<()> {
    let (mut game, mut out) = (None, io::stdout().lock());
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let mut reply = match answer(&mut game, &line) {
            Ok(result) => json!({ "result": result }),
            Err(error) => json!({ "error": error.to_string() }),
        };
        reply["view"] = json!(game.as_ref().map(AnyGame::view));
        writeln!(out, "{reply}")?;
    }
    Ok(())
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
        (Request::Undo, Some(game)) => json!(game.undo()),
        (Request::Redo, Some(game)) => json!(game.redo()),
        (Request::Resign { player }, Some(game)) => json!(game.resign(player)?),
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
        (Request::Record, Some(game)) => json!(game.to_record()),
        (Request::Store, Some(game)) => json!(game),
        (Request::View, Some(_)) => Value::Null,
    })
}
