//! A key that goes on to say why: "Lima. Se fundó en 1535" or "B, porque…".

use packs::text::strip_prefix_ignoring_case;

use super::text;
use crate::read::labels::{letter_position, lettered};

const STOPS: [&str; 8] = [". ", ", ", "; ", ": ", " (", " - ", " – ", "\n"];
const CAUSES: [&str; 5] = ["porque ", "ya que ", "pues ", "puesto que ", "because "];
/// Each is compared with every option.
const MOST_CUTS: usize = 12;

/// The key itself, and its reason.
pub fn split<'a>(key: &'a str, options: &[String]) -> Option<(&'a str, &'a str)> {
    let is_cause =
        |text: &str| (CAUSES.iter()).any(|cause| strip_prefix_ignoring_case(text, cause).is_some());
    let cuts = key.char_indices().filter_map(|(at, _)| {
        let rest = &key[at..];
        let after_stop = STOPS.iter().find_map(|stop| rest.strip_prefix(stop));
        let reason = after_stop.or(rest.strip_prefix(' ').filter(|rest| is_cause(rest)))?;
        Some((&key[..at], reason.trim()))
    });
    let cuts: Vec<_> = cuts.take(MOST_CUTS).collect();
    let names_option = |text: &str| text::position(text, options).is_some();
    // The longest first: "Santiago, Chile" may be an option beside "Santiago".
    let (head, reason) = cuts.into_iter().rfind(|&(head, reason)| {
        let letter = head.trim_end_matches([')', ',', '.']).parse().ok();
        match letter.and_then(letter_position) {
            // In "A. Einstein" it is an initial.
            Some(_) => is_cause(reason),
            None => {
                names_option(head) || lettered(head).is_some_and(|label| names_option(label.text))
            }
        }
    })?;
    // "Lima, Quito y Cali" gives several answers.
    let mut items = reason
        .split([',', ';', '\n', ')'])
        .flat_map(|item| item.split(" y "));
    let lists_more =
        items.any(|item| names_option(lettered(item.trim()).map_or(item, |label| label.text)));
    let is_bracketed = key[head.len()..].starts_with(" (");
    let reason = reason
        .strip_suffix(')')
        .filter(|_| is_bracketed)
        .unwrap_or(reason);
    (!lists_more).then_some((head, reason))
}
