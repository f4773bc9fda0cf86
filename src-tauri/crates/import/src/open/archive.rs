//! The ZIP around a workbook, a document or a pack. Nothing in it is ever unpacked to a disk.

use std::collections::HashMap;
use std::io::{BufReader, Cursor, Read};

use packs::limits;
use zip::ZipArchive;

use super::xml::{self, Step, Stop, attribute};
use crate::ImportError;
use crate::progress::Progress;

/// Tiny elements cost far more time and memory than their bytes suggest. The most questions
/// allowed take about a third of these.
pub const MOST_ELEMENTS: usize = 15_000_000;

pub struct Archive<'a> {
    /// The file as it came.
    pub packed: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
    elements: usize,
    unpacked: u64,
}

impl<'a> Archive<'a> {
    /// The sizes that it declares can be trusted: reading past one is an error.
    pub fn open(packed: &'a [u8]) -> Result<Archive<'a>, ImportError> {
        let zip = ZipArchive::new(Cursor::new(packed)).map_err(|_| damaged())?;
        let mut archive = Archive {
            packed,
            zip,
            elements: 0,
            unpacked: 0,
        };
        match archive.unpacked_size()? > limits::UNPACKED_BYTES {
            true => Err(ImportError::UnpacksTooBig),
            false => Ok(archive),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = impl AsRef<str>> {
        self.zip.file_names().flatten()
    }

    /// In any case, given an `ending` in lower case.
    pub fn names_ending(&self, ending: &str) -> Vec<String> {
        let names = self.names().map(|name| name.as_ref().to_owned());
        names
            .filter(|name| name.to_lowercase().ends_with(ending))
            .collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    pub fn unpacked_size(&mut self) -> Result<u64, ImportError> {
        (0..self.zip.len()).try_fold(0, |total: u64, index| {
            let part = self.zip.by_index_raw(index).map_err(|_| damaged())?;
            Ok(total.saturating_add(part.size()))
        })
    }

    /// Stops one byte past `limit`, which tells the caller that there was more.
    pub fn bytes(&mut self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, ImportError> {
        let Some(index) = self.zip.index_for_name(name) else {
            return Ok(None);
        };
        let part = self.zip.by_index(index).map_err(|_| damaged())?;
        let mut bytes = Vec::new();
        let read = part.take(limit + 1).read_to_end(&mut bytes);
        self.unpacked += read.map_err(|_| damaged())? as u64;
        match self.unpacked > limits::UNPACKED_BYTES {
            true => Err(ImportError::UnpacksTooBig),
            false => Ok(Some(bytes)),
        }
    }

    /// As [`xml::walk`]. Returns whether there is such a part.
    pub fn walk(
        &mut self,
        name: &str,
        progress: &mut Progress,
        mut visit: impl FnMut(Step, &[String]) -> Result<(), ImportError>,
    ) -> Result<bool, ImportError> {
        let Some(index) = self.zip.index_for_name(name) else {
            return Ok(false);
        };
        let part = self.zip.by_index(index).map_err(|_| damaged())?;
        let size = part.size();
        // A file may name one part many times over.
        self.unpacked += size;
        if self.unpacked > limits::UNPACKED_BYTES {
            return Err(ImportError::UnpacksTooBig);
        }
        let walked = xml::walk(BufReader::new(part), |step, path, offset| {
            self.elements += usize::from(matches!(step, Step::Open(_)));
            if self.elements > MOST_ELEMENTS {
                return Err(ImportError::TooMuchData);
            }
            progress.step(offset, size as usize)?;
            visit(step, path)
        });
        match walked {
            Ok(()) => Ok(true),
            Err(Stop::Refused(error)) => Err(error),
            Err(_) => Err(damaged()),
        }
    }

    /// The parts that one of Office's refers to, by their ids. What lies outside is left out.
    pub fn relationships(
        &mut self,
        part: &str,
        progress: &mut Progress,
    ) -> Result<HashMap<String, String>, ImportError> {
        let (folder, name) = part.rsplit_once('/').unwrap_or(("", part));
        let list = resolve(folder, &format!("_rels/{name}.rels"));
        let mut targets = HashMap::new();
        self.walk(&list, progress, |step, _| {
            if let Step::Open(link) = step
                && attribute(link, "TargetMode").as_deref() != Some("External")
                && let Some((id, target)) = attribute(link, "Id").zip(attribute(link, "Target"))
            {
                targets.insert(id, resolve(folder, &target));
            }
            match targets.len() > limits::LINES {
                true => Err(ImportError::TooMuchData),
                false => Ok(()),
            }
        })?;
        Ok(targets)
    }
}

/// The name of the part that `target` leads to from `folder`.
fn resolve(folder: &str, target: &str) -> String {
    let start = if target.starts_with('/') { "" } else { folder };
    let mut names = Vec::new();
    for name in start.split('/').chain(target.split('/')) {
        match name {
            "" | "." => {}
            ".." => _ = names.pop(),
            name => names.push(name),
        }
    }
    names.join("/")
}

pub fn damaged() -> ImportError {
    ImportError::Damaged("no se puede leer lo que lleva dentro".to_owned())
}
