//! Generated exams, written out in every format and marking style and imported again. The seed is
//! fixed; `PROPTEST_CASES` makes the run longer.

mod documents;
pub mod exam;
mod structured;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::Question;

use crate::support::read_2;
use exam::{Exam, exam};

pub type Writer = fn(&Exam) -> Vec<u8>;

pub const WRITERS: [(&str, Writer); 13] = [
    ("text", documents::text),
    ("Markdown", documents::markdown),
    ("HTML", documents::html),
    ("Word", documents::docx),
    ("ODT", documents::odt),
    ("a table in an ODT", structured::table_in_odt),
    ("CSV", structured::csv),
    ("XLSX", structured::xlsx),
    ("ODS", structured::ods),
    ("JSON", structured::json),
    ("GIFT", structured::gift),
    ("Moodle XML", structured::moodle),
    ("H5P", structured::h5p),
];

/// All its questions, each whole and with its own key. The odd one may come or not.
#[track_caller]
fn assert_comes_back(exam: &Exam, file: &[u8], format: &str) {
    let preview = read_2(file);
    let shown = |question: &Question, text: &str| match question.markup {
        true => markup::parse(text).plain(),
        false => text.to_owned(),
    };
    let found = preview
        .questions
        .iter()
        .filter(|question| question.text.contains("Villa") || !question.text.contains("rara"));
    let found: Vec<_> = found
        .map(|one| {
            let options: Vec<_> = one
                .options
                .iter()
                .map(|option| shown(one, option))
                .collect();
            (
                shown(one, &one.text),
                options.join(" | "),
                one.answer.index(),
            )
        })
        .collect();
    let wanted: Vec<_> = exam
        .questions
        .iter()
        .map(|one| (one.text.clone(), one.options.join(" | "), one.right))
        .collect();
    let as_text = || String::from_utf8_lossy(&documents::text(exam)).into_owned();
    assert_eq!(
        found,
        wanted,
        "as {format}, {:?}\n{}{:?}",
        exam.layout,
        as_text(),
        preview.skipped
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_exam_comes_back_from_every_format_and_an_odd_question_costs_only_itself(exam in exam()) {
        for (format, write) in WRITERS {
            assert_comes_back(&exam, &write(&exam), format);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_exam_in_each_marking_style_comes_back_as_libreoffice_resaves_it() {
    use exam::{LOOKS, Marking, TYPED_MARKINGS};
    use proptest::strategy::ValueTree;
    use proptest::test_runner::TestRunner;

    let mut runner = TestRunner::deterministic();
    let markings = TYPED_MARKINGS.into_iter().chain(LOOKS.map(Marking::Styled));
    let exams: Vec<Exam> = markings
        .map(|marking| {
            let mut exam = exam().new_tree(&mut runner).unwrap().current();
            exam.layout.marking = marking;
            exam
        })
        .collect();
    let as_both = |exam| {
        [
            ("docx", documents::docx(exam)),
            ("odt", documents::odt(exam)),
        ]
    };
    let files: Vec<_> = exams.iter().flat_map(as_both).collect();
    for format in ["docx", "odt"] {
        for (index, file) in crate::office::resaved(&files, format).iter().enumerate() {
            let route = format!("{} resaved as {format}", files[index].0);
            assert_comes_back(&exams[index / 2], file, &route);
        }
    }
}
