//! What a winner is handed, with its amount in words as a bank would want it.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Cheque {
    pub payee: String,
    pub amount: i64,
    pub unit: String,
    /// "un millón de euros".
    pub in_words: String,
    /// The mode or the format that it was won in.
    pub title: &'static str,
}

const UP_TO_29: &str = "cero un dos tres cuatro cinco seis siete ocho nueve diez once doce trece \
    catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiún veintidós veintitrés \
    veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve";
const FROM_30: &str = "treinta cuarenta cincuenta sesenta setenta ochenta noventa";
const FROM_100: &str = "ciento doscientos trescientos cuatrocientos quinientos seiscientos \
    setecientos ochocientos novecientos";
const MILLION: i64 = 1_000_000;

impl Cheque {
    /// None for nothing, or less.
    pub fn new(payee: &str, amount: i64, unit: &str, title: &'static str) -> Option<Cheque> {
        (amount > 0).then(|| Cheque {
            payee: payee.to_owned(),
            amount,
            unit: unit.to_owned(),
            in_words: in_words(amount, unit),
            title,
        })
    }
}

fn in_words(amount: i64, unit: &str) -> String {
    let number = cardinal(amount);
    let (one, many) = match unit {
        "€" => ("euro", "euros"),
        "$" => ("dólar", "dólares"),
        "puntos" => ("punto", "puntos"),
        // The number would have to agree with a unit whose gender is not known, so it stands alone.
        _ if amount % 10 == 1 && amount % 100 != 11 => {
            return format!("{}uno", number.trim_end_matches(['u', 'ú', 'n']));
        }
        _ => return number,
    };
    match amount {
        1 => format!("{number} {one}"),
        _ if amount % MILLION == 0 => format!("{number} de {many}"),
        _ => format!("{number} {many}"),
    }
}

/// As it is said before a masculine noun.
fn cardinal(number: i64) -> String {
    let word = |words: &str, index: i64| {
        let found = words.split(' ').nth(index as usize);
        found.unwrap_or_default().to_owned()
    };
    let (head, rest) = match number {
        ..30 => return word(UP_TO_29, number),
        30..100 => (word(FROM_30, number / 10 - 3), number % 10),
        100 => return "cien".to_owned(),
        101..1000 => (word(FROM_100, number / 100 - 1), number % 100),
        1000..2000 => ("mil".to_owned(), number % 1000),
        2000..MILLION => (format!("{} mil", cardinal(number / 1000)), number % 1000),
        MILLION..2_000_000 => ("un millón".to_owned(), number % MILLION),
        _ => (
            format!("{} millones", cardinal(number / MILLION)),
            number % MILLION,
        ),
    };
    match rest {
        0 => head,
        _ if number < 100 => format!("{head} y {}", cardinal(rest)),
        _ => format!("{head} {}", cardinal(rest)),
    }
}
