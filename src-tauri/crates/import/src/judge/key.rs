//! Choosing how to read a file's keys, from all of them at once. In doubt, the user is asked:
//! a wrong guess here gives every question a wrong answer.

use KeyChoice::{First, From0, From1, Letter, Text};

use crate::judge::warnings::LONG_FILE;
use crate::read::entry::{Entry, KeyHint};
use crate::read::key::{read, whole};
use crate::{ImportFormat, KeyChoice};

pub enum Decision {
    /// The file marks its right options.
    NotNeeded,
    Sure(KeyChoice),
    /// From 0 or from 1, with a warning: the other stays on offer.
    Likely(KeyChoice, &'static str),
    Ask(Vec<KeyChoice>),
}

impl Decision {
    /// The user's choice from before the columns changed, if it still fits. If not they are asked
    /// again, since they have shown that the file is not as it seems.
    pub fn given(self, earlier: KeyChoice) -> (Option<KeyChoice>, Decision) {
        match self {
            Decision::NotNeeded => (None, self),
            Decision::Sure(choice) if choice == earlier => (Some(earlier), self),
            Decision::Sure(choice) => (None, Decision::Ask(vec![choice, earlier])),
            Decision::Likely(..) if [From1, From0].contains(&earlier) => (Some(earlier), self),
            Decision::Likely(..) => (None, Decision::Ask(vec![From1, From0])),
            Decision::Ask(ref choices) => (choices.contains(&earlier).then_some(earlier), self),
        }
    }
}

pub fn decide(entries: &[Entry], hint: KeyHint, format: ImportFormat) -> Decision {
    let keys = Keys(
        entries
            .iter()
            .filter(|entry| !entry.key.is_empty())
            .collect(),
    );
    if keys.0.is_empty() {
        let is_marked =
            hint == KeyHint::Marked || entries.iter().any(|entry| !entry.draft.right.is_empty());
        return if is_marked {
            Decision::NotNeeded
        } else {
            Decision::Ask(vec![First])
        };
    }
    if let KeyHint::Stated(choice) = hint
        && keys.fitting(choice) * 2 >= keys.0.len()
        && keys.fitting(choice) >= keys.fitting(From0)
    {
        return Decision::Sure(choice);
    }

    let mut candidates = keys.by_position(hint);
    let by_position = candidates
        .iter()
        .map(|&choice| keys.fitting(choice))
        .max()
        .unwrap_or(0);
    let by_text = keys.fitting(Text);
    if by_text > by_position || by_position == 0 {
        return Decision::Sure(Text);
    }
    // Texts that fit a little less may be the true key with a typing slip or two.
    if by_text * 5 >= by_position * 4
        && candidates.iter().all(|&choice| keys.disagree(choice, Text))
    {
        candidates.push(Text);
    }
    match candidates[..] {
        [Letter] => Decision::Sure(Letter),
        [start] if by_position * 2 >= keys.0.len() => match keys.doubt(start, hint, format) {
            Some(warning) => Decision::Likely(start, warning),
            None => Decision::Sure(start),
        },
        _ => {
            candidates.extend((hint == KeyHint::Guessed).then_some(First));
            Decision::Ask(candidates)
        }
    }
}

/// The entries that have a key.
struct Keys<'a>(Vec<&'a Entry>);

impl Keys<'_> {
    fn readings(&self, choice: KeyChoice) -> impl Iterator<Item = Option<Vec<usize>>> {
        self.0
            .iter()
            .map(move |entry| read(&entry.key, entry.options(), choice))
    }

    fn fitting(&self, choice: KeyChoice) -> usize {
        self.readings(choice).flatten().count()
    }

    /// The 0 or 1 of a true-or-false question may be a truth value, and has no say.
    fn fitting_only(&self, choice: KeyChoice, rival: KeyChoice) -> usize {
        let speaks = |entry: &&&Entry| {
            let options = entry.options();
            options.iter().filter(|option| !option.is_empty()).count() > 2
                && read(&entry.key, options, choice).is_some()
                && read(&entry.key, options, rival).is_none()
        };
        self.0.iter().filter(speaks).count()
    }

    fn disagree(&self, choice: KeyChoice, rival: KeyChoice) -> bool {
        let mut pairs = self.readings(choice).zip(self.readings(rival));
        pairs.any(|pair| matches!(pair, (Some(one), Some(other)) if one != other))
    }

    /// Why counting from `start` may be wrong, though the headers or the keys speak for it.
    fn doubt(&self, start: KeyChoice, hint: KeyHint, format: ImportFormat) -> Option<&'static str> {
        let is_bare = |entry: &&Entry| whole(&entry.key).parse::<u8>().is_ok();
        // Programs count from 0 whatever their fields are called, and a long file has some 4.
        let lacks_proof = || {
            (format == ImportFormat::Json || self.0.len() >= LONG_FILE)
                && self.0.iter().any(is_bare)
                && self.fitting_only(From1, From0) == 0
        };
        match (start, hint) {
            (From0, KeyHint::Numbered(From1) | KeyHint::Stated(From1)) => Some(
                "Las opciones se numeran desde 1, pero hay respuestas con un 0, \
                 así que se han contado desde 0. Comprueba las correctas.",
            ),
            (From1, KeyHint::Numbered(From1)) if lacks_proof() => Some(
                "Las respuestas se han contado desde 1, como las opciones, pero ninguna señala \
                 la última, así que podrían contar desde 0. Comprueba las correctas.",
            ),
            _ => None,
        }
    }

    /// Letters, or else numbers from 0, from 1 or from either.
    fn by_position(&self, hint: KeyHint) -> Vec<KeyChoice> {
        if self.fitting(Letter) >= self.fitting(From0).max(self.fitting(From1)) {
            return vec![Letter];
        }
        // With four options, a 0 speaks for one way and a 4 for the other.
        let (for_0, for_1) = (
            self.fitting_only(From0, From1),
            self.fitting_only(From1, From0),
        );
        let outweighs = |votes: usize, rival: usize| votes > 0 && votes >= rival * 4;
        // A stray 0 in a long file is a slip, or "no answer", and does not overrule the headers.
        let overrules =
            |votes: usize, rival: usize| outweighs(votes, rival) && votes * 10 >= self.0.len();
        match hint {
            KeyHint::Numbered(From1) | KeyHint::Stated(From1) if for_1 >= for_0 => vec![From1],
            KeyHint::Numbered(From0) if for_0 >= for_1 => vec![From0],
            _ if overrules(for_0, for_1) => vec![From0],
            _ if overrules(for_1, for_0) => vec![From1],
            KeyHint::None | KeyHint::Guessed if outweighs(for_0, for_1) && for_0 > 1 => vec![From0],
            KeyHint::None | KeyHint::Guessed if outweighs(for_1, for_0) && for_1 > 1 => vec![From1],
            _ => vec![From1, From0],
        }
    }
}
