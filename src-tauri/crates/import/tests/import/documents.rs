//! Word, ODT, HTML and H5P: what they hold besides words, and their limits.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use packs::limits;
use serde_json::json;

use crate::office::{docx, list_item, odt, run};
use crate::shared_files::png;
use crate::support::{assert_outlines, outline, zip_of};

const PICTURE: &str = r#"<w:r><w:pict><v:shape style="width:40pt;height:40pt"><v:imagedata r:id="picture"/></v:shape></w:pict></w:r>"#;
const FRACTION: &str = "<m:oMath><m:f><m:num><m:r><m:t>6</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>";

fn line(content: &str) -> String {
    format!("<w:p>{content}</w:p>")
}

fn text(text: &str) -> String {
    run("", text)
}

/// Numbered by Word, with the second of its two options in bold.
fn question(content: &str) -> String {
    let option = |look, word| line(&(list_item(1) + &run(look, word)));
    line(&(list_item(0) + content)) + &option("", "Dos") + &option("<w:b/>", "Tres")
}

/// Rows are parted by "/" and cells by ";". A cell that starts with "!" is red.
fn table(rows: &str) -> String {
    let cell = |cell: &str| {
        let content = cell
            .strip_prefix('!')
            .map_or(text(cell), |red| run(r#"<w:color w:val="C00000"/>"#, red));
        format!("<w:tc>{}</w:tc>", line(&content))
    };
    let row = |row: &str| {
        format!(
            "<w:tr>{}</w:tr>",
            row.split(';').map(cell).collect::<String>()
        )
    };
    format!(
        "<w:tbl>{}</w:tbl>",
        rows.split('/').map(row).collect::<String>()
    )
}

fn rich_documents() -> Vec<(Vec<u8>, &'static str)> {
    let raised = run(r#"<w:vertAlign w:val="superscript"/>"#, "3");
    let underlined = run(r#"<w:u w:val="single"/>"#, "casa");
    let code = |code| {
        line(&run(
            r#"<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/>"#,
            code,
        ))
    };
    let changed = format!(
        r#"<w:del w:id="1" w:author="A"><w:r><w:delText>no </w:delText></w:r></w:del><w:ins w:id="2" w:author="A">{}</w:ins>"#,
        text("es?")
    );
    let bare = |lines: &str| {
        lines
            .lines()
            .map(|one| line(&text(one)))
            .collect::<String>()
    };
    let cases = [
        (
            question(&(text("¿Cuánto es ") + FRACTION + &text("?"))),
            "¿Cuánto es $\\frac{6}{2}$? ⟨Dos|=Tres⟩",
        ),
        (
            question(&(text("¿Y 2") + &raised + &text("?"))),
            "¿Y 2<sup>3</sup>? ⟨Dos|=Tres⟩",
        ),
        (
            question(&(text("Letras de mi ") + &underlined + &text(":"))),
            "Letras de mi <u>casa</u>: ⟨Dos|=Tres⟩",
        ),
        (
            question(&(text("¿Cuál ") + &changed)),
            "¿Cuál es? ⟨Dos|=Tres⟩",
        ),
        (
            question(&(text("¿Cuántos hay?") + PICTURE)),
            "¿Cuántos hay? (picture) ⟨Dos|=Tres⟩",
        ),
        (
            question(&(text("¿Cuántos hay?") + PICTURE + PICTURE)),
            "(left out)",
        ),
        (
            line(PICTURE) + &bare("Examen de Lengua") + &question(&text("¿Cuántos?")),
            "¿Cuántos? ⟨Dos|=Tres⟩",
        ),
        (
            bare("Observa la imagen y responde.") + &line(PICTURE) + &question(&text("¿Cuántos?")),
            "¿Cuántos? (picture) ⟨Dos|=Tres⟩",
        ),
        (
            bare("1. ¿Qué imprime?")
                + &code("if x:")
                + &code("    print(3)")
                + &bare("a) 2\nb) 3\nRespuesta: b"),
            "¿Qué imprime?\n```\nif x:\n    print(3)\n``` ⟨2|=3⟩",
        ),
        (
            bare("1. ¿Cuánto suman?") + &table("Ana;Luis/1;2") + &bare("a) 2\nb) 3\nRespuesta: b"),
            "¿Cuánto suman?\nAna | Luis\n1 | 2 ⟨2|=3⟩",
        ),
    ];
    cases
        .into_iter()
        .map(|(body, wanted)| (docx(&body), wanted))
        .collect()
}

#[test]
fn word_keeps_equations_pictures_code_and_the_styles_that_mean_something() {
    assert_outlines(&rich_documents());
}

#[test]
#[cfg(target_os = "linux")]
fn so_does_an_odt_that_libreoffice_made_of_it() {
    let (files, wanted): (Vec<_>, Vec<_>) = rich_documents()
        .into_iter()
        .map(|(file, wanted)| (("docx", file), wanted))
        .unzip();
    let resaved = crate::office::resaved(&files, "odt");
    assert_outlines(&resaved.into_iter().zip(wanted).collect::<Vec<_>>());
}

#[test]
fn a_table_may_hold_the_questions_their_options_or_their_keys() {
    let asked = |number, name| line(&text(&format!("{number}. ¿{name}?")));
    let plain = table("a) Rojo;b) Azul;c) Gris");
    let bodies = [
        table("Nombre:;;Fecha:;")
            + &table(
                "N.º;Pregunta;A;B;C;Correcta/1;¿Cielo?;Rojo;Azul;Gris;B/2;¿Plomo?;Rojo;Azul;Gris;C",
            ),
        table("¿Cielo?;Rojo;!Azul;Gris/¿Plomo?;Rojo;Azul;!Gris"),
        table("1;¿Cielo?/a;Rojo;/b;Azul;X/c;Gris;/2;¿Plomo?/a;Rojo;/b;Azul;/c;Gris;X"),
        asked(1, "Cielo")
            + &table("a) Rojo;c) Gris/!b) Azul;")
            + &asked(2, "Plomo")
            + &table("Rojo;Azul;!Gris"),
        asked(1, "Cielo")
            + &plain
            + &asked(2, "Plomo")
            + &plain
            + &line(&text("Soluciones"))
            + &table("Pregunta;1;2/Respuesta;B;C"),
    ];
    let wanted = "¿Cielo? ⟨Rojo|=Azul|Gris⟩\n¿Plomo? ⟨Rojo|Azul|=Gris⟩";
    assert_outlines(&bodies.map(|body| (docx(&body), wanted)));
}

#[test]
fn html_is_read_as_programs_put_it_on_the_clipboard() {
    let word = |label, text| {
        format!(
            "<p class=MsoListParagraph><![if !supportLists]><span style='mso-list:Ignore'>{label}<span style='font:7.0pt \"Times\"'>&nbsp;&nbsp; </span></span><![endif]>{text}<o:p></o:p></p>\n"
        )
    };
    let pages = [
        word("1.", "¿Cielo?") + &word("a)", "Rojo") + &word("b)", "<span style='background:yellow;mso-highlight:yellow'>Azul</span>"),
        "<style>.si { color: green }</style><h1>Test</h1><ol><li>¿Cielo?<ol type=a><li>Rojo<li class=si>Azul</ol></ol>".to_owned(),
        "<b style='font-weight:normal'><p>¿Cielo?<br>a) Rojo<br><b>b)</b> Azul</p></b>".to_owned(),
        "<form><p>¿Cielo?</p><input type=radio> Rojo<br><input type=radio checked> Azul<br><button>Enviar</button></form>".to_owned(),
    ];
    assert_outlines(&pages.map(|page| (format!("<html>{page}</html>"), "¿Cielo? ⟨Rojo|=Azul⟩")));
    let data = BASE64_STANDARD.encode(png(1));
    let page = format!(
        "<p>¿Qué es?<img src='data:image/png;base64,{data}'></p><ul><li>Sol<li><u>Luna</u></ul>"
    );
    assert_eq!(outline(page), "¿Qué es? (picture) ⟨Sol|=Luna⟩");
}

#[test]
fn h5p_gives_its_questions_wherever_it_nests_them() {
    let picture = json!({"type": {"library": "H5P.Image 1.1", "params": {"file": {"path": "images/a.png", "mime": "image/png"}}}});
    let actions = [
        (
            "H5P.TrueFalse 1.8",
            json!({"question": "<p>Es de d&iacute;a.</p>", "correct": "false", "media": picture}),
        ),
        (
            "H5P.SingleChoiceSet 1.11",
            json!({"choices": [{"question": "¿Agua?", "answers": ["H<sub>2</sub>O", "Sal"]}]}),
        ),
        ("H5P.Blanks 1.14", json!({"text": "Completa"})),
        ("H5P.Text 1.1", json!({"text": "Fin"})),
    ]
    .map(|(library, params)| json!({"action": {"library": library, "params": params}}));
    let file = zip_of(&[
        (
            "h5p.json",
            br#"{"title": "Cine", "mainLibrary": "H5P.InteractiveVideo"}"#.to_vec(),
        ),
        (
            "content/content.json",
            json!({"assets": {"interactions": actions}})
                .to_string()
                .into(),
        ),
        ("content/images/a.png", png(1)),
    ]);
    assert_eq!(
        outline(file),
        "Es de día. (picture) ⟨Verdadero|=Falso⟩\n¿Agua? ⟨=H<sub>2</sub>O|Sal⟩\n(left out)"
    );
}

#[test]
fn a_document_that_cannot_be_read_or_passes_a_limit_is_refused_with_the_cause() {
    let whole = docx(&question(&text("¿Cuál?")));
    let nested = |tag: &str| format!("<{tag}>").repeat(limits::NESTING * 10);
    let spaces = r#"<text:s text:c="999999999999"/>"#.repeat(10);
    let manifest = ("h5p.json", "{}".to_owned());
    for (file, cause) in [
        (
            docx(&line(&text("Querida Ana: mañana te mando las preguntas."))),
            "ninguna pregunta con opciones",
        ),
        (docx(&line(PICTURE)), "escaneado"),
        (
            odt(&format!("<text:p>{spaces}x</text:p>")),
            "ninguna pregunta con opciones",
        ),
        (whole[..whole.len() / 2].to_vec(), "cortado"),
        (docx("<w:p><w:r>"), "dañado"),
        (docx(&nested("w:tbl")), "anida"),
        (odt(&nested("text:list")), "anida"),
        (format!("<!DOCTYPE html>{}", nested("div")).into(), "anida"),
        (
            format!("## Test\n{} x", ">".repeat(100))
                .replace(" x", " x\na) y\nb) z")
                .into(),
            "anida",
        ),
        (docx(&line(&"<w:r/>".repeat(200_001))), "demasiadas"),
        (zip_of(std::slice::from_ref(&manifest)), "dañado"),
        (
            zip_of(&[manifest, ("content/content.json", "[".repeat(100))]),
            "anida",
        ),
        (b"%PDF-1.7".to_vec(), "copia las preguntas y pégalas"),
        (br"{\rtf1\ansi Hola}".to_vec(), "como .docx"),
    ] {
        let message = outline(file);
        assert!(message.contains(cause), "{cause}: {message}");
    }
}
