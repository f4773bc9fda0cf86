//! `millonario-packs`, from its arguments to its exit code.

use std::fs;

use packs::Pack;
use tempfile::tempdir;

use crate::support::{question, read, sample_path};

struct Run {
    code: u8,
    output: String,
    errors: String,
}

fn run(arguments: &[&str]) -> Run {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let code = import::cli::run_with(
        [&["millonario-packs"], arguments].concat(),
        &mut output,
        &mut errors,
    );
    Run {
        code,
        output: String::from_utf8(output).unwrap(),
        errors: String::from_utf8(errors).unwrap(),
    }
}

fn sample(name: &str) -> String {
    sample_path(name).display().to_string()
}

#[test]
fn convert_prints_the_pack_and_reports_what_it_left_out() {
    let run = run(&["convert", &sample("aiken.txt"), "-"]);
    let pack = Pack::from_json(run.output.as_bytes()).unwrap();
    assert_eq!(
        (run.code, &*pack.name, pack.questions.len()),
        (0, "aiken", 3)
    );
    assert!(
        run.errors
            .contains("línea 22: omitida «El Sol es una estrella.»"),
        "{}",
        run.errors
    );
}

#[test]
fn the_extension_picks_the_format() {
    let folder = tempdir().unwrap();
    for (name, format) in [
        ("a.json", "paquete"),
        ("a.XLSX", "XLSX"),
        ("a.csv", "CSV"),
        ("a.gift", "GIFT"),
        ("a.txt", "Aiken"),
    ] {
        let target = folder.path().join(name);
        assert_eq!(
            run(&["convert", &sample("libro.ods"), target.to_str().unwrap()]).code,
            0
        );
        assert!(
            read(fs::read(target).unwrap())
                .format
                .to_string()
                .contains(format)
        );
    }
}

#[test]
fn convert_writes_nothing_and_says_why_when_it_has_no_question() {
    let folder = tempdir().unwrap();
    for (input, target, why) in [
        ("clave-ambigua.json", "a.json", "--key from-0"),
        ("tres-opciones.csv", "a.json", "no se ha escrito nada"),
        ("no-existe.csv", "a.json", "no existe"),
        ("aiken.txt", "a.pdf", "debe terminar en"),
    ] {
        let run = run(&[
            "convert",
            &sample(input),
            folder.path().join(target).to_str().unwrap(),
        ]);
        assert!(run.code == 1 && run.errors.contains(why), "{}", run.errors);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(
        run(&[
            "convert",
            &sample("clave-ambigua.json"),
            "-",
            "--key",
            "from-0"
        ])
        .code,
        0
    );
}

#[test]
fn check_fails_if_any_path_has_a_fault() {
    assert_eq!(
        run(&["check", &sample("libro.xls"), &sample("lista-marcada.txt")]).code,
        0
    );
    assert_eq!(
        run(&["check", &sample("moodle.gift"), &sample("libro.xls")]).code,
        1
    );
}

#[test]
fn check_takes_a_folder_as_one_pack() {
    let folder = tempdir().unwrap();
    let write = |name, text| {
        fs::write(
            folder.path().join(name),
            Pack::new("Repaso", vec![question(text)]).to_json(),
        )
        .unwrap()
    };
    let check = || run(&["check", folder.path().to_str().unwrap()]);
    assert_eq!(check().code, 1);
    write("level-01.json", "¿Una?");
    write("level-02.json", "¿Otra?");
    assert_eq!(check().code, 0);
    write("level-03.json", "¿Una?");
    let run = check();
    assert!(
        run.code == 1 && run.output.contains("repite"),
        "{}",
        run.output
    );
}

#[test]
fn help_and_complaints_are_in_spanish() {
    assert!(
        run(&["--version"])
            .output
            .contains(env!("CARGO_PKG_VERSION"))
    );
    for arguments in [
        &["--help"][..],
        &["convert", "-h"],
        &[],
        &["convert"],
        &["jugar"],
        &["check", "a", "--key", "x"],
    ] {
        let run = run(arguments);
        let said = run.output + &run.errors;
        assert!(said.contains("ayuda"), "{said}");
        assert!(
            !["Usage", "Options", "Arguments", "error:"]
                .iter()
                .any(|word| said.contains(word)),
            "{said}"
        );
    }
}

#[test]
fn check_holds_a_built_in_folder_to_the_standard() {
    let general =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../questions/general");
    let kept = run(&["check", general.to_str().unwrap()]);
    assert!(
        kept.code == 0 && kept.output.contains("Cumple"),
        "{}",
        kept.output
    );

    let folder = tempdir().unwrap();
    for level in 1..=10 {
        let name = format!("level-{level:02}.json");
        let text = fs::read_to_string(general.with_file_name("infantil").join(&name)).unwrap();
        fs::write(
            folder.path().join(name),
            text.replacen("\"explanation\"", "\"nota\"", 1),
        )
        .unwrap();
    }
    let spoilt = run(&["check", folder.path().to_str().unwrap()]);
    assert!(
        spoilt.code == 1 && spoilt.output.contains("«explanation»"),
        "{}",
        spoilt.output
    );
}
