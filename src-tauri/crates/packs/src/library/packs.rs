//! What is done to a pack as a whole.

use rules::Question;

use super::questions::checked;
use super::{Library, fresh_id};
use crate::error::PackError;
use crate::files::read_within_limit;
use crate::pack::Pack;
use crate::text::{shorten, tidy};
use crate::{export, limits};

/// What [`Library::restore`] needs to bring a pack back.
#[derive(Debug)]
pub struct DeletedPack {
    pub id: String,
    pub name: String,
    file: Vec<u8>,
}

impl Library {
    /// Returns the new pack's id.
    pub fn create(&mut self, name: &str, questions: Vec<Question>) -> Result<String, PackError> {
        let pack = Pack::new(&checked_name(name)?, checked(questions)?);
        let id = fresh_pack_id();
        self.store(&id, pack)?;
        Ok(id)
    }

    pub fn rename(&mut self, id: &str, name: &str) -> Result<(), PackError> {
        self.change(id, |pack| {
            pack.name = checked_name(name)?;
            Ok(())
        })
    }

    /// Makes "Name (copia)" of any pack, built-in too, and returns its id.
    pub fn copy(&mut self, id: &str) -> Result<String, PackError> {
        const SUFFIX: &str = " (copia)";
        let pack = self.load(id)?.pack;
        let name = shorten(&pack.name, limits::NAME_CHARS - SUFFIX.len()) + SUFFIX;
        self.create(&name, pack.questions.clone())
    }

    /// A damaged file is not deleted: its questions may still be recovered.
    pub fn delete(&mut self, id: &str) -> Result<DeletedPack, PackError> {
        self.require_own(id)?;
        if self.folder.has(id) && self.survey(id).is_err() {
            return Err(PackError::NoSuchPack);
        }
        let pack = self.load(id)?.pack;
        let deleted = DeletedPack {
            id: id.to_owned(),
            name: pack.name.clone(),
            file: match self.folder.stamp(id) {
                Some(_) => read_within_limit(&self.folder.path.join(id))?,
                None => export::pack_file(&pack)?,
            },
        };
        self.folder.remove(id)?;
        self.held.retain(|held| held.id != id);
        self.surveys.remove(id);
        Ok(deleted)
    }

    /// Writes its file again, byte for byte. If another file has taken its name, that one stays.
    pub fn restore(&mut self, deleted: &DeletedPack) -> Result<(), PackError> {
        let is_taken = self.folder.stamp(&deleted.id).is_some();
        let id = if is_taken {
            &fresh_pack_id()
        } else {
            &deleted.id
        };
        self.folder.write(id, &deleted.file)
    }
}

fn fresh_pack_id() -> String {
    format!("paquete-{}.json", fresh_id())
}

fn checked_name(name: &str) -> Result<String, PackError> {
    let name = tidy(name);
    let fits = (1..=limits::NAME_CHARS).contains(&name.chars().count());
    fits.then_some(name).ok_or(PackError::BadName)
}
