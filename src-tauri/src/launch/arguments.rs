//! The game's command line.

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

const HELP: &str = "\
{about}.

Uso: millonario [opciones] [ARCHIVO]

Argumentos:
{positionals}

Opciones:
{options}

Entorno:
  MILLONARIO_DATA_DIR      La carpeta del ranking, los ajustes y los paquetes
  MILLONARIO_ROOM_ADDRESS  IP:PUERTO en que escucha la sala, cuando se abre";

/// The file to open, if any. Answers `--help` and `--version`, and exits, before anything needs a
/// display.
pub fn read() -> Result<Option<PathBuf>, Box<dyn Error>> {
    file_in(std::env::args_os()).map_err(|error| match error.kind() {
        _ if !error.use_stderr() => error.exit(),
        ErrorKind::InvalidUtf8 => "no puede leer el nombre de ese archivo. Cámbiaselo.".into(),
        _ => {
            let argument = error.get(ContextKind::InvalidArg);
            let argument = argument.map(ToString::to_string).unwrap_or_default();
            format!("no entiende «{argument}». Prueba con --help.").into()
        }
    })
}

pub fn file_in(
    line: impl IntoIterator<Item: Into<OsString> + Clone>,
) -> Result<Option<PathBuf>, clap::Error> {
    let flag = |name, short, action, help| {
        Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .help(help)
    };
    let command = Command::new("millonario")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .help_template(HELP)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(Arg::new("ARCHIVO").help("Un .millonario, u otro archivo de preguntas, que importar"))
        .arg(flag("help", 'h', ArgAction::Help, "Muestra esta ayuda"))
        .arg(flag(
            "version",
            'V',
            ArgAction::Version,
            "Muestra la versión",
        ));
    // Read as text, since that is how a second launch hands its arguments over.
    let matches = command.try_get_matches_from(line)?;
    Ok(matches.get_one::<String>("ARCHIVO").map(PathBuf::from))
}
