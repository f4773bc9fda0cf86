//! A table of the ranking, with the columns of its CSV.

use super::sheet::{Cell, Column, table};
use super::workbook;
use crate::{RankingEntry, RecordsError};

pub fn ranking_workbook(entries: &[RankingEntry]) -> Result<Vec<u8>, RecordsError> {
    let columns: &[Column<RankingEntry>] = &[
        ("Puesto", 11, &|one| {
            one.place.map_or(Cell::Blank, Cell::Whole)
        }),
        ("Nombre", 34, &|one| Cell::text(&one.player)),
        ("Pregunta alcanzada", 14, &|one| Cell::Whole(one.reached)),
        ("Aciertos", 13, &|one| Cell::Whole(one.right_answers)),
        ("Preguntas", 14, &|one| Cell::Whole(one.length)),
        ("Resultado", 14, &|one| Cell::Whole(one.score)),
        ("Unidad", 14, &|one| Cell::text(&one.unit)),
        ("Paquetes", 34, &|one| Cell::text(&one.packs)),
        ("Fecha", 18, &|one| Cell::Date(one.date.clone())),
    ];
    workbook([table("Ranking", columns, entries)?])
}
