//! What a document shows beside a question's words. The game holds one picture, above the options.

use packs::text::shorten;
use packs::{Fault, limits};
use rules::Picture;

use super::entry::Entry;
use crate::open::lines::Media;

/// With every option in words, a picture among them may only be anchored there.
pub fn show<'a>(
    entry: &mut Entry,
    in_text: impl Iterator<Item = &'a Media>,
    in_options: impl Iterator<Item = &'a Media>,
    has_blank_option: bool,
) {
    let all = in_text
        .map(|media| (media, false))
        .chain(in_options.map(|media| (media, true)));
    let (shapes, shown): (Vec<_>, Vec<_>) = all.partition(|(media, _)| **media == Media::Shape);
    if !shapes.is_empty() {
        let doubt = "Lleva un dibujo que no se puede traer. Comprueba que no le hace falta.";
        entry.doubts.push(doubt.to_owned());
    }
    match shown[..] {
        [] => {}
        [(Media::Picture(picture), is_in_option)] if !(is_in_option && has_blank_option) => {
            entry.draft.picture = Some(Picture {
                file: picture.file.clone(),
                alt: picture.alt.as_deref().and_then(description),
            });
            let doubt = "Su imagen estaba junto a una opción. Comprueba que es de la pregunta.";
            entry.doubts.extend(is_in_option.then(|| doubt.to_owned()));
        }
        _ if shown.iter().any(|(media, _)| **media == Media::Unreadable) => {
            entry.rule_out(Fault::NeedsMedia);
        }
        _ => entry.rule_out(Fault::Garbled(
            "Tiene varias imágenes, o las tiene en sus opciones, y solo cabe una imagen, en la pregunta.",
        )),
    }
}

/// A file's name describes nothing, and may give the answer away.
fn description(alt: &str) -> Option<String> {
    let is_name = super::illustrated::is_picture_file(alt);
    (!is_name).then(|| shorten(alt, limits::ALT_CHARS))
}
