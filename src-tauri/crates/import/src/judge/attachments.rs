//! Finding the pictures that entries name, and putting each through the picture store's checks.
//! They stay in memory until the import is accepted.

use std::collections::HashMap;
use std::path::PathBuf;

use packs::export::{LoosePictures, PICTURES_FOLDER};
use packs::pictures::{Pictures, Prepared};
use packs::text::excerpt;
use packs::{Fault, is_picture_name, limits};
use percent_encoding::percent_decode_str;

use crate::ImportError;
use crate::open::bundle::Bundle;
use crate::progress::Progress;
use crate::read::entry::Entry;

/// Where a picture may be.
#[derive(Default)]
pub struct Attachments<'a> {
    pub bundle: Option<Bundle<'a>>,
    /// Those written into the file itself.
    pub embedded: HashMap<String, Vec<u8>>,
    /// The file's own.
    pub folder: Option<PathBuf>,
    pub stored: Option<&'a Pictures>,
}

impl Attachments<'_> {
    /// Gives each entry's picture the name that the store will know it by, or rules the entry out.
    pub fn attach(
        mut self,
        entries: &mut [Entry],
        progress: &mut Progress,
    ) -> Result<LoosePictures, ImportError> {
        let mut outcomes: HashMap<String, Result<String, Fault>> = HashMap::new();
        let (mut pictures, mut bytes) = (LoosePictures::new(), 0);
        let total = entries.len();
        for (done, entry) in entries.iter_mut().enumerate() {
            let Some(picture) = &mut entry.draft.picture else {
                continue;
            };
            if !outcomes.contains_key(&picture.file) {
                progress.long_step(done, total)?;
                let outcome = match self.find(&picture.file)? {
                    Some(found) => found.map(|prepared| {
                        bytes += prepared.bytes().len() as u64;
                        let file = prepared.file().to_owned();
                        pictures.insert(file.clone(), prepared);
                        file
                    }),
                    None => self.among_stored(&picture.file),
                };
                if bytes > limits::SHARED_BYTES {
                    return Err(ImportError::SharedTooBig);
                }
                outcomes.insert(picture.file.clone(), outcome);
            }
            match outcomes[&picture.file].clone() {
                Ok(file) => picture.file = file,
                Err(fault) => {
                    entry.draft.picture = None;
                    entry.rule_out(fault);
                }
            }
        }
        Ok(pictures)
    }

    fn find(&mut self, file: &str) -> Result<Option<Result<Prepared, Fault>>, ImportError> {
        let bytes = match &mut self.bundle {
            Some(bundle) => bundle.picture(file)?,
            None => self.embedded.remove(file),
        };
        let prepared = match bytes {
            Some(bytes) => Some(Prepared::from_bytes(&bytes)),
            None => self.beside(file).map(|path| Prepared::from_path(&path)),
        };
        let fault = |error| Fault::BadPicture(format!("Su imagen no sirve. {error}"));
        Ok(prepared.map(|prepared| prepared.map_err(fault)))
    }

    /// Only in the file's own folder or below, so that a stranger's file cannot reach any other.
    fn beside(&self, file: &str) -> Option<PathBuf> {
        let folder = self.folder.as_ref()?.canonicalize().ok()?;
        let decoded = percent_decode_str(file).decode_utf8_lossy();
        // The last is where a `.millonario` that was unzipped has them.
        let names = [file, &decoded, &format!("{PICTURES_FOLDER}/{file}")];
        names.into_iter().find_map(|name| {
            // On Windows, even asking after "//host/x" would go out to the network.
            let parts = name.split(['/', '\\']).filter(|&part| part != ".");
            let is_plain = |part: &str| !part.is_empty() && part != ".." && !part.contains(':');
            let path = parts
                .clone()
                .fold(folder.clone(), |path, part| path.join(part));
            let real = parts
                .clone()
                .all(is_plain)
                .then(|| path.canonicalize().ok())??;
            (real.starts_with(&folder) && real.is_file()).then_some(real)
        })
    }

    fn among_stored(&self, file: &str) -> Result<String, Fault> {
        if self.stored.is_some_and(|stored| stored.has(file)) {
            return Ok(file.to_owned());
        }
        let advice = if is_picture_name(file) {
            "Un archivo .millonario lleva el paquete con sus imágenes."
        } else if file.contains("://") {
            "Está en internet, y el juego no descarga nada: guárdala y añádesela."
        } else {
            "Solo se busca en la carpeta del archivo y en las que contiene."
        };
        Err(Fault::BadPicture(format!(
            "Falta su imagen, «{}». {advice}",
            excerpt(file)
        )))
    }
}
