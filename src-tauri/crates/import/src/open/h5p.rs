//! An H5P activity: a ZIP with its name and kind in one JSON file, and its content in another.

use packs::limits;

use super::archive::{Archive, damaged};
use super::encoding;
use super::tree::{self, Node};
use crate::ImportError;

pub const MANIFEST: &str = "h5p.json";
/// What the paths of its pictures start from.
pub const FOLDER: &str = "content/";

pub struct Activity {
    pub title: Option<String>,
    /// As "H5P.QuestionSet".
    pub library: String,
    pub content: Node,
}

pub fn open(archive: &mut Archive) -> Result<Activity, ImportError> {
    let manifest = json(archive, MANIFEST)?;
    let field = |name| Some(manifest.get(name)?.text()?.to_owned());
    Ok(Activity {
        title: field("title"),
        library: field("mainLibrary").unwrap_or_default(),
        content: json(archive, &format!("{FOLDER}content.json"))?,
    })
}

/// The paths of the pictures that a part of the content names.
pub fn pictures<'a>(node: &'a Node, found: &mut Vec<&'a str>) {
    let field = |name| node.get(name).and_then(Node::text);
    if field("mime").is_none_or(|mime| mime.starts_with("image/")) {
        found.extend(field("path"));
    }
    let values = node.fields().iter().map(|(_, value)| value);
    for inner in values.chain(node.items()) {
        pictures(inner, found);
    }
}

fn json(archive: &mut Archive, part: &str) -> Result<Node, ImportError> {
    let bytes = archive
        .bytes(part, limits::FILE_BYTES)?
        .ok_or_else(damaged)?;
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(ImportError::TooMuchData);
    }
    tree::parse(&encoding::decode(&bytes)?)
}
