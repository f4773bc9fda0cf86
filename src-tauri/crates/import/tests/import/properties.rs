//! Properties over generated packs and mutated files. The seed is fixed, so a run can be repeated;
//! `PROPTEST_CASES` makes it longer.

use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::panic;
use std::sync::Once;

use packs::export::{self, ExportFormat, LoosePictures};
use packs::{Draft, Pack};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rules::Question;

use crate::support::{expected, for_format_2, read, sample, zip_of};

/// What some format gives a meaning to.
const PIECES: &[&str] = &[
    "Perú",
    "ñ",
    "😀",
    "a",
    "B",
    "0",
    "1",
    "4",
    " ",
    " ",
    "¿",
    "?",
    "=",
    "+",
    "-",
    "@",
    "'",
    "\"",
    ";",
    ",",
    "|",
    "*",
    "{",
    "}",
    "~",
    "#",
    ":",
    "::",
    "\\",
    "\\n",
    "/",
    "//",
    "%50%",
    "[html]",
    "[",
    "<b>",
    "</b>",
    "&amp;",
    "_x0041_",
    "A) ",
    "b. ",
    "ANSWER: ",
    "Pregunta",
    "Correcta",
    "top",
    "Todas las anteriores",
];

pub fn text() -> impl Strategy<Value = String> {
    vec(select(PIECES), 1..5).prop_map(|pieces| pieces.concat())
}

/// Such an explanation fixes the order of the options on import, in any file but a pack.
pub fn may_name_an_option(explanation: Option<&str>) -> bool {
    explanation.is_some_and(|text| text.contains(')') || text.contains("Correcta"))
}

fn question() -> impl Strategy<Value = Question> {
    let extras = (
        option::of(1..=10_u8),
        option::of(text()),
        option::of(text()),
        any::<bool>(),
    );
    (text(), vec(text(), 4), 0..4_usize, extras).prop_filter_map(
        "unplayable",
        |(text, options, right, extras)| {
            let (level, category, explanation, keep_order) = extras;
            let keep_order = keep_order || may_name_an_option(explanation.as_deref());
            Draft {
                id: None,
                text,
                options,
                right: vec![right],
                level,
                category,
                explanation,
                keep_order,
                ..Draft::default()
            }
            .check()
            .ok()
        },
    )
}

/// A question without what the format cannot hold.
fn as_held_by(format: ExportFormat, question: &Question) -> Draft {
    let draft = Draft::from(question.clone());
    match format {
        ExportFormat::Millonario | ExportFormat::Pack => draft,
        ExportFormat::Xlsx | ExportFormat::Csv | ExportFormat::MoodleXml | ExportFormat::Gift => {
            Draft { id: None, ..draft }
        }
        ExportFormat::Aiken => Draft {
            text: draft.text,
            options: draft.options,
            right: draft.right,
            ..Draft::default()
        },
    }
}

/// Aiken has no escapes, so "1- …" reads as a question's number, "---" as a rule, "ANSWER:" as
/// a key, "*Perú" as a marked option, and LaTeX as a formula.
pub fn looks_like_layout(question: &Question) -> bool {
    let text = question.text.trim_start_matches("Pregunta ");
    let is_marked = |option: &String| option.trim_matches('*') != option || option.contains("+++");
    let has_latex = |text: &String| text.matches('$').count() > 1;
    question.options.iter().any(is_marked)
        || question
            .options
            .iter()
            .chain([&question.text])
            .any(has_latex)
        || text.starts_with(['0', '1', '4'])
        || text.starts_with("ANSWER:")
        || text.trim_matches(['-', '=']).is_empty()
}

/// Where to edit, how many bytes to take out and what to put in.
type Edit = (Index, usize, Vec<u8>);

pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let insertion = prop_oneof![
        vec(any::<u8>(), 0..4),
        text().prop_map(String::into_bytes),
        Just(b"\n".to_vec())
    ];
    vec((any::<Index>(), 0..12_usize, insertion), 1..6)
}

pub fn mutated(mut file: Vec<u8>, edits: &[Edit]) -> Vec<u8> {
    // Shifting the sectors of an XLS would only ever test the first check.
    let keeps_length = file.starts_with(b"\xd0\xcf");
    for (place, removed, inserted) in edits {
        let start = place.index(file.len() + 1);
        let removed = if keeps_length {
            inserted.len()
        } else {
            *removed
        };
        file.splice(
            start..(start + removed).min(file.len()),
            inserted.iter().copied(),
        );
    }
    file
}

/// A ZIP with one of its parts edited.
pub fn mutated_inside(file: Vec<u8>, part: Index, edits: &[Edit]) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(file)).unwrap();
    let mut parts = Vec::new();
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).unwrap();
        let mut content = Vec::new();
        part.read_to_end(&mut content).unwrap();
        parts.push((
            String::from_utf8_lossy(part.name_raw()).into_owned(),
            content,
        ));
    }
    let (_, content) = part.get_mut(&mut parts);
    *content = mutated(content.clone(), edits);
    zip_of(&parts)
}

thread_local! {
    static PANICS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// The panics in `work`, caught or not: the importer catches those of its workbook readers.
fn panics_in(work: impl FnOnce()) -> Vec<String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            PANICS.with_borrow_mut(|panics| panics.push(info.to_string()));
            usual(info);
        }));
    });
    PANICS.take();
    work();
    PANICS.take()
}

/// calamine's own are beyond mending here, and are why the importer catches any.
fn own_panics_reading(file: Vec<u8>) -> Vec<String> {
    let mut panics =
        panics_in(|| _ = import::from_bytes(&file, &for_format_2(), import::unwatched));
    panics.retain(|panic| !panic.contains("calamine-"));
    panics
}

#[test]
fn a_panic_is_seen_though_it_is_caught() {
    let panics = panics_in(|| _ = panic::catch_unwind(|| panic!("hidden")));
    assert!(matches!(&panics[..], [only] if only.contains("hidden")));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn export_then_import_keeps_all_that_the_format_holds(
        questions in vec(question(), 1..5),
        format in select(&ExportFormat::ALL),
    ) {
        let pack = Pack::new("Prueba", questions);
        prop_assume!(format != ExportFormat::Aiken || !pack.questions.iter().any(looks_like_layout));

        let preview = read(export::to_bytes(&pack, format, &LoosePictures::new()).unwrap());
        let held = |questions: &[Question]| questions.iter().map(|question| as_held_by(format, question)).collect::<Vec<_>>();
        prop_assert_eq!(held(&preview.questions), held(&pack.questions));
    }

    #[test]
    fn a_mutated_file_never_panics_a_reader(
        name in select(expected().keys().cloned().chain(["estilos.xls".to_owned()]).collect::<Vec<_>>()),
        edits in edits(),
    ) {
        prop_assert_eq!(own_panics_reading(mutated(sample(&name), &edits)), [""; 0]);
    }

    #[test]
    fn a_workbook_mutated_inside_its_zip_never_panics_a_reader(
        name in select(&["estilo-kahoot.xlsx", "libro.ods", "estilos.xlsx", "estilos.ods", "kinds/key-on-second-sheet.xlsx"]),
        part in any::<Index>(),
        edits in edits(),
    ) {
        prop_assert_eq!(own_panics_reading(mutated_inside(sample(name), part, &edits)), [""; 0]);
    }
}
