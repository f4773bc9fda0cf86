//! MathML as LaTeX.

use super::{FUNCTIONS, accent, command, fenced, matrix, root, scripts, symbols, words};
use crate::open::element::Element;

pub fn latex(math: &Element) -> String {
    let is_tex = |note: &&Element| note.get("encoding") == Some("application/x-tex");
    let source = math.find("annotation").filter(is_tex);
    let latex = source.map_or_else(|| convert(math), Element::all_text);
    latex.trim().replace('\n', " ")
}

fn convert(element: &Element) -> String {
    match element.name.as_str() {
        "mtext" | "ms" => return words(&element.all_text()),
        "mi" | "mn" | "mo" => return token(element),
        "mspace" => return "\\ ".to_owned(),
        "annotation" | "annotation-xml" | "mphantom" => return String::new(),
        "mtable" => {
            let cells = |row: &Element| row.elements().map(convert).collect();
            return matrix(element.elements().map(cells));
        }
        _ => {}
    }
    let parts: Vec<String> = element.elements().map(convert).collect();
    let sign = || element.elements().last().map(Element::all_text);
    match (element.name.as_str(), &parts[..]) {
        ("mfrac", [top, bottom]) if matches!(element.get("linethickness"), Some("0" | "0px")) => {
            format!("{{{top} \\atop {bottom}}}")
        }
        ("mfrac", [top, bottom]) => command("frac", &[top, bottom]),
        ("msqrt", _) => root("", &parts.concat()),
        ("mroot", [radicand, degree]) => root(degree, radicand),
        ("msup", [base, above]) => scripts(base, "", above),
        ("msub" | "munder", [base, below]) => scripts(base, below, ""),
        ("msubsup" | "munderover", [base, below, above]) => scripts(base, below, above),
        ("mover", [base, above]) => match sign().as_deref().and_then(accent) {
            Some(name) => command(name, &[base]),
            None => command("overset", &[above, base]),
        },
        ("mmultiscripts", [base, ..]) => multiscripts(element, base, &parts),
        ("mfenced", _) => fenced(
            element.get("open").unwrap_or("("),
            &parts.join(","),
            element.get("close").unwrap_or(")"),
        ),
        _ => parts.concat(),
    }
}

fn token(element: &Element) -> String {
    let text = element.all_text();
    let is_word = text
        .trim()
        .chars()
        .filter(|sign| sign.is_alphabetic())
        .count()
        > 1;
    match element.is("mo") && is_word && !FUNCTIONS.contains(&text.trim()) {
        true => words(&text),
        false => symbols(text.trim()),
    }
}

/// The numbers before an element's symbol, and any after it.
fn multiscripts(element: &Element, base: &str, parts: &[String]) -> String {
    let divide = element.elements().position(|child| child.is("mprescripts"));
    let (after, before) = parts.split_at(divide.unwrap_or(parts.len()));
    let around = |base: &str, parts: &[String]| match parts {
        [_, below, above, ..] => Some(scripts(base, below, above)),
        _ => None,
    };
    around("\\,", before).unwrap_or_default() + &around(base, after).unwrap_or(base.to_owned())
}
