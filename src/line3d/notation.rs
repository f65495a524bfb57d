//! The text of a position, and its diagram.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Cell, LinePosition, Options, Placing, Setup, Size};
use crate::text::grid::Grid;
use crate::text::{PLAYER_SYMBOLS, debug_as_display, position_text, read_player, read_player_rows};
use crate::{Bitboard, Player, PositionError, SyntaxError};

impl<S: Size> FromStr for LinePosition<S> {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let text = position_text(text)?;
        let Some((lower_levels, rest)) = text.rsplit_once('|') else {
            return Err(SyntaxError::new("levels that are split by `|`", text).into());
        };
        let mut fields = rest.split_whitespace();
        let levels = lower_levels.split('|').map(str::trim).chain([fields.next().unwrap_or("")]);
        let side = levels.clone().count();
        if !S::SIDES.contains(&side) {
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
        Self::from_setup(&Setup { options: read_options(fields, side)?, cubes, turn })
    }
}

fn read_options<'a>(
    fields: impl Iterator<Item = &'a str>,
    side: usize,
) -> Result<Options, SyntaxError> {
    let (mut players, mut line, mut cubes, mut placing) = (None, None, None, None);
    for field in fields {
        let (name, value) = field.split_once('=').unwrap_or((field, ""));
        let is = |wanted| name.eq_ignore_ascii_case(wanted);
        let repeated = match value.parse::<usize>() {
            Ok(number) if is("players") => players.replace(number).is_some(),
            Ok(number) if is("line") => line.replace(number).is_some(),
            Ok(number) if is("cubes") => cubes.replace(number).is_some(),
            _ if is("free") && name == field => placing.replace(Placing::Free).is_some(),
            _ if is("stack") && name == field => placing.replace(Placing::Stack).is_some(),
            _ => {
                return Err(SyntaxError::new(
                    "`players=N`, `line=N`, `cubes=N`, `free` or `stack`",
                    field,
                ));
            }
        };
        if repeated {
            return Err(SyntaxError::new("each option at most once", field));
        }
    }
    let usual = Options::usual(side, players.unwrap_or(2));
    Ok(Options {
        line: line.unwrap_or(usual.line),
        cubes: cubes.unwrap_or(usual.cubes),
        placing: placing.unwrap_or(usual.placing),
        ..usual
    })
}

/// The position's text, or with `{:#}` a diagram of each level.
impl<S: Size> fmt::Display for LinePosition<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.rules.side;
        let mut levels = [(); 8].map(|()| Grid::new(side, side));
        for (cubes, symbol) in self.cubes.into_iter().zip(PLAYER_SYMBOLS) {
            cubes
                .cells()
                .for_each(|cell| levels[usize::from(cell.level())].put(cell.square(), symbol));
        }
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

        let turn = char::from(PLAYER_SYMBOLS[usize::from(self.turn)]);
        let Options { players, line, cubes, placing, .. } = self.options();
        let placing = if placing == Placing::Free { "free" } else { "stack" };
        if f.alternate() { write!(f, "{turn} to move,") } else { write!(f, " {turn}") }?;
        write!(f, " players={players} line={line} cubes={cubes} {placing}")
    }
}

debug_as_display!(LinePosition<S> where S: Size);
