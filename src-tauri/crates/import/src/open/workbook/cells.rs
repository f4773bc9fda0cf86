//! Writing an Excel cell as it shows: "1810", "50%", "12/10/1492".

use std::borrow::Cow;

use calamine::DataRef;
use ssfmt::{DateSystem, FormatOptions, Locale};

/// Excel's own limit on a format's code.
const LONGEST_CODE: usize = 255;

pub struct CellWriter(FormatOptions);

impl CellWriter {
    pub fn new(counts_from_1904: bool) -> CellWriter {
        // A workbook does not record its separators. A space for thousands cannot be misread
        // in any country, as "1,000" and "1.000" can.
        let locale = Locale {
            thousands_separator: ' ',
            month_names_short: [
                "ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic",
            ],
            month_names_full: [
                "enero",
                "febrero",
                "marzo",
                "abril",
                "mayo",
                "junio",
                "julio",
                "agosto",
                "septiembre",
                "octubre",
                "noviembre",
                "diciembre",
            ],
            day_names_short: ["dom", "lun", "mar", "mié", "jue", "vie", "sáb"],
            day_names_full: [
                "domingo",
                "lunes",
                "martes",
                "miércoles",
                "jueves",
                "viernes",
                "sábado",
            ],
            ..Locale::en_us()
        };
        let date_system = if counts_from_1904 {
            DateSystem::Date1904
        } else {
            DateSystem::Date1900
        };
        CellWriter(FormatOptions {
            date_system,
            locale,
        })
    }

    /// A cell with an error is empty, so that "#DIV/0!" never becomes an option.
    pub fn text<'a>(&self, value: &'a DataRef, code: Option<&str>) -> Cow<'a, str> {
        match value {
            DataRef::SharedString(text) => (*text).into(),
            DataRef::String(text) | DataRef::DurationIso(text) => text.into(),
            DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").into(),
            DataRef::Int(number) => self.number(*number as f64, code).into(),
            DataRef::Float(number) => self.number(*number, code).into(),
            DataRef::DateTime(date) => self.number(date.as_f64(), code.or(Some(SHORT_DATE))).into(),
            DataRef::Bool(true) => "VERDADERO".into(),
            DataRef::Bool(false) => "FALSO".into(),
            DataRef::Error(_) | DataRef::Empty => "".into(),
        }
    }

    fn number(&self, number: f64, code: Option<&str>) -> String {
        let code = code.filter(|code| {
            code.len() <= LONGEST_CODE && !code.eq_ignore_ascii_case("general") && *code != "@"
        });
        let formatted = code.and_then(|code| ssfmt::format(number, code, &self.0).ok());
        formatted
            .filter(|text| !text.trim().is_empty())
            .unwrap_or_else(|| {
                // Fifteen digits, as Excel keeps, so that 0.1 + 0.2 is 0.3.
                format!("{number:.14e}")
                    .parse()
                    .unwrap_or(number)
                    .to_string()
            })
    }
}

const SHORT_DATE: &str = "dd/mm/yyyy";

/// The built-in formats that follow the reader's country, which here puts the day first.
pub fn local_format(id: u32) -> Option<&'static str> {
    match id {
        14 => Some(SHORT_DATE),
        22 => Some("dd/mm/yyyy h:mm"),
        _ => None,
    }
}
