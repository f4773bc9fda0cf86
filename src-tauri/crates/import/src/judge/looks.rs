//! The right option marked by its style: the one that is bold, coloured, highlighted or underlined
//! unlike its fellows.

use crate::ImportNote;
use crate::open::styled::Style;
use crate::read::entry::Entry;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Highlight,
    Colour,
    Bold,
    Underline,
    /// All the others are struck out.
    Unstruck,
}

const MARKS: [Mark; 5] = [
    Mark::Highlight,
    Mark::Colour,
    Mark::Bold,
    Mark::Underline,
    Mark::Unstruck,
];
/// With fewer questions, the same place in all of them may be chance.
const FEWEST_FOR_A_COLUMN: usize = 4;

impl Mark {
    fn of(self, look: Style) -> Option<u32> {
        match self {
            Mark::Highlight => look.highlight,
            Mark::Colour => look.colour,
            Mark::Bold => look.bold.then_some(0),
            Mark::Underline => look.underline.then_some(0),
            Mark::Unstruck => (!look.struck).then_some(0),
        }
    }

    /// The options that have it, where the others are alike in having none or another.
    fn bearers(self, entry: &Entry) -> Vec<usize> {
        let looks = entry.looks.iter().zip(&entry.draft.options).enumerate();
        let filled = looks.filter(|(_, (_, option))| !option.trim().is_empty());
        let values = filled.map(|(at, (&look, _))| (at, self.of(look)));
        let uses = |value| values.clone().filter(|&(_, own)| own == value).count();
        let total = values.clone().count();
        let usual = match uses(None) {
            0 => values
                .clone()
                .map(|(_, value)| value)
                .find(|&value| total > 2 && uses(value) == total - 1),
            _ => Some(None),
        };
        let differing = values
            .clone()
            .filter(|&(_, value)| usual.is_some_and(|usual| value != usual));
        differing.map(|(at, _)| at).collect()
    }

    fn only_bearer(self, entry: &Entry) -> Option<usize> {
        <[usize; 1]>::try_from(self.bearers(entry))
            .ok()
            .map(|[only]| only)
    }

    fn in_words(self) -> &'static str {
        match self {
            Mark::Highlight => "resaltada",
            Mark::Colour => "de otro color",
            Mark::Bold => "en negrita",
            Mark::Underline => "subrayada",
            Mark::Unstruck => "sin tachar",
        }
    }
}

/// How most of a file's questions set an option apart.
pub struct Habit {
    mark: Mark,
    /// It is always the same one, as when a whole column is styled.
    is_column: bool,
}

impl Habit {
    pub fn of(entries: &[Entry]) -> Option<Habit> {
        let styled = entries.iter().filter(|entry| !entry.looks.is_empty());
        let places = |mark: Mark| {
            styled
                .clone()
                .filter_map(move |entry| mark.only_bearer(entry))
        };
        // Of equals the last wins, and the likeliest are listed first.
        let mark = MARKS
            .into_iter()
            .rev()
            .max_by_key(|&mark| places(mark).count())?;
        let first = places(mark).next()?;
        let is_column =
            places(mark).count() >= FEWEST_FOR_A_COLUMN && places(mark).all(|at| at == first);
        Some(Habit { mark, is_column })
    }

    /// Answers the questions that have no key and no other mark, and tells of it.
    pub fn answer(&self, entries: &mut [Entry]) -> Option<ImportNote> {
        let total = entries.len();
        let is_open = |entry: &&mut Entry| entry.key.is_empty() && entry.draft.right.is_empty();
        let open: Vec<&mut Entry> = entries.iter_mut().filter(is_open).collect();
        let is_only_way = open.len() * 2 > total;
        let marked = open
            .iter()
            .filter(|entry| !standing_out(entry).is_empty())
            .count();
        // A stray style in a file that gives no answers is not the way in which it gives them.
        if marked == 0
            || open.len() == total && marked * 4 < total
            || self.is_column && !is_only_way
        {
            return None;
        }
        for entry in open {
            let (usual, all) = (self.mark.bearers(entry), standing_out(entry));
            let is_sure = is_only_way && !usual.is_empty() && all.len() <= 1;
            entry.draft.right = if usual.is_empty() { all } else { usual };
            if !is_sure && !entry.draft.right.is_empty() {
                let doubt =
                    "Se ha tomado como correcta la opción que destaca por su formato. Compruébalo.";
                entry.doubts.push(doubt.to_owned());
            }
        }
        let taken = format!(
            "Se ha tomado como correcta la opción {}",
            self.mark.in_words()
        );
        is_only_way.then(|| match self.is_column {
            true => ImportNote::warning(format!(
                "{taken}, que siempre está en el mismo lugar. Comprueba que es así."
            )),
            false => ImportNote::plain(format!("{taken}.")),
        })
    }

    /// A warning if another option than the `right` one is set apart.
    pub fn doubt(&self, entry: &Entry, right: usize) -> Option<String> {
        let bearer = self.mark.only_bearer(entry).filter(|_| !self.is_column)?;
        (bearer != right).then(|| {
            let style = self.mark.in_words();
            format!("La opción {style} no es la que se indica como correcta. Comprueba cuál vale.")
        })
    }
}

/// The options that are alone in bearing some mark.
fn standing_out(entry: &Entry) -> Vec<usize> {
    let mut found: Vec<usize> = MARKS
        .iter()
        .filter_map(|mark| mark.only_bearer(entry))
        .collect();
    found.sort_unstable();
    found.dedup();
    found
}
