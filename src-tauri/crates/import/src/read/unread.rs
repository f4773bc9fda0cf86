//! Telling that a table went on past the sheets or the columns that are read.

use packs::limits;

use crate::open::grid::Unread;
use crate::read::entry::Reading;
use crate::{ImportError, ImportNote};

impl Unread {
    /// Adds a warning, or gives the limit as the cause if the part that was read has no questions.
    pub fn tell(self, reading: Result<Reading, ImportError>) -> Result<Reading, ImportError> {
        let limits = [
            (
                self.sheets,
                format!("las primeras {} hojas", limits::SHEETS),
            ),
            (
                self.columns,
                format!("las primeras {} columnas", limits::COLUMNS),
            ),
            (
                self.fields,
                format!("los primeros {} campos", limits::COLUMNS),
            ),
        ];
        let passed = limits
            .into_iter()
            .filter_map(|(is_passed, limit)| is_passed.then_some(limit));
        let limit = passed.collect::<Vec<_>>().join(" y ");
        let mut reading = match reading {
            Err(ImportError::NoQuestions) if !limit.is_empty() => {
                return Err(ImportError::NoQuestionsWithin(limit));
            }
            reading => reading?,
        };
        if !limit.is_empty() {
            let message = format!("Solo se leen {limit}, y el archivo tiene más.");
            reading.notes.push(ImportNote::warning(message));
        }
        if self.pictures {
            reading.notes.push(ImportNote::warning(
                "El libro tiene imágenes que no se pueden leer. Para importarlas, guárdalo como \
                 XLSX con cada imagen sobre la fila de su pregunta, y no dentro de una celda.",
            ));
        }
        Ok(reading)
    }
}
