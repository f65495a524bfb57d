//! The text of a position, and its diagram.

use alloc::boxed::Box;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::setup::cubes_with_owners;
use super::size::CellSet;
use super::{Large, LinePosition, Options, Placing, Setup, Size};
use crate::text::grid::{Grid, spell};
use crate::text::{
    Buffer, PLAYER_SYMBOLS, debug_as_display, padded, player_symbol, position_text, read_player,
    read_player_rows,
};
use crate::{Player, Position, PositionError, Square, SyntaxError};

impl<S: Size> FromStr for LinePosition<S> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut levels = [[0; 8]; 4];
        let (options, turn) = read(text, S::SIDES, &mut levels)?;
        Self::from_cubes(options, levels.map(S::from_levels), turn)
    }
}

/// Options alone, with no `side=N`, give a board of side 4.
impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut levels = [[0; 8]; 4];
        let (options, turn) =
            read(text, if text.contains('|') { 4..=8 } else { 4..=4 }, &mut levels)?;
        Ok(Self {
            options,
            cubes: cubes_with_owners(levels.map(Large::from_levels)).collect(),
            turn,
        })
    }
}

/// Reads a board with one of these sides into each player's squares on each level, and returns the
/// options and the turn. Options alone give the largest side, unless they name one.
fn read(
    text: &str,
    sides: RangeInclusive<usize>,
    squares: &mut [[u64; 8]; 4],
) -> Result<(Options, Player), PositionError> {
    let mut rest = &*position_text(text)?;
    let side = 1 + memchr::memchr_iter(b'|', rest.as_bytes()).count();
    if side == 1 {
        let first = rest.split_ascii_whitespace().next().unwrap_or("");
        if !first.contains('=') && read_options([first].into_iter(), None, 4).is_err() {
            return Err(
                SyntaxError::new("levels that are split by `|`, or options alone", rest).into()
            );
        }
        return Ok((
            read_options(rest.split_ascii_whitespace(), None, *sides.end())?,
            Player::new(0),
        ));
    } else if !sides.contains(&side) {
        return Err(PositionError::Side(side));
    }

    let mut read_level = |level: usize, rows: &str| {
        let on_level = |error| match error {
            PositionError::Syntax(_) => error,
            _ => PositionError::OnLevel((b'A' + level as u8).into(), Box::new(error)),
        };
        let pieces = read_player_rows(rows, side as u8, side as u8).map_err(on_level)?;
        (0..4).for_each(|player| squares[player][level] = pieces[player]);
        Ok::<_, PositionError>(())
    };
    let mut level = 0;
    while let Some(bar) = memchr::memchr(b'|', rest.as_bytes()) {
        read_level(level, rest[..bar].trim_ascii())?;
        (rest, level) = (&rest[bar + 1..], level + 1);
    }
    let mut fields = rest.split_ascii_whitespace();
    read_level(level, fields.next().unwrap_or(""))?;
    let turn = read_player(fields.next().unwrap_or(""))?;
    Ok((read_options(fields, Some(side), side)?, turn))
}

/// A board counts as giving the `side`.
fn read_options<'a>(
    fields: impl Iterator<Item = &'a str>,
    mut side: Option<usize>,
    usual_side: usize,
) -> Result<Options, SyntaxError> {
    let (mut players, mut line, mut cubes, mut placing) = (None, None, None, None);
    for field in fields {
        let number = |name: &str| {
            let (start, value) = field.split_at_checked(name.len())?;
            start.eq_ignore_ascii_case(name).then(|| value.parse::<usize>().ok())?
        };
        let repeated = match field {
            _ if let Some(number) = number("players=") => players.replace(number).is_some(),
            _ if let Some(number) = number("line=") => line.replace(number).is_some(),
            _ if let Some(number) = number("cubes=") => cubes.replace(number).is_some(),
            _ if let Some(number) = number("side=") => side.replace(number).is_some(),
            _ if field.eq_ignore_ascii_case("free") => placing.replace(Placing::Free).is_some(),
            _ if field.eq_ignore_ascii_case("stack") => placing.replace(Placing::Stack).is_some(),
            _ => {
                return Err(SyntaxError::new(
                    "`side=N`, `players=N`, `line=N`, `cubes=N`, `free` or `stack`",
                    field,
                ));
            }
        };
        if repeated {
            return Err(SyntaxError::new("each option at most once", field));
        }
    }
    let usual = Options::usual(side.unwrap_or(usual_side), players.unwrap_or(2));
    Ok(Options {
        line: line.unwrap_or(usual.line),
        cubes: cubes.unwrap_or(usual.cubes),
        placing: placing.unwrap_or(usual.placing),
        ..usual
    })
}

