//! All tests are one binary, so that what they share is compiled once.

mod checks;
mod games;
mod history;
mod reference;
mod strategies;
mod support;
