//! `millonario-packs`: checking and converting files of questions from a terminal.

mod arguments;
mod check;
mod convert;
mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use arguments::Action;

const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const MISUSE: u8 = 2;

pub fn run() -> ExitCode {
    let mut errors = io::BufWriter::new(io::stderr().lock());
    run_with(std::env::args_os(), &mut io::stdout().lock(), &mut errors).into()
}

/// Runs a command line, the program's name included, and returns its exit code.
pub fn run_with(
    arguments: impl IntoIterator<Item: Into<OsString> + Clone>,
    output: &mut dyn Write,
    errors: &mut dyn Write,
) -> u8 {
    let succeeded = match arguments::parse(arguments) {
        Ok(Action::Check { paths, reading }) => check::run(&paths, &reading.options(), output),
        Ok(Action::Convert {
            input,
            output: target,
            reading,
        }) => convert::run(&input, &target, &reading.options(), output, errors),
        Err(help) if !help.use_stderr() => write!(output, "{help}").map(|()| true),
        Err(error) => {
            // With the error stream closed there is nobody left to tell.
            let _ = writeln!(errors, "{}", arguments::explain(&error));
            return MISUSE;
        }
    };
    if succeeded.unwrap_or(false) {
        SUCCESS
    } else {
        FAILURE
    }
}
