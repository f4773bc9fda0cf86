//! `convert IN OUT`.

use std::io::{self, Write};
use std::path::Path;

use packs::export::{self, ExportFormat};
use packs::{Format, Pack, write_safely};

use super::report;
use crate::ImportOptions;

/// Returns whether it wrote at least one question. Otherwise it writes nothing.
pub fn run(
    input: &Path,
    target: &Path,
    options: &ImportOptions,
    output: &mut dyn Write,
    errors: &mut dyn Write,
) -> io::Result<bool> {
    let prints = target == Path::new("-");
    let Some(format) = ExportFormat::of_path(target).or(prints.then_some(ExportFormat::Pack))
    else {
        return fail(
            errors,
            target,
            "La salida debe terminar en .millonario, .json, .xlsx, .csv, .xml, .gift o .txt, o ser «-».",
        );
    };
    // The questions that are left out would be lost for good.
    if !prints
        && input
            .canonicalize()
            .is_ok_and(|input| target.canonicalize().is_ok_and(|target| input == target))
    {
        return fail(
            errors,
            target,
            "La salida es el mismo archivo que la entrada. Elige otro nombre.",
        );
    }
    // Programs rely on format 1 in the kinds of file that have always had it.
    let usual = match format {
        ExportFormat::Millonario | ExportFormat::MoodleXml => Format::Two,
        _ => Format::One,
    };
    let options = ImportOptions {
        format: options.format.or(Some(usual)),
        ..options.clone()
    };
    let Some(preview) = report::import(input, &options, errors)? else {
        return Ok(false);
    };
    if preview.questions.is_empty() {
        return fail(
            errors,
            input,
            "No hay ninguna pregunta que se pueda jugar, así que no se ha escrito nada.",
        );
    }

    let pack = Pack::new(&preview.name.unwrap_or_default(), preview.questions);
    if options.format == Some(Format::Two) {
        for loss in export::losses(&pack.questions, format, &preview.pictures).losses {
            writeln!(errors, "{}: aviso: {loss}", target.display())?;
        }
    }
    let written = match export::to_bytes(&pack, format, &preview.pictures) {
        Ok(bytes) if prints => return output.write_all(&bytes).map(|()| true),
        bytes => bytes.and_then(|bytes| write_safely(target, &bytes)),
    };
    written.map_or_else(
        |error| fail(errors, target, &error.to_string()),
        |()| Ok(true),
    )
}

fn fail(errors: &mut dyn Write, path: &Path, message: &str) -> io::Result<bool> {
    writeln!(errors, "{}: {message}", path.display()).map(|()| false)
}
