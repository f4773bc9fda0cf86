//! Splitting delimited text into fields. The `csv` crate is not used, because hand-typed files
//! need what it does not do: keep the quotes of `"Guernica" es de…`, see a quoted field after a
//! space, and stop an unclosed quote from swallowing the rows below.

use std::borrow::Cow;

use packs::export::ROW_SEPARATORS;
use packs::limits;

/// Bounds the search for a closing quote, which keeps reading linear.
const MOST_BARE_QUOTES: usize = 16;

pub struct Records<'a> {
    pub rest: &'a str,
    pub separator: char,
}

impl<'a> Iterator for Records<'a> {
    type Item = Vec<Cow<'a, str>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let mut fields = Vec::new();
        loop {
            let (field, rest) = self.quoted().unwrap_or_else(|| self.bare());
            // One more is kept if it holds anything, to tell that the row goes on.
            let is_a_sign = fields.len() == limits::COLUMNS && !field.trim().is_empty();
            if fields.len() < limits::COLUMNS || is_a_sign {
                fields.push(field);
            }
            self.rest = rest.get(1..).unwrap_or_default();
            if !rest.starts_with(self.separator) {
                return Some(fields);
            }
        }
    }
}

impl<'a> Records<'a> {
    /// The next field, and the text from the separator or line end that closes it.
    fn bare(&self) -> (Cow<'a, str>, &'a str) {
        let end = self
            .rest
            .find([self.separator, '\n'])
            .unwrap_or(self.rest.len());
        (self.rest[..end].into(), &self.rest[end..])
    }

    /// Like [`Self::bare`], if the field is wrapped in quotes.
    fn quoted(&self) -> Option<(Cow<'a, str>, &'a str)> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut bare_quotes = 0;
        let mut from = 0;
        while bare_quotes < MOST_BARE_QUOTES {
            let quote = from + inside[from..].find('"')?;
            let (field, after) = (&inside[..quote], &inside[quote + 1..]);
            let rest = after.trim_start_matches(' ');
            let is_in_quotation = bare_quotes % 2 == 1;
            from = quote + 1;
            if !is_in_quotation && after.starts_with('"') {
                from += 1;
            } else if !is_in_quotation
                && (rest.is_empty() || rest.starts_with([self.separator, '\n']))
            {
                let text = if bare_quotes > 0 {
                    field.to_owned()
                } else {
                    field.replace("\"\"", "\"")
                };
                return (!self.swallows_rows(field)).then_some((text.into(), rest));
            } else if is_in_quotation
                || field.ends_with([' ', '¿', '¡', '(']) && !field.contains('\n')
            {
                bare_quotes += 1;
            } else {
                return None;
            }
        }
        None
    }

    fn swallows_rows(&self, field: &str) -> bool {
        field
            .split_once('\n')
            .is_some_and(|(first, _)| first.matches(self.separator).count() >= ROW_SEPARATORS)
    }
}

/// What a row's trimmed cells no longer show.
#[derive(Clone, Copy, Default)]
pub struct Typing {
    /// The blank ones at the end included.
    pub fields: usize,
    /// The first field whose separator is spaced as inside a text, and unlike most in the row.
    pub odd_field: Option<usize>,
}

impl Typing {
    pub fn of(fields: &[impl AsRef<str>]) -> Typing {
        let field = |at: usize| fields[at].as_ref();
        let mut filled = (1..fields.len()).filter(|&at| !field(at).trim().is_empty());
        let spaced = filled.clone().filter(|&at| field(at).starts_with(' '));
        let is_spaced_row = spaced.count() * 2 > filled.clone().count();
        let is_digit = |sign: char| sign.is_ascii_digit();
        let is_odd = |&at: &usize| match (field(at - 1), field(at)) {
            // "3,14" among "Uno, Dos, Tres".
            (head, tail) if is_spaced_row => head.ends_with(is_digit) && tail.starts_with(is_digit),
            // "Lima, Perú" among "Uno,Dos,Tres".
            (head, tail) => {
                tail.strip_prefix(' ') == Some(tail.trim())
                    && head.ends_with(|last: char| !last.is_whitespace() && last != '?')
            }
        };
        Typing {
            fields: fields.len(),
            odd_field: filled.find(is_odd),
        }
    }
}
