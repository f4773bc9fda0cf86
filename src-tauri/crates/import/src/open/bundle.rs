//! The `.millonario` file. Only what its pack names is unpacked.

use packs::export::{PACK_FILE, PICTURES_FOLDER};
use packs::{PackError, limits};

use super::archive::{Archive, damaged};
use super::{Document, Opened, encoding, tree};
use crate::ImportError;

pub struct Bundle<'a> {
    archive: Archive<'a>,
    folder: String,
}

/// What comes before the pack's name, since someone may have zipped the folder that held it.
/// `None` for a ZIP of another kind.
pub fn folder(archive: &Archive) -> Option<String> {
    let folders = archive.names().filter_map(|name| {
        let folder = name.as_ref().strip_suffix(PACK_FILE)?;
        (folder.is_empty() || folder.ends_with(['/', '\\'])).then(|| folder.to_owned())
    });
    folders.min_by_key(String::len)
}

impl<'a> Bundle<'a> {
    pub fn open(mut archive: Archive<'a>, folder: String) -> Result<Opened<'a>, ImportError> {
        if archive.names().any(|name| escapes(name.as_ref())) {
            return Err(ImportError::EscapingPath);
        }
        if archive.unpacked_size()? > limits::SHARED_BYTES {
            return Err(ImportError::SharedTooBig);
        }
        let json = archive.bytes(&format!("{folder}{PACK_FILE}"), limits::FILE_BYTES)?;
        let json = json.ok_or_else(damaged)?;
        if json.len() as u64 > limits::FILE_BYTES {
            return Err(PackError::TooBig.into());
        }
        Ok(Opened {
            bundle: Some(Bundle { archive, folder }),
            ..Document::Tree(tree::parse(&encoding::decode(&json)?)?).into()
        })
    }

    pub fn picture(&mut self, file: &str) -> Result<Option<Vec<u8>>, ImportError> {
        // Some of Windows' own tools write their own separator.
        let names =
            ['/', '\\'].map(|slash| format!("{}{PICTURES_FOLDER}{slash}{file}", self.folder));
        match names.iter().find(|name| self.archive.has(name)) {
            Some(name) => self.archive.bytes(name, limits::PICTURE_BYTES),
            None => Ok(None),
        }
    }
}

/// On any system, whichever this is.
fn escapes(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [_, b':', ..]);
    has_drive || name.starts_with(['/', '\\']) || name.split(['/', '\\']).any(|part| part == "..")
}
