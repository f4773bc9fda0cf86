//! Judging one entry, once the file's key is known: its question and notes, or its fault.

use packs::text::excerpt;
use packs::{Draft, Fault, Format};
use rules::{OPTIONS, Question};

use super::looks::Habit;
use super::references;
use crate::read::entry::Entry;
use crate::read::{illustrated, key, marks};
use crate::{ImportNote, KeyChoice, SkippedQuestion};

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub choice: Option<KeyChoice>,
    pub habit: Option<&'a Habit>,
    /// In a list, each answer is typed on its own, and may be "b" here and "Lima" there.
    pub keys_may_vary: bool,
    /// The game's own packs are never second-guessed from their wording.
    pub is_pack: bool,
}

/// The options that an entry's key points at, and how it was read for that.
type Keyed = (Vec<usize>, KeyChoice);

impl Judge<'_> {
    pub fn question(&self, entry: &Entry) -> Result<Question, Fault> {
        self.verdict(entry).map(|(question, _)| question)
    }

    /// Adds to `notes` what there is to tell about the question.
    pub fn admit(&self, entry: &Entry, notes: &mut Vec<ImportNote>) -> Result<Question, Fault> {
        let (question, keyed) = self.verdict(entry)?;
        let mut doubts = entry.doubts.clone();
        let right = keyed
            .as_ref()
            .map_or(&entry.draft.right, |(right, _)| right)[0];
        if let Some((_, KeyChoice::Text)) = keyed {
            doubts.extend(key::spelling_doubt(&entry.key, entry.options()));
        }
        doubts.extend(self.habit.and_then(|habit| habit.doubt(entry, right)));
        if !self.is_pack {
            doubts.extend(references::doubt(entry, right));
            doubts.extend(picture_doubt(&entry.draft));
        }
        let filled = entry
            .draft
            .options
            .iter()
            .filter(|option| !option.trim().is_empty())
            .count();
        let dropped = (filled > question.options.len()).then(|| {
            ImportNote::plain(format!(
                "Tenía {filled} opciones: quedan la correcta y otras tres."
            ))
        });
        let own = doubts.into_iter().map(ImportNote::warning).chain(dropped);
        notes.extend(own.map(|note| note.at(entry.place)));
        Ok(question)
    }

    fn verdict(&self, entry: &Entry) -> Result<(Question, Option<Keyed>), Fault> {
        if let Some(fault) = &entry.fault {
            return Err(fault.clone());
        }
        let draft = &entry.draft;
        let Some((right, choice)) = self.keyed(entry)? else {
            return Ok((draft.check_as(draft.format)?, None));
        };
        if right.len() == 1 && draft.right.iter().any(|mark| !right.contains(mark)) {
            return Err(marks::CONTRADICTION);
        }
        let answered = Draft {
            right,
            ..draft.clone()
        };
        Ok((
            answered.check_as(draft.format)?,
            Some((answered.right, choice)),
        ))
    }

    /// `None` if it has no key.
    fn keyed(&self, entry: &Entry) -> Result<Option<Keyed>, Fault> {
        let has_key = |&choice: &KeyChoice| choice == KeyChoice::First || !entry.key.is_empty();
        let Some(choice) = self.choice.filter(has_key) else {
            return Ok(None);
        };
        let read = |choice| Some((key::read(&entry.key, entry.options(), choice)?, choice));
        // Among options such as "A", "B12" and "K", a stray "C" is no position.
        let has_words = || {
            entry
                .options()
                .iter()
                .all(|option| option.parse::<char>().is_err())
        };
        let other = || match choice {
            KeyChoice::Letter if entry.key.parse::<u8>().is_err() => read(KeyChoice::Text),
            KeyChoice::Text if has_words() => read(KeyChoice::Letter),
            _ => None,
        };
        let found = read(choice).or_else(|| self.keys_may_vary.then(other)?);
        found.map(Some).ok_or_else(|| unreadable_key(entry))
    }

    /// With its draft as the editor can hold it: four options at most, and one right or none.
    pub fn left_out(&self, entry: Entry, fault: &Fault) -> SkippedQuestion {
        let keyed = self.keyed(&entry).ok().flatten().map(|(right, _)| right);
        let mut draft = entry.draft;
        let right = match (keyed.as_ref().unwrap_or(&draft.right).as_slice(), fault) {
            (&[right], fault) if *fault != marks::CONTRADICTION => Some(right),
            _ => None,
        };
        let mut options: Vec<_> = draft.options.drain(..).enumerate().collect();
        if options.len() > *OPTIONS.end() {
            options.sort_by_key(|(at, text)| (Some(*at) != right, text.is_empty()));
            options.truncate(*OPTIONS.end());
            options.sort_by_key(|&(at, _)| at);
        }
        draft.right = Vec::from_iter(options.iter().position(|&(at, _)| Some(at) == right));
        draft.options = options.into_iter().map(|(_, text)| text).collect();
        SkippedQuestion {
            place: entry.place,
            text: match draft.markup {
                true => excerpt(&markup::parse(&draft.text).plain()),
                false => excerpt(&draft.text),
            },
            reason: fault.to_string(),
            draft,
        }
    }
}

fn unreadable_key(entry: &Entry) -> Fault {
    let fits = |choice| key::read(&entry.key, entry.options(), choice).is_some();
    let marked = Draft {
        right: vec![0],
        ..entry.draft.clone()
    };
    match marked.check_as(entry.draft.format) {
        // The likelier causes, and the more useful to hear.
        Err(
            fault @ (Fault::NoText
            | Fault::TextTooLong { .. }
            | Fault::TooFewOptions { .. }
            | Fault::RepeatedOption { .. }),
        ) => fault,
        _ if fits(KeyChoice::Letter) || fits(KeyChoice::Text) => Fault::Garbled(
            "La respuesta correcta no se indica como en las demás preguntas: \
             usa en todas la letra, el número o el texto.",
        ),
        _ => Fault::UnknownKey {
            key: excerpt(&entry.key),
        },
    }
}

/// Words alone only raise a doubt: "¿Qué representa la gráfica?" may be asked of any graph.
fn picture_doubt(draft: &Draft) -> Option<String> {
    let doubt = match draft.format {
        Format::One => "Parece hablar de una imagen, y el juego solo muestra texto.",
        Format::Two => "Parece hablar de una imagen. Puedes añadírsela después en el editor.",
    };
    (draft.picture.is_none() && illustrated::need(&draft.text).is_some()).then(|| doubt.to_owned())
}
