//! The first sheet of a match's workbook: the group's figures, and what it missed most.

use rust_xlsxwriter::{Chart, ChartSolidFill, Format, Worksheet, XlsxError as Error};

use super::report::{share_right, tempting};
use super::sheet::{Cell, NAVY, heading, named, write_row};
use crate::{Report, ReportQuestion};

const NAME: &str = "Resumen";
const WIDTHS: [u8; 4] = [52, 24, 30, 30];
const MOST_MISSED: usize = 3;
const MARK_NOTE: &str = "La nota es aciertos entre preguntas que cuentan, por 10. No cuentan las \
    anuladas, las cambiadas ni aquellas en las que el alumno no participó.";

/// `questions` are in plain text, the most missed first.
pub fn sheet(report: &Report, questions: &[ReportQuestion]) -> Result<Worksheet, Error> {
    let mut sheet = named(NAME)?;
    sheet
        .set_screen_gridlines(false)
        .set_print_fit_to_pages(1, 1);
    for (column, width) in (0..).zip(WIDTHS) {
        sheet.set_column_width(column, width)?;
    }
    let title = Format::new()
        .set_bold()
        .set_font_size(16)
        .set_font_color(NAVY);
    sheet.write_string_with_format(0, 0, "Informe de la partida", &title)?;
    sheet.set_row_height(0, 24)?.write_string(1, 0, MARK_NOTE)?;

    let missed = questions.iter().filter(|one| one.misses() > 0);
    let missed = missed.take(MOST_MISSED).map(|one| {
        let [text, right] = [&one.question.text, one.question.right_option()].map(Cell::text);
        vec![text, share_right(one), right, tempting(one)]
    });
    let headings = [
        "Las más falladas",
        "% de aciertos",
        "Respuesta correcta",
        "Error más elegido",
    ];
    let facts_row = block(&mut sheet, 3, &headings, missed)?;
    let facts = facts(report)
        .into_iter()
        .map(|(label, cell)| vec![Cell::text(label), cell]);
    let bands_row = block(&mut sheet, facts_row, &["La partida", ""], facts)?;
    let bands = report.summary.bands.iter();
    let bands = bands.map(|&(band, pupils)| vec![Cell::text(band), Cell::whole(pupils)]);
    let topics_row = block(&mut sheet, bands_row, &["Nota", "Alumnos"], bands)?;
    let topics = report.summary.topics.iter().map(|(topic, counts)| {
        vec![
            Cell::text(topic),
            counts.percent.map_or(Cell::Blank, Cell::Percent),
        ]
    });
    if topics.len() > 0 {
        block(
            &mut sheet,
            topics_row,
            &["Categoría", "% de aciertos"],
            topics,
        )?;
    }
    let chart = marks_chart(bands_row + 1, topics_row - 2);
    sheet.insert_chart_with_offset(facts_row, 2, &chart, 16, 0)?;
    Ok(sheet)
}

fn facts(report: &Report) -> Vec<(&'static str, Cell)> {
    let Report { about, summary, .. } = report;
    let group = (!about.group.is_empty()).then(|| ("Grupo", Cell::text(&about.group)));
    let facts = [
        ("Paquetes", Cell::text(&about.packs)),
        ("Formato", Cell::text(about.format_title)),
        ("Fecha", Cell::Date(about.date.clone())),
        ("Alumnos", Cell::whole(report.pupils.len())),
        ("Preguntas", Cell::whole(report.questions.len())),
        (
            "Nota media",
            summary.mean_mark.map_or(Cell::Blank, Cell::OneDecimal),
        ),
        (
            "% de aciertos",
            summary.counts.percent.map_or(Cell::Blank, Cell::Percent),
        ),
        ("Aciertos", Cell::whole(summary.counts.right)),
        ("Fallos", Cell::whole(summary.counts.wrong)),
        ("Sin responder", Cell::whole(summary.counts.unanswered)),
    ];
    group.into_iter().chain(facts).collect()
}

/// Writes a small table from row `top`, and gives the row where the next may begin.
fn block(
    sheet: &mut Worksheet,
    top: u32,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<Cell>>,
) -> Result<u32, Error> {
    sheet.write_row_with_format(top, 0, headings.iter().copied(), &heading())?;
    let mut next = top + 1;
    for cells in rows {
        write_row(sheet, next, &cells, &WIDTHS)?;
        next += 1;
    }
    Ok(next + 1)
}

fn marks_chart(first: u32, last: u32) -> Chart {
    let mut chart = Chart::new_column();
    chart
        .add_series()
        .set_categories((NAME, first, 0, last, 0))
        .set_values((NAME, first, 1, last, 1))
        .set_format(ChartSolidFill::new().set_color(NAVY))
        .set_gap(50);
    chart.title().set_name("Alumnos por nota");
    chart.legend().set_hidden();
    chart.set_width(410).set_height(340);
    chart
}
