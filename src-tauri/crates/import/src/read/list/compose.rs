//! From a question's lines to its entry.

use packs::text::strip_prefix_ignoring_case;
use packs::{Fault, TRUE_OR_FALSE, limits};
use rules::Letter;

use super::context::Question;
use super::cues;
use super::joining::join;
use super::label::{Label, digits};
use super::line::{Kind, Line};
use crate::ImportPlace;
use crate::open::lines::Lines;
use crate::open::styled::{self, Style, Styled};
use crate::read::entry::Entry;
use crate::read::labels::{MOST_OPTIONS, letter_at};
use crate::read::media;
use crate::read::truth::truth;

pub struct Composer<'a> {
    pub document: &'a Lines,
    /// In a file that numbers few questions, a number is part of the text unless a "¿" follows it.
    pub numbers_questions: bool,
    /// Otherwise the few keys that are an option's number are given as letters, like the rest.
    pub numbers_options: bool,
    /// The file sets the right option apart by its letter's look, and not by its text's.
    pub styles_labels: bool,
}

/// A question's options, each at the place that its letter says.
#[derive(Default)]
struct Options {
    texts: Vec<Styled>,
    label_looks: Vec<Style>,
    feedback: Vec<(usize, Styled)>,
}

impl Options {
    fn take_looks_from_labels(&mut self) {
        for (text, &look) in self.texts.iter_mut().zip(&self.label_looks) {
            *text = text.restyled(|own| Style {
                script: own.script,
                kind: own.kind,
                ..look
            });
        }
    }
}

