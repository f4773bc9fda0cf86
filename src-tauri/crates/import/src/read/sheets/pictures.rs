//! Giving each question the picture that lies on its row.

use std::collections::BTreeMap;

use packs::Fault;
use rules::Picture;

use crate::open::workbook::Placed;
use crate::read::entry::{Entry, Reading};
use crate::{ColumnRole, ImportColumn, ImportNote, ImportPlace};

pub fn place(reading: &mut Reading, pictures: &[Placed]) {
    let mut by_row: BTreeMap<Option<usize>, Vec<&Placed>> = BTreeMap::new();
    for picture in pictures {
        by_row.entry(picture.row).or_default().push(picture);
    }
    let row_of = |entry: &Entry| match entry.place {
        ImportPlace::Row(row) | ImportPlace::Line(row) => Some(row),
        _ => None,
    };
    let first_row = reading.entries.first().and_then(row_of);
    for entry in &mut reading.entries {
        if let Some(found) = row_of(entry).and_then(|row| by_row.remove(&Some(row))) {
            give(entry, &found, &reading.columns);
        }
    }
    // One that stays above the questions is a logo.
    let mut left = by_row.into_values().flatten();
    if let Some(stray) = left.find(|one| one.row.is_none() || one.row > first_row) {
        reading.notes.push(ImportNote {
            place: stray.row.map(ImportPlace::Row),
            ..ImportNote::warning(
                "Hay alguna imagen que no está en la fila de ninguna pregunta, y no se ha \
                 importado. Puedes añadirla después en el editor.",
            )
        });
    }
}

fn give(entry: &mut Entry, pictures: &[&Placed], columns: &[ImportColumn]) {
    let ([picture], None) = (pictures, &entry.draft.picture) else {
        return entry.rule_out(Fault::Garbled(
            "Tiene varias imágenes, y una pregunta solo puede llevar una.",
        ));
    };
    let role = columns.get(picture.column).map(|column| column.role);
    let doubt = match role {
        Some(ColumnRole::Option | ColumnRole::RightOption | ColumnRole::Explanation) => Some(
            "Su imagen estaba sobre una opción o la explicación, y se mostrará con la pregunta. \
             Comprueba que no revela la respuesta.",
        ),
        _ if picture.overflows => {
            Some("Su imagen ocupa varias filas. Comprueba que es de esta pregunta.")
        }
        _ => None,
    };
    entry.doubts.extend(doubt.map(str::to_owned));
    entry.draft.picture = Some(Picture {
        file: picture.file.clone(),
        alt: None,
    });
}
