//! Fills `corpus/` from the test data. Each input starts with the byte that picks its game.

use std::fs;
use std::path::Path;

use boardrules::AnyGame;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    let data = |name: &str| fs::read_to_string(fuzz.join("../tests/data").join(name));
    let mut written = 0;
    let mut seed = |target: &str, game: u8, input: &str| {
        let folder = fuzz.join("corpus").join(target);
        written += 1;
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("seed-{written}")), [&[game], input.as_bytes()].concat())
    };

    let stored = data("stored/version-1.tsv")?;
    for (game, name) in (0..).zip(AnyGame::NAMES) {
        let vectors = data(&format!("{name}.tsv"))?;
        for row in vectors.lines().skip(1).step_by(vectors.lines().count() / 20) {
            let [position, _, _, m, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
            seed("position_text", game, position)?;
            seed("move_text", game, &format!("{position}\n{m}"))?;
            seed("playout", game, position)?;
            seed("differential", game, position)?;
            let mut played = AnyGame::new(name, Some(position))?;
            if played.play(m).is_ok() {
                seed("records", game, &played.to_record())?;
                seed("serde_input", game, &serde_json::to_string(&played)?)?;
            }
        }
        seed("records", game, &data("records/club.pgn")?)?;
        seed("records", game, &data("records/club.pdn")?)?;
        for row in data("record-cases.tsv")?.lines().map(|row| row.split('\t').collect::<Vec<_>>())
        {
            if row[1] == *name {
                seed("records", game, &row[2].replace("\\n", "\n"))?;
            }
        }
        for json in stored.lines().skip(1).filter_map(|row| row.split('\t').nth(1)) {
            seed("serde_input", game, json)?;
        }
    }
    Ok(())
}
