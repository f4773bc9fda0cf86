//! An import, from its source to the preview that waits to be accepted. It is kept apart from the
//! shelves, so that reading a long file holds nothing else up.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use import::{Amendment, ImportError, ImportOptions, ImportPreview};
use packs::Draft;

use crate::error::{CommandError, ErrorKind, Result};

pub enum Source {
    File(PathBuf),
    Pasted(String),
    /// Pasted from a document or a page.
    Styled {
        text: String,
        html: String,
    },
}

#[derive(Clone, Default)]
pub struct Importer(Arc<Mutex<Pending>>);

#[derive(Default)]
struct Pending {
    /// Waits here while the page asks about any work that the import would replace.
    dropped: Option<PathBuf>,
    /// From the desktop or the command line. Waits here while a game is in play.
    opened: Option<PathBuf>,
    source: Option<Arc<Source>>,
    preview: Option<Arc<ImportPreview>>,
    /// Made again after each reading.
    amendments: Vec<Amendment>,
    /// Rises whenever a reading under way is no longer wanted.
    generation: u64,
}

impl Source {
    fn title(&self) -> String {
        match self {
            Source::File(path) => {
                let name = path.file_name().unwrap_or(path.as_os_str());
                name.to_string_lossy().into_owned()
            }
            Source::Pasted(_) | Source::Styled { .. } => "Texto pegado".to_owned(),
        }
    }
}

fn gone() -> CommandError {
    ErrorKind::Refused.because("Esa pregunta ya no está en la vista previa.")
}

impl Pending {
    fn outdate(&mut self) {
        self.preview = None;
        self.generation += 1;
    }
}

impl Importer {
    pub fn hold_dropped(&self, path: PathBuf) {
        self.pending().dropped = Some(path);
    }

    pub fn take_dropped(&self) -> Option<PathBuf> {
        self.pending().dropped.take()
    }

    pub fn hold_opened(&self, path: PathBuf) {
        self.pending().opened = Some(path);
    }

    pub fn opened_title(&self) -> Option<String> {
        let path = self.pending().opened.clone()?;
        Some(Source::File(path).title())
    }

    pub fn take_opened(&self) -> Option<PathBuf> {
        self.pending().opened.take()
    }

    /// Replaces any import under way, and returns what to call the new one.
    pub fn begin(&self, source: Source) -> String {
        let (title, mut pending) = (source.title(), self.pending());
        pending.outdate();
        pending.amendments.clear();
        pending.source = Some(Arc::new(source));
        title
    }

    /// Stops any reading, and lets go of the source and the preview.
    pub fn end(&self) {
        let mut pending = self.pending();
        pending.outdate();
        pending.amendments.clear();
        pending.source = None;
    }

    /// Reads the source anew, which stops any earlier reading. `report` hears each new percentage.
    pub fn read(
        &self,
        options: &ImportOptions,
        mut report: impl FnMut(u8),
    ) -> Result<Arc<ImportPreview>> {
        let (source, generation) = {
            let mut pending = self.pending();
            pending.outdate();
            let source = pending.source.clone().ok_or(ImportError::Cancelled)?;
            (source, pending.generation)
        };
        let mut reported = None;
        let watch = |percent| {
            if reported.replace(percent) != Some(percent) {
                report(percent);
            }
            if self.pending().generation == generation {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let read = match &*source {
            Source::File(path) => import::from_path(path, options, watch),
            Source::Pasted(text) => import::from_bytes(text.as_bytes(), options, watch),
            Source::Styled { text, html } => import::from_clipboard(text, html, options, watch),
        };

        let mut pending = self.pending();
        if pending.generation != generation {
            return Err(ImportError::Cancelled.into());
        }
        let mut preview = read?;
        pending.amendments.iter().for_each(|one| preview.amend(one));
        Ok(Arc::clone(pending.preview.insert(Arc::new(preview))))
    }

    /// Makes the amendment that `write` gives for the preview on show.
    pub fn amend(
        &self,
        write: impl FnOnce(&ImportPreview) -> Option<Amendment>,
    ) -> Result<Arc<ImportPreview>> {
        let pending = &mut *self.pending();
        let preview = pending.preview.as_mut().ok_or_else(gone)?;
        let amendment = write(preview).ok_or_else(gone)?;
        Arc::make_mut(preview).amend(&amendment);
        pending.amendments.push(amendment);
        Ok(Arc::clone(preview))
    }

    pub fn skipped_draft(&self, index: usize) -> Result<Draft> {
        let preview = self.preview()?;
        Ok(preview.skipped.get(index).ok_or_else(gone)?.draft.clone())
    }

    pub fn preview(&self) -> Result<Arc<ImportPreview>> {
        let preview = self.pending().preview.clone();
        preview.ok_or_else(|| ErrorKind::Refused.because("No hay ninguna importación a la vista."))
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
