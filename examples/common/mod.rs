//! What the examples share.

use std::error::Error;
use std::io::ErrorKind;
use std::process::ExitCode;

use lexopt::prelude::*;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Runs an example on its words and its flags, and reports its error as a command should.
pub fn run(
    arguments: &str,
    known_flags: &[&str],
    example: impl FnOnce(&[String], &[&str]) -> Fallible,
) -> ExitCode {
    let parsed = || {
        let (mut parser, mut words, mut flags) =
            (lexopt::Parser::from_env(), Vec::new(), Vec::new());
        while let Some(arg) = parser.next()? {
            match arg {
                Value(word) => words.push(word.string()?),
                _ => flags.push(
                    *known_flags
                        .iter()
                        .find(|&&flag| arg == Long(flag))
                        .ok_or_else(|| usage(arguments))?,
                ),
            }
        }
        example(&words, &flags)
    };
    let Err(error) = parsed() else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` may leave early.
    if error
        .downcast_ref::<std::io::Error>()
        .is_none_or(|error| error.kind() != ErrorKind::BrokenPipe)
    {
        eprintln!("{error}");
    }
    ExitCode::FAILURE
}

pub fn usage(arguments: &str) -> Box<dyn Error> {
    format!("usage: {arguments}\nGAME is one of {}", boardrules::AnyGame::NAMES.join(", ")).into()
}

/// A position from the last arguments, so that it need not be quoted.
#[allow(dead_code, reason = "not every example takes a position")]
pub fn position(words: &[String]) -> Option<String> {
    (!words.is_empty()).then(|| words.join(" "))
}
