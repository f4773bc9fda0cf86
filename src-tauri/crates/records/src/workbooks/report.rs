//! A match's workbook, and its sheets of pupils and of questions.

use rules::Question;
use rust_xlsxwriter::{
    ConditionalFormatDataBar, ConditionalFormatType, Worksheet, XlsxError as Error,
};

use super::sheet::{Cell, Column, table};
use super::{grid, summary, workbook};
use crate::{RecordsError, Report, ReportPupil, ReportQuestion};

const BAR: u32 = 0x8fd9ae;
const MARK_COLUMN: u16 = 1;
const SHARE_COLUMN: u16 = 2;

impl Report {
    pub fn workbook(&self) -> Result<Vec<u8>, RecordsError> {
        let plain = |one: &ReportQuestion| ReportQuestion {
            question: in_plain_text(&one.question),
            ..one.clone()
        };
        let hardest_first = self.summary.hardest_first.iter();
        let questions: Vec<_> = hardest_first
            .map(|&at| plain(&self.questions[at]))
            .collect();
        workbook([
            summary::sheet(self, &questions)?,
            pupils_sheet(self)?,
            questions_sheet(&questions, self.in_turns)?,
            grid::sheet(self)?,
        ])
    }
}

/// Formulas are written out, and a picture is told by its description.
fn in_plain_text(question: &Question) -> Question {
    let mut plain = question.without_markup(|tree| tree.plain());
    if let Some(picture) = &question.picture {
        let alt = picture.alt.as_ref().map(|alt| format!(": {alt}"));
        plain.text += &format!(" [Imagen{}]", alt.unwrap_or_default());
    }
    plain
}

fn pupils_sheet(report: &Report) -> Result<Worksheet, Error> {
    let score = format!("Resultado ({})", report.about.unit);
    let columns: &[Column<ReportPupil>] = &[
        ("Nombre", 34, &|one| Cell::text(&one.name)),
        ("Nota sobre 10", 18, &|one| {
            one.counts.mark.map_or(Cell::Blank, Cell::OneDecimal)
        }),
        ("Aciertos", 13, &|one| Cell::whole(one.counts.right)),
        ("Fallos", 11, &|one| Cell::whole(one.counts.wrong)),
        ("Sin responder", 14, &|one| {
            Cell::whole(one.counts.unanswered)
        }),
        ("Preguntas que cuentan", 16, &|one| {
            Cell::whole(one.counts.asked)
        }),
        ("No participó", 14, &|one| Cell::whole(one.counts.absent)),
        (&score, 15, &|one| Cell::Whole(one.score)),
        ("Puesto", 11, &|one| Cell::Whole(one.place)),
    ];
    let sheet = table("Alumnos", columns, &report.pupils)?;
    with_bars(sheet, MARK_COLUMN, report.pupils.len(), 10)
}

fn questions_sheet(questions: &[ReportQuestion], in_turns: bool) -> Result<Worksheet, Error> {
    let whose: Column<ReportQuestion> = match in_turns {
        true => ("Le tocó a", 24, &|one| {
            one.asked_of.clone().map_or(Cell::Blank, Cell::Text)
        }),
        false => ("No participaron", 16, &|one| Cell::whole(one.counts.absent)),
    };
    let columns: &[Column<ReportQuestion>] = &[
        ("N.º", 8, &|one| Cell::whole(one.number)),
        ("Pregunta", 52, &|one| Cell::text(&one.question.text)),
        ("% de aciertos", 16, &share_right),
        ("Respuesta correcta", 26, &|one| {
            Cell::text(one.question.right_option())
        }),
        ("Error más elegido", 26, &tempting),
        ("Lo eligieron", 12, &|one| match one.tempting.first() {
            Some(&option) => Cell::whole(one.votes[option]),
            None => Cell::Blank,
        }),
        ("Aciertos", 12, &|one| Cell::whole(one.counts.right)),
        ("Fallos", 10, &|one| Cell::whole(one.counts.wrong)),
        ("Sin responder", 13, &|one| {
            Cell::whole(one.counts.unanswered)
        }),
        whose,
        ("Segundos de media", 13, &|one| {
            one.seconds.map_or(Cell::Blank, Cell::OneDecimal)
        }),
        ("Categoría", 20, &|one| {
            one.question
                .category
                .clone()
                .map_or(Cell::Blank, Cell::Text)
        }),
    ];
    let sheet = table("Preguntas", columns, questions)?;
    with_bars(sheet, SHARE_COLUMN, questions.len(), 1)
}

pub(super) fn share_right(one: &ReportQuestion) -> Cell {
    match one.voided {
        Some(why) => Cell::text(grid::look(why).word),
        None => one.counts.percent.map_or(Cell::Blank, Cell::Percent),
    }
}

pub(super) fn tempting(one: &ReportQuestion) -> Cell {
    let options = one.tempting.iter().map(|&at| &*one.question.options[at]);
    Cell::Text(options.collect::<Vec<_>>().join(" | "))
}

/// Draws a bar behind each figure of a column, which is whole at `full`.
fn with_bars(mut sheet: Worksheet, column: u16, rows: usize, full: u8) -> Result<Worksheet, Error> {
    let bars = ConditionalFormatDataBar::new()
        .set_minimum(ConditionalFormatType::Number, 0)
        .set_maximum(ConditionalFormatType::Number, full)
        .set_fill_color(BAR)
        .set_solid_fill(true);
    sheet.add_conditional_format(1, column, rows.max(1) as u32, column, &bars)?;
    Ok(sheet)
}
