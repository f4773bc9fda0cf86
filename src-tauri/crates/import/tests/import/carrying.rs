//! What each export carries of format 2, and what it says that it loses.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use import::ImportOptions;
use packs::export::ExportFormat::{self, Aiken, Csv, Gift, Millonario, MoodleXml, Xlsx};
use packs::export::{self, LoosePictures};
use packs::pictures::Pictures;
use packs::{Draft, Format, Pack};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rules::{Picture, Question};
use tempfile::tempdir;

use crate::few_options::read_as_2;
use crate::properties::{looks_like_layout, may_name_an_option, text};
use crate::shared_files::{mixed_pack, picture_in, png};
use crate::support::{draft, read, read_with};

const MARKUP: &[&str] = &[
    "$\\frac{1}{2}mv^2$",
    "$$x_1 < y$$",
    "$\\roto{$",
    "**no**",
    "`a<b`",
    "H<sub>2</sub>O",
    "\n",
    "\n\n",
    "\n```\nfor (;;) { a; b; c; }\n\tif x:\n    y = \"z\"\n```\n",
    "a;b;c;d;e;f\n",
    "]]>",
    "  ",
    "\\$",
];

fn rich_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![text(), select(MARKUP).prop_map(str::to_owned)];
    vec(piece, 1..4).prop_map(|pieces| pieces.concat())
}

fn album() -> (LoosePictures, Vec<Picture>) {
    let mut album = LoosePictures::new();
    let pictures = [1, 2].map(|tone| picture_in(&mut album, tone));
    (album, pictures.to_vec())
}

fn question() -> impl Strategy<Value = Question> {
    let true_or_false = vec!["Verdadero".to_owned(), "Falso".to_owned()];
    let options = prop_oneof![3 => vec(rich_text(), 2..=4), 1 => Just(true_or_false)];
    let picture = (select(album().1), option::of(text()));
    let picture = option::weighted(0.3, picture.prop_map(|(one, alt)| Picture { alt, ..one }));
    let extras = (
        option::of(1..=10_u8),
        option::of(text()),
        option::of(rich_text()),
    );
    let parts = (
        rich_text(),
        options,
        0..4_usize,
        picture,
        any::<[bool; 2]>(),
        extras,
    );
    parts.prop_filter_map("unplayable", |parts| {
        let (text, options, right, picture, [markup, keep_order], extras) = parts;
        let (level, category, explanation) = extras;
        let keep_order = keep_order || may_name_an_option(explanation.as_deref());
        let draft = Draft {
            format: Format::Two,
            id: None,
            right: vec![right % options.len()],
            text,
            markup,
            picture,
            options,
            level,
            category,
            explanation,
            keep_order,
        };
        draft.check().ok()
    })
}

fn without_ids(questions: &[Question]) -> Vec<Question> {
    let anonymous = |question: &Question| Question {
        id: String::new(),
        ..question.clone()
    };
    questions.iter().map(anonymous).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_an_export_claims_to_carry_comes_back_the_same(questions in vec(question(), 1..4)) {
        let (pack, (album, _)) = (Pack::new("Prueba", questions), album());
        let folder = tempdir().unwrap();
        for (file, picture) in &album {
            std::fs::write(folder.path().join(file), picture.bytes()).unwrap();
        }
        for format in ExportFormat::ALL {
            let carried = |question| export::carried(question, format, &album);
            let claimed: Vec<_> = pack.questions.iter().filter_map(carried).collect();
            if claimed.is_empty() || format == Aiken && claimed.iter().any(looks_like_layout) {
                continue;
            }
            let is_whole = export::losses(&pack.questions, format, &album).losses.is_empty();
            // A file that is said to lose nothing must need nothing from this computer.
            let options = ImportOptions {
                format: Some(Format::Two),
                stored: (!is_whole).then(|| Pictures::open(folder.path())),
                ..ImportOptions::default()
            };
            let preview = read_with(export::to_bytes(&pack, format, &album).unwrap(), &options);
            let wanted = if is_whole { &pack.questions } else { &claimed };
            prop_assert_eq!(without_ids(&preview.questions), without_ids(wanted), "{:?}", format);
        }
    }
}

