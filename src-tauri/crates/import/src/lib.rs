//! Reading the files that people have, as `docs/importing.md` describes.
//!
//! ```text
//! bytes ─▶ open ─▶ a document ─▶ read ─▶ entries ─▶ judge ─▶ a preview
//! ```
//!
//! `open` knows file formats, `read` knows the shapes of quizzes, and `judge` knows what is
//! playable. Each uses only those before it. Nothing here stores anything.

mod amendment;
pub mod cli;
mod error;
mod judge;
mod open;
mod preview;
mod progress;
mod read;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use amendment::Amendment;
pub use error::ImportError;
pub use preview::{
    ColumnRole, ImportColumn, ImportFormat, ImportNote, ImportOptions, ImportPlace, ImportPreview,
    KeyCandidate, KeyChoice, SkippedQuestion,
};

use packs::files::read_within_limit;
use packs::{PackError, limits};

use judge::attachments::Attachments;
use progress::Progress;

/// The `on_progress` of a caller that shows none and never cancels.
pub fn unwatched(_percent: u8) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Like [`from_bytes`]. A pack that does not name itself takes the name of its file.
pub fn from_path(
    path: &Path,
    options: &ImportOptions,
    on_progress: impl FnMut(u8) -> ControlFlow<()>,
) -> Result<ImportPreview, ImportError> {
    let folder = Some(path.with_file_name("."));
    let mut preview = import(&read_within_limit(path)?, folder, options, on_progress)?;
    let stem = path.file_stem().map(|stem| stem.to_string_lossy());
    preview.name = preview.name.or_else(|| judge::pack_name(&stem?));
    Ok(preview)
}

/// Reads a file's content, or pasted text. `on_progress` gets a rising percentage, and cancels
/// the import by returning `Break`.
pub fn from_bytes(
    bytes: &[u8],
    options: &ImportOptions,
    on_progress: impl FnMut(u8) -> ControlFlow<()>,
) -> Result<ImportPreview, ImportError> {
    import(bytes, None, options, on_progress)
}

/// What was copied from a document or a page, which comes as `text` and as `html`. Only the second
/// has its styles and its pictures.
pub fn from_clipboard(
    text: &str,
    html: &str,
    options: &ImportOptions,
    mut on_progress: impl FnMut(u8) -> ControlFlow<()>,
) -> Result<ImportPreview, ImportError> {
    if !read::shape::is_source(text) {
        match from_bytes(
            format!("<!DOCTYPE html>{html}").as_bytes(),
            options,
            &mut on_progress,
        ) {
            Err(ImportError::NoOptions | ImportError::NoQuestions) => {}
            outcome => return outcome,
        }
    }
    from_bytes(text.as_bytes(), options, on_progress)
}

/// `folder` may hold the file's pictures.
fn import(
    bytes: &[u8],
    folder: Option<PathBuf>,
    options: &ImportOptions,
    mut on_progress: impl FnMut(u8) -> ControlFlow<()>,
) -> Result<ImportPreview, ImportError> {
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(PackError::TooBig.into());
    }
    let progress = &mut Progress::new(&mut on_progress);
    progress.begin(0..60)?;
    let opened = open::open(bytes, progress)?;
    let mut reading = read::read(opened.document, options, progress)?;
    reading.embedded.extend(opened.pictures);
    let attachments = Attachments {
        folder: folder.filter(|_| opened.bundle.is_none()),
        bundle: opened.bundle,
        stored: options.stored.as_ref(),
        ..Attachments::default()
    };
    progress.begin(60..100)?;
    let preview = judge::review(reading, attachments, options, progress)?;
    progress.begin(100..100)?;
    Ok(preview)
}
