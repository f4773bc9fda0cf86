//! HTML's tags, by way of `html5gum`, and what each says about the look of its text.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::css::{self, Classes};
use crate::open::element::Element;
use crate::open::fonts::Font;
use crate::open::formatting::Formatting;
use crate::open::styled::{Script, background, ink};

// Each list is parted by spaces.
/// Each of these has its own lines.
pub const BLOCKS: &str = "p div li ul ol tr td th table pre hr blockquote h1 h2 h3 h4 h5 h6 dl dt \
    dd section article header footer main aside nav form fieldset legend figure figcaption details \
    summary caption center address option";
/// These have no end tag.
pub const VOID: &str = "br hr img input meta link col source track wbr embed area base param";
/// These show nothing that is part of the text.
pub const UNSEEN: &str = "style script title template noscript button nav xml svg audio video \
    iframe object canvas textarea";
pub const MEDIA: &str = "audio video object embed iframe svg canvas";
const OTHERS: &str = "a b i u s q em strong span font sub sup code tt kbd samp var mark del ins \
    strike small big abbr cite label select lang html head body tbody thead tfoot colgroup picture \
    time bdi bdo dfn nobr math mi mn mo ms mtext mrow mfrac msqrt mroot msup msub msubsup mover \
    munder munderover mtable mtr mtd mfenced mspace mstyle mpadded mphantom menclose semantics \
    annotation mmultiscripts mprescripts none";

pub enum Tag {
    Start(Element),
    End(String),
    Text(String),
    Comment(String),
}

pub fn is_among(name: &str, list: &str) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(name))
}

/// `html` has been through [`with_bare_signs_escaped`].
pub fn tags(html: &str) -> impl Iterator<Item = Tag> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let unprefixed =
        move |name: &[u8]| string(name.rsplit(|&byte| byte == b':').next().unwrap_or(name));
    let tokens = Tokenizer::new_with_emitter(html, emitter).flatten();
    tokens
        .flat_map(move |token| match token {
            Token::StartTag(tag) => {
                let name = string(&tag.name);
                let attributes = tag.attributes.iter();
                let attributes =
                    attributes.map(|(name, value)| (unprefixed(name), string(&value.value)));
                let is_closed = tag.self_closing || is_among(&name, VOID);
                let end = is_closed.then(|| Tag::End(name.clone()));
                let start = Tag::Start(Element {
                    name,
                    attributes: attributes.collect(),
                    ..Element::default()
                });
                [Some(start), end]
            }
            Token::EndTag(tag) => [Some(Tag::End(string(&tag.name))), None],
            Token::String(text) => [Some(Tag::Text(string(&text.value))), None],
            Token::Comment(text) => [Some(Tag::Comment(string(&text.value))), None],
            _ => [None, None],
        })
        .flatten()
}

/// A browser takes the `<x` of "2<x<5" for a tag and shows nothing of it. Its author meant it.
pub fn with_bare_signs_escaped(html: &str) -> Cow<'_, str> {
    let mut escaped = String::new();
    let mut copied = 0;
    for (at, _) in html
        .match_indices('<')
        .filter(|&(at, _)| !opens_tag(&html[at..]))
    {
        escaped.extend([&html[copied..at], "&lt;"]);
        copied = at + 1;
    }
    match copied {
        0 => html.into(),
        _ => (escaped + &html[copied..]).into(),
    }
}

/// Whether `text` starts with a comment, or with a tag that HTML or Office has.
pub fn opens_tag(text: &str) -> bool {
    const ENOUGH: usize = 60;
    let Some(inside) = text[..text.floor_char_boundary(ENOUGH)].strip_prefix('<') else {
        return false;
    };
    let named = inside.strip_prefix('/').unwrap_or(inside);
    let rest =
        named.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric() || ":-".contains(sign));
    let name = &named[..named.len() - rest.len()];
    let is_known = [OTHERS, BLOCKS, VOID, UNSEEN]
        .iter()
        .any(|list| is_among(name, list))
        || name.len() > 2 && name.contains(':')
        || name.len() > 5 && name.contains('-');
    // In "a<b y b>c", what follows the name is no attribute.
    let next_word = rest.split_whitespace().next().unwrap_or_default();
    let is_whole = rest.starts_with(['>', '/'])
        || rest.starts_with(char::is_whitespace)
            && (name.len() > 1 || next_word.contains('=') || next_word.starts_with(['>', '/']));
    inside.starts_with(['!', '?'])
        || is_known && is_whole && name.starts_with(|first: char| first.is_ascii_alphabetic())
}

/// What an element adds to the look of its text.
pub fn formatting(element: &Element, classes: &Classes) -> Formatting {
    let mut formatting = Formatting::default();
    match element.name.as_str() {
        "b" | "strong" => formatting.bold = Some(true),
        "i" | "em" | "cite" => formatting.italic = Some(true),
        "u" | "ins" => formatting.underline = Some(true),
        "s" | "strike" | "del" => formatting.struck = Some(true),
        "sub" => formatting.script = Some(Script::Lowered),
        "sup" => formatting.script = Some(Script::Raised),
        "mark" => formatting.highlight = Some(Some(0xffff00)),
        _ => {}
    }
    formatting.font = element.get("face").map(Font::named);
    formatting.colour = element
        .get("color")
        .map(|name| css::colour(name).and_then(ink));
    let fill = element
        .get("bgcolor")
        .and_then(css::colour)
        .and_then(background);
    formatting.highlight = formatting.highlight.or(fill.map(Some));
    let by_class = element.get("class").map(|names| classes.formatting(names));
    let own = element.get("style").map(css::formatting);
    let mut formatting = [own, by_class]
        .into_iter()
        .flatten()
        .rfold(formatting, |base, own| own.over(base));
    if is_among(&element.name, "code pre tt kbd samp") {
        // The grey behind code is not its author's.
        (formatting.font, formatting.highlight) = (Some(Font::Typewriter), None);
    }
    if is_among(&element.name, UNSEEN) || element.get("aria-hidden") == Some("true") {
        formatting.hidden = Some(true);
    }
    formatting
}
