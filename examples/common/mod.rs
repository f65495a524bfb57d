//! What the examples share.

use std::error::Error;
use std::io::ErrorKind;
use std::process::ExitCode;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Runs an example on its arguments, and reports its error as a command should.
pub fn run(example: impl FnOnce(&[&str]) -> Fallible) -> ExitCode {
    let args: Vec<_> =
        std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect();
    let Err(error) = example(&args.iter().map(String::as_str).collect::<Vec<_>>()) else {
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
pub fn position(words: &[&str]) -> Option<String> {
    (!words.is_empty()).then(|| words.join(" "))
}
