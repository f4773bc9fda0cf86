//! Moodle's way of giving a text in several languages, of which one is shown.

use std::borrow::Cow;

use super::tags::{Tag, tags};
use crate::open::element::Element;

/// The language that an element is the version for.
pub fn of(element: &Element) -> Option<&str> {
    let is_version = element.is("lang") || element.get("class")?.contains("multilang");
    element.get("lang").filter(|_| is_version)
}

/// Spanish if the text has it, and otherwise its first language.
pub fn kept(html: &str) -> Option<String> {
    if !html.contains("multilang") && !html.contains("<lang ") {
        return None;
    }
    let languages = tags(html).filter_map(|tag| match tag {
        Tag::Start(element) => of(&element).map(str::to_owned),
        _ => None,
    });
    languages.min_by_key(|language| !is_spanish(language))
}

/// Moodle's other way, which needs no HTML: "{mlang es}Martes{mlang}{mlang en}Tuesday{mlang}".
pub fn in_one_language(text: &str) -> Cow<'_, str> {
    const OPENING: &str = "{mlang";
    let Some((before, rest)) = text.split_once(OPENING) else {
        return text.into();
    };
    let parts = || rest.split(OPENING).filter_map(|part| part.split_once('}'));
    let named = parts()
        .map(|(languages, _)| languages.trim())
        .filter(|languages| !languages.is_empty());
    let kept = named
        .min_by_key(|languages| (!languages.split(',').any(is_spanish), *languages != "other"));
    let shown =
        parts().filter(|(languages, _)| languages.is_empty() || Some(languages.trim()) == kept);
    [before]
        .into_iter()
        .chain(shown.map(|(_, text)| text))
        .collect()
}

fn is_spanish(language: &str) -> bool {
    language.trim().split(['_', '-']).next() == Some("es")
}
