//! The text of a position, and its diagram.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::{Cell, LinePosition, Options, Placing, Setup, Size};
use crate::text::grid::Grid;
use crate::text::{
    debug_as_display, padded, player_symbol, position_text, read_player, read_player_rows,
};
use crate::{Bitboard, Player, Position, PositionError, SyntaxError};

impl<S: Size> FromStr for LinePosition<S> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::from_setup(&Setup::read(text, S::SIDES)?)
    }
}

/// Options alone, with no `side=N`, give a board of side 4.
impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let has_board = text.contains('|');
        Self::read(text, if has_board { 4..=8 } else { 4..=4 })
    }
}

impl Setup {
    /// Reads a board with one of these sides. Options alone give the largest, unless they name one.
    fn read(text: &str, sides: RangeInclusive<usize>) -> Result<Self, PositionError> {
        let text = position_text(text)?;
        let Some((lower_levels, rest)) = text.rsplit_once('|') else {
            let first = text.split_whitespace().next().unwrap_or("");
            if !first.contains('=') && read_options([first].into_iter(), None, 4).is_err() {
                return Err(SyntaxError::new(
                    "levels that are split by `|`, or options alone",
                    text,
                )
                .into());
            }
            let options = read_options(text.split_whitespace(), None, *sides.end())?;
            return Ok(Self { options, ..Self::default() });
        };
        let mut fields = rest.split_whitespace();
        let levels = lower_levels.split('|').map(str::trim).chain([fields.next().unwrap_or("")]);
        let side = levels.clone().count();
        if !sides.contains(&side) {
            return Err(PositionError::Side(side));
        }

        let mut cubes = Vec::new();
        for (level, rows) in (0..).zip(levels) {
            let on_level = |error| match error {
                PositionError::Syntax(_) => error,
                _ => PositionError::OnLevel((b'A' + level).into(), Box::new(error)),
            };
            let pieces = read_player_rows(rows, side as u8, side as u8).map_err(on_level)?;
            for (owner, squares) in (0..).zip(pieces) {
                let cell = |square: crate::Square| Cell::at(square.file(), square.rank(), level);
                cubes.extend(
                    Bitboard(squares).into_iter().map(|square| (cell(square), Player::new(owner))),
                );
            }
        }
        let turn = read_player(fields.next().unwrap_or(""))?;
        let options = read_options(fields, Some(side), side)?;
        Ok(Self { options, cubes, turn })
    }
}

/// A board counts as giving the `side`.
fn read_options<'a>(
    fields: impl Iterator<Item = &'a str>,
    mut side: Option<usize>,
    usual_side: usize,
) -> Result<Options, SyntaxError> {
    let (mut players, mut line, mut cubes, mut placing) = (None, None, None, None);
    for field in fields {
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        let is = |wanted| name.eq_ignore_ascii_case(wanted);
        let repeated = match value.parse::<usize>() {
            Ok(number) if is("side") => side.replace(number).is_some(),
            Ok(number) if is("players") => players.replace(number).is_some(),
            Ok(number) if is("line") => line.replace(number).is_some(),
            Ok(number) if is("cubes") => cubes.replace(number).is_some(),
            _ if is("free") && name == field => placing.replace(Placing::Free).is_some(),
            _ if is("stack") && name == field => placing.replace(Placing::Stack).is_some(),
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
        if f.width().is_some() {
            return padded(f, self);
        }
        write(f, self.options(), self.cubes(), self.turn())
    }
}

/// The position's text, or with `{:#}` a diagram of each level. Cubes off the board are not shown.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return padded(f, self);
        }
        write(f, self.options, self.cubes.iter().copied(), self.turn)
    }
}

fn write(
    f: &mut fmt::Formatter<'_>,
    options: Options,
    cubes: impl Iterator<Item = (Cell, Player)>,
    turn: Player,
) -> fmt::Result {
    let side = options.side.clamp(1, 8) as u8;
    let mut levels = [(); 8].map(|()| Grid::new(side, side));
    cubes.filter(|(cell, _)| cell.fits(side)).for_each(|(cell, owner)| {
        levels[usize::from(cell.level())].put(cell.square(), player_symbol(owner) as u8);
    });
    for (grid, name) in levels[..side.into()].iter().zip('A'..) {
        if f.alternate() {
            writeln!(f, "level {name}")?;
            grid.write_diagram(f, !0)?;
            writeln!(f)?;
        } else {
            f.write_str(if name == 'A' { "" } else { "|" })?;
            grid.write_rows(f)?;
        }
    }

    let turn = player_symbol(turn);
    let Options { players, line, cubes, placing, .. } = options;
    let placing = if placing == Placing::Free { "free" } else { "stack" };
    if f.alternate() { write!(f, "{turn} to move,") } else { write!(f, " {turn}") }?;
    write!(f, " players={players} line={line} cubes={cubes} {placing}")
}

debug_as_display!(LinePosition<S> where S: Size);
