//! The first stage: from bytes to a document. It knows file formats, and nothing of quizzes.

pub mod archive;
pub mod bundle;
pub mod delimited;
mod docx;
mod element;
pub mod encoding;
mod fonts;
mod formatting;
pub mod grid;
pub mod h5p;
pub mod html;
pub mod lines;
pub mod markdown;
mod math;
mod odt;
pub mod styled;
pub mod tree;
pub mod workbook;
pub mod xml;

use std::collections::HashMap;

use infer::MatcherType;
use packs::limits;

use crate::ImportError;
use crate::progress::Progress;
use archive::Archive;
use bundle::Bundle;
use lines::Lines;
use tree::Node;
use workbook::Workbook;

pub enum Document {
    /// Only its questions tell whether it is a table, a list or something else.
    Text(String),
    Lines(Lines),
    Activity(h5p::Activity),
    Sheets(Workbook),
    Tree(Node),
}

pub struct Opened<'a> {
    pub document: Document,
    /// Those written into the file, by the names that the document gives them.
    pub pictures: HashMap<String, Vec<u8>>,
    /// A `.millonario` file, whose pictures are unpacked only if a question names them.
    pub bundle: Option<Bundle<'a>>,
}

impl From<Document> for Opened<'_> {
    fn from(document: Document) -> Self {
        Opened {
            document,
            pictures: HashMap::new(),
            bundle: None,
        }
    }
}

/// The kind of file is told from its content, never from its extension.
pub fn open<'a>(bytes: &'a [u8], progress: &mut Progress) -> Result<Opened<'a>, ImportError> {
    if infer::archive::is_zip(bytes) {
        return zipped(Archive::open(bytes)?, progress);
    }
    // Office's files until 2003 have the container of Windows' installers.
    if infer::archive::is_msi(bytes) {
        return workbook::old_office(bytes, progress);
    }
    let kind = infer::get(bytes);
    match kind.map(|kind| kind.extension()) {
        Some("pdf") => Err(ImportError::Pdf),
        Some("rtf") => Err(ImportError::OldDocument("RTF")),
        // Some signatures are two letters, as in "BMW…", so they only explain why it is no text.
        _ => match (
            encoding::decode(bytes),
            kind.map(|kind| kind.matcher_type()),
        ) {
            (Err(ImportError::Binary), Some(matcher)) => Err(refusal(matcher)),
            (Ok(text), _) if html::is_page(&text) => {
                Ok(Document::Lines(html::open(&text, progress)?).into())
            }
            (text, _) => Ok(Document::Text(text?).into()),
        },
    }
}

/// `infer` tells these apart by the order of their parts, which each program chooses anew.
fn zipped<'a>(
    mut archive: Archive<'a>,
    progress: &mut Progress,
) -> Result<Opened<'a>, ImportError> {
    let mime_type = archive.bytes("mimetype", 100)?.unwrap_or_default();
    let mime_type = String::from_utf8_lossy(&mime_type);
    if let Some(folder) = bundle::folder(&archive) {
        Bundle::open(archive, folder)
    } else if mime_type.contains("opendocument.spreadsheet") {
        workbook::ods(archive, progress)
    } else if let Some(part) = docx::main_part(&archive) {
        let lines = docx::open(&mut archive, part, progress)?;
        illustrated(lines, &mut archive)
    } else if mime_type.contains("opendocument.text") {
        let lines = odt::open(&mut archive, progress)?;
        illustrated(lines, &mut archive)
    } else if archive.has(h5p::MANIFEST) {
        let activity = h5p::open(&mut archive)?;
        let mut names = Vec::new();
        h5p::pictures(&activity.content, &mut names);
        Ok(Opened {
            pictures: unpacked(&mut archive, h5p::FOLDER, names)?,
            ..Document::Activity(activity).into()
        })
    } else if archive.has("ppt/presentation.xml") || mime_type.contains("presentation") {
        Err(ImportError::Unsupported("una presentación"))
    } else if archive.has("xl/workbook.bin") {
        Err(ImportError::Unsupported("un libro binario de Excel (XLSB)"))
    } else if archive.has("[Content_Types].xml") || archive.has("xl/workbook.xml") {
        workbook::xlsx(archive, progress)
    } else {
        Err(refusal(MatcherType::Archive))
    }
}

fn illustrated<'a>(lines: Lines, archive: &mut Archive) -> Result<Opened<'a>, ImportError> {
    Ok(Opened {
        pictures: unpacked(archive, "", lines.picture_names())?,
        ..Document::Lines(lines).into()
    })
}

/// The pictures with these names in a folder of the archive.
fn unpacked<'a>(
    archive: &mut Archive,
    folder: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Result<HashMap<String, Vec<u8>>, ImportError> {
    let (mut pictures, mut total) = (HashMap::new(), 0);
    for name in names {
        if !pictures.contains_key(name)
            && let Some(bytes) = archive.bytes(&format!("{folder}{name}"), limits::PICTURE_BYTES)?
        {
            total += bytes.len() as u64;
            pictures.insert(name.to_owned(), bytes);
        }
        if total > limits::SHARED_BYTES {
            return Err(ImportError::SharedTooBig);
        }
    }
    Ok(pictures)
}

fn refusal(kind: MatcherType) -> ImportError {
    ImportError::Unsupported(match kind {
        MatcherType::Image => "una imagen",
        MatcherType::Audio => "un sonido",
        MatcherType::Video => "un vídeo",
        MatcherType::Archive => "un archivo comprimido",
        _ => return ImportError::Binary,
    })
}
