//! Writing a pack for other people and programs. Whatever is written here, import reads back.

mod album;
mod bundle;
mod html;
mod losses;
mod moodle;
mod tables;
mod texts;

use std::path::Path;

pub use album::{Album, LoosePictures};
pub use bundle::{PACK_FILE, PICTURES_FOLDER};
pub use html::{PLUGIN_FILE, SOURCE_ATTRIBUTE, with_source};
pub use losses::{ExportLosses, carried, losses};
pub use moodle::{KEEP_ORDER_TAG, LEVEL_TAG};
use rules::Question;
use serde::{Deserialize, Serialize};
pub use tables::ROW_SEPARATORS;
pub use tables::{csv_bytes, template};
use ts_rs::TS;

use crate::error::PackError;
use crate::limits;
use crate::pack::Pack;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    /// A ZIP of the pack and its pictures.
    Millonario,
    Pack,
    Xlsx,
    Csv,
    MoodleXml,
    Gift,
    Aiken,
}

impl ExportFormat {
    pub const ALL: [ExportFormat; 7] = [
        ExportFormat::Millonario,
        ExportFormat::Pack,
        ExportFormat::Xlsx,
        ExportFormat::Csv,
        ExportFormat::MoodleXml,
        ExportFormat::Gift,
        ExportFormat::Aiken,
    ];

    pub fn extension(self) -> &'static str {
        match self {
            ExportFormat::Millonario => "millonario",
            ExportFormat::Pack => "json",
            ExportFormat::Xlsx => "xlsx",
            ExportFormat::Csv => "csv",
            ExportFormat::MoodleXml => "xml",
            ExportFormat::Gift => "gift",
            ExportFormat::Aiken => "txt",
        }
    }

    /// The format that a path's extension names.
    pub fn of_path(path: &Path) -> Option<ExportFormat> {
        let extension = path.extension()?;
        ExportFormat::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

/// The content of the file, for [`crate::write_safely`]. One too big to be read back is refused.
pub fn to_bytes(
    pack: &Pack,
    format: ExportFormat,
    album: &dyn Album,
) -> Result<Vec<u8>, PackError> {
    let kept = (pack.questions.iter()).filter_map(|question| carried(question, format, album));
    let kept = Pack {
        name: pack.name.clone(),
        questions: kept.collect(),
    };
    if kept.questions.is_empty() && !pack.questions.is_empty() {
        return Err(PackError::NothingToExport);
    }
    let file = match format {
        ExportFormat::Millonario => bundle::write(&kept, album)?,
        ExportFormat::Pack => pack_file(&kept)?,
        ExportFormat::Xlsx => tables::xlsx(&kept.questions)?,
        ExportFormat::Csv => tables::csv(&kept.questions),
        ExportFormat::MoodleXml => moodle::xml(&kept.questions, album)?.into_bytes(),
        ExportFormat::Gift => texts::gift(&kept.questions).into_bytes(),
        ExportFormat::Aiken => texts::aiken(&kept.questions).into_bytes(),
    };
    check_size(file.len())?;
    Ok(file)
}

/// The pack's own JSON, if it is small enough to be read back.
pub(crate) fn pack_file(pack: &Pack) -> Result<Vec<u8>, PackError> {
    let file = pack.to_json().into_bytes();
    check_size(file.len()).map(|()| file)
}

fn check_size(bytes: usize) -> Result<(), PackError> {
    match bytes as u64 {
        bytes if bytes > limits::FILE_BYTES => Err(PackError::WouldBeTooBig { bytes }),
        _ => Ok(()),
    }
}

/// Whether its statement is true, if it is a question of true or false.
fn truth(question: &Question) -> Option<bool> {
    (question.options == crate::draft::TRUE_OR_FALSE).then_some(question.answer.index() == 0)
}
