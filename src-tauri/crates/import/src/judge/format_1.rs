//! Bringing an entry down to format 1, which holds four options of plain text.

use markup::{Node, Style};
use packs::{Fault, Format};

use crate::read::entry::Entry;

/// What plain text loses of some markup, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    Nothing,
    /// A formula's shape, or an underlining.
    Detail,
    /// The lines of a program.
    Meaning,
}

const NOT_PLAIN: Fault =
    Fault::Garbled("Tiene una imagen o texto con formato, que no caben en el formato 1.");
const PICTURE: Fault = Fault::Garbled("Tiene una imagen, que no cabe en el formato 1.");
const PROGRAM: Fault =
    Fault::Garbled("Tiene varias líneas de código, que no caben en el formato 1.");

/// `declared` is the format that the file says it has.
pub fn fit(entry: &mut Entry, declared: Format) {
    let has_picture = entry.draft.picture.take().is_some();
    if declared == Format::Two && (entry.draft.markup || has_picture) {
        entry.rule_out(NOT_PLAIN);
    } else if has_picture {
        entry.rule_out(PICTURE);
    } else if entry.draft.markup && !flatten(entry) {
        entry.rule_out(PROGRAM);
    }
}

/// Whether it is a fault only in format 1.
pub fn is_limit(fault: &Fault) -> bool {
    match *fault {
        Fault::TooFewOptions { found, .. } => found >= 2,
        Fault::TextTooLong { length, .. } => length <= packs::limits::TEXT_CHARS,
        Fault::OptionTooLong { length, .. } => length <= packs::limits::OPTION_CHARS,
        _ => [NOT_PLAIN, PICTURE, PROGRAM].contains(fault),
    }
}

/// Returns whether the meaning survives.
fn flatten(entry: &mut Entry) -> bool {
    let draft = &mut entry.draft;
    let mut worst = Loss::Nothing;
    for text in [&mut draft.text].into_iter().chain(&mut draft.options) {
        let tree = markup::parse(text);
        worst = worst.max(loss(&tree.nodes));
        *text = tree.plain();
    }
    draft.explanation = (draft.explanation.as_deref()).map(|text| markup::parse(text).plain());
    draft.markup = false;
    if worst == Loss::Detail {
        let doubt = "Tenía una fórmula o un subrayado, y ha quedado como texto sencillo. \
                     Con --format 2 se conservan.";
        entry.doubts.push(doubt.to_owned());
    }
    worst < Loss::Meaning
}

fn loss(nodes: &[Node]) -> Loss {
    let of = |node: &Node| match node {
        Node::CodeBlock { text } if text.trim().contains('\n') => Loss::Meaning,
        Node::Formula { .. }
        | Node::Styled {
            style: Style::Underline,
            ..
        } => Loss::Detail,
        Node::Styled { children, .. } => loss(children),
        _ => Loss::Nothing,
    };
    nodes.iter().map(of).max().unwrap_or(Loss::Nothing)
}
