//! An exam as a table, as JSON, and as Moodle and H5P write it. Its odd question has no options.

use html_escape::encode_text;
use rust_xlsxwriter::{Color, Format, FormatUnderline, Workbook};
use serde_json::{Value, json};

use super::exam::{Exam, LOOKS, Look, Marking, Question, letter};
use crate::office;
use crate::support::zip_of;

fn questions(exam: &Exam) -> Vec<Question> {
    let mut questions = exam.questions.clone();
    if let Some((text, at)) = exam.odd {
        questions.insert(
            at,
            Question {
                text: text.replace('\n', " "),
                options: Vec::new(),
                right: 0,
            },
        );
    }
    questions
}

/// A header and a row for each question, with each cell's look.
fn rows(exam: &Exam) -> Vec<Vec<(String, Look)>> {
    let marking = exam.layout.marking;
    let has_key = matches!(marking, Marking::Key(_) | Marking::Sheet(_));
    let plain = |text: &str| (text.to_owned(), Look::Plain);
    let header = ["Pregunta", "A", "B", "C", "D", "Correcta"].map(plain)
        [..5 + usize::from(has_key)]
        .to_vec();
    let row = |question: &Question| {
        let mut cells = vec![plain(&question.text)];
        cells.extend((0..4).map(|at| match (question.options.get(at), marking) {
            (None, _) => plain(""),
            (Some(text), _) if at != question.right || has_key => plain(text),
            (Some(text), Marking::Styled(look)) => (text.to_string(), look),
            (Some(text), _) => plain(&format!("{text} (correcta)")),
        }));
        cells.extend(has_key.then(|| plain(&letter(question.right).to_string())));
        cells
    };
    [header]
        .into_iter()
        .chain(questions(exam).iter().map(row))
        .collect()
}

pub fn csv(exam: &Exam) -> Vec<u8> {
    let separator = if exam.layout.has_blank_lines {
        b';'
    } else {
        b','
    };
    let mut file = csv::WriterBuilder::new()
        .delimiter(separator)
        .from_writer(Vec::new());
    for row in rows(&exam.limited_to(&[])) {
        file.write_record(row.iter().map(|(text, _)| text)).unwrap();
    }
    file.into_inner().unwrap()
}

pub fn xlsx(exam: &Exam) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(rows(exam)) {
        for (column, (text, look)) in (0..).zip(cells) {
            let format = match look {
                Look::Plain => Format::new(),
                Look::Bold => Format::new().set_bold(),
                Look::Underlined => Format::new().set_underline(FormatUnderline::Single),
                Look::Red => Format::new().set_font_color(Color::Red),
                Look::Highlighted => Format::new().set_background_color(Color::Yellow),
            };
            sheet.write_with_format(row, column, text, &format).unwrap();
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn open_document_table(exam: &Exam) -> String {
    let cell = |(text, look): &(String, Look)| {
        let text = format!(
            r#"<text:span text:style-name="{look:?}">{}</text:span>"#,
            encode_text(text)
        );
        format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>")
    };
    let row = |cells: &Vec<_>| {
        format!(
            "<table:table-row>{}</table:table-row>",
            cells.iter().map(cell).collect::<String>()
        )
    };
    let rows: String = rows(exam).iter().map(row).collect();
    format!(
        r#"<table:table><table:table-column table:number-columns-repeated="6"/>{rows}</table:table>"#
    )
}

pub fn ods(exam: &Exam) -> Vec<u8> {
    // A sheet highlights whole cells, and never some words.
    office::open_document(
        "spreadsheet",
        &open_document_table(&exam.limited_to(&LOOKS[..3])),
    )
}

pub fn table_in_odt(exam: &Exam) -> Vec<u8> {
    office::odt(&open_document_table(exam))
}

pub fn json(exam: &Exam) -> Vec<u8> {
    let question = |one: &Question| json!({"pregunta": one.text, "opciones": one.options, "correcta": letter(one.right)});
    serde_json::to_vec(&questions(exam).iter().map(question).collect::<Value>()).unwrap()
}

pub fn gift(exam: &Exam) -> Vec<u8> {
    let escaped = |text: &str| {
        ":{}=~#".chars().fold(text.to_owned(), |text, sign| {
            text.replace(sign, &format!("\\{sign}"))
        })
    };
    let question = |one: &Question| {
        let option = |(at, text): (usize, &&str)| {
            format!(
                "{}{}\n",
                if at == one.right { '=' } else { '~' },
                escaped(text)
            )
        };
        format!(
            "{} {{\n{}}}\n\n",
            escaped(&one.text),
            one.options
                .iter()
                .enumerate()
                .map(option)
                .collect::<String>()
        )
    };
    questions(exam)
        .iter()
        .map(question)
        .collect::<String>()
        .into_bytes()
}

pub fn moodle(exam: &Exam) -> Vec<u8> {
    let field = |text: &str| format!("<text><![CDATA[<p dir=\"ltr\">{text}<br></p>]]></text>");
    let question = |one: &Question| {
        let answer = |(at, text): (usize, &&str)| {
            format!(
                r#"<answer fraction="{}" format="html">{}</answer>"#,
                usize::from(at == one.right) * 100,
                field(text)
            )
        };
        let answers: String = one.options.iter().enumerate().map(answer).collect();
        format!(
            r#"<question type="multichoice"><questiontext format="html">{}</questiontext>{answers}</question>"#,
            field(&one.text)
        )
    };
    format!(
        "<quiz>{}</quiz>",
        questions(exam).iter().map(question).collect::<String>()
    )
    .into_bytes()
}

pub fn h5p(exam: &Exam) -> Vec<u8> {
    let field = |text: &str| format!("<div>{}</div>\n", encode_text(text));
    let question = |one: &Question| {
        let answer =
            |(at, text): (usize, &&str)| json!({"text": field(text), "correct": at == one.right});
        let answers: Value = one.options.iter().enumerate().map(answer).collect();
        json!({"library": "H5P.MultiChoice 1.16", "params": {"question": field(&one.text), "answers": answers}})
    };
    let content = json!({"questions": questions(exam).iter().map(question).collect::<Value>()});
    let manifest = json!({"title": "Repaso", "mainLibrary": "H5P.QuestionSet"});
    zip_of(&[
        ("h5p.json", manifest.to_string()),
        ("content/content.json", content.to_string()),
    ])
}
