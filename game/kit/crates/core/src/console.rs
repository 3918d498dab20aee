//! Printing that never panics, and whose failure is not forgotten.

use std::{
    ffi::OsString,
    fmt::Display,
    io::{self, ErrorKind},
    process::ExitCode,
    sync::OnceLock,
};

/// Why something was not written.
static FAILURE: OnceLock<String> = OnceLock::new();

fn note(outcome: io::Result<()>) {
    // A reader such as `head` may well stop early.
    if let Some(why) = outcome.err().filter(|why| why.kind() != ErrorKind::BrokenPipe) {
        note_loss(format!("the output cannot be written: {why}"));
    }
}

/// The program is to end with this error, whatever else comes of it.
pub fn note_loss(why: String) {
    _ = FAILURE.set(why);
}

/// Prints it as it is, with no line end.
pub fn print(text: impl Display) {
    note(magpie_platform::write_output(&text.to_string()));
}

/// Prints a line.
pub fn say(line: impl Display) {
    print(format_args!("{line}\n"));
}

/// Prints a line about trouble, on the standard error.
pub fn complain(why: impl Display) {
    note(magpie_platform::write_complaint(&why.to_string()));
}

/// The exit status of a program that has come to this. It is 2 if that is an error, or if output has been lost.
pub fn conclude(outcome: Result<ExitCode, String>) -> ExitCode {
    let lost = |status| FAILURE.get().map_or(Ok(status), |why| Err(why.clone()));
    outcome.and_then(lost).unwrap_or_else(|why| {
        complain(format_args!("error: {why}"));
        ExitCode::from(2)
    })
}

/// Does `work` with the options in these words, or else prints the help or the mistake.
pub fn with_options<Options: clap::Parser>(
    words: impl Iterator<Item = OsString>,
    work: impl FnOnce(Options) -> Result<ExitCode, String>,
) -> ExitCode {
    conclude(Options::try_parse_from(words).map_or_else(
        |answer| {
            note(answer.print());
            Ok(ExitCode::from(answer.exit_code() as u8))
        },
        work,
    ))
}
