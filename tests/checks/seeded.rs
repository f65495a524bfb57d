//! The same arbitrary input in every run.

use super::dice::Dice;
use super::subject::Subject;

/// Checks a property on `cases` byte strings.
pub fn for_bytes(cases: u32, length: usize, check: impl Fn(&[u8])) {
    let (mut random, mut bytes) = (fastrand::Rng::with_seed(0x5eed), vec![0; length]);
    for _ in 0..cases {
        random.fill(&mut bytes);
        check(&bytes);
    }
}

/// Checks the positions of short playouts from `setups` scattered setups.
pub fn for_scattered<P: Subject>(setups: u32, plies: usize, check: impl Fn(&P)) {
    for_bytes(setups, 400, |bytes| {
        let mut dice = Dice::new(bytes);
        let Ok(mut position) = P::scatter(&mut dice).parse::<P>() else { return };
        for _ in 0..=plies {
            check(&position);
            let Some(m) = dice.legal_move(&position) else { return };
            position.apply_unchecked(m);
        }
    });
}
