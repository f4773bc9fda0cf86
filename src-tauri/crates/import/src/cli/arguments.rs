//! The command line's grammar, with its help and its complaints in Spanish.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, Subcommand};
use packs::Format;

use crate::{ImportOptions, KeyChoice};

const HELP: &str = "{about}\n\nUso: {usage}\n\n{all-args}{after-help}";
const EXAMPLES: &str = "Ejemplos:
  millonario-packs check repaso.xlsx
  millonario-packs convert repaso.xlsx repaso.json
  millonario-packs convert examen.docx examen.json --format 2
  millonario-packs convert moodle.xml repaso.millonario
  millonario-packs convert preguntas.json - --key from-0";

#[derive(Subcommand)]
pub enum Action {
    #[command(
        about = "Muestra los fallos de cada archivo o carpeta; termina con 1 si hay alguno",
        override_usage = "millonario-packs check [OPCIONES] <RUTA>..."
    )]
    Check {
        #[arg(
            required = true,
            value_name = "RUTA",
            help_heading = "Argumentos",
            help = "Un archivo de preguntas, o una carpeta cuyos archivos forman un paquete"
        )]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        reading: Reading,
    },
    #[command(
        about = "Convierte un archivo de preguntas a otro formato",
        override_usage = "millonario-packs convert [OPCIONES] <ENTRADA> <SALIDA>"
    )]
    Convert {
        #[arg(
            value_name = "ENTRADA",
            help_heading = "Argumentos",
            help = "DOCX, ODT, XLSX, XLS, ODS, CSV, TSV, texto, Markdown, HTML, GIFT, \
                    Moodle XML, H5P, JSON o .millonario"
        )]
        input: PathBuf,
        #[arg(
            value_name = "SALIDA",
            help_heading = "Argumentos",
            help = "Un .millonario, .json (paquete), .xlsx, .csv, .xml (Moodle), .gift o .txt \
                    (Aiken); «-» imprime el paquete"
        )]
        output: PathBuf,
        #[command(flatten)]
        reading: Reading,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Opciones")]
pub struct Reading {
    #[arg(
        long,
        value_name = "CLAVE",
        hide_possible_values = true,
        help = "Cómo indica el archivo la correcta: letter (su letra), from-0 o from-1 \
                (su número, desde 0 o desde 1), text (su texto) o first (es la primera)"
    )]
    key: Option<KeyChoice>,
    #[arg(
        long,
        value_name = "NÚMERO",
        help = "Qué hoja del libro leer, desde 1 y sin contar las vacías"
    )]
    sheet: Option<NonZeroUsize>,
    #[arg(
        long,
        value_name = "FORMATO",
        value_parser = PossibleValuesParser::new(["1", "2"]).map(format_numbered),
        hide_possible_values = true,
        help = "Qué preguntas admitir: 1 (cuatro opciones de texto sencillo) o 2 (también \
                dos o tres opciones, fórmulas e imágenes)"
    )]
    format: Option<Format>,
}

impl Reading {
    pub fn options(&self) -> ImportOptions {
        ImportOptions {
            key: self.key,
            format: self.format,
            sheet: self.sheet.map(|sheet| sheet.get() - 1),
            ..ImportOptions::default()
        }
    }
}

fn format_numbered(number: String) -> Format {
    if number == "1" {
        Format::One
    } else {
        Format::Two
    }
}

pub fn parse(
    arguments: impl IntoIterator<Item: Into<OsString> + Clone>,
) -> Result<Action, clap::Error> {
    Action::from_arg_matches(&command().try_get_matches_from(arguments)?)
}

fn command() -> Command {
    let flag = |name: &'static str, short, action, help: &'static str| {
        Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .help(help)
            .help_heading("Opciones")
    };
    Action::augment_subcommands(Command::new("millonario-packs"))
        .about("Comprueba y convierte archivos de preguntas para Millonario")
        .version(env!("CARGO_PKG_VERSION"))
        .override_usage("millonario-packs <ORDEN>")
        .after_help(EXAMPLES)
        .help_template(HELP)
        .mut_subcommands(|action| action.help_template(HELP))
        .subcommand_help_heading("Órdenes")
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, "Muestra esta ayuda").global(true))
        .arg(flag(
            "version",
            'V',
            ArgAction::Version,
            "Muestra la versión",
        ))
}

/// clap's own messages are in English.
pub fn explain(error: &clap::Error) -> String {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        detail(ContextKind::InvalidArg),
        detail(ContextKind::InvalidValue),
    );
    let complaint = match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return error.to_string(),
        ErrorKind::InvalidSubcommand => {
            format!(
                "No existe la orden «{}». Usa check o convert.",
                detail(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::UnknownArgument => format!("Sobra o no se entiende «{argument}»."),
        ErrorKind::MissingRequiredArgument => format!("Falta {argument}."),
        ErrorKind::InvalidValue if value.is_empty() => format!("Falta el valor de {argument}."),
        ErrorKind::InvalidValue => {
            format!(
                "«{value}» no vale para {argument}. Usa uno de estos: {}.",
                detail(ContextKind::ValidValue)
            )
        }
        ErrorKind::ValueValidation => format!("«{value}» no vale para {argument}."),
        _ => "No se entiende la orden.".to_owned(),
    };
    format!("{complaint}\nPara ver la ayuda: millonario-packs --help")
}
