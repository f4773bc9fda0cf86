//! A question's texts as the HTML that Moodle shows, with formulas for its MathJax filter.

use html_escape::{encode_double_quoted_attribute, encode_text};
use markup::{Node, Style};
use rules::{Picture, Question};

use crate::text::tidy;

/// Holds the markup that the HTML was made from, so that import gives back what was typed.
pub const SOURCE_ATTRIBUTE: &str = "data-millonario";
/// Starts the address of a file that comes with the text.
pub const PLUGIN_FILE: &str = "@@PLUGINFILE@@/";

/// The question's own text.
pub fn statement(question: &Question) -> String {
    match question.markup {
        true => with_source(&question.text),
        false => literal(&question.text),
    }
}

/// An option or the explanation. One that reads the same as markup and as it is needs no source.
pub fn part(question: &Question, text: &str) -> String {
    match question.markup && markup::escape(&tidy(text)) != text {
        true => with_source(text),
        false => literal(text),
    }
}

/// As entities, these signs do not read as the marks around a formula.
fn literal(text: &str) -> String {
    encode_text(text)
        .replace('$', "&#36;")
        .replace('\\', "&#92;")
}

pub fn image(picture: &Picture) -> String {
    let alt = literal(picture.alt.as_deref().unwrap_or_default()).replace('"', "&quot;");
    let file = &picture.file;
    format!("<p><img src=\"{PLUGIN_FILE}{file}\" alt=\"{alt}\"></p>")
}

/// All on one line, as GIFT needs.
pub fn with_source(source: &str) -> String {
    let attribute = encode_double_quoted_attribute(source).replace('\n', "&#10;");
    let content = elements(&markup::parse(source).nodes);
    format!("<div {SOURCE_ATTRIBUTE}=\"{attribute}\">{content}</div>")
}

fn elements(nodes: &[Node]) -> String {
    let lines = |text: &str| encode_text(text).replace('\n', "<br>");
    let element = |node: &Node| match node {
        Node::Text { text } => lines(text),
        Node::Break => "<br>".to_owned(),
        Node::Styled { style, children } => {
            let tag = tag(*style);
            format!("<{tag}>{}</{tag}>", elements(children))
        }
        Node::Code { text } => format!("<code>{}</code>", lines(text)),
        Node::CodeBlock { text } => format!("<pre>{}</pre>", lines(text)),
        Node::Formula { block, source, .. } => {
            let latex = lines(&source.replace('\n', " "));
            match block {
                true => format!("\\[{latex}\\]"),
                false => format!("\\({latex}\\)"),
            }
        }
    };
    nodes.iter().map(element).collect()
}

fn tag(style: Style) -> &'static str {
    match style {
        Style::Bold => "strong",
        Style::Italic => "em",
        Style::Underline => "u",
        Style::Subscript => "sub",
        Style::Superscript => "sup",
    }
}
