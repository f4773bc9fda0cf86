//! The console program that checks and converts files of questions. All of it is in `import::cli`.

use std::process::ExitCode;

fn main() -> ExitCode {
    import::cli::run()
}
