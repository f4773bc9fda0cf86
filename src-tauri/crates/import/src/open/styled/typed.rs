//! Formulas that are typed as LaTeX amid the prose: `\(x\)`, `$$x$$` and `$\sqrt{9}$`.

use markup::Node;
use packs::limits;

use super::{Kind, Style, Styled};

const BRACKETS: [(&str, &str); 4] = [("\\(", "\\)"), ("\\[", "\\]"), ("$$", "$$"), ("$", "$")];

impl Styled {
    /// `$x$` could be two prices, and counts only `among_formulas`.
    pub fn with_typed_formulas(&self, among_formulas: bool) -> Styled {
        let mut found = Styled::default();
        for (mut text, style) in self.runs() {
            let is_searched = style.kind == Kind::Prose && text.len() <= limits::TEXT_CHARS * 4;
            while is_searched && let Some(at) = text.find(['$', '\\']) {
                let Some((latex, after)) = formula(&text[at..], among_formulas) else {
                    found.push(&text[..=at], style);
                    text = &text[at + 1..];
                    continue;
                };
                found.push(&text[..at], style);
                let kind = Kind::Formula;
                found.push(latex, Style { kind, ..style });
                text = after;
            }
            found.push(text, style);
        }
        found
    }
}

/// The LaTeX that `text` starts with, and what follows it.
fn formula(text: &str, among_formulas: bool) -> Option<(&str, &str)> {
    let (opening, closing) = BRACKETS.iter().find(|(sign, _)| text.starts_with(sign))?;
    let (latex, after) = text[opening.len()..].split_once(closing)?;
    let is_meant = match *opening {
        "$" if latex.contains('\\') => true,
        "$" => {
            (among_formulas || latex.contains(['^', '{']))
                && latex.trim() == latex
                && !after.starts_with(char::is_alphanumeric)
        }
        _ => true,
    };
    let source = format!("${}$", latex.trim().replace('\n', " "));
    (is_meant && is_formula(&source)).then_some((latex.trim(), after))
}

fn is_formula(source: &str) -> bool {
    matches!(markup::parse(source).nodes[..], [Node::Formula { .. }])
}
