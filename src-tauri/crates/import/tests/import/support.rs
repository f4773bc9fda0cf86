//! What several groups of tests share.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use import::{ImportError, ImportOptions, ImportPreview};
use packs::Draft;
use rules::Question;
use zip::write::SimpleFileOptions;

pub fn sample_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/samples")
        .join(name)
}

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(sample_path(name)).unwrap()
}

/// What each sample should give, by its name.
pub fn expected() -> serde_json::Map<String, serde_json::Value> {
    serde_json::from_slice(&sample("expected.json")).unwrap()
}

pub fn try_read(file: impl AsRef<[u8]>) -> Result<ImportPreview, ImportError> {
    import::from_bytes(file.as_ref(), &ImportOptions::default(), import::unwatched)
}

pub fn read(file: impl AsRef<[u8]>) -> ImportPreview {
    read_with(file, &ImportOptions::default())
}

pub fn read_with(file: impl AsRef<[u8]>, options: &ImportOptions) -> ImportPreview {
    import::from_bytes(file.as_ref(), options, import::unwatched)
        .unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file.as_ref())))
}

pub fn answers(preview: &ImportPreview) -> Vec<&str> {
    preview
        .questions
        .iter()
        .map(Question::right_option)
        .collect()
}

/// Every file must give these questions and right options, and leave nothing out.
#[track_caller]
pub fn assert_all_give(files: &[&str], wanted: &[(&str, &str)]) {
    for file in files {
        let preview = read(file);
        let found: Vec<_> = preview
            .questions
            .iter()
            .map(|question| (&*question.text, question.right_option()))
            .collect();
        assert_eq!(found, wanted, "\n{file}\n{preview:#?}");
        assert_eq!(preview.skipped, [], "\n{file}");
    }
}

/// Every file must import nothing, and list one question with these words in its reason.
#[track_caller]
pub fn assert_each_is_skipped(cases: &[(impl AsRef<str>, &str)]) {
    for (file, reason) in cases {
        let file = file.as_ref();
        let preview = read(file);
        let is_listed = matches!(&preview.skipped[..], [only] if only.reason.contains(reason));
        assert!(
            is_listed && preview.questions.is_empty(),
            "\n{file}\n{preview:#?}"
        );
    }
}

pub fn has_warning(preview: &ImportPreview, words: &str) -> bool {
    preview
        .notes
        .iter()
        .any(|note| note.warning && note.message.contains(words))
}

/// A draft whose first option is right.
pub fn draft(text: &str, options: &[&str]) -> Draft {
    let options = options.iter().map(ToString::to_string).collect();
    Draft {
        text: text.to_owned(),
        options,
        right: vec![0],
        ..Draft::default()
    }
}

pub fn question(text: &str) -> Question {
    draft(text, &["Uno", "Dos", "Tres", "Cuatro"])
        .check()
        .unwrap()
}

pub fn zip_of(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in parts {
        archive.start_file(name.as_ref(), options).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Every file must give this one right option, with these words in a warning or with no warning.
#[track_caller]
pub fn assert_each_answers(cases: &[(impl AsRef<str>, &str)], warning: Option<&str>) {
    for (file, answer) in cases {
        let file = file.as_ref();
        let preview = read(file);
        let is_as_wanted = match warning {
            Some(words) => has_warning(&preview, words),
            None => !has_warning(&preview, ""),
        };
        assert!(
            is_as_wanted && answers(&preview) == [*answer],
            "\n{file}\n{preview:#?}"
        );
    }
}

pub fn for_format_2() -> ImportOptions {
    ImportOptions {
        format: Some(packs::Format::Two),
        ..ImportOptions::default()
    }
}

pub fn read_2(file: impl AsRef<[u8]>) -> ImportPreview {
    read_with(file, &for_format_2())
}

pub fn png() -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = image::RgbImage::new(12, 12);
    picture
        .write_to(&mut file, image::ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

/// For format 2, as the game imports: a line for each question, as "text ⟨wrong|=right⟩ explanation",
/// and then "(left out)" or "(warning)" for each of those.
pub fn outline(file: impl AsRef<[u8]>) -> String {
    let preview = match import::from_bytes(file.as_ref(), &for_format_2(), import::unwatched) {
        Ok(preview) => preview,
        Err(error) => return error.to_string(),
    };
    let line = |question: &Question| {
        let mut options = question.options.clone();
        options[question.answer.index()].insert(0, '=');
        let picture = if question.picture.is_some() {
            " (picture)"
        } else {
            ""
        };
        let explanation = question.explanation.as_deref().unwrap_or_default();
        format!(
            "{}{picture} ⟨{}⟩ {explanation}",
            question.text,
            options.join("|")
        )
        .trim_end()
        .to_owned()
    };
    let left_out = preview.skipped.iter().map(|_| "(left out)".to_owned());
    let warnings = preview
        .notes
        .iter()
        .filter(|note| note.warning)
        .map(|_| "(warning)".to_owned());
    preview
        .questions
        .iter()
        .map(line)
        .chain(left_out)
        .chain(warnings)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Each file must give its [`outline`]. All those that do not are shown.
#[track_caller]
pub fn assert_outlines(cases: &[(impl AsRef<[u8]>, impl AsRef<str>)]) {
    let failure = |(file, wanted): &(_, _)| {
        let (file, wanted): (&[u8], &str) = (AsRef::as_ref(file), AsRef::as_ref(wanted));
        let (found, file) = (outline(file), str::from_utf8(file).unwrap_or("(binary)"));
        (found != wanted).then(|| format!("{file}\n-- gave\n{found}\n-- and not\n{wanted}\n"))
    };
    let failures: Vec<String> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n=====\n"));
}
