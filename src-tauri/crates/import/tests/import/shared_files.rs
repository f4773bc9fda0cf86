//! The `.millonario` file, and the pictures that any import brings.

use std::fs;
use std::io::{Cursor, Read, Write};

use image::{ImageFormat, Rgb, RgbImage};
use import::ImportOptions;
use import::cli;
use packs::export::{self, ExportFormat, LoosePictures};
use packs::pictures::{Pictures, Prepared};
use packs::{Pack, limits};
use rules::{Picture, Question};
use serde_json::{Value, json};
use tempfile::tempdir;
use zip::write::SimpleFileOptions;

use crate::support::{question, read, read_with, try_read, zip_of};

pub fn png(tone: u8) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbImage::from_pixel(8, 6, Rgb([tone; 3]));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Adds the picture to the album.
pub fn picture_in(album: &mut LoosePictures, tone: u8) -> Picture {
    let prepared = Prepared::from_bytes(&png(tone)).unwrap();
    let file = prepared.file().to_owned();
    album.insert(file.clone(), prepared);
    Picture { file, alt: None }
}

/// A question with a picture, one with three options and one of format 1.
pub fn mixed_pack() -> (Pack, LoosePictures) {
    let mut album = LoosePictures::new();
    let pictured = Question {
        picture: Some(picture_in(&mut album, 9)),
        ..question("¿Qué muestra la imagen?")
    };
    let mut short = question("¿Cuál de los tres?");
    short.options.pop();
    let questions = vec![pictured, short, question("¿Cuál de los cuatro?")];
    (Pack::new("Física", questions), album)
}

fn pack_showing(files: &[&str]) -> Vec<u8> {
    let question = |file| json!({"text": "¿Qué es?", "picture": {"file": file}, "options": ["Sol", "Luna"], "answer": "A"});
    let questions: Vec<Value> = files.iter().map(question).collect();
    let pack = json!({"format": 2, "name": "Cielo", "questions": questions});
    pack.to_string().into_bytes()
}

fn refusal(file: Vec<u8>) -> String {
    try_read(file).unwrap_err().to_string()
}

#[test]
fn a_shared_file_holds_the_pack_and_its_pictures_and_gives_them_back() {
    let (pack, mut album) = mixed_pack();
    let used = album.clone();
    picture_in(&mut album, 200);
    let file = export::to_bytes(&pack, ExportFormat::Millonario, &album).unwrap();

    let mut archive = zip::ZipArchive::new(Cursor::new(&file)).unwrap();
    let mut json = Vec::new();
    let read_out = archive.by_name("pack.json").unwrap().read_to_end(&mut json);
    assert_eq!((read_out.is_ok(), archive.len()), (true, 2));
    assert_eq!(Pack::from_json(&json).unwrap(), pack);

    let preview = read(file);
    assert_eq!(preview.name.as_deref(), Some("Física"));
    assert_eq!(preview.questions, pack.questions);
    assert_eq!((preview.pictures, preview.notes), (used, vec![]));
}

#[test]
fn one_zipped_again_by_hand_is_read_whatever_its_pictures_are_called() {
    for (folder, slash) in [("", "/"), ("Cielo/", "/"), ("Cielo\\", "\\")] {
        let preview = read(zip_of(&[
            ("__MACOSX/._pack.json".to_owned(), vec![0]),
            (format!("{folder}pictures{slash}el sol.png"), png(1)),
            (format!("{folder}pack.json"), pack_showing(&["el sol.png"])),
        ]));
        let mut album = LoosePictures::new();
        let picture = picture_in(&mut album, 1);
        assert_eq!(preview.questions[0].picture, Some(picture));
        assert_eq!(preview.pictures, album);
    }
}

#[test]
fn a_picture_that_is_missing_false_or_too_heavy_costs_only_its_question() {
    let heavy = vec![0; limits::PICTURE_BYTES as usize + 1];
    let preview = read(zip_of(&[
        (
            "pack.json",
            pack_showing(&["a.png", "b.png", "c.png", "d.png"]),
        ),
        ("pictures/b.png", b"<script>".to_vec()),
        ("pictures/c.png", heavy),
        ("pictures/d.png", png(1)),
    ]));
    assert_eq!((preview.questions.len(), preview.skipped.len()), (1, 3));
    let causes = ["Falta su imagen, «a.png»", "no es una imagen", "20 MB"];
    for (skipped, cause) in preview.skipped.iter().zip(causes) {
        assert!(skipped.reason.contains(cause), "{skipped:?}");
    }
}

