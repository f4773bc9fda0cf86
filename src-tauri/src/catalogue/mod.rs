//! The owner of the packs. Its jobs may take seconds, and hold up only each other.

mod importer;
mod listing;
mod missing_pictures;
mod preview;
mod search;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use packs::pictures::Pictures;
use packs::{Addition, DamagedPack, DeletedPack, Library, Listing};
use tauri::async_runtime::spawn_blocking;

pub use self::importer::{Importer, Source};
pub use self::listing::{ListedQuestion, PackSummary, QuestionFilter, QuestionPage, Rows};
pub use self::preview::{ImportSummary, RemarkPage};
use self::search::SearchIndex;
use crate::error::Result;
use crate::events::Outbox;

#[derive(Clone)]
pub struct Catalogue {
    /// None until the first job.
    shelves: Arc<Mutex<Option<Shelves>>>,
    folder: PathBuf,
    pictures: Pictures,
    outbox: Outbox,
}

pub struct Shelves {
    pub library: Library,
    /// What `undo_import` takes back.
    pub last_import: Option<Addition>,
    /// In this run, the latest last.
    pub deleted: Vec<DeletedPack>,
    search_index: SearchIndex,
    reported: Vec<DamagedPack>,
    pictures: Pictures,
    /// Each pack that the player knows to lack pictures, with how many.
    told_of_pictures: HashSet<(String, usize)>,
    outbox: Outbox,
}

impl Catalogue {
    pub fn new(folder: PathBuf, pictures: Pictures, outbox: Outbox) -> Catalogue {
        Catalogue {
            shelves: Arc::default(),
            folder,
            pictures,
            outbox,
        }
    }

    /// Runs a job with the packs to itself, off the main thread.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Shelves) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let catalogue = self.clone();
        spawn_blocking(move || {
            let mut shelves = catalogue
                .shelves
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            job(shelves.get_or_insert_with(|| catalogue.open()))
        })
        .await?
    }

    fn open(&self) -> Shelves {
        Shelves {
            library: Library::open(&self.folder),
            last_import: None,
            deleted: Vec::new(),
            search_index: SearchIndex::default(),
            reported: Vec::new(),
            pictures: self.pictures.clone(),
            told_of_pictures: HashSet::new(),
            outbox: self.outbox.clone(),
        }
    }
}

impl Shelves {
    /// Also tells the player of each damaged pack, once.
    pub fn listing(&mut self) -> Listing {
        let listing = self.library.listing();
        for damaged in listing
            .damaged
            .iter()
            .filter(|one| !self.reported.contains(one))
        {
            self.outbox.notify(format!(
                "No se pudo abrir el paquete {}. {}",
                damaged.file, damaged.message
            ));
        }
        self.reported.clone_from(&listing.damaged);
        listing
    }
}
