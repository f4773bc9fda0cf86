//! Word's equations (OMML) as LaTeX.

use super::{accent, command, fenced, matrix, root, scripts, symbols, words};
use crate::open::element::Element;

pub fn latex(equation: &Element) -> String {
    inside(equation).trim().to_owned()
}

fn inside(element: &Element) -> String {
    element.elements().map(convert).collect()
}

fn convert(element: &Element) -> String {
    let part = |name| element.child(name).map(inside).unwrap_or_default();
    let properties = element.child(&format!("{}Pr", element.name));
    let property = |name| properties?.value(name);
    match element.name.to_ascii_lowercase().as_str() {
        "r" => run(element),
        "f" => match property("type") {
            Some("noBar") => format!("{{{} \\atop {}}}", part("num"), part("den")),
            _ => command("frac", &[&part("num"), &part("den")]),
        },
        "ssup" | "ssub" | "ssubsup" => scripts(&part("e"), &part("sub"), &part("sup")),
        "spre" => scripts("\\,", &part("sub"), &part("sup")) + &part("e"),
        "limlow" => scripts(&part("e"), &part("lim"), ""),
        "limupp" => command("overset", &[&part("lim"), &part("e")]),
        "rad" => root(&part("deg"), &part("e")),
        "nary" => {
            let sign = symbols(property("chr").unwrap_or("∫"));
            scripts(&sign, &part("sub"), &part("sup")) + &part("e")
        }
        "d" => {
            let items: Vec<String> = element.all("e").map(inside).collect();
            let items = items.join(&symbols(property("sepChr").unwrap_or("|")));
            let (opening, closing) = (property("begChr"), property("endChr"));
            fenced(opening.unwrap_or("("), &items, closing.unwrap_or(")"))
        }
        "acc" => {
            let sign = property("chr").unwrap_or("^");
            match accent(sign) {
                Some(name) => command(name, &[&part("e")]),
                None => command("overset", &[&symbols(sign), &part("e")]),
            }
        }
        "bar" if property("pos") == Some("top") => command("overline", &[&part("e")]),
        "bar" => command("underline", &[&part("e")]),
        "m" => matrix(
            element
                .all("mr")
                .map(|row| row.all("e").map(inside).collect()),
        ),
        // An ampersand there only lines the equations up.
        "eqarr" => matrix(
            element
                .all("e")
                .map(|row| vec![inside(row).replace("\\&", "")]),
        ),
        "del" | "movefrom" => String::new(),
        name if name.ends_with("pr") => String::new(),
        _ => inside(element),
    }
}

fn run(run: &Element) -> String {
    // On the clipboard, a run holds its text with no `t` around it.
    let text = match run.child("t") {
        Some(_) => run.all("t").map(Element::all_text).collect(),
        None => run.all_text(),
    };
    match run.find("nor") {
        Some(_) => words(&text),
        None => symbols(&text),
    }
}
