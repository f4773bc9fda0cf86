//! A pack's questions as the Preguntas screen lists them: counted, filtered and a page at a time.

use std::collections::{BTreeSet, HashSet};

use packs::{Library, Shelved, refers_to_others};
use records::Marks;
use rules::{LEVELS, Letter, Picture, Question, QuestionMarkup, fold};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shelves;
use crate::error::Result;

/// The most rows that one call gives.
const PAGE_LIMIT: usize = 200;
const SUGGESTED_CATEGORIES: usize = 200;

#[derive(Serialize, TS)]
pub struct PackSummary {
    /// How many questions each level has. Level 0 stands for those with none.
    pub levels: Vec<usize>,
    pub hidden: usize,
    /// To suggest while writing: the pack's own, then the built-in packs'.
    pub categories: Vec<String>,
}

#[derive(Default, Deserialize, TS)]
#[serde(default)]
pub struct QuestionFilter {
    /// Words that must all be in the text, the options or the category.
    pub search: String,
    /// 0 keeps the questions with no level.
    pub level: Option<u8>,
    pub only_hidden: bool,
    /// Asks for a built-in pack's answers and explanations.
    pub reveal: bool,
}

/// Which rows of a long list the page wants.
#[derive(Clone, Copy, Deserialize, TS)]
pub struct Rows {
    pub from: usize,
    pub count: usize,
}

#[derive(Serialize, TS)]
pub struct QuestionPage {
    /// In the whole list.
    pub total: usize,
    pub rows: Vec<ListedQuestion>,
}

#[derive(Serialize, TS)]
pub struct ListedQuestion {
    pub id: String,
    /// Its place in the pack, from 1.
    pub number: usize,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub picture: Option<Picture>,
    pub options: Vec<String>,
    /// The trees of its texts, when those are markup.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub trees: Option<QuestionMarkup>,
    /// None, like the explanation, while it is withheld.
    pub answer: Option<Letter>,
    pub explanation: Option<String>,
    pub level: Option<u8>,
    pub category: Option<String>,
    pub keep_order: bool,
    /// Whether an option, by referring to others, fixes the order whatever was asked.
    pub refers_to_options: bool,
    /// By "No volver a mostrar".
    pub hidden: bool,
}

impl Rows {
    pub(super) fn of<T>(self, list: &[T]) -> impl Iterator<Item = (usize, &T)> {
        let numbered = list.iter().enumerate();
        numbered.skip(self.from).take(self.length())
    }

    pub(crate) fn length(self) -> usize {
        self.count.min(PAGE_LIMIT)
    }
}

impl ListedQuestion {
    pub(crate) fn new(position: usize, question: &Question) -> ListedQuestion {
        let question = question.clone();
        ListedQuestion {
            trees: question.trees(),
            refers_to_options: question.options.iter().any(|one| refers_to_others(one)),
            id: question.id,
            number: position + 1,
            text: question.text,
            picture: question.picture,
            options: question.options,
            answer: Some(question.answer),
            explanation: question.explanation,
            level: question.level,
            category: question.category,
            keep_order: question.keep_order,
            hidden: false,
        }
    }
}

impl Shelves {
    pub fn pack_summary(&mut self, pack: &str, marks: &Marks) -> Result<PackSummary> {
        let shelved = self.library.load(pack)?;
        let questions = &shelved.pack.questions;
        let at_level = |level| {
            questions
                .iter()
                .filter(|one| level_of(one) == level)
                .count()
        };
        let built_in: Vec<Shelved> = Library::built_in().collect();
        let mut suggested = HashSet::new();
        let categories = std::iter::once(&shelved)
            .chain(&built_in)
            .flat_map(categories_of)
            .filter(|&name| suggested.insert(name));
        Ok(PackSummary {
            levels: (0..=*LEVELS.end()).map(at_level).collect(),
            hidden: questions
                .iter()
                .filter(|one| marks.is_hidden(pack, one))
                .count(),
            categories: categories
                .take(SUGGESTED_CATEGORIES)
                .map(str::to_owned)
                .collect(),
        })
    }

    pub fn list_questions(
        &mut self,
        pack: &str,
        filter: &QuestionFilter,
        rows: Rows,
        marks: &Marks,
    ) -> Result<QuestionPage> {
        let shelved = self.library.load(pack)?;
        let search = fold(&filter.search);
        let words: Vec<&str> = search.split_whitespace().collect();
        if !words.is_empty() {
            self.search_index.cover(&shelved.pack);
        }
        let numbered = shelved.pack.questions.iter().enumerate();
        let found: Vec<_> = numbered
            .filter(|(_, question)| filter.level.is_none_or(|level| level_of(question) == level))
            .filter(|(_, question)| !filter.only_hidden || marks.is_hidden(pack, question))
            .filter(|&(position, _)| self.search_index.has_all(position, &words))
            .collect();
        let listed = rows.of(&found).map(|(_, &(position, question))| {
            let mut row = ListedQuestion::new(position, question);
            row.hidden = marks.is_hidden(pack, question);
            if shelved.built_in && !filter.reveal {
                (row.answer, row.explanation) = (None, None);
                row.trees
                    .iter_mut()
                    .for_each(|trees| trees.explanation = None);
            }
            row
        });
        Ok(QuestionPage {
            total: found.len(),
            rows: listed.collect(),
        })
    }
}

fn level_of(question: &Question) -> u8 {
    question.level.unwrap_or(0)
}

fn categories_of(shelved: &Shelved) -> BTreeSet<&str> {
    let questions = shelved.pack.questions.iter();
    questions
        .filter_map(|one| one.category.as_deref())
        .collect()
}
