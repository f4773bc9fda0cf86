//! From styled text to the game's markup. Powers, code, formulas and line breaks always carry
//! meaning; emphasis does only where it sets some words apart from the rest.

use super::{Kind, Script, Style, Styled};

/// Which kinds of emphasis to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    bold: bool,
    italic: bool,
    underline: bool,
    /// The markup has no colours, so these are written as bold.
    colour: bool,
}

impl Emphasis {
    /// What only a part of the text has. A question that is bold throughout is just a heading.
    pub fn within(text: &Styled) -> Emphasis {
        Emphasis::where_share(|has| {
            let (such, all) = text.share(has);
            0 < such && such < all
        })
    }

    /// What a part of several options has. In one alone, it would give the answer away.
    pub fn among(options: &[Styled]) -> Emphasis {
        Emphasis::where_share(|has| {
            let shares = || options.iter().map(|option| option.share(has));
            let partial = shares().filter(|&(such, all)| 0 < such && such < all);
            partial.count() > 1 && shares().all(|(such, all)| such < all || all <= 1)
        })
    }

    fn where_share(matters: impl Fn(fn(Style) -> bool) -> bool) -> Emphasis {
        Emphasis {
            bold: matters(|style| style.bold),
            italic: matters(|style| style.italic),
            underline: matters(|style| style.underline),
            colour: matters(is_coloured),
        }
    }

    /// What is left of a style in the markup.
    fn keep(self, style: Style) -> Style {
        let is_prose = style.kind == Kind::Prose;
        let bold = is_prose && (self.bold && style.bold || self.colour && is_coloured(style));
        Style {
            bold,
            italic: is_prose && !bold && self.italic && style.italic,
            underline: is_prose && self.underline && style.underline,
            script: style.script,
            ..Style::of(style.kind)
        }
    }
}

fn is_coloured(style: Style) -> bool {
    style.kind == Kind::Prose && (style.colour.is_some() || style.highlight.is_some())
}

/// The texts of one question as markup, or `None` if plain text says all that they do.
pub fn all_as_markup(texts: &[(&Styled, Emphasis)]) -> Option<Vec<String>> {
    let is_bare = |text: &Styled| text.is_plain() && !text.as_str().contains(['\n', '$', '\\']);
    if texts.iter().all(|(text, _)| is_bare(text)) {
        return None;
    }
    let kept = |(text, emphasis): &(&Styled, Emphasis)| {
        let text = text.trimmed().restyled(|style| emphasis.keep(style));
        text.with_typed_formulas(false)
    };
    let mut texts: Vec<Styled> = texts.iter().map(kept).collect();
    let has_formula = |text: &Styled| text.runs().any(|(_, style)| style.kind == Kind::Formula);
    if texts.iter().any(has_formula) {
        texts
            .iter_mut()
            .for_each(|text| *text = text.with_typed_formulas(true));
    }
    let written: Vec<String> = texts.iter().map(write).collect();
    let says_more = |(text, written): (&Styled, &String)| {
        written.contains('\n') || *written != markup::escape(text.as_str())
    };
    (texts.iter().zip(&written).any(says_more)).then_some(written)
}

fn write(text: &Styled) -> String {
    let mut out = String::new();
    let mut end = 0;
    for (run, style) in text.runs() {
        end += run.len();
        let after = &text.as_str()[end..];
        match style.kind {
            Kind::Prose => prose(&mut out, run, style, after),
            Kind::Code => code(&mut out, run, after),
            Kind::Formula => formula(&mut out, run, after),
        }
    }
    out
}

fn prose(out: &mut String, run: &str, style: Style, after: &str) {
    let core = run.trim();
    let (before, rest) = run.split_at(run.len() - run.trim_start().len());
    let space = &rest[core.len()..];
    out.push_str(before);
    let is_ordinal =
        style.script == Script::Raised && out.ends_with(|last: char| last.is_numeric());
    let mut written = match (core, style.script) {
        ("o", _) if is_ordinal && after.starts_with([' ', '.', ',', '?']) => "º".to_owned(),
        ("", _) | (_, Script::Level) => markup::escape(core),
        (_, Script::Raised) => format!("<sup>{}</sup>", markup::escape(core)),
        (_, Script::Lowered) => format!("<sub>{}</sub>", markup::escape(core)),
    };
    let is_emphasis = (style.bold || style.italic) && core.contains(char::is_alphanumeric);
    let takes_stars = !out.ends_with(|last: char| last.is_alphanumeric() || ")*".contains(last))
        && !core.starts_with([',', '.', ';', ':', ')', '?', '!', '/', '»'])
        && !core.ends_with('(')
        && (!space.is_empty() || !after.starts_with(char::is_alphanumeric));
    if is_emphasis && takes_stars {
        let stars = if style.bold { "**" } else { "*" };
        written = format!("{stars}{written}{stars}");
    }
    // Stars take whole words, so the bold syllable of a word is underlined instead.
    let is_syllable = style.bold && is_emphasis && !takes_stars && style.script == Script::Level;
    if !core.is_empty() && (style.underline || is_syllable) {
        written = format!("<u>{written}</u>");
    }
    out.push_str(&written);
    out.push_str(space);
}

fn code(out: &mut String, run: &str, after: &str) {
    let code = run.trim_matches('\n').trim_end();
    if code.trim().is_empty() {
        return out.push_str(run);
    }
    let longest_run = code.split(|sign| sign != '`').map(str::len).max();
    let marks = longest_run.unwrap_or(0) + 1;
    let rest = run.trim_start_matches('\n');
    out.push_str(&run[..run.len() - rest.len()]);
    let space = &rest[code.len()..];
    let ends_line = after.is_empty() || after.starts_with('\n') || space.contains('\n');
    if code.contains('\n') || out.ends_with('\n') && ends_line {
        let fence = "`".repeat(marks.max(3));
        if !out.is_empty() && !out.ends_with('\n') {
            out.push('\n');
        }
        out.push_str(&format!("{fence}\n{code}\n{fence}"));
        if !after.is_empty() && !after.starts_with('\n') {
            out.push('\n');
        }
    } else {
        let (marks, pad) = ("`".repeat(marks), if marks > 1 { " " } else { "" });
        let indent = &code[..code.len() - code.trim_start().len()];
        let code = code.trim_start();
        out.push_str(&format!("{indent}{marks}{pad}{code}{pad}{marks}{space}"));
    }
}

fn formula(out: &mut String, run: &str, after: &str) {
    let latex = run.trim().replace('\n', " ");
    // Braces tell it from a price where the dollars alone would not.
    let needs_braces = after.starts_with(char::is_alphanumeric)
        || latex.starts_with([',', '.', ';', ':', ')', '?', '!', '/']);
    match (latex.is_empty(), needs_braces) {
        (true, _) => out.push_str(run),
        (_, true) => out.push_str(&format!("${{{latex}}}$")),
        (_, false) => out.push_str(&format!("${latex}$")),
    }
}
