//! The system's dialogs for opening and saving a file.

use std::path::PathBuf;

use packs::export::ExportFormat;
use tauri::async_runtime::spawn_blocking;
use tauri::{Manager, Runtime, WebviewWindow};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tokio::sync::Mutex;

use crate::error::Result;

const IMPORTABLE: &[&str] = &[
    "millonario",
    "docx",
    "odt",
    "xlsx",
    "xls",
    "ods",
    "csv",
    "tsv",
    "txt",
    "gift",
    "xml",
    "json",
    "md",
    "markdown",
    "html",
    "htm",
    "h5p",
    // These are refused, with a message that says what to do instead.
    "doc",
    "rtf",
    "pdf",
];
/// Of a suggested name: at four bytes each, still within what file systems allow.
const NAME_CHARS: usize = 60;

/// Held while a dialog is open, so that a double click opens one.
static OPEN: Mutex<()> = Mutex::const_new(());

pub async fn ask_to_open<R: Runtime>(window: &WebviewWindow<R>) -> Result<Option<PathBuf>> {
    let mut dialog = dialog_over(window, "Importar preguntas");
    // macOS offers no choice of filter, and would grey out every other file for good.
    if !cfg!(target_os = "macos") {
        dialog = dialog
            .add_filter(
                "Documentos, hojas de cálculo y archivos de preguntas",
                IMPORTABLE,
            )
            .add_filter("Todos los archivos", &["*"]);
    }
    ask(move || dialog.blocking_pick_file()).await
}

pub async fn ask_for_picture<R: Runtime>(
    window: &WebviewWindow<R>,
    extensions: &[&str],
) -> Result<Option<PathBuf>> {
    // GTK's filters mind the case, and cameras write "JPG".
    let both_cases = extensions
        .iter()
        .flat_map(|one| [one.to_string(), one.to_uppercase()]);
    let both_cases: Vec<String> = both_cases.collect();
    let extensions: Vec<&str> = both_cases.iter().map(String::as_str).collect();
    let dialog = dialog_over(window, "Añadir imagen").add_filter("Imágenes", &extensions);
    ask(move || dialog.blocking_pick_file()).await
}

pub async fn ask_to_save<R: Runtime>(
    window: &WebviewWindow<R>,
    name: &str,
    extension: &str,
) -> Result<Option<PathBuf>> {
    let folders = window.path();
    let mut dialog = dialog_over(window, "Guardar como")
        .set_file_name(format!("{}.{extension}", file_stem(name)))
        .add_filter(extension.to_uppercase(), &[extension]);
    if let Ok(folder) = folders.document_dir().or_else(|_| folders.home_dir()) {
        dialog = dialog.set_directory(folder);
    }
    let path = ask(move || dialog.blocking_save_file()).await?;
    Ok(path.map(|path| with_extension(path, extension)))
}

fn dialog_over<R: Runtime>(window: &WebviewWindow<R>, title: &str) -> FileDialogBuilder<R> {
    window.dialog().file().set_parent(window).set_title(title)
}

async fn ask(show: impl FnOnce() -> Option<FilePath> + Send + 'static) -> Result<Option<PathBuf>> {
    let Ok(_open) = OPEN.try_lock() else {
        return Ok(None);
    };
    let chosen = spawn_blocking(show).await?;
    Ok(chosen.and_then(|chosen| chosen.into_path().ok()))
}

/// A name without the characters that some system forbids in a file's, or reads as a folder.
fn file_stem(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|character| r#"<>:"/\|?* "#.contains(character))
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join(" ").chars().take(NAME_CHARS).collect();
    match stem.trim_matches(['.', ' ']) {
        "" => "Preguntas".to_owned(),
        stem => stem.to_owned(),
    }
}

/// GTK's dialog adds no extension. Nor did it ask about replacing the file that has one.
fn with_extension(path: PathBuf, extension: &str) -> PathBuf {
    let completed = path.with_added_extension(extension);
    let typed = path.extension().unwrap_or_default();
    let is_known = typed.eq_ignore_ascii_case(extension) || ExportFormat::of_path(&path).is_some();
    if is_known || completed.exists() {
        path
    } else {
        completed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packs_name_cannot_steer_the_file_that_is_suggested() {
        assert_eq!(file_stem("../Tema 1: ¿qué?\\a"), "Tema 1 ¿qué a");
        assert_eq!(file_stem("/.."), "Preguntas");
    }

    #[test]
    fn a_missing_extension_is_added_unless_that_would_replace_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let [bare, whole] = ["5.º A", "5.º A.csv"].map(|name| folder.path().join(name));
        assert_eq!(with_extension(bare.clone(), "csv"), whole);
        assert_eq!(with_extension(whole.clone(), "csv"), whole);
        let cards = folder.path().join("Tarjetas.PDF");
        assert_eq!(with_extension(cards.clone(), "pdf"), cards);
        std::fs::write(&whole, "").unwrap();
        assert_eq!(with_extension(bare.clone(), "csv"), bare);
    }
}