impl Composer<'_> {
    pub fn entry(&self, question: Question, place: ImportPlace) -> Entry {
        let mut entry = Entry::new(place);
        entry.fault.clone_from(&question.fault);
        entry.doubts.extend(question.doubt.map(str::to_owned));
        let answers = question.block.answers;
        let mut options = self.options(answers, &mut entry);
        self.take_key(answers, &mut options.texts, &mut entry);
        if self.styles_labels {
            options.take_looks_from_labels();
        }
        let explanation = self.explanation(&question, &mut options, &entry);
        let text = self.text(&question, &mut entry);

        let shown = [question.passage, question.block.text]
            .into_iter()
            .flatten();
        let shown = shown.chain(question.below.iter().filter(|line| line.is_picture()));
        let of_options = answers
            .iter()
            .take_while(|line| !matches!(line.kind, Kind::Key | Kind::Explanation));
        let has_blank = answers.iter().filter(|line| line.is_option()).count()
            > options
                .texts
                .iter()
                .filter(|text| !text.as_str().is_empty())
                .count();
        media::show(
            &mut entry,
            shown.flat_map(|line| line.media).map(|(_, media)| media),
            of_options
                .flat_map(|line| line.media)
                .map(|(_, media)| media),
            has_blank,
        );

        entry.draft.text = text.as_str().to_owned();
        entry.draft.options = options
            .texts
            .iter()
            .map(|text| text.as_str().to_owned())
            .collect();
        entry.draft.explanation = explanation.as_ref().map(|text| text.as_str().to_owned());
        entry.dress(&text, &options.texts, explanation.as_ref());
        entry
    }

    fn text(&self, question: &Question, entry: &mut Entry) -> Styled {
        let lines = question.block.text;
        let own = lines.first().map(|first| {
            join(
                self.document,
                self.opening(first, question.block.answers),
                lines,
            )
        });
        let own = own.unwrap_or_default();
        let own = own.part(without_score(own.as_str()));
        if own
            .runs()
            .any(|(text, style)| style.struck && !text.trim().is_empty())
        {
            let doubt = "Tiene texto tachado, que aquí se ve sin tachar. Comprueba que sigue teniendo sentido.";
            entry.doubts.push(doubt.to_owned());
        }
        let Some(first) = question.passage.first() else {
            if cues::needs_a_text(own.as_str()) && entry.doubts.is_empty() {
                entry
                    .doubts
                    .push("Parece hablar de un texto que no incluye. Compruébalo.".to_owned());
            }
            return own;
        };
        let limit = limits::TEXT_CHARS;
        let lengths = question
            .passage
            .iter()
            .take(limit)
            .map(|line| line.whole.chars().take(limit).count() + 1);
        if lengths.sum::<usize>() + own.as_str().chars().count() > limit {
            let doubt = format!(
                "Depende de un texto que no cabe con ella en {limit} caracteres, y no se ha incluido."
            );
            entry.doubts.push(doubt);
            return own;
        }
        // Each may be bold or in italics throughout, which stresses nothing.
        let mut text = join(self.document, first.whole, question.passage).evened();
        text.push(
            if text.as_str().is_empty() { "" } else { "\n" },
            Style::default(),
        );
        text.append(&own.evened());
        text
    }

    /// A question's first line, without its number.
    fn opening<'a>(&self, first: &Line<'a>, answers: &[Line]) -> &'a str {
        let is_over_items = answers
            .first()
            .is_some_and(|option| option.indent > first.indent);
        let text = match first.label {
            Label::Number { closer, .. }
                if self.numbers_questions || closer == ':' || first.text.starts_with('¿') =>
            {
                first.text
            }
            Label::Bullet(_)
                if first.kind == Kind::Question || first.origin.depth > 0 || is_over_items =>
            {
                first.text
            }
            _ => first.whole,
        };
        let named = ["pregunta: ", "enunciado: ", "p: ", "q: "]
            .iter()
            .find_map(|name| strip_prefix_ignoring_case(text, name));
        named.unwrap_or(text)
    }

    fn options(&self, answers: &[Line], entry: &mut Entry) -> Options {
        let mut options = Options::default();
        let is_bare = answers
            .iter()
            .any(|line| line.is_option() && line.label == Label::None);
        let mut latest = 0;
        for lines in answers.chunk_by(|_, next| next.kind == Kind::More) {
            let line = &lines[0];
            if line.kind == Kind::Feedback {
                options
                    .feedback
                    .push((latest, join(self.document, line.text, lines)));
            }
            if !line.is_option() {
                continue;
            }
            // A gap stays, so that a letter points at the option that bears it.
            latest = line
                .position()
                .filter(|_| !is_bare)
                .unwrap_or(options.texts.len());
            let count = options.texts.len().max(latest + 1);
            options.texts.resize(count, Styled::default());
            if !options.texts[latest].as_str().is_empty() {
                entry.rule_out(Fault::Garbled(
                    "Las letras de las opciones están repetidas.",
                ));
            }
            // "- [x] A" may only name the code under it.
            let is_name = lines.get(1).is_some_and(Line::is_code)
                && line.text.trim_end_matches([':', '.', ')']).len() <= 1;
            let opening = if is_bare {
                line.whole
            } else if is_name {
                ""
            } else {
                line.text
            };
            options.texts[latest] = join(self.document, opening, lines);
            entry
                .draft
                .right
                .extend((line.is_marked && !is_bare).then_some(latest));
            if self.styles_labels {
                options.label_looks.resize(count, Style::default());
                options.label_looks[latest] = label_look(self.document, line);
            }
        }
        let mut labels = answers
            .iter()
            .filter(|line| line.is_option())
            .map(|line| line.label);
        // A "*" before every option is a bullet.
        if entry.draft.right.len() == options.texts.len()
            && !labels.any(|label| label == Label::Box)
        {
            entry.draft.right.clear();
        }
        let has_key = answers
            .iter()
            .any(|line| line.kind == Kind::Key && line.text.len() <= 2);
        if is_bare && options.texts.len() > Letter::ALL.len() && has_key {
            let doubt = "Las opciones no llevan letra, y alguna puede ser parte de otra o de la pregunta. \
                Comprueba la correcta.";
            entry.doubts.push(doubt.to_owned());
        }
        let is_signed = |line: &Line| {
            line.whole.strip_prefix('-').and_then(digits).is_some()
                && line.label == Label::Bullet('-')
        };
        if answers.iter().filter(|line| is_signed(line)).count() == options.texts.len().max(1) {
            entry.doubts.push(
                "El guion de sus opciones se ha quitado, y podría ser un signo menos.".to_owned(),
            );
        }
        options
    }

    fn take_key(&self, answers: &[Line], options: &mut [Styled], entry: &mut Entry) {
        for line in answers.iter().filter(|line| line.kind == Kind::Key) {
            if entry.key.is_empty() {
                entry.key = line.text.to_owned();
            } else if entry.key != line.text {
                entry.rule_out(Fault::SeveralRightAnswers);
            }
        }
        let is_numbered = answers
            .iter()
            .any(|line| line.is_option() && line.number().is_some());
        if is_numbered
            && !self.numbers_options
            && let Some((number @ 1.., rest)) = digits(&entry.key)
            && number as usize <= MOST_OPTIONS
            && (rest.is_empty() || rest.starts_with(')') || rest == ".")
        {
            entry.key = format!("{}{rest}", letter_at(number as usize - 1));
        }
        // "True" and "False" may be a program's, and stay as they are.
        if let [yes, no] = options
            && yes.as_str().starts_with(['V', 'v'])
            && yes.as_str().chars().all(char::is_alphabetic)
            && no.as_str().chars().all(char::is_alphabetic)
            && (truth(yes.as_str()), truth(no.as_str())) == (Some(true), Some(false))
        {
            for (option, word) in [yes, no].into_iter().zip(TRUE_OR_FALSE) {
                let look = Style {
                    kind: styled::Kind::Prose,
                    ..option.usual_style()
                };
                *option = [(word, look)].into_iter().collect();
            }
        }
    }

    /// What is said of a wrong option makes no sense without it, and is left behind.
    fn explanation(
        &self,
        question: &Question,
        options: &mut Options,
        entry: &Entry,
    ) -> Option<Styled> {
        let parts = question
            .block
            .answers
            .chunk_by(|_, next| next.kind == Kind::More);
        let general = parts.filter(|lines| lines[0].kind == Kind::Explanation);
        let general = general.map(|lines| join(self.document, lines[0].text, lines));
        let below = question
            .below
            .first()
            .map(|first| join(self.document, first.whole, question.below));
        let is_general = matches!(options.feedback[..], [(at, _)] if at + 1 == options.texts.len());
        let is_right = |at: usize| {
            let key = entry.key.trim_end_matches([')', '.']);
            entry.draft.right == [at] || key.eq_ignore_ascii_case(&letter_at(at).to_string())
        };
        let feedback = options
            .feedback
            .drain(..)
            .filter(|&(at, _)| is_general || is_right(at));
        let parts = feedback.map(|(_, text)| text).chain(general).chain(below);
        parts
            .filter(|part| !part.as_str().is_empty())
            .reduce(|mut all, part| {
                all.push(" ", Style::default());
                all.append(&part);
                all
            })
    }
}

pub fn label_look(document: &Lines, line: &Line) -> Style {
    let label = &line.whole[..line.whole.len().saturating_sub(line.text.len())];
    document.text.part(label).usual_style()
}

/// Without the "(2 puntos)" before or after it.
fn without_score(text: &str) -> &str {
    let is_score = |inside: &str| {
        let unit =
            inside.trim_start_matches(|sign: char| sign.is_ascii_digit() || ",.' ".contains(sign));
        let units = ["punto", "puntos", "pto", "ptos", "pt", "pts", "p"];
        unit.len() < inside.len() && units.contains(&unit.trim_end_matches('.')) && inside != "2p"
    };
    let ahead = text.strip_prefix('(').and_then(|text| text.split_once(')'));
    let text = ahead
        .filter(|(inside, _)| is_score(inside))
        .map_or(text, |(_, rest)| rest.trim_start());
    let after = text
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once(" ("));
    after
        .filter(|(rest, inside)| is_score(inside) && rest.ends_with(['?', ':', '.']))
        .map_or(text, |(rest, _)| rest)
}
