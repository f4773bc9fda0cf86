//! Every pack on this device: the built-in ones, and the players' own in a folder, one file each.
//! The files are the truth. Memory has a line about each, and the questions of the last few used.

mod additions;
mod folder;
mod levels;
mod listing;
mod merge;
mod order;
mod overlap;
mod packs;
mod questions;
mod survey;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

pub use self::additions::Addition;
use self::folder::{Folder, Stamp};
pub use self::listing::{DamagedPack, Listing, PackInfo};
pub use self::overlap::Novelty;
pub use self::packs::DeletedPack;
pub use self::questions::{RemovedQuestion, Replaced};
use self::survey::Survey;
use crate::built_in::{self, BUILT_IN};
use crate::error::PackError;
use crate::export;
use crate::limits;
use crate::pack::Pack;

/// How many of the players' packs stay in memory, unless a game asks for more at once.
const HELD: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    /// A built-in pack's folder, or a player's whole file name: the ".json" keeps the two apart.
    pub id: String,
    pub built_in: bool,
    pub pack: Arc<Pack>,
}

#[derive(Debug)]
pub struct Library {
    folder: Folder,
    /// What each file held when it had that stamp, or why it is damaged.
    surveys: HashMap<String, (Stamp, Result<Survey, String>)>,
    /// The last used first.
    held: Vec<Held>,
}

#[derive(Debug)]
struct Held {
    id: String,
    stamp: Option<Stamp>,
    pack: Arc<Pack>,
}

impl Library {
    /// Reads no pack. The folder is made with the first one.
    pub fn open(folder: &Path) -> Library {
        Library {
            folder: Folder::open(folder),
            surveys: HashMap::new(),
            held: Vec::new(),
        }
    }

    pub fn built_in() -> impl Iterator<Item = Shelved> {
        BUILT_IN.packs.iter().map(|(id, pack)| Shelved {
            id: id.clone(),
            built_in: true,
            pack: Arc::clone(pack),
        })
    }

    /// A pack's questions, read again if its file has changed.
    pub fn load(&mut self, id: &str) -> Result<Shelved, PackError> {
        self.load_keeping(id, HELD)
    }

    /// Each of these packs once, in the order of the listing.
    pub fn load_all(&mut self, ids: &[String]) -> Result<Vec<Shelved>, PackError> {
        // So that making room for one does not drop another of them.
        self.held.sort_by_key(|held| !ids.contains(&held.id));
        let loaded = ids
            .iter()
            .map(|id| self.load_keeping(id, HELD.max(ids.len())));
        let mut all = loaded.collect::<Result<Vec<_>, _>>()?;
        all.sort_by_cached_key(|one| order::place(&one.id, &one.pack.name, one.built_in));
        all.dedup_by(|one, other| one.id == other.id);
        Ok(all)
    }

    fn load_keeping(&mut self, id: &str, most: usize) -> Result<Shelved, PackError> {
        if built_in::has(id) {
            let found = Library::built_in().find(|shelved| shelved.id == id);
            return found.ok_or(PackError::NoSuchPack);
        }
        self.require_own(id)?;
        let stamp = self.folder.stamp(id);
        let pack = match self.held(id) {
            Some(held) if stamp.is_none() || held.stamp == stamp => Arc::clone(&held.pack),
            _ => Arc::new(self.folder.read(id)?),
        };
        self.hold(id, stamp, Arc::clone(&pack), most);
        Ok(Shelved {
            id: id.to_owned(),
            built_in: false,
            pack,
        })
    }

    fn held(&self, id: &str) -> Option<&Held> {
        self.held.iter().find(|held| held.id == id)
    }

    fn hold(&mut self, id: &str, stamp: Option<Stamp>, pack: Arc<Pack>, most: usize) {
        let id = id.to_owned();
        if let Some(stamp) = stamp {
            self.surveys
                .insert(id.clone(), (stamp, Ok(Survey::of(&pack))));
        }
        self.held.retain(|held| held.id != id);
        self.held.insert(0, Held { id, stamp, pack });
        self.held.truncate(most);
    }

    /// Also what keeps an id from the page from naming any other file.
    fn require_own(&self, id: &str) -> Result<(), PackError> {
        if built_in::has(id) {
            return Err(PackError::BuiltIn);
        }
        let is_there = self.held(id).is_some() || self.folder.has(id);
        is_there.then_some(()).ok_or(PackError::NoSuchPack)
    }

    /// Edits the pack as its file has it now, since another program may have changed it. The
    /// change reaches memory only once it is on disk.
    fn change<T>(
        &mut self,
        id: &str,
        edit: impl FnOnce(&mut Pack) -> Result<T, PackError>,
    ) -> Result<T, PackError> {
        self.require_own(id)?;
        let _one_process_at_a_time = self.folder.lock();
        let mut pack = match self.held(id) {
            // With the file gone, memory has the only copy.
            Some(held) if self.folder.stamp(id).is_none() => Pack::clone(&held.pack),
            _ => self.folder.read(id)?,
        };
        let outcome = edit(&mut pack)?;
        self.store(id, pack)?;
        Ok(outcome)
    }

    fn store(&mut self, id: &str, pack: Pack) -> Result<(), PackError> {
        // A file over the limits could not be loaded again.
        if pack.questions.len() > limits::QUESTIONS {
            return Err(PackError::TooManyQuestions);
        }
        self.folder.write(id, &export::pack_file(&pack)?)?;
        self.hold(id, self.folder.stamp(id), Arc::new(pack), HELD);
        Ok(())
    }
}

/// Random rather than counted, so that nothing new inherits the "seen" marks of something removed.
fn fresh_id() -> String {
    format!("{:016x}", rand::random::<u64>())
}
