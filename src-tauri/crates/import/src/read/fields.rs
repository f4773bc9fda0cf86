//! A question that comes in fields, each of which may be HTML: from Moodle XML, GIFT or H5P.

use packs::export::{SOURCE_ATTRIBUTE, with_source};
use packs::text::tidy;
use packs::{Fault, limits};

use super::entry::Entry;
use super::media;
use crate::ImportError;
use crate::open::lines::{Lines, Media};
use crate::open::styled::Styled;
use crate::open::{html, markdown};

/// Of feedback that explains something.
const FEWEST_WORDS: usize = 4;

#[derive(Default)]
pub struct Field {
    pub text: Styled,
    pub media: Vec<Media>,
    /// It has no style, and no formula is typed in it.
    is_literal: bool,
    /// The markup that our own export made it from.
    source: Option<String>,
    /// It is past the limits, which costs only its question.
    is_refused: bool,
}

#[derive(Default)]
pub struct Fields {
    pub text: Field,
    pub options: Vec<Field>,
    pub explanation: Option<Field>,
}

/// The content of the pictures that are written into the fields, by their names.
pub type Embedded = std::collections::HashMap<String, Vec<u8>>;

impl Field {
    pub fn literal(text: &str) -> Field {
        Field {
            text: Styled::plain(text),
            is_literal: true,
            ..Field::default()
        }
    }

    /// `format` is Moodle's name for it.
    pub fn in_format(format: &str, text: &str, embedded: &mut Embedded) -> Field {
        let text = &*html::in_one_language(text);
        let opened = match format {
            "plain" | "plain_text" if !text.trim().contains('\n') => return Field::literal(text),
            "plain" | "plain_text" => return Field::typed(text),
            "markdown" => markdown::open(text),
            "html" => match html::as_words(text) {
                Some(words) => return Field::typed(&words.replace('\n', " ")),
                None => html::fragment(text),
            },
            // Moodle's own format allows HTML, but "<p>" alone is likelier the subject of a question.
            _ if html::has_markup(text) => html::fragment(text),
            _ => return Field::typed(text),
        };
        let mut field = Field::shown(opened, embedded);
        field.is_literal = field.text.is_plain()
            && !text.contains(['$', '\\'])
            && !field.text.as_str().contains('\n');
        field.source = html::outer_attribute(text, SOURCE_ATTRIBUTE)
            .filter(|source| field.is_made_from(source));
        field
    }

    fn typed(text: &str) -> Field {
        Field {
            is_literal: !text.trim().contains(['$', '\\', '\n']),
            ..Field::literal(text.trim())
        }
    }

    fn shown(opened: Result<Lines, ImportError>, embedded: &mut Embedded) -> Field {
        let Ok(mut lines) = opened else {
            return Field {
                is_refused: true,
                ..Field::default()
            };
        };
        let text = lines.joined(&lines.lines).trimmed();
        let mut media: Vec<Media> = lines.media.into_iter().map(|(_, media)| media).collect();
        for media in &mut media {
            if let Media::Picture(picture) = media
                && let Some(content) = lines.pictures.remove(&picture.file)
            {
                picture.file = format!("imagen {}", embedded.len() + 1);
                embedded.insert(picture.file.clone(), content);
            }
        }
        Field {
            text,
            media,
            ..Field::default()
        }
    }

    /// Whoever corrects the words, in the file or in Moodle, leaves the source behind.
    fn is_made_from(&self, source: &str) -> bool {
        let shown = || Field::shown(html::fragment(&with_source(source)), &mut Embedded::new());
        source.chars().nth(limits::TEXT_CHARS).is_none()
            && tidy(shown().text.as_str()) == tidy(self.text.as_str())
    }

    fn plain(&self) -> String {
        self.text.as_str().to_owned()
    }

    fn as_markup(&self) -> String {
        self.source
            .clone()
            .unwrap_or_else(|| markup::escape(&tidy(self.text.as_str())))
    }
}

impl Fields {
    /// What is said of the right option serves where nothing else is, unless it is just "¡Bien!".
    pub fn explain_with(&mut self, feedback: Option<Field>) {
        let words = |field: &Field| {
            field
                .text
                .as_str()
                .split_whitespace()
                .take(FEWEST_WORDS)
                .count()
        };
        if self.explanation.as_ref().is_none_or(|own| words(own) == 0) {
            self.explanation = feedback.filter(|feedback| words(feedback) == FEWEST_WORDS);
        }
    }

    pub fn fill(self, entry: &mut Entry) {
        let Fields {
            text,
            options,
            explanation,
        } = self;
        let all = || [&text].into_iter().chain(&options).chain(&explanation);
        if all().any(|field| field.is_refused) {
            entry.rule_out(Fault::Garbled(
                "Su formato es demasiado largo o enrevesado para leerlo.",
            ));
        }
        let in_options = options.iter().flat_map(|option| &option.media);
        media::show(entry, text.media.iter(), in_options, true);

        // The question's text decides whether it is our own markup.
        entry.draft.markup = text.source.is_some();
        let write = if entry.draft.markup {
            Field::as_markup
        } else {
            Field::plain
        };
        entry.draft.text = write(&text);
        entry.draft.options = options.iter().map(write).collect();
        entry.draft.explanation = explanation.as_ref().map(write);
        if !entry.draft.markup && !all().all(|field| field.is_literal) {
            let options: Vec<Styled> = options.into_iter().map(|option| option.text).collect();
            entry.dress(
                &text.text,
                &options,
                explanation.map(|field| field.text).as_ref(),
            );
        }
    }
}