fn physics() -> Pack {
    let draft = Draft {
        markup: true,
        level: Some(4),
        ..draft("¿Qué **es** $v^2$?", &["H<sub>2</sub>O", "Fuerza"])
    };
    Pack::new("Física", vec![draft.check().unwrap()])
}

fn written(pack: &Pack, format: ExportFormat) -> String {
    String::from_utf8(export::to_bytes(pack, format, &LoosePictures::new()).unwrap()).unwrap()
}

#[test]
fn each_format_names_what_it_would_lose_of_this_pack() {
    let (mut pack, album) = mixed_pack();
    pack.questions.extend(physics().questions);
    let losses = |format, album| export::losses(&pack.questions, format, album).losses;
    for format in [Millonario, MoodleXml] {
        assert_eq!(losses(format, &album), [""; 0]);
    }
    for format in [ExportFormat::Pack, Xlsx, Csv] {
        let loss = "Lleva solo el nombre de cada imagen: en otro equipo, deja fuera 1 pregunta.";
        assert_eq!(losses(format, &album), [loss]);
    }
    assert_eq!(losses(Gift, &album), ["Deja fuera 1 pregunta con imagen."]);
    assert_eq!(
        losses(Aiken, &album),
        [
            "Deja fuera 1 pregunta con imagen.",
            "Deja en texto sencillo las fórmulas y el formato de 1 pregunta.",
            "Pierde el nivel de 1 pregunta."
        ]
    );
    let empty = LoosePictures::new();
    assert!(losses(Millonario, &empty)[0].contains("1 pregunta cuya imagen falta"));
}

#[test]
fn a_file_that_would_hold_no_question_is_not_made() {
    let (mut pack, album) = mixed_pack();
    pack.questions.truncate(1);
    let refusal = export::to_bytes(&pack, Gift, &album).unwrap_err();
    assert!(refusal.to_string().contains("todas las preguntas"));
}

#[test]
fn moodle_gets_html_and_its_own_formulas_and_aiken_plain_text() {
    let xml = written(&physics(), MoodleXml);
    assert!(
        xml.contains(">¿Qué <strong>es</strong> \\(v^2\\)?<"),
        "{xml}"
    );
    let aiken = written(&physics(), Aiken);
    assert_eq!(aiken, "¿Qué es v²?\nA. H₂O\nB. Fuerza\nANSWER: A\n");
}

#[test]
fn words_corrected_in_a_moodle_file_win_over_the_markup_that_it_remembers() {
    for format in [Gift, MoodleXml] {
        let file = written(&physics(), format).replace("<strong>es<", "<strong>mide<");
        let question = &read_as_2(file).questions[0];
        assert_eq!(question.text, "¿Qué **mide** $v^2$?");
        assert_eq!(question.options, ["H<sub>2</sub>O", "Fuerza"]);
    }
}

#[test]
fn moodles_own_pictures_of_one_name_stay_each_with_its_question() {
    let question = |tone| {
        format!(
            r#"<question type="multichoice"><questiontext format="html">
            <text><![CDATA[<p>¿Qué es?<img src="@@PLUGINFILE@@/mi%20foto.png?time=1" alt="Gris"></p>]]></text>
            <file name="mi foto.png" path="/" encoding="base64">{}
            </file></questiontext><answer fraction="100"><text>Sol</text></answer>
            <answer fraction="0"><text>Luna</text></answer></question>"#,
            BASE64_STANDARD.encode(png(tone))
        )
    };
    let file = format!("<quiz>{}{}</quiz>", question(1), question(2));
    let preview = read_as_2(&file);
    let (album, pictures) = album();
    let described = |picture| {
        let alt = Some("Gris".to_owned());
        Some(Picture { alt, ..picture })
    };
    let found = preview.questions.into_iter().map(|one| one.picture);
    assert!(found.eq(pictures.into_iter().map(described)));
    assert_eq!((preview.pictures, preview.notes), (album, vec![]));
    assert!(
        read(&file).skipped[0]
            .reason
            .contains("no cabe en el formato 1")
    );
}
