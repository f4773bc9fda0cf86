//! One `<question>` of Moodle XML.

use packs::export::{KEEP_ORDER_TAG, LEVEL_TAG, PLUGIN_FILE};
use packs::{Fault, TRUE_OR_FALSE, limits};

use super::terms::{category_name, earns_credit, kind_name};
use crate::open::html;
use crate::open::lines::{Media, from_base64};
use crate::open::xml::{Step, attribute};
use crate::read::entry::{Entry, Reading};
use crate::read::fields::{Embedded, Field, Fields};
use crate::read::truth::truth;
use crate::{ImportError, ImportPlace};

pub struct Question {
    entry: Entry,
    kind: String,
    fields: Fields,
    category: Option<String>,
    /// What is said to whoever picks the right option.
    feedback: Option<Field>,
    /// Those of its text, each with its name and its Base64.
    files: Vec<(String, String)>,
    /// The format and the content of the `<text>` being read.
    format: String,
    text: String,
}

impl Question {
    pub fn new(place: ImportPlace, kind: Option<String>) -> Question {
        Question {
            entry: Entry::new(place),
            kind: kind.map_or("multichoice".to_owned(), |kind| kind.to_lowercase()),
            fields: Fields::default(),
            category: None,
            feedback: None,
            files: Vec::new(),
            format: String::new(),
            text: String::new(),
        }
    }

    /// `path` starts inside the question.
    pub fn visit(
        &mut self,
        step: Step,
        path: &[String],
        embedded: &mut Embedded,
    ) -> Result<(), ImportError> {
        let name_at = |depth: usize| path.get(depth).map(String::as_str);
        match (step, name_at(0).unwrap_or_default(), name_at(1), name_at(2)) {
            (Step::Open(part), name, None, _) => {
                self.format = attribute(part, "format").unwrap_or_default();
                if name == "answer" {
                    self.begin_answer(attribute(part, "fraction"))?;
                }
            }
            (Step::Text(text), _, Some("text"), _)
            | (Step::Text(text), "answer" | "tags", _, Some("text")) => self.text.push_str(text),
            // HTML that was written straight into the XML, with no CDATA.
            (Step::Open(tag), _, Some("text"), Some(_)) => self.text.extend(["<", &**tag, ">"]),
            (Step::Close, _, Some("text"), Some(_)) => {
                self.text.extend(["</", &path[path.len() - 1], ">"])
            }
            (Step::Close, part, Some("text"), None) => self.finish_text(part, embedded),
            (Step::Close, "answer", Some("feedback"), Some("text")) => {
                self.finish_text("feedback", embedded)
            }
            (Step::Close, "tags", _, Some("text")) => self.finish_tag(),
            (Step::Open(file), "questiontext", Some("file"), None)
                if self.files.len() < limits::COLUMNS =>
            {
                self.files
                    .push((attribute(file, "name").unwrap_or_default(), String::new()));
            }
            (Step::Text(text), "questiontext", Some("file"), None) => {
                self.files
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, content)| content.push_str(text));
            }
            (Step::Text("0" | "false"), "shuffleanswers", None, _) => {
                self.entry.draft.keep_order = true
            }
            // Old versions kept a question's image apart from its text.
            (Step::Text(name), "image", ..) if !name.trim().is_empty() => {
                self.entry.rule_out(Fault::NeedsMedia)
            }
            _ => {}
        }
        Ok(())
    }

    fn begin_answer(&mut self, fraction: Option<String>) -> Result<(), ImportError> {
        let options = &mut self.fields.options;
        if options.len() == limits::COLUMNS {
            return Err(ImportError::TooMuchData);
        }
        if fraction.is_some_and(|fraction| earns_credit(&fraction)) {
            self.entry.draft.right.push(options.len());
        }
        options.push(Field::default());
        Ok(())
    }

    fn finish_text(&mut self, part: &str, embedded: &mut Embedded) {
        let text = std::mem::take(&mut self.text);
        let mut field = || Field::in_format(&self.format, &text, embedded);
        let latest = self.fields.options.len().saturating_sub(1);
        match part {
            "category" => self.category = category_name(&html::in_one_language(&text)),
            "questiontext" => self.fields.text = field(),
            "generalfeedback" => self.fields.explanation = Some(field()),
            "feedback" if self.entry.draft.right == [latest] => self.feedback = Some(field()),
            "answer" => {
                let mut option = field();
                if let Some(is_true) =
                    truth(option.text.as_str()).filter(|_| self.kind == "truefalse")
                {
                    option = Field::literal(TRUE_OR_FALSE[usize::from(!is_true)]);
                }
                self.fields.options.pop();
                self.fields.options.push(option);
            }
            _ => {}
        }
    }

    fn finish_tag(&mut self) {
        let tag = std::mem::take(&mut self.text);
        self.entry.draft.keep_order |= tag.trim() == KEEP_ORDER_TAG;
        if let Some(level) = tag.trim().strip_prefix(LEVEL_TAG) {
            self.entry.level = level.to_owned();
        }
    }

    /// `None` for one that only gives the `category` of those that follow.
    pub fn finish(mut self, category: &mut Option<String>, reading: &mut Reading) -> Option<Entry> {
        match self.kind.as_str() {
            "category" => {
                *category = self.category;
                return None;
            }
            "multichoice" | "multichoiceset" | "truefalse" => {}
            other => self.entry.rule_out(Fault::OtherType {
                kind: kind_name(other),
            }),
        }
        self.attach_files(reading);
        self.fields.explain_with(self.feedback);
        self.fields.fill(&mut self.entry);
        self.entry.draft.category.clone_from(category);
        Some(self.entry)
    }

    /// Each question has its own files, and many are called "image.png".
    fn attach_files(&mut self, reading: &mut Reading) {
        for media in &mut self.fields.text.media {
            if let Media::Picture(picture) = media
                && let Some(path) = picture.file.strip_prefix(PLUGIN_FILE)
                && let Some(at) = self
                    .files
                    .iter()
                    .position(|(name, _)| path.rsplit('/').next() == Some(name))
            {
                let (name, content) = self.files.swap_remove(at);
                picture.file = format!("pregunta {}/{name}", reading.entries.len() + 1);
                reading
                    .embedded
                    .insert(picture.file.clone(), from_base64(&content));
            }
        }
    }
}
