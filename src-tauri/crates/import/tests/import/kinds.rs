//! A small file for each kind of trouble in strangers' files, read for format 2.

use encoding_rs::{UTF_8, WINDOWS_1252};
use import::ImportPreview;
use serde_json::{Map, Value};

use crate::support::{for_format_2, sample};

fn expected() -> Map<String, Value> {
    serde_json::from_slice(&sample("kinds/expected.json")).unwrap()
}

/// Any markup of the same meaning will do, but for emphasis it must be the same.
fn meaning(text: &str, is_markup: bool) -> String {
    match is_markup {
        true => format!("{:?}", markup::parse(text).nodes),
        false => meaning(&markup::escape(text), true),
    }
}

/// What differs from the `wanted` result.
fn check(preview: &ImportPreview, wanted: &Value) -> Result<(), String> {
    if preview.needs_key() != (wanted["ambiguous"] == true) {
        return Err("whether it asks for the key".to_owned());
    }
    let mut questions = preview.questions.iter();
    let mut skipped = wanted["skipped"].as_u64().unwrap_or(0) as usize;
    for wanted in wanted["questions"].as_array().into_iter().flatten() {
        let Some(found) = questions.next() else {
            skipped += 1;
            (wanted["optional"] == true)
                .then_some(())
                .ok_or(format!("missing {wanted}"))?;
            continue;
        };
        let is_markup = found.markup || wanted["text"].as_str().unwrap().contains(['`', '*', '\\']);
        let same = |own: &str, field: &str| {
            meaning(own, found.markup) == meaning(wanted[field].as_str().unwrap(), is_markup)
        };
        let holds = |field: &str, own: Value| wanted.get(field).is_none_or(|value| *value == own);
        let is_right = same(&found.text, "text")
            && same(found.right_option(), "answer")
            && holds("options", found.options.len().into())
            && holds("markup", found.markup.into())
            && found.picture.is_some() == (wanted["picture"] == true)
            && found.keep_order == (wanted["keep_order"] == true);
        is_right
            .then_some(())
            .ok_or(format!("{found:?} is not {wanted}"))?;
    }
    let is_all = questions.next().is_none() && preview.skipped.len() == skipped;
    is_all
        .then_some(())
        .ok_or(format!("{:?} left out", preview.skipped))
}

fn assert_none_differs(files: impl Iterator<Item = (String, Vec<u8>, Value)>) {
    let differences: Vec<String> = files
        .filter_map(|(name, file, wanted)| {
            let read = import::from_bytes(&file, &for_format_2(), import::unwatched);
            let read = read.map_err(|error| error.to_string());
            let difference = read.and_then(|preview| check(&preview, &wanted)).err()?;
            Some(format!("{name}: {difference}"))
        })
        .collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn every_kind_gives_its_expected_result() {
    let load = |(name, wanted): (String, Value)| {
        let file = sample(&format!("kinds/{name}"));
        (name, file, wanted)
    };
    assert_none_differs(expected().into_iter().map(load));
}

#[test]
fn the_encoding_the_line_ends_and_blank_lines_around_change_no_kind() {
    let variants = expected().into_iter().flat_map(|(name, wanted)| {
        let file = sample(&format!("kinds/{name}"));
        let text = match UTF_8.decode(&file) {
            _ if file.starts_with(b"PK") => return Vec::new(),
            (text, _, false) => text.replace("\r\n", "\n"),
            _ => WINDOWS_1252.decode(&file).0.replace("\r\n", "\n"),
        };
        let marked = format!("\u{feff}{text}");
        let files = [
            ("Windows-1252", WINDOWS_1252.encode(&text).0.into()),
            (
                "UTF-16",
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            ),
            ("marked UTF-8", marked.into()),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("padded", format!("\n\n{text}\n\n").into()),
        ];
        let named = |(how, file)| (format!("{name}, {how}"), file, wanted.clone());
        files.map(named).to_vec()
    });
    assert_none_differs(variants);
}
