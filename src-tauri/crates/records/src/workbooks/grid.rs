//! The sheet of pupils by questions.

use rust_xlsxwriter::{FormatAlign, Worksheet, XlsxError as Error};

use super::sheet::{Cell, body, heading, named};
use crate::{Report, ReportOutcome};

pub struct Look {
    pub word: &'static str,
    fill: u32,
}

pub fn look(outcome: ReportOutcome) -> Look {
    let (word, fill) = match outcome {
        ReportOutcome::Right => ("Acierto", 0xc9f0d8),
        ReportOutcome::Wrong => ("Fallo", 0xffc9c9),
        ReportOutcome::Unanswered => ("Sin responder", 0xffe9a3),
        ReportOutcome::Annulled => ("Anulada", 0xe3e6ef),
        ReportOutcome::Swapped => ("Cambiada", 0xe3e6ef),
        ReportOutcome::Absent => ("No participó", 0xffffff),
    };
    Look { word, fill }
}

pub fn sheet(report: &Report) -> Result<Worksheet, Error> {
    let mut sheet = named("Respuestas")?;
    sheet.set_freeze_panes(1, 1)?.set_column_width(0, 34)?;
    sheet.write_string_with_format(0, 0, "Nombre", &heading())?;
    for column in (1..=u16::MAX).take(report.columns) {
        let title = match report.in_turns {
            true => format!("Su {column}.ª"),
            false => format!("Pregunta {column}"),
        };
        sheet.set_column_width(column, 14)?;
        sheet.write_string_with_format(0, column, title, &heading())?;
    }
    for (row, pupil) in (1..).zip(&report.pupils) {
        Cell::text(&pupil.name).write(&mut sheet, row, 0)?;
        for (column, cell) in (1..).zip(&pupil.cells) {
            let Look { word, fill } = look(cell.outcome);
            let format = body()
                .set_align(FormatAlign::Center)
                .set_background_color(fill);
            sheet.write_string_with_format(row, column, word, &format)?;
        }
    }
    Ok(sheet)
}
