//! Splitting a cell that holds all of a question's options.

use std::borrow::Cow;

use crate::read::labels::{MOST_OPTIONS, split_inline};

/// These never occur inside an option.
const SURE_SEPARATORS: [&str; 2] = ["|", "\n"];
/// These may, as in "Austria-Hungría".
const DOUBTFUL_SEPARATORS: [&str; 7] = [";", " - ", " / ", "-", "/", ", ", ","];

/// How one column's cells are split.
pub struct Splitter {
    separator: &'static str,
    usual_parts: usize,
}

impl Splitter {
    /// Learns the separator that most often gives the same number of parts, three or more.
    pub fn for_cells<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Splitter {
        let splitters = DOUBTFUL_SEPARATORS.into_iter().flat_map(|separator| {
            [4, 3, 5, 6].map(|usual_parts| Splitter {
                separator,
                usual_parts,
            })
        });
        let fits = |splitter: &Splitter| {
            cells
                .clone()
                .filter(|cell| parts(cell, splitter.separator).len() == splitter.usual_parts)
                .count()
        };
        // Of equals the last wins, and the lists above put the likeliest first.
        splitters.rev().max_by_key(fits).unwrap_or(Splitter {
            separator: ";",
            usual_parts: 4,
        })
    }

    /// `None` when a separator may be part of an option, which would shift those after it.
    pub fn split<'a>(&self, cell: &'a str) -> Option<Vec<Cow<'a, str>>> {
        if let Some(options) = as_list(cell) {
            return Some(options.into_iter().map(Cow::from).collect());
        }
        let inline = split_inline(cell);
        let options = match SURE_SEPARATORS
            .into_iter()
            .find(|separator| cell.contains(separator))
        {
            Some(separator) => parts(cell, separator),
            None if inline.len() > 2 => inline
                .into_iter()
                .map(|part| part.trim_end_matches([',', ';']))
                .collect(),
            None => {
                Some(parts(cell, self.separator)).filter(|parts| parts.len() <= self.usual_parts)?
            }
        };
        let is_bulleted = options.iter().all(|option| option.starts_with("- "));
        let bare = |option: &'a str| option[if is_bulleted { 2 } else { 0 }..].into();
        (options.len() <= MOST_OPTIONS).then(|| options.into_iter().map(bare).collect())
    }
}

fn parts<'a>(cell: &'a str, separator: &str) -> Vec<&'a str> {
    let cell = if separator == "|" {
        cell.trim_start_matches('|')
    } else {
        cell
    };
    let mut parts: Vec<&str> = cell
        .trim_end_matches(separator)
        .splitn(MOST_OPTIONS + 1, separator)
        .map(str::trim)
        .collect();
    if separator == "\n" {
        parts.retain(|part| !part.is_empty());
    }
    parts
}

/// `["Uno", "Dos"]`, as a script leaves a list in a cell.
fn as_list(cell: &str) -> Option<Vec<String>> {
    if !cell.starts_with('[') || cell.len() > 4096 {
        return None;
    }
    serde_json::from_str(cell)
        .or_else(|_| serde_json::from_str(&cell.replace('\'', "\"")))
        .ok()
}
