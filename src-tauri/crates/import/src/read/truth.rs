//! Questions of true or false.

use packs::TRUE_OR_FALSE;
use packs::text::compact;

use crate::read::entry::Entry;

/// What "Verdadero", "F" or "true" says.
pub fn truth(word: &str) -> Option<bool> {
    match compact(word.get(..20).unwrap_or(word)).as_str() {
        "verdadero" | "verdadera" | "v" | "true" | "t" => Some(true),
        "falso" | "falsa" | "f" | "false" => Some(false),
        _ => None,
    }
}

pub fn make_true_or_false(entry: &mut Entry, is_true: bool) {
    entry.draft.options = TRUE_OR_FALSE.map(str::to_owned).to_vec();
    entry.draft.right = vec![usize::from(!is_true)];
    entry.key.clear();
}
