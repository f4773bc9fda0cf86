//! HTML: a saved page, a text within Moodle or H5P, and what Word, Google Docs and browsers put
//! on the clipboard. Nothing that it names is ever fetched.

mod css;
mod equations;
mod languages;
mod page;
pub mod tags;

use super::lines::{Lines, Source, Writer};
use crate::ImportError;
use crate::progress::Progress;
pub use languages::in_one_language;
pub use page::Page;

/// A whole page, or all that was pasted.
pub fn open(html: &str, progress: &mut Progress) -> Result<Lines, ImportError> {
    let mut done = 0;
    let lines = write(html, |length| {
        done += length;
        progress.step(done, html.len())
    })?;
    Ok(lines.without_uniform_code())
}

/// One text of a question.
pub fn fragment(html: &str) -> Result<Lines, ImportError> {
    write(html, |_| Ok(()))
}

/// The text of a fragment that has nothing but words, as most have.
pub fn as_words(html: &str) -> Option<&str> {
    let inside = html
        .trim()
        .strip_prefix("<p>")
        .and_then(|rest| rest.strip_suffix("</p>"));
    Some(inside.unwrap_or(html)).filter(|words| !words.contains(['<', '&']))
}

/// Whether a text that may be HTML uses it, and does not merely name a tag.
pub fn has_markup(text: &str) -> bool {
    let inside = text
        .trim()
        .strip_prefix('<')
        .and_then(|text| text.strip_suffix('>'));
    let is_one_tag = inside.is_some_and(|inside| !inside.contains(['<', '=']));
    ["</", "<br", "<img "].iter().any(|tag| text.contains(tag)) && !is_one_tag
}

/// An attribute of the tag that a fragment opens with.
pub fn outer_attribute(html: &str, name: &str) -> Option<String> {
    match tags::tags(Some(html.trim_start()).filter(|html| html.contains(name))?).next()? {
        tags::Tag::Start(element) => element.get(name).map(str::to_owned),
        _ => None,
    }
}

/// Whether a text is HTML from its start, and not a text that talks of tags.
pub fn is_page(text: &str) -> bool {
    let start = text.trim_start();
    let sample = start[..start.floor_char_boundary(64 * 1024)].to_ascii_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|sign| sample.contains(sign));
    let is_declared = ["<!doctype html", "<meta "]
        .iter()
        .any(|sign| sample.starts_with(sign));
    let is_tagged = tags::opens_tag(start)
        && start.trim_end().ends_with('>')
        && has(&[
            "</p>", "</li>", "</div>", "</td>", "<br", "<body", "</pre>", "</html>",
        ]);
    (is_declared || is_tagged) && !has(&["<quiz", "\nanswer: "])
}

fn write(
    html: &str,
    mut on_step: impl FnMut(usize) -> Result<(), ImportError>,
) -> Result<Lines, ImportError> {
    let html = tags::with_bare_signs_escaped(html);
    let (mut page, mut writer) = (Page::default(), Writer::new(Source::Html));
    page.language = languages::kept(&html);
    for tag in tags::tags(&html) {
        on_step(match &tag {
            tags::Tag::Text(text) => text.len(),
            _ => 8,
        })?;
        page.take(tag, &mut writer)?;
        writer.check()?;
    }
    writer.finish()
}
