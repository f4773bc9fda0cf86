//! Equations as LaTeX: Word's own, and the MathML of LibreOffice and of web pages.

pub mod mathml;
pub mod omml;

const FUNCTIONS: &[&str] = &[
    "sin", "sen", "cos", "tan", "tg", "cot", "cotg", "sec", "csc", "arcsin", "arcsen", "arccos",
    "arctan", "arctg", "sinh", "senh", "cosh", "tanh", "log", "ln", "exp", "lim", "max", "min",
    "det", "mcd", "mcm",
];

/// The letters and signs of an equation. Most need no command, since the game reads them as such.
fn symbols(text: &str) -> String {
    if FUNCTIONS.contains(&text.trim()) {
        return format!("\\{} ", text.trim());
    }
    let mut latex = String::new();
    for sign in text.chars() {
        match sign {
            '{' | '}' | '#' | '&' | '_' | '$' | '%' => latex.extend(['\\', sign]),
            '\\' => latex.push_str("\\backslash "),
            '^' => latex.push_str("\\wedge "),
            '~' => latex.push_str("\\sim "),
            '∑' => latex.push_str("\\sum "),
            '∏' => latex.push_str("\\prod "),
            '∫' => latex.push_str("\\int "),
            '−' => latex.push('-'),
            '\u{2061}'..='\u{2064}' | '\u{200b}' => {}
            space if space.is_whitespace() => latex.push(' '),
            _ => latex.push(sign),
        }
    }
    latex
}

/// Words within an equation.
fn words(text: &str) -> String {
    let is_kept = |sign: &char| !"\\^~".contains(*sign);
    let escaped = text.chars().filter(is_kept).flat_map(|sign| {
        let escape = "{}#&_$%".contains(sign).then_some('\\');
        escape
            .into_iter()
            .chain([if sign.is_whitespace() { ' ' } else { sign }])
    });
    format!("\\text{{{}}}", escaped.collect::<String>())
}

/// An empty part is left out, as the game takes `{}` for a gap to fill.
fn scripts(base: &str, below: &str, above: &str) -> String {
    let base = base.trim();
    let is_command = |name: &str| name.chars().all(|letter| letter.is_ascii_alphabetic());
    let is_one = base.chars().count() <= 1 || base.strip_prefix('\\').is_some_and(is_command);
    let mut latex = if is_one {
        base.to_owned()
    } else {
        format!("{{{base}}}")
    };
    for (sign, script) in [('_', below.trim()), ('^', above.trim())] {
        if !script.is_empty() {
            latex += &format!("{sign}{{{script}}}");
        }
    }
    latex + " "
}

fn root(degree: &str, radicand: &str) -> String {
    match degree.trim() {
        "" => format!("\\sqrt{{{}}}", radicand.trim()),
        degree => format!("\\sqrt[{degree}]{{{}}}", radicand.trim()),
    }
}

fn command(name: &str, arguments: &[&str]) -> String {
    let braced = arguments
        .iter()
        .map(|argument| format!("{{{}}}", argument.trim()));
    format!("\\{name}{}", braced.collect::<String>())
}

/// Brackets grow only around something tall, since a formula may hold few commands.
fn fenced(opening: &str, inside: &str, closing: &str) -> String {
    let is_tall = ["\\frac", "\\begin"]
        .iter()
        .any(|tall| inside.contains(tall));
    let side = |size: &str, bracket: &str| match (is_tall, symbols(bracket.trim())) {
        (true, none) if none.is_empty() => format!("{size}."),
        (true, bracket) => format!("{size}{bracket}"),
        (false, bracket) => bracket,
    };
    side("\\left", opening) + inside.trim() + &side("\\right", closing)
}

fn matrix(rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<String> = rows.map(|cells| cells.join(" & ")).collect();
    format!("\\begin{{matrix}}{}\\end{{matrix}}", rows.join(" \\\\ "))
}

/// The command that draws this sign over its argument.
fn accent(sign: &str) -> Option<&'static str> {
    Some(match sign.trim() {
        "\u{302}" | "^" | "ˆ" => "hat",
        "\u{303}" | "~" | "˜" => "tilde",
        "\u{304}" | "\u{305}" | "¯" | "‾" | "―" | "_" => "overline",
        "\u{307}" | "˙" => "dot",
        "\u{308}" | "¨" => "ddot",
        "\u{20d7}" | "\u{20d1}" | "→" => "vec",
        _ => return None,
    })
}
