//! What Moodle XML and GIFT have in common.

use packs::limits;
use packs::text::shorten;

/// The last name in "$course$/top/Tema 1/Repaso", where "//" stands for a slash.
pub fn category_name(path: &str) -> Option<String> {
    let path = path.replace("//", "\0");
    let is_context = |name: &&str| name.starts_with('$') && name.ends_with('$');
    let mut names = path
        .split('/')
        .map(str::trim)
        .skip_while(is_context)
        .peekable();
    names.next_if_eq(&"top");
    // Every question that follows gets a copy, so a huge one is cut now.
    names
        .last()
        .map(|name| shorten(&name.replace('\0', "/"), limits::CATEGORY_CHARS))
}

/// A half-right option cannot be offered as a wrong one, so any credit counts as right.
pub fn earns_credit(percentage: &str) -> bool {
    percentage
        .trim()
        .replace(',', ".")
        .parse::<f64>()
        .is_ok_and(|credit| credit > 0.0)
}

/// The Spanish name of one of Moodle's types of question.
pub fn kind_name(kind: &str) -> String {
    let name = match kind {
        "truefalse" => "verdadero o falso",
        "shortanswer" => "respuesta corta",
        "numerical" | "calculated" | "calculatedsimple" => "numérica",
        "matching" | "match" => "emparejar",
        "essay" => "ensayo",
        "description" => "descripción",
        "cloze" | "multianswer" | "gapselect" | "ddwtos" => "rellenar huecos",
        other => other,
    };
    shorten(name, 30)
}
