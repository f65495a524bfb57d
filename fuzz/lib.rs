//! The properties that the targets assert. They are the test suite's own.

#[path = "../tests/checks/mod.rs"]
pub mod checks;
#[path = "../tests/history/laws.rs"]
pub mod laws;
#[path = "../tests/reference/mod.rs"]
pub mod reference;
#[path = "../tests/history/untrusted.rs"]
pub mod untrusted;
