//! Each sample gives its result in `expected.json`, however it is saved again.

use encoding_rs::{MACINTOSH, UTF_8, WINDOWS_1252};
use serde_json::{Value, json};

use crate::support::{expected, read, sample};

/// An import's result, in the shape of `expected.json`.
fn outcome(file: &[u8]) -> Value {
    let preview = read(file);
    if preview.needs_key() {
        return json!({"ambiguous": true});
    }
    let mut outcome = json!({"questions": []});
    for question in &preview.questions {
        let mut entry = json!({"text": question.text, "answer": question.right_option()});
        if question.keep_order {
            entry["keep_order"] = true.into();
        }
        outcome["questions"].as_array_mut().unwrap().push(entry);
    }
    if !preview.skipped.is_empty() {
        outcome["skipped"] = preview.skipped.len().into();
    }
    outcome
}

/// The name, the text and the result of each sample with one of these extensions.
fn texts(extensions: &[&str]) -> Vec<(String, String, Value)> {
    let chosen = expected()
        .into_iter()
        .filter(|(name, _)| extensions.iter().any(|extension| name.ends_with(extension)));
    let decode = |bytes: &[u8]| match UTF_8.decode(bytes) {
        (text, _, false) => text.replace("\r\n", "\n"),
        _ => WINDOWS_1252.decode(bytes).0.replace("\r\n", "\n"),
    };
    chosen
        .map(|(name, result)| (name.clone(), decode(&sample(&name)), result))
        .collect()
}

const ALL_TEXT: &[&str] = &["csv", "tsv", "txt", "gift", "xml", "json"];

#[test]
fn every_sample_gives_its_expected_result() {
    for (name, result) in expected() {
        assert_eq!(outcome(&sample(&name)), result, "{name}");
    }
}

#[test]
fn the_encoding_changes_nothing() {
    for (name, text, result) in texts(ALL_TEXT) {
        let marked = format!("\u{feff}{text}");
        let mut files: Vec<Vec<u8>> = vec![
            WINDOWS_1252.encode(&text).0.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ];
        if let (bytes, _, false) = MACINTOSH.encode(&text) {
            files.push(bytes.into());
        }
        for (index, file) in files.iter().enumerate() {
            assert_eq!(outcome(file), result, "{name}, encoding {index}");
        }
    }
}

#[test]
fn line_ends_padding_and_a_code_fence_change_nothing() {
    for (name, text, result) in texts(ALL_TEXT) {
        let ends = ["\r\n", "\r", "  \n"].map(|end| text.replace('\n', end));
        for file in ends
            .into_iter()
            .chain([format!("\n\n{text}\n\n"), format!("```text\n{text}\n```\n")])
        {
            assert_eq!(outcome(file.as_bytes()), result, "{name}\n{file}");
        }
    }
}

#[test]
fn separators_quotes_titles_and_empty_rows_change_nothing_in_a_table() {
    for (name, text, result) in texts(&["csv", "tsv"]) {
        let own = [b'\t', b';', b',']
            .into_iter()
            .find(|&separator| text.contains(char::from(separator)))
            .unwrap();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(own)
            .has_headers(false)
            .from_reader(text.as_bytes());
        let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
        for separator in [',', ';', '\t'] {
            for quoting in [csv::QuoteStyle::Necessary, csv::QuoteStyle::Always] {
                let mut writer = csv::WriterBuilder::new()
                    .delimiter(separator as u8)
                    .quote_style(quoting)
                    .from_writer(Vec::new());
                rows.iter()
                    .for_each(|row| writer.write_record(row).unwrap());
                let table = String::from_utf8(writer.into_inner().unwrap()).unwrap();
                let empty_row = separator.to_string().repeat(5);
                for file in [
                    format!("sep={separator}\n{table}"),
                    format!("Examen de repaso\nCurso: 2.º, grupo B\n\n{table}"),
                    table.replace('\n', &format!("\n{empty_row}\n\n")),
                    table.replace('\n', &format!("{separator}\n")),
                    table,
                ] {
                    assert_eq!(outcome(file.as_bytes()), result, "{name}\n{file}");
                }
            }
        }
    }
}

#[test]
fn the_case_of_headers_and_keywords_changes_nothing() {
    for (name, text, result) in texts(&["csv", "tsv", "txt"]) {
        for change in [str::to_uppercase, str::to_lowercase] {
            let is_keyword = |line: &str| {
                ["pregunta", "enunciado", "answer"]
                    .iter()
                    .any(|word| line.to_lowercase().contains(word))
            };
            let lines = text.lines().map(|line| {
                if is_keyword(line) {
                    change(line)
                } else {
                    line.to_owned()
                }
            });
            assert_eq!(
                outcome(lines.collect::<Vec<_>>().join("\n").as_bytes()),
                result,
                "{name}"
            );
        }
    }
}

#[test]
fn blank_lines_between_typed_questions_may_be_missing_or_everywhere() {
    for (name, text, result) in texts(&["txt", "gift"]) {
        assert_eq!(
            outcome(text.replace("\n\n", "\n").as_bytes()),
            result,
            "{name}"
        );
        assert_eq!(
            outcome(text.replace('\n', "\n\n").as_bytes()),
            result,
            "{name}"
        );
    }
}
