//! Open Trivia DB encodes its text in one of three ways, and the file does not say which.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;

use crate::open::grid::Row;
use crate::open::styled::Styled;

pub fn decode(rows: &mut [Row]) {
    let cells = || rows.iter().flat_map(Row::texts);
    let decoder: fn(&str) -> String = if cells().all(|cell| from_base64(cell).is_some()) {
        |cell| from_base64(cell).unwrap_or_default()
    } else if cells().all(|cell| cell.is_ascii() && !cell.contains([' ', '?'])) {
        // The older of its two URL encodings writes a space as "+"; both write a plus as "%2B".
        |cell| {
            percent_decode_str(&cell.replace('+', " "))
                .decode_utf8_lossy()
                .into_owned()
        }
    } else {
        |cell| decode_html_entities(cell).into_owned()
    };
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        *cell = Styled::plain(decoder(cell.as_str()));
    }
}

fn from_base64(cell: &str) -> Option<String> {
    String::from_utf8(STANDARD.decode(cell).ok()?).ok()
}