/// As for [`Setup`].
impl<S: Size> fmt::Display for LinePosition<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() || f.alternate() {
            return self.to_setup().fmt(f);
        }
        if S::IS_LARGE { self.write(f, &mut [0; 1024]) } else { self.write(f, &mut [0; 128]) }
    }
}

impl<S: Size> LinePosition<S> {
    fn write<const N: usize>(
        &self,
        f: &mut fmt::Formatter<'_>,
        bytes: &mut [u8; N],
    ) -> fmt::Result {
        let (mut text, side) = (Buffer::new(bytes), if S::IS_LARGE { self.rules.side } else { 4 });
        for level in 0..side.into() {
            let [x, o, y, z] = self.cubes.each_ref().map(|cubes| cubes.level(level));
            // The two bits of the owner's index.
            let bit = |squares: u64, square: Square| (squares >> square.index()) as usize & 1;
            let owner = |square| PLAYER_SYMBOLS[bit(o | z, square) + 2 * bit(y | z, square)];
            let symbol = |square| [owner(square) * bit(x | o | y | z, square) as u8, 0];
            text.push_if(level > 0, b'|');
            match x | o | y | z {
                // On the large boards, most levels are empty.
                0 if S::IS_LARGE => {
                    (0..side).for_each(|_| text.extend([b'0' + side, b'/']));
                    text.pop();
                }
                occupied => spell(&mut text, side, side, occupied, symbol),
            }
        }
        text.extend([b' ', player_symbol(self.turn()) as u8]);
        push_options(&mut text, self.options());
        f.write_str(text.as_str())
    }
}

/// The position's text, or with `{:#}` a diagram of each level. Cubes off the board are not shown.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return padded(f, self);
        }
        let side = self.options.side.clamp(1, 8) as u8;
        for (level, name) in (0..side).zip('A'..) {
            let mut grid = Grid::new(side, side);
            for &(cell, owner) in
                self.cubes.iter().filter(|(cell, _)| cell.level() == level && cell.fits(side))
            {
                grid.put(cell.square(), player_symbol(owner) as u8);
            }
            if f.alternate() {
                writeln!(f, "level {name}")?;
                grid.write_diagram(f, !0)?;
                writeln!(f)?;
            } else {
                f.write_str(if level == 0 { "" } else { "|" })?;
                grid.write_rows(f)?;
            }
        }
        let (turn, bytes) = (player_symbol(self.turn), &mut [0; 128]);
        let mut options = Buffer::new(bytes);
        push_options(&mut options, self.options);
        if f.alternate() { write!(f, "{turn} to move,") } else { write!(f, " {turn}") }?;
        f.write_str(options.as_str())
    }
}

#[inline]
fn push_options<const N: usize>(text: &mut Buffer<'_, N>, options: Options) {
    let Options { players, line, cubes, placing, .. } = options;
    for (name, number) in [(" players=", players), (" line=", line), (" cubes=", cubes)] {
        text.push_str(name);
        text.extend(number.format_into(&mut fmt::NumBuffer::new()).bytes());
    }
    text.push_str(if placing == Placing::Free { " free" } else { " stack" });
}

debug_as_display!(LinePosition<S> where S: Size);