#[test]
fn an_archive_with_a_path_that_escapes_is_refused() {
    for name in ["../x", "pictures/../../x", "/x", "..\\x", "C:\\x", "\\\\x"] {
        let file = zip_of(&[("pack.json", pack_showing(&[])), (name, vec![])]);
        assert!(refusal(file).contains("fuera de él"), "{name}");
    }
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused_even_if_it_hides_its_size() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let names = ["1.png", "2.png", "3.png", "4.png", "5.png", "6.png"];
    let options = SimpleFileOptions::default();
    archive.start_file("pack.json", options).unwrap();
    archive.write_all(&pack_showing(&names)).unwrap();
    archive.start_file("pictures/1.png", options).unwrap();
    let size = 19 * limits::MEGABYTE as u32;
    archive.write_all(&vec![0; size as usize]).unwrap();
    for name in &names[1..] {
        let copy = format!("pictures/{name}");
        archive.deep_copy_file("pictures/1.png", &copy).unwrap();
    }
    let honest = archive.finish().unwrap().into_inner();
    assert!(refusal(honest.clone()).contains("100 MB"));

    let mut lying = honest;
    for at in 0..lying.len() - 4 {
        if lying[at..].starts_with(&size.to_le_bytes()) {
            lying[at..at + 4].copy_from_slice(&9_u32.to_le_bytes());
        }
    }
    let declared = zip::ZipArchive::new(Cursor::new(&lying)).unwrap();
    assert!(declared.decompressed_size() < Some(9999));
    let refusal = refusal(lying);
    assert!(refusal.contains("100 MB") || refusal.contains("dañado"));
}

#[test]
fn a_download_that_was_cut_short_is_called_damaged() {
    let (pack, album) = mixed_pack();
    let mut file = export::to_bytes(&pack, ExportFormat::Millonario, &album).unwrap();
    file.truncate(file.len() / 2);
    assert!(refusal(file).contains("cortado o dañado"));
}

#[test]
fn a_pack_that_only_names_a_picture_finds_it_in_the_store() {
    let (pack, album) = mixed_pack();
    let file = pack.to_json();
    assert!(read(&file).skipped[0].reason.contains("Falta su imagen"));

    let folder = tempdir().unwrap();
    let store = Pictures::open(folder.path());
    store.store(album.values().next().unwrap()).unwrap();
    let options = ImportOptions {
        stored: Some(store),
        ..ImportOptions::default()
    };
    assert_eq!(read_with(&file, &options).questions, pack.questions);
}

/// The exit code, the standard output and the standard error.
fn run(line: &[&str]) -> (u8, String, String) {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let code = cli::run_with(
        [&["millonario-packs"], line].concat(),
        &mut output,
        &mut errors,
    );
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (code, text(output), text(errors))
}

#[test]
fn the_command_line_zips_a_pack_with_the_pictures_beside_it_and_no_others() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name).display().to_string();
    fs::create_dir(path("pictures")).unwrap();
    fs::write(path("pictures/sol.png"), png(1)).unwrap();
    fs::write(path("privada.png"), png(2)).unwrap();
    let files = ["sol.png", "../privada.png", &path("privada.png")];
    fs::write(path("a.json"), pack_showing(&files)).unwrap();

    let (code, _, errors) = run(&["convert", &path("a.json"), &path("a.millonario")]);
    assert_eq!(code, 0);
    assert!(errors.contains("1 pregunta, 2 omitidas"), "{errors}");
    assert_eq!(run(&["check", &path("a.millonario")]).0, 0);
    assert_eq!(
        read(fs::read(path("a.millonario")).unwrap()).pictures.len(),
        1
    );
}

#[test]
fn convert_prints_format_1_unless_it_is_asked_for_format_2() {
    let (pack, album) = mixed_pack();
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.millonario").display().to_string();
    let file = export::to_bytes(&pack, ExportFormat::Millonario, &album).unwrap();
    fs::write(&path, file).unwrap();

    let (_, output, errors) = run(&["convert", &path, "-"]);
    assert!(output.contains("\"format\": 1") && errors.contains("--format 2"));
    let printed = Pack::from_json(output.as_bytes()).unwrap();
    assert_eq!(printed.questions, pack.questions[2..]);

    let (_, output, errors) = run(&["convert", &path, "-", "--format", "2"]);
    assert_eq!(output, pack.to_json());
    assert!(errors.contains("solo el nombre de cada imagen"), "{errors}");
    assert_eq!(run(&["check", &path, "--format", "1"]).0, 1);
    assert_eq!(run(&["check", &path, "--format", "3"]).0, 2);
}
